sneak-attack:
  activities:
    - &sneak
      id: finesse
      name: Sneak Attack
      trigger: hit
      once_a_turn: true
      when: finesse
      any: [advantage, flanked]
      unless: [disadvantage, "has:cunning-strike"]
      do: [damage: {amount: ((rogue + 1) // 2)d6}]
    - {<<: *sneak, id: ranged, when: ranged-weapon, unless: [disadvantage, "has:cunning-strike", finesse]}
thieves-cant:
  traits: [training: {at: "language:thieves-cant"}]
  asks: [{kind: language, label: A rogue's language, of: languages, suggest: undercommon}]
cunning-action:
  leaves: Hiding is left to the table.
  activities:
    - {each: [dash, disengage], takes: bonus, do: [gain: {what: $}]}
steady-aim:
  activities:
    - takes: bonus
      when: unmoved
      do: [gain: {what: halt}, effect: {until: turn-end, ends_on: attack, traits: [advantage: {to: attack}]}]
# A strike is declared before the turn's attacks. Its effect then deals the Sneak Attack, less the dice that it costs.
cunning-strike:
  leaves: It is declared before you attack; the Poisoner's Kit is left to the table, and Withdraw gives 15 feet.
  activities:
    - &declare
      id: trip
      takes: nothing
      when: own-turn
      unless: [attacked, "has:cunning-strike"]
      x: (rogue + 1) // 2 - 1
      do:
        - effect:
            until: turn-end
            activities:
              - &blade
                <<: *sneak
                name: Cunning Strike
                unless: disadvantage
                do:
                  - &dice {damage: {amount: (x)d6}}
                  - save: {ability: dex, unless: [huge, gargantuan], fail: [effect: {name: Tripped, conditions: prone}]}
              - &bow {<<: *blade, id: ranged, when: ranged-weapon, unless: [disadvantage, finesse]}
    - <<: *declare
      id: poison
      do:
        - effect:
            until: turn-end
            activities:
              - <<: *blade
                do: &poison
                  - *dice
                  - save:
                      ability: con
                      fail: [effect: {name: Poisoned, conditions: poisoned, seconds: 60, save_ends: con}]
              - {<<: *bow, do: *poison}
    - <<: *declare
      id: withdraw
      do:
        - effect:
            until: turn-end
            activities:
              - <<: *blade
                do: &withdraw
                  [*dice, gain: {what: movement, amount: 15, to_self: true}, gain: {what: disengage, to_self: true}]
              - {<<: *bow, do: *withdraw}
    - <<: *declare
      id: daze
      from_level: 14
      x: (rogue + 1) // 2 - 2
      do:
        - effect:
            until: turn-end
            activities:
              - <<: *blade
                do: &daze
                  - *dice
                  - save:
                      ability: con
                      fail: [effect: {name: Dazed, until: bearer-end, traits: [rule: {name: no-bonus-action}]}]
              - {<<: *bow, do: *daze}
    - <<: *declare
      id: obscure
      from_level: 14
      x: (rogue + 1) // 2 - 3
      do:
        - effect:
            until: turn-end
            activities:
              - <<: *blade
                do: &obscure
                  [*dice, save: {ability: dex, fail: [effect: {name: Blinded, conditions: blinded, until: bearer-end}]}]
              - {<<: *bow, do: *obscure}
    - <<: *declare
      id: knock-out
      from_level: 14
      x: (rogue + 1) // 2 - 6
      do:
        - effect:
            until: turn-end
            activities:
              - <<: *blade
                do: &knock-out
                  - *dice
                  - save:
                      ability: con
                      fail:
                        - effect:
                            {name: Knocked out, conditions: unconscious, seconds: 60, ends_on: damaged, save_ends: con}
              - {<<: *bow, do: *knock-out}
uncanny-dodge:
  activities:
    - trigger: struck
      takes: reaction
      do: [effect: {until: turn-end, ends_on: used, traits: [scale: {of: damage_taken, by: 0.5}]}]
reliable-talent: {traits: [rule: {name: reliable, value: 10, when: check, unless: [untrained, initiative]}]}
improved-cunning-strike: {}
devious-strikes: {settled: true, leaves: That a dazed creature either moves or acts is left to the table.}
slippery-mind: {traits: [training: {at: ["save:wis", "save:cha"]}]}
elusive: {traits: [rule: {name: no-advantage-against}]}
stroke-of-luck:
  uses: {max: 1, recovery: short}
  leaves: It adds 20 to the roll, and a Critical Hit is left to the table.
  activities: [{trigger: failed, opt_in: true, spends: {}, do: [adjust: {amount: 20}]}]

# Thief
fast-hands: {activities: [{takes: bonus, do: [ruling]}]}
second-story-work: {}
supreme-sneak: {}
use-magic-device: {}
thiefs-reflexes: {}
