animal-friendship:
  activities:
  - target: {who: others, count: 1 + up, when: beast}
    do: [save: {ability: wis, fail: [effect: {conditions: charmed, ends_on: damaged}]}]
bane:
  activities:
  - target: {who: others, count: 3 + up}
    do:
    - save:
        ability: cha
        fail: [effect: {traits: [bonus: {to: attack, amount: -1d4}, bonus: {to: save, amount: -1d4}]}]
bless:
  activities:
  - target: {count: 3 + up}
    do: [effect: {traits: [bonus: {to: attack, amount: 1d4}, bonus: {to: save, amount: 1d4}]}]
burning-hands:
  activities:
  - target: {who: others, area: cone, size: 15}
    do: [save: {ability: dex, half: true, fail: [damage: {amount: (3 + up)d6, type: fire}]}]
charm-person:
  activities:
  - target: {who: others, count: 1 + up, when: humanoid}
    do: [save: {ability: wis, advantage: fighting, fail: [effect: {conditions: charmed, ends_on: damaged}]}]
chromatic-orb:
  activities:
  - each: [fire, acid, cold, lightning, poison, thunder]
    target: {who: others}
    do: [attack: {leaps: slot, hit: [damage: {amount: (3 + up)d8, type: $}]}]
color-spray:
  activities:
  - target: {who: others, area: cone, size: 15}
    do: [save: {ability: con, fail: [effect: {conditions: blinded, until: user-end}]}]
command:
  activities:
  - id: halt
    target: &commanded {who: others, count: 1 + up}
    do:
    - save:
        ability: wis
        fail:
        - effect: &obeys
            until: bearer-end
            activities: [{trigger: turn-start, do: [&stop {effect: {name: Obeying, until: turn-end,
              traits: [rule: {name: no-actions}]}}, &halt {gain: {what: halt}}]}]
  - each: [approach, drop]
    target: *commanded
    do: [save: {ability: wis, fail: [effect: {<<: *obeys, activities: [{trigger: turn-start, do: [$, *stop, *halt]}]}]}]
  - id: flee
    target: *commanded
    do:
    - save:
        ability: wis
        fail: [effect: {<<: *obeys, activities: [{trigger: turn-start, do: [flee, flee, *stop, *halt]}]}]
  - id: grovel
    target: *commanded
    do:
    - save:
        ability: wis
        fail:
        - effect: {<<: *obeys, activities: [{trigger: turn-start, do: [effect: {conditions: prone}, *stop, *halt]}]}
cure-wounds:
  activities:
  - target: {who: creatures}
    do: [heal: {amount: (2 + 2 * up)d8 + mod}]
detect-evil-and-good:
  activities:
  - target: &sensed
      {who: others, area: emanation, size: 30, any: [aberration, celestial, elemental, fey, fiend, undead]}
    do:
    - &sense {learn: {what: places}}
    - &hallows {learn: {what: hallows}}
    - effect:
        to_self: true
        activities: [{id: again, name: Sense again, takes: nothing, target: *sensed, do: [*sense, *hallows]}]
detect-magic:
  activities:
  - target: &auras {who: point, area: emanation, size: 30}
    do:
    - &detect {learn: {what: magic}}
    - effect:
        to_self: true
        activities: [{id: again, name: Look again, takes: action, target: *auras, do: [*detect]}]
disguise-self:
  activities:
  - target: {who: self}
    do: [effect: {traits: [rule: {name: disguised}]}]
dissonant-whispers:
  activities:
  - target: {who: others}
    do:
    - save:
        ability: wis
        half: true
        fail:
        - damage: {amount: (3 + up)d6, type: psychic}
        - flee
        - effect: {until: bearer-start, traits: [rule: {name: no-reactions}]}
divine-favor:
  activities:
  - target: {who: self}
    do: [effect: {traits: [bonus: {to: damage, amount: 1d4, type: radiant, when: [attack, weapon]}]}]
divine-smite:
  activities:
  - trigger: hit
    when: melee
    any: [weapon, unarmed]
    target: {who: others}
    do:
    - damage: {amount: (2 + up)d8, type: radiant}
    - damage: {amount: 1d8, type: radiant, any: [fiend, undead]}
ensnaring-strike:
  activities:
  - trigger: hit
    when: weapon
    target: {who: others}
    do:
    - save:
        ability: str
        advantage: [large, huge, gargantuan]
        fail:
        - effect:
            conditions: restrained
            activities:
            - {trigger: turn-start, do: [damage: {amount: (1 + up)d6, type: piercing}]}
            - &break-free
              id: break-free
              name: Break free
              takes: action
              do: [save: {ability: str, check: athletics, success: [end]}]
entangle:
  activities:
  - target: {who: others, area: cube, size: 20}
    do:
    - zone: {difficult: true}
    - save: {ability: str, fail: [effect: {conditions: restrained, activities: [*break-free]}]}
expeditious-retreat:
  activities:
  - target: {who: self}
    do:
    - gain: {what: dash}
    - effect: {activities: [{id: dash, name: Dash, takes: bonus, do: [gain: {what: dash}]}]}
faerie-fire:
  activities:
  - target: {area: cube, size: 20}
    do:
    - save:
        ability: dex
        fail:
        - effect: {traits: [advantage: {to: attacked}, rule: {name: revealed}, rule: {name: sheds-dim-light, value: 10}]}
false-life:
  activities:
  - target: {who: self}
    do: [heal: {amount: 2d4 + 4 + 5 * up, temporary: true}]
feather-fall:
  leaves: The table keeps track of the descent.
  activities:
  - target: {count: 5}
    do: [effect: {ends_on: used, traits: [scale: {of: damage_taken, by: 0, when: falling}]}]
fog-cloud:
  activities:
  - target: {who: point, area: sphere, size: 20 + 20 * up}
    do: [zone: {traits: [rule: {name: obscured}]}]
goodberry:
  activities:
  - target: {who: self}
    do:
    - effect:
        ends_on: used
        times: 10
        activities:
        - {id: eat, name: Eat or give a berry, takes: bonus, range: 5, target: {who: creatures},
            do: [heal: {amount: 1}]}
grease:
  activities:
  - target: {area: cube, size: 10, unless: "other:flying"}
    do:
    - &slip {save: {ability: dex, fail: [effect: {conditions: prone}]}}
    - zone: {difficult: true, ground: true, at: [enter, turn-end], do: [*slip]}
guiding-bolt:
  activities:
  - target: {who: others}
    do:
    - attack:
        hit:
        - damage: {amount: (4 + up)d6, type: radiant}
        - effect: {until: user-end, ends_on: attacked, traits: [advantage: {to: attacked}]}
healing-word:
  activities:
  - target: {who: creatures}
    do: [heal: {amount: (2 + 2 * up)d4 + mod}]
hellish-rebuke:
  activities:
  - trigger: damaged
    target: {who: others}
    do: [save: {ability: dex, half: true, fail: [damage: {amount: (2 + up)d10, type: fire}]}]
heroism:
  activities:
  - target: {count: 1 + up}
    do:
    - effect:
        traits: [unaffected: {by: frightened}]
        activities: [{trigger: turn-start, do: [heal: {amount: mod, temporary: true}]}]
hex:
  activities:
  - each: [str, dex, con, int, wis, cha]
    seconds: "3600 * steps(slot, {1: 1, 2: 4, 3: 8, 5: 24})"
    target: {who: others}
    do:
    - &hexed {effect: {name: Hexed, curse: true, traits: [disadvantage: {to: check, when: $}]}}
    - effect:
        to_self: true
        traits: [bonus: {to: damage, amount: 1d6, type: necrotic, when: [attack, marked]}]
        activities:
        - {id: move, name: Curse another, takes: bonus, when: unmarked, range: 90, target: {who: others}, do: [*hexed]}
hideous-laughter:
  activities:
  - target: {who: others, count: 1 + up}
    do:
    - save:
        ability: wis
        fail:
        - effect:
            conditions: [prone, incapacitated]
            save_ends: wis
            activities: [{trigger: damaged, do: [save: {to_self: true, ability: wis, advantage: always,
              success: [end]}]}]
hunters-mark:
  activities:
  - seconds: "3600 * steps(slot, {1: 1, 3: 8, 5: 24})"
    target: {who: others}
    do:
    - &quarry {effect: {name: Quarry}}
    - effect:
        to_self: true
        traits:
        - bonus: {to: damage, amount: "steps(ranger, {0: 1d6, 20: 1d10})", type: force, when: [attack, marked]}
        - advantage: {to: check, when: marked, any: [perception, survival]}
        activities:
        - {id: move, name: Mark another, takes: bonus, when: unmarked, range: 90, target: {who: others}, do: [*quarry]}
# The package lacks this spell.
ice-knife:
  name: Ice Knife
  level: 1
  school: conjuration
  range: 60
  components: SM
  materials: a little water or ice
  text: >-
    A thrown sliver of ice, as a ranged spell attack for 1d10 Piercing damage.
    It shatters whether or not it hits: its mark and everyone within 5 feet of them take 2d6 Cold damage
    unless they pass a Dexterity saving throw.


    Each slot level above 1 adds 1d6 to the Cold damage.
  activities:
  - target: {who: others}
    do:
    - attack: {hit: [damage: {amount: 1d10, type: piercing}]}
    - save: {around: 5, ability: dex, fail: [damage: {amount: (2 + up)d6, type: cold}]}
inflict-wounds:
  activities:
  - target: {who: others}
    do: [save: {ability: con, half: true, fail: [damage: {amount: (2 + up)d10, type: necrotic}]}]
jump:
  activities:
  - target: {count: 1 + up}
    do:
    - effect:
        activities:
        - {id: leap, name: Leap, takes: nothing, once_a_turn: true, moves: 10, range: 30, target: {who: point},
            do: [leap]}
longstrider:
  activities:
  - target: {count: 1 + up}
    do: [effect: {traits: [bonus: {to: speed, amount: 10}]}]
mage-armor:
  activities:
  - target: {who: creatures, unless: "other:armoured"}
    do: [effect: {traits: [armour: {value: 13 + dex, unless: armoured}]}]
magic-missile:
  activities:
  - target: {who: others, count: 3 + up, repeat: true}
    do: [damage: {amount: 1d4 + 1, type: force, unless: "other:shield"}]
protection-from-evil-and-good:
  activities:
  - target: {who: creatures}
    do:
    - effect:
        traits:
        - disadvantage: {to: attacked, any: &otherworldly [aberration, celestial, elemental, fey, fiend, undead]}
        - unaffected: {by: [charmed, frightened], any: *otherworldly}
        - advantage: {to: save, when: charmed, any: *otherworldly}
        - advantage: {to: save, when: frightened, any: *otherworldly}
ray-of-sickness:
  activities:
  - target: {who: others}
    do:
    - attack:
        hit: [damage: {amount: (2 + up)d8, type: poison}, effect: {conditions: poisoned, until: user-end}]
sanctuary:
  activities:
  - target: {who: creatures}
    do: [effect: {ends_on: [attack, cast, harm], traits: [rule: {name: sanctuary, value: dc}]}]
searing-smite:
  activities:
  - trigger: hit
    when: melee
    any: [weapon, unarmed]
    target: {who: others}
    do:
    - &sear {damage: {amount: (1 + up)d6, type: fire}}
    - effect: {activities: [{trigger: turn-start, do: [*sear, save: {ability: con, success: [end]}]}]}
shield:
  activities:
  - trigger: struck
    any: [attack, "power:magic-missile"]
    target: {who: self}
    do: [effect: {until: user-start, traits: [bonus: {to: ac, amount: 5}]}]
shield-of-faith:
  activities:
  - target: {who: creatures}
    do: [effect: {traits: [bonus: {to: ac, amount: 2}]}]
sleep:
  activities:
  - target: {who: foes, area: sphere, size: 5, unless: sleepless}
    do:
    - save:
        ability: wis
        fail:
        - effect:
            name: Drowsy
            conditions: incapacitated
            ends_on: [damaged, shaken]
            activities:
            - trigger: turn-end
              do:
              - save:
                  ability: wis
                  fail:
                  - effect: {conditions: prone}
                  - effect: {name: Asleep, conditions: unconscious, ends_on: [damaged, shaken]}
              - end
thunderwave:
  activities:
  - target: {who: others, area: cube, size: 15}
    do: [save: {ability: con, half: true, fail: [damage: {amount: (2 + up)d8, type: thunder}, push: {feet: 10}]}]
