"""The starter adventure played through, to each of its endings, however badly."""

import pytest

from campaigns import engine
from characters.models import Character
from combat.models import Encounter
from tests.starter import routes
from tests.starter.party import BEST, FAIR, WORST, Hero
from tests.stored import OPENINGS
from tests.story.tales import carried

pytestmark = pytest.mark.django_db


def the_first_day_by_things(hero):
    hero.go("lockup").examine("charge book").press("Borrow the keys").press("Borrow the apple")
    hero.go("square").press("Put the apple in her beak")
    hero.go("fork").press("Wrap it in bacon rind and bowl it down the gully")
    hero.go("ledge").press("Tread out a way over the top (two hours)")
    hero.go("stair").examine("tax sledge").take("Old Obstinate")
    hero.go("stoveroom").examine("three chairs").press("Open the brass door and listen")
    hero.go("loft").press("Work out when it was stopped")
    hero.go("bath").press("Listen, and check the slate")
    assert (hero.stage, hero.day) == ("vigil", 1)
    hero.go("stoveroom").press("Sit by it until nine at night").press("Leave it, and get behind the stove")
    hero.press("Put your head in, and keep perfectly still").sleep()


def to_the_quarry(hero):
    hero.go("prow").press("Cast about for the sledge track (half an hour)")
    hero.go("adit").press("Draw the bolt")
    hero.go("egg").press("Listen two paces in from the east end")
    routes.through_the_eaves(hero)
    hero.examine("tally board")


def to_the_warden(hero):
    """By way of the raid, the ring, the ledger and the bondstone, and leaving the notebooks to the Receiver."""
    hero.press("Show him the short cut, and be ready for what he brings")
    hero.go("adit").press("Wait here for the bailiffs, and hold the tunnel").win_the_fight()
    assert hero.read("with a boot mark on it")
    hero.leave("west").press("Swap five gold for the ring").leave("south")
    hero.go("loft").ask("crake", "Old Obstinate is safe").ask("dunnock", "Your ring")
    hero.go("inn").press("Sit up until morning").go("counting").press("Work the hinge pins out (two hours)")
    assert hero.read("marked PAID")
    hero.press("Work the hinge pins out (two hours)")
    hero.go("square").request("roake", "Leave the Revenue", leverage="skim")
    assert (hero.go("hall").day, hero.can_ask("thole", "Put off Horn Day")) == (3, False)
    hero.go("prow").press("Wait for the night shift").press("Take the end of the rope")
    hero.press("Hang your father's plumb line from the jib")
    hero.go("inn").press("Sit up until morning").go("hall").press("Call the Sergeant")
    assert hero.read("A deserter cannot be sworn")
    hero.press("Ask the Receiver, aloud, about Sundries").dice = BEST
    for fact in ("hears", "cracked", "mending"):
        stay = hero.request("thole", "Put off Horn Day", leverage=fact)
    hero.send("accept_terms", target=hero.ids["thole"], request=stay)


def _played_up_to(stage):
    """Up to the quarry, with no word to anybody and every die a 1, and by eavesdropping in place of the sledge."""
    if stage == "bait":
        hero = Hero.arrives("hesk", WORST)
        the_first_day_by_things(hero)
    elif stage == "choose":
        hero = at("bait")
        hero.go("inn").press("Sit until the evening crowd comes in")
        hero.go("hornhouse").press("Wait here until ten at night")
        to_the_quarry(hero)
    else:
        to_the_warden(hero := at("choose"))
    assert hero.stage == stage
    return hero.seat_id


def at(stage):
    return Hero(OPENINGS.open(_played_up_to, stage), WORST)


def test_four_players_save_the_town_by_talk_alone_and_gain_a_level_on_each_of_two_evenings():
    leader = Hero.arrives("hesk")
    talker, looker, fourth = leader.is_joined_by("petra", "fitch", "oame")
    party = [leader, talker, looker, fourth]

    routes.first_evening(leader, talker, looker)
    assert (leader.stage, leader.day, looker.read("“Bless you.”")) == ("bed", 1, True)
    assert [each.level_up() for each in party] == [2] * 4
    assert leader.refused("level_up")

    # From the second morning the party is split, and the talker goes on alone.
    leader.sleep()
    for each in (talker, looker, fourth):
        each.send("stay")
    leader.go("lockup")
    routes.second_evening(talker, talker, talker)
    assert (talker.read("straight for the pickled cabbage"), talker.read("straight for the coffin")) == (True, False)
    assert (leader.stage, leader.day) == ("choose", 3)
    assert [each.level_up() for each in party] == [3] * 4

    routes.third_evening(talker, talker, talker)
    assert {(each.stage, each.day) for each in party} == {("holds", 4)}
    # The looker is still by the stove, and so at an end of the pipe. The leader is in the lockup.
    assert (looker.read("Nobody ever audited a heap"), leader.read("Nobody ever audited a heap")) == (True, False)
    assert (talker.read("That is four"), looker.read("holding the ladder and a slate")) == (True, True)
    assert "Careless Talk" not in leader.quests
    assert not Encounter.objects.exists()


def test_an_unheeded_goose_honks_and_the_order_can_be_kept_by_force():
    hero = Hero.arrives("dagny", BEST)
    hero.request("dunnock", "where the robbery happened")
    hero.go("lockup").ask("tib", "What did you see?").press("Borrow the keys")
    hero.go("stoveroom").examine("three chairs").press("Open the brass door and listen")
    hero.dice = WORST
    hero.press("Sit by it until nine at night").press("Stand in front of it").win_the_fight()

    assert (hero.stage, hero.read("The order is yours"), hero.read("porch off the inn")) == ("breath", True, True)


def test_the_sledge_waits_for_the_third_day_and_brings_a_fight_of_three_sides():
    hero = at("bait").go("gate").press("Load it, and make up three tales")
    hero.go("square").press("Wait for the town to get up").retell("cradle")
    hero.go("bridge")
    assert (hero.day, hero.can("Signal")) == (2, False)

    hero.press("Lie up in the rocks until morning").press("Signal for the sledge, and stand by to seize the robbers")
    hero.send("end_turn")
    assert {each["side"] for each in hero.view("encounter")["combatants"]} == {"party", "wallers", "revenue"}
    hero.win_the_fight()

    assert (hero.stage, hero.read("straight for the cradle")) == ("name", True)


def test_robbing_the_mephits_wins_back_the_sergeants_ring():
    hero = at("bait").go("inn").press("Sit until the evening crowd comes in")
    hero.ask("dunnock", "Your arm, and the drain")
    hero.go("bath").leave("north").press("Help yourself").win_the_fight()
    hero.leave("south").go("inn").ask("dunnock", "Your ring")

    assert hero.quests["Six Years in a Sock"]["status"] == "done"


def test_the_wrong_tune_and_a_shout_through_an_open_door_each_start_a_fight():
    hero = at("bait").go("prow")
    hero.dice = BEST
    hero.press("Look for what the broom missed")
    hero.go("egg").press("Listen two paces in from the east end")
    hero.dice = WORST
    hero.go("office").press("Strike high, middle, low").win_the_fight()
    hero.press("The door is ajar. Clear out the strongroom")
    hero.go("mouths").press("Try the right").go("roost").press("Lay a road, one sack at a time (two hours)")
    hero.go("race").say("Nothing!", volume="shout")
    hero.win_the_fight()

    assert "Dwarf-iron cramps" in carried(hero)
    assert [each.outcome for each in Encounter.objects.all()] == ["victory"] * 2


def sell_the_wallers(hero):
    hero.go("counting").send("sell_fact", target=hero.ids["sallow"], fact=hero.fact("mending"))
    hero.go("inn").sleep()
    assert hero.quests["Careless Talk"]["status"] == "failed"
    hero.go("hall").ask("sallow", "Swear against the Wallers, and have done")
    assert hero.read("They dig until June")


def run_with_tib(hero):
    hero.go("adit").leave("west").press("Lift it, to let the prisoner out").leave("up")
    hero.request("tib", "Come away with us")
    hero.go("gate").press("Put Tib in the coffin, and take the sledge").go("bridge")
    assert not hero.can("Take Tib over")
    hero.press("Walk behind the coffin, and mourn").win_the_fight()
    hero.press("Take Tib over the bridge, and keep going")


def start_a_rumour_and_blow_the_horn(hero):
    hero.go("nether").press("Think what would empty this street")
    hero.go("bath").approach("pask").retell("headcount", to=hero.ids["pask"], volume="whisper")
    assert not hero.read("It takes eleven minutes")
    hero.go("inn").press("Sit up until morning").press("Sit until the evening crowd comes in")
    hero.press("Sit up until morning").go("hall")
    for _ in range(3):
        hero.request("thole", "Put off Horn Day")
    assert hero.view("challenges")["challenges"][0]["state"] == "closed"
    hero.retell("sting").go("bath").press("Wait for one o'clock").press("Give the pump boy the afternoon off")
    assert hero.read("his love of the poor")
    hero.go("nether").press("Take out the window, and carry the bed (three hours)")
    hero.go("hornhouse").press("Thaw it with everything that will burn (an hour)")
    assert not hero.can("Blow it")
    hero.win_the_fight().press("Blow it, and bring the Lodger down")


def bung_the_horn(hero):
    assert hero.quests["Old Obstinate"]["status"] == "done"
    hero.go("zigzag").press("Bung it with Old Obstinate")
    assert hero.read("like a duck in a drawer")
    hero.go("doorstep").press("Get a finger under the clapper").press("Leave him")
    assert (hero.read("The wall thinks about it, and stays"), hero.read("is found in June")) == (True, True)


def storm_the_horn(hero):
    hero.level_up()
    hero.level_up()
    hero.go("zigzag").press("Post the goose down it").go("hornhouse")
    while hero.view("encounter")["round"] < 3:
        hero.send("end_turn")
    allies = {each["label"] for each in hero.view("encounter")["combatants"] if each["side"] == "party"}
    assert allies == {"Hesk Tarrow", "Captain Roake", "Sergeant Dunnock", "Goose", "Waller"}
    hero.win_the_fight().go("doorstep").press("Promise him a day's start, and his dispatch box")


def dawdle(hero):
    hero.go("inn").press("Sit until the evening crowd comes in")


@pytest.mark.parametrize(
    ("stage", "route", "ending", "day"),
    [
        ("choose", sell_the_wallers, "paid", 3),
        ("choose", run_with_tib, "away", 3),
        ("choose", start_a_rumour_and_blow_the_horn, "a-day-early", 4),
        ("horn", bung_the_horn, "holds", 4),
        ("horn", storm_the_horn, "holds", 4),
        ("horn", dawdle, "too-soon", 4),
    ],
)
def test_a_hero_who_has_got_ahead_of_the_story_reaches_each_ending_on_this_day(stage, route, ending, day):
    route(hero := at(stage))

    assert (hero.stage, hero.day) == (ending, day)


def test_it_can_be_finished_with_everybody_dead():
    hero = at("bait")
    for npc in Character.objects.filter(playable=False):
        blow = {"type": "damage", "target": npc.id, "parts": [{"amount": 200, "type": "cold"}]}
        engine.execute_as_server(npc.campaign_id, blow)
    hero.go("loft").press("Move every cheese (an hour)")
    assert hero.stage == "effects"
    hero.go("garret").press("Puzzle them out note by note (six hours)")
    to_the_quarry(hero)
    assert hero.stage == "masterless"
    hero.go("nether").press("Think what would empty this street").press(
        "Chalk up the head count, and wait (three hours)"
    )
    hero.press("Take out the window, and carry the bed (three hours)").go("hornhouse")
    assert not hero.can("Thaw")
    hero.sleep().sleep().press("Thaw it over a slow fire (six hours)").press("Blow it, and bring the Lodger down")

    assert (hero.stage, hero.day) == ("a-day-early", 4)


def test_horn_day_comes_for_those_who_only_shout_and_sleep():
    hero = Hero.arrives("dagny", FAIR)
    hero.say("HELLO!", volume="shout")
    hero.press("Pay the fine (1 gp)")
    assert hero.quests["A Disturbance of the Snow"]["status"] == "done"

    for _ in range(5):
        hero.sleep()

    assert (hero.stage, hero.day, len(hero.view("journal")["signs"])) == ("horn-day", 5, 5)
    assert hero.read("said that the post was taken")
