"""Fights on a real site that is stopped and started in their midst."""

import pytest

from tests.api.callers import Caller
from tests.cast import TAPROOM
from tests.combat.field import WAR, hero, idle
from tests.site import Site
from wayside.launcher.processes import wait_until


@pytest.fixture(scope="module")
def site():
    with Site() as started:
        yield started


def leave_reach(dm, player, decision_seconds):
    """A rat walks away from Wren, who takes the opportunity attack and is asked for a real d20."""
    settings = {"dice": "physical", "decision_seconds": decision_seconds}
    made = dm.post("/api/v1/campaigns/", {"name": "Paused", "pack": TAPROOM, "rehearsal": True, "settings": settings})
    dm, player = (Caller(each.port, each.token, made.body["id"]) for each in (dm, player))
    player.post(f"/api/v1/invites/{dm.post('invites/').body['code']}/accept/", {"character": "wren"})
    participants = [
        {"character": "wren", "side": "party", "initiative": 1},
        {"monster": "giant-rat", "side": "foes", "controller": "dm", "initiative": 20, "at": [1, 2]},
    ]
    dm.command({"type": "start_encounter", "participants": participants, "relations": [["party", "foes", "hostile"]]})
    dm.command({"type": "move", "actor": dm.get("views/encounter/").body["active"], "to": [3, 6]})
    assert answer(player, choice="attack").status == 200
    return dm, player


def decisions(player):
    return player.get("views/decisions/").body["decisions"]


def answer(player, **how):
    return player.command({"type": "answer", "decision": decisions(player)[0]["id"], **how})


def rat(dm):
    seen = next(each for each in dm.get("views/room/").body["occupants"] if each["kind"] == "monster")
    return seen["at"], dm.get(f"views/sheet/?as={seen['id']}").body["hp"]


def test_a_paused_move_resumes_after_a_restart_and_takes_its_default_when_nobody_answers(site):
    accounts = [Caller(site.port, site.token(name)) for name in ("dee", "ana")]
    dm, player = leave_reach(*accounts, decision_seconds=600)
    idle_dm, idle_player = leave_reach(*accounts, decision_seconds=8)
    idle_dm.command({"type": "load_dice", "faces": [14, 1]})
    asked = decisions(player)

    site.restart()

    assert (decisions(player), rat(dm)) == (asked, ([1, 2], 7))
    answer(player, faces=[14])
    answer(player, faces=[2])
    assert rat(dm) == ([3, 6], 2)

    assert wait_until(lambda: rat(idle_dm) == ([3, 6], 3), 90)
    assert decisions(idle_player) == []


def test_scenario_13_reinforcements_join_once_at_a_fixed_point_across_a_restart(site):
    dm = Caller(site.port, site.token("dee"))
    made = dm.post("/api/v1/campaigns/", {"name": "Waves", "pack": TAPROOM, "settings": {"dice": "auto"}})
    dm = Caller(dm.port, dm.token, made.body["id"])
    dm.command({"type": "start_encounter", "participants": [hero("wren", controller="dm"), idle()], "relations": WAR})
    call = {"type": "reinforce", "participants": [idle("wolf", 10)]}
    first = dm.command(call, key="wolf")

    site.restart()

    assert dm.command(call, key="wolf").body == first.body
    turns = []
    for _ in range(5):
        fight = dm.get("views/encounter/").body
        turns.append((fight["round"], next(e["label"] for e in fight["combatants"] if e["id"] == fight["active"])))
        dm.command({"type": "end_turn", "actor": fight["active"]})
    assert turns == [(1, "Wren"), (1, "Giant Rat"), (2, "Wren"), (2, "Wolf"), (2, "Giant Rat")]
    cells = {each["label"]: each["at"] for each in dm.get("views/room/").body["occupants"]}
    assert len(fight["combatants"]) == 3
    assert max(abs(a - b) for a, b in zip(cells["Wolf"], cells["Giant Rat"], strict=True)) == 1
