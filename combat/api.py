"""What a new level asks, over REST."""

from django.urls import path
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import refusals
from campaigns.api.base import SeatRoute
from campaigns.fields import Phrase, Ref
from campaigns.viewers import Viewer
from characters import creatures
from characters.drafts import reading
from characters.drafts.api import DraftQuestion
from characters.drafts.plans import Answers
from combat import levelling


class LevelChoices(BaseModel, extra="forbid"):
    actor: Ref | None = None
    class_: Phrase = Field("", alias="class", description="By default, the class of the last level.")
    choices: Answers = Field({}, description="By question. An answer can raise further questions.")


class LevelProblem(BaseModel):
    where: str
    rule: str
    detail: str


class LevelQuestions(BaseModel):
    questions: list[DraftQuestion]
    problems: list[LevelProblem]


class LevelPreview(SeatRoute):
    @extend_schema(operation_id="preview_level", tags=["Builder"], request=LevelChoices, responses=LevelQuestions)
    def post(self, request: Request, campaign_id: str) -> Response:
        """See what the `level_up` command would ask, and what is wrong with your answers so far.

        Nothing is changed.
        """
        asked = self.body(LevelChoices)
        viewer = Viewer.at(self.seat, asked.actor)
        hero = creatures.lookup(viewer, viewer.character_id or "")
        if hero is None or hero.row.build is None:
            raise refusals.not_found("hero")
        if hindrance := levelling.hindrance(viewer, hero):
            raise hindrance
        advance = levelling.advance_of(viewer, hero, asked.class_)
        advance.answer_strictly(asked.choices)
        questions = [reading.question(each, advance.library) for each in advance.questions]
        problems = [{"where": each.where, "rule": each.rule, "detail": each.detail} for each in advance.problems]
        return Response({"questions": questions, "problems": problems})


urlpatterns = [path("campaigns/<str:campaign_id>/level-preview/", LevelPreview.as_view())]
