import json

import pytest

from campaigns import engine
from llm.voice import promises
from llm.voice.cues import cue
from social.models import Promise
from tests.model_server import Answer
from tests.social.inn import Inn, npc, words
from world.models import Fact, Knower

pytestmark = pytest.mark.django_db

REEVE = {"at": [2, 2], "persona": "Dry, and counts on his fingers.", "secret": "He sold the toll twice."}
FACTS = [
    {"key": "ford", "text": "The ford is flooded.", "known_by": ["reeve"]},
    {"key": "vault", "text": "The vault is under the well.", "known_by": ["reeve"], "confidential": True},
    {"key": "mill", "text": "The miller has fled.", "known_by": ["reeve"]},
    {"key": "stair", "text": "The third stair is hollow.", "known_by": ["reeve"]},
    {"key": "wolves", "text": "Wolves are about."},
]
MILL = {"key": "mill", "npc": "reeve", "label": "The mill", "answer": "Gone in the night.", "teaches": ["mill"]}
KEY = {"key": "key", "npc": "reeve", "objective": "Show the way up", "grants": [{"learn": "stair"}], "dc": 12}


class Hall(Inn):
    def __init__(self, extra=(), *, gm="ai", reeve=None, **lists):
        super().__init__(extra, lists=lists, settings={"gm": gm}, reeve=REEVE | (reeve or {}))

    def propose(self, *proposals):
        body = {"type": "propose", "proposals": [each.model_dump() for each in proposals]}
        engine.execute_as_server(self.campaign.id, body)

    def fact(self, key):
        return Fact.objects.get(campaign=self.campaign, key=key).id

    def knowers(self, key):
        return {each.character.key: each for each in Knower.objects.filter(fact=self.fact(key))}


@pytest.fixture
def reply(model, work):
    """Cues an NPC, has the model answer, and returns all that it was told of the game."""

    def run(table, *answers, who="reeve", to="wren", facts=(), purpose="answer"):
        model.shaped("Utterance", *({"line": each} if isinstance(each, str) else each for each in answers or ["Hm."]))
        table.propose(cue(table.row(who).id, table.row(to).id, purpose, [table.fact(key) for key in facts]))
        work("voice")
        return model.prompts[-1] if model.prompts else ""

    return run


def test_a_line_is_heard_with_its_gesture_and_teaches_the_cued_fact_and_the_name(reply):
    table = Hall([npc("hob", [1, 1], room="snug")], facts=FACTS)
    table.wren.say("Which way is best?", to=table.reeve)

    answer = {"line": "I am $name, $wren. Avoid the ford.", "bearing": "Taps the bar."}
    prompt = reply(table, answer, facts=["ford"])

    assert 'talk($wren, $you) -> convey(words="Which way is best?")' in prompt
    assert "counts on his fingers" in prompt
    assert [each["key"] for each in FACTS if each["text"] in prompt] == ["ford"]
    assert "Aldous" not in prompt
    assert "toll" not in prompt
    assert table.ilsa.texts[-4:] == [
        "A stooped man taps the bar.",
        "A stooped man says to Wren: “I am Reeve Aldous, Wren. Avoid the ford.”",
        "You learn: The ford is flooded.",
        "A stooped man is Reeve Aldous.",
    ]
    sources = {key: each.source for key, each in table.knowers("ford").items()}
    assert sources == {"reeve": "", "wren": table.reeve, "ilsa": table.reeve, "brom": table.reeve}


def test_a_cue_is_refused_for_what_is_unknown_confidential_or_still_to_be_asked_for_or_won(model, reply):
    table = Hall(facts=FACTS, topics=[MILL | {"when": [{"flag": "later"}]}], requests=[KEY])

    for key in ("wolves", "vault", "mill", "stair"):
        reply(table, facts=[key])
        assert table.dm.last["data"] == {"code": "not_tellable"}
    assert not model.bodies


def test_a_confidence_is_for_one_hero_and_is_not_recalled_before_others(reply):
    table = Hall(facts=FACTS, reeve={"regard": {"wren": 95}})

    reply(table, {"line": "Look under the well.", "volume": "shout", "bearing": "eyes the well"}, facts=["vault"])
    table.wren.say("Fine weather.", to=table.reeve)

    assert {key: each.in_confidence for key, each in table.knowers("vault").items()} == {"reeve": False, "wren": True}
    assert "A stooped man eyes the well." in table.wren.texts
    assert "well" not in " ".join(table.ilsa.texts)
    assert "under the well" not in reply(table)
    assert "under the well" not in reply(table, to="ilsa")


def test_an_open_topic_can_be_answered_in_free_talk_and_counts_as_asked(reply):
    shut = {"key": "heir", "npc": "reeve", "label": "The heir", "answer": "Adopted.", "open_from": "trusted"}
    table = Hall(facts=FACTS, topics=[MILL | {"then": [{"give_gp": 3}]}, shut])
    purse = table.row("wren").purse_cp

    prompt = reply(table, {"topic": "t2", "line": "No."}, {"topic": "t1", "line": "He ran."})

    assert "t1. The mill: Gone in the night." in prompt
    assert "Adopted" not in prompt
    assert words(table.wren.feed) == ["He ran."]
    assert "wren" in table.knowers("mill")
    assert table.row("wren").purse_cp == purse + 300


def test_a_password_stays_with_the_npc_who_was_told_it_and_the_hero_who_told_it(reply):
    table = Hall([npc("hob", [1, 1], room="snug")])
    table.wren.say("The password is marigold.", volume="whisper", to=table.reeve)

    assert "marigold" in reply(table, "Marigold. Good.")
    assert "arigold" not in " ".join(table.ilsa.texts)
    table.ilsa.say("What did she say?", to=table.reeve)
    assert "arigold" not in reply(table, to="ilsa")
    table.wren.send("go", exit="north")
    table.wren.say("What is the password?", to=table.row("hob").id)
    prompt = reply(table, who="hob")
    assert "What is the password?" in prompt
    assert "arigold" not in prompt


def test_a_masked_stranger_speaks_as_the_mask_with_none_of_their_own_past(reply):
    table = Hall(reeve={"greeting": "Aldous, at your service.", "description": "Inky cuffs."})
    table.wren.say("About that turnip tax.", to=table.reeve)
    table.dm.send("go", actor="reeve", exit="north")
    table.load(20, 20)
    table.dm.send("disguise", actor="reeve", seen_as="a masked stranger")
    table.dm.send("go", actor="reeve", exit="south")
    table.wren.say("Who goes there?")

    prompt = reply(table, {"line": "Nobody.", "bearing": "keeps to the wall"})

    assert "You are a masked stranger" in prompt
    assert "Who goes there?" in prompt
    assert [each for each in ("Aldous", "stooped", "turnip", "Inky", "fingers") if each in prompt] == []
    assert table.wren.texts[-2:] == ["A masked stranger keeps to the wall.", "A masked stranger says to you: “Nobody.”"]
    assert table.reeve not in json.dumps(table.wren.feed[-2:])


def test_a_blow_is_remembered_without_a_name_that_the_listener_lacks(reply):
    table = Hall([npc("hob", [1, 2], seen_as="a potboy")])
    table.dm.send("introduce", actor="hob", to="reeve", volume="whisper")
    table.dm.send("damage", target="hob", parts=[{"amount": 1, "type": "fire"}])

    prompt = reply(table)

    assert any("Hob" in each for each in table.memories("reeve"))
    assert 'target($potboy) -> damage(1, "fire")' in prompt
    assert "Hob" not in prompt
    assert "$hob" not in prompt


def test_an_old_memory_comes_back_when_it_bears_on_what_is_said(reply):
    table = Hall()
    for text in ("My sister keeps falcons.", "I once sold cheese.", *(f"Round {n} is mine." for n in range(10))):
        table.wren.say(text, to=table.reeve)
    table.wren.say("Who has the falcon?", to=table.reeve)

    prompt = reply(table)

    assert "My sister keeps falcons." in prompt
    assert "cheese" not in prompt


def test_the_greeting_waits_for_the_model_and_is_given_if_it_fails(model, reply):
    table = Hall(facts=FACTS, reeve={"greeting": "Aldous, at your service."})
    down = [Answer(status=529)] * 2

    assert len(table.wren.say("Hello.", to=table.reeve).entries) == 1
    reply(table, *down, facts=["ford"])
    assert words(table.wren.feed)[1] == "Aldous, at your service."
    assert "wren" in table.knowers("ford")
    reply(table, *down)
    assert table.wren.last["text"] == "Reeve Aldous nods with nothing to add."


def test_an_assisting_model_says_nothing_until_the_dm_approves(reply):
    table = Hall(gm="assisted")

    reply(table, "Good evening.")

    assert "Reeve Aldous says: “Good evening.”" in table.dm.decision["prompt"]
    assert words(table.wren.feed) == []
    table.dm.answer(choice="approve")
    assert words(table.wren.feed) == ["Good evening."]


def test_a_request_is_answered_aloud_as_the_count_stands_with_no_narrator(model, work):
    table = Hall(facts=FACTS, requests=[KEY | {"severity": "submission", "resisting": "Never the tower."}])
    firm = {"status": "RESISTING", "resistance_shown": "folds his arms", "line": "I think not."}
    model.shaped("Resistance", firm | {"status": "GRANTED"}, firm, firm | {"resistance_shown": ""}, {"line": "Hm."})
    ask = {"target": table.reeve, "request": "key", "skill": "persuasion", "text": "Please."}

    work()
    opening = len(model.bodies)
    table.load(1, 1)
    entry = next(each for each in table.wren.send("request", **ask).entries if each["type"] == "challenge")
    work()

    assert "“" not in entry["text"]
    assert entry["data"]["resistance_shown"]
    assert table.wren.texts[-2:] == ["A stooped man folds his arms.", "A stooped man says to you: “I think not.”"]
    assert "hollow" not in model.prompts[-1]
    assert len(model.bodies) - opening == len(model.asked("Resistance")) == 2
    table.load(1, 1)
    table.wren.send("request", **ask)
    work()
    assert words(table.wren.feed)[-1] == "Never the tower."


def test_a_spoken_verb_gets_a_reply_that_knows_how_it_went_and_a_bow_gets_none(model, work):
    table = Hall()
    model.shaped("Utterance", {"line": "Coin first."})

    table.wren.send("socialise", target=table.reeve, verb="bow")
    table.load(1, 1)
    table.wren.send("socialise", target=table.reeve, verb="promise", gp=2)
    work("voice")

    (prompt,) = model.prompts
    assert "It did not work on you. You want to see the coin first." in prompt
    assert words(table.wren.feed)[-1] == "Coin first."


def test_gifts_and_pledges_are_real_and_bounded_and_a_promise_stays_in_the_prompt(reply):
    table = Hall(reeve={"gp": 500, "regard": {"wren": 75}})
    purse = table.row("wren").purse_cp
    table.propose(promises.made(table.wren.id, table.reeve, "I will find your dog"))

    reply(table, {"line": "Have a hundred.", "gift_gp": 100}, {"line": "Have two.", "gift_gp": 2})
    pledge = {"line": "Twenty when he is home.", "promise": "I will pay for the dog.", "promise_gp": 20}
    reply(table, {"line": "Have two more.", "gift_gp": 2}, pledge)
    prompt = reply(table, pledge | {"promise": "And again."}, "That is all.")

    assert words(table.wren.feed) == ["Have two.", "Twenty when he is home.", "That is all."]
    assert "They promised you: “I will find your dog”" in prompt
    assert "You promised them: “I will pay for the dog.” 20 gp is owed." in prompt
    table.propose(*(promises.settled(each.id, kept=True) for each in Promise.objects.all()))
    assert (table.row("wren").purse_cp, table.row("reeve").purse_cp) == (purse + 2200, 47800)
    assert "promised" not in reply(table).split("<lately>")[0]


def test_a_small_model_is_asked_for_less_within_its_budget(model, work, settings):
    settings.LLM_BUDGET = 11000
    table = Hall(reeve={"persona": "Dry. " * 390, "greeting": "Aldous."})
    table.propose(cue(table.reeve, table.wren.id))
    work("voice")
    assert (words(table.wren.feed), model.bodies) == (["Aldous."], [])
    for number in range(10):
        table.wren.say(f"Tale {number}. " + "And on it went. " * 100, to=table.reeve)
        table.propose(promises.made(table.wren.id, table.reeve, f"Vow {number}. " + "I swear. " * 200))
    model.shaped("Remark", {"line": "Quite."})

    table.propose(cue(table.reeve, table.wren.id))
    work("voice")

    assert len(model.bodies[0]) < 11000
    assert all(f"Vow {number}" in model.prompts[0] for number in range(10))
    assert words(table.wren.feed)[-1] == "Quite."


def test_a_small_model_does_not_word_the_answer_to_a_request(model, work, settings):
    settings.LLM_BUDGET = 11000
    table = Hall(reeve={"tier": "noble", "requests": [{"key": "k", "objective": "Lend it", "resisting": "Not today."}]})
    table.load(1)
    table.wren.send("request", target=table.reeve, request="k", skill="persuasion")
    work("voice")

    assert (words(table.wren.feed)[-1], model.bodies) == ("Not today.", [])
