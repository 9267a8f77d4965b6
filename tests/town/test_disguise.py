import json

import pytest
from django.test import Client
from django.urls import reverse

from campaigns import views
from campaigns.refusals import Refusal
from social.models import Impression, RegardChange
from tests.cast import Table, fighter, pack
from tests.town.millford import DAYS, Millford, offered

pytestmark = pytest.mark.django_db

TINKER = {"key": "tinker", "character": "reeve", "seen_as": "a tinker", "name": "Old Tom", "description": "Sooty."}


def guise_of(table, key):
    return table.row(key).guises[-1]["id"]


def in_disguise(guise=None, reeve=None, **lists):
    secrets = {"name": "PLANTEDname", "seen_as": "PLANTEDlooks", "description": "PLANTEDface", "at": [3, 2]}
    secrets |= {"greeting": "I am PLANTEDgreeting.", "gp": 5}
    return Table(pack(reeve=secrets | (reeve or {})) | {"guises": [TINKER | (guise or {})], **lists})


def all_that_reaches(player):
    client = Client()
    client.force_login(player.seat.user)
    page = client.get(reverse("table", args=[player.seat.campaign_id]))
    assert page.status_code == 200
    return json.dumps([page.text, player.feed, *(player.view(name) for name in views.VIEWS)])


def test_a_disguised_thief_escapes_the_blame_until_unmasked():
    town = Millford(people={"wren": {"room": "gaol", "items": ["disguise-kit"]}})
    town.load(18)
    town.wren.send("disguise", seen_as="a hooded tinker")
    town.dm.send("edit_character", id="wren", room="market", at=[1, 1])
    theft, hood = town.rob_the_pedlar(), guise_of(town, "wren")
    town.dm.send("edit_character", id="wren", room="mill")
    town.dm.send("edit_character", id="hermit", room="gaol")
    town.wren.send("drop_guise")
    town.dm.send("edit_character", id="wren", room="store")
    town.wait(2 * DAYS)

    assert town.knowers(theft) == {"baker", "carter", "grocer"}
    assert "Carter tells you: A hooded tinker stole from Pedlar." in town.memories("grocer")
    assert not any("Wren" in each for each in town.memories("carter"))
    assert [town.regard(each, hood) for each in ("baker", "grocer")] == [35, 35]
    assert [town.regard(each) for each in ("baker", "grocer")] == [50, 50]
    assert town.price(town.wren) == 200

    town.dm.send("edit_character", id="wren", room="mill")
    town.load(18)
    town.wren.send("disguise", guise=hood)
    town.dm.send("edit_character", id="wren", room="market", at=[1, 1])
    town.load(20)
    town.dm.send("scrutinise", actor="baker", target=hood)
    town.dm.send("edit_character", id="wren", room="mill")
    town.wren.send("drop_guise")
    assert [town.regard(each) for each in ("baker", "grocer")] == [35, 50]
    town.dm.send("edit_character", id="wren", room="store")
    town.wait(2 * DAYS)

    assert [town.regard(each) for each in ("baker", "carter", "grocer", "pedlar")] == [35, 35, 35, 50]
    assert town.price(town.wren) == 250
    trace = {each["kind"]: each["steps"] for each in town.dm.view("rumours")["rumours"]}
    assert [each["blames"] for each in trace["theft"]] == ["Wren"] * 3
    told = [(each["name"], each["from"]) for each in trace["guise"]]
    assert {("Baker", None), ("Carter", "Baker"), ("Grocer", "Carter")} <= set(told)
    grocers = {"relationship__npc": town.id("grocer"), "relationship__toward": town.wren.id}
    assert [(each.change, each.cause) for each in RegardChange.objects.filter(**grocers)] == [
        (-15, "stealing from Pedlar, as Carter told it")
    ]
    assert [each.cause for each in Impression.objects.filter(**grocers)] == ["being a hooded tinker, as Carter told it"]


def test_nothing_that_reaches_a_player_names_the_npc_behind_a_guise():
    table = in_disguise(reeve={"tier": "merchant"}, facts=[{"key": "tip", "text": "Rain.", "known_by": ["reeve"]}])
    wren, tinker = table.wren, guise_of(table, "reeve")
    assert (wren.sees["a tinker"]["id"], wren.sees["a tinker"]["description"]) == (tinker, "Sooty.")
    assert offered(wren, "scrutinise", "target") == [tinker]
    assert wren.refused("say", text="Hello.", to=table.reeve) == "not_found"

    wren.say("Hello.", to=tinker, intent="greet")
    wren.say(tinker)
    for topic in ("who", "news"):
        wren.send("converse", target=tinker, topic=topic)
    table.dm.send("say", actor="reeve", text="Pots to mend!")
    table.dm.send("move", actor="reeve", to=[2, 2])
    table.load(20)
    table.ilsa.send("steal", target=tinker, item="coin")
    table.load(2)
    wren.send("scrutinise", target=tinker)
    assert wren.last["text"] == "Old Tom seems to be no one else."
    assert wren.refused("scrutinise", target=tinker) == "searched_already"
    seen = all_that_reaches(wren)
    sides = [{"character": "wren", "side": "party", "initiative": 20}, {"character": "reeve", "side": "foes"}]
    sides[1]["initiative"] = 1
    table.dm.send("start_encounter", participants=sides, relations=[["party", "foes", "hostile"]])
    table.load(18, 1, 2)
    wren.send("attack", target=tinker)
    wren.send("end_turn")
    seen += all_that_reaches(wren)
    table.dm.send("end_encounter")

    seen += all_that_reaches(wren) + all_that_reaches(table.ilsa) + json.dumps(table.memories("wren"))
    assert "Old Tom" in seen
    assert [each for each in ("PLANTED", table.reeve) if each in seen] == []
    assert "PLANTEDname" in table.dm.sees


def test_a_refusal_does_not_give_away_who_wears_a_guise():
    table = in_disguise(reeve={"at": [11, 6]})

    with pytest.raises(Refusal) as caught:
        table.wren.say("Psst.", volume="whisper", to=guise_of(table, "reeve"))

    assert caught.value.code == "out_of_earshot"
    assert [each for each in ("PLANTED", table.reeve) if each in json.dumps(caught.value.as_dict())] == []


def test_someone_known_and_their_guise_are_two_people_until_it_is_seen_through():
    table = in_disguise({"worn": False}, {"name": "Aldous", "seen_as": ""})
    wren, tinker = table.wren, guise_of(table, "reeve")
    table.dm.send("edit_guise", id="tinker", worn=True)

    def people(player):
        return {(each["id"], each["label"], each["here"]) for each in player.view("people")["people"]}

    assert people(wren) == {(table.reeve, "Aldous", False), (tinker, "a tinker", True)}
    table.dm.send("create_character", key="hob", name="Hob", room="taproom", at=[1, 2])
    assert {table.reeve, tinker} <= set(offered(wren, "spread_rumour", "about"))
    wren.send("spread_rumour", target=table.row("hob").id, about=table.reeve, claim="praise")
    assert any("Aldous is well spoken of." in each for each in table.memories("hob"))
    table.dm.send("delete_character", id="hob")
    before = table.rows()
    table.load(15)
    look = wren.send("scrutinise", target=tinker)

    assert wren.last["text"] == "You see through a disguise: a tinker is Aldous."
    assert people(wren) == {(table.reeve, "Aldous", True)}
    assert "a tinker" in table.ilsa.sees
    fact = wren.view("journal")["facts"][-1]
    wren.send("retell", what=fact["id"])
    assert table.ilsa.sees["Aldous"]["guise"] == {"id": tinker, "label": "Old Tom"}
    table.dm.send("rewind", turn=look.turn)
    assert table.rows() == before


def test_watchers_know_and_an_improvised_guise_fails_before_sharp_eyes():
    town = Millford(people={"wren": {"room": "mill"}})
    assert town.wren.refused("disguise") == "invalid"
    assert town.wren.refused("drop_guise") == "no_guise"
    assert town.wren.refused("disguise", guise=town.id("baker")) == "not_found"
    town.load(20, 12)

    town.wren.send("disguise", seen_as="a friar")
    town.dm.send("edit_character", id="wren", room="market")

    (fact,) = town.deeds("guise")
    assert town.knowers(fact) == {"hermit", "baker"}
    assert any("A friar" in each for each in town.memories("pedlar"))
    assert not any("Wren" in each for each in town.memories("pedlar"))
    assert not any("Deception" in each or "through a disguise" in each for each in town.wren.texts)
    assert town.ilsa.sees["Wren"]["id"] == town.wren.id
    assert town.wren.view("room")["time"] == "Day 1, 08:10"
    town.dm.send("see_through", target="wren", observer="pedlar")
    assert town.knowers(fact) == {"hermit", "baker", "pedlar"}


def test_the_helpless_can_be_unmasked_and_a_script_notices():
    stages = [{"key": "ask", "text": "Who is he?", "until": [{"seen_through": "tinker"}]}]
    table = in_disguise(quests=[{"key": "who", "name": "The tinker", "stages": stages}])
    tinker = guise_of(table, "reeve")
    assert table.wren.refused("unmask", target=tinker) == "not_helpless"
    table.dm.send("edit_character", id="reeve", conditions=["paralyzed"])

    table.wren.send("unmask", target=tinker)

    assert table.brom.sees["PLANTEDlooks"]["id"] == table.reeve
    assert [each["status"] for each in table.wren.view("journal")["quests"]] == ["done"]


def test_disguise_self_takes_no_time_and_ends_with_the_spell():
    wizard = fighter("wren", [1, 1], equipped=(), room="snug")
    wizard["build"] |= {"class": "wizard", "spells": ["disguise-self"]}
    table = Table(pack(wren=wizard))
    table.wren.send("cast", spell="disguise-self")
    start = table.wren.view("room")["time"]
    table.load(17, 1)

    table.wren.send("disguise", seen_as="a friar")

    assert (table.row("wren").guises[0]["total"], table.wren.view("room")["time"]) == (17, start)
    table.dm.send("pass_time", minutes=61)
    assert "You drop the guise of a friar." in table.wren.texts


def own_affairs():
    """The reeve, with one of everything that an author can write for him, and his guise with its own."""
    asking = {"objective": "PLANTEDrequest", "severity": "submission"}
    reeve = {"tier": "merchant", "regard": 90, "items": [{"slug": "rope", "name": "PLANTEDware"}]}
    reeve["topics"] = [
        {"key": "own", "label": "PLANTEDtopic", "answer": "Yes."},
        {"key": "pots", "label": "Pots", "answer": "Tuppence.", "guise": "tinker"},
    ]
    reeve["requests"] = [{"key": "own", **asking}, asking | {"key": "mend", "objective": "Mend it", "guise": "tinker"}]
    reeve["fears"] = [{"key": "audit", "text": "PLANTEDfear", "argument": "PLANTEDargument"}]
    return {"reeve": reeve, "shops": [{"key": "tolls", "name": "PLANTEDsign", "keeper": "reeve"}]}


def test_a_guise_has_its_own_topics_requests_and_feelings_and_none_of_its_wearers():
    table = in_disguise(**own_affairs())
    wren, tinker = table.wren, guise_of(table, "reeve")
    (talk,) = wren.view("conversation")["people"]
    assert [each["label"] for each in talk["topics"]] == ["Pots", "Who are you?", "What is the news?"]
    assert wren.view("people")["people"][0]["attitude"] == "neutral"
    assert "greet" in str(next(each for each in wren.view("verbs")["people"] if each["id"] == tinker))
    assert wren.refused("request", target=tinker, request="own", skill="persuasion") == "not_found"
    assert wren.refused("buy", target=tinker, item="rope") == "no_trade"

    table.load(19, 20)
    wren.send("request", target=tinker, request="mend", skill="persuasion")
    wren.send("size_up", target=tinker)
    wren.say("Oaf.", to=tinker, intent="insult")
    table.dm.send("create_companion", key="reeve", character="reeve", hero="wren")
    wren.send("move", to=[2, 2])

    assert [each["name"] for each in wren.view("party")["companions"]] == ["a tinker"]
    assert wren.view("people")["people"][0]["attitude"] == "neutral"
    assert [each for each in ("PLANTED", table.reeve) if each in all_that_reaches(wren)] == []
    table.dm.send("see_through", target="reeve", observer="wren")
    assert [each["regard"] for each in table.dm.view("people", "wren")["people"]] == [80]
    assert all(each in all_that_reaches(wren) for each in ("PLANTEDtopic", "PLANTEDrequest", "PLANTEDsign", "Mend it"))


def test_what_passed_with_one_face_is_not_remembered_of_the_other():
    table = in_disguise({"worn": False}, **own_affairs())
    wren, tinker = table.wren, guise_of(table, "reeve")
    table.load(19)
    wren.send("request", target=table.reeve, request="own", skill="persuasion")
    wren.send("converse", target=table.reeve, topic="news")
    wren.send("socialise", target=table.reeve, verb="bow")

    table.dm.send("edit_guise", id="tinker", worn=True)

    assert not any(each["asked"] for each in wren.view("conversation")["people"][0]["topics"])
    wren.send("socialise", target=tinker, verb="bow")
    table.load(19)
    wren.send("request", target=tinker, request="mend", skill="persuasion")
    wren.say("Or else.", to=tinker, intent="threaten")
    sides = [{"character": "wren", "side": "party", "initiative": 20}]
    sides.append({"character": "reeve", "side": "foes", "initiative": 1})
    table.dm.send("start_encounter", participants=sides, relations=[["party", "foes", "hostile"]])
    table.dm.send("end_encounter")
    people = {each["id"]: each["attitude"] for each in wren.view("people")["people"]}
    assert people == {table.reeve: "trusted", tinker: "cold"}
    for worn in (True, False):
        table.dm.send("edit_guise", id="tinker", worn=worn, dc=16 + worn)
        meters = {each["objective"]: (each["npc"], each["npc_name"]) for each in wren.view("challenges")["challenges"]}
        assert meters == {"PLANTEDrequest": (table.reeve, "PLANTEDname"), "Mend it": (tinker, "a tinker")}
        assert [(each["id"], each["label"]) for each in wren.view("encounter")["combatants"]][1] == (tinker, "a tinker")


def test_speaking_to_someone_never_seen_does_not_show_them():
    reeve = {"seen_as": "PLANTEDlooks", "requests": [{"key": "go", "objective": "Go", "severity": "submission"}]}
    table = Table(pack(taproom={"atmospherics": ["DARKNESS"]}, reeve=reeve | {"at": [2, 2]}))

    table.wren.say("Who is there?", to=table.reeve)
    table.wren.send("request", target=table.reeve, request="go", skill="persuasion")

    assert "You say to someone: “Who is there?”" in table.wren.texts
    assert "PLANTED" not in all_that_reaches(table.wren)
