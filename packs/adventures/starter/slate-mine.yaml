# The old slate mine between the Prow and the quarry.
rooms:
  - key: adit
    name: The Adit
    description: >-
      The sledge track goes into the mountain by a square hole, with a mule's width rubbed clean along each wall. These
      are the Long Levels, where the Prow was dug out. Somebody has been keeping the candles going. Warm air, with soap in
      it, comes through a grille to the west, and the tunnel goes on east.
    secret: The board gives the order of the slates in the Pay Office.
    biome: dungeon
    map: |
      ###......###
      ..........##
      .o..........
      ............
      ##...o....##
    exits:
      - {direction: east, to: egg, at: [11, 2], arrive: [0, 3], minutes: 10}

  - key: egg
    name: The Egg
    description: >-
      The miners followed a good seam round and round, and left a chamber as smooth as the inside of a shell. A murmur
      goes about the walls with no words in it. It comes out of an air pipe, which stands up from the floor two paces in
      from the west end. There is an office door to the north, and the tunnel goes on east.
    secret: What is said at one focus of the room can be heard at the other, two paces in from the east end.
    biome: dungeon
    acoustics: echoing
    map: |
      ###.......###
      #...........#
      .............
      .............
      .............
      #...........#
      ###.......###
    exits:
      - {direction: north, to: office, name: the office door, state: closed, arrive: [4, 5]}
      - {direction: east, to: mouths, arrive: [0, 2], minutes: 10}

  - key: office
    name: The Pay Office
    description: >-
      Nobody has been in here for sixty years, the Wallers included: their footprints come as far as the mat. There is a
      strongroom door with no keyhole, and three slates hanging beside it on cords. The picks on the wall have no dust on
      them. Nor has the foreman's iron suit.
    secret: Low, high, middle. Any other tune wakes the tools.
    biome: dungeon
    acoustics: quiet
    atmospherics: [DIM]
    lights:
      - {name: Candlelight from the door, at: [4, 5], bright: 15, dim: 30}
    map: |
      .........
      .........
      .oo...oo.
      .........
      .........
      ##.....##
    items:
      - key: cramps
        name: Dwarf-iron cramps
        description: A dozen staples as long as your arm, for holding a wall together. The label says FOR WHEN IT CRACKS.
        at: [0, 0]
        hidden: true
        dc: 30

  - key: mouths
    name: The Three Mouths
    description: >-
      The tunnel divides in three, and here the candles stop. The floor has been swept, in all three, by somebody
      thorough. Over the arches a miner has cut: ASK THEM. TWO WILL ANSWER BACK.
    secret: A tunnel that goes somewhere has no echo. It is the right-hand one.
    biome: dungeon
    acoustics: echoing
    map: |
      ##.......
      #.......#
      .........
      #.......#
      ##.......
    exits:
      - {direction: southeast, to: roost, name: the right-hand tunnel, arrive: [0, 3], minutes: 10, hidden: true, dc: 25}

  - key: roost
    name: The Eaves
    description: >-
      A long, low cave, roofed with what seem to be wet umbrellas. As your foot comes down, each of them turns an ear.
      Halfway along, the floor is drifted with loose slate from wall to wall. There is a heap of sacking at this end and
      a thick door at the other, and the mule's hoofprints have become large, soft and round.
    secret: They wake for the slates, or for a shout here, or next door if the door is open.
    biome: cave
    acoustics: quiet
    atmospherics: [DIM]
    lights:
      - {name: A shaded candle, at: [1, 3], bright: 10, dim: 20}
    map: |
      ###...::...###
      #.....::..O..#
      ......::......
      ......::......
      ..o...::......
      #.....::..O..#
      ###...::...###
    exits:
      - {direction: east, to: race, name: the thick door, state: closed, at: [13, 3], arrive: [0, 2]}

  - key: race
    name: The Race
    description: >-
      The whole thaw goes through here, in a stone trough, with a noise like applause. You can see one another's mouths
      moving. Daylight shows round an iron door to the east. On it is chalked KNOCKING NO USE, SHOUT THE WORD, and under
      that, BUT FIRST SHUT, and then a splash.
    secret: Only a shout goes through a door. With the thick door open, it reaches the Eaves too.
    biome: cave
    acoustics: loud
    map: |
      ##..~~....
      ....~~..o.
      ..........
      ....~~....
      ##..~~..##
    exits:
      - {direction: east, to: quarry, name: the iron door, state: locked, pick_dc: 18, force_dc: 22, at: [9, 2], arrive: [0, 3]}

facts:
  - key: word
    text: The word at the robbers' door is the same as their pay. It is “Nothing”.
    known_by: [maud, jory]
    confidential: true

features:
  - key: rhyme
    name: the shift board
    room: adit
    at: [6, 0]
    description: >-
      The hours of the old mine, for men who could not read a clock. “Low for the morning, high for the noon, middle for
      pay, and it's never too soon.” Somebody has lately added: “Mind the mallet.”
  - key: grille
    name: the grille
    room: adit
    at: [0, 2]
    description: It is bolted on this side. Beyond it a brick tunnel goes back towards the bathhouse.
    interactions:
      - key: bolt
        label: Draw the bolt
        when: [exit_is: {direction: west, room: adit, state: locked}]
        success: [unlock: west, tell: {who: party, text: "That is a way home which nobody is watching."}, reveal_exit: {direction: north, room: bath}]
      - key: hold
        label: Wait here for the bailiffs, and hold the tunnel
        when: [threat: raid]
        success: [start_encounter: raid]

  - key: murmur
    name: the air pipe
    room: egg
    at: [2, 3]
    description: >-
      Two people are talking at the far end of it, a long way off, and even with your ear in it you cannot make them out.
      The walls gather up the sound and put it down again somewhere else. The room is the same shape at both ends.
    interactions:
      - key: middle
        label: Listen from the middle of the room
        when: &deaf [not: {knows: word}]
        minutes: 20
        success: [tell: {who: party, text: "You hear a slow, wet, enormous noise, and stand rigid until you find that it stops when you stop swallowing."}]
      - key: wall
        label: Listen with your ear to the north wall
        when: *deaf
        minutes: 20
        success: [tell: {who: party, text: "The words go by too fast to catch, on their way to the other end. Your ear freezes to the rock."}, damage: {amount: 1, type: cold}]
      - key: focus
        label: Listen two paces in from the east end
        when: *deaf
        repeat: each
        success:
          - tell:
              who: party
              text: >-
                They might be sitting on your shoulders. “What's the word today?” “Same as the pay.” “Nothing?” “That's
                it. And shut the thick door before you yell it, we lost a hat last time.”
          - learn: {fact: word, who: party}

  - key: slates
    name: the three slates
    room: office
    at: [4, 0]
    description: A long one, a short one and a middling one, with a little hammer. Wires go from them into the strongroom door, and another wire goes to the picks.
    interactions:
      - {key: up, label: "Strike low, middle, high", when: &shut [not: [flag: strongroom, flag: miscued]], success: &wrong [set_flag: miscued, start_encounter: foreman]}
      - {key: right, label: "Strike low, high, middle", when: *shut, success: [set_flag: strongroom, tell: {who: party, text: "Low, high, middle: pay day. Behind the slates the strongroom door comes ajar, and can be cleared out from here."}, xp: 25]}
      - {key: down, label: "Strike high, middle, low", when: *shut, success: *wrong}
      - {key: over, label: "Strike middle, low, high", when: *shut, success: *wrong}
      - key: clear
        label: The door is ajar. Clear out the strongroom
        when: [flag: strongroom]
        success:
          - tell: {who: party, text: "One last pay day, in envelopes. The foreman's indoor boots. And a crate from the man who built the Prow, who knew his own work."}
          - give_gp: {gp: 60, who: party}
          - give_item: {item: boots-of-elvenkind, name: The foreman's indoor boots}
          - give_item: greater-potion-of-healing
          - give_item: cramps

  - key: arches
    name: the three arches
    room: mouths
    at: [6, 2]
    description: >-
      You clap at each. The left claps back at once. The middle one thinks about it, and claps back wetly, from below.
      The right keeps it.
    interactions:
      - key: left
        label: Try the left
        when: &lost [not: {used: {feature: arches, interaction: right}}]
        minutes: 45
        success: [tell: {who: party, text: "It gets lower for a long time, and ends. On the end is cut TOLD YOU. There is no room to turn round."}]
      - key: middle
        label: Try the middle
        when: *lost
        minutes: 30
        success:
          - tell: {who: party, text: "It is a good, level tunnel, for as far as it has a floor."}
          - save: {ability: dex, dc: 13, failure: [tell: The water is twenty feet down and only just water., damage: {amount: 2d4, type: cold}]}
      - key: right
        label: Try the right
        success: [tell: {who: party, text: "Round the first bend the candles begin again."}, reveal_exit: southeast]

  - key: sacking
    name: the heap of sacking
    room: roost
    at: [1, 2]
    description: Forty sacks and four small bags with drawstrings, for a mule. The Wallers lay a road across the slates each night, and take it up behind them.
    interactions:
      - key: lay
        label: Lay a road, one sack at a time (two hours)
        when: &asleep [not: [flag: roused, used: {feature: sacking}]]
        minutes: 120
        success: &laid [disarm: slates, tell: {who: party, text: "The last sack goes down. Overhead, one by one, the ears fold."}, xp: 50]
      - key: fling
        label: Lay it quickly
        when: *asleep
        skill: stealth
        dc: 14
        success: *laid
        failure: &roused [set_flag: roused, disarm: slates, start_encounter: roost]

  - key: iron
    name: the iron door
    room: race
    at: [8, 2]
    description: There is somebody on the other side, with their back against it. Talk will not carry a yard here, and nothing but a shout goes through a door.
    interactions:
      - key: shift
        label: Wait until eleven at night, when the shift comes out
        when: [exit_is: {direction: east, room: race, state: locked}]
        until_hour: 23
        success:
          - open: east
          - tell: {who: party, text: "The door opens, and twenty people with hods go by. Each supposes that you are with one of the others."}

traps:
  - key: mallet
    name: a tripwire
    room: adit
    exit: east
    dc: 13
    disarm_dc: 11
    text: A mallet swings out of the roof. It has been wrapped in felt, so as not to make a noise.
    then:
      - save: {ability: dex, dc: 13, failure: [damage: 2d4]}

  - key: slates
    name: a stack of loose slates
    room: roost
    cells: [[7, 0], [7, 1], [7, 2], [7, 3], [7, 4], [7, 5], [7, 6]]
    dc: 10
    skill: stealth
    disarm_dc: 14
    text: One slate slides onto the next, and it goes across the cave like a dropped dresser.
    then: *roused

quests:
  - key: levels
    name: The Long Levels
    requires: [in_room: adit, quest: hush]
    stages:
      - key: word
        text: The robbers go home through an old mine, and will have a door, and a word for it. Follow them east, and listen wherever sound collects.
        until: [knows: word]
        branches: &through [{when: [in_room: quarry], to: through}]
      - key: door
        text: The word is “Nothing”. Go on east, and find the door that it opens.
        until: [in_room: race]
        branches: *through
      - key: shout
        text: Set your voice to Shout, and say the word to the iron door. Think first what else will hear it.
        until: [shouting: race]
        then: [open: {direction: east, room: race}]
        branches: *through
      - {key: opened, ends: done, text: "A bolt goes back. “You're early,” says somebody, and goes to lie down. The way east is open."}
      - {key: through, ends: done, text: You are through the mountain.}

  - key: roused
    name: Eavesdroppers
    summary: A shout goes a long way in a mine.
    public: false
    requires:
      - not: {flag: roused}
      - any: [shouting: roost, all: [shouting: race, not: {exit_is: {direction: west, room: race, state: closed}}]]
    stages:
      - key: heard
        ends: failed
        text: Everything on the roof of the Eaves has heard that.
        then:
          - set_flag: roused
          - disarm: slates
          - if: {when: [in_room: roost], then: [start_encounter: roost], else: [start_encounter: pursuit]}

encounters:
  - key: roost
    name: The eavesdroppers
    room: roost
    on_entry: false
    opening: The umbrellas open. They have no eyes, and they know exactly where you are.
    participants: &bats
      - {monster: eavesdropper, side: roost, per_hero: 1.4, outlives: false}
    relations: [[party, roost, hostile]]
    on_capture:
      - call_off_encounter: roost
      - &quiet {tell: {who: party, text: "Once you had stopped making a noise, they had nothing against you. They have gone deeper in, to sleep it off."}}

  - key: pursuit
    name: The eavesdroppers, through an open door
    room: race
    on_entry: false
    opening: They come through the thick door like washing in a gale. That is what the rest of the chalk said.
    participants: *bats
    relations: [[party, roost, hostile]]
    on_capture: [call_off_encounter: pursuit, *quiet]

  - key: foreman
    name: The tools
    room: office
    on_entry: false
    opening: It is the wrong tune. The picks get down off the wall, to see who is trying to draw pay.
    participants:
      - {monster: pick, side: tools, at: [0, 1], per_hero: 0.7}
      - {monster: foreman, side: tools, at: [8, 1], min_heroes: 3}
    relations: [[party, tools, hostile]]
    on_victory: [set_flag: strongroom, tell: {who: party, text: "The last wire goes slack, and so does the strongroom door."}]
    on_capture: [call_off_encounter: foreman, tell: {who: party, text: "The picks are back on the wall. You have been put on the mat, and docked a day."}]
