import re

from campaigns import journal
from tests.cast import Table, pack
from tests.desk.everything import everything
from tests.desk.test_pages import desk
from world.models import Fact, Knower


def told(page):
    assert page.text.count("data-node=") == len(page.context["nodes"])
    return {node.name: node.told for node in page.context["nodes"]}


def test_the_web_has_feelings_and_factions_and_each_node_opens_its_row(db):
    table = Table(everything())
    page = desk(table, "web/")

    assert told(page)["Old Reeve"] == ["Leads Old guild.", "Towards Wren: trusted (85)."]
    assert told(page)["Old gang"] == ["A rival of Old guild."]
    for address in re.findall(r'<a href="(\S+)"[^>]* data-node', page.text):
        assert page.client.get(address).status_code == 200


def test_the_room_graph_shows_the_neighbourhood_of_a_long_road(db):
    road = [
        {"key": f"r{n}", "name": f"Mile {n}", "exits": [{"direction": "east", "to": f"r{n + 1}"}]} for n in range(99)
    ]
    data = pack()
    table = Table(data | {"rooms": [*data["rooms"], *road, {"key": "r99", "name": "End"}]})

    assert told(desk(table, "room-graph/"))["Cellar"] == ["Up to Taproom (open, hidden)."]
    page = desk(table, "room-graph/?around=mile+50")
    assert {"Mile 31", "Mile 69"} < set(told(page))
    assert "the nearest 40 of 103" in page.text
    assert len({(node.x, node.y) for node in page.context["nodes"]}) == 40
    assert "Nothing here is called that" in desk(table, "room-graph/?around=%00moon").text


def test_a_fact_is_traced_from_teller_to_teller_even_round_a_ring(db):
    table = Table(everything())
    fact = Fact.objects.get()
    with journal.unjournalled():
        for who, source, more in (("tam", "reeve", {"in_confidence": True}), ("wren", "tam", {"words": "Thrice."})):
            ids = {"character": table.row(who), "source": table.row(source).id}
            Knower.objects.create(campaign=table.campaign, fact=fact, how="told", at=0, **ids, **more)

    page = desk(table, "who-knows/?fact=toll")

    assert told(page) == {
        "Old sold the toll twice.": [],
        "Old Reeve": ["From the start."],
        "Old Tam": ["Told by Old Reeve, in confidence, Day 1, 00:00."],
        "Wren": ["Told by Old Tam, Day 1, 00:00.", "They have it as “Thrice.”"],
    }
    assert [each.look for each in page.context["edges"]] == ["", "member", "twisted"]
    with journal.unjournalled():
        Knower.objects.filter(character=table.reeve).update(source=table.wren.id)
    assert len(told(desk(table, "who-knows/?around=wren"))) == 4
