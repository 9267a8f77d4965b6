import json

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.refusals import Refusal
from packs.documents import MAX_BYTES
from packs.reading import read
from tests.packs.samples import FILE, TEXT, changed, only_problem, refused

SAVED_AS = {
    "BOM": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + TEXT).encode("utf-16-be"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "document marks": f"---\n{TEXT}---\n".encode(),
    "JSON": json.dumps(changed()).encode(),
    "JSON with tabs and a BOM": json.dumps(changed(), indent="\t").encode("utf-8-sig"),
}
BOMB = "format: 1\na0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 10)
)
UNREADABLE = {
    "empty": ("", "", "empty"),
    "a list": ("- 1\n- 2\n", "", "not a pack"),
    "no format": ("title: Toll\n", "format", "required"),
    "newer format": ("format: 2\nquests: []\n", "format (line 1)", "newer format"),
    "tab": ("format: 1\nrooms:\n\t- key: a\n", "line 3", "not tabs"),
    "no-break space": ("format:\xa01\ntitle: Toll\n", "line 2", "no-break space"),
    "pasted fence": (f"```yaml\n{TEXT}```\n", "line 1", "Markdown"),
    "open quote": ("format: 1\ntitle: 'Toll\n", "line 3", "on line 2"),
    "trailing comma": ('{"format": 1,\n"title": "T",}', "line 2", "not valid JSON"),
    "JSON comment": ('// Mine\n{"format": 1}', "line 1", "no comments"),
    "repeated field": ("format: 1\ntitle: A\ntitle: B\n", "title (line 3)", "on line 2"),
    "repeated JSON field": ('{"format": 1,\n"title": "A",\n"title": "B"}', "title (line 3)", "on line 2"),
    "two documents": ("format: 1\n---\nformat: 1\n", "line 3", "one pack"),
    "Latin-1": ("format: 1\ntitle: Zoë\n".encode("latin-1"), "line 2", "UTF-8"),
    "NUL": ("format: 1\ntitle: a\x00\n", "line 2", "U+0000"),
    "escaped NUL": ('format: 1\npremise: "a\\0"\n', "premise (line 2)", "NUL"),
    "half a character": ('{"format": 1, "title": "\\ud800"}', "title (line 1)", "half"),
    "deep YAML": ("format: 1\nrooms: " + "[" * 100_000, "line 2", "nest"),
    "deep JSON": ('{"rooms": ' + "[" * 100_000, "", "nested"),
    "alias bomb": (BOMB, "a6[0] (line 8)", "aliases"),
    "alias of itself": ("format: 1\nrooms: &r [*r]\n", "rooms[0] (line 2)", "anchor"),
    "huge number": (TEXT.replace("dc: 17", "dc: " + "9" * 9000), "rooms[0].exits[1].dc (line 13)", "too large"),
    "huge JSON number": (json.dumps(changed()).replace(": 17", ": " + "9" * 9000), "rooms[0].exits[1].dc", "too large"),
}


@pytest.mark.parametrize("content", SAVED_AS.values(), ids=SAVED_AS)
def test_a_pack_is_the_same_however_it_was_saved(content):
    assert read(content, "toll") == read(changed(), "toll")


@pytest.mark.parametrize("name", ["No", "on", "2024-05-01", "1984", "12:30", "0x10", "True"])
def test_a_name_is_text_whatever_it_looks_like(name):
    assert read(TEXT.replace("name: Hall", f"name: {name}").encode(), "toll").rooms[0].name == name


def test_a_name_is_the_same_from_a_mac_or_a_web_page():
    pack = {"format": 1, "title": "Zoe\u0308\N{NO-BREAK SPACE}Ash"}

    assert read(json.dumps(pack).encode(), "pack.json").title == "Zo\xeb Ash"


def test_a_field_left_empty_takes_its_default():
    assert read(TEXT.replace("atmospherics: []", "atmospherics:").encode(), "toll") == read(changed(), "toll")


def test_anchors_and_merges_save_writing():
    text = "format: 1\nrooms:\n- &cell {key: a, name: A, size: [2, 3]}\n- {<<: *cell, key: b, name: B}\n"

    assert [(room.key, room.size) for room in read(text.encode(), "gaol").rooms] == [("a", (2, 3)), ("b", (2, 3))]


def test_a_refusal_names_the_file_the_place_and_the_cause():
    refusal = refused(TEXT.replace("to: office", "to: ofice").replace("tier: noble", "room: attic"))

    assert refusal.detail == (
        "toll.yaml, rooms[0].exits[0].to (line 12): There is no room “ofice”. Did you mean “office”?"
        " There is 1 more problem."
    )


def test_json_has_lines_too():
    text = json.dumps(changed("rooms.1.size", [4, 0]) | {"title": "🐀"}, indent="\t")
    line = [each.strip() for each in text.splitlines()].index("0", text[: text.index('"Office"')].count("\n")) + 1

    assert only_problem(text)[0] == f"rooms[1].size[1] (line {line})"


@pytest.mark.parametrize(("content", "where", "cause"), UNREADABLE.values(), ids=UNREADABLE)
def test_an_unreadable_file_says_where_and_why(content, where, cause):
    place, detail = only_problem(content)

    assert place.startswith(where)
    assert cause in detail


def test_a_file_over_the_limit_is_refused_unread():
    assert refused(b"#" * (MAX_BYTES + 1)).status == 413


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.integers(0, len(TEXT)), st.integers(0, 12), st.text(" \n\t:-,[]{}&*!|>'\"#%?\\0a\x85", max_size=4))
def test_a_damaged_file_is_read_or_refused_and_never_crashes(start, length, typed):
    try:
        outcome = read((TEXT[:start] + typed + TEXT[start + length :]).encode(), "toll").format
    except Refusal as refusal:
        outcome = refusal.code

    assert outcome in (1, "bad_pack")


def test_check_pack_sums_up_a_sound_pack(capsys):
    call_command("check_pack", FILE)

    assert capsys.readouterr().out == "The Toll House is sound: 3 rooms, 2 characters, 1 encounter.\n"


def test_check_pack_lists_every_problem(tmp_path):
    file = tmp_path / "toll.yaml"
    file.write_text(TEXT.replace("rope", "roep"), "utf-8")

    with pytest.raises(CommandError) as caught:
        call_command("check_pack", file)

    assert [line.split(": ")[:2] for line in str(caught.value).splitlines()] == [
        [str(file), "rooms[1].items[0] (line 14)"],
        [str(file), "characters[0].items[0] (line 29)"],
    ]


def test_check_pack_says_when_there_is_no_file(tmp_path):
    with pytest.raises(CommandError, match="No such file"):
        call_command("check_pack", tmp_path / "missing.yaml")
