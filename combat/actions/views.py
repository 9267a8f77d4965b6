"""The `turn` view, and ending a turn for someone who has asked not to have to."""

from typing import Any

from campaigns.happenings import reacts
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from campaigns.views import ANY, view
from combat import economy, rolling, swings
from combat.actions import plans
from combat.casting.commands import on_demand
from combat.casting.ways import Way
from combat.economy import Spent
from combat.fight import fight_of
from combat.rounds import NextTurn
from rules.grid import CELL_FEET
from world import stage
from world.scene import Occupant


def _of_use(way: Way) -> bool:
    who = way.who
    mends = way.activity.target.who == "self" and any(e.kind == "heal" and not e.temporary for e in way.activity.do)
    if way.takes not in ("bonus", "nothing") or way.activity.trigger or (mends and who.row.hp >= who.sheet.hp_max):
        return False
    return any(not way.minutes(each) and not way.obstacle(each) for each in way.payments())


def is_spent(who: Occupant) -> bool:
    """Whether it is their turn, and moving is all that they could still do with it."""
    if not fight_of(who) or not economy.has_the_turn(who):
        return False
    if not economy.obstacle(who, "attack") or not economy.obstacle(who, "action") or swings.extra_attacks(who):
        return False
    return not any(map(_of_use, on_demand(who)))


class EndIfSpent(Step, frozen=True):
    """Someone who is not in melee and can still move may well want to."""

    character: str
    moment: str

    def run(self, turn: Turn) -> None:
        who = stage.occupant(turn, self.character)
        fight = fight_of(who)
        if not who or not fight or fight.moment != self.moment or not is_spent(who):
            return
        engaged = any(who.sees(each) and swings.gap(who, each) <= CELL_FEET for each in fight.foes(who))
        if engaged or economy.feet_left(who) < CELL_FEET:
            turn.push(NextTurn.of(fight))


@reacts(Spent)
def end_when_spent(turn: Turn, spent: Spent) -> None:
    who = stage.occupant(turn, spent.character)
    if who and rolling.switch(who, rolling.END_TURN) == "always" and economy.has_the_turn(who):
        turn.push_last(EndIfSpent(character=who.id, moment=economy.moment(who)), who.scene.id)


@view("turn", follows=ANY)
def own_turn(viewer: Viewer) -> dict[str, Any]:
    """What the viewer's character has queued or holds ready, and how their reactions are set."""
    who = stage.occupant(viewer, viewer.character_id)
    own, plan = (economy.place_of(who), plans.of(who)) if who else (None, None)
    return {
        "can_queue": bool(who and who.can_act and not economy.has_the_turn(who)),
        "queued": own.queued if own else None,
        "readied": {"label": plan.label, "act": plan.act, "when": plan.when} if plan else None,
        "spent": bool(who and is_spent(who)),
        "switches": [
            {"slug": slug, "name": name, "switch": rolling.switch(who, slug)}
            for slug, (name, _) in rolling.SWITCHES.items()
            if who
        ],
    }
