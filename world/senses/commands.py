from pydantic import Field

from campaigns import refusals
from campaigns.authoring.parts import Dc
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import DEED, HANDLING
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters.models import Item
from rules.grid import CELL_FEET, HEADINGS, feet
from rules.light import Lamp
from rules.time import MINUTE
from world import stage
from world.scene import Occupant
from world.senses import flames, records, stealth
from world.senses.flames import FlameChanged
from world.senses.records import Flame


def _unlit(who: Occupant) -> dict[str, tuple[Item, Lamp]]:
    alight = {each["item"] for each in who.scene.room.flames}
    return {item_id: each for item_id, each in flames.lamps(who).items() if item_id not in alight}


@command("light", label="Light up", costs=HANDLING)
class Light(Command):
    """Light a torch, a candle or a lantern that you carry. An empty lamp takes a flask of your oil."""

    item: Ref

    def run(self, turn: Turn) -> None:
        actor = stage.actor(turn)
        if all(item.id != self.item for item in actor.items):
            raise refusals.not_found("item among yours")
        if self.item not in flames.lamps(actor):
            raise Refusal("no_light", "That gives no light.")
        if self.item not in _unlit(actor):
            raise Refusal("no_change", "It is alight already.")
        item, lamp = _unlit(actor)[self.item]
        if flames.is_empty(item, lamp):
            if (oil := flames.oil_of(actor)) is None:
                raise Refusal("no_fuel", f"There is no oil in {item.called}, and you have none.")
            flames.use_up(turn, oil)
            item.spent = 0
            turn.save(item)
        middle = actor.scene.grid.edge("up")
        inward = middle[0] - actor.at[0], middle[1] - actor.at[1]
        flames.kindle(turn, actor, item, lamp, inward if any(inward) else HEADINGS["north"])
        actor.show(turn, FlameChanged(by=actor.who, name=item.name, lit=True))
        stealth.emerge(turn, actor)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        actor = stage.actor(viewer)
        ready: dict[str, str] = {}
        for item, lamp in _unlit(actor).values():
            if flames.oil_of(actor) or not flames.is_empty(item, lamp):
                left = f" ({(lamp.seconds - item.spent) // MINUTE} minutes left)" if lamp.seconds and item.spent else ""
                ready.setdefault(item.name + left, item.id)
        return {"item": {item_id: label for label, item_id in ready.items()}} if ready else None


def _at_hand(who: Occupant) -> dict[str, Flame]:
    def lies_near(flame: Flame) -> bool:
        return not flame.bearer and feet(who.at, flame.at) <= CELL_FEET and who.sees_cell(flame.at)

    return {each.item: each for each in records.flames(who.scene.room) if each.bearer == who.id or lies_near(each)}


@command("douse", costs=HANDLING)
class Douse(Command):
    """Put out a light that you carry, or that lies beside you. What is left of it keeps."""

    item: Ref

    def run(self, turn: Turn) -> None:
        actor = stage.actor(turn)
        flame = _at_hand(actor).get(self.item)
        if flame is None:
            raise refusals.not_found("light at hand")
        actor.show(turn, FlameChanged(by=actor.who, name=flame.name, lit=False))
        flames.quench(turn, actor.scene, flame)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        alight = {item_id: each.name for item_id, each in _at_hand(stage.actor(viewer)).items()}
        return {"item": alight} if alight else None


@command("unhide", label="Stop hiding", costs=DEED)
class Unhide(Command):
    """Let yourself be seen."""

    def run(self, turn: Turn) -> None:
        if self.offer(turn) is None:
            raise Refusal("no_change", "You are not hiding.")
        stealth.emerge(turn, stage.actor(turn))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return None if stage.actor(viewer).placement.stealth is None else {}


@command("set_hidden", label="Hide or reveal someone", sender="dm")
class SetHidden(Command):
    """Hide someone with no roll, or bring them out of hiding."""

    target: Ref
    stealth: Dc | None = Field(None, description="The total that it takes to find them. With none, they are revealed.")

    def run(self, turn: Turn) -> None:
        stealth.set_total(turn, stage.anyone(turn, self.target), self.stealth)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        living = {each.id: each.row.name for each in stage.in_sight(viewer) if each.up}
        return {"target": living} if living else None
