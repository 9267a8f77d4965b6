"""Activities that a moment sets off: at once if they are free and certain, or else by their owner's choice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import BaseModel

from campaigns.refusals import Refusal
from campaigns.steps import Answer, Pause, Question, Step
from campaigns.turn import Turn
from characters import rolls
from combat import rolling
from combat.casting import picking, start, targets
from combat.casting.targets import Aim
from combat.casting.use import Payment, amend
from combat.casting.ways import Way, ways
from combat.fight import fight_of
from rules import blows, formulas
from rules.activities import AnyOutcome, Moment, Outcomes
from rules.damage import DamageType
from rules.sheet import Damage
from world import stage
from world.scene import Occupant

DECLINE = "decline"
# For these the other party is whoever is near enough, so the activity's range counts.
_AT_A_DISTANCE = ("foe-succeeded", "foe-damaging", "foe-casting", "foe-fell", "damaged", "softened", "other-turn-start")
_AFTER_A_ROLL = ("hit", "missed", "failed", "rolled-one", "foe-succeeded", "foe-damaging")
_OF_THE_SOURCE = ("source-turn-start", "source-turn-end")
_OWN_MOMENTS = (
    *_OF_THE_SOURCE,
    "turn-start",
    "turn-end",
    "initiative",
    "short-rest",
    "long-rest",
    "failed",
    "rolled-one",
    "died",
)


class Occasion(BaseModel, frozen=True):
    moment: Moment
    owner: str
    other: str = ""
    tags: tuple[str, ...] = ()
    # What has just happened, in the owner's words.
    note: str = ""
    # For a hit, the type of its damage.
    type: DamageType = "bludgeoning"
    # For one who is struck, by how much the roll beat their AC.
    margin: int = 0


class Riding(Pause, frozen=True):
    """The base of the step that deals a hit's damage, to which a trigger can add."""

    # What has been added to it, by the slug of the power that did.
    riders: dict[str, tuple[Damage, ...]] = {}
    afterwards: tuple[start.Release, ...] = ()
    # What takes the place of the attack's own first damage.
    instead: tuple[Damage, ...] = ()

    def replaced(self, parts: Sequence[Damage]) -> list[Damage]:
        return [*self.instead, *parts[1:]] if self.instead else list(parts)


def is_a_choice(way: Way) -> bool:
    activity = way.activity
    return bool(
        way.takes != "nothing"
        or activity.spends
        or activity.forgoes
        or way.spell
        or activity.optional
        or activity.opt_in
    )


def _adds_to_a_roll(way: Way) -> bool:
    """Whether it is a choice about a roll that has been made. What finishes something that they began is no such."""
    begun = way.effect or any(tag.startswith("power:") for tag in way.activity.when)
    return way.activity.trigger in _AFTER_A_ROLL and not begun and is_a_choice(way)


def switch(way: Way) -> str:
    """Whether it happens `always`, if its owner says so (`ask`), or `never`."""
    activity = way.activity
    # What someone else has given them, such as a bard's inspiration, was given to be used.
    if activity.opt_in and not (way.effect and way.effect.source != way.who.id):
        return rolls.opted_in(way.who, way.power.slug, activity.usually)
    if way.who.row.playable and way.who.row.build and _adds_to_a_roll(way):
        return rolls.opted_in(way.who, way.power.slug, activity.usually)
    return str(way.who.row.switches.get(way.power.slug, activity.usually)) if is_a_choice(way) else "always"


def _pointless(way: Way) -> bool:
    """Whether all that it does is give back what has not been lost."""
    who = way.who

    def idle(outcome: AnyOutcome) -> bool:
        if outcome.kind == "restore" and outcome.resource in who.sheet.resources:
            return way.left(outcome.resource) >= who.sheet.resources[outcome.resource].max
        return outcome.kind == "heal" and not outcome.temporary and who.row.hp >= who.sheet.hp_max

    return way.activity.target.who == "self" and all(map(idle, way.activity.do))


def _too_little(way: Way, margin: int) -> bool:
    """Whether all that it does is raise their AC against this one attack, and not by enough."""

    def idle(outcome: AnyOutcome) -> bool:
        if outcome.kind != "effect" or "attacked" not in outcome.ends_on:
            return False
        guards = [each.amount for each in outcome.traits if each.kind == "bonus" and each.to == "ac"]
        return bool(guards) and sum(formulas.number(each, way.who.sheet.variables) for each in guards) <= margin

    return bool(way.activity.do) and all(map(idle, way.activity.do))


def _nobody_to_pick(way: Way, other: Occupant | None, tags: Sequence[str]) -> bool:
    do, at = way.activity.do, (other or way.who).at
    return bool(do) and all(e.kind == "pick" and not (e.holds(tags) and picking.candidates(way.who, e, at)) for e in do)


def _open(turn: Turn, occasion: Occasion) -> Iterator[tuple[Way, Payment]]:
    owner, other = stage.occupant(turn, occasion.owner), stage.occupant(turn, occasion.other)
    for way in ways(owner) if owner and owner.dead == (occasion.moment == "died") else ():
        if way.activity.trigger != occasion.moment or switch(way) == "never":
            continue
        if occasion.moment in _OF_THE_SOURCE and not (way.effect and way.effect.source == occasion.other):
            continue
        if occasion.moment in _OWN_MOMENTS and _pointless(way):
            continue
        if occasion.moment == "struck" and _too_little(way, occasion.margin):
            continue
        # The house is never left waiting on a ruling, and spends nothing on a hunch.
        if (way.is_ruling or way.activity.opt_in) and rolling.controller(way.who) == "gm":
            continue
        if (
            occasion.moment == "struck"
            and "attack" not in occasion.tags
            and set(way.activity.any).isdisjoint(occasion.tags)
        ):
            continue
        far = other and way.range and way.who.feet_to(other) > way.range
        unseen = other and way.takes == "reaction" and occasion.moment != "struck" and not way.who.sees(other)
        aimed = occasion.moment in _AT_A_DISTANCE and (way.range or way.activity.target.who != "self")
        if aimed and (not other or other.scene is not way.who.scene or far or unseen):
            continue
        for payment in way.payments():
            usable = not payment.ritual and not way.obstacle(payment, other, occasion.tags)
            if usable and not _nobody_to_pick(way, other, occasion.tags):
                yield way, payment


def _forgone(way: Way, hit: Riding) -> dict[str, tuple[Damage, ...]] | None:
    """A hit's riders without the dice that an activity gives up, or None if it has too few."""
    cost = way.activity.forgoes
    if not cost:
        return hit.riders
    added, count = hit.riders.get(cost.resource), formulas.number(cost.amount, way.who.sheet.variables)
    if not added or added[0].count < count:
        return None
    return hit.riders | {cost.resource: (replace(added[0], count=added[0].count - count), *added[1:])}


def _payable(turn: Turn, occasion: Occasion) -> Iterator[tuple[Way, Payment]]:
    """What is open, once whatever was certain has joined the hit."""
    hit = next((step for step in reversed(turn.stack) if isinstance(step, Riding)), None)
    for way, payment in _open(turn, occasion):
        if not way.activity.forgoes or (hit and _forgone(way, hit) is not None):
            yield way, payment


def offer(turn: Turn, occasion: Occasion) -> bool:
    """Push whatever the moment sets off, and say whether there was anything."""
    found = {way.key: way for way, _ in _open(turn, occasion)}
    certain = [key for key, way in found.items() if switch(way) == "always"]
    turn.push(*(SetOff(occasion=occasion, way=key) for key in certain))
    if len(certain) < len(found):
        owner = stage.occupant(turn, occasion.owner)
        assert owner
        turn.push(Choose(room=owner.scene.id, occasion=occasion))
    return bool(found)


def offer_to_foes(turn: Turn, moment: Moment, doer: Occupant, tags: Sequence[str], note: str) -> bool:
    """Only in a fight is anyone a foe."""
    fight = fight_of(doer)
    foes = [each for each in fight.foes(doer) if each.can_act] if fight else []
    occasions = [Occasion(moment=moment, owner=foe.id, other=doer.id, tags=tuple(tags), note=note) for foe in foes]
    return sum(offer(turn, occasion) for occasion in occasions) > 0


def _set_off(turn: Turn, occasion: Occasion, way: Way, payment: Payment) -> None:
    owner, other = way.who, stage.occupant(turn, occasion.other)
    target = way.activity.target
    if target.area:
        try:
            aim = targets.aim(way, way.variables(payment), [], other.at if other else owner.at)
        except Refusal:
            return
    else:
        own = occasion.moment in _OWN_MOMENTS or (target.who == "self" and occasion.moment != "hit") or not other
        aim = Aim([owner if own or not other else other], other.at if other else owner.at)
    tags = tuple(tag for tag in occasion.tags if tag == "critical")
    if occasion.moment != "hit":
        if occasion.moment in ("softened", "missed"):
            tags = (occasion.type, *(tag for tag in occasion.tags if tag in ("melee", "ranged")))
        start.begin(turn, way, payment, aim, way.activity.do, tags)
        return
    joins = [
        each for each in way.activity.do if each.kind == "damage" and not (each.to_self or each.drain or each.withers)
    ]
    rest: Outcomes = tuple(each for each in way.activity.do if each not in joins)
    before = len(turn.pushed)
    use = start.begin(turn, way, payment, aim, rest, tags)
    dealt = [
        (each.instead, part)
        for each in joins
        if each.kind == "damage" and use.applies(each, owner, other)
        for part in blows.parts_of(use.amount(each.amount), each.type or occasion.type, use.name)
    ]
    riders, instead = ([part for replaces, part in dealt if replaces == wanted] for wanted in (False, True))
    # What else it does waits until the hit's damage has been dealt.
    (release,) = [step for step in turn.pushed[before:] if isinstance(step, start.Release)]
    turn.pushed.remove(release)

    def joined(hit: Riding) -> dict[str, object]:
        kept = _forgone(way, hit) or {}
        return {
            "riders": kept | {use.power: (*kept.get(use.power, ()), *riders)},
            "instead": tuple(instead) or hit.instead,
            "afterwards": (*hit.afterwards, release),
        }

    amend(turn, Riding, joined)


class SetOff(Step, frozen=True):
    occasion: Occasion
    way: str

    def run(self, turn: Turn) -> None:
        for way, payment in _payable(turn, self.occasion):
            if way.key == self.way:
                _set_off(turn, self.occasion, way, payment)
                return


class Choose(Pause, frozen=True):
    """The house takes the first thing on offer. After a hit, the rest is offered again."""

    occasion: Occasion
    taken: tuple[str, ...] = ()

    def _options(self, turn: Turn) -> dict[str, tuple[Way, Payment]]:
        options: dict[str, tuple[Way, Payment]] = {}
        for way, payment in _payable(turn, self.occasion):
            if switch(way) == "ask" and way.power.slug not in self.taken:
                # The cheapest way of paying goes by the plain name.
                alike = [each for each in way.power.activities if each.trigger == way.activity.trigger]
                plain = way.power.slug if len(alike) == 1 else f"{way.power.slug}:{way.option}"
                options.setdefault(f"{plain}:{payment.slot}" if plain in options else plain, (way, payment))
        return options

    def questions(self, turn: Turn) -> Sequence[Question]:
        options, owner = self._options(turn), stage.occupant(turn, self.occasion.owner)
        if not options or not owner or rolling.controller(owner) == "gm":
            return []
        labels = {
            key: f"{way.name}, level {payment.slot} slot" if payment.is_slot else way.name
            for key, (way, payment) in options.items()
        }
        names = " or ".join(dict.fromkeys(way.name for way, _ in options.values()))
        prompt = f"{self.occasion.note} Use {names}?".strip()
        return [rolling.question(owner, "reaction", prompt, labels | {DECLINE: "No"}, DECLINE)]

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        options = self._options(turn)
        chosen = options.get(answers[0].choice) if answers else next(iter(options.values()), None)
        if chosen:
            _set_off(turn, self.occasion, *chosen)
            if self.occasion.moment == "hit":
                turn.push(self.model_copy(update={"taken": (*self.taken, chosen[0].power.slug)}))
