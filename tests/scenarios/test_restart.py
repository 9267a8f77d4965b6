"""Fights on a real site that is stopped and started in their midst."""

import pytest

from tests.api.callers import Caller
from tests.cast import TAPROOM
from tests.combat.field import WAR, hero, idle
from tests.site import Site
from wayside.launcher.processes import wait_until

WOLF = {"type": "reinforce", "participants": [idle("wolf", 10)]}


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


def call_the_wolf(dm):
    made = dm.post("/api/v1/campaigns/", {"name": "Waves", "pack": TAPROOM, "settings": {"dice": "auto"}})
    dm = Caller(dm.port, dm.token, made.body["id"])
    dm.command({"type": "start_encounter", "participants": [hero("wren", controller="dm"), idle()], "relations": WAR})
    return dm, dm.command(WOLF, key="wolf")


@pytest.fixture(scope="module")
def restarted():
    """Three fights, as they stood before the site was stopped and started."""
    with Site() as site:
        accounts = [Caller(site.port, site.token(name)) for name in ("dee", "ana")]
        dm, player = leave_reach(*accounts, decision_seconds=600)
        fights = {"paused": (dm, player, decisions(player)), "reinforced": call_the_wolf(dm)}
        fights["unanswered"] = idle_dm, _ = leave_reach(*accounts, decision_seconds=8)
        idle_dm.command({"type": "load_dice", "faces": [14, 1]})
        site.restart()
        yield fights


def test_a_paused_move_resumes_after_a_restart(restarted):
    dm, player, asked = restarted["paused"]

    assert (decisions(player), rat(dm)) == (asked, ([1, 2], 7))
    answer(player, faces=[14])
    answer(player, faces=[2])
    assert rat(dm) == ([3, 6], 2)


def test_a_paused_move_takes_its_default_after_a_restart_when_nobody_answers(restarted):
    dm, player = restarted["unanswered"]

    assert wait_until(lambda: rat(dm) == ([3, 6], 3), 90)
    assert decisions(player) == []


def test_scenario_13_reinforcements_join_once_at_a_fixed_point_across_a_restart(restarted):
    dm, first = restarted["reinforced"]

    assert dm.command(WOLF, key="wolf").body == first.body
    turns = []
    for _ in range(5):
        fight = dm.get("views/encounter/").body
        turns.append((fight["round"], next(e["label"] for e in fight["combatants"] if e["id"] == fight["active"])))
        dm.command({"type": "end_turn", "actor": fight["active"]})
    assert turns == [(1, "Wren"), (1, "Giant Rat"), (2, "Wren"), (2, "Wolf"), (2, "Giant Rat")]
    cells = {each["label"]: each["at"] for each in dm.get("views/room/").body["occupants"]}
    assert len(fight["combatants"]) == 3
    assert max(abs(a - b) for a, b in zip(cells["Wolf"], cells["Giant Rat"], strict=True)) == 1
