from campaigns import rewind
from campaigns.models import Decision, Job
from tests.cast import Table, fighter, pack


def test_undone_entries_read_back_as_retracted_and_one_is_appended_per_turn(taproom):
    said = taproom.wren.say("The password is heron.")
    seq = taproom.ilsa.last["seq"]

    taproom.dm.send("rewind", turn=said.turn)

    undone = [(entry["seq"], entry["type"], entry["data"]) for entry in taproom.ilsa.feed[seq - 1 :]]
    assert undone == [(seq, "retracted", {"turn": said.turn}), (seq + 1, "retracted", {"turn": said.turn})]
    assert "heron" not in str(taproom.ilsa.feed) + str(taproom.memories("ilsa"))


def test_a_seat_that_never_knew_of_a_turn_does_not_learn_of_its_undoing(taproom, frames):
    taproom.wren.send("go", exit="north")
    turn = taproom.wren.say("Alone.").turn

    assert set(frames(lambda: taproom.dm.send("rewind", turn=turn))) == {taproom.wren.seat_id, taproom.dm.seat_id}


def test_table_talk_is_never_undone(taproom):
    turn = taproom.wren.say("Oops.").turn
    taproom.wren.send("ooc", text="Can I take that back?")

    taproom.dm.send("rewind", turn=turn)

    assert "ana (table talk): Can I take that back?" in taproom.brom.texts


def test_an_undone_turn_cannot_be_repeated_or_undone_again(taproom):
    turn = taproom.wren.send("roll", "k", dice="d20").turn
    taproom.dm.send("rewind", turn=turn)

    assert taproom.wren.refused("roll", "k", dice="d20") == "rewound"
    assert taproom.dm.refused("rewind", turn=turn) == "rewound"


def test_another_campaigns_turn_is_not_found(taproom):
    assert taproom.dm.refused("rewind", turn=Table().wren.say("Elsewhere.").turn) == "not_found"


def test_the_preview_lists_what_would_go_and_changes_nothing(taproom):
    turn = taproom.wren.say("One.").turn
    taproom.ilsa.say("Two.")

    assert rewind.preview(taproom.dm.seat, turn)["lines"] == ["Wren says: “One.”", "Ilsa says: “Two.”"]
    assert taproom.brom.last["type"] == "speech"


def test_a_restored_decision_gets_a_fresh_deadline_and_job(taproom):
    taproom.wren.send("ask", text="Is there a back door?")
    asked = taproom.dm.decision

    taproom.dm.send("rewind", turn=taproom.dm.answer(choice="deny").turn)

    assert taproom.dm.decision["id"] == asked["id"]
    assert taproom.dm.decision["deadline"] > asked["deadline"]
    assert Job.objects.filter(status="open", due_at=Decision.objects.get().deadline).count() == 1


def test_the_jobs_of_an_undone_turn_are_cancelled(taproom):
    taproom.dm.send("rewind", turn=taproom.wren.send("ask", text="Is it raining?").turn)

    assert Job.objects.get().status == "cancelled"


def test_a_seat_whose_hero_is_rewound_offstage_chooses_again(db):
    table = Table(pack(extra=[fighter("tam", None, reserve=True)]))
    turn = table.brom.send("take_hero", character="tam").turn
    assert "Tam" in table.wren.sees

    table.dm.send("rewind", turn=turn)

    assert table.brom.seat.characters == [table.brom.id]
    assert [hero["name"] for hero in table.brom.view("heroes")["heroes"]] == ["Tam"]
