"""Each kind of question's options, and the rules that they keep to."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from random import Random

from characters.building.forms import Breach, Menu, Option, hint
from characters.building.hero import Giver, Hero
from characters.compendium.hero_features import Ask, feat_slugs, feature, title
from rules.abilities import ABILITIES, ABILITY_NAMES, SKILLS
from rules.workings import LABELS

PREREQUISITE_SCORE = 13


class Described(Menu):
    """Any one of some entries will do."""

    exclusive = False

    def __init__(
        self,
        noun: str,
        listed: Sequence[str],
        about: Callable[[str], tuple[str, str]],
        suggested: Sequence[str] = (),
        loud: bool = False,
    ) -> None:
        super().__init__(noun, listed, suggested)
        self.about, self.loud = about, loud

    def describe(self, value: str) -> Option:
        label, text = self.about(value)
        return Option(value, label, hint(text))

    def quiet(self, value: str) -> bool:
        return not self.loud


class Values(Menu):
    exclusive = False

    def __init__(self, ask: Ask, level: int) -> None:
        self.opens = {value: at for at, values in ask.later.items() for value in values}
        super().__init__("option", (*ask.of, *self.opens), ask.suggest)
        self.level = level

    def refuse(self, value: str, chosen: Sequence[str]) -> Breach | None:
        if self.opens.get(value, 0) > self.level:
            return "option-level", f"{title(value)} needs level {self.opens[value]} in the class."
        return None


class Proficiencies(Menu):
    """Skills, tools, languages and weapon masteries."""

    def __init__(self, ask: Ask, hero: Hero, suggested: Sequence[str]) -> None:
        self.skills = ask.kind in ("skill", "talent")
        listed = (*SKILLS, *ask.of) if ask.kind == "talent" else ask.of or tuple(SKILLS)
        super().__init__({"talent": "skill or tool", "mastery": "weapon"}.get(ask.kind, ask.kind), listed, suggested)
        self.held = hero.trained()

    def universe(self) -> Collection[str]:
        return [*SKILLS, *(each for each in self.listed if each not in SKILLS)] if self.skills else self.listed

    def describe(self, value: str) -> Option:
        return Option(value, title(value), ABILITY_NAMES[SKILLS[value]] if value in SKILLS else "")

    def refuse(self, value: str, chosen: Sequence[str]) -> Breach | None:
        if value not in self.listed:
            return "skill-list", f"{title(value)} is not on this list: {', '.join(map(title, self.listed))}."
        if value in self.held:
            return "duplicate", f"They have {title(value)} already, so choose another."
        return None


class Expertise(Proficiencies):
    exclusive = False

    def __init__(self, ask: Ask, hero: Hero) -> None:
        super().__init__(ask, hero, (*hero.build.skills, *ask.suggest))
        self.noun, self.skills = "skill", True
        self.trained, self.held = self.held, hero.trained("expertise")

    def refuse(self, value: str, chosen: Sequence[str]) -> Breach | None:
        if value not in self.trained:
            return "expertise", f"Expertise needs proficiency, and they have none in {title(value)}."
        return super().refuse(value, chosen)


class Scores(Menu):
    """Each pick is a point."""

    most = 2
    exclusive = False

    def __init__(self, ask: Ask, hero: Hero, priorities: Sequence[str]) -> None:
        super().__init__("ability", ask.of or ABILITIES, priorities)
        self.cap = ask.cap
        self.scores: Mapping[str, int] = {str(ability): score for ability, score in hero.totals.items()}

    def universe(self) -> Collection[str]:
        return ABILITIES

    def describe(self, value: str) -> Option:
        return Option(value, LABELS[value], f"{self.scores[value]} before this")

    def refuse(self, value: str, chosen: Sequence[str]) -> Breach | None:
        if value not in self.listed:
            return "score-list", f"This raises only {', '.join(LABELS[each] for each in self.listed)}."
        if self.scores[value] + chosen.count(value) > self.cap:
            return "score-cap", f"This cannot raise {LABELS[value]} above {self.cap}."
        return None

    def ranked(self, picked: Sequence[str], random: Random | None) -> Iterator[str]:
        """A point on an odd score raises its modifier."""
        yield from (value for value in self.suggested[:3] if (self.scores[value] + picked.count(value)) % 2)
        yield from self.suggested


class Features(Menu):
    """Feats, fighting styles, invocations and the like."""

    def __init__(self, ask: Ask, hero: Hero, giver: Giver) -> None:
        listed = (*(feat_slugs(*ask.feats) if ask.feats else ()), *ask.of)
        super().__init__("feat" if ask.feats else "option", listed, ask.suggest)
        self.held, self.scores = hero.feature_slugs, hero.totals
        self.level, self.class_level = giver.at, hero.level_of(giver)
        self.class_name = giver.class_.name if giver.class_ else ""

    def universe(self) -> Collection[str]:
        return [*self.listed, *(slug for slug in feat_slugs() if self.noun == "feat" and slug not in self.listed)]

    def describe(self, value: str) -> Option:
        found = feature(value)
        paragraphs = [each for each in found.text.split("\n\n") if not each.startswith(("You gain the following", "("))]
        return Option(value, found.name, hint(" · ".join(paragraphs)))

    def quiet(self, value: str) -> bool:
        return not feature(value).loud

    def wastes(self, value: str) -> bool:
        return not feature(value).repeatable

    def refuse(self, value: str, chosen: Sequence[str]) -> Breach | None:
        found = feature(value)
        needs, rule = found.needs, "feat-prerequisite" if found.category else "option-prerequisite"
        if value not in self.listed:
            return "feat-category", f"{found.name} is not the kind of feat that this gives."
        if value in self.held and not found.repeatable:
            return "duplicate", f"They have {found.name} already, and it cannot be taken twice."
        if needs.level > (self.level if found.category else self.class_level):
            return (
                rule,
                f"{found.name} needs level {needs.level}{'' if found.category else f' as a {self.class_name}'}.",
            )
        if needs.feature and self.held.union(chosen).isdisjoint(needs.feature):
            return rule, f"{found.name} needs {' or '.join(feature(slug).name for slug in needs.feature)}."
        if needs.scores and all(self.scores[ability] < PREREQUISITE_SCORE for ability in needs.scores):
            return (
                rule,
                f"{found.name} needs {' or '.join(LABELS[each] for each in needs.scores)} {PREREQUISITE_SCORE}.",
            )
        return None
