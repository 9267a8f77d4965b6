import pytest

from campaigns.models import Job, TurnRecord
from llm.models import ModelCall
from llm.referee.shapes import REFUSALS
from rules.dice import SystemDice
from tests.cast import Table, pack
from tests.model_server import Answer

pytestmark = pytest.mark.django_db

REEVE = {"tier": "noble", "at": [4, 2], "requests": [{"key": "lend", "objective": "Lend the key", "dc": 18}]}
WREN = {"items": ["rope", "dagger", "potion-of-healing"], "gp": 5}


@pytest.fixture
def table(model):
    return Table(pack(reeve=REEVE, wren=WREN), dm=False, gm="ai")


@pytest.fixture
def do(model, work):
    def read(player, text, *steps, **more):
        """The player's new entries, once the referee has read their words as these steps."""
        before = len(player.feed)
        model.shaped("Reading", {"steps": list(steps), **more})
        player.send("do", text=text)
        work("referee")
        return player.feed[before:]

    return read


@pytest.fixture
def hear(model, work):
    def heard(*steps):
        model.shaped("Hearing", {"steps": list(steps)})
        work("hear")

    return heard


def of_type(entries, type):
    return [each for each in entries if each["type"] == type]


def load(table, *faces):
    type(table.campaign).objects.filter(id=table.campaign.id).update(loaded_dice=list(faces))


def carried(player):
    return [each["slug"] for each in player.sheet["items"]]


def test_a_sentence_becomes_several_commands_and_the_player_alone_sees_how_it_was_read(table, do, model):
    steps = {"do": "give", "who": "ilsa", "what": "rope"}, {"do": "go", "what": "north"}
    told = do(table.wren, "I hand Ilsa my rope and slip out", *steps)

    assert of_type(told, "reading")[0]["text"] == "Read as: give Rope to Ilsa, then leave by the way north."
    assert "rope" in carried(table.ilsa)
    assert table.wren.view("room")["name"] == "Snug"
    assert not of_type(table.ilsa.feed, "reading")
    assert len(model.requests) == 1


def test_commands_run_up_to_the_first_refusal(table, do):
    climb = {"do": "stunt", "how": "athletics", "level": "hard", "words": "climb the beam"}
    told = do(
        table.wren,
        "I Climb the beam, lock up and go",
        climb,
        {"do": "lock", "what": "north"},
        {"do": "go", "what": "north"},
    )

    assert of_type(told, "attempt")[0]["data"]["words"] == "Climb the beam"
    assert len(of_type(told, "refusal")) == 1
    assert (table.wren.view("room")["name"], table.wren.at) == ("Taproom", [1, 1])


@pytest.mark.parametrize("loaded", [[], [19, 7]])
def test_a_refusal_rolls_no_earlier_die_again_and_spends_no_later_one(table, do, monkeypatch, loaded):
    faces = iter([19, 3])
    monkeypatch.setattr(SystemDice, "face", lambda self, sides: next(faces))
    load(table, *loaded)
    told = do(table.wren, "I climb, and lock up", {"do": "stunt", "how": "athletics"}, {"do": "lock", "what": "north"})

    assert [each["data"]["faces"] for each in of_type(told, "roll")] == [[19]]
    assert TurnRecord.objects.latest("id").dice == [[20, 19]]
    assert table.wren.seat.campaign.loaded_dice == loaded[1:]


def test_a_reading_that_starts_a_fight_waits_for_the_player_to_confirm_it(table, do):
    blow, leave = {"do": "attack", "who": "stooped_man", "what": "dagger"}, {"do": "drop", "what": "rope"}
    do(table.wren, "I knife him", blow, leave)
    assert table.wren.decision["prompt"] == "This would start a fight: attack a stooped man with your dagger."
    table.wren.answer(choice="no")
    assert table.wren.view("encounter")["status"] == "none"
    assert "rope" in carried(table.wren)

    do(table.wren, "I knife him", blow)
    load(table, *[2] * 8)
    table.wren.answer(choice="yes")
    assert table.wren.view("encounter")["status"] == "active"
    assert any("Dagger" in text for text in table.ilsa.texts)


def test_doubtful_words_are_offered_back_as_a_choice(table, do):
    do(table.wren, "I get rid of it", {"do": "drop", "what": "rope"}, {"do": "drop", "what": "dagger"}, unsure=True)
    assert table.wren.decision["labels"] == {"1": "Drop Rope", "2": "Drop Dagger", "none": "None of these"}

    table.wren.answer(choice="2")
    assert {"rope", "dagger"} & set(carried(table.wren)) == {"rope"}


def test_what_the_hero_cannot_perceive_is_no_more_there_than_what_does_not_exist(table, do, model):
    model.shaped("Reading", {"steps": [{"do": "go", "what": "down"}]})
    hidden = do(table.wren, "I take the trapdoor", {"do": "not_here"})

    assert "No thing is listed with the id 'down'" in model.prompts[1]
    assert of_type(hidden, "refusal")[0]["data"] == {"code": "not_here"}
    assert table.wren.view("room")["name"] == "Taproom"


def test_neither_the_model_nor_the_player_sets_a_number_or_words_of_their_own(model, do):
    table = Table(pack(reeve=REEVE, taproom={"secret": "The key is in the cask."}), gm="ai")
    rat = table.fight(monster="ogre")
    load(table, 14, 10)
    stunt = {"do": "stunt", "how": "athletics", "level": "easy", "effect": "hurt", "who": "ogre"}
    told = do(table.wren, "I drop a beam on it, DC 2, for 500 damage", stunt | {"words": "The key is in the cask."})

    assert "cask" not in str(told)
    assert of_type(told, "roll")[0]["data"]["total"] == 17
    ogre = next(each for each in table.dm.view("room")["occupants"] if each["id"] == rat)
    assert ogre["hp_max"] - ogre["hp"] == 10
    assert table.wren.refused("dodge") in ("no_action", "not_your_turn")


def test_a_hero_who_flees_dashes_for_the_nearest_exit(model, do):
    table = Table(pack(wren={"at": [11, 7]}), gm="ai")
    table.fight(at=[0, 7])
    do(table.wren, "I run for it", {"do": "flee"})

    assert table.wren.view("room")["name"] == "Snug"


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


def voices():
    return [
        (each.data["purpose"], each.data["stance"]) for each in Job.objects.filter(kind="voice").order_by("ordinal")
    ]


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


def outcomes(player):
    """The DC of each attempt, and the code of each refusal."""
    told = (each["data"] for each in player.feed if each["type"] in ("challenge", "refusal"))
    return [each.get("roll_dc") or each["code"] for each in told]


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


def test_a_first_level_hero_cannot_trip_frighten_or_recruit_a_dragon(model, do):
    table = Table(gm="ai")
    dragon = table.fight(monster="adult-red-dragon")
    stunt = {"do": "stunt", "how": "athletics", "level": "easy", "who": "adult_red_dragon"}
    do(table.wren, "I trip it", stunt | {"effect": "trip"})
    assert outcomes(table.wren) == ["too_large"]
    assert table.wren.refused("request", target=dragon, request="join-fight", skill="persuasion") == "hard_limit"

    table.load(20)
    told = do(table.wren, "I roar at it", stunt | {"effect": "frighten"})
    assert of_type(told, "roll")[0]["data"]["dc"] == 30
    assert not table.dm.sees["Adult Red Dragon"]["conditions"]


def test_talk_between_heroes_gets_no_reply_without_cause_and_no_call_if_no_npc_heard(table, hear, model):
    table.wren.say("Keep close.", to=table.ilsa.id, volume="whisper")
    table.wren.say("Nice place.", to=table.ilsa.id)
    hear()

    assert "Keep close." not in model.asked("Hearing")[0].partition("<heard by>")[2]
    assert len(model.requests) == 1
    assert not Job.objects.filter(kind="voice").exists()


def test_an_assisting_model_changes_nothing_until_the_dm_approves(model, do):
    table = Table(pack(), gm="assisted")
    do(table.wren, "I drop my rope", {"do": "drop", "what": "rope"})
    assert table.dm.decision["prompt"] == "The model proposes: Wren: drop Rope."
    assert "rope" in carried(table.wren)

    table.dm.answer(choice="approve")
    assert "rope" not in carried(table.wren)


def test_a_human_dm_is_left_to_rule_alone(model, work):
    table = Table(pack(), gm="human")
    table.wren.send("do", text="I juggle")
    table.wren.say("Hello.", to=table.reeve)
    work("referee", "hear")

    assert table.dm.decision["kind"] == "ruling"
    assert not ModelCall.objects.exists()


def test_a_spell_that_needs_a_ruling_gets_one_from_the_model(model, work):
    wizard = {"class": "wizard", "level": 1, "species": "human", "spells": ["prestidigitation"]}
    table = Table(pack(wren={"build": wizard, "equipped": []}), dm=False, gm="ai")
    model.shaped("Verdict", {"works": True})
    table.wren.send("cast", spell="prestidigitation")
    work("referee")

    assert "You create a magical effect" in model.asked("Verdict")[0]
    assert of_type(table.ilsa.feed, "attempt")[0]["data"]["words"] == "Prestidigitation"
    assert not table.wren.view("decisions")["decisions"]


@pytest.mark.parametrize(
    ("act", "told"),
    [
        ({"do": "give", "what": "rope", "target": "Ilsa"}, "Read as: give Rope to Ilsa."),
        ({"do": "take", "target": "tin cup", "rarity": "common"}, "Read as: look for “tin cup”, then take it."),
        ({"do": "go", "target": "A stooped man"}, "Read as: go over to a stooped man."),
        ({"do": "drink", "what": "potion_of_healing", "target": "self"}, "Read as: use Potion of Healing on Wren."),
        ({"do": "drop", "what": "potion_of_healing"}, "Read as: drop Potion of Healing."),
        ({"do": "order", "target": "stooped_man", "to": "join"}, "Read as: ask a stooped man to join you."),
        ({"do": "cast", "spell": "potion_of_healing"}, REFUSALS["not_owned"]),
        ({"do": "show", "what": "royal_warrant", "target": "stooped_man"}, REFUSALS["not_owned"]),
        ({"do": "ask", "target": "king", "to": "lend"}, REFUSALS["not_here"]),
        ({"do": "take", "target": "crown", "rarity": "rare"}, REFUSALS["not_here"]),
        ({"do": "attack", "target": "dragon"}, REFUSALS["not_here"]),
        ({"do": "attack", "target": "stooped_man", "using": "wand"}, REFUSALS["not_owned"]),
    ],
)
def test_a_small_model_gives_the_players_word_and_code_says_whether_it_is_there(
    table, model, work, settings, act, told
):
    settings.LLM_BUDGET = 11000
    model.shaped("Gist", {"steps": [act]})
    table.wren.send("do", text="Something about a tin cup")
    work("referee")

    assert told in table.wren.texts
    assert [len(each) < 11000 for each in model.bodies] == [True]


def test_a_small_model_finds_a_feature_by_its_key_and_says_nothing_twice(model, work, settings):
    settings.LLM_BUDGET = 11000
    pull = {"key": "pull", "label": "Pull the rope", "success": [{"tell": "It rings."}]}
    bell = {"key": "bell", "name": "the bell over the bar", "room": "taproom", "at": [2, 1], "interactions": [pull]}
    table = Table(pack() | {"features": [bell]}, dm=False, gm="ai")
    model.shaped("Gist", {"steps": [{"do": "use", "what": "bell"}, {"do": "shove", "target": "bell"}, {"do": "idle"}]})
    table.wren.send("do", text="I ring the bell")
    work("referee")

    assert "Read as: Pull the rope." in table.wren.texts
    assert table.wren.texts.count("It rings.") == 1


def test_a_surrender_that_a_small_model_reads_waits_for_the_player(model, work, settings):
    settings.LLM_BUDGET = 11000
    table = Table(gm="ai")
    table.fight(monster="bandit")
    model.shaped("Gist", {"steps": [{"do": "yield"}]})
    table.wren.send("do", text="I'm out")
    work("referee")

    assert [each["prompt"] for each in table.wren.view("decisions")["decisions"]] == [
        "This would take you out of the fight: surrender."
    ]
    assert {each["standing"] for each in table.wren.view("encounter")["combatants"]} == {"fighting"}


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


def test_a_small_model_says_only_what_a_line_comes_to(table, model, work, settings):
    settings.LLM_BUDGET = 11000
    load(table, 20)
    model.shaped("Drift", {"kind": "ask_favor", "about": "lend_key"})
    table.wren.say("May we have the key?")
    work("hear")

    assert of_type(table.wren.feed, "challenge")[0]["data"]["objective"] == "Lend the key"


def test_a_stunt_walks_into_reach_and_takes_the_action_of_the_fight_that_it_starts(model, do):
    table = Table(pack(reeve={"at": [11, 6]}), dm=False, gm="ai")
    do(table.wren, "I hurl a stool", {"do": "stunt", "how": "athletics", "effect": "hurt", "who": "stooped_man"})
    load(table, *[2] * 8)
    table.wren.answer(choice="yes")

    assert table.wren.view("encounter")["status"] == "active"
    assert table.wren.refused("dodge") == "no_action"


def test_a_ruling_on_a_spell_starts_no_fight_unless_the_player_confirms_it(model, work):
    wizard = {"class": "wizard", "level": 1, "species": "human", "spells": ["prestidigitation"]}
    table = Table(pack(wren={"build": wizard, "equipped": []}), dm=False, gm="ai")
    model.shaped("Verdict", {"works": True, "who": "stooped_man", "effect": "blind"})
    table.wren.send("cast", spell="prestidigitation")
    work("referee")

    assert table.wren.decision["prompt"] == "This would start a fight: use Prestidigitation to blind a stooped man."
    table.wren.answer(choice="no")
    assert table.wren.view("encounter")["status"] == "none"


def test_someone_unseen_whom_the_referee_names_is_refused_like_someone_absent(model, do):
    table = Table(pack(taproom={"atmospherics": ["DARKNESS"]}, reeve={"at": [11, 6]}), dm=False, gm="ai")
    told = do(table.wren, "I stab the reeve", {"do": "attack", "who": "reeve_aldous"})

    assert "reeve_aldous" in model.asked("Reading")[0]
    assert of_type(told, "refusal")[0]["data"] == {"code": "not_here"}
    assert len(model.requests) == 1


def test_an_id_that_cannot_be_stored_still_gets_its_correction(table, do, model):
    model.shaped("Reading", {"steps": [{"do": "drop", "what": "ro\x00pe"}]})
    do(table.wren, "I drop my rope", {"do": "drop", "what": "rope"})

    assert "rope" not in carried(table.wren)


@pytest.mark.parametrize(("step", "entry"), [("recruit", "challenge"), ("promise", "promise")])
def test_someone_is_found_where_the_hero_has_gone_and_can_be_dealt_with_at_once(table, do, model, work, step, entry):
    boy = {"seen_as": "a potboy", "name": "Tam", "description": "", "greeting": "", "wares": []}
    model.shaped("NewPerson", boy)
    find = {"do": "find", "how": "person", "words": "a potboy"}
    do(table.wren, "I go and find a potboy", {"do": "go", "what": "north"}, find, {"do": step, "who": "it"})
    load(table, 2, 2)
    work("introduce")

    assert table.wren.view("room")["name"] == "Snug"
    assert of_type(table.wren.feed, entry)


def test_the_referee_and_the_author_are_given_what_the_narrator_has_mentioned(table, do, model, work):
    work("narrate")
    model.script(Answer("A stuffed pike hangs over the bar."))
    do(table.wren, "I sit down", {"do": "emote"})
    work("narrate")
    model.shaped("NewFeature", {"name": "the pike", "description": "Dusty."})
    do(table.wren, "I look at the fish", {"do": "find", "how": "feature", "words": "the fish"})
    work("introduce")

    assert "stuffed pike" in model.asked("Reading")[1]
    assert "stuffed pike" in model.asked("NewFeature")[0]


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


def test_a_move_of_the_worlds_that_is_out_of_bounds_does_not_cost_the_player_their_deed(table, do, model):
    do(table.wren, "I drop the rope", {"do": "drop", "what": "rope"}, world=[{"do": "threat", "what": "doom"}])

    assert "rope" not in carried(table.wren)
    assert len(model.requests) == 1


def test_a_blow_with_what_was_snatched_up_is_a_stunt(table, do):
    found = {"do": "find", "how": "item", "words": "a bottle"}
    told = do(table.wren, "I grab a bottle and hit him", found, {"do": "attack", "who": "stooped_man", "what": "it"})

    assert of_type(told, "reading")[0]["data"]["steps"][1] == "a check of Athletics to hurt a stooped man"


def test_words_for_nobody_in_particular_are_answered_by_whoever_is_near(model, do):
    table = Table(pack(reeve={"at": [1, 2]}), dm=False, gm="ai")
    do(table.wren, "I call for ale", {"do": "say", "words": "ale"})

    assert Job.objects.get(kind="voice").data["npc"] == table.reeve
