"""Making a row of something that was granted. The words are the author's, and every number is ours."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from campaigns.authoring.kinds import KINDS
from campaigns.declarations import Command, command
from campaigns.happenings import Event, Line
from campaigns.ids import new_id
from campaigns.perception import Eye, Who
from campaigns.proposals import Balked, CarryOut, Proposal
from campaigns.turn import Turn
from characters import creatures, levelling
from characters.models import Character, Item
from llm.author import surroundings
from llm.author.wording import fresh_name, key_for
from rules import introductions
from rules.grid import DIRECTIONS, Cell, Direction
from rules.wording import sentence
from world import doors, presence, stage
from world.models import Exit, Feature, LooseItem
from world.scene import Scene
from world.story.features import FeatureSpec
from world.ways.events import NextDoor

Kind = Literal["person", "item", "feature", "exit"]
# In a proposal that waits for something to be made, this stands for its id.
NEW = "$new"


class Granted(BaseModel, frozen=True):
    kind: Kind
    words: str
    room: str
    hero: str = ""
    then: tuple[Proposal, ...] = ()

    def balk(self, turn: Turn, code: str, detail: str) -> None:
        seat = turn.seat_of(self.hero)
        turn.announce(Balked(code=code, detail=detail), [seat.id] if seat else [])


class Wording(BaseModel, frozen=True):
    name: str
    description: str = ""
    seen_as: str = ""
    greeting: str = ""
    wares: tuple[str, ...] = ()
    slug: str = ""
    direction: Direction | None = None


class Introduced(Event, frozen=True):
    stale = ("room", "map", "people")
    importance = 3
    id: str
    kind: Kind
    called: str
    description: str
    person: Who | None = None

    def tell(self, eye: Eye) -> Line:
        called = eye.name(self.person) if self.person else self.called
        text = f"You notice {called}. {self.description}".strip()
        return Line(text, {"id": self.id, "kind": self.kind})


class Made(NamedTuple):
    id: str
    at: Cell
    called: str


def _person(turn: Turn, scene: Scene, near: Cell, said: Wording) -> Made | None:
    if scene.grid.nearest_free(near, scene.taken()) is None:
        return None
    level = levelling.party_level(turn)
    goods = surroundings.mundane(introductions.dearest_ware(level))
    wares = introductions.stock([goods[slug] for slug in said.wares if slug in goods], level)
    name = fresh_name(sentence(said.name), surroundings.names_of_people(turn))
    row = Character(
        key=key_for(name, new_id()[:6]),
        name=name,
        seen_as=said.seen_as,
        description=said.description,
        greeting=said.greeting,
        monster=introductions.HARMLESS,
        tier=Character.Tier.MERCHANT if wares else Character.Tier.COMMONER,
        purse_cp=introductions.purse(level, trades=bool(wares)),
    )
    row.hp = creatures.derive_sheet(row).hp_max
    turn.save(row)
    for good in wares:
        turn.save(Item(slug=good.slug, name=good.name, holder_id=row.id))
    turn.flush()
    body = presence.put(turn, row, scene, near)
    presence.take_in(turn, body)
    return Made(row.id, body.at, name)


def _item(turn: Turn, scene: Scene, near: Cell, said: Wording) -> Made:
    good = surroundings.mundane(introductions.dearest_find(levelling.party_level(turn))).get(said.slug)
    slug, worth = (good.slug, good.cost_cp // introductions.WEAR) if good else ("", 0)
    item = turn.save(Item(slug=slug, name=sentence(said.name), description=said.description, worth_cp=worth))
    turn.save(LooseItem(item=item, room_id=scene.id, x=near[0], y=near[1]))
    return Made(item.id, near, said.name if said.description else f"the {said.name}")


def _feature(turn: Turn, scene: Scene, near: Cell, said: Wording) -> Made:
    name = fresh_name(said.name, [str(each) for each in turn.fetch(Feature.objects.filter(room=scene.id))])
    at, row = scene.grid.nearest_free(near, scene.taken()) or near, Feature()
    spec = FeatureSpec.model_validate(
        {"key": key_for(name, row.id[:6]), "name": name, "room": scene.room.key, "at": at}
        | {"description": said.description}
    )
    KINDS["feature"].fill(row, spec, lambda noun, key: scene.id)
    return Made(turn.save(row).id, at, name)


def _exit(turn: Turn, scene: Scene, near: Cell, said: Wording) -> Made | None:
    taken = {door.direction for door in scene.doors}
    direction = next((each for each in (said.direction, *DIRECTIONS) if each and each not in taken), None)
    if direction is None:
        return None
    at = scene.grid.edge(direction)
    way = Exit(room_id=scene.id, direction=direction, at=list(at), name=said.name, depth=0, awaited=True)
    scene.doors.append(doors.Door.of(turn.save(way), scene.id))
    turn.notify(NextDoor(exit=way.id))
    return Made(way.id, near, f"{said.name}, which leads {doors.way(direction)}")


MAKERS: dict[Kind, Callable[[Turn, Scene, Cell, Wording], Made | None]] = {
    "person": _person,
    "item": _item,
    "feature": _feature,
    "exit": _exit,
}


@command("furnish", sender="server")
class Furnish(Command):
    granted: Granted
    wording: Wording

    def run(self, turn: Turn) -> None:
        granted, scene = self.granted, stage.any_room(turn, self.granted.room)
        hero = scene.get(granted.hero)
        made = MAKERS[granted.kind](turn, scene, hero.at if hero else scene.grid.edge("up"), self.wording)
        if made is None:
            granted.balk(turn, "no_room", "There is no space for that here.")
            return
        turn.flush()
        person = scene.get(made.id)
        onlookers = [each for each in scene.occupants if each != person and (each == hero or each.sees_cell(made.at))]
        event = Introduced(
            id=made.id,
            kind=granted.kind,
            called=made.called,
            # What a feature has to tell is for whoever examines it.
            description="" if granted.kind == "feature" else self.wording.description,
            person=person.who if person else None,
        )
        scene.emit(turn, event, onlookers)
        then = (each.model_copy(update={"body": _filled(each.body, made.id)}) for each in granted.then)
        turn.push(CarryOut(proposals=tuple(then)))


def _filled(value: Any, row_id: str) -> Any:
    if isinstance(value, dict):
        return {name: _filled(each, row_id) for name, each in value.items()}
    if isinstance(value, list):
        return [_filled(each, row_id) for each in value]
    return row_id if value == NEW else value
