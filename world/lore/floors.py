"""The picture under a room's grid. A player is sent a copy on which only the cells that their hero sees are drawn."""

from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO

from PIL import Image

from campaigns.viewers import Viewer
from rules.grid import Cell
from world.lore import files
from world.scene import Occupant, Scene
from world.views.keys import room_key
from world.views.senses import seen_cells

# A copy is drawn whenever a step changes what is in sight, so it is no larger than a map needs.
LONGEST_SIDE = 1400
MOST_PIXELS_A_CELL = 96
KEPT_DECODED = 8
QUALITY = 80


@dataclass(frozen=True)
class Glimpse:
    campaign: str
    file: str
    size: tuple[int, int]
    cells: frozenset[Cell]

    @property
    def name(self) -> str:
        """It is served like a file, under a name that changes with what is seen."""
        return files.digest(repr((self.file, self.size, sorted(self.cells))).encode())

    def jpeg(self) -> bytes:
        whole = _stretched(self.campaign, self.file, self.size)
        mask = Image.new("1", self.size)
        for cell in self.cells:
            mask.putpixel(cell, 1)
        seen, written = Image.new("RGB", whole.size), BytesIO()
        seen.paste(whole, mask=mask.resize(whole.size, Image.Resampling.NEAREST))
        seen.save(written, "JPEG", quality=QUALITY)
        return written.getvalue()


@lru_cache(maxsize=KEPT_DECODED)
def _stretched(campaign_id: str, file: str, size: tuple[int, int]) -> Image.Image:
    content = files.of(campaign_id).values_list("content", flat=True).get(name=file)
    cell = min(MOST_PIXELS_A_CELL, LONGEST_SIDE // max(size))
    # A box filter takes next to nothing from the cell next door.
    drawn = Image.open(BytesIO(content)).convert("RGBA").resize((size[0] * cell, size[1] * cell), Image.Resampling.BOX)
    return Image.alpha_composite(Image.new("RGBA", drawn.size, "black"), drawn).convert("RGB")


def file_under(viewer: Viewer, room_id: str) -> str | None:
    laid = viewer.fetch(files.pictures().filter(room=room_id, under_grid=True)) if files.has_any(viewer) else []
    return laid[-1].file if laid else None


def glimpse(looker: Occupant) -> Glimpse | None:
    scene, viewer = looker.scene, looker.viewer
    file = file_under(viewer, scene.id)
    if file is None or not (cells := seen_cells(scene, looker)):
        return None
    return Glimpse(viewer.campaign.id, file, (scene.room.width, scene.room.height), frozenset(cells))


@room_key("floor")
def floor(viewer: Viewer, scene: Scene, looker: Occupant | None) -> str | None:
    if looker is None:
        return file_under(viewer, scene.id) if viewer.is_dm else None
    seen = glimpse(looker)
    return seen.name if seen else None
