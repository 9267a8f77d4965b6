"""Changing how a table plays. A change is no part of the game, so no rewind undoes it, and everyone is told."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Annotated, Any

from django.db import transaction
from pydantic import BaseModel, Field, StringConstraints

from campaigns import engine, pace, refusals
from campaigns.fields import Phrase, Prose
from campaigns.models import Campaign, Seat
from campaigns.models.table import MAX_DECISION_SECONDS, MAX_HOUSE_RULES, MAX_TOKENS
from campaigns.refusals import Refusal
from campaigns.viewers import HAS_MODEL

# The most tokens that the site allows a campaign, if it sets a limit. `llm` answers.
HIGHEST_CAP: list[Callable[[], int | None]] = []
MODEL_BACK = "The model is back."
MODEL_GONE = "This campaign has reached its token cap, so play goes on without the model."


class Settings(BaseModel, extra="forbid"):
    """What is left out or null is left as it is, except that a null `token_cap` is the site's highest."""

    dice: Campaign.Dice | None = None
    gm: Campaign.GameMaster | None = Field(None, description="By default `human` with a DM, and `ai` without.")
    levelling: Campaign.Levelling | None = None
    romance: bool | None = Field(None, description="Whether heroes may court NPCs, adults only. Off by default.")
    hero_deaths: bool | None = Field(
        None, description="Otherwise heroes and their companions are knocked out, and never killed. On by default."
    )
    pace: Campaign.Pace | None = Field(
        None, description="A change also sets `turn_seconds`, `decision_seconds` and `dice`, unless they are given."
    )
    turn_seconds: int | None = Field(
        None,
        ge=0,
        le=MAX_DECISION_SECONDS,
        description="How long a turn in a fight waits before standing orders play it. 0 is no limit.",
    )
    decision_seconds: int | None = Field(None, ge=1, le=MAX_DECISION_SECONDS)
    tone: Phrase | None = Field(None, description="How the model should tell it, such as “wry and cosy”.")
    prose: Campaign.Prose | None = None
    house_rules: Annotated[Prose, StringConstraints(max_length=MAX_HOUSE_RULES)] | None = None
    token_cap: int | None = Field(None, ge=0, le=MAX_TOKENS, description="No more than the site's highest.")

    def given(self) -> dict[str, Any]:
        sent = self.model_dump(mode="json", exclude_unset=True)
        check_cap(self.token_cap)
        return {name: value for name, value in sent.items() if value is not None or name == "token_cap"}


def check_cap(cap: int | None) -> None:
    for highest in (ask() for ask in HIGHEST_CAP):
        if cap is not None and highest is not None and cap > highest:
            raise Refusal("cap_too_high", f"This site allows a campaign at most {highest:,} tokens.", 400)


def check_manager(seat: Seat) -> None:
    if not seat.manages:
        raise refusals.forbidden("Only the DM or the campaign's owner can change its settings.")


@transaction.atomic
def change(seat: Seat, values: Mapping[str, Any]) -> bool:
    """Store values that have been checked, and say whether any was new."""
    check_manager(seat)
    campaign = engine.lock(seat.campaign_id)
    values = pace.with_preset(values, campaign.pace)
    changes = {name: value for name, value in values.items() if getattr(campaign, name) != value}
    if not changes:
        return False
    had_model = _has_model(campaign)
    Campaign.objects.filter(id=campaign.id).update(**changes)
    campaign.refresh_from_db()
    told = [f"{seat.user.username} changes the settings.", *(_sentence(*each) for each in changes.items())]
    if _has_model(campaign) != had_model:
        told.append(MODEL_GONE if had_model else MODEL_BACK)
    engine.execute_as_server(campaign.id, {"type": "note", "text": " ".join(told)})
    if "turn_seconds" in changes:
        with suppress(Refusal):
            engine.execute_as_server(campaign.id, {"type": "review_turns"})
    return True


def _has_model(campaign: Campaign) -> bool:
    return any(has(campaign) for has in HAS_MODEL)


def _sentence(name: str, value: Any) -> str:
    match name:
        case "name":
            return f"The campaign is now called “{value}”."
        case "premise":
            return "The campaign has a new premise." if value else "The campaign has no premise."
        case "dice":
            return f"{Campaign.Dice(value).label}."
        case "gm":
            return f"{Campaign.GameMaster(value).label}."
        case "levelling":
            return f"{Campaign.Levelling(value).label}."
        case "romance":
            return "Romance is now part of the game." if value else "Romance is no longer part of the game."
        case "hero_deaths":
            return "Heroes can die." if value else "Heroes are now knocked out, and never killed."
        case "pace":
            return f"{Campaign.Pace(value).label}."
        case "turn_seconds":
            return f"A turn in a fight {f'waits {pace.in_words(value)}' if value else 'has no time limit'}."
        case "tone":
            return f"The tone is now “{value}”." if value else "No tone is set."
        case "prose":
            return f"A passage is now {Campaign.Prose(value).label.lower()}."
        case "house_rules":
            return f"The house rules are now: “{value}”" if value else "There are no house rules."
        case "token_cap":
            return "The token cap is the site's." if value is None else f"The token cap is {value:,}."
        case _:
            return f"A decision waits {pace.in_words(value)}."
