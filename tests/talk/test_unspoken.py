"""What is in an NPC's mind reaches a player only when it is earned, by any page, route or frame."""

import json

from tests.scenarios.test_secrets import everything_served_to, planted
from tests.talk.court import ask, court, facing

MIND = {
    "wants": [{"key": "PLANTEDwantkey", "text": "PLANTEDwant", "argument": "PLANTEDargument"}],
    "fears": [{"key": "PLANTEDfearkey", "text": "PLANTEDfear", "argument": "PLANTEDthreat"}],
    "topics": [
        {"key": "PLANTEDtopickey", "label": "Weather", "answer": "PLANTEDrain", "trusted": "PLANTEDwarmth"},
        {"key": "shy", "label": "Family", "answer": "PLANTEDfamily", "open_from": "trusted"},
        {"key": "gated", "label": "PLANTEDlabel", "answer": "PLANTEDgated", "when": [{"flag": "PLANTEDflag"}]},
    ],
    "requests": [
        {
            "key": "lend",
            "objective": "Lend the key",
            "dc": 19,
            "secret": "PLANTEDnote",
            "yielding": "PLANTEDyielding",
            "steep": {"text": "PLANTEDterms"},
            "grants": [{"tell": "PLANTEDprize"}],
        },
        {"key": "PLANTEDlimitkey", "objective": "Resign", "severity": "submission", "dc": 29, "never": True},
        {"key": "later", "objective": "PLANTEDobjective", "when": [{"flag": "PLANTEDflag"}]},
    ],
}


def test_wants_fears_dcs_and_unearned_answers_are_kept(db, frames):
    game = court(cast={"brom": {"at": [11, 7]}}, **MIND)
    requests = facing(game.brom, game.reeve)["requests"]
    assert [each.keys() for each in requests] == [{"id", "objective", "skills", "leverage", "challenge"}] * 2

    def play():
        for topic in facing(game.wren, game.reeve)["topics"]:
            game.wren.send("converse", target=game.reeve, topic=topic["id"])
        game.load(20)
        game.wren.send("size_up", target=game.reeve)
        ask(game, 19)

    sent = frames(play)
    served = {each: everything_served_to(each) + json.dumps(sent[each.seat_id]) for each in (game.wren, game.brom)}

    assert planted(served[game.wren]) == {"rain", "want", "argument"}
    assert planted(served[game.brom]) == set()
    assert ("roll_dc" in served[game.wren], "roll_dc" in served[game.brom]) == (True, False)
    assert planted(everything_served_to(game.dm)) == planted(json.dumps(MIND))
