"""Deeds and factions in what authors write."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from campaigns.authoring.parts import CharacterKey
from campaigns.fields import Phrase
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from rules.regard import HIGHEST, LOWEST
from social.models import Reputation
from social.town import deeds, factions, reputation
from social.town.factions import Body, FactionKey
from world import script
from world.script import Condition, Consequence, Occasion, Who, condition, consequence
from world.story import rows


@consequence("deed")
class Deed(Consequence, frozen=True):
    """The actor has done something that people talk about. Those who see them know of it."""

    did: Phrase = Field(min_length=1, description="It follows the doer's name, as “rang the flood bell” does.")
    weight: int = Field(ge=-50, le=50, description="How far it moves a stranger's regard. A theft is −15.")
    victim: CharacterKey | None = Field(None, description="To whom, or for whom, it was done.")

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if doer := occasion.who(turn):
            victim = rows.character(turn, self.victim)
            fact = deeds.record(turn, "deed", doer, victim, act=self.did, weight=self.weight)
            deeds.witness(turn, fact, doer, victim, doer.scene.witnesses(doer))


class OfAFaction(Condition, frozen=True):
    faction: FactionKey

    def cues(self) -> Iterable[str]:
        return [reputation.CUE]

    def held(self, viewer: Viewer, occasion: Occasion) -> list[Reputation]:
        """The actor's, or every hero's if nobody set the script off."""
        body = factions.by_key(viewer, self.faction)
        people = [creatures.lookup(viewer, occasion.actor)] if occasion.actor else [*script.heroes(viewer)]
        return [reputation.held(body, each) for each in people if each and body]


@condition("reputation")
class Reputed(OfAFaction, frozen=True):
    """A faction thinks at least this well of the hero, and no better than that."""

    at_least: int = Field(LOWEST, ge=LOWEST, le=HIGHEST)
    at_most: int = Field(HIGHEST, ge=LOWEST, le=HIGHEST)

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        return any(self.at_least <= each.score <= self.at_most for each in self.held(viewer, occasion))


@condition("standing")
class Stands(OfAFaction, frozen=True):
    """A faction has exiled the hero, or has taken them back."""

    state: Literal["exiled", "redeemed"] = "exiled"

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        return any(each.state == self.state for each in self.held(viewer, occasion))


class ByAFaction(Consequence, frozen=True):
    faction: FactionKey
    who: Who = "actor"

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if body := factions.by_key(turn, self.faction):
            for each in occasion.people(turn, self.who):
                self.befall(turn, body, each, occasion.cause or "the story")

    def befall(self, turn: Turn, body: Body, who: Creature, cause: str) -> None:
        raise NotImplementedError


@consequence("shift_reputation")
class ShiftReputation(ByAFaction, frozen=True):
    """A faction thinks better or worse of someone, and its allies and rivals take note."""

    by: int = Field(ge=-HIGHEST, le=HIGHEST)
    cause: Phrase = Field("", description="Why. Only the DM reads it.")

    def befall(self, turn: Turn, body: Body, who: Creature, cause: str) -> None:
        reputation.move(turn, body, who, self.by, self.cause or cause)
        for other, share, why in reputation.spill(turn, body, self.by):
            reputation.move(turn, other, who, share, why, spilled=True)


@consequence("exile")
class Exile(ByAFaction, frozen=True):
    """A faction exiles someone, whatever their reputation, and they are told."""

    def befall(self, turn: Turn, body: Body, who: Creature, cause: str) -> None:
        reputation.move(turn, body, who, 0, cause, state=Reputation.State.EXILED)
        reputation.show(turn, body, who, reveal=True)


@consequence("pardon")
class Pardon(ByAFaction, frozen=True):
    """A faction takes back someone whom it exiled or held hostile, and they are told."""

    def befall(self, turn: Turn, body: Body, who: Creature, cause: str) -> None:
        row = reputation.held(body, who)
        if row.state == Reputation.State.EXILED or reputation.is_hostile(row.score):
            reputation.redeem(turn, body, who, cause)
            reputation.show(turn, body, who, reveal=True)


@consequence("reveal_faction")
class RevealFaction(ByAFaction, frozen=True):
    """Someone learns of a faction, even a hidden one, and how they stand with it."""

    def befall(self, turn: Turn, body: Body, who: Creature, cause: str) -> None:
        reputation.show(turn, body, who, reveal=True)
