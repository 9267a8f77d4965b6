from collections.abc import Collection
from typing import Any

from django.db.models import F, QuerySet
from pydantic import Field

from campaigns.desk.editors import Editor, Fields, Values, blaming, copy
from campaigns.fields import Ref
from campaigns.turn import Turn
from rules import trade
from world import stage
from world.editing import checks
from world.editing.items import MAX_WORTH
from world.models.coins import LooseCoin


class HoardFields(Fields):
    cp: int = Field(1, ge=1, le=MAX_WORTH)
    room: Ref = Field(default_factory=str)
    at: checks.Spot | None = Field(None, description="By default, the middle of the room.")


class NewHoard(HoardFields):
    cp: int = Field(ge=1, le=MAX_WORTH)
    room: Ref


class HoardRow(HoardFields):
    id: str


class Hoards(Editor[LooseCoin, HoardFields]):
    noun = "hoard"
    model = LooseCoin
    fields = HoardFields
    new_fields = NewHoard
    shape = HoardRow

    def rows(self) -> QuerySet[LooseCoin]:
        return LooseCoin.objects.select_related("room").annotate(key=F("id"))

    def read(self, row: Any) -> Values:
        return {"id": row.id, "cp": row.cp, "room": row.room.key, "at": list(row.at)}

    def title(self, row: LooseCoin) -> str:
        return f"{trade.coins(row.cp)} in {row.room.name}"

    def blank(self, turn: Turn, new: NewHoard) -> LooseCoin:
        with blaming("room"):
            room = stage.any_room(turn, new.room).room
        x, y = room.grid.edge("up")
        return LooseCoin(room_id=room.id, x=x, y=y, cp=new.cp)

    def write(self, turn: Turn, row: LooseCoin, values: HoardFields, given: Collection[str]) -> None:
        with blaming("room"):
            room = stage.any_room(turn, values.room if "room" in given else row.room_id).room
        if "at" in given or room.id != row.room_id:
            row.room_id, (row.x, row.y) = room.id, values.at or room.grid.edge("up")
            checks.on_the_floor(room, row.at, "at")
        copy(values, row, {"cp"}.intersection(given))
        turn.save(row)
