import re

import pytest
from pydantic import ValidationError

from characters.compendium.items import families, item, item_slugs
from characters.compendium.library import SRD
from rules.errors import RuleError
from rules.goods import Good
from rules.powers import walk


def outcomes(good):
    return [each for activity in good.power.activities for each in walk(activity.do)]


def test_every_item_is_whole_and_casts_only_real_spells_that_it_can_pay_for():
    for slug in item_slugs():
        good = item(slug)
        assert good.slug == slug
        assert not re.search(r"\[\[|@\w|&\w+\[|EACH|\bdmg[A-Z]", good.name + good.text), slug
        for casting in good.casts:
            assert casting.level == 0 or casting.level > SRD.spell(casting.spell).level, slug
            assert casting.charges == 0 or casting.charges <= int(good.power.uses.max), slug
        for activity in good.power.activities if good.power else ():
            assert activity.spends is None or good.power.uses, slug


def test_every_magic_item_does_something_or_goes_to_a_ruling():
    inert = [slug for slug in item_slugs() if item(slug).rarity and not (item(slug).power or item(slug).equippable)]

    assert inert == []


def test_a_healing_potion_heals_what_its_text_says():
    for slug in ("potion-of-healing", *(f"{size}-potion-of-healing" for size in ("greater", "superior", "supreme"))):
        (heal,) = outcomes(item(slug))
        assert f"regain {heal.amount} Hit Points" in item(slug).text
        assert item(slug).consumable


def test_every_die_and_dc_in_our_mechanics_is_in_the_items_text():
    by_spell = {"potion-of-diminution", "potion-of-growth", "potion-of-heroism", "oil-of-slipperiness"}
    for slug in families().keys() - by_spell - {"staff-of-striking"}:
        good = item(slug)
        mechanics = good.model_dump_json(include={"power": {"traits", "activities"}, "casts": True})
        for dice in re.findall(r"\d+d\d+", mechanics):
            assert dice in good.text, slug
        for dc in re.findall(r'"dc":"?(\d+)[",]', mechanics):
            assert f"DC {dc}" in good.text or f"DC of {dc}" in good.text, slug


def test_a_template_takes_the_shape_of_its_base():
    sword, armour = item("greatsword-2"), item("chain-mail-of-fire-resistance")

    assert (sword.name, sword.bonus, sword.base, sword.weapon.dice) == ("Greatsword +2", 2, "greatsword", "2d6")
    assert (armour.armour.ac, armour.power.traits[0].types) == (16, ("fire",))
    assert (item("mithral-plate-armor").armour.strength, item("plate-armor").armour.strength) == (0, 15)
    assert "flame-tongue-maul" in families()["flame-tongue"]


def test_a_weapons_magic_is_for_its_own_attacks():
    (flames,) = [each for each in outcomes(item("flame-tongue-rapier")) if each.kind == "effect"]

    assert flames.traits[0].when == ("with:flame-tongue-rapier",)


def test_a_wand_regains_its_charges_by_a_roll():
    wand = item("wand-of-fireballs")

    assert [(each.charges, each.level, each.dc) for each in wand.casts] == [(1, 0, 15), (2, 4, 15), (3, 5, 15)]
    assert [(each.resource, each.amount) for each in outcomes(wand)] == [("wand-of-fireballs", "1d6 + 1")]


def test_magic_without_mechanics_spends_a_charge_on_a_ruling():
    wand = item("wand-of-secrets")

    assert (wand.automation, wand.power.uses.max, wand.power.activities[0].spends.amount) == ("ruling", "3", "1")


def test_a_scroll_has_the_dc_of_its_spells_level():
    scroll = item("spell-scroll-fireball")

    assert (scroll.consumable, scroll.rarity, scroll.casts[0].dc, scroll.casts[0].hit) == (True, "uncommon", 15, 7)


def test_an_unknown_item_is_refused_with_the_nearest():
    with pytest.raises(RuleError, match="longsword-1"):
        item("longsword+1")


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"kind": "weapon"}, "has `weapon`"),
        ({"kind": "shield", "armour": {"category": "heavy", "ac": 2}}, "category to match"),
        ({"kind": "weapon", "weapon": {"dice": "1d8", "type": "cold", "ranged": True}}, "needs a range"),
        ({"casts": [{"spell": "fireball"}]}, "needs `uses`"),
    ],
)
def test_a_good_that_makes_no_sense_says_why(fields, complaint):
    with pytest.raises(ValidationError, match=complaint):
        Good.model_validate({"slug": "thing", "name": "Thing", **fields})
