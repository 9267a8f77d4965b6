"""What a player has told their hero to do when they are not there to say: a list of choices, tried from the top."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, model_validator

from campaigns import refusals
from campaigns.declarations import Command, command
from campaigns.gates import Cost
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from campaigns.views import view
from combat.casting.use import Payment
from combat.casting.ways import Way, ways
from combat.tactics import aiding, checking
from combat.tactics.intents import Slug
from rules.worth import Scales
from world import stage
from world.scene import Occupant

MOST_ORDERS = 10

Deed = Literal["attack", "finish", "rescue", "heal", "drink", "keep_away", "flee", "dodge", "improvise", "cast", "use"]
When = Literal["always", "bloodied", "engaged", "clear", "outnumbered"]

DEEDS: dict[Deed, str] = {
    "attack": "Attack the nearest foe",
    "finish": "Attack a bloodied foe",
    "rescue": "Help a fallen friend",
    "heal": "Heal whoever is bloodied",
    "drink": "Drink a healing potion",
    "keep_away": "Keep away from foes",
    "flee": "Run for the nearest way out",
    "dodge": "Dodge",
    "improvise": "Fight as seems best, sparing nothing",
}
WHENS: dict[When, str] = {
    "always": "whenever I can",
    "bloodied": "if I am bloodied",
    "engaged": "if a foe is beside me",
    "clear": "if no foe is beside me",
    "outnumbered": "if we are outnumbered",
}


class StandingOrder(BaseModel, frozen=True, extra="forbid"):
    do: Deed
    using: Slug = Field("", description="The slug of what to `cast` or `use`, or the id of an `attack` to keep to.")
    when: When = "always"

    @model_validator(mode="after")
    def names_what_it_needs(self) -> Self:
        if self.do != "attack" and bool(self.using) != (self.do in ("cast", "use")):
            raise ValueError("`cast` and `use` need `using`, `attack` may have it, and nothing else does")
        return self


StandingOrders = Annotated[list[StandingOrder], Field(max_length=MOST_ORDERS)]

USUAL = [StandingOrder(do="rescue"), StandingOrder(do="attack"), StandingOrder(do="dodge")]


def of(who: Occupant) -> list[StandingOrder]:
    stored = who.row.standing_orders
    return USUAL if stored is None else [StandingOrder.model_validate(each) for each in stored]


def _can_be_aimed(way: Way) -> bool:
    """Whether house tactics can tell on whom it would do some good. An order for anything else would never be taken."""
    do, payment = way.activity.do, Payment(slot=way.spell.level if way.spell else 0, amount=1)
    if way.effect or way.minutes(payment) or not checking.on_its_turn(way):
        return False
    scales = Scales(way.variables(payment), 1, 1)
    if way.is_hostile:
        return bool(scales.harm(do) or scales.boon(each for each in do if each.to_self))
    mends = any(each.kind in aiding.HELPFUL - {"effect"} for each in do)
    return way.activity.target.who != "point" and (mends or scales.boon(do) > 0)


def _choices(who: Occupant) -> dict[tuple[str, str], str]:
    found: dict[tuple[str, str], str] = {(deed, ""): label for deed, label in DEEDS.items()}
    found |= {("attack", each.id): f"{DEEDS['attack']} with {each.name}" for each in who.sheet.attacks}
    for way in filter(_can_be_aimed, ways(who)):
        deed = "cast" if way.spell else "use"
        found[deed, way.power.slug] = f"{deed.capitalize()} {way.power.name}"
    return found


@command("set_orders", costs=Cost(character=True), listed=False)
class SetOrders(Command):
    """Say what your hero does with a turn that you do not take. The `orders` view has the choices."""

    orders: StandingOrders | None = Field(description="In the order in which they are tried. Null for the usual ones.")

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        # One whose weapon or potion is gone for now may stay in the list.
        known = {*_choices(who), *((each.do, each.using) for each in of(who))}
        if any((each.do, each.using) not in known for each in self.orders or ()):
            raise refusals.not_found("attack, spell or feature of yours that an order can use")
        stored = [each.model_dump() for each in dict.fromkeys(self.orders or ())]
        who.row.standing_orders = None if self.orders is None else stored
        who.save(turn)


def _gone(order: StandingOrder) -> str:
    if order.do == "attack":
        return f"{DEEDS['attack']} with a weapon that is not in hand"
    return f"{order.do.capitalize()} {order.using.replace('-', ' ').title()}"


@view("orders", follows="sheet")
def standing_orders(viewer: Viewer) -> dict[str, Any]:
    """The standing orders of the viewer's character, and what others could be made of."""
    who = stage.occupant(viewer, viewer.character_id)
    choices = _choices(who) if who else {}
    return {
        "orders": [
            order.model_dump()
            | {
                "text": choices.get((order.do, order.using)) or _gone(order),
                "available": (order.do, order.using) in choices,
            }
            for order in (of(who) if who else ())
        ],
        "usual": not who or who.row.standing_orders is None,
        "deeds": [{"do": deed, "using": using, "text": text} for (deed, using), text in choices.items()],
        "whens": dict(WHENS),
    }
