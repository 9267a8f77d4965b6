"""What a campaign's calls add up to. These are numbers only, so an owner who plays may read them."""

from django.db.models import Avg, Count, Q, QuerySet, Sum
from pydantic import BaseModel, Field

from campaigns.models import Campaign
from llm import caps
from llm.models import ModelCall, Outcome, Role

FAILED = ~Q(outcome__in=[Outcome.ANSWERED, Outcome.UNFINISHED])


class RoleUsage(BaseModel):
    role: Role
    calls: int
    failures: int
    input_tokens: int
    cached_tokens: int = Field(description="The part of `input_tokens` that the provider had cached.")
    output_tokens: int
    mean_seconds: float


class Usage(BaseModel):
    tokens_used: int
    token_cap: int | None = Field(description="The cap in force: the campaign's or the site's, whichever is lower.")
    roles: list[RoleUsage]


def of(campaign: Campaign) -> Usage:
    roles = by_role(ModelCall.objects.filter(campaign=campaign))
    return Usage(tokens_used=campaign.tokens_used, token_cap=caps.cap_of(campaign), roles=roles)


def by_role(calls: QuerySet[ModelCall]) -> list[RoleUsage]:
    tokens = {name: Sum(name) for name in ("input_tokens", "cached_tokens", "output_tokens")}
    counts = {"calls": Count("id"), "failures": Count("id", filter=FAILED), "mean_seconds": Avg("seconds")}
    rows = calls.order_by().values("role").annotate(**counts, **tokens)
    return sorted(map(RoleUsage.model_validate, rows), key=lambda each: list(Role).index(each.role))
