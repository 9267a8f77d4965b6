"""A command sent out of turn, kept until the turn comes and then offered. A player who is there is always asked."""

from collections.abc import Sequence
from typing import Any

from campaigns import gates, masks, resolutions
from campaigns.declarations import COMMANDS, Choices, Command, command, parse
from campaigns.events import OutOfTurn
from campaigns.gates import Cost
from campaigns.happenings import reacts
from campaigns.refusals import Refusal
from campaigns.steps import Answer, Pause, Question
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat import economy, rolling, situations
from combat.actions.base import Planned
from combat.casting import targets
from combat.events import FightEnded, TurnEnding, TurnStarting
from combat.fight import fight_of
from combat.models import Combatant
from rules.time import DAY
from world import knowledge, stage
from world.scene import Occupant

# It waits for as long as the turn does, which in play by post is days.
OFFER_SECONDS = 30 * DAY
_SLUGS = ("spell", "power", "with", "how", "demand", "act")


def _desk(character: str) -> str:
    """The offer is filed under this in place of a room, so that it holds up nobody."""
    return f"queued:{character}"


def _label(who: Occupant, body: dict[str, Any]) -> str:
    """Whoever it is aimed at must be known to the actor now, as they must be again when it runs."""
    known = [*targets.choosable(who), *situations.attackable(who)]
    refs = [*filter(None, [body.get("target")]), *body.get("targets", ())]
    names = [knowledge.called(who.viewer, who.id, who.scene.named(ref, known).who) for ref in refs]
    cells = [f"to {cell[0]}, {cell[1]}" for key in ("to", "at") if isinstance(cell := body.get(key), list)]
    slugs = [str(body[key])[:100].replace("-", " ") for key in _SLUGS if body.get(key)]
    words = [f"“{body['text']}”"] if body.get("text") else []
    details = ", ".join([*slugs, *dict.fromkeys(names), *cells, *words])
    return COMMANDS[body["type"]].label + (f" ({details})" if details else "")


@reacts(OutOfTurn)
def keep(turn: Turn, notice: OutOfTurn) -> None:
    who = stage.actor(turn)
    own = economy.place_of(who)
    if own is None or economy.has_the_turn(who):
        raise Refusal(notice.code, notice.detail)
    gates.check(turn, Cost(character=True, ruling=COMMANDS[notice.command["type"]].cost.ruling))
    body = {key: value for key, value in notice.command.items() if key not in ("actor", "queue")}
    own.queued = {"command": body, "label": _label(who, body)}
    economy.save(turn, own)
    who.scene.emit(turn, Planned(who=who.who, state="queued", label=own.queued["label"]), [who])


def _forget(turn: Turn, own: Combatant) -> None:
    own.queued = None
    economy.save(turn, own)
    resolutions.abandon(turn, _desk(own.character_id))


class OfferQueued(Pause, frozen=True):
    character: str

    def _due(self, turn: Turn) -> tuple[Occupant, Combatant] | None:
        who = stage.occupant(turn, self.character)
        own = economy.place_of(who) if who else None
        return (who, own) if who and own and own.queued and economy.has_the_turn(who) else None

    def questions(self, turn: Turn) -> Sequence[Question]:
        due = self._due(turn)
        if not due or rolling.controller(due[0]) == "gm" or turn.is_held(self.room):
            return []
        if turn.stack:
            # Whatever lay under the offer would wait for it.
            turn.push_last(self, due[0].scene.id)
            return []
        prompt = f"It is your turn. Go ahead with this? {(due[1].queued or {})['label']}"
        options = {"run": "Do it", "discard": "Do something else"}
        return [Question("queued", prompt, options, "discard", self.character, least_seconds=OFFER_SECONDS)]

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        if not answers or (due := self._due(turn)) is None:
            return
        body = (due[1].queued or {})["command"]
        _forget(turn, due[1])
        if answers[0].choice == "run":
            declared = COMMANDS[body["type"]]
            turn.become(self.character)
            gates.charge(turn, declared.cost)
            masks.inward(turn, parse(declared, body)).run(turn)


@reacts(TurnStarting)
def offer_when_due(turn: Turn, notice: TurnStarting) -> None:
    who = stage.occupant(turn, notice.character)
    if who and (own := economy.place_of(who)) and own.queued and not turn.is_away(who.id):
        turn.push_last(OfferQueued(room=_desk(who.id), character=who.id), notice.room)


@reacts(TurnEnding)
def lapse_with_the_turn(turn: Turn, notice: TurnEnding) -> None:
    who = stage.occupant(turn, notice.character)
    if who and (own := economy.place_of(who)) and own.queued:
        _forget(turn, own)
    resolutions.abandon(turn, _desk(notice.character))


@reacts(FightEnded)
def lapse_with_the_fight(turn: Turn, _: FightEnded) -> None:
    for waiting in [each for each in turn.resolutions if each.place.startswith(_desk(""))]:
        if not fight_of(stage.occupant(turn, waiting.place.removeprefix(_desk("")))):
            resolutions.abandon(turn, waiting.place)


@command("unqueue", label="Drop my plan", costs=Cost(character=True))
class Unqueue(Command):
    """Forget the action that you queued for your next turn."""

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        own = economy.place_of(who)
        if not own or not own.queued:
            raise Refusal("no_change", "You have nothing queued.")
        who.scene.emit(turn, Planned(who=who.who, state="dropped", label=own.queued["label"]), [who])
        _forget(turn, own)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        own = economy.place_of(stage.actor(viewer))
        return {} if own and own.queued else None
