format: 1
title: A Word in the Wrong Ear
premise: >-
  Four people knew which road the silver would take, and somebody told the robbers. The town means to hang the one
  who was nearest.

rooms:
  - key: market
    name: The Market
    description: A carpenter is building something tall in the middle of the square, and will not say what.
    biome: town
    size: [10, 8]
    exits:
      - {direction: east, to: inn}
  - {key: inn, name: The Inn, description: Everybody stops talking.}

characters:
  - &hero
    key: nan
    name: Nan
    reserve: true
    description: A carter with a long memory for short measure.
    build: {class: fighter}
    equipped: [longsword, javelin, chain-mail]
  - {<<: *hero, key: col, name: Col}
  - {<<: *hero, key: dot, name: Dot}
