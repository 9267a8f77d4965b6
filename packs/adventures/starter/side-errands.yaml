# What there is to do between the quarry and the horn, and the errands that pay into it.
features:
  - key: rim
    name: the rim of the quarry
    room: quarry
    at: [8, 0]
    hidden: true
    description: A quarry is shaped very like an ear. The clerk is making off along the top, in town shoes. He has not been paid either.
    interactions:
      - key: run
        label: Climb up and run him down
        when: &running [threat: clerk]
        skill: athletics
        dc: 14
        minutes: 30
        success:
          - tell: {who: party, text: "He is brought back under one arm, and given a hod. He turns out to have a feeling for mortar."}
          - &caught {stop_threat: clerk}
        failure: [tell: The quarry lets you get about two thirds of the way., damage: 2d4]
      - key: mislead
        label: Say clearly that you all move to the Goat Stair tonight
        when: *running
        skill: deception
        dc: 14
        success: [tell: {who: party, text: "The hat stops. The notebook comes out, and something in it is corrected."}, *caught]
        failure: [tell: {who: party, text: "“Nobody talks like that,” says the hat, and goes on."}]
      - key: pay
        label: Hold up fifteen gold, and let it clink
        when: [threat: clerk, has_gp: 15]
        success: [take_gp: 15, tell: {who: party, text: "He hears it at two hundred yards. He eats the page himself, and gives you a receipt."}, *caught]
      - key: sundries
        label: Mention where his wages went
        when: [threat: clerk, knows: skim]
        success: [tell: {who: party, text: "There is a long silence. Then a notebook comes down into the quarry, a page at a time."}, *caught]
      - key: hurry
        label: Show him the short cut, and be ready for what he brings
        when: *running
        minutes: 60
        success:
          - tell: {who: party, text: "He touches his hat. Better now, in a tunnel one bailiff wide, than some time in the night."}
          - for_character: {character: sallow, then: [learn: mending]}

  - key: hoist
    name: the hoist
    room: prow
    at: [5, 1]
    hidden: true
    description: >-
      The bondstone weighs four tons, and ties the two sides of the crack together. It has to go up thirty feet, in the
      dark, on a rope that twenty people are holding, and none of them may call out.
    interactions:
      - key: wait
        label: Wait for the night shift
        when: [quest: bondstone, hour: {from: 5, until: 23}]
        until_hour: 23
        repeat: always
      - key: haul
        label: Take the end of the rope
        when: [quest: {quest: bondstone, stage: come}, hour: {from: 23, until: 5}]
        minutes: 30
        success: [advance_quest: bondstone]
      - key: hold
        label: Dig in, and hold four tons
        when: &slipping [quest: {quest: bondstone, stage: slip}]
        skill: athletics
        dc: 15
        success: &set [advance_quest: {quest: bondstone, to: set}]
        failure: &slips
          - damage: 2d6
          - if:
              when: [flag: fraying]
              then: [advance_quest: {quest: bondstone, to: dropped}]
              else: [set_flag: fraying, tell: {who: party, text: "A second strand goes. There were three."}]
      - {key: wedge, label: Run up the scaffold with a wedge, when: *slipping, skill: acrobatics, dc: 14, success: *set, failure: *slips}
      - {key: mime, label: Get twenty people to step left without a word, when: *slipping, skill: performance, dc: 13, success: *set, failure: *slips}
      - {key: swing, label: Work out where it will swing, when: *slipping, skill: investigation, dc: 14, success: *set, failure: *slips}
      - key: cramp
        label: Drive in the dwarf-iron cramps
        when: *slipping
        item: cramps
        success: [take_item: cramps, advance_quest: {quest: bondstone, to: set}]
      - key: plumb
        label: Hang your father's plumb line from the jib
        when: *slipping
        item: plumb
        success:
          - tell: {who: party, text: "It points at a socket, full of moss, that he cut for just this. Somebody drops a bar in it, and takes a turn of the rope. He thought of everything. He always said so."}
          - advance_quest: {quest: bondstone, to: set}
      - key: mule
        label: Put Alderman on the rope
        when: *slipping
        item: receipt
        success:
          - tell: {who: party, text: "You ask him, very softly, to come here. He sits down at once, as he always has, and four tons stop dead."}
          - advance_quest: {quest: bondstone, to: set}

  - key: cushion
    name: the witnesses' cushion
    room: hall
    at: [3, 3]
    description: Appeals are heard on Horn Eve, which is Day 4. A witness kneels here and speaks into the cushion. Four of them, by custom, make a case.
    interactions:
      - key: order
        label: Produce the order for the sledge
        when: [all: &sitting [quest: {quest: hush, stage: choose}, day: 4, present: thole], flag: order-kept]
        success:
          - say: {by: thole, text: "I was told that this had been mislaid. That is my knee that it was written on. Go on."}
          - &warmer {for_each: {then: [shift_regard: {by: 6, npc: thole, cause: a witness}]}}
          - &count
            if:
              when:
                - not: {flag: case-made}
                - any:
                    at_least: 4
                    of:
                      - used: {feature: cushion, interaction: order}
                      - used: {feature: cushion, interaction: carter}
                      - all: [used: {feature: cushion, interaction: sergeant}, not: {flag: no-sergeant}]
                      - all: [used: {feature: cushion, interaction: gant}, not: {flag: no-gant}]
                      - all: [used: {feature: cushion, interaction: hands}, not: {flag: no-hands}]
                      - used: {feature: cushion, interaction: town}
                      - used: {feature: cushion, interaction: dinner}
              then:
                - set_flag: case-made
                - say: {by: thole, text: "That is four. I have been sitting here for a week, hoping that somebody could count. Now ask me."}
      - key: carter
        label: Call the carter
        when: [all: *sitting, quest_done: carter, alive: obb]
        success:
          - move: {character: obb, to: hall, at: [3, 4]}
          - for_character:
              character: thole
              then: [say: {by: obb, text: "They kept on saying, like he said. He. I've thought about it, and it wasn't that thick a sack."}]
          - *warmer
          - *count
      - key: sergeant
        label: Call the Sergeant
        when: [all: *sitting, quest_done: ring, alive: dunnock]
        success:
          - move: {character: dunnock, to: hall, at: [4, 4]}
          - for_character:
              character: thole
              then: [say: {by: dunnock, text: "I proceeded to arrest the wrong person. I knew it at the time. I should like that written down, and my stripes are in this envelope."}]
          - *warmer
          - if:
              when: [present: sallow, knows: {fact: tryst, character: sallow}]
              then:
                - say: {by: sallow, text: "The witness leaves his prisoner every night at nine, for cheese. One hears things. A deserter cannot be sworn."}
                - set_flag: no-sergeant
                - &struck {say: {by: thole, text: "He is right, I am sorry to say. That one does not count."}}
          - *count
      - key: gant
        label: Call the hornkeeper
        when: [all: *sitting, flag: confessed, alive: gant]
        success:
          - move: {character: gant, to: hall, at: [4, 3]}
          - if: {when: [present: sallow, knows: {fact: hears, character: sallow}], then: [set_flag: no-gant]}
          - for_character:
              character: thole
              then:
                - say: {by: gant, teaches: hears, text: "You said “Stair”, Agnes, and then you said “God forgive me, the seed corn”. Very softly. I have always thought well of you for it."}
          - *warmer
          - if:
              when: [flag: no-gant]
              then:
                - say: {by: sallow, text: "I was told to expect this, and have had time to look it up. The witness is on the pension list as deaf. In law he has heard nothing."}
                - *struck
          - *count
      - key: hands
        label: Show her your hands, and the mortar on them
        when: [all: *sitting, flag: shored]
        success:
          - say: {by: thole, teaches: mending, text: "So that is where it went. The Wallers, from the quarry, and the bondstone? In the dark? I was quoted eleven weeks for that."}
          - *warmer
          - if:
              when: [present: sallow, any_hero: {asked: retainer}]
              then:
                - say: {by: sallow, text: "Those hands have had twenty gold of mine. I did say that I might mention it. A servant of the Revenue cannot appear against it."}
                - set_flag: no-hands
                - *struck
          - *count
      - key: town
        label: Open the hall door, and see who has come
        when: [all: *sitting, any: [flag: posted, flag: street-heard]]
        success:
          - tell:
              who: party
              text: >-
                It is everybody, in slippers, as far back as the pump. None of them likes to begin. Then somebody says, “I
                never thought she did it,” and the hall, which repeats things, has a great deal of help.
          - say: {by: thole, text: "Four hundred, and I can only count it as one. You might have mentioned it on Friday. So might I."}
          - *warmer
          - *count
      - key: dinner
        label: Ask her what she heard at dinner
        when: [all: *sitting, flag: dined]
        success:
          - say: {by: thole, text: "Three letters. All winter I have thought that Maud Garrity was too proud to write. The chair calls itself, and is believed."}
          - *warmer
          - *count
      - key: sundries
        label: Ask the Receiver, aloud, about Sundries
        when: [all: *sitting, present: sallow, knows: skim, any: [flag: no-sergeant, flag: no-gant, flag: no-hands]]
        success:
          - say: {by: sallow, text: "I withdraw my objections. I have just remembered that I must send for some more men."}
          - learn: {fact: skim, who: room}
          - move: {character: sallow, to: counting}
          - set_flag: warned
          - clear_flag: no-sergeant
          - clear_flag: no-gant
          - clear_flag: no-hands
          - *count

  - key: chimney
    name: the one smoking chimney
    room: nether
    at: [10, 1]
    hidden: true
    description: Old Mrs Tulliver has been dead since the last census, for tax purposes, and does not see why she should hide from anybody. She is in bed.
    interactions:
      - key: son
        label: Send for her son
        when: [quest: {quest: street, stage: last}, quest_done: carter, alive: obb]
        success: [tell: {who: party, text: "Obb says that he has been living on cheese. She is up, dressed and looking for a pan before he has finished."}, advance_quest: street]
      - key: talk
        label: Tell her that the dead are to be counted double
        when: &abed [quest: {quest: street, stage: last}]
        skill: deception
        dc: 13
        success: [tell: {who: party, text: "She goes up the street like a girl of seventy."}, advance_quest: street]
        failure: [tell: "She has heard better from the undertaker, and she has a stick.", damage: 1]
      - key: carry
        label: Take out the window, and carry the bed (three hours)
        when: *abed
        minutes: 180
        success: [tell: {who: party, text: "She steers."}, advance_quest: street]

  - key: picket
    name: the Revenue's picket
    room: bridge
    at: [5, 6]
    hidden: true
    description: A brazier, a pole across the road, and bailiffs who have been told that nobody leaves until the tax does. They have her description.
    interactions:
      - key: drive
        label: Let Obb drive the coffin through
        when: [all: &barred [quest: {quest: flight, stage: bridge}, present: tib], flag: boxed, quest_done: carter, alive: obb]
        success:
          - tell: {who: party, text: "Obb starts to tell them about the sack. They have the pole up before he gets to the blanket."}
          - &clear {set_flag: bridge-clear}
      - key: mourn
        label: Walk behind the coffin, and mourn
        when: [all: *barred, flag: boxed]
        skill: performance
        dc: 10
        success: [tell: {who: party, text: "They take off their hats. The deceased, who cannot tell how loud she is, has been asked not to breathe."}, *clear]
        failure: &rumbled [start_encounter: picket]
      - key: captain
        label: Let Captain Roake have a word
        when: [all: *barred, companion: roake, present: roake]
        success: [say: {by: roake, text: "I'm about to tell you where your wages went. Then you're going to go and look at that view."}, *clear]
      - key: goose
        label: Let the goose out of the bag
        when: *barred
        item: goose
        success: [take_item: goose, tell: {who: party, text: "She has been saving it up for days. The picket is last seen on the far side of the gorge, still losing ground."}, *clear]
      - key: arch
        label: Take her along the underside of the arch
        when: *barred
        skill: athletics
        dc: 15
        success: [tell: {who: party, text: "She has been up a ladder every night for five years, and waits for you at the other end."}, *clear]
        failure: *rumbled
      - key: gorge
        label: Go down the gorge and wade (eight hours)
        when: *barred
        minutes: 480
        success: [set_flag: waded, *clear]
      - {key: rush, label: Rush them, when: *barred, success: *rumbled}

quests:
  - key: ring
    name: Six Years in a Sock
    requires: [quest: {quest: hush, reached: ends, status: active}, alive: dunnock, alive: crake]
    stages:
      - key: ask
        text: Sergeant Dunnock has been seen in the bathhouse with his arm down a drain. Ask him why. He is at the gate from seven until noon, and then at the lockup.
        until: [asked: drain-arm]
        branches: [{when: [carries: ring], to: return}]
      - key: find
        text: His ring went with the bathwater. The way down is behind the boiler, in the bathhouse, and something down there collects things.
        until: [carries: ring]
      - key: return
        text: Take the ring back to Sergeant Dunnock.
        until: [asked: found-ring]
    fails_when: [any: [dead: dunnock, dead: crake, flag: horn-safe, not: {quest: hush}]]
    failure: The question was never put.
    ending: The Sergeant is in your debt, and has made a note of it. He would now do something irregular for you.
    reward: {xp: 50}

  - key: clerk
    name: The Man on the Rim
    automatic: false
    requires: [alive: sallow, not: {knows: {fact: mending, character: sallow}}]
    stages:
      - key: chase
        text: >-
          A pebble comes down. On the rim of the quarry, a man in a Revenue hat is shutting a notebook. He has heard
          everything, and round by the tops he will be with the Receiver in ten hours. Examine the rim for a way to stop him, or warn the master waller.
        until: [threat: {threat: clerk, status: stopped}]
    fails_when: [any: [knows: {fact: mending, character: sallow}, not: {threat: horn-day}]]
    failure: There is no stopping the clerk now.
    ending: The Receiver will go on not knowing.
    reward: {xp: 50}

  - key: bondstone
    name: The Bondstone
    requires:
      - quest: {quest: hush, reached: choose}
      - threat: horn-day
      - not: [flag: raided, all: [quest: clerk, in_room: quarry]]
    stages:
      - key: come
        text: The Wallers raise their biggest stone at eleven at night, at the Prow, and are short of hands. It would be something to show the Warden.
      - key: slip
        text: At twenty feet a strand parts. The stone begins to turn, over the heads of people who are looking at their feet, and you may not shout. Do something, at the hoist.
      - key: set
        ends: done
        text: It goes home with a sound like a book being shut. The Prow is not mended, but it is now all one thing. Twenty people shake your hand, gently, because of the blisters.
        then: [set_flag: shored, xp: 75, shift_reputation: {faction: wallers, by: 15, cause: the bondstone, who: party}]
      - key: dropped
        ends: failed
        text: It lands in the drift, on nobody, in two pieces. Everyone looks up at the Lodger until it is clear that he has slept through it. They will have to cut another.
    fails_when: [any: [flag: raided, not: {threat: horn-day}]]
    failure: It is too late for the bondstone.

  - key: appeal
    name: Horn Eve
    requires: [quest: {quest: hush, stage: choose}, alive: thole, any: [day: 4, in_room: square, in_room: hall]]
    stages:
      - key: gather
        text: >-
          The Warden hears appeals on Day 4, and four witnesses make a case. A paper can be one, and so can anybody who
          owes you a turn, or a night's work on the Prow. Gather what you can, and then take a long rest.
        until: [day: 4]
      - key: plead
        text: >-
          It is Horn Eve, and the Warden sits until late. Call your witnesses at the cushion in the hall, and ask her to put
          off Horn Day. With fewer than four you must wear her down, using what you know. From eight until one the Receiver is there, and
          will use whatever he has heard.
        until: [granted: stay]
    fails_when: [any: [dead: thole, all: [not: {quest: hush}, not: {granted: stay}]]]
    failure: The appeal was not allowed.
    ending: The appeal is allowed. Within the minute a thin man in three coats is seen running uphill, which is unlike him.

  - key: flight
    name: A Lamplighter Abroad
    requires: [companion: tib, quest: hush, not: {granted: stay}, any: [quest: {quest: hush, reached: choose}, day: 5]]
    stages:
      - key: out
        text: Tib is out, and the Revenue has a picket on the Toll Bridge. There is a coffin on the sledge at the Felt Gate, if you want it. Go south.
        until: [in_room: bridge]
        then: [reveal: picket]
      - key: bridge
        text: The picket has the bridge. Get her past it.
        until: [flag: bridge-clear]
        then: [remove_feature: picket]
    fails_when: [any: [dead: tib, granted: stay, not: {quest: hush}]]
    failure: Tib did not go by the bridge.
    ending: There is nothing between Tib and the road south but whether you mean it.

threats:
  - key: clerk
    name: The clerk on the rim
    goal: Ten hours after the heroes find the quarry, Sallow hears of it.
    automatic: false
    steps:
      - minutes: 600
        when: [alive: sallow, threat: horn-day, not: {knows: {fact: mending, character: sallow}}]
        signs: [text: "A small man in ruined shoes is limping across Mum Square, asking for the Receiver."]
        then: [for_character: {character: sallow, then: [learn: mending]}]

encounters:
  - key: raid
    name: The raid, met in the tunnel
    room: adit
    on_entry: false
    opening: They come in out of the light in single file, with a warrant held in front like a candle.
    participants:
      - &maul {monster: distrainer, side: revenue, at: [4, 4], per_hero: 0.6, broken: surrender, outlives: false}
      - &staff {monster: bailiff, side: revenue, at: [6, 4], per_hero: 0.8, morale: shaky, broken: surrender, outlives: false}
    relations: [[party, revenue, hostile]]
    on_victory: &held [set_flag: thinned, advance_quest: {quest: careless, to: beaten}, stop_threat: raid]
    on_truce: *held
    on_escape: &passed [call_off_encounter: raid]
    on_capture: *passed

  - key: picket
    name: The picket
    room: bridge
    on_entry: false
    opening: “That's her,” says one, and then, because he is outside the town, “THAT'S HER!”
    participants: [{<<: *maul, at: [6, 7]}, {<<: *staff, at: [6, 8]}]
    relations: [[party, revenue, hostile]]
    on_victory: [*clear]
    on_truce: [*clear]
    on_capture:
      - call_off_encounter: picket
      - tell: {who: party, text: "They take what they can find for the toll, and forget the girl in the counting. There is still the gorge."}
      - for_each: {then: [take_gp: 50]}

  - key: rime
    name: What nests in the horn
    room: hornhouse
    on_entry: false
    opening: The horn coughs up what has been nesting in it all winter. It had been hoping to be woken gradually.
    participants:
      - {monster: ice-mephit, side: rime, at: [10, 2], per_hero: 1.2, outlives: false}
    relations: [[party, rime, hostile]]
    on_victory: [set_flag: thawed, tell: {who: party, text: "The last of the ice slides out after it. The horn is clear, and hums when you breathe."}]
    on_capture: [call_off_encounter: rime, set_flag: thawed]
