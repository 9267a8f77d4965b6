"""What is narrated, and how passages wait, join and are told again."""

import pytest

from campaigns import engine, jobs, journal
from campaigns.models import Campaign
from characters.models import Character
from combat.tactics import seam
from llm.narrator import stock
from tests.cast import Table, pack
from tests.llm.telling import job_of, prose, slip_into_the_snug, wound
from tests.model_server import PROSE, Answer
from tests.talk.court import ask, court

pytestmark = pytest.mark.django_db

HEAVE = {"key": "heave", "label": "Heave it", "skill": "athletics", "dc": 12, "success": [{"tell": "It shifts."}]}
CASK = pack() | {
    "features": [{"key": "cask", "name": "the cask", "room": "taproom", "at": [0, 0], "interactions": [HEAVE]}]
}


def heave(player):
    return player.send("interact", interaction=player.view("room")["features"][0]["interactions"][0]["id"])


def last_passage(player):
    return [entry for entry in player.feed if "passage" in entry["data"]][-1]


def test_a_search_and_a_check_have_stock_phrases(monkeypatch):
    monkeypatch.setattr(stock, "PHRASES", {name: [f"[{name}]"] for name in stock.PHRASES})
    table = Table(CASK)
    table.load(2, 2, 19)

    turns = [table.wren.send("search").turn, heave(table.wren).turn, heave(table.ilsa).turn]

    assert [prose(table.brom, turn)[0][1] for turn in turns] == ["[search]", "[check-failure]", "[check-success]"]


def test_a_check_that_waits_for_real_dice_is_one_passage_without_what_only_the_roller_learns(model, work):
    table = Table(CASK, dice="physical")
    work()
    del model.bodies[:]

    heave(table.wren)
    work()
    assert model.bodies == []
    turn = table.wren.answer(faces=[19]).turn
    work()

    (prompt,) = model.prompts
    assert "Wren turns to the cask." in prompt
    assert 'result("success")' in prompt
    assert "It shifts" not in prompt
    assert prose(table.brom, turn) == [("model", PROSE)]


def test_a_stunt_and_a_flourish_are_narrated_even_after_the_referee_has_failed(model, work):
    table = Table(gm="ai")
    work("narrate")
    climb, bow = {"do": "stunt", "how": "athletics", "words": "climb"}, {"do": "emote", "words": "bow"}
    model.shaped("Reading", Answer(status=500), Answer(status=500), {"steps": [climb]}, {"steps": [bow]})
    model.script(Answer("Up she goes."), Answer(status=500), Answer(status=500))
    table.load(20)

    for words in ("I dither", "I climb", "I bow"):
        table.wren.send("do", text=words)
        work("referee", "narrate")

    stunt, flourish = [each for each in table.brom.feed if "passage" in each["data"]][-2:]
    assert stunt["text"] == "Up she goes."
    assert all(each in model.asked()[-3] for each in ("attempt($wren)", "success"))
    assert (flourish["data"]["source"], "Wren" in flourish["text"]) == ("template", True)


def test_a_turn_of_talk_costs_no_call(model, work):
    game = court()
    work()
    del model.bodies[:]

    game.wren.say("Evening.", to=game.reeve)
    ask(game, 14)
    work()

    assert "roll" in [entry["type"] for entry in game.wren.feed]
    assert model.bodies == []


def test_a_players_first_scene_opens_with_the_premise():
    table = Table(pack() | {"premise": "The bridge is out."})

    slip_into_the_snug(table.wren)

    assert [sum(text.startswith("The bridge is out. ") for text in each.texts) for each in table.players] == [1, 1, 1]


def test_the_table_sets_the_style_and_only_a_lone_player_brings_their_past(model, work):
    table = Table(pack() | {"premise": "The bridge is out."}, tone="Wry", house_rules="No flanking.", prose="brief")
    work()
    assert "This opens the story." in model.prompts[0]
    with journal.unjournalled():
        Character.objects.filter(id=table.wren.id).update(backstory="Raised by geese.", goal="Find the gander.")

    wound(table)
    slip_into_the_snug(table.wren)
    work()

    shared, alone = model.prompts[-2:]
    assert all(each in shared for each in ("The bridge is out.", "Wry", "No flanking.", "one or two sentences"))
    assert [each in prompt for prompt in (shared, alone) for each in ("geese", "gander")] == [False, False, True, True]
    assert "This opens" not in alone


def test_a_small_model_tells_only_of_a_players_own_idea_and_with_no_background(taproom, model, work, settings):
    settings.LLM_BUDGET = 11_000
    Campaign.objects.update(premise="Long ago. " * 900)
    wound(taproom, amount=1)
    work()
    assert not model.bodies
    model.script(Answer("the tune is a thin one."))
    engine.execute_as_server(taproom.campaign.id, {"type": "emote", "actor": taproom.wren.id, "words": "I hum"})
    work()

    assert ("I hum" in model.prompts[0], "Long ago" in model.prompts[0]) == (True, False)
    assert taproom.wren.texts[-1] == "The tune is a thin one."


def test_prose_that_copies_the_notation_gives_way_to_stock_phrases(taproom, model, work):
    model.default = Answer('who($wren, "Wren") is burnt')
    wound(taproom, amount=1)
    work()

    assert (len(model.bodies), taproom.wren.feed[-1]["data"]["source"]) == (1, "template")


def test_passages_that_wait_for_the_same_readers_are_told_as_one_and_in_order(taproom, model, work):
    turns = [wound(taproom, amount=1), wound(taproom, amount=2), slip_into_the_snug(taproom.wren)]
    assert jobs.lease(job_of(turns[1]).id) is None

    work()

    together, alone = model.prompts
    assert together.index("damage(1,") < together.index("damage(2,")
    assert "Snug" in alone
    assert [len(prose(taproom.wren, turn)) for turn in turns] == [0, 1, 1]


def test_an_exchange_that_waits_for_tactics_is_told_as_one_and_prompts_whoever_is_next(
    taproom, model, work, monkeypatch
):
    class Slow:
        def plays(self, turn, fight):
            return True

        def ask(self, turn, request):
            self.request = request.id

    monkeypatch.setattr(seam, "PROVIDERS", [slow := Slow()])
    taproom.fight(initiative=25)
    work("narrate")
    assert model.prompts == []
    taproom.load(2, 2)

    while taproom.dm.view("decisions")["decisions"]:
        engine.execute_as_server(taproom.campaign.id, {"type": "give_intents", "request": slow.request, "plan": {}})
    work("narrate")

    (prompt,) = model.prompts
    assert "\nscene(" in prompt
    assert 'do($giant_rat, "attack"' in prompt
    assert "<turn>\nWren\n</turn>" in prompt


def test_stock_phrases_retell_in_other_words_and_the_dm_edits_for_each_reader(taproom):
    taproom.wren.say("Psst.", volume="whisper", to=taproom.ilsa.id)
    turn = wound(taproom)
    everyone, rows = (taproom.dm, *taproom.players), taproom.rows()
    first = [last_passage(each) for each in everyone]

    taproom.dm.send("retell_passage", seq=first[0]["seq"])
    second = [last_passage(each) for each in everyone]
    taproom.dm.send("edit_passage", seq=first[0]["seq"], text="It stings.")
    third = [last_passage(each) for each in everyone]

    assert second[1]["text"] != first[1]["text"]
    for old, new in ((first, second), (second, third)):
        assert [each["data"]["replaces"] for each in new] == [each["seq"] for each in old]
    assert {(each["text"], each["data"]["source"], each["turn"]) for each in third} == {("It stings.", "dm", turn)}
    assert taproom.rows() == rows
    assert taproom.wren.refused("edit_passage", seq=third[1]["seq"], text="I win.") == "forbidden"
    assert taproom.dm.refused("retell_passage", seq=first[0]["seq"] - 1) == "not_a_passage"
    assert taproom.dm.refused("retell_passage", seq=9_999) == "not_found"

    taproom.dm.send("rewind", turn=turn)
    assert "It stings." not in taproom.wren.texts
    assert taproom.dm.refused("retell_passage", seq=third[0]["seq"]) == "not_a_passage"


def test_the_model_retells_the_same_events_for_the_same_readers(taproom, model, work):
    model.script(Answer("Dull."), Answer("Lively."))
    turn = slip_into_the_snug(taproom.wren)
    work()
    seq, unaware = last_passage(taproom.dm)["seq"], taproom.ilsa.feed

    taproom.dm.send("retell_passage", seq=seq, note="More dread")
    assert taproom.dm.refused("retell_passage", seq=seq) == "being_retold"
    work()

    assert all(each in model.prompts[1] for each in ("Snug", "Dull.", "More dread"))
    assert prose(taproom.wren, turn) == [("model", "Dull."), ("model", "Lively.")]
    assert taproom.ilsa.feed == unaware

    wound(taproom)
    work()
    assert ("Lively." in model.prompts[2], "Dull." in model.prompts[2]) == (True, False)

    taproom.dm.send("retell_passage", seq=seq)
    taproom.dm.send("rewind", turn=turn)
    work()
    assert (len(model.prompts), prose(taproom.wren, turn)) == (3, [])
