from django.urls import path

from pages.builder import bringing, guided, level_up, sheet, waivers, written

urlpatterns = [
    path("campaigns/<str:campaign_id>/builder/", guided.page, name="builder"),
    path("campaigns/<str:campaign_id>/builder/written/", written.page, name="written_hero"),
    path("campaigns/<str:campaign_id>/builder/copy/", bringing.page, name="copy_hero"),
    path("campaigns/<str:campaign_id>/builder/drafts/", waivers.page, name="drafts"),
    path("campaigns/<str:campaign_id>/level-up/", level_up.page, name="level_up"),
    path("campaigns/<str:campaign_id>/sheet/", sheet.page, name="character_sheet"),
]
