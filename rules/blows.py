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
