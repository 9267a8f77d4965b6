from collections.abc import Collection
from typing import Any

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import OuterRef, QuerySet
from django.db.models.functions import JSONObject
from pydantic import Field

from campaigns.authoring.parts import Dc
from campaigns.desk.editors import Editor, Fields, Values, blaming, copy, fault
from campaigns.fields import Key, Name, Prose, Ref
from campaigns.turn import Turn
from characters import creatures
from characters.homebrew import library_of
from characters.models import Item
from rules.sheet import Slug
from world import stage
from world.editing import checks
from world.models import Knowledge, LooseItem

MAX_WORTH = 10**10
DEFAULT_DC = 15
_NOWHERE = "Choose a room for it to lie in, or someone to carry it."
_NOT_LYING = {"room": None, "at": None, "hidden": False, "dc": DEFAULT_DC}


class ItemFields(Fields):
    slug: Slug | None = Field(None, description="What it is in the compendium. A plot item has none.")
    name: Name | None = Field(None, description="The compendium's by default.")
    key: Key | None = Field(None, description="What a lock, a quest or a feature calls this one item.")
    description: Prose = ""
    worth_cp: int | None = Field(None, ge=0, le=MAX_WORTH, description="In place of the compendium's price.")
    holder: Ref | None = Field(None, description="Who carries it. Giving one takes it off the floor.")
    equipped: bool = False
    room: Ref | None = Field(None, description="Where it lies. Giving one takes it from its holder.")
    at: checks.Spot | None = Field(None, description="By default, the middle of the room.")
    hidden: bool = False
    dc: Dc = Field(DEFAULT_DC, description="To notice it while it is hidden.")


class ItemRow(ItemFields):
    id: str


class Items(Editor[Item, ItemFields]):
    noun = "item"
    model = Item
    fields = new_fields = ItemFields
    shape = ItemRow
    removing = frozenset({"key"})

    def rows(self) -> QuerySet[Item]:
        place = JSONObject(room="room__key", name="room__name", x="x", y="y", hidden="hidden", dc="dc")
        lying = LooseItem.objects.filter(item=OuterRef("id")).values(place=place)
        return Item.objects.select_related("holder").annotate(lying=ArraySubquery(lying))

    def read(self, row: Any) -> Values:
        own = {name: getattr(row, name) for name in ("id", "name", "description", "worth_cp", "equipped")}
        own |= {"slug": row.slug or None, "key": row.key or None, "holder": row.holder and row.holder.key}
        for place in row.lying:
            return own | {name: place[name] for name in ("room", "hidden", "dc")} | {"at": [place["x"], place["y"]]}
        return own | _NOT_LYING

    def blank(self, turn: Turn, new: ItemFields) -> Item:
        if not (new.holder or new.room):
            raise fault("room", "invalid", _NOWHERE, 400)
        return Item()

    def write(self, turn: Turn, row: Item, values: ItemFields, given: Collection[str]) -> None:
        _set_kind(turn, row, values, given)
        copy(values, row, {"description", "worth_cp"}.intersection(given))
        if "key" in given and (values.key or "") != row.key:
            row.key = self.free_key(turn, values.key, "") if values.key else ""
        _move(turn, row, values)
        if holder := creatures.lookup(turn, row.holder_id or ""):
            _carry(turn, row, holder, values, given)
        else:
            _lay(turn, row, values, given)
        turn.save(row)

    def delete(self, turn: Turn, row: Item) -> None:
        _lift(turn, row)
        creatures.hand_over(turn, row, None)
        turn.delete(row)


def _set_kind(turn: Turn, row: Item, values: ItemFields, given: Collection[str]) -> None:
    library = library_of(turn)
    if "slug" in given:
        with blaming("slug"):
            slug = library.item(values.slug).slug if values.slug else ""
        if slug != row.slug:
            # Whatever it was, it is no longer worn, attuned or part used.
            holder = creatures.lookup(turn, row.holder_id or "")
            creatures.hand_over(turn, row, None)
            creatures.hand_over(turn, row, holder)
            row.slug, row.spent = slug, 0
    if "name" in given or not row.name:
        row.name = values.name or (library.item(row.slug).name if row.slug else "")
    if not row.name:
        raise fault("name", "invalid", "Say what it is in the compendium, or give a plot item a name.", 400)


def _lying(turn: Turn, row: Item) -> LooseItem | None:
    return turn.first(LooseItem.objects.filter(item=row.id))


def _lift(turn: Turn, row: Item) -> None:
    if loose := _lying(turn, row):
        Knowledge.objects.filter(subject__in=[row.id, loose.id]).delete()
        turn.delete(loose)


def _move(turn: Turn, row: Item, values: ItemFields) -> None:
    if values.holder and values.room:
        raise fault("holder", "invalid", "It is carried or it lies in a room, and not both.", 400)
    if values.holder:
        with blaming("holder"):
            holder = creatures.find(turn, values.holder)
        if holder.id != row.holder_id:
            _lift(turn, row)
            creatures.hand_over(turn, row, holder)
    elif values.room:
        with blaming("room"):
            room = stage.any_room(turn, values.room).room
        loose = _lying(turn, row)
        if loose is None or loose.room_id != room.id:
            creatures.hand_over(turn, row, None)
            loose = loose or LooseItem(item_id=row.id)
            loose.room_id, (loose.x, loose.y) = room.id, room.grid.edge("up")
            turn.save(loose)


def _carry(turn: Turn, row: Item, holder: creatures.Creature, values: ItemFields, given: Collection[str]) -> None:
    if "holder" in given and not values.holder:
        raise fault("holder", "invalid", _NOWHERE, 400)
    if values.hidden:
        raise fault("hidden", "invalid", "Only something that lies in a room can be hidden.", 400)
    if "equipped" in given and values.equipped != row.equipped:
        row.equipped = values.equipped
        holder.refit(turn)


def _lay(turn: Turn, row: Item, values: ItemFields, given: Collection[str]) -> None:
    loose = _lying(turn, row)
    if loose is None or ("room" in given and not values.room):
        raise fault("room", "invalid", _NOWHERE, 400)
    if values.equipped:
        raise fault("equipped", "invalid", "Only something that is carried can be equipped.", 400)
    if "at" in given:
        room = stage.any_room(turn, loose.room_id).room
        loose.x, loose.y = values.at or room.grid.edge("up")
        checks.on_the_floor(room, loose.at, "at")
    copy(values, loose, {"hidden", "dc"}.intersection(given))
    turn.save(loose)
