biome: dungeon
road: the towpath
bands: [thieves, wet, dead, vermin, devils]
camp:
  name: The Last Mooring
  biome: swamp
  text: The canal goes into the hill through a brick arch, and the towpath gives up. Narrowboats have waited here so long that one has a vegetable garden.
entry:
  name: The Toll Office
  shape: ell
  text: A board lists the tolls for coal, lime, cheese and corpses. Corpses go cheapest, if accompanied.
  thing:
    name: the complaints book
    text: Chained to the counter. The last entries are long after the office closed.
    label: Read between the grievances
    skill: insight
    won: One boatman, among much about the smell, has set down something useful.
    lost: It is all about the smell.
    gives: secret
rooms:
  - name: The Leggers' Bench
    shape: gallery
    text: Men waited here to be hired to walk boats through, lying on their backs. Their bootprints run along the ceiling.
    thing: {name: the prints on the ceiling, text: "Hundreds go straight on. One pair turns aside.", label: Follow the odd pair, skill: survival, won: "Somebody used to stop off on the way.", lost: "Walking with your head back, you find the edge of the bench.", gives: way}
  - name: The Passing Place
    shape: channel
    text: The tunnel widens enough for two boats. Two are here, nose to nose, sunk. Neither would back up.
    thing: {name: a sunken cabin, text: "A cash tin shows through the hatch, under four feet of black water.", label: Duck under for it, skill: athletics, won: "You come up with the tin and a good deal of weed.", lost: "The hatch swings shut on you, and it is a while before it swings back.", gives: coin, hurts: cold}
  - name: The Air Shaft
    shape: round
    text: A coin of sky, very far up. Under it stands a cone of everything that shepherd boys have dropped in ninety years.
    thing: {name: the heap, text: "Stones, mostly. Also hats, a trumpet and a sheep.", label: Sift it, skill: perception, won: "It appears that people make wishes up there.", lost: "A shepherd boy is up there now.", gives: coin, hurts: bludgeoning}
  - name: The Bonded Store
    shape: stalls
    text: Cages of cargo that nobody paid the duty on. A crate of umbrellas has opened by itself, in the damp.
    thing: {name: an apothecary's hamper, text: "Seized for false labelling. Some of it may be falsely labelled as harmless.", label: Sort the true from the false, skill: arcana, won: "The one marked “hair oil” is nothing of the kind.", lost: "The one marked “hair oil” is hair oil.", gives: potion}
  - name: The Weir
    shape: channel
    dark: true
    text: Spare water slides over a sill and drops out of hearing. A grating has combed out what it carried.
    thing: {name: a corked bottle in the grating, text: "There is paper in it. It is just out of reach.", label: Lean out for it, skill: acrobatics, won: "It was sent from further in, by someone who had time to notice things.", lost: "You go in, and the grating combs you out too.", gives: secret, hurts: bludgeoning}
  - name: The Navvies' Kitchen
    shape: cave
    text: The diggers ate where they worked. Their shovel, on which they fried, has been hung on the wall with some ceremony.
    thing: {name: a stone jar, text: "Sealed with wax and marked “FOR WHEN WE BREAK THROUGH”. They must have forgotten.", label: Drink to them, skill: con, won: "It goes down like a lit fuse. You feel that you could dig a canal.", lost: "They had not forgotten. They had tasted it.", gives: vigour, hurts: poison}
  - name: The Stop-Plank Store
    shape: hall
    dark: true
    text: Tarred planks stand in racks, for damming the tunnel in a hurry. The rack nearest the door is empty.
    thing: {name: the drowning kit, text: "A glass-fronted case with bellows, a blanket and a bottle. The key is missing.", label: Coax the lock, skill: sleight-of-hand, won: "The blanket is past saving, but the bottle is not.", lost: "The lock has rusted into one piece.", gives: potion}
vault:
  name: The Boat Lift
  shape: pool
  text: Two iron troughs, each holding a length of canal, hang on chains in a shaft like a cathedral's. Water falls past them in strings.
cache:
  name: The Brandy Hole
  shape: round
  text: One cask in twenty went into the tunnel and did not come out. The company put it down to evaporation.
  box: the leggers' common chest
door: the lift-house door
key: {name: Lock-keeper's Windlass, text: "A cranked iron handle, with a square eye that fits one door."}
hidden: a painted-on stretch of brickwork
home: {direction: up, name: the horse stair, text: "As the water shifts, a door floats off its latch. Behind it is the ramp by which the horses went over the hill."}
traps:
  - {name: a towline stretched at shin height, text: "The line twangs, and a boat hook swings down from the arch.", save: dex, hurts: piercing}
  - {name: a paddle gear with its catch filed down, text: "A sluice bangs open, and the canal hits you in the side.", save: str, hurts: bludgeoning}
box_trap: {name: an eel spear sprung under the lid, text: "It has five prongs, and you count them.", save: dex, hurts: piercing}
lure:
  fact: Two blasts on the tunnel horn mean a loaded boat at the far end, and whatever is in the lift goes off to meet it.
  name: the tunnel horn
  text: A yard of dented brass, on a chain. It points into a pipe in the wall.
  label: Blow two blasts
  won: The note comes out a mile away. Behind the door, something that was resting gets up and goes to see.
residents:
  - {seen_as: a legger lying on his back from habit, says: "$self. Ninepence a boat. You haven't got a boat, have you? No.", want: "to hear that the boats are coming back", argument: "There is a queue of boats outside."}
  - {seen_as: a girl fishing with a bent hatpin, says: "I'm $self and I'm at school.", want: "to be treated as an expert", argument: "Nobody knows this tunnel as you do."}
jobs:
  - kind: rescue
    site: Harrow Tunnel
    quest: The Inspector Is Late
    hook: An inspector of tunnels went in on Tuesday, for an hour. His assistant is still holding his coat.
    patron: A young man holding someone else's coat.
    ask: $person said on no account to send anyone in after him, as it isn't safe. I've thought about it for four days and I've decided that he was being polite.
    task: Find $person in the Boat Lift, behind the lift-house door, and bring him out alive.
    person: {seen_as: a small man in shirtsleeves, says: "$self, inspector. I have found sixty-one defects, not counting the ones that bite."}
    goal: {name: the inspection cradle, text: "He has winched himself out of reach, and dropped the handle.", label: Wind the cradle down, won: "He steps out, and initials the cradle as satisfactory."}
    after: Bring $person back to $patron.
    ending: $person puts on his coat and tells $patron that sending you was a serious breach of procedure. Then he blows his nose for some time.
  - kind: slay
    bands: [wet, dead]
    site: Blind Summit
    quest: What Takes the Last Boat
    hook: Boats go through the hill in strings of five, and lately come out in strings of four.
    patron: A boatwoman with a cut towrope over her shoulder.
    ask: It's always the last boat. So now nobody will go last, and you can't have a string with no last boat; we've tried. My brother went last. I want whatever it is dead.
    task: Kill what has been taking the boats. It keeps to the Boat Lift, behind the lift-house door.
    after: It was $quarry, and it will take no more boats. Tell $patron.
    ending: $patron hears you out, and nods. When the first string goes in next morning, she ties her own boat on at the back.
  - kind: fetch
    site: Cold Ash Cut
    quest: Corpses, If Accompanied
    hook: A funeral has been waiting nine days for its principal.
    patron: A widower in a black armband, with a ham going stale beside him.
    ask: She always wanted to go by water. The boat came out, and the boatman came out, running, but she didn't. It's a green jar with a ribbon. She'll be furious.
    task: Bring the green jar out of the Boat Lift, behind the lift-house door.
    goal: {name: Green Jar, text: "Heavier than it looks. The label says “THIS WAY UP, I MEAN IT”."}
    after: You have the jar. Take it to $patron, the right way up.
    ending: $patron dusts the jar with his cuff and tells it that he knows, he knows, he should have gone with her. You are asked to stay for the ham.
