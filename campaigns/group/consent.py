"""Whether heroes may fight and rob each other. It takes every player's yes, and nobody is told whose is missing."""

from collections.abc import Iterable

from campaigns.models import Seat
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer

GIVEN = "Every player agrees, so heroes may now fight and rob each other."
WITHHELD = "Heroes no longer fight or rob each other."
ASKED_AGAIN = "Fights between heroes stay off until each player agrees afresh, under The group."


def players(seats: Iterable[Seat]) -> list[Seat]:
    """Those who are away count too, or marking someone away would show whose answer it hung on."""
    return [each for each in seats if not each.is_spectator and (each.characters or not each.is_dm)]


def given(seats: Iterable[Seat]) -> bool:
    asked = players(seats)
    return bool(asked) and all(each.allows_hero_fights for each in asked)


def ask_again(seats: list[Seat]) -> list[str]:
    """Forget every answer, and return what to tell the table.

    It is done whenever a player goes while fights are off, whatever they had said, or their going would tell of it.
    """
    for seat in seats:
        seat.allows_hero_fights = False
    Seat.objects.bulk_update(seats, ["allows_hero_fights"])
    return [ASKED_AGAIN] if len(players(seats)) > 1 else []


def covers(viewer: Viewer, character_id: str) -> bool:
    """Whether other players may harm a character. One whose player is absent is always safe from them."""
    absent = viewer.is_away(character_id) or any(character_id in seat.borrowed for seat in viewer.seats)
    return given(viewer.seats) and not absent


def refusal(viewer: Viewer, verb: str) -> Refusal:
    if given(viewer.seats):
        return Refusal("needs_consent", f"Nobody may {verb} a hero whose player is away.")
    return Refusal("needs_consent", f"Heroes {verb} each other only if every player has agreed, under The group.")
