"""The builder's pages, without their script."""

import re
from html import unescape

import pytest

from characters.models import Draft
from tests.cast import Table, pack
from tests.desk.test_pages import Form, desk
from tests.pages.visitors import Visitor

SCORES = {"str": 8, "dex": 14, "con": 14, "int": 18, "wis": 12, "cha": 10}
TOCK = {
    **SCORES,
    "name": "Tock",
    "species": "Clockwork",
    "ac": 17,
    "slots_1": 4,
    "spells": "Cure Wounds, Tasha",
    "equipped": "Longsword +1",
    **{f"own-classes-0-{name}": value for name, value in {"name": "Tinker", "level": 5}.items()},
    **{f"own-attacks-0-{name}": value for name, value in {"name": "Bolt", "hit": 7, "damage": "2d8 force"}.items()},
    **{f"own-features-0-{name}": value for name, value in {"name": "Idea", "uses": "4", "roll": "1d6"}.items()},
    **{f"own-spells-0-{name}": value for name, value in {"name": "Grease Gun", "level": 1}.items()},
    "numbers-number": ["skill:arcana"],
    "numbers-value": [11],
    "numbers-label": ["a long memory"],
}


class Browser(Visitor):
    def __init__(self, player):
        super().__init__(player.seat.user)
        self.table = f"/campaigns/{player.seat.campaign_id}/"

    def visit(self, path):
        return self.open(self.table + path)

    def press(self, **fields):
        """Send the builder's form to its own address, with only these fields."""
        return self.submit(unescape(re.search(r'id="live".*? action="(.*?)"', self.form.text)[1]), **fields)

    def answer(self, question, *values, **fields):
        return self.press(asked=question, **{f"q:{question}": values}, **fields)

    def fill(self, **fields):
        shown = Form(self.form).data
        return self.submit(**{name: value for name, value in shown.items() if "__prefix__" not in name} | fields)


def build():
    return Draft.objects.get().plan["build"]


def test_two_presses_make_a_hero_and_a_third_changes_nothing(taproom):
    ana = Browser(taproom.wren)
    ana.visit("builder/")
    assert not Draft.objects.exists()

    review = ana.press(act="choose-all")
    for _ in range(2):
        ana.form = review
        assert ana.press(act="finish").path == ana.table

    assert len(taproom.wren.seat.characters) == 2


def test_each_step_can_be_chosen_for_you_in_turn(taproom):
    ana = Browser(taproom.wren)
    ana.visit("builder/")
    ana.answer("class", "bard")

    for _ in range(7):
        ana.press(act="choose")
        review = ana.press(go="next")

    assert "Ready for the road?" in review.text
    assert "Still to choose" not in review.text


def test_a_score_taken_from_another_ability_is_swapped_and_points_are_counted(taproom):
    ana = Browser(taproom.wren)
    ana.visit("builder/")
    ana.answer("class", "wizard", go="abilities")
    ana.press(act="choose")
    before = build()["abilities"]

    ana.press(**{f"score-{ability}": score for ability, score in (before | {"str": 15}).items()})
    assert build()["abilities"] == before | {"str": 15, "int": before["str"]}

    ana.answer("method", "points")
    page = ana.press(**{f"score-{ability}": 15 for ability in before})
    assert "<b>54</b> of 27" in page.text
    assert "these scores cost 54" in page.text


def test_levels_in_another_class_survive_a_change_of_level(taproom):
    ana = Browser(taproom.wren)
    ana.visit("builder/")
    ana.answer("class", "fighter")

    ana.press(level=4, later=["", "rogue"])

    assert (build()["level"], build()["multiclass"]) == (4, ["rogue", "rogue"])


@pytest.mark.parametrize(
    "sent",
    [
        {"asked": "species", "q:species": "dwraf"},
        {"level": "0"},
        {"level": "2", "later": "\x00"},
        {"name": "x" * 101},
        {"score-str": "many"},
        {"numbers-number": "luck", "numbers-value": "1", "numbers-label": ""},
        {"act": "finish"},
        {"act": "waive"},
    ],
)
def test_what_cannot_be_done_is_said_and_the_draft_stays(taproom, sent):
    ana = Browser(taproom.wren)
    ana.visit("builder/")
    ana.answer("class", "wizard")
    before = build()

    assert 'class="notice error" role="status"' in ana.press(**sent).text
    assert build() == before


def test_a_hero_is_copied_in_waived_by_the_dm_and_printed(taproom):
    ana, dee = Browser(taproom.wren), Browser(taproom.dm)
    ana.visit("builder/written/")
    refused = ana.fill(**TOCK | {"own-attacks-0-damage": "lots"})
    assert "Damage is up to 99 like dice" in refused.text
    assert "There is no spell “tasha”" in ana.fill(**TOCK).text
    assert not Draft.objects.exists()

    ana.fill(**TOCK | {"spells": "Cure Wounds"})
    saved = Draft.objects.get().plan
    ana.visit("builder/written/")
    assert "Needs a waiver" in ana.fill().text
    assert Draft.objects.get().plan == saved

    review = ana.press(act="ask")
    assert "Waiting for a waiver" in dee.visit("builder/drafts/").text
    dee.fill(all="yes")
    ana.form = review
    ana.press(act="finish")

    sheet = ana.visit(f"sheet/?as={Draft.objects.get().id}").text
    for words in ("Level 5 clockwork tinker", "a long memory", "Grease Gun", "Idea", "Bolt", "spell/cure-wounds/"):
        assert words in sheet


def test_a_copied_hero_may_take_the_srds_features(taproom):
    ana = Browser(taproom.wren)
    ana.visit("builder/written/")
    rogue = {"own-classes-0-name": "Rogue", "own-classes-0-level": 3, "subclass": "Thief", "with_features": "on"}

    review = ana.fill(name="Pell", species="Dwarf", **SCORES, **rogue).text

    assert all(words in review for words in ("Sneak Attack", "Fast Hands", "Stonecunning"))
    saved = Draft.objects.get().plan
    ana.visit("builder/written/")
    ana.fill()
    assert Draft.objects.get().plan == saved


def test_a_sheet_is_for_its_player_and_the_dm(taproom):
    path = f"sheet/?as={taproom.wren.id}"

    for player in (taproom.wren, taproom.dm):
        assert "16 Chain Mail +\xa02 shield" in Browser(player).visit(path).text
    assert Browser(taproom.ilsa).visit(path).status_code == 403
    assert "Reeve Aldous" in Browser(taproom.dm).visit("sheet/?as=reeve").text


def test_the_level_page_asks_only_what_is_new_and_a_double_click_takes_one_level(db):
    keepsake = {"key": "letter", "name": "A letter from home"}
    table = Table(pack(wren={"build": {"class": "wizard", "level": 3}, "equipped": [], "items": [keepsake]}))
    ana = Browser(table.wren)
    assert "next level comes at 2,700 XP" in ana.visit("level-up/").text
    table.dm.send("award_xp", amount=6500)

    page = ana.visit("level-up/")
    asked = set(re.findall(r'name="asked" value="(.*?)"', page.text))
    assert asked >= {"wizard.feat-4", "wizard.cantrips", "wizard.book", "wizard.prepared"}
    assert not asked & {"class", "species", "skills"}

    for _ in range(2):
        ana.form = page
        ana.answer("wizard.feat-4", "alert", act="finish", **{"from": 3})
    assert table.wren.sheet["level"] == 4
    assert "In the spellbook, not prepared" in ana.visit("sheet/").text
    assert "Alert" in [feature["name"] for feature in table.wren.sheet["features"]]


def test_the_desk_keeps_a_built_heros_choices_and_takes_labelled_overrides(taproom):
    ana = Browser(taproom.wren)
    ana.visit("builder/")
    ana.answer("class", "wizard", act="choose-all")
    ana.press(act="finish")
    hero, built = Draft.objects.get().id, build()
    before = taproom.wren.view("sheet", hero)["abilities"]
    override = {"numbers-number": "speed", "numbers-value": 45, "numbers-label": "winged boots"}

    Form(desk(taproom, f"characters/{hero}/")).save(score_int=before["int"]["score"] + 2, **override)
    Form(desk(taproom, f"characters/{hero}/")).save(ac=19)

    sheet = taproom.wren.view("sheet", hero)
    assert sheet["abilities"]["int"]["score"] == before["int"]["score"] + 2
    assert (sheet["ac"], sheet["speed"], sheet["workings"]["speed"][-1]["label"]) == (19, 45, "winged boots")
    stored = next(row for row in taproom.rows()["Character"] if row["id"] == hero)["build"]
    assert stored == built | {"abilities": built["abilities"] | {"int": built["abilities"]["int"] + 2}}


def test_the_desk_edits_a_hero_whose_classes_are_written(db):
    written = {"classes": [{"name": "Tinker", "level": 4}], "species": "Clockwork"}
    table = Table(pack(wren={"build": {"written": written, "abilities": SCORES}}))

    Form(desk(table, "characters/wren/")).save(score_str=12)

    assert table.wren.sheet["summary"] == "Level 4 clockwork tinker"
    assert table.wren.sheet["abilities"]["str"]["score"] == 12
