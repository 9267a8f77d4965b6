"""API tokens, and what each may reach. A token is long and random, so a plain digest keeps it safe."""

import hashlib
import secrets
from dataclasses import dataclass, field
from datetime import timedelta

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils import timezone

from campaigns import rates, refusals, seating
from campaigns.group import members
from campaigns.ids import could_name_a_row
from campaigns.models import Seat, Token
from campaigns.refusals import Refusal

# A token's last use is noted no more often than this, so that reading does not mean writing.
USE_NOTED_EVERY = timedelta(minutes=1)


@dataclass(frozen=True)
class Access:
    """An account, within its token's limits. REST, the socket and MCP all ask this, and judge nothing themselves."""

    user: User
    campaign_id: str | None = None
    read_only: bool = False
    token_id: str | None = field(default=None, compare=False)

    def seats(self) -> QuerySet[Seat]:
        seats = self.user.seats.select_related("campaign").order_by("joined_at")
        return seats.filter(campaign=self.campaign_id) if self.campaign_id else seats

    def check(self, campaign_id: str | None, *, writes: bool) -> None:
        """Refuse what the token may not do in a campaign, or with None, outside any. Each write counts as a command."""
        if self.campaign_id and campaign_id is None:
            raise Refusal("token_limited", "This token is for one campaign, and can do nothing outside it.", 403)
        if self.campaign_id not in (None, campaign_id):
            raise refusals.not_found("campaign")
        if writes and self.read_only:
            raise Refusal("read_only", "This token can only read.", 403)
        if writes:
            rates.COMMANDS.spend(self.user.pk)

    def check_unrevoked(self) -> None:
        if self.token_id and not Token.objects.filter(id=self.token_id).exists():
            raise Refusal("unauthenticated", "This token has been revoked.", 401)

    def seat_at(self, campaign_id: str, *, writes: bool = False) -> Seat:
        self.check(campaign_id, writes=writes)
        return seating.seat_at(self.user, campaign_id)


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def issue(user: User, label: str = "", *, campaign_id: str | None = None, read_only: bool = False) -> str:
    """Make a token and return its secret, which is never shown again."""
    campaign = None if campaign_id is None else seating.seat_at(user, campaign_id).campaign
    secret = f"way_{secrets.token_urlsafe(32)}"
    Token.objects.create(user=user, label=label, digest=_digest(secret), campaign=campaign, read_only=read_only)
    return secret


def access_for(secret: str) -> Access | None:
    token = Token.objects.select_related("user").filter(digest=_digest(secret), user__is_active=True).first()
    if token is None:
        return None
    now = timezone.now()
    if token.used_at is None or token.used_at <= now - USE_NOTED_EVERY:
        Token.objects.filter(id=token.id).update(used_at=now)
    return Access(token.user, token.campaign_id, token.read_only, token.id)


def revoke(user: User, token_id: str) -> bool:
    """Whether the account had such a token. Whatever it holds open is closed."""
    found = could_name_a_row(token_id) and bool(user.tokens.filter(id=token_id).delete()[0])
    if found:
        members.readmit(user.seats.all())
    return found
