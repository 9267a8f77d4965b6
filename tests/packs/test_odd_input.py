"""What `benchmarks.parsers` turned up, and that it notices each way in which a parser can go wrong."""

import io
import json
import os
import re
import zipfile

import pytest

from benchmarks.parsers.harness import Caps, outcomes
from campaigns.refusals import Refusal
from packs.imports import storing
from packs.imports.kinds import Upload
from packs.imports.monsters import files
from packs.reading import read
from rules import formulas
from tests.imports.files import refusal, workbook, zipped
from tests.packs.samples import only_problem
from tests.packs.test_monster_files import V1
from tests.site import ROOT


def refuse(detail):
    raise Refusal("invalid", detail, 400)


def hide_a_lack_of_memory():
    try:
        bytearray(2**31)
    except MemoryError:
        refuse("It is damaged.")


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_the_fuzzer_fails_whatever_is_neither_accepted_nor_plainly_refused():
    deeds = [
        (lambda: None, "accepted", ""),
        (lambda: {}["missing"], "failed", "KeyError"),
        (lambda: re.fullmatch("(a+)+", "a" * 100 + "!"), "failed", "out of time"),
        (lambda: bytearray(2**31), "failed", "MemoryError"),
        (hide_a_lack_of_memory, "failed", "out of memory"),
        (lambda: os._exit(3), "failed", "died"),
        (lambda: refuse(""), "failed", "no clear refusal"),
        (lambda: refuse("\ud800"), "failed", "cannot be sent"),
        (lambda: refuse("No."), "refused", ""),
    ]

    found = outcomes(lambda case: deeds[case][0], lambda deed: deed(), range(len(deeds)), Caps(0.5, 200))

    for each, (_, verdict, why) in zip(found, deeds, strict=True):
        assert (each.verdict, why in each.why) == (verdict, True), each


@pytest.mark.parametrize("formula", ["(" * 199 + "a", "[" * 199 + "a", "1if 1else 2", "0x10", r"'\q'"])
def test_what_only_python_stumbles_on_is_no_formula(formula, recwarn):
    with pytest.raises(ValueError, match="not a formula"):
        formulas.amount(formula, {})
    assert not recwarn


@pytest.mark.parametrize(
    ("part", "mark", "more", "encoding"),
    [
        ("xl/workbook.xml", "<sheets>", "<workbookProtection/>" * 100_001, "utf-8"),
        ("xl/workbook.xml", "</sheets>", '<sheet name="A" sheetId="1" r:id="rId1"/>' * 200, "utf-16"),
        ("xl/worksheets/sheet1.xml", "</row>", "<c/>" * 1_000_000, "utf-8"),
        ("xl/styles.xml", "<styleSheet", '<!DOCTYPE a [<!ENTITY b "c">]>', "utf-8"),
    ],
    ids=["settings", "sheets", "cells", "entities"],
)
def test_a_small_workbook_that_swells_is_refused_before_it_is_parsed(part, mark, more, encoding):
    archive = zipfile.ZipFile(io.BytesIO(workbook(NPCs=[["Name"], ["Odo"]])))
    parts = {name: archive.read(name) for name in archive.namelist()}
    assert storing.read("npcs", Upload(zipped(parts), "file"))

    parts[part] = parts[part].decode().replace(mark, more + mark, 1).encode(encoding)

    assert "too many cells, sheets or styles" in refusal("npcs", zipped(parts))


STACKED = "[&a0 [x]" + "".join(f", &a{n + 1} [*a{n}]" for n in range(1000)) + "]"
NEGATED = '[{"not":' * 300 + '[{"flag":"a"}]' + "}]" * 300


@pytest.mark.parametrize(
    "text",
    [
        f"format: 1\nhomebrew: {{monsters: [{{name: Deep, like: wolf, text: {STACKED}}}]}}",
        '{"format":1,"quests":[{"key":"q","name":"Q","stages":[{"key":"s","text":"T","until":' + NEGATED + "}]}]}",
    ],
    ids=["aliases", "json"],
)
def test_a_pack_cannot_nest_too_deeply_by_aliases_or_in_json(text):
    assert only_problem(text) == ("", "This is nested more deeply than any part of a pack.")


def test_a_title_of_lore_that_yaml_takes_for_a_list_is_refused():
    assert "Put quotes round the title" in refusal("lore", "---\ntitle: [[The Well]]\n---\nDeep.")


def test_a_terminals_colours_are_no_part_of_a_monsters_name():
    (row,) = files.rows_of(Upload(json.dumps(V1 | {"name": "\x1b[32mBog Lurker\x1b[0m"}).encode(), "file"))

    assert row.data["name"] == "Bog Lurker"


def test_the_manuals_builds_load_from_yaml_whose_numbers_come_as_text():
    multiclass, written, overrides = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/builds.md").read_text(), re.DOTALL)

    def hero(fields):
        text = "format: 1\ncharacters:\n- key: wren\n  name: Wren\n" + re.sub(r"(?m)^", "  ", fields)
        return read(text.encode(), "builds").characters[0]

    assert hero(multiclass + overrides).overrides.numbers["ac"].value == 17
    assert hero(written.replace("hit_die: 8", "hit_die: 10")).build.written.classes[0].hit_die == 10
