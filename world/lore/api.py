"""Picture files over REST. What each one is a picture of is said at `pictures/`, as for any authored kind."""

from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel, Field
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import rates
from campaigns.api.base import DmRoute, SeatRoute
from campaigns.api.schema import query_parameters
from campaigns.desk.editors import fault
from world.lore import encoding, files, serving
from world.models import PictureFile


class NewFile(BaseModel):
    file: bytes = Field(
        description="A PNG, JPEG, WebP or GIF of at most 10 MB.", json_schema_extra={"format": "binary"}
    )


class StoredFile(BaseModel):
    file: str = Field(description="Its name, to give as a picture's `file`.")
    width: int
    height: int


class FileQuery(BaseModel):
    small: bool = Field(False, description=f"A copy of at most {encoding.SMALL_SIDE} pixels a side, for a token.")
    as_character: str = Field("", alias="as", description="For a `floor`: as whom the DM read the `room` view.")


def store(campaign_id: str, uploads: list["UploadedFile[Any]"]) -> PictureFile:
    if len(uploads) != 1:
        raise fault("file", "invalid", "Send one picture, as the multipart field `file`.", 400)
    return files.store(campaign_id, uploads[0].read(encoding.MAX_BYTES + 1))


class Files(DmRoute):
    parser_classes = (MultiPartParser,)

    @extend_schema(
        operation_id="upload_file", tags=["Desk"], request={"multipart/form-data": NewFile}, responses={201: StoredFile}
    )
    def post(self, request: Request, campaign_id: str) -> Response:
        """Upload a picture's file.

        Nobody sees it until a picture names it. DM only.
        """
        rates.HEAVY_WORK.spend(self.user.pk)
        stored = store(campaign_id, request.FILES.getlist("file"))
        return Response({"file": stored.name, "width": stored.width, "height": stored.height}, 201)


class File(SeatRoute):
    @extend_schema(
        operation_id="read_file",
        tags=["Play"],
        parameters=query_parameters(FileQuery),
        responses={(200, "image/webp", "image/jpeg"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, campaign_id: str, name: str) -> HttpResponse:
        """Fetch a picture that a view or an entry of yours names."""
        query = self.query(FileQuery)
        return serving.respond(self.seat, name, as_character=query.as_character, small=query.small)


urlpatterns = [
    path("campaigns/<str:campaign_id>/files/", Files.as_view()),
    path("campaigns/<str:campaign_id>/files/<str:name>/", File.as_view()),
]
