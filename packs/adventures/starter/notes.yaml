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

      1. **The wrong road** (level 1). Tib, the wreck on the Goat Stair, the Stove Room. End on the breath in the pipe.
      2. **Three ends of a pipe** (level 2). The heroes plant three tales about a second sledge. The robbers go for
         whichever Gant has heard, by any road. The bailiffs ambush the ambush. End at the quarry.
      3. **Horn Day** (level 3). They gather leverage, empty Nether Street, and choose.

      | Ending | How |
      |---|---|
      | The Prow holds | Win the Warden, then keep the bailiffs from the horn: beat them, bung it, or lean on Sallow |
      | A day early | Empty Nether Street with a rumour, and blow the horn. It needs no roll and nobody alive |
      | Paid in full | Give Sallow the silver, or sell him the Wallers |
      | Over the bridge | Break Tib out, and walk her south |
      | Horn Day, or the bailiffs' horn | Run out of time |

      ## Running it

      - **Gant is furniture.** Put him in the background of scenes, asleep. Let them talk in front of him. He answers
        questions that nobody asked. If they guess early, enjoy it: they still have to prove it.
      - **Earshot is the game.** The square and the hall carry every word, and the bathhouse none. If Sallow hears who has
        the silver, he raids the quarry. A fact's page at the desk shows who knows it, and from whom.
      - **Nobody here is wicked but Sallow,** and he is mostly cold. The Warden wants to be argued out of it.
      - **Her leverage** is the crack, Gant's ears, the Wallers' work and Sallow's ledger. Each gives advantage once.
      - **When they stall,** the crier turns up and tells them something. Every clue is also on some object.
      - Keep your own voice down. The table will follow, and the first shout will be an event.
