"""What the DM makes and moves in the middle of play."""

from collections.abc import Sequence
from typing import Any

from pydantic import Field

from campaigns.declarations import Choices, Command, command
from campaigns.desk.commands import Edited
from campaigns.desk.editors import Editor
from campaigns.fields import RARE, Name, Prose, Ref
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from campaigns.views import VIEWS
from characters import creatures
from rules.grid import Cell
from world import presence, script, stage
from world.editing import checks
from world.editing.characters import DEFAULT_MONSTER, Characters, NewCharacter
from world.editing.rooms import NewRoom, Rooms
from world.events import Altered
from world.models import Room
from world.scene import Occupant, Scene
from world.ways import following

# From corner to corner, ordinary talk carries across it.
SCENE_SIDE = 7
DOORWAY, MIDDLE = (3, 6), (3, 2)


def _make(turn: Turn, editor: Editor[Any, Any], new: NewRoom | NewCharacter) -> str:
    row = turn.save(editor.blank(turn, new))
    editor.write(turn, row, new, new.model_fields_set)
    turn.announce(Edited(verb="create", kind=editor.noun, id=row.id, title=new.name), [])
    turn.refresh([], *VIEWS)
    return str(row.id)


def _rooms(viewer: Viewer) -> dict[str, str]:
    return dict(Room.objects.filter(campaign=viewer.campaign).values_list("id", "name"))


def _heroes(viewer: Viewer) -> dict[str, str]:
    return {each.id: each.row.name for each in viewer.once(script.heroes)}


def _travellers(turn: Turn, hero: str | None) -> list[Occupant]:
    leaders = [presence.call_up(turn, hero)] if hero else script.heroes(turn)
    followers = (each for leader in leaders for each in following.train(leader) if not each.row.playable)
    return list(dict.fromkeys([*leaders, *followers]))


def _bring(turn: Turn, party: Sequence[Occupant], scene: Scene) -> None:
    """They leave each room together, and arrive all at once."""
    for here in dict.fromkeys(each.scene for each in party):
        checks.not_waiting(turn, here.room)
        first, *others = (each for each in party if each.scene is here)
        presence.leave(turn, first, company=others)
    entrance = scene.room.entrance
    near = (entrance[0], entrance[1]) if entrance else None
    presence.enter(turn, party[0].row, scene, near, company=[each.row for each in party[1:]])


@command("new_scene", label="New scene", sender="dm")
class NewScene(Command):
    """Make a small bare room from a name, with someone in it if you like, and move the party there."""

    name: Name
    npc: Name | None = Field(None, title="Someone who is there", description="The name of a new commoner.")
    description: Prose = Field("", title="What the players find")
    hero: Ref | None = Field(None, title="Who goes", description="One hero, and not all of them.")
    go: bool = Field(True, title="Move them there now")

    def run(self, turn: Turn) -> None:
        new = NewRoom(name=self.name, description=self.description, size=(SCENE_SIDE, SCENE_SIDE), entrance=DOORWAY)
        room = _make(turn, Rooms(), new)
        if self.npc:
            _make(turn, Characters(), NewCharacter.model_validate({"name": self.npc, "room": room, "at": MIDDLE}))
        if self.go and (party := _travellers(turn, self.hero)):
            _bring(turn, party, stage.any_room(turn, room))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {"hero": _heroes(viewer)}


@command("new_npc", label="New NPC", sender="dm")
class NewNpc(Command):
    """Make someone from a name, and have them walk in."""

    name: Name
    monster: str = Field(DEFAULT_MONSTER, max_length=100, title="Stat block", description="Its name or slug.")
    room: Ref | None = Field(None, description="By default the heroes'.")

    def run(self, turn: Turn) -> None:
        scene = stage.room_or_focus(turn, self.room)
        given = {"name": self.name, "monster": self.monster or DEFAULT_MONSTER, "room": scene.id}
        _make(turn, Characters(), NewCharacter.model_validate(given))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {"room": {scene.id: scene.room.name}} if (scene := stage.focus(viewer)) else None


@command("move_party", label="Move the party", sender="dm")
class MoveParty(Command):
    """Put every living hero in a room, with whoever follows them. No time passes."""

    room: Ref

    def run(self, turn: Turn) -> None:
        scene = stage.any_room(turn, self.room)
        if not (party := [each for each in _travellers(turn, None) if each.scene is not scene]):
            raise Refusal("no_change", "No hero is anywhere else.")
        _bring(turn, party, scene)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {"room": rooms} if len(rooms := viewer.once(_rooms)) > 1 else None


@command("place", label="Send to a room", sender="dm")
class Place(Command):
    """Put anyone in any room, or on any square. It costs them no movement and provokes no attack."""

    target: Ref = Field(title="Who")
    room: Ref | None = Field(None, description="By default the one that they are in.")
    at: Cell | None = Field(None, description="If it is taken, the nearest free cell.", json_schema_extra=RARE)

    def run(self, turn: Turn) -> None:
        row = creatures.find(turn, self.target).row
        body = stage.occupant(turn, row.id)
        scene = body.scene if body and self.room is None else stage.room_or_focus(turn, self.room)
        if self.at:
            checks.on_the_floor(scene.room, self.at, "at")
        if body:
            checks.not_waiting(turn, body.scene.room)
        if body is None or body.scene is not scene:
            entrance = scene.room.entrance
            presence.enter(turn, row, scene, self.at or ((entrance[0], entrance[1]) if entrance else None))
        elif self.at:
            presence.shift(turn, body, self.at)
        else:
            raise Refusal("no_change", f"{row.name} is there already.")
        turn.notify(Altered(character=row.id))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        people = {each.id: each.row.name for each in stage.in_sight(viewer)} | _heroes(viewer)
        return {"target": people, "room": viewer.once(_rooms)} if people else None
