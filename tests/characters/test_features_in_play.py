import pytest

from tests.cast import Table, pack

pytestmark = pytest.mark.django_db

SCORES = {"str": 16, "dex": 16, "con": 14, "int": 14, "wis": 14, "cha": 16}
OGRE_HP = 68


def playing(class_, level, *equipped, **build):
    build = {"class": class_, "level": level, "abilities": SCORES} | build
    return Table(pack(wren={"build": build, "equipped": list(equipped)}))


def wounds(table, foe):
    return OGRE_HP - table.dm.view("sheet", foe)["hp"]


def test_a_raging_berserker_hits_harder_and_halves_blows():
    table = playing("barbarian", 3, "greataxe")
    ogre = table.fight(monster="ogre")
    table.wren.send("use", power="rage")
    table.wren.send("use", power="reckless-attack")
    table.load(2, 15, 6, 1, 1)
    table.wren.send("attack", target=ogre)
    before = table.wren.sheet["hp"]
    table.dm.send("damage", target="wren", parts=[{"amount": 7, "type": "piercing"}, {"amount": 4, "type": "fire"}])

    assert (wounds(table, ogre), before - table.wren.sheet["hp"]) == (6 + 3 + 2 + 2, 7)


@pytest.mark.parametrize(("strike", "faces", "dealt"), [(None, [1, 1, 1], 7), ("trip", [1, 1, 1], 6)])
def test_a_steady_rogue_sneak_attacks_and_may_trade_a_die(strike, faces, dealt):
    table = playing("rogue", 5, "shortsword")
    table.wren.send("set_switch", power="cunning-strike", to="ask")
    ogre = table.fight(monster="ogre")
    table.wren.send("use", power="steady-aim")
    table.load(2, 15, 1, *faces)
    table.wren.send("attack", target=ogre)
    table.wren.answer(choice=f"cunning-strike:{strike}" if strike else "decline")

    assert (wounds(table, ogre), table.dm.view("sheet", ogre)["conditions"]) == (dealt, ["prone"] * bool(strike))


def test_a_flurry_is_two_strikes_that_may_topple():
    table = playing("monk", 3)
    table.wren.send("set_switch", power="uncanny-metabolism", to="never")
    ogre = table.fight(monster="ogre")
    table.load(15, 4, 1, 15, 15, 4)
    table.wren.send("use", power="monks-focus", option="flurry-of-blows", targets=[ogre])
    table.wren.answer(choice="open-hand-technique:topple")
    table.wren.answer(choice="decline")

    assert (wounds(table, ogre), table.dm.view("sheet", ogre)["conditions"]) == (14, ["prone"])
    assert table.row("wren").spent == {"monks-focus": 1}


def test_lay_on_hands_spends_what_it_heals():
    table = playing("paladin", 2)
    table.dm.send("damage", target="ilsa", parts=[{"amount": 9, "type": "fire"}])
    table.wren.send("use", power="lay-on-hands", targets=[table.ilsa.id], amount=7)

    assert (table.ilsa.sheet["hp"], table.row("wren").spent) == (10, {"lay-on-hands": 7})


def test_a_druid_takes_a_shape_keeping_their_concentration_but_not_their_spells():
    table = playing("druid", 2)
    table.wren.send("cast", spell="entangle", at=[9, 6])
    table.wren.send("use", power="wild-shape", option="wolf")
    assert [table.wren.sheet[name] for name in ("speed", "temp_hp")] == [40, 2]
    assert [effect for effect in table.row("wren").effects if effect.get("concentrates")]
    assert table.wren.refused("cast", spell="healing-word", targets=[table.ilsa.id]) == "cannot_cast"

    table.wren.send("use", power="wild-shape", option="leave")
    assert table.wren.sheet["speed"] == 30


def test_a_sorcerer_quickens_a_spell_and_trades_slots_for_points():
    table = playing("sorcerer", 2)
    ogre = table.fight(monster="ogre")
    table.wren.send("use", power="quickened-spell")
    table.load(1, 1, 1)
    table.wren.send("cast", spell="magic-missile", targets=[ogre])
    table.wren.send("use", power="font-of-magic", option="points")
    table.load(1, 1)
    table.wren.send("cast", spell="fire-bolt", targets=[ogre])

    assert (wounds(table, ogre), table.row("wren").spent) == (6, {"font-of-magic": 1, "slot-1": 2})


def test_a_cleric_sears_and_turns_the_undead():
    table = playing("cleric", 5)
    zombie = table.fight(monster="zombie")
    table.load(1, 2, 2)
    table.wren.send("use", power="channel-divinity-cleric", option="turn-undead")
    sheet = table.dm.view("sheet", zombie)

    assert sheet["hp"] < sheet["hp_max"]
    assert {"frightened", "incapacitated"} <= set(sheet["conditions"])


@pytest.mark.parametrize(("class_", "power", "taken"), [("rogue", "uncanny-dodge", 10), ("monk", "deflect-attacks", 4)])
def test_a_reaction_softens_a_blow(class_, power, taken):
    table = playing(class_, 5)
    if class_ == "monk":
        table.wren.send("set_switch", power="uncanny-metabolism", to="never")
    table.fight(monster="ogre")
    table.load(18, 8, 8, 8)
    table.wren.send("end_turn")
    table.wren.answer(choice=power)

    assert table.wren.sheet["hp_max"] - table.wren.sheet["hp"] == taken
