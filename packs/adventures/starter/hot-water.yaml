# Horn Eve, at one: the pipe used backwards. Whoever has heard the plan is at an end of it, unless Sallow has heard it too.
facts:
  - key: sting
    text: The pump is to stop on Horn Eve, so that whatever the Receiver says in his bath will go up the pipe.
    secret: Thole, Roake and Gant each listen if they know this. If Sallow knows it, he says nothing that he should not.
  - key: letters
    text: The Receiver has kept three warnings about the Prow from the Warden. He wants it to fall.
    subject: sallow
    known_by: [sallow]
    confidential: true

features:
  - key: tub
    name: the Receiver's tub
    room: bath
    at: [9, 5]
    description: He has requisitioned the one nearest the pipe, for the warmth. Beside it are three hooks, for the coats.
    interactions:
      - key: wait
        label: Wait for one o'clock
        when: [quest: {quest: water, stage: ears}, hour: {from: 0, until: 13}]
        until_hour: 13
        repeat: always
      - key: pump
        label: Give the pump boy the afternoon off
        when: [quest: {quest: water, stage: ears}, present: sallow]
        success:
          - tell:
              who: party
              text: The thumping stops. The babies, astonished, stop too. The Receiver lies with a flannel over his face, steaming his cold.
          - if:
              when: [knows: {fact: sting, character: thole}, alive: thole]
              then:
                - move: {character: thole, to: stoveroom, at: [5, 1]}
                - tell: {who: party, text: "From the pipe, very small, comes the sound of a kitchen stool being put down."}
          - if:
              when: [knows: {fact: sting, character: roake}, alive: roake]
              then:
                - if:
                    when: &unstopped [any: [used: {feature: truckle, interaction: pull}, all: [knows: {fact: sting, character: crake}, alive: crake]]]
                    then:
                      - set_flag: at-loft
                      - if: {when: [not: {companion: roake}], then: [move: {character: roake, to: loft, at: [2, 4]}]}
                      - tell: {who: party, text: "Somewhere a dozen bailiffs are trying to eat cheese quietly."}
                    else: [tell: {who: party, text: "From the loft comes nothing at all. The Captain's men are listening to a truckle."}]
          - if:
              when: [knows: {fact: sting, character: gant}, alive: gant]
              then:
                - move: {character: gant, to: garret, at: [3, 1]}
                - tell: {who: party, text: "A long way up, somebody sharpens a pencil."}
          - if:
              when: [knows: {fact: sting, character: sallow}]
              then: [advance_quest: {quest: water, to: sermon}]
              else: [advance_quest: water]

      - key: admire
        label: Admire his arithmetic
        when: &money [quest: {quest: water, stage: money}]
        skill: deception
        dc: 13
        success:
          - &boasts
            for_each:
              who: actor
              then:
                - at_room:
                    room: bath
                    then: &figures
                      - tell:
                          who: party
                          text: >-
                            “Three hundred is what they owe,” says the Receiver. “Six is what they can be made to pay, which
                            is the more interesting figure. And the men's wages are not snowed up at all. Two of my coats are wages.”
                      - learn: {fact: skim, who: room}
                - at_room: {room: stoveroom, then: *figures}
                - at_room: {room: garret, then: *figures}
                - if: {when: *unstopped, then: [at_room: {room: loft, then: *figures}]}
                - if:
                    when: [flag: at-loft]
                    then: [set_flag: mutiny, set_flag: thinned, tell: {who: party, text: "In the pipe, the chewing has stopped."}]
                - set_flag: boasted
                - advance_quest: water
        failure: &dry [tell: {who: party, text: "“I never discuss figures wet,” says the flannel."}, advance_quest: water]
      - {key: shave, label: "Take the razor, and be somebody whom one tells things", when: *money, skill: sleight-of-hand, dc: 13, success: [*boasts], failure: *dry}
      - key: slip
        label: Get the sum wrong, and let him correct you
        when: [all: *money, knows: skim]
        success: [tell: {who: party, text: "You say that he is thought to have made nearly fifty out of it. The flannel goes in and out. He bears it for as long as he can."}, *boasts]
      - key: share
        label: Ask for your share, as one on his books
        when: [all: *money, any_hero: {asked: retainer}]
        success:
          - if:
              when: &dining [in_room: {room: stoveroom, character: thole}]
              then: [for_each: {then: [shift_regard: {by: -10, npc: thole, cause: asking the Receiver for a share}]}]
          - *boasts

      - key: stand
        label: Say that the Prow will stand for ever
        when: &wall [quest: {quest: water, stage: wall}]
        skill: deception
        dc: 14
        success:
          - &owns
            for_each:
              who: actor
              then:
                - at_room:
                    room: bath
                    then: &boots
                      - tell:
                          who: party
                          text: >-
                            “That wall is cracked to the footing. The mason wrote to the Warden three times, and I have the letters
                            in my boots, against the damp. A wall can be claimed for, you see, and a claim is audited. Nobody ever
                            audited a heap. Nether Street? Nether Street has been under-declaring for years.”
                      - learn: {fact: letters, who: room}
                - at_room: {room: stoveroom, then: *boots}
                - at_room: {room: garret, then: *boots}
                - if: {when: *unstopped, then: [at_room: {room: loft, then: *boots}]}
                - if: {when: *dining, then: [set_flag: dined]}
                - if:
                    when: [flag: street-empty]
                    then:
                      - set_flag: street-heard
                      - tell: {who: party, text: "All round him in the steam, a hundred and ninety people who do not live in Nether Street have turned their heads."}
                - set_flag: boasted
                - advance_quest: {quest: water, to: drained}
        failure: &notices [advance_quest: {quest: water, to: noticed}]
      - {key: silence, label: "Say nothing, and go on saying it", when: *wall, skill: insight, dc: 14, success: [*owns], failure: *notices}
      - key: trade
        label: Tell him who has his silver, to get him started
        when: [all: *wall, not: {knows: {fact: mending, character: sallow}}]
        success:
          - tell: {who: party, text: "It works beautifully. He lifts the flannel, and has a word with a bailiff at the door, and then he cannot do enough for you."}
          - for_character: {character: sallow, then: [learn: mending]}
          - *owns
      - key: gloat
        label: Ask how he knew what the masons were up to
        when: [all: *wall, knows: {fact: mending, character: sallow}]
        success: [*owns]
      - {key: enough, label: Start the pump before he notices, when: *wall, success: [advance_quest: {quest: water, to: drained}]}

topics:
  - key: one-thole
    npc: thole
    label: Where will you be at one?
    when: [quest: {quest: water, stage: ears}, knows: {fact: sting, character: thole}]
    answer: I do not listen at things. I do eat my dinner, and today I expect to feel the cold. I shall hear whatever is said, by anybody. Bear that in mind.
  - key: one-roake
    npc: roake
    label: Where will you be at one?
    when: [quest: {quest: water, stage: ears}, knows: {fact: sting, character: roake}]
    answer: I'm about to send twelve men to distrain on some cheese. They won't take it from me, but they'd take it from him. That pipe's bunged, mind. See the cheesewife.
  - key: one-crake
    npc: crake
    label: Will you unstop the pipe?
    when: [quest: {quest: water, stage: ears}, knows: {fact: sting, character: crake}]
    answer: For him to hang himself by? I'll have it out with my teeth. And I'll cover the young ones.
  - key: one-gant
    npc: gant
    label: Where will you be at one?
    when: [quest: {quest: water, stage: ears}, knows: {fact: sting, character: gant}]
    answer: You want me to listen? On purpose, and with people knowing? I have never been asked. I shall wear a collar.

quests:
  - key: water
    name: Hot Water
    requires:
      - quest: {quest: hush, reached: choose}
      - day: 4
      - not:
          - &over {any: [day: 5, hour: {from: 16}, dead: sallow, flag: warned, not: {threat: horn-day}]}
    stages:
      - key: plan
        text: A pipe that carries the council to the bathhouse would carry the bathhouse to the council, but for the pump. The Receiver bathes at one, and hot water makes him boastful.
        until: [day: 1]
        then: [learn: {fact: sting, who: heroes}]
      - key: ears
        text: >-
          Retell the plan to whoever should be listening: the Warden for the stove, the hornkeeper for the garret, Captain
          Roake and the cheesewife for the loft. Whisper, if the Receiver is near. Then be at his tub between one and four,
          and make your appeal afterwards.
        branches: [{when: [*over], to: missed}]
      - key: money
        text: He has not noticed. You have one try at getting him onto the subject of money.
        branches: &cold [{when: [any: [*over, not: {in_room: {room: bath, character: sallow}}]], to: missed}]
      - key: wall
        text: The water is cooling. Find out what he knows about the Prow, or stop while he suspects nothing.
        branches: *cold
      - key: drained
        ends: done
        text: The pump boy is sent for.
        then:
          - if:
              when: [flag: boasted]
              then:
                - xp: 75
                - if:
                    when: [in_room: {room: garret, character: gant}]
                    then:
                      - set_flag: minuted
                      - tell: {who: party, text: "A sheet of music paper slides out of the pipe, with the words pencilled in. It is marked COPY."}
                - if:
                    when: *dining
                    then:
                      - tell:
                          who: party
                          text: >-
                            Out of the wall, tiny and clear, somebody says: “Thank you, Receiver. You carry beautifully.” He goes
                            under the water, and stays there for as long as he can.
          - &back {if: {when: [all: *dining, hour: {from: 6, until: 23}], then: [move: {character: thole, to: hall, at: [5, 2]}]}}
      - key: noticed
        ends: failed
        text: “How quiet it is,” says the Receiver. He lifts the flannel, and looks for some time at the pipe. Then he sends for more men, and goes to the hall in a towel, to object to things.
        then: &forewarned [set_flag: warned, move: {character: sallow, to: hall, at: [7, 3]}, *back]
      - key: sermon
        ends: failed
        text: >-
          He turns his face to the pipe, and speaks for twenty minutes on his love of the poor. “One hears things,” he tells
          you afterwards. “You should keep your voice down.” Then he sends for more men, and goes to the hall to object to things.
        then: *forewarned
      - key: missed
        ends: failed
        text: Whatever the Receiver had to say in his bath, it has gone out with the water.
        then: [*back]
