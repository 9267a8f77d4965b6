"""Turning an upload into a picture of the site's own making. Nothing of it survives but its pixels."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageOps

from campaigns.api.untrusted import MB, too_large
from campaigns.refusals import Refusal

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
MAX_BYTES = 10 * MB
MAX_PIXELS = 50_000_000
LONGEST_SIDE = 2560
SMALL_SIDE = 256
QUALITY = 82
# The parts of a WebP file that hold pixels, and no metadata or animation.
_PLAIN_CHUNKS = {b"VP8 ", b"VP8L", b"VP8X", b"ALPH"}
_WANTED = "Send a PNG, JPEG, WebP or GIF."
# The largest picture takes some hundreds of megabytes while it is open.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class Encoded:
    content: bytes
    small: bytes
    width: int
    height: int


def encode(upload: bytes) -> Encoded:
    """A WebP that stands the right way up. Of an animation it keeps the first frame."""
    with _opened(upload, FORMATS) as opened:
        opened.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
        image = _plain(opened)
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        # A damaged note of which way is up is no reason to refuse the pixels.
        with suppress(Exception):
            ImageOps.exif_transpose(image, in_place=True)
        image.info.clear()
        return Encoded(_webp(image), _small(image), *image.size)


def accept(content: bytes) -> Encoded:
    """Take back what `encode` once made, byte for byte. Anything else is refused."""
    with _opened(content, ("WEBP",)) as image:
        if max(image.size) > LONGEST_SIDE or not _holds_only_pixels(content):
            raise _not_a_picture("That is not a picture as this site stores them.")
        return Encoded(content, _small(image), *image.size)


@contextmanager
def _opened(upload: bytes, formats: tuple[str, ...]) -> Iterator[Image.Image]:
    """Its size is judged from its header, before a pixel is unpacked."""
    if len(upload) > MAX_BYTES:
        raise too_large(MAX_BYTES)
    try:
        image = Image.open(BytesIO(upload), formats=formats)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _too_many_pixels() from None
    except Exception:
        what = "An SVG can hold scripts, and is not taken." if b"<svg" in upload[:2000] else "That is not a picture."
        raise _not_a_picture(f"{what} {_WANTED}") from None
    if image.width * image.height > MAX_PIXELS:
        raise _too_many_pixels()
    try:
        with _one_at_a_time:
            yield image
    except Refusal:
        raise
    # Each decoder has its own way to fail on a damaged file.
    except Exception:
        raise _not_a_picture("That picture is damaged or cut short. Save it again.") from None


def _not_a_picture(detail: str) -> Refusal:
    return Refusal("not_a_picture", detail, 400)


def _too_many_pixels() -> Refusal:
    return Refusal("too_large", f"That picture has more than {MAX_PIXELS // 10**6} million pixels. Shrink it.", 413)


def _plain(image: Image.Image) -> Image.Image:
    image.load()
    if image.mode.startswith("I"):
        # Sixteen bits of grey would otherwise be clipped to white.
        image = image.convert("I").point(lambda value: value / 257)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _webp(image: Image.Image) -> bytes:
    written = BytesIO()
    image.copy().save(written, "WEBP", quality=QUALITY, method=2)
    return written.getvalue()


def _small(image: Image.Image) -> bytes:
    small = image.copy()
    small.thumbnail((SMALL_SIDE, SMALL_SIDE))
    return _webp(small)


def _holds_only_pixels(content: bytes) -> bool:
    at, seen = 12, set[bytes]()
    while at < len(content) and (chunk := content[at : at + 4]) in _PLAIN_CHUNKS - seen:
        seen.add(chunk)
        length = int.from_bytes(content[at + 4 : at + 8], "little")
        at += 8 + length + length % 2
    return at == len(content)
