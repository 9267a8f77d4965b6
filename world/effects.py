"""Giving and ending effects, with the concentration that holds some of them up."""

from collections.abc import Callable, Collection
from dataclasses import replace

from campaigns.happenings import Event, Line, Notice
from campaigns.perception import Eye, Who
from campaigns.turn import Turn
from characters import creatures
from characters.creatures import Creature
from characters.models import Character
from rules.powers import Active
from rules.wording import listed
from world import stage
from world.events import SIGHT
from world.scene import Occupant


class EffectChanged(Event, frozen=True):
    entry_type = "effect"
    stale = SIGHT
    importance = 3
    target: Who
    name: str
    power: str
    conditions: tuple[str, ...]
    on: bool
    concentration: bool = False

    def tell(self, eye: Eye) -> Line:
        state = listed(self.conditions)
        if self.concentration:
            text = f"{eye.does(self.target, 'stop')} concentrating on {self.name}."
        elif state:
            text = f"{eye.does(self.target, 'are')} {'now' if self.on else 'no longer'} {state} ({self.name})."
        else:
            text = f"{eye.does(self.target, 'are')} {'now' if self.on else 'no longer'} under {self.name}."
        return Line(text, {"target": eye.id(self.target), "name": self.name, "power": self.power, "on": self.on})


class EffectEnded(Notice, frozen=True):
    bearer: str
    effect: Active


class CastingEnded(Notice, frozen=True):
    """Concentration on a spell is over, and with it whatever the spell left in rooms."""

    casting: str


def _store(turn: Turn, bearer: Creature, effects: list[Active]) -> None:
    bearer.row.effects = [each.model_dump(mode="json", exclude_defaults=True) for each in effects]
    bearer.set_health(turn, replace(bearer.health, hp=min(bearer.row.hp, bearer.sheet.hp_max)))


def _change(turn: Turn, bearer: Creature, effects: list[Active], about: Active, *, on: bool) -> None:
    """Whoever sees the bearer before or after is told, since an effect can hide or reveal them."""
    body = stage.occupant(turn, bearer.id)
    event = EffectChanged(
        target=bearer.who,
        name=about.name,
        power=about.power,
        conditions=about.effect.conditions,
        on=on,
        concentration=about.concentrates,
    )
    eyes = {each: each.eye(event) for each in body.scene.witnesses(body)} if body else {}
    _store(turn, bearer, effects)
    if body and not bearer.dead and not (on and about.concentrates):
        eyes |= {each: each.eye(event) for each in body.scene.witnesses(body)}
        turn.emit(event, list(eyes.values()), place=body.scene.id)
    turn.refresh([bearer.id, *(each.id for each in eyes)], *SIGHT)


def give(turn: Turn, bearer: Occupant, effect: Active) -> None:
    """It takes the place of any like it."""
    others = [each for each in bearer.effects if each.kin != effect.kin]
    _change(turn, bearer, [*others, effect], effect, on=True)


def swap(turn: Turn, bearer: Creature, power: str, effects: Collection[Active]) -> None:
    """Put these in place of all that a power has left, telling nobody: the caller has words of its own for it."""
    wanted = [*(each for each in bearer.effects if each.power != power), *effects]
    if wanted != list(bearer.effects):
        _store(turn, bearer, wanted)


def suppress(turn: Turn, bearer: Creature, effect: Active, *, on: bool) -> None:
    """A suppressed effect does nothing, and its time runs on."""
    whole = effect.suppressed or effect.effect
    idle = whole.model_copy(update={"conditions": (), "traits": (), "activities": ()})
    changed = effect.model_copy(update={"effect": idle if on else whole, "suppressed": whole if on else None})
    effects = [changed if each == effect else each for each in bearer.effects]
    _change(turn, bearer, effects, effect if on else changed, on=not on)


def tally(turn: Turn, bearer: Creature, effect: Active, name: str) -> None:
    """Count one more of something that an effect keeps track of."""
    counted = effect.model_copy(update={"variables": {**effect.variables, name: effect.variables.get(name, 0) + 1}})
    _store(turn, bearer, [counted if each == effect else each for each in bearer.effects])


def end(turn: Turn, bearer: Creature, ends: Callable[[Active], object]) -> int:
    """End those of a creature's effects that pass a test, and say how many."""
    ending = [each for each in bearer.effects if ends(each)]
    for effect in ending:
        if effect in bearer.effects:
            _change(turn, bearer, [each for each in bearer.effects if each != effect], effect, on=False)
            turn.notify(EffectEnded(bearer=bearer.id, effect=effect))
            if effect.concentrates:
                end_casting(turn, effect.casting)
    return len(ending)


def end_casting(turn: Turn, casting: str) -> None:
    for bearer in bearers(turn, casting):
        end(turn, bearer, lambda each: each.casting == casting)
    turn.notify(CastingEnded(casting=casting))


def bearers(turn: Turn, casting: str = "") -> list[Creature]:
    """Everyone who has an effect, or one from a certain casting."""
    rows = Character.objects.filter(effects__contains=[{"casting": casting} if casting else {}])
    return creatures.wrap(turn, turn.fetch(rows))


def ended_by(bearer: Creature, what: str, counted: Collection[str] = ()) -> list[str]:
    """The ids of the effects that something the bearer does, or their having `counted`, brings to an end."""
    return [
        each.id
        for each in bearer.effects
        if what in each.effect.ends_on or (each.id in counted and "used" in each.effect.ends_on)
    ]


def lapse(turn: Turn, bearer: Creature, what: str, counted: Collection[str] = ()) -> None:
    end_these(turn, bearer, ended_by(bearer, what, counted))


def end_these(turn: Turn, bearer: Creature, ids: Collection[str]) -> None:
    end(turn, bearer, lambda each: each.id in ids)
