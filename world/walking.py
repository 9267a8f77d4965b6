"""Walking across a room a cell at a time, so that anything can interrupt it."""

from collections.abc import Callable, Collection, Iterable

from campaigns.perception import Eye
from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from rules import conditions
from rules.grid import CELL_FEET, Cell, feet
from world import stage
from world.events import Bumped, Leaving, Moved, SetOff, Stepped, Vanished, Walking
from world.scene import Occupant, Scene

# Each names those who will not let a walker squeeze past. Outside a fight, everybody does.
BLOCKERS: list[Callable[[Occupant], Iterable[Occupant]]] = []
# Each says whether a fight is on in a room.
FIGHTS: list[Callable[[Scene], bool]] = []
# Each names cells that a walker keeps off whenever there is another way, however long.
AVOIDED: list[Callable[[Occupant], Iterable[Cell]]] = []
# Each names those who are about to come after a walker, and so do not lose them round a corner.
BEHIND: list[Callable[[Occupant], Iterable[Occupant]]] = []
# Each says whether a walker has the movement for one more step. Being knocked down on the way can make it dearer.
AFFORDS: list[Callable[[Occupant, Cell], bool]] = []


def fight_is_on(scene: Scene) -> bool:
    return any(each(scene) for each in FIGHTS)


def _blockers(walker: Occupant) -> list[Occupant]:
    return [each for blockers in BLOCKERS for each in blockers(walker)]


def route(walker: Occupant, goals: Collection[Cell]) -> list[Cell] | None:
    """The way to the nearest free goal, judged only by what the walker sees: round others unless that is longer."""
    shunned = {cell for avoided in AVOIDED for cell in avoided(walker)}
    wary = _route(walker, goals, shunned)
    return _route(walker, goals, set()) if wary is None and shunned else wary


def _route(walker: Occupant, goals: Collection[Cell], shunned: set[Cell]) -> list[Cell] | None:
    ground = walker.ground
    seen = walker.sees_taken()
    free = [goal for goal in goals if goal not in seen]
    past = ground.path(walker.at, free, shunned | {each.at for each in _blockers(walker) if walker.sees(each)})
    if not past or seen.isdisjoint(past):
        return past
    around = ground.path(walker.at, free, shunned | seen)
    return around if around and ground.cost(around) <= ground.cost(past) else past


def set_off(
    turn: Turn, walker: Occupant, goals: Collection[Cell], *, to_an_exit: bool = False, quiet: bool = False
) -> None:
    """Push the walk to the nearest goal, or refuse it."""
    path = route(walker, goals)
    if path is None:
        raise Refusal("no_way", "There is no way to get there.")
    if path:
        check_mobile(walker)
        turn.notify(Walking(character=walker.id, path=tuple(path), to_an_exit=to_an_exit))
        turn.push(Walk(character=walker.id, room=walker.scene.id, path=tuple(path), quiet=quiet))
        if not to_an_exit:
            turn.notify(SetOff(character=walker.id, room=walker.scene.id, to=path[-1]))


def check_mobile(walker: Occupant) -> None:
    if not conditions.can_move(walker.conditions) or (walker.row.effects and not walker.sheet.speed):
        raise Refusal("cannot_move", "You cannot move right now.")


def still_walking(turn: Turn, character: str, room: str) -> Occupant | None:
    walker = stage.occupant(turn, character)
    return walker if walker and walker.scene.id == room and conditions.can_move(walker.conditions) else None


def onlookers(mover: Occupant) -> dict[Occupant, Eye]:
    """Those who see someone before they move."""
    return {each: each.eye(Vanished(mover=mover.who)) for each in mover.scene.witnesses(mover)}


def tell_of_move(turn: Turn, mover: Occupant, before: dict[Occupant, Eye], *, quiet: bool = False) -> None:
    """A `quiet` move is part of something that has a line of its own."""
    scene, after = mover.scene, mover.scene.witnesses(mover)
    near = [each for each in scene.occupants if each != mover and mover.feet_to(each) <= CELL_FEET and not each.dead]
    beside = min(filter(mover.sees, near), key=lambda each: each.row.playable == mover.row.playable, default=None)
    moved = Moved(mover=mover.who, to=mover.at, beside=beside.who if beside else None)
    if quiet:
        turn.refresh([each.id for each in after], *moved.stale)
        turn.notify(moved)
    else:
        scene.emit(turn, moved, after)
    if lost := [each for each in before if each not in after]:
        coming = {each for behind in BEHIND for each in behind(mover)}
        turn.refresh([each.id for each in coming], *Vanished.stale)
        if told := [before[each] for each in lost if each not in coming]:
            turn.emit(Vanished(mover=mover.who), told, place=scene.id)


class Walk(Step, frozen=True):
    character: str
    room: str
    path: tuple[Cell, ...]
    # Whether everyone has had their chance to react to the first step.
    provoked: bool = False
    quiet: bool = False
    # A power has measured it out, so it does not depend on the movement that the walker has left.
    granted: bool = False

    def run(self, turn: Turn) -> None:
        walker = still_walking(turn, self.character, self.room)
        if walker is None:
            return
        scene, start = walker.scene, walker.at
        watching = onlookers(walker)
        barred = {each.at for each in _blockers(walker)} | (scene.taken(but=walker) & {self.path[-1]})
        steps, bumped, halted = 0, False, False
        for cell in self.path:
            if bumped := cell in barred or feet(walker.at, cell) > CELL_FEET or not scene.grid.holds(cell):
                break
            unpaid = steps or not self.provoked
            if halted := bool(unpaid) and not self.granted and not all(affords(walker, cell) for affords in AFFORDS):
                break
            if unpaid and turn.notify(Leaving(character=walker.id, to=cell)):
                turn.push(self.model_copy(update={"path": self.path[steps:], "provoked": True}))
                break
            walker.stand_on(turn, cell)
            steps += 1
            if halted := turn.notify(Stepped(character=walker.id, at=cell)):
                break
        if (bumped or halted) and walker.at in scene.taken(but=walker):
            walker.stand_on(turn, scene.grid.nearest_free(walker.at, scene.taken(but=walker)) or start)
        if steps:
            tell_of_move(turn, walker, watching, quiet=self.quiet and not halted)
        if bumped:
            scene.emit(turn, Bumped(mover=walker.who), [walker])
