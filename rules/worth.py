"""What an attack or a power is worth, in hit points, against a foe of whose defences nothing is known."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules import formulas
from rules.activities import AnyOutcome, Effect, Outcomes, Zone
from rules.formulas import Variables
from rules.sheet import Attack
from rules.traits import Trait

USUAL_AC, USUAL_SAVE = 14, 2
# How many of a creature's turns something that lasts is expected to count for.
LASTS = 2.0
# The share of a creature's turn that a condition or a rule takes from it.
HINDRANCE = {
    "blinded": 0.5,
    "charmed": 0.2,
    "frightened": 0.35,
    "grappled": 0.1,
    "incapacitated": 0.9,
    "paralyzed": 1.3,
    "petrified": 1.0,
    "poisoned": 0.3,
    "prone": 0.15,
    "restrained": 0.5,
    "stunned": 1.1,
    "unconscious": 1.2,
    "no-actions": 0.9,
    "no-attacks": 0.7,
    "no-bonus-action": 0.3,
}
BENEFIT = {"decoy": 0.6, "extra-action": 0.6}
# The share of a turn that a point of each is worth. Advantage counts as EDGE points.
POINT = {"ac": 0.08, "attack": 0.07, "save": 0.03, "d20": 0.1, "damage": 0.1, "attacked": -0.07}
EDGE = 4


def chance(bonus: float, *, advantage: bool = False, disadvantage: bool = False) -> float:
    plain = min(0.95, max(0.2, (21 + bonus - USUAL_AC) / 20))
    return plain if advantage == disadvantage else 1 - (1 - plain) ** 2 if advantage else plain**2


def damage_of(attack: Attack) -> float:
    """One that deals none is still made for what comes with it."""
    return max(0.5, sum(part.count * (part.sides + 1) / 2 + part.bonus for part in attack.parts))


def of_attack(attack: Attack) -> float:
    return damage_of(attack) * chance(attack.to_hit)


def of_a_turn(proficiency: int) -> float:
    """What one turn is taken to be worth, in the company that a creature of this standing keeps."""
    return 5.0 * proficiency - 4


@dataclass(frozen=True)
class Scales:
    """Weighs the outcomes of one use. `turn` is the worth of a creature's turn, and `blow` of a weapon attack."""

    variables: Variables
    turn: float
    blow: float = 0

    def average(self, formula: str) -> float:
        return formulas.amount(formula, self.variables).average

    def harm(self, outcomes: Outcomes) -> float:
        """To each target."""
        return sum(_likelihood(each) * self._harm(each) for each in outcomes if not each.to_self)

    def _harm(self, outcome: AnyOutcome) -> float:
        match outcome.kind:
            case "damage":
                return self.average(outcome.amount)
            case "weapon_attack":
                return self.blow
            case "attack":
                hits = chance(self.average(outcome.bonus))
                return self._either(hits, outcome.hit, outcome.miss, half=outcome.half)
            case "save":
                fails = min(0.95, max(0.2, (self.average(outcome.dc) - 1 - USUAL_SAVE) / 20))
                return self._either(fails, outcome.fail, outcome.success, half=outcome.half)
            case "effect":
                return max(0.0, -self._lasting(outcome))
            case "zone":
                return max(0.0, -self._lasting(outcome)) + self.harm(outcome.do)
            case "advance" | "pick":
                return self.harm(outcome.do)
        return 4 * self.turn if outcome.kind in ("kill", "fell") else 0

    def _either(self, odds: float, first: Outcomes, second: Outcomes, *, half: bool) -> float:
        halved = self.harm(tuple(each for each in first if each.kind == "damage")) / 2 if half else 0
        return odds * self.harm(first) + (1 - odds) * (halved + self.harm(second))

    def boon(self, outcomes: Iterable[AnyOutcome]) -> float:
        """What lasts and helps. Something that its bearer's first attack would end is of no use in a fight."""
        total = 0.0
        for each in outcomes:
            if each.kind == "heal" and each.temporary:
                total += self.average(each.amount) * 0.6
            elif each.kind == "effect" and "cast" not in each.ends_on:
                armed = max((self.harm(activity.do) for activity in each.activities if not activity.trigger), default=0)
                total += max(0.0, self._lasting(each)) + (0 if self._lasting(each) < 0 else armed * 0.9)
        return total

    def healing(self, outcomes: Outcomes) -> float:
        return sum(self.average(each.amount) for each in outcomes if each.kind == "heal" and not each.temporary)

    def _lasting(self, effect: Effect | Zone) -> float:
        """Above nothing if it helps its bearer, and below if it hinders."""
        share = sum(map(self._share, effect.traits)) - sum(HINDRANCE.get(each, 0) for each in effect.conditions)
        brief = isinstance(effect, Effect) and (effect.until or effect.ends_on)
        return max(-1.5, min(share, 1.0)) * self.turn * (1 if brief else LASTS)

    def _share(self, trait: Trait) -> float:
        match trait.kind:
            case "bonus":
                return POINT.get(trait.to, 0) * self.average(trait.amount)
            case "advantage" | "disadvantage":
                return POINT.get(trait.to, 0) * EDGE * (1 if trait.kind == "advantage" else -1)
            case "resistance":
                return 0.4 if not trait.types or "slashing" in trait.types else 0
            case "rule":
                return BENEFIT.get(trait.name, 0) - HINDRANCE.get(trait.name, 0)
        return 0


def _likelihood(outcome: AnyOutcome) -> float:
    """What depends on something about the target counts for half."""
    depends = outcome.when or outcome.any or outcome.hp_at_most is not None or outcome.hp_above is not None
    return outcome.chance / 100 * (0.5 if depends else 1)
