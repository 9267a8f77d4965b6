import re

from campaigns import seating, tokens
from campaigns.group import members
from campaigns.models import Invite
from tests.cast import Player, Table
from tests.group.people import change, refusal, spectator
from tests.llm import conftest
from tests.pages.visitors import Visitor

model, work = conftest.model, conftest.work


def test_a_spectator_sees_what_the_party_does_in_the_open(taproom):
    sam = spectator(taproom)
    taproom.wren.say("Good evening.")
    taproom.dm.send("narrate", text="The fire spits.")
    taproom.brom.send("go", exit="north")
    taproom.brom.say("All alone.")
    taproom.wren.say("Only for you.", volume="whisper", to=taproom.ilsa.id)
    taproom.fight(("wren", "ilsa"))
    taproom.load(15, 1)
    taproom.wren.send("attack", target=taproom.dm.view("encounter")["combatants"][-1]["id"])
    sam.send("ooc", text="Bravo!")

    read = " ".join(sam.texts)
    assert all(each in read for each in ("Good evening.", "The fire spits.", "Longsword", "Bravo!"))
    assert not any(each in read for each in ("All alone", "Only for you", "Snug", "You "))
    assert set(sam.actions) == {"ooc"}
    assert sam.refused("take_hero", character="wren") == sam.refused("roll", dice="1d4") == "spectator"


def test_a_spectator_has_no_vote_and_can_become_a_player(db):
    table = Table(dm=False)
    sam, sue = spectator(table), spectator(table, "sue")
    table.wren.send("move", to=[3, 3])
    table.wren.send("propose_undo")
    motion = table.wren.view("motion")["motion"]["id"]
    assert sam.refused("vote", motion=motion, agree=False) == "spectator"
    for each in (table.ilsa, table.brom):
        each.send("vote", motion=motion, agree=True)
    assert table.wren.at == [1, 1]

    assert refusal(change, sam, is_spectator=False) == "forbidden"
    change(table.dm, sam, is_spectator=False)
    seating.accept(sue.seat.user, seating.invite(table.dm.seat).code)
    assert [each.seat.needs_a_hero for each in (sam, sue)] == [True, True]


def test_a_removed_players_hero_stays_and_nothing_waits_for_them(db):
    table = Table(dm=False, dice="physical")
    ana, code = table.wren.seat.user, Invite.objects.get().code
    secret = tokens.issue(ana, campaign_id=table.campaign.id)
    table.ilsa.say("Remember me.", volume="whisper", to=table.wren.id)
    table.brom.send("rest", kind="short")
    table.ilsa.answer(choice="yes")
    assert refusal(members.remove, table.ilsa.seat, table.wren.seat_id) == "forbidden"
    assert refusal(members.remove, table.dm.seat, "me") == "owner_stays"

    members.remove(table.dm.seat, table.wren.seat_id)

    assert table.brom.view("decisions")["waiting"] == []
    assert tokens.access_for(secret) is None
    assert refusal(seating.accept, ana, code) == "invite_revoked"
    assert any("Remember me." in each for each in table.memories("wren"))
    back = Player(seating.accept(ana, seating.invite(table.dm.seat).code, "wren"))
    assert back.sheet["id"] == table.wren.id


def test_the_house_plays_a_departed_players_hero_when_there_is_no_dm(taproom):
    taproom.fight(("wren", "ilsa"), monster="ogre", at=[10, 6])
    change(taproom.dm, is_dm=False)
    members.remove(taproom.wren.seat, "me")

    assert taproom.ilsa.view("encounter")["active"] == taproom.ilsa.id
    assert not Invite.objects.get().revoked


def test_the_dms_seat_is_handed_over_with_what_waits_on_it(taproom):
    taproom.dm.send("ooc", text="I am tired.")
    taproom.brom.send("do", text="I juggle.")
    assert refusal(change, taproom.wren, is_dm=True) == "forbidden"

    change(taproom.dm, taproom.wren, is_dm=True)

    assert taproom.brom.last["text"] == "dee hands the DM's seat to ana, who can now see every secret."
    assert (taproom.wren.decision["kind"], taproom.wren.seat.characters) == ("ruling", [taproom.wren.id])
    assert taproom.dm.view("decisions")["decisions"] == []
    assert [each["type"] for each in taproom.dm.feed if each["type"] != "withheld"] == ["ooc", "note"]
    assert taproom.dm.refused("narrate", text="Hm") == "forbidden"

    change(taproom.wren, is_dm=False)
    assert taproom.brom.last["data"] == {"verdict": "lapse"}


def test_the_model_takes_up_a_ruling_that_the_dm_leaves_behind(db, model):
    table = Table()
    table.brom.send("do", text="I juggle.")
    decision = table.dm.decision["id"]
    change(table.dm, is_dm=False)

    assert table.campaign.jobs.filter(data__decision=decision).exclude(kind="deadline").count() == 1


def test_the_owner_hands_over_the_campaign_and_can_then_be_removed(taproom):
    assert refusal(change, taproom.wren, is_owner=True) == "forbidden"
    change(taproom.dm, taproom.wren, is_owner=True)
    assert refusal(members.remove, taproom.dm.seat, taproom.wren.seat_id) == "owner_stays"

    members.remove(taproom.wren.seat, taproom.dm.seat_id)
    assert taproom.ilsa.last["text"] == "dee is no longer the DM, and the table has none. ana removes dee."


def test_the_page_does_each_of_these(taproom):
    ana, dee = Visitor(taproom.wren.seat.user), Visitor(taproom.dm.seat.user)
    table = f"/campaigns/{taproom.campaign.id}/"
    ana.open(f"{table}group/")
    assert "Name up to 10" in ana.submit(limits="save", lines="x" * 61).text
    ana.submit(limits="save", lines="<b>Spiders\r\n\r\nwasps", veils="")
    assert "Say to whom" in ana.submit(plans="away", when_away="lend").text
    ana.submit(plans="away", when_away="lend", lend_to=taproom.brom.seat_id)

    page = dee.open(f"{table}group/").text
    assert re.search(r"&lt;b&gt;spiders.*wasps.*Runs the game.*ana.*Plays Wren.*Away", page, re.DOTALL)
    assert "I am back" in ana.open(table).text
    assert ana.submit(f"{table}group/", back="me").path == table
    assert taproom.wren.seat.characters == [taproom.wren.id]

    assert "wasps" not in dee.submit(strike="wasps").text
    assert "Only the DM" in ana.submit(f"{table}group/", remove=taproom.brom.seat_id).text
    assert ana.submit(f"{table}group/", remove="me").path == "/"

    dee.submit(f"{table}invites/", for_spectators="yes")
    ana.open(f"/join/{Invite.objects.get(for_spectators=True).code}/")
    assert "invited to watch" in ana.form.text
    assert ana.submit().path == table
