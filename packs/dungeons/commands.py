from statistics import median_low

from campaigns import gates, rates
from campaigns.declarations import Choices, Command, command
from campaigns.events import Noted
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures, gear, levelling
from characters.models import Character
from combat.fight import fight_in
from packs.adding import AddAdventure
from packs.dungeons import writing
from packs.dungeons.site import Order, Site
from rules import adventures
from rules.grid import DIRECTIONS
from world import newcomers, stage
from world.companions import roster
from world.models import Quest, Room
from world.scene import Occupant
from world.story import endings
from world.ways.bearings import Chart

INDOORS = ("interior", "dungeon", "cave")
# A dungeon's first room has two exits of its own, so a room with three sides free can always be joined to it.
MOST_EXITS = len(DIRECTIONS) - 3
LARGEST_PARTY = 8


@command("new_dungeon", label="Find new work")
class NewDungeon(Command):
    """After an ending, have tables make a dungeon with a quest for these heroes. The DM may at any time."""

    def run(self, turn: Turn) -> None:
        gates.check_playing(turn)
        guide = _guide(turn)
        if refusal := _hindrance(turn, guide):
            raise refusal
        assert guide
        if turn.seat:
            rates.HEAVY_WORK.spend(turn.seat.user_id)
        start = _start(guide)
        site = Site(_order(turn, start), turn.dice)
        if turn.seat and not turn.is_dm:
            turn.announce(Noted(text=f"{turn.seat.user.get_username()} asks around for work."))
        adding = AddAdventure(pack=writing.pack(site), room=start.id, minutes=adventures.JOURNEY_MINUTES)
        adding.add(turn, site.theme.road)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return None if viewer.campaign.paused_at or _barred(viewer) or _hindrance(viewer, _guide(viewer)) else {}


def _guide(viewer: Viewer) -> Occupant | None:
    """The living hero from whose whereabouts the way is laid: the sender's, if they have one."""
    bodies = (stage.occupant(viewer, each.id) for each in newcomers.party(viewer) if not each.dead)
    return max(filter(None, bodies), key=lambda each: viewer.controls(each.id), default=None)


def _barred(viewer: Viewer) -> Refusal | None:
    if viewer.is_dm:
        return None
    if viewer.has_dm:
        return Refusal("forbidden", "The DM says what comes next.", 403)
    return None if endings.reached(viewer) else Refusal("not_ended", "There is an adventure in hand. See it out first.")


def _hindrance(viewer: Viewer, guide: Occupant | None) -> Refusal | None:
    if refusal := _barred(viewer):
        return refusal
    if guide is None or not (viewer.is_dm or viewer.controls(guide.id)):
        return Refusal("no_character", "That takes a living hero.")
    return Refusal("fight_in_progress", "Finish the fight first.") if fight_in(guide.scene) else None


def _start(guide: Occupant) -> Room:
    """The nearest room out of doors that they know their way to, or with none, their own."""
    chart = Chart(guide.viewer, guide.id)
    trips = chart.trips()
    near = [chart.here, *sorted(trips, key=lambda each: trips[each].minutes)]
    roomy = [chart.rooms[each] for each in near if len(chart.ways[each]) <= MOST_EXITS]
    return min(roomy, key=lambda room: room.biome in INDOORS, default=guide.scene.room)


def _order(turn: Turn, start: Room) -> Order:
    """A level that is earned counts, taken or not. So does a companion with a class who fights."""
    heroes = newcomers.party(turn)
    helpers = [creatures.find(turn, each) for each, row in roster.companions(turn).items() if row.fights]
    size = len(heroes) + sum(bool(each.row.build) and not each.dead for each in helpers)
    arms = (
        good.base or good.slug for each in heroes for item, good in gear.carried(each) if good.weapon and item.equipped
    )
    taken = {each.name for each in turn.fetch(Room.objects.all())} | {
        e.name for e in turn.fetch(Character.objects.all())
    }
    return Order(
        level=max(1, median_low(levelling.due(turn, each) for each in heroes)),
        size=min(size, LARGEST_PARTY),
        origin=start.name,
        weapons=tuple(arms),
        taken=frozenset(taken | {str(each) for each in turn.fetch(Quest.objects.all())}),
    )
