"""An action's printed numbers. The package stores dice only: bonuses, DCs and most distances are derived."""

import re
from collections.abc import Sequence
from typing import Any, cast

from characters.compendium.monster_notes import Action
from characters.compendium.source import Entry, entry, slugs
from rules.abilities import ABILITIES, Ability
from rules.formulas import Amount
from rules.statblocks import Part, Strike

REACH_BY_SIZE = {"huge": 10, "gargantuan": 15}
USUAL_REACH = 5
USUAL_RANGE = 120
SHAPES = {"radius": "emanation", "circle": "emanation", "cylinder": "sphere"}


def attack_of(action: Action) -> Strike | None:
    """An action's first attack activity is its plain form. Its damage may be empty, as a roper's tentacle's is."""
    activity = next(iter(action.activities("attack")), None)
    if activity is None:
        return None
    note = action.note
    weapon = entry("item", action.slug) if action.slug in slugs("item") else {}
    reach, distance = _distances(action, activity, weapon)
    ability = note.get("ability") or activity["attack"]["ability"] or ("dex" if weapon and not reach else "")
    ability = ability if ability in ABILITIES else max(("str", "dex"), key=action.modifier)
    added = 0 if note.get("plain") else action.modifier(ability)
    distance = note.get("range", distance)
    return Strike.model_construct(
        id=action.slug,
        name=action.published["name"],
        hit=note.get("hit", action.bonus(ability)),
        damage=tuple(_noted(action) or _parts(action, activity, added, always=True)),
        reach=note.get("reach", reach),
        range=(distance, distance) if isinstance(distance, int) else distance and tuple(distance),
        ability=cast(Ability, ability),
        weapon=bool(weapon),
    )


def _distances(action: Action, activity: Entry, weapon: Entry) -> tuple[int, int | tuple[int, int] | None]:
    """An attack named after a weapon carries as far as that weapon does."""
    stated = int(activity["range"]["value"] or 0)
    carries = weapon.get("range", {})
    distance = (carries["value"], carries["long"]) if carries.get("long") else None
    if activity["attack"]["type"]["value"] == "ranged":
        return 0, distance or stated or USUAL_RANGE
    natural = REACH_BY_SIZE.get(action.monster["creature_size"], USUAL_REACH)
    return (natural if distance else max(stated, natural)), distance


def save_dc(action: Action) -> int | None:
    """The DC of the first save that the action asks for."""
    if "dc" in action.note:
        return int(action.note["dc"])
    for activity in action.activities("save"):
        dc = activity["save"]["dc"]
        if not dc["calculation"] and dc["formula"].isdecimal():
            return int(dc["formula"])
        return 8 + action.bonus(_ability(action, activity))
    return None


def escape_dc(action: Action) -> int:
    """The grappler's passive Athletics, as the package's text asks."""
    athletics = action.monster["skills"]["athletics"] or action.modifier("str")
    return int(action.note.get("escape", 10 + athletics))


def damage_of(action: Action, activity: Entry) -> list[Part]:
    """A note's `damage` is that of the action's attack or else of its save, and `later` that of any other activity."""
    first = next(iter(action.activities("attack") or action.activities("save")), None)
    if activity is first and (strike := attack_of(action)):
        return list(strike.damage)
    noted = _noted(action, "damage" if activity is first else "later")
    return noted or _parts(action, activity, action.modifier(_ability(action, activity)), always=False)


def area_of(action: Action, activity: Entry) -> dict[str, Any]:
    template = activity["target"]["template"]
    shape = SHAPES.get(template["type"], template["type"])
    area = {"area": shape, "size": int(template["size"] or 0), "width": int(template["width"] or 5)} if shape else {}
    return area | {key: action.note[key] for key in ("area", "size", "width") if key in action.note}


def said(parts: Sequence[Part]) -> str:
    """As a stat block has it, but for the last word: "7 (1d8 + 3) Piercing damage plus 7 (2d6) Poison"."""
    words = []
    for part in parts:
        spaced = re.sub("[+-]", r" \g<0> ", part.amount)
        number = f"{max(1, int(part.value.average))} ({spaced})" if part.value.dice else part.amount
        words.append(f"{number} {part.type.capitalize()}")
    return " damage plus ".join(words)


def _ability(action: Action, activity: Entry) -> str:
    """What `@mod` means in an activity."""
    if activity["kind"] == "attack":
        return str(activity["attack"]["ability"] or max(("str", "dex"), key=action.modifier))
    ability = activity.get("save", {}).get("dc", {}).get("calculation", "")
    return str(action.monster["spellcasting_ability"] if ability == "spellcasting" else ability or "con")


def _noted(action: Action, key: str = "damage") -> list[Part]:
    return [Part.model_validate(part) for part in action.note.get(key, "").split(" + ") if part]


def _parts(action: Action, activity: Entry, added: int, *, always: bool) -> list[Part]:
    """`added` goes where the package says `@mod`, or `always` on the first dice.

    The package sometimes splits one part in two, with the dice in one half and the type in the other.
    """
    written = activity.get("damage", {}).get("parts", [])
    types = [kind for part in written for kind in part["types"]]
    parts: list[Part] = []
    for part in written if types else ():
        dice = ((part["number"], part["denomination"]),) if part["number"] and part["denomination"] else ()
        flat = int(part["bonus"]) if part["bonus"].isdecimal() else 0
        if named := re.fullmatch(r"@abilities\.(\w+)\.mod", part["bonus"]):
            flat = action.modifier(named[1])
        elif dice and (part["bonus"] == "@mod" or (always and not parts)):
            flat += added
        if dice or flat:
            parts.append(Part(amount=str(Amount(dice, flat)), type=(part["types"] or types)[0]))
    return parts
