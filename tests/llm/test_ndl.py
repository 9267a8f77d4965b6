import re
from dataclasses import replace

import pytest

from campaigns.events import Closing
from campaigns.happenings import _REACTIONS, Event
from campaigns.perception import Eye, Who
from campaigns.turn import Turn
from llm.narrator import audiences
from llm.ndl import forms
from llm.ndl.syntax import Handles, term
from tests.cast import Table, pack
from tests.talk.court import ask, bystander, court
from tests.town.test_disguise import in_disguise

STRING = r'"(?:[^"\\\n]|\\.)*"'
VALUE = rf"(?:\w+=)?(?:{STRING}|\$\w+|\d+)"
TERM = rf"[a-z_]+\((?:{VALUE}(?:, {VALUE})*)?\)(?: ~ {STRING})?"
STATEMENT = re.compile(rf"{TERM}(?: -> {TERM})*")


def beside_the_prose(table, turn):
    return [each["data"]["ndl"] for each in table.dm.feed if each["type"] == "narration" and each["turn"] == turn]


@pytest.fixture
def script(monkeypatch, db):
    """The last command's script for the audience of these players, whether or not it called for prose."""
    turns = []
    monkeypatch.setitem(_REACTIONS, Closing, [*_REACTIONS[Closing], lambda turn, _: turns.append(turn)])

    def of(*players):
        turn = turns[-1]
        seats = [seat for seat in turn.seats if seat.id in [each.seat_id for each in players]]
        reader = players[0].id if len(players) == 1 else None
        return audiences.script(turn, audiences.Exchange(turn.asides[-1].place, seats, [], reader)).spelt()

    return of


@pytest.mark.django_db
def test_the_dm_alone_reads_a_blow_and_its_wound_as_one_statement_beside_the_prose(taproom):
    rat = taproom.fight()
    taproom.load(15, 1)

    turn = taproom.wren.send("attack", target=rat).turn

    assert beside_the_prose(taproom, turn)[0].splitlines() == [
        'who($wren, "Wren")',
        'who($giant_rat, "the Giant Rat")',
        'do($wren, "attack", using="Longsword") -> target($giant_rat) -> roll("attack") -> result("hit")'
        ' -> damage(4, "slashing")',
    ]
    assert not [each for each in taproom.wren.feed if "ndl" in each["data"]]


@pytest.mark.django_db
def test_the_dm_reads_the_very_script_that_the_model_was_sent_with_what_went_on_around_it(model, work):
    table = Table(pack(reeve={"room": "snug", "at": [1, 1], "regard": {"wren": 90}}))
    table.wren.send("open", exit="north")
    table.wren.send("go", exit="north")
    table.wren.send("go", exit="south")
    table.dm.send("pass_time", minutes=120)
    turn = table.wren.send("go", exit="north").turn
    work()

    (ndl,) = beside_the_prose(table, turn)
    assert f"<events>\n{ndl}\n</events>" in model.prompts[-1]
    assert '($stooped_man, $you) ~ "warm"' in ndl
    assert "aldous" not in ndl.lower()


def test_a_whisper_is_quoted_only_to_an_audience_that_all_heard_it(script):
    table = Table(pack(taproom={"acoustics": "loud"}))
    table.wren.say('Run") -> result("dead', volume="whisper", to=table.ilsa.id)

    said = 'whisper($wren, $ilsa) -> convey(words="Run\\") -› result(\\"dead")'
    assert script(table.wren, table.ilsa).splitlines()[-1] == said
    assert script(table.brom).splitlines()[-1] == "whisper($wren, $ilsa) -> unheard()"
    assert script(table.ilsa, table.brom) == ""


def test_an_npc_speaks_with_manner_perspective_standing_and_setting_under_the_name_that_all_know(script):
    game = court(extra=[bystander("tam")], cast={"brom": {"at": [1, 3]}})
    game.dm.send("introduce", actor="reeve", to=game.wren.id)
    game.wren.say("Oaf.", to=game.reeve, intent="insult")
    assert 'regard($reeve_aldous, $you) -> shift("cooler", perspective="neutral")' in script(game.wren)

    game.dm.send("say", actor="reeve", text="No.", to=game.wren.id)

    bearing = 'convey(words="No.", perspective="angry", standing="lofty", setting="formal")'
    assert script(game.wren).splitlines()[-1] == f'talk($reeve_aldous, $you) ~ "heated" -> {bearing}'


def test_a_strangers_name_and_a_mood_that_one_hero_alone_can_tell_stay_out_of_a_shared_script(script):
    mood = {"key": "debt", "character": "reeve", "emotion": "anxious", "concealed": True}
    game = court(story={"moods": [mood]}, regard={"wren": 70})

    ask(game, 14)

    assert '~ "distracted"' in script(game.wren)
    shared = script(game.wren, game.ilsa)
    assert 'ask("Lend the tower key", skill="persuasion") -> answer($stooped_man) ~ "casual"' in shared
    assert not re.search("aldous|reeve|anxious|distracted", shared, re.IGNORECASE)


def test_someone_in_disguise_has_the_handle_of_their_guise_and_no_bearing_to_give_them_away(script):
    table = in_disguise({"worn": True, "dc": 30})

    table.dm.send("say", actor="reeve", text="Pots mended.", to=table.wren.id)

    assert script(table.wren, table.ilsa).splitlines() == [
        'who($tinker, "a tinker")',
        'who($wren, "Wren")',
        'talk($tinker, $wren) -> convey(words="Pots mended.")',
    ]


def test_handles_come_from_labels_and_never_join_what_the_audience_cannot():
    handles, spy = Handles(), Who(id="s", name="Mara", seen_as="a hooded {figure}")
    cast = [Who(id="1", name="Wolf"), Who(id="2", name="Wolf"), Who(id="3", name="You"), Who(id="4", name="狼")]

    assert [handles.of(Eye(), each).code for each in (*cast, cast[0])] == [
        "$wolf",
        "$wolf_2",
        "$you_2",
        "$person",
        "$wolf",
    ]
    eyes = [Eye(unseen=frozenset("s")), Eye(strangers=frozenset("s")), Eye(), Eye("s")]
    assert [handles.of(eye, spy).code for eye in eyes] == ["$someone", "$hooded_figure", "$mara", "$you"]
    assert term("fact", 'a {} "<b>"\nc').spelt(9) == 'fact("a {} \\"‹b›…")'


def kinds(base=Event):
    return [each for kind in base.__subclasses__() for each in (kind, *kinds(kind))]


def test_every_kind_of_event_opens_its_default_statement_with_a_term():
    assert [kind for kind in kinds() if not re.fullmatch("[a-z_]+", kind.entry_type)] == []


@pytest.mark.django_db
def test_every_event_of_a_played_scene_is_a_statement_that_names_nobody_whom_its_line_does_not(monkeypatch):
    emit, met, faults = Turn.emit, set(), []

    def watched(turn, event, eyes, **more):
        emit(turn, event, eyes, **more)
        for eye in {*eyes, *(replace(each, character=None) for each in eyes)}:
            told = forms.Telling(turn, event, eye, [], Handles())
            statement = forms.render(told).spelt()
            met.add(type(event))
            unnamed = [name for name in told.handles.names.values() if name.lower() not in told.line.text.lower()]
            if unnamed or not STATEMENT.fullmatch(statement):
                faults.append((statement, told.line.text))

    monkeypatch.setattr(Turn, "emit", watched)
    game = court(cast={"brom": {"at": [11, 7]}})
    ask(game, 14)
    game.wren.say("Oaf.", to=game.reeve, intent="insult", volume="shout")
    game.dm.send("damage", target="ilsa", parts=[{"amount": 12, "type": "fire"}])
    game.dm.send("heal", target="ilsa", amount=2)
    game.brom.send("search")
    rat = game.fight()
    game.load(19, 8)
    game.wren.send("attack", target=rat)

    assert faults == []
    assert {"Spoke", "Harmed", "Healed", "Searched", "FightBegan", "AttackRolled"} <= {k.__name__ for k in met}
