"""Promises in what authors write."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from campaigns.authoring.parts import CharacterKey, Refers
from campaigns.fields import Key, Words
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from rules import promises as rules
from social.models.promises import Promise
from social.promises import ledger
from world.script import Condition, Consequence, Occasion, condition, consequence
from world.story import rows

PromiseKey = Annotated[Key, Refers("promise")]


def _parties(viewer: Viewer, occasion: Occasion, by: str | None, to: str | None) -> tuple[Creature, Creature] | None:
    """Whichever is not named is the actor. With neither, it is the actor's to the NPC who is being dealt with."""
    actor = creatures.lookup(viewer, occasion.actor)
    debtor = rows.character(viewer, by) if by else actor
    creditor = rows.character(viewer, to) if to else actor if by else creatures.lookup(viewer, occasion.npc)
    return (debtor, creditor) if debtor and creditor and debtor != creditor else None


def _open(viewer: Viewer, occasion: Occasion, by: str | None, to: str | None) -> list[Promise]:
    if not (pair := _parties(viewer, occasion, by, to)):
        return []
    return [each for each in ledger.open_between(*pair) if each.by_id in ledger.faces(pair[0])]


@consequence("promise")
class MakePromise(Consequence, frozen=True):
    """Record a promise or a debt. Whichever of `by` and `to` is left out is the actor."""

    words: Words
    by: CharacterKey | None = None
    to: CharacterKey | None = Field(None, description="With no `by` either, the NPC who is being spoken to.")
    gp: ledger.Gold = 0
    hours: ledger.Hours | None = None

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        pair = _parties(turn, occasion, self.by, self.to)
        if pair and len(ledger.open_between(*pair)) < rules.MOST_OPEN:
            ledger.make(turn, *pair, self.words, self.gp, self.hours)


@consequence("settle_promise")
class Settle(Consequence, frozen=True):
    """Keep or break one written promise, or else all that are open from one character to another."""

    promise: PromiseKey | None = None
    by: CharacterKey | None = None
    to: CharacterKey | None = None
    kept: bool = True

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        named = turn.fetch(Promise.objects.filter(key=self.promise or "", status=Promise.Status.OPEN))
        for each in named if self.promise else _open(turn, occasion, self.by, self.to):
            if self.kept:
                ledger.keep(turn, each)
            else:
                ledger.settle(turn, each, kept=False)


@condition("promise")
class PromiseIs(Condition, frozen=True):
    """A written promise is open, kept or broken."""

    promise: PromiseKey
    status: Promise.Status = Promise.Status.OPEN

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        promise = rows.by_key(viewer, Promise, self.promise)
        return promise is not None and promise.status == self.status

    def cues(self) -> Iterable[str]:
        return [ledger.CUE]


@condition("owes")
class Owes(Condition, frozen=True):
    """Some promise is open from one character to another. Whichever is left out is the actor."""

    to: CharacterKey | None = None
    by: CharacterKey | None = None

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        return bool(_open(viewer, occasion, self.by, self.to))

    def cues(self) -> Iterable[str]:
        return [ledger.CUE]
