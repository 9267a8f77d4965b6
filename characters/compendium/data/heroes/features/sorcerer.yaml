innate-sorcery:
  uses: {max: 2}
  activities:
    - &innate
      id: unleash
      takes: bonus
      spends: {}
      do:
        - effect:
            seconds: 60
            traits:
              - bonus: {to: spell_dc, amount: 1, when: "class:sorcerer"}
              - advantage: {to: attack, when: "class:sorcerer"}
    - {<<: *innate, id: for-points, from_level: 7, spends: {resource: font-of-magic, amount: 2}}
font-of-magic:
  text: >-
    You have one Sorcery Point for each Sorcerer level, and a Long Rest gives them all back. At any time you can turn a
    spell slot into as many points as its level.


    As a Bonus Action you can turn points into a slot: 2 for level 1, 3 for level 2, 5 for level 3, 6 for level 4 and
    7 for level 5, if you are a Sorcerer who can cast at that level.
  uses: {max: sorcerer}
  activities:
    - id: points
      name: A slot into points
      takes: nothing
      spends: {resource: slot}
      do: [restore: {resource: font-of-magic, amount: slot}]
    - {id: slot-1, takes: bonus, spends: {amount: 2}, do: [restore: {resource: slot-1, beyond: true}]}
    - {id: slot-2, from_level: 3, takes: bonus, spends: {amount: 3}, do: [restore: {resource: slot-2, beyond: true}]}
    - {id: slot-3, from_level: 5, takes: bonus, spends: {amount: 5}, do: [restore: {resource: slot-3, beyond: true}]}
    - {id: slot-4, from_level: 7, takes: bonus, spends: {amount: 6}, do: [restore: {resource: slot-4, beyond: true}]}
    - {id: slot-5, from_level: 9, takes: bonus, spends: {amount: 7}, do: [restore: {resource: slot-5, beyond: true}]}
metamagic:
  settled: true
  asks:
    - kind: feature
      label: Metamagic
      count: "steps(sorcerer, {2: 2, 10: 4, 17: 6})"
      of: >-
        careful-spell distant-spell empowered-spell extended-spell heightened-spell quickened-spell seeking-spell
        subtle-spell transmuted-spell twinned-spell
      suggest: quickened-spell careful-spell heightened-spell twinned-spell
careful-spell:
  activities:
    - &one
      takes: nothing
      spends: {resource: font-of-magic}
      # One option to a spell. Empowered and Seeking Spell go with any other.
      unless: &shaped
        [has:careful-spell, has:distant-spell, has:extended-spell, has:heightened-spell, has:quickened-spell,
          has:subtle-spell, has:transmuted-spell, has:twinned-spell]
      do:
        - effect: &next {seconds: 60, ends_on: cast, traits: [rule: {name: careful, value: "max(1, cha)", when: spell}]}
distant-spell:
  activities:
    - <<: *one
      do:
        - effect:
            <<: *next
            traits: [scale: {of: spell_range, by: 2}, floor: {of: spell_range, value: 30, when: touch}]
empowered-spell:
  activities:
    - <<: *one
      unless: has:empowered-spell
      do: [effect: {<<: *next, traits: [rule: {name: empowered, value: "max(1, cha)", when: spell}]}]
extended-spell:
  activities:
    - {<<: *one, do: [effect: {<<: *next, traits: [scale: {of: spell_duration, by: 2}, rule: {name: steady}]}]}
heightened-spell:
  activities:
    - &two
      takes: nothing
      spends: {resource: font-of-magic, amount: 2}
      unless: *shaped
      do: [effect: {<<: *next, traits: [rule: {name: heightened, when: spell}]}]
quickened-spell: {activities: [{<<: *two, do: [effect: {<<: *next, traits: [rule: {name: quickened}]}]}]}
seeking-spell:
  activities: [{<<: *one, unless: [], trigger: failed, opt_in: true, when: [attack, spell], do: [reroll]}]
subtle-spell: {activities: [{<<: *one, do: [effect: {<<: *next, traits: [rule: {name: subtle}]}]}]}
transmuted-spell:
  activities:
    - <<: *one
      each: &elements [acid, cold, fire, lightning, poison, thunder]
      do: [effect: {<<: *next, traits: [transmute: {types: *elements, into: $}]}]
twinned-spell: {activities: [{<<: *one, do: [effect: {<<: *next, traits: [bonus: {to: up, amount: 1}]}]}]}
sorcerous-restoration:
  uses: {max: 1}
  activities:
    - {takes: nothing, when: rested, spends: {}, do: [restore: {resource: font-of-magic, amount: sorcerer // 2}]}
sorcery-incarnate: {settled: true, leaves: Using two Metamagic options on one spell is left to the table.}
arcane-apotheosis: {}

# Draconic Sorcery
draconic-resilience:
  loud: true
  traits: [bonus: {to: hp_max, amount: sorcerer}, armour: {value: 10 + dex + cha, unless: armoured}]
draconic-spells: {settled: true}
elemental-affinity:
  asks: [{kind: value, label: Elemental Affinity, of: acid cold fire lightning poison, suggest: fire}]
  leaves: Keeping the bonus to one roll of a spell that has several is left to the table.
  traits: [resistance: {types: <pick>}, bonus: {to: damage, amount: cha, when: [spell, <pick>]}]
dragon-wings:
  uses: {max: 1}
  activities:
    - {id: spread, takes: bonus, spends: {}, do: [effect: {seconds: 3600, traits: [moves: {by: fly, feet: 60}]}]}
    - {id: renew, takes: nothing, spends: {resource: font-of-magic, amount: 3}, do: [restore: {resource: dragon-wings}]}
dragon-companion:
  uses: {max: 1}
  grants: [{spells: summon-dragon, free: uses}]
  leaves: Casting it without Concentration is left to the table.
