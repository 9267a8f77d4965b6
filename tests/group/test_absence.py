import json

from campaigns import jobs, journal, views
from campaigns.group import members
from campaigns.viewers import Viewer
from characters.models import Character
from packs.export import story
from tests.cast import Table, pack
from tests.group.people import change, refusal
from tests.llm import conftest
from world.story.journal import search

model, work = conftest.model, conftest.work


def room_of(player):
    return player.view("room").get("name")


def active(table):
    return table.dm.view("encounter")["active"]


def test_an_absent_hero_follows_and_one_press_brings_their_player_back_with_a_recap(taproom):
    assert refusal(change, taproom.wren, taproom.ilsa, is_away=True) == "forbidden"
    assert refusal(change, taproom.dm, is_away=True) == "not_a_player"
    change(taproom.dm, taproom.ilsa, is_away=True)
    taproom.wren.send("go", exit="north")

    assert (room_of(taproom.ilsa), room_of(taproom.brom)) == ("Snug", "Taproom")
    assert taproom.ilsa.refused("go", exit="south") == "away"
    change(taproom.ilsa, is_away=False)
    assert taproom.ilsa.last["type"] == "recap"
    taproom.wren.send("go", exit="south")
    assert room_of(taproom.ilsa) == "Snug"


def test_nobody_waits_on_an_absent_hero(db):
    table = Table(dice="click")
    table.dm.send("call_check", of="wis", targets=["ilsa"])
    change(table.ilsa, is_away=True)
    assert table.dm.view("decisions")["decisions"] == []

    table.wren.send("rest", kind="short")
    table.brom.answer(choice="yes")
    assert table.dm.view("decisions")["decisions"] == []

    table.fight(("wren", "ilsa", "brom"), monster="ogre", at=[10, 6])
    change(table.dm, table.wren, is_away=True)
    assert active(table) == table.brom.id


def test_a_motion_does_not_wait_for_the_absent(db):
    table = Table(dm=False)
    table.wren.send("move", to=[3, 3])
    table.wren.send("propose_undo")
    table.ilsa.send("vote", motion=table.ilsa.view("motion")["motion"]["id"], agree=True)
    change(table.brom, is_away=True)

    assert table.wren.at == [1, 1]


def test_going_away_in_a_pause_moves_nothing_on_until_it_is_over(taproom):
    taproom.fight(("wren", "ilsa"), monster="ogre", at=[10, 6])
    taproom.dm.send("pause", openly=True)
    change(taproom.wren, is_away=True)
    assert active(taproom) == taproom.wren.id

    taproom.dm.send("resume")
    for job in jobs.due():
        jobs.run(job.id)
    assert active(taproom) == taproom.ilsa.id


def test_a_hero_sits_out_once_their_fight_is_over_and_rejoins_the_party_wherever_it_is(taproom):
    def on_stage():
        return [each["name"] for each in taproom.wren.view("party")["party"]]

    taproom.fight(("wren", "ilsa"))
    change(taproom.ilsa, when_away="sit_out", is_away=True)
    assert "Ilsa" in on_stage()
    taproom.dm.send("end_encounter")
    assert on_stage() == ["Wren", "Brom"]
    taproom.dm.send("rewind", turn=taproom.wren.say("Hm").turn)
    assert taproom.brom.refused("take_hero", character="ilsa") == "hero_taken"

    going = taproom.wren.send("go", exit="north").turn
    change(taproom.ilsa, is_away=False)
    assert room_of(taproom.ilsa) == "Snug"
    taproom.dm.send("rewind", turn=going)
    for job in jobs.due():
        jobs.run(job.id)
    assert room_of(taproom.ilsa) == "Taproom"


def test_a_borrower_plays_a_hero_without_their_past(db, model, work):
    data = pack(ilsa={"gp": 1})
    data["facts"] = [{"key": "clue", "text": "PASTclue", "known_by": ["ilsa"]}]
    data["lore"] = [{"key": "letter", "name": "A letter", "text": "PASTletter", "known_by": ["ilsa"]}]
    data["promises"] = [{"key": "debt", "by": "reeve", "to": "ilsa", "words": "PASTdebt"}]
    table = Table(data, gm="ai")
    with journal.unjournalled():
        Character.objects.filter(key="ilsa").update(backstory="PASTorphan", goal="PASTrevenge")
    table.wren.say("PASTwhisper", volume="whisper", to=table.ilsa.id)
    ilsa = table.ilsa.id

    def past(player):
        read = [player.view(name, ilsa) for name in views.VIEWS]
        text = json.dumps([read, player.feed, search(Viewer.at(player.seat, ilsa), "PASTwhisper")])
        return {word for word in ("orphan", "revenge", "clue", "letter", "debt", "whisper") if f"PAST{word}" in text}

    assert len(past(table.ilsa)) == 6
    assert refusal(change, table.ilsa, when_away="lend") == "bad_choice"
    change(table.ilsa, when_away="lend", lend_to=table.brom.seat_id, is_away=True)
    work()
    earlier = len(model.bodies)
    table.brom.send("ask", actor=ilsa, text="What is my past?")
    table.brom.send("go", actor=ilsa, exit="north")
    work()

    assert past(table.brom) == set()
    assert len(model.bodies) > earlier
    assert "PAST" not in str(model.bodies[earlier:])
    table.brom.send("go", actor=ilsa, exit="south")
    table.brom.send("move", actor=ilsa, to=[2, 4])
    assert refusal(story.told, Viewer.at(table.brom.seat, ilsa)) == "forbidden"
    assert table.brom.refused("level_up", actor=ilsa) == "forbidden"
    assert table.brom.refused("recap", actor=ilsa) == "nothing_to_recap"
    assert table.brom.refused("steal", target=ilsa, item="coin") == "needs_consent"
    change(table.ilsa, is_away=False)
    assert (table.ilsa.at, table.brom.refused("move", actor=ilsa, to=[3, 3])) == ([2, 4], "forbidden")


def test_a_lent_hero_goes_home_when_the_borrower_goes(taproom):
    change(taproom.ilsa, when_away="lend", lend_to=taproom.brom.seat_id, is_away=True)
    change(taproom.brom, is_away=True)
    assert taproom.ilsa.seat.characters == [taproom.ilsa.id]
    change(taproom.brom, is_away=False)
    assert taproom.brom.seat.characters == [taproom.brom.id, taproom.ilsa.id]

    members.remove(taproom.brom.seat, "me")
    assert taproom.ilsa.seat.characters == [taproom.ilsa.id]


def test_a_borrower_cannot_part_with_a_lent_heros_things(db):
    table = Table(pack(wren={"gp": 5}))
    change(table.wren, when_away="lend", lend_to=table.ilsa.seat_id, is_away=True)
    before, ilsa, lent = table.rows(), table.ilsa, {"actor": table.wren.id}
    tries = [
        ("drop", {"item": "rope"}),
        ("sell", {"item": "rope"}),
        ("give", {"target": ilsa.id, "gp": 5}),
        ("socialise", {"target": table.reeve, "verb": "bribe", "gp": 5}),
    ]

    assert [ilsa.refused(kind, **lent, **fields) for kind, fields in tries] == ["only_lent"] * len(tries)
    assert table.rows() == before
    assert {"drop", "give"}.isdisjoint(each["type"] for each in ilsa.view("actions", table.wren.id)["actions"])
    ilsa.send("drop", item="shield")
