"""Everything in a stat block that is not a plain attack, as a power."""

import re
from collections.abc import Sequence

from characters.compendium import monster_numbers as numbers
from characters.compendium.monster_notes import Action, filled
from characters.compendium.monster_spells import spell_named
from characters.compendium.source import Entry
from rules.powers import RULED
from rules.statblocks import Part, Strike
from rules.tags import SIZES

TAKES = {"action": "action", "bonus_action": "bonus", "reaction": "reaction", "legendary": "nothing"}
LEGENDARY = "legendary-actions"
# With any of these an action needs no activity.
QUIET = {"traits", "settled", "descriptive"}
# Texts that say no more than the package's fields do. Any other needs a note, or it goes to a ruling.
DAMAGE = r"\d+( \([^)]*\))? \w+ damage( plus \d+( \([^)]*\))? \w+ damage)*\.?"
PLAIN_ATTACK = re.compile(rf"[\w ]+: [+-]\d+, (reach \d+ ft\.)?( or )?(range [\d/]+ ft\.)?\s+Hit: {DAMAGE}")
INSTEAD = re.compile(r"\bor \d+ \(([^)]*)\)")
PLAIN_SAVE = re.compile(
    rf"\w+ Saving Throw: DC \d+, (each (creature|enemy) in|one creature the)[^:]*\s+Failure: {DAMAGE}"
    r"(\s+Success: ?Half damage\.)?"
)


def rider_of(action: Action, text: str) -> Entry | None:
    """What a hit does beyond its damage."""
    note = action.note
    if PLAIN_ATTACK.fullmatch(text) and not note.keys() & {"rider", "traits", "leaves"}:
        return None
    hit = {"trigger": "hit", "when": [f"with:{action.slug}", *note.get("when", ())], "any": _sizes(action)}
    activities = [hit | {"target": {"who": "creatures"}, "do": note["rider"]}] if "rider" in note else []
    activities += note.get("also", [])
    return _power(action, text, activities) | {"slug": f"{action.slug}-hit"}


def power_of(action: Action, text: str, *, in_multiattack: bool) -> Entry:
    note, kind = action.note, action.published["kind"]
    if "activities" in note:
        activities = note["activities"]
    elif strike := numbers.attack_of(action):
        activities = [_attack(action, strike)]
    elif action.activities("save") and ("fail" in note or PLAIN_SAVE.fullmatch(text)):
        activities = [_save(action, text)]
    else:
        activities = [_ruled(TAKES[kind])] if kind in TAKES and not note.keys() & QUIET else []
    if kind == "legendary":
        cost = {"trigger": kind, "spends": {"resource": LEGENDARY}, "once_a_round": "this action again" in text}
        return _power(action, text, [each | cost for each in activities]) | {"slug": f"legendary-{action.slug}"}
    usual: Entry = {"takes": TAKES[kind]} if kind in TAKES else {}
    if in_multiattack and kind == "action":
        usual = {"takes": "attack", "once_a_turn": not note.get("repeats")}
        activities = [each | usual if each.get("takes") == "action" else each for each in activities]
    usual |= {"spends": {}} if uses_of(action) else {}
    return _power(action, text, [usual | each for each in activities])


def legendary_uses(monster: Entry) -> Entry:
    uses = monster["legendary_action_uses"] or 3
    return {
        "slug": LEGENDARY,
        "name": "Legendary Actions",
        "text": f"It has {uses} uses, each right after another creature's turn. They return as its own starts.",
        "uses": {"max": uses, "recovery": "turn"},
        "descriptive": True,
    }


def uses_of(action: Action) -> Entry | None:
    published = action.published
    if published["recharge"]:
        return {"max": 1, "recovery": "recharge", "recharge": int(published["recharge"][0])}
    legendary = action.monster["legendary_resistance_uses"] if action.slug == "legendary-resistance" else None
    daily = published["uses_per_day"] or legendary
    return {"max": daily, "recovery": action.note.get("recovery", "long")} if daily else None


def _power(action: Action, text: str, activities: list[Entry]) -> Entry:
    note = action.note
    follows = action.activities("damage") or action.activities("save")
    later = numbers.damage_of(action, follows[0]) if follows else []
    values = {
        "id": action.slug,
        "dc": numbers.save_dc(action),
        "escape": numbers.escape_dc(action),
        **({"later": later[0].amount, "later_type": later[0].type} if later else {}),
        **({"instead": other[1].replace(" ", "")} if (other := INSTEAD.search(text)) else {}),
        **(spell_named(text) if action.published["kind"] == "legendary" else {}),
        "most": note.get("most", 1),
        **note.get("with", {}),
    }
    return {
        "slug": action.slug,
        "name": action.published["name"],
        "text": text,
        "uses": uses_of(action),
        **filled({"activities": activities, "traits": note.get("traits", [])}, values),
        "leaves": note.get("leaves", ""),
        "settled": note.get("settled", False),
        "descriptive": note.get("descriptive", False),
    }


def _attack(action: Action, strike: Strike) -> Entry:
    hit = [*_dealt(strike.damage), *action.note.get("rider", ())]
    return {
        "range": strike.range[0] if strike.range else strike.reach,
        "target": {"who": "others"},
        "do": [{"attack": {"melee": bool(strike.reach), "bonus": strike.hit, "hit": hit}}],
    }


def _save(action: Action, text: str) -> Entry:
    note, activity = action.note, action.activities("save")[0]
    # The package also uses its templates to draw a range or a pull, so the text has the last word.
    aim = text.partition("Failure")[0]
    area = numbers.area_of(action, activity) if re.search(r"(?i)\b(cone|line|emanation|sphere|cylinder)", aim) else {}
    reach = 0 if area and area["area"] != "sphere" else _stated(aim)
    who = "foes" if "each enemy" in text else "creatures" if area.get("area") == "sphere" else "others"
    dealt = [] if note.get("instead") else numbers.damage_of(action, activity)
    save = {
        "ability": note.get("save", activity["save"]["ability"]),
        "dc": "$dc",
        "fail": [*_dealt(dealt, withers=note.get("withers", False)), *note.get("fail", ())],
        "success": note.get("success", []),
        **{key: note[key] for key in ("badly", "inures") if key in note},
        "half": bool(re.search(r"Success: ?Half", text)),
    }
    return {
        "trigger": note.get("trigger"),
        "range": note.get("within", reach),
        "target": {"who": who, "any": _sizes(action), **area, **note.get("target", {})},
        "do": [{"advance": note["advance"] | {"do": [{"save": save}]}} if "advance" in note else {"save": save}],
    }


def _stated(text: str) -> int:
    stated = re.search(r"within (\d+) f", text.partition("Failure")[0])
    return int(stated[1]) if stated else numbers.USUAL_REACH


def _dealt(parts: Sequence[Part], *, withers: bool = False) -> list[Entry]:
    return [{"damage": {"amount": part.amount, "type": part.type, "withers": withers}} for part in parts]


def _sizes(action: Action) -> list[str]:
    largest = action.note.get("up_to")
    return list(SIZES[: SIZES.index(largest) + 1]) if largest else []


def _ruled(takes: str) -> Entry:
    return RULED.model_dump(exclude_defaults=True) | {"takes": takes}
