import threading

import pytest
from django.db import connection, transaction

from campaigns import engine, journal
from campaigns.models import Seat, TurnRecord
from campaigns.refusals import Refusal
from tests.cast import Table


def test_a_command_returns_the_senders_own_entries(taproom):
    result = taproom.wren.say("Evening.")

    assert result.entries == [taproom.wren.last]
    assert result.entries[0]["turn"] == result.turn == taproom.ilsa.last["turn"]


def test_every_feed_counts_from_one_without_gaps_whatever_it_missed(taproom):
    taproom.wren.send("go", exit="north")
    taproom.wren.say("Nobody hears this.")
    taproom.ilsa.say("Where did she go?")

    for player in [taproom.dm, *taproom.players]:
        assert [entry["seq"] for entry in player.feed] == list(range(1, player.seat.last_seq + 1))


def test_a_seat_that_perceived_nothing_gets_no_frame(taproom, frames):
    taproom.wren.send("go", exit="north")

    assert set(frames(lambda: taproom.wren.say("Alone."))) == {taproom.wren.seat_id, taproom.dm.seat_id}


def test_a_repeated_key_returns_the_first_result(taproom):
    first = taproom.wren.send("roll", "k", dice="d20")

    assert taproom.wren.send("roll", "k", dice="d20") == first
    assert taproom.wren.last == first.entries[0]


def test_a_key_belongs_to_its_seat_and_its_body(taproom):
    first = taproom.wren.send("roll", "k", dice="d20")

    assert taproom.wren.refused("roll", "k", dice="d6") == "key_reused"
    assert taproom.ilsa.send("roll", "k", dice="d20").turn != first.turn


def test_a_refusal_is_not_stored_and_changes_nothing(taproom):
    taproom.load(7)
    before = taproom.rows(), TurnRecord.objects.count()

    assert taproom.wren.refused("attack", "k", target=taproom.reeve) == "out_of_reach"
    assert (taproom.rows(), TurnRecord.objects.count()) == before
    assert taproom.wren.send("roll", "k", dice="d20").entries[0]["data"]["faces"] == [7]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ([], "invalid"),
        ({"type": 3}, "invalid"),
        ({"type": "dance"}, "unknown_command"),
        ({"type": "expire", "decision": "x"}, "unknown_command"),
        ({"type": "say"}, "invalid"),
        ({"type": "say", "text": "Hi", "colour": "red"}, "invalid"),
        ({"type": "say", "text": "  "}, "invalid"),
        ({"type": "say", "text": "a\x00b"}, "invalid"),
        ({"type": "say", "text": "a" * 2001}, "invalid"),
        ({"type": "say", "text": "Hi", "to": "\x00"}, "not_found"),
        ({"type": "say", "text": "Hi", "actor": "\x00"}, "not_found"),
        ({"type": "say", "text": "Hi", "actor": "reeve"}, "not_found"),
        ({"type": "roll", "dice": "9999999d6"}, "bad_dice"),
        ({"type": "heal", "target": "wren", "amount": 5}, "forbidden"),
    ],
)
def test_bad_commands_get_a_stable_code(taproom, body, code):
    with pytest.raises(Refusal) as caught:
        engine.execute(taproom.wren.seat, body)

    assert caught.value.code == code


def test_only_the_dm_acts_as_someone_else(taproom):
    assert taproom.wren.refused("say", text="I yield.", actor=taproom.ilsa.id) == "forbidden"

    taproom.dm.say("I yield.", actor="ilsa")

    assert taproom.wren.last["text"] == "Ilsa says: “I yield.”"


def test_a_seat_with_two_heroes_gets_one_entry_from_the_better_placed(db):
    table = Table()
    Seat.objects.filter(id=table.ilsa.seat_id).update(characters=[])
    Seat.objects.filter(id=table.brom.seat_id).update(characters=[table.brom.id, table.ilsa.id])

    turn = table.wren.say("Psst.", volume="whisper", to=table.ilsa.id).turn

    assert [entry["text"] for entry in table.brom.feed if entry["turn"] == turn] == ["Wren whispers to you: “Psst.”"]


def test_dice_can_be_loaded_only_in_a_rehearsal(db):
    assert Table(rehearsal=False).dm.refused("load_dice", faces=[20]) == "not_rehearsal"


@pytest.mark.django_db(transaction=True)
def test_a_command_that_cannot_get_the_lock_is_told_to_try_again(monkeypatch):
    table, codes = Table(), []
    monkeypatch.setattr(journal, "LOCK_TIMEOUT", "20ms")

    def try_it():
        codes.append(table.wren.refused("say", text="Hello?"))
        connection.close()

    with transaction.atomic():
        engine.lock(table.campaign.id)
        thread = threading.Thread(target=try_it)
        thread.start()
        thread.join()

    assert codes == ["busy"]
