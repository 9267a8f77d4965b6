quests:
  - key: hush
    name: Keep Your Voice Down
    main: true
    secret: The truth, and how to run it, are in the lore page Notes for the DM.
    stages:
      # The wrong road
      - key: gate
        text: The woman at the slipper stall badly wants a word. Speak to her.
        until: [any: [talking_to: gudrun, in_room: square, in_room: fork]]
      - key: tib
        text: >-
          Tib Harrow dies at noon on Day 5, for telling robbers which road the tax silver took. Get her side of it. The
          lockup is north through the gate, then west of the square.
        until: [knows: bridge]
        then: [if: {when: [not: {day: 2}], then: [reveal: goose, start_quest: goose]}]
      - key: road
        text: Tib says that it was the Toll Bridge. See where the robbery really happened. The road goes south from the gate, and it is half a day there and back.
        until: [knows: stair]
      - key: room
        text: >-
          Tib has the wrong road, so the robbers did not get it from her. Find out when it was changed. The council met
          in the Stove Room, behind the Warden's hall. The Warden can open it, and so can Tib's keys, in the lockup.
        until: [knows: backs]
      - key: flue
        text: Nobody saw it said, so somebody heard it, through a shut door. Try the stove in the Stove Room.
        until: [knows: flue]
      - key: vigil
        text: >-
          The council met at nine at night, and listeners have habits. Be in the Stove Room at nine, where you can also
          sit and wait. Until then there is the cheese loft, over the hall, and from seven in the evening the whole town is at the inn.
        until: [in_room: stoveroom, hour: {from: 21, until: 6}]
        then: [reveal: order]
        branches: [{when: &overslept [day: 2, hour: {from: 6, until: 21}], to: missed}]
      - key: boots
        text: Nine o'clock, and boots in the hall. Somebody else has come for the order that clears Tib. You have a moment to examine it, and decide.
        until: [flag: called]
        then: [remove_feature: order]
        branches: [{when: *overslept, to: missed}]
      - key: breath
        text: The house is quiet again. Now listen at the stove.
        next: first-night
        branches: [{when: *overslept, to: first-night}]
      - key: missed
        text: The night has gone by, and the Revenue has been in the Stove Room, burning papers.
        until: [day: 1]
        then: [remove_feature: order]
      - key: first-night
        text: Tib is innocent, and somebody in Lull is still listening. Here ends the first evening's play.
        until: [day: 1]
        then: [xp: {xp: 300, who: heroes}]
      - key: bed
        text: Nobody will answer a door before morning. Take your new level from your sheet, and then a long rest. Anywhere will do.
        until: [day: 2]

      # Three ends of a pipe
      - key: ends
        text: >-
          The pipe has three ends, and the hornkeeper is deaf. Find out what was heard at the other two: the bathhouse,
          northwest of the square, and the cheese loft, over the hall. Ask, or look. If nobody is up yet, the bench in the
          square will pass the time.
        until: [any_hero: {knows: day}, any_hero: {knows: load}]
        branches: [&caught {when: [knows: hears], to: why}]
      - key: bait
        text: >-
          Each claims to have missed the road, so set a trap. There is a spare sledge at the Felt Gate. Load it three
          ways, and you have three tales about where the next silver is hidden.
        until: [used: {feature: sledge, interaction: load}]
        branches: &otherwise [*caught, {when: [dead: gant], to: effects}]
      - key: tell
        text: >-
          Retell a different tale to each suspect, and notice who else is in earshot. The load that the robbers go for
          will show whose ears they use. All are at the inn by seven in the evening.
        until:
          - any:
              - knows: {fact: coffin, character: pask}
              - knows: {fact: coffin, character: crake}
              - knows: {fact: coffin, character: gant}
              - knows: {fact: cabbage, character: pask}
              - knows: {fact: cabbage, character: crake}
              - knows: {fact: cabbage, character: gant}
              - knows: {fact: cradle, character: pask}
              - knows: {fact: cradle, character: crake}
              - knows: {fact: cradle, character: gant}
        branches: *otherwise
      - key: signal
        text: >-
          One tale is planted. Plant any others, take a long rest, and on Day 3 signal from the booth at the Toll Bridge.
          Until then there is time for the Prow, the horn, and the Receiver's bath at one.
        until: [flag: sprung]
        branches: *otherwise
      - key: name
        text: >-
          Who heard what the robbers knew? Count everyone who was near, whatever you have been told about them, and accuse one to
          their face: the crier knows where everybody is. Or take the robbers' note to the third end of the pipe, beyond the cheese loft.
        until: [knows: hears]
        branches: [{when: [dead: gant, not: {any_hero: {knows: hears}}], to: effects}]
        next: why
      - key: effects
        text: The hornkeeper is dead, and the pipe had three ends. Read the books in his garret, beyond the cheese loft.
        until: [knows: hears]
      - key: why
        text: >-
          The deaf man heard it all, and is not a penny the richer. Find out where the silver went. Ask him why, and follow
          the sledge track from behind the Prow, at the end of Nether Street. Whoever is at the far end has some explaining to do.
        until: [knows: mending, in_room: quarry]
      - key: second-night
        text: You have found the thieves, and they are the only people doing anything useful. Here ends the second evening's play.
        until: [day: 1]
        then:
          - xp: {xp: 600, who: heroes}
          - learn: {fact: cracked, who: heroes}
          - if: {when: [not: {flag: raided}], then: [reveal: hoist]}
          - start_quest: clerk
          - if: {when: [quest: clerk], then: [reveal: rim, start_threat: clerk]}

      # Horn Day
      - key: choose
        text: >-
          The horn will kill Tib, and Nether Street with her. On Day 4 you could win over the Warden, or empty the street
          and blow the horn yourselves, before Tib is under it. On any night you could open her cell and run for the Toll
          Bridge. Or the Receiver would pay well for what is left of the silver.
        until: [granted: stay]
        branches: [{when: [dead: thole, not: {granted: stay}], to: masterless}]
        next: horn
      - key: masterless
        text: >-
          The Warden is dead, and nobody else dares to put off Horn Day. Empty Nether Street and blow the horn on Day 4, or
          take Tib over the Toll Bridge, or bring the Receiver his silver.
      - key: horn
        text: >-
          A claim means an audit, and the Revenue has gone up the Zigzag to bring the snow down first. The horn will take
          six hours to thaw. Beat the bailiffs in the hornhouse, or on the way up try the Receiver, or the horn's mouth.
        until: [flag: horn-safe]
        branches: [{when: [flag: horn-safe, dead: sallow], to: holds}]
        then:
          - stop_threat: early
          - call_off_encounter: horn
          - move: {character: sallow, to: doorstep, at: [5, 1]}
          - reveal: bell
          - start_threat: bell
      - key: bell
        text: >-
          The horn is stopped. But the Receiver has slipped away, north from the Zigzag to the Doorstep, feeling in his
          pockets for his handbell. From there it might do. You have two hours, while he finds the nerve, to get to that bell.
        branches:
          - {when: [dead: sallow], to: holds}
          - {when: [in_room: doorstep, not: {carries: {item: bell, character: sallow}}], to: sneeze}
          - {when: [in_room: doorstep, rated: {quality: aggression, at_least: 3, npc: sallow}], to: clapper}
      - key: sneeze
        text: >-
          The Receiver has no bell. He stands there holding the sock: a man who has had a cold since November, a mile from
          the nearest cushion. It is quite a small sneeze, and the Lodger lets fall one cartload, exactly.
        until: [day: 1]
        then:
          - &snowed
            at_room:
              room: doorstep
              then: [remove: sallow, tell: {who: party, text: His hat stays behind.}, remove_feature: bell, reveal: drift, start_threat: air]
        next: dig
      - key: clapper
        text: The Receiver's finger comes off the clapper.
        until: [day: 1]
        then:
          - if:
              when: [flag: shored]
              then: [tell: {who: heroes, text: "It strikes just where the bondstone is. The wall thinks about it, and stays."}]
              else:
                - if:
                    when: [quest: {quest: street, reached: gone}]
                    then: [tell: {who: heroes, text: "It goes through the crack and takes the end house of Nether Street, which you had emptied."}]
                    else:
                      - set_flag: bereaved
                      - tell:
                          who: heroes
                          text: >-
                            It goes through the crack and takes the end house of Nether Street. The carter's mother was in
                            bed there. She had been dead for years for tax purposes, and was proud of it.
          - at_room:
              room: doorstep
              then: [save: {ability: dex, dc: 13, who: party, failure: [damage: {amount: 2d4, type: cold}]}]
          - set_flag: settled
      - key: rung
        text: >-
          It is a pretty little bell. The Lodger does not wake, but he turns over. The eaves of the Doorstep come down on
          the Receiver, and a piece the size of a church goes on towards the Prow.
        until: [flag: settled]
        then: [*snowed]
      - key: dig
        text: The Receiver is under the new drift on the Doorstep, with air for two hours. You could examine it. If you did not, nobody would ever ask.

      - key: holds
        ends: done
        text: >-
          For nine days all Lull carries stone, in slippers. On the tenth the horn is sounded, and the Lodger comes down
          like the end of the world, meets the Prow, and goes by on either side. A little snow falls off a roof in Nether
          Street. Then a town that has been whispering since October breathes in.
        then:
          - stop_threat: early
          - call_off_encounter: horn
          - remove_feature: bell
          - remove_feature: drift
          - remove: sallow
          - xp: {xp: 300, who: heroes}
          - tell: {who: heroes, text: "There is a collection for you, in a sock."}
          - give_gp: {gp: 60, from: thole, who: heroes}
          - if:
              when: [alive: tib]
              then:
                - &fee
                  if:
                    when: [alive: gudrun]
                    then:
                      - tell: {who: heroes, text: "Gudrun Harrow pays what she promised, and has to be stopped from counting it twice."}
                      - give_gp: {gp: 30, from: gudrun, who: heroes}
                - tell:
                    who: heroes
                    text: Tib Harrow has the town apologise one at a time, facing the lamp. She makes several of them say it again.
          - if:
              when: [dead: jory]
              then: [tell: {who: heroes, text: "One stone near the top has J.G. on it, and a broom. The lamp that stands nearest to it is never let go out."}]
          - if:
              when: [alive: gant, flag: gant-banished]
              then:
                - tell:
                    who: heroes
                    text: Amory Gant goes down the road with a bag and no wool. He is said to be tuning harps somewhere, and to be thought a poor listener.
          - if:
              when: [alive: gant, alive: tib, flag: paired, not: {flag: gant-banished}]
              then:
                - tell:
                    who: heroes
                    text: Amory Gant goes round the lamps every night, holding the ladder and a slate. Nobody in Lull has said a thing behind Tib's back since.
          - if:
              when: [alive: gant, not: [flag: gant-banished, all: [flag: paired, alive: tib]]]
              then:
                - tell:
                    who: heroes
                    text: >-
                      It dawns on Lull, house by house, what it has said in front of Amory Gant. He is sentenced to go on
                      never mentioning it, and is bought a great many drinks.
          - &notebooks
            if:
              when: [flag: assessed]
              then: [tell: {who: heroes, text: "The notebooks reach the Revenue. Next year Lull is taxed on every head that it has, and nobody there says much, even in summer."}]
              else:
                - if:
                    when: [flag: well-read, alive: tib]
                    then: [tell: {who: heroes, text: "Tib finishes volume 61 in August. She never mentions any of it, but now and then she laughs at somebody across the square."}]
                - if:
                    when: [flag: posted]
                    then: [tell: {who: heroes, text: "The backs of the pages account for two weddings, a lawsuit and a change in the milk."}]
          - if:
              when: [blackmailed: thole, alive: thole]
              then: [tell: {who: heroes, text: "Agnes Thole sees the wall finished, and leaves her chain on the stool. She might have said yes anyway. Neither you nor she will ever know."}]
          - if:
              when: [flag: bereaved, alive: obb]
              then: [tell: {who: heroes, text: "Obb Tulliver does not come to the dance. He is putting a roof on the end house, for nobody."}]
          - if:
              when: [flag: raided]
              then: [tell: {who: heroes, text: "The top courses are made of doorsteps and hearthstones, since the Revenue had the rest. They are there yet."}]
          - if:
              when: [quest_done: ring, alive: dunnock, alive: crake]
              then: [tell: {who: heroes, text: "The first thing shouted in Lull that spring is a question, by Sergeant Dunnock. The second is “Yes”, and brings down a gutter."}]
          - if:
              when: [flag: shored]
              then: [tell: {who: heroes, text: "Your initials are on the bondstone, on the side that is built in. It is the highest honour that a waller has."}]
          - if:
              when: [flag: signed]
              then: [tell: {who: heroes, text: "Your names are on the claim. The Revenue will be writing to you for the rest of your lives."}]
          - if:
              when: [alive: sallow, flag: sallow-ran]
              then: [tell: {who: heroes, text: "By autumn Sallow is Receiver of somewhere flat. It has been assessed at double. His bailiffs walk home, unpaid."}]
          - if:
              when: [flag: left-under]
              then: [tell: {who: heroes, text: "Receiver Sallow comes down with the rest of the Lodger, and is found in June. Nobody does ask you."}]
          - if:
              when: [alive: sallow, not: [flag: sallow-ran, flag: left-under]]
              then: [tell: {who: heroes, text: "Receiver Sallow goes down to his audit on a mule, guarded by twelve people to whom he owes money."}]
          - tell: {who: heroes, text: "You go down the road in new slippers. For months afterwards you find that you are closing doors, and not shutting them."}

      - key: a-day-early
        ends: done
        text: >-
          It is less a note than a change in the weather. The Lodger leans, sighs, and comes down; the Prow bursts like a
          loaf; and nineteen empty houses go off down the valley with their washing. Nobody is so much as bruised. The
          sentence said “when the Lodger next comes down”, and it has, so that is that.
        then:
          - &stop {stop_threat: horn-day}
          - xp: {xp: 200, who: heroes}
          - &buried {trace: {text: "There is thirty feet of snow here, with a chimney in it.", room: nether, minutes: 43200}}
          - if:
              when: [flag: shored]
              then: [tell: {who: heroes, text: "The bondstone is found in May, just where you put it, with the foot of the wall still under it. They build on that."}]
          - if:
              when: [alive: tib]
              then:
                - if: {when: [not: {companion: tib}], then: [move: {character: tib, to: gate}]}
                - tell: {who: heroes, text: "Tib Harrow felt it through her feet. She says that it is the first music she has enjoyed in years."}
                - *fee
          - *notebooks
          - tell:
              who: heroes
              text: >-
                A hundred and ninety people move into the Warden's hall, where every word carries. They are not grateful.
                The fine for the noise is one gold piece.

      - key: paid
        ends: done
        text: >-
          The Revenue writes you a receipt. Twenty masons go down the road on one chain, and the cell is unlocked, and
          everything has been done correctly. On Horn Day you are far enough off that it sounds like somebody moving
          furniture in another room.
        then:
          - *stop
          - xp: {xp: 100, who: heroes}
          - give_gp: {gp: 150, from: sallow, who: heroes}
          - *buried
          - &street
            if:
              when: [flag: street-empty]
              then:
                - tell:
                    who: heroes
                    text: The Prow fails, and Nether Street is gone. Its people watch from the bathhouse roof, still hiding from a tax that never was.
                - if:
                    when: [not: {quest: {quest: street, reached: gone}}]
                    then: [tell: {who: heroes, text: "They count themselves, for once, and are one short. There had been a chimney smoking."}]
              else:
                - if:
                    when: [flag: shored]
                    then:
                      - tell:
                          who: heroes
                          text: The Prow fails, but the bondstone holds it for a count of forty, and Nether Street can run. Nearly all of it can.
                    else:
                      - tell:
                          who: heroes
                          text: The Prow fails. It was dinner time in Nether Street. They dig until June, and there is no dance.
          - if:
              when: [alive: tib]
              then:
                - if: {when: [not: {companion: tib}], then: [move: {character: tib, to: gate}]}
                - tell: {who: heroes, text: "Tib Harrow is alive, as you undertook. When you try to explain, she shuts her eyes."}
          - remove: sallow
          - remove: maud
          - remove: jory

      - key: away
        ends: done
        text: >-
          A mile beyond the bridge Tib asks whether it is safe yet, and you nod, and she yells until the rooks go up from
          three woods. She has no idea what it sounds like. It sounds wonderful. Behind you, on the day appointed, Lull
          blows its horn at an empty post.
        then:
          - *stop
          - xp: {xp: 150, who: heroes}
          - *buried
          - *street
          - if:
              when: [flag: waded]
              then: [tell: {who: heroes, text: "The gorge has cost her two toes. She says that the mountain has always taken her a piece at a time, and it can whistle for the rest."}]
          - tell: {who: heroes, text: "Lull pays its tax twice. Each autumn a parcel finds you, with no letter in it. Slippers."}

      - key: too-soon
        ends: failed
        text: >-
          The bailiff with the best lungs turns out to have very good lungs. The Lodger comes down on a wall that wanted
          nine more nights, and the Warden's claim is returned, marked “no such structure”.
        then:
          - stop_threat: early
          - call_off_encounter: horn
          - *buried
          - *street
          - if:
              when: [alive: tib]
              then: [tell: {who: heroes, text: "Tib Harrow is free. She is the first to start digging, and knows best where to look."}]

      - key: horn-day
        ends: failed
        text: >-
          It is noon on the fifth day. The horn is sounded, a little flat, and the mountain takes off its coat. It is all
          over in the time that it takes to say that you were just about to.
        then:
          - *buried
          - *street
          - if:
              when: [in_room: {room: doorstep, character: tib}, not: {companion: tib}, alive: tib]
              then:
                - if:
                    when: [alive: maud, not: {flag: raided}]
                    then:
                      - move: {character: tib, to: gate}
                      - kill: maud
                      - tell:
                          who: heroes
                          text: >-
                            Tib Harrow is found at the foot of the Zigzag, untied and raging. Somebody short and white
                            with lime had come up at the last minute and said that the post was taken.
                    else:
                      - kill: tib
                      - tell: {who: heroes, text: "Her mother goes on keeping the stall. She does not wave at strangers now."}

  - key: street
    name: Nobody Home
    requires: [knows: cracked, quest: hush, not: {granted: stay}]
    stages:
      - key: think
        text: Nether Street lies under a cracked wall, and has been ignoring warnings for years. Look at its doors for something that it does fear.
        until: [knows: headcount]
        branches: &saved [{when: [granted: stay], to: needless}]
      - key: spread
        text: >-
          Start the rumour of a head count. Retell it to anyone who gossips, and it will do once it reaches the crier or
          Gudrun Harrow. Or chalk it on the pump in Nether Street.
        until:
          - any:
              - knows: {fact: headcount, character: yelland}
              - knows: {fact: headcount, character: gudrun}
              - used: {feature: pump, interaction: chalk}
        then:
          - set_flag: street-empty
          - reveal: chimney
          - xp: {xp: 100, who: heroes}
          - trace: {text: Every door is shut. A card in one window says NOBODY LIVES HERE., room: nether, minutes: 14400}
          - trace: {text: A hundred and ninety people are taking a very long bath., room: bath, minutes: 14400}
        branches: *saved
      - key: last
        text: >-
          Word gets round. It takes eleven minutes, from then. Nether Street, which would not move for an avalanche, goes to stay at the bathhouse with
          its beds on its back. But one chimney there is still smoking. Go and see whose.
        branches: *saved
      - key: gone
        ends: done
        text: That is everybody. From Day 4 the horn can be thawed, at the top of the Zigzag, if you mean to blow it yourselves.
        then: [remove_feature: chimney]
      - key: needless
        ends: done
        text: The Warden has put off the horn, and Nether Street says that it told you so.
    fails_when: [not: [quest: hush, granted: stay]]
    failure: Not everybody left Nether Street.

  - key: cheese
    name: Old Obstinate
    requires: [any: [asked: lost, all: [in_room: stair, knows: stair]], alive: crake]
    stages:
      - key: find
        text: One cheese at the wreck on the Goat Stair has a collar, with “Old Obstinate. If found, B. Crake” on it. Pick him up.
        until: [carries: obstinate]
      - key: show
        text: Carry Old Obstinate to Bettany Crake, in the cheese loft over the Warden's hall.
        until: [asked: safe]
    fails_when: [dead: crake]
    failure: He has outlived another of the family.
    ending: You have a friend, and a cheese that would stop a drain.
    reward: {xp: 25, gp: 10, from: crake}

  - key: careless
    name: Careless Talk
    requires: [knows: {fact: mending, character: sallow}, alive: sallow, quest: hush, not: {granted: stay}]
    stages:
      - key: heard
        text: The Receiver has heard who has the silver, and where. He is writing it down.
        until: [day: 1]
        then: [start_threat: raid]
      - key: warn
        text: His bailiffs will be at the old quarry in three hours. Warn Maud Garrity, or hold the Adit against them, or let them come.
        until: [threat: {threat: raid, status: stopped}]
        branches: [{when: [not: {threat: horn-day}], to: recalled}]
      - {key: empty, ends: done, text: "The bailiffs find an empty quarry and some mule droppings, which they impound."}
      - {key: beaten, ends: done, text: "The warrant goes back to the Receiver with a boot mark on it. He has fewer men than he had."}
      - {key: recalled, ends: done, text: "The Receiver has other uses for his bailiffs now, and the quarry is let be.", then: [stop_threat: raid]}
    fails_when: [flag: raided]
    failure: The Wallers are scattered, and Maud Garrity is in the lockup.

  - key: noise
    name: A Disturbance of the Snow
    public: false
    requires:
      - quest: hush
      - any: [shouting: gate, shouting: square, shouting: lockup, shouting: hall, shouting: stoveroom, shouting: loft, shouting: garret,
              shouting: inn, shouting: counting, shouting: nether, shouting: prow, shouting: zigzag, shouting: hornhouse, shouting: doorstep]
    summary: >-
      Nobody looks at you. They all look up. High on the mountain something shifts its weight, and a cartload of snow
      comes down, thoughtfully, through a henhouse.
    stages:
      - key: noticed
        text: Lull will remember that.
        until: [day: 1]
        then: [shift_reputation: {faction: lull, by: -5, cause: shouting}]
      - key: pay
        text: The fine is one gold piece. There is a box at the Felt Gate.
        until: [used: {feature: notice, interaction: pay}]
        then: [shift_reputation: {faction: lull, by: 8, cause: paying up}]
    ending: The box is lined with fur. Nobody has ever paid without being fetched before, and it is noticed.
