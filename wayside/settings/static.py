"""How static files are served: compressed copies that the launcher collects, or else straight from their sources."""

import os
import warnings

STATIC_URL = "/static/"
STATIC_ROOT = os.environ.get("WAYSIDE_STATIC_ROOT") or None
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "whitenoise.storage.CompressedStaticFilesStorage"},
}
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = STATIC_ROOT is None
# Scripts import each other by plain name, so browsers must ask whether their copy is still good.
WHITENOISE_MAX_AGE = 0

# Under ASGI Django reads each of WhiteNoise's files whole, which suits files this small.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")
