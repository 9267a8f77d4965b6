"""Putting a feature's or a class's choices as questions, and giving the hero what is chosen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import cast

from characters.building import menus
from characters.building.forms import FIELDS, Menu, Question, Step, hint
from characters.building.hero import MENTAL, Giver, Hero, Learnt
from characters.building.spell_menus import Spells
from characters.compendium.hero_features import Ask, Grant, feature
from characters.compendium.library import Library
from rules import formulas
from rules.abilities import ABILITIES, SKILLS, Ability
from rules.workings import LABELS, part

# Gives a question's answer, in place of the one that the build has.
type Fill = Callable[[Question], tuple[str, ...]]

HIGHEST_RAISED = 25
STEP_OF: dict[str, Step] = {"score": "abilities", "casting": "spells", "spell": "spells"}
STEP_OF |= dict.fromkeys(("skill", "expertise", "tool", "talent", "language"), "skills")


class Asker:
    def __init__(self, hero: Hero, library: Library, fill: Fill | None) -> None:
        self.hero, self.library, self.fill = hero, library, fill
        self.waiting: list[tuple[Ask, Giver]] = []

    def put(
        self,
        id: str,
        step: Step,
        label: str,
        help: str,
        menu: Menu,
        count: int = 1,
        given: Sequence[str] | None = None,
    ) -> tuple[str, ...]:
        """`given` is the answer that a field of the build holds, if one does."""
        build = self.hero.build
        chosen = given if id in FIELDS else build.choices.get(id, given)
        question = Question(id, step, label, help, count, tuple(chosen or ()), menu)
        if chosen is None and build.method == "final" and build.final_at is None:
            question = replace(question, chosen=question.completed(()))
        if self.fill:
            question = replace(question, chosen=self.fill(question))
        self.hero.questions.append(question)
        return question.understood

    def gain(self, slug: str, parent: Giver) -> None:
        hero, found = self.hero, feature(slug)
        giver = replace(
            parent, id=f"{parent.id}.{slug}", feature=found, ability=found.ability or parent.ability, picks=()
        )
        if found.category:
            giver.class_, giver.ability = None, None
        hero.features.append(giver)
        for ability, points in {} if hero.is_final(giver.at) else found.raises.items():
            hero.scores[ability] += (part(found.name, max(0, min(points, HIGHEST_RAISED - hero.totals[ability]))),)
        self.grant(found.grants, giver)
        for ask in found.asks:
            if ask.at <= hero.level_of(giver):
                self.ask(ask, giver)

    def grant(self, grants: Sequence[Grant], giver: Giver) -> None:
        for grant in grants:
            if grant.at <= self.hero.level_of(giver):
                self.hero.spells += [Learnt(slug, giver, grant.free, grant.slots) for slug in grant.spells]

    def ask(self, ask: Ask, giver: Giver) -> None:
        """What depends on everything else that the hero is given waits for `finish`."""
        if ask.kind in ("score", "skill", "talent") and self.hero.is_final(giver.at):
            return
        if ask.kind in ("score", "feature", "value"):
            self._ask(ask, giver)
        else:
            self.waiting.append((ask, giver))

    def finish(self) -> None:
        for ask, giver in sorted(self.waiting, key=lambda each: _turn(*each)):
            self._ask(ask, giver)

    def _ask(self, ask: Ask, giver: Giver) -> None:
        hero, found = self.hero, giver.feature
        count = formulas.number(ask.count, {**hero.levels, "level": hero.build.level})
        if count <= 0:
            return
        id = "skills" if ask.id == "skills" else f"{giver.id}.{ask.id}".rstrip(".")
        help = f"{found.name}, from {giver.origin}. {hint(found.text)}" if found else f"From {giver.origin}."
        menu = self._menu(ask, giver)
        given = hero.build.skills if id == "skills" else self._listed(ask, giver, menu, count, id)
        values = self.put(id, STEP_OF.get(ask.kind, "features"), ask.label, help, menu, count, given)
        self._give(ask, replace(giver, id=id) if ask.kind == "feature" else giver, values)

    def _listed(self, ask: Ask, giver: Giver, menu: Menu, count: int, id: str) -> list[str] | None:
        """Those of the build's own `feats` and `spells` that answer this question."""
        hero = self.hero
        if id in hero.build.choices:
            return None
        if ask.feats:
            fitting = [slug for slug in hero.extra_feats if not menu.refuse(slug, ())][:count]
            for slug in fitting:
                hero.extra_feats.remove(slug)
            return fitting or None
        if ask.kind == "spell" and not giver.feature:
            listed = tuple(slug for slug in hero.extra_spells if not menu.refuse(slug, ()))
            # A spellbook holds more than is prepared, so the rest of it gets defaults.
            if listed and ask.into == "book" and hero.is_final(giver.at):
                listed = Question(id, "spells", ask.label, "", count, listed, menu).completed(listed)
            return list(listed) or None
        return None

    def _menu(self, ask: Ask, giver: Giver) -> Menu:
        hero = self.hero
        first = hero.classes[0] if hero.classes else None
        match ask.kind:
            case "score":
                return menus.Scores(ask, hero, first.priorities if first else ABILITIES)
            case "casting":
                return menus.Described("ability", MENTAL, lambda value: (LABELS[value], ""), [hero.best_mental])
            case "feature":
                return menus.Features(ask, hero, giver)
            case "value":
                return menus.Values(ask, hero.level_of(giver))
            case "spell":
                return Spells(ask, hero, giver, self.library)
            case "expertise":
                return menus.Expertise(ask, hero)
        return menus.Proficiencies(ask, hero, (*ask.suggest, *(first.skills.suggest if first else ())))

    def _give(self, ask: Ask, giver: Giver, values: Sequence[str]) -> None:
        hero, label = self.hero, giver.feature.name if giver.feature else giver.origin
        distinct = tuple(dict.fromkeys(values))
        match ask.kind:
            case "score":
                for value in distinct:
                    hero.scores[cast(Ability, value)] += (part(label, values.count(value)),)
            case "casting":
                giver.ability = cast(Ability, values[0]) if values else None
            case "feature":
                for slug in distinct:
                    self.gain(slug, giver)
            case "spell" if ask.into != "nothing":
                learnt = [Learnt(slug, giver, ask.free, ask.slots) for slug in distinct]
                (hero.book if ask.into == "book" else hero.spells).extend(learnt)
            case "value" | "spell":
                giver.picks = distinct
            case _:
                kind = "tool" if ask.kind == "talent" else ask.kind
                names = [f"{'skill' if value in SKILLS else kind}:{value}" for value in distinct]
                hero.train(label, names, expert=ask.kind == "expertise")


def _turn(ask: Ask, giver: Giver) -> int:
    """Narrow choices come before wide ones, and each after those that it draws on."""
    if ask.kind != "spell":
        return {"skill": 0 if ask.id == "skills" else 1 if ask.of else 2, "talent": 3, "expertise": 4}.get(ask.kind, 1)
    if ask.into in ("prepared", "nothing"):
        return 8
    return 7 if ask.among else 6 if giver.feature and ask.into != "book" else 5
