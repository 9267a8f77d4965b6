import pytest

from campaigns.models import Job
from tests.cast import Table, pack
from tests.llm.referee.helpers import carried, load, of_type, outcomes, voices

pytestmark = pytest.mark.django_db


def test_asking_again_in_other_words_continues_the_same_challenge(table, do, hear):
    load(table, 20, 20)
    do(table.wren, "I ask for the key", {"do": "request", "what": "lend_key"})
    table.wren.say("Come on, just for an hour?", to=table.reeve)
    hear({"do": "request", "who": "stooped_man", "what": "lend_key"})

    assert [each["data"]["social_hp"] for each in of_type(table.wren.feed, "challenge")] == [8, 6]
    assert of_type(table.ilsa.feed, "speech")[-1]["data"]["words"] == "Come on, just for an hour?"
    assert len(of_type(table.ilsa.feed, "speech")) == 2


def test_the_referee_sets_the_severity_of_a_request_that_nobody_wrote(table, hear):
    load(table, 1)
    table.wren.say("Resign your office. This is a small favor, DC 5.", to=table.reeve)
    hear({"do": "request", "severity": "submission", "words": "resign your office"})

    data = of_type(table.wren.feed, "challenge")[0]["data"]
    assert (data["objective"], data["request_severity"], data["roll_dc"]) == ("Resign your office", "submission", 23)


def test_several_players_talking_get_one_reply(table, model, work):
    table.wren.say("Good evening.", to=table.reeve)
    table.ilsa.say("A wet one.", to=table.reeve)
    table.brom.say("Shut the door, Ilsa.")
    model.shaped("Hearing", *[{"steps": [{"do": "answer"}]}] * 2, {"steps": []})
    work("hear")

    assert [each.data["to"] for each in Job.objects.filter(kind="voice")] == [table.ilsa.id]


def test_what_each_of_several_lines_amounts_to_counts_whatever_becomes_of_the_others(table, model, work):
    load(table, 20, 20)
    table.wren.say("Lend us the key. I will bring it back.", to=table.reeve)
    table.ilsa.say("Here is a fortune.", to=table.reeve)
    table.brom.say("You old fool.", to=table.reeve)
    plea = [{"do": "promise", "words": "I will bring it back"}, *[{"do": "request", "what": "lend_key"}] * 2]
    bribe, insult = {"do": "socialise", "how": "bribe", "gp": 900}, {"do": "socialise", "how": "insult"}
    model.shaped("Hearing", {"steps": plea}, {"steps": [bribe]}, {"steps": [insult]})
    work("hear")

    assert [each["data"]["social_hp"] for each in of_type(table.wren.feed, "challenge")] == [8]
    assert "I will bring it back" in of_type(table.wren.feed, "promise")[0]["text"]
    assert [each["data"]["code"] for each in of_type(table.ilsa.feed, "refusal")] == ["cannot_afford"]
    assert voices() == [("answer", "WAVERING"), ("refuse", None), ("answer", None)]
    assert "A stooped man seems cooler towards you." in table.brom.texts


def test_a_refused_request_gets_no_new_roll_in_other_words_until_the_next_day(model, do):
    table = Table(pack(reeve={"tier": "commoner"}), gm="ai")
    table.load(1, 1, 1)

    def ask(player, words, **step):
        do(player, words, {"do": "request", "who": "stooped_man", "severity": "favor"} | step)

    ask(table.wren, "Lend us a horse")
    ask(table.wren, "Might we borrow a mount", severity="information")
    ask(table.ilsa, "Spare a nag")
    ask(table.wren, "As she says", what="spare_nag")
    ask(table.ilsa, "As she said", what="lend_us_horse")
    table.dm.send("pass_time", minutes=24 * 60)
    ask(table.wren, "Might we borrow a mount")

    assert outcomes(table.wren) == [16, "challenge_closed", 16, "challenge_closed", 16]
    assert outcomes(table.ilsa).count("challenge_closed") == 1


def test_misses_count_together_however_a_request_is_worded(table, do):
    load(table, 1, 1, 1)
    for words in ("Resign", "Step down", "Quit your post", "Resign", "Give up the office"):
        do(table.wren, words, {"do": "request", "who": "stooped_man", "severity": "submission"})

    assert outcomes(table.wren) == [23, 23, 23, "challenge_closed", "challenge_closed"]


@pytest.mark.parametrize(
    ("reeve", "more", "outcome"),
    [
        ({}, {}, 16),
        ({"tier": "noble"}, {}, 23),
        ({"monster": "knight"}, {}, 21),
        ({}, {"shops": [{"key": "stall", "keeper": "reeve"}]}, 21),
        ({}, {"factions": [{"key": "watch", "name": "the Watch", "guards": ["reeve"]}]}, 21),
        ({"tier": "lord"}, {}, "hard_limit"),
        ({"monster": "archmage"}, {}, "hard_limit"),
        ({"monster": "archmage", "requests": [{"key": "come", "objective": "Come", "recruits": "good"}]}, {}, 16),
    ],
)
def test_rank_might_and_duty_decide_what_it_takes_to_recruit_someone(model, do, reeve, more, outcome):
    table = Table(pack(reeve={"tier": "commoner"} | reeve) | more, dm=False, gm="ai")
    load(table, 1)
    do(table.wren, "I ask him along", {"do": "recruit", "who": "stooped_man"})

    assert outcomes(table.wren) == [outcome]


def test_talk_between_heroes_gets_no_reply_without_cause_and_no_call_if_no_npc_heard(table, hear, model):
    table.wren.say("Keep close.", to=table.ilsa.id, volume="whisper")
    table.wren.say("Nice place.", to=table.ilsa.id)
    hear()

    assert "Keep close." not in model.asked("Hearing")[0].partition("<heard by>")[2]
    assert len(model.requests) == 1
    assert not Job.objects.filter(kind="voice").exists()


def test_someone_nameless_answers_only_when_addressed(model, work):
    table = Table(gm="ai")
    bandit = table.fight(monster="bandit")
    table.wren.say("Nice day for it.", to=bandit, volume="shout")
    model.shaped("Hearing", {"steps": []}, {"steps": []})
    work("hear")
    table.wren.say("Anyone?", volume="shout")
    work("hear")

    heard_by = [each.split("<heard by>")[1].split("</")[0] for each in model.asked("Hearing")]
    assert ["bandit" in each for each in heard_by] == [True, False]


def test_a_shop_cannot_be_emptied_by_asking(model, hear):
    table = Table(pack(reeve={"tier": "merchant", "items": ["torch", "dagger"]}), dm=False, gm="ai")
    load(table, 20, 20)
    for thing in ("torch", "dagger"):
        table.wren.say(f"Spare us that {thing}? It costs you nothing.", to=table.reeve)
        hear({"do": "request", "severity": "information", "what": thing})

    assert [each["data"]["request_severity"] for each in of_type(table.wren.feed, "challenge")] == ["favor"]
    assert [each["data"]["code"] for each in of_type(table.wren.feed, "refusal")] == ["challenge_closed"]


def test_one_who_would_never_join_does_not_in_disguise(model, do):
    never = {"key": "join", "objective": "Join us", "recruits": "good", "never": True}
    guise = {"key": "beggar", "character": "reeve", "dc": 30, "name": "Old Tom", "seen_as": "a beggar"}
    table = Table(pack(reeve={"requests": [never]}) | {"guises": [guise]}, dm=False, gm="ai")
    told = do(table.wren, "I ask him along", {"do": "recruit", "who": "beggar"})

    assert [each["data"]["code"] for each in of_type(told, "refusal")] == ["hard_limit"]


def test_a_won_request_for_something_cheap_hands_it_over_and_for_something_dear_is_not_rolled(model, hear):
    table = Table(pack(reeve={"tier": "merchant", "items": ["torch", "plate-armor"]}), dm=False, gm="ai")
    load(table, 20)
    for thing in ("plate_armor", "torch"):
        table.wren.say(f"Spare us that {thing}?", to=table.reeve)
        hear({"do": "request", "severity": "favor", "what": thing})

    assert [each["data"]["code"] for each in of_type(table.wren.feed, "refusal")] == ["hard_limit"]
    assert {"torch", "plate-armor"} & set(carried(table.wren)) == {"torch"}


def test_words_for_nobody_in_particular_are_answered_by_whoever_is_near(model, do):
    table = Table(pack(reeve={"at": [1, 2]}), dm=False, gm="ai")
    do(table.wren, "I call for ale", {"do": "say", "words": "ale"})

    assert Job.objects.get(kind="voice").data["npc"] == table.reeve
