from django.urls import path

from campaigns.api import group, play, table

urlpatterns = [
    path("campaigns/<str:campaign_id>/", table.CampaignDetail.as_view()),
    path("campaigns/<str:campaign_id>/settings/", table.CampaignSettings.as_view()),
    path("campaigns/<str:campaign_id>/commands/", play.Commands.as_view()),
    path("campaigns/<str:campaign_id>/feed/", play.Feed.as_view()),
    path("campaigns/<str:campaign_id>/feed/read/", play.MarkRead.as_view()),
    path("campaigns/<str:campaign_id>/views/<str:view>/", play.View.as_view()),
    path("campaigns/<str:campaign_id>/rewinds/<str:turn>/", play.RewindPreview.as_view()),
    path("campaigns/<str:campaign_id>/invites/", table.Invites.as_view()),
    path("campaigns/<str:campaign_id>/invites/<str:code>/", table.OneInvite.as_view()),
    path("campaigns/<str:campaign_id>/seats/", table.Seats.as_view()),
    path("campaigns/<str:campaign_id>/seats/<str:seat_id>/", group.OneSeat.as_view()),
    path("campaigns/<str:campaign_id>/strike-limit/", group.StrikeLimit.as_view()),
    path("campaigns/<str:campaign_id>/take-dm-seat/", table.TakeDmSeat.as_view()),
    path("invites/<str:code>/accept/", table.Accept.as_view()),
]
