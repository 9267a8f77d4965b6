format: 1
title: Low Water at Tolliver's Mill
premise: >-
  The tide mill has stopped, the ferry cannot sail without its flour, and the miller's apprentice has not come up from
  the undercroft since Tuesday. The innkeeper would like somebody else to go and look.

rooms:
  - key: taproom
    name: The Eel and Bucket
    description: >-
      Thirty stranded ferry passengers are arguing about whose fault it is. The floor slopes towards the sea, and every
      table has one leg standing on a book. A woman by the casks has stopped pouring and is looking at your weapons.
      Behind her, to the north, is the door to the mill's grain store.
    secret: The noise carries talk only ten feet. Anyone who wants a private word can have one here.
    acoustics: loud
    map: |
      ##......##
      ..........
      .###......
      ......##..
      ......##..
      ..........
      #........#
    entrance: [4, 4]
    exits:
      - {direction: north, to: store, at: [5, 0], arrive: [4, 6], state: closed}
      - {direction: east, to: slip, at: [9, 4], arrive: [0, 2]}

  - key: slip
    name: The Ferry Slip
    description: >-
      The ferry lies tilted on the mud with her hold open and empty. To the north the mill wheel stands still, though
      the pond behind it is brim full. Something pale is wedged between two of its paddles. An old man sits on a bollard
      with his back to all of it.
    secret: The pale thing is an oar, pushed out through the wheel from inside to jam it.
    acoustics: open
    map: |
      ...####....
      ....##.....
      ...........
      ...........
      ###::###::#
      ###::###::#
    items:
      - {slug: spear, name: Eel spear, at: [4, 5]}

  - key: store
    name: The Grain Store
    description: >-
      Daylight falls through the hoist door onto stacks of sacks, each one gnawed open at the same corner. Small boot
      prints cross the spilt flour to the stairs in the far corner. They go down, and they do not come back.
    secret: The rats came up from the undercroft on Tuesday, to get away from what woke there.
    atmospherics: [BRIGHT]
    map: |
      ......##.
      .##......
      .##...#..
      ......#..
      ..#......
      ..#...##.
      #.......#
    items:
      - {slug: dagger, name: Sack knife, at: [5, 3]}
    exits:
      - {direction: down, to: undercroft, at: [0, 0], arrive: [1, 0]}

  - key: undercroft
    name: The Undercroft
    description: >-
      Green light comes off the water and wobbles on the vault. The great pit wheel fills the middle of the room, not
      turning. A lunch has been laid out on a step and left. Scrapes in the slime lead to the east wall and stop there.
      To the north is an iron door, on which someone has chalked NO, and under that, REALLY.
    secret: >-
      The east wall has a sluice hatch behind the weed, which a search may find. The iron door is the other way round
      to the apprentice, past the dead.
    acoustics: echoing
    atmospherics: [DIM]
    lights:
      - {name: Light off the water, at: [4, 6], bright: 10, dim: 10}
    map: |
      #..#....#
      .........
      ...###...
      ...###...
      ...###...
      ..~~~~~..
      ##~~~~~##
    items:
      - {key: iron-key, name: Iron key, description: There is butter on it., at: [0, 2], hidden: true, dc: 16}
      - {slug: crowbar, name: Apprentice's crowbar, at: [7, 3]}
    exits:
      - {direction: east, to: loft, at: [8, 3], arrive: [0, 2], hidden: true, dc: 14}
      - {direction: north, to: chapel, at: [6, 0], arrive: [4, 8], state: locked, name: the iron door, lock_key: iron-key}

  - key: chapel
    name: The Drowned Chapel
    description: >-
      The mill was built on top of this, and nobody moved the pews. Daylight drips through a grating onto an altar
      crusted with mussels. A bell rope hangs down from the mill's axle, so that every turn of the wheel must have
      tolled it. A crawlway leaves by the southeast corner.
    secret: The two sextons rose to make the ringing stop. They have had sixty years of it.
    acoustics: echoing
    atmospherics: [DIM]
    lights:
      - {name: Daylight from the grating, at: [4, 2], bright: 15, dim: 15}
    map: |
      ###...###
      ##..#..##
      .........
      .oo...oo.
      .........
      .oo...oo.
      .........
      .#.....#.
      ###......
    items:
      - {slug: longsword, name: Sexton's silver-hilted sword, at: [4, 0]}
    exits:
      - {direction: southeast, to: loft, at: [8, 8], arrive: [1, 0]}

  - key: loft
    name: The Sluice Loft
    description: >-
      A dry ledge above the millrace, just big enough for a blanket, a candle and a heap of limpet shells. The butt of
      an oar sticks in through a slot in the wall. Someone small is sitting on it with their whole weight.
    acoustics: quiet
    atmospherics: [DIM]
    lights:
      - {name: Candle end, at: [2, 2], bright: 5, dim: 5}
    map: |
      #...##
      .....#
      ......
      ##...#
    items:
      - {slug: bell, name: Clapper of the chapel bell, at: [4, 2]}

characters:
  - key: wren
    name: Wren
    reserve: true
    description: A locksmith's daughter in a coat with too many pockets. Counts the exits, then the spoons.
    build:
      class: rogue
      species: human
      abilities: {str: 10, dex: 17, con: 16, int: 12, wis: 12, cha: 8}
      skills: [stealth, perception, sleight-of-hand, investigation]
    equipped: [rapier, shortbow, studded-leather-armor]
    items: [thieves-tools, potion-of-healing]
    gp: 12

  - key: brannoch
    name: Brannoch
    reserve: true
    description: A bridge guard for forty years, until the bridge fell down. Grey plaits, dented shield, no hurry.
    build:
      class: fighter
      species: dwarf
      abilities: {str: 17, dex: 10, con: 15, int: 10, wis: 13, cha: 8}
      skills: [athletics, insight]
    equipped: [warhammer, handaxe, chain-mail, shield]
    items: [rope, potion-of-healing]
    gp: 9

  - key: ilse
    name: Ilse
    reserve: true
    description: A marsh guide, muddy to the knee, who can tell the tide by smell. Speaks about once an hour.
    build:
      class: ranger
      species: human
      abilities: {str: 10, dex: 17, con: 14, int: 10, wis: 15, cha: 8}
      skills: [perception, survival, stealth]
    equipped: [shortsword, longbow, studded-leather-armor]
    items: [rope, potion-of-healing]
    gp: 6

  - key: ogg
    name: Oggrun
    reserve: true
    description: Used to tow barges, without the horse. Ducks under every lintel and apologises to furniture.
    build:
      class: barbarian
      species: orc
      abilities: {str: 17, dex: 14, con: 16, int: 8, wis: 10, cha: 10}
      skills: [athletics, intimidation]
    equipped: [greataxe, javelin, scale-mail]
    items: [potion-of-healing]
    gp: 4

  - key: casimir
    name: Casimir
    reserve: true
    description: Brass scales, and mail polished to match. Took his vows last month and still has them written on his cuff.
    build:
      class: cleric
      species: dragonborn
      abilities: {str: 14, dex: 12, con: 14, int: 8, wis: 17, cha: 10}
      skills: [medicine, persuasion, religion]
      spells: [sacred-flame, guidance, spare-the-dying, bless, cure-wounds, guiding-bolt, healing-word]
    equipped: [mace, javelin, scale-mail, shield]
    gp: 15

  - key: tansy
    name: Tansy
    reserve: true
    description: Three feet of fairground conjuror in a yellow sash. One night the tricks began to work.
    build:
      class: wizard
      species: halfling
      abilities: {str: 8, dex: 14, con: 15, int: 17, wis: 10, cha: 10}
      skills: [arcana, performance]
      spells: [fire-bolt, ray-of-frost, shocking-grasp, magic-missile, burning-hands, mage-armor, sleep]
      choices:
        wizard.book: [magic-missile, burning-hands, mage-armor, sleep, shield, thunderwave]
    equipped: [dagger, sling]
    items: [potion-of-healing]
    gp: 11

  - key: marl
    name: Marl Tolliver
    seen_as: a floury woman with a ring of keys
    description: Sleeves rolled, eyes red. She looks at the north door whenever it creaks.
    persona: Brisk and blunt, in short sentences. She keeps her hands busy so as not to cry, and puts a price on everything.
    monster: commoner
    tier: merchant
    at: [4, 3]
    greeting: >-
      Marl Tolliver. The inn's mine and so is the mill, for what a stopped mill is worth. My apprentice, Pim, went down
      to look at the wheel on Tuesday and hasn't come up. Through the north door, past the rats, down the stairs. Find
      the child, and you'll never pay for a drink here again.
    secret: Pim begged her for a week to come and hear the knocking under the floor. She docked a day's pay for lying.
    items: [{slug: torch, count: 4}, {slug: rations, count: 4}, rope, potion-of-healing]
    gp: 40
    topics:
      - key: apprentice
        label: The apprentice
        when: [not: {used: oar}]
        answer: Twelve years old, and argues like a bishop. Took a lunch, a crowbar and my good candle.
        friendly: Twelve years old. I've laid a place every night since Tuesday. Don't you tell Pim that.
      - key: rats
        label: The rats
        answer: They came up the stairs on Tuesday, all together, like people leaving a fire. I've never known rats go up.
      - key: slate
        label: The docked pay
        ask: There's a day's pay docked on your slate. For tales about knocking.
        when: [knows: knocking]
        answer: A week, that child told me there was something under the floor. I said it was lies. I know what I said.
        hostile: Read your own slate.
        then: [reveal_motive: blame]
    wants:
      - key: ferry
        text: these thirty passengers out of her taproom
        argument: The sooner we're back up those stairs, the sooner this lot are on the ferry.
        known_by: [odo]
    fears:
      - {key: blame, text: that it is her fault the child went down alone, fact: knocking, known_by: [pim]}
    requests:
      - key: potion
        objective: Let us take the healing potion for nothing
        when: [carries: {item: potion-of-healing, character: marl}, not: {used: oar}]
        decisive: [blame]
        grants: [give_item: {item: potion-of-healing, from: marl}]
        resisting: That bottle is a month's flour. Bring me the child, and then we'll talk about presents.
        agreed: Take it. If Pim's hurt, it's for Pim. If you drink it first I shall know.

  - key: odo
    name: Odo Sprake
    seen_as: an old man mending a net
    description: He has been mending the same hole for some time.
    persona: Slow, wry and roundabout. Everything reminds him of the river, and it was all better when he was a boy.
    monster: commoner
    room: slip
    at: [2, 2]
    greeting: >-
      Odo Sprake, ferryman, when there's a ferry. If you're going under the mill, leave the iron door shut. When I was
      a boy we got in by a hatch in the east wall, behind the weed. Search for it. It's a sight better than the door.
    secret: Sixty years ago he tied the chapel's bell rope to the mill axle, for a dare.
    regard: {"*": 60, marl: 70}
    gp: 6
    topics:
      - key: tides
        label: The tide
        when: [threat: tide]
        answer: Springs tomorrow evening, biggest of the year. Anything under that mill that can't swim had best be out.
      - key: door
        label: The iron door
        answer: There was a chapel there before the mill. They moved the hymn books. They didn't move the sextons.
        cold: It says NO on it. I wrote that.
    wants:
      - {key: penny, text: "to be paid, for once, in advance", gp: 1}
    fears:
      - {key: knot, text: that somebody will look closely at a certain knot, fact: hitch}
    requests:
      - key: guide
        objective: Come under the mill with us
        severity: submission
        when: [not: {used: oar}]
        recruits: good
        resisting: I've not been under there in sixty years, and I've enjoyed every one of them.
        wavering: It's a child, I know it's a child. Stop saying it's a child.
        yielding: I'd want to go at the back. I'm only saying where I'd want to go.
        agreed: Let me put this net down, then. It was never going to be mended.

  - key: pim
    name: Pim
    seen_as: a wet child sitting on an oar
    description: About twelve, blue with cold, and furious.
    persona: Bossy, quick and scornful of grown people who stand about. Would rather freeze than admit to being scared.
    monster: commoner
    room: loft
    at: [3, 2]
    greeting: >-
      I'm Pim, and I'm not lost, I'm holding the wheel. Every time it turns it rings their bell, and every time it
      rings they get up. I got the clapper out, there, but I don't dare let go by myself, and the oar's swollen
      tight. Don't stand there. Take hold of it.
    secret: Pim has slept twice and let the wheel slip both times.
    regard: 70
    topics:
      - key: oar
        label: The oar
        answer: I put it through the wheel myself. It was that or let them keep getting up. Nobody else had a plan.
        teaches: [jammed]
      - key: sextons
        label: The dead men
        answer: They don't want anything. They want it quiet. I know how they feel, I sleep over the taproom.

encounters:
  - key: rats
    room: store
    opening: A sack yawns and sits up. It is a rat as big as a terrier, white with flour, and a smaller one is egging it on.
    participants:
      - {monster: giant-rat, side: rats, at: [4, 1], initiative: 2}
      - {monster: rat, side: rats, at: [4, 2]}
    relations:
      - [party, rats, hostile]

  - key: sextons
    room: chapel
    opening: >-
      Two figures in the rags of cassocks kneel in the front pew with their hands over where their ears were. At the
      sound of your step they turn round.
    participants:
      - {monster: skeleton, side: sextons, at: [3, 2]}
      - {monster: zombie, side: sextons, at: [5, 2]}
    relations:
      - [party, sextons, hostile]

shops:
  - {key: counter, name: The Eel and Bucket, keeper: marl}

factions:
  - key: quay
    name: Tolliver's Quay
    kind: town
    description: One inn, one mill and one ferry. What is done on the slip by day is known in the taproom by night.
    leader: marl
    members: [odo]

schedules:
  - key: odo
    character: odo
    stops:
      - {hour: 6, room: slip, at: [2, 2]}
      - {hour: 19, room: taproom, at: [5, 4]}
    talks:
      - key: nightcap
        hour: 19
        minute: 10
        minutes: 120
        partner: marl
        when: [not: {used: oar}]
        lines:
          - text: Any sign?
          - text: If there was, would I be standing here pouring for you?
          - text: It wasn't ringing, was it, before it stopped? Under the floor?
          - text: Knocking, the child said. Who said anything about ringing?

facts:
  - key: knocking
    text: The apprentice heard knocking under the mill for a week, and was docked a day's pay for saying so.
    subject: marl
    known_by: [marl, pim]
  - key: jammed
    text: The mill wheel was jammed on purpose, with an oar, by somebody inside the wall.
    subject: pim
    known_by: [pim]
  - key: hitch
    text: The chapel's bell rope was tied to the mill axle long ago, with a ferryman's hitch.
    subject: odo
    known_by: [odo]
  - key: dare
    text: Odo Sprake tied the bell rope to the axle sixty years ago, for a dare.
    subject: odo
    known_by: [odo]
    confidential: true
    damaging: true
    worth: 5

features:
  - key: slate
    name: the slate behind the casks
    room: taproom
    at: [4, 1]
    description: Debts, mostly. At the bottom, half rubbed out with a thumb, “P., one day, tales about knocking.”
    examined: [learn: knocking]

  - key: wheel
    name: the mill wheel
    room: slip
    at: [3, 1]
    description: Twelve feet of wet oak, groaning with the whole pond behind it. The pale thing is well out of reach.
    interactions:
      - key: climb
        label: Climb the wheel
        skill: athletics
        dc: 10
        success:
          - tell: It is the blade of an oar, and it comes out through a slot in the wall. Behind the slot, someone sniffs.
          - learn: jammed
        failure:
          - tell: {text: The weed lets go. The mud is deep and the passengers have come to the window., who: party}
          - condition: prone

  - key: lunch
    name: the lunch on the step
    room: undercroft
    at: [0, 2]
    description: Bread and an onion on a clean cloth. The rats have not come near it. The loaf sits oddly low.
    interactions:
      - key: break
        label: Break the loaf
        success:
          - tell: Somebody locked a door and then put the key where no dead man would look.
          - give_item: iron-key

  - key: weed
    name: the weed on the east wall
    room: undercroft
    at: [7, 2]
    description: A curtain of it, thick as a mattress. It stirs, though there should be no draught.
    interactions:
      - key: trace
        label: Trace the draught
        skill: investigation
        dc: 11
        success: [reveal_exit: east]
        failure:
          - tell: You put your arm in to the shoulder and find a crab.
          - damage: {amount: 1, type: slashing}
      - key: strip
        label: Strip the whole wall (an hour)
        minutes: 60
        success: [reveal_exit: east]

  - key: rope
    name: the bell rope
    room: chapel
    at: [6, 1]
    description: It runs up to the mill's axle and is made fast there, very neatly, by someone who knew boats.
    examined: [learn: hitch]

  - key: oar
    name: the oar
    room: loft
    at: [4, 1]
    description: Bent like a bow, with the whole mill on the other end. It would come out for one good pull.
    interactions:
      - key: haul
        label: Haul the oar out
        when: [quest: {quest: mill, stage: free}]
        success:
          - tell: {text: The oar comes out like a tooth. The wheel shudders and goes over. No bell., who: party}
          - stop_threat: tide
          - trace: {text: The mill wheel has shaken itself free and is going round., room: slip, minutes: 43200}
          - trace: {text: The pit wheel is turning again., room: undercroft, minutes: 43200}
          - say: {by: pim, text: "I told her it was knocking. I'm going up, and I want my day's pay.", teaches: knocking}
          - move: {character: pim, to: taproom, at: [5, 2]}
          - remove_feature: oar

traps:
  - key: buckets
    name: a tripline of eel twine
    room: undercroft
    cells: [[5, 1], [6, 1], [7, 1]]
    secret: Pim rigged it for whatever came out of the iron door.
    dc: 11
    disarm_dc: 10
    text: A bucket of cobbles tips off the vault.
    then:
      - save:
          ability: dex
          dc: 12
          failure: [damage: 1d4]
          success: [tell: It bursts on the floor beside your foot.]

threats:
  - key: tide
    name: The spring tide
    goal: Tomorrow evening's tide floods the loft, and Pim has to let go.
    steps:
      - minutes: 120
        note: Pim dozes, and the wheel slips a quarter turn.
        signs: [text: "Somewhere under the mill, timber groans, slips and catches again."]
      - minutes: 480
        note: The first of the big tides.
        signs: [text: "The tide comes in a yard past its mark. Tomorrow's will be higher, and it will get under the mill."]
      - minutes: 840
        note: The morning tide wets the loft's floor.
        signs: [text: "The wheel slips twice in a minute. Whatever is holding it is getting tired."]
      - minutes: 600
        note: The loft floods. Pim goes out through the millrace with the oar.
        signs: [text: "The sea comes over the sluice. There is a crack like a mast going, and then a long splintering."]
        then:
          - move: {character: pim, to: slip}
          - remove_feature: oar

quests:
  - key: mill
    name: The Stopped Mill
    summary: No flour, no ferry.
    secret: It ends when the oar is out and Marl has been told. The heroes have until the second evening.
    stages:
      - key: ask
        text: The woman by the casks wants something. Speak to her.
        until: [any: [talking_to: marl, in_room: store]]
      - key: find
        text: Find the apprentice, somewhere under the mill.
        until: [in_room: loft]
      - key: child
        text: Ask the child on the oar what is going on.
        until: [talking_to: pim]
      - key: free
        text: Get the wheel turning.
        until: [used: oar]
      - key: report
        text: Go back to the taproom and tell the innkeeper.
        until: [talking_to: marl]
        branches:
          - {when: [dead: marl], to: unpaid}
          - {when: [talking_to: marl, knows: dare], to: whole-story}
      - key: flour
        ends: done
        text: >-
          Marl counts a day's pay onto the bar, then another, and does not look up until Pim has taken both. The ferry
          sails on the evening tide, white to the gunwales. Nobody ever asks who tied that rope.
      - key: whole-story
        ends: done
        text: >-
          Marl pays Pim, pays you, and walks out to the slip with her sleeves rolled. The ferry sails on the evening
          tide with Pim at the tiller. Odo Sprake is under the mill with a knife and a lantern, apologising.
        then: [xp: {xp: 25, who: heroes}]
      - key: unpaid
        ends: done
        text: The wheel turns, and there is nobody left to own it. Pim takes the keys off their nail.
    fails_when: [any: [dead: pim, threat: {threat: tide, status: fulfilled}]]
    failure: Whatever the mill needed, it is past needing it now. The passengers start walking round by the coast.
    reward: {xp: 150, gp: 24, from: marl}

  - key: hitch
    name: A Ferryman's Hitch
    public: false
    requires: [knows: hitch, alive: odo]
    stages:
      - key: ask
        text: There is only one ferryman here old enough to have tied that rope. Have a word with him.
        until: [talking_to: odo]
        then:
          - say:
              text: You've seen the knot, then. I was nine. It was for a dare, and I never even got the penny.
              teaches: dare
    fails_when: [dead: odo]
    ending: He pays for your silence without asking whether he has bought it.
    reward: {xp: 25, gp: 6, from: odo}
