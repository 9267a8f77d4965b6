"""A creature's checks and saves, and which of its traits hold of a roll."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from characters.creatures import Creature
from rules import conditions, d20
from rules.abilities import ABILITY_NAMES, SKILLS, Ability
from rules.d20 import InForce, Test
from rules.traits import Bound, Trait

# Those who cannot so much as flinch fail Strength and Dexterity saves.
HELPLESS = frozenset({"paralyzed", "petrified", "stunned", "unconscious"})
OPTIONAL_RULES = frozenset({"luck", "savage", "nick"})
SHAKY = frozenset({"frightened", "poisoned"})
SOCIAL = frozenset({"animal-handling", "deception", "intimidation", "performance", "persuasion"})


def _borne(creature: Creature) -> set[str]:
    return {
        *conditions.implied(creature.conditions),
        *(each.power for each in creature.effects if not each.concentrates),
    }


def tags_of(own: Creature, other: Creature | None, more: Iterable[str] = ()) -> frozenset[str]:
    """The tags of a moment, as one party to it reads them."""
    tags = {*more, *own.sheet.tags, *(f"has:{each}" for each in _borne(own)), *["bloodied"] * own.bloodied}
    if other:
        sheet = other.sheet
        tags |= {sheet.creature_type, sheet.size, *(f"other:{each}" for each in _borne(other))}
        tags |= {f"other:{each}" for each in sheet.tags if ":" not in each}
        tags |= {"hurt"} if other.row.hp < sheet.hp_max else set()
        tags |= {"sleepless"} if "exhaustion" in sheet.condition_immunities or other.has_rule("trance") else set()
    return frozenset(tags)


def with_ties(tags: frozenset[str], own: Creature, other: Creature | None, power: str, source: str) -> frozenset[str]:
    """The tags that differ from one power or effect to the next."""
    if other is None:
        return tags
    marked = any(each.power == power and each.source == own.id and not each.concentrates for each in other.effects)
    return tags.union(["marked"] * marked, ["source"] * (source == other.id))


def in_force(own: Creature, other: Creature | None, more: Iterable[str]) -> list[Bound[Trait]]:
    traits = own.sheet.traits
    tags = tags_of(own, other, more) if traits else frozenset()
    dormant = {each.power for each in traits if each.trait.kind == "rule" and each.trait.name == "dormant"}
    awake = (each for each in traits if each.power not in dormant)
    held = (each for each in awake if each.trait.holds(with_ties(tags, own, other, each.power, each.source)))
    return [each for each in held if not _is_optional(each) or opted_in(own, each.power) != "never"]


def opted_in(who: Creature, power: str, usually: str = "ask") -> str:
    """Rerolls and added dice are off for a pack's hero until their player turns them on."""
    switches = who.row.switches
    return str(switches.get(power) or ("never" if switches.get("*", "never") == "never" else usually))


def _is_optional(bound: Bound[Trait]) -> bool:
    return bound.trait.kind == "rule" and bound.trait.name in OPTIONAL_RULES and not bound.effect


def optional_powers(who: Creature) -> dict[str, str]:
    """The slugs and names of the powers that work by themselves, unless switched off."""
    return {each.power: each.label for each in who.sheet.traits if _is_optional(each)}


def stretched(traits: InForce, what: str, value: int) -> int:
    """A spell's range or duration, after whatever adds to it and multiplies it."""
    value += sum(amount.flat for _, amount in d20.added(traits, [what], None))
    for each in traits:
        if each.trait.kind == "scale" and each.trait.of == what:
            value = int(value * each.trait.by)
    floors = (
        each.amount(each.trait.value).flat for each in traits if each.trait.kind == "floor" and each.trait.of == what
    )
    return max([value, *floors])


def _test(
    who: Creature, kind: str, label: str, number: str, usual: set[str], more: Collection[str], other: Creature | None
) -> Test:
    sheet = who.sheet
    base = sheet.workings.get(number, ())
    if kind == "check" and not any(part.label == "proficiency" for part in base):
        usual = usual | {"untrained"}
    theirs: InForce = in_force(other, who, {*usual, *more}) if other and other != who else ()
    own = in_force(who, other, {*usual, *more})
    return Test.of(kind, label, base, usual | sheet.tags if number else None, own, theirs)


def check(who: Creature, what: str, more: Collection[str] = (), other: Creature | None = None) -> Test:
    """`what` is a skill, an ability, or `initiative`."""
    if what == "initiative":
        test = _test(who, "check", "Initiative", what, {"check", what, "dex"}, more, other)
    elif what in SKILLS:
        label = what.replace("-", " ").title().replace(" Of ", " of ")
        test = _test(who, "check", label, f"skill:{what}", {"check", what, SKILLS[what]}, more, other)
    else:
        label = next(f"{name} check" for ability, name in ABILITY_NAMES.items() if ability == what)
        test = _test(who, "check", label, f"check:{what}", {"check", what}, more, other)
    charms = (each.source for each in other.effects if "charmed" in each.effect.conditions) if other else ()
    helped = (what in SOCIAL and who.id in charms) or (what == "initiative" and "invisible" in who.conditions)
    hindered = not SHAKY.isdisjoint(who.conditions_felt) or (what == "initiative" and not who.can_act)
    return replace(test, advantage=test.advantage or helped, disadvantage=test.disadvantage or hindered)


def save(who: Creature, ability: Ability, more: Collection[str] = (), other: Creature | None = None) -> Test:
    test = _test(who, "save", f"{ABILITY_NAMES[ability]} save", f"save:{ability}", {"save", ability}, more, other)
    return replace(test, disadvantage=test.disadvantage or (ability == "dex" and "restrained" in who.conditions))


def fails_outright(who: Creature, ability: str) -> bool:
    return ability in ("str", "dex") and not HELPLESS.isdisjoint(who.conditions)


def death_save(who: Creature) -> Test:
    return _test(who, "save", "Death save", "", {"save", "death-save"}, (), None)
