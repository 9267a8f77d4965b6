"""The commands that need nothing above the table itself."""

from typing import Annotated

from pydantic import Field

from campaigns import clock
from campaigns.declarations import Choices, Command, command
from campaigns.events import Noted, TableTalk, TimePassed
from campaigns.fields import Words
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from campaigns.views import VIEWS
from rules.time import DAY, MINUTE


@command("ooc", label="Table talk", lasting=True, for_spectators=True)
class Ooc(Command):
    """Talk to the other people at the table. No character hears it, and no rewind takes it back."""

    text: Words

    def run(self, turn: Turn) -> None:
        assert turn.seat
        turn.announce(TableTalk(name=turn.seat.user.get_username(), words=self.text))


@command("pass_time", sender="dm")
class PassTime(Command):
    """Move the campaign's clock on."""

    minutes: int = Field(ge=1, le=366 * DAY // MINUTE)

    def run(self, turn: Turn) -> None:
        clock.advance(turn, self.minutes * MINUTE)
        turn.announce(TimePassed(minutes=self.minutes, now=str(turn.clock)))


@command("load_dice", sender="dm")
class LoadDice(Command):
    """Make the next dice show these faces, in order, in place of any loaded before. Only in a rehearsal."""

    faces: list[Annotated[int, Field(ge=1, le=1000)]] = Field(max_length=1000)

    def run(self, turn: Turn) -> None:
        if not turn.campaign.rehearsal:
            raise Refusal("not_rehearsal", "Dice can be loaded only in a campaign made as a rehearsal.")
        turn.campaign.loaded_dice[:] = self.faces
        turn.announce(Noted(text=f"The dice are loaded: {', '.join(map(str, self.faces)) or 'none'}."), [])

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {} if viewer.campaign.rehearsal else None


@command("note", sender="server", lasting=True)
class Note(Command):
    """Tell everyone of a change to the table itself, such as its seats or settings."""

    text: Words

    def run(self, turn: Turn) -> None:
        turn.announce(Noted(text=self.text))
        turn.refresh(None, *VIEWS)
