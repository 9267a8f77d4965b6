"""Opportunity attacks, which interrupt a walk."""

from collections.abc import Sequence

from campaigns.steps import Answer, Pause, Question
from campaigns.turn import Turn
from combat import economy, holds, mercy, rolling
from combat.fight import fight_of
from combat.strikes import Strike
from combat.swings import Swing, bulk, gap, gripped
from rules.grid import Cell, feet
from rules.sheet import Attack
from rules.wording import sentence
from world import knowledge, stage
from world.scene import Occupant


def _weapon(who: Occupant) -> Attack:
    """Everyone has at least an Unarmed Strike."""
    return next((each for each in who.sheet.attacks if each.reach and gripped(who, each)), who.sheet.attacks[-1])


def provoked_by(mover: Occupant, to: Cell | None) -> list[Occupant]:
    """The foes whose reach a step would leave, and who could do something about it."""
    fight, own = fight_of(mover), economy.place_of(mover)
    if not fight or not own or economy.slipping(own) or mover.has_rule("provokes-nothing"):
        return []
    ready = [foe for foe in fight.foes(mover) if _can_react(foe, mover)]
    dragged = holds.held_by(mover) if to else []
    left = (foe for foe in ready if to is None or feet(foe.at, to) - bulk(foe, mover) > _weapon(foe).reach)
    return [foe for foe in left if foe not in dragged]


def _can_react(foe: Occupant, mover: Occupant) -> bool:
    if economy.obstacle(foe, "reaction") or any(map(foe.under, ("no-opportunity-attacks", "no-attacks", "calmed"))):
        return False
    if rolling.switch(foe, rolling.OPPORTUNITY) == "never" or holds.spares(foe, mover):
        return False
    return gap(foe, mover) <= _weapon(foe).reach and foe.sees(mover)


class Opportunity(Pause, frozen=True):
    """People choose whether to take the attack. The house always does, as does a foe whom a wait would betray."""

    mover: str
    reactors: tuple[str, ...]

    def _ready(self, turn: Turn) -> list[tuple[Occupant, Occupant]]:
        mover = stage.occupant(turn, self.mover)
        if not mover or not (fight := fight_of(mover)):
            return []
        still = [foe for foe in fight.foes(mover) if foe.id in self.reactors]
        return [(foe, mover) for foe in still if _can_react(foe, mover)]

    def questions(self, turn: Turn) -> Sequence[Question]:
        return [
            rolling.question(
                foe,
                "reaction",
                f"{sentence(knowledge.called(turn, foe.id, mover.who))} is leaving {foe.row.name}'s reach."
                " Make an opportunity attack?",
                {"attack": f"Attack with {_weapon(foe).name}", "decline": "Let them go"},
                "decline",
            )
            for foe, mover in self._ready(turn)
            if rolling.is_asked(foe, rolling.OPPORTUNITY, mover)
        ]

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        declined = {answer.character for answer in answers if answer.choice == "decline"}
        for foe, mover in self._ready(turn):
            if foe.id not in declined:
                economy.spend(turn, foe, "reaction")
                spare = not foe.row.playable and mercy.takes_alive(foe, mover)
                swing = Swing(attacker=foe.id, target=mover.id, weapon=_weapon(foe).id, opportunity=True, spare=spare)
                turn.push(Strike(room=self.room, swing=swing))
