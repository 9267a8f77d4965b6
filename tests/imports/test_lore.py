import pytest

from tests.cast import Table
from tests.imports.files import bring, problems, refusal, zipped
from world.models import Lore

pytestmark = pytest.mark.django_db

NOTES = """\
# The Drownéd King
He ruled [[Eel Marsh|the marsh]]. <!-- He lives.
# Not a page -->

```
# nor this
```
## DM only
He is the reeve.
### Proof
His ring.
## Songs
> [!secret]
> They are a code.

There are many.

The Ferry
=========
It runs at dawn.
"""


def pages(table):
    return {each.spec["name"]: each.spec for each in Lore.objects.filter(campaign=table.campaign)}


def test_each_top_heading_is_a_page_and_what_is_the_dms_stays_so():
    table = Table()

    haul = bring(table, "lore", NOTES.replace("\n", "\r\n").encode("cp1252"), "notes.md")

    king, ferry = pages(table).values()
    assert haul.problems == []
    assert ferry == {"key": "the-ferry", "name": "The Ferry", "text": "It runs at dawn."}
    assert king["name"] == "The Drownéd King"
    assert " ".join(king["text"].split()) == "He ruled the marsh. ``` # nor this ``` ## Songs There are many."
    assert king["secret"] == "He lives.\n# Not a page\n\nThey are a code.\n\nHe is the reeve.\n### Proof\nHis ring."


def test_a_zip_gives_its_good_pages_and_names_the_rest():
    table = Table()
    vault = {
        "a/Eels.md": "They bite.",
        "a/law.md": "---\ntitle: The Law\npublic: yes\ntags: [town]\n---\nPay the toll.",
        "b/eels.md": "Again.",
        "b/empty.md": "# Nothing\n",
        "b/long.md": "x" * 50_001,
        "b/map.png": "",
        "b/odd.md": "---\npublic: perhaps\n---\nText.",
        ".obsidian/app.json": "{}",
        "__MACOSX/._Eels.md": "\0",
    }

    haul = bring(table, "lore", zipped(vault))

    assert {name: (each["text"], "public" in each) for name, each in pages(table).items()} == {
        "Eels": ("They bite.", False),
        "The Law": ("Pay the toll.", True),
    }
    assert list(problems(haul)) == [name for name in vault if name.startswith("b/")]
    assert "no Markdown" in refusal("lore", zipped({}))
    assert "unpacks to more than" in refusal("lore", zipped({"a.md": "x" * 11 * 2**20}))


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("##\N{NO-BREAK SPACE}DM\N{NO-BREAK SPACE}only\n", ""),
        ("##DM only\n", ""),
        ("**GM notes:** \n", ""),
        ("## Notes for the Dungeon Master\n", ""),
        ("## Secret: the well\n", "## Secret: the well\n"),
        ("## The well (DM only)\n", "## The well (DM only)\n"),
        ("**Secret:** ", ""),
        (" >  [!spoiler]- \n > ", ""),
    ],
)
def test_a_secret_stays_the_dms_however_it_is_marked(taproom, written, kept):
    rest = "**Songs**\n## The Secret Garden\nAll know it."
    notes = f"#\N{NO-BREAK SPACE}Zoe\u0308\nShe sings.\n\n{written}She lies.\n  \n## Fame\n{rest}"

    bring(taproom, "lore", notes)

    page = pages(taproom)["Zoë"]
    assert (page["text"].split(), page["secret"]) == (f"She sings. ## Fame {rest}".split(), f"{kept}She lies.")
