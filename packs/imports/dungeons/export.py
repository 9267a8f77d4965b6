"""The generator's JSON, on one grid for the whole dungeon. A door is a cell between the two that it joins."""

from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from campaigns.authoring.wording import causes, worded
from campaigns.fields import Prose
from packs.documents import Document
from packs.imports.kinds import Upload
from packs.problems import Problem, spelt
from rules.grid import MAX_SIDE, Cell

MAX_RECTS = 5_000
MAX_CELLS = 200_000
FARTHEST = 100_000
NOT_ONE = "This is not a dungeon. In One Page Dungeon, choose Export, then JSON."

Whole = Annotated[int, Field(ge=-FARTHEST, le=FARTHEST)]
Fraction = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]


class Square(BaseModel):
    x: Whole
    y: Whole

    @property
    def cell(self) -> Cell:
        return self.x, self.y


class Point(BaseModel):
    x: Fraction
    y: Fraction


class Rect(Square):
    w: int = Field(ge=1, le=MAX_SIDE)
    h: int = Field(ge=1, le=MAX_SIDE)
    rotunda: bool | None = False
    ending: bool | None = False

    @property
    def cells(self) -> set[Cell]:
        return {(self.x + x, self.y + y) for x in range(self.w) for y in range(self.h)}


class Doorway(Square):
    dir: Square
    type: int = 0


class Note(BaseModel, coerce_numbers_to_str=True):
    text: Prose
    ref: Prose | None = ""
    pos: Point


class Export(BaseModel):
    title: Prose | None = ""
    story: Prose | None = ""
    rects: list[Rect] = Field(min_length=1, max_length=MAX_RECTS, fail_fast=True)
    doors: list[Doorway] = Field(max_length=MAX_RECTS, fail_fast=True)
    notes: list[Note] = Field([], max_length=MAX_RECTS, fail_fast=True)
    columns: list[Point] = Field([], max_length=MAX_CELLS, fail_fast=True)
    water: list[Square] = Field([], max_length=MAX_CELLS, fail_fast=True)


def read(upload: Upload) -> Export:
    document = Document(upload.text().encode())
    try:
        data = document.data() if document.is_json else {}
        if "rects" not in data:
            raise upload.broken(NOT_ONE)
        export = Export.model_validate({name: value for name, value in data.items() if value is not None})
    except Problem as problem:
        raise upload.broken(problem.detail, f"line {problem.line}" if problem.line else "") from None
    except ValidationError as error:
        first = causes(error)[0]
        raise upload.broken(worded(first), spelt(first["loc"])) from None
    if sum(each.w * each.h for each in export.rects) > MAX_CELLS:
        raise upload.broken(f"A dungeon has at most {MAX_CELLS:,} cells.", "rects")
    for number, door in enumerate(export.doors):
        if abs(door.dir.x) + abs(door.dir.y) != 1:
            raise upload.broken("A door faces north, east, south or west.", f"doors[{number}].dir")
    return export
