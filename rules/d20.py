"""A d20 test with everything that bears on it: bonuses, bonus dice, advantage and the rules that bend the die."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from rules import checks
from rules.checks import Edge
from rules.dice import Dice, Die, Modifier, Roll
from rules.formulas import Amount
from rules.traits import Bonus, Bound, Special, Trait
from rules.traits import Edge as EdgeTrait

type InForce = Sequence[Bound[Trait]]


def rule_value(traits: Iterable[Bound[Trait]], name: str) -> int:
    """The highest value that a rule has among these traits, or 0 without it."""
    values = (b.amount(b.trait.value).flat for b in traits if isinstance(b.trait, Special) and b.trait.name == name)
    return max(values, default=0)


def added(traits: InForce, to: Collection[str], usual: Collection[str] | None) -> list[tuple[Bound[Trait], Amount]]:
    """The bonuses to add to a roll: all but those that a sheet's number has already, under its `usual` tags."""
    amounts = [(b, b.amount(b.trait.amount)) for b in traits if isinstance(b.trait, Bonus) and b.trait.to in to]
    return [(b, amount) for b, amount in amounts if amount.dice or usual is None or not b.trait.holds(usual)]


@dataclass(frozen=True)
class Test:
    label: str
    modifiers: tuple[Modifier, ...]
    advantage: bool = False
    disadvantage: bool = False
    dice: Amount = Amount()  # noqa: RUF009
    lucky: bool = False
    least: int = 0
    # The effects whose traits counted.
    counted: frozenset[str] = frozenset()

    @classmethod
    def of(
        cls,
        kind: str,
        label: str,
        base: Sequence[Modifier],
        usual: Collection[str] | None,
        own: InForce,
        theirs: InForce = (),
    ) -> "Test":
        """`own` are the roller's traits that hold of this roll, and `theirs` those of the other party to it."""
        mine, against = ("d20", kind), {"attack": ("attacked",), "save": ("their_save",)}.get(kind, ())
        extras = added(own, mine, usual) + added(theirs, against, None)
        edges = [b for traits, to in ((own, mine), (theirs, against)) for b in traits if _is_edge(b.trait, to)]
        flat = [Modifier(label=bound.label, value=amount.flat) for bound, amount in extras if amount.flat]
        return cls(
            label,
            (*base, *flat),
            advantage=any(bound.trait.kind == "advantage" for bound in edges),
            disadvantage=any(bound.trait.kind == "disadvantage" for bound in edges),
            dice=Amount(tuple(dice for _, amount in extras for dice in amount.dice)),
            lucky=bool(rule_value(own, "luck")),
            least=rule_value(own, "reliable"),
            counted=frozenset(b.effect for b in (*edges, *(b for b, _ in added(own, mine, None) + extras)) if b.effect),
        )

    @property
    def edge(self) -> Edge:
        return checks.edge(self.advantage, self.disadvantage)

    @property
    def sides(self) -> list[int]:
        return checks.d20_sides(self.edge) + self.dice.sides

    def roll(self, dice: Dice) -> Roll:
        plain = checks.d20(dice, self.modifiers, self.edge)
        twenties, more = list(plain.dice), self.dice.throw(dice)
        if self.lucky and plain.natural == 1:
            twenties = _with_luck(twenties, dice.face(20), highest=self.edge != "disadvantage")
        natural = next(die.face for die in twenties if die.kept)
        raised = [Modifier(label=f"counts as {self.least}", value=self.least - natural)] if natural < self.least else []
        formula = plain.formula + (f"+{self.dice}".replace("+-", "-") if self.dice.dice else "")
        return Roll.of(formula, [*twenties, *more], [*raised, *self.modifiers], self.label)


def _is_edge(trait: Trait, to: Collection[str]) -> bool:
    return isinstance(trait, EdgeTrait) and trait.to in to


def _with_luck(twenties: list[Die], face: int, *, highest: bool) -> list[Die]:
    faces = [die.face for die in twenties if not die.kept] + [face]
    kept = faces.index(max(faces) if highest else min(faces))
    return [Die(sides=20, face=1, kept=False), *(Die(sides=20, face=f, kept=n == kept) for n, f in enumerate(faces))]


def adjusted(roll: Roll, by: Amount, label: str, dice: Dice) -> Roll:
    """A roll that has been made, with something added to it."""
    flat = [Modifier(label=label, value=by.flat)] if by.flat else []
    formula = f"{roll.formula}+{by}".replace("+-", "-")
    return Roll.of(formula, [*roll.dice, *by.throw(dice)], [*roll.modifiers, *flat], roll.label)


def rerolled(roll: Roll, dice: Dice) -> Roll:
    """The same roll with a new d20, which stands whatever it shows."""
    old = [die.model_copy(update={"kept": False}) if die.sides == 20 else die for die in roll.dice]
    return Roll.of(roll.formula, [Die(sides=20, face=dice.face(20)), *old], roll.modifiers, roll.label)
