druidic: {traits: [training: {at: "language:druidic"}], grants: [spells: speak-with-animals]}
primal-order: {asks: [{kind: feature, label: Primal Order, of: primal-order-warden primal-order-magician}]}
primal-order-warden: {traits: [training: {at: ["weapon:martial", "armour:medium"]}]}
primal-order-magician:
  loud: true
  asks: [{kind: spell, label: A magician's cantrip, of: druid, levels: [0]}]
  traits: [bonus: {to: check, amount: "max(1, wis)", any: [arcana, nature]}]
wild-shape:
  text: >-
    As a Bonus Action you take the shape of a Beast that you know, for half as many hours as you have Druid levels, or
    until you leave it as a Bonus Action, change shape again or are Incapacitated. You gain Temporary Hit Points equal
    to your Druid level.


    You have the Beast's body, senses and attacks, and keep your own mind, Hit Points, features and proficiencies. You
    can speak and keep your Concentration, but you cannot cast spells.


    You know four shapes up to CR 1/4, six up to CR 1/2 from level 4, and eight up to CR 1, fliers among them, from
    level 8. A Short Rest gives back one use, and a Long Rest all.
  uses: {max: "steps(druid, {2: 2, 6: 3, 17: 4})", recovery: one-short}
  asks:
    - kind: value
      label: Beast shapes
      count: "steps(druid, {2: 4, 4: 6, 8: 8})"
      suggest: wolf rat riding-horse spider brown-bear owl black-bear crocodile
      of: >-
        baboon badger boar camel cat constrictor-snake crab deer draft-horse elk frog giant-badger giant-centipede
        giant-crab giant-fire-beetle giant-frog giant-lizard giant-rat giant-venomous-snake giant-weasel
        giant-wolf-spider goat hyena jackal lizard mastiff mule octopus panther piranha pony rat riding-horse scorpion
        seahorse spider venomous-snake weasel wolf
      later:
        4: ape black-bear crocodile giant-goat giant-seahorse reef-shark warhorse
        8: >-
          bat blood-hawk brown-bear dire-wolf eagle giant-bat giant-hyena giant-octopus giant-spider giant-toad
          giant-wasp hawk lion owl pteranodon raven tiger vulture
  # On the feature rather than on its effect, where it would end concentration as Rage does.
  traits: [rule: {name: no-new-spells, value: "steps(druid, {2: 1, 18: 0})", when: "has:wild-shape"}]
  activities:
    - id: <pick>
      name: <Pick>
      takes: bonus
      spends: {}
      do:
        - heal: {amount: druid, temporary: true}
        - effect:
            seconds: 3600 * (druid // 2)
            ends_on: incapacitated
            traits: [form: {monster: <pick>}]
            activities: [{id: leave, name: Leave the shape, takes: bonus, do: [end]}]
wild-companion:
  activities:
    - each: &forms [owl, bat, cat, frog, hawk, lizard, octopus, rat, raven, spider, weasel]
      name: $, for a use of Wild Shape
      takes: action
      spends: {resource: wild-shape}
      do: &wild [summon: {monster: $, role: familiar, own_initiative: true, until_rest: true, traits: [rule: {name: no-attacks}]}]
    - {each: *forms, id: $-slot, name: "$, for a spell slot", takes: action, spends: {resource: slot}, do: *wild}
wild-resurgence:
  activities:
    - id: shape
      name: A slot for a use of Wild Shape
      takes: nothing
      when: "out-of:wild-shape"
      once_a_turn: true
      spends: {resource: slot}
      do: [restore: {resource: wild-shape}]
    - id: slot
      name: A use of Wild Shape for a slot
      takes: nothing
      unless: "has:wild-resurgence"
      spends: {resource: wild-shape}
      do: [restore: {resource: slot-1}, effect: {name: Wild Resurgence spent}]
elemental-fury:
  asks: [{kind: feature, label: Elemental Fury, of: elemental-fury-potent-spellcasting elemental-fury-primal-strike}]
elemental-fury-potent-spellcasting:
  traits:
    - bonus: {to: damage, amount: wis, when: [cantrip, "class:druid"]}
    - {from_level: 15, bonus: {to: spell_range, amount: 300, when: [cantrip, "class:druid"]}}
elemental-fury-primal-strike:
  asks: [{kind: value, label: Primal Strike's damage, of: cold fire lightning thunder, suggest: thunder}]
  leaves: Its damage type is chosen once, not on each hit.
  activities:
    - trigger: hit
      once_a_turn: true
      when: own-turn
      any: [weapon, "has:wild-shape"]
      do: [damage: {amount: "steps(druid, {7: 1d8, 15: 2d8})", type: <pick>}]
improved-elemental-fury: {settled: true}
beast-spells: {settled: true}
archdruid: {uses: {max: 1}, activities: [{name: Nature Magician, takes: nothing, spends: {}, do: [ruling]}]}

# Circle of the Land
circle-of-the-land-spells:
  text: You choose a kind of land, and always have its spells prepared once you reach their Druid levels.
  asks: [{kind: feature, label: Land, of: temperate-land arid-land polar-land tropical-land}]
arid-land:
  name: Arid Land
  text: Blur, Burning Hands and Fire Bolt; Fireball at level 5, Blight at 7 and Wall of Stone at 9.
  grants:
    [{spells: blur burning-hands fire-bolt}, {at: 5, spells: fireball}, {at: 7, spells: blight},
     {at: 9, spells: wall-of-stone}]
  traits: [{from_level: 10, resistance: {types: fire}}]
polar-land:
  name: Polar Land
  text: Fog Cloud, Hold Person and Ray of Frost; Sleet Storm at level 5, Ice Storm at 7 and Cone of Cold at 9.
  grants:
    [{spells: fog-cloud hold-person ray-of-frost}, {at: 5, spells: sleet-storm}, {at: 7, spells: ice-storm},
     {at: 9, spells: cone-of-cold}]
  traits: [{from_level: 10, resistance: {types: cold}}]
temperate-land:
  name: Temperate Land
  text: Misty Step, Shocking Grasp and Sleep; Lightning Bolt at level 5, Freedom of Movement at 7 and Tree Stride at 9.
  grants:
    [{spells: misty-step shocking-grasp sleep}, {at: 5, spells: lightning-bolt}, {at: 7, spells: freedom-of-movement},
     {at: 9, spells: tree-stride}]
  traits: [{from_level: 10, resistance: {types: lightning}}]
tropical-land:
  name: Tropical Land
  text: Acid Splash, Ray of Sickness and Web; Stinking Cloud at level 5, Polymorph at 7 and Insect Plague at 9.
  grants:
    [{spells: acid-splash ray-of-sickness web}, {at: 5, spells: stinking-cloud}, {at: 7, spells: polymorph},
     {at: 9, spells: insect-plague}]
  traits: [{from_level: 10, resistance: {types: poison}}]
lands-aid:
  activities:
    - takes: action
      spends: {resource: wild-shape}
      x: "steps(druid, {3: 2, 10: 3, 14: 4})"
      range: 60
      target: {who: foes, area: sphere, size: 10}
      do:
        - save: {ability: con, half: true, fail: [damage: {amount: (x)d6, type: necrotic}]}
        - pick: {prompt: "Whom do the flowers heal?", who: allies, where: inside, do: [heal: {amount: (x)d6}]}
natural-recovery:
  uses: {max: 1}
  leaves: The free casting of a Circle spell is left to the table.
  activities:
    - {takes: nothing, when: rested, spends: {}, do: [restore: {resource: slots, amount: (druid + 1) // 2, highest: 5}]}
natures-ward:
  text: >-
    You are immune to the Poisoned condition. Your land gives you a Resistance: Fire if it is arid, Cold if polar,
    Lightning if temperate and Poison if tropical.
  traits: [unaffected: {by: poisoned}]
natures-sanctuary: {activities: [{takes: action, spends: {resource: wild-shape}, do: [ruling]}]}
