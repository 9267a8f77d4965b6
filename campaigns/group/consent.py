"""Whether heroes may fight and rob each other. It takes every player's yes, and nobody is told whose is missing."""

from collections.abc import Iterable

from campaigns.models import Seat
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer

GIVEN = "Every player agrees, so heroes may now fight and rob each other."
WITHHELD = "Heroes no longer fight or rob each other."


def given(seats: Iterable[Seat]) -> bool:
    """Those who are away count too, or marking someone away would show whose answer it hung on."""
    players = [each for each in seats if not each.is_spectator and (each.characters or not each.is_dm)]
    return bool(players) and all(each.allows_hero_fights for each in players)


def covers(viewer: Viewer, character_id: str) -> bool:
    """Whether other players may harm a character. One whose player is absent is always safe from them."""
    absent = viewer.is_away(character_id) or any(character_id in seat.borrowed for seat in viewer.seats)
    return given(viewer.seats) and not absent


def refusal(viewer: Viewer, verb: str) -> Refusal:
    if given(viewer.seats):
        return Refusal("needs_consent", f"Nobody may {verb} a hero whose player is away.")
    return Refusal("needs_consent", f"Heroes {verb} each other only if every player has agreed, under The group.")
