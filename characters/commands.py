from campaigns.declarations import Command, command
from campaigns.events import roll_data
from campaigns.fields import Words
from campaigns.happenings import Event, Line
from campaigns.perception import Eye
from campaigns.turn import Turn
from characters import creatures
from rules import notation
from rules.dice import Roll


class DiceRolled(Event, frozen=True):
    entry_type = "roll"
    name: str
    hero: str | None
    roll: Roll

    def tell(self, eye: Eye) -> Line:
        you = self.hero is not None and eye.character == self.hero
        what = " ".join(filter(None, [self.roll.formula, self.roll.label]))
        text = f"{'You roll' if you else f'{self.name} rolls'} {what}: {self.roll.arithmetic}."
        return Line(text, roll_data(self.roll, self.name, you=you))


@command("roll")
class RollDice(Command):
    """Roll dice for the whole table to see, such as "2d20kh1+5 to climb". It never answers a decision."""

    dice: Words

    def run(self, turn: Turn) -> None:
        assert turn.seat
        roll = notation.parse(self.dice).roll(turn.dice)
        actor = creatures.lookup(turn, turn.character_id or "")
        # Only a hero is named: the table may not have met anyone else that the DM acts as.
        if actor and actor.row.playable:
            turn.announce(DiceRolled(name=actor.row.name, hero=actor.id, roll=roll))
        else:
            turn.announce(DiceRolled(name=turn.seat.user.get_username(), hero=None, roll=roll))
