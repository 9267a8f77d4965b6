from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from campaigns import gates, refusals
from campaigns.declarations import Choices, Command, command
from campaigns.events import Noted
from campaigns.fields import Ref
from campaigns.gates import DEED, Cost
from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import rolls
from characters.compendium import source
from characters.compendium.library import SRD
from combat import aggression, quarrels, rolling, situations
from combat.casting import start, targets
from combat.casting.targets import Aim
from combat.casting.upkeep import FirstTurn
from combat.casting.use import Payment
from combat.casting.ways import Way, ways
from rules.activities import Effect, Outcomes
from rules.grid import Cell
from rules.powers import walk
from world import effects, stage
from world.scene import Occupant

BY_A_CHARACTER = Cost(character=True)
WAIVABLE = {"antimagic", "cannot_cast", "no_action", "no_materials", "not_in_routine", "not_now", "one_slot_a_turn"}


def obstacle(way: Way, payment: Payment) -> Refusal | None:
    """Why it cannot be used by a command now, whatever the target."""
    if any(each.kind == "counter" for each in walk(way.activity.do)):
        return Refusal("not_now", f"Nobody is casting a spell. {way.name} is offered when a foe does.")
    try:
        if way.takes != "reaction":
            gates.check(way.who.viewer, replace(DEED, minutes=way.minutes(payment)))
    except Refusal as refusal:
        return refusal
    found = way.obstacle(payment)
    return way.who.unless_excused(found) if found and found.code in WAIVABLE else found


def on_demand(who: Occupant) -> list[Way]:
    """A spell can be cast without waiting for its trigger. Any other triggered power is offered when that comes."""
    return [way for way in ways(who) if way.spell or not way.activity.trigger]


def _usable(viewer: Viewer, *, spells: bool) -> dict[str, str]:
    return {
        way.power.slug: way.power.name
        for way in on_demand(stage.actor(viewer))
        if bool(way.spell) == spells and any(not obstacle(way, payment) for payment in way.payments())
    }


class Invoke(Command):
    option: Annotated[str, Field(max_length=100)] | None = Field(
        None, description="By default the first that can be used."
    )
    targets: list[Ref] = Field([], max_length=60)
    at: Cell | None = Field(None, description="An area's centre, or what it is aimed at. By default the first target.")
    slot: int | None = Field(None, ge=0, le=9, description="The level to cast at. By default the cheapest.")

    def invoke(self, turn: Turn, found: list[Way], amount: int | None = None, ritual: bool | None = None) -> None:
        user = found[0].who
        options = list(dict.fromkeys(way.option for way in found))
        if self.option is not None and self.option not in options:
            raise Refusal("bad_choice", f"The options of {found[0].power.name} are: {', '.join(options)}.")
        open_now = (way.option for way in found if any(not obstacle(way, each) for each in way.payments(amount)))
        option = self.option or next(open_now, options[0])
        way, payment = self._affordable([way for way in found if way.option == option], amount, ritual)
        # An attack roll can be made blind. Anything else needs to see whom it is for.
        blind = any(each.kind in ("attack", "weapon_attack") for each in way.activity.do)
        known = [*targets.choosable(user), *(situations.attackable(user) if blind else ())]
        named = [user.scene.named(ref, known) for ref in self.targets]
        outcomes, aim = way.activity.do, Aim([user])
        if way.activity.trigger == "hit":
            outcomes = _armed(way)
        else:
            aim = targets.aim(way, way.variables(payment), named, self.at)
        if way.is_unwelcome:
            quarrels.check_aim(user, targets.caught(way, aim), area=bool(aim.cells))
        if way.harms and way.activity.trigger != "hit":
            for victim in dict.fromkeys(aim.targets):
                friendly_fire = aim.cells and situations.friends(user, victim)
                if victim != user and not friendly_fire and not aggression.turn_on(turn, user, victim):
                    return
        start.begin(turn, way, payment, aim, outcomes)
        if way.spell and way.activity.target.who == "self" and named and user not in named:
            turn.push(FollowThrough(user=user.id, power=way.power.slug, targets=tuple(each.id for each in named)))
        if aim.cells or aim.targets != [user]:
            turn.push(FirstTurn(user=user.id, power=way.power.slug))

    def _affordable(self, found: list[Way], amount: int | None, ritual: bool | None) -> tuple[Way, Payment]:
        priced = [(way, payment) for way in found for payment in way.payments(amount)]
        priced = [(w, p) for w, p in priced if self.slot in (None, p.slot) and ritual in (None, p.ritual)]
        priced.sort(key=lambda each: (each[1].ritual, each[1].is_slot))
        refused = [obstacle(way, payment) for way, payment in priced]
        if None in refused:
            return priced[refused.index(None)]
        if refused and refused[0]:
            raise refused[0]
        name = found[0].power.name
        if ritual:
            raise Refusal("not_a_ritual", f"You cannot cast {name} as a ritual.")
        if (spell := found[0].spell) and self.slot is not None and (self.slot < spell.level or not spell.level):
            needs = f"needs a slot of level {spell.level} or higher" if spell.level else "takes no slot"
            raise Refusal("no_slot", f"{name} {needs}.")
        way = found[0]
        if spell:
            way.who.refuse("no_slot", f"You have no {f'level {self.slot} ' if self.slot else ''}slot for {name}.")
        else:
            way.who.refuse("no_uses", f"You have too little left for {name}.")
        free = Payment(item=way.known.item, amount=amount or 1, slot=self.slot or (spell.level if spell else 0))
        if refusal := obstacle(way, free):
            raise refusal
        return way, free


def _armed(way: Way) -> Outcomes:
    """A spell that is cast on a hit, cast beforehand, waits for the next one."""
    waiting = way.activity.model_copy(update={"takes": "nothing"})
    return (
        Effect(kind="effect", name=f"{way.power.name}, held", activities=(waiting,), seconds="60", ends_on=("used",)),
    )


class FollowThrough(Step, frozen=True):
    """A spell that arms its caster, such as Produce Flame, is turned at once on whoever it was cast at."""

    user: str
    power: str
    targets: tuple[str, ...]

    def run(self, turn: Turn) -> None:
        user = stage.occupant(turn, self.user)
        armed = [way for way in on_demand(user) if way.effect and way.power.slug == self.power] if user else []
        way = next((each for each in armed if each.harms), None)
        if not user or not way:
            return
        try:
            Invoke(targets=list(self.targets)).invoke(turn, [way])
        except Refusal as refusal:
            user.scene.emit(turn, Noted(text=f"{way.power.name} is ready, but not used yet. {refusal.detail}"), [user])


@command("cast", costs=BY_A_CHARACTER)
class Cast(Invoke):
    """Cast a spell that you have prepared. One that cannot happen spends nothing."""

    spell: str
    ritual: bool | None = Field(None, description="By default a ritual is cast as one only if nothing else can pay.")

    def run(self, turn: Turn) -> None:
        user = stage.actor(turn)
        mine = [way for way in on_demand(user) if way.spell]
        slug = source.known("spell", self.spell, {*SRD.slugs("spell"), *(way.power.slug for way in mine)})
        found = [way for way in mine if way.power.slug == slug]
        if not found:
            raise Refusal("not_prepared", f"You do not have {SRD.spell(slug).name} prepared.")
        self.invoke(turn, found, ritual=self.ritual)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        spells = _usable(viewer, spells=True)
        return {"spell": spells} if spells else None


@command("use", costs=BY_A_CHARACTER)
class UsePower(Invoke):
    """Use a feature, an item, a monster's action, or something that an effect lets you do."""

    power: str = Field(description="Its slug, or an item's id.")
    amount: int | None = Field(None, ge=1, le=1000, description="How much to spend, where that is yours to choose.")

    def run(self, turn: Turn) -> None:
        mine = [way for way in on_demand(stage.actor(turn)) if not way.spell]
        found = [way for way in mine if self.power in (way.power.slug, way.known.item or None)]
        if not found:
            slug = source.known("power of yours", self.power, {way.power.slug for way in mine})
            found = [way for way in mine if way.power.slug == slug]
        self.invoke(turn, found, self.amount)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        powers = _usable(viewer, spells=False)
        return {"power": powers} if powers else None


@command("set_switch", costs=BY_A_CHARACTER, listed=False)
class SetSwitch(Command):
    """Say whether a reaction or other triggered power is always used, asked about, or never used."""

    power: str
    to: Literal["always", "ask", "never"]

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        triggered = {way.power.slug for way in ways(who) if way.activity.trigger} | rolls.optional_powers(who).keys()
        if self.power not in triggered | rolling.SWITCHES.keys():
            raise refusals.not_found("triggered power of yours")
        who.row.switches = {**who.row.switches, self.power: self.to}
        who.save(turn)


@command("end_concentration", label="Stop concentrating", costs=BY_A_CHARACTER)
class EndConcentration(Command):
    """Let go of the spell that you are concentrating on."""

    def run(self, turn: Turn) -> None:
        if not effects.end(turn, stage.actor(turn), lambda each: each.concentrates):
            raise Refusal("no_change", "You are not concentrating on anything.")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {} if any(each.concentrates for each in stage.actor(viewer).effects) else None


@command("end_effect", sender="dm")
class EndEffect(Command):
    """End one of a character's effects."""

    target: Ref
    effect: str = Field(description="Its id, or the slug of the power that left it.")

    def run(self, turn: Turn) -> None:
        if not effects.end(turn, stage.anyone(turn, self.target), lambda each: self.effect in (each.id, each.power)):
            raise refusals.not_found("effect on them")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        bearers = [each for each in stage.in_sight(viewer) if each.effects]
        names = {effect.power: effect.name for each in bearers for effect in each.effects}
        return {"target": {each.id: each.row.name for each in bearers}, "effect": names} if bearers else None
