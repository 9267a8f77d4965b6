cloudkill:
  activities:
  - target: {area: sphere, size: 20}
    do:
    - &fumes {save: {ability: con, half: true, fail: [damage: {amount: (5 + up)d8, type: poison}]}}
    - zone: {drift: 10, traits: [rule: {name: obscured}], at: [enter, turn-end], do: [*fumes]}
cone-of-cold:
  activities:
  - target: {who: others, area: cone, size: 60}
    do: [save: {ability: con, half: true, fail: [damage: {amount: (8 + up)d8, type: cold}]}]
conjure-elemental:
  leaves: The table sees that the spirit holds only one creature at a time.
  activities:
  - each: [fire, cold, lightning, thunder]
    target: {who: point, area: sphere, size: 10}
    do:
    - zone:
        who: foes
        at: [enter, turn-start]
        do:
        - save:
            unless: "other:restrained"
            ability: dex
            fail:
            - damage: {amount: (8 + up)d8, type: $}
            - effect:
                name: Held
                conditions: restrained
                activities:
                - trigger: turn-start
                  do: [save: {ability: dex, fail: [damage: {amount: (4 + up)d8, type: $}], success: [end]}]
contact-other-plane:
  activities:
  - target: {who: self}
    do:
    - save:
        ability: int
        dc: 15
        success: [ruling]
        fail:
        - damage: {amount: 6d6, type: psychic}
        - effect: {seconds: 86400, conditions: incapacitated, activities: [{trigger: long-rest, do: [end]}]}
contagion:
  leaves: The table counts the repeated saves to three of a kind, and asks for one before any cure.
  activities:
  - each: [con, str, dex, int, wis, cha]
    target: {who: others}
    do:
    - save:
        ability: con
        fail:
        - damage: {amount: 11d8, type: necrotic}
        - effect: {conditions: poisoned, traits: [disadvantage: {to: save, when: $}]}
dispel-evil-and-good:
  activities:
  - target: {who: self}
    do:
    - effect:
        traits: [disadvantage: {to: attacked, any: &otherworldly [celestial, elemental, fey, fiend, undead]}]
        activities:
        - id: break
          name: Break enchantment
          takes: action
          range: 5
          target: {who: creatures}
          do: [cure: {conditions: [charmed, frightened]}, distract: {to_self: true}]
        - id: dismiss
          name: Dismissal
          takes: action
          range: 5
          target: {who: others, any: *otherworldly}
          do: [save: {ability: cha, fail: [ruling]}, distract: {to_self: true}]
flame-strike:
  activities:
  - target: {area: sphere, size: 10}
    do:
    - save:
        ability: dex
        half: true
        fail: [damage: {amount: (5 + up)d6, type: fire}, damage: {amount: (5 + up)d6, type: radiant}]
geas:
  leaves: The table says when the target defies the command, and lengthens it for a higher slot.
  activities:
  - target: {who: others}
    do:
    - save:
        ability: wis
        fail:
        - effect:
            curse: true
            conditions: charmed
            activities: [{id: defy, name: Defy the geas, takes: nothing, do: [damage: {amount: 5d10, type: psychic}]}]
greater-restoration:
  activities:
  - each: [exhaustion, charmed, petrified]
    target: {who: creatures}
    do: [cure: {conditions: $}]
  - {id: curse, name: A curse, target: {who: creatures}, do: [uncurse]}
hold-monster:
  activities:
  - target: {who: others, count: 1 + up}
    do: [save: {ability: wis, fail: [effect: {conditions: paralyzed, save_ends: wis}]}]
insect-plague:
  activities:
  - target: {area: sphere, size: 20}
    do:
    - &locusts {save: {ability: con, half: true, fail: [damage: {amount: (4 + up)d10, type: piercing}]}}
    - zone: {difficult: true, at: [enter, turn-end], do: [*locusts]}
mass-cure-wounds:
  activities:
  - target: {who: allies, area: sphere, size: 30, count: 6}
    do: [heal: {amount: (5 + up)d8 + mod}]
mislead:
  leaves: The table plays the double.
  activities:
  - target: {who: self}
    do: [effect: {conditions: invisible, ends_on: [attack, cast]}]
raise-dead:
  range: 5
  activities:
  - target: {who: dead, unless: undead}
    do:
    - revive: {within_seconds: 864000}
    - cure: {conditions: poisoned}
    # Each long rest leaves a lighter penalty in place of the last.
    - &ordeal
      effect:
        name: &back Back from the dead
        traits: [bonus: {to: d20, amount: -4}]
        activities:
        - trigger: long-rest
          do:
          - effect:
              name: *back
              traits: [bonus: {to: d20, amount: -3}]
              activities:
              - trigger: long-rest
                do:
                - effect:
                    name: *back
                    traits: [bonus: {to: d20, amount: -2}]
                    activities:
                    - trigger: long-rest
                      do:
                      - effect:
                          name: *back
                          traits: [bonus: {to: d20, amount: -1}]
                          activities: [{trigger: long-rest, do: [end]}]
resurrection:
  activities:
  - target: {who: dead, unless: undead}
    do: [revive: {hp: 10000}, cure: {conditions: poisoned}, *ordeal]
telekinesis:
  leaves: The table moves the creature or object.
  activities:
  - target: {who: others, unless: gargantuan}
    do:
    - &grip {save: {ability: str, fail: [effect: {name: Gripped, conditions: restrained, until: user-end}]}}
    - effect:
        to_self: true
        activities:
        - {id: grip, name: Grip, takes: action, range: 60, target: {who: others, unless: gargantuan}, do: [*grip]}
wall-of-force:
  leaves: The wall is straight, and stops walkers, missiles and aimed spells; the table keeps areas from spreading past it.
  activities: [{target: {who: point, area: wall, size: 100}, do: [zone: {bars: [{}], deflects: true, solid: true}]}]
wall-of-stone:
  leaves: The wall is straight; the table handles breaking it, areas that would spread past it, and its becoming permanent.
  activities:
  - {id: wall, target: {who: point, area: wall, size: 100}, do: [zone: {bars: [{}], deflects: true, solid: true, opaque: true}]}
  - id: enclose
    target: {who: others}
    do: [save: {ability: dex, fail: [effect: {name: Walled in, traits: [rule: {name: absent}, scale: {of: speed, by: 0}]}]}]
