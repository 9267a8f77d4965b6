"""Finding rows, changing many at once, duplicating one, and its history."""

import html
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.authoring.kinds import KINDS
from campaigns.desk.site import desk as site
from campaigns.models import Campaign, Image, TurnRecord
from packs.parts.characters import PackCharacter
from packs.parts.exits import PackExit
from packs.parts.items import PackFloorItem
from packs.parts.rooms import PackRoom
from tests.cast import Table, pack
from tests.desk.everything import everything, rows_of, signed_in
from tests.desk.test_pages import Form, desk
from world.models import Following, Quest


@pytest.fixture
def table(db):
    return Table(everything())


def words(page):
    main = page.text.partition("<main")[2].partition("</main>")[0]
    return " ".join(html.unescape(re.sub("<.*?>", "", main)).split())


def listed(page):
    return re.findall(r'aria-label="Tick (?!all on)(.*?)"', page.text)


def save(page, **typed):
    """To the address that it was opened at, query and all."""
    form = Form(page)
    form.url += f"?{page.request['QUERY_STRING']}"
    return form.save(**typed)


def test_every_section_has_a_history_a_copy_and_filters_that_run(table):
    dee = signed_in()
    for section, row in rows_of(table.campaign).items():
        page = dee.get(section.url("list", table.campaign.id))
        for each in page.context["listing"].filter_specs:
            for value, _ in each.lookup_choices:
                request = page.wsgi_request
                chosen = type(each)(request, {each.parameter_name: [value]}, section.model, section)
                assert chosen.queryset(request, section.get_queryset(request)).count() <= len(listed(page))
        assert "History of" in dee.get(section.url("history", table.campaign.id, row.id)).text
        assert dee.get(section.url("add", table.campaign.id), {"copy": row.id}).status_code == 200
        assert {each.field for each in section.changes} <= set(section.editor.fields.model_fields)


def test_filters_and_searches_find_what_they_say(table):
    for path, found in {
        "exits/?state=Hidden": ["the way down from Taproom to Cellar"],
        "items/?kind=Plot+items": ["Old ledger"],
        "relationships/?attitude=Trusted": ["Old Reeve&#x27;s feelings for Wren"],
        "facts/?state=True:+yes": ["Old sold the toll twice."],
        "facts/?state=True:+no": [],
        "features/?q=flue": ["Old hearth"],
        "features/?q=secret": [],
    }.items():
        assert listed(desk(table, path)) == found, path

    everywhere = words(desk(table, "search/?q=LEDGER"))
    assert "Items Old ledger" in everywhere
    assert "Features Old hearth The Old ledger is up the flue." in everywhere


def test_a_bulk_move_is_one_command_that_one_rewind_takes_back(table):
    before, turns = table.rows(), TurnRecord.objects.count()
    page = desk(table, f"characters/bulk/?do=move-to-a-room&id={table.reeve}&id={table.ilsa.id}")

    assert [save(page, room="snug").status_code for _ in range(2)] == [302, 302]

    assert TurnRecord.objects.count() == turns + 1
    assert table.ilsa.view("room")["name"] == "Old Snug"
    assert len(table.ilsa.sees) == 2
    (edit,) = (each for each in table.dm.feed if each["type"] == "edit")
    assert edit["text"] == "You edit Ilsa and Old Reeve: room."
    table.dm.send("rewind", turn=edit["turn"])
    assert table.rows() == before


def test_a_refused_row_is_named_and_the_rest_stay(table):
    before = table.rows()
    ids = "&".join(f"id={each['id']}" for each in reversed(before["Room"]))

    assert re.search(
        r"Nothing was changed\. Taproom: Wren and \d more", words(save(desk(table, f"rooms/bulk/?do=delete&{ids}")))
    )
    assert table.dm.refused("edit_rows", kind="room", ids=["snug"], fields={"biome": "moon"}) == "invalid"
    assert table.dm.refused("delete_rows", kind="moon", ids=["snug"]) == "invalid"
    assert table.wren.refused("delete_rows", kind="room", ids=["snug"]) == "forbidden"
    assert table.rows() == before


def test_rows_that_name_each_other_go_together(table):
    assert table.dm.refused("delete_rows", kind="faction", ids=["gang"]) == "in_use"
    table.dm.send("delete_rows", kind="faction", ids=["gang", "guild"])
    assert table.rows()["Faction"] == []


def test_a_duplicate_has_all_that_was_written_and_names_itself(table):
    table.dm.send("edit_quest", id="debt", fails_when=[{"quest": {"quest": "debt", "stage": "ask"}}])
    table.dm.send("edit_character", id="wren", build=table.row("wren").build | {"feats": ["alert"]})

    for path in (
        "quests/add/?copy=debt",
        "characters/add/?copy=wren",
        "rooms/add/?copy=snug",
        "homebrew/add/?copy=old-hound",
    ):
        assert save(desk(table, path)).status_code == 302, path

    assert Quest.objects.get(key="old-debt-copy").spec["fails_when"][0]["quest"]["quest"] == "old-debt-copy"
    original, copy = (table.dm.view("sheet", key) for key in ("wren", "wren-copy"))
    assert (copy["name"], copy["ac"]) == ("Wren (copy)", original["ac"])
    assert table.row("wren-copy").build["feats"] == ["alert"]


def test_a_new_row_starts_where_it_was_asked_for_and_apply_stays_on_it(table):
    assert "topics/add/?npc=reeve" in desk(table, "characters/reeve/").text
    assert Form(desk(table, "topics/add/?npc=reeve")).data["npc"] == "reeve"

    made = save(desk(table, "characters/add/?room=snug"), name="Odo", stay="")

    assert made.url.endswith(f"/characters/{table.row('odo').id}/")
    assert table.row("odo").placement.room.key == "snug"


def test_history_tells_who_changed_what_and_what_is_undone_or_pruned(taproom):
    first = taproom.dm.send("edit_character", id="wren", secret="Once a toll-keeper, and still has the seal of it.")
    taproom.wren.send("move", to=[1, 2])
    taproom.dm.send("damage", target="wren", parts=[{"amount": 3, "type": "fire"}])
    undone = taproom.dm.send("edit_rows", kind="character", ids=["wren", "ilsa"], fields={"xp": 50})
    taproom.dm.send("rewind", turn=undone.turn)
    Image.objects.filter(turn=first.turn).delete()
    Campaign.objects.update(rewind_floor=TurnRecord.objects.get(key=first.turn).id)

    told = re.sub(r" · (just now|\S+ \S+ ago)", "", words(desk(taproom, "characters/wren/history/")))

    assert told.partition("leaves nothing. ")[2] == (
        "dee at the desk Undone XP from 0 to 50. "
        "dee by “Damage” HP from 12 to 9. "
        "ana by “Move” Cell from 1, 1 to 1, 2. "
        "dee at the desk Too old to rewind Secret changed."
        "BeforenothingAfterOnce a toll-keeper, and still has the seal of it. "
        "It is older than the journal: it came with the campaign, or what came before has been pruned."
    )


# Where the desk keeps what a pack's field holds, if not in a field of the same name on the same form.
ELSEWHERE = {
    PackCharacter: {"build": "build_class", "overrides": "ac", "reserve": "playable", "gp": "purse_cp"}
    | dict.fromkeys(["key", "regard", "romance", "requests", "topics", "wants", "fears"]),
    PackRoom: {"map": "walls"} | dict.fromkeys(["key", "exits", "items"]),
    PackExit: {},
    PackFloorItem: {"gp": "worth_cp", "count": None},
}


def test_all_that_a_pack_holds_has_a_field(taproom):
    for (part, elsewhere), plural in zip(ELSEWHERE.items(), ("characters", "rooms", "exits", "items"), strict=True):
        wanted = {elsewhere.get(name, name) for name in part.model_fields} - {None}
        assert wanted - set(desk(taproom, f"{plural}/add/").context["form"].fields) == set()
    assert set(KINDS) <= {each.noun for each in site.sections}

    Form(desk(taproom, "characters/reeve/")).save(follows="wren")
    Form(desk(taproom, "hoards/add/")).save(room="taproom", cp=250, at_0=1, at_1=2)
    Form(desk(taproom, "characters/ilsa/")).save(feats=["Savage attacker"])

    assert Following.objects.get().leader_id == taproom.wren.id
    assert taproom.dm.refused("edit_character", id="wren", follows="reeve") == "self_target"
    assert [(each["cp"], each["at"]) for each in taproom.wren.view("room")["coins"]] == [(250, [1, 2])]
    assert taproom.row("ilsa").build["feats"] == ["savage-attacker"]


def test_no_list_or_diagram_takes_more_queries_in_a_crowd_and_a_long_choice_is_typed(db):
    def crowd(size):
        npc = {"monster": "commoner", "room": "cellar", "regard": {"wren": 70}, "items": ["rope"]}
        npc["topics"] = [{"key": "t", "label": "Toll", "answer": "No."}]
        people = [npc | {"key": f"n{n}", "name": f"Nob {n}"} for n in range(size)]
        for each in people:
            each["topics"] = [each["topics"][0] | {"key": each["key"]}]
        facts = [{"key": "toll", "text": "Sold.", "known_by": [each["key"] for each in people[:100]]}]
        return Table(pack(people, cellar={"size": [20, 20]}) | {"facts": facts})

    dee, counts = signed_in(), []
    for table in (crowd(51), crowd(210)):
        with CaptureQueriesContext(connection) as queries:
            for path in ("characters", "items", "relationships", "topics", "rooms", "web", "who-knows", "room-graph"):
                assert dee.get(f"/campaigns/{table.campaign.id}/desk/{path}/").text.count("data-node=") <= 40
        counts.append(len(queries))

    assert counts[0] == counts[1]
    (fact,) = table.dm.view("journal")["facts"]
    assert (len(fact["knowers"]), fact["more_knowers"]) == (20, 80)
    page = desk(table, "items/add/")
    assert '<input type="text" name="holder"' in page.text
    assert Form(page).save(name="Seal", holder="nob 7").status_code == 302
