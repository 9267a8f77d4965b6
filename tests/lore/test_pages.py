import json

import pytest

from campaigns.viewers import Viewer
from llm.narrator import questions
from tests.cast import Table, pack
from tests.llm import conftest
from tests.lore.gallery import Caller, hang
from world.lore import markdown
from world.story import journal

model, work = conftest.model, conftest.work

LORE = [
    {
        "key": "bridge",
        "name": "The bridge",
        "text": "Built by **giants**.",
        "secret": "A troll owns it.",
        "public": True,
    },
    {"key": "letter", "name": "A letter", "text": "Dear Ilsa,\n\nThe ferryman is Osric.", "secret": "It is forged."},
    {"key": "oath", "name": "The oath", "text": "Sworn at midwinter.", "known_by": ["brom"]},
]
READ = {"key": "read", "label": "Read it", "success": [{"hand_out": "letter"}]}
DESK = {"key": "desk", "name": "the desk", "room": "taproom", "at": [0, 0], "interactions": [READ]}
LIBRARY = pack() | {"lore": LORE, "features": [DESK]}


def titles(player):
    return [each["title"] for each in player.view("handouts")["lore"]]


def found(player, words):
    return [each["text"] for each in journal.search(Viewer.at(player.seat), words)]


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "[a](javascript:alert(1))",
        "[a](JaVa&#115;cript:alert(1))",
        "[a](data:text/html,x)",
        "[a](/accounts/logout/)",
        "[a](//example.com)",
        "<vbscript:x>",
        "![a](https://example.com/a.png)",
        "[![a](https://example.com/a.png)](file:///x)",
    ],
)
def test_a_page_runs_nothing_loads_nothing_and_links_nowhere_unsafe(text):
    inside = markdown.html(text).strip().removeprefix("<p>").removesuffix("</p>")

    assert inside
    assert "<" not in inside


def test_a_page_has_headings_tables_and_links_and_can_be_read_as_plain_text():
    text = '## Tolls\n\nSee [the *map*](https://example.com/?a="b).\n\n| Who | Pays |\n|---|--:|\n| Cart | 2 cp |'

    html = markdown.html(text)

    assert "<h3>Tolls</h3>" in html
    assert '<a href="https://example.com/?a=%22b" rel="noopener noreferrer nofollow" target="_blank">' in html
    assert '<td class="right">2 cp</td>' in html
    assert markdown.paragraphs(text) == ("Tolls", "See the map.", "Who | Pays", "Cart | 2 cp")


def test_a_page_is_handed_to_chosen_heroes_and_stays_in_their_journals(db):
    table = Table(LIBRARY)
    seal, ilsa = hang(table, "seal", "red"), Caller(table.ilsa)
    table.dm.send("edit_lore", id="letter", picture="seal")
    assert list(map(titles, table.players)) == [["The bridge"], ["The bridge"], ["The bridge", "The oath"]]
    assert (found(table.ilsa, "ferryman"), ilsa.gets(seal)) == ([], False)
    before = table.wren.feed

    turn = table.dm.send("hand_out", lore="letter", to=["ilsa", table.ilsa.id]).turn

    entry = table.ilsa.last
    assert entry["text"] == "You are shown “A letter”.\nDear Ilsa,\nThe ferryman is Osric."
    assert table.dm.last["text"].startswith("Shown to Ilsa: “A letter”.")
    assert (table.wren.feed, found(table.wren, "ferryman"), Caller(table.wren).gets(seal)) == (before, [], False)
    assert (found(table.ilsa, "ferryman"), ilsa.gets(seal)) == (["A letter: The ferryman is Osric."], True)
    assert (found(table.ilsa, "forged or troll"), found(table.dm, "forged")) == ([], ["A letter: It is forged."])

    def opened(player):
        caller = Caller(player)
        return caller.get(f"{caller.site}table/handout/?id={entry['data']['id']}").json()["handout"]

    assert [("Osric" in each, "forged" in each) for each in map(opened, (table.wren, table.ilsa, table.dm))] == [
        (False, False),
        (True, False),
        (True, True),
    ]
    assert "<p>The ferryman is Osric.</p>" in ilsa.get(ilsa.site).text
    assert "forged" not in json.dumps([table.ilsa.feed, table.ilsa.view("handouts"), table.memories("ilsa")])

    table.dm.send("rewind", turn=turn)
    assert (titles(table.ilsa), ilsa.gets(seal)) == (["The bridge"], False)


def test_handing_out_is_the_dms_or_a_scripts(db, frames):
    table = Table(LIBRARY)
    assert table.wren.refused("hand_out", lore="letter") == "forbidden"
    assert [
        table.dm.refused("hand_out", **each) for each in ({}, {"lore": "nothing"}, {"lore": "oath", "to": ["no"]})
    ] == [
        "invalid",
        "not_found",
        "not_found",
    ]
    assert table.dm.refused("delete_lore", id="letter") == "in_use"

    (desk,) = table.wren.view("room")["features"]
    table.wren.send("examine", feature=desk["id"])
    table.wren.send("interact", interaction=table.wren.view("room")["features"][0]["interactions"][0]["id"])
    assert ["A letter" in titles(each) for each in table.players] == [True, False, False]

    sent = frames(lambda: table.dm.send("edit_lore", id="letter", text="Burn this."))
    assert sent.keys() == {table.wren.seat_id, table.dm.seat_id}
    table.dm.send("hand_out", lore="oath")
    assert all("The oath" in titles(each) for each in table.players)


def test_a_question_draws_on_the_lore_that_the_asker_has(db, model, work):
    table = Table(LIBRARY, gm="ai")

    for player in (table.brom, table.wren):
        player.send("ask", text="When was the oath sworn, who built the bridge, and who is the ferryman?")
        work(questions.JOB)

    words = ("midwinter", "giants", "troll", "Osric")
    assert [[each for each in words if each in prompt] for prompt in model.prompts] == [
        ["midwinter", "giants"],
        ["giants"],
    ]
