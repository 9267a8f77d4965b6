import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.refusals import Refusal
from tests.cast import Table
from tests.town.crowds import town_of
from tests.town.millford import DAYS, HOURS, SCHEDULES, Millford, keeps, npc
from world.models import Knower, Placement

pytestmark = pytest.mark.django_db

PLOT = {"key": "plot", "text": "The toll is to be robbed.", "confidential": True}
LINES = [{"text": "Is it settled?"}, {"text": "The toll house, at moonset.", "teaches": "plot"}]


def plotting(**changes):
    talk = {"key": "plot", "hour": 21, "partner": "fence", "lines": LINES, "then": [{"set_flag": "plotted"}]}
    plotters = [npc("thief", "inn", [14, 2]), npc("fence", "inn", [15, 2])]
    return Millford(plotters, schedules=[keeps("thief", talks=[talk | changes])], facts=[PLOT])


def heard(player):
    return [(each["data"]["heard"], each["data"].get("words")) for each in player.feed if each["type"] == "speech"]


def queries(player, minutes):
    with CaptureQueriesContext(connection) as captured:
        player.send("pass_time", minutes=minutes)
    # A large write is followed by this, which reads no row.
    return sum(each["sql"] != "DISCARD PLANS" for each in captured)


def test_people_go_by_the_clock_and_those_present_see_them_go_and_come():
    town = Millford()
    town.brom.send("go", exit="north")

    town.wait_until(18, 59)
    assert town.where("baker") == "market"
    town.wait(1)

    assert town.where("baker") == "inn"
    assert "Baker leaves by the way to the north." in town.wren.texts
    assert "Baker arrives from the south." in town.brom.texts
    assert "Baker" in town.brom.sees
    assert "Baker" not in town.wren.sees
    town.wait(366 * DAYS - 9 * HOURS - 30)
    assert (town.where("baker"), town.where("carter")) == ("market", "store")
    assert town.wren.texts.count("Baker arrives from the north.") == 1
    assert len({(each.room_id, each.at) for each in Placement.objects.all()}) == Placement.objects.count()


def test_nobody_leaves_a_fight_and_the_dead_and_companions_keep_no_hours():
    town = Millford(schedules=[*SCHEDULES, keeps("pedlar", (19, "inn")), keeps("hermit", (19, "inn"))])
    town.dm.send("damage", target="hermit", parts=[{"amount": 50, "type": "fire"}])
    town.dm.send("recruit", target="pedlar", hero="wren", for_good=True)
    town.wait_until(18, 59)
    sides = [{"character": "brom", "side": "a", "initiative": 20}, {"character": "baker", "side": "b", "initiative": 1}]
    town.dm.send("start_encounter", participants=sides, relations=[["a", "b", "hostile"]])

    town.wait(5)
    assert [town.where(each) for each in ("baker", "pedlar", "hermit")] == ["market", "market", "mill"]

    town.dm.send("end_encounter")
    town.wait(1)
    assert [town.where(each) for each in ("baker", "pedlar", "hermit")] == ["inn", "market", "mill"]


def test_a_hero_who_comes_upon_a_conversation_overhears_it_and_learns_its_fact():
    town = plotting()
    town.wait_until(21, 10)
    for each in town.brom, town.wren:
        each.send("go", exit="north")
    assert not heard(town.wren)

    town.wren.send("move", to=[10, 2])

    assert heard(town.wren) == [("full", each["text"]) for each in LINES]
    assert heard(town.brom) == [("seen", None)] * 2
    assert [(each["text"], each["from"]) for each in town.wren.view("journal")["facts"]] == [(PLOT["text"], "Fence")]
    assert town.knowers("plot") == {"thief", "fence", "wren"}
    assert town.dm.view("journal")["flags"] == ["plotted"]
    town.wait(2 * DAYS)
    assert len(heard(town.wren)) == 2


def test_discreet_talk_gives_a_sharp_listener_its_drift_but_not_its_fact():
    town = plotting(discreet=True, intent="negotiate")
    town.wren.send("go", exit="north")
    town.wren.send("move", to=[12, 2])
    town.load(10, 20, 10, 1)

    town.wait_until(22)

    assert heard(town.wren) == [("overheard", None), ("seen", None)]
    assert any("It sounds like a negotiation." in text for text in town.wren.texts)
    assert town.knowers("plot") == {"thief", "fence"}


def test_a_conversation_is_held_with_no_hero_there_unless_its_conditions_fail():
    town, wary = plotting(), plotting(when=[{"flag": "safe"}])

    for each in town, wary:
        each.wait(DAYS)

    told = Knower.objects.get(character=town.id("thief"))
    assert (told.source, told.at, told.in_confidence) == (town.id("fence"), (21 * HOURS + 30) * 60, True)
    assert town.dm.view("journal")["flags"] == ["plotted"]
    assert not wary.knowers("plot")
    assert not heard(town.wren)


@pytest.mark.parametrize(
    "schedule",
    [
        keeps("baker", (9, "inn"), (9, "mill")),
        keeps("baker", (24, "inn")),
        keeps("baker", talks=[{"key": "a", "hour": 1, "partner": "baker", "lines": [{"text": "Hm."}]}]),
        keeps("baker", talks=[{"key": "a", "hour": 1, "partner": "carter", "lines": [{"text": "Hm.", "by": "wren"}]}]),
    ],
)
def test_a_schedule_that_makes_no_sense_is_refused(schedule):
    with pytest.raises(Refusal):
        Millford(schedules=[schedule])


def test_a_day_takes_as_many_queries_in_a_large_town_as_in_a_small_one():
    small, large = Table(town_of(50)), Table(town_of(100))

    assert queries(small.dm, DAYS) == queries(large.dm, DAYS) < 70
    assert Knower.objects.filter(campaign=large.campaign, how="told").count() > 200


def test_time_in_which_nothing_is_due_costs_what_it_does_with_no_town():
    plain, town = Table(), Millford(facts=[{"key": "news", "text": "News.", "known_by": ["baker"]}])

    assert queries(town.dm, 20) == queries(plain.dm, 20) == queries(plain.dm, DAYS)
