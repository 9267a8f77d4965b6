biome: cave
road: the salt road
bands: [thieves, goblins, dead, vermin, made]
camp:
  name: The Weighbridge
  biome: mountain
  text: Nothing grows within a stone's throw of the road here. A cart scale, rusted solid, gives everyone's weight as four tons.
entry:
  name: The Tally Room
  shape: stalls
  text: Miners hung a brass tag here going down and took it back coming up. Eleven tags are still on their nails.
  thing:
    name: the foreman's slate
    text: The last shift's notes, and over them in fresher chalk, somebody else's.
    label: Make out the newer hand
    skill: investigation
    won: It is a warning, left for whoever came next.
    lost: Your sleeve takes off the half that mattered.
    gives: secret
rooms:
  - name: The Brine Pans
    shape: pool
    text: Lead pans as wide as threshing floors, each with a skin of salt that ticks as it dries.
    thing: {name: a glint under the crust, text: "A purse, sealed in a hand's depth of clear salt.", label: Chip it out, skill: athletics, won: "It comes away in a block. The coins are very clean.", lost: "The crust gives, and the brine finds every cut you have.", gives: coin, hurts: acid}
  - name: The Pony Stalls
    shape: stalls
    text: Six stalls, six names burned over them. The walls are licked smooth to the height of a pony's head.
    thing: {name: the farrier's shelf, text: "Brown bottles, labelled by smell rather than by letter.", label: Find one fit for people, skill: medicine, won: "One is not for hooves at all.", lost: "They are all for hooves.", gives: potion}
  - name: The Miners' Chapel
    shape: cross
    text: Altar, pews and saint are all cut from salt. The damp has been at the saint, who now looks merely tired.
    thing: {name: the salt saint, text: "One foot has been worn to a stump by people touching it on their way to work.", label: Say the shift prayer, skill: religion, won: "It is four words long, and you feel each of them settle.", lost: "You get the words in the order used for funerals.", gives: vigour}
  - name: The Wheel Pit
    shape: round
    text: A treadwheel twice your height fills the shaft. It turns a few inches now and then, in the draught.
    thing: {name: a rag tied to the wheel, text: "It stands straight out, though no door lies that way.", label: Follow the draught, skill: survival, won: "The air is coming from somewhere that is not on the plan.", lost: "The wheel turns its few inches, with your hand in it.", gives: way, hurts: bludgeoning}
  - name: The Long Face
    shape: gallery
    dark: true
    text: The seam runs pink and grey like bacon. A row of picks leans against it, each where its owner stood.
    thing: {name: a dinner tin, text: "Forty years old, and the salt has kept it perfectly. It rattles.", label: Work the lid off, skill: sleight-of-hand, won: "Under the pasty is what its owner did not tell his wife about.", lost: "The lid takes the skin off your knuckles and stays on.", gives: coin}
  - name: The Fall
    shape: cave
    dark: true
    text: The roof came down here and was propped, and came down again. The props are bent like knees.
    thing: {name: a pack under a slab, text: "Newer than the mine. A notebook sticks out of it. So does a boot.", label: Ease the notebook out, skill: acrobatics, won: "Its owner had watched this place for a week before being so unlucky.", lost: "The slab settles another inch, partly on you.", gives: secret, hurts: bludgeoning}
  - name: The Lamp Room
    shape: hall
    text: Two hundred lamps on numbered hooks. Three are lit.
    thing: {name: the lampman's cupboard, text: "It has a red cross on it and a puzzle for a latch, to keep out the merely thirsty.", label: Solve the latch, skill: investigation, won: "One bottle is left.", lost: "You are, it seems, merely thirsty.", gives: potion}
vault:
  name: The White Hall
  shape: hall
  text: They took out so much salt here that they held dances in the hole. Any light comes back off the walls a hundred times.
cache:
  name: The Short-Weight Room
  shape: ell
  text: Here the foreman kept his second set of scales, and the difference.
  box: the foreman's iron chest
door: the shaft gate
key: {name: Banksman's Key, text: "As long as a forearm, and furred with salt."}
hidden: a sheet of sacking, salted to look like wall
home: {direction: up, name: the bucket hoist, text: "A counterweight lets go somewhere overhead, and a bucket big enough for all of you comes down out of the daylight."}
traps:
  - {name: a crust with nothing under it, text: "The floor is a skin of salt over a sump, and you are through it to the hip.", save: dex, hurts: slashing}
  - {name: a prop sawn nearly through, text: "The prop kicks out, and the roof follows it.", save: dex, hurts: bludgeoning}
box_trap: {name: a bladder of quicklime behind the hasp, text: "It bursts in your face.", save: con, hurts: acid}
lure:
  fact: Whatever is behind the shaft gate clears out when the firedamp rattle is sounded. It has seen one explosion already.
  name: the firedamp rattle
  text: A wooden ratchet on a post, worn pale at the handle.
  label: Sound the rattle
  won: The noise is appalling. Beyond the gate there is a scramble, going away and down.
residents:
  - {seen_as: an old woman scraping salt into a stocking, says: "$self. I've gleaned here thirty years and never been seen, so you haven't.", want: "to be told that nobody will hear of her", argument: "We never saw you."}
  - {seen_as: a surveyor sitting on his instruments, says: "$self, county survey. I am not lost. The mine is wrong.", want: "someone to agree that his map is right", argument: "It must be the mine that has moved."}
jobs:
  - kind: fetch
    site: Lot's Delving
    quest: The Eleven Tags
    hook: A notice on a gatepost, rewritten every spring for forty years, offers a reward for one ledger.
    patron: A woman in a man's pit coat, let out and taken in many times.
    ask: The company says my father and ten more had clocked off when the roof fell, so it owes us nothing. The shift book says otherwise. It's in the White Hall, where they hid it.
    task: Bring the shift book out of the White Hall, behind the shaft gate.
    goal: {name: Shift Book, text: "Eleven names are signed in on the last page. The signing out is all in one hand."}
    after: You have the shift book. Take it to $patron.
    ending: $patron reads the last page twice, and finds the name with a thumb. “He never could spell it,” she says. “They've spelt it right.” She has ten doors to knock on tonight.
  - kind: stop
    site: Bitterwell Pit
    quest: The Wells Turn Salt
    hook: In three villages the tea has begun to taste of the sea. They have clubbed together.
    patron: A parish clerk with a crate of numbered water samples.
    ask: Somebody's set the old brine pump going, and it's emptying the mine into our wells. We've a week before the cattle won't drink. I don't need to know who. I need it off.
    task: Stop the brine pump in the White Hall, behind the shaft gate.
    goal: {name: the brine pump, text: "A beam engine, nodding to itself. The lever that stops it has been taken away, and the stub greased.", label: Jam the beam, skill: athletics, won: "It nods once more, thinks better of it, and stops. You can hear dripping for miles.", lost: "The beam throws your wedge across the hall, and you after it.", hurts: bludgeoning}
    after: The pump is still. Tell $patron.
    ending: $patron draws a cup from the trough, drinks, makes a face, and writes down a slightly smaller number. “By harvest,” he says, and has to sit down.
  - kind: parley
    site: Old Providence
    quest: The Squatter's Price
    hook: Salt has trebled in price, with the pigs just killed and nothing to put them in.
    patron: A pork butcher in her good hat.
    ask: Someone called $person has shut the only pit for fifty miles and is sitting on it until we're desperate. Well, we are. Get it opened. I'd as soon nobody died; it's bad for trade.
    task: Get $person to open the pit. They are in the White Hall, behind the shaft gate.
    person: {seen_as: a well-dressed figure on a throne of salt sacks, says: "$self. I own this. You may look at it for nothing."}
    stance: I have a deed, and they have four hundred dead pigs. I can wait longer than the pigs can.
    demand: Open the pit at the old price
    secret: The deed that $person holds is for a different mine, of the same name, in another county.
    fear: anyone reading the deed closely
    agreed: The old price. And we need say no more about paperwork.
    ending: The first cart is loaded by dusk. $patron pays you in coin, and then, because that seems cold, in sausages.
    bloody: The pit is open, and $patron pays what she said. “I did say,” she says, and does not offer her hand.
