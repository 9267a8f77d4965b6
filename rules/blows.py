"""Rolling damage, from a weapon or anything else."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from rules.damage import DamagePart, DamageType
from rules.dice import Dice, Die, Modifier, Roll
from rules.formulas import Amount
from rules.sheet import Damage

GREAT_WEAPON_LEAST = 3


def parts_of(amount: Amount, kind: DamageType, label: str = "") -> list[Damage]:
    """A negative count of dice is subtracted."""
    flat = (Modifier(label=label, value=amount.flat),) if amount.flat else ()
    dice = amount.dice or ((0, 0),)
    return [Damage(count, sides, kind, flat if n == 0 else ()) for n, (count, sides) in enumerate(dice)]


def doubled(parts: Iterable[Damage]) -> list[Damage]:
    """A critical hit's dice."""
    return [replace(part, count=part.count * 2) if part.count > 0 else part for part in parts]


def sides(parts: Iterable[Damage]) -> list[int]:
    """One entry a die, in the order rolled. Empty for fixed damage, such as an Unarmed Strike's."""
    return [part.sides for part in parts for _ in range(abs(part.count))]


def roll(
    parts: Sequence[Damage],
    dice: Dice,
    label: str,
    *,
    least: int = 1,
    twice: bool = False,
    rerolls: int = 0,
    bursts: int = 0,
) -> tuple[Roll, list[int]]:
    """The roll, and what each part came to.

    `least`, `twice` and `bursts` (a die more for each highest face) bend the first part, and `rerolls` the worst dice.
    """
    faces = [[dice.face(part.sides) for _ in range(abs(part.count))] for part in parts]
    dropped: list[Die] = []
    if twice and parts[0].count > 0:
        again = [dice.face(parts[0].sides) for _ in faces[0]]
        worse, faces[0] = sorted([faces[0], again], key=sum)
        dropped += [Die(sides=parts[0].sides, face=face, kept=False) for face in worse]
    for face in faces[0]:
        if face == parts[0].sides and len(faces[0]) < parts[0].count + bursts:
            faces[0].append(dice.face(face))
    poor = [(f, p, n) for p, each in enumerate(faces) for n, f in enumerate(each) if f * 2 <= parts[p].sides]
    for face, p, n in sorted(poor)[:rerolls]:
        dropped.append(Die(sides=parts[p].sides, face=face, kept=False))
        faces[p][n] = dice.face(parts[p].sides)
    amounts = [sum(each) * (-1 if part.count < 0 else 1) + part.bonus for part, each in zip(parts, faces, strict=True)]
    modifiers = [modifier for part in parts for modifier in part.modifiers]
    if raised := sum(max(0, least - face) for face in faces[0]):
        amounts[0] += raised
        modifiers.append(Modifier(label=f"no die below {least}", value=raised))
    kept = [
        Die(sides=p.sides, face=f, subtracted=p.count < 0) for p, each in zip(parts, faces, strict=True) for f in each
    ]
    formula = "+".join(str(part) if part.count else str(part.bonus) for part in parts).replace("+-", "-")
    total = sum(part.amount for part in dealt(zip(parts, amounts, strict=True)))
    return Roll(formula=formula, label=label, dice=(*kept, *dropped), modifiers=tuple(modifiers), total=total), amounts


def dealt(rolled: Iterable[tuple[Damage, int]], *, halved: bool = False) -> list[DamagePart]:
    """The damage of each type, which is never less than nothing."""
    totals: Counter[DamageType] = Counter()
    for part, amount in rolled:
        totals[part.type] += amount
    return [DamagePart(amount=max(0, total) // (2 if halved else 1), type=kind) for kind, total in totals.items()]


def shifted(amounts: Sequence[int], change: int) -> tuple[int, ...]:
    """A rise goes to the first part, and a fall comes off the parts in order."""
    changed = []
    for amount in amounts:
        changed.append(max(min(amount, 0), amount + change))
        change -= changed[-1] - amount
    return tuple(changed)


def with_a_one_rerolled(
    rolled: Roll, parts: Sequence[Damage], amounts: Sequence[int], dice: Dice
) -> tuple[Roll, tuple[int, ...]]:
    """The largest die that shows a 1 is rolled again, and the new face stands."""
    ones = [(die.sides, n) for n, die in enumerate(rolled.dice) if die.kept and die.face == 1 and not die.subtracted]
    if not ones:
        return rolled, tuple(amounts)
    size, place = max(ones)
    new = Die(sides=size, face=dice.face(size))
    shown = [*rolled.dice[:place], new, *rolled.dice[place + 1 :], Die(sides=size, face=1, kept=False)]
    owner = next(n for n, part in enumerate(parts) if part.sides == size and part.count > 0)
    raised = tuple(amount + (new.face - 1) * (n == owner) for n, amount in enumerate(amounts))
    return rolled.model_copy(update={"dice": tuple(shown), "total": rolled.total + new.face - 1}), raised
