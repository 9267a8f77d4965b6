import pytest

from tests.social.inn import Inn, npc

pytestmark = pytest.mark.django_db


def test_an_insult_angers_for_ten_minutes_or_until_an_apology():
    inn = Inn()
    started = inn.wren.say("Old goat.", to=inn.reeve, intent="insult")
    assert "A stooped man looks angry." in inn.brom.texts
    assert (inn.seen()["manner"], inn.seen(by=inn.ilsa)["manner"]) == ("heated", "businesslike")
    assert [inn.modifiers("persuasion", hero=hero).dc_shift for hero in ("wren", "ilsa")] == [2, 0]
    inn.wren.say("Forgive me.", to=inn.reeve, intent="apologise")
    assert inn.seen()["seems"] == []

    inn.wren.say("Goat.", to=inn.reeve, intent="insult")
    inn.wren.send("go", exit="north")
    inn.dm.send("pass_time", minutes=10)

    assert (inn.seen()["seems"], inn.truth()["emotions"], inn.row("reeve").effects) == (["angry"], [], [])
    inn.dm.send("rewind", turn=started.turn)
    assert (inn.regard(), inn.seen()["seems"]) == (50, [])


def test_a_rally_spreads_to_allies_who_see_it_shows_on_rolls_and_fades():
    folk = [npc("tam", [4, 4], regard={"wren": 70}), npc("kin", [5, 4], regard={"tam": 70})]
    inn = Inn([*folk, npc("far", [1, 1], room="snug", regard=90)], scripts={"rally": [{"feel": "rallied"}]})
    inn.dm.send("set_condition", target="brom", condition="blinded", on=True)

    def rallied():
        everyone = ("wren", "ilsa", "brom", "tam", "kin", "reeve", "far")
        return [key for key in everyone if any(each["name"] == "Rallied" for each in inn.row(key).effects)]

    inn.ring("rally")
    stages = [rallied()]
    for _ in range(2):
        inn.dm.send("pass_time", minutes=2)
        stages.append(rallied())

    assert stages == [["wren", "ilsa", "tam", "kin"], ["wren", "ilsa", "tam"], ["wren"]]
    assert "You, Tam and Kin look rallied." in inn.ilsa.texts
    rat = inn.fight()
    inn.load(15, 8)
    roll = next(each for each in inn.wren.send("attack", target=rat).entries if each["type"] == "roll")
    assert {"label": "Rallied", "value": 1} in roll["data"]["modifiers"]
    inn.dm.send("pass_time", minutes=4)
    assert rallied() == []


def test_a_mood_outlasts_the_clock_hides_in_company_and_lifts_with_its_cause():
    mood = {"key": "debt", "character": "reeve", "emotion": "anxious", "concealed": True, "until": [{"flag": "paid"}]}
    scripts = {"pay": [{"set_flag": "paid"}]}
    inn = Inn([npc("tam", [4, 4])], scripts=scripts, lists={"moods": [mood]}, reeve={"regard": {"wren": 70}})
    inn.dm.send("pass_time", minutes=7 * 24 * 60)
    assert inn.seen()["seems"] == []
    assert [(each.label, each.value) for each in inn.modifiers("deception", hero="ilsa").dc] == [("their mood", -1)]

    inn.dm.send("go", actor="tam", exit="north")
    inn.dm.send("close", actor="tam", exit="south")
    assert (inn.seen()["manner"], inn.seen(by=inn.ilsa)["seems"]) == ("distracted", [])

    inn.ring("pay")
    assert inn.truth()["emotions"] == []


def test_the_dm_gives_changes_and_takes_away_a_mood():
    inn = Inn()

    inn.dm.send("create_mood", key="loss", character="reeve", emotion="grieving")
    assert inn.seen()["seems"] == ["grieving"]
    inn.dm.send("edit_mood", id="loss", emotion="hopeful")
    assert inn.seen()["seems"] == ["hopeful"]
    inn.dm.send("delete_mood", id="loss")
    assert (inn.seen()["seems"], inn.row("reeve").effects) == ([], [])
