from functools import partial

from django.db.models import Q

from campaigns.desk.api import routes
from campaigns.desk.finding import naming
from world.editing import CHARACTERS, EXITS, HOARDS, ITEMS, ROOMS
from world.models import LooseItem
from world.story import api as story


def _lying_in(room: str) -> Q:
    return Q(id__in=LooseItem.objects.filter(naming("room", room)).values("item"))


urlpatterns = [
    *routes(CHARACTERS, room=partial(naming, "placement__room")),
    *story.urlpatterns,
    *routes(ROOMS),
    *routes(EXITS),
    *routes(ITEMS, room=_lying_in),
    *routes(HOARDS),
]
