lore:
  - key: notes
    name: Notes for the DM
    text: This page is for whoever runs the game.
    secret: |
      ## What happened

      The **Lodger** is the winter's snow, hanging over Lull. Each spring it is brought down with a horn, and a wedge of
      masonry called the **Prow** turns it aside. This year the Prow is cracked.

      **Amory Gant**, the hornkeeper, has been shamming deaf for twenty years. He heard the crack through his horn, and
      could not say how he knew. Then he heard the council, through the flue of its stove, and told the laid-off
      **Wallers** where to find the tax silver. They are mending the Prow with it by night. **Tib Harrow**, who really is
      deaf and reads lips, was seen at the window. At noon on Day 5 she is to stand under the Lodger as it falls.

      | Who | Where | Got the day | The load | The road |
      |---|---|---|---|---|
      | Tib | At the window | Yes | Yes | The wrong one. It was changed behind turned backs |
      | Pask | Bathhouse | Yes | No: the pump started | No |
      | Crake | Cheese loft | No | Yes | No: she stopped the pipe in a temper |
      | Gant | Garret | Yes | Yes | Yes |

      **Receiver Sallow** has demanded double the tax, and keeps the difference. A town may claim back what it spends on a
      standing wall, and claims are audited, so he would rather that the wall fell.

      ## Three evenings

      1. **The wrong road** (Day 1, level 1). Tib, a goose, the cornice, wolves at the wreck, the carter, the Stove Room.
         At nine, bailiffs come to burn the order. End on the voice in the pipe.
      2. **Three ends of a pipe** (Days 2 and 3, level 2). The heroes plant three tales about a second sledge, and find
         the Sergeant's ring. On Day 3 the robbers go for whichever tale Gant has heard, and the bailiffs ambush the
         ambush. Then the mine: listen at the Egg's east end, strike low, high, middle, take the right-hand tunnel, and
         shut the door before shouting. End on the clerk above the quarry.
      3. **Horn Eve** (Days 3 and 4, level 3). The clerk, Gant's notebooks, Gant before Tib, and the bondstone by night.
         On Day 4 the heroes turn the pipe on Sallow in his bath: whoever has heard the plan listens, and if he has heard
         it, it fails. Then the appeal, the horn, and Sallow under the snow with his handbell.

      | Ending | From | How |
      |---|---|---|
      | The Prow holds | Day 4 | Win the Warden, then stop the horn: beat the bailiffs, turn them, bung it, or lean on Sallow |
      | A day early | Day 4 | Empty Nether Street with a rumour, and blow the horn. It needs no roll and nobody alive |
      | Paid in full | The quarry | Give Sallow the silver, or sell him the Wallers |
      | Over the bridge | The quarry | Break Tib out by night, and get her past the picket |
      | Horn Day, or the bailiffs' horn | | Run out of time |

      ## Running it

      - **Gant is furniture.** Put him in the background, asleep, and let them talk in front of him. If they guess early,
        they still have to prove it.
      - **Earshot is the game.** The square and the hall carry every word, and the bathhouse none. If Sallow hears who has
        the silver, he raids the quarry. If he hears of Gant's ears or the Sergeant's nights, he has that witness struck out.
      - **Nobody here is wicked but Sallow,** and he is mostly cold. The Warden wants to be argued out of it.
      - **Her leverage** is the crack, Gant's ears, the Wallers' work and Sallow's ledger. Each gives advantage once.
      - **Any four witnesses win her** with no roll: the order, the carter, the Sergeant, Gant, the bondstone, the town,
        and her own ears. The fight at the horn is hard without the allies that errands bring.
      - **When they stall,** have the crier tell them something. Every clue is also on some object.
      - Keep your own voice down. The first shout will be an event.
