alert:
  category: origin
  loud: true
  traits: [training: {at: initiative}]
  activities:
    - name: Swap Initiative
      trigger: initiative
      opt_in: true
      do: [pick: {prompt: "With whom do you swap Initiative?", who: allies, do: [swap]}]
magic-initiate-cleric: &initiate
  entry: magic-initiate
  name: Magic Initiate (Cleric)
  category: origin
  asks:
    - &casting {kind: casting, id: ability, label: Magic Initiate's spellcasting ability}
    - &cantrips {kind: spell, id: cantrips, label: Magic Initiate's cantrips, count: 2, of: cleric, levels: [0]}
    - &spell {kind: spell, id: spell, label: Magic Initiate's spell, of: cleric, levels: [1], free: once}
magic-initiate-druid:
  <<: *initiate
  name: Magic Initiate (Druid)
  asks: [*casting, {<<: *cantrips, of: druid}, {<<: *spell, of: druid}]
magic-initiate-wizard:
  <<: *initiate
  name: Magic Initiate (Wizard)
  asks: [*casting, {<<: *cantrips, of: wizard}, {<<: *spell, of: wizard}]
savage-attacker: {category: origin, traits: [rule: {name: savage, when: weapon}]}
skilled:
  category: origin
  repeatable: true
  asks: [{kind: talent, label: Skills or tools, count: 3, of: tools, suggest: perception insight persuasion stealth}]

ability-score-improvement:
  category: general
  repeatable: true
  needs: {level: 4}
  asks: [{kind: score, label: "Ability Score Improvement: two points", count: 2}]
grappler:
  category: general
  needs: {level: 4, scores: [str, dex]}
  asks: [{kind: score, label: "Grappler: one point", of: str dex}]
  traits: [advantage: {to: attack, when: "other:in-your-grip"}]

archery: &style
  category: fighting-style
  needs: {feature: fighting-style}
  loud: true
  traits: [bonus: {to: attack, amount: 2, when: ranged-weapon}]
defense: {<<: *style, traits: [bonus: {to: ac, amount: 1, when: armoured}]}
two-weapon-fighting: {<<: *style, loud: false, traits: [rule: {name: two-weapon}]}
great-weapon-fighting: {<<: *style, loud: false, traits: [rule: {name: great-weapon, when: [melee, two-handed]}]}

boon-of-combat-prowess:
  <<: &boon
    category: epic-boon
    needs: {level: 19}
    asks: [&point {kind: score, label: "Epic Boon: one point", cap: 30}]
  activities: [{trigger: failed, opt_in: true, once_a_turn: true, when: attack, do: [adjust: {amount: 40}]}]
boon-of-dimensional-travel:
  <<: *boon
  leaves: That it follows the Attack or Magic action is left to the table.
  activities:
    - {takes: nothing, when: own-turn, once_a_turn: true, range: 30, target: {who: point}, do: [teleport: {feet: 30}]}
boon-of-fate:
  <<: *boon
  uses: {max: 1, recovery: short}
  leaves: Helping an ally's roll is left to the table.
  activities:
    - {id: help, trigger: failed, opt_in: true, spends: {}, do: [adjust: {amount: 2d4}]}
    - {id: hinder, trigger: foe-succeeded, opt_in: true, spends: {}, range: 60, do: [adjust: {amount: -2d4}]}
    - {id: renew, trigger: initiative, do: [restore: {resource: boon-of-fate}]}
boon-of-irresistible-offense:
  <<: *boon
  asks: [{<<: *point, of: str dex}]
  leaves: Ignoring Resistance, and the damage on a 20, are left to the table.
boon-of-spell-recall:
  <<: *boon
  needs: {level: 19, feature: spellcasting}
  asks: [{<<: *point, of: int wis cha}]
  leaves: Rolling to keep a slot is left to the table.
boon-of-the-night-spirit:
  <<: *boon
  leaves: Being in the shadows, and the Resistance that they give, are left to the table.
  activities: [{takes: bonus, do: [effect: {conditions: invisible, seconds: 600, ends_on: [attack, cast]}]}]
boon-of-truesight:
  <<: *boon
  leaves: Seeing through illusions and disguises is left to the table.
  traits: [senses: {by: truesight, feet: 60}]
