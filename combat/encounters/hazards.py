"""Hazards have a place in the order, and no body. They are stored on the fight's row."""

from collections.abc import Iterable
from typing import Any

from campaigns.fields import Name
from campaigns.happenings import Event, Line
from campaigns.ids import new_id
from campaigns.perception import Eye
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from combat.events import FIGHT
from combat.fight import Fight, fight_in
from combat.manifest import Hazard
from rules.grid import Cell, feet
from world import script
from world.scene import Scene
from world.script import Consequence, Occasion, consequence


class Placed(Hazard, frozen=True):
    id: str
    first_round: int = 1
    over: bool = False

    def covers(self, cell: Cell) -> bool:
        return self.at is None or feet(self.at, cell) <= self.radius


class HazardActed(Event, frozen=True):
    entry_type = "hazard"
    stale = FIGHT
    importance = 4
    id: str
    name: str
    text: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"{self.name}: {self.text}" if self.text else f"{self.name}.", {"id": self.id, "label": self.name})


def stored(scene: Scene, hazards: Iterable[Hazard], first_round: int = 1) -> list[dict[str, Any]]:
    kept = []
    for hazard in hazards:
        if hazard.at and not scene.grid.holds(hazard.at):
            raise Refusal("no_way", f"{list(hazard.at)} is a wall, or outside the room.")
        kept.append(Placed(**dict(hazard), id=new_id(), first_round=first_round).model_dump(mode="json"))
    return kept


def act(turn: Turn, fight: Fight) -> None:
    """The turn of the hazard whose place has come up."""
    scene = fight.scene
    hazard = next(Placed.model_validate(each) for each in fight.row.hazards if each["id"] == fight.row.active)
    if hazard.over or hazard.first_round > fight.row.round:
        return
    event = HazardActed(id=hazard.id, name=hazard.name, text=hazard.text)
    scene.emit(turn, event, [each for each in scene.occupants if each.aware])
    for body in scene.occupants:
        if hazard.covers(body.at) and not body.dead and not body.under("absent"):
            script.play(turn, hazard.then, Occasion(cause=hazard.name).about(body))


@consequence("end_hazard")
class EndHazard(Consequence, frozen=True):
    """Stop a hazard of the fight in this room."""

    name: Name

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if fight := fight_in(occasion.where(turn)):
            ended = self.name.casefold()
            fight.row.hazards = [e | {"over": e["over"] or e["name"].casefold() == ended} for e in fight.row.hazards]
            turn.save(fight.row)
            fight.scene.refresh(turn, "encounter")
