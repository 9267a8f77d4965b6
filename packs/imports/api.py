"""Imports over REST."""

from django.urls import path
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel, Field
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import rates
from campaigns.api import untrusted
from campaigns.api.base import DmRoute
from packs.imports import storing
from packs.imports.kinds import IMPORTERS


class ImportOptions(BaseModel, extra="forbid"):
    kind: str = Field(json_schema_extra=lambda schema: schema.update(enum=[*sorted(IMPORTERS)]))
    dry_run: bool = Field(False, description="Store nothing, and report what would be made.")
    room: str | None = Field(
        None, description="A room's id or key: where a dungeon is joined on, or where NPCs with no room stand."
    )


class NewImport(ImportOptions):
    file: bytes = Field(description="At most 10 MB.", json_schema_extra={"format": "binary"})


class Imported(BaseModel):
    id: str = Field(description="After a dry run it names nothing.")
    key: str
    name: str


class ImportProblem(BaseModel):
    where: str
    detail: str


class ImportReport(BaseModel):
    created: list[Imported]
    problems: list[ImportProblem]


class Imports(DmRoute):
    parser_classes = (MultiPartParser,)

    @extend_schema(
        operation_id="import_file",
        tags=["Campaigns"],
        request={"multipart/form-data": NewImport},
        responses=ImportReport,
    )
    def post(self, request: Request, campaign_id: str) -> Response:
        """Import a file.

        What is sound is stored in one turn, and the rest is named in `problems`. A file that cannot be read at all is
        refused with `bad_file`. DM only.
        """
        rates.HEAVY_WORK.spend(self.user.pk)
        fields = {name: value for name, value in request.POST.dict().items() if name != "file"}
        options = untrusted.validate(ImportOptions, fields)
        upload = storing.uploaded(request.FILES.getlist("file"), options.room)
        haul = storing.bring(self.seat, options.kind, upload, dry_run=options.dry_run)
        created = [{"id": each.id, "key": each.key, "name": each.name} for each in haul.created]
        return Response({"created": created, "problems": haul.problems})


urlpatterns = [path("campaigns/<str:campaign_id>/imports/", Imports.as_view())]
