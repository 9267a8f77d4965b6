from string import Formatter
from types import SimpleNamespace

import pytest

from campaigns.happenings import Beat
from campaigns.models import Job
from campaigns.perception import Eye, Who
from combat.events import FightBegan
from llm.narrator import stock
from llm.narrator.audiences import Exchange
from tests.cast import Table, pack
from tests.llm.telling import prose, slip_into_the_snug, wound

WREN = Who(id="w", name="Wren")


@pytest.fixture(autouse=True)
def _nothing_read_yet():
    stock._read_at.cache_clear()


@pytest.fixture
def kinds(monkeypatch):
    """Each phrase becomes the name of its list, so that a passage says which moments were chosen."""
    monkeypatch.setattr(stock, "PHRASES", {name: [f"[{name}]"] for name in stock.PHRASES})


def test_with_no_provider_a_passage_follows_the_results_in_the_same_command(taproom):
    rat = taproom.fight()
    taproom.load(19, 8)

    entries = taproom.wren.send("attack", target=rat).entries

    assert [entry["type"] for entry in entries][-2:] == ["outcome", "narration"]
    assert entries[-1]["data"]["source"] == "template"
    assert "Giant Rat" in entries[-1]["text"]
    assert not Job.objects.filter(kind="narrate").exists()


def test_the_wording_follows_from_the_turns_key_alone():
    beat = Beat(FightBegan(opening="", fighters=()), "room", frozenset(), Eye())
    exchange = Exchange("room", [], [beat], None)

    once, again = (
        [stock.wordings(SimpleNamespace(key=key), exchange)[0][0][0] for key in "abcdefgh"] for _ in range(2)
    )

    assert once == again
    assert len(set(once)) > 2


@pytest.mark.parametrize(
    ("hero", "faces", "told"),
    [
        ("wren", [2], "[miss-weapon]"),
        ("wren", [19, 1], "[hit-weapon]"),
        ("wren", [19, 8], "[dead-slashing] [end-victory]"),
        ("brom", [2, 2], "[miss-shot]"),
    ],
)
def test_an_attack_is_one_moment_that_fits_what_happened(taproom, kinds, hero, faces, told):
    rat, player = taproom.fight([hero]), getattr(taproom, hero)
    taproom.load(*faces)

    assert prose(player, player.send("attack", target=rat).turn) == [("template", told)]


def test_a_long_exchange_keeps_its_weightiest_moments(taproom, kinds):
    taproom.fight(count=4)
    taproom.load(2, 2, 2, 2, 20, 2, 1, 1, 2, 2)

    ((_, text),) = prose(taproom.wren, taproom.wren.send("end_turn").turn)

    assert sorted(text.split()) == ["[critical]", "[miss-body]", "[miss-body]"]
    assert taproom.wren.sheet["hp"] == 7


def test_a_room_is_told_by_how_it_sounds_to_the_one_who_enters(db, kinds):
    table = Table(pack(snug={"acoustics": "echoing"}))

    turn = slip_into_the_snug(table.wren)

    assert (prose(table.wren, turn), prose(table.ilsa, turn)) == ([("template", "[enter-echoing]")], [])
    assert prose(table.wren, table.wren.send("go", exit="south").turn) == []


def test_a_reader_gets_no_phrase_twice_while_there_are_others(taproom):
    turns = [wound(taproom, amount=0) for _ in stock.PHRASES["harmless"]]

    told = [text for turn in turns for _, text in prose(taproom.wren, turn)]
    assert len(set(told)) == len(turns) > 1


@pytest.mark.parametrize(("hearer", "told"), [("party", []), ("actor", [("template", "[check-success]")])])
def test_a_check_gets_no_phrase_when_the_author_has_told_every_reader_its_result(db, kinds, hearer, told):
    success = [{"tell": {"who": hearer, "text": "It gives."}}]
    heave = {"key": "heave", "label": "Heave", "skill": "athletics", "dc": 5, "success": success}
    barrel = {"key": "barrel", "name": "Barrel", "room": "taproom", "at": [1, 2], "interactions": [heave]}
    table = Table(pack() | {"features": [barrel]})
    (offered,) = table.wren.actions["interact"]["fields"][0]["choices"]
    table.load(20)

    turn = table.wren.send("interact", interaction=offered["value"]).turn

    assert "It gives." in table.wren.texts
    assert prose(table.ilsa, turn) == told


def test_in_a_shared_passage_each_hero_is_you_to_their_own_player(taproom, monkeypatch):
    monkeypatch.setitem(stock.PHRASES, "miss-weapon", ["{attacker:miss}."])
    rat = taproom.fight()
    taproom.load(2)

    turn = taproom.wren.send("attack", target=rat).turn

    told = [prose(each, turn)[0][1] for each in (taproom.wren, taproom.ilsa, taproom.dm)]
    assert told == ["You miss.", "Wren misses.", "Wren misses."]


def test_no_filler_follows_the_end_of_a_quest(db):
    stage = {"key": "a", "text": "Reach the snug.", "until": [{"in_room": "snug"}]}
    table = Table(pack() | {"quests": [{"key": "snug", "name": "A Seat", "stages": [stage]}]})

    assert prose(table.wren, table.wren.send("go", exit="north").turn) == []
    assert "Quest complete: A Seat." in table.wren.texts


def test_a_stranger_keeps_their_description(taproom):
    ((_, text),) = prose(taproom.wren, wound(taproom, "reeve"))

    assert "a stooped man" in text.lower()


def test_a_verb_agrees_with_its_subject():
    assert [f"{stock.Figure(Eye(reader), WREN):flinch}" for reader in ("w", None)] == ["you flinch", "Wren flinches"]


@pytest.mark.parametrize("name", stock.PHRASES)
def test_every_phrase_uses_only_what_its_moment_knows(name):
    kind, _, variety = name.partition("-")
    known = {"begin": set(), "end": set()}.get(
        kind, {"hero" if kind in ("enter", "try", "search", "check") else "target"}
    )
    if kind in ("miss", "hit", "critical") and variety != "unseen":
        known = {"target", "attacker", "weapon"}

    assert kind in stock.LEAST_FIRST
    assert {field for phrase in stock.PHRASES[name] for _, field, _, _ in Formatter().parse(phrase) if field} <= known
