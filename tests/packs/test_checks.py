import pytest

from packs.problems import MAX_PROBLEMS
from packs.reading import read
from tests.packs.samples import changed, only_problem, refused

FIGHT = "encounters.0"
# What to change, its new value, the place that is blamed, and some of the cause.
FAULTS = [
    ("rooms.0.name", " ", "rooms[0].name", "empty"),
    ("rooms.0.name", None, "rooms[0].name", "required"),
    ("rooms.0.name", "x" * 101, "rooms[0].name", "100"),
    ("rooms.0.key", "great hall", "rooms[0].key", "letters"),
    ("rooms.0.descripton", "", "rooms[0].descripton", "Did you mean “description”?"),
    ("rooms.0.acoustics", "noisy", "rooms[0].acoustics", "'loud'"),
    ("rooms.0.size", [61, 8], "rooms[0].size[0]", "60"),
    ("rooms.1.name", "HALL", "rooms[1].name", "rooms[0] has the same name"),
    ("rooms.3", {"key": "hall", "name": "Annex"}, "rooms[3].key", "rooms[0] has the same key"),
    ("rooms.0.exits.0.to", "attic", "rooms[0].exits[0].to", "no room “attic”"),
    ("rooms.0.exits.0.to", "OFFICE", "rooms[0].exits[0].to", "Did you mean “office”?"),
    ("rooms.0.exits.0.to", "hall", "rooms[0].exits[0].to", "its own room"),
    ("rooms.0.exits.1.direction", "north", "rooms[0].exits[1].direction", "two exits north"),
    ("rooms.2.exits", [{"direction": "north", "to": "office"}], "rooms[2].exits[0].direction", "two exits south"),
    ("rooms.1.exits", [{"direction": "south", "to": "hall"}], "rooms[1].exits[0]", "Write an exit once"),
    ("rooms.0.exits.0.arrive", [4, 3], "rooms[0].exits[0].arrive", "outside “office”"),
    ("rooms.0.exits.0.arrive", [0, 0], "rooms[0].exits[0].arrive", "a wall"),
    ("rooms.0.entrance", [10, 0], "rooms[0].entrance", "[0, 0] to [9, 7]"),
    ("rooms.0.walls", [[1, 1]], "characters[0].at", "a wall"),
    ("rooms.0.walls", [[0, 8]], "rooms[0].walls[0]", "outside"),
    ("rooms.0.map", "..\n..", "rooms[0].map", "leave out “size”"),
    ("rooms.2.map", "...\n..", "rooms[2].map[1]", "3 cells"),
    ("rooms.2.map", ["..", ".x"], "rooms[2].map[1]", "for wall"),
    ("rooms.2.map", "##", "rooms[2]", "all wall"),
    ("rooms.1.items.1.at", [0, 0], "rooms[1].items[1].at", "a wall"),
    ("characters.1.at", [1, 1], "characters[1].at", "“wren” stands on that cell"),
    ("characters.1.key", "wren", "characters[1].key", "same key"),
    ("characters.1.name", " wren ", "characters[1].name", "same name"),
    ("characters.1.monster", None, "characters[1]", "a monster or a build"),
    ("characters.0.monster", "noble", "characters[0]", "a monster or a build"),
    ("characters.1.monster", "nobel", "characters[1].monster", "noble"),
    ("characters.0.build.class", "rouge", "characters[0].build.class", "rogue"),
    ("characters.0.build.species", "hobbit", "characters[0].build.species", "no species"),
    ("characters.0.build.background", "sailor", "characters[0].build.background", "no background"),
    ("characters.0.build.feats", ["alret"], "characters[0].build.feats", "alert"),
    ("characters.0.build.choices", {"style": "archery"}, "characters[0].build.choices.style", "not asked"),
    ("characters.0.build.skills", ["sneak"], "characters[0].build.skills[0]", "no skill"),
    ("characters.0.build.abilities", {"luck": 3}, "characters[0].build.abilities.luck", "'str'"),
    ("characters.0.equipped", ["../sword"], "characters[0].equipped[0]", "no item"),
    ("characters.0.gp", float("nan"), "characters[0].gp", "should be"),
    ("characters.0.reserve", True, "characters[0].reserve", "no room"),
    ("characters.0.regard", 10, "characters[0].regard", "Only an NPC"),
    ("characters.1.regard", {"wern": 10}, "characters[1].regard.wern", "“wren”"),
    ("characters.1.requests.1.key", "waive", "characters[1].requests[1].key", "same key"),
    ("characters.1.requests.0.severity", "huge", "characters[1].requests[0].severity", "'favor'"),
    (f"{FIGHT}.room", "attic", "encounters[0].room", "no room"),
    (f"{FIGHT}.relations", [], "encounters[0].relations", "[party, rats, hostile]"),
    (f"{FIGHT}.relations.0.1", "rat", "encounters[0].relations[0][1]", "no side"),
    (f"{FIGHT}.relations.1", ["rats", "party", "ally"], "encounters[0].relations[1]", "already"),
    (f"{FIGHT}.participants.0.count", 15, "encounters[0]", "too small"),
    (f"{FIGHT}.participants.0.count", 60, "encounters[0].participants", "at most 59"),
    (f"{FIGHT}.participants.0.at", [40, 0], "encounters[0].participants[0].at", "outside"),
    (f"{FIGHT}.participants.1", {"character": "keeper", "side": "rats"}, "encounters[0].participants[1]", "not in"),
    (f"{FIGHT}.participants.1", {"character": "wren", "side": "party"}, "encounters[0].participants[1]", "walk in"),
]


@pytest.mark.parametrize(("path", "value", "where", "cause"), FAULTS, ids=[each[0] for each in FAULTS])
def test_one_fault_is_one_problem(path, value, where, cause):
    place, detail = only_problem(changed(path, value))

    assert place.startswith(where)
    assert cause in detail


def test_a_map_is_a_size_and_walls():
    grid = read(changed("rooms.2.map", "#..\n..#\n"), "toll").rooms[2].grid

    assert (grid.width, grid.height, grid.walls) == (3, 2, {(0, 0), (2, 1)})


def test_more_characters_than_cells_is_a_problem():
    crowd = [{"key": f"c{n}", "name": f"C{n}", "monster": "commoner"} for n in range(37)]

    where, detail = only_problem({"format": 1, "rooms": [{"key": "a", "name": "A"}], "characters": crowd})

    assert (where, detail) == ("rooms[0]", "37 characters start here, on 36 cells. Give it a larger size.")


def test_lists_and_the_list_of_problems_are_bounded():
    assert only_problem({"format": 1, "rooms": [{}] * 10_001}) == ("rooms", "This holds at most 10000.")
    assert len(refused({"format": 1, "rooms": [{}] * 1000}).extra["problems"]) == MAX_PROBLEMS


def test_a_small_file_cannot_ask_for_a_vast_world():
    rooms = [{"key": f"r{n}", "name": f"R{n}", "size": [60, 60]} for n in range(600)]
    crowd = [{"key": f"c{n}", "name": f"C{n}", "monster": "commoner"} for n in range(600)]

    assert "2,000,000 cells" in only_problem({"format": 1, "rooms": rooms})[1]
    assert "At most 500" in only_problem({"format": 1, "rooms": rooms[:1], "characters": crowd})[1]
