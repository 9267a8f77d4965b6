biome: dungeon
road: the cinder track
bands: [fire, made, goblins, devils, thieves]
camp:
  name: The Slag Heaps
  biome: mountain
  text: Hills of green glass, warm on the side away from the sun. A cracked bell lies by the track, and someone has been living in it.
entry:
  name: The Order Office
  shape: stalls
  text: Samples hang along a rail, from a cat's bell to a ship's. Every clapper has been tied up in a sock.
  thing:
    name: the rules of the shop
    text: A painted board. Rules one to nine are about drink. Rule ten has been scratched on since, very small.
    label: Make out rule ten
    skill: perception
    won: It was added with a nail, by someone in a hurry.
    lost: It may also be about drink.
    gives: secret
rooms:
  - name: The Loam Shop
    shape: hall
    text: Moulds of clay and horsehair stand about like beehives, each the shape of a bell that was never poured.
    thing: {name: a mould with a thumbprint, text: "It has been broken into and patched, neatly.", label: Open the patch, skill: sleight-of-hand, won: "An apprentice was saving up to leave.", lost: "The whole mould slumps over you.", gives: coin, hurts: bludgeoning}
  - name: The Tuning Floor
    shape: round
    text: A bell sits mouth up on a turntable, in a drift of bronze shavings. When you speak, it agrees with certain words.
    thing: {name: the upturned bell, text: "It wants one note, and is a hair off it.", label: Sing it the note, skill: performance, won: "It takes the note and hands it back, through your feet. You stand straighter.", lost: "It corrects you, at a volume that loosens teeth.", gives: vigour, hurts: thunder}
  - name: The Charcoal Store
    shape: cave
    dark: true
    text: Black to the roof, and soft underfoot. It drinks light and sound alike.
    thing: {name: a line of grey footprints, text: "Ash on charcoal. They are going somewhere with a heavy load.", label: Track them, skill: survival, won: "They end at a wall, and do not turn round.", lost: "You end up following your own.", gives: way}
  - name: The Quenching Trough
    shape: channel
    text: A stone trough runs the length of the room. The water in it has never quite cooled.
    thing: {name: the burns box, text: "It has fallen in, and lies on the bottom, still shut.", label: Fish it out with the tongs, skill: dex, won: "The bottle inside is warm, and sound.", lost: "The tongs slip, and you catch it by instinct.", gives: potion, hurts: fire}
  - name: The Scrap Yard
    shape: ell
    text: Towns sent what they had to be melted down. There are kettles, cannon, and the left half of a statue of a mayor.
    thing: {name: a barrel of small stuff, text: "Buttons, thimbles and spoons, given for the bell by people with nothing larger.", label: Pick out what is not brass, skill: investigation, won: "Somebody gave more than they let on.", lost: "It is brass all the way down.", gives: coin}
  - name: The Letter Room
    shape: gallery
    text: Drawers of wax letters, for inscriptions. A line is half set on the bench, backwards.
    thing: {name: the half-set line, text: "It begins like a motto, but it is too long for any bell.", label: Read it backwards, skill: int, won: "It is a message, in the only writing its author had to hand.", lost: "Your breath softens the wax, and the sense runs out of it.", gives: secret}
  - name: The Bellows Loft
    shape: cross
    dark: true
    text: Four oxhide bellows, each the size of a hay cart. One of them breathes out, slowly, the whole time you are here.
    thing: {name: a nest in the bellows, text: "A boy slept here once, in the warm. His things are still inside.", label: Crawl in, skill: acrobatics, won: "A blanket, a top, and a bottle that his mother sent.", lost: "It breathes in.", gives: potion, hurts: bludgeoning}
vault:
  name: The Casting Pit
  shape: round
  text: Gutters run from the furnace to a pit of packed sand. The floor is spattered with bronze, like a yard where pigeons roost.
cache:
  name: The Silver Closet
  shape: ell
  text: Patrons threw silver into the melt, to sweeten the note. The hole that they threw it down comes out here.
  box: the founder's strongbox
door: the furnace door
key: {name: Founder's Key, text: "Bronze, and it hums when it is near its lock."}
hidden: a firebrick panel on a pivot
home: {direction: up, name: the bell ramp, text: "The shaking has brought down a shutter. Behind it is the ramp up which finished bells were rolled to the road."}
traps:
  - {name: a crane chain under strain, text: "The pawl jumps, and a clapper the size of a calf swings through.", save: dex, hurts: bludgeoning}
  - {name: a flue cover that shimmers, text: "The cover tips, and the furnace breathes up your legs.", save: dex, hurts: fire}
box_trap: {name: a striker cocked against the lid, text: "The box is a bell, and your head is in it.", save: con, hurts: thunder}
lure:
  fact: When the pouring bell is rung, everything in the casting pit runs for the far tunnels and stays there. It has been splashed before.
  name: the pouring bell
  text: The ugliest bell in the building, made so that nobody could mistake it for music.
  label: Ring for a pour
  won: It sounds like a dropped anvil. Beyond the door, things are knocked over in the rush to be elsewhere.
residents:
  - {seen_as: a deaf old tuner with a fork in his teeth, says: "$self! No need to shout, it doesn't help!", want: "to have his work remembered", argument: "We have heard your bells. They are still true."}
  - {seen_as: a scrap thief stuck under her own sack, says: "$self. I could put it down any time I liked.", want: "a hand with the sack and no remarks", argument: "Let us take the other end."}
jobs:
  - kind: stop
    site: Tolland's Foundry
    quest: The Thirteenth Stroke
    hook: Every midnight a bell rings under the hill, and every midnight the sleepwalkers get a field nearer to it.
    patron: A shepherd with bells sewn to her nightdress, so that she will wake.
    ask: There's forty of us now. We tie ourselves to the beds, and last night the miller brought his along. Two more nights and we'll be at the door. Crack it, muffle it, I don't care.
    task: Silence the bell in the Casting Pit, behind the furnace door.
    goal: {name: the unfinished bell, text: "Still half in its mould. The inscription is a list of names, and the last few are wet.", label: Find the flaw and strike it, skill: investigation, won: "One tap. A crack runs up through the names, and it says “tk”.", lost: "You strike the wrong place, and it rings with you next to it.", hurts: thunder}
    after: The bell is cracked. Tell $patron.
    ending: You find $patron asleep on the slag, in full daylight, going nowhere at all. The money is in her hand. It seems a pity to wake her, so you don't.
  - kind: rescue
    site: The Mears Works
    quest: Indentures
    hook: A mother has had the same letter from her apprenticed daughter three months running, word for word.
    patron: A laundress with three letters, worn soft.
    ask: Well and learning much, the letter says. $person never wrote a line without asking for socks. The works shut last winter, they tell me now. So who's she learning from?
    task: Find $person in the Casting Pit, behind the furnace door, and bring her out alive.
    person: {seen_as: a sooty girl on a long chain, says: "$self. They kept me because I can work the furnace. Did Mam send socks?"}
    goal: {name: the chain and staple, text: "She has been filing one link since spring, and hiding the place with soot.", label: Finish the link, won: "It takes three strokes. She looks a little cheated."}
    after: Bring $person back to $patron.
    ending: $patron looks her daughter over, turns her round, and says that she has grown out of everything. She has brought socks.
  - kind: slay
    bands: [fire]
    site: Great Tom's Yard
    quest: A Warm Place to Lie
    hook: The snow no longer settles on one hill, and the farms around it are losing a beast a night.
    patron: A drover with a tally stick, notched to the end and begun on the other side.
    ask: Something's got the old furnace lit and moved in beside it. I didn't grudge the first few sheep. But it took the dog on Sunday, and she'd only gone to ask for them back.
    task: Kill what lies up in the Casting Pit, behind the furnace door.
    after: It was $quarry, and it is finished. Tell $patron.
    ending: $patron snaps the tally stick and drops it on the heap. There is a pup inside his coat, too young to be any use. He says that he is only minding it.
