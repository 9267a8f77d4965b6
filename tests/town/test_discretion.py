"""A word is planted in everything that a town keeps from players, and every channel is searched for it."""

import json

from tests.scenarios.test_secrets import everything_served_to, planted
from tests.town.millford import DAYS, Millford, keeps, npc

CULT = {"key": "PLANTEDcultkey", "name": "PLANTEDcult", "description": "PLANTEDrites", "hidden": True}
TALK = {"key": "PLANTEDtalkkey", "hour": 12, "partner": "novice", "lines": [{"text": "PLANTEDline", "teaches": "slur"}]}
LISTS = {
    "factions": [
        CULT | {"leader": "baker", "secret": "PLANTEDaim"},
        {"key": "PLANTEDtownkey", "name": "Millford", "members": ["pedlar", "novice"], "secret": "PLANTEDdebt"},
        {"key": "far", "name": "PLANTEDfar", "leader": "novice"},
    ],
    "schedules": [keeps("hermit", talks=[TALK])],
    "facts": [{"key": "slur", "text": "PLANTEDslur", "subject": "wren", "weight": -20}],
}


def test_hidden_factions_causes_rumours_and_distant_talk_reach_only_the_dm(db, frames):
    town = Millford([npc("novice", "mill", name="PLANTEDnovice")], **LISTS)

    def play():
        town.rob_the_pedlar()
        town.dm.send("set_reputation", faction="PLANTEDtownkey", target="wren", score=30, cause="PLANTEDcause")
        town.wait(DAYS)

    sent = frames(play)

    def learnt(player):
        return planted(everything_served_to(player) + json.dumps(sent[player.seat_id]))

    assert town.reputation("PLANTEDcultkey")["score"] < 50
    assert learnt(town.wren) == set()
    assert learnt(town.dm) == planted(json.dumps(LISTS)) | {"novice", "cause"}
