# Numbers of actions that the package lacks or has wrong.

# The ability, where it is not the better of Strength and Dexterity.
bite of baboon, hyena, jackal, mastiff: {ability: str}
bone-bow: {ability: dex, range: [150, 600]}
fiery-bolt, force-bolt: {ability: con, plain: true}
necrotic-ray: {ability: cha, plain: true, range: 60}

# Damage that is missing, or that takes no modifier.
hurl-flame of barbed-devil, efreeti: {plain: true}
storm-bolt, radiant-flame, verdant-wisp: {plain: true}
life-drain of specter: {plain: true}
bites of swarm-of-bats: {plain: true}
rotting-touch: {hit: 2, plain: true, reach: 10}
ocean-spear: {hit: 2, plain: true}
ritual-sickle: {damage: 1d4+1 slashing + 1 necrotic}
bite of flying-snake: {damage: 1 piercing + 2d4 poison}
bite of giant-fire-beetle: {ability: str, damage: 1 fire}
bite of homunculus: {damage: 1 piercing}
bite of spider: {damage: 1 piercing + 1d4 poison}
frost-axe: {damage: 2d12+6 slashing + 2d8 cold}
tail-stinger: {damage: 2d6+9 piercing + 10d6 poison}
umbral-dagger: {damage: 1d4+3 piercing + 3d4 necrotic}
life-drain of wight: {damage: 1d8+2 necrotic, mend: {"Life Drain.\n\n": ""}}
bite of frog, lizard: {damage: 1 piercing}
bite of giant-frog: {damage: 1d6+2 piercing}
bite of ankheg: {damage: 2d6+3 slashing + 1d6 acid}
beak of axe-beak: {damage: 1d8+2 slashing}
claws of barbed-devil: {damage: 2d6+3 piercing}
tail of barbed-devil: {damage: 2d10+3 slashing}
claw of giant-crab: {damage: 1d6+1 bludgeoning}
tentacles of giant-octopus: {damage: 2d6+3 bludgeoning}
rend of young-silver-dragon: {damage: 2d8+6 slashing}
ram of giant-seahorse: {later: 2d8+2 bludgeoning}
pseudopod of mimic: {damage: 1d8+3 bludgeoning + 1d8 acid}
bite of mimic: {damage: 1d8+3 piercing + 1d8 acid, later: 2d8+3 piercing + 1d8 acid}
claw of half-dragon: {damage: 1d4+4 slashing + 2d6 fire}
bites of swarm-of-insects: {damage: 2d4+1 poison, later: 1d4+1 poison}
bites of swarm-of-venomous-snakes: {damage: 1d8+4 piercing + 3d6 poison, later: 1d4+4 piercing + 3d6 poison}
lightning-breath of behir: {damage: 12d10 lightning}
infernal-tail: {damage: 1d8+6 necrotic}
dreadful-glare of mummy-lord: {damage: 6d6+4 psychic}

# Saves, areas and uses.
weakening-breath of adult-gold-dragon: {dc: 21}
swallow of purple-worm: {dc: 19, mend: {DC 22: DC 21}}
quick-grapple: {dc: 13}
tentacle of aboleth: {escape: 14, reach: 15}
freezing-burst of ancient-white-dragon: {dc: 20}
cacophony: {dc: 10}
spellcasting of adult-bronze-dragon, mummy-lord: {dc: 17}
spellcasting of green-hag: {dc: 12}
illusory-appearance: {dc: 13}
fire-breath of *gold-dragon*: {area: cone, mend: {"-long, 5-foot-wide Line": " Cone"}}
fire-breath of magma-mephit: {mend: {"-long, 5-foot-wide": ""}}
gore of minotaur-of-baphomet: {published: {recharge: 5-6}}
possession: {published: {recharge: "6"}}
charm of succubus: {published: {recharge: null}}
ink-cloud: {published: {uses_per_day: 1}}
divine-aid of priest-acolyte: {mend: {"Dispel Magic, Healing Word, or Lesser Restoration": "Healing Word, or Sanctuary"}}

# Text that is garbled, or belongs to another monster.
ram of deer: &bare {published: {description: "[[/attack extended]]. [[/damage average extended]]."}}
tentacles of octopus: *bare
rake of awakened-shrub: *bare
multiattack of ancient-gold-dragon:
  published:
    description: It makes three Rend attacks. It can swap one for Weakening Breath, or for Spellcasting's Guiding Bolt.
loathsome-limbs: {mend: {trolll: troll}}
fire-aura of balor: {mend: {" of the balor's choice in a 10-foot": " in a 5-foot"}}
bite of giant-shark: {reach: 5, mend: {Hit Point): Hit Points)}}
multiattack of weretiger: {mend: {weretiger two: weretiger makes two}}
multiattack of fire-giant: {mend: {Throwin: Throw in}}
shape-shift of doppelganger: {mend: {Medium or smaller: Medium or Small Humanoid}}
shape-shift of vampire: {mend: {" [hover]": ", hovering"}}
water-breathing of giant-shark: {published: {description: It breathes only underwater.}}
gore of boar: {mend: {9 (2d8): 3 (1d6)}}
ram of giant-elk:
  mend:
    straight it: straight toward it
    extra 11 (2d6 + 4) Bludgeoning damage plus 5 (2d4) Radiant: extra 5 (2d4) Bludgeoning damage
gore of rhinoceros: {mend: {Medium or: Large or}}
gore of triceratops: {mend: {Medium or: Huge or}}
constrict of couatl, marilith: {mend: {Large or: Medium or}}
tusk: {mend: {(2d6) damage: (2d6) Piercing damage}}
tentacle-slam: {damage: 3d8+3 bludgeoning}

# Summoned creatures, at the spell's lowest level.
slam of tiny-animated-object, small-animated-object, medium-animated-object: {damage: 1d4+3 force}
slam of large-animated-object: {damage: 2d6+3 force}
slam of huge-animated-object: {damage: 2d12+3 force, reach: 5}
otherworldly-slam of celestial-steed: {damage: 1d8+2 radiant}
otherworldly-slam of fey-steed: {damage: 1d8+2 psychic}
otherworldly-slam of fiend-steed: {damage: 1d8+2 necrotic}
rend of draconic-spirit: {damage: 1d6+9 piercing, reach: 10}
poison-jab: {damage: 1d6+7 piercing + 1d4 poison, reach: 10}
web-bolt: {damage: 1d10+7 bludgeoning, reach: 0, range: 60}

# Ranges.
arcane-burst of archmage: {range: 150}
arcane-burst, eldritch-burst, flying-sword of mage, lich, solar: {range: 120}
harpoon, flame-spear, ocean-spear, umbral-dagger: {range: [20, 60]}
rock of ape: {range: [25, 50]}
ice-spear: {range: [30, 120]}
trash-lob, boulder, hammer-throw: {reach: 0, range: [60, 240]}
great-bow, necrotic-bow: {range: [150, 600]}
radiant-flame, rock-launch, thorn-burst, nightmare-ray, channel-negative-energy: {range: 60}
verdant-wisp: {range: 90}
hurl-flame, poison-ray of barbed-devil, horned-devil, medusa: {range: 150}
hail-of-bark: {range: 180}
thundercloud: {range: 240}
thunderbolt: {range: 500}
tail-spike: {range: [100, 200]}
enchanting-bow: {range: [40, 160]}

# Reach that size does not predict.
grab, light-hammer, javelin of bugbear-*: {reach: 10}
chain, vine-lash, flying-sword: {reach: 10}
rend of young-*-dragon: {reach: 10}
stone-club: {reach: 15}
tail, tentacle of kraken, tarrasque: {reach: 30}
flame-whip: {reach: 30}
tentacle of roper: {reach: 60}
tail of tyrannosaurus-rex: {reach: 15}
thunderous-slam, infernal-glaive, dissolving-pseudopod, infernal-sting, foreleg, searing-fork, bladed-arm: {reach: 10}
abyssal-glaive, devilish-claw, fiery-mace, charged-tendril, pincer, tail-stinger, radiant-sword: {reach: 10}
bite of giant-venomous-snake, guardian-naga, pit-fiend, plesiosaurus, purple-worm, spirit-naga: {reach: 10}
claw of bone-devil, half-dragon, oni: {reach: 10}
tail of barbed-devil, cloaker, ice-devil: {reach: 10}
rend of nalfeshnee, troll: {reach: 10}
tentacle, tentacles of giant-octopus, otyugh: {reach: 10}
slam, fist, beak, sting of earth-elemental, shield-guardian, roc, wyvern: {reach: 10}
bite of archelon, giant-crocodile, killer-whale: {reach: 5}
gore, talons, slam of elephant, triceratops, roc, treant: {reach: 5}
