biome: interior
road: the carriage drive
bands: [wet, dead, fire, devils, thieves]
camp:
  name: The Bandstand
  biome: forest
  text: Birches have come up through the promenade. Steam leaks from the lawn, and a row of wicker invalid chairs faces what used to be a view.
entry:
  name: The Pump Room
  shape: round
  text: A marble fish still dribbles the famous water into a basin. It smells like a struck match in an egg.
  thing:
    name: the visitors' book
    text: Names, complaints, and whether cured. Someone has gone on keeping it.
    label: Study the late entries
    skill: investigation
    won: Under “Remarks”, a recent guest has been frank.
    lost: The steam has made one long blot of them.
    gives: secret
rooms:
  - name: The Changing Rooms
    shape: stalls
    text: A suit of clothes hangs in every cubicle. Whatever closed this place did so during bathing hours.
    thing: {name: a bishop's breeches, text: "They hang heavier on one side.", label: Find the secret pocket, skill: sleight-of-hand, won: "It was for the poor, no doubt.", lost: "He kept a fish hook there, against people like you.", gives: coin, hurts: piercing}
  - name: The Cold Plunge
    shape: pool
    text: Blue tiles, and water so still that it looks like more tiles. A notice says that it is normal to scream.
    thing: {name: the plunge steps, text: "The cure was three times under, without hurrying.", label: Take the cure, skill: con, won: "You scream. Afterwards you feel about nineteen.", lost: "Your heart stops to think about it.", gives: vigour, hurts: cold}
  - name: The Mud Room
    shape: cave
    text: Six stone troughs of grey mud, each keeping the shape of its last patient. Now and then one of them says “blup”.
    thing: {name: the end trough, text: "People were told to take off their rings first. People never listen.", label: Feel along the bottom, skill: perception, won: "Three rings and a gold tooth.", lost: "You find the vent.", gives: coin, hurts: fire}
  - name: The Dispensary
    shape: ell
    text: Two hundred jars with two hundred labels, all filled from the same tap.
    thing: {name: the doctor's own shelf, text: "What he took when he was really ill.", label: Pick out the real medicine, skill: medicine, won: "It is the only one without a testimonial.", lost: "You choose the tap again.", gives: potion}
  - name: The Vapour Gallery
    shape: gallery
    text: A row of wooden cabinets, each with a hole for the head. The steam in here leans all one way.
    thing: {name: the leaning steam, text: "It is being drawn off somewhere.", label: See where it goes, skill: survival, won: "It goes through a wall, by way of a crack too straight to be one.", lost: "It goes into your eyes.", gives: way}
  - name: The Hall of Crutches
    shape: hall
    dark: true
    text: The cured hung their crutches here. They are all the same make, and some still have the price on.
    thing: {name: a hollow crutch, text: "It is lighter than the rest, and has a screw top.", label: Unscrew it, skill: athletics, won: "Inside is a rolled report, by a guest who was no more ill than you are.", lost: "The whole display comes off the wall.", gives: secret, hurts: bludgeoning}
  - name: The Linen Room
    shape: cross
    dark: true
    text: Towels to the ceiling, warm from the pipes. It is the first place in some time that you have wanted to lie down.
    thing: {name: the attendant's hamper, text: "Folded by someone who hid things by the corner that was turned in.", label: Read the folds, skill: insight, won: "Third towel down. She kept it for the ones who fainted.", lost: "You have unfolded a great many towels.", gives: potion}
vault:
  name: The King's Bath
  shape: pool
  text: The spring itself comes up here, green and smoking, under a dome of dripping gilt. No king ever came, but there is a seat for him.
cache:
  name: The Listening Closet
  shape: gallery
  text: Speaking tubes come in from every bath in the house. There is a stool, a desk, and a price list.
  box: the proprietor's deed box
door: the subscribers' door
key: {name: Subscriber's Key, text: "Gilt, on a tassel, and numbered 1."}
hidden: a mirror that never mists
home: {direction: up, name: the discreet stair, text: "The steam thins, and shows the stair by which those who had not been cured were taken out."}
traps:
  - {name: a tile that is drier than the rest, text: "A jet meant for lumbago catches you under the chin.", save: dex, hurts: fire}
  - {name: a low place where dead moths lie, text: "The air down here is not air.", save: con, hurts: poison}
box_trap: {name: a lancet set in the keyhole, text: "You are bled, quite professionally.", save: dex, hurts: piercing}
lure:
  fact: Whatever has the King's Bath cannot abide the cold. Open the ice-house cock and it will go down to the boilers.
  name: the ice-house cock
  text: A brass tap as big as a ship's wheel, with frost on it.
  label: Run the cold
  won: The pipes knock. From behind the door comes a noise of outrage, and then of leaving.
residents:
  - {seen_as: a very clean old man in a towel, says: "$self. I paid for the full course and I intend to have it.", want: "to be told that he looks better", argument: "You do have a better colour."}
  - {seen_as: an attendant folding the same towel, says: "$self. Nobody's given me notice, so. Mind the wet floor.", want: "a written character for her next place", argument: "We will write you a reference."}
jobs:
  - kind: parley
    site: Saint Orrin's Wells
    quest: The Resident Physician
    hook: The old baths have a doctor again. Nine people have gone in to be cured, and he says that none is quite ready to leave.
    patron: A farmer with a packed lunch that he has brought every day for a month.
    ask: My wife went in with a stiff neck. Now $person says it's her whole system, and has her signing things. Make him discharge them. If he says it, they'll go; they think the world of him.
    task: Get $person to discharge the patients. He consults in the King's Bath, behind the subscribers' door.
    person: {seen_as: a man with beautiful hands, says: "Doctor $self. No, don't tell me. It's the liver."}
    stance: They came to me believing that they had one small thing wrong. I have been able to do a great deal for them.
    demand: Pronounce them all cured
    secret: $person is no doctor. The diploma is for the gelding of horses, and he failed the practical.
    fear: anyone who can read the diploma
    agreed: A remarkable recovery. All nine. I shall publish.
    ending: They come up the drive in their towels, blinking. $patron's wife turns her head to look for him, and says “ow”. He gives her the lunch.
    bloody: The patients come out in mourning for their doctor, and will not speak to you. $patron pays you behind the bandstand.
  - kind: stop
    site: Scalding Spa
    quest: Coming to the Boil
    hook: The village pond is warm, the worms are leaving the churchyard, and yesterday a well whistled.
    patron: A retired stoker, with one ear to the ground and mud on it.
    ask: Some fool's screwed down the relief valve on the spring. I tended that valve for twenty years. When it goes it'll put the bath house on top of the village, and I can't get down the steps with this hip.
    task: Open the relief valve in the King's Bath, behind the subscribers' door.
    goal: {name: the relief valve, text: "A bronze dolphin, trembling. Someone found the noise annoying, and has wired its mouth shut.", label: Unwind the wire, skill: sleight-of-hand, won: "The dolphin screams for a full minute, and the floor stops shivering.", lost: "It gets a little out of the corner of its mouth, at you.", hurts: fire}
    after: The spring is venting. Tell $patron.
    ending: A white plume stands over the trees. $patron is listening to it with his eyes shut. “Bit sharp,” he says, “but that's her.”
  - kind: fetch
    site: Lady Anne's Waters
    quest: What Was Said in the Steam
    hook: Someone respectable wishes to meet people who are not, about a book.
    patron: A magistrate in a veil, which she keeps lifting to see.
    ask: The proprietor wrote down all that was said in the baths. I was twenty, and I said a good deal, about someone who is still alive and still married. I hear that the book has been found. I should like it lost.
    task: Bring the proprietor's day book out of the King's Bath, behind the subscribers' door.
    goal: {name: Proprietor's Day Book, text: "Bound in oilcloth. Half the county is in the index."}
    after: You have the day book. Take it to $patron.
    ending: $patron looks up one page, and reads it through. “She said it back,” she says. “I never heard, for the pipes.” She burns the rest, and keeps that.
