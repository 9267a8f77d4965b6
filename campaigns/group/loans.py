"""A lent hero is at the borrower's seat for as long as their own player is away and the borrower is not."""

from collections.abc import Sequence

from campaigns.models import Seat


def borrower(lender: Seat, seats: Sequence[Seat]) -> Seat | None:
    if not lender.is_away or lender.when_away != Seat.WhenAway.LEND:
        return None
    present = (each for each in seats if not (each.is_away or each.is_spectator))
    return next((each for each in present if each.id == lender.lend_to_id), None)


def settle(seats: Sequence[Seat]) -> None:
    """End the loans that no longer stand, and make those that are due."""
    by_id = {seat.id: seat for seat in seats}
    for seat in seats:
        for character, lender_id in list(seat.borrowed.items()):
            if borrower(by_id[lender_id], seats) != seat:
                del seat.borrowed[character]
                if character in seat.characters:
                    seat.characters.remove(character)
                    by_id[lender_id].characters.append(character)
    for seat in seats:
        if to := borrower(seat, seats):
            to.borrowed |= dict.fromkeys(seat.characters, seat.id)
            to.characters, seat.characters = [*to.characters, *seat.characters], []
    Seat.objects.bulk_update(seats, ["characters", "borrowed"])
