# Multiattacks that cannot be read from their text, and actions that are neither an attack nor a save.

multiattack of hydra: {routines: [[bite, bite, bite, bite, bite]], leaves: It always has five heads.}
multiattack of cloud-giant: {mend: {"cast.Spellcasting.Activity. NdueMCpXRc7fLDFa": cast Fog Cloud}}
multiattack of draconic-spirit: {routines: [[rend, rend, breath-weapon]], leaves: It is that of the spell's lowest level.}
multiattack of giant-insect: {routines: [[poison-jab, poison-jab]], leaves: It is that of the spell's lowest level.}
multiattack of avatar-of-death: {routines: [[reaping-scythe]], leaves: Further attacks are left to the table.}
multiattack of succubus: {routines: [[fiendish-touch, draining-kiss|dominate-person]]}

reaping-scythe:
  activities:
    - range: 5
      target: {who: others}
      do: [damage: {amount: 1d8 + 3, type: slashing}, damage: {amount: 1d8, type: necrotic}]
gore of minotaur-of-baphomet:
  rider:
    - damage: {when: charged, any: *large, amount: 3d6, type: piercing}
    - effect: {when: charged, any: *large, name: Prone, conditions: prone}
  leaves: Its charge takes 20 ft in place of 10.
rock of ape: {leaves: It cannot be thrown at long range.}

# Moving.
nimble-escape: {activities: [&disengage {id: disengage, name: Disengage, do: [gain: {what: disengage}]}], traits: &hiding [rule: {name: quick-hide}]}
deathless-agility: {activities: [&dash {id: dash, name: Dash, do: [gain: {what: dash}]}, *disengage]}
cunning-action: {activities: [*dash, *disengage], traits: *hiding}
hasten:
  activities:
    - do: [gain: {what: dash}, gain: {what: disengage}, effect: {traits: [bonus: {to: attacks, amount: 1}], until: turn-end}]
prowl: {activities: [do: [gain: {what: dash}, gain: {what: disengage}]], traits: *hiding}
charge of troll, xorn: {activities: [{range: 120, target: {who: foes}, do: [advance: {share: 0.5}]}]}
aquatic-charge: {activities: [{when: underwater, range: 120, target: {who: foes}, do: [advance: {feet: 40}]}]}
bubble-dash: {activities: [{when: underwater, do: [gain: {what: movement, amount: $feet}, gain: {what: disengage}]}], with: {feet: 20}}
bubble-dash of giant-seahorse: {with: {feet: 40}}
swoop: {activities: [{range: 10, target: {who: others, when: other:in-your-grip}, do: [gain: {what: slip, to_self: true}]}], leaves: Dropping the target is left to the table.}
leap: {activities: [{range: 30, moves: 10, target: {who: point}, do: [leap]}]}
rampage:
  activities:
    - trigger: hit
      takes: bonus
      when: [other:bloodied, own-turn]
      do: [pick: {range: 30, do: [advance: {share: 0.5}, weapon_attack]}]
shadow-stealth: {traits: *hiding, leaves: It can also hide this way behind cover in bright light.}
ignited-illumination:
  activities:
    - unless: has:ignited-illumination
      do: [effect: {traits: [rule: {name: sheds-light, value: 10}], activities: [{id: douse, name: Go dark, takes: bonus, do: [end]}]}]
teleport of balor: {activities: &blink-60 [{range: 60, target: {who: point}, do: [teleport: {feet: 60}]}], leaves: It takes only itself.}
fey-step: {activities: *blink-60, leaves: It leaves its rider behind.}
teleport of blink-dog: {activities: [{range: 40, target: {who: point}, do: [teleport: {feet: 40}]}]}
teleport of marilith, nalfeshnee: {activities: [{range: 120, target: {who: point}, do: [teleport: {feet: 120}]}]}
reel of ettercap: {activities: [{range: 30, target: {who: others, when: other:web-strand}, do: [push: {feet: -25}]}]}
reel of roper:
  published: {kind: action}
  activities: [{range: 60, target: {who: others, when: other:tentacle, count: 6}, do: [push: {feet: -30}]}]

# Reactions.
parry:
  with: {ac: 2}
  activities:
    - trigger: struck
      when: melee
      do: [&guard {effect: {to_self: true, traits: [bonus: {to: ac, amount: $ac}], until: turn-end, ends_on: attacked}}]
parry of gladiator: {with: {ac: 3}}
parry of erinyes: {with: {ac: 4}}
parry of marilith: {with: {ac: 5}}
riposte:
  activities:
    - trigger: struck
      when: melee
      do:
        - effect:
            to_self: true
            traits: [bonus: {to: ac, amount: 3}]
            until: turn-end
            ends_on: attacked
            activities: [{trigger: evaded, target: {who: others}, do: [weapon_attack: {using: rapier}]}]
redirect-attack:
  activities: [{trigger: struck, do: [pick: {who: allies, range: 5, do: [redirect]}]}]
  leaves: It is offered only when the attack hits, and for an ally of any size.
unnerving-gaze:
  activities:
    - trigger: other-turn-start
      range: 30
      unless: [marked, other:blinded]
      target: {who: others}
      do: [save: {ability: wis, dc: $dc, inures: 86400, fail: [effect: {conditions: frightened, until: turn-end}]}]
antennae:
  repeats: true
  activities:
    - range: 5
      target: {who: others, when: other:metal-armour}
      do: [save: {ability: dex, dc: 11, fail: [wear: {of: ac, amount: 1, name: Rusted armour, until_ended: true}]}]
  leaves: Weapons are left to the table. The DM ends the penalty for magic, mended or changed armour.
reflexive-antennae:
  activities: [{trigger: struck, when: [adjacent, other:metal-armour], target: {who: others}, do: [invoke: {power: antennae}]}]
whirlwind-of-sand:
  with: {ac: 2}
  activities: [{trigger: struck, do: [*guard]}]
  leaves: The teleport and the blinding are left to the table.
deflect-missile:
  activities:
    - trigger: struck
      when: ranged
      do:
        - effect:
            to_self: true
            traits: [bonus: {to: damage_taken, amount: -1d10 - 6, any: [bludgeoning, piercing, slashing]}]
            until: turn-end
            ends_on: damaged
  leaves: Redirecting the missile is left to the table.
burst-of-ingenuity:
  activities: [{trigger: failed, any: [check, save], do: [adjust: {amount: 2}]}]
  leaves: Helping another creature is left to the table.

# The rest.
heat-aura:
  published: {kind: special}
  activities:
    - trigger: turn-end
      target: {who: others, area: emanation, size: 5}
      do: [damage: {amount: $later, type: $later_type}]
war-cry:
  activities:
    - range: 120
      target: {who: allies}
      do: [heal: {amount: 2d10 + 5, temporary: true}, effect: {traits: [advantage: {to: attack}], until: user-start}]
healing-touch:
  published: {uses_per_day: 1}
  activities: [{range: 5, target: {who: creatures}, do: [heal: {amount: 2d8 + 2}]}]
  leaves: It heals as at the spell's lowest level.
vanish:
  activities: [do: [effect: {conditions: invisible, ends_on: [attack, incapacitated]}]]
  leaves: Concentration, and showing itself to consume a life, are left to the table.
darkness-aura:
  activities:
    - target: {who: creatures, area: emanation, size: 15}
      do: [zone: {seconds: 600, traits: [rule: {name: darkened}]}]
  leaves: Concentration is left to the table.
adhesive, eldritch-restoration, incubus-form, loathsome-limbs, mimicry: {published: {kind: special}}

# Spells that the text limits in ways that do not run.
wishes, coven-magic, nightmare-haunting: {activities: [{target: {who: creatures}, do: [ruling]}]}
hellfire-spellcasting: {leaves: It casts one spell where its text gives two.}
phantasms: {published: {uses_per_day: 1}, recovery: short, leaves: Bright light does not end it.}
charm of vampire: {leaves: It lasts as long as the spell usually does.}
illusory-appearance: {leaves: It lasts as long as the spell usually does.}
invisibility of imp, oni, quasit, sprite: {traits: [rule: {name: self-only, when: power:invisibility}]}
spellcasting of dryad, green-hag, night-hag, *-brass-dragon, *-bronze-dragon, *-copper-dragon, *-gold-dragon, *-silver-dragon, couatl, deva:
  leaves: The changes to spells that it gives in brackets, other than their level, are left to the table.
