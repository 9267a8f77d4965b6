"""Starting a fight hidden, and being caught out by one."""

from collections.abc import Mapping
from dataclasses import replace

from campaigns.events import roll_data
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.turn import Turn
from characters import rolls
from combat.fight import Fight, stance
from combat.manifest import Participant
from combat.models import Combatant
from rules.d20 import Test
from rules.dice import Roll
from world.scene import Occupant
from world.senses import stealth


class StealthRolled(Event, frozen=True):
    """For the DM alone."""

    entry_type = "roll"
    who: Who
    roll: Roll

    def tell(self, eye: Eye) -> Line:
        text = f"{eye.does(self.who, 'roll')} Stealth: {self.roll.arithmetic}."
        return Line(text, roll_data(self.roll, eye.label(self.who), you=False, hidden=True))


def lie_in_wait(turn: Turn, fight: Fight, joining: Mapping[Occupant, Participant]) -> None:
    """Allies know where each other are."""
    for body, participant in joining.items():
        if not participant.lurks:
            continue
        total = participant.hidden
        if total is None:
            test = rolls.check(body, "stealth")
            glare = "BRIGHT" in fight.scene.room.atmospherics
            roll = replace(test, disadvantage=test.disadvantage or glare).roll(turn.dice)
            fight.scene.emit(turn, StealthRolled(who=body.who, roll=roll), [])
            total = max(roll.total, 1)
        allies = [who for each, who in fight.standing() if stance(fight.row, each.side, participant.side) == "ally"]
        stealth.conceal(turn, body, total, known_to=allies, quietly=participant.monster is not None)


def caught_out(fight: Fight, body: Occupant) -> bool:
    foes = fight.foes(body)
    return bool(foes) and all(foe.hidden_from(body) for foe in foes)


def initiative(fight: Fight, own: Combatant, body: Occupant) -> Test:
    """Surprise gives disadvantage, and being hidden from every foe advantage."""
    test = rolls.check(body, "initiative")
    unseen = body.placement.stealth is not None and all(body.hidden_from(foe) for foe in fight.foes(body))
    return replace(test, advantage=test.advantage or unseen, disadvantage=test.disadvantage or own.surprised)
