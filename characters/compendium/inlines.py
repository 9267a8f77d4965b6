"""What each `[[…]]` in a description says: a looked-up value, or a roll put into words."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from characters.compendium.source import Entry
from rules.abilities import ABILITY_NAMES, SKILLS, modifier
from rules.damage import DAMAGE_TYPES
from rules.wording import sentence

SKILL_KEYS = {skill[:3]: skill for skill in SKILLS} | {
    "prc": "perception",
    "prf": "performance",
    "per": "persuasion",
    "itm": "intimidation",
    "slt": "sleight-of-hand",
}
ABILITY_KEYS: dict[str, str] = {str(key): name for key, name in ABILITY_NAMES.items()}
# What depends on a hero's level is said as the class's table starts.
SCALES = {
    "scale.barbarian.brutal-strike": "1d10",
    "scale.land.lands-aid": "2d6",
    "scale.monk.die": "your Martial Arts die",
}


@dataclass(frozen=True)
class Context:
    entry: Entry
    activities: Sequence[Entry]
    values: Mapping[str, str]

    def activity(self, wanted: str, having: str) -> Entry:
        """The activity with that id, or else the first that has something at that path."""
        named = [each for each in self.activities if each["id"] == wanted]
        return next(iter(named or [each for each in self.activities if _at(each, having)]), {})

    def given(self, key: str, activity: Entry) -> str:
        return self.values.get(f"{key}:{activity.get('id')}") or self.values.get(key, "")

    def modifier(self, ability: str) -> int:
        ability = self.entry.get("spellcasting_ability") or "" if ability == "spellcasting" else ability
        return modifier(self.entry.get("ability_scores", {}).get(ability, 10))

    def attack_modifier(self, activity: Entry) -> int:
        ability = _at(activity, "attack.ability")
        return self.modifier(ability) if ability else max(self.modifier("str"), self.modifier("dex"))

    @property
    def proficiency(self) -> int:
        """Only a monster has one."""
        return int(self.entry.get("proficiency_bonus", 0))

    def dc(self, ability: str) -> str:
        return str(8 + self.proficiency + self.modifier(ability)) if self.proficiency else ""


def inline(body: str, label: str, context: Context) -> str:
    command, _, rest = body.partition(" ")
    options = dict(re.findall(r"(\w+)=(\S+)", rest))
    words = [word for word in rest.split() if "=" not in word]
    if command == "lookup":
        value = (
            _lookup(words[0].removeprefix("@"), options.get("activity") or options.get("item", ""), context) or label
        )
        if "lowercase" in words:
            return value.lower()
        return sentence(value) if "capitalize" in words else value
    if label:
        return label
    match command:
        case "/attack":
            return _attack(context.activity(options.get("activity", ""), "attack"), "extended" in words, context)
        case "/damage" | "/healing":
            return _damage(command, words, options, context)
        case "/save" | "/check" | "/skill" | "/tool":
            return _test("save" if command == "/save" else "check", words, options, context)
        case "/award":
            return re.sub(r"(?<=\d)(?=[A-Z])", " ", rest.upper())
    return rest.partition("#")[0].replace("*", "\N{MULTIPLICATION SIGN}")


def _at(value: Any, path: str) -> Any:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _lookup(path: str, wanted: str, context: Context) -> str:
    path = path.removeprefix("item.")
    activity = context.activity(wanted, path.removesuffix(".value") if ".dc." in path else path)
    if given := context.given(path, activity) or SCALES.get(path):
        return given
    match path.split("."):
        case ["name"]:
            return str(context.entry.get("name", ""))
        case ["attributes", "spell", "dc"]:
            return context.dc("spellcasting")
        case ["abilities", ability, "dc"]:
            return context.dc(ability)
        case ["skills", key, "passive"]:
            # Always an escape DC, which counts proficiency as a save's does.
            return context.dc(SKILLS[SKILL_KEYS[key]])
        case ["save" | "check" as test, "dc", _]:
            return _dc(_at(activity, f"{test}.dc") or {}, context)
        case ["damage", "onSave"]:
            return str(_at(activity, "damage.on_save") or "half")
        case ["healing", "formula"]:
            return _formula(activity.get("healing") or {}, 0, context)
        case ["target", "affects", "labels", "statblock"] | ["labels", "description", "affects"]:
            return _affected(context.activity(wanted, "target.affects.type"))
        case ["labels", "description", "template"]:
            template = context.activity(wanted, "target.template.size")["target"]["template"]
            return f"{template['size']}-foot-radius {template['type'].title()}"
        case ["target", "template", "type"]:
            return str(_at(activity, path) or "").replace("radius", "emanation").title()
        case ["range", "reach"] | ["target", "template", "width"]:
            return str(_at(activity, path.replace("reach", "value")) or 5)
    return str(_at(activity, path) or "")


def _dc(dc: Entry, context: Context) -> str:
    formula = str(dc.get("formula", ""))
    if dc.get("calculation") or "@" in formula:
        return context.dc(dc["calculation"] or ("con" if "@mod" in formula else ""))
    return formula


def _affected(activity: Entry) -> str:
    count, kind = _at(activity, "target.affects.count"), _at(activity, "target.affects.type") or "creature"
    return {"": f"each {kind}", "1": f"one {kind}"}.get(count or "", f"up to {count} {kind}s")


def _attack(activity: Entry, extended: bool, context: Context) -> str:
    derived = f"{context.attack_modifier(activity) + context.proficiency:+d}" if context.proficiency else "your bonus"
    bonus = context.given("attack", activity) or derived
    if not extended:
        return bonus
    reach = context.given("reach", activity)
    kinds = [kind for word, kind in (("reach", "Melee"), ("range", "Ranged")) if word in reach]
    kind = " or ".join(kinds) or (_at(activity, "attack.type.value") or "melee").title()
    return f"{kind} Attack Roll: {', '.join(filter(None, (bonus, reach)))}"


def _damage(command: str, words: list[str], options: dict[str, str], context: Context) -> str:
    average = "average" in words
    formula = " ".join(word for word in words if word not in (*DAMAGE_TYPES, "average", "extended", "temp"))
    if formula:
        kind = options.get("type", "").replace("psyhic", "psychic") or next(iter(set(words) & set(DAMAGE_TYPES)), "")
        said = _rolled(formula, kind, average)
    else:
        healing = command == "/healing"
        activity = context.activity(options.get("activity", ""), "healing" if healing else "damage.parts")
        said = context.given(command[1:], activity) or " damage plus ".join(_parts(activity, average, context))
    if "temp" in words:
        return f"{said} Temporary Hit Points"
    return f"Hit: {said} damage" if "extended" in words else said


def _parts(activity: Entry, average: bool, context: Context) -> list[str]:
    parts = _at(activity, "damage.parts") or filter(None, [activity.get("healing")])
    said = []
    for index, part in enumerate(parts):
        added = context.attack_modifier(activity) if activity["kind"] == "attack" and not index else 0
        said.append(_rolled(_formula(part, added, context), " or ".join(part["types"]), average))
    # A part with no amount is half of its neighbour, or else the 1 damage of the smallest creatures.
    return [each for each in said if each[:1].isdecimal()] or [f"1 {each}" for each in said[:1]]


def _formula(part: Entry, added: int, context: Context) -> str:
    dice = f"{part['number']}d{part['denomination']}" if part.get("number") and part.get("denomination") else ""
    written = part["custom"]["formula"] if _at(part, "custom.enabled") else part.get("bonus", "")
    if "@mod" in written:
        written, added = written.replace("@mod", "").strip(" +"), added or context.attack_modifier({})
    written = re.sub(r"@abilities\.(\w+)\.mod", lambda found: str(context.modifier(found[1])), written)
    terms = [written] if _at(part, "custom.enabled") else [dice, written]
    rolled = any("d" in term for term in terms)
    return " + ".join(filter(None, [*terms, str(added) if added and rolled else ""])).replace("+ -", "- ")


def _rolled(formula: str, kind: str, average: bool) -> str:
    if average and (found := re.fullmatch(r"(\d+)d(\d+)( [+-] \d+)?", formula)):
        mean = int(found[1]) * (int(found[2]) + 1) // 2 + int((found[3] or "0").replace(" ", ""))
        formula = f"{max(1, mean)} ({formula})"
    kind = "" if kind in ("healing", "temphp") else kind.title().replace(" Or ", " or ")
    return f"{formula} {kind}".strip()


def _test(test: str, words: list[str], options: dict[str, str], context: Context) -> str:
    named = [*words, options.get("ability", ""), options.get("skill", "")]
    dc = options.get("dc") or next((word for word in words if word.isdecimal()), "")
    if dc.startswith("@"):
        dc = _lookup(dc[1:], "", context)
    if not any(named):
        activity = context.activity(options.get("activity", ""), test)
        asked = activity.get(test, {})
        abilities = asked.get("ability", [])
        named = [*([abilities] if isinstance(abilities, str) else abilities), *asked.get("associated", ())]
        dc = dc or _lookup(f"{test}.dc.value", activity.get("id", ""), context)
    skill = next((SKILL_KEYS[word] for word in named if word in SKILL_KEYS and word not in ABILITY_KEYS), "")
    ability = next((word for word in named if word in ABILITY_KEYS), SKILLS.get(skill, ""))
    skill_name = f"({skill.replace('-', ' ').title().replace(' Of ', ' of ')})" if skill else ""
    noun = {"save": "saving throw", "check": "check"}[test] if options.get("format") == "long" else ""
    return " ".join(filter(None, (f"DC {dc}" if dc else "", ABILITY_KEYS.get(ability, ""), skill_name, noun)))
