# The eve of Horn Eve: what is to become of the hornkeeper's notebooks, and of the hornkeeper.
facts:
  - key: sum
    text: Every night the Warden says to her stove, “She did not do it,” and then does the sum again.
    subject: thole
    known_by: [gant]
    confidential: true
    damaging: true
    secret: Blackmail with this wins the appeal outright, and finishes her.

features:
  - key: shelf
    name: the sixty-one notebooks
    room: garret
    at: [1, 3]
    hidden: true
    description: >-
      Each has a Revenue ticket on it. Now that you know it for talk you cannot stop reading: who waters the milk, and
      whose child that is. Since Friday nearly everyone in Lull has said that Tib never did it, once, to one person.
    interactions:
      - key: yours
        label: Look yourself up
        repeat: each
        success:
          - tell: You are in volume 61, in a key of your own. He has the place where you wiped your feet.
          - if:
              when: [quest_done: goose]
              then: [tell: "“Goose taken, very softly. Wanted to clap.”"]
          - if:
              when: [quest: {quest: goose, status: failed}]
              then: [tell: "For the goose he has had to rule extra lines."]
          - if:
              when: [quest: {quest: noise, reached: noticed}]
              then: [tell: "The shout has a page to itself, and has been gone over in red, for pleasure."]
          - if:
              when: [used: {feature: stove, interaction: breath}]
              then: [tell: "“A sneeze, in the stove.” And under that, pressed very hard: “Fool. Fool. Fool.”"]
          - if:
              when: [any_hero: {asked: retainer}]
              then: [tell: "“They have had twenty from the Receiver. I had not thought that they would.”"]
          - if:
              when: [flag: sprung]
              then: [tell: "“A second sledge. It is a trap, I think. Told J. anyway. I do hope that it is a trap.”"]
          - tell: "The last entry is, “They will come and read this. Mind the step, going out.”"
      - key: warden
        label: Look up the Warden
        when: [alive: thole]
        repeat: each
        success:
          - tell: >-
              She sleeps by the stove, and has the same two bars every night. It would finish her if it got about. She
              would give you whatever you asked, and there is a word for asking like that.
          - learn: sum
      - key: burn
        label: Post them down the pipe, into the stove (an hour)
        when: &shelved [quest: {quest: volumes, stage: shelf}]
        minutes: 60
        success: [advance_quest: {quest: volumes, to: burnt}]
      - key: post
        label: Put what each said of Tib under the next door along (three hours)
        when: *shelved
        minutes: 180
        success: [advance_quest: {quest: volumes, to: posted}]
      - key: take
        label: Tie them up in the bedspread, and take them away
        when: *shelved
        success: [give_item: volumes, advance_quest: volumes]

  - key: lamps
    name: the eleven lamps
    room: lockup
    at: [5, 3]
    description: They are all turned one way, on a worn place in the floor. It is where Tib has people stand when she means to miss nothing.
    interactions:
      - key: fetch
        label: Fetch the hornkeeper, and stand him in the light
        when: [quest: {quest: lamp, stage: fetch}]
        minutes: 20
        success:
          - move: {character: gant, to: lockup, at: [4, 2]}
          - for_character:
              character: gant
              then:
                - say: {by: tib, text: "Take the wool out. No, I want to watch you do it."}
                - say:
                    by: tib
                    text: >-
                      When I was nine they sat me next to you at the dance, so that I'd have somebody like me. I told you
                      a thing. I thought, he can't hear it and I can't hear it, so it hasn't been said.
          - for_character:
              character: tib
              then:
                - say:
                    by: gant
                    text: >-
                      That you were forgetting your mother's voice. I never wrote that one down. It is about a G, with
                      some gravel in it. It goes up when she gets to your name. I have wanted to tell you for ten years.
          - tell: {who: party, text: "Tib trims a wick that does not need it. Then she turns her back on him, which is how she shuts a door."}
          - say: {by: tib, text: "He'll tell the Warden, or I'll know why. But afterwards. You found him. What do I do with him?"}
          - set_flag: confessed
          - advance_quest: lamp
      - key: banish
        label: Say that he should leave Lull
        when: &asked [quest: {quest: lamp, stage: verdict}]
        success:
          - say: {by: tib, text: "Yes. After the horn. He can write down about the G before he goes."}
          - set_flag: gant-banished
          - advance_quest: lamp
      - key: pair
        label: Say that she could use a pair of ears
        when: *asked
        success:
          - say: {by: tib, text: "On a slate. Every word, as it's said, and the rude ones too, until one of us dies. It isn't forgiving him. It's a job."}
          - set_flag: paired
          - advance_quest: lamp
      - key: hers
        label: Say that it is not for you to say
        when: *asked
        success:
          - say: {by: tib, text: "Do that again, I've never seen anybody say it. Well, then. I'll tell him tomorrow. He likes tomorrow."}
          - advance_quest: lamp

topics:
  - key: reading
    npc: tib
    label: Give her the notebooks
    ask: This is everything that anybody has said in Lull with their back to you.
    when: [carries: volumes, quest: volumes]
    answer: >-
      All of it? It's only mouths, sideways, I can do this. That's a joke. That's Dunnock, making a joke. Eleven years,
      and nobody told me he was funny. And here's your Receiver, adding up out loud, and it comes to half what he asked for.
    open_from: hostile
    then:
      - take_item: {item: volumes, to: tib}
      - learn: {fact: skim, who: party}
      - advance_quest: {quest: volumes, to: given}
  - key: selling
    npc: sallow
    label: Sell him the notebooks, for forty gold
    ask: Twenty years of what Lull says at home. Forty gold.
    when: [carries: volumes, quest: volumes]
    answer: Fourteen, in one house? And a quarry. Oh, this is lovely. It is like being liked.
    open_from: hostile
    then:
      - take_item: {item: volumes, to: sallow}
      - give_gp: {gp: 40, from: sallow, who: party}
      - advance_quest: {quest: volumes, to: read}
  - key: top-string
    npc: gant
    label: Your letter
    ask: You wrote to me. My top string was flat.
    when: [carries: letter, knows: hears]
    answer: Only a very little. I walked to the next valley to post it. It is the one thing that I have said in twenty years, and I did so want it to be useful.
    then: [shift_regard: 20]

quests:
  - key: volumes
    name: Sixty-One Volumes
    requires:
      - quest: {quest: hush, reached: choose}
      - threat: horn-day
      - alive: sallow
      - any: [in_room: prow, in_room: nether, in_room: square, in_room: bath]
    stages:
      - key: word
        text: The Revenue has run out of blankets, and is starting on furniture. It has taken the lock off the hornkeeper's door, and will be back for his books in eighteen hours.
        until: [day: 1]
        then: [unlock: {direction: east, room: loft}, remove_feature: books, reveal: shelf, start_threat: handcart]
      - key: shelf
        text: They hold all that Lull has said for twenty years, Maud's name included, and the Receiver reads music. Get to the garret first, beyond the cheese loft.
        then: [remove_feature: shelf, stop_threat: handcart]
      - key: carried
        text: You have the whole town in a bedspread. Tib has missed eleven years of it, and has nothing to read. The Receiver would give forty gold.
      - key: given
        ends: done
        text: She has begun at the week when she was eight, and does not see you go.
        then: [set_flag: well-read, xp: 50]
      - key: burnt
        ends: done
        text: For an hour the bathhouse, the cheeses and the government are all beautifully warm. Whatever Lull said, it has now not said it.
        then: [remove_feature: shelf, stop_threat: handcart, xp: 50, shift_reputation: {faction: lull, by: 10, cause: burning the notebooks, who: party}]
      - key: posted
        ends: done
        text: >-
          All down the street doors open an inch, and people look at next door as if it had been away. They will come to
          the appeal. It strikes you only afterwards that the pages had backs.
        then:
          - remove_feature: shelf
          - stop_threat: handcart
          - set_flag: posted
          - xp: 50
          - shift_reputation: {faction: lull, by: -10, cause: the backs of the pages, who: party}
      - key: read
        ends: failed
        text: The Receiver has the notebooks, and a ruler, and is going down them line by line.
        then:
          - remove_feature: shelf
          - set_flag: assessed
          - for_character: {character: sallow, then: [learn: hears, learn: tryst, learn: mending]}
    fails_when: [not: {threat: horn-day}]
    failure: The Revenue has no more time for furniture.

  - key: lamp
    name: Face the Lamp
    requires:
      - quest: {quest: hush, reached: choose}
      - threat: horn-day
      - alive: tib
      - alive: gant
      - in_room: {room: lockup, character: tib}
      - any: [in_room: lockup, quest_done: volumes]
    stages:
      - key: fetch
        text: Amory Gant has crossed the square three times today, and not got as far as the lockup. Tib has the lamps ready there, if somebody will fetch him.
      - key: verdict
        text: She is watching your mouth. Give her an answer, at the lamps.
    fails_when: [any: [dead: tib, dead: gant, not: {threat: horn-day}, not: {in_room: {room: lockup, character: tib}}]]
    failure: It was left until tomorrow.
    ending: The hornkeeper will speak at the appeal. He has left his wool on the Sergeant's desk.
    reward: {xp: 50}

threats:
  - key: handcart
    name: The Revenue's handcart
    goal: Eighteen hours after the heroes come back from the quarry, Sallow has Gant's notebooks.
    automatic: false
    steps:
      - minutes: 1080
        when: [quest: {quest: volumes, stage: shelf}, alive: sallow]
        signs: [text: "A handcart is crossing Mum Square, with sixty-one books on it and an armchair on top."]
        then: [remove_feature: armchair, advance_quest: {quest: volumes, to: read}]
