from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import DEED
from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures, gear
from characters.models import Item
from rules.grid import CELL_FEET, feet
from world import stage, walking
from world.events import ItemMoved
from world.models import LooseItem
from world.scene import Occupant


def _in_sight(looker: Occupant) -> dict[str, LooseItem]:
    return {loose.item_id: loose for loose in looker.scene.loose_items() if looker.sees_cell(loose.at)}


def _tell(turn: Turn, actor: Occupant, loose: LooseItem, verb: str) -> None:
    scene = actor.scene
    turn.refresh([each.id for each in scene.occupants if each.sees_cell(loose.at)], "room")
    scene.emit(
        turn, ItemMoved(by=actor.who, item=loose.item_id, name=loose.item.name, verb=verb), scene.witnesses(actor)
    )


class PickUp(Step, frozen=True):
    character: str
    item: str

    def run(self, turn: Turn) -> None:
        actor = stage.occupant(turn, self.character)
        loose = _in_sight(actor).get(self.item) if actor and actor.can_act else None
        if actor and loose and feet(actor.at, loose.at) <= CELL_FEET:
            creatures.hand_over(turn, turn.adopt(loose.item), actor)
            turn.delete(loose)
            _tell(turn, actor, loose, "take")


@command("take", costs=DEED)
class Take(Command):
    """Walk over to something and pick it up."""

    item: Ref

    def run(self, turn: Turn) -> None:
        actor = stage.actor(turn)
        loose = _in_sight(actor).get(self.item)
        if loose is None:
            raise refusals.not_found("item here")
        walking.set_off(turn, actor, actor.scene.grid.within(loose.at, CELL_FEET))
        turn.push(PickUp(character=actor.id, item=self.item))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        items = {item_id: loose.item.name for item_id, loose in _in_sight(stage.actor(viewer)).items()}
        return {"item": items} if items else None


def _strapped_on(who: Occupant) -> list[Item]:
    return [item for item, good in gear.carried(who) if who.row.build and item.equipped and good.kind == "armor"]


def let_fall(turn: Turn, actor: Occupant, item: Item) -> None:
    creatures.hand_over(turn, item, None)
    loose = turn.save(LooseItem(item=item, room_id=actor.scene.id, x=actor.at[0], y=actor.at[1]))
    _tell(turn, actor, loose, "drop")


@command("drop", costs=DEED)
class Drop(Command):
    """Put something down where you stand."""

    item: Ref

    def run(self, turn: Turn) -> None:
        actor = stage.actor(turn)
        item = next((item for item in actor.items if item.id == self.item), None)
        if item is None:
            raise refusals.not_found("item among yours")
        if item in _strapped_on(actor):
            raise Refusal("not_now", f"Take the {item.name} off first, which takes a few minutes.")
        let_fall(turn, actor, item)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        actor = stage.actor(viewer)
        items = {item.id: item.name for item in actor.items if item not in _strapped_on(actor)}
        return {"item": items} if items else None
