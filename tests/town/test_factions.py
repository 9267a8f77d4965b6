import pytest

from campaigns.refusals import Refusal
from tests.town.millford import DAYS, HOURS, Millford, npc, offered

pytestmark = pytest.mark.django_db

GUARD = npc("guard", "gaol", monster="guard")
TOWN = {"key": "town", "name": "Millford", "kind": "town", "leader": "reeve", "members": ["pedlar", "baker", "grocer"]}
WALLED = TOWN | {"rooms": ["market", "inn", "store"], "outside": "road", "guards": ["guard"]}
# So that only the town's view, and not their own, keeps them from dealing with Wren.
FOND = {key: {"regard": {"wren": 90}} for key in ("guard", "grocer")}


def standing(player):
    return {each["name"]: (each["band"], each["state"]) for each in player.view("standing")["factions"]}


def test_a_reputation_moves_once_half_the_members_know_and_colours_strangers_prices_allies_and_rivals():
    factions = [
        TOWN | {"allies": ["millers"]},
        {"key": "millers", "name": "the Millers", "members": ["hermit"]},
        {"key": "rats", "name": "the Rats", "rivals": ["town"], "members": ["carter"], "hidden": True},
    ]
    town = Millford(factions=factions)
    town.rob_the_pedlar()
    town.wren.send("go", exit="south")
    town.wait(23 * HOURS)
    assert town.reputation("town")["score"] == 50

    town.wait(3 * DAYS)

    assert town.reputation("town")["changes"] == [
        {"change": -15, "cause": "stealing from Pedlar", "when": "Day 2, 09:30"}
    ]
    assert [town.reputation(each)["score"] for each in ("millers", "rats")] == [43, 57]
    assert town.reputation("town", "ilsa")["score"] == 50
    assert [town.regard(each) for each in ("reeve", "hermit", "pedlar")] == [43, 47, 50]
    assert standing(town.wren) == {"Millford": ("neutral", None)}
    town.wren.send("go", exit="north")
    assert standing(town.wren) == {"Millford": ("cold", None)}
    assert "You are out of favour with Millford." in town.wren.texts
    town.wren.send("go", exit="east")
    assert town.price(town.wren) == 275
    assert "Rats" not in str([town.wren.feed, town.ilsa.feed, town.ilsa.view("standing")])


def test_what_the_leader_sees_the_faction_knows_and_a_witness_calls_the_guard():
    town = Millford([GUARD], factions=[WALLED | {"leader": "baker"}])

    theft = town.rob_the_pedlar()

    assert town.reputation("town")["score"] == 35
    assert town.where("guard") == "market"
    assert {"baker", "guard"} <= town.knowers(theft)
    assert "Guard answers the call of Baker." in town.wren.texts
    assert town.wren.view("encounter")["status"] == "none"


def test_an_exile_is_refused_trade_warned_and_put_out_until_the_fine_is_paid():
    town = Millford([GUARD], factions=[WALLED | {"leader": "baker"}], people=FOND)
    amends = {"target": town.id("baker"), "faction": town.dm.view("standing")["factions"][0]["id"]}
    assert town.wren.refused("make_amends", **amends) == "nothing_owed"

    town.rob_the_pedlar()
    town.rob_the_pedlar()

    assert standing(town.wren) == {"Millford": ("cold", "exiled")}
    assert town.wren.view("standing")["factions"][0]["fine_cp"] == 10_000
    assert any("gone in ten minutes" in text for text in town.wren.texts)
    town.wren.send("go", exit="east")
    assert town.wren.refused("buy", item="dagger", target=town.id("grocer")) == "exiled"
    town.wait(10)
    assert town.where("wren") == "road"
    assert "Guard marches you out." in town.wren.texts

    assert town.brom.refused("make_amends", **amends, hero=town.wren.id) == "cannot_afford"
    assert town.wren.id in offered(town.ilsa, "make_amends", "hero")
    town.ilsa.send("make_amends", **amends, hero=town.wren.id)

    assert (town.ilsa.sheet["purse_cp"], town.row("baker").purse_cp) == (10_000, 10_000)
    assert standing(town.wren) == {"Millford": ("neutral", "redeemed")}
    town.wren.send("go", exit="north")
    town.wait(20)
    assert town.where("wren") == "market"
    town.wren.send("go", exit="east")
    town.wren.send("buy", item="dagger")
    town.wren.send("go", exit="west")
    town.rob_the_pedlar()
    assert town.reputation("town")["changes"][-1]["change"] == -30


def test_good_deeds_end_an_exile_and_scripts_ask_after_it():
    def button(key, then, when=()):
        return {"key": key, "label": key, "repeat": "always", "success": then, "when": list(when)}

    buttons = [
        button(
            "curse",
            [{"shift_reputation": {"faction": "town", "by": -28}}],
            [{"reputation": {"faction": "town", "at_least": 50}}],
        ),
        button("toil", [{"deed": {"did": "mended the well", "weight": 10}}], [{"standing": "town"}]),
        button(
            "defy",
            [{"exile": "town"}, {"reveal_faction": "cult"}],
            [{"standing": {"faction": "town", "state": "redeemed"}}],
        ),
        button("kneel", [{"pardon": "town"}]),
    ]
    well = {"key": "well", "name": "the well", "room": "market", "at": [0, 0], "interactions": buttons}
    factions = [TOWN | {"leader": "baker", "rooms": ["market"]}, {"key": "cult", "name": "the Cult", "hidden": True}]
    town = Millford(factions=factions, features=[well])

    def press(key):
        town.dm.send("interact", actor="wren", interaction=f"well.{key}")
        return town.reputation("town")["score"], town.reputation("town")["state"]

    with pytest.raises(Refusal):
        press("toil")
    assert [press(each) for each in ("curse", "toil", "toil", "defy", "kneel")] == [
        (22, "exiled"),
        (32, "exiled"),
        (42, "redeemed"),
        (42, "exiled"),
        (42, "redeemed"),
    ]
    assert set(standing(town.wren)) - set(standing(town.ilsa)) == {"the Cult"}


def test_members_attack_an_enemy_on_sight_and_nobody_else():
    gang = {"key": "gang", "name": "the Gang", "members": ["thug", "tough"]}
    town = Millford([npc("thug", "inn"), npc("tough", "inn")], factions=[gang])
    town.dm.send("set_reputation", faction="gang", target="wren", score=10)

    town.ilsa.send("go", exit="north")
    assert town.ilsa.view("encounter")["status"] == "none"
    town.load(20, 20, 1, 1)
    town.wren.send("go", exit="north")

    sides = {each["label"]: each["side"] for each in town.dm.view("encounter", "wren")["combatants"]}
    assert sides["Thug"] == sides["Tough"] != sides["Wren"] == sides["Ilsa"]
    assert not town.deeds("assault")


def test_the_unarmed_call_the_guard_on_an_outlaw():
    town = Millford([GUARD], factions=[WALLED])
    town.load(1, 20, 19, 18)

    town.dm.send("set_reputation", faction="town", target="wren", score=5)

    assert {each["label"] for each in town.wren.view("encounter")["combatants"]} == {"Guard", "Wren", "Ilsa", "Brom"}
    assert town.dm.refused("set_reputation", faction="town", target="wren") == "invalid"
    assert town.wren.refused("set_reputation", faction="town", target="wren", score=99) == "forbidden"


@pytest.mark.parametrize("fault", [{"allies": ["town"]}, {"rooms": ["inn"], "outside": "inn"}, {"members": ["nobody"]}])
def test_a_faction_that_makes_no_sense_is_refused(fault):
    with pytest.raises(Refusal):
        Millford(factions=[TOWN | fault])


def test_off_its_own_ground_a_faction_has_only_the_guards_who_hear():
    town = Millford([GUARD], factions=[WALLED | {"rooms": ["inn"]}])

    town.rob_the_pedlar()

    assert any("Guard" in each and "shouts" in each for each in town.wren.texts)
    assert town.where("guard") != "market"
