characters:
  - key: gudrun
    name: Gudrun Harrow
    seen_as: a woman selling slippers
    description: Square, grey and sleepless. She has been stitching the same slipper since Friday, and it is now a boot.
    persona: Fierce, in a whisper. Practical about everything, and sells you something in the middle of her own tragedy.
    secret: There are fourteen people living in her house, and she pays hearth tax on two.
    monster: commoner
    tier: merchant
    at: [3, 4]
    regard: {"*": 60, tib: 100, yelland: 65, thole: 20, sallow: 10}
    greeting: >-
      Softly! That's the Lodger, up there, and he's a light sleeper. I'm Gudrun Harrow. You're not from here, so you've
      not made your minds up. The tax silver's been robbed, and they say my Tib told the robbers the road, because
      she's deaf and reads lips. In four days they bring that snow down with a horn, and they mean to stand her under
      it. I have thirty in gold and any slippers you like. Go and look at her, and tell me she did it.
    items:
      - {slug: potion-of-healing, count: 3}
      - {slug: torch, count: 4}
      - {slug: rations, count: 4}
      - rope
      - crowbar
      - thieves-tools
      - shield
      - spear
      - {name: Felt slippers, description: One size. It is nobody's., gp: 0.2, count: 6}
    gp: 45
    topics:
      - key: daughter
        label: Your daughter
        ask: Tell us about your daughter.
        when: [alive: tib, not: {knows: backs}]
        answer: >-
          Nineteen. She does the street lamps. The snow had her for two days when she was eight, and kept her hearing.
          She can't tell how loud she is, and this town has never forgiven it.
      - key: spare-key
        label: A way into the Stove Room
        ask: How would we get into the Stove Room?
        when: [quest: {quest: hush, stage: room}]
        answer: Tib does the lamp in there. Her keys will be in the tray at the lockup, and Dunnock has never counted anything.
      - key: innocent
        label: She could not have seen it
        ask: They changed the road with their backs to her. She can't have known.
        when: [knows: backs, alive: tib, threat: horn-day]
        answer: I know she can't. I knew on Friday. But it's nice to have it from somebody tall. Here, for the road.
        then: [give_item: {item: potion-of-healing, from: gudrun}]
      - key: leave
        label: You must leave Nether Street
        ask: The Prow is cracked. You have to get everybody out of Nether Street.
        when: [knows: cracked, threat: horn-day, not: {flag: street-empty}]
        answer: >-
          We're told that every year, by somebody who wants the houses. Nobody will shift for snow. The only time I saw
          that street empty was when we heard that the Revenue was coming to count us.
        then: [learn: {fact: headcount, who: party}]
    wants:
      - {key: home, text: her daughter home, argument: It's for Tib., known_by: [yelland]}
    fears:
      - {key: lodgers, text: anybody counting the people in her house, fact: headcount, known_by: [pask]}
    requests:
      - key: advance
        objective: Pay us ten gold in advance
        decisive: [home]
        grants: [give_gp: {gp: 10, from: gudrun, who: party}]
        resisting: I've paid in advance before. It's how I got Tib's father.
        agreed: It comes off the thirty. Don't spend it at Pask's.

  - key: dunnock
    name: Sergeant Dunnock
    seen_as: a sergeant in enormous slippers
    description: His armour is quilted and his whistle has been filled with wax. He looks as if he has not been eating.
    persona: Mournful, correct and kind. Talks like a charge sheet, and trails off when it comes to anything that matters.
    secret: He talks in his sleep, he sleeps in the cheese loft, and he is terrified that the leak was himself.
    monster: guard
    at: [8, 1]
    regard: {crake: 90, thole: 70, tib: 65, sallow: 15}
    greeting: >-
      Sergeant Dunnock, of the Hush. Talking is permitted, whispering is preferred, and shouting is one gold piece.
      Welcome to Lull. It is usually a happier place, though you would not be able to tell.
    gp: 4
    topics:
      - key: lodger
        label: The snow
        ask: Is that snow safe?
        when: [not: {quest: {quest: hush, reached: ends}}]
        answer: >-
          The Lodger. Comes in October, pays nothing, and has to be got out in the spring. We sound the horn, he comes
          down, the Prow parts him, and we have a dance. This year it is noon on your fifth day.
      - key: charge
        label: The case against Tib
        ask: What is the case against Tib Harrow?
        when: [not: {knows: backs}]
        answer: >-
          Three persons were in council, namely the Warden, the Receiver and myself. The accused was up a ladder outside
          the window, looking at our mouths. Where the robbery occurred is being kept back, to catch her out. It has not.
      - key: changed
        label: Why the Goat Stair?
        when: [knows: stair, knows: bridge, not: {knows: backs}]
        answer: >-
          It was to be the Bridge. Then we went to warm our hands, and I said, why not the Stair? Facing the stove, as
          one does. With the window behind... Oh. Oh, dear.
        then: [learn: {fact: backs, who: party}]
        repeat: each
      - key: drain-arm
        label: Your arm, and the drain
        ask: Why did you have your arm down a drain?
        when: [quest: {quest: ring, stage: ask}]
        answer: >-
          An item of personal jewellery, which I have carried in my sock for six years, pending a suitable moment. I took
          off the sock. It went behind the boiler, where there is a sluice, and I heard something down there say “ooh”.
        then: [reveal_exit: {direction: north, room: bath}, learn: {fact: drain, who: party}]
      - key: found-ring
        label: Your ring
        ask: We have recovered an item of personal jewellery.
        when: [carries: ring]
        answer: That is the item. I shall ask her on Horn Day, when I can do it properly. If there is ever anything that I should not do for you, name it.
        then: [take_item: {item: ring, to: dunnock}, shift_regard: 20]
      - key: accuse-dunnock
        label: You told the robbers
        ask: It was you who told the robbers.
        when: [quest: {quest: hush, stage: name}]
        answer: >-
          I have thought so myself. I talk in my sleep. But I have asked the only person in a position to know, and she
          says that it is all about drill. Who else was in the room when you told it? Anyone at all?
        then: [learn: {fact: tryst, who: party}]
    wants:
      - {key: right, text: to have arrested the wrong person, argument: You don't believe that she did it either., known_by: [tib, crake]}
    fears:
      - {key: cheeses, text: being asked where he goes at nine, fact: tryst, known_by: [yelland]}
    requests:
      - key: where
        objective: Tell us where the robbery happened
        severity: information
        when: [not: {knows: stair}]
        decisive: [right]
        grants:
          - learn: {fact: stair, who: party}
          - tell: {text: "He adds that the wreck is still there, east of the Parting, and so is a prize cheese.", who: party}
        resisting: That is being kept back. You might take a walk down the road, for your health.
        agreed: I cannot tell you that it was the Goat Stair.
      - key: unlock
        objective: Leave the cell unlocked
        when: [quest: {quest: hush, reached: choose, status: active}, alive: tib, not: {companion: tib}]
        freely_when: [quest_done: ring]
        decisive: [cheeses]
        grants: [set_flag: cell-open, tell: {who: party, text: "Tib will come if she is asked, after nine at night."}]
        resisting: I have an oath. I don't like it, but I have had it a long time.
        agreed: That lock has been unreliable for some time. Starting now.

  - key: ulla
    name: Ulla Prodd
    seen_as: a woman with a twelve-foot pole
    description: The town's sounder, who finds people under snow. She looks at you as if estimating the depth.
    persona: Cheerful and morbid, in few words. Rates every place by how long you would last under it.
    secret: In nine years she has found forty sheep and nobody alive. She would like, once, to be early.
    build:
      class: fighter
      species: human
      abilities: {str: 16, dex: 12, con: 16, int: 8, wis: 13, cha: 10}
      skills: [athletics, survival, perception]
    equipped: [{slug: spear, name: Sounding pole}, javelin, chain-mail, shield]
    items: [potion-of-healing]
    at: [8, 5]
    regard: 60
    greeting: Ulla Prodd, sounder. If it comes down, put a hand over your mouth and try to be wearing something red.
    topics:
      - key: season
        label: This year's snow
        ask: How is the snow this year?
        when: [not: {knows: cracked}]
        answer: Biggest I've seen. I'd feel better if they hadn't sacked the masons. Go and look at the Prow some time.
      - key: depth
        label: If the Prow fails
        ask: What if the Prow fails?
        when: [knows: cracked, quest: hush]
        answer: Thirty feet, in Nether Street. The pole's twelve.
    wants:
      - {key: early, text: to get to somebody before the snow does, argument: This time you could be early.}
    fears:
      - {key: short, text: that the pole is not long enough, fact: cracked}

  - key: tib
    name: Tib Harrow
    seen_as: a young woman with sooty fingers
    description: She watches your mouth, not your eyes, and is visibly ahead of you.
    persona: Quick, sardonic and slightly too loud. She is deaf and reads lips, and hates pity more than prison.
    secret: She knows something about everyone from across the street, and has never told any of it. She is very frightened.
    monster: commoner
    room: lockup
    at: [2, 2]
    regard: {"*": 55, gudrun: 90, jory: 80, dunnock: 60, gant: 60}
    greeting: >-
      Face the lamp, and don't do it slowly, it only makes you look like a fish. I'm Tib Harrow. If Mother sent you,
      don't let her pay you in slippers.
    topics:
      - key: saw
        label: What did you see?
        when: [threat: horn-day]
        answer: >-
          All of it, I was doing the lamp. Thursday, in the cheeses, by the Toll Bridge. Then they went off to warm their
          hands and I went home. But I never told a soul, and I've never been near that bridge. Was anyone hurt there?
        teaches: [bridge]
      - key: not-bridge
        label: It was not the bridge
        ask: The sledge never went near the bridge. It was robbed on the Goat Stair.
        when: [knows: stair]
        answer: >-
          The Stair? Four days I've been in here, and not one of them has turned round far enough to tell me that. Then
          they changed it where I couldn't see. Go and look at that room.
        then: [shift_regard: 10]
      - key: other-deaf
        label: The hornkeeper
        ask: Do you know the hornkeeper well?
        when: [knows: flue, not: {knows: hears}]
        answer: >-
          People think we must be friends. He's nice enough. It's funny, though: twenty years deaf, and he has never
          once looked at my mouth.
      - key: told
        label: It was Amory Gant
        ask: It was the hornkeeper. He can hear as well as I can.
        when: [knows: hears, threat: horn-day, not: {quest_done: lamp}]
        answer: >-
          He can stop? He can just take it off, like a hat, and he let them... Don't let them put him under it. I want
          him alive, and I want him to have to listen to me.
      - key: nights
        label: Who guards you at night?
        when: [quest: {quest: hush, reached: ends}, threat: horn-day]
        answer: From nine? Nobody. He comes back smelling of rind. I've never told anyone, so you didn't see me say it.
        then: [learn: tryst]
      - key: sleeping
        label: How are you sleeping?
        when: [day: 3, quest: hush, not: [companion: tib, granted: stay]]
        answer: >-
          I can feel it dripping, through the bunk. Last time I was under, I counted. I got to ninety thousand and
          something. I keep thinking that I ought to remember where I'd got to.
      - key: free
        label: What will you do now?
        when: [not: {threat: horn-day}]
        answer: The lamps. Have you seen the state of them? A week I'm gone, and somebody's been filling them with gravy.
      - key: mitten
        label: The mitten
        ask: I think that this is yours. I have been meaning to bring it back.
        when: [carries: mitten]
        answer: You had a drip on your nose. It was the first thing I saw. You kept saying something, and I've always wondered what.
        then: [take_item: {item: mitten, to: tib}, shift_regard: 25]
    wants:
      - {key: sorry, text: to watch the whole town say sorry, argument: They will have to say it to your face., known_by: [gudrun]}
    fears:
      - {key: under, text: being under it again, argument: You know what it is like under there., known_by: [gudrun, jory]}
    requests:
      - key: run
        objective: Come away with us
        when: [flag: cell-open, quest: hush, hour: {from: 21, until: 6}, not: {companion: tib}]
        freely_when: [flag: cell-open]
        grants: [recruit: {fights: false}]
        agreed: Now that I know who did it, yes. Let me put these lamps out.

  - key: thole
    name: Warden Thole
    seen_as: a gaunt woman on a kitchen stool
    description: She wears the chain of office under her shawl, to stop it clinking.
    persona: Dry, exact and very tired. Never raises her voice or repeats herself. Answers feeling with figures.
    secret: >-
      She laid off the Wallers to make up the tax, and has not walked down Nether Street since. She does not believe
      that Tib is guilty. She believes that a second tax would starve forty people, and has done the subtraction.
    monster: noble
    tier: lord
    room: hall
    at: [5, 2]
    regard: {dunnock: 65, sallow: 10, roake: 15}
    greeting: Agnes Thole, Warden. You have come about the girl. Everybody has, and none of them has brought me anybody else.
    gp: 80
    topics:
      - key: sentence
        label: The sentence
        ask: What is to be done to her, exactly?
        when: [not: {knows: hears}]
        answer: >-
          She is to stand on the Doorstep when the Lodger next comes down. If no thief is punished by then, we pay the
          tax again, and we paid it the first time with the seed corn. I have four hundred people. Do the sum.
        teaches: [twice]
      - key: turned
        label: Tib has the wrong road
        ask: Tib thinks that it was the Toll Bridge. When did you change the road?
        when: [knows: bridge, knows: stair]
        answer: >-
          At the stove, with our backs to her. Yes, I had noticed. It leaves the Sergeant, the Receiver and me, in a
          shut room. Bring me a fourth pair of ears and the silver, and I shall be delighted to have been a fool.
        then: [learn: {fact: backs, who: party}, reveal_motive: {motive: culprit, who: party}]
        repeat: each
      - key: masons
        label: Who builds walls here?
        when: [knows: drystone]
        answer: Nobody. I dismissed them in October. It saved ninety marks, and I am told that the Prow looks much as usual.
        then: [reveal_motive: {motive: street, who: party}]
      - key: persuade
        label: What would change your mind?
        when: [quest: {quest: hush, stage: choose}]
        answer: >-
          Who did it. Where the money went. Why it could not wait. And some reason why the Revenue should not have my
          head. I hear appeals on Horn Eve, and cannot before. One thing at a time, and look who is in the room first.
        then:
          - reveal_motive: {motive: culprit, who: party}
          - reveal_motive: {motive: spent, who: party}
          - reveal_motive: {motive: street, who: party}
          - reveal_motive: {motive: revenue, who: party}
        repeat: each
    wants:
      - {key: culprit, text: somebody else to have done it, fact: hears, known_by: [dunnock]}
      - {key: spent, text: to know that the silver did some good, fact: mending}
    fears:
      - {key: street, text: what her economies have done to the Prow, fact: cracked, known_by: [maud, gant]}
      - {key: revenue, text: having no answer to the Revenue, fact: skim, known_by: [pask, yelland]}
    requests:
      - key: see-room
        objective: Let us see the Stove Room
        severity: information
        when: [exit_is: {direction: north, room: hall, state: locked}]
        grants: [unlock: {direction: north, room: hall}]
        steep: {text: Two gold for the poor box., then: [take_gp: {gp: 2, to: thole}]}
        fair: {text: Wipe your feet.}
        resisting: It is a room. It has been looked at.
        wavering: And what would you see that I did not?
        yielding: I suppose that I should like there to be something.
        agreed: Very well. Move nothing.
      - key: stay
        objective: Put off Horn Day, free Tib, and let the Wallers finish
        dc: 17
        skills: [insight, investigation]
        when: [quest: {quest: hush, stage: choose}, day: 4]
        freely_when: [flag: case-made]
        secret: Four facts are leverage. Each is said aloud, and the hall carries it to Sallow if he is there.
        steep:
          text: Somebody must answer for it. Amory Gant leaves Lull for good.
          then: [set_flag: gant-banished]
        fair:
          text: You sign the claim beside her, and answer to the Revenue if it fails.
          then: [set_flag: signed]
        resisting: You are asking me to defy the Revenue on behalf of the people who robbed it.
        wavering: How many days would they need? I am not agreeing. I am asking how many.
        yielding: There is a statute. What a town spends on its wall, it may claim back. I had forgotten that I knew that.
        agreed: Nine days, then, and I shall put in the claim. Somebody find me a pen that does not scratch.
        grants:
          - stop_threat: horn-day
          - start_threat: early
          - if: {when: [not: {companion: tib}], then: [move: {character: tib, to: gate}]}
          - if:
              when: [not: {companion: roake}]
              then:
                - if:
                    when: [flag: mutiny]
                    then: [move: {character: roake, to: zigzag, at: [5, 1]}]
                    else: [move: {character: roake, to: hornhouse, at: [8, 4]}]
          - move: {character: sallow, to: zigzag, at: [4, 3]}
          - move: {character: gant, to: inn}

  - key: gant
    name: Amory Gant
    seen_as: an old man with wool in his ears
    description: Pink, peaceful and nearly asleep. People talk across him as they would across a table.
    persona: >-
      Sweet and vague. He answers what he supposes was asked, usually wrongly, and is always about to nod off. Once
      cornered he is precise, musical and ashamed.
    secret: >-
      The horn deafened him for a month, twenty years ago. By the time it wore off he had a pension, a warm room and
      everybody's confidence. He overheard the council and told the Wallers. Every day he means to own up.
    monster: commoner
    room: square
    at: [5, 6]
    regard: {jory: 70, maud: 70, tib: 70, sallow: 10, roake: 15}
    greeting: >-
      No use, my dear, deaf as a boot. Amory Gant, I blow the horn. People only ever ask me the news or what I think of
      somebody, so I watch for the eyebrows and have a guess.
    items: [{key: garret-key, name: Garret key}]
    gp: 15
    topics:
      - key: heard-anything
        label: The robbery
        ask: Do you know anything about the robbery?
        when: [not: {any_hero: {knows: hears}}]
        answer: About half past, I should think.
      - key: pipe
        label: The pipe in your room
        ask: There is a pipe in your room that comes from the council's stove.
        when: [knows: flue, not: {any_hero: {knows: hears}}]
        answer: No, I gave it up. It made me cough.
      - key: poor-girl
        label: Tib Harrow
        ask: They are going to kill Tib Harrow.
        when: [alive: tib, knows: backs, not: {any_hero: {knows: hears}}]
        answer: Yes, it's... Yes, it is mild. For the time of year.
      - key: accuse-gant
        label: You told the robbers
        ask: It was you who told the robbers. You sat and listened, and then you sat and let a girl take the blame.
        when: [quest: {quest: hush, stage: name}]
        answer: I thought that it would only be a fine. Oh. Oh, bother. Twenty years, and I go and answer.
        open_from: hostile
        then: [learn: {fact: hears, who: party}, feel: ashamed]
      - key: reason
        label: Why did you do it?
        when: [any_hero: {knows: hears}]
        answer: >-
          Put your ear to the horn and you can hear the whole valley. The Prow has gone a semitone flat. It's cracked, and
          I couldn't say how I knew. So I told some people who could do something. Follow the sledge track, behind the Prow.
        open_from: hostile
        then:
          - learn: {fact: hears, who: party}
          - learn: {fact: cracked, who: party}
          - reveal_exit: {direction: northeast, room: prow}
          - reveal_motive: {motive: coward, who: party}
        repeat: each
      - key: twenty
        label: Why pretend?
        when: [knows: hears]
        answer: >-
          It was true for a month. They were all so kind, and they'd had a collection. And then somebody told me
          something that she had never told anyone, because I couldn't hear it. After that there was never a good day.
    wants:
      - {key: music, text: to be able to hum, argument: You could listen to music again and let it show.}
    fears:
      - {key: coward, text: that he will let her die sooner than be embarrassed, argument: You keep saying tomorrow. It is tomorrow.}
    requests:
      - key: confess
        objective: Own up to the Warden yourself
        when: [knows: hears, alive: thole, threat: horn-day, not: {flag: confessed}]
        decisive: [coward]
        grants:
          - set_flag: confessed
          - move: {character: gant, to: hall, at: [4, 3]}
          - for_character: {character: thole, then: [learn: hears]}
          - for_each: {then: [shift_regard: {by: 15, npc: thole, cause: bringing Gant to confess}]}
          - xp: 50
        resisting: Tomorrow. I really will. I only want to think how to put it.
        agreed: Yes. Hold my wool.

  - key: pask
    name: Lucan Pask
    seen_as: a damp man with a razor
    description: Barber, bath-keeper and custodian of lost property, some of which is not yet known to be lost.
    persona: Silky and confiding, an inch from your ear. Never says that a thing is stolen, only that it has had a journey.
    secret: He is the town's fence, and listens at the pipe for trade. It galls him that he missed the best part.
    monster: commoner
    tier: merchant
    room: bath
    at: [8, 4]
    regard: {crake: 60, yelland: 65}
    greeting: Closer. Closer. There. Lucan Pask. Shaves, baths, and a good price for anything that you happen to have found.
    items: [dagger, shortsword, thieves-tools, disguise-kit, potion-of-healing]
    gp: 70
    topics:
      - key: warm
        label: The pipe over the basin
        ask: Where does that pipe come from?
        when: [knows: backs, not: {knows: flue}]
        answer: Off the council's stove. It brings a little warmth and a little conversation, to me, the cheeses and poor deaf Gant.
        then: [learn: {fact: flue, who: party}]
        repeat: each
      - key: caught
        label: What did you overhear?
        when: [knows: flue]
        answer: >-
          “Thursday.” One word, and then the boy came back from his supper and started the pump. Six hundred marks, and
          I missed it for a boy with a short appetite. I tell you frankly, I would have sold it.
        teaches: [day]
      - key: customers
        label: The Receiver
        ask: Does the Receiver come here?
        when: [quest: {quest: hush, reached: ends}, not: {knows: skim}]
        answer: Every day at one. Hot water makes him boastful. You would have to be standing very near, or else be generous.
        then: [reveal_motive: {motive: tip, who: party}]
      - key: accuse-pask
        label: You told the robbers
        ask: It was you who told the robbers.
        when: [quest: {quest: hush, stage: name}]
        answer: >-
          For nothing? Has anybody seen me with money? If I repeated your little tale it was only in company, and there
          is always some old thing dozing in the corner.
        then: [shift_regard: -10]
    wants:
      - {key: tip, text: a tip of five gold, gp: 5, known_by: [yelland, crake]}
    fears:
      - {key: inventory, text: an inventory, argument: The Sergeant might like to go through your lost property., known_by: [dunnock]}
    requests:
      - key: dirt
        objective: Tell us what the Receiver says in the bath
        when: [asked: customers, not: {knows: skim}]
        decisive: [tip]
        grants: [learn: {fact: skim, who: party}]
        resisting: A barber is like a priest. There is a collection.
        agreed: Lull owes three hundred. He asked for six. And those poor bailiffs think that their pay is snowed up.
      - key: back-way
        objective: Show us how your goods leave town
        severity: information
        when: [knows: flue, not: {knows: drain}]
        decisive: [inventory]
        grants: [learn: {fact: drain, who: party}, reveal_exit: {direction: north, room: bath}]
        agreed: With the bathwater. Behind the boiler, and don't touch anything that looks collected.

  - key: crake
    name: Bettany Crake
    seen_as: a big woman smelling of rind
    description: She has forearms like a wrestler's, and is holding a cheese as if it had had a bad dream.
    persona: Slow to speak and quick to take offence, always on behalf of cheese. Blushes at any mention of the law.
    secret: She has been engaged to Sergeant Dunnock for six years. They are waiting until it can be announced out loud.
    monster: commoner
    room: loft
    at: [5, 2]
    regard: {dunnock: 90, pask: 60, sallow: 10}
    greeting: Bettany Crake. Don't lean on anything. They took forty of mine to hide their silver in, and left them out for wolves.
    gp: 14
    topics:
      - key: lost
        label: The forty cheeses
        ask: Were they your cheeses, on the sledge?
        when: [not: {quest: {quest: cheese, reached: find}}]
        answer: Thirty-nine I can bear. But they took Old Obstinate, that my mother started. I'd give ten gold to know how he is.
      - key: safe
        label: Old Obstinate is safe
        ask: We have brought somebody to see you.
        when: [carries: obstinate, quest: cheese]
        answer: Not a mark on him, bar the wolf. No, you keep him. He's seen the world now, he'd only unsettle the others.
      - key: insult
        label: What did you overhear?
        when: [knows: flue]
        answer: >-
          That Receiver. “Put it in the cheeses,” he says, “nobody would go near them.” In front of the young ones! I
          stopped that pipe with a truckle, and it's there yet.
        teaches: [load]
      - key: neighbour
        label: Your neighbour
        ask: What is the hornkeeper like to live beside?
        when: [knows: flue, not: {knows: hears}]
        answer: Mr Gant? No trouble. He did once ask me to turn them more quietly. I suppose he felt it through the floor.
      - key: accuse-crake
        label: You told the robbers
        ask: It was you who told the robbers.
        when: [quest: {quest: hush, stage: name}]
        answer: Send knives at my own cheeses? You go away and think who else was by when you said it. Go on. Everybody.
        then: [shift_regard: -10]
    wants:
      - {key: respect, text: to hear her cheese well spoken of, argument: I have never smelt anything like this loft., known_by: [pask]}
    fears:
      - {key: sergeant, text: costing the Sergeant his stripes, fact: tryst, known_by: [yelland]}
    requests:
      - key: spare
        objective: Lend us your key to the hornkeeper's door
        when: [knows: flue, exit_is: {direction: east, room: loft, state: locked}]
        freely_when: [quest_done: cheese]
        decisive: [sergeant]
        grants: [unlock: {direction: east, room: loft}]
        resisting: That's for airing his bed, not for strangers.
        agreed: I'll leave it on the latch. You're airing his bed.

  - key: yelland
    name: Crier Yelland
    seen_as: a stout man with a muffled bell
    description: He has the chest of a bull and a scarlet coat. All winter he delivers the news to one person at a time.
    persona: A huge voice kept on a tiny leash. Begins with a whispered “oyez”, and cannot keep anything in for a minute.
    secret: Once a month he walks four miles down the road and says good morning to the gorge, properly.
    monster: commoner
    room: square
    at: [9, 4]
    regard: {"*": 60, gudrun: 70, pask: 70, crake: 70, dunnock: 70, gant: 70, ulla: 70, jory: 70, sallow: 10, roake: 15}
    greeting: Oyez. Oyez. Yelland, town crier. Anything that you tell me goes no further than everybody.
    gp: 3
    topics:
      - key: whereabouts
        label: Where is everybody?
        answer: >-
          Oyez. The Warden, in her hall. The Receiver, there until one, then in the bath. The hornkeeper, on that bench
          until noon, then up at his horn. Pask and Crake, at their work. And from seven, all but the Warden at the Pin.
      - key: headline
        label: The robbery
        ask: What do you know about the robbery?
        when: [not: {knows: hears}]
        answer: Oyez. Six hundred marks gone, nobody hurt, mule missing. And if there's no thief by Horn Day, we pay it all again.
        teaches: [twice]
      - key: second-day
        label: Today's news
        ask: What are you crying today?
        when: [day: 2, not: {day: 3}]
        answer: Oyez. The Revenue has begun on the second tax, and is taking blankets. Thaw expected. A goose is still being spoken of.
      - key: third-day
        label: Today's news
        ask: What are you crying today?
        when: [day: 3, not: {day: 4}]
        answer: Oyez. The carpenter has declined to make a post, and so has the other carpenter. The Revenue has made its own. It's crooked.
      - key: fourth-day
        label: Today's news
        ask: What are you crying today?
        when: [day: 4, threat: horn-day]
        answer: Oyez. Horn Eve. Appeals in the hall. The band has all got bad lips, and nobody has put down for the dance. I'd sooner not cry tomorrow's.
      - key: accuse-yelland
        label: You told the robbers
        ask: It was you who told the robbers.
        when: [quest: {quest: hush, stage: name}]
        answer: Very likely! I tell everyone. But I wasn't on the pipe, was I? I even tell old Gant, for the practice.
      - key: warn
        label: Warn Nether Street
        ask: The Prow is cracked. Will you warn Nether Street?
        when: [knows: cracked, threat: horn-day, not: {flag: street-empty}]
        answer: I cry that every spring, and they give me a biscuit. Now, if you were to tell me that the Revenue meant to count them...
        then: [learn: {fact: headcount, who: party}]
    wants:
      - {key: scoop, text: to be first with something, argument: Nobody else has heard this yet., known_by: [gudrun]}
    fears:
      - {key: sneeze, text: his own sneeze, argument: You look as if you had a cold coming., known_by: [dunnock]}

moods:
  - {key: dread, character: dunnock, emotion: anxious, cause: that he talks in his sleep, concealed: true, until: [any_hero: {knows: hears}]}
  - {key: guilt, character: gant, emotion: ashamed, cause: Tib Harrow, concealed: true, until: [flag: confessed]}
