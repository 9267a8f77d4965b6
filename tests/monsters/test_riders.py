import pytest

from tests.monsters.den import Den

pytestmark = pytest.mark.django_db


def lost(hero):
    return 400 - hero.sheet["hp"]


def test_a_monster_is_held_to_its_multiattack_and_is_told_what_is_left():
    den = Den("chimera")
    den.pass_to_it()

    den.attacks(den.wren, "bite", 1)
    assert set(den.dm.view("encounter", den.id)["left"]["routine"]) == {"ram", "claw", "fire-breath"}
    assert den.refused("attack", target=den.wren.id, **{"with": "bite"}) == "not_in_routine"
    den.attacks(den.wren, "claw", 1)
    assert den.refused("use", power="fire-breath", targets=[den.wren.id]) == "not_in_routine"
    den.attacks(den.wren, "ram", 1)
    assert den.refused("attack", target=den.wren.id) == "no_action"


def test_a_spell_may_take_the_place_of_an_attack():
    den = Den("dryad")
    den.pass_to_it()

    den.load(20, 20)
    den.does("cast", spell="charm-monster", targets=[den.wren.id])

    assert den.dm.view("encounter", den.id)["left"]["routine"] == ["vine-lash", "thorn-burst"]


@pytest.mark.parametrize(
    ("start", "stops", "charges"), [((7, 1), [[3, 1]], True), ((3, 6), [[5, 6], [5, 2], [3, 2]], False)]
)
def test_a_charge_is_twenty_feet_straight_at_the_target(start, stops, charges):
    den = Den("elk", at=start)
    den.pass_to_it()
    for cell in stops:
        den.does("move", to=cell)

    den.attacks(den.ilsa, "ram", 19, 1, 1)

    assert ("prone" in den.ilsa.sheet["conditions"]) == charges


def test_the_swallowed_are_sheltered_and_digested_on_the_swallowers_turn():
    den = Den("giant-toad")
    den.pass_to_it()
    den.attacks(den.wren, "bite", 19, 1, 1, 1)
    den.does("end_turn")
    den.pass_to_it()
    before = lost(den.wren)

    den.does("use", power="swallow", targets=[den.wren.id])
    den.load(2, 2, 2)
    den.does("end_turn")
    assert (set(den.wren.sheet["conditions"]), lost(den.wren) - before) == ({"blinded", "restrained"}, 6)
    den.dm.send("damage", target="wren", parts=[{"amount": 9, "type": "fire"}])
    assert lost(den.wren) - before == 6

    den.pass_to_it()
    assert den.refused("attack", target=den.ilsa.id, **{"with": "bite"}) == "not_now"
    den.dm.send("damage", target=den.id, parts=[{"amount": 99, "type": "fire"}])
    assert den.wren.sheet["conditions"] == ["prone"]


def test_enough_damage_from_inside_brings_the_swallowed_up_again():
    strong = {"overrides": {"hp_max": 400, "numbers": {"damage:longsword": {"value": 30}}}}
    den = Den("remorhaz", wren=strong)
    den.does("set_switch", power="heat-aura", to="never")
    den.pass_to_it()
    den.attacks(den.wren, "bite", 19, *[1] * 6)
    den.load(1)
    den.does("use", power="swallow", targets=[den.wren.id])
    den.does("end_turn")

    den.load(19, 19, 1)
    den.wren.send("attack", target=den.id)
    den.load(1)
    den.wren.send("end_turn")

    assert den.wren.sheet["conditions"] == ["prone"]


def test_one_mouth_holds_one_creature():
    den = Den("crocodile")
    for hero in (den.wren, den.ilsa):
        den.pass_to_it()
        den.attacks(hero, "bite", 19, 1)
        den.does("end_turn")

    assert ["grappled" in hero.sheet["conditions"] for hero in (den.wren, den.ilsa)] == [True, False]


def test_life_drain_lowers_the_maximum_and_a_shadow_saps_strength():
    specter, shadow = Den("specter"), Den("shadow")
    specter.pass_to_it()
    specter.attacks(specter.wren, "life-drain", 19, 3, 4)
    for _ in range(2):
        shadow.pass_to_it()
        shadow.attacks(shadow.wren, "draining-swipe", 19, 1, 3)
        shadow.does("end_turn")

    assert specter.wren.sheet["hp_max"] == 393
    assert shadow.wren.sheet["abilities"]["str"]["score"] == 10


@pytest.mark.parametrize(("face", "conditions"), [(6, {"poisoned"}), (2, {"poisoned", "unconscious"})])
def test_failing_by_five_is_worse(face, conditions):
    den = Den("pseudodragon")
    den.pass_to_it()

    den.load(face, 1, 1)
    den.does("use", power="sting", targets=[den.wren.id])

    assert set(den.wren.sheet["conditions"]) - {"incapacitated", "prone"} == conditions


def test_a_success_spares_the_target_a_second_glare():
    den = Den("mummy")
    for face in (20, 1):
        den.pass_to_it()
        den.load(face)
        den.does("use", power="dreadful-glare", targets=[den.wren.id])
        den.does("end_turn")

    assert den.wren.sheet["conditions"] == []


def test_a_bloodied_swarm_rolls_its_smaller_dice():
    den = Den("swarm-of-rats")
    den.dm.send("damage", target=den.id, parts=[{"amount": 8, "type": "fire"}])
    den.pass_to_it()

    den.attacks(den.wren, "bites", 19, 4, 4)

    assert lost(den.wren) == 4


def test_a_death_glare_drops_the_weak_without_killing_them():
    den = Den("sea-hag", wren={})
    den.dm.send("set_condition", target="wren", condition="frightened", on=True)
    den.load(20, 20)
    den.pass_to_it()

    den.load(1)
    den.does("use", power="death-glare", targets=[den.wren.id])

    assert (den.wren.sheet["hp"], den.table.row("wren").life) == (0, "dying")
