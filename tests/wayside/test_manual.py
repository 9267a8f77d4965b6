"""The manual hangs together, and its worked example plays."""

import re

import pytest

from tests.packs.test_install import start
from tests.site import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    """Each file of the project that a page links to, with the heading if it names one."""
    for written in re.findall(r'(?:\]\(|src=")([^)"]+)', re.sub(r"`[^`\n]*`", "", prose(page))):
        path, _, heading = written.partition("#")
        if "://" not in path:
            yield (page.parent / path).resolve() if path else page, heading


def headings(page):
    titles = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def test_every_link_leads_somewhere():
    broken = [
        f"{page.name}: {file.name}#{heading}"
        for page in PAGES
        for file, heading in links(page)
        if not file.exists() or (heading and heading not in headings(file))
    ]
    assert not broken, "\n".join(broken)


def test_the_front_page_leads_to_every_page():
    listed = {file for file, _ in links(DOCS / "README.md")}

    assert [page.name for page in PAGES if page not in listed and page.name != "README.md"] == []


def test_each_management_command_is_promised_or_called_internal():
    commands = {path.stem for path in ROOT.glob("*/management/commands/[a-z]*.py")}

    assert commands - set(re.findall(r"`(\w+)`", prose(DOCS / "compatibility.md"))) == set()


def test_each_variable_that_the_site_reads_is_in_the_manual():
    """Some are read by the ends of their names, and the launcher also names whole families by their starts."""
    read = set()
    for source in (path.read_text("utf-8") for path in [ROOT / "run", *ROOT.glob("wayside/**/*.py")]):
        read |= set(re.findall(r'"(WAYSIDE_\w+)"', source))
        for prefix in re.findall(r'"(WAYSIDE_\w*){name}"', source):
            read |= {prefix + end for end in re.findall(r'\b_\w+\("([A-Z_]+)"', source)}
    manual = "".join(map(prose, PAGES))

    assert {"WAYSIDE_URL", "WAYSIDE_LLM_BUDGET", "WAYSIDE_KEEP_UNDO_DAYS"} <= read
    assert [name for name in read if name not in manual] == []


@pytest.mark.django_db
@pytest.mark.parametrize("asks_first", [True, False])
def test_the_first_pack_plays_to_its_end(asks_first):
    parts = re.findall(r"```yaml\n(.*?)```", (DOCS / "first-pack.md").read_text("utf-8"), re.DOTALL)
    dm = start("".join(parts).encode(), dice="auto", rehearsal=True)
    dm.send("take_hero", character="wren")
    wren = dm.seat.characters[0]
    if asks_first:
        dm.send("converse", actor=wren, target="hesper", topic="hive")
        assert dm.view("journal", wren)["quests"][0]["stages"][-1]["text"] == "Follow the tracks."

    dm.send("load_dice", faces=[20, 1])
    dm.send("go", actor=wren, exit="east")
    dm.send("end_encounter", outcome="victory")

    assert dm.view("journal", wren)["quests"][0]["status"] == "done"
