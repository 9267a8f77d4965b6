"""Between the as-written forms and a draft's plan, in both directions."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from campaigns.desk.editors import blaming
from characters.compendium.classes import SUBCLASS_LEVEL, class_slugs, hero_class
from characters.compendium.hero_features import feat_slugs, feature
from characters.compendium.library import Library
from characters.compendium.origins import species, species_slugs
from characters.compendium.source import known
from characters.drafts.plans import Plan
from pages.builder.written_forms import ROWS, SLOT_LEVELS
from rules.abilities import ABILITIES
from rules.builds import WrittenClass
from rules.statblocks import slug_of
from world.admin.overrides import OverridesField

type Data = dict[str, Any]

AS_WRITTEN = "as written"
# Overrides that have a field of their own.
STATED = ("hp_max", "ac")
STORY = ("name", "description", "backstory", "goal")


def changes(hero: Data, rows: dict[str, list[Data]], library: Library) -> Data:
    def slugs(field: str, find: Callable[[str], str]) -> list[str]:
        with blaming(field):
            return [find(slug_of(name)) for name in hero[field]]

    written = rows | {name: hero[name] for name in ("species", "subclass", "background", "size", "speed")}
    written |= {
        "saves": hero["saves"],
        "expertise": hero["expertise"],
        "darkvision": hero["darkvision"] or 0,
        "casting": hero["casting"] or None,
        "slots": {level: count for level in SLOT_LEVELS if (count := hero[f"slots_{level}"])},
        "pact_slots": {hero["pact_level"] or 1: hero["pact_slots"]} if hero["pact_slots"] else {},
    }
    build = {
        "abilities": {ability: hero[ability] for ability in ABILITIES},
        "skills": list(dict.fromkeys([*hero["skills"], *hero["expertise"]])),
        "spells": slugs("spells", lambda slug: library.spell(slug).slug),
        "feats": slugs("feats", lambda slug: known("feat", slug, feat_slugs())),
        "written": written,
    }
    if hero["with_features"]:
        _use_the_srd(build, written)
    stated = {name: {"value": hero[name], "label": AS_WRITTEN} for name in STATED if hero[name] is not None}
    return {
        **{name: hero[name] for name in STORY},
        **{name: slugs(name, lambda slug: library.item(slug).slug) for name in ("equipped", "items")},
        **{name: hero[name] or 0 for name in ("gp", "xp")},
        "build": build,
        "overrides": {"numbers": stated | hero["numbers"]},
    }


def _use_the_srd(build: Data, written: Data) -> None:
    """A build takes all of its classes from the SRD, or none."""
    if slug_of(written["species"]) in species_slugs():
        build["species"] = slug_of(written.pop("species"))
    levels = [slug_of(each["name"]) for each in written["classes"] for _ in range(each["level"])]
    if set(levels) <= set(class_slugs()):
        first = written.pop("classes")[0]["level"]
        build |= {"class": levels[0], "level": len(levels), "multiclass": levels[first:]}
        branch = hero_class(levels[0]).subclass
        if slug_of(written["subclass"]) == slug_of(branch.name) and first >= SUBCLASS_LEVEL:
            build["subclass"], written["subclass"] = branch.slug, ""


def shown(plan: Plan, library: Library) -> tuple[Data, dict[str, list[Data]]]:
    """The hero's form and each kind of row, as `changes` would take them."""
    if (build := plan.build) is None:
        return {}, {}
    written, numbers = build.written, plan.overrides.model_dump(exclude_defaults=True).get("numbers", {})
    stated = {name: numbers.pop(name)["value"] for name in STATED if numbers.get(name, {}).get("label") == AS_WRITTEN}
    pact_level, pact_slots = next(iter(written.pact_slots.items()), (None, None))
    hero = {
        **dict(written),
        **{str(ability): score for ability, score in build.abilities.items()},
        **{name: getattr(plan, name) or None for name in (*STORY, "gp", "xp")},
        **{name: ", ".join(library.item(slug).name for slug in getattr(plan, name)) for name in ("equipped", "items")},
        **{f"slots_{level}": count for level, count in written.slots.items()},
        **stated,
        "species": written.species or (build.species and species(build.species).name),
        "subclass": written.subclass or (build.subclass and hero_class(build.class_).subclass.name),
        "with_features": not (written.classes and written.species),
        "darkvision": written.darkvision or None,
        "skills": build.skills,
        "pact_slots": pact_slots,
        "pact_level": pact_level,
        "spells": ", ".join(library.spell(slug).name for slug in build.spells),
        "feats": ", ".join(feature(slug).name for slug in build.feats),
        "numbers": OverridesField.rows_of(numbers),
    }
    entries = {name: getattr(written, name) for name in ROWS}
    entries["classes"] = written.classes or [
        WrittenClass.model_validate({"name": class_.name, "level": level, "hit_die": class_.hit_die})
        for slug, level in Counter(build.levels).items()
        for class_ in [hero_class(slug)]
    ]
    return hero, {name: [ROWS[name].shown(entry) for entry in entries[name]] for name in ROWS}
