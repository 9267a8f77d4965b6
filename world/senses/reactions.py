"""Keeping sight up with the world: light that moves or fades, and what comes into view."""

from campaigns.desk.commands import Edited
from campaigns.events import Closing, PassingTime
from campaigns.happenings import Event, Line, reacts
from campaigns.perception import Eye, Who
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters.models import Item
from rules.light import Level
from rules.wording import listed
from world import hidden, presence, stage
from world.effects import EffectChanged
from world.events import SIGHT, Arrived, Leaving, Moved
from world.harm import ConditionChanged, Harmed
from world.hidden import Hidden
from world.models import Room
from world.scene import Occupant, Scene
from world.senses import descriptions, flames, noticing, records, stealth, traces


class SightChanged(Event, frozen=True):
    """What a change of light shows one character, or takes from them."""

    entry_type = "light"
    stale = SIGHT
    importance = 3
    looker: Who
    gained: tuple[Who, ...]
    lost: tuple[Who, ...]
    # Only if they now see the room for the first time.
    description: str
    benighted: bool

    def tell(self, eye: Eye) -> Line:
        gained, lost = (listed([eye.name(who) for who in group]) for group in (self.gained, self.lost))
        parts = [self.description, gained and f"{eye.does(self.looker, 'see')} {gained}."]
        if self.benighted:
            parts.append(f"{eye.does(self.looker, 'are')} left in the dark.")
        elif lost:
            parts.append(f"{eye.does(self.looker, 'lose')} sight of {lost}.")
        return Line(" ".join(filter(None, parts)))


def _stirred(viewer: Viewer) -> set[str]:
    """Those who have moved in this command, or whose senses may have changed."""
    return set()


def _things(viewer: Viewer, scene: Scene) -> list[Hidden]:
    return hidden.things_in(scene)


@reacts(Leaving)
def look_ahead(turn: Turn, leaving: Leaving) -> None:
    """A beam points the way that its bearer walks, and a hero notices things from every cell of the way."""
    walker = stage.occupant(turn, leaving.character)
    if walker is None or leaving.to is None:
        return
    scene, heading = walker.scene, (leaving.to[0] - walker.at[0], leaving.to[1] - walker.at[1])
    if any(each["heading"] and each["bearer"] == walker.id for each in scene.room.flames):
        turned = [
            each.model_copy(update={"heading": heading}) if each.heading and each.bearer == walker.id else each
            for each in records.flames(scene.room)
        ]
        flames.store(turn, scene, turned)
    if walker.row.playable:
        noticing.glance(turn, walker, turn.once(_things, scene))


@reacts(Moved, Arrived)
def note_the_move(turn: Turn, event: Moved | Arrived) -> None:
    turn.once(_stirred).add(event.mover.id)


@reacts(EffectChanged, ConditionChanged, Harmed)
def note_the_body(turn: Turn, event: EffectChanged | ConditionChanged | Harmed) -> None:
    if body := stage.occupant(turn, event.target.id):
        body.scene.relight()
        if not body.up:
            stealth.emerge(turn, body)
        if not isinstance(event, Harmed):
            turn.once(_stirred).add(body.id)


@reacts(Edited)
def mend_flames(turn: Turn, edited: Edited) -> None:
    """The DM can delete an item, or put it anywhere."""
    for room in turn.fetch(Room.objects.exclude(flames=[])):
        scene = stage.scene(turn, room.id)
        assert scene
        for flame in records.flames(room):
            flames.follow(turn, scene, flame, turn.first(Item.objects.filter(id=flame.item)))


@reacts(PassingTime)
def fade(turn: Turn, passing: PassingTime) -> None:
    now = turn.clock.seconds + passing.seconds
    for room in turn.fetch(Room.objects.filter(fades_at__lte=now)):
        records.store(turn, room, traces=[each for each in records.traces(room) if each.until > now])
        for flame in (each for each in records.flames(room) if each.until and each.until <= now):
            scene = stage.scene(turn, room.id)
            assert scene
            flames.burn_out(turn, scene, flame, now)


@reacts(Closing)
def take_stock(turn: Turn, closing: Closing) -> None:
    """Once a command is over, each room that it touched is looked at afresh, if anything there has changed."""
    for scene, carried in turn.once(flames.in_transit).values():
        for flame in carried:
            flames.quench(turn, scene, flame)
    stirred = turn.once(_stirred)
    for scene in stage.loaded(turn):
        flames.follow_items(turn, scene)
        scene.relight()
        relit = scene.lighting != scene.lit_before
        if relit:
            _tell_of_light(turn, scene)
        hiders = [each for each in scene.occupants if each.placement.stealth is not None]
        for each in scene.occupants:
            afresh = relit or each.id in stirred
            if afresh and each.row.playable:
                noticing.glance(turn, each, turn.once(_things, scene))
                _tell_of_room(turn, each)
            noticing.watch_for(turn, each, [hider for hider in hiders if afresh or hider.id in stirred])


def _tell_of_room(turn: Turn, hero: Occupant) -> None:
    if descriptions.behold(turn, hero):
        if text := hero.scene.room.description:
            event = SightChanged(looker=hero.who, gained=(), lost=(), description=text, benighted=False)
            hero.scene.emit(turn, event, [hero])
        traces.show(turn, hero.scene, [hero])


def _tell_of_light(turn: Turn, scene: Scene) -> None:
    """Of those who moved, onlookers have been told already."""
    before, now = scene.lit_before, scene.lighting
    still = [each for each in scene.occupants if scene.stood_before.get(each.id) == each.at and not each.dead]
    changed = set(before.sources) ^ set(now.sources)
    reach = {cell for each in changed for cell in scene.grid.in_view(each.at, each.bright + each.dim)}
    for looker in (each for each in scene.occupants if each.row.playable or turn.seat_of(each.id)):
        if looker.id not in scene.stood_before or not looker.aware or "blinded" in looker.conditions:
            continue
        if not changed or not reach.isdisjoint(scene.grid.in_view(looker.at)):
            turn.refresh([looker.id], *SIGHT)
        others = [each for each in still if each != looker and not each.hidden_from(looker)]
        saw = [each for each in others if looker.would_see(each, before)]
        sees = [each for each in others if looker.sees(each)]
        gained, lost = (tuple(e.who for e in one if e not in other) for one, other in ((sees, saw), (saw, sees)))
        stood = scene.stood_before[looker.id]
        benighted = not looker.sees_room and before.level(stood) > Level.DARK
        _tell_of_room(turn, looker)
        if gained or lost or benighted:
            event = SightChanged(looker=looker.who, gained=gained, lost=lost, description="", benighted=benighted)
            turn.emit(event, [looker.eye(event, voices=[who.id for who in lost])], place=scene.id)
    presence.meet(turn, scene)
