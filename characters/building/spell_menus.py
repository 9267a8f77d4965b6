"""The options of a question about spells."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, lru_cache
from random import Random

from characters.building.forms import Breach, Menu, Option, hint
from characters.building.hero import Giver, Hero
from characters.compendium.classes import class_slugs, hero_class
from characters.compendium.hero_features import Ask, title
from characters.compendium.library import Library
from characters.compendium.spells import class_spells
from rules.activities import AttackRoll, Damage
from rules.powers import Spell, walk
from rules.progression import SLOTS_GAINED_AT, highest_spell


@lru_cache(maxsize=4096)
def spell_in(library: Library, slug: str) -> Spell:
    return library.spell(slug)


@lru_cache(maxsize=4096)
def _ruled(library: Library, slug: str) -> bool:
    return spell_in(library, slug).automation == "ruling"


class Spells(Menu):
    def __init__(self, ask: Ask, hero: Hero, giver: Giver, library: Library) -> None:
        self.ask, self.library = ask, library
        self.lists = ask.of or tuple(class_slugs())
        suggested = [*ask.suggest, *(slug for name in ask.of for slug in hero_class(name).spells)]
        super().__init__("spell", (), suggested)
        self.highest = highest_spell(giver.class_.casting, hero.level_of(giver)) if giver.class_ else 0
        self.levels = ask.levels or range(0 if ask.into == "always" else 1, self.highest + 1)
        had = hero.book if ask.into == "book" else [] if ask.into == "nothing" else hero.spells
        self.held = {each.spell for each in had}
        own = [each for each in hero.spells if each.giver.class_ is giver.class_]
        self.among = [each.spell for each in (hero.book if ask.among == "book" else own)]
        self.exclusive = not ask.among and ask.into != "book"

    @cached_property
    def _pool(self) -> dict[str, None]:
        if self.ask.among:
            return dict.fromkeys(self.among)
        own = [each.slug for each in self.library.own if each.kind == "spell"]
        own = [slug for slug in own if set(self._spell(slug).classes) & set(self.lists)]
        return dict.fromkeys([*(slug for name in self.lists for slug in class_spells(name)), *own])

    def _spell(self, slug: str) -> Spell:
        return spell_in(self.library, slug)

    def pool(self) -> Sequence[str]:
        return list(self._pool)

    def universe(self) -> Collection[str]:
        return self.library.slugs("spell")

    def spelt(self, value: str) -> str:
        return self._spell(value).slug

    def describe(self, value: str) -> Option:
        spell = self._spell(value)
        marks = [f"Level {spell.level} {spell.school}" if spell.level else f"{spell.school.capitalize()} cantrip"]
        marks += ["concentration"] * spell.concentration + ["ritual"] * spell.ritual
        marks += ["needs a ruling"] * (spell.automation == "ruling")
        return Option(value, spell.name, hint(f"{', '.join(marks)}. {spell.text[:300]}"))

    def refuse(self, value: str, chosen: Sequence[str]) -> Breach | None:
        spell, ask = self._spell(value), self.ask
        if value not in self._pool:
            if ask.among:
                return (
                    "spell-known",
                    f"{spell.name} is not in their {'spellbook' if ask.among == 'book' else 'cantrips'}.",
                )
            return "spell-list", f"{spell.name} is not on the {' or '.join(map(title, self.lists))} spell list."
        if spell.level not in self.levels:
            low, high = min(self.levels, default=0), max(self.levels, default=0)
            wanted = "cantrips" if not high else f"spells of level {low}" + (f" to {high}" if high > low else "")
            kind = f"a level {spell.level} spell" if spell.level else "a cantrip"
            return "spell-level", f"{spell.name} is {kind}, and this takes {wanted}."
        if ask.school and spell.school != ask.school:
            return "spell-kind", f"{spell.name} is not of the school of {ask.school}."
        if ask.ritual and not spell.ritual:
            return "spell-kind", f"{spell.name} is not a ritual."
        if ask.among == "cantrips" and not any(
            isinstance(each, AttackRoll | Damage) for activity in spell.activities for each in walk(activity.do)
        ):
            return "spell-kind", f"{spell.name} deals no damage."
        if value in self.held:
            return "duplicate", f"They have {spell.name} already, so choose another."
        return None

    def ranked(self, picked: Sequence[str], random: Random | None) -> Iterator[str]:
        """Spread over the levels much as slots are. A wizard need not prepare a ritual."""
        counts = Counter(self._spell(slug).level for slug in picked)

        def crowding(slug: str) -> tuple[bool, float]:
            spell = self._spell(slug)
            share = len(SLOTS_GAINED_AT.get(spell.level, "1")) + (spell.level == 1)
            return spell.ritual and self.ask.into == "prepared" and bool(self.ask.among), counts[spell.level] / share

        yield from sorted((slug for slug in self.suggested if slug in self._pool), key=crowding)
        rest = random.sample(self.pool(), len(self._pool)) if random else self.pool()
        rest = [slug for slug in rest if slug not in picked and self._spell(slug).level in self.levels]
        yield from sorted(rest, key=lambda slug: (_ruled(self.library, slug), crowding(slug)))
