# Wands, staffs and rods. Their charges, and how many come back at dawn, are the package's.
_last: &last The roll for what becomes of it when its last charge is spent.
_spell-attacks: &spell-attacks {bonus: {to: attack, amount: 2, when: spell}}

1-wand-of-the-war-mage:
  called: ["wand-of-the-war-mage-{each}", "Wand of the War Mage +{each}"]
  each: {1: {rarity: uncommon}, 2: {rarity: rare}, 3: {rarity: very-rare}}
  worn: true
  traits: [bonus: {to: attack, amount: EACH, when: spell}]
  leaves: Ignoring half cover.
wand-of-binding:
  casts: [{spell: hold-person, charges: 2, dc: 17}, {spell: hold-monster, charges: 5, dc: 17}]
  leaves: *last
wand-of-fear:
  casts: [{spell: command, dc: 15}, {spell: fear, charges: 3, dc: 15}]
  leaves: The two commands that it allows, the longer cone of Fear, and the roll at its last charge.
wand-of-fireballs:
  casts: [{spell: fireball, dc: 15}, {spell: fireball, level: 4, charges: 2, dc: 15}, {spell: fireball, level: 5, charges: 3, dc: 15}]
  leaves: *last
wand-of-lightning-bolts:
  casts:
    - {spell: lightning-bolt, dc: 15}
    - {spell: lightning-bolt, level: 4, charges: 2, dc: 15}
    - {spell: lightning-bolt, level: 5, charges: 3, dc: 15}
  leaves: *last
wand-of-magic-detection:
  casts: [{spell: detect-magic}]
wand-of-magic-missiles:
  casts: [{spell: magic-missile}, {spell: magic-missile, level: 2, charges: 2}, {spell: magic-missile, level: 3, charges: 3}]
  leaves: *last
wand-of-paralysis:
  activities:
    - takes: action
      spends: {}
      range: 60
      target: {who: others}
      do: [save: {ability: con, dc: 15, fail: [effect: {seconds: 60, conditions: paralyzed, save_ends: con}]}]
  leaves: *last
wand-of-polymorph:
  casts: [{spell: polymorph, dc: 15}]
  leaves: *last
wand-of-web:
  casts: [{spell: web, dc: 13}]
  leaves: *last

staff: &staff {base: quarterstaff}
wooden-staff: *staff
staff-of-charming:
  <<: *staff
  casts: [{spell: charm-person}, {spell: command}, {spell: comprehend-languages}]
  leaves: Reflecting or resisting an enchantment, and the roll at its last charge.
staff-of-fire:
  <<: *staff
  traits: [resistance: {types: fire}]
  casts: [{spell: burning-hands}, {spell: fireball, charges: 3}, {spell: wall-of-fire, charges: 4}]
  leaves: *last
staff-of-frost:
  <<: *staff
  traits: [resistance: {types: cold}]
  casts: [{spell: fog-cloud}, {spell: ice-storm, charges: 4}, {spell: wall-of-ice, charges: 4}, {spell: cone-of-cold, charges: 5}]
  leaves: *last
staff-of-healing:
  <<: *staff
  casts:
    - {spell: cure-wounds}
    - {spell: cure-wounds, level: 2, charges: 2}
    - {spell: cure-wounds, level: 3, charges: 3}
    - {spell: cure-wounds, level: 4, charges: 4}
    - {spell: lesser-restoration, charges: 2}
    - {spell: mass-cure-wounds, charges: 5}
  leaves: *last
staff-of-power:
  <<: *staff
  traits: [bonus: {to: ac, amount: 2}, bonus: {to: save, amount: 2}, *spell-attacks]
  casts:
    - {spell: magic-missile}
    - {spell: ray-of-enfeeblement}
    - {spell: levitate, charges: 2}
    - {spell: cone-of-cold, charges: 5}
    - {spell: fireball, level: 5, charges: 5}
    - {spell: hold-monster, charges: 5}
    - {spell: lightning-bolt, level: 5, charges: 5}
    - {spell: wall-of-force, charges: 5}
    - {spell: globe-of-invulnerability, charges: 6}
  leaves: Breaking it, and the roll at its last charge.
staff-of-striking:
  <<: *staff
  activities:
    - each: [1, 2, 3]
      id: strike-$
      name: Add $d6
      trigger: hit
      when: [with:this, melee]
      once_a_turn: true
      opt_in: true
      spends: {amount: $}
      target: {who: others}
      do: [damage: {amount: $d6, type: force}]
  leaves: Spending charges on a second hit in one turn, and the roll at its last charge.
staff-of-swarming-insects:
  <<: *staff
  casts: [{spell: giant-insect, charges: 4}, {spell: insect-plague, charges: 5}]
  ruling: Insect cloud
  leaves: The cloud of insects, and the roll at its last charge.
staff-of-the-magi:
  <<: *staff
  traits: [*spell-attacks, advantage: {to: save, when: spell}]
  casts:
    - {spell: arcane-lock, charges: 0}
    - {spell: detect-magic, charges: 0}
    - {spell: enlarge-reduce, charges: 0}
    - {spell: light, charges: 0}
    - {spell: mage-hand, charges: 0}
    - {spell: protection-from-evil-and-good, charges: 0}
    - {spell: flaming-sphere, charges: 2}
    - {spell: invisibility, charges: 2}
    - {spell: knock, charges: 2}
    - {spell: web, charges: 2}
    - {spell: dispel-magic, charges: 3}
    - {spell: ice-storm, charges: 4}
    - {spell: wall-of-fire, charges: 4}
    - {spell: passwall, charges: 5}
    - {spell: telekinesis, charges: 5}
    - {spell: conjure-elemental, charges: 7}
    - {spell: fireball, level: 7, charges: 7}
    - {spell: lightning-bolt, level: 7, charges: 7}
    - {spell: plane-shift, charges: 7}
  leaves: Absorbing spells, breaking it, and the roll at its last charge.
staff-of-the-python:
  <<: *staff
  ruling: Become a snake
staff-of-the-woodlands:
  <<: *staff
  traits: [*spell-attacks]
  casts:
    - {spell: animal-friendship}
    - {spell: speak-with-animals}
    - {spell: barkskin, charges: 2}
    - {spell: locate-animals-or-plants, charges: 2}
    - {spell: pass-without-trace, charges: 2}
    - {spell: speak-with-plants, charges: 3}
    - {spell: awaken, charges: 5}
    - {spell: wall-of-thorns, charges: 6}
  ruling: Tree form
  leaves: Becoming a tree, and the roll at its last charge.
staff-of-thunder-and-lightning:
  <<: *staff
  charges: 5
  activities:
    - &on-hit
      id: lightning
      name: Lightning
      trigger: hit
      when: [with:this, melee]
      opt_in: true
      spends: {}
      target: {who: others}
      do: [damage: {amount: 2d6, type: lightning}]
    - {<<: *on-hit, id: thunder, name: Thunder, do: [save: {ability: con, dc: 17, fail: [effect: {conditions: stunned, until: user-end}]}]}
    - id: strike
      name: Lightning strike
      takes: action
      spends: {}
      target: {who: others, area: line, size: 120}
      do: [save: {ability: dex, dc: 17, half: true, fail: [damage: {amount: 9d6, type: lightning}]}]
    - id: thunderclap
      name: Thunderclap
      takes: action
      spends: {}
      target: {who: others, area: emanation, size: 60}
      do: [save: {ability: con, dc: 17, half: true, fail: [damage: {amount: 2d6, type: thunder}, effect: {seconds: 60, conditions: deafened}]}]
  leaves: That each of its five daily uses is of a different property.
staff-of-withering:
  <<: *staff
  activities:
    - name: Wither
      trigger: hit
      when: with:this
      opt_in: true
      spends: {}
      target: {who: others}
      do:
        - damage: {amount: 2d10, type: necrotic}
        - save:
            ability: con
            dc: 15
            fail: [effect: {seconds: 3600, traits: [disadvantage: {to: check, any: [str, con]}, disadvantage: {to: save, any: [str, con]}]}]

rod-of-alertness:
  worn: true
  traits: [advantage: {to: check, any: [initiative, perception]}]
  casts:
    - {spell: detect-evil-and-good, charges: 0}
    - {spell: detect-magic, charges: 0}
    - {spell: detect-poison-and-disease, charges: 0}
    - {spell: see-invisibility, charges: 0}
  ruling: Protective aura
rod-of-resurrection:
  casts: [{spell: heal}, {spell: resurrection, charges: 5}]
  leaves: *last
rod-of-rulership:
  activities:
    - takes: action
      spends: {}
      range: 120
      target: {who: others, count: 20}
      do: [save: {ability: wis, dc: 15, fail: [effect: {seconds: 28800, conditions: charmed, ends_on: damaged}]}]
  leaves: What the charmed will do for their leader.
