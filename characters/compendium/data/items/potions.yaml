# Potions and oils. `items.py` describes the form of these files.
_drink: &drink {takes: bonus, range: 5, target: {who: creatures}}

potion-of-healing:
  activities: [{<<: *drink, do: [heal: {amount: 2d4 + 2}]}]
greater-potion-of-healing:
  activities: [{<<: *drink, do: [heal: {amount: 4d4 + 4}]}]
superior-potion-of-healing:
  activities: [{<<: *drink, do: [heal: {amount: 8d4 + 8}]}]
supreme-potion-of-healing:
  activities: [{<<: *drink, do: [heal: {amount: 10d4 + 20}]}]

hill-potion-of-giant-strength:
  activities: [{<<: *drink, do: [effect: {seconds: 3600, traits: [floor: {of: str, value: 21}]}]}]
frost-potion-of-giant-strength: &strength-23
  activities: [{<<: *drink, do: [effect: {seconds: 3600, traits: [floor: {of: str, value: 23}]}]}]
stone-potion-of-giant-strength: *strength-23
fire-potion-of-giant-strength:
  activities: [{<<: *drink, do: [effect: {seconds: 3600, traits: [floor: {of: str, value: 25}]}]}]
cloud-potion-of-giant-strength:
  activities: [{<<: *drink, do: [effect: {seconds: 3600, traits: [floor: {of: str, value: 27}]}]}]
storm-potion-of-giant-strength:
  activities: [{<<: *drink, do: [effect: {seconds: 3600, traits: [floor: {of: str, value: 29}]}]}]

elixir-of-health:
  activities: [{<<: *drink, do: [cure: {conditions: [blinded, deafened, paralyzed, poisoned]}]}]
  leaves: Curing a magical contagion.
philter-of-love:
  activities: [{<<: *drink, do: [effect: {seconds: 3600, conditions: charmed}]}]
  leaves: Whom the drinker is charmed by; the hour starts at once.
potion-of-animal-friendship:
  casts: [{spell: animal-friendship, level: 3, dc: 13, charges: 0}]
potion-of-climbing:
  activities: [{<<: *drink, do: [effect: {seconds: 3600, traits: [moves: {by: climb}, advantage: {to: check, when: athletics}]}]}]
  leaves: Whether an Athletics check is made to climb.
potion-of-flying:
  activities: [{<<: *drink, do: [effect: {seconds: 3600, traits: [moves: {by: fly}]}]}]
potion-of-diminution:
  activities:
    - <<: *drink
      do:
        - effect:
            seconds: 7200
            traits:
              - disadvantage: {to: check, when: str}
              - disadvantage: {to: save, when: str}
              - bonus: {to: damage, amount: -1d4, any: [weapon, unarmed]}
  leaves: The change of size. It lasts two hours instead of 1d4.
potion-of-growth:
  activities:
    - <<: *drink
      do:
        - effect:
            seconds: 600
            traits:
              - advantage: {to: check, when: str}
              - advantage: {to: save, when: str}
              - bonus: {to: damage, amount: 1d4, any: [weapon, unarmed]}
  leaves: The change of size.
potion-of-gaseous-form:
  activities:
    - <<: *drink
      do:
        - effect:
            seconds: 3600
            traits:
              - resistance: {types: [bludgeoning, piercing, slashing]}
              - unaffected: {by: prone}
              - advantage: {to: save, any: [str, dex, con]}
              - rule: {name: no-attacks}
              - rule: {name: no-casting}
              - rule: {name: silenced}
            activities: [{id: solidify, name: Become solid, takes: bonus, do: [end]}]
  leaves: Drifting at 10 ft, and passing through small gaps.
potion-of-heroism:
  activities:
    - <<: *drink
      do:
        - heal: {amount: 10, temporary: true}
        - effect: {seconds: 3600, traits: [bonus: {to: attack, amount: 1d4}, bonus: {to: save, amount: 1d4}]}
  leaves: Removing what is left of the temporary HP after the hour.
potion-of-invisibility:
  activities: [{<<: *drink, do: [effect: {seconds: 3600, conditions: invisible, ends_on: [attack, cast]}]}]
  leaves: Ending it when the drinker deals damage without an attack or a spell.
potion-of-invulnerability:
  activities: [{<<: *drink, do: [effect: {seconds: 60, traits: [resistance]}]}]
potion-of-mind-reading: {consumable: true}
potion-of-poison:
  activities:
    - <<: *drink
      do:
        - damage: {amount: 4d6, type: poison}
        - save: {ability: con, dc: 13, fail: [effect: {seconds: 3600, conditions: poisoned}]}
  leaves: Passing it off as another potion.
potion-of-resistance:
  each: resistances
  activities: [{<<: *drink, do: [effect: {seconds: 3600, traits: [resistance: {types: EACH}]}]}]
potion-of-speed:
  activities:
    - <<: *drink
      do:
        - effect:
            seconds: 60
            traits:
              - scale: {of: speed, by: 2}
              - bonus: {to: ac, amount: 2}
              - advantage: {to: save, when: dex}
              - rule: {name: extra-action}
potion-of-vitality:
  activities:
    - <<: *drink
      do:
        - cure: {conditions: [poisoned, exhaustion]}
        - &again {cure: {conditions: exhaustion}}
        - *again
        - *again
        - *again
  leaves: Hit Point Dice giving their most for a day.

oil-of-slipperiness:
  activities:
    - id: anoint
      name: Anoint
      minutes: 10
      range: 5
      target: {who: creatures}
      do: [effect: {seconds: 28800, traits: [unaffected: {by: [paralyzed, restrained]}]}]
    - id: pour
      name: Pour
      takes: action
      range: 10
      target: {area: cube, size: 10}
      do:
        - &slip {save: {ability: dex, dc: 10, fail: [effect: {conditions: prone}]}}
        - zone: {seconds: 28800, difficult: true, at: [enter, turn-end], do: [*slip]}
  leaves: Anointed, ignoring difficult terrain and lowered speed, and restraints that are not magical. Poured, it is DC 10.
