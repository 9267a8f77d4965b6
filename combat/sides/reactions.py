"""What follows from a transition, and from harm that was not aimed."""

from campaigns.happenings import reacts
from campaigns.turn import Turn
from combat import aggression, reactions
from combat.fight import fight_in, fight_of
from combat.rounds import InAFight, finish
from combat.sides.events import TRANSITIONS, StanceChanged, Transition
from social.talk import foes
from world import stage
from world.harm import Harmed
from world.scene import Occupant


def _at_odds(one: Occupant, other: Occupant) -> bool:
    fight = fight_of(one)
    return fight is not None and aggression.at_odds(fight, one, other)


foes.AT_ODDS.append(_at_odds)


@reacts(*TRANSITIONS, StanceChanged)
def take_stock(turn: Turn, change: Transition | StanceChanged) -> None:
    if fight := fight_in(stage.scene(turn, change.room)):
        if isinstance(change, StanceChanged) and change.stance != "hostile" and fight.party_side in change.sides:
            turn.push(MakePeace.of(fight))
        reactions.review(turn, fight)


class MakePeace(InAFight, frozen=True):
    """Coming to terms with the party's last enemy is a truce."""

    def run(self, turn: Turn) -> None:
        fight = self.undecided(turn)
        if fight and not any(fight.hostile(fight.party_side, each.allegiance) for each, _ in fight.standing()):
            finish(turn, fight, "truce")


@reacts(Harmed)
def take_offence(turn: Turn, harmed: Harmed) -> None:
    """An area does not pick its victims, but they know whose it was."""
    victim = stage.occupant(turn, harmed.target.id)
    attacker = victim.scene.get(harmed.by) if victim else None
    if victim and attacker and attacker != victim and harmed.amount and victim.up:
        aggression.provoke(turn, attacker, victim)
