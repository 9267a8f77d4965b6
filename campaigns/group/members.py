"""Changing a seat, and giving one up."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Literal

from django.db import transaction
from pydantic import BaseModel, Field

from campaigns import delivery, engine, refusals
from campaigns.group import consent, limits, loans
from campaigns.models import Campaign, Limit, Seat, Token
from campaigns.refusals import Refusal

# Stands for the caller's own seat, in place of its id.
OWN = "me"
# Tells a seat's sockets that what it may see and do may not be what it was.
RESEATED = {"seat": "changed"}
PRIVATE = {"lines", "veils", "allows_hero_fights", "when_away", "lend_to"}
WITHHELD = "This was for the DM."


class SeatChanges(BaseModel, extra="forbid"):
    """What is left out or null is left as it is."""

    lines: limits.Subjects | None = Field(None, description="Your own seat only. Subjects to keep out of the game.")
    veils: limits.Subjects | None = Field(None, description="Your own seat only. Subjects to keep off stage.")
    allows_hero_fights: bool | None = Field(None, description="Your own seat only.")
    when_away: Seat.WhenAway | None = Field(None, description="Your own seat only. What its heroes do meanwhile.")
    lend_to: str | None = Field(None, description="Your own seat only. The seat that plays them, with `lend`.")
    is_away: bool | None = Field(None, description="For its player, the DM or the owner.")
    is_spectator: Literal[False] | None = Field(None, description="For the DM or the owner: let a spectator play.")
    is_dm: bool | None = Field(None, description="For the DM or the owner: hand over the DM's seat, or empty it.")
    is_owner: Literal[True] | None = Field(None, description="For the owner: hand over the campaign.")


class Gathering:
    """A campaign's seats under its lock, and what has to be told and done once they have changed."""

    def __init__(self, asker: Seat) -> None:
        self.campaign = engine.lock(asker.campaign_id)
        self.seats = list(self.campaign.seats.select_related("user").order_by("joined_at"))
        found = next((each for each in self.seats if each == asker), None)
        if found is None:
            raise refusals.not_found("campaign")
        self.asker, self.name = found, found.user.username
        self.news: list[str] = []
        self.reseated: set[str] = set()
        self.returning: list[Seat] = []
        self.dm_gone = False

    def find(self, seat_id: str) -> Seat:
        found = next((each for each in self.seats if each.id == seat_id), self.asker if seat_id == OWN else None)
        if found is None:
            raise refusals.not_found("seat")
        return found

    def check_manager(self, deed: str) -> None:
        if not self.asker.manages:
            raise refusals.forbidden(f"Only the DM or the campaign's owner can {deed}.")


@contextmanager
def gathered(asker: Seat) -> Iterator[Gathering]:
    with transaction.atomic():
        table = Gathering(asker)
        consented, campaign_id = consent.given(table.seats), table.campaign.id
        players = {each.id for each in consent.players(table.seats)}
        yield table
        if table.news:
            loans.settle(table.seats)
        if not consented and players - {each.id for each in consent.players(table.seats)}:
            table.news += consent.ask_again(table.seats)
        if consent.given(table.seats) != consented:
            table.news.append(consent.WITHHELD if consented else consent.GIVEN)
        if not table.news:
            return
        engine.execute_as_server(campaign_id, {"type": "note", "text": " ".join(table.news)})
        engine.execute_as_server(campaign_id, {"type": "regroup", "dm_gone": table.dm_gone})
        engine.execute_as_server(campaign_id, {"type": "recount"})
        for seat in table.returning:
            with suppress(Refusal):
                engine.execute(seat, {"type": "recap"})
        transaction.on_commit(partial(delivery.publish, campaign_id, dict.fromkeys(table.reseated, RESEATED)))


def readmit(seats: Iterable[Seat]) -> None:
    """Once this transaction commits, have these seats' sockets and long polls show again that they may be open."""
    for seat in seats:
        transaction.on_commit(partial(delivery.publish, seat.campaign_id, {seat.id: RESEATED}))


def change(asker: Seat, seat_id: str, changes: SeatChanges) -> None:
    with gathered(asker) as table:
        seat = table.find(seat_id)
        if PRIVATE.intersection(changes.model_dump(exclude_none=True)):
            _choose(table, seat, changes)
        if changes.is_spectator is not None:
            table.check_manager("let a spectator play")
            let_play(table, seat)
        if changes.is_away is not None:
            _mark(table, seat, away=changes.is_away)
        if changes.is_dm is not None:
            table.check_manager("hand over the DM's seat")
        if changes.is_owner:
            _hand_over_campaign(table, seat)
        if changes.is_dm not in (None, seat.is_dm):
            _seat_dm(table, seat if changes.is_dm else None)


def _choose(table: Gathering, seat: Seat, changes: SeatChanges) -> None:
    if seat != table.asker:
        raise refusals.forbidden("That is for the seat's own player to choose.")
    for kind, subjects in ((Limit.Kind.LINE, changes.lines), (Limit.Kind.VEIL, changes.veils)):
        if subjects is not None:
            limits.name(seat, kind, subjects)
    if changes.allows_hero_fights is not None:
        seat.allows_hero_fights = changes.allows_hero_fights
    plan = seat.when_away, seat.lend_to_id
    if changes.lend_to is not None:
        seat.lend_to = table.find(changes.lend_to)
        if seat.lend_to == seat or seat.lend_to.is_spectator:
            raise Refusal("bad_choice", "A hero can be lent to another player, or to the DM.")
    seat.when_away = changes.when_away or seat.when_away
    if changes.when_away == Seat.WhenAway.LEND and seat.lend_to_id is None:
        raise Refusal("bad_choice", "Say to whom your hero is lent.")
    seat.save(update_fields=["allows_hero_fights", "when_away", "lend_to"])
    if seat.is_away and plan != (seat.when_away, seat.lend_to_id):
        table.news.append(_meanwhile(table, seat))


def _meanwhile(table: Gathering, seat: Seat) -> str:
    if to := loans.borrower(seat, table.seats):
        return f"{seat.user.username} is away, and lends their hero to {to.user.username}."
    does = "sits out" if seat.when_away == Seat.WhenAway.SIT_OUT else "follows the party"
    return f"{seat.user.username} is away{f', and their hero {does}' if seat.characters or seat.lend_to_id else ''}."


def _mark(table: Gathering, seat: Seat, *, away: bool) -> None:
    if seat != table.asker:
        table.check_manager("say that someone else is away or back")
    if seat.is_away == away:
        return
    if seat.is_dm or seat.is_spectator:
        raise Refusal("not_a_player", "Only a player can be away. A DM can hand over their seat.")
    seat.is_away = away
    seat.save(update_fields=["is_away"])
    table.news.append(_meanwhile(table, seat) if away else f"{seat.user.username} is back.")
    if seat != table.asker:
        table.news.append(f"{table.name} marked them so.")
    if not away:
        table.returning.append(seat)


def let_play(table: Gathering, seat: Seat) -> None:
    if seat.is_spectator:
        seat.is_spectator = False
        seat.save(update_fields=["is_spectator"])
        table.news.append(f"{seat.user.username} stops watching, and joins the game.")
        table.reseated.add(seat.id)


def _seat_dm(table: Gathering, seat: Seat | None) -> None:
    """Each of the two keeps their heroes. The old one's feed is blanked, since nearly all of it may be secret."""
    if old := next((each for each in table.seats if each.is_dm), None):
        old.is_dm = False
        old.save(update_fields=["is_dm"])
        old.entries.exclude(type="ooc").update(type="withheld", text=WITHHELD, data={})
        table.reseated.add(old.id)
    if seat is None:
        assert old
        table.news.append(f"{old.user.username} is no longer the DM, and the table has none.")
        table.dm_gone = table.campaign.gm == Campaign.GameMaster.HUMAN
        Campaign.objects.filter(id=table.campaign.id).update(gm=Campaign.GameMaster.AI)
        return
    seat.is_dm, seat.is_away, seat.is_spectator = True, False, False
    seat.save(update_fields=["is_dm", "is_away", "is_spectator"])
    table.reseated.add(seat.id)
    how = "takes the DM's seat, and" if seat == table.asker else f"hands the DM's seat to {seat.user.username}, who"
    table.news.append(f"{table.name} {how} can now see every secret.")


def _hand_over_campaign(table: Gathering, seat: Seat) -> None:
    if not table.asker.is_owner:
        raise refusals.forbidden("Only the campaign's owner can hand it over.")
    if seat.is_spectator:
        raise Refusal("not_a_player", "A spectator cannot own the campaign. Let them play first.")
    if seat != table.asker:
        _make_owner(table, seat)
        table.news.append(f"{table.name} hands the campaign to {seat.user.username}, who is now its owner.")


def _make_owner(table: Gathering, seat: Seat) -> None:
    table.campaign.owner = seat.user
    table.campaign.save(update_fields=["owner"])
    table.reseated |= {seat.id, table.asker.id}


def remove(asker: Seat, seat_id: str) -> None:
    """Its heroes stay for anyone to take. Removal withdraws every invite, since a link can make a new account."""
    with gathered(asker) as table:
        seat = table.find(seat_id)
        name = seat.user.username
        if seat != table.asker:
            table.check_manager("remove someone")
        if seat.is_owner:
            raise Refusal("owner_stays", "The campaign's owner has to hand it to someone else first.")
        if seat != table.asker:
            table.campaign.invites.update(revoked=True)
        _vacate(table, seat, f"{name} leaves the table." if seat == table.asker else f"{table.name} removes {name}.")


def heir(owner: Seat, seats: Iterable[Seat]) -> Seat | None:
    """Who gets a campaign when its owner's account goes: the DM, or else whoever has played in it longest."""
    others = (each for each in seats if each != owner)
    return min(others, key=lambda each: (not each.is_dm, each.is_spectator, each.joined_at), default=None)


def depart(seat: Seat, *, expelled: bool) -> None:
    """Give up the seat of an account that is being deleted, at a table that has others."""
    with gathered(seat) as table:
        successor = heir(table.asker, table.seats) if table.asker.is_owner else None
        if expelled:
            table.campaign.invites.update(revoked=True)
        if successor:
            _make_owner(table, successor)
            let_play(table, successor)
        why = "the site's owner has deleted their account" if expelled else "they have deleted their account"
        _vacate(table, table.asker, f"{table.name} leaves the table, since {why}.")
        if successor:
            table.news.append(f"{successor.user.username} is now the campaign's owner.")


def _vacate(table: Gathering, seat: Seat, news: str) -> None:
    if seat.is_dm:
        _seat_dm(table, None)
    # Heroes that it has lent or borrowed go home first.
    seat.is_spectator, seat.is_away = True, False
    loans.settle(table.seats)
    table.news.append(news)
    if seat.characters:
        table.news.append("Their hero stays, for anyone to take.")
    Token.objects.filter(user=seat.user, campaign=table.campaign).delete()
    table.reseated.add(seat.id)
    table.seats.remove(seat)
    seat.delete()
