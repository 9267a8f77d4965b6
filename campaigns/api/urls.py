from django.urls import path

from campaigns.api import play, table

urlpatterns = [
    path("campaigns/<campaign_id>/", table.CampaignDetail.as_view()),
    path("campaigns/<campaign_id>/commands/", play.Commands.as_view()),
    path("campaigns/<campaign_id>/feed/", play.Feed.as_view()),
    path("campaigns/<campaign_id>/views/<view>/", play.View.as_view()),
    path("campaigns/<campaign_id>/rewinds/<turn>/", play.RewindPreview.as_view()),
    path("campaigns/<campaign_id>/invites/", table.Invites.as_view()),
    path("invites/<code>/accept/", table.Accept.as_view()),
]
