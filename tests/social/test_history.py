import random
from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns import engine
from campaigns.declarations import COMMANDS, Command, Declaration
from campaigns.gates import FREE
from characters import creatures
from rules.time import DAY
from social import feelings, hearts
from social.hearts import greetings
from social.models import RegardChange
from tests.cast import fighter
from tests.social.inn import Inn, npc, words

pytestmark = pytest.mark.django_db
REEVE = {"npc": "reeve"}


def kinds(person):
    return [each["kind"] for each in person["milestones"]]


@pytest.mark.parametrize("seed", range(2))
def test_no_run_of_talk_and_gifts_gains_more_than_ten_in_a_day(seed):
    inn, rng = Inn(wren={"gp": 5000, "at": [4, 2]}, reeve={"regard": 30}), random.Random(seed)
    intents = ["greet", "thank", "compliment", "apologise", "gossip", "interrogate"]
    for step in range(36):
        if step % 12 == 11:
            inn.dm.send("pass_time", minutes=rng.randint(9 * 60, 20 * 60))
        elif rng.random() < 0.3:
            inn.wren.send("give", target=inn.reeve, gp=rng.choice([1, 10, 50]))
        else:
            inn.wren.say("Well now.", to=inn.reeve, intent=rng.choice(intents))

    gains = Counter()
    for change in RegardChange.objects.filter(change__gt=0):
        gains[change.at // DAY] += change.change
    assert len(gains) > 1
    assert set(gains.values()) == {10}
    assert inn.regard() == 30 + sum(each.change for each in RegardChange.objects.all())


def test_greetings_vary_and_warm_with_familiarity_but_stepping_out_is_no_meeting():
    inn = Inn(reeve={"regard": 65})
    assert words(inn.come_back(minutes=5)) == []
    inn.load(7)

    said = [words(inn.come_back()) for _ in range(2)]

    assert [len(each) for each in said] == [1, 1]
    assert said[0][0] not in said[1][0]
    assert said[1][0].endswith(tuple(greetings.WORDS["habit"]["familiar"]))
    assert (inn.seen()["familiarity"], kinds(inn.seen())) == ("familiar", ["first meeting", "friendship"])
    assert words(inn.wren.send("move", to=[3, 3]).entries) == []
    assert inn.dm.seat.campaign.loaded_dice == [7]


def test_someone_whom_a_script_brings_in_says_its_line_and_no_greeting():
    called = [{"move": {"character": "reeve", "to": "taproom"}}, {"say": {"by": "reeve", "text": "I confess."}}]
    inn = Inn(reeve={"regard": 65}, scripts={"out": [{"move": {"character": "reeve", "to": "snug"}}], "in": called})
    inn.ring("out")
    inn.dm.send("pass_time", minutes=60)

    assert words(inn.ring("in").entries) == ["I confess."]


def test_someone_who_has_only_seen_you_go_by_claims_no_acquaintance():
    inn = Inn()

    said = " ".join(line for _ in range(3) for line in words(inn.come_back()))

    assert said
    assert not any(each in said for each in greetings.WORDS["habit"]["familiar"])


def test_in_a_crowd_only_the_two_who_care_most_speak_up():
    inn = Inn([npc(f"friend{n}", [n + 3, 3], regard=60 + n * 5) for n in range(4)])

    speakers = [each["data"]["speaker"] for each in inn.come_back() if each["type"] == "speech"]

    assert speakers == ["Friend3", "Friend2"]


def test_betrayal_caps_regard_until_it_is_forgiven_and_shows_only_on_meeting():
    praise = {"shift_regard": {"by": 60, **REEVE}}
    scripts = {"betray": [{"break_trust": REEVE}], "praise": [praise], "atone": [{"forgive": REEVE}, praise]}
    inn = Inn(scripts=scripts, reeve={"regard": 70})
    inn.wren.send("go", exit="north")

    inn.dm.send("edit_relationship", id="reeve:wren", betrayed=True, cause="selling his letters")

    assert (inn.regard(), inn.seen()["attitude"], kinds(inn.seen())) == (10, "friendly", ["first meeting"])
    assert (inn.seen()["here"], inn.seen()["last_seen"]["room"]) == (False, "Taproom")
    assert inn.dm.refused("edit_relationship", id="reeve:wren", regard=40) == "betrayed"
    inn.wren.send("go", exit="south")
    assert (inn.seen()["attitude"], kinds(inn.seen())) == ("hostile", ["first meeting", "betrayal"])
    inn.ring("praise")
    assert inn.regard() == 39
    inn.ring("atone")
    assert (inn.regard(), kinds(inn.seen())[2:]) == (99, ["redemption", "friendship"])
    inn.ring("betray")
    assert inn.regard() == 10
    assert {"what": "-60", "cause": "selling his letters", "when": "Day 1, 08:00"} in inn.truth()["why"]


def test_a_hostile_npc_withholds_even_a_name():
    inn = Inn(reeve={"regard": 5, "greeting": "Aldous. Reeve."})

    entries = inn.wren.say("Good day.", to=inn.reeve).entries

    assert [each["type"] for each in entries] == ["speech", "bearing"]
    assert inn.seen()["label"] == "a stooped man"


def test_a_hostile_npc_calls_the_guard_from_next_door():
    watch = {"key": "watch", "name": "the Watch", "members": ["reeve"], "guards": ["hob"]}
    watch["when_called"] = [{"say": "Move along."}]
    inn = Inn([npc("hob", [1, 1], room="snug")], lists={"factions": [watch]}, reeve={"regard": 5})
    inn.wren.send("open", exit="north")

    _, call, _, order = words(inn.wren.say("Good day.", to=inn.reeve).entries)

    assert (call[:5], order) == ("Guard", "Move along.")
    assert ("Hob" in inn.wren.sees, inn.regard("hob"), inn.regard("hob", "ilsa")) == (True, 35, 50)
    assert words(inn.wren.say("I only said good day.", to=inn.reeve).entries)[1:] == []


def test_lies_threats_and_gifts_are_learnt_by_one_npc_of_one_hero():
    lie = [{"mark": {"mark": "caught lying", **REEVE}}]
    stock = {"tier": "merchant", "items": [{"slug": "rope", "gp": 10}], "regard": 45}
    inn = Inn(scripts={"lie": lie}, wren={"gp": 50}, reeve=stock)
    for _ in range(3):
        inn.wren.send("give", target=inn.reeve, gp=1)
        inn.dm.send("pass_time", minutes=24 * 60)
    before = inn.row("wren").purse_cp
    inn.wren.send("buy", target=inn.reeve, item="rope")
    assert before - inn.row("wren").purse_cp == 950

    inn.ring("lie")
    inn.ring("lie")
    inn.wren.say("Or else.", to=inn.reeve, intent="threaten")

    assert inn.truth()["ratings"] == {"honesty": -4, "generosity": 3, "aggression": 1}
    assert [each.value for each in inn.modifiers("deception").roll] == [-2]
    assert inn.modifiers("deception", hero="ilsa").roll == ()
    labels = {each.label for each in inn.modifiers("persuasion").dc}
    assert labels == {"cold", "a known liar", "known for generosity", "a remembered threat", "angry"}
    assert inn.seen().keys().isdisjoint({"regard", "ratings", "marks", "why", "emotions"})


def test_rank_takes_offence_at_gossip_before_witnesses_and_defers_to_its_betters():
    inn = Inn([npc("tam", [3, 2], regard=60)], reeve={"tier": "lord", "regard": 65}, ilsa={"tier": "lord"})

    for hero in (inn.wren, inn.ilsa):
        hero.say("Have you heard?", to=inn.reeve, intent="gossip")

    assert (inn.regard(), inn.regard(hero="ilsa")) == (62, 66)
    assert "A stooped man stiffens at such familiarity from you." in inn.wren.texts
    assert [inn.modifiers("persuasion", "tam", hero).dc_shift for hero in ("wren", "ilsa")] == [-2, -4]
    inn.dm.send("go", actor="tam", exit="north")
    inn.wren.say("Between ourselves...", to=inn.reeve, intent="gossip")
    assert inn.regard() == 63


def test_a_killing_is_judged_by_each_witness_and_by_nobody_else():
    onlookers = [npc("friend", [4, 4], regard={"tam": 80}), npc("rival", [5, 4], regard={"tam": 10})]
    inn = Inn([npc("tam", [1, 2]), *onlookers, npc("absent", [1, 1], room="snug", regard={"tam": 80})])
    inn.dm.send("start_encounter", **against("tam"))
    inn.load(15, 8)

    inn.wren.send("attack", target=inn.row("tam").id)

    assert inn.row("tam").life == "dead"
    assert [inn.regard(each) for each in ("friend", "reeve", "rival", "absent")] == [0, 50, 50, 50]
    assert [inn.seen(each)["seems"] for each in ("friend", "reeve", "rival")] == [["grieving"], ["panicked"], []]
    assert (inn.truth("rival")["ratings"]["aggression"], inn.regard("friend", "ilsa")) == (4, 50)


def against(key):
    sides = [
        {"character": "wren", "side": "party", "initiative": 20},
        {"character": key, "side": "foe", "initiative": 1},
    ]
    return {"participants": sides, "relations": [["party", "foe", "hostile"]]}


def test_an_npc_is_grateful_for_being_defended_and_healed():
    build = {"class": "cleric", "level": 1, "species": "human", "spells": ["cure-wounds"]}
    inn = Inn(
        [npc("tam", [3, 1]), npc("friend", [4, 4], regard={"tam": 80})],
        ilsa={"build": fighter("", [])["build"] | build},
    )
    inn.dm.send("damage", target="tam", parts=[{"amount": 2, "type": "fire"}])
    inn.ilsa.send("cast", spell="cure-wounds", targets=[inn.row("tam").id])
    assert [inn.regard(each, "ilsa") for each in ("tam", "friend", "reeve")] == [60, 55, 50]

    rat = inn.fight(heroes=("wren", "tam"))
    inn.load(15, 8)
    inn.wren.send("attack", target=rat)

    assert [inn.regard(each) for each in ("tam", "friend")] == [55, 50]


@pytest.fixture
def within_a_command(monkeypatch):
    def run(inn, act):
        class Act(Command):
            def run(self, turn):
                act(turn)

        monkeypatch.setitem(COMMANDS, "act", Declaration("act", Act, "Act", "server", FREE, False, False, False, False))
        with CaptureQueriesContext(connection) as queries:
            engine.execute_as_server(inn.campaign.id, {"type": "act"})
        return len(queries)

    return run


def test_news_reaches_many_in_as_many_queries_as_a_few(within_a_command):
    inn = Inn([npc(f"n{n}", [n % 4, n // 4], room="snug") for n in range(12)])
    news = [(inn.row(f"n{n}").id, inn.wren.id, -7, "a rumour") for n in range(12)]

    few, many = (within_a_command(inn, lambda turn, n=n: hearts.shift_many(turn, news[:n])) for n in (2, 12))

    assert few == many
    assert [inn.regard(each) for each in ("n0", "n11", "reeve")] == [36, 43, 50]


def test_a_name_colours_a_first_meeting_and_no_later_one(monkeypatch):
    fame = [("the guild's good word", 15)]
    monkeypatch.setattr(feelings, "FIRST_IMPRESSIONS", [lambda npc, toward: fame])
    inn = Inn([npc("tam", [1, 1], room="snug")])
    inn.wren.send("move", to=[2, 2])

    fame[0] = ("the guild's ill word", -15)

    assert (inn.regard(), inn.regard("tam")) == (65, 35)
    assert inn.truth()["why"][0]["cause"] == "the guild's good word"


def test_what_is_done_in_a_guise_is_held_against_the_guise(monkeypatch):
    inn = Inn([npc("mask", [1, 1], room="snug")])
    with monkeypatch.context() as patch:
        worn = [lambda npc, other: creatures.find(npc.viewer, "mask") if other.id == inn.wren.id else None]
        patch.setattr(feelings, "GUISES", worn)
        inn.wren.say("Or else.", to=inn.reeve, intent="threaten")
        assert inn.seen()["attitude"] == "cold"

    assert (inn.regard(), inn.regard(hero="mask"), inn.modifiers("persuasion").dc) == (50, 35, ())
