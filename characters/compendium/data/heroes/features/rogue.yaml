sneak-attack:
  activities:
    - &sneak
      id: finesse
      name: Sneak Attack
      trigger: hit
      once_a_turn: true
      when: finesse
      any: [advantage, flanked]
      unless: disadvantage
      do: [damage: {amount: ((rogue + 1) // 2)d6}]
    - {<<: *sneak, id: ranged, when: ranged-weapon, unless: [disadvantage, finesse]}
thieves-cant:
  traits: [training: {at: "language:thieves-cant"}]
  asks: [{kind: language, label: A rogue's language, of: languages, suggest: undercommon}]
cunning-action:
  traits: [rule: {name: quick-hide}]
  activities:
    - {each: [dash, disengage], takes: bonus, do: [gain: {what: $}]}
steady-aim:
  activities:
    - takes: bonus
      when: unmoved
      do: [gain: {what: halt}, effect: {until: turn-end, ends_on: attack, traits: [advantage: {to: attack}]}]
cunning-strike:
  activities:
    - &strike
      id: trip
      trigger: hit
      once_a_turn: true
      any: [advantage, flanked]
      unless: [huge, gargantuan]
      forgoes: {resource: sneak-attack}
      do: [save: {ability: dex, fail: [effect: {conditions: prone}]}]
    - &any-size {<<: *strike, id: withdraw, unless: [], do: [gain: {what: slip, to_self: true}]}
    - <<: *any-size
      id: poison
      when: "carries:poisoners-kit"
      do: [save: {ability: con, fail: [effect: {name: Poisoned, conditions: poisoned, seconds: 60, save_ends: con}]}]
    - <<: *any-size
      id: stealth-attack
      from_level: 9
      when: [lurking, own-turn]
      do: [effect: {to_self: true, name: Stealth Attack, until: turn-end, traits: [rule: {name: stays-hidden}]}]
    - <<: *any-size
      id: daze
      from_level: 14
      forgoes: {resource: sneak-attack, amount: 2}
      do:
        - save:
            {ability: con, fail: [effect: {name: Dazed, until: bearer-end, traits: [rule: {name: no-bonus-action}]}]}
    - <<: *any-size
      id: obscure
      from_level: 14
      forgoes: {resource: sneak-attack, amount: 3}
      do: [save: {ability: dex, fail: [effect: {name: Blinded, conditions: blinded, until: bearer-end}]}]
    - <<: *any-size
      id: knock-out
      from_level: 14
      forgoes: {resource: sneak-attack, amount: 6}
      do:
        - save:
            ability: con
            fail: [effect: {name: Knocked out, conditions: unconscious, seconds: 60, ends_on: damaged, save_ends: con}]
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
fast-hands: {traits: [rule: {name: fast-hands}]}
second-story-work: {traits: [moves: {by: climb}, rule: {name: agile}]}
supreme-sneak: {traits: [rule: {name: stealth-attack}]}
use-magic-device: {}
thiefs-reflexes: {traits: [rule: {name: second-turn, value: 10}]}
