# Each room is one scene, and its hero has the room's key.
format: 1
title: Fixed scenes
rooms:
  - key: inn
    name: The Drowned Bell
    description: A crowded harbour tavern, with a long bar, a peat fire and tables full of fishermen at supper.
    size: [8, 6]
    items:
      - {slug: lamp, name: Lantern, at: [1, 1]}
    exits:
      - {direction: north, to: yard, state: closed}
      - {direction: up, to: loft}
  - key: road
    name: The Gorse Road
    description: A muddy cart track between gorse banks, with an overturned wagon and a dead oak.
    size: [8, 6]
    exits:
      - {direction: west, to: ford}
  - key: hall
    name: The Duchess's Hall
    description: A cold stone audience hall, hung with banners and lit by candles.
    size: [8, 6]
    exits:
      - {direction: south, to: gate}
  - {key: yard, name: Yard}
  - {key: loft, name: Loft}
  - {key: ford, name: Ford}
  - {key: gate, name: Gate}
characters:
  - key: inn
    name: Tamsin
    playable: true
    room: inn
    at: [2, 2]
    build: {class: rogue, level: 2, species: human}
    equipped: [leather-armor, dagger]
    items: [rope, torch]
    gp: 12
  - {key: orla, name: Orla the innkeeper, monster: commoner, room: inn, at: [4, 2], tier: merchant}
  - {key: hask, name: Hask the mercenary, monster: guard, room: inn, at: [2, 4]}
  - key: road
    name: Bram
    playable: true
    room: road
    at: [3, 3]
    build: {class: fighter, level: 3, species: dwarf}
    equipped: [chain-mail, longsword]
    items: [shortbow, potion-of-healing]
  - {key: bandit, name: Bandit, monster: bandit, room: road, at: [4, 3]}
  - {key: wolf, name: Wolf, monster: wolf, room: road, at: [6, 1]}
  - key: hall
    name: Ysolde
    playable: true
    room: hall
    at: [3, 4]
    build: {class: wizard, level: 1, species: elf, spells: [fire-bolt, magic-missile, mage-armor]}
    equipped: [quarterstaff]
    gp: 30
  - {key: duchess, name: Duchess Maren, monster: noble, room: hall, at: [3, 1], tier: lord}
  - {key: captain, name: Captain Roake, monster: knight, room: hall, at: [5, 2]}
features:
  - {key: board, name: the notice board, room: inn, at: [0, 3], description: Bills for lost goats.}
