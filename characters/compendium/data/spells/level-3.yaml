beacon-of-hope:
  activities:
  - target: {count: 20}
    do: [effect: {traits: [advantage: {to: save, any: [wis, death-save]}, rule: {name: maximise-healing}]}]
bestow-curse:
  activities:
  - id: attacks
    name: Disadvantage on attacks against you
    <<: &curse
      seconds: "steps(slot, {0: 60, 4: 600, 5: 28800, 7: 86400, 9: 0})"
      concentrates: max(0, 5 - slot)
      target: {who: others}
    do: [save: {ability: wis, fail: [effect: {curse: true, traits: [disadvantage: {to: attack, when: source}]}]}]
  - id: dodge
    name: Wasted turns
    <<: *curse
    do:
    - save:
        ability: wis
        fail:
        - effect:
            curse: true
            activities:
            - trigger: turn-start
              do:
              - save:
                  ability: wis
                  fail: [gain: {what: dodge}, effect: {name: Cowering, until: turn-end,
                    traits: [rule: {name: no-actions}]}]
  - id: damage
    name: Extra damage
    <<: *curse
    do:
    - save:
        ability: wis
        fail:
        - effect: {name: Cursed, curse: true}
        - effect:
            to_self: true
            traits: [bonus: {to: damage, amount: 1d8, type: necrotic, when: marked, any: [attack, spell]}]
  - each: [wis, str, dex, con, int, cha]
    name: Disadvantage with $
    <<: *curse
    do: [save: {ability: wis, fail: [effect: {curse: true,
      traits: [disadvantage: {to: d20, when: $, unless: attack}]}]}]
blink:
  activities:
  - target: {who: self}
    do:
    - effect:
        activities:
        - trigger: turn-end
          do: [effect: {chance: 50, name: Ethereal, until: bearer-start, traits: [rule: {name: absent}]}]
call-lightning:
  activities:
  - target: &bolt {area: sphere, size: 5}
    do:
    - &lightning {save: {ability: dex, half: true, fail: [damage: {amount: (3 + up)d10, type: lightning}]}}
    - effect:
        to_self: true
        activities: [{id: call, name: Call a bolt, takes: action, range: 120, target: *bolt, do: [*lightning]}]
conjure-animals:
  activities:
  - target: {who: point, area: sphere, size: 15}
    do:
    - zone:
        who: foes
        at: [enter, turn-end]
        do: [save: {ability: dex, fail: [damage: {amount: (3 + up)d10, type: slashing}]}]
    - effect:
        to_self: true
        activities:
        - id: move
          name: Move the pack
          takes: nothing
          once_a_turn: true
          from_zone: true
          range: 30
          target: {who: point}
          do: [move_zone]
counterspell:
  activities:
  - trigger: foe-casting
    target: {who: others}
    do: [save: {ability: con, fail: [counter]}]
daylight:
  leaves: The table ends any lesser spell's darkness that it touches.
  activities:
  - target: {who: point, area: sphere, size: 5}
    do: [zone: {traits: [rule: {name: sheds-light, value: 60}]}]
dispel-magic:
  activities:
  - target: {who: creatures}
    do: [dispel]
fear:
  activities:
  - target: {who: others, area: cone, size: 30}
    do:
    - save:
        ability: wis
        fail:
        - drop
        - effect:
            conditions: frightened
            traits: [rule: {name: no-actions}]
            activities:
            - {trigger: turn-start, do: [flee, flee, gain: {what: halt}]}
            - {trigger: turn-end, when: source-hidden, do: [save: {ability: wis, success: [end]}]}
fireball:
  activities:
  - target: {area: sphere, size: 20}
    do: [save: {ability: dex, half: true, fail: [damage: {amount: (8 + up)d6, type: fire}]}]
fly:
  activities:
  - target: {count: 1 + up}
    do: [effect: {traits: [moves: {by: fly, feet: 60}]}]
gaseous-form:
  leaves: The table handles narrow gaps and objects.
  activities:
  - target: {count: 1 + up}
    do:
    - effect:
        traits:
        - resistance: {types: [bludgeoning, piercing, slashing]}
        - moves: {by: fly, feet: 10, only: true}
        - unaffected: {by: prone}
        - advantage: {to: save, any: [str, dex, con]}
        - rule: {name: no-attacks}
        - rule: {name: silenced}
        activities: [{id: end, name: Take solid form, takes: action, do: [end]}]
glyph-of-warding:
  leaves: The table remembers where the glyph is and what triggers it, and has the caster set it off there.
  activities:
  - each: [fire, acid, cold, lightning, thunder]
    name: Explosive rune ($)
    target: {who: self}
    do:
    - effect:
        activities:
        - id: erupt
          name: Set it off
          takes: nothing
          range: 600
          target: {area: sphere, size: 20}
          do: [save: {ability: dex, half: true, fail: [damage: {amount: (5 + up)d8, type: $}]}, end]
  - {id: spell, name: Spell glyph, target: {who: self}, do: [ruling]}
haste:
  activities:
  - target: {who: creatures}
    do:
    - effect:
        traits:
        - scale: {of: speed, by: 2}
        - bonus: {to: ac, amount: 2}
        - advantage: {to: save, when: dex}
        - rule: {name: extra-action}
        after:
        - effect:
            {name: Lethargy, lingers: true, until: bearer-end, conditions: incapacitated,
              traits: [scale: {of: speed, by: 0}]}
hypnotic-pattern:
  concentration: true
  activities:
  - target: {area: cube, size: 30, unless: "other:blinded"}
    do:
    - save:
        ability: wis
        fail:
        - effect: {conditions: [charmed, incapacitated], ends_on: [damaged, shaken],
            traits: [scale: {of: speed, by: 0}]}
lightning-bolt:
  activities:
  - target: {who: others, area: line, size: 100}
    do: [save: {ability: dex, half: true, fail: [damage: {amount: (8 + up)d6, type: lightning}]}]
magic-circle:
  leaves: The table handles a Charisma save to teleport in, and a reversed circle.
  activities:
  - target: {who: point, area: sphere, size: 10}
    do:
    - zone:
        seconds: 3600 * (1 + up)
        bars: [any: &warded [celestial, elemental, fey, fiend, undead]]
        traits:
        - disadvantage: {to: attacked, any: *warded}
        - unaffected: {by: [charmed, frightened], any: *warded}
mass-healing-word:
  activities:
  - target: {count: 6}
    do: [heal: {amount: (2 + up)d4 + mod}]
plant-growth:
  leaves: The overgrowth lasts a day, and the table says where there are plants to grow.
  activities:
  - id: overgrowth
    target: {who: point, area: sphere, size: 100}
    do: [zone: {seconds: 86400, difficult: true, slows: 4}]
  - {id: enrichment, minutes: 480, target: {who: self}, do: [ruling]}
protection-from-energy:
  activities:
  - each: [fire, acid, cold, lightning, thunder]
    target: {who: creatures}
    do: [effect: {traits: [resistance: {types: $}]}]
remove-curse:
  activities:
  - target: {who: creatures}
    do: [uncurse]
revivify:
  activities:
  - target: {who: dead}
    do: [revive: {within_seconds: 60}]
sleet-storm:
  activities:
  - target: {who: point, area: sphere, size: 20}
    do:
    - zone:
        difficult: true
        traits: [rule: {name: obscured}]
        at: [enter, turn-start]
        do: [save: {ability: dex, fail: [effect: {conditions: prone}, distract]}]
slow:
  activities:
  - target: {who: foes, area: cube, size: 40, count: 6}
    do:
    - save:
        ability: wis
        fail:
        - effect:
            save_ends: wis
            traits:
            - scale: {of: speed, by: 0.5}
            - bonus: {to: ac, amount: -2}
            - bonus: {to: save, amount: -2, when: dex}
            - scale: {of: attacks, by: 0}
            - rule: {name: no-reactions}
            - rule: {name: no-bonus-action}
            - rule: {name: fumbles, value: 25}
spirit-guardians:
  activities:
  - each: [radiant, necrotic]
    target: {who: foes, area: emanation, size: 15}
    do:
    - &spirits {save: {ability: wis, half: true, fail: [damage: {amount: (3 + up)d8, type: $}]}}
    - zone: {who: foes, traits: [scale: {of: speed, by: 0.5}], at: [enter, turn-end], do: [*spirits]}
stinking-cloud:
  activities:
  - target: {who: point, area: sphere, size: 20}
    do:
    - zone:
        traits: [rule: {name: obscured}]
        at: turn-start
        do:
        - save:
            ability: con
            fail: [effect: {name: Retching, until: turn-end, conditions: poisoned, traits: [rule: {name: no-actions}]}]
vampiric-touch:
  activities:
  - range: 5
    target: {who: others}
    do:
    - &siphon {attack: {melee: true, hit: [damage: {amount: (3 + up)d6, type: necrotic, drain: 0.5}]}}
    - effect:
        to_self: true
        activities: [{id: touch, name: Touch again, takes: action, range: 5, target: {who: others}, do: [*siphon]}]
wind-wall:
  leaves: The wall is straight; the table handles any other shape, and the fog and gases that it keeps off.
  activities:
  - target: {area: wall, size: 50}
    do:
    - save: {ability: str, half: true, fail: [damage: {amount: 4d8, type: bludgeoning}]}
    - zone: {deflects: true, bars: [{when: "other:flying", any: [tiny, small]}, {when: "other:gaseous-form"}]}
