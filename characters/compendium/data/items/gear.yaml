# Things that are thrown, spread, applied or used up.
_throw: &throw {takes: attack, range: 20, target: {who: others}}
_dodge: &dodge {ability: dex, dc: 8 + dex + pb}
_dose: &dose {takes: action, range: 5, target: {who: creatures}}
_slipped: &slipped Getting the victim to take it.

acid:
  activities: [{<<: *throw, do: [save: {<<: *dodge, fail: [damage: {amount: 2d6, type: acid}]}]}]
alchemists-fire:
  activities:
    - <<: *throw
      do:
        - save:
            <<: *dodge
            fail:
              - &burn {damage: {amount: 1d4, type: fire}}
              - effect:
                  name: Burning
                  seconds: 60
                  activities:
                    - {id: burn, trigger: turn-start, do: [*burn]}
                    - {id: put-out, name: Put out the fire, takes: action, do: [end]}
  leaves: Falling prone to put out the fire, and dousing it. It burns out after a minute.
holy-water:
  activities:
    - {<<: *throw, do: [save: {<<: *dodge, fail: [damage: {amount: 2d8, type: radiant, any: [fiend, undead]}]}]}
oil:
  activities:
    - <<: *throw
      id: throw
      name: Throw
      do:
        - save:
            <<: *dodge
            fail: [effect: {name: Oiled, seconds: 60, ends_on: used, traits: [bonus: {to: damage_taken, amount: 5, when: fire}]}]
    - id: pour
      name: Pour and light
      takes: action
      range: 5
      target: {who: point, area: cube, size: 5}
      do: [zone: {name: Burning oil, seconds: 12, at: [enter, turn-end], do: [damage: {amount: 5, type: fire}]}]
  leaves: Having a flame to light it with, and using it as fuel.
net:
  consumable: true
  activities:
    - <<: *throw
      range: 15
      target: {who: others, unless: [huge, gargantuan]}
      do:
        - save:
            <<: *dodge
            fail:
              - effect:
                  name: Netted
                  conditions: restrained
                  activities:
                    - {id: escape, name: Escape, takes: action, do: [save: {ability: str, check: athletics, dc: 10, success: [end]}]}
  leaves: Being cut or helped out, and picking the net up again.
caltrops:
  activities:
    - takes: action
      range: 5
      target: {who: point, area: cube, size: 5}
      do:
        - zone:
            seconds: 86400
            at: enter
            do:
              - save:
                  ability: dex
                  dc: 15
                  fail:
                    - damage: {amount: 1, type: piercing}
                    - effect: {until: bearer-start, traits: [scale: {of: speed, by: 0}]}
  leaves: Gathering them up again. They lie for a day.
ball-bearings:
  consumable: true
  activities:
    - takes: action
      range: 10
      target: {who: point, area: cube, size: 10}
      do:
        - zone:
            seconds: 86400
            at: enter
            do: [save: {ability: dex, dc: 10, fail: [effect: {conditions: prone}]}]
  leaves: Gathering them up again. They lie for a day.
healers-kit:
  activities: [{<<: *dose, spends: {}, do: [stabilise]}]
antitoxin:
  activities: [{takes: bonus, do: [effect: {seconds: 3600, traits: [advantage: {to: save, when: poisoned}]}]}]
poison-basic:
  activities:
    - takes: bonus
      do:
        - effect:
            seconds: 60
            ends_on: used
            traits: [bonus: {to: damage, amount: 1d4, type: poison, when: weapon, any: [piercing, slashing]}]
  leaves: Which weapon is coated, and coating three pieces of ammunition.

serpent-venom:
  activities:
    - takes: bonus
      do:
        - effect:
            seconds: 86400
            ends_on: used
            activities:
              - &wound
                trigger: hit
                when: weapon
                any: [piercing, slashing]
                target: {who: others}
                do: [save: {ability: con, dc: 11, half: true, fail: [damage: {amount: 3d6, type: poison}]}]
  leaves: &coated Which weapon is coated. It stays potent for a day.
wyvern-poison:
  activities:
    - takes: bonus
      do:
        - effect:
            seconds: 86400
            ends_on: used
            activities: [{<<: *wound, do: [save: {ability: con, dc: 14, half: true, fail: [damage: {amount: 7d6, type: poison}]}]}]
  leaves: *coated
purple-worm-poison:
  activities:
    - takes: bonus
      do:
        - effect:
            seconds: 86400
            ends_on: used
            activities: [{<<: *wound, do: [save: {ability: con, dc: 21, half: true, fail: [damage: {amount: 10d6, type: poison}]}]}]
  leaves: *coated
spiders-sting:
  activities:
    - takes: bonus
      do:
        - effect:
            seconds: 86400
            ends_on: used
            activities: [{<<: *wound, do: [save: {ability: con, dc: 13, fail: [effect: {seconds: 3600, conditions: poisoned}]}]}]
  leaves: Which weapon is coated, and the sleep that follows a save failed by 5 or more.
assassins-blood:
  activities:
    - <<: *dose
      do:
        - save:
            ability: con
            dc: 10
            half: true
            fail: [damage: {amount: 1d12, type: poison}, effect: {seconds: 86400, conditions: poisoned}]
  leaves: *slipped
crawler-mucus:
  activities:
    - {<<: *dose, do: [save: {ability: con, dc: 13, fail: [effect: {seconds: 60, conditions: [poisoned, paralyzed], save_ends: con}]}]}
  leaves: *slipped
essence-of-ether:
  activities:
    - <<: *dose
      do:
        - save:
            ability: con
            dc: 15
            fail:
              - effect: {seconds: 28800, conditions: poisoned}
              - effect: {name: Asleep, seconds: 28800, conditions: unconscious, ends_on: damaged}
  leaves: Getting the victim to breathe it, and shaking them awake.
malice:
  activities: [{<<: *dose, do: [save: {ability: con, dc: 15, fail: [effect: {seconds: 3600, conditions: [poisoned, blinded]}]}]}]
  leaves: *slipped
oil-of-taggit:
  activities:
    - <<: *dose
      do:
        - save:
            ability: con
            dc: 13
            fail:
              - effect: {seconds: 86400, conditions: poisoned}
              - effect: {name: Asleep, seconds: 86400, conditions: unconscious, ends_on: damaged}
  leaves: *slipped
torpor:
  activities:
    - {<<: *dose, do: [save: {ability: con, dc: 15, fail: [effect: {seconds: 50400, conditions: poisoned, traits: [scale: {of: speed, by: 0.5}]}]}]}
  leaves: Getting the victim to take it. It lasts 14 hours instead of 4d6.
truth-serum:
  activities: [{<<: *dose, do: [save: {ability: con, dc: 11, fail: [effect: {seconds: 3600, conditions: poisoned}]}]}]
  leaves: Getting the victim to take it, and their being unable to lie.

bead-of-force:
  activities:
    - {takes: action, range: 60, target: {area: sphere, size: 10}, do: [save: {ability: dex, dc: 15, fail: [damage: {amount: 5d4, type: force}]}]}
  leaves: The sphere that traps those who fail and pushes out the rest.
dust-of-disappearance:
  activities:
    - {takes: action, target: {area: emanation, size: 10}, do: [effect: {seconds: 300, conditions: invisible, ends_on: [attack, cast]}]}
  leaves: Objects turning invisible. It lasts five minutes instead of 2d4.
dust-of-sneezing-and-choking:
  activities:
    - takes: action
      target: {area: emanation, size: 30, unless: [construct, elemental, ooze, plant, undead]}
      do: [save: {ability: con, dc: 15, fail: [effect: {seconds: 600, conditions: incapacitated, save_ends: con}]}]
  leaves: Suffocating.

# The package keeps hours, minutes or hit points where these have no charges.
candle-of-invocation: {charges: 0, consumable: false}
lantern-of-revealing: {charges: 0}
rope-of-climbing: {charges: 0}
manual-of-bodily-health: &read-once {charges: 1}
manual-of-gainful-exercise: *read-once
manual-of-quickness-of-action: *read-once
tome-of-clear-thought: *read-once
tome-of-leadership-and-influence: *read-once
tome-of-understanding: *read-once

handy-haversack: {kind: wondrous, rarity: rare}
javelin: {text: ""}
clawed-gauntlet: {omit: true}
boat-utility: {omit: true}
sup-basic-scroll: {omit: true}
sup-ring-of-resistance: {omit: true}
spell-scroll-cantrip: {omit: true}
spell-scroll-level-1: {omit: true}
spell-scroll:
  kind: scroll
  rarity: common
  text: >-
    One spell, written out so that it can be cast once with no slot and no materials, after which the scroll crumbles.
    The reader must have the spell on their class's list, and makes a check with their casting ability, at a DC of
    10 plus the spell's level, if it is of a higher level than they can cast.
