schedules:
  - key: gudrun
    character: gudrun
    stops:
      - {hour: 7, room: gate, at: [3, 4]}
      - {hour: 17, room: lockup, at: [4, 2]}
      - {hour: 19, room: inn, at: [1, 5]}
      - {hour: 22, room: nether, at: [7, 1], when: [not: {flag: street-empty}]}
    talks:
      - key: supper
        hour: 17
        minutes: 110
        partner: tib
        lines:
          - text: I've brought your thick vest. For the day.
          - text: Mother, it's a million tons of snow.
          - text: Then you'll be glad of it.
      - key: last-supper
        hour: 17
        minutes: 110
        partner: tib
        when: [day: 4, threat: horn-day]
        lines:
          - text: The lamp by the pump wants a new wick. Nobody's done it.
          - text: You have to lift the glass from the left. Write it down, Mother. Somebody will need to know.
          - text: I will not write it down.

  - key: dunnock
    character: dunnock
    stops:
      - {hour: 7, room: gate, at: [8, 1]}
      - {hour: 12, room: lockup, at: [6, 2]}
      - {hour: 19, room: inn, at: [5, 5]}
      - {hour: 21, room: loft, at: [4, 2]}
    talks:
      - key: turning
        hour: 21
        minutes: 180
        partner: crake
        lines:
          - text: Did I say anything last night, Bettany? About roads?
          - {text: "You said “by the left”. Every night at nine you leave that girl, and come up here and fret. Turn your cheese.", teaches: tryst}

  - key: ulla
    character: ulla
    stops:
      - {hour: 7, room: gate, at: [8, 5]}
      - {hour: 19, room: inn, at: [8, 5]}

  - key: tib
    character: tib
    stops:
      - {hour: 20, room: lockup, at: [2, 2], when: [threat: horn-day, not: {flag: cell-open}]}
      - {hour: 17, room: square, when: [not: {threat: horn-day}]}

  - key: thole
    character: thole
    stops:
      - {hour: 6, room: hall, at: [5, 2]}
      - {hour: 23, room: stoveroom, at: [5, 2]}
    talks:
      - key: dunning
        hour: 8
        minutes: 290
        partner: sallow
        when: [not: {quest: {quest: hush, reached: ends}}]
        lines:
          - text: She is nineteen, Receiver.
          - {text: "The statute does not give an age. A thief punished by Horn Day, or the whole sum again.", teaches: twice}
          - text: There are people at the door, and this room repeats things.

  - key: gant
    character: gant
    stops:
      - {hour: 8, room: square, at: [5, 6]}
      - {hour: 12, room: hornhouse, at: [6, 3], when: &quiet [not: {all: [granted: stay, quest: hush]}]}
      - {hour: 18, room: inn, at: [8, 1]}
      - {hour: 21, room: garret, at: [3, 1]}
      - {hour: 22, room: hornhouse, at: [6, 3], when: [all: *quiet, day: 2]}
      - {hour: 0, room: garret, at: [3, 1]}
    talks:
      - key: bench
        hour: 8
        minutes: 230
        partner: jory
        volume: whisper
        lines:
          - {by: jory, text: Strangers at the gate. Her mother's got hold of them.}
          - text: I know, I heard. Go on sweeping.
      - key: report
        hour: 22
        minutes: 55
        partner: jory
        daily: true
        when: [quest: {quest: hush, reached: bait}, not: {any_hero: {knows: hears}}]
        lines:
          - {by: jory, text: "You said you'd tell them today, Mr Gant."}
          - {text: "Tell them what? That I have heard every word for twenty years, and passed on the best? Hush. Somebody is breathing.", teaches: hears}

  - key: pask
    character: pask
    stops:
      - {hour: 6, room: bath, at: [8, 4]}
      - {hour: 19, room: inn, at: [4, 3]}
      - {hour: 21, room: bath, at: [8, 4]}
    talks:
      - key: notes
        hour: 19
        minutes: 115
        partner: crake
        daily: true
        when: [quest: {quest: hush, reached: ends}, not: {quest: {quest: hush, reached: bait}}]
        lines:
          - {text: "They're asking about the pipe, Bettany. I only got “Thursday”, and then the pump.", teaches: day}
          - {text: "And I only got “cheeses”, and then I bunged it. Keep your voice down.", teaches: load}
          - text: Why? There's only old Gant.

  - key: crake
    character: crake
    stops:
      - {hour: 19, room: inn, at: [5, 3]}
      - {hour: 21, room: loft, at: [5, 2]}

  - key: yelland
    character: yelland
    stops:
      - {hour: 8, room: square, at: [9, 4]}
      - {hour: 13, room: gate, at: [5, 2]}
      - {hour: 15, room: nether, at: [7, 2], when: [not: {flag: street-empty}]}
      - {hour: 17, room: bath, at: [6, 4]}
      - {hour: 19, room: inn, at: [6, 4]}
    talks:
      - key: doubts
        hour: 19
        minutes: 170
        partner: gudrun
        when: [day: 3, threat: horn-day, not: {flag: posted}]
        lines:
          - text: Oyez, Gudrun. Eleven people have told me today, in confidence, that they never thought that she did it.
          - text: Have they told each other?
          - text: They don't like to.

  - key: sallow
    character: sallow
    stops:
      - {hour: 8, room: hall, at: [7, 3], when: *quiet}
      - {hour: 13, room: bath, at: [9, 4], when: *quiet}
      - {hour: 16, room: counting, at: [3, 1], when: *quiet}
      - {hour: 19, room: inn, at: [1, 1], when: *quiet}
      - {hour: 22, room: counting, at: [4, 2], when: *quiet}
    talks:
      - key: soak
        hour: 13
        minutes: 170
        partner: pask
        daily: true
        when: [quest: {quest: hush, reached: ends}, not: [any_hero: {knows: skim}, quest: water]]
        lines:
          - {by: pask, text: "Six hundred does seem a lot, sir, for a town of this size."}
          - {text: "It is exactly twice a lot. And the men believe that their pay is snowed up. More hot, please.", teaches: skim}

  - key: roake
    character: roake
    stops:
      - {hour: 8, room: square, at: [11, 1], when: *quiet}
      - {hour: 19, room: inn, at: [2, 1], when: *quiet}

  - key: maud
    character: maud
    stops:
      - {hour: 5, room: quarry, at: [6, 3], when: &free [not: {flag: raided}]}
      - {hour: 23, room: prow, at: [6, 3], when: *free}
    talks:
      - key: shift
        hour: 23
        minutes: 350
        partner: jory
        daily: true
        when: [not: {any_hero: {knows: mending}}, quest: {quest: hush, reached: ends}]
        lines:
          - {text: "Four hundred marks of the Revenue's silver in this wall, and it still wants nine nights. Back to the quarry for more lime.", teaches: mending}
          - text: Tib hasn't got nine nights.
          - text: I can count, Jory.

  - key: jory
    character: jory
    stops:
      - {hour: 8, room: square, at: [4, 6]}
      - {hour: 22, room: hornhouse, at: [7, 3], when: *quiet}
      - {hour: 23, room: prow, at: [5, 3]}

threats:
  - key: horn-day
    name: Horn Day
    goal: At noon on Day 5 the horn is sounded, with Tib on the Doorstep and the Prow unmended.
    steps:
      - minutes: 600
        note: Dusk on Day 1.
        signs: [text: "Overhead the Lodger creaks, as he does on every cold evening. All Lull keeps still until he has finished."]
      - minutes: 780
        note: Morning on Day 2. The Revenue starts on the second tax.
        then:
          - trace: {text: "Bailiffs are stacking the town's blankets by the pump, and chalking a number on each.", room: square, minutes: 1440}
          - trace: {text: "The slipper stall has a Revenue seal on it. Trade goes on underneath.", room: gate, minutes: 4320}
      - minutes: 300
        note: Noon on Day 2. The thaw begins.
        signs: [text: "Since noon on Day 2, every icicle in Lull has been dripping. The thaw has come, and the horn is on Day 5."]
      - minutes: 1440
        note: Noon on Day 3. The Prow shifts.
        signs: [text: "At noon on Day 3 a slab as big as a barn slid off the Lodger and struck the Prow, which made the wrong noise."]
        then:
          - trace: {text: A stone as big as a bed has come off the Prow and is lying in the road., room: nether, minutes: 4320}
          - trace: {text: "Half the street lamps are out, for want of anyone who knows how they work.", room: square, minutes: 2880}
          - trace: {text: "People have been leaving things on the step, when nobody was looking: a pie, a comb, a pair of socks.", room: lockup, minutes: 2880}
      - minutes: 1440
        note: Noon on Day 4. The town gets ready.
        signs: [text: "Bunting has gone up for the dance, put there by people who did not look at each other."]
        then:
          - trace: {text: Bunting hangs from the pump., room: square, minutes: 2880}
          - trace: {text: "The tables have been pushed back for the dance. Everyone is drinking along the walls.", room: inn, minutes: 1440}
      - minutes: 1080
        note: Dawn on Day 5. Tib is walked up.
        when: [alive: tib, not: {companion: tib}]
        signs: [text: "At dawn two small figures went up the Zigzag, one in a thick vest. The horn is at noon."]
        then: [move: {character: tib, to: doorstep, at: [4, 2]}]
      - minutes: 360
        note: The horn.
        then: [advance_quest: {quest: hush, to: horn-day}]

  - key: raid
    name: The raid on the quarry
    goal: Sallow has learnt who has the silver, and takes it.
    automatic: false
    steps:
      - minutes: 60
        signs: [text: "A file of bailiffs is going down Nether Street, trying to march quietly."]
      - minutes: 120
        signs: [text: "Smoke rises from the old quarry. The bailiffs come back with a prisoner and a mule."]
        then:
          - set_flag: raided
          - for_character: {character: sallow, then: [give_item: silver]}
          - move: {character: maud, to: lockup, at: [1, 1]}
          - trace: {text: "The sleepers are gone, and the sacks have been slit.", room: quarry, minutes: 14400}

  - key: early
    name: The bailiffs at the horn
    goal: Six hours after the Warden gives way, the horn is thawed and Sallow's men blow it.
    automatic: false
    steps:
      - minutes: 120
        signs: [text: "Smoke is coming from the hornhouse. They have lit fires under the bronze."]
      - minutes: 180
        signs: [text: "The horn gives a long, wet gargle. It is nearly clear. An hour, at most."]
      - minutes: 60
        then: [advance_quest: {quest: hush, to: too-soon}]
