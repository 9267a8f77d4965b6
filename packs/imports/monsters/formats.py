"""Where Open5e's two versions and 5e-database keep each thing. Their fields for attacks and damage are never read."""

import re
from collections.abc import Mapping
from typing import Any

from packs.imports.monsters import headers, values
from packs.imports.monsters.printed import Feature, Printed, Section, Written, feature, recharging
from packs.problems import Problem, quoted
from rules.abilities import ABILITY_NAMES

type Row = Mapping[str, Any]

MARKS = {"armor_class", "hit_points", "challenge_rating", "hit_dice", "ability_scores", "strength", "actions"}
SCORES = {name.lower(): str(ability) for ability, name in ABILITY_NAMES.items()}
LISTS: dict[str, Section] = {
    "special_abilities": "trait",
    "traits": "trait",
    "actions": "action",
    "bonus_actions": "bonus",
    "reactions": "reaction",
    "legendary_actions": "legendary",
}
ACTION_TYPES: dict[str, Section] = {
    "ACTION": "action",
    "BONUS_ACTION": "bonus",
    "REACTION": "reaction",
    "LEGENDARY_ACTION": "legendary",
}
# These are kept as text among the traits.
OTHER_ACTIONS = ("LAIR_ACTION", "MYTHIC_ACTION")


def is_monster(row: Any) -> bool:
    return isinstance(row, dict) and len(MARKS & row.keys()) > 1


def read(row: Row) -> Printed:
    if not (name := values.label(row.get("name"), "name")):
        raise Problem(("name",), "This is required.")
    monster = Printed({"name": name, "hp": values.required(row.get("hit_points"), "hit_points")})
    monster.header |= {
        "hit_dice": values.label(row.get("hit_points_roll") or row.get("hit_dice"), "hit_dice"),
        "text": values.text(row.get("desc"), "desc"),
        "alignment": values.label(row.get("alignment"), "alignment"),
    }
    _armour(monster, row.get("armor_class"))
    _challenge(monster, row)
    headers.kind(monster, row)
    headers.speeds(monster, row.get("speed"))
    if "ability_scores" in row:
        _open5e_v2(monster, row)
    elif "proficiencies" in row or isinstance(row.get("senses"), dict):
        _database(monster, row)
    else:
        _open5e_v1(monster, row)
    for field, section in LISTS.items():
        for index, each in enumerate(values.listed(row.get(field), field)):
            try:
                monster.features.append(_feature(values.mapping(each, "entry"), section))
            except Problem as problem:
                raise Problem((field, index, *problem.path), problem.detail) from None
    if uses := re.search(r"(\d) legendary actions", values.text(row.get("legendary_desc"), "legendary_desc")):
        monster.legendary_uses = int(uses[1])
    return monster


def _open5e_v1(monster: Printed, row: Row) -> None:
    _in_columns(monster, row)
    saves = values.numbers({f"{name}_save": row.get(f"{name}_save") for name in SCORES}, "")
    monster.header["saves"] = {SCORES[name.removesuffix("_save")]: bonus for name, bonus in saves.items()}
    skills = values.numbers(values.mapping(row.get("skills"), "skills"), "skills.")
    headers.skills(monster, values.numbers({"perception": row.get("perception")}, "") | skills)
    headers.senses(monster, values.label(row.get("senses"), "senses"))


def _open5e_v2(monster: Printed, row: Row) -> None:
    _scores(monster, values.mapping(row["ability_scores"], "ability_scores"), "ability_scores.")
    saves = values.numbers(values.mapping(row.get("saving_throws"), "saving_throws"), "saving_throws.")
    monster.header["saves"] = {SCORES.get(name, name): bonus for name, bonus in saves.items()}
    monster.header["initiative"] = values.number(row.get("initiative_bonus"), "initiative_bonus")
    headers.skills(monster, values.numbers(values.mapping(row.get("skill_bonuses"), "skill_bonuses"), "skill_bonuses."))
    ranges = values.numbers({name: row[name] for name in row if re.fullmatch(r"[a-z]+_range", name)}, "")
    ranges.pop("telepathy_range", None)
    headers.senses(monster, ", ".join(f"{name[:-6]} {feet} ft." for name, feet in ranges.items() if feet))
    spoken = row.get("languages")
    headers.languages(
        monster, values.label(spoken.get("as_string") if isinstance(spoken, dict) else spoken, "languages")
    )
    given = {**row, **values.mapping(row.get("resistances_and_immunities"), "resistances_and_immunities")}
    flags = {"damage_resistances": "nonmagical_attack_resistance", "damage_immunities": "nonmagical_attack_immunity"}
    for field in headers.DEFENCES:
        # The list names a type even where the words put a condition on it.
        said = values.label(given.get(f"{field}_display"), f"{field}_display")
        names = [values.label(each, field).lower() for each in values.listed(given.get(field), field)]
        if given.get(flags.get(field, "")) is True and "magic" not in said.lower():
            names = [each for each in said.lower().replace(",", ";").split(";") if each.strip()] or names
            names = [each for each in names if not any(kind in each for kind in headers.PHYSICAL)]
            said = "; ".join([*names, "bludgeoning, piercing, and slashing from nonmagical attacks"])
        headers.defences(monster, field, said or names)


def _database(monster: Printed, row: Row) -> None:
    _in_columns(monster, row)
    monster.header["saves"], skills = {}, {}
    for each in values.listed(row.get("proficiencies"), "proficiencies"):
        each = values.mapping(each, "proficiencies")
        name = values.label(each.get("proficiency") or each.get("name"), "proficiencies")
        bonus = values.required(each.get("value"), "proficiencies.value")
        if save := re.fullmatch(r"(?i)saving.throw\W+(\w+)", name):
            monster.header["saves"][save[1].lower()] = bonus
        else:
            skills[re.sub(r"(?i)^skill\W+", "", name)] = bonus
    headers.skills(monster, skills)
    senses = values.mapping(row.get("senses"), "senses")
    said = (f"{name} {feet}{' ft.' * str(feet).isdecimal()}" for name, feet in senses.items() if feet)
    headers.senses(monster, values.label(", ".join(said), "senses"))


def _in_columns(monster: Printed, row: Row) -> None:
    """What Open5e v1 and 5e-database have alike."""
    _scores(monster, row, "")
    headers.languages(monster, values.label(row.get("languages"), "languages"))
    for field in headers.DEFENCES:
        headers.defences(monster, field, row.get(field))


def _scores(monster: Printed, given: Row, within: str) -> None:
    if any(name in given for name in SCORES):
        scores = {ability: values.required(given.get(name), within + name) for name, ability in SCORES.items()}
        monster.header["abilities"] = scores
    else:
        headers.remark(monster, "Abilities", "The file gives none, so each is 10.")


def _challenge(monster: Printed, row: Row) -> None:
    field = next((each for each in ("challenge_rating", "challenge_rating_decimal", "cr") if _has(row, each)), None)
    if field is None:
        raise Problem(("challenge_rating",), "This is required.")
    monster.header["cr"] = values.challenge(row[field], field)


def _has(row: Row, field: str) -> bool:
    return not values.is_blank(row.get(field))


def _armour(monster: Printed, given: Any) -> None:
    """Of several, the first is the usual one."""
    ways = values.listed(given, "armor_class") if isinstance(given, list) else [given]
    usual, *others = [each if isinstance(each, dict) else {"value": each} for each in ways or [None]]
    monster.header["ac"] = values.required(usual.get("value"), "armor_class")
    for other in others:
        worn = values.listed(other.get("armor"), "armor_class")
        cause = other.get("spell") or other.get("condition") or other.get("desc") or next(iter(worn), other.get("type"))
        ac = values.required(other.get("value"), "armor_class")
        headers.remark(monster, "Other Armour Class", f"{ac} ({values.label(cause, 'armor_class')})")


def _feature(row: Row, section: Section) -> Feature:
    if not (name := values.label(row.get("name"), "name")):
        raise Problem(("name",), "This is required.")
    if kind := values.label(row.get("action_type"), "action_type"):
        if kind.upper() in OTHER_ACTIONS:
            return feature("trait", name, values.text(row.get("desc"), "desc"), None, 1, kind.lower().replace("_", " "))
        if kind.upper() not in ACTION_TYPES:
            raise Problem(("action_type",), f"{quoted(kind)} is none of: {', '.join(ACTION_TYPES)}.")
        section = ACTION_TYPES[kind.upper()]
    cost = values.number(row.get("legendary_action_cost"), "legendary_action_cost") or 1
    limit = values.label(row.get("limited_to_form"), "limited_to_form")
    return feature(section, name, values.text(row.get("desc"), "desc"), _uses(row), cost, limit)


def _uses(row: Row) -> Written | None:
    field = "usage" if row.get("usage") else "usage_limits"
    usage = values.mapping(row.get(field), field)
    kind = values.label(usage.get("type"), field).lower().replace("_", " ")
    amount = usage.get("times") or usage.get("min_value") or usage.get("param")
    if kind == "per day":
        return {"max": values.required(amount, field), "recovery": "long"}
    if kind == "recharge after rest" or (kind == "recharge" and amount is None):
        return {"max": 1, "recovery": "long" if usage.get("rest_types") == ["long"] else "short"}
    if kind in ("recharge", "recharge on roll"):
        return recharging(values.required(amount, field))
    if kind not in ("", "at will"):
        raise Problem((field,), f"{quoted(kind)} is not a known limit on uses.")
    return None
