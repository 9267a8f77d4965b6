characters:
  - key: sallow
    name: Receiver Sallow
    seen_as: a thin man in three coats
    description: He has a drip on his nose and a little silver bell, which he keeps reaching for and may not ring.
    persona: Courteous, aggrieved and cold to the bone. Speaks of cruelty as a matter of procedure, and of himself as its victim.
    secret: >-
      Lull owes three hundred marks, and he has demanded six. If the town claims for its wall there will be an audit, so
      he will bring the snow down on the wall first.
    monster: noble
    tier: noble
    room: hall
    at: [7, 3]
    # He listens to no gossip of the town's, so what he learns, he learns from the heroes.
    regard: &aloof {thole: 15, dunnock: 15, gudrun: 15, tib: 15, gant: 15, pask: 15, crake: 15, yelland: 15, ulla: 15, obb: 15, jory: 15, maud: 15}
    greeting: >-
      Sallow, Receiver of Revenue. I came for a week. I pay for information, should you come by any, and I should like
      it understood that I have nothing against the girl.
    items:
      - {key: box-key, name: Small steel key}
      - {key: bell, name: Silver handbell, description: The clapper is tied up in a sock., gp: 20}
    gp: 220
    topics:
      - key: terms
        label: What do you want?
        when: [not: {knows: mending}]
        answer: The silver, or a thief and the silver again. I should give sixty in gold to know where it is. Then I should go somewhere flat.
      - key: retainer
        label: Take twenty gold to keep him informed
        ask: We might keep you informed, for a consideration.
        when: [quest: {quest: hush, reached: ends}, not: {quest: {quest: hush, reached: choose}}]
        answer: Twenty for the lot of you, on account. You need do nothing. I find that it is enough to mention to people that you have had it.
        then:
          - give_gp: {gp: 20, from: sallow, who: party}
          - for_each: {then: [shift_regard: {by: -15, npc: thole, cause: taking the Receiver's money}]}
      - key: hand-over
        label: Hand over the silver, and have done
        ask: Here is what is left of your silver, and we can tell you who spent the rest. Let the girl go.
        when: [quest: {quest: hush, reached: choose, status: active}, carries: silver, not: {granted: stay}]
        answer: With twenty thieves I hardly need a twenty-first. You have been a friend to the Revenue. Few people can say that.
        open_from: hostile
        then: [take_item: {item: silver, to: sallow}, advance_quest: {quest: hush, to: paid}]
      - key: testify
        label: Swear against the Wallers, and have done
        ask: You have your silver. We will swear to who took it, if you let the girl go.
        when:
          - quest: {quest: hush, reached: choose, status: active}
          - carries: {item: silver, character: sallow}
          - not: {granted: stay}
        answer: Sign here, and here. You will find that it stops troubling you at about the third mile.
        open_from: hostile
        then: [advance_quest: {quest: hush, to: paid}]
      - key: why-horn
        label: There are people under that snow
        ask: There are people under that snow.
        when: [quest: {quest: hush, stage: horn}]
        answer: Horn Day is fixed by statute, and I am merely early. No wall, no claim. No claim, no audit. Do let me get my breath.
        then: [reveal_motive: {motive: audit, who: party}]
    wants:
      - {key: flat, text: to be warm again, argument: You could be in the lowlands by Sunday., known_by: [roake, thole]}
    fears:
      - {key: audit, text: an audit, fact: skim, known_by: [pask]}
    requests:
      - key: call-off
        objective: Call your men away from the horn
        when: [quest: {quest: hush, stage: horn}]
        dc: 17
        grants: [set_flag: horn-safe]
        steep: {text: Fifty gold for his trouble., then: [take_gp: {gp: 50, to: sallow}]}
        fair: {text: It is to be minuted that he was asked nicely.}
        resisting: I have given an order. It would be irregular to have given another.
        wavering: Who else have you mentioned this to?
        yielding: One might say that the horn had been found to be frozen.
        agreed: Very well. Go and tell them to put the fires out. I shall stay here, and compose myself.

  - key: roake
    name: Captain Roake
    seen_as: a bailiff with a broken nose
    description: Her boots are stuffed with old summonses. She stands like someone who is paid by the hour, and has not been.
    persona: Flat, fair and fed up. Says what she is about to do to you, and then does exactly that.
    secret: She has been feeding her men out of her own savings since midwinter, and those ran out on Tuesday.
    monster: distrainer
    room: square
    at: [11, 1]
    regard: *aloof
    greeting: Roake, captain of bailiffs. If you've got the silver, I'll be hitting you. If not, good morning.
    topics:
      - key: pay
        label: Your boots
        ask: What has happened to your boots?
        answer: Our pay's snowed up at the bottom of the pass, he says. Since November. Funny, when his wine got through.
        then: [reveal_motive: {motive: wages, who: party}]
        repeat: each
      - key: watching
        label: Are you following us?
        when: [quest: {quest: hush, reached: bait}, not: {flag: sprung}]
        answer: Yes. If you find any robbers I'll be arresting everyone present, and sorting it out in the warm.
      - key: orders
        label: No hard feelings?
        when: [flag: sprung, not: {flag: mutiny}]
        answer: I can't afford any.
      - key: still-up
        label: Why did your men go up?
        when: [flag: mutiny, quest: {quest: hush, stage: horn}]
        answer: He's told them it was a joke, and they'll be paid tonight. They want it to be true. Somebody should ask them nicely, down that.
    wants:
      - {key: wages, text: to know where her men's wages are, fact: skim, known_by: [pask, yelland]}
      - {key: dinner, text: ten gold to feed her men, gp: 10, known_by: [dunnock]}
    fears:
      - {key: murder, text: being ordered to do something that she cannot call a job, fact: cracked}
    requests:
      - key: turn
        objective: Leave the Revenue, and come with us
        severity: submission
        recruits: good
        when: [quest: {quest: hush, reached: ends}, not: {companion: roake}]
        freely_when: [flag: mutiny]
        decisive: [wages]
        grants: [xp: 50]
        resisting: I took the job. I'd need a better reason than not liking it.
        wavering: Say that again. The part about the money.
        agreed: Sundries, is it? Right. I'm about to change sides. There, I've done it.

  - key: maud
    name: Maud Garrity
    seen_as: a short woman white with lime
    description: She has a pencil behind each ear and has slept, by the look of her, in February.
    persona: Curt and exact, and thinks in courses of stone. Will not apologise, and cannot look at anyone who mentions Tib.
    secret: She has set a hundred and ninety lives against one. On the last morning she means to take Tib's place, if she can get there.
    monster: tough
    room: quarry
    at: [6, 3]
    regard: {jory: 85, gant: 60, thole: 25, sallow: 5, roake: 15}
    greeting: Maud Garrity, master waller, retired by order. If you've come to arrest us, wait nine days. If not, pick up a hod.
    items:
      - {key: silver, name: What is left of the tax, description: Two hundred marks in a bag. It smells of cheese.}
    gp: 2
    topics:
      - key: loot
        label: Where is the silver?
        when: [threat: horn-day]
        answer: >-
          You're leaning on it. Lime, iron and candles. The Prow's cracked to the footing, and I wrote to the Warden
          three times, and the Receiver reads her post. We need nine more nights. Horn Day doesn't give us them.
        open_from: hostile
        then:
          - learn: {fact: mending, who: party}
          - learn: {fact: cracked, who: party}
          - reveal_faction: {faction: wallers, who: party}
        repeat: each
      - key: girl
        label: And Tib Harrow?
        when: [knows: mending, alive: tib, threat: horn-day]
        answer: If we own up, the work stops, and there's a hundred and ninety in that street. I've done it on paper. Don't ask me again.
        then: [reveal_motive: {motive: one, who: party}]
      - key: source
        label: Who told you the road?
        when: [flag: sprung, not: {knows: hears}]
        answer: The only man in Lull who ever listened to me. That's a joke. You'll get it when you think who it can't be.
      - key: finished
        label: Will it last?
        when: [quest: {quest: hush, reached: holds}]
        answer: Three hundred years, if they keep it pointed. So about ten, and then I'll have to rob somebody.
      - key: nephew
        label: Jory
        ask: Your nephew is dead.
        when: [dead: jory]
        answer: I know. I sent him. He had the best hands on the wall, and I gave him a mallet and a scarf. Don't say anything. Pick up a hod.
        open_from: hostile
      - key: held
        label: We held the tunnel
        ask: The bailiffs came, and have gone home.
        when: [won: raid]
        answer: I heard. One of them's left a mace in my roof. Have this, it's for crushed fingers, and I've got none left that aren't.
        then: [give_item: potion-of-healing]
      - key: post
        label: What if the Warden says no?
        when: [quest: {quest: hush, stage: choose}, alive: tib]
        answer: I've been up to look at that post. The ring would go round my wrist as well as hers. That's a measurement, not a plan. Get on.
      - key: warn-maud
        label: The bailiffs are coming
        ask: You have been overheard. The Receiver's men will be coming to the quarry.
        when: [any: [threat: raid, threat: clerk], threat: horn-day, not: [flag: raided, threat: {threat: raid, status: stopped}]]
        answer: Overheard saying it to whom? No, don't. Everybody up! Sacks in the mine, and somebody hide the mule.
        open_from: hostile
        then: [stop_threat: raid]
    wants:
      - {key: nights, text: nine more nights, argument: We can get you your nine nights., known_by: [gant, jory]}
    fears:
      - {key: one, text: that her arithmetic is right, argument: You would have to walk past her mother every day.}
    requests:
      - key: remainder
        objective: Trust us with the rest of the silver
        when: [knows: mending, threat: horn-day, carries: {item: silver, character: maud}]
        decisive: [one]
        grants: [give_item: {item: silver, from: maud}]
        resisting: That's the top eleven courses. No.
        agreed: Take it, then. If it ends up with Sallow, so do we.

  - key: jory
    name: Jory Garrity
    seen_as: a youth with a broom
    description: Wherever he is, he sweeps the same yard of it, facing towards the lockup. His cuffs are white with dust.
    persona: Miserable and transparent. Starts every lie with “as it happens”.
    secret: He carries Gant's notes to his aunt Maud. He is in love with Tib, and has sworn to say nothing until the wall is done.
    monster: waller
    room: square
    at: [4, 6]
    regard: {tib: 95, maud: 75, gant: 65, sallow: 10, roake: 15}
    greeting: Jory Garrity. I sweep. I used to be a mason, but as it happens I don't miss it. Have you seen her? Is she eating?
    topics:
      - key: whispering
        label: What were you telling the old man?
        when: [not: {knows: hears}]
        answer: Him? Nothing. As it happens I was blowing a fly off him.
      - key: cuffs
        label: The dust on your cuffs
        ask: What is that on your cuffs?
        when: [knows: drystone, not: {knows: mending}]
        answer: Flour. As it happens. I've been building a cake.
        then: [reveal_motive: {motive: sweetheart, who: party}]
      - key: password
        label: How do we get in to see them?
        when: [knows: hears, not: [knows: word, quest_done: levels]]
        answer: Behind the Prow, and through the mine. At the iron door you shout “Nothing”. As it happens I never told you that. I told you nothing. Oh.
        then: [learn: {fact: word, who: party}, reveal_exit: {direction: northeast, room: prow}]
      - key: sworn
        label: You knew all along
        ask: You knew all along that it was not Tib.
        when: [knows: mending]
        answer: I swore on my trowel. But I've had the drain under her cell loose since Saturday. In by the bathhouse, behind the boiler.
        then:
          - learn: {fact: drain, who: party}
          - reveal_exit: {direction: north, room: bath}
          - reveal_exit: {direction: down, room: lockup}
    wants:
      - {key: trowel, text: his trade back, argument: There could be honest work on that wall again., known_by: [maud]}
    fears:
      - {key: sweetheart, text: that Tib will die of his keeping his word, argument: Tib will die of your keeping quiet., known_by: [tib, gudrun]}
    requests:
      - key: names
        objective: Tell us who gives you the notes
        when: [flag: sprung, not: {knows: hears}]
        decisive: [sweetheart]
        grants: [learn: {fact: hears, who: party}]
        resisting: As it happens, I find them.
        agreed: It's Mr Gant. He can hear a mouse change its mind. Oh, Aunt Maud's going to kill me.
      - key: side
        objective: Stand with us against the bailiffs
        recruits: fight
        when: [in_room: bridge, flag: sprung]
        decisive: [sweetheart]
        agreed: All right. All right! Which ones are we?
