"""The buttons on people and things send commands that the rules accept."""

import html
import json
import re

from tests.cast import Table, pack
from tests.pages.test_table import get


def buttons(table, panel):
    """By label, the command of each button in one of Wren's panels that sends at once."""
    markup = get(table, table.wren, "table/updates/", stale="all").json()["panels"][panel]
    found = re.findall(r'<button[^>]*data-send="([^"]+)"[^>]*>(.*?)</button>', markup, re.DOTALL)
    return {html.unescape(re.sub("<[^>]+>", "", label)).strip(): html.unescape(sent) for sent, label in found}


def press(table, panel, label):
    command = json.loads(buttons(table, panel)[label])
    table.wren.send(command.pop("type"), **command)


def carried(table):
    return sorted(item["name"] for item in table.wren.sheet["items"] if not item["equipped"])


def test_a_body_is_looted_and_like_items_are_dropped_and_taken_together(db):
    reeve = {"items": [{"slug": "torch", "count": 2}], "gp": 4}
    table = Table(pack(reeve=reeve, wren={"at": [4, 2], "items": [], "gp": 0}))
    assert "Take Torch ×2" not in buttons(table, "about")
    table.dm.send("damage", target="reeve", parts=[{"amount": 99, "type": "cold"}])

    press(table, "about", "Take Torch ×2")
    press(table, "about", "Take 4 gp")
    assert (carried(table), table.wren.sheet["purse_cp"]) == (["Torch", "Torch"], 400)

    press(table, "pack", "Drop one")
    table.wren.send("drop", item="torch")
    press(table, "about", "Take all 2")
    assert carried(table) == ["Torch", "Torch"]


def test_what_is_stolen_shows_its_heat_and_why_it_cannot_be_sold(db):
    table = Table(pack(reeve={"tier": "merchant", "items": ["rope"]}, wren={"at": [4, 2], "items": []}))
    table.load(20)
    press(table, "about", "Lift Rope")

    panels = get(table, table.wren, "table/updates/", stale="trade").json()["panels"]
    [rope] = [each for each in table.wren.view("trade")["shops"][0]["offers"] if each["name"] == "Rope"]
    for panel in ("pack", "shops"):
        assert "Stolen, burning" in panels[panel]
        assert html.escape(rope["refusal"]["detail"]) in panels[panel]
    assert "Sell Rope" not in panels["shops"]
