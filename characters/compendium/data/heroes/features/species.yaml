# Dragonborn
breath-weapon:
  ability: con
  uses: {max: pb}
  asks: [{kind: value, label: Draconic ancestry, of: acid cold fire lightning poison, suggest: fire}]
  traits: [resistance: {types: <pick>}]
  activities:
    - &breath
      id: cone
      takes: attack
      spends: {}
      target: {who: others, area: cone, size: 15}
      do:
        - save:
            ability: dex
            half: true
            fail: [damage: {amount: "steps(level, {1: 1d10, 5: 2d10, 11: 3d10, 17: 4d10})", type: <pick>}]
    - {<<: *breath, id: line, target: {who: others, area: line, size: 30}}
draconic-flight:
  uses: {max: 1}
  activities:
    - takes: bonus
      spends: {}
      do:
        - effect:
            seconds: 600
            ends_on: incapacitated
            traits: [moves: {by: fly}]
            activities: [{id: end, name: Fold the wings, takes: nothing, do: [end]}]

# Dwarf
dwarven-resilience: {traits: [resistance: {types: poison}, advantage: {to: save, when: poisoned}]}
dwarven-toughness: {traits: [bonus: {to: hp_max, amount: level}]}
stonecunning:
  uses: {max: pb}
  activities:
    - takes: bonus
      spends: {}
      when: on-stone
      target: &felt {who: others, unless: "other:flying", area: emanation, size: 60}
      do:
        - &feel {learn: {what: places}}
        - effect:
            to_self: true
            seconds: 600
            traits: [senses: {by: tremorsense, feet: 60}]
            activities: [{id: again, name: Sense again, takes: nothing, when: on-stone, target: *felt, do: [*feel]}]

# Elf
fey-ancestry: {traits: [advantage: {to: save, when: charmed}]}
keen-senses: {asks: [{kind: skill, label: Keen Senses, of: insight perception survival, suggest: perception}]}
trance: {traits: [rule: {name: trance}]}
elven-lineage-drow:
  text: >-
    Your Darkvision reaches 120 feet and you know Dancing Lights. You gain Faerie Fire at level 3 and Darkness at
    level 5, and can cast each with a slot, or once between Long Rests without.
  asks: [&casting {kind: casting, id: ability, label: Spellcasting ability for your species' spells}]
  grants: [{spells: dancing-lights}, {at: 3, spells: faerie-fire, free: once}, {at: 5, spells: darkness, free: once}]
elven-lineage-high-elf:
  text: >-
    You know one Wizard cantrip, at first Prestidigitation. You gain Detect Magic at level 3 and Misty Step at level 5,
    and can cast each with a slot, or once between Long Rests without.
  asks:
    - *casting
    - {kind: spell, id: cantrip, label: A high elf's cantrip, of: wizard, levels: [0], suggest: prestidigitation}
  grants: [{at: 3, spells: detect-magic, free: once}, {at: 5, spells: misty-step, free: once}]
elven-lineage-wood-elf:
  text: >-
    Your Speed is 35 feet and you know Druidcraft. You gain Longstrider at level 3 and Pass without Trace at level 5,
    and can cast each with a slot, or once between Long Rests without.
  asks: [*casting]
  grants:
    [{spells: druidcraft}, {at: 3, spells: longstrider, free: once}, {at: 5, spells: pass-without-trace, free: once}]

# Gnome
gnomish-cunning: {traits: [advantage: {to: save, any: [int, wis, cha]}]}
gnomish-lineage-forest:
  uses: {max: pb}
  asks: [*casting]
  grants: [{spells: minor-illusion}, {spells: speak-with-animals, free: uses}]
gnomish-lineage-rock:
  asks: [*casting]
  grants: [spells: mending prestidigitation]
  activities: [{name: Clockwork device, minutes: 10, do: [ruling]}]

# Goliath
giant-ancestry:
  uses: {max: pb}
  asks:
    - kind: feature
      label: Giant Ancestry
      of: clouds-jaunt fires-burn frosts-chill hills-tumble stones-endurance storms-thunder
clouds-jaunt:
  activities:
    - takes: bonus
      spends: &boon {resource: giant-ancestry}
      range: 30
      target: {who: point}
      do: [teleport: {feet: 30}]
fires-burn: {activities: [{trigger: hit, opt_in: true, spends: *boon, do: [damage: {amount: 1d10, type: fire}]}]}
frosts-chill:
  activities:
    - trigger: hit
      opt_in: true
      spends: *boon
      do:
        - damage: {amount: 1d6, type: cold}
        - effect: {until: user-start, traits: [bonus: {to: speed, amount: -10}]}
hills-tumble:
  activities: [{trigger: hit, unless: [huge, gargantuan], spends: *boon, do: [effect: {conditions: prone}]}]
stones-endurance:
  activities:
    - trigger: struck
      any: [attack, harm]
      takes: reaction
      spends: *boon
      do: [effect: {until: turn-end, ends_on: used, traits: [bonus: {to: damage_taken, amount: -1d12 - con}]}]
storms-thunder:
  activities:
    - trigger: damaged
      takes: reaction
      spends: *boon
      range: 60
      target: {who: others}
      do: [damage: {amount: 1d8, type: thunder}]
powerful-build:
  traits: [scale: {of: carrying, by: 2}, advantage: {to: check, when: "has:grappled", any: [athletics, acrobatics]}]
large-form:
  uses: {max: 1}
  activities:
    - takes: bonus
      spends: {}
      do:
        - effect:
            seconds: 600
            traits: [floor: {of: size, value: 3}, advantage: {to: check, when: str}, bonus: {to: speed, amount: 10}]
            activities: [{id: end, name: Shrink back, takes: nothing, do: [end]}]

# Halfling
brave: {traits: [advantage: {to: save, when: frightened}]}
halfling-nimbleness: {traits: [rule: {name: nimble}]}
luck: {traits: [rule: {name: luck}]}
naturally-stealthy: {traits: [rule: {name: naturally-stealthy}]}

# Human
resourceful:
  leaves: >-
    It is offered for a failed attack, check or save, and for a damage die that shows a 1. Rerolling any other die is
    left to the table.
  activities:
    - trigger: long-rest
      unless: ["has:heroic-warrior", "has:resourceful"]
      do:
        - effect:
            name: Heroic Inspiration
            until_ended: true
            ends_on: used
            activities:
              - {id: test, name: Reroll the d20, trigger: failed, opt_in: true, do: [reroll]}
              - {id: damage, name: Reroll the 1, trigger: rolled-one, opt_in: true, do: [reroll]}
skillful: {asks: [{kind: skill, label: A human's skill, suggest: perception insight}]}
versatile: {asks: [{kind: feature, label: An Origin feat, feats: [origin], suggest: skilled}]}

# Orc
adrenaline-rush:
  uses: {max: pb, recovery: short}
  activities: [{takes: bonus, spends: {}, do: [gain: {what: dash}, heal: {amount: pb, temporary: true}]}]
relentless-endurance: {uses: {max: 1}, traits: [rule: {name: endure}]}

# Tiefling
otherworldly-presence: {settled: true}
fiendish-legacy-abyssal:
  text: >-
    You have Resistance to Poison damage and know Poison Spray. You gain Ray of Sickness at level 3 and Hold Person at
    level 5, and can cast each with a slot, or once between Long Rests without.
  asks: [*casting]
  traits: [resistance: {types: poison}]
  grants:
    - {spells: thaumaturgy poison-spray}
    - {at: 3, spells: ray-of-sickness, free: once}
    - {at: 5, spells: hold-person, free: once}
fiendish-legacy-chthonic:
  text: >-
    You have Resistance to Necrotic damage and know Chill Touch. You gain False Life at level 3 and Ray of Enfeeblement
    at level 5, and can cast each with a slot, or once between Long Rests without.
  asks: [*casting]
  traits: [resistance: {types: necrotic}]
  grants:
    - {spells: thaumaturgy chill-touch}
    - {at: 3, spells: false-life, free: once}
    - {at: 5, spells: ray-of-enfeeblement, free: once}
fiendish-legacy-infernal:
  text: >-
    You have Resistance to Fire damage and know Fire Bolt. You gain Hellish Rebuke at level 3 and Darkness at level 5,
    and can cast each with a slot, or once between Long Rests without.
  asks: [*casting]
  traits: [resistance: {types: fire}]
  grants:
    - {spells: thaumaturgy fire-bolt}
    - {at: 3, spells: hellish-rebuke, free: once}
    - {at: 5, spells: darkness, free: once}
