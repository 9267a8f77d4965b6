"""The DM's reports over REST. Anyone files one with the `report` command."""

from datetime import datetime
from typing import Literal

from django.urls import path
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api import shapes
from campaigns.api.base import DmRoute, PageQuery
from campaigns.api.schema import query_parameters
from llm.reports import reading


class FiledReport(BaseModel):
    id: str
    at: datetime
    source: Literal["seat", "model"]
    reporter: str | None
    about: str = Field(description="The entry that was reported, or what the model failed at.")
    note: str
    times: int = Field(description="How often the model has failed in this way while the report was open.")
    done: bool


class ReportChanges(BaseModel, extra="forbid"):
    done: bool = Field(strict=True)


class ReportQuery(PageQuery):
    done: bool | None = None


class Reports(DmRoute):
    @extend_schema(
        operation_id="list_reports",
        tags=["Desk"],
        parameters=query_parameters(ReportQuery),
        responses=shapes.page_of(FiledReport),
    )
    def get(self, request: Request, campaign_id: str) -> Response:
        """List the reports of what went wrong, the newest first.

        DM only.
        """
        done, reports = self.query(ReportQuery).done, reading.of(campaign_id)
        listed = list(reports if done is None else reports.filter(done=done))
        return self.page(listed, reading.summary, lambda report: report.id)


class OneReport(DmRoute):
    @extend_schema(operation_id="read_report", tags=["Desk"], responses=FiledReport)
    def get(self, request: Request, campaign_id: str, report_id: str) -> Response:
        """Read one report.

        DM only.
        """
        return Response(reading.summary(reading.find(campaign_id, report_id)))

    @extend_schema(operation_id="edit_report", tags=["Desk"], request=ReportChanges, responses=FiledReport)
    def patch(self, request: Request, campaign_id: str, report_id: str) -> Response:
        """Mark a report as done, or open it again.

        DM only.
        """
        report = reading.find(campaign_id, report_id)
        reading.mark(report, done=self.body(ReportChanges).done)
        return Response(reading.summary(report))


class ReportEvidence(DmRoute):
    @extend_schema(operation_id="download_report", tags=["Desk"], responses=dict)
    def get(self, request: Request, campaign_id: str, report_id: str) -> Response:
        """Download a report with the commands, state and prompts behind it.

        It holds the campaign's secrets, and no key, token or account name. DM only.
        """
        return Response(reading.download(reading.find(campaign_id, report_id)))


urlpatterns = [
    path("campaigns/<str:campaign_id>/reports/", Reports.as_view()),
    path("campaigns/<str:campaign_id>/reports/<str:report_id>/", OneReport.as_view()),
    path("campaigns/<str:campaign_id>/reports/<str:report_id>/download/", ReportEvidence.as_view()),
]
