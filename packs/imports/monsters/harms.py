"""What befalls a target, as in "take 7 (2d6) fire damage and be knocked prone"."""

import re

from packs.imports.monsters import wording
from packs.imports.monsters.printed import Written
from packs.imports.monsters.wording import CONDITION, COUNT, COUNTS, DAMAGE, SECONDS, USER, VICTIM, Reader

CONDITIONS = rf"{CONDITION}(?:(?:,? and|,) {CONDITION})*"
HINDRANCES: dict[str, Written] = {
    "can't regain hit points": {"kind": "rule", "name": "no-healing"},
    "can't (?:take|use) reactions": {"kind": "rule", "name": "no-reactions"},
    f"(?:its|{VICTIM}'s) speed is halved": {"kind": "scale", "of": "speed", "by": 0.5},
    f"(?:its|{VICTIM}'s) speed is 0": {"kind": "scale", "of": "speed", "by": 0},
    f"(?:its|{VICTIM}'s) speed (?:decreases|is reduced) by 10 feet": {"kind": "bonus", "to": "speed", "amount": -10},
    "have disadvantage on strength-based attack rolls, strength checks, and strength saving throws": {
        "kind": "disadvantage",
        "to": "d20",
        "when": "str",
    },
    "takes a -2 penalty to AC": {"kind": "bonus", "to": "ac", "amount": -2},
}


def harms(words: str) -> list[Written] | None:
    """None unless every word is understood."""
    reader, found = Reader(words), list[Written]()
    while reader.rest:
        if found and not reader.take(r",? and |, "):
            return None
        if (more := _hindrance(reader) or _harm(reader)) is None:
            return None
        found += more
    return found or None


def escape(skill: str, ability: str, dc: str) -> Written:
    test = {"kind": "save", "ability": ability, "check": skill, "dc": dc, "success": ["end"]}
    name = f"Escape ({skill.capitalize()})" if skill else "Break free"
    return {"id": f"escape-{skill or ability}", "name": name, "takes": "action", "do": [test]}


def conditions_in(words: str) -> list[str]:
    return re.findall(CONDITION, words.lower())


def _harm(reader: Reader) -> list[Written] | None:
    if found := reader.take(
        rf"{USER} (pushes|pulls) the target (?:up to )?(\d{{1,3}}) feet straight (?:away from|toward) itself"
    ):
        return [{"kind": "push", "feet": int(found[2]) * (1 if found[1].lower() == "pushes" else -1)}]
    reader.take(f"{VICTIM} ")
    if found := reader.take(rf"(?:takes? )?(?:an extra )?({DAMAGE}(?:,? plus {DAMAGE})*)"):
        return wording.damages(found[1])
    if found := reader.take(r"(?:is |be )?(pushed|pulled) (?:up to )?(\d{1,3}) feet(?: straight)?"):
        reader.take(rf" (?:away from|towards?) {USER}(?=$|,| and )| away")
        return [{"kind": "push", "feet": int(found[2]) * (1 if found[1].lower() == "pushed" else -1)}]
    if reader.take(r"drops? to 0 hit points"):
        return [{"kind": "fell"}]
    if found := reader.take(rf"(?:(?:is|be|becomes?|falls?) )?(?:also |magically |knocked )*({CONDITIONS})"):
        return _conditions(reader, conditions_in(found[1]))
    if found := reader.take(rf"has the ({CONDITIONS}) conditions?"):
        return _conditions(reader, conditions_in(found[1]))
    return _hindrance(reader)


def _hindrance(reader: Reader) -> list[Written] | None:
    for words, trait in HINDRANCES.items():
        if reader.take(rf"{words}(?= until| for \d)") and (ending := _ending(reader)):
            return [{"kind": "effect", "traits": [trait], **ending}]
    return None


def _conditions(reader: Reader, names: list[str]) -> list[Written] | None:
    effect: Written = {"kind": "effect", "conditions": names}
    if "grappled" not in names:
        reader.take(" by webbing")
        return [effect | ({"name": "Prone"} if names == ["prone"] else {}) | _ending(reader)]
    if not (dc := reader.take(r" \(escape DC (\d\d?)\)")):
        return None
    limbs = reader.take(rf" from (?:one of (?:its )?({COUNT}) \w+|(?:all|both) [\w' ]{{1,40}}$)")
    if reader.take(r",? and (?:it has the restrained condition|restrained) until (?:the|this) grapple ends"):
        names.append("restrained")
    ways = [escape("athletics", "str", dc[1]), escape("acrobatics", "dex", dc[1])]
    most = COUNTS[limbs[1].lower()] if limbs and limbs[1] else 1
    return [effect | {"name": "Grappled", "most": most, "personal": True, "ends_on": "source-down", "activities": ways}]


def _ending(reader: Reader) -> Written:
    if found := reader.take(rf" for (\d{{1,3}}) ({'|'.join(SECONDS)})s?"):
        return {"seconds": int(found[1]) * SECONDS[found[2].lower()]}
    if found := reader.take(rf" until the (start|end) of (?:(its|{VICTIM}'s)|{USER}'s) next turn"):
        return {"until": f"{'bearer' if found[2] else 'user'}-{found[1].lower()}"}
    return {}
