arcane-sword:
  activities:
  - target: {who: others}
    do:
    - zone: {}
    - &cut {attack: {melee: true, hit: [damage: {amount: 4d12 + mod, type: force}]}}
    - effect:
        to_self: true
        activities:
        - {id: strike, name: Strike, takes: bonus, from_zone: true, range: 35, target: {who: others},
            do: [move_zone, *cut]}
        - {id: move, name: Move, takes: bonus, from_zone: true, range: 30, target: {who: point}, do: [move_zone]}
befuddlement:
  leaves: The table gives the save every 30 days, and ends it for the spells that cure it.
  activities:
  - target: {who: others}
    do:
    - save:
        ability: int
        half: true
        fail: [damage: {amount: 10d12, type: psychic}, effect: {traits: [rule: {name: no-casting}]}]
conjure-celestial:
  activities:
  - target: {area: sphere, size: 10}
    do:
    - &healing {heal: {unless: foe, amount: (4 + up)d12 + mod}}
    - &searing {save: {when: foe, ability: dex, half: true, fail: [damage: {amount: (6 + up)d12, type: radiant}]}}
    - zone: {at: [enter, turn-end], do: [*healing, *searing]}
    - effect:
        to_self: true
        activities:
        - id: move
          name: Move the light
          takes: nothing
          once_a_turn: true
          from_zone: true
          range: 30
          target: {who: point}
          do: [move_zone]
delayed-blast-fireball:
  leaves: The table adds 1d6 for each turn that the bead has waited, and handles a bead that is touched or let go.
  activities:
  - target: {who: point}
    do:
    - zone: {}
    - effect:
        to_self: true
        activities:
        - id: explode
          name: Let it explode
          takes: nothing
          from_zone: true
          range: 5
          target: {area: sphere, size: 20}
          do:
          - save: {ability: dex, half: true, fail: [damage: {amount: (12 + up)d6, type: fire}]}
          - distract: {to_self: true}
divine-word:
  activities:
  - target: {who: others, count: 20}
    do:
    - save:
        ability: cha
        fail:
        - effect: {hp_above: 40, hp_at_most: 50, seconds: 60, conditions: deafened}
        - effect: {hp_above: 30, hp_at_most: 40, seconds: 600, conditions: [blinded, deafened]}
        - effect: {hp_above: 20, hp_at_most: 30, seconds: 3600, conditions: [blinded, deafened, stunned]}
        - effect:
            any: [celestial, elemental, fey, fiend]
            name: Banished
            seconds: 86400
            conditions: incapacitated
            traits: [rule: {name: absent}]
        - kill: {hp_at_most: 20}
earthquake:
  leaves: The ground shakes each creature as its own turn starts, and the table handles fissures and falling buildings.
  activities:
  - target: {area: sphere, size: 100}
    do:
    - &tremor {save: {ability: dex, fail: [effect: {conditions: prone}, distract]}}
    - zone: {difficult: true, at: turn-start, do: [*tremor]}
finger-of-death:
  leaves: The table raises a Humanoid that it kills as a zombie.
  activities:
  - target: {who: others}
    do: [save: {ability: con, half: true, fail: [damage: {amount: 7d8 + 30, type: necrotic}]}]
fire-storm:
  leaves: The table checks that ten joined 10-foot cubes cover the creatures chosen, and nobody else.
  activities:
  - target: {count: 40}
    do: [save: {ability: dex, half: true, fail: [damage: {amount: 7d10, type: fire}]}]
foresight:
  activities:
  - target: {who: creatures}
    do: [effect: {traits: [advantage: {to: d20}, disadvantage: {to: attacked}]}]
glibness:
  activities:
  - target: {who: self}
    do: [effect: {traits: [rule: {name: reliable, value: 15, when: [check, cha]}]}]
holy-aura:
  activities:
  - target: {who: allies, area: emanation, size: 30}
    do:
    # A zone lends traits but no activities, so this is renewed each turn.
    - &halo
      effect:
        name: Halo
        until: bearer-start
        activities:
        - trigger: struck
          when: melee
          any: [fiend, undead]
          target: {who: others}
          do: [save: {ability: con, fail: [effect: {name: Blinded, conditions: blinded, until: bearer-end}]}]
    - zone:
        who: allies
        traits: [advantage: {to: save}, disadvantage: {to: attacked}]
        at: [enter, turn-start]
        do: [*halo]
incendiary-cloud:
  activities:
  - target: {area: sphere, size: 20}
    do:
    - &embers {save: {ability: dex, half: true, fail: [damage: {amount: 10d8, type: fire}]}}
    - zone: {drift: 10, traits: [rule: {name: obscured}], at: [enter, turn-end], do: [*embers]}
mass-heal:
  activities:
  - target: {count: 20}
    do: [heal: {amount: 700, shared: true}, cure: {conditions: [blinded, deafened, poisoned]}]
maze:
  activities:
  - target: {who: others}
    do:
    - effect:
        traits: [rule: {name: absent}, rule: {name: no-actions}]
        activities: [{trigger: turn-end, do: [save: {ability: int, check: investigation, dc: 20, success: [end]}]}]
meteor-swarm:
  activities:
  - target: &crater {area: sphere, size: 40, unless: marked}
    do:
    - &impact
      save:
        ability: dex
        half: true
        fail: [damage: {amount: 20d6, type: fire}, damage: {amount: 20d6, type: bludgeoning}]
    - &struck {effect: {name: Struck by a meteor, until: turn-end}}
    # The other three meteors, each aimed in its turn.
    - effect:
        <<: &waiting {to_self: true, until: turn-end, ends_on: used}
        name: Second meteor
        activities: [{<<: &meteor {takes: nothing, range: 5280, target: *crater, do: [*impact, *struck]}, id: second}]
    - effect: {<<: *waiting, name: Third meteor, activities: [{<<: *meteor, id: third}]}
    - effect: {<<: *waiting, name: Fourth meteor, activities: [{<<: *meteor, id: fourth}]}
mind-blank:
  activities:
  - target: {who: creatures}
    do: [effect: {traits: [immunity: {types: psychic}, unaffected: {by: charmed}]}]
power-word-heal:
  activities:
  - target: {who: creatures}
    do: [heal: {amount: 10000}, cure: {conditions: [charmed, frightened, paralyzed, poisoned, stunned, prone]}]
power-word-kill:
  activities:
  - target: {who: others}
    do: [kill: {hp_at_most: 100}, damage: {hp_above: 100, amount: 12d12, type: psychic}]
power-word-stun:
  activities:
  - target: {who: others}
    do:
    - effect: {hp_at_most: 150, conditions: stunned, save_ends: con}
    - effect: {hp_above: 150, until: user-start, traits: [scale: {of: speed, by: 0}]}
regenerate:
  activities:
  - target: {who: creatures}
    do: [heal: {amount: 4d8 + 15}, effect: {activities: [{trigger: turn-start, do: [heal: {amount: 1}]}]}]
sunburst:
  activities:
  - target: {area: sphere, size: 60}
    do:
    - save:
        ability: con
        half: true
        fail: [damage: {amount: 12d6, type: radiant}, effect: {conditions: blinded, seconds: 60, save_ends: con}]
true-resurrection:
  activities:
  - target: {who: dead}
    do: [revive: {hp: 10000}, cure: {conditions: poisoned}, uncurse]
weird:
  activities:
  - target: {who: foes, area: sphere, size: 30}
    do:
    - save:
        ability: wis
        half: true
        fail:
        - damage: {amount: 10d10, type: psychic}
        - effect:
            conditions: frightened
            activities:
            - {trigger: turn-end, do: [save: {ability: wis, fail: [damage: {amount: 5d10, type: psychic}],
                success: [end]}]}
