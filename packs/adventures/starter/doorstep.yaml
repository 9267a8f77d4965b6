# The last scene, once the horn is stopped. Its stages are `bell` to `dig`, in the main quest.
features:
  - key: bell
    name: the Receiver's handbell
    room: doorstep
    at: [5, 2]
    hidden: true
    description: He has taken the sock off, and is holding the clapper with one blue finger. Just over his hat, the snow ticks. If you strike him, or try something and fail, it will ring.
    interactions:
      - key: tib
        label: Let Tib tell him what it is like
        when: [all: &poised [quest: {quest: hush, stage: bell}, present: sallow], quest_done: lamp, alive: tib]
        success:
          - move: {character: tib, to: doorstep, at: [4, 2]}
          - tell: {who: party, text: "She has followed you as far as the last red pole. She looks at the roof for some time. Then she walks in under it."}
          - for_character:
              character: sallow
              then:
                - say:
                    by: tib
                    text: >-
                      It isn't quick, if that's what you think. You can't find out which way is up. So you count. I got to
                      ninety-one thousand, four hundred and six. There, I've remembered. You'd be good at it. Give me that.
          - tell: {who: party, text: "She has said it all in a perfect whisper, and will never know. He gives her the bell, and she passes it back to you without looking."}
          - &taken {give_item: {item: bell, from: sallow}}
      - key: copy
        label: Show him the hornkeeper's copy
        when: [all: *poised, flag: minuted]
        success:
          - tell: {who: party, text: "He reads it through, and asks where the original is. You say that it has gone down with the post. There is no longer anything to be gained, and he has never done anything for nothing."}
          - *taken
      - key: finger
        label: Get a finger under the clapper
        when: *poised
        skill: sleight-of-hand
        dc: 15
        success: [tell: {who: party, text: "He rings it as hard as he can, on your knuckle. Neither of you makes a sound."}, *taken]
        failure: &rings [advance_quest: {quest: hush, to: clapper}]
      - key: warm
        label: Tell him how warm they keep the prisons
        when: *poised
        skill: persuasion
        dc: 15
        success: [say: {by: sallow, text: "All day? And one would not be expected to go out?"}, *taken]
        failure: *rings
      - key: wrist
        label: Take him by the wrist, and keep it still
        when: *poised
        skill: athletics
        dc: 15
        success: [tell: {who: party, text: "Under the three sleeves there is hardly anybody. You open his fingers one at a time."}, *taken]
        failure: *rings
      - key: start
        label: Promise him a day's start, and his dispatch box
        when: *poised
        success:
          - say: {by: sallow, text: "In writing, please. Thank you. I have always found this a most reasonable town."}
          - set_flag: sallow-ran
          - advance_quest: {quest: hush, to: holds}

  - key: drift
    name: the new drift
    room: doorstep
    at: [5, 2]
    hidden: true
    description: It is perfectly smooth, and there is a hat on it. He could be anywhere.
    interactions:
      - key: ulla
        label: Give Ulla room
        when: [all: &under [quest: {quest: hush, stage: dig}], alive: ulla, any: [companion: ulla, any_hero: {any: [asked: depth, asked: season]}]]
        success:
          - move: {character: ulla, to: doorstep}
          - tell:
              who: party
              text: >-
                She had started up before it fell. The pole goes in eleven feet, and says “Ow”. Ulla Prodd stands quite
                still. Nine years, forty sheep, and it has to be him; but she is early, and she digs like a child at a parcel.
          - &out {advance_quest: {quest: hush, to: holds}}
      - key: gant
        label: Send for the best ears in Lull
        when: [all: *under, alive: gant, flag: confessed]
        minutes: 45
        success:
          - move: {character: gant, to: doorstep}
          - tell: {who: party, text: "In front of half the town, Amory Gant asks for quiet. He turns his head slowly from side to side. “Bless you,” he says, and points."}
          - *out
      - key: listen
        label: Lie down on it, and listen
        when: *under
        skill: perception
        dc: 13
        success: [tell: {who: party, text: "Somebody under your left knee has got to six hundred, and is checking it. You dig there."}, *out]
      - key: trench
        label: Dig up all of it (an hour)
        when: *under
        minutes: 60
        success: [tell: {who: party, text: "He is in the last corner, alive, in the air that was between his coats. He asks what kept you."}, *out]
      - key: leave
        label: Leave him
        when: *under
        success:
          - &left
            if:
              when: [in_room: {room: doorstep, character: tib}, alive: tib]
              then: [tell: {who: heroes, text: "Tib digs him out herself, with her hands. It takes an hour, and she does not look at your mouths again that day."}]
              else: [set_flag: left-under]
          - *out

topics:
  - key: under-it
    npc: sallow
    label: You will be under it too
    ask: You are standing under it yourself.
    when: [quest: {quest: hush, stage: bell}]
    answer: I had noticed. I have been thirty-one years in the service, and I find that I would sooner be a tragedy than a discrepancy.
    open_from: hostile

threats:
  - key: bell
    name: The Receiver's handbell
    goal: Two hours after the horn is stopped, Sallow rings his bell on the Doorstep.
    automatic: false
    steps:
      - minutes: 120
        when: [quest: {quest: hush, stage: bell}]
        then:
          - if:
              when: [carries: {item: bell, character: sallow}]
              then: *rings
              else: [advance_quest: {quest: hush, to: sneeze}]

  - key: air
    name: The Receiver's air
    goal: Two hours after he is buried, Sallow is past digging for.
    automatic: false
    steps:
      - minutes: 120
        when: *under
        then: [*left, *out]
