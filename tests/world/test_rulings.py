from tests.cast import Table


def test_free_text_goes_to_the_dm_alone_and_the_ruling_to_those_who_see_it_done(taproom):
    taproom.wren.send("do", text="I palm the coin while leaping the bar")
    assert taproom.dm.decision["prompt"] == "Wren tries: I palm the coin while leaping the bar"
    taproom.wren.send("move", to=[0, 0])

    taproom.dm.answer(text="Wren clears the bar.")

    assert taproom.ilsa.last["text"] == "Wren clears the bar."
    assert taproom.wren.last["data"]["verdict"] == "allow"
    assert "palm" not in str(taproom.ilsa.feed)


def test_a_player_cannot_rule_for_themself(taproom):
    taproom.wren.send("ask", text="Am I king?")
    decision = taproom.dm.decision["id"]

    assert taproom.wren.refused("answer", decision=decision, choice="allow") == "forbidden"
    assert taproom.ilsa.refused("answer", decision=decision, choice="allow") == "not_found"


def test_with_no_dm_the_button_is_marked_and_the_command_refused(db):
    table = Table(dm=False)

    assert table.wren.actions["do"]["blocked"]["code"] == "needs_ruling"
    assert table.wren.refused("do", text="I juggle") == "needs_ruling"


def test_in_a_fight_a_ruling_holds_the_room_and_one_that_lapses_is_refunded(taproom):
    rat = taproom.fight()
    taproom.wren.send("do", text="I kick the table over")
    assert taproom.wren.refused("end_turn") == "waiting"

    taproom.dm.send("force", decision=taproom.dm.decision["id"])

    assert taproom.wren.view("encounter")["left"]["action"]
    taproom.wren.send("attack", target=rat)


def test_a_ruling_that_is_given_uses_the_action(taproom):
    rat = taproom.fight()
    taproom.wren.send("do", text="I kick the table over")

    taproom.dm.answer(choice="deny")

    assert taproom.wren.refused("attack", target=rat) == "no_action"
