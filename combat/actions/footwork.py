"""What limits a walk, and moving on the ground."""

from campaigns.declarations import Choices, Command, command
from campaigns.gates import DEED
from campaigns.happenings import reacts
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat import economy, holds, manoeuvres
from combat.fight import fight_of
from rules import conditions
from world import harm, stage
from world.commands.movement import Move
from world.effects import EffectChanged
from world.events import Walking
from world.harm import ConditionChanged


def _crawlers(viewer: Viewer) -> set[str]:
    return set()


@reacts(Walking)
def limit_the_walk(turn: Turn, walk: Walking) -> None:
    """The prone get up first, unless they mean to crawl or have too little movement left for anything else."""
    walker = stage.occupant(turn, walk.character)
    if walker is None:
        return
    if not all(holds.dares(walker, cell) for cell in walk.path):
        raise Refusal("frightened", "You are too frightened to go any nearer.")
    if walker.id not in turn.once(_crawlers):
        manoeuvres.stand(turn, walker)
    if not (fight := fight_of(walker)):
        return
    if walk.to_an_exit:
        walker.refuse("out_of_reach", "In a fight you must move next to an exit before you use it.")
    if (feet := fight.feet_for(walk.path, walker)) > (left := fight.feet_left(walker)):
        walker.refuse("out_of_reach", f"That takes {feet} ft of movement, and you have {left} ft left.")


@command("crawl", costs=DEED)
class Crawl(Move):
    """Move to a cell without getting up. Each step costs 5 ft more."""

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        if "prone" not in who.row.conditions:
            raise Refusal("not_now", "You are on your feet.")
        turn.once(_crawlers).add(who.id)
        super().run(turn)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        who = stage.actor(viewer)
        return {} if "prone" in who.row.conditions and fight_of(who) and economy.feet_left(who) else None


@command("drop_prone", costs=DEED)
class DropProne(Command):
    """Lie down, which costs nothing. Attacks from more than 5 ft away then have disadvantage, as do your own."""

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        if "prone" in who.conditions:
            raise Refusal("no_change", "You are on the ground already.")
        if not conditions.can_move(who.conditions) or not who.sheet.speed:
            raise Refusal("cannot_move", "You cannot move right now.")
        harm.set_condition(turn, who, "prone", on=True)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        who = stage.actor(viewer)
        return {} if fight_of(who) and "prone" not in who.conditions and conditions.can_move(who.conditions) else None


@reacts(ConditionChanged, EffectChanged)
def wake_on_the_ground(turn: Turn, change: ConditionChanged | EffectChanged) -> None:
    ended = change.conditions if isinstance(change, EffectChanged) else (change.condition,)
    who = stage.occupant(turn, change.target.id) if not change.on and "unconscious" in ended else None
    if who and who.aware and "prone" not in who.conditions and fight_of(who):
        harm.set_condition(turn, who, "prone", on=True)
