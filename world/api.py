from campaigns.desk.api import routes
from world.editing import CHARACTERS, EXITS, ITEMS, ROOMS

urlpatterns = [*routes(CHARACTERS), *routes(ROOMS), *routes(EXITS), *routes(ITEMS)]
