import pytest

from campaigns.models import TurnRecord
from llm.models import ModelCall
from rules.dice import SystemDice
from tests.cast import Table, pack
from tests.llm.referee.helpers import REEVE, carried, load, of_type, outcomes
from tests.model_server import Answer

pytestmark = pytest.mark.django_db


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


def test_a_move_of_the_worlds_that_is_out_of_bounds_does_not_cost_the_player_their_deed(table, do, model):
    do(table.wren, "I drop the rope", {"do": "drop", "what": "rope"}, world=[{"do": "threat", "what": "doom"}])

    assert "rope" not in carried(table.wren)
    assert len(model.requests) == 1


def test_a_blow_with_what_was_snatched_up_is_a_stunt(table, do):
    found = {"do": "find", "how": "item", "words": "a bottle"}
    told = do(table.wren, "I grab a bottle and hit him", found, {"do": "attack", "who": "stooped_man", "what": "it"})

    assert of_type(told, "reading")[0]["data"]["steps"][1] == "a check of Athletics to hurt a stooped man"
