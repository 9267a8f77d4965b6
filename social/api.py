from campaigns.desk.api import routes
from social.editing import RELATIONSHIPS

urlpatterns = routes(RELATIONSHIPS)
