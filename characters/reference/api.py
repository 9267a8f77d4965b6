"""The compendium over REST: the SRD for any account, and with its homebrew under a campaign."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema, extend_schema_view
from pydantic import Field
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api import shapes, untrusted
from campaigns.api.base import PageQuery, Route
from campaigns.api.schema import query_parameters
from campaigns.viewers import Viewer
from characters.compendium.library import SRD, Library
from characters.reference import catalogue
from characters.reference.articles import Article, Headword, Kind
from characters.secrecy import readable
from rules.powers import Automation


class Search(PageQuery):
    q: str = Field("", description="Words that must all be in an entry's name or text.")
    kind: Kind | None = None
    automation: Automation | None = None
    level: str = Field("", description="Of a spell or a feature.")
    class_: str = Field("", alias="class", description="Of a spell or a feature.")
    school: str = ""
    cr: str = Field("", description="Such as `1/4` or `5`.")
    size: str = ""
    type: str = Field("", description="Of a monster, an item or a feat.")
    rarity: str = ""


class Reading(Route):
    any_token_reads = True

    def library(self, campaign_id: str | None) -> Library:
        return SRD if campaign_id is None else readable(Viewer.at(self.access.seat_at(campaign_id)))


class Headwords(Reading):
    def get(self, request: Request, campaign_id: str | None = None) -> Response:
        library = self.library(campaign_id)
        # An empty parameter is one left out, as a form sends it.
        asked = untrusted.validate(Search, {name: value for name, value in request.query_params.items() if value})
        narrowed = asked.model_dump(by_alias=True, exclude_defaults=True, exclude={"cursor", "limit", "q", "kind"})
        found = catalogue.search(asked.q, asked.kind, narrowed, library)
        return self.page(found, lambda each: each.model_dump(include=set(Headword.model_fields)), _name)


class Articles(Reading):
    def get(self, request: Request, kind: str, slug: str, campaign_id: str | None = None) -> Response:
        return Response(catalogue.article(kind, slug, self.library(campaign_id)).model_dump())


def _name(article: Article) -> str:
    return f"{article.kind}/{article.slug}"


def _view(route: type[Reading], name: str, summary: str, **more: Any) -> Any:
    described = extend_schema(operation_id=name, summary=summary, description=summary, tags=["Compendium"], **more)
    view: Any = type(name, (route,), {})
    return extend_schema_view(get=described)(view).as_view()


_FOUND = {"parameters": query_parameters(Search), "responses": shapes.page_of(Headword)}
_OWN = "campaigns/<str:campaign_id>/compendium/"
_ENTRY = "<str:kind>/<str:slug>/"

urlpatterns = [
    path("compendium/", _view(Headwords, "search_srd", "Search the SRD", **_FOUND)),
    path(f"compendium/{_ENTRY}", _view(Articles, "read_srd", "Read an entry of the SRD", responses=Article)),
    path(_OWN, _view(Headwords, "search_compendium", "Search the SRD and the homebrew that you may see", **_FOUND)),
    path(_OWN + _ENTRY, _view(Articles, "read_compendium", "Read an entry, homebrew included", responses=Article)),
]
