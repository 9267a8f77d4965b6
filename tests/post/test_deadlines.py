"""The clock on a turn, and the default that is taken once when it runs out."""

from contextlib import suppress

import pytest
from django.db import connection

from campaigns import engine, jobs, preferences
from campaigns.models import Decision, Job, Seat
from campaigns.refusals import Refusal
from tests.cast import Table
from tests.export.journeys import Returned, exported
from tests.pages.visitors import at_once
from tests.post.tables import ByPost, caster, hours_left


def test_a_fight_in_which_one_player_never_answers_runs_to_its_end_with_each_default_taken_once(later):
    table = ByPost(ogre={"overrides": {"hp_max": 42}})
    for round_ in (1, 2, 3):
        assert table.turn == (round_, "Wren")
        # Each hero hits for 4 + 3, and the ogre misses.
        table.load(15, 4, 15, 4, 2)
        table.wren.send("attack", target=table.ogre)
        table.wren.send("end_turn")
        clock = table.ilsa.decision
        assert (clock["kind"], hours_left(table.ilsa)) == ("turn", 24)
        Job.objects.create(campaign=table.campaign, kind="deadline", data={"decision": clock["id"]})

        later(hours=23)
        assert table.turn == (round_, "Ilsa")
        Job.objects.create(campaign=table.campaign, kind="deadline", data={"decision": clock["id"]})
        later(hours=1)

        assert table.followed() == ["late"] * round_
        assert table.row("ogre").hp == 42 - 14 * round_

    assert table.wren.view("encounter")["outcome"] == "victory"
    assert table.wren.texts.count("Time has run out. Ilsa follows standing orders.") == 3
    assert table.ilsa.texts.count("Time has run out. You follow standing orders.") == 3
    assert not any("standing orders" in text for text in table.brom.texts)
    later(days=9)
    assert (len(table.followed()), Decision.objects.count()) == (3, 0)


def test_one_setting_brings_the_rest_and_a_live_table_may_have_a_clock_too(later):
    table = ByPost(pace="live", dice="auto")
    assert table.wren.view("decisions")["decisions"] == []

    preferences.change(table.dm.seat, {"turn_seconds": 3600})
    assert hours_left(table.wren) == 1
    preferences.change(table.dm.seat, {"pace": "post"})
    campaign = table.dm.seat.campaign
    assert (campaign.dice, campaign.decision_seconds, hours_left(table.wren)) == ("auto", 4 * 3600, 24)
    assert [each["text"] for each in table.ilsa.view("decisions")["waiting"]] == ["Waiting for Wren."]
    preferences.change(table.dm.seat, {"pace": "live"})

    later(days=2)
    assert (table.turn, table.followed()) == ((1, "Wren"), [])


def test_a_half_used_turn_is_only_finished_and_a_finished_one_is_left_alone(later):
    table = ByPost()
    table.misses()
    later(hours=10)
    table.wren.send("attack", target=table.ogre)
    assert hours_left(table.wren) == 14

    later(hours=14)
    assert (table.turn, len(table.told("Wren attacks")), table.told("Wren dodges")) == ((1, "Ilsa"), 1, [])

    later(hours=25, work=False)
    table.ilsa.send("end_turn")
    later()
    assert (table.turn, table.followed()) == ((2, "Wren"), ["late"])


def test_of_a_players_move_and_two_workers_at_once_only_one_takes_the_turn(transactional_db, later):
    table = ByPost(played_by="dm")
    table.misses()
    first = Job.objects.get(kind="deadline")
    second = Job.objects.create(campaign=table.campaign, kind="deadline", data=first.data)
    later(days=1, work=False)

    def play():
        with suppress(Refusal):
            table.wren.send("play_orders")

    at_once(lambda act: act(), [play, *(lambda job=job: jobs.run(job.id) for job in (first, first, second))])
    connection.close()

    assert (table.turn, len(table.followed()), len(table.told("Wren attacks"))) == ((1, "Ilsa"), 1, 1)


def test_a_rewind_gives_the_turn_back_with_a_fresh_day(later):
    table = ByPost()
    table.misses()
    later(days=1)
    (lapse,) = [entry["turn"] for entry in table.dm.feed if entry["type"] == "orders"]

    table.dm.send("rewind", turn=lapse)
    later(hours=23)
    assert (table.turn, table.followed(), hours_left(table.wren)) == ((1, "Wren"), [], 1)

    later(hours=1)
    assert (table.turn, table.followed()) == ((1, "Ilsa"), ["late"])


def test_a_rewind_to_before_the_clock_was_set_starts_one(later):
    table = ByPost(turn_seconds=0)
    moved = table.wren.send("dodge").turn
    preferences.change(table.dm.seat, {"turn_seconds": 7200})

    table.dm.send("rewind", turn=moved)
    later()

    assert hours_left(table.wren) == 2


def test_the_clock_stands_still_in_a_pause_and_while_the_room_waits_for_the_dm(later):
    table = ByPost()
    later(hours=4)
    table.dm.send("pause", openly=True)
    later(days=3)
    table.dm.send("resume")
    assert hours_left(table.wren) == 20

    table.wren.send("do", text="I swing from the rafters.")
    later(hours=23)
    assert (table.dm.decision["kind"], hours_left(table.dm)) == ("ruling", 1)
    table.dm.answer(choice="allow")
    assert hours_left(table.wren) == 20

    later(hours=20)
    assert (table.turn, table.followed()) == ((1, "Ilsa"), ["late"])


def test_a_fight_that_nobody_answers_pauses_after_two_rounds_until_someone_returns(later):
    table = ByPost()
    table.misses()
    for _ in range(9):
        later(days=1)

    assert (table.turn, len(table.followed()), table.wren.view("pause")["paused"]) == ((3, "Wren"), 4, True)
    assert len(table.told("Nobody has answered")) == 1

    table.ilsa.send("resume")
    assert hours_left(table.wren) == 24
    later(days=1)
    assert table.turn == (3, "Ilsa")


def test_a_reaction_is_declined_and_a_death_save_rolled_when_nobody_answers(later):
    table = ByPost(wren=caster("wizard", "shield", overrides={"hp_max": 5}), played_by="dm", dice="click")
    table.wren.send("end_turn")
    table.ilsa.send("end_turn")
    table.load(8, 1, 1, 12)
    table.dm.send("attack", actor="ogre", target="wren")
    assert (table.wren.decision["kind"], hours_left(table.wren)) == ("reaction", 4)

    later(hours=4)
    assert "Time ran out, so the answer is “No”." in table.wren.texts
    table.dm.send("end_turn", actor="ogre")
    later(hours=4)

    assert (table.row("wren").death_successes, table.turn) == (1, (2, "Ilsa"))


def test_a_late_turn_waits_for_none_of_its_own_dice_and_begins_with_what_was_queued(later):
    rat = {"key": "rat", "name": "Rat", "monster": "giant-rat", "at": [6, 1]}
    table = ByPost(others=[rat], played_by="dm", dice="physical")
    table.ilsa.send("attack", target=table.row("rat").id, queue=True)
    table.wren.send("end_turn")
    # The ogre misses her as she leaves its reach.
    table.load(2, 15, 8)

    later(days=1)

    assert (table.row("rat").life, table.row("ogre").hp, table.turn) == ("dead", 200, (1, "Ogre"))
    assert Decision.objects.count() == 0


def test_the_dm_can_hurry_a_turn_and_another_player_cannot(later):
    table = ByPost()
    clock = table.wren.decision["id"]

    assert table.ilsa.refused("force", decision=clock) == "forbidden"
    assert table.brom.refused("force", decision=clock) in ("forbidden", "not_found")
    table.dm.send("force", decision=clock)

    assert (table.followed(), table.turn) == (["hurried"], (1, "Ilsa"))


def test_nobody_waits_for_a_player_who_is_away_unless_all_are(later):
    table = ByPost(pace="live", dice="physical")
    table.misses()
    Seat.objects.filter(id=table.ilsa.seat_id).update(is_away=True)

    table.wren.send("end_turn")
    assert (table.turn, table.followed(), len(table.told("Ilsa attacks"))) == ((2, "Wren"), ["away"], 1)

    Seat.objects.update(is_away=True)
    with pytest.raises(Refusal, match="as it should be"):
        engine.execute_as_server(table.campaign.id, {"type": "review_turns"})

    table.dm.send("pause", openly=True)
    Seat.objects.filter(id=table.ilsa.seat_id).update(is_away=False)
    with pytest.raises(Refusal, match="as it should be"):
        engine.execute_as_server(table.campaign.id, {"type": "review_turns"})
    table.dm.send("resume")
    later()
    assert (table.turn, len(table.told("Wren attacks"))) == ((2, "Ilsa"), 1)


def test_by_post_a_vote_waits_a_whole_turn_and_a_rest_four_hours(later):
    table = Table(dm=False, pace="post")
    table.wren.send("rest", kind="short")
    assert hours_left(table.ilsa) == 4
    later(hours=4)
    assert "Time ran out, so the answer is “Yes”." in table.ilsa.texts

    table.wren.send("propose_undo")
    later(hours=23)
    assert table.ilsa.view("motion")["motion"]
    later(hours=1)
    assert table.ilsa.view("motion")["motion"] is None


def test_an_export_comes_back_with_its_pace_its_clock_and_its_orders(later):
    table = ByPost()
    (sword, _) = table.wren.sheet["attacks"]
    table.wren.send("set_orders", orders=[{"do": "attack", "using": sword["id"]}])

    back = Returned(exported(table))
    wren = back.join("ivy", "wren")
    assert (back.campaign.pace, back.campaign.turn_seconds, hours_left(wren)) == ("post", 24 * 3600, 24)
    later(days=1)

    assert any(text.startswith("You attack") and "Longsword" in text for text in wren.texts)
