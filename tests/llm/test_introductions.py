import pytest

from campaigns import engine
from campaigns.models import Job
from campaigns.proposals import Proposal
from characters.models import Character, Item
from llm.author.commissions import NEW, commission
from rules import introductions
from tests.cast import Table, pack
from world.models import Exit, Room

pytestmark = pytest.mark.django_db


@pytest.fixture
def table(model):
    return Table(pack(taproom={"secret": "PLANTED"}, reeve={"secret": "PLANTED"}), gm="ai", dm=False)


def grant(table, kind, words, *then):
    room = Room.objects.get(campaign=table.campaign, key="taproom").id
    bodies = [Proposal(body=body, seat=table.wren.seat_id) for body in then]
    proposal = commission(kind, words, room, table.wren.id, bodies)
    engine.execute_as_server(table.campaign.id, {"type": "propose", "proposals": [proposal.model_dump()]})
    # The referee's own jobs share the lane, and would have to be answered first.
    Job.objects.exclude(kind="introduce").update(status="cancelled")


def test_what_is_granted_becomes_a_row_that_is_seen_and_used_at_once(table, model, work):
    model.shaped("NewItem", {"name": "a green bottle", "description": "Still damp.", "slug": "club"})
    model.shaped("NewFeature", {"name": "the dartboard", "description": "One dart is a fork."})
    model.shaped("NewExit", {"name": "the back door", "direction": "down", "description": "It sticks."})
    grant(table, "item", "a bottle", {"type": "take", "item": NEW})
    grant(table, "feature", "a dartboard", {"type": "examine", "feature": NEW})
    grant(table, "exit", "a back door")
    work("introduce")

    bottle = Item.objects.get(name="A green bottle")
    assert (bottle.holder_id, bottle.slug, bottle.worth_cp) == (table.wren.id, "club", 1)
    assert "You notice a green bottle. Still damp." in table.ilsa.texts
    assert any("One dart is a fork." in text for text in table.wren.texts)
    assert Exit.objects.get(name="the back door").direction not in ("north", "down")
    assert not any(secret in str(model.asked("NewItem")) for secret in ("PLANTED", "Aldous", "Down"))


def test_the_author_cannot_make_anything_precious_or_dangerous(table, model, work):
    smith = {"seen_as": "a sooty woman", "name": "Reeve Aldous", "description": "", "greeting": "Well?"}
    model.shaped("NewPerson", smith | {"wares": ["longsword", "plate-armor", "potion-of-healing", "nonsense"]})
    model.shaped("NewItem", {"name": "a vorpal sword", "description": "", "slug": "plate-armor"})
    grant(table, "person", "a smith")
    grant(table, "item", "a vorpal sword worth 9000 gp")
    work("introduce")

    row = Character.objects.get(name="Reeve Aldous 2")
    assert (row.monster, row.tier, row.purse_cp) == ("commoner", "merchant", 200)
    assert [each.slug for each in Item.objects.filter(holder=row)] == ["longsword"]
    assert "You notice a sooty woman." in table.brom.texts
    assert "a sooty woman" in {label.lower() for label in table.brom.sees}
    assert Item.objects.values_list("slug", "worth_cp").get(name="A vorpal sword") == ("", 0)


def test_a_room_gains_only_so_much_in_a_day_and_needs_no_answer_to_do_so(table, settings, work):
    settings.LLM_PROVIDER = ""
    for _ in range(introductions.MOST_IN_A_ROOM + 1):
        grant(table, "item", "a mug")
    assert table.wren.last["data"] == {"code": "nothing_more"}
    work("introduce")
    assert Item.objects.filter(name="A mug").count() == introductions.MOST_IN_A_ROOM

    engine.execute_as_server(table.campaign.id, {"type": "pass_time", "minutes": 24 * 60})
    grant(table, "person", "a potboy")
    work("introduce")
    assert table.wren.last["text"] == "You notice a potboy."
