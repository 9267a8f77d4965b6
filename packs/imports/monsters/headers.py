"""The lines at the top of a stat block that the formats give as words: size, type, speeds, senses and defences."""

import re
from collections.abc import Collection, Mapping
from typing import Any, get_args

from packs.imports.monsters import values
from packs.imports.monsters.printed import Printed
from packs.problems import Problem, quoted
from rules.abilities import SKILLS
from rules.conditions import CONDITIONS
from rules.damage import DAMAGE_TYPES
from rules.statblocks import Movement, Sense, slug_of
from rules.tags import SIZES, CreatureType

PHYSICAL = ("bludgeoning", "piercing", "slashing")
DEFENCES: dict[str, tuple[str, Collection[str]]] = {
    "damage_resistances": ("resistances", DAMAGE_TYPES),
    "damage_immunities": ("immunities", DAMAGE_TYPES),
    "damage_vulnerabilities": ("vulnerabilities", DAMAGE_TYPES),
    "condition_immunities": ("condition_immunities", CONDITIONS),
}
FEET = r"(\d{1,5}) ?(?:ft\b\.?|feet|')"


def kind(monster: Printed, row: Mapping[str, Any]) -> None:
    """The first that is named, so a "swarm of Tiny beasts" is a beast."""
    for field, known in (("size", SIZES), ("type", get_args(CreatureType))):
        if said := values.label(row.get(field), field):
            found = re.search(rf"\b({'|'.join(known)})s?\b", said.lower().replace("monstrosities", "monstrosity"))
            if found is None:
                raise Problem((field,), f"{quoted(said)} is none of: {', '.join(known)}.")
            monster.header[field] = found[1]


def speeds(monster: Printed, given: Any) -> None:
    if isinstance(given, str | int) and not values.is_blank(given):
        parts = [re.fullmatch(r"(?:([a-z]+) )?(\d.*)", each.strip()) for each in str(given).lower().split(",")]
        if not all(parts):
            raise Problem(("speed",), f"{quoted(str(given))} is not like “30 ft., fly 60 ft.”.")
        given = {each[1] or "walk": each[2] for each in parts if each}
    ways = {name.lower(): feet for name, feet in values.mapping(given, "speed").items()}
    if ways.pop("unit", None) not in (None, "", "feet", "ft"):
        raise Problem(("speed", "unit"), "Distances must be in feet.")
    known = values.numbers({way: ways.pop(way, None) for way in get_args(Movement)}, "speed.")
    if known:
        monster.header["speeds"] = {way: feet for way, feet in known.items() if feet}
    else:
        remark(monster, "Speed", "The file gives none, so it walks 30 ft.")
    for way, said in ways.items():
        if said and way != "hover":
            remark(monster, "Speed", values.label(f"{way}: {said}", "speed"))


def senses(monster: Printed, said: str) -> None:
    monster.header["senses"] = {}
    for part in re.split(r"[,;](?![^()]*\))", said):
        found = re.match(rf"(?i)({'|'.join(get_args(Sense))}) {FEET}", part.strip())
        if found:
            monster.header["senses"][found[1].lower()] = int(found[2])
        if part.strip() and not (found and found[0] == part.strip()) and "passive" not in part.lower():
            remark(monster, "Senses", part.strip())


def skills(monster: Printed, bonuses: Mapping[str, int]) -> None:
    monster.header["skills"] = {}
    for name, bonus in bonuses.items():
        if (slug := slug_of(name.replace("_", " "))) in SKILLS:
            monster.header["skills"][slug] = bonus
        else:
            remark(monster, "Other Skills", values.label(f"{name} {bonus:+d}", "skills"))


def languages(monster: Printed, said: str) -> None:
    names = [each.strip() for each in re.split("[,;]", said) if each.strip()]
    if re.search(r"(?i)understand|\(", said):
        names = [said]
    if max(map(len, names), default=0) > 100:
        remark(monster, "Languages", said)
    else:
        monster.header["languages"] = [each for each in names if each.lower() != "none"]


def defences(monster: Printed, field: str, given: Any) -> None:
    """A group, between semicolons, counts only if it is nothing but types. Any other has a condition."""
    name, known = DEFENCES[field]
    groups = given.split(";") if isinstance(given, str) else values.listed(given, field)
    always: list[str] = []
    for group in filter(None, (values.label(each, field) for each in groups)):
        words = [word for word in re.findall(r"\w+", group.lower().replace("exhausted", "exhaustion")) if word != "and"]
        if set(words) - {"damage"} <= set(known):
            always += [word for word in words if word != "damage"]
            continue
        if words[0] == PHYSICAL[2] and tuple(always[-2:]) == PHYSICAL[:2]:
            # One phrase, cut at its commas.
            always, group = always[:-2], f"bludgeoning, piercing, {group}"
        remark(monster, f"Conditional {name.removeprefix('condition_').capitalize()}", group)
    monster.header[name] = list(dict.fromkeys(always))


def remark(monster: Printed, heading: str, said: str) -> None:
    monster.remarks[heading] = "; ".join(filter(None, [monster.remarks.get(heading), said]))
