"""Opening a campaign and getting a seat at it."""

import secrets
from datetime import timedelta
from typing import Any

from django.contrib.auth.models import AnonymousUser, User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaigns import engine, journal, pace, rates, refusals
from campaigns.group import consent, members
from campaigns.ids import could_name_a_row
from campaigns.models import Campaign, Clock, Invite, Seat
from campaigns.refusals import Refusal

INVITE_DAYS = 14
INVITE_USES = 12


def open_campaign(owner: User, name: str, *, dm: bool = True, **settings: Any) -> Seat:
    """Make an empty campaign, and return its owner's seat."""
    settings.setdefault("gm", Campaign.GameMaster.HUMAN if dm else Campaign.GameMaster.AI)
    with journal.unjournalled():
        campaign = Campaign.objects.create(owner=owner, name=name, **pace.with_preset(settings))
        Clock.objects.create(campaign=campaign)
        return Seat.objects.create(campaign=campaign, user=owner, is_dm=dm)


def seat_at(user: User | AnonymousUser, campaign_id: str) -> Seat:
    """An account's seat. To an outsider the campaign does not exist."""
    seats = Seat.objects.select_related("campaign").filter(user_id=user.pk or 0)
    seat = seats.filter(campaign_id=campaign_id).first() if could_name_a_row(campaign_id) else None
    if seat is None:
        raise refusals.not_found("campaign")
    return seat


def _check_inviter(seat: Seat) -> None:
    if not seat.manages:
        raise refusals.forbidden("Only the DM or the campaign's owner can invite.")


def invite(seat: Seat, *, days: int = INVITE_DAYS, uses: int = INVITE_USES, for_spectators: bool = False) -> Invite:
    _check_inviter(seat)
    rates.INVITES.spend(seat.user_id)
    expires_at = timezone.now() + timedelta(days=days)
    return Invite.objects.create(
        code=secrets.token_urlsafe(12),
        campaign=seat.campaign,
        expires_at=expires_at,
        uses_left=uses,
        for_spectators=for_spectators,
    )


def open_invites(seat: Seat) -> QuerySet[Invite]:
    """Those that would still let someone in, the newest first."""
    _check_inviter(seat)
    live = seat.campaign.invites.filter(revoked=False, uses_left__gt=0, expires_at__gt=timezone.now())
    return live.order_by("-created_at")


def withdraw(seat: Seat, code: str) -> bool:
    """Whether there was such an invite. Those who joined by it keep their seats."""
    _check_inviter(seat)
    return could_name_a_row(code) and bool(seat.campaign.invites.filter(code=code).update(revoked=True))


def find_invite(code: str) -> Invite:
    found = Invite.objects.select_related("campaign").filter(code=code).first() if could_name_a_row(code) else None
    if found is None:
        raise Refusal("not_found", "There is no such invite. Check that the whole link was copied.", 404)
    return found


def check_invite(found: Invite) -> None:
    for spent, code, what in (
        (found.revoked, "invite_revoked", "was withdrawn"),
        (found.expires_at <= timezone.now(), "invite_expired", "has expired"),
        (found.uses_left == 0, "invite_used_up", "has been used up"),
    ):
        if spent:
            raise Refusal(code, f"This invite {what}. Ask whoever sent it for a new link.")


@transaction.atomic
def accept(user: User, code: str, character: str | None = None) -> Seat:
    """Take a seat, and a hero if one is named; or neither. Accepting again spends nothing.

    A player's invite makes a player of a spectator.
    """
    with rates.WRONG_CODES.failures(user.pk):
        found = find_invite(code)
    engine.lock(found.campaign_id)
    seat = Seat.objects.filter(campaign_id=found.campaign_id, user=user).first()
    if seat is None or (seat.is_spectator and not found.for_spectators):
        found.refresh_from_db()
        check_invite(found)
        found.uses_left -= 1
        found.save(update_fields=["uses_left"])
        seat = _let_play(seat) if seat else _sit_down(user, found, quietly=character is not None)
    if character is not None:
        engine.execute(seat, {"type": "take_hero", "character": character})
    return seat_at(user, found.campaign_id)


def _sit_down(user: User, invite: Invite, *, quietly: bool) -> Seat:
    """A new player has not agreed to fights between heroes, so there are none until they do."""
    ends_fights = consent.given(invite.campaign.seats.all()) and not invite.for_spectators
    seat = Seat.objects.create(campaign_id=invite.campaign_id, user=user, is_spectator=invite.for_spectators)
    text = f"{user.username} joins the table{' to watch' * invite.for_spectators}."
    if ends_fights:
        engine.execute_as_server(invite.campaign_id, {"type": "note", "text": f"{text} {consent.WITHHELD}"})
        engine.execute_as_server(invite.campaign_id, {"type": "regroup"})
    elif not quietly:
        engine.execute_as_server(invite.campaign_id, {"type": "note", "text": text})
    return seat


def _let_play(spectator: Seat) -> Seat:
    with members.gathered(spectator) as table:
        members.let_play(table, table.asker)
    return table.asker


def take_dm_seat(seat: Seat) -> None:
    """The owner becomes the DM, in place of any other. Everyone is told, since the DM sees all secrets."""
    if not seat.is_owner:
        raise refusals.forbidden("Only the campaign's owner can take the DM's seat.")
    members.change(seat, seat.id, members.SeatChanges(is_dm=True))
