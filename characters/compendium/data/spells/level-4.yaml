aura-of-life:
  activities:
  - target: {who: point, area: emanation, size: 30}
    do: [zone: {who: allies, traits: [resistance: {types: necrotic}], at: turn-start,
      do: [heal: {amount: 1, hp_at_most: 0}]}]
banishment:
  activities:
  - target: {who: others, count: 1 + up}
    do: [save: {ability: cha, fail: [effect: {conditions: incapacitated, traits: [rule: {name: absent}]}]}]
black-tentacles:
  activities:
  - target: {area: cube, size: 20}
    do:
    - &seize
      save:
        ability: str
        fail:
        - damage: {amount: 3d6, type: bludgeoning}
        - effect:
            name: Seized
            conditions: restrained
            activities:
            - {id: break-free, name: Break free, takes: action, do: [save: {ability: str, check: athletics,
                success: [end]}]}
    - zone: {difficult: true, at: [enter, turn-end], do: [*seize]}
blight:
  activities:
  - target: {who: others}
    do:
    - save: {unless: plant, ability: con, half: true, fail: [damage: {amount: (8 + up)d8, type: necrotic}]}
    - damage: {when: plant, amount: (8 + up)d8, type: necrotic}
charm-monster:
  activities:
  - target: {who: others, count: 1 + up}
    do: [save: {ability: wis, advantage: fighting, fail: [effect: {conditions: charmed, ends_on: damaged}]}]
compulsion:
  activities:
  - target: {who: others, count: 20}
    do:
    - save:
        ability: wis
        fail:
        - &compelled {effect: {conditions: charmed}}
        - effect:
            to_self: true
            name: Compelling
            activities:
            - each: [north, northeast, east, southeast, south, southwest, west, northwest]
              takes: bonus
              target: {who: others, area: emanation, size: 300, when: marked}
              do:
              - effect:
                  name: Compulsion
                  conditions: charmed
                  activities:
                  - trigger: turn-start
                    do:
                    - march: {heading: $}
                    - gain: {what: halt}
                    - save: {ability: wis, success: [end], fail: [*compelled]}
confusion:
  activities:
  - target: {area: sphere, size: 10 + 5 * up}
    do:
    - save:
        ability: wis
        fail:
        - effect:
            save_ends: wis
            traits: [rule: {name: no-reactions}, rule: {name: only-actions}]
            activities:
            - trigger: turn-start
              do:
              - lot:
                  sides: 10
                  do:
                  - wander: {faces: [1, 1]}
                  - pick: {faces: [7, 8], who: others, random: true, do: [weapon_attack: {wielding: melee}]}
                  - gain: {faces: [1, 8], what: halt}
                  - effect: {faces: [1, 8], name: Bewildered, until: turn-end, traits: [rule: {name: no-actions}]}
conjure-minor-elementals:
  activities:
  - each: [fire, acid, cold, lightning]
    target: {who: point, area: emanation, size: 15}
    do:
    # A zone marks those inside only if it has a trait.
    - zone: {name: Among the spirits, who: foes, difficult: true, traits: [bonus: {to: speed, amount: 0}]}
    - effect: {to_self: true, traits: [bonus: {to: damage, amount: (2 + up)d8, type: $, when: [attack, marked]}]}
conjure-woodland-beings:
  activities:
  - target: {who: foes, area: emanation, size: 10}
    do:
    - &spirits {save: {ability: wis, half: true, fail: [damage: {amount: (5 + up)d8, type: force}]}}
    - zone: {who: foes, at: [enter, turn-end], do: [*spirits]}
    - effect:
        to_self: true
        activities: [{id: disengage, name: Disengage, takes: bonus, do: [gain: {what: disengage}]}]
death-ward:
  activities:
  - target: {who: creatures}
    do: [effect: {traits: [rule: {name: endure}]}]
dimension-door:
  leaves: The table moves a companion, and says whether a jump to somewhere unseen arrives or is blocked.
  activities:
  - {id: jump, target: {who: point}, do: [teleport: {feet: 500}]}
  - {id: blocked, name: Into something solid, target: {who: self}, do: [damage: {amount: 4d6, type: force}]}
dominate-beast:
  activities:
  - seconds: &longer "steps(up, {0: 60, 1: 600, 2: 3600, 3: 28800})"
    target: {who: others, when: beast}
    do: &dominate
    - save:
        ability: wis
        advantage: fighting
        fail:
        - effect:
            conditions: charmed
            traits: [rule: {name: dominated}]
            activities: [{trigger: damaged, do: [save: {to_self: true, ability: wis, success: [end]}]}]
dominate-monster:
  activities: [{seconds: "steps(up, {0: 3600, 1: 28800})", target: {who: others}, do: *dominate}]
dominate-person:
  activities: [{seconds: *longer, target: {who: others, when: humanoid}, do: *dominate}]
faithful-hound:
  activities:
  - target: {who: point}
    do:
    - zone: {}
    - effect:
        to_self: true
        activities:
        - id: bite
          name: The hound bites
          takes: nothing
          once_a_turn: true
          from_zone: true
          range: 5
          target: {who: foes}
          do: [save: {ability: dex, fail: [damage: {amount: 4d8, type: force}]}]
        - {id: move, name: Move the hound, takes: action, from_zone: true, range: 30, target: {who: point},
            do: [move_zone]}
fire-shield:
  activities:
  - id: warm
    target: {who: self}
    do:
    - effect:
        traits: [resistance: {types: cold}]
        activities:
        - {trigger: struck, when: [melee, adjacent], target: {who: others}, do: [damage: {amount: 2d8, type: fire}]}
  - id: chill
    target: {who: self}
    do:
    - effect:
        traits: [resistance: {types: fire}]
        activities:
        - {trigger: struck, when: [melee, adjacent], target: {who: others}, do: [damage: {amount: 2d8, type: cold}]}
freedom-of-movement:
  leaves: The table lets the target ignore magic that lowers its Speed.
  activities:
  - target: {count: 1 + up}
    do:
    - effect:
        traits: [unaffected: {by: [paralyzed, restrained], when: magic}, rule: {name: unhindered}, moves: {by: swim}]
        activities:
        - {id: slip, name: Slip free, takes: nothing, any: ["has:grappled", "has:restrained"], do: [cure: {conditions: [grappled, restrained]}]}
greater-invisibility:
  activities:
  - target: {who: creatures}
    do: [effect: {conditions: invisible}]
guardian-of-faith:
  leaves: The table ends it once it has dealt 60 damage.
  activities:
  - target: {who: point, area: sphere, size: 15}
    do:
    - zone:
        who: foes
        at: [enter, turn-start]
        do: [save: {ability: dex, half: true, fail: [damage: {amount: 20, type: radiant}]}]
ice-storm:
  activities:
  - target: {area: sphere, size: 20}
    do:
    - save:
        ability: dex
        half: true
        fail: [damage: {amount: (2 + up)d10, type: bludgeoning}, damage: {amount: 4d6, type: cold}]
    - zone: {seconds: 12, difficult: true}
phantasmal-killer:
  activities:
  - target: {who: others}
    do:
    - save:
        ability: wis
        half: true
        fail:
        - &terror {damage: {amount: (4 + up)d10, type: psychic}}
        - effect:
            traits: [disadvantage: {to: attack}, disadvantage: {to: check}]
            activities: [{trigger: turn-end, do: [save: {ability: wis, fail: [*terror], success: [end]}]}]
resilient-sphere:
  concentration: true
  activities:
  - target: {unless: [huge, gargantuan]}
    do:
    - effect: {unless: foe, traits: &enclosed [rule: {name: absent}, scale: {of: speed, by: 0.5}]}
    - save: {when: foe, ability: dex, fail: [effect: {traits: *enclosed}]}
stoneskin:
  activities:
  - target: {who: creatures}
    do: [effect: {traits: [resistance: {types: [bludgeoning, piercing, slashing]}]}]
vitriolic-sphere:
  activities:
  - target: {area: sphere, size: 20}
    do:
    - save:
        ability: dex
        half: true
        fail:
        - damage: {amount: (10 + 2 * up)d4, type: acid}
        - effect: {seconds: 12, activities: [{trigger: turn-end, do: [damage: {amount: 5d4, type: acid}, end]}]}
wall-of-fire:
  leaves: The wall is straight, and the table burns those who end a turn within 10 feet of its hot side.
  activities:
  - target: {area: wall, size: 60}
    do:
    - save: {ability: dex, half: true, fail: [&flames {damage: {amount: (5 + up)d8, type: fire}}]}
    - zone: {opaque: true, at: [enter, turn-end], do: [*flames]}
polymorph:
  leaves: The table sees that the beast's challenge is no more than the target's level, and handles other beasts. The
    target keeps its mental scores and passive traits.
  activities:
  - id: frog
    target: {who: creatures}
    do:
    - save: {ability: wis, willing: true, fail: [heal: {amount: 1, temporary: true}, effect: {traits: [form: {monster: frog}, rule: {name: transformed}]}]}
  - id: rat
    target: {who: creatures}
    do:
    - save: {ability: wis, willing: true, fail: [heal: {amount: 1, temporary: true}, effect: {traits: [form: {monster: rat}, rule: {name: transformed}]}]}
  - id: cat
    target: {who: creatures}
    do:
    - save: {ability: wis, willing: true, fail: [heal: {amount: 2, temporary: true}, effect: {traits: [form: {monster: cat}, rule: {name: transformed}]}]}
  - id: owl
    target: {who: creatures}
    do:
    - save: {ability: wis, willing: true, fail: [heal: {amount: 1, temporary: true}, effect: {traits: [form: {monster: owl}, rule: {name: transformed}]}]}
  - id: giant-eagle
    target: {who: creatures}
    do:
    - save: {ability: wis, willing: true, fail: [heal: {amount: 26, temporary: true}, effect: {traits: [form: {monster: giant-eagle}, rule: {name: transformed}]}]}
  - id: brown-bear
    target: {who: creatures}
    do:
    - save: {ability: wis, willing: true, fail: [heal: {amount: 22, temporary: true}, effect: {traits: [form: {monster: brown-bear}, rule: {name: transformed}]}]}
  - id: giant-octopus
    target: {who: creatures}
    do:
    - save: {ability: wis, willing: true, fail: [heal: {amount: 45, temporary: true}, effect: {traits: [form: {monster: giant-octopus}, rule: {name: transformed}]}]}
  - id: elephant
    target: {who: creatures}
    do:
    - save: {ability: wis, willing: true, fail: [heal: {amount: 76, temporary: true}, effect: {traits: [form: {monster: elephant}, rule: {name: transformed}]}]}
  - id: giant-shark
    target: {who: creatures}
    do:
    - save: {ability: wis, willing: true, fail: [heal: {amount: 92, temporary: true}, effect: {traits: [form: {monster: giant-shark}, rule: {name: transformed}]}]}
  - id: giant-ape
    target: {who: creatures}
    do:
    - save: {ability: wis, willing: true, fail: [heal: {amount: 168, temporary: true}, effect: {traits: [form: {monster: giant-ape}, rule: {name: transformed}]}]}
  - id: tyrannosaurus-rex
    target: {who: creatures}
    do:
    - save: {ability: wis, willing: true, fail: [heal: {amount: 136, temporary: true}, effect: {traits: [form: {monster: tyrannosaurus-rex}, rule: {name: transformed}]}]}
