"""The world acts first when heroes come upon something, and moves things along when they stall."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from campaigns import jobs
from campaigns.models import Campaign, Clock, Job, TurnRecord
from packs import bundled, install
from tests.cast import Player, Table, pack
from tests.llm.test_moves import COOK, inn
from tests.model_server import Answer
from world.models import Companion

pytestmark = pytest.mark.django_db


def moves(*made):
    return {"moves": list(made)}


def a_minute_later():
    TurnRecord.objects.update(at=F("at") - timedelta(seconds=61))


def refereed(data=None, gm="ai", **how):
    """The model takes over after the heroes have sat down, so that no opening is waiting."""
    table = Table(data or inn(), gm="human", **how)
    Campaign.objects.update(gm=gm)
    return table


def test_a_scene_opens_once_for_an_npc_with_business_and_never_for_an_empty_room(model, work):
    data = inn(encounters=[])
    data["characters"] = [
        *(each | {"secret": ""} for each in data["characters"][:-1]),
        COOK | {"secret": "She hides PLANTED in the flour."},
    ]
    table = refereed(data, dm=False)
    model.shaped("WorldMoves", moves({"do": "speak", "who": "cook", "how": "warn"}))
    model.shaped("Utterance", {"line": "Out of my kitchen!", "bearing": "", "volume": "talk"})

    for way in "north", "south", "north":
        table.wren.send("go", exit=way)
        work()

    (asked,) = model.asked("WorldMoves")
    assert "PLANTED" in asked
    assert sum("Out of my kitchen!" in text for text in table.wren.texts) == 1
    assert "PLANTED" not in str([table.wren.feed, model.asked("Utterance"), model.asked()])


def test_turns_without_progress_bring_a_move_for_the_quietest_at_no_query(model, work):
    table = refereed(dm=False)
    model.shaped("WorldMoves", moves({"do": "threat", "what": "threat_tide"}))
    table.ilsa.say("Hm.")
    table.wren.send("examine", feature=table.wren.view("room")["features"][0]["id"])
    assert Clock.objects.get().idle == 0

    counts = []
    for player in [table.wren, table.brom] * 6:
        assert not Job.objects.filter(kind="direct").exists()
        with CaptureQueriesContext(connection) as queries:
            player.say("What now?", to=table.ilsa.id, volume="shout")
        counts.append(len(queries))
    work()

    assert counts[-1] == counts[-3]
    assert "<hero in question>\\nilsa" in model.asked("WorldMoves")[0]
    assert "Timber groans." in table.brom.texts


def test_with_no_model_the_button_goes_through_clues_and_threats_to_a_reminder():
    topic = {"key": "late", "npc": "reeve", "label": "The ferry", "answer": "Late.", "teaches": ["ferry"]}
    quest = {
        "key": "out",
        "name": "Out",
        "stages": [{"key": "a", "text": "Find the cook.", "until": [{"in_room": "snug"}]}],
    }
    table = Table(inn(topics=[topic], quests=[quest]), dm=False)
    wren, seen = table.wren, []
    TurnRecord.objects.exclude(seat=wren.seat_id).update(seat=None)
    assert wren.actions["move_along"]["label"] == "Move things along"

    for _ in range(5):
        wren.send("move_along")
        seen.append(wren.last["text"])
        assert table.ilsa.refused("move_along") == "too_soon"
        a_minute_later()

    assert seen == [
        "You learn: The inn is in debt.",
        "A stooped man looks ready to talk. Worth asking: The ferry",
        "You notice a hidden way down.",
        "Timber groans.",
        "You take stock. Still to do: Find the cook. Not yet explored: the way to the north, the way down.",
    ]
    assert "Wren seems to have noticed something." in table.ilsa.texts
    assert "debt" not in str(table.ilsa.feed)


@pytest.mark.parametrize("answers", [[moves()], [Answer(status=529), moves({"do": "clue", "what": "the_villain"})]])
def test_when_the_model_fails_or_does_nothing_the_button_still_works(model, work, answers):
    table = refereed(dm=False)
    model.shaped("WorldMoves", *answers)

    table.wren.send("move_along")
    work("direct")

    assert len(model.asked("WorldMoves")) == len(answers)
    assert sum(each.texts.count("You learn: The inn is in debt.") for each in table.players) == 1


def test_a_human_dm_is_told_and_an_assisted_one_approves(model, work):
    table = Table(inn(), gm="human")
    before = table.rows()
    table.wren.send("move_along")
    assert table.dm.last["text"] == "Wren asks the game master to move things along."
    assert table.rows() == before

    a_minute_later()
    Campaign.objects.update(gm="assisted")
    model.shaped("WorldMoves", moves({"do": "threat", "what": "threat_tide"}))
    table.wren.send("move_along")
    work("direct")
    assert "Timber groans." not in table.wren.texts
    table.dm.answer(choice="approve")
    assert "Timber groans." in table.wren.texts

    table.fight()
    assert "move_along" not in table.wren.actions
    assert table.wren.refused("move_along") == "fight_in_progress"


def test_a_recruitment_job_delivered_twice_makes_one_member_who_is_in_the_next_fights_order(model):
    table = refereed(pack([COOK | {"room": "taproom", "at": [2, 2]}]))
    model.shaped("Reading", *[{"steps": [{"do": "recruit", "who": "cook"}]}] * 2)
    table.load(20, 20)
    table.wren.send("do", text="I ask the cook to come with us")
    job = jobs.lease(Job.objects.get(kind="referee").id)

    for _ in range(2):
        jobs.KINDS[job.kind].handler(job)
    table.fight()

    assert Companion.objects.count() == 1
    assert sum("Persuasion" in text for text in table.wren.texts) == 1
    assert [each["label"] for each in table.wren.view("encounter")["combatants"]].count("Cook") == 1


def test_a_small_model_opens_a_scene_with_no_call_and_moves_it_along_within_its_budget(model, work, settings):
    settings.LLM_BUDGET = 11_000
    player = Player(
        install.start_campaign(User.objects.create(username="ana"), "T", bundled.load("low-water"), dm=False)
    )
    model.shaped("WorldMoves", moves())

    player.send("take_hero", character="wren")
    work()
    assert ("The inn's mine" in " ".join(player.texts), model.bodies) == (True, [])
    player.send("move_along")
    work("direct")

    assert ["<npcs>" in each for each in model.prompts] == [True]
    assert max(map(len, model.bodies)) < 11_000
