# The first day: a goose, the way to the wreck, the carter, and callers at the Stove Room.
rooms:
  - key: ledge
    name: The Eyebrow
    description: >-
      The path goes along the top of a drop, under a curl of snow forty yards long. It has been dripping since sunrise.
      You are well out of the town's hearing, for the first time today. Something on the far side is howling, and has
      been at it for so long that it has begun to leave gaps.
    secret: A shout brings the cornice down harmlessly, and tells the wolves who is coming.
    biome: mountain
    acoustics: open
    map: |
      ##::::::::##
      ....::::....
      ............
      .o..........
      ###::::::###
    exits:
      - {direction: east, to: stair, name: the path under the cornice, at: [11, 2], arrive: [0, 4], minutes: 50}

  - key: bothy
    name: The Bothy
    description: >-
      A goatherd's hut, the size of a cart. The table has been put against the door and the bed against the table, so
      you have come in by the window. The floor is deep in cheese rind. A very good blanket is folded on the hearth.
    map: |
      ..oo..
      ......
      .....o
      ......

characters:
  - key: obb
    name: Obb Tulliver
    seen_as: a man holding a stool by one leg
    description: He has had five days of cheese and wolves, and has been dreaming about both.
    persona: Hoarse, literal and put upon. Remembers every word that was ever said near him, and understood few of them.
    secret: He unbuckled the mule for the robbers, because they were doing it wrong, and thinks that this is a hanging matter.
    monster: commoner
    room: bothy
    at: [4, 1]
    regard: {gudrun: 65, yelland: 65, sallow: 10}
    greeting: Are you wolves? No. Obb Tulliver, carter. I never saw a thing, they put a sack on me. It was a clean sack.
    topics:
      - key: sack
        label: What did you hear, in the sack?
        answer: >-
          One says, “Goat Stair, like he said.” One says, “Third row down, like he said.” Then a woman puts a blanket round
          me and says, “It's for your own mother's roof, Obb.” Mother's roof is fine. She's in Nether Street.
        then: [learn: {fact: stair, who: party}, learn: {fact: roof, who: party}]
        repeat: each
      - key: he
        label: “Like he said”?
        when: [knows: roof, not: {knows: hears}]
        answer: He. Or she, it was a thick sack. They had it all on a paper, and one of them was humming it.
      - key: staying
        label: Why not go home?
        when: [in_room: bothy]
        answer: They'll say I was in it. I did hold the mule. They've got somebody for it already? Who? Not little Tib.
        then: [reveal_motive: {motive: blame, who: party}]
        repeat: each
      - key: driving
        label: Can we count on you?
        when: [quest_done: carter, not: {in_room: bothy}]
        answer: I'll say it to the Warden, and I'll drive anything you like, anywhere but up there. And if Mother gives trouble, send for me.
    wants:
      - {key: onion, text: any food that is not cheese, item: rations}
    fears:
      - {key: blame, text: that somebody else will suffer for his hiding, argument: Tib Harrow is to die for this. You could speak for her.}
    requests:
      - key: come-down
        objective: Come down, and tell the town what you heard
        when: [in_room: bothy]
        decisive: [blame, onion]
        grants: [set_flag: carter-home, move: {character: obb, to: gate, at: [10, 5]}]
        resisting: I've got used to it here. There's a spider.
        agreed: I'll go ahead, while my legs are willing. Bring the blanket. No, leave it, it's evidence.

schedules:
  - key: obb
    character: obb
    stops:
      - {hour: 7, room: gate, at: [10, 5], when: &home [flag: carter-home]}
      - {hour: 19, room: inn, at: [3, 5], when: *home}

facts:
  - key: roof
    text: The robbers knew the carter by name, tucked him up, and said that it was for his mother's roof in Nether Street.
    known_by: [obb]
    confidential: true

features:
  - key: goose
    name: the goose
    room: square
    at: [7, 5]
    hidden: true
    description: She has worked her muzzle off, and it hangs round her neck like a medal. She is filling up. She has an eye on the lockup, where somebody has an apple.
    interactions:
      - key: tackle
        label: Fall on her
        skill: athletics
        dc: 13
        success: &bagged [advance_quest: {quest: goose, to: bagged}]
        failure: &missed
          - if:
              when: [flag: ruffled]
              then: [advance_quest: {quest: goose, to: honked}]
              else:
                - set_flag: ruffled
                - tell: {who: party, text: "She steps aside, and lets out the very beginning of something. One more like that will do it."}
      - {key: soothe, label: Reason with her, skill: animal-handling, dc: 11, success: *bagged, failure: *missed}
      - {key: muzzle, label: Slip the muzzle back on, skill: sleight-of-hand, dc: 13, success: *bagged, failure: *missed}
      - key: apple
        label: Put the apple in her beak
        item: apple
        success: [take_item: apple, advance_quest: {quest: goose, to: bagged}]

  - key: pins
    name: the pin table
    room: inn
    at: [3, 4]
    description: >-
      You turn your back, somebody drops a pin on felt, and you say when. Play is from seven. The honours board has
      L. PASK on it for eleven winters, and for one, the year that he had a cold, B. CRAKE.
    interactions:
      - key: play
        label: Play the house (2 gp)
        when: &playing [has_gp: 2, hour: {from: 19, until: 23}]
        skill: perception
        dc: 14
        repeat: each
        success:
          - tell: {who: party, text: "“Now.” The room applauds, by rubbing its sleeves."}
          - give_gp: 6
        failure: [take_gp: 2, tell: They let you stand there for some time. It had been dropped before you turned round.]
      - key: cheat
        label: Play, and watch the pin in a spoon (2 gp)
        when: *playing
        skill: sleight-of-hand
        dc: 12
        repeat: each
        success: [tell: Three in a row. An old woman asks if you have family here., give_gp: 10]
        failure:
          - take_gp: 2
          - tell: {who: party, text: "Forty people hear the spoon turn. Nothing is said, at length."}
          - shift_reputation: {faction: lull, by: -5, cause: cheating at pins}

  - key: cornice
    name: the cornice
    room: ledge
    at: [3, 1]
    description: It would come down for a cough. From here it would miss you, and from the middle it would not. A goat track goes over the top, the long way.
    interactions:
      - key: round
        label: Tread out a way over the top (two hours)
        when: [quest: eyebrow]
        minutes: 120
        success: [disarm: cornice, advance_quest: {quest: eyebrow, to: over}]
      - key: time
        label: Time the drips, and lead everyone across
        when: [quest: eyebrow]
        skill: survival
        dc: 12
        success: [disarm: cornice, advance_quest: {quest: eyebrow, to: over}]
        failure:
          - disarm: cornice
          - tell: {who: party, text: "You had it right to within one drip."}
          - save: {ability: dex, dc: 11, who: party, failure: [damage: {amount: 1d4, type: cold}]}
          - advance_quest: {quest: eyebrow, to: over}

  - key: blanket
    name: the blanket
    room: bothy
    at: [1, 3]
    description: Darned in nine places, and stiff with lime. Whoever left it has only the one. A flask has been rolled up inside, and he has not found it.
    interactions:
      - {key: flask, label: Shake out the flask, success: [give_item: potion-of-healing]}

  - key: order
    name: the order for the sledge
    room: stoveroom
    at: [4, 2]
    hidden: true
    description: The only paper in Lull which shows that the road was changed. The handle of the door is going down, very slowly, like everything here.
    interactions:
      - key: hide
        label: Leave it, and get behind the stove
        when: &callers [quest: {quest: hush, stage: boots}]
        success:
          - &grumble
            tell:
              who: party
              text: >-
                “What's he want it burnt for?” “If it wasn't the girl, they don't pay twice.” “Do we get paid once?” “It's
                in that box of his, what we get. Over the inn. You ask him.”
          - tell: {who: party, text: "The stove door squeaks, there is a brief extra warmth, and the boots go away."}
          - set_flag: called
      - key: pocket
        label: Pocket it, and get behind the stove
        when: *callers
        skill: stealth
        dc: 12
        success:
          - *grumble
          - tell: {who: party, text: "They look under all three chairs, burn a laundry list so as to have burnt something, and go."}
          - set_flag: order-kept
          - set_flag: called
        failure: &seized [start_encounter: seizure]
      - key: bluff
        label: Sit down at the table, and be auditors
        when: *callers
        skill: deception
        dc: 13
        success:
          - tell: {who: party, text: "You ask for their names, and dip a pen. They say that they were looking for the privy. One asks, in going, if you could look into the wages."}
          - set_flag: order-kept
          - set_flag: called
        failure: *seized
      - {key: stand, label: Stand in front of it, when: *callers, success: *seized}

traps:
  - key: cornice
    name: a loose cornice
    room: ledge
    exit: east
    dc: 5
    skill: survival
    disarm_dc: 12
    text: Forty yards of snow sit down on the path.
    then:
      - save: {ability: dex, dc: 12, who: party, failure: [damage: {amount: 1d6, type: cold}]}
      - advance_quest: {quest: eyebrow, to: over}

quests:
  - key: goose
    name: No Geese
    automatic: false
    stages:
      - key: loose
        text: Through the window you see all Mum Square stand still. A goose has got out, and is drawing breath. Somebody should get to her first.
        branches: [{when: [any: [in_room: fork, in_room: stoveroom, day: 2]], to: honked}]
      - key: bagged
        ends: done
        text: She goes into a bag, still loaded. Nobody will own to her, so she is yours. There may be a time for a goose.
        then:
          - remove_feature: goose
          - give_item: goose
          - xp: 25
          - shift_reputation: {faction: lull, by: 5, cause: the goose, who: party}
          - if:
              when: [present: gant]
              then: [tell: {who: party, text: "All round the square, shoulders come down from round ears: the crier's, the sweeper's, the old man's on the bench."}]
      - key: honked
        ends: failed
        text: The honk goes up the mountain, and the mountain sends back a sample. It takes the porch off the inn. The goose leaves on foot.
        then:
          - remove_feature: goose
          - trace: {text: "The porch of the inn is lying in the straw, under a ton of snow.", room: square, minutes: 360}
          - if:
              when: [in_room: square]
              then: [save: {ability: dex, dc: 10, who: party, failure: [damage: {amount: 1d4, type: cold}]}]

  - key: eyebrow
    name: The Eyebrow
    requires: [in_room: ledge]
    stages:
      - key: under
        text: >-
          The way east goes under a cornice. Look it over for a safe way, or chance it. Or stand back, set your voice
          to Shout and say anything, though more than the snow will hear.
        until: [shouting: ledge]
        then: [disarm: cornice, set_flag: hallooed]
        branches: [{when: [in_room: stair], to: over}]
      - {key: down, ends: done, text: "It comes down all in one piece, and leaves the path clear. It was lovely to shout. The howling has stopped."}
      - {key: over, ends: done, text: "The cornice will give no more trouble, and the way east is open."}

  - key: carter
    name: The Man in the Sack
    requires: [knows: stair, quest: hush, not: {granted: stay}]
    stages:
      - key: find
        text: >-
          Nobody has seen the carter since the robbery, and there is smoke from a hut above the wreck on the Goat Stair.
          Ask him what he heard, and why he stays, and get him to come down. Tib will need witnesses.
        until: [flag: carter-home]
    fails_when: [any: [dead: obb, granted: stay, not: {quest: hush}]]
    failure: The carter's evidence was never given.
    ending: Obb Tulliver is at the Felt Gate, eating an onion like an apple. He will speak when he is called.
    reward: {xp: 25}

encounters:
  - key: seizure
    name: Callers at the Stove Room
    room: stoveroom
    on_entry: false
    opening: >-
      It is the Revenue, with socks over its boots. “Come for a paper,” it whispers, “and never came.” By common consent
      the fight is held as quietly as possible.
    participants:
      - {monster: bailiff, side: revenue, at: [3, 4], per_hero: 0.8, morale: shaky, broken: surrender, outlives: false}
      - {monster: distrainer, side: revenue, at: [4, 4], min_heroes: 4, broken: surrender, outlives: false}
    relations: [[party, revenue, hostile]]
    on_victory:
      - tell: {who: party, text: "The order is yours. The Receiver wanted it burnt, it seems: if it was not the girl, he cannot have the tax twice."}
      - set_flag: order-kept
      - set_flag: called
    on_truce: [call_off_encounter: seizure, set_flag: order-kept, set_flag: called]
    on_escape: &burnt
      - call_off_encounter: seizure
      - if:
          when: [not: {flag: called}]
          then: [tell: {who: heroes, text: "The order has gone into the stove. Tib will need other witnesses."}, set_flag: called]
    on_surrender: *burnt
    on_capture: *burnt
