"""Compares the stat blocks with Open5e's transcription of the SRD. `pytest -s` prints docs/accuracy.md's figures."""

import json
import os
import re
from collections import defaultdict
from pathlib import Path

import pytest

from characters.compendium.monsters import monster_slugs, published_block, stat_block
from characters.compendium.source import slugs
from rules.powers import walk

FOLDER = os.environ.get("WAYSIDE_OPEN5E", "")
pytestmark = pytest.mark.skipif(not FOLDER, reason="WAYSIDE_OPEN5E does not name a folder of Open5e's SRD 5.2 files")

DAMAGE = re.compile(r"(\d+)(?: \((\d+d\d+(?: ?[+-] ?\d+)?)\))? (\w+) damage")
# Each is explained in docs/accuracy.md.
DIFFERENCES = {
    ("damage", "awakened-tree Slam"),
    ("damage", "axe-beak Beak"),
    ("damage", "half-dragon Claw"),
}


def records(name):
    return json.loads((Path(FOLDER) / f"{name}.json").read_text())


def key(name):
    return re.sub(r"\W", "", re.sub(r" \(.*", "", name).lower())


def printed_damage(text):
    """What every hit deals: the first damage, and any joined to it by "plus" with no condition."""
    sentence = re.split(r"(?<!ft)(?<!feet)\. ", re.sub("—or .*?—", " ", text))[0]
    always = re.split(r", (?:or|and) |, plus [^,]* if ", sentence)[0].replace("damage of the type", "chosen damage")
    return [((dice or flat).replace(" ", ""), kind.lower()) for flat, dice, kind in DAMAGE.findall(always)]


def attack_pairs(strike, text):
    reach, far = re.search(r"reach (\d+)", text), re.search(r"range (\d+)(?:/(\d+))?", text)
    yield "attack bonus", strike.hit, int(re.search(r"[+-]\d+", text)[0])
    yield "damage", [(part.amount, part.type) for part in strike.damage], printed_damage(text)
    ours = (strike.reach or (0 if strike.range else 5), strike.range)
    yield "reach and range", ours, (int(reach[1]) if reach else 0, far and (int(far[1]), int(far[2] or far[1])))


def compared(blocks):
    """For each measure, what was compared and whether it agreed."""
    creatures = {each["pk"].removeprefix("srd-2024_"): each["fields"] for each in records("Creature")}
    texts = {
        (each["fields"]["parent"].removeprefix("srd-2024_"), key(each["fields"]["name"])): each["fields"]["desc"]
        for each in records("CreatureAction")
    }
    results = defaultdict(dict)
    for block in (each for each in blocks if each.slug in creatures):
        theirs = creatures[block.slug]
        initiative = (block.scores["dex"] - 10) // 2 if block.initiative is None else block.initiative
        results["AC"][block.slug] = block.ac == theirs["armor_class"]
        results["HP"][block.slug] = block.hp == theirs["hit_points"]
        results["initiative"][block.slug] = initiative == theirs["initiative_bonus"]
        for strike in block.attacks:
            text = texts[block.slug, key(strike.name)].replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")
            for measure, ours, printed in attack_pairs(strike, text):
                results[measure][f"{block.slug} {strike.name}"] = ours == printed
        for power in block.powers:
            saves = [each for one in power.activities for each in walk(one.do) if each.kind == "save"]
            dc = re.search(r"Saving Throw:\W* DC (\d+)", texts.get((block.slug, key(power.name)), ""))
            if saves and dc and saves[0].check is None:
                results["save DC"][f"{block.slug} {power.name}"] = saves[0].dc == dc[1]
    return results


def test_the_numbers_agree_but_for_the_listed_differences():
    results = compared(map(stat_block, monster_slugs()))
    bare = compared(published_block(slug, corrected=False) for slug in slugs("monster"))
    for measure, agreed in results.items():
        figures = [f"{sum(each.values())} of {len(each)}" for each in (agreed, bare[measure])]
        print(f"{measure}: {figures[0]}; without corrections {figures[1]}")

    differing = {(measure, name) for measure, agreed in results.items() for name in agreed if not agreed[name]}
    assert differing == DIFFERENCES
    assert all(sum(agreed.values()) >= 0.99 * len(agreed) > 100 for agreed in results.values())
