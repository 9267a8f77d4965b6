"""REST for one kind of row. Every write is one of its editor's commands."""

from typing import Any

from django.urls import URLPattern, path
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from pydantic import BaseModel, create_model
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import engine
from campaigns.api import shapes
from campaigns.api.base import DmRoute
from campaigns.api.schema import query_parameters
from campaigns.desk.commands import Guarded
from campaigns.desk.editors import Editor, Values
from campaigns.desk.finding import FINDERS, Finder, Link
from campaigns.models import TurnRecord

_KEY = OpenApiParameter("Idempotency-Key", str, OpenApiParameter.HEADER, description="A repeat acts once.")


class EditorRoute(DmRoute):
    editor: Editor[Any, Any]
    accepts: type[BaseModel]

    def values(self) -> Values:
        return self.body(self.accepts).model_dump(mode="json", by_alias=True, exclude_unset=True)

    def send(self, verb: str, values: Values) -> engine.Result:
        command = {"type": f"{verb}_{self.editor.noun}", **values}
        return engine.execute(self.seat, command, self.request.headers.get("Idempotency-Key"))

    def repeats(self) -> bool:
        key = self.request.headers.get("Idempotency-Key", "")
        return (
            bool(key)
            and key.isprintable()
            and TurnRecord.objects.filter(seat_id=self.seat.id, idempotency_key=key).exists()
        )

    def show(self, ref: str, status: int = 200) -> Response:
        return Response(self.editor.read(self.editor.find(self.seat.campaign_id, ref)), status)


class Rows(EditorRoute):
    def get(self, request: Request, campaign_id: str) -> Response:
        finder = FINDERS[self.editor.plural]
        return self.page(finder.rows(campaign_id, self.query(finder.query)), self.editor.read)

    def post(self, request: Request, campaign_id: str) -> Response:
        entries = self.send("create", self.values()).entries
        return self.show(next(entry["data"]["id"] for entry in entries if entry["type"] == "edit"), 201)


class Row(EditorRoute):
    def get(self, request: Request, campaign_id: str, ref: str) -> Response:
        return self.show(ref)

    def patch(self, request: Request, campaign_id: str, ref: str) -> Response:
        # By id, since a change can give a row another key.
        row_id = self.editor.find(campaign_id, ref).id
        self.send("edit", {**self.values(), "id": row_id})
        return self.show(row_id)

    def delete(self, request: Request, campaign_id: str, ref: str) -> Response:
        self.send("delete", {"id": ref})
        return Response(status=204)


def routes(editor: Editor[Any, Any], **links: Link) -> list[URLPattern]:
    finder = FINDERS[editor.plural] = Finder(editor, links)
    noun, plural, shape = editor.noun, editor.plural, editor.shape
    changes = create_model(f"{noun.title()}Changes", __base__=(editor.fields, Guarded))

    def described(name: str, summary: str, **more: Any) -> Any:
        return extend_schema(operation_id=name, summary=summary, description="DM only.", tags=["Desk"], **more)

    def route(base: type[EditorRoute], accepts: type[BaseModel], **methods: Any) -> Any:
        view: Any = type(f"{noun.title()}{base.__name__}", (base,), {"editor": editor, "accepts": accepts})
        return extend_schema_view(**methods)(view).as_view()

    paging, new = query_parameters(finder.query), editor.new_fields
    rows = route(
        Rows,
        new,
        get=described(f"list_{plural}", f"List {plural}", parameters=paging, responses=shapes.page_of(shape)),
        post=described(f"create_{noun}", f"Make a new {noun}", parameters=[_KEY], request=new, responses={201: shape}),
    )
    row = route(
        Row,
        changes,
        get=described(f"read_{noun}", f"Read one {noun}, by id or key", responses=shape),
        patch=described(f"edit_{noun}", f"Change one {noun}", parameters=[_KEY], request=changes, responses=shape),
        delete=described(f"delete_{noun}", f"Delete one {noun}", parameters=[_KEY], responses={204: None}),
    )
    prefix = f"campaigns/<str:campaign_id>/{plural}/"
    return [path(prefix, rows), path(f"{prefix}<str:ref>/", row)]
