"""All that it takes to tell a passage, now or again, and the event that keeps it."""

from typing import Literal

from pydantic import BaseModel

from campaigns.events import Narrated
from campaigns.happenings import Line
from campaigns.perception import Eye
from llm.narrator.briefs import Brief
from llm.narrator.stock import MOST_MOMENTS

Source = Literal["model", "template", "dm"]


class Order(BaseModel, frozen=True):
    seats: list[str]
    # For each moment, the stock sentences that fit it, in the order in which tellings use them.
    wordings: list[list[str]]
    # For each hero who reads it with others, those sentences with that hero as "you".
    own: dict[str, dict[str, str]] = {}
    # With none, it is never the model's to tell.
    brief: Brief | None = None
    # The readers' characters who perceived all of it, and whose own story it is part of.
    witnesses: list[str] = []

    def stock(self, telling: int = 0) -> str:
        return " ".join(each[telling % len(each)] for each in self.wordings)

    def then(self, later: "Order") -> "Order":
        """Two passages for the same readers, to be told as one."""
        assert self.brief
        assert later.brief
        wordings = list({each[0]: each for each in (*self.wordings, *later.wordings)}.values())
        brief, witnesses = self.brief.then(later.brief), [each for each in self.witnesses if each in later.witnesses]
        own = {hero: self.own.get(hero, {}) | later.own.get(hero, {}) for hero in self.own | later.own}
        return Order(
            seats=self.seats, wordings=wordings[-2 * MOST_MOMENTS :], own=own, brief=brief, witnesses=witnesses
        )

    def joins(self, later: "Order") -> bool:
        """Whether they have the same readers, and the same "you"."""
        if not self.brief or not later.brief or self.seats != later.seats:
            return False
        lone = self.brief.second_person
        return lone == later.brief.second_person and (not lone or self.brief.heroes == later.brief.heroes)


class Passage(Narrated, frozen=True):
    """One telling. Its order stays in the log, so that the same events can be told again."""

    # The same for each telling of these events.
    id: str
    order: Order

    def tell(self, eye: Eye) -> Line:
        line = super().tell(eye)
        text = line.text
        if self.source == "template" and eye.character:
            for shared, own in self.order.own.get(eye.character, {}).items():
                text = text.replace(shared, own)
        return Line(text, line.data | {"passage": self.id})
