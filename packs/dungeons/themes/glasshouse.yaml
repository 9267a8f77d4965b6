biome: interior
road: the lime avenue
bands: [green, vermin, goblins, wet, made]
camp:
  name: The Ha-Ha
  biome: forest
  text: The great house burned down, but its glasshouses did not. They lie across the park like a capsized fleet, green to the roof and misted from within.
entry:
  name: The Potting Shed
  shape: ell
  text: Pots in order of size, twine in order of length. A row of gardeners' boots stands by the door, and each has something growing in it.
  thing:
    name: the garden diary
    text: Weather, sowings and losses. Toward the end the losses have surnames.
    label: Follow the gardener's shorthand
    skill: nature
    won: Between the frost and the beans, he noted something worth knowing.
    lost: You learn when to lift dahlias.
    gives: secret
rooms:
  - name: The Orangery
    shape: hall
    text: The trees have burst their tubs and stand in the wreckage like people who have got out of the bath. The floor is forty years deep in marmalade.
    thing: {name: a blue orange, text: "There is just one, at the very top. Its label says “For His Lordship's Heart”.", label: Climb for it and eat it, skill: athletics, won: "It tastes like the first day of a holiday.", lost: "Nobody told you that orange trees have thorns.", gives: vigour, hurts: piercing}
  - name: The Lily Tank
    shape: pool
    text: The leaves are as wide as cartwheels. A child was once stood on one for a painting, and there is still a small chair out there.
    thing: {name: the small chair, text: "Something shines on the seat, five leaves from the edge.", label: Cross on the leaves, skill: acrobatics, won: "A christening mug, full of the coins she was given to keep still.", lost: "The undersides are all spines.", gives: coin, hurts: piercing}
  - name: The Physic Beds
    shape: stalls
    text: Cures were planted on the left and poisons on the right. They have since met in the middle.
    thing: {name: the still, text: "It has gone on dripping into one bottle after another.", label: Judge which bottle is safe, skill: medicine, won: "The third, from a year when the left side was winning.", lost: "You only sniffed it.", gives: potion, hurts: poison}
  - name: The Fernery
    shape: cave
    dark: true
    text: A made grotto of clinker and shells, dripping. The ferns uncurl as you pass and curl up again behind you.
    thing: {name: the hermit's seat, text: "The family kept an ornamental hermit. He has carved a good deal on the wall.", label: Pick the sense from the scripture, skill: religion, won: "He saw everything, and was paid not to speak.", lost: "It is mostly about his wages.", gives: secret}
  - name: The Vinery
    shape: gallery
    text: One vine, as thick as a horse, runs the whole length overhead. It has taken up a ladder, a watering can and a wheelbarrow on its way.
    thing: {name: a pale shoot, text: "All the others grow toward the glass. This one has been somewhere dark.", label: Trace it back, skill: survival, won: "It has found a room that you have not.", lost: "It leads you twice round the wheelbarrow.", gives: way}
  - name: The Bee Wall
    shape: round
    text: Straw hives in niches. The bees have been shut in with foreign flowers for so long that they hum in a different key.
    thing: {name: a dripping comb, text: "The honey is red, and a cut on the wall beneath it has healed.", label: Take some quietly, skill: animal-handling, won: "They let you fill a bottle.", lost: "They do not.", gives: potion, hurts: poison}
  - name: The Mushroom House
    shape: cross
    dark: true
    text: Shelves of warm black earth. One crop has come up in the shape of a man lying down.
    thing: {name: the man-shaped crop, text: "About where the belt would be, there is a buckle.", label: Dig without breathing, skill: con, won: "He had just been paid.", lost: "The whole bed sighs in your face.", gives: coin, hurts: poison}
vault:
  name: The Palm House
  shape: round
  text: An iron dome, as hot as a mouth. The tallest palm has put its head out through the top, and it rains in here a little after it rains outside.
cache:
  name: The Seed Room
  shape: stalls
  text: Cool, dry and lined with tiny drawers. The head gardener sold cuttings on the side, and trusted no bank.
  box: the head gardener's tin trunk
door: the Palm House gate
key: {name: Head Gardener's Key, text: "Green with age. A tendril has grown through the bow and been cut off."}
hidden: a door behind the espalier
home: {direction: down, name: the coal tunnel, text: "A root shifts, and a grating drops open. It is the tunnel by which coal came in, so that the family need not see it."}
traps:
  - {name: a cracked pane hanging overhead, text: "It comes down edge first.", save: dex, hurts: slashing}
  - {name: a bed of fat seed pods, text: "They go off like a volley.", save: dex, hurts: piercing}
box_trap: {name: a paper of slug bait over the hinge, text: "It puffs up as the lid lifts. It was for very large slugs.", save: con, hurts: poison}
lure:
  fact: Whatever is in the Palm House goes to ground when the tobacco smoker is lit, and stays down for a day.
  name: the tobacco smoker
  text: A brass drum with a hose through the wall, for greenfly. It is still charged.
  label: Light the smoker
  won: The glass beyond turns brown. There is coughing, some of it from things that you would not have thought could cough, and then quiet.
residents:
  - {seen_as: a garden boy of about sixty, says: "$self. I was told to stop here and watch the thermometer.", want: "to be told that he can knock off", argument: "You have done enough. You can go home."}
  - {seen_as: a botanist up to her elbows in a pitcher plant, says: "$self. Don't pull, it only encourages it.", want: "something named after her", argument: "We will see that it bears your name."}
jobs:
  - kind: fetch
    site: Marchmain Stoves
    quest: The Last Pear
    hook: A blight has had every pear tree in the valley. An orchardman thinks that he knows of one that it missed.
    patron: An orchardman with a grafting knife and nothing to use it on.
    ask: His lordship had one of everything, under glass. There's a Black Warden in a pot in the Palm House, or was. One live twig is all I need. I'll be dead before it fruits, but that's pears.
    task: Bring the potted pear out of the Palm House, behind its gate.
    goal: {name: Potted Pear, text: "Knee high, forty years old, and in bud."}
    after: You have the pear. Take it to $patron.
    ending: $patron nicks the bark with a thumbnail, and it is green underneath. He has cut and bound six grafts before he remembers that you are there.
  - kind: rescue
    site: The Winter Garden
    quest: Sitting for a Flower
    hook: A painter went to catch a flower that opens once in thirty years. That was a fortnight ago.
    patron: A colour-grinder, blue to the wrists.
    ask: $person said that she'd be back when it opened. I went as near as I dared and called, and she called back that it had, and that she'd be a while yet, as it had closed again. With her in it, I think.
    task: Find $person in the Palm House, behind its gate, and bring her out alive.
    person: {seen_as: a painter sticky with nectar, says: "$self. The light in there is extraordinary. Is there anything to eat that isn't sweet?"}
    goal: {name: the shut flower, text: "As big as a coach. A hand sticks out of the top, holding a sketchbook clear of the wet.", label: Tickle it open, won: "It shudders, and lets her out like a dog giving up a ball."}
    after: Bring $person back to $patron.
    ending: $person shows $patron fourteen studies of the inside of a flower, and says that she will need a great deal more yellow. He is crying too much to answer, and writes it down.
  - kind: parley
    site: Fallowfield Glass
    quest: The Boundary Hedge
    hook: A hedge is advancing on a village at eleven yards a day. It has had the pound and the bowling green.
    patron: A sexton with a billhook worn down to a stub.
    ask: It's $person, that was under-gardener. We gave the marrow prize to someone else, and he went very quiet. That was nine years back. Get him to call it off before it reaches the school.
    task: Get $person to stop the hedge. He is in the Palm House, behind its gate.
    person: {seen_as: a quiet man with a watering can, says: "$self. You'll have come about the hedge. It's doing well, isn't it?"}
    stance: Fifty-one pounds, that marrow was. Theirs was fifty and had been stood in a bucket. I'm not angry.
    demand: Call off the hedge
    secret: The marrow that $person showed nine years ago had a flat iron in it.
    fear: anyone asking what became of the marrow
    agreed: I dare say it's big enough. I'll have a word with it.
    ending: The hedge has stopped a yard from the school, and come into flower. $patron says that there is talk of a prize for it, and that this time they will be careful.
    bloody: The hedge is brown by evening, all four miles of it. $patron pays you, and says that it was a good marrow, when all's said.
