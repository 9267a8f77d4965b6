"""Dropping weapons. A hero's are items, and fall to the floor; a monster loses the attack until it has it back."""

from campaigns.happenings import reacts
from campaigns.ids import new_id
from campaigns.turn import Turn
from characters import gear
from combat.casting.use import Use, now, performs
from combat.events import TurnStarting
from rules.activities import Effect, Plain
from rules.grid import CELL_FEET, feet
from rules.powers import Active
from rules.traits import Lacks
from world import effects, stage
from world.commands.items import let_fall
from world.scene import Occupant

DISARMED = "disarmed"
# By then it has gone back for its weapon, wherever that fell.
RETRIEVED_SECONDS = 600


@performs("drop")
def disarm(turn: Turn, use: Use, user: Occupant, outcome: Plain, targets: list[Occupant]) -> None:
    for target in targets:
        for item in [item for item, good in gear.carried(target) if item.equipped and good.weapon]:
            let_fall(turn, target, item)
        wielded = next((each for each in target.sheet.attacks if "weapon" in each.tags), None)
        if wielded and not target.row.build:
            lost = Active(
                id=new_id(),
                name=f"Disarmed ({wielded.name})",
                power=DISARMED,
                effect=Effect(kind="effect", traits=(Lacks(kind="lacks", attack=wielded.id),)),
                variables={"across": target.at[0], "down": target.at[1]},
                tags=(f"power:{use.power}",),
                expires=now(target.scene) + RETRIEVED_SECONDS,
            )
            effects.give(turn, target, lost)


@reacts(TurnStarting)
def pick_it_up(turn: Turn, notice: TurnStarting) -> None:
    """It does, if the weapon lies within reach and what made it let go is over."""
    who = stage.occupant(turn, notice.character)
    for lost in (each for each in who.effects if each.power == DISARMED) if who and who.can_act else ():
        assert who
        near = feet(who.at, (lost.variables["across"], lost.variables["down"])) <= CELL_FEET
        if near and not any(f"power:{each.power}" in lost.tags for each in who.effects):
            effects.end_these(turn, who, [lost.id])
