"""A fight that is under way: its order, its sides, and whether it is decided."""

from collections.abc import Iterable
from itertools import combinations, pairwise
from typing import Literal, NamedTuple, cast

from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters.creatures import Creature
from characters.models import Character
from combat import holds
from combat.encounters import objectives
from combat.manifest import Stance
from combat.models import Combatant, Encounter
from rules import movement
from rules.grid import CELL_FEET, Cell
from world import stage
from world.scene import Occupant, Scene

Outcome = Literal["victory", "defeat", "surrender", "escape", "truce"]

# A fight in which nobody is hurt for this many rounds is a truce.
QUIET_ROUNDS = 10
UNNAMED_SIDE = "others"


class Place(NamedTuple):
    """A turn in a round: whose it is, and whether it is their second."""

    id: str
    again: bool = False


def order(combatants: list[Combatant]) -> list[Combatant]:
    """Highest initiative first; then the quicker; then whoever joined first."""
    return sorted(combatants, key=lambda c: (c.initiative is None, -(c.initiative or 0), -c.quickness, c.ordinal))


def stance(encounter: Encounter, side: str, other: str) -> Stance:
    if side == other:
        return "ally"
    stated = (each for a, b, each in reversed(encounter.relations) if {a, b} == {side, other})
    return cast(Stance, next(stated, "neutral"))


def side_label(encounter: Encounter, side: str, own_side: str | None) -> str:
    """What a player is shown. A secret side's name is known only to those who are on it."""
    return UNNAMED_SIDE if side in encounter.secret_sides and side != own_side else side


class Fight:
    def __init__(self, scene: Scene, row: Encounter, combatants: list[Combatant]) -> None:
        self.scene = scene
        self.row = row
        self.combatants = combatants

    def entry(self, who: Creature) -> Combatant | None:
        """Someone's place in the fight, unless they are a bystander."""
        return next((each for each in self.combatants if each.character_id == who.id and not each.fled), None)

    def body(self, combatant: Combatant) -> Occupant | None:
        return None if combatant.fled else self.scene.get(combatant.character_id)

    def standing(self) -> list[tuple[Combatant, Occupant]]:
        """Those who are on their feet and have neither fled nor surrendered."""
        bodies = ((each, self.body(each)) for each in order(self.combatants) if each.fighting)
        return [(each, body) for each, body in bodies if body and body.up]

    def places(self) -> list[Place]:
        """This round's turns, of combatants and hazards, in order. A second turn loses ties, and so does a hazard."""
        ordered = order(self.combatants)
        ranked = [(e.initiative is None, -(e.initiative or 0), Place(e.character_id)) for e in ordered]
        ranked += [
            (False, each.second_turn - each.initiative, Place(each.character_id, again=True))
            for each in ordered
            if each.second_turn and each.initiative is not None and self.row.round <= 1
        ]
        ranked += [(False, -each["initiative"], Place(each["id"])) for each in self.row.hazards]
        return [place[2] for place in sorted(ranked, key=lambda place: place[:2])]

    @property
    def place(self) -> Place:
        return Place(self.row.active, self.row.again)

    def stance(self, side: str, other: str) -> Stance:
        return stance(self.row, side, other)

    def side_label(self, side: str, character_id: str | None) -> str:
        own = next((each.allegiance for each in self.combatants if each.character_id == character_id), None)
        return side_label(self.row, side, own)

    def hostile(self, side: str, other: str) -> bool:
        return stance(self.row, side, other) == "hostile"

    def foes(self, who: Occupant) -> list[Occupant]:
        """Those hostile to someone who are still on their feet, in the order of initiative."""
        own = self.entry(who)
        return [body for each, body in self.standing() if own and own.fighting and self.hostile(own.side, each.side)]

    def feet_left(self, who: Occupant) -> int:
        own = self.entry(who)
        assert own
        return 0 if "halt" in own.manoeuvres else max(0, who.sheet.pace + own.extra_feet - own.feet_moved)

    def feet_for(self, path: Iterable[Cell], who: Occupant | None = None) -> int:
        """The movement that a walk takes someone, by default whoever has the turn."""
        walker = who or self.scene.get(self.row.active)
        assert walker
        cells, zones, ground, flies = [walker.at, *path], self.scene.room.zones, walker.ground, walker.sheet.flies
        steps, extra = pairwise(cells), holds.extra_feet(walker)
        return sum(
            extra + max(ground.cost([to]), CELL_FEET * movement.times(zones, at, to, flies=flies)) for at, to in steps
        )

    def controller(self, who: Occupant) -> str:
        """With no DM at the table, the house plays what was the DM's to play, or a departed player's."""
        own = self.entry(who)
        assert own
        viewer = self.scene.viewer
        if own.controller == "dm" and viewer.seat_of(who.id):
            return "player"
        if not viewer.has_dm and (own.controller == "dm" or not viewer.seat_of(who.id)):
            return "gm"
        return own.controller

    @property
    def moment(self) -> str:
        """Names the turn that is being played."""
        return f"{self.row.id}:{self.row.round}{'+' * self.row.again}:{self.row.active}"

    @property
    def heroes(self) -> list[Combatant]:
        return [each for each in self.combatants if each.character.playable]

    @property
    def party_side(self) -> str:
        return self.row.party_side or (self.heroes or self.combatants)[0].allegiance

    def outcome(self) -> Outcome | None:
        """How it has ended for the party, if it has. Those whom a charm has turned count for their own side."""
        if not self.combatants:
            return "truce"
        if lost := self._out_of_it():
            return lost
        if objectives.failed(self):
            return "defeat"
        if objectives.met(self):
            return "victory"
        party, left = self.party_side, {each.allegiance for each, _ in self.standing()}
        foes = {each.allegiance for each in self.combatants if self.hostile(party, each.allegiance)}
        stated = {side for relation in self.row.relations for side in relation[:2] if self.hostile(party, side)}
        if stated and not stated & left and (foes or not self._goes_on_without_foes()):
            return "victory"
        if self._goes_on_without_foes() and objectives.runs_by_the_round(self):
            return None
        quarrelled = any(each == "hostile" for _, _, each in self.row.relations)
        calm = not any(self.hostile(side, other) for side, other in combinations(left, 2))
        if quarrelled and calm and not self._goes_on_without_foes():
            return "truce"
        return "truce" if self.petered_out else None

    @property
    def petered_out(self) -> bool:
        """Whether the quiet rounds are over, which shows only once the count has moved on to the next."""
        return self.row.round - self.row.last_wound_round > QUIET_ROUNDS and not (
            self._goes_on_without_foes() and objectives.runs_by_the_round(self)
        )

    def _goes_on_without_foes(self) -> bool:
        return bool(self.row.objectives) or any(not each["over"] for each in self.row.hazards)

    def _out_of_it(self) -> Outcome | None:
        """Allies fight on over fallen heroes, but not for those who have left or given up. A summons never does."""
        party = self.party_side
        own = [each for each in self.heroes or self.combatants if each.allegiance == party]
        held = any(each.allegiance == party and each.source != Combatant.Source.SUMMON for each, _ in self.standing())
        bodies = [body for each in own if each.fighting and (body := self.body(each)) and not body.dead]
        if any(each.surrendered for each in own) and not any(body.up for body in bodies):
            return "surrender"
        if any(each.fled for each in own) and not (held and bodies):
            return "victory" if not bodies and objectives.is_to_escape(self) else "escape"
        return None if held else "defeat"

    def note_who_sees_whom(self, turn: Turn) -> None:
        heroes = [each for each in self.scene.occupants if each.row.playable]
        for combatant in self.combatants:
            body = self.body(combatant)
            seeing = {each.id for each in heroes if each.id not in combatant.seen_by and body and each.sees(body)}
            if combatant.character.playable:
                seeing |= {each.character_id for each in self.heroes if each.side == combatant.side}
            if not seeing.issubset(combatant.seen_by):
                combatant.seen_by = sorted(seeing.union(combatant.seen_by))
                save_in_view(turn, combatant)


def save_in_view(turn: Turn, combatant: Combatant) -> None:
    """Store a change that shows in the order of battle."""
    turn.save(combatant)
    turn.refresh(combatant.seen_by, "encounter")


def _fights(viewer: Viewer) -> dict[str, Fight | None]:
    return {}


def _with_characters(viewer: Viewer, combatants: list[Combatant]) -> list[Combatant]:
    """The scene has loaded all but those who have left it, and joining their rows again is slow."""
    if gone := [each.character_id for each in combatants if not viewer.loaded(Character, each.character_id)]:
        viewer.fetch(Character.objects.filter(id__in=gone))
    for each in combatants:
        if row := viewer.loaded(Character, each.character_id):
            each.character = row
    return combatants


def fight_in(scene: Scene | None) -> Fight | None:
    if scene is None:
        return None
    viewer = scene.viewer
    fights = viewer.once(_fights)
    if scene.id not in fights:
        active = Combatant.objects.filter(encounter__room=scene.id, encounter__status=Encounter.Status.ACTIVE)
        combatants = _with_characters(viewer, viewer.fetch(active.select_related("encounter")))
        fights[scene.id] = Fight(scene, viewer.adopt(combatants[0].encounter), combatants) if combatants else None
    return fights[scene.id]


def fights_under_way(viewer: Viewer) -> list[Fight]:
    active = viewer.fetch(Encounter.objects.filter(status=Encounter.Status.ACTIVE))
    return list(filter(None, (still_on(viewer, each.room_id, each.id) for each in active)))


def set_fight(scene: Scene, fight: Fight | None) -> None:
    scene.viewer.once(_fights)[scene.id] = fight


def fight_of(who: Occupant | None) -> Fight | None:
    """The fight that someone is taking part in."""
    fight = fight_in(who.scene) if who else None
    return fight if who and fight and fight.entry(who) else None


def still_on(viewer: Viewer, room_id: str, encounter_id: str) -> Fight | None:
    fight = fight_in(stage.scene(viewer, room_id))
    return fight if fight and fight.row.id == encounter_id else None
