"""The starter adventure played through, to each of its endings, however badly."""

import pytest

from campaigns import engine
from characters.models import Character
from combat.models import Encounter
from tests.starter.party import BEST, WORST, Hero
from tests.stored import OPENINGS

pytestmark = pytest.mark.django_db


def the_wrong_road_by_things(hero):
    hero.go("fork").press("Wrap it in bacon rind and bowl it down the gully")
    hero.go("stair").examine("tax sledge")
    hero.go("lockup").examine("charge book").press("Borrow the keys")
    hero.go("stoveroom").examine("three chairs").press("Open the brass door and listen")
    hero.go("bath").press("Listen, and check the slate")
    hero.go("loft").press("Work out when it was stopped")


def to_the_quarry(hero):
    hero.go("prow").press("Cast about for the sledge track (half an hour)")
    hero.go("quarry").examine("tally board")


def _played_up_to(stage):
    """With no word to anybody, and no roll."""
    hero = Hero.arrives("hesk", WORST)
    the_wrong_road_by_things(hero)
    hero.go("hornhouse")
    hero.send("rest", kind="long")
    hero.press("Wait here until ten at night")
    assert hero.stage == "why"
    to_the_quarry(hero)
    assert hero.stage == stage
    return hero.seat_id


@pytest.fixture
def choosing():
    return Hero(OPENINGS.open(_played_up_to, "choose"), WORST, "quarry")


def test_talk_alone_saves_the_town_and_brings_the_third_level():
    hero = Hero.arrives("petra")
    hero.say("What is the matter?")
    hero.go("lockup").ask("tib", "What did you see?")
    hero.go("fork").press("Wrap it in bacon rind and bowl it down the gully")
    hero.go("stair").examine("tax sledge")
    hero.go("hall").ask("thole", "Tib has the wrong road")
    hero.go("bath").approach("pask").ask("pask", "The pipe over the basin")
    assert (hero.stage, hero.level_up()) == ("ends", 2)

    hero.ask("pask", "The Receiver").request("pask", "says in the bath", leverage="5 gp")
    hero.go("inn").press("Sit until the evening crowd comes in")
    assert hero.read("There's only old Gant.")
    hero.go("gate").press("Load it, and make up three tales")
    # It is said to the cheesewife, across a quiet room.
    hero.go("inn").retell("cabbage", to=hero.ids["crake"])
    hero.go("bridge").press("Signal for the sledge, and only watch")
    assert (hero.read("straight for the pickled cabbage"), hero.read("straight for the coffin")) == (True, False)
    hero.go("hornhouse").ask("gant", "You told the robbers").ask("gant", "Why did you do it?")
    hero.send("rest", kind="long")
    hero.go("quarry").ask("maud", "Where is the silver?")
    assert (hero.stage, hero.level_up()) == ("choose", 3)

    hero.go("hall").press("Wait until the Receiver goes for his bath")
    for fact in ("hears", "cracked", "mending"):
        stay = hero.request("thole", "Put off Horn Day", leverage=fact)
    hero.send("accept_terms", target=hero.ids["thole"], request=stay)
    hero.go("zigzag").request("sallow", "Call your men away", leverage="skim")

    assert hero.stage == "holds"
    assert hero.read("Your names are on the claim")
    assert "Careless Talk" not in hero.quests
    assert not Encounter.objects.exists()


def test_steel_wins_three_fights_and_a_foe_changes_sides():
    hero = Hero.arrives("dagny", BEST)
    hero.send("take_companion", target=hero.ids["ulla"])
    hero.go("lockup").ask("tib", "What did you see?").press("Borrow the keys")
    hero.dice = WORST
    hero.go("stair").win_the_fight().examine("tax sledge")
    hero.go("stoveroom").examine("three chairs").press("Open the brass door and listen")
    hero.level_up()
    hero.go("loft").ask("crake", "What did you overhear?")
    hero.go("bath").approach("pask").ask("pask", "What did you overhear?")
    hero.ask("pask", "The Receiver").request("pask", "says in the bath", leverage="5 gp")
    hero.go("gate").press("Load it, and make up three tales")

    hero.go("bath").approach("pask").retell("coffin", to=hero.ids["pask"], volume="whisper")
    hero.go("square").retell("cradle")
    hero.go("bridge").press("Signal for the sledge, and stand by to seize the robbers")
    hero.send("end_turn")
    assert {each["side"] for each in hero.view("encounter")["combatants"]} == {"party", "wallers", "revenue"}
    hero.win_the_fight()
    hero.go("hornhouse").ask("gant", "You told the robbers")
    to_the_quarry(hero)
    hero.level_up()

    hero.go("inn").press("Sit until the evening crowd comes in")
    hero.request("roake", "Leave the Revenue", leverage="skim")
    hero.dice = BEST
    for _ in range(6):
        hero.go("hall").request("thole", "Put off Horn Day")
    hero.dice = WORST
    hero.go("hornhouse")
    sides = {each["id"]: each["side"] for each in hero.view("encounter")["combatants"]}
    hero.win_the_fight()

    assert (sides[hero.ids["roake"]], hero.stage) == ("party", "holds")
    assert hero.read("bought a great many drinks")
    assert [each.outcome for each in Encounter.objects.all()] == ["victory"] * 3


def test_failing_every_roll_still_ends_with_a_rumour_and_the_horn(choosing):
    hero = choosing
    hero.go("nether").press("Think what would empty this street")
    hero.send("rest", kind="long", wait=True)
    hero.go("hall")
    for _ in range(3):
        hero.request("thole", "Put off Horn Day")
    assert hero.view("challenges")["challenges"][0]["state"] == "closed"

    hero.go("bath").approach("pask").retell("headcount", to=hero.ids["pask"], volume="whisper")
    assert hero.quests["Nobody Home"]["status"] == "active"
    hero.go("inn").press("Sit until the evening crowd comes in").press("Sit up until morning")
    assert hero.quests["Nobody Home"]["status"] == "done"
    hero.go("hornhouse").press("Thaw it, and bring the Lodger down (three hours)")

    assert hero.stage == "a-day-early"


def test_selling_the_wallers_brings_a_raid_and_an_ending(choosing):
    hero = choosing.go("counting")
    hero.send("sell_fact", target=hero.ids["sallow"], fact=hero.fact("mending"))
    hero.go("inn").press("Sit up until morning")
    assert hero.quests["Careless Talk"]["status"] == "failed"

    hero.go("hall").ask("sallow", "Swear against the Wallers, and have done")

    assert (hero.stage, hero.read("They dig until June")) == ("paid", True)


def test_the_hidden_way_gets_tib_over_the_bridge(choosing):
    hero = choosing.go("culvert").press("Lift it, to let the prisoner out")
    hero.send("go", exit="up")
    hero.room = "lockup"
    hero.request("tib", "Come away with us")
    hero.go("bridge").press("Take Tib over the bridge, and keep going")

    assert hero.stage == "away"


def test_the_warden_is_overheard_in_her_own_hall_and_the_bailiffs_get_there_first(choosing):
    hero = choosing.go("inn").press("Sit up until morning").go("hall")
    hero.dice = BEST
    hero.request("thole", "Put off Horn Day", leverage="mending")
    assert hero.quests["Careless Talk"]["status"] == "active"
    for _ in range(5):
        hero.request("thole", "Put off Horn Day")

    hero.send("rest", kind="long", wait=True)

    assert hero.stage == "too-soon"


def test_it_can_be_finished_with_everybody_dead():
    hero = Hero.arrives("hesk", WORST)
    for npc in Character.objects.filter(playable=False):
        blow = {"type": "damage", "target": npc.id, "parts": [{"amount": 200, "type": "cold"}]}
        engine.execute_as_server(npc.campaign_id, blow)
    the_wrong_road_by_things(hero)
    hero.press("Move every cheese (an hour)")
    assert hero.stage == "effects"
    hero.go("garret").press("Puzzle them out note by note (six hours)")
    to_the_quarry(hero)
    assert hero.stage == "masterless"
    hero.go("nether").press("Think what would empty this street").press(
        "Chalk up the head count, and wait (three hours)"
    )
    hero.go("hornhouse").press("Thaw it, and bring the Lodger down (three hours)")

    assert hero.stage == "a-day-early"


def test_horn_day_comes_for_those_who_only_shout_and_sleep():
    hero = Hero.arrives("dagny")
    hero.say("HELLO!", volume="shout")
    hero.press("Pay the fine (1 gp)")
    assert hero.quests["A Disturbance of the Snow"]["status"] == "done"

    for _ in range(6):
        hero.send("rest", kind="long", wait=True)

    assert (hero.stage, len(hero.view("journal")["signs"])) == ("horn-day", 5)
    assert hero.read("said that the post was taken")
