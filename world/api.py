from campaigns.desk.api import routes
from world.editing import CHARACTERS, EXITS, ROOMS

urlpatterns = [*routes(CHARACTERS), *routes(ROOMS), *routes(EXITS)]
