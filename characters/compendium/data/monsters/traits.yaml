# Traits. One with no note here shows its text and is left to the table.

pack-tactics: *pack-tactics
flyby, agile: *flyby
magic-resistance: {traits: [advantage: {to: save, when: magic}]}
greater-magic-resistance:
  traits: [bonus: {to: save, amount: 50, when: magic}]
  leaves: Spell attacks do not miss it by themselves, and its guard against divination is left to the table.
legendary-resistance: {activities: [{trigger: failed, when: save, do: [adjust: {amount: 50}]}]}
blood-frenzy: {traits: [advantage: {to: attack, when: hurt}]}
bloodied-frenzy: {traits: [advantage: {to: attack, when: bloodied}, advantage: {to: save, when: bloodied}]}
bloodied-fury: {traits: [advantage: {to: attack, when: bloodied}]}
bloodied-fury of giant-boar: {traits: [advantage: {to: attack, when: [bloodied, melee]}]}
blurred-form: {traits: [disadvantage: {to: attacked, unless: has:incapacitated}]}
evasion: {traits: [rule: {name: evasion, when: dex, unless: has:incapacitated}]}
illumination: {with: {feet: 10}, traits: [rule: {name: sheds-light, value: $feet}]}
illumination of will-o-wisp: {with: {feet: 20}}
illumination of fire-elemental: {with: {feet: 30}}
undead-fortitude: {traits: [rule: {name: fortitude}]}
swarm: {traits: [*no-healing], leaves: Sharing a space and squeezing through gaps are left to the table.}
invisibility of invisible-stalker:
  activities: [{trigger: initiative, do: [effect: {conditions: invisible}]}]
  leaves: It turns invisible when a fight begins.

regeneration: {with: {hp: 10}, activities: [&regrow {trigger: turn-start, do: [heal: {amount: $hp, hp_above: 0}]}]}
regeneration of troll, troll-limb:
  with: {hp: 15}
  activities:
    - {<<: *regrow, unless: has:regeneration}
    - {trigger: damaged, any: [acid, fire], do: [effect: {to_self: true, name: Seared, until: bearer-end}]}
  leaves: It dies at 0 HP like any other monster.
  mend: {"10 Hit Points": "15 Hit Points", if it has at least 1 Hit Point: unless it took Acid or Fire damage since its last turn}
regeneration of troll-limb:
  with: {hp: 5}
  mend: {"10 Hit Points": "5 Hit Points", if it has at least 1 Hit Point: unless it took Acid or Fire damage since its last turn}

aversion-to-fire:
  activities:
    - trigger: damaged
      when: fire
      do: [effect: {to_self: true, traits: [disadvantage: {to: attack}, disadvantage: {to: check}], until: bearer-end}]
freeze:
  activities:
    - trigger: damaged
      when: cold
      do: [effect: {to_self: true, traits: [bonus: {to: speed, amount: -20}], until: bearer-end}]
corrosive-form of black-pudding:
  activities: [{trigger: struck, when: melee, target: {who: others}, do: [damage: {amount: 1d8, type: acid}]}]
  leaves: What it does to weapons and ammunition is left to the table.
barbed-hide:
  activities:
    - trigger: turn-start
      target: {who: others, area: emanation, size: 5, when: other:claws-hit}
      do: [&scorch {damage: {amount: $later, type: $later_type}}]
  leaves: Hurting those who grapple it is left to the table.

# Auras. Those that act on another's turn are laid when a fight begins.
fire-aura:
  with: {feet: 5}
  activities: [&aura {trigger: turn-end, target: {who: foes, area: emanation, size: $feet}, do: [*scorch]}]
fire-aura of balor: {activities: [{<<: *aura, target: {who: others, area: emanation, size: $feet}}]}
fire-aura of fire-elemental:
  with: {feet: 10}
  activities: [{<<: *aura, do: [*scorch, *burning]}]
  leaves: The fire goes out after a minute, and spares objects.
aberrant-ground:
  activities:
    - trigger: initiative
      target: {who: others, area: emanation, size: 10}
      do: [zone: {seconds: 600, who: others, difficult: true}]
  leaves: &fights It holds only from the start of a fight, for ten minutes.
aura-of-authority:
  activities:
    - trigger: initiative
      target: {who: allies, area: emanation, size: 10}
      do: [zone: {seconds: 600, who: allies, traits: [advantage: {to: attack}, advantage: {to: save}]}]
  leaves: *fights
stench, fear-aura, vile-appearance:
  with: {feet: 5, who: others, save: con, condition: poisoned}
  activities:
    - trigger: initiative
      target: {who: others, area: emanation, size: $feet}
      do:
        - zone:
            seconds: 600
            who: $who
            at: turn-start
            do: [save: {ability: $save, dc: $dc, fail: [effect: {conditions: $condition, until: bearer-start}]}]
  leaves: It holds only in a fight, and neither a target's kind nor an earlier success spares it.
stench of hezrou: {with: {feet: 10, who: others, save: con, condition: poisoned}}
fear-aura: {with: {feet: 20, who: foes, save: wis, condition: frightened}}
vile-appearance: {with: {feet: 30, who: foes, save: wis, condition: frightened}}
