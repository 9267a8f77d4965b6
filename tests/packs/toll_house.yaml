format: 1
title: The Toll House
rooms:
  - key: hall
    name: Hall
    description: A counter, a scale and a bench worn shiny.
    size: [10, 8]
    acoustics: loud
    atmospherics: []
    secret: The strongbox is under the bench.
    exits:
      - {direction: north, to: office, at: [4, 0], arrive: [2, 3], state: closed}
      - {direction: down, to: vault, at: [9, 7], hidden: true, dc: 17}
  - {key: office, name: Office, size: [4, 4], walls: [[0, 0]], items: [rope, {slug: bell, name: Desk bell, at: [3, 0]}]}
  - {key: vault, name: Vault, atmospherics: [DARKNESS]}
characters:
  - key: wren
    name: Wren
    playable: true
    room: hall
    at: [1, 1]
    build:
      class: rogue
      level: 3
      species: human
      abilities: {str: 8, dex: 16, con: 14, int: 12, wis: 12, cha: 14}
      skills: [stealth, persuasion]
    equipped: [leather-armor, shortsword]
    items: [rope]
    gp: 15
  - key: keeper
    name: Keeper Zoë
    seen_as: a woman with inky cuffs
    monster: noble
    overrides: {hp_max: 20}
    at: [6, 2]
    tier: noble
    secret: She keeps two ledgers.
    regard: 25
    requests:
      - {key: waive, objective: Waive the toll, severity: favor, dc: 18}
      - {key: resign, objective: Give up her post, severity: submission, never: true}
encounters:
  - key: vermin
    room: office
    participants: [{monster: Giant Rat, side: rats, count: 2}]
    relations: [[party, rats, hostile]]
