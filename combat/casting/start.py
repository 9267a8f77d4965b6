"""Beginning a use: paying for it, announcing it, giving others their chance to stop it, and tidying up after it."""

from collections.abc import Iterable

from campaigns import clock
from campaigns.happenings import Notice
from campaigns.ids import new_id
from campaigns.steps import Step
from campaigns.turn import Turn
from characters import rolls
from combat import economy, situations
from combat.casting import routines, targets, ways
from combat.casting.events import Befell, PowerUsed
from combat.casting.picking import Singling
from combat.casting.targets import Aim
from combat.casting.use import Apply, Payment, Use, amend, now
from combat.casting.ways import Way
from combat.fight import fight_of
from rules import d20, formulas
from rules.activities import Effect, Outcomes
from rules.powers import Active, transmuted, walk
from rules.time import MINUTE
from rules.traits import Edge, Trait
from world import effects, rolled, stage
from world.rolled import Tested
from world.scene import Occupant

# Before the id of a target who saves at a disadvantage. As a tag of the use, it stays with all that the use leaves.
HAMPERS = "hampers:"


class Casting(Notice, frozen=True):
    """A spell has been begun and has not yet taken effect."""

    caster: str
    name: str
    power: str
    # Those whom it names, as an area does not.
    targets: tuple[str, ...]


class Lapse(Step, frozen=True):
    """End effects that were due to end once the thing that they bore on was over."""

    bearer: str
    effects: tuple[str, ...]

    def run(self, turn: Turn) -> None:
        if bearer := stage.occupant(turn, self.bearer):
            for effect in (each for each in bearer.effects if each.id in self.effects):
                if effect.variables.get("used", 0) + 1 < effect.effect.times:
                    effects.tally(turn, bearer, effect, "used")
                else:
                    effects.end_these(turn, bearer, [effect.id])


def lapse_later(turn: Turn, bearer: Occupant, ids: list[str]) -> None:
    if ids:
        turn.push(Lapse(bearer=bearer.id, effects=tuple(ids)))


def describe(way: Way, payment: Payment, aim: Aim, more_tags: tuple[str, ...] = ()) -> Use:
    spell, effect, variables, target = way.spell, way.effect, way.variables(payment), way.activity.target
    seconds = (
        formulas.number(way.activity.seconds, variables) if way.activity.seconds else spell.seconds if spell else 0
    )
    if effect and effect.expires is not None:
        seconds = max(1, effect.expires - now(way.who.scene))
    concentrates = spell and spell.concentration and formulas.number(way.activity.concentrates, variables)
    return Use(
        user=way.who.id,
        room=way.who.scene.id,
        power=way.power.slug,
        name=way.power.name,
        variables=variables,
        tags=(*way.tags, *more_tags, *_hampered(way, aim)),
        paid=payment,
        takes=way.takes,
        effect=effect.id if effect else "",
        source=effect.source if effect else way.who.id,
        casting=effect.casting if effect else new_id() if concentrates else "",
        seconds=rolls.stretched(way.in_force, "spell_duration", seconds) if spell and seconds else seconds,
        origin=aim.at if (target.area in ("sphere", "cube", "wall") and way.range) or way.activity.from_zone else None,
        reach=targets.reach(way),
        separately=target.repeat,
        at=aim.at,
        cells=tuple(sorted(aim.cells)),
        around=formulas.number(target.size, variables) if target.area == "emanation" else 0,
    )


def _hampered(way: Way, aim: Aim) -> list[str]:
    """The first who was named, or else the first foe whom the caster sees it fall on."""
    if not way.spell or not d20.rule_value(way.in_force, "heightened"):
        return []
    caught = [*aim.named, *aim.targets, *(each for each in way.who.scene.occupants if each.at in aim.cells)]
    return [f"{HAMPERS}{e.id}" for e in caught if way.who.sees(e) and not situations.friends(way.who, e)][:1]


def begin(turn: Turn, way: Way, payment: Payment, aim: Aim, outcomes: Outcomes, tags: tuple[str, ...] = ()) -> Use:
    """Everything that could refuse it has been checked. `outcomes` are those of its own that are still to happen."""
    user, spell = way.who, way.spell
    use = describe(way, payment, aim, tags)
    counted = [each.effect for each in way.in_force if _shapes_spells(each.trait)] if spell else []
    spent = effects.ended_by(user, "cast" if spell else "", [*counted, use.effect])
    takes = way.takes
    economy.spend(turn, user, takes)
    if takes == "attack":
        routines.note(turn, user, way.power.slug)
    ways.pay(turn, way, payment)
    if minutes := way.minutes(payment):
        clock.spend(turn, [user.id], minutes * MINUTE)
    if not way.activity.trigger or way.takes != "nothing" or payment.resource or way.activity.optional:
        _announce(turn, way, payment, aim)
    if spell:
        aim = _past_wards(turn, way, aim)
        named = () if aim.cells else tuple(dict.fromkeys(each.id for each in aim.targets if each != user))
        turn.notify(Casting(caster=user.id, name=spell.name, power=spell.slug, targets=named))
        for trait in (each.trait for each in way.in_force if each.trait.kind == "transmute"):
            outcomes = transmuted(outcomes, trait)
    concentrates = bool(spell and use.casting)
    clumsy = d20.rule_value(way.in_force, "fumbles") if spell and "S" in spell.components else 0
    fumbled = clumsy > 0 and rolled.die(turn, user.who, 100, "for a fumble") <= clumsy
    ids = tuple(each.id for each in aim.targets)
    steady = concentrates and bool(d20.rule_value(way.in_force, "steady"))
    turn.push(
        Release(use=use, outcomes=outcomes, targets=ids, concentrates=concentrates, steady=steady, fumbled=fumbled)
    )
    lapse_later(turn, user, spent)
    return use


def turned_aside(turn: Turn, attacker: Occupant, target: Occupant, tags: Iterable[str]) -> bool:
    dc = d20.rule_value(situations.traits(target, attacker, tags), "sanctuary")
    if not dc:
        return False
    roll = rolls.save(attacker, "wis", ["spell", "magic"]).roll(turn.dice)
    event = Tested(who=attacker.who, roll=roll, dc=dc, passed=roll.total >= dc)
    attacker.show(turn, event)
    return not event.passed


def _past_wards(turn: Turn, way: Way, aim: Aim) -> Aim:
    """Without those from whom a harmful spell is turned aside. An area never is, and an attack is as it is rolled."""
    rolled = way.activity.trigger == "hit" or any(e.kind.endswith("attack") for e in walk(way.activity.do))
    if aim.cells or rolled or not way.harms:
        return aim
    safe = [each for each in dict.fromkeys(aim.targets) if turned_aside(turn, way.who, each, way.tags)]
    others = [each for each in unwarded_foes(way.who) if safe and targets.fits(way, each)]
    among = tuple(each.id for each in others if way.activity.target.repeat or each not in aim.targets)
    for warded in safe:
        turn.push(
            CastOnAnother(room=way.who.scene.id, chooser=way.who.id, among=among, times=aim.targets.count(warded))
        )
    return Aim([each for each in aim.targets if each not in safe], aim.at)


def unwarded_foes(who: Occupant) -> list[Occupant]:
    fight = fight_of(who)
    foes = [each for each in fight.foes(who) if who.sees(each) and not each.under("sanctuary")] if fight else []
    return sorted(foes, key=who.feet_to)


class TurnedAside(Singling, frozen=True):
    prompt: str = "A ward turns you aside. Choose another target, or let it go."
    optional: bool = True


class CastOnAnother(TurnedAside, frozen=True):
    times: int

    def picked(self, turn: Turn, chosen: str) -> None:
        amend(turn, Release, lambda release: {"targets": (*release.targets, *[chosen] * self.times)})


def _shapes_spells(trait: Trait) -> bool:
    """Whether it is made for spells, as Metamagic is, and so is spent by the next one that it holds of."""
    return "spell" in trait.when or (trait.kind == "rule" and trait.name in ("quickened", "subtle", "careful"))


def _announce(turn: Turn, way: Way, payment: Payment, aim: Aim) -> None:
    user, spell = way.who, way.spell
    named = [] if aim.cells else list(dict.fromkeys(aim.targets))
    event = PowerUsed(
        user=user.who,
        targets=tuple(each.who for each in named),
        power=way.power.slug,
        name=way.name,
        kind=way.kind,
        slot=payment.slot if spell and payment.slot > spell.level else 0,
        ritual=payment.ritual,
    )
    user.show(turn, event)


class Release(Step, frozen=True):
    use: Use
    outcomes: Outcomes
    targets: tuple[str, ...]
    concentrates: bool = False
    steady: bool = False
    countered: bool = False
    fumbled: bool = False

    def run(self, turn: Turn) -> None:
        use, user = self.use, stage.occupant(turn, self.use.user)
        if user is None:
            return
        if self.countered or self.fumbled:
            if self.countered:
                ways.repay(turn, user, use.paid)
            user.show(turn, Befell(who=user.who, verb="lose", rest="the spell"))
            return
        if self.concentrates:
            _concentrate(turn, user, use, steady=self.steady)
        groups = [(each,) for each in self.targets] if use.separately else [self.targets]
        turn.push(*(Apply(use=use, outcomes=self.outcomes, targets=group) for group in groups))
        if self.concentrates and all(each.kind != "ruling" for each in self.outcomes):
            turn.push(LetGoIfIdle(user=user.id, casting=use.casting))


def _concentrate(turn: Turn, user: Occupant, use: Use, *, steady: bool) -> None:
    effects.end(turn, user, lambda each: each.concentrates)
    traits = (Edge(kind="advantage", to="save", when=("concentration",)),) if steady else ()
    marker = Active(
        id=use.casting,
        name=use.name,
        power=use.power,
        effect=Effect(kind="effect", traits=traits, ends_on=("incapacitated",)),
        source=user.id,
        variables={"slot": use.paid.slot},
        casting=use.casting,
        concentrates=True,
        expires=now(user.scene) + use.seconds if use.seconds else None,
    )
    effects.give(turn, user, marker)


class LetGoIfIdle(Step, frozen=True):
    """A spell that everyone resisted leaves nothing to concentrate on."""

    user: str
    casting: str

    def run(self, turn: Turn) -> None:
        user = stage.occupant(turn, self.user)
        left = [each for bearer in effects.bearers(turn, self.casting) for each in bearer.effects]
        if not user or any(each.casting == self.casting and not each.concentrates for each in left):
            return
        if not any(zone["use"].get("casting") == self.casting for zone in user.scene.room.zones):
            effects.end_casting(turn, self.casting)
