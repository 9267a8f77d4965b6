"""Our spells against Open5e's transcription. docs/accuracy.md gives the method and the reason for each difference."""

import json
import os
import re
from pathlib import Path

import pytest

from characters.compendium import spell, spell_slugs
from characters.compendium.spells import FAR
from rules import formulas
from rules.damage import DAMAGE_TYPES
from rules.powers import walk

TYPE = f"(?:{'|'.join(each.title() for each in DAMAGE_TYPES)})"
TYPES = rf"(?:{TYPE}(?:,? or |, )?)*"
AMOUNT = r"\d+d\d+(?: \+ \d+)?"
DAMAGE = (
    rf"(?P<amount>{AMOUNT}|\d+(?= {TYPE})) (?P<types>{TYPES}) ?damage",
    rf"(?P<types>{TYPES}) damage (?:to the target )?equal to (?P<amount>{AMOUNT})",
    rf"(?P<types>)(?:base damage is|damage increases by(?= \w+ if)) (?P<amount>{AMOUNT})",
)
SAVE = r"\b(?:makes?|succeeds? on|fails) (?:an?|another) (?:DC \d+ )?(Str|Dex|Con|Int|Wis|Cha)\w+ saving throw"
DIFFERENCES = {"save": {"conjure-celestial", "magic-circle"}, "damage": {"conjure-celestial", "earthquake"}}


@pytest.fixture(scope="module")
def pairs():
    if not (folder := os.environ.get("WAYSIDE_OPEN5E")):
        pytest.skip("Set WAYSIDE_OPEN5E to a folder with Open5e's Spell.json")
    theirs = {
        key(each["fields"]["name"]): each["fields"] for each in json.loads(Path(folder, "Spell.json").read_bytes())
    }
    return [(ours, theirs[key(ours.name)]) for ours in map(spell, spell_slugs()) if key(ours.name) in theirs]


def key(name):
    return re.sub("[^a-z]", "", name.lower().replace("tenser's", ""))


def outcomes(ours):
    return [each for activity in ours.activities for each in walk(activity.do)]


def traits(ours):
    return [trait for each in outcomes(ours) for trait in getattr(each, "traits", ())]


def levels(ours, theirs):
    return ours.level, theirs["level"]


def classes(ours, theirs):
    return set(ours.classes), {each.partition("_")[2] for each in theirs["classes"]}


def ranges(ours, theirs):
    number, _, unit = theirs["range_text"].partition(" ")
    feet = int(number) * (1 if unit == "feet" else 5280) if unit else {"Self": 0, "Touch": 5}.get(number, FAR)
    return ours.range and (ours.activities[0].range or ours.range), min(feet, FAR)


def saves(ours, theirs):
    rolled = {
        ability for each in outcomes(ours) if each.kind == "save" and each.check is None for ability in each.ability
    }
    repeated = {each.save_ends for each in outcomes(ours) if each.kind == "effect" and each.save_ends}
    warded = {"wis" for each in traits(ours) if each.kind == "rule" and each.name == "sanctuary"}
    return rolled | repeated | warded, {each.lower() for each in re.findall(SAVE, theirs["desc"])}


def damages(ours, theirs):
    stated = {
        (found["amount"].replace(" ", ""), kind.lower())
        for pattern in DAMAGE
        for found in re.finditer(pattern, theirs["desc"])
        for kind in re.findall(TYPE, found["types"]) or [""]
    }
    parts = [(each.amount, each.type) for each in outcomes(ours) if each.kind == "damage"]
    parts += [(each.amount, each.type) for each in traits(ours) if each.kind == "bonus" and each.to == "damage"]
    parts += [(each.dice, each.type) for each in traits(ours) if each.kind == "wield" and "unarmed" in each.when]
    dealt = [(formulas.amount(formula, {"cantrip": 1, "slot": ours.level}), kind or "") for formula, kind in parts]
    # Where the text names no type beside an amount, only the amount is compared.
    return {
        (str(amount), "" if (str(amount), "") in stated else kind) for amount, kind in dealt if amount.average > 0
    }, stated


@pytest.mark.parametrize(
    ("field", "read"),
    [("level", levels), ("range", ranges), ("classes", classes), ("save", saves), ("damage", damages)],
)
def test_spells_agree_with_open5e_but_for_the_listed_differences(pairs, field, read):
    compared = [pair for pair in pairs if field not in ("save", "damage") or pair[0].automation != "ruling"]
    values = {ours.slug: read(ours, theirs) for ours, theirs in compared}
    different = {slug: both for slug, both in values.items() if both[0] != both[1]}
    stated = sum(both != (set(), set()) for both in values.values())
    print(f"{field}: {len(values) - len(different)} of {len(values)}, of which {stated} state any", different)

    assert len(pairs) == 339
    assert set(different) == DIFFERENCES.get(field, set())
    assert len(different) <= len(values) / 100
