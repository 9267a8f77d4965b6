# What every theme draws on. `$name` in any table is filled in when a dungeon is made.
# A table says “he” or “she” of whoever gets one, so each must suit either.
given_names: [Adair, Arlen, Ashe, Bellamy, Cass, Dacre, Darrow, Ellery, Emlyn, Farrow, Hale, Hollis, Jory, Kit, Linden,
  Lisle, Merrin, Nkem, Noor, Onni, Pascoe, Quenby, Remy, Sabe, Sasha, Senna, Tam, Teal, Tolu, Vesper, Wyn, Yarden]
family_names: [Adeyemi, Bellweather, Brack, Cobbold, Crake, Dunnage, Eames, Fenn, Garrity, Haddad, Ibbotson, Jessop,
  Kettle, Loam, Marchetti, Nancarrow, Okoro, Pike, Quarrie, Rudge, Sallow, Tench, Umber, Varga, Whitlow, Yarrow]

doubted: Then say so, and I will stop hoping. But say it once, because I shall not ask you again.
given_up: Well. You looked, which is more than the last lot did.
failure: The job is left undone, and nobody is paid. There will be other work.

pedlars:
  - seen_as: a pedlar asleep against a mule
    says: I'm $self. I follow people like you about. Cash before you go in, if it's all the same.
  - seen_as: a pedlar counting corks
    says: $self. Everything I sell has been tested, some of it on purpose.
  - seen_as: a pedlar with a door for a counter
    says: $self, provisions. I also buy, and I don't ask who had it last.
  - seen_as: a child minding a handcart
    says: I'm $self. Gran's resting. She says no credit, and I'm to look as if I might cry.
  - seen_as: a pedlar drying out his stock
    says: $self. It went in the river, but only briefly, and I've taken nothing off the price.
  - seen_as: a pedlar in three hats
    says: $self. The hats aren't for sale. People always ask, and then they feel they must buy something else.
wares: [torch, torch, torch, torch, rope, crowbar, thieves-tools, healers-kit]

volunteers:
  - {class: fighter, equipped: [chain-mail, longsword, shield], pitch: "My last employer went in alone too. I still have his horse."}
  - {class: cleric, equipped: [scale-mail, mace, shield], pitch: "I set bones and I bury people. I'd rather come along for the first."}
  - {class: barbarian, equipped: [greataxe], pitch: "I was hired to carry the luggage. There isn't any. Let me carry this."}
  - {class: paladin, equipped: [chain-mail, warhammer, shield], pitch: "I took a vow never to let anyone go in alone. It was a long night."}

# Creatures that are met together. A fight is made from one band, out of those of its members that suit the level.
bands:
  thieves:
    called: people with weapons, stripping the place
    openings:
      - Someone sets down a sack, carefully, so as not to break what is in it, and draws.
      - “We were here first,” says a voice, “and we've already done the dividing.”
      - A game of cards stops. Nobody turns their hand over; they expect to come back to it.
    members: [bandit, scout, tough, spy, bandit-captain, berserker, warrior-veteran, tough-boss, gladiator, mage,
      assassin, archmage]
  goblins:
    called: a war band that has moved in for the winter
    openings:
      - Washing hangs on a line across the room. What owns it comes out from behind, armed.
      - A pot lid is beaten three times. It is not a call to dinner.
      - You have walked in on the sharing of a stolen cheese, and are taken for a further claim.
    members: [goblin-minion, goblin-warrior, hobgoblin-warrior, worg, goblin-boss, bugbear-warrior, ogre,
      hobgoblin-captain, bugbear-stalker, ettin, troll, hill-giant, oni, stone-giant, frost-giant, cloud-giant]
  dead:
    called: dead folk who never left off work
    openings:
      - The work here is still being done, by the dead, with nothing left to do it to. It stops as you come in.
      - What you took for old clothes on a peg lifts itself down.
      - Something has been waiting its turn here for a very long time, and takes you for pushing in.
    members: [skeleton, zombie, ghoul, specter, ogre-zombie, minotaur-skeleton, ghast, wight, mummy, wraith,
      vampire-spawn, spirit-naga, vampire, mummy-lord, lich]
  vermin:
    called: things that have come up through the floor to nest
    openings:
      - The rubbish in the corner has been chewed and packed into a bowl. The bowl is occupied.
      - A dry ticking, which you had put down to the building, comes closer.
      - Something has been storing food here, and is glad of the delivery.
    members: [giant-rat, stirge, giant-centipede, giant-wolf-spider, swarm-of-insects, giant-spider, ankheg, grick,
      phase-spider, giant-scorpion, bulette, otyugh, drider, cloaker, behir, remorhaz, purple-worm]
  wet:
    called: something that came in with the water
    openings:
      - There are wet tracks across the floor, and they do not lead out again.
      - A smell of pond comes first, and then its owner.
      - You had noticed the bones. You now notice that they are sorted, the unfinished ones nearest.
    members: [giant-crab, giant-frog, crocodile, giant-toad, giant-constrictor-snake, ochre-jelly, chuul,
      water-elemental, giant-crocodile, young-black-dragon, hydra, adult-black-dragon, ancient-black-dragon]
  fire:
    called: things that were drawn here by the heat
    openings:
      - Footprints are scorched into the floor, round and round, like a dog's before it lies down.
      - Your buckles grow warm. Then you see why.
      - Someone has been feeding the furniture to a fire here, and has run out of furniture.
    members: [kobold-warrior, steam-mephit, magma-mephit, magmin, azer-sentinel, hell-hound, red-dragon-wyrmling,
      salamander, fire-elemental, chimera, fire-giant, young-red-dragon, efreeti, adult-red-dragon]
  made:
    called: guards that were built, and never told to stop
    openings:
      - A small bell rings, and a voice from a grille asks for your pass. It does not wait long.
      - One thing in this room has been kept free of dust. It has been doing that itself.
      - Something that was wound up long ago has been saving its last few turns.
    members: [animated-flying-sword, dust-mephit, animated-armor, gargoyle, flesh-golem, earth-elemental,
      invisible-stalker, shield-guardian, clay-golem, stone-golem, iron-golem]
  green:
    called: wild things, and some of them rooted
    openings:
      - The leaves all turn toward you, as they might toward a window.
      - Something has made a bed of the undergrowth, and you are standing in it.
      - The birds that were shouting in here a moment ago have left.
    members: [venomous-snake, violet-fungus, boar, giant-wasp, dryad, brown-bear, awakened-tree, ettercap, owlbear,
      green-hag, shambling-mound, wyvern, young-green-dragon, treant, adult-green-dragon, ancient-green-dragon]
  devils:
    called: a firm from below that has bought the lease
    openings:
      - “These premises,” someone says, finding the clause, “and all persons found upon them.”
      - A circle has been chalked on the floor, and then a ramp built over it for ease of access.
      - You are counted, valued and entered in a book. Then they come to collect.
    members: [cultist, imp, cultist-fanatic, bearded-devil, barbed-devil, chain-devil, bone-devil, horned-devil,
      erinyes, ice-devil, pit-fiend]

# The stat blocks of someone who is to be talked round, weakest first.
masters: [noble, tough, spy, bandit-captain, warrior-veteran, guard-captain, gladiator, mage, assassin, archmage]

# By the least level for each.
prizes:
  1: [potion-of-healing, spell-scroll-bless, spell-scroll-magic-missile, spell-scroll-cure-wounds, holy-water]
  3: [cloak-of-protection, boots-of-elvenkind, goggles-of-night, bracers-of-archery, wand-of-magic-missiles,
    pearl-of-power, gauntlets-of-ogre-power, brooch-of-shielding, wand-of-web, shield-1, stone-of-good-luck-luckstone,
    circlet-of-blasting]
  8: [ring-of-protection, amulet-of-health, wand-of-fireballs, wand-of-lightning-bolts, bracers-of-defense,
    cloak-of-displacement, belt-of-hill-giant-strength, shield-2, staff-of-healing, studded-leather-armor-1,
    half-plate-armor-1, wand-of-the-war-mage-2]
  14: [staff-of-fire, staff-of-frost, staff-of-power, shield-3, plate-armor-2, studded-leather-armor-2,
    belt-of-fire-giant-strength, wand-of-the-war-mage-3, spellguard-shield, potion-of-speed, wand-of-polymorph]
