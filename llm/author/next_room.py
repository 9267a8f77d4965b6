"""The room behind an unmade exit, written while the heroes are next door. If they are quicker, tables make it."""

from pydantic import BaseModel

from campaigns import jobs
from campaigns.declarations import Command, command
from campaigns.happenings import reacts
from campaigns.models import Job
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import levelling
from llm import prompting
from llm.asking import Misfit, ask, model_job
from llm.author import floors, surroundings
from llm.author.floors import Floor, Size
from llm.author.wording import Passage, Remark, Short, Text, Title
from llm.models import Role
from llm.prompting import Section
from rules import generation, introductions
from rules.generation import Onward, Sketch
from rules.grid import Direction, opposite
from rules.hearing import Acoustics
from rules.terrain import Biome
from world import stage
from world.doors import Door
from world.models import Exit, Room
from world.scene import Scene
from world.ways import making
from world.ways.events import NextDoor

MOST_ONWARD = max(generation.BRANCHES)


class WayOn(BaseModel):
    direction: Direction
    shut: bool
    hint: Remark


class NextRoom(BaseModel):
    name: Title
    biome: Biome
    size: Size
    floor: Floor
    acoustics: Acoustics
    dark: bool
    description: Text
    secret: Passage
    item: Short
    onward: list[WayOn]


@reacts(NextDoor)
def write_ahead(turn: Turn, notice: NextDoor) -> None:
    """No seat is told of the job, since the exit may be a hidden one."""
    if turn.model_plays:
        turn.schedule("write_room", {"exit": notice.exit}, lane="author:rooms")


def _unmade(viewer: Viewer, exit_id: str) -> Exit | None:
    return viewer.first(Exit.objects.filter(id=exit_id, to=None))


@model_job("write_room")
def write_room(job: Job) -> None:
    viewer = Viewer(job.campaign, None)
    way = _unmade(viewer, job.data["exit"])
    if way is None:
        return
    scene = stage.any_room(viewer, way.room_id)
    door = Door.of(way, scene.id)
    back = opposite(door.direction)
    goods = surroundings.mundane(introductions.dearest_find(levelling.party_level(viewer)))
    wanted = [
        f"It is reached by going {door.direction}{f', by {way.name}' if way.name else ''}. The way back is {back}.",
        f"It has at most {MOST_ONWARD} ways onward." if way.depth else "It is a dead end, with no way onward.",
        *([f"What is known of it: {way.hint}"] if way.hint else []),
    ]
    sections = [
        *([] if prompting.is_small() else [surroundings.menu("goods", list(goods))]),
        prompting.table(job.campaign),
        Section("nearby", _nearby(scene), worth=2),
        surroundings.place(scene),
        Section("wanted", wanted, worth=9, keep=len(wanted)),
    ]

    def vet(room: NextRoom) -> NextRoom:
        if room.description == scene.room.description or room.name.casefold() == scene.room.name.casefold():
            raise Misfit("That is the place that they are in. Write a different one, which lies beyond it.")
        return room.model_copy(update={"item": room.item if room.item in goods else ""})

    room = ask(job, Role.AUTHOR, prompting.compose("author/room.txt", sections, NextRoom), NextRoom, vet)
    jobs.submit(job, {"type": "make_room", "exit": way.id, "room": room.model_dump(mode="json")})


def _nearby(scene: Scene) -> list[str]:
    """Only those neighbours that a player has seen."""
    seen = Room.objects.filter(id__in=[door.beyond for door in scene.doors], frozen=True)
    return [f"{room.name} ({room.biome}). {room.description}" for room in seen]


@command("make_room", sender="server")
class MakeRoom(Command):
    exit: str
    room: NextRoom

    def run(self, turn: Turn) -> None:
        way, said = _unmade(turn, self.exit), self.room
        if way is None:
            return
        back = opposite(Door.of(way, way.room_id).direction)
        onward = [Onward(**each.model_dump()) for each in said.onward if each.direction != back][:MOST_ONWARD]
        plan = floors.plan(said.size, said.floor, [back, *(each.direction for each in onward)], way.id)
        items = [said.item] if said.item else []
        sketch = Sketch(said.name, said.description, said.biome, plan, said.acoustics, said.dark, items, onward)
        room = making.install(turn, way, sketch).room
        room.secret = said.secret
        turn.save(room)
