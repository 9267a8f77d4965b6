from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import RARE, Name, Prose, Ref
from campaigns.happenings import Event, Line
from campaigns.perception import Eye
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import compendium, creatures
from characters.homebrew import monster_names
from combat import manifest, muster
from combat.encounters import estimates, hazards, objectives
from combat.fight import Fight, fight_in
from combat.manifest import MAX_AIMS, MAX_COMBATANTS, PARTY, Hazard, Objective, Participant, Relation
from combat.models import Encounter
from world import presence, stage
from world.scene import Scene


class Estimated(Event, frozen=True):
    entry_type = "estimate"
    estimate: dict[str, Any]

    def tell(self, eye: Eye) -> Line:
        return Line(self.estimate["text"], self.estimate)


class Manifest(Command):
    participants: list[Participant] = Field(min_length=1, max_length=MAX_COMBATANTS)
    relations: list[Relation] = Field([], max_length=200)
    room: Ref | None = Field(None, description="By default the first character's room.")
    secret_sides: list[Name] = Field(
        [], max_length=MAX_AIMS, description="Sides whose names players are not shown.", json_schema_extra=RARE
    )
    hazards: list[Hazard] = Field([], max_length=MAX_AIMS, json_schema_extra=RARE)

    def _check(self, others: Collection[str] = (), aims: Sequence[Objective] = ()) -> None:
        sides = {*others, *(each.side for each in self.participants)}
        found = list(manifest.faults(sides, self.relations, aims, self.secret_sides))[:10]
        if found:
            problems = [{"where": ".".join(map(str, path)), "detail": detail} for path, detail in found]
            raise refusals.malformed(found[0][1], problems=problems)

    @staticmethod
    def _choices(viewer: Viewer, scene: Scene) -> Choices:
        fight = fight_in(scene)
        free = (each for each in scene.occupants if not each.dead and not (fight and fight.entry(each)))
        return {
            "character": {each.id: each.row.name for each in free},
            "monster": monster_names(viewer) | _monsters(),
            "room": {scene.id: scene.room.name},
        }


@cache
def _monsters() -> dict[str, str]:
    return {slug: compendium.monster_name(slug) for slug in compendium.monster_slugs()}


@command("start_encounter", label="Start a fight", sender="dm")
class StartEncounter(Manifest):
    """Start a fight. Sides are neutral to each other unless a relation says otherwise."""

    objectives: list[Objective] = Field([], max_length=MAX_AIMS)
    opening: Prose = Field("", description="What the players read as it starts.", json_schema_extra=RARE)

    def run(self, turn: Turn) -> None:
        self._check(aims=self.objectives)
        scene = self._scene(turn)
        encounter = Encounter(
            opening=self.opening,
            relations=[list(each) for each in self.relations],
            secret_sides=self.secret_sides,
            hazards=hazards.stored(scene, self.hazards),
        )
        fight = muster.begin(turn, scene, encounter, self.participants)
        encounter.objectives = objectives.stored(scene, self.objectives)
        turn.save(encounter)
        for aim in objectives.of(encounter):
            if aim.kind == "defeat" and (body := scene.get(aim.character)) and not fight.entry(body):
                raise refusals.malformed(f"{body.row.name} is to be defeated, and so must be a participant.")

    def _scene(self, turn: Turn) -> Scene:
        first = next((each.character for each in self.participants if each.character is not None), None)
        if self.room is None and first is not None:
            return presence.call_up(turn, first).scene
        return stage.room_or_focus(turn, self.room)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        scene = stage.focus(viewer)
        return None if scene is None or fight_in(scene) else cls._choices(viewer, scene)


@command("estimate_encounter", sender="dm", lasting=True, listed=False)
class EstimateEncounter(StartEncounter):
    """Say how hard a fight would be, without starting it. It takes the fields of `start_encounter`."""

    def run(self, turn: Turn) -> None:
        self._check([PARTY], self.objectives)
        for each in (each for each in self.participants if each.character is not None):
            creatures.find(turn, each.character or "")
        turn.announce(Estimated(estimate=estimates.of_manifest(turn, self.participants, self.relations)), [])


@command("reinforce", label="Send in reinforcements", sender="dm")
class Reinforce(Manifest):
    """Add to a fight. Newcomers are in it at once, and first act next round. A new side needs a relation."""

    def run(self, turn: Turn) -> None:
        fight = self._fight(turn)
        row = fight.row
        sides = {*(each.side for each in fight.combatants), *(side for each in row.relations for side in each[:2])}
        self._check(sides)
        related = {side for each in self.relations for side in each[:2]}
        if strange := next((each.side for each in self.participants if each.side not in sides | related), None):
            known = ", ".join(sorted(sides))
            raise refusals.malformed(f"There is no side “{strange}”. Use one of {known}, or give it a relation.")
        if any(sides.issuperset(each[:2]) and fight.stance(*each[:2]) != each[2] for each in self.relations):
            raise refusals.malformed("That contradicts how those sides stand in this fight.")
        row.relations = [*row.relations, *(list(each) for each in self.relations)]
        row.secret_sides = sorted({*row.secret_sides, *self.secret_sides})
        row.hazards = [*row.hazards, *hazards.stored(fight.scene, self.hazards, row.round + 1)]
        turn.save(row)
        if self.hazards or not sides.isdisjoint(self.secret_sides):
            fight.scene.refresh(turn, "encounter")
        for body in muster.join(turn, fight, self.participants):
            if own := fight.entry(body):
                own.first_round = row.round + 1
                turn.save(own)

    def _fight(self, turn: Turn) -> Fight:
        """The one in the room given, or the only one that is on, or the one in the newcomer's room or the DM's view."""
        on = turn.fetch(Encounter.objects.filter(status=Encounter.Status.ACTIVE))
        first = next((each.character for each in self.participants if each.character is not None), None)
        if self.room is None and len(on) == 1:
            scene = stage.any_room(turn, on[0].room_id)
        elif self.room is None and first is not None:
            scene = stage.anyone(turn, first).scene
        else:
            scene = stage.room_or_focus(turn, self.room)
        if (fight := fight_in(scene)) is None:
            raise Refusal("no_fight", f"There is no fight in {scene.room.name}.")
        return fight

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        scene = stage.focus(viewer)
        fight = fight_in(scene)
        if scene is None or fight is None:
            return None
        return cls._choices(viewer, scene) | {"side": {each.side: each.side for each in fight.combatants}}
