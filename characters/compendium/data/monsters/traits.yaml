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
sunlight-sensitivity: {traits: [disadvantage: {to: attack, when: sunlit}, disadvantage: {to: check, when: sunlit}]}
sunlight-weakness: {traits: [disadvantage: {to: d20, when: sunlit}]}
light-sensitivity: {traits: [disadvantage: {to: attack, unless: shadowed}]}
vampire-weakness:
  traits: [disadvantage: {to: attack, when: sunlit}, disadvantage: {to: check, when: sunlit}]
  activities: [{trigger: turn-start, when: sunlit, do: [damage: {amount: 20, type: radiant}]}]
  leaves: Thresholds, running water and stakes are left to the table.
lightning-absorption: {traits: [rule: {name: absorbs, when: lightning}]}
acid-absorption: {traits: [rule: {name: absorbs, when: acid}]}
fire-absorption: {traits: [rule: {name: absorbs, when: fire}]}
abduct: {traits: [rule: {name: hauls}]}
reactive: {traits: [rule: {name: reactive}]}
web-walker:
  traits: [unaffected: {by: restrained, any: [power:web, power:web-strand]}]
  leaves: What it feels through a web, and its pace in one, are left to the table.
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
      target: {who: others, area: emanation, size: 5, any: [other:in-your-grip, holder]}
      do: [&scorch {damage: {amount: $later, type: $later_type}}]

# Auras. Those that act on another's turn are laid when a fight begins.
fire-aura:
  with: {feet: 5}
  activities: [&aura {trigger: turn-end, target: {who: foes, area: emanation, size: $feet}, do: [*scorch]}]
fire-aura of balor: {activities: [{<<: *aura, target: {who: others, area: emanation, size: $feet}}]}
fire-aura of fire-elemental:
  with: {feet: 10}
  activities: [{<<: *aura, do: [*scorch, *burning]}]
  leaves: The fire goes out after a minute.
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
  with: {feet: 5, who: others, save: con, condition: poisoned, inures: 3600}
  activities:
    - trigger: initiative
      target: {who: others, area: emanation, size: $feet}
      do:
        - zone:
            seconds: 600
            who: $who
            at: turn-start
            do: [save: {unless: kin, ability: $save, dc: $dc, inures: $inures, fail: [effect: {conditions: $condition, until: bearer-start}]}]
  leaves: *fights
stench of hezrou: {with: {feet: 10, who: others, save: con, condition: poisoned, inures: 3600}}
fear-aura: {with: {feet: 20, who: foes, save: wis, condition: frightened, inures: 86400}}
vile-appearance: {with: {feet: 30, who: foes, save: wis, condition: frightened, inures: 86400}, leaves: "It holds only in a fight, in any form, and for any foe."}
gibbering:
  mend: {within 20 feet of: in a 20-foot Emanation around}
  activities:
    - trigger: initiative
      target: {who: others, area: emanation, size: 20}
      do:
        - zone:
            seconds: 600
            who: others
            at: turn-start
            do:
              - save:
                  ability: wis
                  dc: $dc
                  fail:
                    - effect:
                        until: turn-end
                        traits: [rule: {name: no-actions}]
                    - lot: {sides: 8, do: [wander: {faces: [5, 6]}, gain: {what: halt}]}
  leaves: It holds only in a fight. On a 7 or 8, the target's attack is left to the table.

# These only describe a creature, or concern what has no rules here.
? >-
  amphibious, limited-amphibiousness, water-breathing, hold-breath, compression, amorphous, spider-climb, ice-walk,
  earth-glide, tunneler, siege-monster, ephemeral, beast-of-burden, jumper, standing-leap, running-leap, iron-scent,
  treasure-sense, ethereal-sight, telepathic-bond, vampiric-connection, shark-telepathy, probing-telepathy,
  speak-with-beasts-and-plants, draconic-origin, troll-spawn, soul-bag, magic-rope, spirit-jar, hellish-restoration,
  diabolical-restoration, demonic-restoration, fiendish-restoration, eldritch-restoration, exalted-restoration,
  celestial-restoration, elemental-restoration, undead-restoration
: {descriptive: true}
