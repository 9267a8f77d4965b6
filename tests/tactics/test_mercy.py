import pytest

from tests.cast import Table, fighter, pack

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("arms", "broken", "killed"),
    [(["longsword"], "flee", True), (["longsword"], "surrender", False), (["longbow"], "surrender", False)],
)
def test_a_companion_knocks_out_a_foe_who_would_surrender(arms, broken, killed):
    table = Table(pack(extra=[fighter("pell", [4, 4], equipped=arms, playable=False)]))
    sides = [
        {"character": "wren", "side": "party", "initiative": 20},
        {"character": "pell", "side": "party", "initiative": 15},
        {"monster": "commoner", "side": "foes", "initiative": 5, "at": [8, 4], "broken": broken},
    ]
    table.dm.send("start_encounter", participants=sides, relations=[["party", "foes", "hostile"]])
    table.load(19, 8)

    table.wren.send("end_turn")

    (foe,) = (each for each in table.rows()["Character"] if each["monster"] == "commoner")
    assert (foe["life"] == "dead", foe["hp"]) == (killed, 0 if killed else 1)
