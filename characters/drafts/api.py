"""The builder over REST."""

from typing import Any

from django.db import transaction
from django.urls import path
from drf_spectacular.utils import OpenApiExample, extend_schema
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import engine
from campaigns.api import shapes
from campaigns.api.base import PageQuery, SeatRoute
from campaigns.api.schema import query_parameters
from campaigns.viewers import Viewer
from characters.drafts import keeping, reading
from characters.drafts.making import Making
from characters.drafts.plans import DraftChanges, Particulars
from rules.builds import Slugs


class DraftProblem(BaseModel):
    where: str = Field(description="A question's id, or a field.")
    rule: str = Field(description="What a DM waives. `unfinished` is merely still to be chosen.")
    detail: str
    step: str
    waivable: bool
    waived: bool


class DraftQuestion(BaseModel):
    id: str
    step: str
    label: str
    help: str
    count: int = Field(description="How many values it takes.")
    most: int = Field(description="How often one value may be given.")
    kind: str | None = Field(description="The compendium's kind of entry for its options.")
    chosen: list[str]
    options: list[dict[str, Any]] = Field(description="Each has a `value`, a `label` and a `hint`.")


class DraftBrief(Particulars, extra="ignore"):
    id: str
    player: str
    yours: bool
    party_level: int
    rolls: list[dict[str, Any]]
    waived: list[str]
    asking: bool
    hero: str | None = Field(description="The character's id, once it is finished.")
    ready: bool
    problems: list[DraftProblem]
    sheet: dict[str, Any] | None


class WholeDraft(DraftBrief):
    questions: list[DraftQuestion]


class DraftPart(BaseModel, extra="forbid"):
    step: keeping.Part | None = Field(None, description="By default, the whole hero.")


class DraftWaiver(BaseModel, extra="forbid"):
    rules: Slugs = Field(description="All the rules that the draft may break.")


WIZARD = OpenApiExample("A wizard", {"name": "Mira", "answers": {"class": ["wizard"]}}, request_only=True)


@extend_schema(tags=["Builder"])
class DraftRoute(SeatRoute):
    def show(self, making: Making, status: int = 200) -> Response:
        return Response(reading.whole(self.seat, making), status)


class Drafts(DraftRoute):
    @extend_schema(
        operation_id="list_drafts", parameters=query_parameters(PageQuery), responses=shapes.page_of(DraftBrief)
    )
    def get(self, request: Request, campaign_id: str) -> Response:
        """List your unfinished heroes, or for whoever may waive a rule, everyone's."""
        viewer = Viewer.at(self.seat)
        return self.page(keeping.open_to(self.seat), lambda draft: reading.brief(self.seat, Making(viewer, draft)))

    @extend_schema(operation_id="create_draft", request=DraftChanges, responses={201: WholeDraft}, examples=[WIZARD])
    def post(self, request: Request, campaign_id: str) -> Response:
        """Begin a hero."""
        changes = self.body(DraftChanges)
        with transaction.atomic():
            making = keeping.change(self.seat, keeping.start(self.seat).id, changes)
        return self.show(making, 201)


class OneDraft(DraftRoute):
    def hold(self) -> None:
        keeping.find(self.seat, self.kwargs["draft_id"], lock=True)

    @extend_schema(operation_id="read_draft", responses=WholeDraft)
    def get(self, request: Request, campaign_id: str, draft_id: str) -> Response:
        """Read a draft, with its questions, its problems and its sheet."""
        return self.show(keeping.find(self.seat, draft_id))

    @extend_schema(operation_id="change_draft", request=DraftChanges, responses=WholeDraft, examples=[WIZARD])
    def patch(self, request: Request, campaign_id: str, draft_id: str) -> Response:
        """Change a draft.

        An illegal choice is kept, and explained in `problems`. One that names nothing is refused.
        """
        return self.show(keeping.change(self.seat, draft_id, self.body(DraftChanges)))

    @extend_schema(operation_id="discard_draft", responses={204: None})
    def delete(self, request: Request, campaign_id: str, draft_id: str) -> Response:
        """Discard a draft. Its rolls pass to your next one."""
        keeping.discard(self.seat, draft_id)
        return Response(status=204)


class Choose(DraftRoute):
    @extend_schema(operation_id="choose_for_me", request=DraftPart, responses=WholeDraft)
    def post(self, request: Request, campaign_id: str, draft_id: str) -> Response:
        """Have one step finished for you, or the whole hero."""
        step = self.body(DraftPart).step
        return self.show(keeping.choose_for_me(self.seat, draft_id, [step] if step else []))


class Roll(DraftRoute):
    @extend_schema(operation_id="roll_scores", request=None, responses=WholeDraft)
    def post(self, request: Request, campaign_id: str, draft_id: str) -> Response:
        """Have the six scores rolled, once, for the table to see."""
        return self.show(keeping.roll(self.seat, draft_id))


class Ask(DraftRoute):
    @extend_schema(operation_id="ask_for_waiver", request=None, responses=WholeDraft)
    def post(self, request: Request, campaign_id: str, draft_id: str) -> Response:
        """Ask for the rules that a draft breaks to be waived."""
        return self.show(keeping.ask(self.seat, draft_id))


class Waive(DraftRoute):
    @extend_schema(operation_id="waive_rules", request=DraftWaiver, responses=WholeDraft)
    def post(self, request: Request, campaign_id: str, draft_id: str) -> Response:
        """Say which rules a draft may break.

        For the DM, or the owner at a table with no DM.
        """
        return self.show(keeping.waive(self.seat, draft_id, self.body(DraftWaiver).rules))


class Finish(DraftRoute):
    @extend_schema(operation_id="finish_draft", request=None, responses=WholeDraft)
    def post(self, request: Request, campaign_id: str, draft_id: str) -> Response:
        """Make the hero, and play them.

        It sends `create_hero`. Finishing again changes nothing.
        """
        engine.execute(self.seat, {"type": "create_hero", "draft": keeping.find(self.seat, draft_id).draft.id})
        return self.show(keeping.find(self.seat, draft_id))


_ONE = "campaigns/<str:campaign_id>/drafts/<str:draft_id>/"
_ACTS = {"choose-for-me": Choose, "roll": Roll, "ask": Ask, "waive": Waive, "finish": Finish}
urlpatterns = [
    path("campaigns/<str:campaign_id>/drafts/", Drafts.as_view()),
    path(_ONE, OneDraft.as_view()),
    *(path(f"{_ONE}{name}/", route.as_view()) for name, route in _ACTS.items()),
]
