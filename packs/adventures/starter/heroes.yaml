characters:
  - key: petra
    name: Petra Lovage
    reserve: true
    description: A ballad singer, ordered by a physician to rest her voice. Can talk anybody into anything, huskily.
    backstory: >-
      Last summer you sang one night outside the inn at Lull. A month later came a letter, unsigned, which said that you
      were the best thing to happen there in twenty years and that your top string was flat. It was.
    goal: Find out who wrote the letter. Start at the inn.
    build:
      class: bard
      species: human
      abilities: {str: 8, dex: 15, con: 14, int: 10, wis: 12, cha: 17}
      skills: [persuasion, deception, performance, insight]
      spells: [vicious-mockery, starry-wisp, healing-word, dissonant-whispers, faerie-fire, cure-wounds]
    equipped: [dagger, light-crossbow, studded-leather-armor]
    items: [potion-of-healing, {key: letter, name: Unsigned letter, description: It is written on music paper.}]
    gp: 12

  - key: hesk
    name: Hesk Tarrow
    reserve: true
    description: A dwarf who guards caravans and criticises bridges. Raps on any wall that she is left alone with.
    backstory: >-
      Your father built the great snow wall at Lull, and talked of nothing else until he died. You took up soldiering
      to get away from it. He left you his plumb line, and you have come sixty miles out of your way for no reason.
    goal: See your father's wall, at the end of Nether Street, and find something wrong with it.
    build:
      class: fighter
      species: dwarf
      abilities: {str: 17, dex: 10, con: 15, int: 12, wis: 12, cha: 8}
      skills: [athletics, investigation]
    equipped: [warhammer, handaxe, chain-mail, shield]
    items: [potion-of-healing, {key: plumb, name: Plumb line, description: The brass is worn to the shape of a thumb.}]
    gp: 9

  - key: fitch
    name: Fitch
    reserve: true
    description: A halfling with ink on his cuffs and picks in his hatband. Misses nothing, and is seldom thanked.
    backstory: >-
      You were a clerk of the Revenue until you added up one of Receiver Sallow's columns and got the right answer. He
      had you dismissed for it. You have since learnt locks, as a way of continuing the audit.
    goal: Get a look at Sallow's private ledger. He is wintering at Lull.
    build:
      class: rogue
      species: halfling
      abilities: {str: 8, dex: 17, con: 14, int: 13, wis: 12, cha: 12}
      skills: [perception, sleight-of-hand, stealth, investigation, persuasion]
    equipped: [rapier, shortbow, studded-leather-armor]
    items: [thieves-tools, potion-of-healing, {key: dismissal, name: Notice of dismissal, description: For insolent arithmetic.}]
    gp: 10

  - key: oame
    name: Brother Oame
    reserve: true
    description: A large, mild orc who buries people for a living, and would much rather get there sooner.
    backstory: >-
      Eleven years ago the snow got round the wall at Lull, and you were one of those who dug. You brought out a girl
      of eight, alive, after two days. She could not hear you telling her so. You still have her mitten.
    goal: Find out what became of Tib Harrow, and see that it is something good.
    build:
      class: cleric
      species: orc
      abilities: {str: 14, dex: 12, con: 14, int: 8, wis: 17, cha: 12}
      skills: [medicine, insight, persuasion]
      spells: [sacred-flame, guidance, spare-the-dying, bless, cure-wounds, guiding-bolt, healing-word]
    equipped: [mace, javelin, scale-mail, shield]
    items: [{key: mitten, name: Child's mitten, description: "Grey felt, with a T on it."}]
    gp: 14

  - key: dagny
    name: Dagny Bellwether
    reserve: true
    description: A goliath drover who can call a dog from the next valley. Is doing her very best to whisper.
    backstory: >-
      You own one mule, named Alderman, and he is the only colleague you have ever respected. In the autumn the Revenue
      requisitioned him to pull a sledge. They gave you a receipt. Now you hear that the sledge has been robbed.
    goal: Get Alderman back.
    build:
      class: barbarian
      species: goliath
      abilities: {str: 17, dex: 14, con: 16, int: 8, wis: 12, cha: 10}
      skills: [athletics, intimidation, survival, animal-handling]
    equipped: [greataxe, javelin, scale-mail]
    items: [potion-of-healing, {key: receipt, name: Receipt for one mule, description: "Condition: opinionated."}]
    gp: 5

  - key: quill
    name: Quillon Ames
    reserve: true
    description: A gnome who studies echoes. Clicks his tongue on entering a room, and writes down the result.
    backstory: >-
      Your treatise holds that any instrument which makes a small sound large will, if used backwards, bring a far
      sound near. The Academy laughed, in a hall with a four-second decay. The largest instrument in the world is at Lull.
    goal: Put your ear to the great horn, above the town.
    build:
      class: wizard
      species: gnome
      abilities: {str: 8, dex: 14, con: 15, int: 17, wis: 12, cha: 10}
      skills: [arcana, investigation, perception]
      spells: [fire-bolt, ray-of-frost, shocking-grasp, magic-missile, burning-hands, mage-armor, sleep]
      choices:
        wizard.book: [magic-missile, burning-hands, mage-armor, sleep, shield, thunderwave]
    equipped: [dagger, sling]
    items: [potion-of-healing, {key: treatise, name: Treatise on echoes, description: It repeats itself.}]
    gp: 11

quests:
  - key: letter
    name: A Flat Top String
    public: false
    requires: [carries: letter, in_room: inn]
    stages:
      - key: listen
        text: Last summer you sang outside this inn, and an unsigned letter came to say that your top string was flat. It was. Whoever wrote has the best ear in Lull, so notice who listens.
        until: [knows: hears]
    ending: Music paper. Of course. He had sat through your whole last verse with wool in his ears, not daring to tap his foot.
    reward: {xp: 50}

  - key: plumb
    name: Out of True
    public: false
    requires: [carries: plumb, in_room: nether]
    stages:
      - key: look
        text: That is your father's wall, at the east end of the street. Go and examine it.
        until: [knows: cracked]
    ending: You have waited all your life to find something wrong with it. It is not at all how you thought it would feel.
    reward: {xp: 50}

  - key: audit
    name: Insolent Arithmetic
    public: false
    requires: [carries: dismissal, in_room: hall]
    stages:
      - key: ledger
        text: Sallow lodges over the inn, and never could bear to be far from his own figures. Have a look while he is out.
        until: [knows: skim]
    ending: Sundries. He is still calling it Sundries. You check the addition, and it is the first that he ever got right.
    reward: {xp: 50}

  - key: mitten
    name: The Other Mitten
    public: false
    requires: [carries: mitten, in_room: lockup]
    stages:
      - key: return
        text: It is the same girl. You have something of hers, and might speak to her about it.
        until: [asked: mitten]
    fails_when: [dead: tib]
    failure: You know how the next part is done, at least.
    ending: You did not dig for two days so that they could put her back.
    reward: {xp: 50}

  - key: mule
    name: One Mule, Opinionated
    public: false
    requires: [carries: receipt, in_room: stair]
    stages:
      - key: find
        text: Somebody unbuckled Alderman and led him away, and he let them. Find the robbers and you will find him.
        until: [in_room: quarry]
    ending: He is fatter, he has been brushed, and he pretends not to know you. You have never been so happy.
    reward: {xp: 50}
