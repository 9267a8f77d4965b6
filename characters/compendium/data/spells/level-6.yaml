blade-barrier:
  leaves: The wall is straight, and the table gives its cover.
  activities:
  - target: {area: wall, size: 100}
    do:
    - &blades {save: {ability: dex, half: true, fail: [damage: {amount: 6d10, type: force}]}}
    - zone: {difficult: true, at: [enter, turn-end], do: [*blades]}
chain-lightning:
  activities:
  - target: {who: foes, area: sphere, size: 30, count: 4 + up}
    do: [save: {ability: dex, half: true, fail: [damage: {amount: 10d8, type: lightning}]}]
circle-of-death:
  activities:
  - target: {area: sphere, size: 60}
    do: [save: {ability: con, half: true, fail: [damage: {amount: (8 + 2 * up)d8, type: necrotic}]}]
conjure-fey:
  activities:
  - target: {who: others}
    do:
    - zone: {}
    - &fright
      attack:
        melee: true
        hit:
        - damage: {amount: (3 + up)d12 + mod, type: psychic}
        - effect: {name: Frightened, conditions: frightened, until: user-start}
    - effect:
        to_self: true
        activities:
        - {id: strike, name: Strike, takes: bonus, from_zone: true, range: 35, target: {who: others},
            do: [move_zone, *fright]}
        - {id: move, name: Move, takes: bonus, from_zone: true, range: 30, target: {who: point}, do: [move_zone]}
disintegrate:
  activities:
  - target: {who: others}
    do: [save: {ability: dex, fail: [damage: {amount: (10 + 3 * up)d6 + 40, type: force}, kill: {hp_at_most: 0}]}]
eyebite:
  range: 0
  leaves: The table ends the panic of one who gets away, and spares anyone who has already passed the save.
  activities:
  - <<: &asleep
      id: asleep
      takes: action
      range: 60
      target: {who: others}
      do: [&sleep {save: {ability: wis, fail: [effect: {name: Asleep, conditions: unconscious, ends_on: [damaged,
        shaken]}]}}]
    do:
    - *sleep
    - &gaze
      effect:
        to_self: true
        activities:
        - *asleep
        - &panicked
          <<: *asleep
          id: panicked
          do:
          - &panic
            save:
              ability: wis
              fail:
              - effect:
                  name: Panicked
                  conditions: frightened
                  traits: [rule: {name: no-actions}]
                  activities: [{trigger: turn-start, do: [flee, flee, gain: {what: halt}]}]
        - &sickened
          <<: *asleep
          id: sickened
          do: [&sicken {save: {ability: wis, fail: [effect: {name: Sickened, conditions: poisoned}]}}]
  - {<<: *panicked, do: [*panic, *gaze]}
  - {<<: *sickened, do: [*sicken, *gaze]}
flesh-to-stone:
  leaves: The table counts the repeated saves to three of a kind, and frees or petrifies the target.
  activities:
  - target: {who: others}
    do:
    - save:
        unless: construct
        ability: con
        fail: [effect: {conditions: restrained, activities: [{trigger: turn-end, do: [save: {ability: con}]}]}]
        success: [effect: {until: user-start, traits: [scale: {of: speed, by: 0}]}]
forbiddance:
  ritual: true
freezing-sphere:
  activities:
  - target: {area: sphere, size: 60}
    do: [save: {ability: con, half: true, fail: [damage: {amount: (10 + up)d6, type: cold}]}]
harm:
  activities:
  - target: {who: others}
    do: [save: {ability: con, half: true, fail: [damage: {amount: 14d6, type: necrotic, withers: true}]}]
heal:
  activities:
  - target: {who: creatures}
    do: [heal: {amount: 70 + 10 * up}, cure: {conditions: [blinded, deafened, poisoned]}]
heroes-feast:
  leaves: Everyone gains 11 Hit Points, the average, unless the table rolls the 2d10.
  activities:
  # Ten minutes to cast and an hour to eat.
  - minutes: 70
    range: 30
    x: 11
    target: {count: 12}
    do:
    - effect:
        seconds: 86400
        traits: [resistance: {types: poison}, unaffected: {by: [frightened, poisoned]}, bonus: {to: hp_max, amount: x}]
    - heal: {amount: x}
irresistible-dance:
  activities:
  - target: {who: others}
    do:
    - save:
        ability: wis
        success: [effect: {until: bearer-end, traits: [scale: {of: speed, by: 0}]}]
        fail:
        - effect:
            conditions: charmed
            traits:
            - scale: {of: speed, by: 0}
            - disadvantage: {to: attack}
            - disadvantage: {to: save, when: dex}
            - advantage: {to: attacked}
            activities: [{id: stop, name: Collect yourself, takes: action, do: [save: {ability: wis, success: [end]}]}]
mass-suggestion:
  leaves: The table plays out the suggestion, and lengthens it for a higher slot.
  activities:
  - target: {who: others, count: 12}
    do: [save: {ability: wis, fail: [effect: {conditions: charmed, ends_on: damaged}]}]
sunbeam:
  activities:
  - target: &beam {who: others, area: line, size: 60}
    do:
    - &sunlight
      save:
        ability: con
        half: true
        fail: [damage: {amount: 6d8, type: radiant}, effect: {name: Dazzled, conditions: blinded, until: user-start}]
    - effect:
        to_self: true
        activities: [{id: beam, name: Another beam, takes: action, range: 0, target: *beam, do: [*sunlight]}]
true-seeing:
  activities:
  - target: {who: creatures}
    do: [effect: {traits: [rule: {name: sees-invisible}, floor: {of: darkvision, value: 120}]}]
wall-of-ice:
  leaves: The wall is straight, and the table handles breaking a section, and the frigid air that is left.
  activities:
  - target: {area: wall, size: 100}
    do:
    - save: {ability: dex, half: true, fail: [damage: {amount: (10 + 2 * up)d6, type: cold}]}
    - zone: {bars: [{}], deflects: true, solid: true, at: enter, do: [save: {ability: con, half: true, fail: [damage: {amount: (5 + up)d6, type: cold}]}]}
wall-of-thorns:
  leaves: The wall is straight; the table handles a ring.
  activities:
  - target: {area: wall, size: 60}
    do:
    - save: {ability: dex, half: true, fail: [damage: {amount: (7 + up)d8, type: piercing}]}
    - zone:
        difficult: true
        slows: 4
        opaque: true
        at: [enter, turn-end]
        do: [save: {ability: dex, half: true, fail: [damage: {amount: (7 + up)d8, type: slashing}]}]
