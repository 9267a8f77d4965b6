from campaigns.desk.api import routes
from world.editing import CHARACTERS, EXITS, ITEMS, ROOMS
from world.story import api as story

urlpatterns = [*routes(CHARACTERS), *story.urlpatterns, *routes(ROOMS), *routes(EXITS), *routes(ITEMS)]
