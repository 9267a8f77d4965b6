"""A campaign's token cap. At the cap the table plays on as it would with no model."""

from contextlib import suppress

from django.db import transaction
from django.db.models import F

from campaigns import engine
from campaigns.models import Campaign
from campaigns.preferences import HIGHEST_CAP, MODEL_BACK, MODEL_GONE
from campaigns.refusals import Refusal
from llm import setup

HIGHEST_CAP.append(lambda: setup.current().highest_cap)


def cap_of(campaign: Campaign) -> int | None:
    caps = campaign.token_cap, setup.current().highest_cap
    return min((each for each in caps if each is not None), default=None)


def reached(campaign: Campaign) -> bool:
    cap = cap_of(campaign)
    return cap is not None and campaign.tokens_used >= cap


def capped() -> set[str]:
    return {each.id for each in Campaign.objects.only("token_cap", "tokens_used") if reached(each)}


@transaction.atomic
def spend(campaign_id: str, tokens: int) -> None:
    """The update holds the campaign's row, so of several calls that end together, one crosses the cap and says so."""
    row = Campaign.objects.filter(id=campaign_id)
    if not tokens or not row.update(tokens_used=F("tokens_used") + tokens):
        return
    campaign = row.get()
    cap = cap_of(campaign)
    if cap is not None and campaign.tokens_used - tokens < cap <= campaign.tokens_used:
        who = "Its owner can raise the cap in its settings."
        if cap == setup.current().highest_cap:
            who = "Only the site's owner can raise it."
        _tell(campaign_id, f"{MODEL_GONE} {who}")


def tell_changes(before: set[str]) -> None:
    """After the site's highest cap has changed, given the campaigns that were `capped` until then."""
    for campaign_id in capped() ^ before:
        _tell(campaign_id, MODEL_BACK if campaign_id in before else MODEL_GONE)


def _tell(campaign_id: str, text: str) -> None:
    # A table that is too busy to be told still has it in its status.
    with suppress(Refusal):
        engine.execute_as_server(campaign_id, {"type": "note", "text": text})
