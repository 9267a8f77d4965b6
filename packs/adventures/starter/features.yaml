features:
  # The gate and the square
  - key: notice
    name: the notice on the gatepost
    room: gate
    at: [4, 1]
    description: The rules of the Hush. Under them hang a box marked FINES and a cushion marked SNEEZES.
    examined: [hand_out: hush]
    interactions:
      - key: pay
        label: Pay the fine (1 gp)
        when: [quest: noise]
        success: [take_gp: 1]

  - key: sledge
    name: the spare sledge
    room: gate
    at: [9, 4]
    description: The twin of the one that was robbed. It is waiting to take a coffin, a cradle and a barrel of cabbage down to the valley.
    interactions:
      - key: load
        label: Load it, and make up three tales
        when: [quest: {quest: hush, reached: bait}, not: {any_hero: {knows: hears}}]
        repeat: each
        minutes: 20
        success:
          - tell: {who: party, text: "A coffin, a barrel of pickled cabbage and a cradle, with no silver in any. It can go on Day 3, when the road has been gritted, and will come when you signal from the bridge."}
          - learn: {fact: coffin, who: party}
          - learn: {fact: cabbage, who: party}
          - learn: {fact: cradle, who: party}
      - key: box
        label: Put Tib in the coffin, and take the sledge
        when: [quest: flight, present: tib]
        success: [set_flag: boxed, tell: {who: party, text: "She tries it for size, and says that it is the first thing that the town has offered her that fits."}]

  - key: bench
    name: the bench in the sun
    room: square
    at: [3, 6]
    description: It stands in a curve of the wall. Sitting here, you can hear a woman on the far side of the square counting eggs.
    interactions:
      - {key: hour, label: Sit for an hour, minutes: 60, repeat: always, success: [tell: An hour goes by on tiptoe.]}
      - {key: early, label: Wait for the town to get up, when: [hour: {from: 0, until: 8}], until_hour: 8, repeat: always}

  # The lockup
  - key: statement
    name: the charge book
    room: lockup
    at: [6, 1]
    description: >-
      “Accused states she saw them say Thursday, cheeses, Toll Bridge. States she told nobody. Asked repeatedly about the
      Bridge. Was not told otherwise, by order. Was asked to state it more quietly.”
    examined: [learn: {fact: bridge, who: party}]

  - key: tray
    name: the tray of effects
    room: lockup
    at: [7, 4]
    description: One wick trimmer, one apple, and a lamplighter's keys. The label says “Not to be removed”, and has been.
    interactions:
      - key: borrow
        label: Borrow the keys
        success: [give_item: lamp-key]
      - key: apple
        label: Borrow the apple
        when: [quest: goose]
        success: [give_item: apple]

  - key: cell
    name: the cell door
    room: lockup
    at: [3, 2]
    description: The lock is older than the Sergeant. Tib has oiled it, for something to do. She will not run while it would look like a confession.
    interactions:
      - key: pick
        label: Pick the lock
        when: &breakout [quest: {quest: hush, reached: choose, status: active}, not: {flag: cell-open}, not: {granted: stay}]
        item: thieves-tools
        skill: sleight-of-hand
        dc: 12
        success: &opened
          - set_flag: cell-open
          - tell: {who: party, text: "The door is open. She will come if she is asked, after nine at night, when the square is dark."}
      - key: lift
        label: Lift it off its hinges
        when: *breakout
        skill: athletics
        dc: 15
        success: *opened
      - key: unscrew
        label: Unscrew it while the Sergeant is out (an hour)
        when: [all: *breakout, not: {present: dunnock}]
        minutes: 60
        success: *opened
      - key: dark
        label: Keep her company until nine
        when: [flag: cell-open, quest: hush, present: tib, hour: {from: 6, until: 21}, not: {companion: tib}]
        until_hour: 21
        repeat: always

  # The Warden's house
  - key: papers
    name: the papers on the chair of state
    room: hall
    at: [4, 0]
    description: >-
      Economies. Candles, halved. Warden's salary, stopped. Masons, dismissed. Each is initialled, and by the last the
      pen has gone through the paper.
    examined: [reveal_motive: street]
    interactions:
      - key: wait
        label: Wait until the Receiver goes for his bath
        when: [present: sallow, quest: {quest: hush, reached: choose}, day: 4, hour: {from: 8, until: 13}]
        until_hour: 13
        repeat: always
      - key: morning
        label: Wait for the Warden to come down
        when: [alive: thole, hour: {from: 23, until: 6}]
        until_hour: 6
        repeat: always

  - key: chairs
    name: the three chairs
    room: stoveroom
    at: [5, 1]
    description: >-
      They have been dragged from the table and drawn up to the stove, with their backs to the window. On one lies the
      order for the sledge. “Toll Bridge” is struck out and “Goat Stair” put in, in a hand that was resting on a knee.
    examined: [learn: {fact: backs, who: party}]

  - key: window
    name: the window
    room: stoveroom
    at: [0, 1]
    description: From the lamp ladder outside you would have a fine view of anyone at the table, and of the backs of anyone's heads at the stove.

  - key: stove
    name: the tiled stove
    room: stoveroom
    at: [6, 0]
    description: Three clay pipes leave the top of it, to warm other parts of the house. At the height of a seated mouth there is a little brass door.
    interactions:
      - key: listen
        label: Open the brass door and listen
        repeat: each
        success:
          - tell:
              who: party
              text: >-
                Down one pipe, a pump and some babies. Down the next, muffled, a smell of cheese. The third goes up to the
                hornkeeper's garret, and brings nothing but the creak of a house. It is all as clear as if you were
                there, and so, it comes to you, are you.
          - learn: {fact: flue, who: party}
      - key: vigil
        label: Sit by it until nine at night
        when: [quest: {quest: hush, stage: vigil}]
        until_hour: 21
        repeat: always
      - key: breath
        label: Put your head in, and keep perfectly still
        when: [quest: {quest: hush, stage: breath}]
        success:
          - tell: {who: party, text: "The pump has stopped. The cheeses are settling. You listen for so long that a little soot comes down, and you sneeze."}
          - if:
              when: [alive: gant]
              then: [tell: {who: party, text: "Out of the stove, tiny and clear, and from no pipe that you could swear to, somebody says: “Bless you.” Then somebody stops breathing."}]
              else: [tell: {who: party, text: "It goes away up all three pipes. One of them has the sound of a room where somebody used to listen."}]
          - advance_quest: hush

  - key: truckle
    name: the pipe in the floor
    room: loft
    at: [1, 4]
    description: >-
      A small cheese has been rammed into it, with feeling. Chalked on the rind, as on all the others, is a date, which
      is that of the council, and then: “NOBODY WOULD GO NEAR THEM” INDEED.
    examined:
      - if: {when: [any_hero: {knows: backs}], then: [learn: {fact: flue, who: party}]}
    interactions:
      - key: draw
        label: Work out when it was stopped
        when: [knows: flue, not: {knows: load}]
        repeat: each
        minutes: 10
        success:
          - tell: {who: party, text: "It has melted into place, and has not been out since. She heard about the cheeses, and after that only cheese."}
          - learn: {fact: load, who: party}
      - key: pull
        label: Draw it like a cork
        when: [quest: {quest: water, stage: ears}]
        minutes: 10
        success:
          - tell: {who: party, text: "It comes out in three pieces. The loft is on the pipe again, and the cheesewife will want to know who did that."}
          - shift_regard: {by: -15, npc: crake, cause: breaking a truckle}

  - key: racks
    name: the rack by the hornkeeper's door
    room: loft
    at: [9, 0]
    description: A hundredweight of cheese on a shelf. Something small and iron has fallen down behind it.
    interactions:
      - key: shift
        label: Move every cheese (an hour)
        when: [exit_is: {direction: east, room: loft, state: locked}]
        minutes: 60
        success:
          - tell: {who: party, text: "It is a spare key, and it fits. You will smell like this for some days."}
          - unlock: east

  - key: armchair
    name: the armchair
    room: garret
    at: [4, 1]
    description: It faces neither the window nor the bed. One wing touches the pipe, and the plush is worn bald there in the shape of an ear.
    examined: [learn: {fact: chair, who: party}]

  - key: books
    name: the music books
    room: garret
    at: [1, 3]
    description: Sixty-one volumes in manuscript. You try humming a line. It is no kind of tune, but it goes up at the end like a question.
    interactions:
      - key: compare
        label: Read them with the robbers' note for a key
        when: [flag: sprung, not: {knows: hears}]
        repeat: each
        minutes: 20
        success: &read
          - hand_out: {lore: notebook, who: party}
          - learn: {fact: hears, who: party}
      - key: puzzle
        label: Puzzle them out note by note (six hours)
        when: [quest: {quest: hush, reached: bait}, any: [dead: gant, day: 3], not: [flag: sprung, knows: hears]]
        repeat: each
        minutes: 360
        success: *read

  # The bathhouse and the inn
  - key: basin
    name: the pipe over the basin
    room: bath
    at: [10, 3]
    description: Warm air comes out of it. A shaving stool stands beneath, and beside that hangs a slate of the pump boy's hours.
    interactions:
      - key: slate
        label: Listen, and check the slate
        when: [knows: flue, not: {knows: day}]
        repeat: each
        minutes: 10
        success:
          - tell:
              who: party
              text: >-
                With the pump going you could not hear a war. On council night it stopped for two minutes, at the very
                start. In the margin somebody has written “Thursday”, and then “Thursday WHAT”.
          - learn: {fact: day, who: party}

  - key: boiler
    name: the boiler
    room: bath
    at: [1, 1]
    description: Wet footprints go round behind it. They are of boots, and none come back.
    interactions:
      - key: behind
        label: Feel about behind it
        skill: investigation
        dc: 12
        success: [reveal_exit: north, learn: {fact: drain, who: party}]
        failure: [tell: You find the hot part., damage: {amount: 1, type: fire}]

  - key: settle
    name: the settle by the fire
    room: inn
    at: [7, 0]
    description: The hornkeeper's seat is at the focus of the chimney breast. From here you can hear the potboy blink.
    interactions:
      - key: evening
        label: Sit until the evening crowd comes in
        when: [hour: {from: 5, until: 19}]
        until_hour: 19
        repeat: always
      - key: morning
        label: Sit up until morning
        when: [hour: {from: 19, until: 8}]
        until_hour: 8
        repeat: always

  - key: box
    name: the dispatch box
    room: counting
    at: [3, 0]
    description: Black tin, with a good lock. It is stencilled NOTHING OF INTEREST. It is not to be tried while he is in the room, and he is out from eight until four.
    interactions:
      - key: unlock
        label: Open it with the steel key
        when: &alone [not: [present: sallow, knows: skim]]
        item: box-key
        repeat: each
        success: &ledger
          - hand_out: {lore: ledger, who: party}
          - learn: {fact: skim, who: party}
      - key: pick
        label: Pick the lock
        when: *alone
        item: thieves-tools
        skill: sleight-of-hand
        dc: 13
        success: *ledger
      - key: hinge
        label: Work the hinge pins out (two hours)
        when: [all: *alone, hour: {from: 8, until: 14}]
        minutes: 120
        success: *ledger

  # Nether Street and the mountain
  - key: doors
    name: the doors
    room: nether
    at: [4, 1]
    description: Each has the number of its household chalked up for the Revenue. This one says 2. There are fourteen pairs of boots on the step.
    interactions:
      - key: think
        label: Think what would empty this street
        when: [any_hero: {knows: cracked}, not: [knows: headcount, flag: street-empty]]
        repeat: each
        success:
          - tell: {who: party, text: "They have lived under that snow all their lives. What they have never faced is being counted."}
          - learn: {fact: headcount, who: party}

  - key: pump
    name: the street pump
    room: nether
    at: [6, 2]
    description: Everybody comes here twice a day. Three old warnings about the snow are pasted to it, and have been used for shopping lists.
    interactions:
      - key: chalk
        label: Chalk up the head count, and wait (three hours)
        when: [knows: headcount, not: {flag: street-empty}]
        minutes: 180

  - key: crack
    name: the sacking on the wall
    room: prow
    at: [7, 3]
    description: >-
      It has been painted to look like stone. Behind it is a crack that you could post a child through, from the footing
      to the top. The lowest third has been mended, superbly, and the mortar is still wet.
    examined: [learn: {fact: cracked, who: party}]

  - key: scaffold
    name: the foot of the scaffolding
    room: prow
    at: [7, 1]
    description: Candle ends, a great many. Something heavy is dragged here every night, and the snow is swept afterwards.
    interactions:
      - key: track
        label: Look for what the broom missed
        when: [quest: {quest: hush, reached: ends}, not: {any_hero: {knows: hears}}]
        skill: survival
        dc: 16
        success: &track
          - tell: {who: party, text: "A thread of spilt lime, and one hoof print. They lead behind a rock, to the northeast."}
          - reveal_exit: northeast
      - key: follow
        label: Cast about for the sledge track (half an hour)
        when: [any_hero: {any: [knows: hears, knows: mending]}, not: [used: {feature: scaffold, interaction: track}, quest: {quest: levels, reached: word}]]
        minutes: 30
        success: *track
      - key: night
        label: Hide, and see who comes tonight
        when: [quest: {quest: hush, reached: ends}, hour: {from: 17, until: 23}, not: {quest: {quest: hush, reached: choose}}]
        until_hour: 23
        repeat: always

  - key: mouth
    name: the mouth of the horn
    room: zigzag
    at: [6, 0]
    description: Nine feet across, and narrowing into the dark. Far down its throat it is about the size of a large cheese.
    interactions:
      - key: bung
        label: Bung it with Old Obstinate
        when: &racing [quest: {quest: hush, stage: horn}]
        item: obstinate
        success:
          - take_item: obstinate
          - tell:
              who: party
              text: >-
                He goes in as if he had been waiting nine years for it. Some time later there is a very small noise from
                the hornhouse, like a duck in a drawer, and the sound of a bailiff falling over.
          - set_flag: horn-safe
      - key: hail
        label: Ask it who is paying them
        when: [all: *racing, flag: mutiny]
        success:
          - tell:
              who: party
              text: >-
                It works backwards. Ninety feet away your voice comes out of the mouthpiece, the size of a conscience, and
                asks which of the coats is theirs. There is a long pause. Then there is the sound of somebody putting out a fire.
          - set_flag: horn-safe
      - key: goose
        label: Post the goose down it
        when: *racing
        item: goose
        success:
          - take_item: goose
          - set_flag: goosed
          - set_flag: thinned
          - tell: {who: party, text: "She finds a way out at the water key. There are cries from the hornhouse, and two bailiffs leave by the window and do not stop."}
      - key: pack
        label: Crawl in and pack it with stones
        when: *racing
        skill: athletics
        dc: 18
        minutes: 60
        success:
          - tell: {who: party, text: "It will take a mason to get that out, and the masons are busy."}
          - set_flag: horn-safe
        failure:
          - tell: A gush of meltwater delivers you back onto the path, followed by the stones.
          - damage: 1d6

  - key: horn
    name: the mouthpiece
    room: hornhouse
    at: [5, 3]
    description: The throat is plugged with ice, which no fire will shift before Horn Eve. The rim is polished bright, but not where lips would go. There is a wisp of wool on it.
    interactions:
      - key: ear
        label: Put your ear to it
        repeat: each
        success:
          - tell: >-
              The whole valley is in there, tiny and distinct. A spoon in a cup. A mule, somewhere that no mule should be.
              And under it all the great wall below the snow, groaning on one note like a cracked plate.
          - learn: cracked
          - if:
              when: [carries: treatise]
              then: [tell: It works backwards. You were right. You would give anything to be allowed to shout., xp: {xp: 50, who: actor}]
      - key: slow
        label: Thaw it over a slow fire (six hours)
        when: &frozen [quest: {quest: hush, reached: choose, status: active}, day: 4, quest_done: street, not: [granted: stay, flag: thawed]]
        minutes: 360
        success: [set_flag: thawed, tell: {who: party, text: "Something slides out of the far end, still asleep. The horn is clear."}]
      - key: fast
        label: Thaw it with everything that will burn (an hour)
        when: *frozen
        minutes: 60
        success: [start_encounter: rime]
      - key: blow
        label: Blow it, and bring the Lodger down
        when: [quest: hush, flag: thawed, not: {granted: stay}]
        repeat: always
        success:
          - if:
              when: [in_room: {room: doorstep, character: tib}, alive: tib]
              then: [tell: "You have your lips to it when you see, through the slit, that there is somebody on the Doorstep."]
              else:
                - if:
                    when: [in_room: {room: prow, character: maud}, alive: maud]
                    then: [tell: "You have your lips to it when you see candles on the Prow. The night shift is there until five."]
                    else:
                      - if:
                          when: [present: gant]
                          then: [tell: {who: party, text: "The hornkeeper moves your left hand an inch. “From the stomach,” he says, and for once puts the wool in properly."}]
                      - advance_quest: {quest: hush, to: a-day-early}
      - key: dawn
        label: Wait for the night shift to go home
        when: [quest: hush, flag: thawed, in_room: {room: prow, character: maud}, hour: {from: 23, until: 5}, not: {granted: stay}]
        until_hour: 5
        repeat: always

  - key: corner
    name: the dark corner
    room: hornhouse
    at: [0, 5]
    description: Two stools are put away here, and two mugs. The hornkeeper is not known to have visitors.
    interactions:
      - key: lurk
        label: Wait here until ten at night
        when: [quest: {quest: hush, reached: bait}, hour: {from: 18, until: 22}, not: {knows: hears}]
        until_hour: 22
        repeat: always

  - key: post
    name: the post
    room: doorstep
    at: [4, 1]
    description: The ring has been wrapped in felt, so as not to chafe. Whoever did it has signed the work, out of habit, and then tried to scratch it off.
    interactions:
      - key: untie
        label: Untie her
        when: [present: tib, threat: horn-day, not: {companion: tib}]
        success: [set_flag: cell-open, recruit: {character: tib, fights: false}]

  # The road
  - key: stray
    name: the stray cheese
    room: fork
    at: [4, 3]
    description: Wolves have been at it, and have gone back up the Goat Stair for more. A gully drops away beside the path, a long way.
    interactions:
      - key: bowl
        label: Wrap it in bacon rind and bowl it down the gully
        when: [not: {won: wolves}]
        minutes: 20
        success:
          - tell: {who: party, text: "It bounds away, ringing. Grey shapes pour off the Goat Stair after it, and dwindle."}
          - call_off_encounter: wolves
          - xp: 25
          - remove_feature: stray

  - key: wreck
    name: the tax sledge
    room: stair
    at: [8, 3]
    description: >-
      Forty cheeses were aboard, and just three have been cut open: the three that were hollow. Nobody searched. They
      were waiting here, on the right day, on a road that nobody uses, and they knew where to put the knife.
    examined: [learn: {fact: stair, who: party}]

  - key: windbreak
    name: the little wall
    room: stair
    at: [8, 1]
    description: It was only needed for an hour, and it will stand for three hundred years. Whoever built it could not help it. There is lime in the footprints.
    examined: [learn: {fact: drystone, who: party}]

  - key: booth
    name: the toll booth
    room: bridge
    at: [9, 5]
    description: Shut for the winter. There is not a runner mark or a footprint on the bridge. Whatever was robbed, it was not robbed here.
    interactions:
      - key: camp
        label: Lie up in the rocks until morning
        when: [&set {any: [quest: {quest: hush, stage: tell}, quest: {quest: hush, stage: signal}]}, not: {day: 3}]
        until_hour: 6
        repeat: always
      - key: stand
        label: Signal for the sledge, and stand by to seize the robbers
        when: &baited [*set, day: 3]
        minutes: 120
        repeat: always
        success:
          - if:
              when: &leaked
                - alive: gant
                - any: &tales
                    - knows: {fact: coffin, character: gant}
                    - knows: {fact: cabbage, character: gant}
                    - knows: {fact: cradle, character: gant}
              then:
                - &robbers
                  for_each:
                    who: actor
                    then:
                      - tell: {who: party, text: "The sledge comes creaking down. The rocks stand up, with scarves over their faces, and they do not search."}
                      - if:
                          when: [any: {at_least: 2, of: *tales}]
                          then:
                            - tell:
                                who: party
                                text: >-
                                  They go from one load to another, off a list. Their informant has had more than one of your
                                  tales, and so must be somebody whom everyone talks in front of.
                          else:
                            - if:
                                when: [knows: {fact: coffin, character: gant}]
                                then: [tell: {who: party, text: "They go straight for the coffin."}]
                            - if:
                                when: [knows: {fact: cabbage, character: gant}]
                                then: [tell: {who: party, text: "They go straight for the pickled cabbage, up to the shoulder."}]
                            - if:
                                when: [knows: {fact: cradle, character: gant}]
                                then: [tell: {who: party, text: "They go straight for the cradle."}]
                      - hand_out: {lore: note, who: party}
                      - set_flag: sprung
                - start_encounter: ambush
              else: &nobody
                - tell:
                    who: party
                    text: >-
                      The sledge comes down, waits, and goes home again. Nobody who has heard your tales is the one. The
                      pipe has three ends: is there anybody whom you did not think it worth telling?
      - key: watch
        label: Signal for the sledge, and only watch
        when: *baited
        minutes: 120
        repeat: always
        success:
          - if:
              when: *leaked
              then:
                - *robbers
                - tell: {who: party, text: "Then the toll booth bursts with bailiffs, and both sides chase each other uphill, on tiptoe, out of sight."}
                - call_off_encounter: ambush
              else: *nobody

  - key: south
    name: the road south
    room: bridge
    at: [6, 8]
    description: The Warden's writ stops at the middle of the bridge. Somebody has scratched on the parapet, just beyond it, AAAAAAAH.
    interactions:
      - key: leave
        label: Take Tib over the bridge, and keep going
        when: [companion: tib, present: tib, quest: hush, flag: bridge-clear, not: {granted: stay}]
        success: [advance_quest: {quest: hush, to: away}]

  # Underneath
  - key: hoard
    name: the heap of lost property
    room: culvert
    at: [8, 1]
    description: Coins, a glass eye, one ring and some two thousand slivers of soap, sorted by colour. The steam above it is watching you.
    interactions:
      - key: rob
        label: Help yourself
        when: [not: {used: {feature: hoard}}]
        success: [start_encounter: mephits]
      - key: swap
        label: Swap five gold for the ring
        when: [quest: ring, has_gp: 5, not: {used: {feature: hoard}}]
        success: [take_gp: 5, tell: The steam bites each coin and files it under yellow., give_item: ring]
      - key: admire
        label: Admire the soap
        when: [not: {used: {feature: hoard}}]
        skill: persuasion
        dc: 12
        success:
          - tell: Nobody has ever noticed the sorting. The steam goes pink, and pushes its two best things towards you.
          - give_item: potion-of-healing
          - give_item: ring
        failure: [tell: The steam can tell that you do not really care about soap.]

  - key: grating
    name: the drain overhead
    room: culvert
    at: [4, 1]
    description: Through it you can see the underside of a bunk, and eleven lamps. Its mortar has been picked out, lovingly.
    examined: [reveal_exit: up, learn: {fact: drain, who: party}]
    interactions:
      - key: lift
        label: Lift it, to let the prisoner out
        when: *breakout
        success:
          - reveal_exit: up
          - set_flag: cell-open
          - tell: {who: party, text: "It comes up without a sound. It only remains to climb in and ask her, after nine at night."}

  - key: board
    name: the tally board
    room: quarry
    at: [7, 4]
    description: >-
      “Received, of the Revenue, 600. Lime, 310. Iron, 70. Candles, 20. Wages, nil.” Below is a drawing of the Prow with
      a crack down it, and nine nights still to be crossed off. In the corner, much rubbed out and written in again: “T.H.”
    examined:
      - learn: {fact: mending, who: party}
      - learn: {fact: cracked, who: party}
      - reveal_faction: {faction: wallers, who: party}
      - reveal_exit: {direction: northeast, room: prow}

  - key: hods
    name: the stack of hods
    room: quarry
    at: [10, 2]
    description: There are more hods than there are people still able to lift one.
    interactions:
      - key: carry
        label: Carry lime for two hours
        when: [knows: mending, not: {flag: raided}]
        minutes: 120
        repeat: each
        success:
          - tell: Nobody thanks you. Afterwards somebody moves up, and there is a place by the fire.
          - shift_reputation: {faction: wallers, by: 10, cause: carrying lime}
          - shift_regard: {by: 15, npc: maud, cause: carrying lime}
          - xp: {xp: 25, who: actor}
