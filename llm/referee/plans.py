"""One step of a reading on its way to becoming commands."""

from dataclasses import dataclass, field
from typing import Any

from campaigns import declarations
from campaigns.proposals import Proposal
from llm.asking import Misfit
from llm.referee.hero import Hero
from llm.referee.shapes import Part
from llm.referee.sheet import Kind, Thing
from rules.grid import CELL_FEET
from rules.wording import sentence

# What a later step calls the thing that an earlier one found.
FOUND = "it"


@dataclass
class Plan:
    hero: Hero
    step: Part
    # All that the player wrote.
    text: str
    # What a `find` before it will bring into being.
    found: Thing | None = None
    # The words have been said aloud already, and this is what they amount to.
    spoken: bool = False
    # How the player is told that it was read, such as "attack the guard".
    wording: str = ""
    proposals: list[Proposal] = field(default_factory=list)
    starts_a_fight: bool = False

    def thing(self, handle: str, *kinds: Kind) -> Thing:
        return self.found if self.found and handle == FOUND else self.hero.sheet.get(handle, *kinds)

    def named(self) -> list[Thing]:
        return [self.thing(each) for each in dict.fromkeys((self.step.who, self.step.what)) if each]

    def maybe(self, *kinds: Kind) -> Thing | None:
        """The thing of such a kind that the step names, in either of its fields."""
        return next((each for each in self.named() if each.kind in kinds), None)

    def one(self, *kinds: Kind) -> Thing:
        if thing := self.maybe(*kinds):
            return thing
        raise Misfit(f"'{self.step.do}' needs the id of a listed {' or '.join(kinds)}.")

    def span(self) -> str:
        """The player's own words that the step quotes, or all of them if it quotes something else."""
        quoted = self.step.words.strip()
        start = self.text.lower().find(quoted.lower()) if quoted else -1
        return self.text[start : start + len(quoted)] if start >= 0 else self.text

    def send(self, type: str, wording: str = "", /, **fields: Any) -> None:
        """Add a command, checked as if the player had sent it. One with no wording is a step on the way."""
        body = {"type": type, "actor": self.hero.id} | {
            key: value for key, value in fields.items() if value is not None
        }
        declarations.parse(declarations.COMMANDS[type], body)
        self.wording = wording or self.wording
        says = sentence(f"{self.hero.body.row.name}: {wording}.") if wording else ""
        self.proposals.append(Proposal(body=body, seat=self.hero.seat, says=says))

    def walk_up(self, thing: Thing | None, within: int = CELL_FEET, *, hurry: bool = False) -> None:
        if thing and thing.at:
            self.send("draw_near", to=thing.at, within=max(within, CELL_FEET), hurry=hurry)

    def strikes(self, person: Thing | None) -> None:
        """Note a blow against someone, which the player must confirm unless they are a foe already, or dead."""
        sheet = self.hero.sheet
        self.starts_a_fight |= bool(person) and person not in (*sheet.foes(), *sheet.dead())
