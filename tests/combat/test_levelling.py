import pytest

from campaigns.refusals import Refusal
from characters import building
from characters.compendium.classes import class_slugs
from rules.builds import Build
from tests.cast import Table, pack

SCHOLAR = {"str": 8, "dex": 14, "con": 14, "int": 16, "wis": 12, "cha": 10}


def table_with(**build):
    table = Table(pack(wren={"build": build, "equipped": []}), levelling="milestone")
    table.dm.send("grant_level", target="wren")
    return table


def test_xp_brings_a_level_within_reach_and_only_its_player_is_told(taproom):
    taproom.dm.send("award_xp", amount=299, reason="the riddle")
    assert taproom.ilsa.last["text"] == "You gain 299 XP: the riddle."
    assert taproom.wren.refused("level_up") == "no_level_ready"

    taproom.dm.send("award_xp", amount=1, target="wren")

    assert taproom.wren.last["text"] == "You are ready for level 2."
    assert (taproom.wren.sheet["level_ready"], taproom.ilsa.sheet["level_ready"]) == (True, False)
    assert not any("ready for level" in text for text in taproom.ilsa.texts)


def test_xp_from_a_fight_or_the_desk_does_too(taproom):
    taproom.dm.send("edit_character", id="ilsa", xp=900)
    assert "You are ready for level 3." in taproom.ilsa.texts

    taproom.dm.send("award_xp", amount=299)
    taproom.dm.send("damage", target=taproom.fight(), parts=[{"amount": 99, "type": "fire"}])
    assert "You are ready for level 2." in taproom.wren.texts


def test_hit_points_rise_with_the_maximum_and_a_rewind_takes_the_level_back(taproom):
    taproom.dm.send("damage", target="wren", parts=[{"amount": 5, "type": "fire"}])
    taproom.dm.send("grant_level")

    turn = taproom.wren.send("level_up").turn

    sheet = taproom.wren.sheet
    assert (sheet["level"], sheet["hp"], sheet["hp_max"], sheet["xp"], sheet["level_ready"]) == (2, 15, 20, 300, False)
    assert taproom.ilsa.last["text"] == "Wren is now a level 2 human fighter, with 8 more HP."
    assert taproom.ilsa.last["data"] == {"hero": taproom.wren.id}
    taproom.dm.send("rewind", turn=turn)
    assert (taproom.wren.sheet["level"], taproom.wren.sheet["level_ready"]) == (1, True)


def test_at_a_milestone_table_xp_earns_nothing(db):
    table = Table(levelling="milestone")
    table.dm.send("award_xp", amount=5000)

    assert (table.wren.refused("level_up"), table.wren.sheet["next_level_xp"]) == ("no_level_ready", None)
    assert table.wren.refused("grant_level") == "forbidden"


def test_a_level_waits_for_the_fight_to_end(taproom):
    taproom.dm.send("grant_level")
    taproom.fight()

    assert taproom.wren.refused("level_up") == "fight_in_progress"


def test_a_choice_is_added_to_earlier_ones_and_the_rest_is_chosen(db):
    table = table_with(**{"class": "wizard", "level": 2, "abilities": SCHOLAR})
    before = {spell["slug"] for spell in table.wren.sheet["spells"]}

    table.wren.send("level_up", choices={"wizard.book": ["knock"], "wizard.prepared": ["knock"]})

    assert {spell["slug"] for spell in table.wren.sheet["spells"]} >= before | {"knock"}
    assert building.problems(Build.model_validate(table.row("wren").build)) == []


@pytest.mark.parametrize(
    ("sent", "code", "said"),
    [
        ({"choices": {"wizard.book": ["fireball"]}}, "illegal_choice", "Fireball is a level 3 spell"),
        ({"choices": {"wizard.book": ["knok"]}}, "unknown_slug", "knock"),
        ({"choices": {"species": ["elf"]}}, "unknown_slug", "question at this level"),
        ({"class": "paladin"}, "illegal_choice", "into or out of Paladin takes"),
        ({"class": "paladin", "waive": ["multiclass-prerequisite"]}, "forbidden", "Only the DM"),
    ],
)
def test_a_level_that_breaks_a_rule_says_which_and_is_not_spent(db, sent, code, said):
    table = table_with(**{"class": "wizard", "level": 2, "abilities": SCHOLAR})
    before = table.rows()

    with pytest.raises(Refusal) as caught:
        table.wren.send("level_up", **sent)

    assert (caught.value.code, said in caught.value.detail) == (code, True)
    assert table.rows() == before


def test_the_dm_may_waive_a_rule_and_it_does_not_bar_the_next_level(db):
    table = table_with(**{"class": "wizard", "abilities": SCHOLAR})
    table.dm.send("level_up", actor="wren", waive=["multiclass-prerequisite"], **{"class": "paladin"})
    table.dm.send("grant_level")

    table.wren.send("level_up")

    assert table.wren.sheet["summary"] == "Level 3 human wizard 1 / paladin 2"


def test_a_written_class_gains_a_level_and_a_stated_maximum_rises(db):
    table = table_with(
        abilities={"con": 10},
        written={"classes": [{"name": "Tinker", "level": 4, "hit_die": 10}], "species": "Clockwork"},
    )
    table.dm.send("edit_character", id="wren", overrides={"numbers": {"hp_max": {"value": 31, "label": "rolled"}}})

    table.wren.send("level_up")

    assert (table.wren.sheet["hp"], table.wren.sheet["hp_max"]) == (37, 37)
    assert (table.wren.sheet["summary"], table.wren.sheet["proficiency"]) == ("Level 5 clockwork tinker", 3)


def test_every_class_takes_its_first_levels_legally(taproom):
    for class_ in class_slugs():
        taproom.dm.send("edit_character", id="wren", build={"class": class_}, xp=2700)
        for _ in range(3):
            taproom.wren.send("level_up")

        build = Build.model_validate(taproom.row("wren").build)
        assert (build.level, building.problems(build)) == (4, []), class_
