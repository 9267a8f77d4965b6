"""Where styles, scripts, fonts and icons come from."""

from importlib.resources import files
from pathlib import Path

from wayside.settings.core import ASSETS

STATICFILES_DIRS: list[Path | tuple[str, Path]] = [
    ASSETS / "static",
    ("fonts/serif", Path(str(files("font_source_serif_pro"))) / "files"),
    ("fonts/sans", Path(str(files("fontpkg_figtree"))) / "files"),
]
