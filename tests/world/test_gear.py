import pytest

from characters.models import Item
from tests.cast import Table
from tests.world.test_rests import alone, hero, time


@pytest.fixture
def table(db):
    return Table(alone())


def give(table, slug):
    table.dm.send("give_item", target="wren", item=slug)
    return table.wren.sheet["items"][-1]["id"]


def item(table, slug):
    return next(each for each in table.wren.sheet["items"] if each["slug"] == slug)


def equipped(table):
    return {each["slug"] for each in table.wren.sheet["items"] if each["equipped"]}


def test_changing_armour_takes_the_minutes_of_both_suits(table):
    table.wren.send("equip", item=give(table, "Leather Armor"))

    assert equipped(table) == {"leather-armor", "longsword", "shield"}
    assert time(table) == "Day 1, 08:06"
    assert table.wren.sheet["ac"] == sum(part["value"] for part in table.wren.sheet["workings"]["ac"]) == 14


def test_in_a_fight_a_weapon_is_free_a_shield_is_an_action_and_armour_must_wait(table):
    dagger, wren = give(table, "dagger"), table.wren
    table.fight()

    assert wren.refused("drop", item=item(table, "chain-mail")["id"]) == "not_now"
    assert wren.refused("unequip", item=item(table, "chain-mail")["id"]) == "fight_in_progress"
    wren.send("equip", item=dagger)
    assert wren.view("encounter")["left"]["action"]
    wren.send("unequip", item=item(table, "shield")["id"])
    assert wren.refused("equip", item=item(table, "shield")["id"]) == "no_action"


def test_a_two_handed_weapon_and_a_shield_put_each_other_away(table):
    table.wren.send("equip", item=give(table, "greatsword"))
    assert equipped(table) == {"chain-mail", "longsword", "greatsword"}

    table.wren.send("equip", item=item(table, "shield")["id"])
    assert equipped(table) == {"chain-mail", "longsword", "shield"}


def test_only_your_own_wearable_things_are_equipped(table):
    assert table.wren.refused("equip", item=item(table, "rope")["id"]) == "no_change"
    assert table.wren.refused("equip", item=table.ilsa.sheet["items"][0]["id"]) == "not_found"


def test_an_item_works_once_attuned_which_takes_a_short_rest(table):
    cloak = give(table, "cloak-of-protection")
    table.wren.send("equip", item=cloak)
    before = table.wren.sheet["ac"]

    table.wren.send("attune", item=cloak)

    assert (table.wren.sheet["ac"], time(table)) == (before + 1, "Day 1, 09:00")
    table.wren.send("unattune", item=cloak)
    assert (table.wren.sheet["ac"], time(table)) == (before, "Day 1, 10:00")


def test_three_attunements_at_most_and_none_twice(table):
    table.wren.send("attune", item=give(table, "cloak-of-protection"))
    assert table.wren.refused("attune", item=give(table, "cloak-of-protection")) == "too_many"
    for slug in ("ring-of-protection", "amulet-of-health"):
        table.wren.send("attune", item=give(table, slug))

    assert table.wren.refused("attune", item=give(table, "bracers-of-defense")) == "too_many"
    assert table.wren.sheet["attunement"] == {"used": 3, "max": 3}


def test_dropping_an_item_ends_its_attunement_and_the_hit_points_that_it_gave(table):
    amulet = give(table, "amulet-of-health")
    table.wren.send("equip", item=amulet)
    table.wren.send("attune", item=amulet)
    table.dm.send("heal", target="wren", amount=10)
    assert table.wren.sheet["hp"] == 14

    table.wren.send("drop", item=amulet)
    table.wren.send("take", item=amulet)

    assert (table.wren.sheet["hp"], item(table, "amulet-of-health")["attuned"]) == (12, False)


def test_a_wand_regains_charges_on_a_long_rest(table):
    give(table, "wand-of-magic-missiles")
    if not item(table, "wand-of-magic-missiles")["charges"]:
        table.wren.send("equip", item=item(table, "wand-of-magic-missiles")["id"])
    table.dm.send("set_resource", target="wren", resource="wand-of-magic-missiles", left=1)
    table.load(2)

    table.wren.send("rest", kind="long")

    assert item(table, "wand-of-magic-missiles")["charges"]["left"] == 1 + 2 + 1


def test_the_dm_is_told_what_is_wrong_with_a_gift_and_players_give_none(table):
    assert table.dm.refused("give_item", target="wren", item="longswrod") == "unknown_slug"
    assert table.dm.refused("set_resource", target="wren", resource="slot-1", left=1) == "unknown_slug"
    assert table.dm.refused("set_resource", target="wren", resource="second-wind", left=9) == "too_many"
    assert table.wren.refused("give_item", target=table.wren.id, item="rope") == "forbidden"


def test_every_number_on_a_sheet_is_the_sum_of_its_workings(db):
    table = Table(alone(**hero("cleric", 5) | {"equipped": ["mace", "scale-mail", "shield"]}))
    table.wren.send("cast", spell="aid")
    table.dm.send("set_condition", target="wren", condition="exhaustion")
    sheet = table.wren.sheet

    numbers = {name: sheet[name] for name in ("ac", "hp_max", "speed", "initiative", "proficiency")}
    numbers |= {f"skill:{name}": value for name, value in sheet["skills"].items()}
    numbers |= {f"save:{name}": value for name, value in sheet["saves"].items()}
    numbers |= {f"score:{name}": each["score"] for name, each in sheet["abilities"].items()}
    numbers |= {f"attack:{each['id']}": each["to_hit"] for each in sheet["attacks"]}
    numbers |= {f"spell_dc:{each['class']}": each["dc"] for each in sheet["casting"]}
    assert {name: sum(part["value"] for part in sheet["workings"][name]) for name in numbers} == numbers
    assert [each["name"] for each in sheet["effects"]] == ["Aid"]


def test_a_room_shows_the_areas_and_effects_that_the_viewer_could_know_of(db):
    data = alone(**hero("wizard", spells=["grease", "mage-armor"]))
    data["characters"][3]["monster"] = "druid"
    table = Table(data)
    table.wren.send("cast", spell="mage-armor")
    table.wren.send("cast", spell="grease", at=[3, 5])
    table.dm.send("cast", actor="reeve", spell="longstrider")

    (zone,) = table.wren.view("room")["zones"]
    assert (zone["name"], len(zone["cells"]), zone["difficult"]) == ("Grease", 4, True)
    assert [each["effects"] for each in table.wren.sees.values()] == [["Mage Armor"], []]
    assert table.dm.sees["Reeve Aldous"]["effects"] == ["Longstrider"]
    assert "hp" in table.dm.sees["Reeve Aldous"].keys() - table.wren.sees["a stooped man"].keys()
    table.dm.send("set_condition", target="wren", condition="blinded")
    assert table.wren.view("room")["zones"] == []


@pytest.mark.parametrize(
    ("name", "slug", "called"),
    [
        ("Chain Mail", "chain-mail", "the Chain Mail"),
        ("Healer's Kit", "healers-kit", "the Healer's Kit"),
        ("Iron key", "", "the Iron key"),
        ("Old Obstinate", "", "Old Obstinate"),
        ("Odo's dagger", "dagger", "Odo's dagger"),
        ("The Warden's seal", "", "the Warden's seal"),
        ("What is left of the tax", "", "what is left of the tax"),
    ],
)
def test_only_a_common_name_is_given_an_article(name, slug, called):
    assert Item(name=name, slug=slug).called == called
