import csv
import datetime
import io

import openpyxl
import pytest

from campaigns.viewers import Viewer
from characters.models import Character
from packs.imports.naming import Unfit
from packs.imports.npcs import download, values
from tests.cast import Table, fighter, pack
from tests.imports.files import bring, problems, refusal, workbook, zipped

pytestmark = pytest.mark.django_db

FULL = """\
NPC Name,Stat Block,Room,Seen_As,Secret,Tier,Hit Points,AC,Gold (gp),Equipped,Items,Faction,Wants,Attitude,Hair
Zoë,Bandit Captain,the snug,a tall woman,"Owes
the reeve",Merchant,30 (4d8),14.0,3 gp 5 sp,spear,"2 daggers; Lantern, Hooded; a letter",The Eels,a boat,friendly,red
Odo,,,,,,-,,,,,eels,,grumpy,
"""
CLEAN = 'name,monster,gold,description,Hair\nZoë,guard,2.5,"Tall; thin, “grey”\nand tired",red\nOdo,,,,\n'
CELLS = list(csv.reader(io.StringIO(CLEAN)))


def saved(delimiter, rows=CELLS):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue()


def sheet(table):
    rows = csv.DictReader(io.StringIO(download.as_csv(Viewer.at(table.dm.seat)).decode("utf-8-sig")))
    return {row["name"]: {title: cell for title, cell in row.items() if cell} for row in rows}


def test_a_sheet_makes_whole_npcs_and_one_rewind_takes_them_back():
    table = Table()
    before, heard = table.rows(), table.wren.feed

    preview = bring(table, "npcs", FULL, dry_run=True)
    assert table.rows() == before
    haul = bring(table, "npcs", FULL, "cast.csv")

    assert [(each.key, each.about) for each in haul.created] == [(each.key, each.about) for each in preview.created]
    assert haul.created[0].about == "Bandit Captain, in Snug, of The Eels (a new faction)"
    assert (haul.problems, table.row("zoe").hp, table.row("zoe").id) == ([], 30, haul.created[0].id)
    assert sheet(table)["Zoë"] == {
        **{"name": "Zoë", "key": "zoe", "monster": "bandit-captain", "room": "snug", "seen as": "a tall woman"},
        **{"secret": "Owes\nthe reeve\nHair: red", "tier": "merchant", "hp": "30", "ac": "14", "gold": "3.5"},
        **{"equipped": "spear", "items": "2 x dagger\nlantern-hooded\n“a letter”", "faction": "The Eels"},
        **{"wants": "a boat", "regard": "70"},
    }
    odo = {"monster": "commoner", "secret": "Attitude: grumpy", "faction": "The Eels", "tier": "commoner", "gold": "0"}
    assert sheet(table)["Odo"] == {"name": "Odo", "key": "odo", **odo}
    assert (table.dm.last["text"], table.wren.feed) == ("You import 2 NPCs from cast.csv.", heard)

    assert table.dm.last["type"] == "edit"
    table.dm.send("rewind", turn=table.dm.last["turn"])
    assert table.rows() == before


def test_a_sheet_gives_the_same_however_it_was_saved():
    table = Table()
    padded = [[], ["NPCs"], [""] * 6, *(["", *(f" {cell} " for cell in row), ""] for row in CELLS), [""] * 6]
    ways = {
        "clean": CLEAN,
        "semicolons and decimal commas": saved(";").replace("2.5", "2,50").encode("cp1252"),
        "tabs in UTF-16": saved("\t").encode("utf-16"),
        "a declared separator after a mark": f"sep=|\r\n{saved('|')}".encode("utf-8-sig"),
        "a fence and an exponent": f"```csv\n{CLEAN.replace('2.5', '2.5E+00')}```\n",
        "old Mac line ends": CLEAN.replace("\n", "\r"),
        "a title and padding": saved(",", padded),
        "capitals and a repeated header": CLEAN.replace("name,monster", "NAME,Monster") + CLEAN.partition("\n")[0],
        "a workbook": workbook(NPCs=[*padded[:4], ["", "Zoë", "guard", 2.5, *CELLS[1][3:]], ["", "Odo"]]),
    }
    fields = ("name", "monster", "purse_cp", "description", "secret")
    for way, content in ways.items():
        haul = bring(table, "npcs", content, dry_run=True)
        assert (haul.problems, [tuple(getattr(row, each) for each in fields) for row in haul.rows]) == (
            [],
            [("Zoë", "guard", 250, "Tall; thin, “grey”\nand tired", "Hair: red"), ("Odo", "commoner", 0, "", "")],
        ), way


def test_a_bad_row_is_named_and_left_out_whole():
    table = Table(pack(snug={"size": [3, 4], "walls": [[x, y] for x in range(3) for y in range(3)][1:]}))
    faults = {
        ",guard,,,,": "It has no name.",
        "reeve aldous,,,,,": "in this campaign already",
        "Ann,,,,,": "on line 2 already",
        f"{'n' * 101},,,,,": "101 characters",
        "Bo,gaurd,,,,": "Did you mean “guard”?",
        "Cy,,attic,,,Eels": "There is no room “attic”.",
        "Di,,,1.250,,": "“1.250” could be 1250 or 1.25.",
        "Ed,,,#REF!,,": "left #REF! here",
        "Flo,,,,longswrod,": "Did you mean “longsword”?",
        "Gus, the Bold,,,,,": "It has 7 cells, and the header 6.",
        "Total,,,12,,": "a line of totals",
        "Hal,,snug,,rope,Eels": "There is no space left in Snug.",
    }
    good = [f"{name},,snug,,," for name in ("Ann", "Abe", "Reeve")]

    haul = bring(table, "npcs", "\n".join(["name,monster,room,gold,items,faction", *good, *faults]))

    assert [each.key for each in haul.created] == ["ann", "abe", "reeve-2"]
    assert [each["where"].split()[1] for each in haul.problems] == [str(5 + n) for n in range(len(faults))]
    assert [
        cause for cause, each in zip(faults.values(), haul.problems, strict=True) if cause not in each["detail"]
    ] == []
    assert {type(row).__name__ for row in haul.rows} == {"Character", "Placement"}


def test_npcs_join_the_heroes_room_but_never_a_fight():
    table = Table()

    bring(table, "npcs", "name,seen as\nOdo,a small man", room="taproom")
    assert "a small man" in table.wren.sees
    assert "a small man" in [each["label"] for each in table.wren.view("people")["people"]]

    table.fight()
    last = table.dm.last
    assert "in a fight" in problems(bring(table, "npcs", "name\nPip", room="taproom"))["line 2 (Pip)"]
    assert table.dm.last == last


def test_a_workbooks_dates_formulas_merged_cells_and_other_sheets_are_not_misread():
    day = datetime.date(2024, 3, 4)
    rows = [["Name", "Room", "HP", "Born"], ["Ann", "Snug", 12.0, day], [7], ["Bo", "", day], ["Cy", "", "=3*4"]]
    content = workbook(merged=["B2:B3"], Places=[["Name"], ["Mill"]], Cast=rows)

    haul = bring(table := Table(), "npcs", content)

    assert [(each.name, each.about) for each in haul.created] == [(name, "Commoner, in Snug") for name in ("Ann", "7")]
    assert (table.row("ann").hp, table.row("ann").secret) == (12, "Born: 2024-03-04")
    assert list(problems(haul)) == ["sheet “Places”", "row 4 (Bo)", "row 5 (Cy)"]
    assert "the date 2024-03-04" in problems(haul)["row 4 (Bo)"]
    assert "no saved result" in problems(haul)["row 5 (Cy)"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "empty"),
        ("who,what\nAnn,guard", "no column called “name”"),
        ("name,hp\n", "no NPC under it"),
        ("name,Name\nAnn,Bo", "two columns"),
        ('name,secret\nAnn,"open\nBo,x\n', "line 2: A quote is not closed"),
        ("name,hp\nAnn,3\n\nname,ac\nBo,4", "line 4: This is a second header"),
        ("name\n" + "Ann\n" * 10_001, "at most 10,000 rows"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old .xls"),
        (workbook(NPCs=CELLS)[:-100], "damaged"),
        (zipped({"[Content_Types].xml": "<"}), "damaged"),
        (zipped({"xl/sharedStrings.xml": bytes(41 * 2**20)}), "unpacks to more than"),
    ],
    ids=lambda each: each if isinstance(each, str) and len(each) < 30 else "",
)
def test_a_broken_sheet_is_refused_with_its_cause(content, cause):
    assert cause in refusal("npcs", content)


def test_numbers_are_read_as_either_side_of_the_world_writes_them():
    sure = {"12": 1200, "2,5": 250, "1,234.50": 123450, "1.234,5": 123450, "1 250": 125000, "5 SP": 50, "2g 3c": 203}
    assert {text: values.copper(text) for text in sure} == sure
    for text in ("1,250", "-3", "0.0001", "2d6", "5 gp each", "1e3", "12%", "1,2,3"):
        with pytest.raises(Unfit):
            values.copper(text)


@pytest.mark.parametrize("write", [download.as_csv, download.as_xlsx])
def test_a_download_imports_back_the_same_and_holds_no_formula(write):
    risky = {"name": "=1+1", "seen_as": "@home", "secret": "'-3", "persona": "#N/A", "greeting": "+Hi", "adult": True}
    own = {"items": [{"name": "Rope"}, {"name": "Ink, red; old"}], "regard": {"ilsa": 10}, "gp": 1250.25}
    built = fighter("odo", [7, 7], playable=False, overrides={"abilities": {"str": 20}})
    source, target = Table(pack([built], reeve=risky | own)), Table()
    bring(source, "npcs", FULL.replace("Odo", "Pip"))
    target.dm.send("delete_character", id="reeve")
    content = write(Viewer.at(source.dm.seat))

    assert bring(target, "npcs", content).problems == []

    assert sheet(target) == sheet(source)
    assert Character.objects.filter(campaign=target.campaign, **risky).exists()
    if write is download.as_csv:
        cells = [cell for row in csv.reader(io.StringIO(content.decode())) for cell in row]
        assert [each for each in cells if each.startswith(tuple("=+-@"))] == []
    else:
        rows = openpyxl.load_workbook(io.BytesIO(content)).active.iter_rows()
        assert {cell.data_type for row in rows for cell in row} == {"s", "n"}
