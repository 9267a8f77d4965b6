# Magic armour and shields.
_metal: &metal [breastplate, chain-shirt, scale-mail, half-plate-armor, ring-mail, chain-mail, splint-armor, plate-armor]
_plates: &plates [plate-armor, half-plate-armor]

armor-1-2-or-3:
  bases: armour
  called: &plus ["{base}-{each}", "{base} +{each}"]
  each: {1: {bonus: 1, rarity: rare}, 2: {bonus: 2, rarity: very-rare}, 3: {bonus: 3, rarity: legendary}}
shield-1-2-or-3:
  bases: [shield]
  called: *plus
  each: {1: {bonus: 1, rarity: uncommon}, 2: {bonus: 2, rarity: rare}, 3: {bonus: 3, rarity: very-rare}}

adamantine-armor:
  bases: *metal
  called: ["adamantine-{base}", "Adamantine {base}"]
  leaves: Turning a critical hit into a plain one.
armor-of-invulnerability:
  base: plate-armor
  traits: [resistance: {types: &physical [bludgeoning, piercing, slashing]}]
  activities: [{name: Metal shell, takes: action, spends: {}, do: [effect: {seconds: 600, traits: [immunity: {types: *physical}]}]}]
armor-of-resistance:
  bases: armour
  each: resistances
  called: ["{base}-of-{each}-resistance", "{base} of {each} Resistance"]
  traits: [resistance: {types: EACH}]
armor-of-vulnerability:
  bases: armour
  called: ["{base}-of-vulnerability-{each}", "{base} of Vulnerability ({each})"]
  each:
    bludgeoning: {traits: [resistance: {types: bludgeoning}, vulnerability: {types: [piercing, slashing]}]}
    piercing: {traits: [resistance: {types: piercing}, vulnerability: {types: [bludgeoning, slashing]}]}
    slashing: {traits: [resistance: {types: slashing}, vulnerability: {types: [bludgeoning, piercing]}]}
  leaves: The curse outlasting the armour.
demon-armor:
  bases: armour
  bonus: 1
  traits:
    - training: {at: "language:abyssal"}
    - wield: {dice: 1d8, type: slashing, when: unarmed}
    - bonus: {to: attack, amount: 1, when: unarmed}
    - bonus: {to: damage, amount: 1, when: unarmed}
  leaves: The curse.
dragon-scale-mail:
  base: scale-mail
  each: [acid, cold, fire, lightning, poison]
  traits: [resistance: {types: EACH}]
  leaves: Advantage against dragons' breath, and sensing dragons.
dwarven-plate:
  bases: *plates
  bonus: 2
  leaves: Resisting a push.
elven-chain:
  bases: [chain-shirt, chain-mail]
  bonus: 1
  traits: [training: {at: ["armour:medium", "armour:heavy"]}]
glamoured-studded-leather:
  base: studded-leather-armor
  leaves: Its changing looks.
mithral-armor:
  bases: *metal
  called: ["mithral-{base}", "Mithral {base}"]
  armour: {strength: 0, noisy: false}
plate-armor-of-etherealness:
  bases: *plates
  called: ["ethereal-{base}", "{base} of Etherealness"]
  charges: 1
  recovery: long
  casts: [{spell: etherealness}]

animated-shield:
  base: shield
  leaves: Freeing the hand while it hovers.
arrow-catching-shield:
  base: shield
  traits: [bonus: {to: attacked, amount: -2, when: ranged}]
  leaves: Drawing a shot away from a neighbour. Its +2 is taken off the attack roll.
sentinel-shield:
  base: shield
  traits: [advantage: {to: check, any: [initiative, perception]}]
shield-of-missile-attraction:
  base: shield
  traits: [resistance: {when: ranged-weapon}]
  leaves: The curse.
shield-of-the-cavalier:
  base: shield
  activities:
    - id: bash
      name: Forceful bash
      takes: attack
      range: 5
      target: {who: others}
      do: [attack: {melee: true, bonus: str + pb, hit: [damage: {amount: 2d6 + 2 + str, type: force}, push: {feet: 10}]}]
  ruling: Protective field
  leaves: Knocking the target prone, and the protective field.
spellguard-shield:
  base: shield
  traits: [advantage: {to: save, any: [spell, magic]}, disadvantage: {to: attacked, when: spell}]
