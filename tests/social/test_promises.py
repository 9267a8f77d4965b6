import pytest

from social import feelings
from tests.social.inn import Inn

pytestmark = pytest.mark.django_db

DEBT = {"key": "debt", "by": "wren", "to": "reeve", "words": "The rent, by noon.", "gp": 5, "hours": 4}
NEAR = {"at": [2, 2]}


def promises(player):
    return [(each["words"], each["status"], each["owed_cp"]) for each in player.view("promises")["promises"]]


def test_a_debt_is_paid_off_in_parts_and_earns_trust():
    inn = Inn(lists={"promises": [DEBT]}, wren={"gp": 10}, reeve=NEAR)

    inn.wren.send("give", target=inn.reeve, gp=2)
    assert promises(inn.wren) == [("The rent, by noon.", "open", 300)]
    assert inn.dm.refused("settle_promise", promise="debt") == "unpaid"
    inn.wren.send("give", target=inn.reeve, gp=3)
    inn.dm.send("pass_time", minutes=300)

    assert promises(inn.wren) == promises(inn.dm) == [("The rent, by noon.", "kept", 0)]
    assert feelings.held(*inn.pair("reeve")).honesty == 1
    assert inn.wren.view("promises")["promises"][0]["to"]["label"] == "a stooped man"
    assert promises(inn.ilsa) == []
    assert inn.dm.refused("settle_promise", promise="debt", kept=False) == "promise_settled"


def test_the_clock_breaks_a_promise_and_a_rewind_mends_it():
    inn = Inn(lists={"promises": [DEBT]})
    before = inn.regard()

    turn = inn.dm.send("pass_time", minutes=240).turn

    assert "You have broken a promise to a stooped man: “The rent, by noon.”" in inn.wren.texts
    assert (inn.regard(), feelings.held(*inn.pair("reeve")).marks) == (before - 10, ["caught lying"])
    inn.dm.send("rewind", turn=turn)
    assert promises(inn.wren) == [("The rent, by noon.", "open", 500)]


def test_a_script_makes_tests_and_settles_promises_either_way():
    scripts = {
        "swear": [
            {"promise": {"words": "I will be back.", "to": "reeve"}},
            {"promise": {"words": "Ten for your trouble.", "by": "reeve", "gp": 10}},
        ],
        "collect": [{"if": {"when": [{"owes": {"by": "reeve"}}], "then": [{"settle_promise": {"by": "reeve"}}]}}],
    }
    inn = Inn(scripts=scripts, reeve={"gp": 30})
    purse = inn.row("wren").purse_cp

    for script in ("swear", "swear", "collect", "collect"):
        inn.ring(script)

    assert promises(inn.wren) == [("I will be back.", "open", 0), ("Ten for your trouble.", "kept", 0)]
    assert (inn.row("wren").purse_cp, inn.row("reeve").purse_cp) == (purse + 1000, 2000)


def test_the_dm_may_rule_an_unpaid_debt_kept():
    inn = Inn(lists={"promises": [DEBT]}, wren={"gp": 10}, reeve=NEAR)

    inn.dm.send("allow", command={"type": "settle_promise", "promise": "debt"}, rules=["unpaid"])

    assert (promises(inn.wren)[0][1], inn.wren.sheet["purse_cp"]) == ("kept", 1000)
