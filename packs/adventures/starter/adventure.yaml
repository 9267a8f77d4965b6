format: 1
title: Keep Your Voice Down
premise: >-
  All winter a million tons of snow hang over the town of Lull, and nobody speaks above a murmur. Even so, somebody
  overheard which road the tax silver would take. The town has settled on a deaf girl.

hints:
  - key: speak
    moment: start
    text: Write something in the box, and your hero says it aloud. Whoever is near enough will hear.
    until: [say, converse]
  - key: ask
    moment: npc
    text: Pick a person on the map to see what you can ask them about. New questions appear as you find things out.
  - key: look
    moment: feature
    text: Pick a marked thing on the map to examine it. Some have buttons of their own.
  - key: onward
    moment: exit
    text: Pick a way out to take it. Whenever you are stuck, your journal says what to try next.
  - key: retell
    moment: fact
    text: What you learn is yours alone until you Retell it, from your journal. Everyone in earshot then knows it, so look round first.
  - key: request
    moment: request
    room: hall
    text: The great are not moved by one lucky roll. Ask again to wear them down, and use what they want or fear as leverage.
  - key: fight
    moment: fight
    text: It is your turn. Pick a foe to close in and attack. People can also be talked down, or over to your side.
  - key: fallen
    moment: dying
    text: A friend is dying. A potion or a healing spell gets them up, and first aid stops it getting worse.
  - key: rest
    moment: hurt
    text: A short rest takes an hour and lets you spend hit dice. A long one mends everything, and costs a night.
  - key: level
    moment: level
    text: You have earned a level. Take it from your sheet, whenever you are not in a fight.
  - key: whisper
    moment: whisper
    text: Somebody whispered, and the words were not for you. You can whisper too. The map shows how far you will carry.

volunteers:
  - key: ulla
    character: ulla
    pitch: Nobody walks alone under the snow. It's not a kindness, it's a by-law. I'll bring the pole.

homebrew:
  monsters:
    - name: Waller
      like: bandit
      attacks:
        - {name: Mallet, hit: 3, damage: 1d6+1 bludgeoning}
    - name: Hod Carrier
      like: tough
      attacks:
        - {name: Hod, hit: 4, damage: 1d8+2 bludgeoning}
    - name: Bailiff in Chief
      like: berserker
      attacks:
        - {name: Mace of office, hit: 5, damage: 1d12+3 bludgeoning}
    - name: Bailiff
      like: guard
      ac: 14
      attacks:
        - {name: Tipstaff, hit: 3, damage: 1d6+1 bludgeoning}
    - name: Distrainer
      like: tough
      hp: 26
      attacks:
        - {name: Door maul, hit: 4, damage: 1d8+2 bludgeoning}
    - name: Eavesdropper
      like: giant-bat
      hp: 18
    - name: Pick
      like: animated-flying-sword
      ac: 14
      attacks:
        - {name: Point, hit: 4, damage: 1d6+2 piercing}
    - name: Foreman
      like: animated-armor
    - name: Goose
      like: giant-rat
      attacks:
        - {name: Beak, hit: 5, damage: 1d4+3 piercing}

factions:
  - key: lull
    name: the town of Lull
    kind: town
    description: Four hundred people in felt shoes, who have heard everything about each other and never mention it.
    leader: thole
    members: [gudrun, tib, gant, pask, crake, yelland, obb]
    guards: [dunnock]
    fine: 1

  - key: wallers
    name: the Wallers
    description: The masons who kept up the Prow, until they were laid off last autumn to help pay the tax.
    secret: They robbed the sledge, and have spent two thirds of it on lime.
    leader: maud
    members: [jory]
    rivals: [revenue]
    hidden: true

  - key: revenue
    name: the Revenue
    description: One Receiver and a dozen bailiffs, up from the lowlands for a week. That was in November.
    leader: sallow
    members: [roake]

shops:
  - {key: stall, name: Harrow's Felt and Sundries, keeper: gudrun}
  - {key: lost-property, name: Lost Property, keeper: pask, fence: true}

lore:
  - key: hush
    name: The Hush
    public: true
    text: |
      *By order of the Warden, from first snow until Horn Day:*

      1. No shouting, singing, hammering or geese.
      2. Bells to be tied. Doors to be **closed**, not shut.
      3. Babies to be taken to the bathhouse.
      4. Whoever must sneeze shall use the cushion provided.

      At noon on Horn Day the great horn is sounded, and the Lodger comes down. The Prow turns it aside, as it always has.
      There will then be a dance. Appeals are heard the day before, and at no other time.

  - key: note
    name: A note dropped at the bridge
    text: |
      Half a sheet of music paper. Somebody has taken down a conversation in crotchets and quavers, very fast, and
      somebody else has pencilled the words underneath.

      They are your words. It has the place where you cleared your throat.

  - key: notebook
    name: The hornkeeper's notebook, volume 61
    text: |
      *Monday.* Council. Thursday, cheeses, Bridge. Then at the stove, **Stair**. Told J.

      *Tuesday.* Listened to the Prow. A flat, and it was A natural at midwinter. It will not stand.

      *Friday.* They have taken up Tib Harrow. It will be a fine, surely.

      *Saturday.* Not a fine. Shall speak to the Warden tomorrow.

      *Sunday.* Tomorrow.

      *Monday.* Tomorrow.

  - key: ledger
    name: A page of the Receiver's ledger
    text: |
      | Town | Assessed | Demanded | Sundries |
      |---|---|---|---|
      | Upper Thrale | 120 | 150 | 30 |
      | Cold Anstey | 200 | 300 | 100 |
      | Lull | 300 | 600 | 300 |

      Bailiffs' wages, drawn in advance: 90. *See* Sundries.
