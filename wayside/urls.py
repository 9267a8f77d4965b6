from django.urls import URLPattern, URLResolver, include, path, re_path
from django.views.generic import TemplateView
from drf_spectacular.views import SpectacularJSONAPIView

from campaigns.api import problems
from campaigns.desk.site import desk
from wayside.backups import page as backups

api: list[URLPattern | URLResolver] = [
    path("", include("campaigns.api.urls")),
    path("", include("packs.api")),
    path("", include("packs.imports.api")),
    path("", include("characters.drafts.api")),
    path("", include("world.api")),
    path("", include("world.lore.api")),
    path("", include("llm.reports.api")),
    path("", include("social.api")),
    path("", include("combat.api")),
    path("", include("llm.author.api")),
    path("", include("llm.api")),
    path("", include("characters.reference.api")),
    path("schema/", SpectacularJSONAPIView.as_view(), name="api_schema"),
    path("docs/", TemplateView.as_view(template_name="api/docs.html"), name="api_docs"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("api/v1/", include(api)),
    re_path("^api/", problems.no_such_route),
    path("site/backups/", backups.page, name="site_backups"),
    path("", include("pages.urls")),
    # Last, because importing `pages` adds to the desk's own pages.
    path("campaigns/<str:campaign_id>/desk/", (desk.get_urls(), "desk", desk.name)),
]

handler500 = "wayside.outages.server_error"
