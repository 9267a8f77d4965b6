# Rings, cloaks, belts and the like. Each is worn, unless it says otherwise.
_all: {worn: true}
_stealth: &stealth {advantage: {to: check, when: stealth}}
_perception: &perception {advantage: {to: check, when: perception}}
_spells: &spells {advantage: {to: save, when: spell}}
_poison: &poison {advantage: {to: save, when: poisoned}}
_protection: &protection {traits: [bonus: {to: ac, amount: 1}, bonus: {to: save, amount: 1}]}
_cap: &cap That it raises no score above 20.
_sight: &sight Whether a Perception check relies on sight.

amulet-of-health: {traits: [floor: {of: con, value: 19}]}
gauntlets-of-ogre-power: {traits: [floor: {of: str, value: 19}]}
headband-of-intellect: {traits: [floor: {of: int, value: 19}]}
hil-belt-of-giant-strength: {omit: true}
belt-of-giant-strength:
  name: Belt of Giant Strength
  text: >-
    The wearer's Strength is that of a giant, unless it is higher already: 21 for a hill giant's belt, 23 for frost or
    stone, 25 for fire, 27 for cloud and 29 for storm.
  called: ["belt-of-{each}-giant-strength", "Belt of {each} Giant Strength"]
  each:
    hill: {rarity: rare, traits: [floor: {of: str, value: 21}]}
    frost: {rarity: very-rare, traits: [floor: {of: str, value: 23}]}
    stone: {rarity: very-rare, traits: [floor: {of: str, value: 23}]}
    fire: {rarity: very-rare, traits: [floor: {of: str, value: 25}]}
    cloud: {rarity: legendary, traits: [floor: {of: str, value: 27}]}
    storm: {rarity: legendary, traits: [floor: {of: str, value: 29}]}
belt-of-dwarvenkind:
  traits:
    - bonus: {to: con, amount: 2}
    - training: {at: "language:dwarvish"}
    - floor: {of: darkvision, value: 60}
    - resistance: {types: poison}
    - *poison
  leaves: Persuading dwarves, the beard, and that it raises no score above 20.

agility-ioun-stone: {traits: [bonus: {to: dex, amount: 2}], leaves: *cap}
fortitude-ioun-stone: {traits: [bonus: {to: con, amount: 2}], leaves: *cap}
insight-ioun-stone: {traits: [bonus: {to: wis, amount: 2}], leaves: *cap}
intellect-ioun-stone: {traits: [bonus: {to: int, amount: 2}], leaves: *cap}
leadership-ioun-stone: {traits: [bonus: {to: cha, amount: 2}], leaves: *cap}
strength-ioun-stone: {traits: [bonus: {to: str, amount: 2}], leaves: *cap}
awareness-ioun-stone: {traits: [advantage: {to: check, any: [initiative, perception]}]}
protection-ioun-stone: {traits: [bonus: {to: ac, amount: 1}]}
mastery-ioun-stone:
  traits: [bonus: {to: attack, amount: 1}, bonus: {to: check, amount: 1, unless: untrained}, bonus: {to: spell_dc, amount: 1}]
  leaves: The higher proficiency bonus in saves, expertise and features.

boots-of-elvenkind: {traits: [*stealth]}
boots-of-levitation: {casts: [{spell: levitate, charges: 0}], leaves: &self-only That only the wearer can be its target.}
boots-of-speed:
  charges: 10
  activities: [{name: Click heels, takes: bonus, spends: {}, do: [effect: {seconds: 60, traits: [scale: {of: speed, by: 2}]}]}]
  leaves: Disadvantage on opportunity attacks. Its ten minutes are spent one at a time.
boots-of-striding-and-springing: {traits: [floor: {of: speed, value: 30}], leaves: "Jumping, and heavy armour slowing someone faster."}
boots-of-the-winterlands: {traits: [resistance: {types: cold}], leaves: Cold weather and icy ground.}
bracers-of-archery:
  traits: [training: {at: ["weapon:longbow", "weapon:shortbow"]}, bonus: {to: damage, amount: 2, any: [with:longbow, with:shortbow]}]
bracers-of-defense: {traits: [bonus: {to: ac, amount: 2, unless: [armoured, shield]}]}
brooch-of-shielding: {traits: [resistance: {types: force}, immunity: {when: power:magic-missile}]}
cape-of-the-mountebank: {casts: [{spell: dimension-door}], leaves: The smoke.}
circlet-of-blasting: {casts: [{spell: scorching-ray, hit: 5}]}
cloak-of-arachnida:
  traits: [resistance: {types: poison}]
  casts: [{spell: web, dc: 13}]
  leaves: Climbing, walking through webs, and the doubled area of its Web.
cloak-of-displacement:
  traits: [disadvantage: {to: attacked, unless: [has:this, has:grappled, has:restrained, has:paralyzed, has:petrified, has:unconscious]}]
  activities: [{trigger: damaged, do: [effect: {name: Displacement broken, until: user-start, to_self: true}]}]
cloak-of-elvenkind: {traits: [*stealth], leaves: Others' disadvantage to notice the wearer.}
cloak-of-invisibility:
  activities:
    - name: Raise the hood
      takes: action
      spends: {}
      do: [effect: {seconds: 3600, conditions: invisible, activities: [{id: lower, name: Lower the hood, takes: nothing, do: [end]}]}]
  leaves: &taken-off Ending it when it is taken off.
cloak-of-protection: *protection
cloak-of-the-bat: {traits: [*stealth], ruling: Become a bat, leaves: Flying and becoming a bat.}
eyes-of-charming:
  casts: [{spell: charm-person, dc: 13}, {spell: charm-person, level: 2, charges: 2, dc: 13}, {spell: charm-person, level: 3, charges: 3, dc: 13}]
eyes-of-minute-seeing: {traits: [advantage: {to: check, when: investigation}], leaves: Whether what is examined is within a foot.}
eyes-of-the-eagle: {traits: [*perception], leaves: *sight}
gloves-of-missile-snaring:
  activities:
    - name: Snare
      trigger: struck
      takes: reaction
      when: [ranged, weapon]
      do: [effect: {to_self: true, until: turn-end, ends_on: damaged, traits: [bonus: {to: damage_taken, amount: -1d10 - dex}]}]
  leaves: Having a free hand, and catching the missile.
gloves-of-thievery: {traits: [bonus: {to: check, amount: 5, when: sleight-of-hand}]}
goggles-of-night: {traits: [bonus: {to: darkvision, amount: 60}]}
hat-of-disguise: {casts: [{spell: disguise-self, charges: 0}]}
helm-of-comprehending-languages: {casts: [{spell: comprehend-languages, charges: 0}]}
helm-of-telepathy:
  charges: 2
  recovery: long
  casts: [{spell: detect-thoughts, dc: 13}, {spell: suggestion, dc: 13}]
  leaves: Telepathy, and that each spell is cast once a day.
helm-of-teleportation: {casts: [{spell: teleport}]}
mantle-of-spell-resistance: {traits: [*spells]}
medallion-of-thoughts: {casts: [{spell: detect-thoughts, dc: 13}]}
necklace-of-adaptation: {traits: [*poison], leaves: Breathing anywhere.}
periapt-of-health:
  traits: [*poison]
  activities: [{takes: action, spends: {}, do: [heal: {amount: 2d4 + 2}]}]
periapt-of-proof-against-poison: {traits: [immunity: {types: poison}, unaffected: {by: poisoned}]}
periapt-of-wound-closure: {traits: [rule: {name: reliable, value: 10, when: death-save}], leaves: Doubling Hit Point Dice.}

ring-of-animal-influence:
  casts: [{spell: animal-friendship, dc: 13}, {spell: fear, dc: 13}, {spell: speak-with-animals}]
  leaves: That its Fear touches only beasts.
ring-of-elemental-command:
  traits: [advantage: {to: attack, when: elemental}, disadvantage: {to: attacked, when: elemental}]
  ruling: Cast a spell of its plane
  leaves: Compelling an elemental, and all that depends on its plane.
ring-of-evasion:
  activities: [{name: Evade, trigger: failed, when: [save, dex], takes: reaction, spends: {}, do: [adjust: {amount: 40}]}]
ring-of-free-action:
  traits: [unaffected: {by: [paralyzed, restrained]}]
  leaves: Difficult terrain, lowered speed, and restraints that are not magical.
ring-of-invisibility:
  activities:
    - {name: Vanish, takes: action, do: [effect: {conditions: invisible, activities: [{id: appear, name: Appear, takes: bonus, do: [end]}]}]}
  leaves: *taken-off
ring-of-jumping: {casts: [{spell: jump, charges: 0}], leaves: *self-only}
ring-of-protection: *protection
ring-of-resistance: {each: resistances, traits: [resistance: {types: EACH}]}
ring-of-shooting-stars:
  casts: [{spell: dancing-lights, charges: 0}, {spell: light, charges: 0}, {spell: faerie-fire}]
  ruling: Lightning spheres or shooting stars
ring-of-spell-turning: {traits: [*spells], leaves: Cancelling a spell and turning it back.}
ring-of-telekinesis: {casts: [{spell: telekinesis, charges: 0}]}
ring-of-the-ram:
  activities:
    - takes: action
      spends: {chosen: true}
      range: 60
      target: {who: others}
      do: [attack: {bonus: 7, hit: [damage: {amount: (2 * spent)d10, type: force}, push: {feet: 5 * spent}]}]
  leaves: Breaking objects.
ring-of-three-wishes: {casts: [{spell: wish}]}
ring-of-warmth: {traits: [bonus: {to: damage_taken, amount: -2d8, when: cold}], leaves: Cold weather.}
ring-of-water-walking: {casts: [{spell: water-walk, charges: 0}], leaves: *self-only}

robe-of-eyes:
  traits: [*perception, floor: {of: darkvision, value: 120}, rule: {name: sees-invisible}]
  leaves: The rest of truesight, and being blinded by light.
robe-of-scintillating-colors:
  activities:
    - name: Dazzle
      takes: action
      spends: {}
      target: {who: others, area: emanation, size: 30}
      do:
        - effect: {to_self: true, until: user-end, traits: [disadvantage: {to: attacked}]}
        - save: {ability: wis, dc: 15, unless: other:blinded, fail: [effect: {name: Dazzled, conditions: stunned, until: user-end}]}
  leaves: Its light.
robe-of-stars:
  traits: [bonus: {to: save, amount: 1}]
  casts: [{spell: magic-missile, level: 5}]
  leaves: Entering the Astral Plane.
robe-of-the-archmagi:
  traits:
    - armour: {value: 15 + dex, unless: armoured}
    - advantage: {to: save, any: [spell, magic]}
    - bonus: {to: spell_dc, amount: 2}
    - bonus: {to: attack, amount: 2, when: spell}
talisman-of-pure-good: &talisman
  traits: [bonus: {to: attack, amount: 2, when: spell}]
  ruling: Open a fissure
  leaves: The fissure, and burning those unfit to touch it.
talisman-of-ultimate-evil: *talisman
