from tests.cast import Table, pack


def test_a_whisper_in_a_loud_room_reaches_only_its_target(db):
    table = Table(pack(taproom={"acoustics": "loud"}))

    table.wren.say("I pick the lock", volume="whisper", to=table.ilsa.id)

    assert table.ilsa.last["data"]["words"] == "I pick the lock"
    assert (table.brom.last["text"], table.brom.last["data"]["heard"]) == ("Wren whispers to Ilsa.", "seen")
    assert table.dm.last["text"] == "Wren whispers to Ilsa: “I pick the lock”"


def test_an_eavesdropper_gets_the_gist_and_only_the_dm_sees_the_rolls(taproom):
    taproom.load(10, 11, 2)

    result = taproom.wren.say("He owes me", discreet=True, to=taproom.ilsa.id, intent="gossip")

    assert taproom.brom.last["text"] == "Wren says something to Ilsa. It sounds like gossip."
    assert taproom.memories("reeve")[-1] == "Wren says something to Ilsa."
    assert [entry["type"] for entry in result.entries] == ["speech"]
    assert [entry["data"]["faces"] for entry in taproom.dm.feed[-4:-1]] == [[10], [11], [2]]


def test_someone_too_far_off_cannot_be_addressed(taproom):
    assert taproom.wren.refused("say", text="Psst", volume="whisper", to=taproom.reeve) == "out_of_earshot"
    assert taproom.wren.refused("say", text="Me", to=taproom.wren.id) == "self_target"


def test_a_shout_carries_through_an_open_door_and_is_muffled_by_a_shut_one(taproom):
    taproom.wren.send("go", exit="north")
    taproom.wren.say("Help!", volume="shout")
    assert taproom.ilsa.last["text"] == "Someone shouts from the north: “Help!”"

    taproom.wren.send("close", exit="south")
    taproom.wren.say("Never mind!", volume="shout")

    assert taproom.ilsa.last["data"]["heard"] == "muffled"
    assert "Never mind" not in str(taproom.ilsa.feed)


def test_darkness_changes_nothing_heard_but_hides_a_stranger(db):
    table = Table(pack(taproom={"atmospherics": ["DARKNESS"]}))

    table.wren.say("Who's there?")
    table.dm.say("Only me.", actor="reeve")

    assert table.ilsa.texts[-2:] == ["Wren says: “Who's there?”", "Someone says: “Only me.”"]
    assert table.ilsa.last["data"]["speaker_id"] is None


def test_a_greeting_is_given_once_and_teaches_the_name_to_those_who_hear_it(db):
    table = Table(pack(reeve={"greeting": "Aldous. Reeve here."}, brom={"room": "snug", "at": [0, 0]}))

    table.wren.say("Evening.", to=table.reeve)
    table.wren.say("Nice night.", to=table.reeve)
    table.brom.send("go", exit="south")

    assert table.wren.texts.count("A stooped man says to you: “Aldous. Reeve here.”") == 1
    assert ("Reeve Aldous" in table.ilsa.sees, "a stooped man" in table.brom.sees) == (True, True)


def test_a_nearby_npc_answers_a_remark_to_nobody_and_with_no_dm_acknowledges_the_next(db):
    table = Table(pack(reeve={"greeting": "Aldous.", "at": [3, 2]}), dm=False)

    table.wren.say("Hello? Anyone?")
    table.wren.say("Anything else?", to=table.reeve)

    assert "A stooped man says to you: “Aldous.”" in table.wren.texts
    assert table.wren.last["text"] == "Reeve Aldous nods with nothing to add."
