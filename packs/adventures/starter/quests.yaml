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
      - key: road
        text: Tib says that it was the Toll Bridge. See where the robbery really happened. The road goes south from the gate.
        until: [knows: stair]
      - key: room
        text: >-
          Tib has the wrong road, so the robbers did not get it from her. Find out when it was changed. The council met
          in the Stove Room, behind the Warden's hall. The Warden can open it, and so can Tib's keys, in the lockup.
        until: [knows: backs]
      - key: flue
        text: Nobody saw it said, so somebody heard it, through a shut door. Try the stove in the Stove Room.
        until: [knows: flue]
      - key: first-night
        text: Tib is innocent, and somebody in Lull has been listening. Here ends the first evening's play.
        until: [day: 1]
        then: [xp: {xp: 300, who: heroes}]

      # Three ends of a pipe
      - key: ends
        text: >-
          The pipe has three ends, and the hornkeeper is deaf. Find out what was heard at the other two: the bathhouse,
          northwest of the square, and the cheese loft, over the hall. Ask, look, or listen at the inn after seven.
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
          Talk to each suspect, retell a different tale to each, and notice who else is in earshot. Then go to the
          Toll Bridge and signal for the sledge. The load that the robbers go for will show whose ears they use.
        until: [flag: sprung]
        branches: *otherwise
      - key: name
        text: >-
          Who heard that tale? Count everyone who was near, whatever you have been told about them, and accuse one to
          their face. Or take the robbers' note to the third end of the pipe, beyond the cheese loft.
        until: [knows: hears]
        branches: [{when: [dead: gant, not: {any_hero: {knows: hears}}], to: effects}]
        next: why
      - key: effects
        text: The hornkeeper is dead, and the pipe had three ends. Read the books in his garret, beyond the cheese loft.
        until: [knows: hears]
      - key: why
        text: >-
          The deaf man heard it all, and is not a penny the richer. Find out where the silver went. Ask him why, or follow
          the sledge track behind the Prow, at the end of Nether Street.
        until: [knows: mending]
      - key: second-night
        text: You have found the thieves, and they are the only people doing anything useful. Here ends the second evening's play.
        until: [day: 1]
        then: [xp: {xp: 600, who: heroes}, learn: {fact: cracked, who: heroes}]

      # Horn Day
      - key: choose
        text: >-
          The horn will kill Tib, and Nether Street with her. You could win over the Warden: ask what would change her
          mind, and bring it. You could empty the street and blow the horn yourselves, before Tib is under it. You could
          open her cell and take her over the Toll Bridge. Or the Receiver would pay well for Maud's silver.
        until: [granted: stay]
        branches: [{when: [dead: thole, not: {granted: stay}], to: masterless}]
        next: horn
      - key: masterless
        text: >-
          The Warden is dead, and nobody else dares to put off Horn Day. Empty Nether Street and blow the horn early, or
          take Tib over the Toll Bridge, or bring the Receiver his silver.
      - key: horn
        text: >-
          A claim means an audit, and the Revenue has gone up the Zigzag to bring the snow down first. The horn will take
          six hours to thaw. Stop the bailiffs in the hornhouse, or on the way up stop the Receiver, or the horn's mouth.
        until: [flag: horn-safe]

      - key: holds
        ends: done
        text: >-
          For nine days all Lull carries stone, in slippers. On the tenth the horn is sounded, and the Lodger comes down
          like the end of the world, meets the Prow, and goes by on either side. A little snow falls off a roof in Nether
          Street. Then four hundred people who have been whispering since October all breathe in.
        then:
          - stop_threat: early
          - stop_threat: raid
          - call_off_encounter: horn
          - xp: {xp: 300, who: heroes}
          - if:
              when: [alive: tib]
              then:
                - tell:
                    who: heroes
                    text: Tib Harrow has the town apologise one at a time, facing the lamp. She makes several of them say it again.
                - &fee {give_gp: {gp: 30, from: gudrun, who: heroes}}
          - if:
              when: [alive: gant, flag: gant-banished]
              then:
                - tell:
                    who: heroes
                    text: Amory Gant goes down the road with sixty-one notebooks. He is said to be tuning harps somewhere, and to be thought a poor listener.
          - if:
              when: [alive: gant, not: {flag: gant-banished}]
              then:
                - tell:
                    who: heroes
                    text: >-
                      It dawns on Lull, house by house, what it has said in front of Amory Gant. He is sentenced to go on
                      never mentioning it, and is bought a great many drinks.
          - if:
              when: [flag: raided]
              then: [tell: {who: heroes, text: "The top courses are made of doorsteps and hearthstones, since the Revenue had the rest. They are there yet."}]
          - if:
              when: [flag: signed]
              then: [tell: {who: heroes, text: "Your names are on the claim. The Revenue will be writing to you for the rest of your lives."}]
          - if:
              when: [alive: sallow, flag: sallow-ran]
              then: [tell: {who: heroes, text: "Receiver Sallow gets as far as somewhere flat, where the auditors can see him for miles."}]
          - if:
              when: [alive: sallow, not: {flag: sallow-ran}]
              then: [tell: {who: heroes, text: "Receiver Sallow goes down to his audit on a mule, guarded by twelve people to whom he owes money."}]
          - remove: sallow
          - give_gp: {gp: 60, from: thole, who: heroes}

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
              when: [alive: tib]
              then:
                - if: {when: [not: {companion: tib}], then: [move: {character: tib, to: gate}]}
                - tell: {who: heroes, text: "Tib Harrow felt it through her feet. She says that it is the first music she has enjoyed in years."}
                - *fee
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
          over in the time that it takes to say that you had nearly worked it out.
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
    requires: [knows: cracked, quest: hush]
    stages:
      - key: think
        text: Nether Street lies under a cracked wall, and has been ignoring warnings for years. Look at its doors for something that it does fear.
        until: [knows: headcount]
        branches: &saved [{when: [flag: horn-safe], to: needless}]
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
          - xp: {xp: 100, who: heroes}
          - trace: {text: Every door is shut and every chimney cold. A card in one window says NOBODY LIVES HERE., room: nether, minutes: 14400}
          - trace: {text: A hundred and ninety people are taking a very long bath., room: bath, minutes: 14400}
        branches: *saved
      - key: gone
        ends: done
        text: It takes eleven minutes. Nether Street, which would not move for an avalanche, goes to stay at the bathhouse with its beds on its back.
      - key: needless
        ends: done
        text: Nether Street stayed at home throughout, and says that it told you so.
    fails_when: [not: [quest: hush, flag: horn-safe]]
    failure: Nether Street stayed at home.

  - key: cheese
    name: Old Obstinate
    automatic: false
    stages:
      - key: find
        text: Bettany Crake's oldest cheese went with the tax sledge. Find the wreck, down the south road, and pick him up.
        until: [carries: obstinate]
      - key: show
        text: Carry Old Obstinate to Bettany Crake, and speak to her.
        until: [carries: obstinate, talking_to: crake]
        then:
          - say: Not a mark on him, bar the wolf. No, you keep him. He's seen the world now, he'd only unsettle the others.
    fails_when: [dead: crake]
    failure: He has outlived another of the family.
    ending: You have a friend, and a cheese that would stop a drain.
    reward: {xp: 50, gp: 10, from: crake}

  - key: careless
    name: Careless Talk
    requires: [knows: {fact: mending, character: sallow}, alive: sallow, quest: hush, not: {granted: stay}]
    stages:
      - key: heard
        text: The Receiver has heard who has the silver, and where. He is writing it down.
        until: [day: 1]
        then: [start_threat: raid]
      - key: warn
        text: His bailiffs will be at the old quarry in three hours. Warn Maud Garrity, or let them come.
        until: [threat: {threat: raid, status: stopped}]
    fails_when: [flag: raided]
    failure: The Wallers are scattered, and Maud Garrity is in the lockup.
    ending: The bailiffs find an empty quarry and some mule droppings, which they impound.

  - key: noise
    name: A Disturbance of the Snow
    public: false
    requires: [shouting, quest: hush, not: [in_room: bath, in_room: culvert, in_room: bridge, in_room: stair, in_room: fork]]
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
