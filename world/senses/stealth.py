"""Who is hiding. It is kept for each observer: whoever has found the hider sees them as usual."""

from collections.abc import Iterable

from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.turn import Turn
from world.events import SIGHT, Vanished
from world.scene import Occupant
from world.senses import noticing


class Emerged(Event, frozen=True):
    stale = SIGHT
    importance = 4
    who: Who

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.who, 'are')} no longer hidden.", {"id": self.who.id})


def conceal(
    turn: Turn, hider: Occupant, total: int, *, known_to: Iterable[Occupant] = (), quietly: bool = False
) -> None:
    """Hide someone from all but those who know where they are, or whose passive Perception meets the total.

    `quietly` is for one whom nobody has been told of yet, such as a monster that a fight is about to bring on.
    """
    scene, event = hider.scene, Vanished(mover=hider.who)
    before = {each: each.eye(event) for each in scene.witnesses(hider)}
    hider.placement.stealth, hider.placement.found_by = total, []
    sharp = (each for each in scene.occupants if each != hider and noticing.senses_hider(each, hider))
    hider.placement.found_by = sorted({each.id for each in (*known_to, *sharp)} - {hider.id})
    turn.save(hider.placement)
    after = scene.witnesses(hider)
    turn.refresh([each.id for each in (after if quietly else (*before, *after))], *SIGHT)
    if not quietly and (lost := [eye for each, eye in before.items() if each not in after]):
        turn.emit(event, lost, place=scene.id)


def emerge(turn: Turn, hider: Occupant) -> None:
    if hider.placement.stealth is not None:
        hider.placement.stealth, hider.placement.found_by = None, []
        turn.save(hider.placement)
        hider.show(turn, Emerged(who=hider.who))


def set_total(turn: Turn, who: Occupant, total: int | None, *, quietly: bool = False) -> None:
    """Hide someone with no roll, or reveal them. Heroes know where a hero is, and the rest where one of theirs is."""
    if total is None:
        emerge(turn, who)
    else:
        kin = [each for each in who.scene.occupants if each.row.playable == who.row.playable]
        conceal(turn, who, total, known_to=kin, quietly=quietly)
