"""Where styles, scripts, fonts and icons come from."""

from pathlib import Path

from wayside.settings.core import ASSETS

STATICFILES_DIRS: list[Path | tuple[str, Path]] = [ASSETS / "static"]
