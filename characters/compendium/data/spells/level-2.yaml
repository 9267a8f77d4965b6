acid-arrow:
  activities:
  - target: {who: others}
    do:
    - attack:
        half: true
        hit:
        - damage: {amount: (4 + up)d4, type: acid}
        - effect: {seconds: 12, activities: [{trigger: turn-end, do: [damage: {amount: (2 + up)d4, type: acid}, end]}]}
aid:
  activities:
  - target: {count: 3}
    do: [effect: {traits: [bonus: {to: hp_max, amount: 5 + 5 * up}]}, heal: {amount: 5 + 5 * up}]
alter-self:
  activities:
  - each: [slashing, piercing, bludgeoning]
    name: Natural weapons ($)
    target: {who: self}
    do: [effect: {traits: [wield: {when: unarmed, modifier: mod, dice: 1d6, type: $}]}]
  - {id: aquatic, name: Gills and webbed hands, target: {who: self}, do: [effect: {traits: [moves: {by: swim}]}]}
  - {id: other, name: A new appearance, target: {who: self}, do: [ruling]}
animal-messenger:
  seconds: 86400
  leaves: The table says whether the beast is weak enough to serve, and how its errand goes.
  activities:
  - target: {who: others, when: [beast, tiny]}
    do: [save: {ability: cha, fail: [effect: {seconds: 86400 * (1 + 2 * up)}]}]
arcane-lock:
  activities:
  - {id: door, name: The door at hand, target: {who: self}, do: [seal]}
  - {id: other, name: Something else, target: {who: self}, do: [ruling]}
arcane-vigor:
  activities:
  - {id: most, name: As many hit dice as it allows, target: {who: self}, do: [heal: {amount: mod, hit_dice: 2 + up}]}
  - {id: one, name: One hit die, target: {who: self}, do: [heal: {amount: mod, hit_dice: 1}]}
barkskin:
  activities:
  - target: {who: creatures}
    do: [effect: {traits: [floor: {of: ac, value: 17}]}]
blindness-deafness:
  activities:
  - each: [blinded, deafened]
    target: {who: others, count: 1 + up}
    do: [save: {ability: con, fail: [effect: {conditions: $, save_ends: con}]}]
blur:
  activities:
  - target: {who: self}
    do: [effect: {traits: [disadvantage: {to: attacked}]}]
calm-emotions:
  activities:
  - id: steady
    name: Suppress charm and fear
    target: {who: allies, area: sphere, size: 20, when: humanoid}
    do: [effect: {traits: [unaffected: {by: [charmed, frightened]}]}]
  - id: calm
    name: Make indifferent
    target: {who: foes, area: sphere, size: 20, when: humanoid}
    do: [save: {ability: cha, fail: [effect: {ends_on: [damaged, ally-damaged], traits: [rule: {name: calmed}]}]}]
continual-flame:
  activities:
  - target: {who: creatures, unless: fighting}
    do: [effect: {traits: [rule: {name: sheds-light, value: 20}]}]
darkness:
  activities:
  - target: {who: point, area: sphere, size: 15}
    do: [zone: {traits: [rule: {name: darkened}]}]
darkvision:
  activities:
  - target: {who: creatures}
    do: [effect: {traits: [floor: {of: darkvision, value: 150}]}]
dragons-breath:
  activities:
  - each: [fire, acid, cold, lightning, poison]
    target: {who: creatures}
    do:
    - effect:
        activities:
        - id: exhale
          name: Exhale $
          takes: action
          range: 0
          target: {who: others, area: cone, size: 15}
          do: [save: {ability: dex, half: true, fail: [damage: {amount: (3 + up)d6, type: $}]}]
enhance-ability:
  activities:
  - each: [cha, str, dex, int, wis]
    target: {count: 1 + up}
    do: [effect: {traits: [advantage: {to: check, when: $}]}]
enlarge-reduce:
  activities:
  - id: enlarge
    target: {who: allies}
    do:
    - effect:
        name: Enlarged
        traits:
        - bonus: {to: size, amount: 1}
        - advantage: {to: d20, when: str, unless: attack}
        - bonus: {to: damage, amount: 1d4, when: attack, any: [weapon, unarmed]}
  - id: reduce
    target: {who: creatures}
    do:
    - effect: &reduced
        name: Reduced
        unless: foe
        traits:
        - bonus: {to: size, amount: -1}
        - disadvantage: {to: d20, when: str, unless: attack}
        - bonus: {to: damage, amount: -1d4, when: attack, any: [weapon, unarmed]}
    - save: {when: foe, ability: con, fail: [effect: {<<: *reduced, unless: []}]}
enthrall:
  activities:
  - target: {who: others, count: 20}
    do:
    - save:
        unless: fighting
        ability: wis
        fail: [effect: {traits: [bonus: {to: check, amount: -10, when: perception}]}]
flame-blade:
  activities:
  - target: {who: self}
    do:
    - effect:
        traits: [rule: {name: sheds-light, value: 10}]
        activities:
        - id: strike
          name: Strike with the blade
          takes: action
          range: 5
          target: {who: others}
          do: [attack: {melee: true, hit: [damage: {amount: (3 + up)d6 + mod, type: fire}]}]
flaming-sphere:
  activities:
  - target: {who: point, area: sphere, size: 5}
    do:
    - zone:
        traits: [rule: {name: sheds-light, value: 20}]
        at: turn-end
        do: [&scorch {save: {ability: dex, half: true, fail: [damage: {amount: (2 + up)d6, type: fire}]}}]
    - effect:
        to_self: true
        activities:
        - {id: ram, name: Ram, takes: bonus, from_zone: true, range: 30, target: {who: others},
            do: [move_zone, *scorch]}
        - {id: move, name: Roll, takes: bonus, from_zone: true, range: 30, target: {who: point}, do: [move_zone]}
gust-of-wind:
  activities:
  - target: {who: others, area: line, size: 60, width: 10}
    do:
    - &blown {save: {ability: str, fail: [push: {feet: 15}]}}
    - zone: {who: others, headwind: true, follows: true, at: turn-end, do: [*blown]}
    - effect:
        to_self: true
        activities:
        - {id: turn, name: Turn the wind, takes: bonus, target: {who: point, area: line, size: 60, width: 10},
            do: [move_zone]}
heat-metal:
  activities:
  - id: weapon
    name: A weapon
    target: {who: others, when: "other:metal-weapon"}
    do:
    - &burn {damage: {amount: (2 + up)d8, type: fire}}
    - &heated {effect: {name: Heated metal}}
    - &grip
      save:
        ability: con
        fail: [drop]
        success:
        - &scalded
          effect: {name: Scalded, until: user-start, traits: [disadvantage: {to: attack}, disadvantage: {to: check}]}
    - effect:
        to_self: true
        activities:
        - &again
          id: heat
          name: Heat it again
          takes: bonus
          range: 60
          target: {who: others, when: [marked, "other:metal-weapon"], unless: "other:disarmed"}
          do: [*burn, *grip]
  - id: armour
    name: Armour
    target: {who: others, when: "other:metal-armour"}
    do:
    - *burn
    - *heated
    - *scalded
    - effect:
        to_self: true
        activities: [{<<: *again, target: {who: others, when: marked}, do: [*burn, *scalded]}]
hold-person:
  activities:
  - target: {who: others, count: 1 + up, when: humanoid}
    do: [save: {ability: wis, fail: [effect: {conditions: paralyzed, save_ends: wis}]}]
invisibility:
  activities:
  - target: {count: 1 + up}
    do: [effect: {conditions: invisible, ends_on: [attack, cast, harm]}]
knock:
  activities:
  - {id: door, name: The nearest locked door, target: {who: self}, do: [knock]}
  - {id: other, name: Something else, target: {who: self}, do: [ruling]}
lesser-restoration:
  activities:
  - each: [poisoned, paralyzed, blinded, deafened]
    target: {who: creatures}
    do: [cure: {conditions: $}]
levitate:
  activities:
  - target: {who: creatures}
    do:
    - effect: {unless: foe, traits: &aloft [scale: {of: speed, by: 0}, rule: {name: aloft}]}
    - save: {when: foe, ability: con, fail: [effect: {traits: *aloft}]}
magic-weapon:
  activities:
  - target: {who: creatures}
    x: "steps(slot, {0: 1, 3: 2, 6: 3})"
    do:
    - effect:
        traits:
        - bonus: {to: attack, amount: x, when: weapon}
        - bonus: {to: damage, amount: x, when: [attack, weapon]}
mind-spike:
  activities:
  - target: {who: others}
    do:
    - save:
        ability: wis
        half: true
        fail:
        - damage: {amount: (3 + up)d8, type: psychic}
        - effect: {traits: [rule: {name: revealed, when: source}]}
mirror-image:
  activities:
  - target: {who: self}
    do: [effect: {traits: [rule: {name: decoy, value: 3, unless: "other:blinded"}]}]
misty-step:
  activities:
  - range: 30
    target: {who: point}
    do: [teleport: {feet: 30}]
moonbeam:
  activities:
  - target: {area: sphere, size: 5}
    do:
    - &moonlight {save: {ability: con, half: true, fail: [damage: {amount: (2 + up)d10, type: radiant}]}}
    - zone: {traits: [rule: {name: sheds-dim-light, value: 5}], at: [enter, turn-end], do: [*moonlight]}
    - effect:
        to_self: true
        activities:
        - {id: move, name: Move the beam, takes: action, from_zone: true, range: 60, target: {who: point},
            do: [move_zone]}
pass-without-trace:
  activities:
  - target: {who: point, area: emanation, size: 30}
    do: [zone: {who: allies, traits: [bonus: {to: check, amount: 10, when: stealth}]}]
phantasmal-force:
  leaves: The table says what the target believes, and whether the phantasm is near enough to hurt it.
  activities:
  - target: {who: others}
    do:
    - save:
        ability: int
        fail:
        - effect:
            name: Phantasm
            activities:
            - {id: study, name: Study it, takes: action, do: [save: {ability: int, check: investigation,
                success: [end]}]}
        - effect:
            to_self: true
            activities:
            - id: harm
              name: The phantasm strikes
              takes: nothing
              once_a_turn: true
              range: 600
              target: {who: others, when: marked}
              do: [damage: {amount: 2d8, type: psychic}]
prayer-of-healing:
  activities:
  - target: {count: 5}
    do:
    - heal: {amount: (2 + up)d8, unless: &prayed-for "other:prayer-of-healing"}
    - rest: {unless: *prayed-for}
    - effect: {activities: [{trigger: long-rest, do: [end]}]}
protection-from-poison:
  activities:
  - target: {who: creatures}
    do:
    - cure: {conditions: poisoned}
    - effect: {traits: [advantage: {to: save, when: poisoned}, resistance: {types: poison}]}
ray-of-enfeeblement:
  activities:
  - target: {who: others}
    do:
    - save:
        ability: con
        fail: [effect: {save_ends: con,
          traits: [disadvantage: {to: d20, when: str}, bonus: {to: damage, amount: -1d8}]}]
        success: [effect: {until: user-start, ends_on: attack, traits: [disadvantage: {to: attack}]}]
scorching-ray:
  activities:
  - target: {who: others, count: 3 + up, repeat: true}
    do: [attack: {hit: [damage: {amount: 2d6, type: fire}]}]
see-invisibility:
  activities:
  - target: {who: self}
    do: [effect: {traits: [rule: {name: sees-invisible}]}]
shatter:
  activities:
  - target: {area: sphere, size: 10}
    do: [save: {ability: con, disadvantage: construct, half: true, fail: [damage: {amount: (3 + up)d8, type: thunder}]}]
shining-smite:
  activities:
  - trigger: hit
    when: melee
    any: [weapon, unarmed]
    target: {who: others}
    do:
    - damage: {amount: (2 + up)d6, type: radiant}
    - effect: {traits: [advantage: {to: attacked}, rule: {name: revealed}, rule: {name: sheds-light, value: 5}]}
silence:
  activities:
  - target: {who: point, area: sphere, size: 20}
    do: [zone: {conditions: deafened, traits: [rule: {name: silenced}, immunity: {types: thunder}]}]
spider-climb:
  leaves: The table says where walls and ceilings lead.
  activities:
  - target: {count: 1 + up}
    do: [effect: {traits: [moves: {by: climb}]}]
spike-growth:
  activities:
  - target: {who: point, area: sphere, size: 20}
    do: [zone: {difficult: true, ground: true, at: step, do: [damage: {amount: 2d4, type: piercing}]}]
spiritual-weapon:
  activities:
  - target: {who: others}
    do:
    - zone: {}
    - &smite {attack: {melee: true, hit: [damage: {amount: (1 + up)d8 + mod, type: force}]}}
    - effect:
        to_self: true
        activities:
        - {id: strike, name: Strike, takes: bonus, from_zone: true, range: 25, target: {who: others},
            do: [move_zone, *smite]}
        - {id: move, name: Move, takes: bonus, from_zone: true, range: 20, target: {who: point}, do: [move_zone]}
suggestion:
  leaves: The table plays out the suggestion.
  activities:
  - target: {who: others}
    do: [save: {ability: wis, fail: [effect: {conditions: charmed, ends_on: damaged}]}]
warding-bond:
  activities:
  - target: {who: others}
    do:
    - effect:
        within: 60
        traits: [bonus: {to: ac, amount: 1}, bonus: {to: save, amount: 1}, resistance, rule: {name: bonded}]
web:
  activities:
  - target: {who: point, area: cube, size: 20}
    do:
    - zone:
        difficult: true
        at: [enter, turn-start]
        do:
        - save:
            ability: dex
            fail:
            - effect:
                name: Webbed
                conditions: restrained
                ends_on: moved
                activities:
                - id: break-free
                  name: Break free
                  takes: action
                  do: [save: {ability: str, check: athletics, success: [end]}]
                - trigger: damaged
                  when: fire
                  do:
                  - effect:
                      name: In burning webs
                      until: bearer-end
                      activities: [{trigger: turn-start, do: [damage: {amount: 2d4, type: fire}, end]}]
                  - end
zone-of-truth:
  leaves: The table holds those who fail to the truth while they are inside.
  activities:
  - target: {who: point, area: sphere, size: 15}
    do: [zone: {at: [enter, turn-start], do: [save: {ability: cha, fail: [effect: {name: Cannot lie}]}]}]
