"""Changes to a build. Each gives a new one, and keeps whatever the change does not touch."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any

from characters.building import scores
from characters.building.forms import FIELDS, UNKNOWN, Question, Step
from characters.building.walk import walk
from characters.compendium.classes import class_slugs, hero_class
from characters.compendium.library import SRD, Library
from characters.compendium.source import known
from rules.abilities import ABILITIES, SKILLS, STANDARD_ARRAY
from rules.builds import MAX_LEVEL, Build, lineage
from rules.dice import SeededDice
from rules.errors import RuleError
from rules.statblocks import slug_of


def fresh(class_: str, level: int = 1) -> Build:
    """A guided build with nothing else chosen."""
    return Build.model_validate({"class": hero_class(class_).slug, "level": level, "species": "", "method": "array"})


def answer(build: Build, question: str, values: Sequence[str], library: Library = SRD) -> Build:
    """An illegal answer is kept, for `problems` to explain. One that names nothing is refused with `unknown_slug`."""
    build = _written_out(build, library)
    asked = {each.id: each for each in walk(build, library).questions}
    found = asked[question if question in asked else known("question", question, asked)]
    spelt = tuple(map(found.menu.spelt, map(lineage, values) if found.id == "species" else values))
    if found.id == "method" and not spelt:
        return build
    return tidy(_with(build, {found.id: spelt}), library)


def tidy(build: Build, library: Library = SRD) -> Build:
    """Drops the answers to what is no longer asked, as after a change of class or level."""
    hero = walk(build, library)
    if any(each.rule == UNKNOWN for each in hero.problems) or any(each.unknown for each in hero.questions):
        return build
    asked = {question.id for question in hero.questions}
    return build.but(
        choices={id: values for id, values in build.choices.items() if id in asked},
        subclass=build.subclass if "subclass" in asked else "",
    )


def choose_for_me(
    build: Build, step: Step | None, random: Random, library: Library = SRD, waived: Collection[str] = ()
) -> Build:
    """Finishes one step, or all. Choices that were made stay, unless they break a rule that is not `waived`."""
    build = _written_out(build, library)
    if step in (None, "abilities") and build.method != "final":
        build = _scored(build, random, waived)
    reserved = {*build.skills, *(value for values in build.choices.values() for value in values)}

    def fill(question: Question) -> tuple[str, ...]:
        if step not in (None, question.step):
            return question.chosen
        kept: list[str] = []
        for value in question.understood:
            breach = question.breach(value, kept, [*kept, value] if question.most > 1 else question.understood)
            if not breach or breach[0] in waived:
                kept.append(value)
        return question.completed(kept if "too-many" in waived else kept[: question.count], random, reserved)

    answers = {each.id: each.chosen for each in walk(build, library, fill).questions if step in (None, each.step)}
    return tidy(_with(build, answers), library)


def level_up(build: Build, class_: str = "", library: Library = SRD) -> Build:
    """One more level, by default in the class of the last. What it brings to choose is `unfinished` in `problems`."""
    if build.level == MAX_LEVEL:
        raise RuleError("highest_level", f"Level {MAX_LEVEL} is the highest.")
    build = _written_out(build, library)
    if classes := build.written.classes:
        names = [slug_of(each.name) for each in classes]
        index = names.index(known("class", slug_of(class_), names)) if class_ else len(names) - 1
        grown = [each.model_copy(update={"level": each.level + (at == index)}) for at, each in enumerate(classes)]
        return build.but(written=build.written.model_copy(update={"classes": tuple(grown)}))
    slug = known("class", class_ or build.levels[-1], class_slugs())
    single = not build.multiclass and slug == hero_class(build.class_).slug
    return build.but(level=build.level + 1, multiclass=() if single else (*build.multiclass, slug))


def _scored(build: Build, random: Random, waived: Collection[str]) -> Build:
    if all(problem.rule in waived for problem in scores.problems(build)):
        return build
    if build.method == "points":
        return build.but(abilities=scores.bought(build))
    if build.method == "rolled" and len(build.rolled) < len(ABILITIES):
        build = build.but(rolled=scores.roll(SeededDice(random.getrandbits(64))))
    return build.but(abilities=scores.shared_out(build, build.rolled if build.method == "rolled" else STANDARD_ARRAY))


def _written_out(build: Build, library: Library) -> Build:
    """Makes answers of its defaults and of its `feats` and `spells`, so that a change to one moves no other."""
    defaulted = build.method == "final" and build.final_at is None
    if not (defaulted or build.feats or build.spells):
        return build
    hero = walk(build, library)
    if unknown := [each for each in hero.problems if each.rule == UNKNOWN and each.where in ("feats", "spells")]:
        raise RuleError("unknown_slug", unknown[0].detail)
    build = _with(build, {question.id: question.chosen for question in hero.questions})
    build = build.but(feats=hero.extra_feats, spells=hero.extra_spells)
    return build.but(final_at=build.level, abilities=hero.totals) if defaulted else build


def _with(build: Build, answers: Mapping[str, tuple[str, ...]]) -> Build:
    changes: dict[str, Any] = {
        FIELDS[id]: values[: len(SKILLS)] if id == "skills" else next(iter(values), "")
        for id, values in answers.items()
        if id in FIELDS
    }
    if changes.get("class_") == "":
        del changes["class_"]
    if changes.get("class_", build.class_) != build.class_:
        changes.setdefault("subclass", "")
    choices = {id: values for id, values in {**build.choices, **answers}.items() if values and id not in FIELDS}
    return build.but(**changes, choices=choices)
