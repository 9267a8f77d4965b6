"""The tables from which rooms are made. A room is one place of its biome, with one of that biome's marks upon it."""

from dataclasses import dataclass

from rules.hearing import Acoustics
from rules.terrain import Biome, Ground


@dataclass(frozen=True)
class Place:
    noun: str
    text: str
    # The least and the most cells on a side.
    sides: tuple[int, int]
    acoustics: Acoustics
    # What its text has put on the floor.
    ground: Ground | None
    # The slug of something that may have been left there.
    item: str


@dataclass(frozen=True)
class Mark:
    """Something that has happened to a place, and the word that it lends to its name."""

    word: str
    text: str
    ground: Ground | None = None


@dataclass(frozen=True)
class Country:
    places: tuple[Place, ...]
    marks: tuple[Mark, ...]
    # Whether its ways have doors, and whether the sun never reaches it.
    doors: bool = False
    dark: bool = False
    # What it now and then gives onto, on the level and by stairs.
    borders: tuple[Biome, ...] = ()
    above: Biome | None = None
    below: Biome | None = None


def _places(*rows: tuple[str, tuple[int, int], Acoustics, Ground | None, str, str]) -> tuple[Place, ...]:
    return tuple(
        Place(noun, text, sides, acoustics, ground, item) for noun, sides, acoustics, ground, item, text in rows
    )


SMALL, MID, LARGE = (4, 6), (6, 9), (9, 13)
LOW: Ground = "half_cover"
HIGH: Ground = "three_quarters_cover"
ROUGH: Ground = "difficult"
WET: Ground = "water"

# fmt: off
COUNTRIES: dict[Biome, Country] = {
    "town": Country(_places(
        ("Dyers' Yard", MID, "ordinary", LOW, "pole", "Vats stand sunk to the waist, and the gutter runs blue."),
        ("Fish Stairs", MID, "loud", WET, "net", "Broad steps, slick with scales, where gulls fight for heads."),
        ("Ropewalk", LARGE, "ordinary", LOW, "rope", "Half-laid cable runs from trestle to trestle, smelling of tar."),
        ("Pump Court", SMALL, "echoing", WET, "bucket", "Tall houses share one pump, which drips whatever is done."),
        ("Pound", MID, "ordinary", LOW, "chain", "Hurdles pen off a square for strays. The fines are on a board."),
        ("Coopers' Lane", MID, "loud", HIGH, "handaxe", "Staves season in towers, and hammering comes from all sides."),
        ("Bleaching Green", LARGE, "open", None, "blanket", "Sheets lie flat on the grass, a stone at each corner."),
        ("Weigh Porch", SMALL, "ordinary", LOW, "sack", "A beam scale hangs here, one pan worn much the brighter."),
    ), (
        Mark("Old", "Its name has been painted out on the wall, and shows through."),
        Mark("Widow's", "One upper window is hung with black, and someone has left a loaf on the step below."),
        Mark("Broken", "The paving is up for a drain that nobody has come back to finish.", ROUGH),
        Mark("Carters'", "A dray has shed a wheel here and been propped on its own load.", HIGH),
        Mark("Pigeon", "Every ledge is set with nails against pigeons, which nest between them."),
        Mark("Bailiff's", "A household's furniture stands in the open, each piece with a number chalked on it.", LOW),
        Mark("Low", "Floods are marked on a post by year. The highest is the latest.", WET),
        Mark("Fair", "Bunting from some feast is still up, all faded to one colour."),
    ), borders=("interior",), above="interior", below="dungeon"),
    "interior": Country(_places(
        ("Scullery", SMALL, "ordinary", WET, "pot-iron", "A stone sink, and a floor that slopes away from its drain."),
        ("Apple Store", SMALL, "quiet", HIGH, "basket", "On slatted racks, apples lie wrinkling so that no two touch."),
        ("Counting Room", SMALL, "quiet", LOW, "ink", "The table is ruled in squares. Only one stool has a cushion."),
        ("Gallery", LARGE, "echoing", None, "candle", "Darker oblongs on the panelling show where the pictures hung."),
        ("Linen Room", SMALL, "quiet", HIGH, "blanket", "Presses reach the ceiling, their labels stitched in red."),
        ("Servants' Hall", MID, "ordinary", LOW, "bell", "Benches flank a scrubbed table under a row of bells."),
        ("Schoolroom", MID, "ordinary", LOW, "parchment", "A sum is half done on the slate, and wrong already."),
        ("Lumber Room", MID, "quiet", ROUGH, "mirror", "Chairs that each lack a leg are heaped against a cradle."),
    ), (
        Mark("Leaking", "Basins stand about under the drips, and all of them are full.", WET),
        Mark("Green", "Someone began to paint it green, and got as high as they could reach."),
        Mark("Sooty", "A jackdaw has come down the chimney, and left wing marks all over the ceiling."),
        Mark("Propped", "Raw timber shores up a beam that has cracked along its length.", HIGH),
        Mark("Steward's", "Everything that can be moved has a ticket tied to it."),
        Mark("Children's", "Heights are notched on a post under two names. One set stops early."),
        Mark("Searched", "Boards have been prised up and left lying, nails upward.", ROUGH),
        Mark("Warm", "One wall is warm to the hand, and cat hair is felted along its foot."),
    ), doors=True, below="dungeon"),
    "dungeon": Country(_places(
        ("Cistern", LARGE, "echoing", WET, "bucket", "Brick vaults stand in what is left of the water."),
        ("Guardroom", MID, "ordinary", LOW, "spear", "A game is cut into the table, with buttons for the pieces."),
        ("Masons' Lodge", MID, "ordinary", HIGH, "crowbar", "Dressed blocks wait here, numbered for an arch."),
        ("Ossuary", SMALL, "quiet", LOW, "candle", "The bones are binned by kind. There are far too few left hands."),
        ("Winch Room", SMALL, "echoing", HIGH, "chain", "A drum of greased chain feeds a slot overhead. It is taut."),
        ("Granary", LARGE, "quiet", ROUGH, "shovel", "Grain sprouted white in its bins, died, and slid to the floor."),
        ("Bakehouse", MID, "ordinary", LOW, "tinderbox", "Four ovens, three bricked up as the mouths grew fewer."),
        ("Muniment Room", SMALL, "quiet", HIGH, "parchment", "Mice have made one long nest of the pigeonholed deeds."),
    ), (
        Mark("Limed", "It has been limewashed in haste, over something written large."),
        Mark("Sunken", "One corner has settled, and the seepage has found it.", WET),
        Mark("Sappers'", "A tunnel was begun through one wall, and its spoil never carried off.", ROUGH),
        Mark("Surveyed", "A chalk arrow and a date are on the wall. A second arrow, in the same hand, points back."),
        Mark("Swept", "The floor has been swept lately, and the sweepings left in a neat cone."),
        Mark("Barricaded", "Doors from elsewhere have been stacked into a breastwork.", LOW),
        Mark("Salt", "Salt furs the mortar, and has been licked smooth to about knee height."),
        Mark("Lamplighter's", "Each niche has its own tongue of soot, and a clay lamp turned upside down."),
    ), doors=True, dark=True, borders=("cave",), below="cave"),
    "cave": Country(_places(
        ("Rimstone Pools", MID, "echoing", WET, "flask", "Basins step down, each spilling a thread to the next."),
        ("Boulder Choke", MID, "ordinary", HIGH, "spikes-iron", "The roof has come down in blocks as big as carts."),
        ("Roost", LARGE, "echoing", ROUGH, "shovel", "The floor is soft with droppings, and the air stings the eyes."),
        ("Bedding Plane", MID, "quiet", ROUGH, "candle", "Wide, and so low that the roof's fossil shells snag hair."),
        ("Cascade", MID, "loud", WET, "rope", "A stream drops from a slot overhead and beats the rock to mist."),
        ("Bear Hollow", SMALL, "quiet", None, "torch", "Bowls are worn in the clay, and the walls polished by flanks."),
        ("Aven", SMALL, "echoing", LOW, "grappling-hook", "A shaft rises out of sight over a cone of small bones."),
        ("Straw Chamber", LARGE, "echoing", LOW, "lamp", "Hollow stalactites, thin as reeds, ring when anyone speaks."),
    ), (
        Mark("Ochre", "Hands are stencilled on one wall. The lowest was a child's, lifted up to it."),
        Mark("Breathing", "The draught goes one way for a slow count of forty, and then the other."),
        Mark("Miners'", "Someone followed a green vein here for a yard, and gave up.", ROUGH),
        Mark("Flood", "Twigs and foam are stuck to the roof.", WET),
        Mark("Rooted", "Tree roots come through a crack, and hang in a curtain.", LOW),
        Mark("White", "A paste like curd coats the rock, and keeps every fingerprint."),
        Mark("Cricket", "Pale crickets line a ledge, their feelers all turned one way."),
        Mark("Threaded", "A guide string is tied to a knob of rock. Its other end has been cut."),
    ), dark=True, borders=("dungeon",), above="mountain"),
    "forest": Country(_places(
        ("Coppice", MID, "quiet", LOW, "sickle", "Hazel rods spring from stools that are overdue for cutting."),
        ("Charcoal Hearth", MID, "quiet", None, "shovel", "A level ring of black earth, by a hut made of turves."),
        ("Windthrow", LARGE, "ordinary", HIGH, "handaxe", "Beeches lie all one way, flints gripped in their roots."),
        ("Ford", MID, "loud", WET, "waterskin", "A brown stream rattles over gravel between alders."),
        ("Holloway", SMALL, "quiet", ROUGH, "quarterstaff", "Feet and rain have sunk the track deeper than a rider."),
        ("Wallow", MID, "quiet", ROUGH, "spear", "Boar have ploughed it, and plastered the trunks with grey mud."),
        ("Orchard", LARGE, "quiet", LOW, "basket", "Pear trees keep their rows among the birch. No house is left."),
        ("Sawpit", SMALL, "ordinary", LOW, "rope", "An oak lies over a trench, sawn for half its length."),
    ), (
        Mark("Keeper's", "Moles and stoats hang along a wire, in order of size."),
        Mark("Garlic", "Ramsons cover the ground, and every step can be smelt."),
        Mark("Boundary", "A stone bears one lord's badge, recut to look like another's.", LOW),
        Mark("Bramble", "Brambles are closing in, with tufts of dyed wool on their thorns.", ROUGH),
        Mark("Struck", "Lightning has peeled one tree in a spiral from crown to root.", HIGH),
        Mark("Bee", "A hollow limb hums, and pegs have been driven in below it for climbing."),
        Mark("Spring", "Water wells up under a root, where a horn cup hangs on a nail.", WET),
        Mark("Rook", "Rooks go up from the treetops, and tell the whole wood."),
    ), borders=("swamp", "mountain"), above="mountain", below="cave"),
    "swamp": Country(_places(
        ("Peat Cutting", LARGE, "open", WET, "shovel", "Black trenches, and turves stacked to dry that never will."),
        ("Eel Weir", MID, "ordinary", WET, "net", "Wattle fences narrow the current to a basket's mouth."),
        ("Causeway", MID, "open", WET, "pole", "Logs laid side by side dip under each step, and rise behind it."),
        ("Reed Bed", MID, "quiet", HIGH, "sickle", "The reeds stand over head height, cut through with otter runs."),
        ("Carr", MID, "quiet", ROUGH, "handaxe", "Each alder has its own island, with orange ooze between."),
        ("Decoy", SMALL, "quiet", LOW, "sling", "A ditch curves away under hoops of net, past screens with peepholes."),
        ("Quaking Lawn", LARGE, "open", ROUGH, "rope", "Level, bright moss, over which a footfall runs as a wave."),
        ("Holm", SMALL, "ordinary", None, "tinderbox", "A hump of dry clay, scarred by the fires of all who found it."),
    ), (
        Mark("Bittern", "A bittern booms somewhere near, more felt than heard."),
        Mark("Punt", "A punt lies bottom up, holed from the inside.", LOW),
        Mark("Withy", "Wands with rags on them once marked the safe line. Some have taken root."),
        Mark("Drowned", "The tops of a field's gateposts show above the water, with the gate still shut.", WET),
        Mark("Midge", "Midges stand in columns, and one leans over to each newcomer."),
        Mark("Drainers'", "A wind pump has sunk to its sails beside the ditch that it was to empty.", HIGH),
        Mark("Heifer", "A pair of horns sticks out of the mud, with a rope still round them.", ROUGH),
        Mark("Myrtle", "Bog myrtle scents the air, and has been picked by someone tidy."),
    ), borders=("forest",), above="forest"),
    "mountain": Country(_places(
        ("Scree", LARGE, "open", ROUGH, "quarterstaff", "Slates lie as steep as they can, and clink after each step."),
        ("Sheepfold", SMALL, "ordinary", LOW, "bell", "A ring of dry stone, with a gap for one ewe at a time."),
        ("Tarn", LARGE, "echoing", WET, "waterskin", "A cliff keeps the sun off it, and last winter's ice on it."),
        ("Col", MID, "loud", None, "blanket", "The wind comes through here hard enough to lean on."),
        ("Quarry", MID, "echoing", HIGH, "crowbar", "Millstones lie half cut from the bed, one cracked across."),
        ("Ledge", SMALL, "open", None, "spikes-iron", "A shelf of turf, with ravens flying below it."),
        ("Shieling", MID, "quiet", LOW, "pot-iron", "Summer huts stand with their roofs taken off for the year."),
        ("Gully", SMALL, "echoing", ROUGH, "rope", "Old snow fills the bottom, grey and hollow underneath."),
    ), (
        Mark("Cairn", "Each passer has added a stone to a heap, and one has added a boot.", LOW),
        Mark("Goat", "Wild goats watch from a place that has no way up to it."),
        Mark("Avalanche", "Pines from far higher up lie about, stripped like kindling.", ROUGH),
        Mark("Pedlar's", "Pins and ribbon ends are scattered from a pack that burst here."),
        Mark("Garnet", "The rock is freckled with garnets, none of them worth the chiselling."),
        Mark("Beacon", "A fire basket on a post is laid ready, and kept dry with a hide."),
        Mark("Thaw", "Meltwater has left its bed and taken to the path.", WET),
        Mark("Leaning", "A boulder of quite another stone rests here on three small ones.", HIGH),
    ), borders=("forest",), below="cave"),
    "desert": Country(_places(
        ("Salt Pan", LARGE, "open", None, "mirror", "The crust has dried into plates with raised rims, like dishes."),
        ("Wadi", MID, "echoing", ROUGH, "waterskin", "A dry bed, with driftwood lodged well above head height."),
        ("Well", SMALL, "open", LOW, "bucket", "Ropes have worn the kerb into grooves a hand deep."),
        ("Slipface", LARGE, "open", ROUGH, "blanket", "The dune's steep side slides at a touch, with a long low note."),
        ("Camel Lines", MID, "open", LOW, "rope", "Tethering stones lie in rows, among dung gathered for fuel."),
        ("Overhang", SMALL, "quiet", HIGH, "flask", "The only shade for miles is painted with people swimming."),
        ("Gravel Plain", LARGE, "open", None, "sling", "Each pebble is black above and pale below, so tracks last."),
        ("Palm Garden", MID, "quiet", WET, "basket", "A channel one finger deep is shared out by notched stones."),
    ), (
        Mark("Locust", "Dead locusts have drifted into every hollow, and crunch."),
        Mark("Buried", "The top of an arch stands out of the ground, at about the height of a bench.", LOW),
        Mark("Glass", "Lightning has left brittle roots of glass, which the wind has dug out.", ROUGH),
        Mark("Pilgrims'", "A line of stones points at something beyond the horizon."),
        Mark("Thorn", "One acacia grows here, browsed flat from beneath.", HIGH),
        Mark("Potsherd", "Many water jars were broken here at once, and on purpose.", ROUGH),
        Mark("Fox", "Small neat tracks visit each stone in turn."),
        Mark("Taxman's", "A toll bar stands on two posts, with open ground on either side."),
    ), borders=("mountain",), above="mountain", below="cave"),
}
# fmt: on
