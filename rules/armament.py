"""What traits make of armour class and of an attack."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from rules.damage import DAMAGE_TYPES
from rules.sheet import Attack, Damage
from rules.traits import Armour, Bound, Trait, Wield, matching
from rules.workings import LABELS, Ledger, Parts, brought_to, part, passing, total

SHIELD = "shield"
ABILITY_LABELS = (*LABELS.values(), "spellcasting")


def armour_class(worn: Parts, ledger: Ledger) -> Parts:
    """The best way to work it out is used. An effect's way must beat an override outright."""
    shield = tuple(each for each in worn if each.label == SHIELD)
    ways = [(bound, (*_spelt_out(bound), *shield)) for bound in matching(ledger.traits, Armour, ledger.tags)]
    overridden = "ac" in ledger.overrides
    best = max([worn, *(way for bound, way in ways if not (overridden and passing(bound)))], key=total)
    parts = ledger.settle("ac", best, least=0)
    for bound, way in ways:
        if (
            overridden
            and passing(bound)
            and (value := total(replace(ledger, overrides={}).settle("ac", way))) > total(parts)
        ):
            parts = brought_to(parts, value, bound.label)
    return parts


def _spelt_out(bound: Bound[Armour]) -> Parts:
    """A formula such as "10 + dex + con" is shown term by term."""
    terms = [term.strip() for term in bound.trait.value.split("+")]
    if not all(term.isdecimal() or term in LABELS for term in terms):
        terms = [bound.trait.value]
    return tuple(part(LABELS.get(term, bound.label), bound.amount(term).flat) for term in terms)


def wielded(attack: Attack, traits: Iterable[Bound[Trait]], tags: Collection[str] = ()) -> Attack:
    """With the best modifier and die that these traits allow."""
    for bound in matching(traits, Wield, {*tags, "attack", *attack.tags}):
        attack = _with_modifier(attack, bound)
        attack = replace(
            attack, parts=_with_dice(attack.parts, bound), ranged_parts=_with_dice(attack.ranged_parts, bound)
        )
        attack = replace(attack, tags=attack.tags.difference(DAMAGE_TYPES) | {attack.damage_type})
    return attack


def settled(attack: Attack, ledger: Ledger) -> Attack:
    attack = wielded(attack, ledger.traits, ledger.tags)
    tags = {"attack", *attack.tags}

    def strengthened(parts: tuple[Damage, ...]) -> tuple[Damage, ...]:
        if not parts:
            return parts
        # A bonus of another type is a part of its own, since defences go by type.
        alike = [bound for bound in ledger.traits if getattr(bound.trait, "type", None) in (None, parts[0].type)]
        modifiers = replace(ledger, traits=alike).settle(f"damage:{attack.id}", parts[0].modifiers, ("damage",), tags)
        others = [
            Damage(0, 0, kind, added)
            for kind in DAMAGE_TYPES
            if kind != parts[0].type
            and (typed := [bound for bound in ledger.traits if getattr(bound.trait, "type", None) == kind])
            and (added := Ledger(typed, ledger.tags, {}).settle("damage", (), tags=tags))
        ]
        return (replace(parts[0], modifiers=modifiers), *parts[1:], *others)

    return replace(
        attack,
        modifiers=ledger.settle(f"attack:{attack.id}", attack.modifiers, ("d20", "attack"), tags),
        parts=strengthened(attack.parts),
        ranged_parts=strengthened(attack.ranged_parts),
        reach=attack.reach and total(ledger.settle("reach", (part("", attack.reach),), tags=tags, least=5)),
    )


def without_ability(attack: Attack) -> Attack:
    """Its damage loses the ability modifier, unless that is negative."""
    kept = tuple(each for each in attack.parts[0].modifiers if each.label not in ABILITY_LABELS or each.value < 0)
    return replace(attack, parts=(replace(attack.parts[0], modifiers=kept), *attack.parts[1:]))


def _with_modifier(attack: Attack, bound: Bound[Wield]) -> Attack:
    formula = bound.trait.modifier
    old = next((each for each in attack.modifiers if each.label in ABILITY_LABELS), None)
    if formula is None or old is None or bound.amount(formula).flat <= old.value:
        return attack
    new = part(LABELS.get(formula, "spellcasting"), bound.amount(formula).flat)

    def swapped(parts: Parts) -> Parts:
        return tuple(new if each == old else each for each in parts)

    return replace(
        attack,
        modifiers=swapped(attack.modifiers),
        parts=tuple(replace(each, modifiers=swapped(each.modifiers)) for each in attack.parts),
        ranged_parts=tuple(replace(each, modifiers=swapped(each.modifiers)) for each in attack.ranged_parts),
        tags=attack.tags.difference(LABELS) | ({formula} & set(LABELS)),
    )


def _with_dice(parts: tuple[Damage, ...], bound: Bound[Wield]) -> tuple[Damage, ...]:
    if not parts:
        return parts
    first = replace(parts[0], type=bound.trait.type or parts[0].type)
    # Fixed damage, such as an Unarmed Strike's 1, is a part with no label.
    fixed = () if first.count else tuple(each for each in first.modifiers if not each.label)
    for count, sides in bound.amount(bound.trait.dice or "0").dice[:1]:
        if count * (sides + 1) > first.count * (first.sides + 1) + 2 * total(fixed):
            first = Damage(count, sides, first.type, tuple(each for each in first.modifiers if each not in fixed))
    return (first, *parts[1:])
