"""Fights go on when a player goes, and whoever is to sit out does so once theirs is over."""

from campaigns.events import SeatsChanged
from campaigns.happenings import reacts
from campaigns.turn import Turn
from combat import reactions
from combat.events import FightEnding
from combat.fight import fights_under_way
from combat.orders import clocks
from world import absence


@reacts(SeatsChanged)
def play_on(turn: Turn, _: SeatsChanged) -> None:
    if turn.campaign.paused_at is None:
        for fight in fights_under_way(turn):
            reactions.review(turn, fight)
        clocks.review(turn)


@reacts(FightEnding)
def step_out(turn: Turn, _: FightEnding) -> None:
    if any(map(absence.sits_out, turn.seats)):
        absence.step_out(turn)
