"""Traits and actions that many monsters share. The SRD's rule for one is used when both its name and its words fit."""

import re
from collections.abc import Mapping

from characters.compendium.monster_notes import filled, usual_note
from packs.imports.monsters import outcomes, saves, wording
from packs.imports.monsters.printed import Feature, Written
from packs.imports.monsters.wording import DAMAGE, USER
from rules.statblocks import slug_of

ABSORBS = r"Whenever {0} is subjected to {1} damage, it takes no damage and (?:instead )?regains .* damage dealt"
# By slug, the first sentence. A named group is a value of the rule's.
WORDS = {
    "pack-tactics": rf"{USER} has advantage on (?:an )?attack rolls? against a \w+ if .* allies is within 5 feet .*",
    "magic-resistance": rf"{USER} has advantage on saving throws against spells and other magical effects",
    "legendary-resistance": rf"If {USER} fails a saving throw, (?:it|he|she) can choose to succeed instead",
    "flyby": rf"{USER} doesn't provoke (?:an )?opportunity attacks? when it flies out of an enemy's reach",
    "blood-frenzy": rf"{USER} has advantage on (?:melee )?attack rolls against any creature "
    r"that doesn't have all its hit points",
    "sunlight-sensitivity": rf"While in sunlight, {USER} has disadvantage on (?:ability checks and )?attack rolls.*",
    "sunlight-weakness": rf"While in sunlight, {USER} has disadvantage on (?:D20 Tests|attack rolls, .* saving throws)",
    "undead-fortitude": rf"If damage reduces {USER} to 0 hit points, .*5 (?:\+|plus) the damage taken.*",
    "evasion": rf"If {USER} is subjected to an effect that allows it to make a Dexterity saving throw .*",
    "reactive": rf"{USER} can take one reaction on every turn (?:in|of) combat",
    "swarm": r"The swarm can occupy another creature's space .*",
    "nimble-escape": rf"{USER} (?:can take|takes) the Disengage or Hide action(?: as a bonus action.*)?",
    "cunning-action": r".* the Dash, Disengage, or Hide action",
    "regeneration": rf"{USER} regains (?P<hp>\d{{1,3}}) hit points at the start of (?:each of )?its turns?"
    r"(?: if it has at least 1 hit point)?",
    "parry": r"(?:Trigger: .* melee attack roll .*Response: )?"
    rf"{USER} adds (?P<ac>\d) to its AC against (?:one melee|that) attack.*",
    **{f"{kind}-absorption": ABSORBS.format(USER, kind) for kind in ("acid", "fire", "lightning")},
}
# Later sentences that the rule takes in.
COVERED = re.compile(
    r"To do so, .* must see the attacker|On a success.* drops to 1 hit point|The swarm can't regain", re.I
)
BONUS_ACTIONS = ("nimble-escape", "cunning-action")
SEARED = re.compile(
    rf"(?i)If {USER} takes ({wording.TYPE}(?: or {wording.TYPE})?) damage, this trait doesn't function .*"
)
CHARGE = re.compile(
    rf"(?i)If {USER} moves at least (\d+) feet straight towards? a \w+ and then hits it with (?:an?|its) ([\w ]+?)"
    r"(?: attack)? on the same turn, (.*)"
)
CHARGE_FEET = "20"


def read(feature: Feature, slug: str, ids: Mapping[str, str]) -> Written | None:
    """Fields of its power. `ids` are those of the monster's attacks, by name."""
    name, text = slug_of(feature.name), wording.levelled(feature.text)
    first, *rest = wording.sentences(text.replace(". Response:", ", Response:")) or [""]
    if name in WORDS and (found := re.fullmatch(WORDS[name], first, re.IGNORECASE)):
        note = usual_note(name)
        power: Written = filled({key: note[key] for key in ("traits", "activities") if key in note}, found.groupdict())
        if name == "regeneration" and rest and (seared := SEARED.fullmatch(rest[0])):
            _sear(power, slug, seared[1].lower().split(" or "))
            rest = rest[1:]
        if name in BONUS_ACTIONS:
            power["activities"] = [each | {"takes": "bonus"} for each in power["activities"]]
        return power | {
            "leaves": wording.left(*(each for each in rest if not COVERED.match(each))) or note.get("leaves", "")
        }
    if feature.section != "trait":
        return None
    if usual_note(name).get("descriptive") and not re.search(r"saving throw|\dd\d", text):
        return {"descriptive": True}
    return _charge(first, rest, ids) or _burst(text) or _spines(first, rest)


def _sear(power: Written, slug: str, types: list[str]) -> None:
    seared = {"kind": "effect", "to_self": True, "name": "Seared", "until": "bearer-end"}
    power["activities"][0]["unless"] = f"has:{slug}"
    power["activities"].append({"trigger": "damaged", "any": types, "do": [seared]})


def _charge(first: str, rest: list[str], ids: Mapping[str, str]) -> Written | None:
    found = CHARGE.fullmatch(first)
    attack = found and named(found[2], ids)
    if not found or not attack or not (reading := outcomes.read([found[3], *rest])).do:
        return None
    hit = {"trigger": "hit", "when": [f"with:{attack}", "charged"], "target": {"who": "creatures"}, "do": reading.do}
    differs = "" if found[1] == CHARGE_FEET else f"Its charge takes {CHARGE_FEET} ft in place of {found[1]}."
    return {"activities": [hit], "leaves": f"{differs} {wording.left(*reading.unread)}".strip()}


def _burst(text: str) -> Written | None:
    found = re.match(rf"(?i)(?:When {USER} dies, it explodes[^.,]*|{USER} explodes when it dies)\.\s+", text)
    if not found or not (use := saves.read(text[found.end() :])):
        return None
    return {"activities": [use.activity | {"trigger": "died"}], "leaves": wording.left(*use.unread)}


def _spines(first: str, rest: list[str]) -> Written | None:
    words = (
        rf"(?i)A creature that touches {USER} or hits it with a melee attack while within 5 feet of it takes ({DAMAGE})"
    )
    if not (found := re.fullmatch(words, first)):
        return None
    struck = {"trigger": "struck", "when": ["melee", "adjacent"], "target": {"who": "others"}}
    return {"activities": [struck | {"do": wording.damages(found[1])}], "leaves": wording.left(*rest)}


def named(words: str, ids: Mapping[str, str]) -> str | None:
    """The id of what some words name, in any letter case, in the singular or the plural."""
    return next((each for name, each in ids.items() if name.lower().rstrip("s") == words.lower().rstrip("s")), None)
