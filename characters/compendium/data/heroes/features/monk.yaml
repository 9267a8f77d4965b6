martial-arts:
  traits:
    - wield:
        modifier: dex
        dice: "steps(monk, {1: 1d6, 5: 1d8, 11: 1d10, 17: 1d12})"
        any: [unarmed, monk-weapon]
        unless: &bare [armoured, shield]
  activities:
    - name: Bonus Unarmed Strike
      takes: bonus
      unless: *bare
      range: 5
      target: {who: others}
      do: &strike [weapon_attack: {using: unarmed-strike}]
unarmored-defense-monk: {traits: [armour: {value: 10 + dex + wis, unless: *bare}]}
monks-focus:
  uses: {max: monk, recovery: short}
  activities:
    - id: flurry-of-blows
      name: Flurry of Blows
      takes: bonus
      spends: {}
      range: 5
      target: {who: others, count: "steps(monk, {2: 2, 10: 3})", repeat: true}
      do: *strike
    - {id: disengage, name: Disengage, takes: bonus, do: [&disengage {gain: {what: disengage}}]}
    - &patient
      {id: patient-defense, name: Patient Defense, takes: bonus, spends: {}, do: [*disengage, gain: {what: dodge}]}
    - <<: *patient
      from_level: 10
      do:
        - *disengage
        - gain: {what: dodge}
        - heal: {amount: "steps(monk, {10: 2d8, 11: 2d10, 17: 2d12})", temporary: true}
    - {id: dash, name: Dash, takes: bonus, do: [gain: {what: dash}]}
    - {id: step-of-the-wind, name: Step of the Wind, takes: bonus, spends: {}, do: [*disengage, gain: {what: dash}]}
unarmored-movement:
  traits: [bonus: {to: speed, amount: "steps(monk, {2: 10, 6: 15, 10: 20, 14: 25, 18: 30})", unless: *bare}]
uncanny-metabolism:
  uses: {max: 1}
  activities:
    - trigger: initiative
      spends: {}
      x: &die "steps(monk, {1: 6, 5: 8, 11: 10, 17: 12})"
      do: [restore: {resource: monks-focus, amount: monk}, heal: {amount: 1d(x) + monk}]
deflect-attacks:
  activities:
    - &deflect
      trigger: struck
      takes: reaction
      any: [bludgeoning, piercing, slashing]
      do: [effect: {until: turn-end, ends_on: used, traits: [bonus: {to: damage_taken, amount: -1d10 - dex - monk}]}]
    - {<<: *deflect, from_level: 13, any: []}
    - id: redirect
      trigger: softened
      when: ["power:deflect-attacks", unharmed]
      spends: {resource: monks-focus}
      x: *die
      do:
        - pick: &redirect
            when: melee
            prompt: At whom do you turn the blow?
            range: 5
            do: [save: {ability: dex, fail: [damage: {amount: 2d(x) + dex}]}]
        - pick: {<<: *redirect, when: ranged, range: 60}
slow-fall:
  activities:
    - trigger: struck
      takes: reaction
      any: falling
      do: [effect: {until: turn-end, ends_on: used, traits: [bonus: {to: damage_taken, amount: -5 * monk}]}]
stunning-strike:
  activities:
    - trigger: hit
      once_a_turn: true
      any: [unarmed, monk-weapon]
      spends: {resource: monks-focus}
      do:
        - save:
            ability: con
            fail: [effect: {conditions: stunned, until: user-start}]
            success:
              - effect: {name: Slowed, until: user-start, traits: [scale: {of: speed, by: 0.5}]}
              - effect: {name: Off balance, until: user-start, ends_on: attacked, traits: [advantage: {to: attacked}]}
empowered-strikes: {traits: [wield: {type: force, when: unarmed}], leaves: The damage is always Force.}
acrobatic-movement: {}
heightened-focus: {settled: true, leaves: Carrying someone along with Step of the Wind is left to the table.}
self-restoration:
  name: Self-Restoration
  text: >-
    As each of your turns ends, you can shake off being Charmed, Frightened or Poisoned. Going without food and drink
    does not exhaust you.
  leaves: It ends all three conditions at once.
  activities:
    - trigger: turn-end
      any: ["has:charmed", "has:frightened", "has:poisoned"]
      do: [cure: {conditions: [charmed, frightened, poisoned]}]
deflect-energy: {settled: true}
disciplined-survivor:
  traits: [training: {at: ["save:str", "save:dex", "save:con", "save:int", "save:wis", "save:cha"]}]
  activities: [{trigger: failed, opt_in: true, when: save, spends: {resource: monks-focus}, do: [reroll]}]
perfect-focus: {activities: [{takes: nothing, do: [ruling]}]}
superior-defense:
  activities:
    - takes: nothing
      when: own-turn
      spends: {resource: monks-focus, amount: 3}
      do:
        - effect:
            seconds: 60
            ends_on: incapacitated
            traits:
              - resistance:
                  types:
                    [acid, bludgeoning, cold, fire, lightning, necrotic, piercing, poison, psychic, radiant, slashing,
                     thunder]
body-and-mind: {raises: {dex: 4, wis: 4}}

# Warrior of the Open Hand
open-hand-technique:
  activities:
    - &technique
      id: topple
      trigger: hit
      optional: true
      when: "power:monks-focus"
      do: [save: {ability: dex, fail: [effect: {conditions: prone}]}]
    - {<<: *technique, id: push, do: [save: {ability: str, fail: [push: {feet: 15}]}]}
    - {<<: *technique, id: addle, do: [effect: {until: bearer-start, traits: [rule: {name: no-opportunity-attacks}]}]}
wholeness-of-body:
  uses: {max: "max(1, wis)"}
  activities: [{takes: bonus, spends: {}, x: *die, do: [heal: {amount: 1d(x) + wis}]}]
fleet-step:
  leaves: That another Bonus Action came first is left to the table.
  activities: [{takes: nothing, when: own-turn, once_a_turn: true, do: [gain: {what: dash}]}]
quivering-palm:
  leaves: Keeping it to one creature at a time is left to the table.
  activities:
    - id: start
      trigger: hit
      when: unarmed
      spends: {resource: monks-focus, amount: 4}
      do: [effect: {seconds: 100000}]
    - {id: end, name: End the vibrations, takes: attack, do: [ruling]}
