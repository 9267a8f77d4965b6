"""A room with everyone in it: who stands where, who sees whom, and so who perceives an event."""

from bisect import insort
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from campaigns import refusals
from campaigns.happenings import Event
from campaigns.perception import Eye, How
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters.creatures import Creature
from rules import conditions, cover, grid, light, sight, terrain
from rules.cover import Cover
from rules.grid import Cell, Grid
from rules.light import Level, Lighting
from rules.sight import Senses
from world import doors, knowledge
from world.doors import Door
from world.models import LooseItem, Placement, Room
from world.senses import sources


class Occupant(Creature):
    def __init__(self, scene: "Scene", placement: Placement) -> None:
        super().__init__(scene.viewer, scene.viewer.adopt(placement.character))
        self.scene = scene
        self.placement = placement

    @property
    def at(self) -> Cell:
        return self.placement.at

    def excused(self, code: str) -> bool:
        """Ask this last, once a rule is about to refuse with that code: asking tells the DM that it can be waived."""
        return self.viewer.waives(code, self.id)

    def unless_excused(self, refusal: Refusal | None) -> Refusal | None:
        return None if refusal is None or self.excused(refusal.code) else refusal

    def refuse(self, code: str, detail: str) -> None:
        """Refuse them by a rule that the DM can waive. Under a waiver it returns, and the deed goes on."""
        if not self.excused(code):
            raise Refusal(code, detail)

    def feet_to(self, other: "Occupant") -> int:
        return grid.feet(self.at, other.at)

    @property
    def conditions_felt(self) -> list[str]:
        """Fright counts while its source is in sight. One with no known source always does."""
        if "frightened" not in self.conditions or "frightened" in self.row.conditions:
            return self.conditions
        sources = [each.source for each in self.effects if "frightened" in each.effect.conditions]
        feared = filter(None, map(self.scene.get, sources))
        if "" in sources or any(self.scene.grid.clear_line(self.at, each.at) for each in feared):
            return self.conditions
        return [each for each in self.conditions if each != "frightened"]

    @property
    def senses(self) -> Senses:
        sheet = self.sheet
        return Senses(
            sheet.darkvision, *(sheet.senses.get(each, 0) for each in ("blindsight", "tremorsense", "truesight"))
        )

    @property
    def ground(self) -> Grid:
        """The floor, with what is slow going for this creature."""
        scene = self.scene
        if not scene.grid.rough and not scene.room.zones:
            return scene.grid
        sheet = self.sheet
        light_footed = sheet.flies or self.under("unhindered")
        slow = terrain.slow(scene.room.terrain, scene.difficult_zones, flies=light_footed, swims=sheet.swims)
        return replace(scene.grid, rough=slow)

    def clarity(self, lit: Level, distance: int, *, invisible: bool = False, veiled: bool = False) -> Level:
        """How well it makes out something so lit and so far off. In plain light that needs no sheet, so no query."""
        fog = "FOG" in self.scene.room.atmospherics
        blind = veiled or not conditions.can_see(self.conditions) or self._veils(self, distance)
        if not self.aware or self.under("absent"):
            return Level.DARK
        if lit == Level.BRIGHT and not (blind or invisible or (fog and distance > sight.FOG_FEET)):
            return lit
        return sight.clarity(self.senses, lit, distance, fog=fog, blind=blind, invisible=invisible)

    def makes_out(self, cell: Cell) -> Level:
        if not self.scene.grid.clear_line(self.at, cell):
            return Level.DARK
        return self.clarity(self.scene.lighting.level(cell), grid.feet(self.at, cell))

    def sees_cell(self, cell: Cell) -> bool:
        return bool(self.makes_out(cell))

    @property
    def sees_room(self) -> bool:
        """Whether it sees enough to know what the place looks like: where it stands, or where a light is."""
        return self.sees_cell(self.at) or any(self.sees_cell(each.at) for each in self.scene.lighting.sources)

    @property
    def _as_usual(self) -> bool:
        """Nothing about it bears on seeing or being seen. A crowd asks this of every pair, for every event."""
        row = self.row
        return row.life == "up" and not row.effects and not row.conditions

    def would_see(self, other: "Occupant", lighting: Lighting | None = None) -> Level:
        """How well it would see someone who was not hiding."""
        scene = self.scene
        if other.scene is scene and not lighting and scene.in_plain_light and self._as_usual and other._as_usual:
            return Level.BRIGHT if scene.grid.clear_line(self.at, other.at) else Level.DARK
        if other.scene is not self.scene or other.under("absent") or not self.scene.grid.clear_line(self.at, other.at):
            return Level.DARK
        invisible = "invisible" in other.conditions and not (other.under("revealed") or self.has_rule("sees-invisible"))
        lit, distance = (lighting or self.scene.lighting).level(other.at), self.feet_to(other)
        return self.clarity(
            lit, distance, invisible=invisible, veiled=self._veils(other, distance) or self._screened(other.at)
        )

    def sees(self, other: "Occupant") -> bool:
        return other == self or (not other.hidden_from(self) and bool(self.would_see(other)))

    def others_in_sight(self) -> list["Occupant"]:
        return [each for each in self.scene.occupants if each != self and self.sees(each)]

    def feels(self, other: "Occupant") -> bool:
        """Whether tremorsense places someone."""
        reach = self.senses
        if not reach.tremorsense or other == self or not self.aware or not other.up or other.under("absent"):
            return False
        return sight.feels(reach, self.feet_to(other), flying=other.sheet.flies)

    def hidden_from(self, looker: "Occupant") -> bool:
        return self.placement.stealth is not None and looker != self and looker.id not in self.placement.found_by

    def _veils(self, body: "Occupant", distance: int) -> bool:
        """Whether a spell around someone, perhaps itself, stops its sight."""
        if not body.row.effects:
            return False
        dark = body.under("darkened") and not self.has_rule("sees-in-darkness")
        return body.under("obscured") or (dark and max(distance, 1) > self.senses.truesight)

    def _screened(self, cell: Cell) -> bool:
        """Whether a spell's fog, darkness or wall lies between it and a cell."""
        zones = self.scene.room.zones
        if not zones:
            return False
        walls = {(x, y) for zone in zones if zone["zone"].get("opaque") for x, y in zone["cells"]}
        return not (walls | self.shrouded()).isdisjoint(set(self.scene.grid.line(self.at, cell)) - {cell})

    def shrouded(self) -> set[Cell]:
        """The cells on which a spell's fog or darkness hides from it whatever lies there."""
        cells = set()
        for zone in self.scene.room.zones:
            rules = {each.get("name") for each in zone["zone"]["traits"]}
            if "obscured" in rules or ("darkened" in rules and not self.has_rule("sees-in-darkness")):
                senses = self.senses
                reach = max(senses.blindsight, 0 if "obscured" in rules else senses.truesight)
                cells |= {(x, y) for x, y in zone["cells"] if not reach or grid.feet(self.at, (x, y)) > reach}
        return cells

    def cover_from(self, cell: Cell, seen_by: "Occupant | None" = None) -> Cover:
        """Its cover against what comes from a cell. With `seen_by`, only the creatures that they see count."""
        between = set(self.scene.grid.line(cell, self.at))
        bodies = (each for each in self.scene.occupants if each.at in between and each.up and not each.under("absent"))
        screens = {each.at for each in bodies if not seen_by or seen_by.sees(each)}
        return cover.between(self.scene.grid, cell, self.at, screens)

    def items_in_sight(self) -> list[LooseItem]:
        """What it can see lying here. Something hidden that it has found can also be felt for, within reach."""
        items = self.scene.loose_items()
        knowledge.preload(self.viewer, (each.item_id for each in items if each.hidden))
        return [each for each in items if self.sees_item(each)]

    def sees_item(self, loose: LooseItem) -> bool:
        seen = self.sees_cell(loose.at) and loose.at not in self.shrouded() and not self._screened(loose.at)
        if not loose.hidden:
            return seen
        found = knowledge.knows(self.viewer, self.id, knowledge.Kind.FOUND, loose.item_id)
        return found and (seen or grid.feet(self.at, loose.at) <= grid.CELL_FEET)

    def sees_taken(self) -> set[Cell]:
        """The cells on which it can tell that there is no space to stop."""
        return {each.at for each in self.scene.occupants if each != self and not each.dead and self.sees(each)}

    def stand_on(self, turn: Turn, cell: Cell) -> None:
        self.placement.x, self.placement.y = cell
        turn.save(self.placement)
        self.scene.relight()

    def eye(self, event: Event, how: How = "full", *, voices: Iterable[str] = ()) -> Eye:
        """How it perceives an event. It knows who the `voices` are without seeing them."""
        cast = event.cast
        here = filter(None, (self.scene.get(who.id) for who in cast))
        placed = {*voices, *(other.id for other in here if self.sees(other))}
        if any(who.seen_as or who.guise for who in cast):
            self.scene.preload_names()
        return Eye(
            self.id,
            how,
            unseen=frozenset(who.id for who in cast if who.id not in placed),
            strangers=frozenset(who.id for who in cast if knowledge.is_stranger(self.viewer, self.id, who)),
            borrowed=not self.row.playable,
        )

    def show(self, turn: Turn, event: Event) -> None:
        """Emit an event to itself and to whoever sees it."""
        self.scene.emit(turn, event, self.scene.witnesses(self))


class Scene:
    """Get one from `world.stage`, which keeps a single scene per room."""

    def __init__(self, viewer: Viewer, room: Room, placements: Iterable[Placement]) -> None:
        self.viewer = viewer
        self.room = room
        self.id = room.id
        self.grid = room.grid
        # Oldest first, which settles every tie.
        self.occupants = sorted((Occupant(self, each) for each in placements), key=lambda each: each.row.ordinal)
        self._by_id = {each.id: each for each in self.occupants}
        self._lit: tuple[object, Lighting] | None = None
        # How things were before the command, so that whoever gains or loses sight of something can be told.
        self.lit_before = self.lighting
        self.stood_before = {each.id: each.at for each in self.occupants}

    @property
    def lighting(self) -> Lighting:
        if self._lit is None or self._lit[0] is not self.room.zones:
            ambient = light.ambient(self.room.atmospherics)
            shining = () if ambient == Level.BRIGHT else tuple(sources.shining(self))
            self._lit = self.room.zones, Lighting(self.grid, ambient, shining)
        return self._lit[1]

    @property
    def in_plain_light(self) -> bool:
        return not self.room.atmospherics and not self.room.zones

    def relight(self) -> None:
        """After a change to anything that shines, or to where it is."""
        self._lit = None

    @property
    def difficult_zones(self) -> list[Cell]:
        return [(x, y) for zone in self.room.zones if zone["difficult"] for x, y in zone["cells"]]

    @property
    def living_heroes(self) -> list[Occupant]:
        return [each for each in self.occupants if each.row.playable and not each.dead]

    def get(self, character_id: str | None) -> Occupant | None:
        return self._by_id.get(character_id or "")

    def add(self, newcomer: Occupant) -> None:
        self._by_id[newcomer.id] = newcomer
        insort(self.occupants, newcomer, key=lambda each: each.row.ordinal)
        self.relight()

    def remove(self, leaver: Occupant) -> None:
        self.occupants.remove(self._by_id.pop(leaver.id))
        self.relight()

    @cached_property
    def doors(self) -> list[Door]:
        return doors.doors_of(self.viewer, self.id)

    def loose_items(self) -> list[LooseItem]:
        return self.viewer.fetch(LooseItem.objects.filter(room=self.id).select_related("item"))

    def taken(self, but: Occupant | None = None) -> set[Cell]:
        """The cells on which nobody else can stop. The dead are in nobody's way."""
        return {each.at for each in self.occupants if each != but and not each.dead}

    def space_left(self) -> int:
        """How many more could stand here."""
        return max(0, self.grid.width * self.grid.height - len(self.grid.walls) - len(self.taken()))

    def preload_names(self) -> None:
        faces = [guise["id"] for each in self.occupants for guise in each.row.guises]
        knowledge.preload(self.viewer, [*(each.id for each in self.occupants if each.row.seen_as), *faces])

    def named(self, ref: str, among: Iterable[Occupant]) -> Occupant:
        """The one of these that a command names. The DM may use a key."""
        among = list(among)
        found = [each for each in among if each.id == ref]
        found += [each for each in among if self.viewer.is_dm and each.row.key == ref]
        if not found:
            raise refusals.not_found("character here")
        return found[0]

    def labels(self, occupants: Iterable[Occupant]) -> dict[str, str]:
        self.preload_names()
        return {each.id: knowledge.label(self.viewer, each.who) for each in occupants}

    def witnesses(self, *involved: Occupant) -> list[Occupant]:
        """Those involved, and whoever sees any of them."""
        return [each for each in self.occupants if any(map(each.sees, involved))]

    def emit(self, turn: Turn, event: Event, to: Iterable[Occupant]) -> None:
        turn.emit(event, [each.eye(event) for each in dict.fromkeys(to)], place=self.id)

    def refresh(self, turn: Turn, *views: str) -> None:
        turn.refresh([each.id for each in self.occupants], *views)
