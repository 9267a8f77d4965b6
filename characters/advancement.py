"""One more level for a hero in play: what it asks, and which answers it takes. Earlier choices are not reopened."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

from characters import building
from characters.building import Problem, Question
from characters.compendium.library import Library
from characters.compendium.source import known
from characters.sheets import hero_sheet
from rules.builds import Build
from rules.sheet import Overrides

UNFINISHED = "unfinished"
TOO_MANY = "too-many"
MOST_HP = 100_000


class Advance:
    def __init__(self, build: Build, class_: str, library: Library) -> None:
        self.before, self.library = build, library
        self.earlier = {question.id: question for question in building.questions(build, library)}
        # A rule that they break already was waived, or came with them.
        self.accepted = [each for each in building.problems(build, library) if each.rule != UNFINISHED]
        self.build = building.level_up(build, class_, library)

    def had(self, question: Question) -> tuple[str, ...]:
        return self.earlier[question.id].understood if question.id in self.earlier else ()

    @property
    def questions(self) -> list[Question]:
        """Those that are new, that take more than they did, or that were never answered in full."""
        return [each for each in building.questions(self.build, self.library) if len(self.had(each)) < each.count]

    def answer(self, choices: Mapping[str, Sequence[str]], *, adding: bool) -> list[str]:
        """Returns the ids that are not asked. With `adding`, earlier picks stay wherever there is room for them."""
        waiting = dict(choices)
        while question := next((each for each in self.questions if each.id in waiting), None):
            values = [question.menu.spelt(value) for value in waiting.pop(question.id)]
            left_out = [value for value in self.had(question) if value not in values]
            room = max(0, question.count - len(values)) if adding else 0
            self.build = building.answer(self.build, question.id, [*left_out[:room], *values], self.library)
        return list(waiting)

    def answer_strictly(self, choices: Mapping[str, Sequence[str]]) -> None:
        for unasked in self.answer(choices, adding=True):
            asked = [question.id for question in self.questions]
            self.answer_strictly({known("question at this level", unasked, asked): choices[unasked]})

    @property
    def problems(self) -> list[Problem]:
        """Those that this level would add."""
        crowded = {each.where for each in self.accepted if each.rule == TOO_MANY}
        found = [
            each
            for each in building.problems(self.build, self.library)
            if each not in self.accepted and not (each.rule == TOO_MANY and each.where in crowded)
        ]
        for question in self.questions:
            swaps = question.menu.noun in ("spell", "option") and not question.id.endswith(".book")
            if len(set(self.had(question)) - set(question.understood)) > swaps:
                detail = f"{question.label}: a new level lets {'one' if swaps else 'no'} earlier choice be replaced."
                found.append(Problem(question.id, "replacing", detail, question.step))
        return found

    def complete(self, random: Random, waived: Collection[str] = ()) -> None:
        rules = {*waived, *(each.rule for each in self.accepted)}
        self.build = building.choose_for_me(self.build, None, random, self.library, rules)

    def carried_on(self, overrides: Overrides) -> Overrides:
        """An HP maximum that is set by hand rises by what the level gives, as it would on paper."""
        before, after = (hero_sheet(each, library=self.library).hp_max for each in (self.before, self.build))
        values = overrides.model_dump()
        for holder, key in ((values, "hp_max"), (values["numbers"].get("hp_max", {}), "value")):
            if holder.get(key):
                holder[key] = min(MOST_HP, holder[key] + max(0, after - before))
        return Overrides.model_validate(values)
