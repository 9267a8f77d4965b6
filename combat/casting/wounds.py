"""Damage and healing that no attack roll carries."""

from collections import Counter
from collections.abc import Sequence

from campaigns.ids import new_id
from campaigns.steps import Answer, Pause, Question
from campaigns.turn import Turn
from characters import resources
from combat import rolling, situations
from combat.casting.landing import Landing
from combat.casting.use import Use, performs, present
from combat.events import DamageRolled
from rules import blows, d20
from rules.activities import Damage, Effect, Heal, Show
from rules.d20 import InForce
from rules.damage import DAMAGE_TYPES, DamageType
from rules.formulas import Amount
from rules.powers import Active
from rules.sheet import Damage as Part
from rules.traits import Bonus
from world import effects, harm, stage
from world.scene import Occupant

WITHERED = "withered"


def bonus_parts(traits: InForce, usual: frozenset[str] | None, kind: DamageType) -> list[Part]:
    """The extra damage that traits add to a roll."""
    return [
        part
        for bound, amount in d20.added(traits, ["damage"], usual)
        if isinstance(bound.trait, Bonus)
        for part in blows.parts_of(amount, bound.trait.type or kind, bound.label)
    ]


def drain(turn: Turn, user: Occupant, target: Occupant, blow: Sequence[Damage], taken: int) -> None:
    """A blow may feed its user on the damage taken, or wither its target by as much."""
    if regained := int(taken * max((each.drain for each in blow), default=0)):
        harm.heal(turn, user, regained)
    if taken and not target.dead and any(each.withers for each in blow):
        wither(turn, target, taken)


def wither(turn: Turn, target: Occupant, by: int) -> None:
    """A creature dies whose HP maximum would fall to 0."""
    if target.sheet.hp_max <= by:
        harm.kill(turn, target)
        return
    lost = by + sum(each.variables["x"] for each in target.effects if each.power == WITHERED)
    effect = Effect(kind="effect", traits=(Bonus(kind="bonus", to="hp_max", amount="-x"),))
    withered = Active(id=new_id(), name="Lost vitality", power=WITHERED, effect=effect, variables={"x": lost})
    effects.give(turn, target, withered)


@performs("roll")
def show(turn: Turn, use: Use, user: Occupant, outcome: Show, _: list[Occupant]) -> None:
    roll = use.amount(outcome.amount).roll(turn.dice, use.name)
    user.show(turn, DamageRolled(attacker=user.who, roll=roll))


@performs("damage")
def deal(turn: Turn, use: Use, user: Occupant, blow: tuple[Damage, ...], targets: list[Occupant]) -> None:
    if hit := tuple(each.id for each in targets if any(use.applies(part, user, each) for part in blow)):
        Hurt(room=use.room, use=use, blow=blow, full=hit).threaten(turn)


class Hurt(Pause, frozen=True):
    """One roll for all targets. It is rolled by whoever the power is from, if they are still about."""

    use: Use
    blow: tuple[Damage, ...]
    full: tuple[str, ...]
    half: tuple[str, ...] = ()
    saved: bool = False

    def threaten(self, turn: Turn) -> None:
        """It lands once its targets have had the chance to lessen it."""
        for target in (*self.full, *self.half):
            turn.notify(harm.Threatened(target=target, by=self.use.source))
        turn.push(self)

    def _roller(self, turn: Turn) -> Occupant | None:
        return stage.occupant(turn, self.use.source) or stage.occupant(turn, self.use.user)

    def _traits(self, turn: Turn, roller: Occupant) -> InForce:
        tags = [*self.use.tags, *(each.type for each in self.blow if each.type), *["save"] * self.saved]
        return situations.traits(roller, None, tags)

    def _parts(self, turn: Turn, roller: Occupant) -> list[tuple[Damage, Part]]:
        use, first = self.use, self.blow[0]
        kind: DamageType = next((each for each in DAMAGE_TYPES if each in use.tags), "force")
        parts = [(each, p) for each in self.blow for p in blows.parts_of(use.amount(each.amount), each.type or kind)]
        extras = bonus_parts(self._traits(turn, roller), None, first.type or kind)
        return parts + [(first, part) for part in extras]

    def questions(self, turn: Turn) -> Sequence[Question]:
        roller = self._roller(turn)
        if roller is None or roller.scene.id != self.room:
            return []
        sides = blows.sides(part for _, part in self._parts(turn, roller))
        return rolling.ask_for(roller, f"Roll damage for {self.use.name}.", sides, forced=False)

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        roller, user = self._roller(turn), stage.occupant(turn, self.use.user)
        targets = [each for each in present(turn, (*self.full, *self.half)) if not each.dead]
        if not roller or not user or not targets:
            return
        parts, traits = self._parts(turn, roller), self._traits(turn, roller)
        dice, label = rolling.dice_of(turn, roller, answers), f"{self.use.name} damage"
        rerolls, bursts = d20.rule_value(traits, "empowered"), self.use.number(self.blow[0].explodes)
        roll, amounts = blows.roll([p for _, p in parts], dice, label, rerolls=rerolls, bursts=bursts)
        causes, rolled = zip(*parts, strict=True)
        landing = HurtLands(roll=roll, parts=rolled, amounts=tuple(amounts), hurt=self, causes=causes, roller=roller.id)
        landing.begin(turn, roller, self.use.tags)
        effects.lapse(turn, roller, "", [bound.effect for bound, _ in d20.added(traits, ["damage"], None)])


class HurtLands(Landing, frozen=True):
    hurt: Hurt
    roller: str
    # The outcome that each part comes of.
    causes: tuple[Damage, ...]

    def run(self, turn: Turn) -> None:
        hurt, use = self.hurt, self.hurt.use
        roller, user = stage.occupant(turn, self.roller), stage.occupant(turn, use.user)
        targets = [each for each in present(turn, (*hurt.full, *hurt.half)) if not each.dead]
        if not roller or not user or not targets:
            return
        if self.roll.dice:
            scene = targets[0].scene
            scene.emit(turn, DamageRolled(attacker=roller.who, roll=self.roll), scene.witnesses(roller, *targets))
        for target in targets:
            rolled = zip(self.causes, self.parts, self.amounts, strict=True)
            mine = [(part, amount) for cause, part, amount in rolled if use.applies(cause, user, target)]
            if mine and not target.dead:
                dealt = blows.dealt(mine, halved=target.id in hurt.half)
                drain(turn, user, target, hurt.blow, harm.hurt(turn, target, dealt, by=roller, tags=use.tags))


@performs("heal")
def mend(turn: Turn, use: Use, user: Occupant, outcome: Heal, targets: list[Occupant]) -> None:
    if living := tuple(each.id for each in targets if not each.dead):
        turn.push(Mend(room=use.room, use=use, heal=outcome, targets=living))


class Mend(Pause, frozen=True):
    use: Use
    heal: Heal
    targets: tuple[str, ...]

    def _amount(self, user: Occupant) -> Amount:
        extras = (
            [] if self.heal.temporary else d20.added(situations.traits(user, None, self.use.tags), ["healing"], None)
        )
        # A bonus to healing may depend on the slot, which only the use knows.
        formulas = [bound.trait.amount for bound, _ in extras if isinstance(bound.trait, Bonus)]
        own = Amount(tuple((count, sides) for sides, count in Counter(self._hit_dice(user)).items()))
        return sum(map(self.use.amount, formulas), own + self.use.amount(self.heal.amount))

    def _hit_dice(self, user: Occupant) -> list[int]:
        return resources.hit_dice(user)[: self.use.number(self.heal.hit_dice)]

    def questions(self, turn: Turn) -> Sequence[Question]:
        user = stage.occupant(turn, self.use.user)
        return (
            rolling.ask_for(user, f"Roll for {self.use.name}.", self._amount(user).sides, forced=False) if user else []
        )

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        user, heal = stage.occupant(turn, self.use.user), self.heal
        if user is None:
            return
        amount = self._amount(user)
        for sides in self._hit_dice(user):
            resources.spend(turn, user, f"hit-die-{sides}", 1)
        roll = amount.roll(rolling.dice_of(turn, user, answers), f"{self.use.name} healing")
        if roll.dice:
            user.show(turn, DamageRolled(attacker=user.who, roll=roll))
        pool, most = max(0, roll.total), amount.flat + sum(count * sides for count, sides in amount.dice)
        traits = [] if heal.temporary else situations.traits(user, None, self.use.tags)
        pool = most if d20.rule_value(traits, "supreme-healing") else pool
        for target in sorted(present(turn, self.targets), key=lambda each: each.row.hp):
            given = most if target.under("maximise-healing") and not heal.temporary else pool
            if not heal.temporary:
                given = min(given, max(0, int(target.sheet.hp_max * heal.up_to) - target.row.hp))
            harm.heal(turn, target, given, temporary=heal.temporary, by=user.id)
            pool -= given * heal.shared
        back = d20.rule_value(traits, "healer-healed")
        if back and self.use.paid.is_slot and any(each != user.id for each in self.targets):
            harm.heal(turn, user, back + self.use.paid.slot)
