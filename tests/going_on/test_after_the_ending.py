import pytest
from django.test import Client
from django.urls import reverse

from campaigns.models import Job
from tests.cast import Table
from tests.going_on.delving import Delver
from tests.going_on.tables import ERRAND, PELL, Group, hero, village
from tests.llm import conftest

model = conftest.model
pytestmark = pytest.mark.django_db

# Nothing at the first levels can stop them, whatever the dice do.
CHAMPION = hero("wren", overrides={"hp_max": 5000, "ac": 30, "abilities": {"str": 30, "wis": 30}})


def ended(**settings):
    aside = ERRAND | {"key": "aside", "name": "An Aside", "main": False}
    group = Group(village(characters=[CHAMPION, hero("ilsa"), PELL], quests=[ERRAND, aside]), **settings)
    assert group.ana.refused("new_dungeon") == "not_ended"
    assert group.ana.view("offers")["ending"] is None
    group.fate("move_quest", quest="errand", how="complete")
    return group


def page(player):
    client = Client()
    client.force_login(player.seat.user)
    return client.get(reverse("table", args=[player.seat.campaign_id])).text


def as_far_as_the_vault(delver, kind, *, lure=False):
    delver.find_work(kind)
    site = delver.site
    delver.walk_to("camp")
    if lure or kind == "parley":
        delver.walk_to(site.refuge)
        delver.ask()
    if delver.in_earnest:
        delver.walk_to(site.lairs[0])
        delver.take(site.theme.key.name)
    if lure:
        delver.walk_to(site.layout.locked.room)
        delver.attempt(site.theme.lure.name)
    delver.walk_to("vault")
    return site.job


def home(delver):
    assert delver.quest.reached[-1] == "back"
    delver.send("go", exit=delver.site.theme.home.direction)
    return delver.quest.status


def test_one_press_after_the_ending_makes_a_dungeon_that_is_played_to_its_end_and_then_another():
    group = ended()
    ana, delver = group.ana, Delver(group, in_earnest=True)
    assert ana.view("offers")["ending"]["name"] == "The Errand"
    assert 'id="the-end"' in page(ana)
    assert "Have a sequel written" not in page(ana)

    job = as_far_as_the_vault(delver, "fetch")
    assert ana.refused("new_dungeon") == "not_ended"
    assert ana.view("encounter")["outcome"] == "victory"
    delver.take(job.goal.name)

    assert home(delver) == "done"
    assert ana.sheet["level_ready"]
    assert ana.sheet["purse_cp"] >= 2000
    assert job.goal.name not in [each["name"] for each in ana.sheet["items"]]
    assert ana.view("offers")["ending"]["name"] == job.quest

    delver.find_work("stop")
    assert (delver.quest.status, ana.view("offers")["ending"]) == ("active", None)
    assert delver.site.theme.road in [each["name"] for each in delver.room["exits"]]


def test_each_other_kind_of_job_can_be_finished_one_after_another():
    delver = Delver(ended())
    ana = delver.player

    job = as_far_as_the_vault(delver, "rescue", lure=True)
    assert all(each["kind"] != "monster" for each in delver.room["occupants"])
    delver.attempt(job.goal.name)
    assert (home(delver), ana.view("party")["companions"]) == ("done", [])

    job = as_far_as_the_vault(delver, "stop")
    delver.group.fate("load_dice", faces=[20])
    delver.attempt(job.goal.name)
    assert home(delver) == "done"

    as_far_as_the_vault(delver, "slay")
    assert home(delver) == "done"

    job = as_far_as_the_vault(delver, "parley")
    delver.ask(using=next(e["id"] for e in ana.view("journal")["facts"] if e["text"] == delver.site.fill(job.secret)))
    assert (home(delver), delver.quest.reached[-1]) == ("done", "paid")


def test_a_job_that_is_given_up_or_whose_patron_dies_is_an_ending_too():
    delver = Delver(ended())
    delver.find_work("slay")
    delver.walk_to("camp")
    patron = delver.group.row("patron")
    delver.group.fate("place", target="wren", at=list(patron.placement.at))

    def topics():
        people = delver.player.view("conversation")["people"]
        return {topic["label"]: topic["id"] for each in people if each["id"] == patron.id for topic in each["topics"]}

    assert "Give up the job for good" not in topics()
    for label in ("Second thoughts", "Give up the job for good"):
        delver.send("converse", target=patron.id, topic=topics()[label])
    assert delver.player.view("offers")["ending"]["status"] == "failed"

    delver.find_work("fetch")
    delver.group.slay("patron-2")
    assert "new_dungeon" in delver.player.actions


def test_the_card_can_be_put_away_and_the_way_starts_out_of_doors_and_a_rewind_takes_it_back():
    group = ended(levelling="milestone")
    ana = group.ana
    assert ana.sheet["level_ready"], "with no DM, the ending is the milestone"
    ana.send("dismiss_hint", hint=ana.view("offers")["ending"]["id"])
    assert 'id="the-end"' not in page(ana)
    assert "new_dungeon" in ana.actions
    ana.send("go", exit="east")

    turn = ana.send("new_dungeon").turn
    assert " from Green to " in ana.view("journal")["quests"][-1]["stages"][0]["text"]

    group.fate("rewind", turn=turn)
    assert [each["name"] for each in ana.view("journal")["quests"]] == ["The Errand", "An Aside"]


def test_where_there_is_a_dm_it_is_theirs_to_press_at_any_time():
    table = Table()
    assert table.wren.refused("new_dungeon") == "forbidden"
    assert "new_dungeon" not in table.wren.actions

    table.dm.send("new_dungeon")

    assert len(table.wren.view("journal")["quests"]) == 1


def test_where_a_model_can_write_one_the_owner_is_also_offered_a_sequel(model):
    group = ended()

    assert "Have a sequel written" in page(group.ana)
    assert "Have a sequel written" not in page(group.join("ivy", "ilsa"))
    assert Job.objects.filter(kind="think_ahead").count() == 1
