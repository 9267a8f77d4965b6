"""The builder's steps, the two that are more than questions, and what a step's form changes."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.http import QueryDict

from characters.building import scores
from characters.compendium.classes import class_slugs, hero_class
from characters.drafts.keeping import Part
from characters.drafts.making import Making
from pages.builder import questions
from rules.abilities import ABILITIES, ABILITY_NAMES, STANDARD_ARRAY
from rules.builds import MAX_LEVEL, Build

type Data = dict[str, Any]

STORY = ("name", "description", "backstory", "goal")
BY_LEAVE = range(20, 2, -1)


@dataclass(frozen=True)
class Step:
    name: str
    label: str
    title: str
    parts: tuple[Part, ...]


STEPS = (
    Step("class", "Class", "What do they do best?", ("class",)),
    Step("origin", "Origin", "Where do they come from?", ("origin",)),
    Step("abilities", "Abilities", "What are they made of?", ("abilities",)),
    # A feature may bring a choice of skills, and a skill one of expertise.
    Step("features", "Skills", "What have they learnt?", ("features", "skills")),
    Step("spells", "Spells", "What magic do they know?", ("spells",)),
    Step("equipment", "Gear", "What do they carry?", ("equipment",)),
    Step("story", "Story", "Who are they?", ("story",)),
    Step("review", "Review", "Ready for the road?", ()),
)
STEP_OF = {part: step for step in STEPS for part in step.parts}


def of(making: Making) -> list[Step]:
    """A hero with no magic has no step for it, and one who is entered as written has only the last."""
    if not making.plan.guided:
        return [STEPS[-1]]
    casts = any(question.step == "spells" for question in making.questions)
    return [step for step in STEPS if step.name != "spells" or casts]


def levels(build: Build) -> Data:
    first = hero_class(build.class_)
    later = ("",) * (build.level - 1 - len(build.multiclass)) + build.multiclass
    return {
        "all": range(1, MAX_LEVEL + 1),
        "first": first.name,
        "later": list(enumerate(["" if slug == first.slug else slug for slug in later], start=2)),
        "classes": [(slug, hero_class(slug).name) for slug in class_slugs() if slug != first.slug],
    }


def abilities(build: Build) -> Data:
    buying = build.method == "points"
    legal = scores.POINT_COSTS if buying else build.rolled if build.method == "rolled" else STANDARD_ARRAY
    costs = scores.POINT_COSTS
    spent = sum(costs.get(score, 0) for score in build.abilities.values())
    primary = {ability for slug in set(build.levels) for ability in hero_class(slug).primary}
    return {
        "rows": [
            {"id": each, "name": ABILITY_NAMES[each], "base": build.abilities.get(each), "primary": each in primary}
            for each in ABILITIES
        ],
        "legal": [(score, costs[score] if buying else None) for score in sorted(set(legal), reverse=True)],
        "others": [
            score for score in sorted({*BY_LEAVE, *build.abilities.values()}, reverse=True) if score not in legal
        ],
        "budget": {"spent": spent, "of": scores.POINTS, "left": scores.POINTS - spent} if buying else None,
    }


def changes(making: Making, sent: QueryDict) -> Data:
    """What the form says, less the answers that stand already: one of those may be void once another has changed."""
    chosen = {question.id: Counter(question.understood) for question in making.questions}
    given = questions.answers(sent)
    answers = {asked: given[asked] for asked in chosen if asked in given and chosen[asked] != Counter(given[asked])}
    found: Data = {"answers": answers}
    found |= {name: sent.get(name, "").replace("\r\n", "\n") for name in STORY if name in sent}
    if (build := making.build) and (level := sent.get("level", "")).isdecimal() and len(level) <= 2:
        first = (answers.get("class") or [build.class_])[0]
        later = sent.getlist("later")
        later = [slug or first for slug in [*later, *later[-1:] * MAX_LEVEL][: max(0, int(level) - 1)]]
        apart = next((index for index, slug in enumerate(later) if slug != first), len(later))
        found |= {"level": level, "multiclass": later[apart:]}
    if build and "method" in answers:
        found["abilities"] = _refitted(build, answers["method"])
    elif build and "score-str" in sent:
        found["abilities"] = _scores(build, sent)
    return found


def _refitted(build: Build, method: list[str]) -> Data:
    """The scores that a newly chosen method starts from."""
    if method == ["points"]:
        return {str(ability): score for ability, score in scores.bought(build).items()}
    values = build.rolled if method == ["rolled"] else STANDARD_ARRAY
    shared = scores.shared_out(build.but(abilities={}), values) if values else {}
    return {str(ability): score for ability, score in shared.items()}


def _scores(build: Build, sent: QueryDict) -> Data:
    """Where numbers are shared out, taking another ability's gives it yours."""
    before = {str(ability): str(score) for ability, score in build.abilities.items()}
    now: Data = {ability: score for ability in ABILITIES if (score := sent.get(f"score-{ability}"))}
    moved = [ability for ability in now if now[ability] != before.get(ability)]
    if len(moved) == 1 and build.method != "points":
        taken, values = now[moved[0]], build.rolled if build.method == "rolled" else STANDARD_ARRAY
        holders = [ability for ability in now if ability != moved[0] and now[ability] == taken]
        if 0 < list(map(str, values)).count(taken) <= len(holders):
            now[holders[0]] = before.get(moved[0])
    return {ability: score for ability, score in now.items() if score}
