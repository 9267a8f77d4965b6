"""The shapes of answers, for the OpenAPI schema."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field, create_model

from campaigns.models import Campaign
from campaigns.refusals import Recourse


class FieldProblem(BaseModel):
    where: str
    detail: str
    rule: str | None = Field(None, description="With `illegal_choice`: the rule, which a DM can waive by this name.")


class Problem(BaseModel):
    """Why something was not done."""

    code: str = Field(description="Stable, for programs.")
    detail: str = Field(description="For people.")
    status: int
    title: str
    problems: list[FieldProblem] = Field([], description="Each wrong field, when the input was invalid.")
    retry_after: int | None = Field(None, description="With `rate_limited`: how many seconds to wait.")
    recourse: Recourse | None = Field(None, description="At a table with a DM: the command that can get past it.")
    nearest: list[str] = Field([], description="With `unknown_slug`: the slugs most like it.")
    used_by: list[str] = Field([], description="With `in_use`: what still needs it, in words.")
    now: dict[str, Any] = Field({}, description="With `conflict`: the present values of the fields that changed.")
    id: str | None = Field(None, description="When several rows are changed at once: the one that was refused.")


class Entry(BaseModel):
    """One line of a seat's feed."""

    seq: int = Field(description="Runs 1, 2, 3 for each seat.")
    turn: str
    type: str
    text: str = Field(description="Plain text, complete enough to play by.")
    data: dict[str, Any]


class CommandResult(BaseModel):
    turn: str = Field(description="Names this command, for `rewind`.")
    entries: list[Entry] = Field(description="The caller's own new entries.")


class FeedPage(BaseModel):
    entries: list[Entry]
    last: int = Field(description="The seat's newest `seq`. If the final entry's is lower, there are more to read.")


class RewindPreview(BaseModel):
    turn: str
    turns: int = Field(description="How many turns would be undone.")
    lines: list[str] = Field(description="Their first lines in the DM's feed.")
    more: int = Field(description="How many lines are left out.")


class OwnSeat(BaseModel):
    id: str
    is_dm: bool
    is_owner: bool
    characters: list[str] = Field(description="Ids of the characters that it controls; the first is its main one.")
    last: int = Field(description="The newest `seq` of its feed.")
    read: int = Field(description="The newest `seq` that its player has seen.")
    unread: int = Field(description="How many entries its player has not seen.")
    your_turn: bool = Field(description="Whether a turn, a decision or a vote waits on this seat.")
    deadline: datetime | None = Field(description="When the first of those runs out, if any does.")


class CampaignSettings(BaseModel):
    dice: Campaign.Dice
    gm: Campaign.GameMaster
    levelling: Campaign.Levelling
    romance: bool
    hero_deaths: bool
    pace: Campaign.Pace
    turn_seconds: int
    decision_seconds: int
    tone: str
    prose: Campaign.Prose
    house_rules: str
    token_cap: int | None


class CampaignSummary(BaseModel):
    id: str
    name: str
    premise: str
    rehearsal: bool
    settings: CampaignSettings
    seat: OwnSeat


class Invitation(BaseModel):
    code: str
    url: str = Field(description="The link for a browser.")
    expires_at: datetime
    uses_left: int
    for_spectators: bool


class SeatedHero(BaseModel):
    id: str
    name: str


class SeatSummary(BaseModel):
    id: str
    name: str = Field(description="Its account's.")
    is_dm: bool
    is_owner: bool
    is_spectator: bool
    is_away: bool
    you: bool
    heroes: list[SeatedHero]


class Joined(BaseModel):
    campaign: str


def page_of(row: type[BaseModel]) -> type[BaseModel]:
    """The shape of `Route.page`. Call it once for each kind of row."""
    return create_model(f"{row.__name__}Page", results=list[row], next=str | None)  # type: ignore[valid-type]
