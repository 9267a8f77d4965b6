"""Making a campaign from a pack, over REST."""

from django.urls import path

from campaigns.api.table import CampaignList

urlpatterns = [path("campaigns/", CampaignList.as_view())]
