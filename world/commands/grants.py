"""What the DM hands out."""

from pydantic import Field

from campaigns import waivers
from campaigns.declarations import Choices, command
from campaigns.events import Noted
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures, resources
from characters.compendium import source
from characters.homebrew import library_of
from characters.models import Item
from world import stage
from world.commands.dm import OnSomeone
from world.events import ItemMoved


@command("give_item", label="Give an item", sender="dm")
class GiveItem(OnSomeone):
    """Make an item from the compendium and put it in someone's pack. Only they are told."""

    item: str = Field(max_length=100, description="Its name or slug, such as `potion-of-healing`.")
    count: int = Field(1, ge=1, le=20)

    def run(self, turn: Turn) -> None:
        target, good = stage.anyone(turn, self.target), library_of(turn).item(self.item)
        for _ in range(self.count):
            item = Item(slug=good.slug, name=good.name)
            creatures.hand_over(turn, item, target)
            target.scene.emit(
                turn, ItemMoved(by=target.who, item=item.id, called=item.called, verb="receive"), [target]
            )
        target.save(turn)


@command("set_resource", label="Set a resource", sender="dm")
class SetResource(OnSomeone, waivers.Tool):
    """Say how much is left of someone's spell slots, hit dice, a feature's uses or an item's charges."""

    resource: str = Field(max_length=200, description="An id from their sheet, such as `slot-1` or `hit-die-8`.")
    left: int = Field(ge=0, le=10_000)

    def run(self, turn: Turn) -> None:
        target = stage.anyone(turn, self.target)
        owned = target.sheet.resources
        if not owned:
            raise Refusal("no_change", f"{target.row.name} has nothing that runs out.")
        key = source.known("resource of theirs", self.resource, owned)
        name, most = owned[key].name, owned[key].max
        item = next((each.id for each in target.items if each.slug == key), "")
        if beyond := self.left > most:
            detail = f"{name} goes up to {most} for {target.row.name}."
            if item:
                raise Refusal("too_many", detail)
            waivers.refuse(turn, "too_many", detail)
        resources.spend(turn, target, key, resources.left(target, key, item) - self.left, item, beyond=beyond)
        target.scene.emit(turn, Noted(text=f"{target.row.name} has {self.left} of {most} left: {name}."), [target])

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        having = [each for each in stage.in_sight(viewer) if each.sheet.resources and not each.dead]
        names = {key: resource.name for each in having for key, resource in each.sheet.resources.items()}
        return {"target": {each.id: each.row.name for each in having}, "resource": names} if having else None
