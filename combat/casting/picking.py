"""Choosing a creature in the middle of something: a second target, an ally to heal, where a blow is turned."""

from collections.abc import Sequence

from campaigns.steps import Answer, Pause, Question
from campaigns.turn import Turn
from combat import economy, rolling, swings
from combat.casting import targets
from combat.casting.use import Use, branch, performs, present
from rules.activities import Outcomes, Pick
from rules.grid import CELL_FEET, Cell, feet
from rules.wording import sentence
from world import knowledge, stage
from world.scene import Occupant

NOBODY = "decline"


class Singling(Pause, frozen=True):
    """The base of a step that waits for one of some creatures to be named. The house names the first."""

    chooser: str
    among: tuple[str, ...]
    prompt: str
    optional: bool = False

    def picked(self, turn: Turn, chosen: str) -> None:
        raise NotImplementedError

    def questions(self, turn: Turn) -> Sequence[Question]:
        who, among = stage.occupant(turn, self.chooser), present(turn, self.among)
        if not who or len(among) < (1 if self.optional else 2) or rolling.controller(who) == "gm":
            return []
        labels = {each.id: sentence(knowledge.called(turn, who.id, each.who)) for each in among}
        labels |= {NOBODY: "Nobody"} if self.optional else {}
        return [rolling.question(who, "target", self.prompt, labels, NOBODY if self.optional else among[0].id)]

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        chosen = answers[0].choice if answers else next((each.id for each in present(turn, self.among)), NOBODY)
        if chosen != NOBODY:
            self.picked(turn, chosen)


def candidates(user: Occupant, pick: Pick, at: Cell, cells: Sequence[Cell] = ()) -> list[Occupant]:
    """The nearest to the point come first."""

    def fits(other: Occupant) -> bool:
        placed = {"beside": feet(at, other.at) == CELL_FEET, "inside": other.at in cells}.get(pick.where, True)
        near = pick.range is None or user.feet_to(other) <= pick.range
        moves = any(each.kind == "advance" for each in pick.do)
        armed = moves or all(swings.weapon_for(user, other, each) for each in pick.do if each.kind == "weapon_attack")
        willing = all(may_swap(user, other) for each in pick.do if each.kind == "swap")
        willing &= other != user or all(each.kind != "redirect" for each in pick.do)
        return placed and near and armed and willing and targets.counts(pick.who, user, other)

    seen = (each for each in user.scene.occupants if not each.dead and user.sees(each))
    return sorted(filter(fits, seen), key=lambda each: feet(at, each.at))


def may_swap(one: Occupant, other: Occupant) -> bool:
    """Whether two can trade places in the order: both have one, can act, and have not begun a turn."""

    def free(who: Occupant) -> bool:
        place = economy.place_of(who)
        return place is not None and place.initiative is not None and who.can_act and not economy.has_the_turn(who)

    return one != other and free(one) and free(other)


class Picked(Singling, frozen=True):
    use: Use
    do: Outcomes

    def picked(self, turn: Turn, chosen: str) -> None:
        branch(turn, self.use, self.do, [chosen])


@performs("pick")
def ask_whom(turn: Turn, use: Use, user: Occupant, pick: Pick, _: list[Occupant]) -> None:
    among = tuple(each.id for each in candidates(user, pick, use.at or user.at, use.cells))
    if pick.random and among:
        among = (among[turn.dice.face(len(among)) - 1],) if len(among) > 1 else among
    prompt = pick.prompt or f"Choose a creature for {use.name}."
    turn.push(Picked(room=use.room, chooser=user.id, among=among, prompt=prompt, use=use, do=pick.do))
