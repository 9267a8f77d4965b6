"""A monster's sheet, from its stat block."""

from fractions import Fraction
from functools import lru_cache

from characters.compendium.gear import Wearer, unarmed_strike
from characters.compendium.monster_attacks import attacks_of
from characters.compendium.source import Entry, entry, slugs
from rules.abilities import ABILITIES, SKILLS, Ability, modifier
from rules.progression import XP_BY_CHALLENGE
from rules.sheet import Overrides, Sheet

# A sheet has one speed, and a creature that walks no faster than this would rather fly.
SLOW_WALK = 10


def monster_slugs() -> list[str]:
    return slugs("monster")


def monster_name(slug: str) -> str:
    return str(entry("monster", slug)["name"])


def monster_sheet(slug: str, overrides: Overrides | None = None) -> Sheet:
    return _sheet(slug, (overrides or Overrides()).model_dump_json())


@lru_cache(maxsize=4096)
def _sheet(slug: str, overrides_json: str) -> Sheet:
    block, overrides = entry("monster", slug), Overrides.model_validate_json(overrides_json)
    scores = {ability: block["ability_scores"][ability] for ability in ABILITIES} | overrides.abilities
    modifiers = {ability: modifier(score) for ability, score in scores.items()}
    wearer = Wearer(scores, block["proficiency_bonus"])
    attacks = attacks_of(block, wearer)

    def bonus(printed: int | None, ability: Ability) -> int:
        """A printed bonus keeps its training when the score beneath it is overridden."""
        training = 0 if printed is None else printed - modifier(block["ability_scores"][ability])
        return modifiers[ability] + training

    sheet = Sheet(
        summary=f"{block['creature_size'].capitalize()} {block['creature_type']}, CR {Fraction(block['cr'])}",
        level=0,
        abilities=scores,
        modifiers=modifiers,
        saves={ability: bonus(block["saving_throws"][ability], ability) for ability in ABILITIES},
        skills={skill: bonus(block["skills"][skill.replace("-", "_")], ability) for skill, ability in SKILLS.items()},
        proficiency=wearer.proficiency,
        hp_max=block["hp"],
        ac=block["ac"],
        speed=_speed(block["movement"]),
        initiative=modifiers["dex"],
        darkvision=max(block["senses"][sense] or 0 for sense in ("darkvision", "blindsight", "truesight")),
        resistances=frozenset(block["damage_resistances"]),
        vulnerabilities=frozenset(block["damage_vulnerabilities"]),
        immunities=frozenset(block["damage_immunities"]),
        condition_immunities=frozenset(block["condition_immunities"]),
        attacks=(*attacks, unarmed_strike(wearer)),
        slots={},
        xp_value=XP_BY_CHALLENGE[block["cr"]] if attacks or block["cr"] else 0,
    )
    return sheet.overridden(overrides)


def _speed(movement: Entry) -> int:
    walk: int = movement["walk"] or 0
    return walk if walk > SLOW_WALK else max(walk, movement["fly"] or 0)
