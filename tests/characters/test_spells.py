import re
from collections import Counter

import pytest

from characters.compendium import class_spells, source, spell, spell_slugs
from characters.compendium.text import plain
from rules import formulas
from rules.errors import RuleError
from rules.powers import RULED, walk

MARKUP = re.compile(r"\[\[|\]\]|[{}<>]|@\w|&\w|Foundry|Active Effect|\w=\w|Throw: DC[,.]|\s-foot")
# The package rolls something for these, and yet they are rulings.
RULINGS = {
    "detect-thoughts": "its save decides only what the DM tells the caster",
    "meld-into-stone": "its damage comes only if the DM has the stone broken",
}


def spells():
    return [spell(slug) for slug in spell_slugs()]


def damage(slug, **variables):
    outcomes = walk(spell(slug).activities[0].do)
    return [str(formulas.amount(each.amount, variables)) for each in outcomes if each.kind == "damage"]


def action_text(monster, action, **values):
    block = source.entry("monster", monster)
    (found,) = [each for each in block["actions"] if each["slug"] == action]
    return plain(found["description"], block, found["activities"], values)


def test_every_spell_loads_with_text_and_a_way_to_cast_it():
    assert len(spells()) == 340
    assert [each.slug for each in spells() if not (each.text and each.activities)] == []


def test_a_spell_has_its_particulars():
    alarm = spell("Alarm")

    assert (alarm.level, alarm.school, alarm.minutes, alarm.range, alarm.seconds) == (1, "abjuration", 1, 30, 8 * 3600)
    assert (alarm.ritual, alarm.components, alarm.classes) == (True, "VSM", ("ranger", "wizard"))
    assert alarm.activities == (RULED,)


def test_an_unknown_spell_is_refused_with_the_nearest():
    with pytest.raises(RuleError, match="ice-knife"):
        spell("ice-nife")


def test_class_lists_hold_every_srd_spell_in_order_of_level():
    for class_ in formulas.CLASSES:
        levels = [spell(slug).level for slug in class_spells(class_)]
        assert levels == sorted(levels)
    assert class_spells("fighter") == []
    assert [each.slug for each in spells() if not each.classes] == ["arcane-vigor"]


def test_at_least_150_spells_run_by_themselves():
    assert Counter(each.automation for each in spells())["runs"] >= 150


def test_spells_to_level_3_that_roll_anything_have_mechanics():
    rolled = [
        slug
        for slug in source.slugs("spell")
        if any(
            each["kind"] in ("attack", "save", "damage", "heal") for each in source.entry("spell", slug)["activities"]
        )
    ]

    assert {slug for slug in rolled if spell(slug).level <= 3 and spell(slug).automation == "ruling"} == set(RULINGS)


def test_damage_grows_with_the_slot_or_the_caster():
    assert damage("fireball", up=2) == ["10d6"]
    assert damage("ice-storm", up=1) == ["3d10", "4d6"]
    assert damage("fire-bolt", cantrip=3) == ["3d10"]


def test_a_spell_that_says_it_scales_does():
    for each in spells():
        if each.automation == "runs" and re.search("Higher-Level Spell Slot|Cantrip Upgrade", each.text):
            written = each.model_dump_json(include={"activities"})
            assert re.search(r'\b(up|slot|cantrip|dispel)\b|"from_level":5', written), each.slug


def test_no_text_of_any_kind_of_entry_keeps_markup():
    found = []
    for kind in source.FOLDERS:
        for slug in source.slugs(kind):
            entry = source.entry(kind, slug)
            groups = ("actions", "special_abilities", "legendary_actions", "lair_actions")
            for part in (entry, *(each for group in groups for each in entry.get(group, ()))):
                text = plain(part.get("description", ""), entry, part.get("activities", ()))
                found += [(kind, slug, each) for each in MARKUP.findall(text)]

    assert found == []


def test_text_fills_in_what_it_looks_up():
    assert "Each creature in a 20-foot-radius Sphere" in spell("fireball").text
    assert "takes 2d4 Piercing damage" in spell("spike-growth").text
    assert action_text("ghoul", "claw").startswith("Melee Attack Roll: +4. Hit: 4 (1d4 + 2) Slashing damage.")
    assert "Constitution Saving Throw: DC 10." in action_text("ghoul", "claw")


def test_text_prefers_the_values_that_it_is_given():
    text = action_text("ghoul", "bite", attack="+9", reach="reach 10 ft.", damage="1 Fire")

    assert text == "Melee Attack Roll: +9, reach 10 ft. Hit: 1 Fire damage."


def test_text_drops_notes_and_keeps_paragraphs():
    markup = "<p>In &amp;Reference[dimlight].</p><p>See @UUID[a.b]{this}.</p>\n\nFoundry Note\n\nClick here."

    assert plain(markup) == "In Dim Light.\n\nSee this."
