"""What magic needs: components, attunement, something to work on, and a place where it works."""

from tests.cast import Table, pack
from tests.casting.conftest import SCORES
from tests.casting.test_spells import slots


def caster(hero_class, level, spells, wren=None, **changes):
    build = {"class": hero_class, "level": level, "abilities": SCORES, "spells": spells}
    return Table(pack(wren={"build": build, "equipped": [], **(wren or {})}, **changes))


def test_a_consumed_component_is_an_item_then_the_starting_set_then_coin(db):
    spell = "protection-from-evil-and-good"
    game = caster("cleric", 3, [spell], {"items": ["holy-water"], "gp": 30})
    left = []
    for _ in range(3):
        game.wren.send("cast", spell=spell)
        left.append((len(game.wren.sheet["items"]), game.wren.sheet["purse_cp"]))
    before = game.rows()

    assert game.wren.refused("cast", spell=spell) == "no_materials"
    assert (left, game.rows()) == ([(0, 3000), (0, 3000), (0, 500)], before)


def test_a_cast_that_can_do_nothing_is_refused(duel):
    game = duel("wizard", 5, spells=["counterspell", "mage-armor"])
    before = slots(game)

    assert game.wren.refused("cast", spell="counterspell", targets=[game.ogre]) == "not_now"
    assert game.wren.refused("cast", spell="mage-armor", targets=[game.ilsa.id]) == "bad_target"
    assert slots(game) == before


def test_a_caster_is_told_why_a_flame_was_not_used_at_once(duel):
    game = duel("druid", 3, spells=["flame-blade"], foe={"at": [9, 1]})

    entries = game.cast("flame-blade", game.ogre).entries

    assert any("ready, but not used yet. They are out of range" in each["text"] for each in entries)


def test_antimagic_refuses_casting_and_suppresses_magic_until_one_leaves(db):
    gear = {"equipped": ["dagger-1"]}
    game = caster("wizard", 3, ["mage-armor", "shield"], gear, snug={"atmospherics": ["ANTIMAGIC"]})
    game.wren.send("cast", spell="mage-armor")

    def numbers():
        return game.wren.sheet["ac"], game.wren.sheet["attacks"][0]["to_hit"]

    game.wren.send("go", exit="north")
    assert (numbers(), game.wren.refused("cast", spell="mage-armor")) == ((12, 5), "antimagic")

    game.wren.send("go", exit="south")
    assert numbers() == (15, 6)


def test_detect_magic_shows_the_place_and_what_is_in_sight_to_its_caster(db):
    changes = {"taproom": {"atmospherics": ["MAGICAL"]}, "ilsa": {"equipped": ["longsword-1"]}}
    game = caster("wizard", 3, ["mage-armor", "detect-magic"], brom={"items": ["dagger-1"]}, **changes)
    game.wren.send("cast", spell="mage-armor")

    game.wren.send("cast", spell="detect-magic")

    found = "magic in the place itself; abjuration magic on yourself; magic in something that Ilsa bears"
    assert f"You sense {found}." in game.wren.texts
    assert not any("sense" in each for each in game.ilsa.texts)


def test_divine_sense_finds_a_desecrated_place(db):
    game = caster("paladin", 3, [], taproom={"atmospherics": ["DESECRATED"]})

    game.wren.send("use", power="channel-divinity-paladin")

    assert "You sense that this place is desecrated." in game.wren.texts


def test_only_those_whom_an_item_is_for_can_attune_to_it(db):
    game = caster("wizard", 3, [], {"items": ["staff-of-healing", "wand-of-web"]})
    staff, wand = (each["id"] for each in game.wren.sheet["items"])
    assert game.wren.refused("attune", item=staff) == "cannot_attune"

    game.dm.send("attune", actor="wren", item=wand)

    assert game.wren.sheet["attunement"]["used"] == 1


def test_knock_opens_a_lock_and_is_refused_with_none_near(db):
    exits = [{"direction": "north", "to": "snug", "at": [4, 0], "state": "locked"}]
    game = caster("wizard", 3, ["knock"], taproom={"exits": exits})

    game.wren.send("cast", spell="knock")

    assert game.wren.view("room")["exits"][0]["state"] != "locked"
    assert game.wren.refused("cast", spell="knock") == "needs_target"


def test_arcane_vigor_spends_hit_dice(db):
    game = caster("wizard", 3, ["arcane-vigor"])
    game.dm.send("damage", target="wren", parts=[{"amount": 15, "type": "fire"}])
    game.load(2, 4)

    game.wren.send("cast", spell="arcane-vigor")

    assert (game.wren.sheet["hp"], game.wren.sheet["hit_dice"][0]["left"]) == (14, 1)
