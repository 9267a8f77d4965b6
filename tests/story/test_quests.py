import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.refusals import Refusal
from tests.story.tales import carried, choices, lever, press, table


def stage(key, *until, **more):
    return {"key": key, "text": key.title(), "until": list(until), **more}


def quest(*stages, key="errand", **more):
    return {"key": key, "name": key.title(), "stages": list(stages), **more}


def progress(player):
    return {q["name"]: (q["status"], [each["text"] for each in q["stages"]]) for q in player.view("journal")["quests"]}


def signs(player):
    return [(each["text"], each["when"]) for each in player.view("journal")["signs"]]


ERRAND = quest(
    stage("go", {"in_room": "snug"}),
    stage("fetch", {"carries": "bell"}),
    stage("learn", {"knows": "why"}),
    stage("report", {"talking_to": "reeve"}, then=[{"say": "Well done."}]),
    reward={"xp": 50, "gp": 10, "items": ["dagger"], "from": "reeve"},
    ending="The bell is home.",
)


def test_events_complete_stages_and_the_reward_is_paid_once(db):
    cast = {"snug": {"items": [{"slug": "bell", "at": [1, 1]}]}, "reeve": {"gp": 30, "items": ["dagger", "dagger"]}}
    sequel = quest(stage("rest"), key="sequel", requires=[{"quest_done": "errand"}])
    game = table(cast, quests=[ERRAND, sequel], facts=[{"key": "why", "text": "It was pawned."}])
    game.wren.say("Too soon.", to=game.reeve)
    assert progress(game.brom) == {"Errand": ("active", ["Go"])}

    game.wren.send("go", exit="north")
    game.wren.send("take", item=choices(game.wren, "take")["Bell"])
    game.dm.send("reveal_fact", fact="why", target="wren")
    game.wren.send("go", exit="south")
    assert progress(game.brom) == {"Errand": ("active", ["Go", "Fetch", "Learn", "Report"])}
    before = game.rows()
    last = game.wren.say("Here it is.", to=game.reeve)
    game.dm.send("rewind", turn=last.turn)
    assert game.rows() == before

    game.wren.say("Here it is.", to=game.reeve)
    game.wren.say("Here it is again.", to=game.reeve)
    assert game.dm.refused("move_quest", quest="errand", how="complete") == "no_change"
    assert [(each.sheet["xp"], each.sheet["purse_cp"]) for each in game.players] == [(50, 334), (50, 333), (50, 333)]
    assert (game.row("reeve").purse_cp, carried(game.wren).count("Dagger")) == (2000, 1)
    assert {"Quest complete: Errand. The bell is home.", "A stooped man says to you: “Well done.”"} <= {
        *game.wren.texts
    }
    assert progress(game.ilsa)["Sequel"] == ("active", ["Rest"])


def test_a_death_takes_a_branch_or_fails_a_quest_with_no_reward(db):
    forked = quest(
        stage("ask", {"talking_to": "reeve"}, branches=[{"when": [{"dead": "reeve"}], "to": "buried"}]),
        stage("thanked", ends="done"),
        stage("buried", ends="done", then=[{"xp": {"xp": 1, "who": "heroes"}}]),
    )
    guard = quest(stage("watch"), key="guard", fails_when=[{"dead": "reeve"}], reward={"xp": 99}, failure="He is gone.")
    game = table(quests=[forked, guard])

    game.dm.send("damage", target="reeve", parts=[{"amount": 99, "type": "fire"}])

    endings = [(each["status"], each["ending"]) for each in game.wren.view("journal")["quests"]]
    assert (endings, game.wren.sheet["xp"]) == ([("done", "Buried"), ("failed", "He is gone.")], 1)


def test_a_private_quest_needs_its_prerequisites_and_is_shared_by_retelling(db):
    own = quest(
        stage("one"), stage("two"), stage("three"), automatic=False, public=False, requires=[{"carries": "rope"}]
    )
    levers = [lever({"start_quest": "errand"}), lever({"advance_quest": "errand"}, key="on")]
    game = table(
        {"brom": {"at": [11, 6]}}, quests=[own], features=[*levers, lever({"fail_quest": "errand"}, key="off")]
    )

    press(game.ilsa)
    assert game.dm.view("journal")["quests"][0]["status"] == "waiting"
    press(game.wren)
    assert [bool(progress(each)) for each in game.players] == [True, False, False]

    game.wren.send("retell", what=choices(game.wren, "retell")["One"])
    press(game.ilsa, "on")
    assert game.dm.refused("move_quest", quest="errand", stage="one") == "not_found"
    game.dm.send("move_quest", quest="errand")
    press(game.ilsa, "off")
    assert progress(game.ilsa) == {"Errand": ("failed", ["One", "Two", "Three"])}
    assert not [each for each in game.brom.feed if each["type"] == "quest"]


def test_a_quest_cannot_lead_backwards(db):
    with pytest.raises(Refusal, match="only goes forward"):
        table(quests=[quest(stage("one"), stage("two", next="one"))])


def test_a_misspelt_stage_or_interaction_is_refused(db):
    with pytest.raises(Refusal, match="has no stage"):
        table(quests=[quest(stage("one"))], features=[lever({"advance_quest": {"quest": "errand", "to": "won"}})])
    with pytest.raises(Refusal, match="has no interaction"):
        table(features=[lever(when=[{"used": {"feature": "lever", "interaction": "push"}}])])


def test_talk_that_no_quest_waits_for_costs_no_more_queries(db):
    def queries(game):
        with CaptureQueriesContext(connection) as captured:
            game.wren.say("Evening.", to=game.ilsa.id)
        return len(captured)

    assert queries(table(quests=[quest(stage("report", {"talking_to": "reeve"}))])) == queries(table())


def step(minutes, text, **more):
    return {"minutes": minutes, "signs": [{"text": text}], **more}


def test_threats_take_their_steps_in_order_across_a_long_wait(db):
    far = {"minutes": 30, "signs": [{"text": "Drip", "rooms": ["snug"]}]}
    skipped = step(10, "Never", when=[{"hour": {"from": 12}}])
    flood = [step(60, "Damp", then=[{"start_threat": "mould"}]), far, skipped, step(140, "Wet")]
    threats = [
        {"key": "flood", "name": "Flood", "steps": flood},
        {"key": "mould", "name": "Mould", "automatic": False, "steps": [step(60, "Spots"), step(9999, "Rot")]},
    ]
    dry = quest(stage("bail"), fails_when=[{"threat": {"threat": "flood", "status": "fulfilled"}}])
    game = table({"brom": {"room": "snug", "at": [1, 1]}}, threats=threats, quests=[dry])

    game.dm.send("pass_time", minutes=600)

    assert signs(game.wren) == [("Damp", "Day 1, 09:00"), ("Spots", "Day 1, 10:00"), ("Wet", "Day 1, 12:00")]
    assert signs(game.brom)[1] == ("Drip", "Day 1, 09:30")
    assert (game.wren.view("room")["time"], progress(game.wren)["Errand"][0]) == ("Day 1, 18:00", "failed")
    assert "threats" not in game.wren.view("journal")
    assert [each["status"] for each in game.dm.view("journal")["threats"]] == ["fulfilled", "active"]


def test_a_threat_can_be_delayed_hurried_and_stopped(db):
    flood = {"key": "flood", "name": "Flood", "steps": [step(60, "Damp"), step(60, "Wet"), step(60, "Drowned")]}
    levers = [lever({"delay_threat": {"threat": "flood", "minutes": 30}}), lever({"stop_threat": "flood"}, key="plug")]
    game = table(threats=[flood], features=levers)

    press(game.wren)
    game.dm.send("pass_time", minutes=89)
    assert signs(game.wren) == []
    game.dm.send("pass_time", minutes=1)
    game.dm.send("move_threat", threat="flood")
    press(game.wren, "plug")
    game.dm.send("pass_time", minutes=600)

    assert signs(game.wren) == [("Damp", "Day 1, 09:30"), ("Wet", "Day 1, 09:30")]
    assert game.dm.refused("move_threat", threat="flood") == "no_change"


def test_what_the_dm_writes_in_play_takes_effect(db):
    game = table()

    game.dm.send("create_fact", key="why", text="It was pawned.", known_by=["wren"])
    game.dm.send("create_quest", **quest(stage("learn", {"knows": "why"}), stage("go", {"in_room": "snug"})))
    game.dm.send("create_threat", key="flood", name="Flood", steps=[step(5, "Damp")])
    game.dm.send("pass_time", minutes=5)
    game.wren.send("go", exit="north")

    assert progress(game.wren) == {"Errand": ("done", ["Learn", "Go"])}
    assert signs(game.wren) == [("Damp", "Day 1, 08:05")]
