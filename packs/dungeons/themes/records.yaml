biome: dungeon
road: the chalk lane
bands: [devils, made, dead, vermin, thieves]
camp:
  name: The Quarry Floor
  biome: mountain
  text: The county keeps its papers in an old chalk working, where they are dry. A queue is marked out on the ground in white stones.
entry:
  name: Enquiries
  shape: stalls
  text: Five windows, four of them painted on. A spike by the fifth holds ticket number 9,114.
  thing:
    name: the tray marked “Urgent”
    text: The top paper is the only one with no dust on it.
    label: Get the sense of it
    skill: history
    won: Under the whereases, a clerk is trying to warn someone.
    lost: It refers you to another paper.
    gives: secret
rooms:
  - name: Births
    shape: gallery
    text: Shelves run off into the chalk, a yard to each year. You can see where the good harvests were.
    thing: {name: the volume for your year, text: "It would be odd if you were in it. You were not born near here.", label: Look yourself up, skill: investigation, won: "You are in it. In the margin someone has pencilled “does well”.", lost: "You are in it. The line has been ruled through, and then the ruling rubbed out.", gives: vigour}
  - name: Wills
    shape: hall
    dark: true
    text: Black tin boxes, stacked as pillars. They may by now be holding up the roof.
    thing: {name: a box marked “No Heir”, text: "It is near the bottom of its stack.", label: Slide it out, skill: sleight-of-hand, won: "“To whoever troubles to look”, it says, and there is a bag.", lost: "Three centuries of last wishes land on you.", gives: coin, hurts: bludgeoning}
  - name: The Map Room
    shape: round
    text: The county is painted on the floor, an inch to the furlong. The clerks have worn a path across it where there is now a road.
    thing: {name: the plan of this office, text: "It hangs by the door, for use in case of fire.", label: Check it against the walls, skill: investigation, won: "The plan has one room fewer than the hill does.", lost: "According to this, you are outside.", gives: way}
  - name: The Ink Well
    shape: pool
    text: It was made here by the hogshead, from oak galls and old nails. The vat has burst, and the ink has found its level.
    thing: {name: the ink-maker's bench, text: "He had a sideline, to judge by the small bottles.", label: Tell physic from ink, skill: nature, won: "This one is red all the way through.", lost: "Your tongue will be black for a month.", gives: potion, hurts: poison}
  - name: Exhibits
    shape: ell
    text: Everything ever held up in court, with a label on. There is a bloodstained spade, a forged cheese and a parrot's cage, marked “Witness”.
    thing: {name: a sack marked “Counterfeit”, text: "The case was dismissed, and nobody came back for it.", label: Test the coins, skill: perception, won: "You can see why it was dismissed. They are perfectly good.", lost: "The king on these has two left ears.", gives: coin}
  - name: The Copying Room
    shape: hall
    text: Thirty high desks face one stove. The seniority of each clerk can be told from his distance to it.
    thing: {name: the junior's blotter, text: "The coldest desk, and the only one used lately.", label: Read it in a blade, skill: perception, won: "Backwards and blurred, but he wrote it out three times.", lost: "It is a poem about the stove.", gives: secret}
  - name: Miscellaneous
    shape: cave
    dark: true
    text: Here the shelves give out, and the paper is simply drifted. Something has made runs in it.
    thing: {name: a parcel on top of the drift, text: "Addressed to a hospital, and held for want of a stamp.", label: Climb to it, skill: athletics, won: "One bottle is unbroken.", lost: "You go under, and are cut in four hundred small places.", gives: potion, hurts: slashing}
vault:
  name: The Muniment Room
  shape: cross
  text: The papers that matter hang from the roof in iron baskets, out of reach of mice. Their seals dangle like fruit.
cache:
  name: Pending
  shape: ell
  text: Whatever came with a bribe too small to act on and too large to return was put in here.
  box: the registrar's cash box
door: the door marked “No Admittance”
key: {name: Registrar's Key, text: "Its label says that it must not be removed from the room that it opens."}
hidden: a bookcase of reports that nobody would ever take down
home: {direction: up, name: the fire stair, text: "A basket swings, and knocks the bar from a door. It is the fire stair, kept clear by the only rule here that anyone obeyed."}
traps:
  - {name: a rolling shelf on a slope, text: "Eleven tons of tithe returns close on you.", save: str, hurts: bludgeoning}
  - {name: a line of red tape across the floor, text: "It tightens, and something in the wall stamps you.", save: dex, hurts: force}
box_trap: {name: a seal that is still warm, text: "The penalty for breaking it is applied at once.", save: wis, hurts: psychic}
lure:
  fact: Everything in the Muniment Room leaves when the closing bell goes. The rule was laid on the room itself, and binds whoever is in it at the time.
  name: the closing bell
  text: A desk bell under a glass dome, by a clock stopped at five to four.
  label: Ring for closing time
  won: Ting. Behind the door, against its will and with a good deal of noise, something goes home.
residents:
  - {seen_as: a man holding ticket 9115, says: "$self. I believe I'm next.", want: "to keep his place in the queue", argument: "We are after you, of course."}
  - {seen_as: an under-clerk living in a cupboard, says: "$self, Acting Deputy. I can't help you without a form, and I've eaten the forms.", want: "to be asked through the proper channel", argument: "We wish to make a verbal application."}
jobs:
  - kind: stop
    site: The County Deposit
    quest: Struck Off
    hook: People in one parish are being forgotten by their own dogs, in alphabetical order.
    patron: A baker named on a label pinned to her apron, which she checks.
    ask: Something in there is cancelling us. It's got as far as the Ms. My husband's an L, and I only know because there's two chairs. Please be quick; I have trouble remembering why I'm upset.
    task: Stop the cancelling press in the Muniment Room, behind the door marked “No Admittance”.
    goal: {name: the cancelling press, text: "It turns a page of the parish register, stamps it, and turns another. It was meant for the dead, and has run out.", label: Set it to run backwards, skill: arcana, won: "It hesitates, turns back a page, and begins lifting the ink off.", lost: "It gets the edge of your hand, and for a moment you cannot think whose.", hurts: psychic}
    after: The press is undoing its work. Tell $patron.
    ending: A man whom you had not noticed is sitting next to $patron, and has been all along. She looks round, and hits him with her hat for worrying her.
  - kind: parley
    site: Chalkhead Registry
    quest: The Common Is Mislaid
    hook: A village will lose its common at the next assize, unless it can show a charter that it handed in for safe keeping.
    patron: A goose-girl, elected because the others had work.
    ask: $person has our charter and says it can't be found. It can be found; she's sitting on it. The squire's paid her to, until Friday. We've had a whip-round, but it only came to you.
    task: Get $person to produce the charter. She is in the Muniment Room, behind the door marked “No Admittance”.
    person: {seen_as: an official on a noticeably thick cushion, says: "$self, Keeper of the Rolls. This is not a public area."}
    stance: A thorough search is being made. I expect it to succeed on Saturday.
    demand: Find the charter before Friday
    secret: The appointment of $person as Keeper lapsed eleven years ago, for want of a signature.
    fear: an irregularity in her own file
    agreed: Why, here it is. It must have slipped down. I shall have it sent to the court tonight.
    ending: $patron cannot read, so you tell her what the charter says. “For ever,” she repeats, and goes to tell the geese.
    bloody: The charter was under the cushion, and will be in court by Friday. So will the question of how it was got. $patron looks older than she did.
  - kind: slay
    bands: [devils, dead]
    site: The Old Rolls Office
    quest: The Reader
    hook: Someone is calling in debts that were paid two hundred years ago, and has the original notes.
    patron: An innkeeper with a demand for nine thousand crowns and a heifer.
    ask: There's something in there going through the papers. It finds a loan with no receipt, works out the interest, and sends round. The cooper laughed at his. We buried him Monday. Mine's due tomorrow.
    task: Put an end to whatever is sending the demands. It is in the Muniment Room, behind the door marked “No Admittance”.
    after: It was $quarry, and there will be no more demands. Tell $patron.
    ending: $patron counts your fee out twice, and then asks, with some embarrassment, whether you would mind signing for it.
