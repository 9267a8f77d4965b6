import pytest

from tests.monsters.den import Den

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("air", "hit"), [([], True), (["BRIGHT"], False)])
def test_sunlight_hampers_a_kobold(air, hit):
    den = Den("kobold-warrior", taproom={"atmospherics": air})
    den.pass_to_it()

    den.attacks(den.wren, "dagger", 19, 1)

    assert (den.wren.sheet["hp"] < 400) == hit


def test_a_golem_is_mended_by_its_own_element():
    den = Den("flesh-golem")
    whole = den.sheet["hp"]

    for amount, kind in ((20, "force"), (15, "lightning")):
        den.dm.send("damage", target=den.id, parts=[{"amount": amount, "type": kind}])

    assert den.sheet["hp"] == whole - 5


def test_a_riposte_answers_the_blow_that_it_turns():
    den = Den("pirate-captain", controller="gm")

    den.load(13, 19, 1, 1)
    den.wren.send("attack", target=den.id)

    assert den.sheet["hp"] == den.sheet["hp_max"]
    assert den.wren.sheet["hp"] < 400


def test_a_goblin_boss_puts_another_in_the_way():
    den = Den("goblin-boss", controller="gm", count=2)
    bosses = [each["id"] for each in den.dm.view("encounter")["combatants"] if each["side"] == "foes"]
    other = next(each for each in bosses if each != den.id)
    den.dm.send("set_switch", actor=other, power="redirect-attack", to="never")
    was = den.at

    den.load(19, 4)
    den.wren.send("attack", target=den.id)

    assert (den.sheet["hp_max"] - den.sheet["hp"], den.at == was) == (0, False)
    assert den.dm.view("sheet", other)["hp"] == den.sheet["hp"] - 7


def test_a_gaze_meets_whoever_starts_a_turn_before_it():
    den = Den("chain-devil", controller="dm")
    assert den.dm.decision["prompt"].startswith("A foe's turn begins.")

    den.load(1)
    den.dm.answer(choice="unnerving-gaze")

    assert den.wren.sheet["conditions"] == ["frightened"]


def test_a_gnoll_rampages_only_on_the_bloodied():
    den = Den("gnoll-warrior")
    den.dm.send("damage", target="wren", parts=[{"amount": 200, "type": "fire"}])
    den.pass_to_it()

    den.attacks(den.wren, "rend", 19)
    den.load(1)
    den.dm.answer(choice="rampage")
    den.load(19, 1)
    den.dm.answer(choice=den.ilsa.id)

    assert (den.ilsa.sheet["hp"], den.left("rampage")) == (397, 0)


def test_a_rakshasas_curse_takes_the_good_from_a_rest():
    den = Den("rakshasa")
    den.pass_to_it()
    den.attacks(den.wren, "cursed-touch", 19)
    den.dm.send("damage", target=den.id, parts=[{"amount": 999, "type": "force"}])
    hurt = den.wren.sheet["hp"]

    den.wren.send("rest", kind="long")
    for hero in (den.ilsa, den.table.brom):
        if hero.view("decisions")["decisions"]:
            hero.answer()

    assert den.wren.sheet["hp"] == hurt < 400
    assert any("finish a long rest" in text for text in den.ilsa.texts)


@pytest.mark.parametrize(("face", "life"), [(20, "up"), (2, "dead")])
def test_the_table_sees_a_zombie_roll_to_stay_up(face, life):
    den = Den("zombie")
    den.load(face)

    den.dm.send("damage", target=den.id, parts=[{"amount": den.sheet["hp"], "type": "fire"}])

    assert [each["data"]["faces"] for each in den.wren.feed if each["type"] == "roll"] == [[face]]
    assert den.sheet["life"] == life


@pytest.mark.parametrize(("face", "parried"), [(11, True), (12, False)])
def test_a_noble_parries_only_a_blow_that_it_can_turn_and_only_that_blow(face, parried):
    den = Den("noble", controller="gm")
    den.load(face, 1)

    den.wren.send("attack", target=den.id)

    assert ("The Noble uses Parry." in den.wren.texts, den.sheet["hp"] == 9) == (parried, parried)
    assert den.sheet["ac"] == 15


def test_a_reaction_is_named_in_its_prompt():
    den = Den("noble")
    den.load(10)

    den.wren.send("attack", target=den.id)

    assert den.dm.decision["prompt"] == "Wren hits you with a 15, against your AC of 15. Use Parry?"


def test_a_riposte_follows_the_blow_that_it_turns():
    den = Den("pirate-captain", controller="gm")
    den.load(den.sheet["ac"] - 5, 19, 1, 1)

    den.wren.send("attack", target=den.id)

    assert den.wren.sheet["hp"] < 400
