"""A campaign's token cap. At the cap the table plays on as it would with no model."""

from django.db import transaction
from django.db.models import F

from campaigns import engine
from campaigns.models import Campaign
from llm import setup

REACHED = "This campaign has reached its token cap, so play goes on without the model."
LIFTED = "The model is back."


def cap_of(campaign: Campaign) -> int | None:
    return lower(campaign.token_cap, setup.current().highest_cap)


def lower(one: int | None, other: int | None) -> int | None:
    return min((each for each in (one, other) if each is not None), default=None)


def reached(campaign: Campaign) -> bool:
    cap = cap_of(campaign)
    return cap is not None and campaign.tokens_used >= cap


@transaction.atomic
def spend(campaign_id: str, tokens: int) -> None:
    """The update holds the campaign's row, so of several calls that end together, one crosses the cap and says so."""
    row = Campaign.objects.filter(id=campaign_id)
    if not tokens or not row.update(tokens_used=F("tokens_used") + tokens):
        return
    campaign = row.get()
    cap = cap_of(campaign)
    if cap is not None and campaign.tokens_used - tokens < cap <= campaign.tokens_used:
        tell(campaign_id, f"{REACHED} Its owner can raise the cap in its settings.")


def tell(campaign_id: str, text: str) -> None:
    engine.execute_as_server(campaign_id, {"type": "note", "text": text})
