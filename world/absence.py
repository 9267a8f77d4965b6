"""Heroes who sit out while their player is away wait offstage, and come on again beside the others."""

from campaigns.events import SeatsChanged
from campaigns.happenings import reacts
from campaigns.models import Seat
from campaigns.steps import Step
from campaigns.turn import Turn
from characters import creatures
from world import presence, stage, walking
from world.companions import seats


def sits_out(seat: Seat) -> bool:
    return seat.is_away and seat.when_away == Seat.WhenAway.SIT_OUT


@reacts(SeatsChanged)
def take_places(turn: Turn, _: SeatsChanged) -> None:
    for hero in creatures.heroes(turn):
        seat = turn.seat_of(hero.id)
        if seat and not sits_out(seat) and not hero.dead and stage.occupant(turn, hero.id) is None:
            presence.bring_on(turn, hero)
    seats.reseat(turn)
    step_out(turn)


def step_out(turn: Turn) -> None:
    """It is filed under no room, so that no room's wait holds it up."""
    turn.push_last(SitOut(), SitOut.__name__)


class SitOut(Step, frozen=True):
    """Nobody slips out of a fight or a wound that way. The last heroes stay, to keep the party's place."""

    def run(self, turn: Turn) -> None:
        placed = (stage.occupant(turn, each) for seat in turn.seats for each in seat.characters)
        heroes = [each for each in placed if each and each.row.playable and each.up]
        if all(turn.is_away(each.id) for each in heroes):
            return
        for hero in heroes:
            if (seat := turn.seat_of(hero.id)) and sits_out(seat) and not walking.fight_is_on(hero.scene):
                presence.leave(turn, hero)
