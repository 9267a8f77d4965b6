"""Items that are alight. Each is kept on its room's row, and follows its item from hand to floor to hand."""

from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures, gear
from characters.models import Item
from rules.light import LAMPS, OIL, Lamp
from rules.wording import sentence, the
from world.scene import Occupant, Scene
from world.senses import records, sources
from world.senses.records import Flame


class FlameChanged(Event, frozen=True):
    """With nobody `by`, it has burnt out."""

    entry_type = "light"
    stale = ("room",)
    by: Who | None
    name: str
    lit: bool

    def tell(self, eye: Eye) -> Line:
        if self.by is None:
            return Line(sentence(f"{the(self.name)} burns out."), {"lit": False})
        return Line(f"{eye.does(self.by, 'light' if self.lit else 'douse')} {the(self.name)}.", {"lit": self.lit})


def lamps(who: Occupant) -> dict[str, tuple[Item, Lamp]]:
    """What they carry that can give light, by the item's id."""
    found = {}
    for item, good in gear.carried(who):
        works = good.power and (item.attuned or not good.attunement)
        shed = sources.radii(good.power.traits, {}) if good.power and works else None
        if lamp := LAMPS.get(item.slug) or (shed and Lamp(*shed)):
            found[item.id] = item, lamp
    return found


def oil_of(who: Occupant) -> Item | None:
    return next((item for item in who.items if item.slug == OIL), None)


def is_empty(item: Item, lamp: Lamp) -> bool:
    return lamp.seconds is not None and item.spent >= lamp.seconds


def use_up(turn: Turn, item: Item) -> None:
    turn.refresh([item.holder_id or ""], "sheet")
    creatures.hand_over(turn, item, None)
    turn.delete(item)


def store(turn: Turn, scene: Scene, flames: list[Flame]) -> None:
    records.store(turn, scene.room, flames=flames)
    scene.relight()


def kindle(turn: Turn, who: Occupant, item: Item, lamp: Lamp, heading: tuple[int, int]) -> None:
    """While it burns, its flame keeps the time. `Item.spent` holds the seconds burnt when it was last put out."""
    flame = Flame(
        item=item.id,
        name=item.name,
        bright=lamp.bright,
        dim=lamp.dim,
        bearer=who.id,
        at=who.at,
        heading=heading if lamp.beam else None,
        until=None if lamp.seconds is None else turn.clock.seconds + lamp.seconds - item.spent,
    )
    store(turn, who.scene, [*records.flames(who.scene.room), flame])


def quench(turn: Turn, scene: Scene, flame: Flame, now: int | None = None) -> None:
    store(turn, scene, [each for each in records.flames(scene.room) if each.item != flame.item])
    for item in turn.fetch(Item.objects.filter(id=flame.item)) if flame.until else ():
        lamp, left = LAMPS.get(item.slug, Lamp(0, 0)), (flame.until or 0) - (now or turn.clock.seconds)
        item.spent = (lamp.seconds or 0) - max(0, left)
        if is_empty(item, lamp) and not lamp.oil:
            use_up(turn, item)
        else:
            turn.save(item)


def place_of(scene: Scene, flame: Flame) -> tuple[int, int]:
    bearer = scene.get(flame.bearer)
    return bearer.at if bearer else flame.at


def burn_out(turn: Turn, scene: Scene, flame: Flame, now: int) -> None:
    told = [each for each in scene.occupants if each.id == flame.bearer or each.sees_cell(place_of(scene, flame))]
    scene.emit(turn, FlameChanged(by=None, name=flame.name, lit=False), [each for each in told if each.aware])
    quench(turn, scene, flame, now)


def follow_items(turn: Turn, scene: Scene) -> None:
    """Catch up with whatever this command did to the items. One that it never loaded cannot have moved."""
    for flame in records.flames(scene.room):
        item = turn.loaded(Item, flame.item)
        if item and item.holder_id != flame.bearer:
            follow(turn, scene, flame, item)


def follow(turn: Turn, scene: Scene, flame: Flame, item: Item | None) -> None:
    """Move a flame to where its item is, or put it out if that is nowhere in the room."""
    holder = item.holder_id if item else None
    place = scene.get(holder) or next((each for each in scene.loose_items() if each.item_id == flame.item), None)
    if place is None:
        quench(turn, scene, flame)
    else:
        moved = flame.model_copy(update={"bearer": holder, "at": place.at})
        store(turn, scene, [moved if each.item == flame.item else each for each in records.flames(scene.room)])


def take_along(turn: Turn, mover: Occupant) -> list[Flame]:
    """Take someone's flames out of the room that they are leaving."""
    scene = mover.scene
    follow_items(turn, scene)
    flames = records.flames(scene.room)
    if own := [each for each in flames if each.bearer == mover.id]:
        store(turn, scene, [each for each in flames if each not in own])
    return own


def in_transit(viewer: Viewer) -> dict[str, tuple[Scene, list[Flame]]]:
    """The flames of those who have left a room in this command and not yet entered another, with that room."""
    return {}
