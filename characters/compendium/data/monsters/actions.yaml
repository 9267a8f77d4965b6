# Multiattacks that cannot be read from their text, and actions that are neither an attack nor a save.

multiattack of hydra: {routines: [[bite, bite, bite, bite, bite]], leaves: It always has five heads.}
multiattack of cloud-giant: {mend: {"cast.Spellcasting.Activity. NdueMCpXRc7fLDFa": cast Fog Cloud}}
multiattack of draconic-spirit: {routines: [[rend, rend, breath-weapon]], leaves: It is that of the spell's lowest level.}
multiattack of giant-insect: {routines: [[poison-jab, poison-jab]], leaves: It is that of the spell's lowest level.}
multiattack of avatar-of-death: {routines: [[reaping-scythe]], leaves: Further attacks are left to the table.}
multiattack of succubus: {routines: [[fiendish-touch, draining-kiss|dominate-person]]}
antennae: {repeats: true}

reaping-scythe:
  activities:
    - range: 5
      target: {who: others}
      do: [damage: {amount: 1d8 + 3, type: slashing}, damage: {amount: 1d8, type: necrotic}]
gore of minotaur-of-baphomet:
  rider:
    - damage: {when: charged, any: *large, amount: 3d6, type: piercing}
    - effect: {when: charged, any: *large, name: Prone, conditions: prone}
  leaves: Its charge takes 20 ft, straight or not.
rock of ape: {leaves: It cannot be thrown at long range.}

# Moving.
nimble-escape: {activities: [&disengage {id: disengage, name: Disengage, do: [gain: {what: disengage}]}], traits: &hiding [rule: {name: quick-hide}]}
deathless-agility: {activities: [&dash {id: dash, name: Dash, do: [gain: {what: dash}]}, *disengage]}
cunning-action: {activities: [*dash, *disengage], traits: *hiding}
hasten:
  activities:
    - do: [gain: {what: dash}, gain: {what: disengage}, effect: {traits: [bonus: {to: attacks, amount: 1}], until: turn-end}]
prowl: {activities: [do: [gain: {what: dash}, gain: {what: disengage}]], traits: *hiding}
charge of troll, xorn:
  with: {feet: 15}
  activities: [do: [gain: {what: movement, amount: $feet}]]
  leaves: That it moves straight toward an enemy is left to the table.
charge of xorn: {with: {feet: 20}}
leap: {activities: [do: [gain: {what: movement, amount: 20}]], leaves: It gains 20 ft of movement and clears nothing.}
teleport of balor: {activities: &blink-60 [{range: 60, target: {who: point}, do: [teleport: {feet: 60}]}], leaves: It takes only itself.}
fey-step: {activities: *blink-60, leaves: It leaves its rider behind.}
teleport of blink-dog: {activities: [{range: 40, target: {who: point}, do: [teleport: {feet: 40}]}]}
teleport of marilith, nalfeshnee: {activities: [{range: 120, target: {who: point}, do: [teleport: {feet: 120}]}]}
reel of ettercap: {activities: [{range: 30, target: {who: others, when: other:web-strand}, do: [push: {feet: -25}]}]}
reel of roper:
  published: {kind: action}
  activities: [{range: 60, target: {who: others, when: other:tentacle, count: 6}, do: [push: {feet: -30}]}]

# Reactions.
parry, riposte:
  with: {ac: 2}
  activities:
    - trigger: struck
      when: melee
      do: [&guard {effect: {to_self: true, traits: [bonus: {to: ac, amount: $ac}], until: turn-end, ends_on: attacked}}]
parry of gladiator: {with: {ac: 3}}
parry of erinyes: {with: {ac: 4}}
parry of marilith: {with: {ac: 5}}
riposte: {with: {ac: 3}, leaves: The answering attack is left to the table.}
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
      do: [zone: {seconds: 600, who: others, traits: [rule: {name: obscured}]}]
  leaves: Concentration is left to the table.
adhesive, eldritch-restoration, incubus-form, loathsome-limbs, mimicry: {published: {kind: special}}

# Spells that the text limits in ways that do not run.
wishes, coven-magic, nightmare-haunting: {activities: [{target: {who: creatures}, do: [ruling]}]}
hellfire-spellcasting: {leaves: It casts one spell where its text gives two.}
phantasms: {published: {uses_per_day: 1}, recovery: short, leaves: Bright light does not end it.}
charm of vampire: {leaves: It lasts as long as the spell usually does.}
illusory-appearance: {leaves: It lasts as long as the spell usually does.}
invisibility of imp, oni, quasit, sprite: {leaves: Nothing stops it casting the spell on another.}
spellcasting of dryad, green-hag, night-hag, *-brass-dragon, *-bronze-dragon, *-copper-dragon, *-gold-dragon, *-silver-dragon, couatl, deva:
  leaves: The changes to spells that it gives in brackets, other than their level, are left to the table.
