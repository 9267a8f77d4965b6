"""What allies lend to those who stand near them."""

from dataclasses import replace

from combat import situations
from rules.d20 import Test
from rules.dice import Modifier
from rules.traits import Bonus, Bound, Trait, Unaffected
from world.scene import Occupant


def around(who: Occupant) -> list[Bound[Trait]]:
    """The traits of others that reach someone. Only a hero's build has an aura."""
    givers = (each for each in who.scene.occupants if each != who and each.row.build and each.can_act)
    return [
        bound
        for giver in givers
        for bound in giver.sheet.traits
        if isinstance(bound.trait, Bonus | Unaffected)
        and bound.trait.aura != "0"
        and giver.feet_to(who) <= bound.amount(bound.trait.aura).flat
        and bound.trait.holds(giver.sheet.tags)
        and situations.friends(giver, who)
    ]


def shielded(who: Occupant, save: Test) -> Test:
    """A save with the best of the auras on it, unless the saver has that power themself."""
    own = {bound.power for bound in who.sheet.traits}
    lent = [
        Modifier(label=bound.label, value=bound.amount(bound.trait.amount).flat)
        for bound in around(who)
        if bound.trait.kind == "bonus" and bound.trait.to == "save" and bound.power not in own
    ]
    return replace(save, modifiers=(*save.modifiers, max(lent, key=lambda each: each.value))) if lent else save
