"""The three ways to find ability scores."""

from collections import Counter
from collections.abc import Iterator, Sequence

from characters.building.forms import Problem
from characters.compendium.classes import hero_class
from rules.abilities import ABILITIES, ABILITY_NAMES, STANDARD_ARRAY, Ability
from rules.builds import Build
from rules.dice import Dice
from rules.errors import RuleError
from rules.workings import Parts, part

AVERAGE_SCORE = 10
POINTS = 27
POINT_COSTS = {8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 7, 15: 9}
METHODS = {
    "array": ("Standard array", "Share out 15, 14, 13, 12, 10 and 8."),
    "points": ("Point buy", f"Spend {POINTS} points on scores from 8 to 15."),
    "rolled": ("Rolled", "Roll four d6 and drop the lowest, six times."),
}


def roll(dice: Dice) -> tuple[int, ...]:
    """For `Build.rolled`."""
    return tuple(sum(sorted(dice.face(6) for _ in range(4))[1:]) for _ in ABILITIES)


def starting(build: Build) -> dict[Ability, Parts]:
    given = build.abilities or (shared_out(build, STANDARD_ARRAY) if build.method == "final" else {})
    label = "score" if build.method == "final" else METHODS[build.method][0].lower()
    return {ability: (part(label, given.get(ability, AVERAGE_SCORE)),) for ability in ABILITIES}


def shared_out(build: Build, values: Sequence[int]) -> dict[Ability, int]:
    """Keeps the scores that are among `values`, and gives the rest of those to the abilities that need them most."""
    left, kept = sorted(values, reverse=True), {}
    for ability, score in build.abilities.items():
        if score in left:
            left.remove(score)
            kept[ability] = score
    return kept | dict(zip([each for each in _priorities(build) if each not in kept], left, strict=True))


def bought(build: Build) -> dict[Ability, int]:
    """Keeps the scores that can be afforded, and spends what is left on the abilities that need it most."""
    kept = {ability: score for ability, score in build.abilities.items() if score in POINT_COSTS}
    if sum(map(POINT_COSTS.__getitem__, kept.values())) > POINTS:
        kept = {}
    for ability, wanted in zip(_priorities(build), STANDARD_ARRAY, strict=True):
        left = POINTS - sum(map(POINT_COSTS.__getitem__, kept.values()))
        kept.setdefault(ability, max(score for score, cost in POINT_COSTS.items() if cost <= left and score <= wanted))
    return kept


def _priorities(build: Build) -> list[Ability]:
    try:
        classes = [hero_class(slug) for slug in dict.fromkeys(build.levels)]
    except RuleError:
        return list(ABILITIES)
    needed = [each for class_ in classes[1:] for each in class_.priorities if each in class_.primary]
    first = classes[0].priorities
    return list(dict.fromkeys([*(each for each in first[:2] if each in classes[0].primary), *needed, *first]))


def problems(build: Build) -> Iterator[Problem]:
    given = build.abilities
    if build.method == "final":
        return
    if missing := [ABILITY_NAMES[ability] for ability in ABILITIES if ability not in given]:
        yield Problem("abilities", "unfinished", f"Give a score to {', '.join(missing)}.", "abilities")
    if build.method == "points":
        if outside := [ABILITY_NAMES[ability] for ability, score in given.items() if score not in POINT_COSTS]:
            yield Problem("abilities", "point-buy", f"Point buy keeps {', '.join(outside)} from 8 to 15.", "abilities")
        elif (spent := sum(POINT_COSTS[score] for score in given.values())) > POINTS:
            detail = f"Point buy has {POINTS} points, and these scores cost {spent}."
            yield Problem("abilities", "point-buy", detail, "abilities")
    elif build.method == "rolled" and len(build.rolled) < len(ABILITIES):
        yield Problem("abilities", "rolled-scores", "Roll the six scores first.", "abilities")
    elif Counter(given.values()) - Counter(values := build.rolled if build.method == "rolled" else STANDARD_ARRAY):
        rule, name = ("rolled-scores", "rolls") if build.method == "rolled" else ("standard-array", "standard array")
        yield Problem(
            "abilities", rule, f"Use each number of the {name} once: {', '.join(map(str, values))}.", "abilities"
        )
