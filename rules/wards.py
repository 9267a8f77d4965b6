"""What lessens or adds to damage before resistance does."""

from rules.d20 import InForce
from rules.damage import DamagePart
from rules.dice import Dice
from rules.traits import Trait


def bears_on_damage(trait: Trait) -> bool:
    return (trait.kind == "bonus" and trait.to == "damage_taken") or (
        trait.kind == "scale" and trait.of == "damage_taken"
    )


def softened(parts: list[DamagePart], guards: InForce, dice: Dice) -> list[DamagePart]:
    """A reduction comes off the parts in order, until it is used up."""
    amounts = [part.amount for part in parts]
    for guard in guards:
        if guard.trait.kind == "scale":
            amounts = [int(amount * guard.trait.by) for amount in amounts]
        elif guard.trait.kind == "bonus":
            change = guard.amount(guard.trait.amount).roll(dice).total
            for place, amount in enumerate(amounts):
                amounts[place] = max(0, amount + change)
                change -= amounts[place] - amount
    return [DamagePart(amount=amount, type=part.type) for part, amount in zip(parts, amounts, strict=True)]
