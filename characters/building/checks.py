"""Everything that is wrong with a build."""

import difflib
from collections.abc import Iterator

from characters.building import scores
from characters.building.forms import FIELDS, STEPS, Problem, Question
from characters.building.hero import Hero
from characters.building.spell_menus import spell_in
from characters.building.walk import walk
from characters.compendium.hero_features import feature
from characters.compendium.library import SRD, Library
from rules.builds import Build

NOT_ASKED = "not-asked"


def problems(build: Build, library: Library = SRD) -> list[Problem]:
    """By step. What is merely left to choose has the rule `unfinished`."""
    hero = walk(build, library)
    found = [*hero.problems, *scores.problems(build), *_unasked(hero, library)]
    for question in hero.questions:
        found += _of(question)
    return sorted(dict.fromkeys(found), key=lambda problem: STEPS.index(problem.step))


def _of(question: Question) -> Iterator[Problem]:
    yield from question.unknown
    values, count = question.understood, question.count
    for index, value in enumerate(values):
        if breach := question.breach(value, values[:index], values):
            yield Problem(question.id, *breach, question.step)
    if len(question.chosen) > count:
        yield Problem(
            question.id, "too-many", f"{question.label}: choose {count}, not {len(question.chosen)}.", question.step
        )
    elif (left := count - len(question.chosen)) and any(each.value not in values for each in question.options):
        more = f"{left} more" if question.chosen else count
        yield Problem(question.id, "unfinished", f"{question.label}: choose {more}.", question.step)


def _unasked(hero: Hero, library: Library) -> Iterator[Problem]:
    build, asked = hero.build, [question.id for question in hero.questions]
    for id in build.choices:
        if id in FIELDS:
            yield Problem(id, NOT_ASKED, f"“{id}” is a field of the build, and not one of its choices.")
        elif id not in asked:
            nearest = ", ".join(difflib.get_close_matches(id, asked, cutoff=0))
            yield Problem(id, NOT_ASKED, f"This hero is not asked “{id}”. The nearest are: {nearest}.")
    if build.subclass and "subclass" not in asked:
        yield Problem("subclass", "subclass-level", "A subclass comes with the third level in a class.", "class")
    if build.written.classes:
        return
    for slug in hero.extra_feats:
        yield Problem("feats", "extra-feat", f"Nothing that this hero has gives them {feature(slug).name}.")
    for slug in hero.extra_spells:
        detail = f"No class of this hero's can prepare {spell_in(library, slug).name} at their level."
        yield Problem("spells", "extra-spell", detail, "spells")
