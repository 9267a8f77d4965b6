from django.urls import path

from pages import reports  # noqa: F401  It adds its pages to the desk.
from pages.table import handouts, styles, views

urlpatterns = [
    path("table.css", styles.joined, name="table_styles"),
    path("campaigns/<str:campaign_id>/", views.table, name="table"),
    path("campaigns/<str:campaign_id>/table/updates/", views.updates, name="table_updates"),
    path("campaigns/<str:campaign_id>/table/earlier/", views.earlier, name="table_earlier"),
    path("campaigns/<str:campaign_id>/table/search/", views.search, name="table_search"),
    path("campaigns/<str:campaign_id>/table/read/", views.mark_read, name="table_read"),
    path("campaigns/<str:campaign_id>/table/estimate/", views.estimate, name="table_estimate"),
    path("campaigns/<str:campaign_id>/table/rewind/", views.rewind_preview, name="table_rewind"),
    path("campaigns/<str:campaign_id>/table/handout/", handouts.opened, name="table_handout"),
    path("campaigns/<str:campaign_id>/files/<str:name>/", handouts.file, name="picture_file"),
]
