from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns import engine, journal
from campaigns.models import Decision
from campaigns.refusals import Refusal
from combat.tactics import seam
from combat.tactics.intents import Intent
from tests.tactics.fields import field, monster, run, told


class Scripted:
    """Gives its answers in turn. None is a promise to answer later."""

    def __init__(self):
        self.answers, self.requests = [], []

    def plays(self, turn, fight):
        return True

    def ask(self, turn, request):
        self.requests.append(request)
        return self.answers.pop(0)


@pytest.fixture
def provider(monkeypatch):
    monkeypatch.setattr(seam, "PROVIDERS", [Scripted()])
    return seam.PROVIDERS[0]


@pytest.fixture
def table(db):
    wolves = [monster("grey", "wolf", [1, 2]), monster("dun", "wolf", [2, 2])]
    table = field(wolves, heroes=("wren", "ilsa", "brom"), brom={"at": [1, 3], "overrides": {"hp_max": 1}})
    table.grey, table.dun = table.row("grey").id, table.row("dun").id
    return table


def bite(player):
    return Intent(do="attack", targets=(player.id,))


# The first wolf drops Brom, with advantage from its pack.
BROM_FALLS = (19, 19, 1)


def test_one_plan_serves_a_run_and_each_takes_its_first_intent_that_is_still_legal(table, provider):
    nonsense = [
        Intent(do="cast", using="wish"),
        Intent(do="attack", targets=(table.dun,)),
        Intent(do="move", to=(99, 9)),
    ]
    provider.answers = [{table.grey: (*nonsense, bite(table.wren)), table.dun: (bite(table.brom), bite(table.ilsa))}]
    table.dm.send("damage", target="brom", parts=[{"amount": 99, "type": "fire"}])

    log = run(table)

    assert [(each.creatures, each.again) for each in provider.requests] == [((table.grey, table.dun), False)]
    assert [text.split(" (")[0] for text in told(log, "(Bite)")] == ["Grey attacks Wren", "Dun attacks Ilsa"]
    assert not told(log, "House tactics (")


def test_when_all_have_gone_stale_it_is_asked_once_more_and_then_the_house_plays(table, provider):
    provider.answers = [dict.fromkeys([table.grey, table.dun], (bite(table.brom),)), {table.dun: (bite(table.brom),)}]

    log = run(table, *BROM_FALLS)

    assert [(each.creatures, each.again) for each in provider.requests[1:]] == [((table.dun,), True)]
    assert len(told(log, "Dun has no planned deed")) == 2
    assert told(log, "House tactics (", "Dun")
    assert not told(log, "Dun attacks Brom")


def test_a_later_answer_plays_the_run_once(table, provider):
    provider.answers = [None]
    assert not told(run(table), "attacks")
    assert table.wren.view("decisions")["waiting"][0]["text"] == "Waiting for the game master."
    plan = {each: [{"do": "attack", "targets": [table.ilsa.id]}] for each in (table.grey, table.dun)}
    answer = {"type": "give_intents", "request": provider.requests[0].id, "plan": plan}
    assert table.dm.refused("give_intents", request=answer["request"], plan=plan) == "unknown_command"

    engine.execute_as_server(table.campaign.id, answer)

    assert len(told(table.dm.texts, "attacks Ilsa")) == 2
    assert table.dm.view("encounter")["active"] == table.ilsa.id
    with pytest.raises(Refusal, match="open request"):
        engine.execute_as_server(table.campaign.id, answer)


def test_a_provider_that_never_answers_does_not_stall_the_fight(table, provider):
    provider.answers = [None]
    run(table)
    with journal.unjournalled():
        Decision.objects.update(deadline=timezone.now() - timedelta(seconds=1))

    engine.execute_as_server(table.campaign.id, {"type": "expire", "decision": table.dm.decision["id"]})

    assert len(provider.requests) == 1
    assert len(told(table.dm.texts, "House tactics (")) == 2
    assert table.dm.view("encounter")["active"] == table.ilsa.id


def test_a_turn_that_a_provider_plays_is_not_marked_as_the_houses(table, provider):
    provider.answers = [{table.grey: (Intent(do="end_turn"),), table.dun: (Intent(do="end_turn"),)}]

    for hero in (table.wren, table.ilsa, table.brom):
        hero.send("end_turn")

    turns = [each["text"] for each in table.dm.feed if each["type"] == "turn" and each["data"]["id"] == table.grey]
    assert turns == ["Round 1: Grey's turn."]
