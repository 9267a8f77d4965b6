def test_an_action_out_of_turn_is_refused_or_kept_privately_and_offered_when_the_turn_comes(brawl):
    table = brawl()
    ilsa, heard = table.ilsa, table.wren.texts
    assert ilsa.refused("attack", target=table.thug) == "not_your_turn"
    assert ilsa.refused("attack", target="nobody", queue=True) == "not_found"

    ilsa.send("dodge", queue=True)
    kept = ilsa.send("attack", "once", target=table.thug, queue=True)

    assert ilsa.send("attack", "once", target=table.thug, queue=True) == kept
    assert ilsa.view("turn")["queued"] == {
        "label": "Attack (Thug)",
        "command": {"type": "attack", "target": table.thug},
    }
    assert (table.wren.texts, table.wren.view("turn")["queued"]) == (heard, None)
    table.pass_to(ilsa.id)
    assert (ilsa.decision["kind"], table.row("thug").hp) == ("queued", 50)
    assert table.wren.view("decisions") == {"decisions": [], "waiting": []}
    decision = ilsa.decision["id"]
    table.load(15, 4)
    done = ilsa.answer(choice="run")
    assert (table.row("thug").hp, ilsa.view("turn")["queued"]) == (43, None)
    assert ilsa.refused("answer", decision=decision, choice="run") == "not_found"

    table.dm.send("rewind", turn=done.turn)

    assert (ilsa.decision["id"], ilsa.view("turn")["queued"]["label"]) == (decision, "Attack (Thug)")


def test_a_queued_action_is_checked_afresh_and_holds_up_nothing(brawl):
    table = brawl()
    ilsa = table.ilsa
    ilsa.send("attack", target=table.thug, queue=True)
    table.wren.send("end_turn")
    table.thug_does("disengage")
    table.thug_does("move", to=[2, 5])
    table.thug_does("end_turn")
    before, decision = table.rows(), ilsa.decision["id"]

    assert ilsa.refused("answer", decision=decision, choice="run") == "out_of_reach"
    assert table.rows() == before

    ilsa.send("move", to=[2, 4])
    table.load(15, 1)
    ilsa.send("answer", decision=decision, choice="run")
    assert table.row("thug").hp == 46


def test_a_plan_can_be_dropped_and_lapses_with_the_turn_or_the_fight(brawl):
    table = brawl()
    ilsa = table.ilsa
    ilsa.send("dodge", queue=True)
    ilsa.send("unqueue")
    assert ilsa.refused("unqueue") == "no_change"

    ilsa.send("do", text="I swing from the beam.")
    table.pass_to(ilsa.id)
    assert "I swing from the beam." in ilsa.decision["prompt"]
    ilsa.send("end_turn")
    assert (ilsa.view("decisions")["decisions"], ilsa.view("turn")["queued"]) == ([], None)

    ilsa.send("dodge", queue=True)
    table.pass_to(ilsa.id)
    table.dm.send("damage", target="thug", parts=[{"amount": 99, "type": "fire"}])
    assert ilsa.view("decisions")["decisions"] == []


def test_one_can_queue_while_the_room_waits_for_someone_else_but_not_for_oneself(brawl):
    table = brawl(dice="physical")
    table.wren.send("attack", target=table.thug, queue=True)

    assert table.wren.refused("dodge", queue=True) == "waiting"
    assert table.ilsa.send("dodge", queue=True).entries[0]["type"] == "plan"
