"""A stat block's attacks. The package stores dice only: the bonus, the modifier and most distances are derived."""

from dataclasses import replace

from characters.compendium.corrections import ATTACKS, Fix
from characters.compendium.gear import Wearer
from characters.compendium.source import Entry, entry, slugs
from rules.abilities import ABILITIES, Ability
from rules.dice import Modifier
from rules.sheet import Attack, Damage

REACH_BY_SIZE = {"huge": 10, "gargantuan": 15}
USUAL_REACH = 5
USUAL_RANGE = (120, 120)


def attacks_of(block: Entry, wearer: Wearer) -> list[Attack]:
    """The attacks that deal damage and can be made every turn. An action's first activity is its plain form."""
    attacks = []
    for action in block["actions"]:
        activity = next((each for each in action["activities"] if each["kind"] == "attack"), None)
        if activity and not action["recharge"]:
            attacks.append(_attack(block, action, activity, wearer))
    return [attack for attack in attacks if attack.parts]


def _attack(block: Entry, action: Entry, activity: Entry, wearer: Wearer) -> Attack:
    fix = ATTACKS.get((block["slug"], action["slug"]), Fix())
    weapon = entry("item", action["slug"]) if action["slug"] in slugs("item") else {}
    reach, distance = _distances(block, activity, weapon)
    ability = fix.ability or activity["attack"]["ability"] or ("dex" if weapon and not reach else "")
    choices: list[Ability] = [ability] if ability in ABILITIES else ["str", "dex"]
    bonus = wearer.ability(max(choices, key=wearer.scores.__getitem__))
    parts = list(fix.parts or _parts(activity))
    # Only the first part takes the modifier, and only if it is rolled.
    if parts and parts[0].count and not fix.plain_damage:
        parts[0] = replace(parts[0], modifiers=(*parts[0].modifiers, bonus))
    return Attack(
        id=action["slug"],
        name=action["name"],
        modifiers=(bonus, wearer.proficient) if fix.to_hit is None else (Modifier(label="to hit", value=fix.to_hit),),
        parts=tuple(parts),
        reach=reach if fix.reach is None else fix.reach,
        range=fix.range or distance,
    )


def _distances(block: Entry, activity: Entry, weapon: Entry) -> tuple[int, tuple[int, int] | None]:
    """An attack named after a weapon carries as far as that weapon does."""
    stated = int(activity["range"]["value"] or 0)
    carries = weapon.get("range", {})
    distance = (carries["value"], carries["long"]) if carries.get("long") else None
    if activity["attack"]["type"]["value"] == "ranged":
        return 0, distance or ((stated, stated) if stated else USUAL_RANGE)
    natural = REACH_BY_SIZE.get(block["creature_size"], USUAL_REACH)
    return (natural if distance else max(stated, natural)), distance


def _parts(activity: Entry) -> list[Damage]:
    """The package sometimes splits one part in two, with the dice in one half and the type in the other."""
    written = activity["damage"]["parts"]
    types = [kind for part in written for kind in part["types"]]
    parts = []
    for part in written if types else ():
        kind = (part["types"] or types)[0]
        fixed = (Modifier(label="", value=int(part["bonus"])),) if part["bonus"].isdecimal() else ()
        if part["number"] and part["denomination"]:
            parts.append(Damage(part["number"], part["denomination"], kind, fixed))
        elif fixed:
            parts.append(Damage(0, 0, kind, fixed))
    return parts
