from functools import cache
from typing import Annotated, Any

from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import compendium
from characters.homebrew import library_of
from combat import muster
from combat.fight import fight_in
from combat.manifest import MAX_COMBATANTS, Participant, Relation
from combat.models import Encounter
from world import presence, stage
from world.scene import Scene


@command("start_encounter", label="Start a fight", sender="dm")
class StartEncounter(Command):
    """Start a fight. Sides are neutral to each other unless a relation says otherwise."""

    participants: list[Participant] = Field(min_length=1, max_length=MAX_COMBATANTS)
    relations: list[Relation] = Field([], max_length=200)
    room: Ref | None = Field(None, description="By default the first character's room.")
    objectives: Annotated[list[Any], Field(max_length=0)] = Field([], description="None yet but defeating the foe.")

    def run(self, turn: Turn) -> None:
        sides = {each.side for each in self.participants}
        for relation in self.relations:
            if relation[0] == relation[1] or not sides.issuperset(relation[:2]):
                raise refusals.malformed(f"A relation is between two of these sides: {', '.join(sorted(sides))}.")
        muster.begin(turn, self._scene(turn), Encounter(relations=self.relations), self.participants)

    def _scene(self, turn: Turn) -> Scene:
        first = next((each.character for each in self.participants if each.character is not None), None)
        if self.room is None and first is not None:
            return presence.call_up(turn, first).scene
        return stage.room_or_focus(turn, self.room)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        scene = stage.focus(viewer)
        if scene is None or fight_in(scene):
            return None
        library = library_of(viewer)
        return {
            "character": {each.id: each.row.name for each in scene.occupants if not each.dead},
            "monster": {slug: library.monster(slug).name for slug in library.own_slugs("monster")} | _monsters(),
            "room": {scene.id: scene.room.name},
        }


@cache
def _monsters() -> dict[str, str]:
    return {slug: compendium.monster_name(slug) for slug in compendium.monster_slugs()}
