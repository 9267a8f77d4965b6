second-wind:
  uses: {max: "steps(fighter, {1: 2, 4: 3, 10: 4})", recovery: one-short}
  activities:
    - &wind {takes: bonus, spends: {}, do: [&heal {heal: {amount: 1d10 + fighter}}]}
    - {<<: *wind, from_level: 5, do: [*heal, gain: {what: slip}]}
action-surge:
  uses: {max: "steps(fighter, {2: 1, 17: 2})", recovery: short}
  activities: [{takes: nothing, when: own-turn, once_a_turn: true, spends: {}, do: [gain: {what: action}]}]
tactical-mind:
  activities:
    - trigger: failed
      opt_in: true
      when: check
      spends: {resource: second-wind}
      do: [adjust: {amount: 1d10, refunded: true}]
tactical-shift: {settled: true}
indomitable:
  uses: {max: "steps(fighter, {9: 1, 13: 2, 17: 3})"}
  activities: [{trigger: failed, opt_in: true, when: save, spends: {}, do: [reroll, adjust: {amount: fighter}]}]
tactical-master:
  activities:
    - &tactic
      id: push
      takes: nothing
      when: own-turn
      do:
        - effect: &instead
            until: turn-end
            ends_on: attack
            traits: [rule: {name: other-mastery}]
            activities: [{<<: &on-hit {trigger: hit, when: "mastery:other"}, unless: [huge, gargantuan], do: [push: {feet: 10}]}]
    - <<: *tactic
      id: sap
      do:
        - effect:
            <<: *instead
            activities:
              - <<: *on-hit
                do: [effect: {name: Sap, until: user-start, ends_on: attack, traits: [disadvantage: {to: attack}]}]
    - <<: *tactic
      id: slow
      do:
        - effect:
            <<: *instead
            activities:
              - <<: *on-hit
                unless: "other:mastery-slow"
                do: [effect: {name: Slowed, unless: unharmed, until: user-start, traits: [bonus: {to: speed, amount: -10}]}]
two-extra-attacks: {traits: [floor: {of: attacks, value: 3}]}
studied-attacks:
  activities:
    - trigger: missed
      target: {who: others}
      do: [effect: {name: Studied, personal: true, until: user-end, ends_on: used, traits: [advantage: {to: attacked, when: source}]}]
three-extra-attacks: {traits: [floor: {of: attacks, value: 4}]}

# Champion
improved-critical: {traits: [floor: {of: critical_range, value: 2}]}
remarkable-athlete:
  traits: [advantage: {to: check, any: [initiative, athletics]}]
  activities:
    - trigger: hit
      when: [critical, own-turn]
      do: [gain: {what: slip, to_self: true}]
additional-fighting-style:
  asks: [{kind: feature, label: A second fighting style, feats: [fighting-style], suggest: great-weapon-fighting}]
heroic-warrior:
  activities:
    - trigger: turn-start
      unless: ["has:heroic-warrior", "has:resourceful"]
      do:
        - effect:
            name: Heroic Inspiration
            ends_on: used
            activities:
              - {id: test, name: Reroll the d20, trigger: failed, opt_in: true, do: [reroll]}
              - {id: damage, name: Reroll the 1, trigger: rolled-one, opt_in: true, do: [reroll]}
superior-critical: {traits: [floor: {of: critical_range, value: 3}]}
survivor:
  traits: [advantage: {to: save, when: death-save}, rule: {name: defies-death, value: 18}]
  activities: [{trigger: turn-start, when: bloodied, do: [heal: {amount: 5 + con, hp_above: 0}]}]
