"""Gathers all that bears on a sheet. Equal inputs share one sheet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from characters.building.forms import UNKNOWN
from characters.building.hero import Hero
from characters.building.walk import walk
from characters.compendium.library import SRD, Library
from characters.sheets import heroes
from characters.sheets.powers import masteries
from rules import conditions, derivation, formulas, monster_sheets
from rules.abilities import Ability
from rules.builds import Build
from rules.errors import RuleError
from rules.goods import Good
from rules.powers import Active, Known, Resource
from rules.sheet import Overrides, Sheet
from rules.statblocks import StatBlock
from rules.traits import Bonus, Bound, Defence, Trait, Unaffected
from rules.workings import EXHAUSTION, part

# What is left of a monster of the campaign's own that has been deleted.
FORGOTTEN = "commoner"


class Held(NamedTuple):
    id: str
    slug: str
    equipped: bool = False
    attuned: bool = False


class State(NamedTuple):
    """All that a sheet follows from, as a value. `build`, `overrides` and each of `effects` are JSON."""

    build: str = ""
    monster: str = ""
    overrides: str = "{}"
    items: tuple[Held, ...] = ()
    effects: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    exhaustion: int = 0


def hero_sheet(
    build: Build,
    equipped: Sequence[str | Held] = (),
    overrides: Overrides | None = None,
    library: Library = SRD,
    effects: Sequence[Active] = (),
    *,
    forgiving: bool = False,
) -> Sheet:
    """A slug stands for an item that is equipped and attuned. An illegal or unfinished build has a sheet too."""
    state = State(
        build=build.model_dump_json(),
        overrides=(overrides or Overrides()).model_dump_json(),
        items=tuple(Held(each, each, True, True) if isinstance(each, str) else each for each in equipped),
        effects=tuple(effect.model_dump_json() for effect in effects),
    )
    return sheet_of(state, library, forgiving=forgiving)


def monster_sheet(slug: str, overrides: Overrides | None = None, library: Library = SRD) -> Sheet:
    return sheet_of(State(monster=slug, overrides=(overrides or Overrides()).model_dump_json()), library)


@lru_cache(maxsize=2048)
def sheet_of(state: State, library: Library = SRD, *, forgiving: bool = False) -> Sheet:
    """An unknown slug is refused, unless `forgiving`: a character in play outlives any entry that they name."""
    goods = list(_goods(state.items, library, forgiving))
    working = [(held, good) for held, good in goods if _works(held, good)]
    effects = [Active.model_validate_json(each) for each in state.effects]
    borne = conditions.implied([*state.conditions, *(each for active in effects for each in active.effect.conditions)])
    tags = frozenset(f"has:{name}" for name in (*borne, *(active.power for active in effects)))
    # Like things do not add up: a second ring of one kind, or a second casting of one spell.
    powers = {good.slug: good.power for _, good in working if good.power}
    antimagic = any(t.kind == "rule" and t.name == "antimagic" for each in effects for t in each.effect.traits)
    inert = {good.slug for _, good in goods if antimagic and good.rarity}
    added: list[Bound[Trait]] = [
        Bound(trait, power.name, {}, slug)
        for slug, power in powers.items()
        if slug not in inert
        for trait in power.traits
    ]
    for active in {each.kin: each for each in effects}.values():
        added += [
            Bound(trait, active.name, active.variables, active.power, active.id, active.source)
            for trait in active.effect.traits
        ]
    added += _of_conditions("petrified" in borne, state.exhaustion)

    def body_of(slug: str) -> derivation.Bare:
        return partial(_monster, _block(slug, library, forgiving), library, forgiving)

    if state.build:
        hero = _hero(state.build, library, forgiving)
        worn = [(good, _works(held, good) and good.slug not in inert) for held, good in goods if held.equipped]
        bare: derivation.Bare = partial(heroes.bare_sheet, hero, library, worn, added)
    else:
        bare = body_of(state.monster)
    sheet = derivation.derive(bare, added, tags, Overrides.model_validate_json(state.overrides), body_of)
    ability = max((each.ability for each in sheet.casting.values()), key=sheet.modifiers.__getitem__, default=None)
    of_items = [known for held, good in working for known in _powers(held, good, ability, library, forgiving)]
    charges = {
        power.slug: Resource(power.name, formulas.number(uses.max, sheet.variables), uses.recovery, uses.recharge)
        for power in powers.values()
        if (uses := power.uses)
    }
    workings = {f"resource:{slug}": (part(each.name, each.max),) for slug, each in charges.items()}
    mastered = masteries(sheet)
    techniques = [
        Bound(t, each.power.name, sheet.variables, each.power.slug) for each in mastered for t in each.power.traits
    ]
    return replace(
        sheet,
        traits=(*sheet.traits, *techniques),
        powers=(*sheet.powers, *mastered, *of_items),
        resources={**sheet.resources, **charges},
        workings={**sheet.workings, **workings},
    )


@lru_cache(maxsize=512)
def _hero(build: str, library: Library, forgiving: bool) -> Hero:
    hero = walk(Build.model_validate_json(build), library)
    unknown = [problem for question in hero.questions for problem in question.unknown]
    unknown += [problem for problem in hero.problems if problem.rule == UNKNOWN]
    if unknown and not forgiving:
        raise RuleError("unknown_slug", unknown[0].detail)
    return hero


def _block(slug: str, library: Library, forgiving: bool) -> StatBlock:
    try:
        return library.monster(slug)
    except RuleError:
        if not forgiving:
            raise
        return library.monster(FORGOTTEN)


def _monster(block: StatBlock, library: Library, forgiving: bool, scores: Mapping[Ability, int]) -> Sheet:
    if forgiving:
        valid = library.slugs("spell")
        block = block.model_copy(update={"spells": tuple(each for each in block.spells if each.spell in valid)})
    return monster_sheets.derive(block, scores, library.spell)


def _goods(items: Sequence[Held], library: Library, forgiving: bool) -> Iterator[tuple[Held, Good]]:
    for held in items:
        try:
            yield held, library.item(held.slug)
        except RuleError:
            if not forgiving:
                raise


def _works(held: Held, good: Good) -> bool:
    return (held.equipped or not good.equippable) and (held.attuned or not good.attunement)


def _powers(held: Held, good: Good, ability: Ability | None, library: Library, forgiving: bool) -> Iterator[Known]:
    if good.power:
        yield Known(good.power, good.name, ability, item=held.id, consumed=good.consumable, magic=bool(good.rarity))
    for cast in good.casts:
        if not forgiving or cast.spell in library.slugs("spell"):
            yield Known(
                library.spell(cast.spell),
                good.name,
                ability,
                cast.dc,
                cast.hit,
                at_will=not cast.charges,
                free=good.slug if cast.charges else "",
                free_cost=cast.charges,
                free_level=cast.level,
                item=held.id,
                consumed=good.consumable,
            )


def _of_conditions(petrified: bool, exhaustion: int) -> Iterator[Bound[Trait]]:
    if petrified:
        yield Bound(Defence(kind="resistance"), "Petrified", {}, "petrified")
        yield Bound(Unaffected(kind="unaffected", by=("poisoned",)), "Petrified", {}, "petrified")
    if exhaustion:
        yield Bound(Bonus(kind="bonus", to="d20", amount=str(-2 * exhaustion)), "Exhaustion", {}, EXHAUSTION)
        yield Bound(Bonus(kind="bonus", to="speed", amount=str(-5 * exhaustion)), "Exhaustion", {}, EXHAUSTION)
