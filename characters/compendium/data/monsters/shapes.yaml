# Read before each of the other files, which use its anchors. A note on an action may have:
#   rider        outcomes of a hit, if `when` holds and the target is no larger than `up_to`
#   also         further activities of an attack; `most` is how many it can hold at once
#   advance      the user moves first, and the save is made by a target that it reaches
#   fail         outcomes of the package's save after its damage, or `instead` of it; with `success`, `badly`, `inures`, `target`, `up_to`;
#                `within` is its range where the text has none, and `withers` takes its damage off the HP maximum too
#   activities, traits, leaves, settled, descriptive    as on any power; the time that it takes and its uses come from the package
#   routines     Multiattack's attacks and powers, where its text does not give them; `repeats` lets a power be two
#   with         values for `$names`, beside $id, $dc, $escape, $later and $later_type for damage that follows,
#                and $instead for the dice that its text gives as an alternative
#   trigger      the moment at which the package's save is made, in place of taking an action
# Its numbers, in corrections.yaml: ability, hit, damage, later, plain (no modifier on the damage), reach, range, save,
# dc, escape, area, size, width, recovery; `published` replaces fields of the package's, and `mend` words of its text.
shapes:
  - &medium [tiny, small, medium]
  - &large [tiny, small, medium, large]
  - &prone {effect: {name: Prone, conditions: prone}}
  - &athletics
    id: escape-athletics
    name: Escape (Athletics)
    takes: action
    do: [save: {ability: str, check: athletics, dc: $escape, success: [end]}]
  - &acrobatics
    id: escape-acrobatics
    name: Escape (Acrobatics)
    takes: action
    do: [save: {ability: dex, check: acrobatics, dc: $escape, success: [end]}]
  - &held {name: Grappled, conditions: grappled, most: $most, personal: true, ends_on: source-down, activities: [*athletics, *acrobatics]}
  - &grapple {effect: *held}
  - &pin {effect: {<<: *held, conditions: [grappled, restrained]}}
  - &each-turn {trigger: turn-start, do: [damage: {amount: $later, type: $later_type}]}
  - &its-turn {trigger: source-turn-start, do: [damage: {amount: $later, type: $later_type}]}
  - &carried {rule: {name: carried}}
  - &woken [damaged, shaken]
  - &no-healing {rule: {name: no-healing}}
  - &no-reactions {rule: {name: no-reactions}}
  - &no-bonus-action {rule: {name: no-bonus-action}}
  - &slower {bonus: {to: speed, amount: -10}}
  - &shaken {effect: {name: Off balance, traits: [disadvantage: {to: attack}], until: bearer-end, ends_on: attack}}
  - &burning
    effect:
      name: Burning
      seconds: 60
      activities:
        - {trigger: turn-start, do: [damage: {amount: 1d4, type: fire}]}
        - {id: put-out, name: Put out the fire, takes: action, do: [*prone, end]}
  - &petrifying
    effect:
      name: Turning to stone
      conditions: restrained
      activities:
        - trigger: turn-end
          do: [save: {ability: con, dc: $dc, fail: [effect: {name: Petrified, conditions: petrified, until_ended: true}]}, end]
  - &wound
    effect:
      name: Infernal wound
      seconds: 60
      activities:
        - {trigger: turn-start, do: [damage: {amount: $loss, type: necrotic}]}
        - id: stanch
          name: Stanch the wound
          takes: action
          do: [save: {ability: wis, check: medicine, dc: $dc, success: [end]}]
  - &wounds The loss counts as necrotic damage, and neither a healing spell nor another creature closes the wound.
  - &pack-tactics {traits: [advantage: {to: attack, when: flanked}]}
  - &flyby {traits: [rule: {name: provokes-nothing}]}
