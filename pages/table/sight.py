"""What one viewer's table is drawn from. Each view is read only if a panel asks for it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from campaigns import views
from campaigns.models import Seat
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer

Data = dict[str, Any]


class Lenient(Viewer):
    """It is offered what the rules would refuse but the DM could allow. Sending any of it is refused as ever."""

    def waives(self, code: str, character_id: str | None) -> bool:
        return character_id == self.character_id


@dataclass
class Sight:
    seat: Seat
    viewer: Viewer
    acting_as: str = ""
    # The unfinished command of a spell or feature that the page is aiming, as JSON.
    aim: str = ""

    @classmethod
    def of(cls, seat: Seat, acting_as: str, place: str, *, regardless: bool = False) -> Self:
        """A rewind can take away the character or room that a page chose, so it falls back to the seat's own view."""
        try:
            viewer = (Lenient if regardless and seat.is_dm else Viewer).at(seat, acting_as or None, place or None)
            if acting_as or place:
                views.read(viewer, "room")
            return cls(seat, viewer, acting_as)
        except Refusal:
            return cls(seat, Viewer.at(seat))

    def view(self, name: str) -> Data:
        """Empty where there is nothing to see, such as the sheet of a DM who is acting as nobody."""
        try:
            return views.read(self.viewer, name)
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise
            return {}

    def can_play(self, character: str) -> bool:
        """Whether this seat could switch to acting as someone."""
        return character != self.viewer.character_id and (self.seat.is_dm or character in self.seat.characters)

    @cached_property
    def actions(self) -> dict[str, Data]:
        return {action["type"]: action for action in self.view("actions")["actions"]}

    @cached_property
    def fight(self) -> Data | None:
        encounter = self.view("encounter")
        return encounter if encounter.get("status") == "active" else None
