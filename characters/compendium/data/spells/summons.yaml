# Spells that call up a creature. Their traits turn a stat block's own bonus to hit into the caster's.

animate-dead:
  leaves: Whether there are bones to raise, and renewing your hold for another day, are left to the table.
  activities:
  - id: zombie
    name: Zombies, from corpses
    target: {who: dead, count: 1 + 2 * up, when: humanoid}
    do: [summon: {monster: zombie, seconds: 86400, raised: true, own_initiative: true}]
  - id: skeleton
    name: Skeletons, from bones
    target: {who: point}
    do: [summon: {monster: skeleton, count: 1 + 2 * up, seconds: 86400, raised: true, own_initiative: true}]
animate-objects:
  leaves: Whether there are such objects at hand, mixing their sizes, and the Slam's growth are left to the table.
  activities:
  - each: [medium, small, tiny]
    target: {who: point}
    do: [summon: {monster: $-animated-object, count: "max(1, mod)", traits: &aim [bonus: {to: attack, amount: hit - 5}]}]
  - id: large
    target: {who: point}
    do: [summon: {monster: large-animated-object, count: "max(1, mod // 2)", traits: *aim}]
  - id: huge
    target: {who: point}
    do: [summon: {monster: huge-animated-object, count: "max(1, mod // 3)", traits: *aim}]
create-undead:
  leaves: That it is night, undead other than ghouls, and renewing your hold are left to the table.
  activities:
  - target: {who: dead, count: 3 + up, when: humanoid}
    do: [summon: {monster: ghoul, seconds: 86400, raised: true, own_initiative: true}]
find-familiar:
  leaves: Its creature type, its pocket dimension, and delivering a touch through it are left to the table.
  activities:
  - each: [owl, bat, cat, frog, hawk, lizard, octopus, rat, raven, spider, weasel]
    do: [summon: {monster: $, role: familiar, own_initiative: true, traits: [rule: {name: no-attacks}]}]
find-steed:
  leaves: Riding it, and its flight from a level 4 slot, are left to the table.
  activities:
  - each: [celestial, fey, fiend]
    do:
    - summon:
        monster: $-steed
        role: steed
        traits: &spirit
        - &armour {bonus: {to: ac, amount: up}}
        - &bulk {bonus: {to: hp_max, amount: 10 * up}}
        - &might {bonus: {to: damage, amount: up, when: attack}}
        - bonus: {to: attack, amount: hit - 6}
giant-insect:
  leaves: It has the actions of all three forms, and two attacks at any level.
  activities:
  - target: {who: point}
    do: [summon: {monster: giant-insect, traits: [*armour, *bulk, *might, bonus: {to: attack, amount: hit - 5}]}]
phantom-steed:
  leaves: Riding it is left to the table.
  activities: [{do: [summon: {monster: phantom-steed, ends_on: damaged, own_initiative: true}]}]
summon-dragon:
  leaves: The resistance that it shares with you is left to the table, and it makes two Rends at any level.
  activities: [{target: {who: point}, do: [summon: {monster: draconic-spirit, traits: *spirit}]}]
