"""The Ready action, and watching for its trigger."""

from collections.abc import Sequence

from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import DEED, Cost
from campaigns.happenings import reacts
from campaigns.ids import new_id
from campaigns.refusals import Refusal
from campaigns.steps import Answer, Pause, Question, Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import resources
from combat import economy, quarrels, rolling, situations, swings
from combat.actions import base, plans
from combat.actions.base import Planned
from combat.actions.plans import Act, Plan, Trigger
from combat.casting import targets
from combat.casting.events import Befell
from combat.casting.start import Casting, Release
from combat.casting.use import Payment, now
from combat.casting.ways import MAGIC_ACTION, SLOT_SPELL, Way, ways
from combat.events import AttackRolled, Joined, TurnStarting
from combat.fight import Fight, fight_in, fight_of
from rules.activities import Effect
from rules.grid import Cell
from rules.powers import Active
from rules.time import ROUND_SECONDS
from rules.wording import sentence
from world import effects, knowledge, stage
from world.events import Leaving, Moved
from world.scene import Occupant
from world.senses.noticing import Spotted
from world.senses.reactions import SightChanged
from world.senses.stealth import Emerged

TRIGGERS = {"reach": "comes within reach", "sight": "comes into sight", "attacks": "attacks", "casts": "casts a spell"}


def _spells(who: Occupant) -> list[tuple[Way, Payment]]:
    """Those that take one action and no ruling, with each way to pay."""
    found = (way for way in ways(who) if way.spell and way.takes == "action" and not way.activity.trigger)
    priced = [(way, each) for way in found if not way.is_ruling for each in way.payments() if not way.minutes(each)]
    return sorted(priced, key=lambda each: each[1].is_slot)


@command("ready", costs=DEED)
class Ready(Command):
    """Hold an attack, a spell or a move until a foe does something, and then take it as your reaction.

    A spell is paid for now and held by concentration. What has not been used by your next turn is lost.
    """

    act: Act = "attack"
    when: Trigger = "reach"
    foe: Ref | None = Field(None, description="Only this foe sets it off. By default any does.")
    with_: str | None = Field(None, alias="with", title="With", description="An attack's id; by default the first.")
    spell: str | None = None
    slot: int | None = Field(None, ge=0, le=9, description="The level to cast at. By default the cheapest.")
    on: Ref | None = Field(None, description="Whom a spell is for. By default the foe, or you if it is a kind one.")
    at: Cell | None = Field(None, description="Where to move to, or to aim an area.")

    def run(self, turn: Turn) -> None:
        who, fight = base.fighter(turn)
        if refusal := economy.obstacle(who, "action"):
            raise refusal
        foe = base.other_than(who, self.foe, situations.attackable(who)) if self.foe else None
        plan = Plan(act="cast" if self.spell else self.act, when=self.when, foe=foe.id if foe else "", at=self.at)
        plan = {"attack": self._attack, "cast": self._cast, "move": self._move}[plan.act](turn, who, plan)
        economy.spend(turn, who, "action")
        label = (
            f"{plan.label}, when {knowledge.called(turn, who.id, foe.who) if foe else 'a foe'} {TRIGGERS[plan.when]}"
        )
        inside = tuple(each.id for each in fight.foes(who) if plan.covers(who, each))
        plans.store(turn, who, plan.model_copy(update={"label": label, "inside": inside}))
        onlookers = [each for each in who.scene.witnesses(who) if each != who]
        who.scene.emit(turn, Befell(who=who.who, verb="wait", rest="for an opening"), onlookers)
        who.scene.emit(turn, Planned(who=who.who, state="readied", label=label), [who])

    def _attack(self, turn: Turn, who: Occupant, plan: Plan) -> Plan:
        attack = next((each for each in who.sheet.attacks if self.with_ in (None, each.id)), None)
        if attack is None:
            raise refusals.not_found("attack on your sheet")
        swings.check_hands(who, attack)
        return plan.model_copy(update={"using": attack.id, "label": f"Attack with {attack.name}"})

    def _move(self, turn: Turn, who: Occupant, plan: Plan) -> Plan:
        if self.at is None:
            raise refusals.malformed("Say where to move to, with `at`.")
        if not plan.path(who):
            raise Refusal("out_of_reach", "You could not get there in one move.")
        return plan.model_copy(update={"label": f"Move to {self.at[0]}, {self.at[1]}"})

    def _cast(self, turn: Turn, who: Occupant, plan: Plan) -> Plan:
        if self.spell is None:
            raise refusals.malformed("Say which spell to hold.")
        if not any(way.spell and way.power.slug == self.spell for way in ways(who)):
            raise Refusal("not_prepared", "You do not have that spell prepared.")
        priced = [(w, p) for w, p in _spells(who) if w.power.slug == self.spell and self.slot in (None, p.slot)]
        if not priced:
            raise Refusal("not_now", "Only a spell that takes one action, and that you can pay for, can be held.")
        way, payment = next((each for each in priced if not each[0].obstacle(each[1])), priced[0])
        if refusal := way.obstacle(payment):
            raise refusal
        on = who.scene.named(self.on, targets.choosable(who)) if self.on else None
        if on and way.is_unwelcome:
            quarrels.check_consent(who, on)
        on = on or (None if way.is_hostile or way.activity.target.area else who)
        held = _hold(turn, way, payment)
        chosen = {"using": way.key, "slot": payment.slot, "held": held, "on": on.id if on else ""}
        return plan.model_copy(update={**chosen, "label": f"Cast {way.name}"})

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        who = stage.actor(viewer)
        fight = fight_of(who)
        if not fight or economy.obstacle(who, "action"):
            return None
        spells = {way.power.slug: way.power.name for way, payment in _spells(who) if not way.obstacle(payment)}
        return {
            "act": {"attack": "Attack", **({"cast": "Cast a spell"} if spells else {}), "move": "Move"},
            "when": {name: f"A foe {words}" for name, words in TRIGGERS.items()},
            "foe": who.scene.labels(filter(who.sees, fight.foes(who))),
            "with": {each.id: each.name for each in who.sheet.attacks},
            "spell": spells,
            "on": who.scene.labels(each for each in targets.choosable(who) if spells and not each.dead),
        }


def _hold(turn: Turn, way: Way, payment: Payment) -> str:
    who, held = way.who, new_id()
    if payment.resource:
        resources.spend(turn, who, payment.resource, payment.amount, payment.item)
    for mark in (MAGIC_ACTION, *[SLOT_SPELL] * payment.is_slot):
        economy.do_once(turn, who, mark)
    effects.end(turn, who, lambda each: each.concentrates)
    marker = Active(
        id=held,
        name="a readied spell",
        power="ready",
        effect=Effect(kind="effect", until="user-start", ends_on=("incapacitated",)),
        source=who.id,
        casting=held,
        concentrates=True,
        expires=now(who.scene) + ROUND_SECONDS,
        began=economy.moment(who),
    )
    effects.give(turn, who, marker)
    return held


class TakeReadied(Pause, frozen=True):
    """Someone who lets a trigger pass keeps the action ready for the next."""

    character: str
    foe: str

    def _set(self, turn: Turn) -> tuple[Occupant, Occupant, Plan] | None:
        who = stage.occupant(turn, self.character)
        foe, plan = (who.scene.get(self.foe), plans.of(who)) if who else (None, None)
        return (who, foe, plan) if who and foe and plan and foe.up and plan.possible(turn, who, foe) else None

    def questions(self, turn: Turn) -> Sequence[Question]:
        if (found := self._set(turn)) is None:
            return []
        who, foe, plan = found
        if not rolling.is_asked(who, rolling.READIED, foe):
            return []
        prompt = f"{sentence(knowledge.called(turn, who.id, foe.who))} {TRIGGERS[plan.when]}. Take your readied action?"
        options = {"act": plan.label.partition(", when ")[0], "decline": "Keep waiting"}
        return [rolling.question(who, "reaction", prompt, options, "decline")]

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        if (found := self._set(turn)) and all(each.choice == "act" for each in answers):
            who, foe, plan = found
            plans.store(turn, who, None)
            who.show(turn, Befell(who=who.who, verb="take", rest="a readied action"))
            plan.take(turn, who, foe)


def _watchers(fight: Fight | None, *triggers: str) -> list[tuple[Occupant, Plan]]:
    bodies = (fight.body(each) for each in fight.combatants if each.readied) if fight else ()
    waiting = ((who, plans.of(who)) for who in bodies if who and rolling.switch(who, rolling.READIED) != "never")
    return [(who, plan) for who, plan in waiting if plan and plan.when in triggers]


@reacts(Leaving, Moved, Spotted, Emerged, SightChanged, Joined)
def watch_the_ground(turn: Turn, event: Leaving | Moved | Spotted | Emerged | SightChanged | Joined) -> None:
    """A walker is looked at before each step and after the last, so that the walk can go on afterwards."""
    about = stage.occupant(turn, event.character if isinstance(event, Leaving) else event.cast[0].id)
    fight = fight_in(about.scene) if about else None
    for who, plan in _watchers(fight, "reach", "sight"):
        assert fight
        inside = tuple(each.id for each in fight.foes(who) if plan.covers(who, each))
        if set(inside) != set(plan.inside):
            plans.store(turn, who, plan.model_copy(update={"inside": inside}))
        come = [each for each in inside if each not in plan.inside and plan.foe in ("", each)]
        if not economy.has_the_turn(who):
            # Coming within reach is before leaving it, so this goes ahead of any opportunity attack.
            place = 0 if isinstance(event, Leaving) else len(turn.pushed)
            turn.pushed[place:place] = [TakeReadied(room=who.scene.id, character=who.id, foe=each) for each in come]


def _sprung_by(turn: Turn, doer_id: str, trigger: str) -> list[TakeReadied]:
    doer = stage.occupant(turn, doer_id)
    fight = fight_of(doer)
    return [
        TakeReadied(room=who.scene.id, character=who.id, foe=doer_id)
        for who, plan in _watchers(fight, trigger)
        if doer and fight and plan.foe in ("", doer_id) and doer in fight.foes(who) and who.sees(doer)
    ]


@reacts(AttackRolled)
def after_an_attack(turn: Turn, event: AttackRolled) -> None:
    """Put under what the attack is about to push, it comes once that has done all that it does."""
    turn.stack.extend(reversed(_sprung_by(turn, event.attacker.id, "attacks")))


class AwaitRelease(Step, frozen=True):
    caster: str

    def run(self, turn: Turn) -> None:
        place = max((n for n, step in enumerate(turn.stack) if isinstance(step, Release)), default=len(turn.stack))
        turn.stack[place:place] = reversed(_sprung_by(turn, self.caster, "casts"))


@reacts(Casting)
def after_a_spell(turn: Turn, casting: Casting) -> None:
    if _sprung_by(turn, casting.caster, "casts"):
        turn.push(AwaitRelease(caster=casting.caster))


@reacts(TurnStarting)
def lapse(turn: Turn, notice: TurnStarting) -> None:
    who = stage.occupant(turn, notice.character)
    if who and (own := economy.place_of(who)) and own.readied:
        plans.store(turn, who, None)


@command("unready", label="Stop waiting", costs=Cost(character=True))
class Unready(Command):
    """Give up the action that you hold ready. Neither it nor a spell's slot comes back."""

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        if (plan := plans.of(who)) is None:
            raise Refusal("no_change", "You hold nothing ready.")
        plans.store(turn, who, None)
        if plan.held:
            effects.end_these(turn, who, [plan.held])
        who.scene.emit(turn, Planned(who=who.who, state="dropped", label=plan.label), [who])

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {} if plans.of(stage.actor(viewer)) else None
