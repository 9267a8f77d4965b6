import pytest
from django.utils.html import strip_tags

from pages.table import people
from tests.pages.test_table import get
from tests.town.millford import DAYS, Millford

FACTIONS = [
    {"key": "town", "name": "Millford <b>", "rooms": ["market", "store"], "members": ["pedlar", "baker", "grocer"]},
    {"key": "rats", "name": "the Rats", "members": ["carter"], "hidden": True, "secret": "They run the mill."},
]


def words(html):
    return " ".join(strip_tags(html).split())


@pytest.mark.django_db
def test_a_player_reads_how_people_seem_and_only_the_dm_reads_why():
    town = Millford(factions=FACTIONS)
    town.wren.say("Oaf.", to=town.id("pedlar"), intent="insult")
    town.rob_the_pedlar()
    town.wren.send("go", exit="south")
    town.wait(4 * DAYS)
    town.wren.send("go", exit="north")
    town.wren.send("go", exit="east")

    own = words(get(town, town.wren).text)
    dm = words(get(town, town.dm, **{"as": town.wren.id}).text) + words(get(town, town.dm).text)

    assert "Grocer Cold Is guarded with you. Acquainted · Here now First meeting: Day 5" in own
    assert "Last seen: Market, Day 5" in own
    assert "Millford &lt;b&gt; Cold" in own
    secrets = [
        "stealing from Pedlar, as Carter told it",
        "Wren Cold 35 -15 stealing from Pedlar",
        "They run the mill.",
        "Carter, from Baker Day 1, 20:30",
        "Script who($",
    ]
    assert [each for each in secrets if each not in dm] == []
    assert [each for each in [*secrets, "The Rats"] if each in own] == []


def test_a_rumours_path_puts_each_hearer_under_their_teller_and_loses_nobody():
    tellers = {"a": None, "b": "a", "c": "a", "d": "b", "x": "y", "y": "x"}
    steps = [
        {"id": id, "from_id": by, "words": "!" if id == "d" else ".", "blames": None} for id, by in tellers.items()
    ]

    path = [(each["id"], each["indent"], each["words"]) for each in people.paths(steps)]

    assert path[:4] == [("a", 0, "."), ("b", 1, None), ("d", 2, "!"), ("c", 1, None)]
    assert sorted(each[0] for each in path[4:]) == ["x", "y"]
