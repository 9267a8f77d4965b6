# What an attack does beyond its damage.

# Knocking down.
bite of wolf, mastiff: {up_to: medium, rider: [*prone]}
bite of dire-wolf, winter-wolf: {up_to: large, rider: [*prone]}
bite of gibbering-mouther: {up_to: medium, rider: [*prone], also: &slays [{trigger: kill, when: with:$id, target: {who: others}, do: [kill]}]}
ram of chimera: {up_to: medium, rider: [*prone]}
slam of water-elemental: {up_to: medium, rider: [*prone]}
tail of ankylosaurus, dragon-turtle, tarrasque, tyrannosaurus-rex: {up_to: huge, rider: [*prone]}
tail of giant-crocodile: {up_to: large, rider: [*prone]}
claw of brown-bear: {up_to: large, rider: [*prone]}
rend of tiger: {up_to: large, rider: [*prone]}
battleaxe of ettin: {up_to: large, rider: [*prone]}
storm-bolt, rock-launch, tree-club, boulder: {up_to: large, rider: [*prone]}

# Charges.
gore, hooves, claws of elephant, mammoth, gorgon, warhorse-skeleton, allosaurus:
  {when: [charged], up_to: large, rider: [*prone]}
gore of elephant, mammoth: {up_to: huge}
claws of allosaurus: {rider: [*prone, weapon_attack: {using: bite}]}
gore of boar, giant-boar, minotaur-skeleton, rhinoceros, triceratops: &charge
  {when: [charged], up_to: large, with: {more: 2d8}, rider: [damage: {amount: $more}, *prone]}
gore of boar: {up_to: medium, with: {more: 1d6}}
gore of giant-boar: {with: {more: 2d6}}
gore of triceratops: {up_to: huge}
tusk: {<<: *charge, up_to: medium, with: {more: 2d6}}
ram of elk: {<<: *charge, with: {more: 1d6}}
ram, hooves of giant-goat, warhorse: {<<: *charge, with: {more: 2d4}}
ram of giant-elk: {<<: *charge, up_to: huge, with: {more: 2d4}}
ram of goat: {when: [charged], rider: [damage: {amount: 1d4, instead: true}]}
ram of giant-seahorse: {when: [charged], rider: &otherwise [damage: {amount: $instead, instead: true}]}

# Pushing and pulling.
flame-whip: {up_to: huge, rider: [push: {feet: -25}, *prone]}
harpoon: {up_to: large, rider: [push: {feet: -15}]}
charged-tendril: {up_to: medium, rider: [push: {feet: -5}]}
hooves of satyr: {up_to: medium, rider: [push: {feet: 10}]}
warhammer of tough-boss: {up_to: large, rider: [push: {feet: 10}]}
hammer-throw: {rider: [push: {feet: 15}, *shaken]}

# Grapples.
bite of giant-frog, giant-toad: &medium-grab {up_to: medium, rider: [*grapple]}
claw of giant-crab, vampire-spawn: *medium-grab
grab of bugbear-warrior: *medium-grab
pincer of glabrezu: *medium-grab
rend of griffon: *medium-grab
tentacle of otyugh: {<<: *medium-grab, most: 2}
tentacles of grick: *medium-grab
claw of giant-scorpion: &large-grab {up_to: large, rider: [*grapple]}
tentacle of aboleth: {<<: *large-grab, most: 4}
claws of barbed-devil: *large-grab
grave-strike: *large-grab
pincer of chuul: *large-grab
bite of ankheg: {<<: *large-grab, traits: [advantage: {to: attack, when: [with:bite, other:bite-hit]}]}
pseudopod of mimic:
  <<: *large-grab
  rider: [effect: {<<: *held, traits: [disadvantage: {to: check, any: [athletics, acrobatics]}]}]
bite of crocodile: &medium-pin {up_to: medium, rider: [*pin]}
tentacles of giant-octopus: *medium-pin
bite of giant-crocodile, purple-worm, remorhaz, tyrannosaurus-rex: {up_to: large, rider: [*pin]}
chain of chain-devil: {up_to: large, rider: [*pin]}
talons of roc: {up_to: huge, rider: [*pin]}
bite of tarrasque: {rider: [*pin]}
tentacle of kraken: {most: 10, rider: [*pin]}
tentacle of roper:
  repeats: true
  most: 6
  rider: [effect: {<<: *held, conditions: [grappled, poisoned]}]
  leaves: Cutting a tentacle is left to the table.
bite of giant-crocodile, tyrannosaurus-rex: {leaves: Its Tail can still strike whom it holds.}
claw of giant-crab, giant-scorpion, vampire-spawn: &two {most: 2}
pincer, grave-strike, chain of chuul, glabrezu, vampire, chain-devil: *two
smother:
  up_to: medium
  rider:
    - effect:
        <<: *held
        conditions: [grappled, blinded, restrained]
        occupies: smother
        activities: [*athletics, *acrobatics, {trigger: turn-start, do: [damage: {amount: 2d6 + 3, type: bludgeoning}]}]
  leaves: Its hit both hurts and holds; sharing its wounds with the target is left to the table.
attach:
  up_to: large
  with: {escape: 14}
  rider: [effect: {name: Wrapped, conditions: blinded, ends_on: source-down, activities: [*athletics]}]
  leaves: Sharing damage with the target, letting go and help from others are left to the table.
crush:
  up_to: medium
  when: [advantage]
  rider: [effect: {name: Covered, conditions: blinded, ends_on: source-down, activities: [*athletics]}]
  leaves: Clinging to the target, and its suffocation, are left to the table.
proboscis:
  rider:
    - effect:
        name: Stirge attached
        ends_on: [source-down, shaken]
        personal: true
        occupies: proboscis
        activities: [*its-turn, {id: detach, name: Pull the stirge off, takes: action, do: [end]}]
  also: [{id: let-go, name: Let go, takes: nothing, unless: unmarked, moves: 5, do: [release]}]

# Conditions and hindrances.
shortsword of assassin: &poisons {rider: [effect: {conditions: poisoned, until: user-start}]}
bite of ettercap: *poisons
rend of quasit: *poisons
sting of wyvern: *poisons
bite of couatl, merrow: {rider: [effect: {conditions: poisoned, until: user-end}]}
gouge, trash-lob: {rider: [effect: {conditions: poisoned, until: bearer-end}]}
beard, infernal-sting: {rider: [effect: {conditions: poisoned, traits: [*no-healing], until: user-start}]}
bite of otyugh:
  rider:
    - effect:
        conditions: poisoned
        until_ended: true
        activities:
          - trigger: long-rest
            do: [save: {ability: con, dc: 15, fail: [wear: {of: hp_max, amount: 1d10}], success: [end]}]
  leaves: Each long rest gives back the hit points that the last one cost.
lightning-blade: {rider: [effect: {traits: [*no-reactions], until: user-start}]}
thundercloud: {rider: [effect: {conditions: incapacitated, until: bearer-end}]}
thunderbolt: {rider: [effect: {conditions: [blinded, deafened], until: user-start}]}
paralyzing-touch: {rider: [effect: {conditions: paralyzed, until: user-start}]}
nightmare-ray: {rider: [effect: {conditions: frightened, until: user-start}]}
enchanting-bow: {rider: [effect: {conditions: charmed, until: user-start}]}
morningstar of ettin: {rider: [*shaken]}
great-bow, ocean-spear: {rider: [effect: {traits: [*slower], until: bearer-end}]}
ice-spear:
  rider: [effect: {traits: [*slower, *no-reactions, *no-bonus-action], until: bearer-end}]
  leaves: The target may still both move and take an action or a bonus action.
bite of worg: {rider: [effect: {traits: [advantage: {to: attacked}], until: user-start, ends_on: attacked}]}
rapier of pirate-captain:
  rider: [effect: {to_self: true, traits: [advantage: {to: attack}], until: turn-end, ends_on: attack}]
burn, touch of fire-elemental, magmin: {rider: [*burning], leaves: The fire goes out after a minute.}
rotting-fist:
  rider: [effect: {name: Mummy's curse, curse: true, until_ended: true, traits: [*no-healing]}]
  also: *slays
  leaves: The daily loss of maximum hit points is left to the table.

# Saves that follow a hit.
claw of ghoul, ghast:
  rider: [save: {unless: undead, ability: con, dc: $dc, fail: [effect: {conditions: paralyzed, until: bearer-end}]}]
claw of ghoul:
  rider: [save: {unless: [undead, elf], ability: con, dc: $dc, fail: [effect: {conditions: paralyzed, until: bearer-end}]}]
petrifying-bite: {rider: [save: {ability: con, dc: $dc, fail: [*petrifying]}]}
infernal-glaive:
  with: {loss: 1d10}
  rider: [save: {unless: marked, ability: con, dc: $dc, fail: [*wound]}]
  leaves: *wounds
bite of death-dog:
  rider: [save: {ability: con, dc: $dc, fail: [effect: {conditions: poisoned, seconds: 86400}]}]
  leaves: What follows the first day is left to the table.
bite of homunculus:
  rider:
    - save:
        ability: con
        dc: $dc
        fail: [effect: {conditions: poisoned, until: user-end}]
        badly: [effect: {conditions: [poisoned, unconscious], seconds: 60, ends_on: damaged}]
bite of pit-fiend:
  rider:
    - save:
        ability: con
        dc: $dc
        fail:
          - effect: {conditions: poisoned, traits: [*no-healing], activities: [*each-turn], save_ends: con, seconds: 60}
bite, gore of were*:
  when: [humanoid]
  rider: [save: {ability: con, dc: $dc, inures: 86400, fail: [effect: {name: Lycanthropy, curse: true, until_ended: true}]}]
  leaves: Turning into its kind is left to the table.

# Advantage and other damage.
scimitar, shortbow of goblin-boss, goblin-warrior: {when: [advantage], rider: [damage: {amount: 1d4}]}
bite of chimera: {when: [advantage], rider: [damage: {amount: 2d6}]}
bite of mimic:
  when: [other:pseudopod-hit]
  rider: [damage: {amount: 1d8}]
  traits: [advantage: {to: attack, when: [with:bite, other:pseudopod-hit]}]
light-hammer of bugbear-warrior: {traits: [advantage: {to: attack, when: [with:$id, other:grab-hit]}]}
morningstar of bugbear-stalker: {traits: [advantage: {to: attack, when: [with:$id, other:quick-grapple]}]}
bite of giant-shark, hunter-shark, piranha: {traits: [&scents-blood {advantage: {to: attack, when: [with:$id, hurt]}}]}
bites, beaks: {when: [bloodied], rider: *otherwise}
bites of swarm-of-piranhas: {traits: [*scents-blood]}
swarm-of-grasping-hands: {rider: [damage: {when: bloodied, amount: $instead, instead: true}, effect: {any: *medium, name: Prone, conditions: prone}]}
beak of blood-hawk: {when: [other:bloodied], rider: *otherwise}
slam of doppelganger: {traits: [advantage: {to: attack, when: [with:$id, first-round]}]}

# Draining and corroding.
life-drain of specter, wraith: &withers {traits: [rule: {name: withering, when: with:$id}]}
slam of clay-golem: {<<: *withers, leaves: "The maximum falls by all of the damage, not only the acid."}
draining-swipe: {rider: [wear: {of: str, amount: 1d4, name: Sapped strength}], leaves: What rises from the slain is left to the table.}
pseudopod, dissolving-pseudopod of gray-ooze, black-pudding:
  when: [other:armoured]
  rider: [wear: {of: ac, amount: 1, name: Corroded armour, until_ended: true}]
  leaves: The DM ends the penalty for magic armour, and when the armour is mended, changed or eaten through.
bite, umbral-dagger of phase-spider, vampire-familiar:
  also:
    - trigger: kill
      when: with:$id
      target: {who: others}
      do: [stabilise, effect: {conditions: [poisoned, paralyzed], seconds: 3600}]
restless-touch: {rider: [effect: {curse: true, seconds: 86400, traits: [rule: {name: restless}]}], leaves: The curse outlives the incubus.}
cursed-touch: {rider: [effect: {curse: true, until_ended: true, traits: [rule: {name: restless, value: 2}]}]}

# Their text adds nothing that a fight needs.
flame-spear, flying-sword: {settled: true}
hurl-flame of barbed-devil, horned-devil: {settled: true}
otherworldly-slam, poison-jab, web-bolt: &summoned {settled: true}
rend of draconic-spirit: *summoned
slam of *-animated-object: *summoned
web-bolt of giant-insect: {rider: [effect: {traits: [scale: {of: speed, by: 0}], until: user-start}]}
claw of half-dragon: {settled: true, leaves: Its added damage is always fire.}
