"""The SRD's stat blocks, and the sheets of those who have one."""

from functools import lru_cache

from characters.compendium import monster_casting as casting
from characters.compendium.monster_notes import Action, actions_of, names, written
from characters.compendium.monster_numbers import attack_of
from characters.compendium.monster_powers import legendary_uses, power_of, rider_of
from characters.compendium.monster_routines import routines_of
from characters.compendium.monster_spells import spells_in
from characters.compendium.monster_text import text_of
from characters.compendium.source import Entry, entry, known, slugs
from rules.abilities import modifier
from rules.routines import OR
from rules.statblocks import StatBlock, Strike, slug_of

ADDED = ("powers", "spells")
LANGUAGES = {"standard": "", "exotic": "", "ALL": "All", "gnoll": "Gnoll"}


def monster_slugs() -> list[str]:
    return sorted([*slugs("monster"), *written("additions")])


def monster_name(slug: str) -> str:
    slug = known("monster", slug, monster_slugs())
    return str((written("additions").get(slug) or entry("monster", slug))["name"])


@lru_cache(maxsize=1024)
def stat_block(slug: str) -> StatBlock:
    slug = known("monster", slug, monster_slugs())
    if added := written("additions").get(slug):
        return StatBlock.model_validate(added)
    return published_block(slug, corrected=True)


def published_block(slug: str, *, corrected: bool) -> StatBlock:
    monster = entry("monster", slug)
    actions = [(action, text_of(action)) for action in actions_of(monster, corrected=corrected)]
    block = _header(monster) | _abilities(actions)
    for patterns, fields in written("headers").items() if corrected else ():
        if names(patterns, slug):
            block |= {name: [*block[name], *value] if name in ADDED else value for name, value in fields.items()}
    trained = block.pop("initiative_training", 0) * monster["proficiency_bonus"]
    return StatBlock.model_validate({"initiative": modifier(block["abilities"]["dex"]) + trained} | block)


def _header(monster: Entry) -> Entry:
    senses = {sense: feet for sense, feet in monster["senses"].items() if feet and sense != "passive_perception"}
    return {
        **{field: monster[field] for field in ("slug", "name", "ac", "hp", "cr", "condition_immunities")},
        **{kind: monster[f"damage_{kind}"] for kind in ("resistances", "vulnerabilities", "immunities")},
        "hit_dice": monster["hp_dice"] if "d" in monster["hp_dice"] else "",
        "size": monster["creature_size"],
        "type": monster["creature_type"],
        "alignment": monster["alignment"] or "",
        "speeds": {way: feet for way, feet in monster["movement"].items() if feet and way != "hover"},
        "abilities": monster["ability_scores"],
        "saves": {ability: bonus for ability, bonus in monster["saving_throws"].items() if bonus is not None},
        "skills": {skill.replace("_", "-"): bonus for skill, bonus in monster["skills"].items() if bonus is not None},
        "senses": senses,
        "languages": [name for each in monster["languages"] if (name := LANGUAGES.get(each, each))],
        "casting": monster["spellcasting_ability"],
    }


def _abilities(actions: list[tuple[Action, str]]) -> Entry:
    """Sorts the actions into attacks, spells and powers, with Multiattack's routine."""
    several = next((text for action, text in actions if action.slug == "multiattack"), "")
    block: Entry = {"attacks": [], "powers": [], "spells": []}
    ids: dict[str, str] = {}
    for action, text in actions:
        name, kind = action.name, action.published["kind"]
        if kind != "legendary" and action.activities("cast") and "activities" not in action.note:
            block["powers"].append(casting.casting_power(action, text))
            block["spells"] += (spells := casting.spells_of(action, text))
            ids = {each: slug_of(each) for each, _ in spells_in(text)} | ids
            ids |= {name: OR.join(each["spell"] for each in spells)} if spells else {}
            if action.slug == "spellcasting":
                printed = casting.numbers_of(text)
                block |= {"casting": printed["ability"], "spell_dc": printed["dc"]}
                block["spell_hit"] = casting.printed_hit(text)
        elif kind != "legendary" and (strike := _strike(action)):
            block["attacks"].append(dict(strike) | {"text": text})
            block["powers"] += filter(None, [rider_of(action, text)])
            ids[name] = strike.id
        elif action.slug != "multiattack":
            block["powers"].append(power_of(action, text, in_multiattack=name in several))
            ids |= {name: action.slug} if kind != "legendary" else {}
    for action, text in actions:
        if action.slug == "multiattack":
            routines = action.note.get("routines") or routines_of(text, ids)
            usual = [place.partition(OR)[0] for place in routines[0]]
            spelt = {each["spell"] for each in block["spells"]}
            # The spell that may end a routine stands in its usual form as the action that casts it.
            block["multiattack"] = ["spellcasting" if each in spelt else each for each in usual]
            block["routines"] = [each for each in routines if each != block["multiattack"]]
            block["powers"].insert(0, _multiattack(action, text))
    if any(action.published["kind"] == "legendary" for action, _ in actions):
        block["powers"].append(legendary_uses(actions[0][0].monster))
    return block


def _strike(action: Action) -> Strike | None:
    """An attack that recharges or deals no damage is a power instead."""
    strike = attack_of(action)
    return strike if strike and strike.damage and not action.published["recharge"] else None


def _multiattack(action: Action, text: str) -> Entry:
    leaves = action.note.get("leaves", "")
    return {"slug": action.slug, "name": "Multiattack", "text": text, "settled": True, "leaves": leaves}
