from social.models import RegardChange
from tests.cast import Table, pack


def regard(table, hero="wren"):
    return table.dm.view("people", hero)["people"][0]["regard"]


def test_an_insult_cools_an_npc_towards_the_speaker_alone(taproom):
    for _ in range(2):
        taproom.wren.say("Nice chain. Stolen?", to=taproom.reeve, intent="insult")

    (reeve,) = taproom.wren.view("people")["people"]
    assert (reeve["id"], reeve["label"], reeve["attitude"]) == (taproom.reeve, "a stooped man", "cold")
    assert (regard(taproom), regard(taproom, "ilsa")) == (30, 50)
    assert [(each.change, each.cause) for each in RegardChange.objects.all()] == [(-10, "an insult")] * 2


def test_talk_gains_at_most_ten_a_day(taproom):
    for _ in range(5):
        taproom.wren.say("What a fine chain.", to=taproom.reeve, intent="compliment")
    assert regard(taproom) == 60

    taproom.dm.send("pass_time", minutes=24 * 60)
    taproom.wren.say("Still fine.", to=taproom.reeve, intent="compliment")

    assert regard(taproom) == 63


def test_an_npc_is_unmoved_by_what_they_did_not_hear(taproom):
    taproom.dm.send("set_condition", target="reeve", condition="deafened", on=True)

    taproom.wren.say("You old goat.", to=taproom.reeve, intent="insult")

    assert regard(taproom) == 50


def test_people_are_remembered_after_leaving_them(taproom):
    taproom.wren.send("go", exit="north")

    assert [each["label"] for each in taproom.wren.view("people")["people"]] == ["a stooped man"]


def test_scripts_read_and_shift_regard_beyond_the_daily_cap(db):
    def deed(key, condition, by):
        shift = {"shift_regard": {"by": by, "npc": "reeve", "cause": key}}
        return {"key": key, "label": key, "when": [condition], "success": [shift]}

    deeds = [
        deed("polish", {"regard_at_most": {"regard": 50, "npc": "reeve"}}, 25),
        deed("ring", {"regard_at_least": {"regard": 75, "npc": "reeve"}}, -5),
    ]
    bell = {"key": "bell", "name": "the bell", "room": "taproom", "at": [0, 0], "interactions": deeds}
    table = Table(pack() | {"features": [bell]})
    table.dm.send("examine", actor="wren", feature="bell")

    assert table.dm.refused("interact", actor="wren", interaction="bell.ring") == "not_found"
    table.dm.send("interact", actor="wren", interaction="bell.polish")
    table.dm.send("interact", actor="wren", interaction="bell.ring")

    assert [(each.change, each.cause) for each in RegardChange.objects.all()] == [(25, "polish"), (-5, "ring")]
    assert (regard(table), regard(table, "ilsa")) == (70, 50)


def test_the_dm_reads_each_npcs_regard_for_every_hero_and_for_the_party(taproom):
    taproom.wren.say("Or else.", to=taproom.reeve, intent="threaten")

    (reeve,) = taproom.dm.view("people")["people"]

    assert (reeve["regard"], reeve["attitude"], reeve["here"]) == (45, "neutral", True)
    assert [(each["name"], each["regard"]) for each in reeve["toward"]] == [("Wren", 35), ("Ilsa", 50), ("Brom", 50)]
    assert "-15" in [each["what"] for each in reeve["toward"][0]["why"]]
