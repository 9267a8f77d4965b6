"""Other projects' files of monsters, where settings name them, and how well they are read."""

import json
import os
import re
from collections import Counter, defaultdict
from pathlib import Path

from characters.reference.monsters import TRAITS, passages
from packs.imports.kinds import Upload
from packs.imports.monsters import files
from rules.abilities import ABILITY_NAMES
from rules.powers import walk
from rules.statblocks import StatBlock

FOLDER = os.environ.get("WAYSIDE_MONSTER_FILES", "")
OPEN5E = os.environ.get("WAYSIDE_OPEN5E", "")


def samples(folder):
    return [Upload(path.read_bytes(), path.name) for path in sorted(Path(folder).glob("*.json"))]


def of_2024(folder):
    """Open5e's tables of SRD 5.2, joined into the shape of a v2 reply. They have no traits."""
    creatures, actions = (json.loads((Path(folder) / f"{n}.json").read_text()) for n in ("Creature", "CreatureAction"))
    by_parent = defaultdict(list)
    for each in (action["fields"] for action in actions):
        limits = each["uses_type"] and {"type": each["uses_type"], "param": each["uses_param"]}
        by_parent[each["parent"]].append(each | {"usage_limits": limits})

    def reply(key, row):
        def under(prefix):
            return {name.removeprefix(prefix): value for name, value in row.items() if name.startswith(prefix)}

        assert under("ability_score_").keys() == {name.lower() for name in ABILITY_NAMES.values()}
        return row | {
            "ability_scores": under("ability_score_"),
            "saving_throws": under("saving_throw_"),
            "skill_bonuses": under("skill_bonus_"),
            "speed": {way: row[way] for way in ("walk", "burrow", "climb", "fly", "swim")},
            "languages": {"as_string": row["languages_desc"]},
            "actions": by_parent[key],
        }

    return Upload(json.dumps([reply(each["pk"], each["fields"]) for each in creatures]).encode(), "SRD 5.2")


def compared(block):
    """Each text that prints an attack roll: whether its bonus, and its average damage, are those that are played."""
    played = [(each.name, each.text, each.hit, [part.amount for part in each.damage]) for each in block.attacks]
    for power in (each for each in block.powers if not each.slug.endswith("-hit")):
        roll = next((each for act in power.activities for each in walk(act.do) if each.kind == "attack"), None)
        dice = [each.amount for each in roll.hit if each.kind == "damage" and not each.when] if roll else []
        played.append((power.name, power.text, roll and int(roll.bonus), dice))
    for name, text, hit, dice in played:
        if printed := re.search(r"(?s)Attack(?: Roll)?: ([+-]\d+)(.*)", text):
            yield name, hit == int(printed[1]), [_average(each) for each in dice] == _printed_averages(printed[2])


def _average(amount):
    count, sides, flat = re.fullmatch(r"(?:(\d+)d(\d+))?([+-]?\d+)?", amount).groups("0")
    return max(1, int(count) * (int(sides) + 1) // 2 + int(flat))


def _printed_averages(text):
    """The numbers before the brackets: the first, and any joined to it by "plus" with no condition."""
    hit = text.partition("Hit: ")[2] or re.split(r"(?:ft|feet)\.? (?!or )", text, maxsplit=1)[-1]
    first, *more = re.split(r"\. |\n|, and ", hit)[0].split("plus ")
    parts = [first, *(each for each in more if " if the attack roll" not in each)]
    return [int(found[0]) for each in parts if (found := re.match(r"\d+", each))]


def measure(upload):
    """Counts, and the attacks that differ from their text."""
    counts, differing = Counter(), []
    for row in files.rows_of(upload):
        counts["rows"] += 1
        if row.data is None:
            differing.append(f"{row.where}: {row.fault}")
            continue
        block = StatBlock.model_validate(row.data)
        counts["imported"] += 1
        for name, bonus, damage in compared(block):
            counts.update({"attacks": 1, "bonus": bonus, "damage": damage})
            differing += [] if bonus and damage else [f"{block.name}, {name}"]
        for heading, listed in passages(block).items():
            kind = "traits" if heading == TRAITS else "actions"
            counts.update(f"{kind} {each.automation}" for each in listed if each.automation)
    return counts, differing
