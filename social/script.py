"""An NPC's feelings for a hero, in what authors write."""

from collections.abc import Iterable

from pydantic import Field

from campaigns.authoring.parts import CharacterKey
from campaigns.fields import Phrase
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from characters.models import Character
from rules import manners, romance
from rules.regard import FAMILIAR_FROM, HIGHEST, LOWEST, MOST_RATED, Familiarity, Mark, Milestone, Quality
from social import feelings
from social.hearts import bearing, courting, history
from world import stage
from world.script import ANYTHING, Condition, Consequence, Occasion, condition, consequence

WHOSE = "Whose feeling. By default, that of the NPC being dealt with."
WHY = "Why. Only the DM reads it."


def _pairs(viewer: Viewer, key: str | None, occasion: Occasion) -> list[tuple[Creature, Creature]]:
    """The NPC with whoever set the script off, or with each hero in play if nobody did."""
    npc = creatures.lookup(viewer, key or occasion.npc, by_key=True)
    if npc is None or npc.row.playable or npc.dead:
        return []
    ids = [occasion.actor] if occasion.actor else [each for seat in viewer.seats for each in seat.characters]
    feelings.preload(viewer, [npc.id], ids)
    return [(npc, other) for each in ids if (other := creatures.lookup(viewer, each)) and other != npc]


class OnFeeling(Condition, frozen=True):
    """Each kind declares `npc` itself, since the first field is the one that a bare value fills."""

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        return any(self.holds_of(*pair) for pair in _pairs(viewer, self.__dict__["npc"], occasion))

    def holds_of(self, npc: Creature, hero: Creature) -> bool:
        raise NotImplementedError

    def cues(self) -> Iterable[str]:
        return [feelings.CUE]


@condition("regard_at_least")
class RegardAtLeast(OnFeeling, frozen=True):
    """An NPC thinks at least this well of the hero."""

    regard: int = Field(ge=LOWEST, le=HIGHEST)
    npc: CharacterKey | None = Field(None, title="NPC", description=WHOSE)

    def holds_of(self, npc: Creature, hero: Creature) -> bool:
        return feelings.regard_of(npc, hero) >= self.regard


@condition("regard_at_most")
class RegardAtMost(OnFeeling, frozen=True):
    """An NPC thinks no better than this of the hero."""

    regard: int = Field(ge=LOWEST, le=HIGHEST)
    npc: CharacterKey | None = Field(None, title="NPC", description=WHOSE)

    def holds_of(self, npc: Creature, hero: Creature) -> bool:
        return feelings.regard_of(npc, hero) <= self.regard


@condition("familiar")
class Familiar(OnFeeling, frozen=True):
    """An NPC knows the hero at least this well."""

    familiarity: Familiarity
    npc: CharacterKey | None = Field(None, title="NPC", description=WHOSE)

    def holds_of(self, npc: Creature, hero: Creature) -> bool:
        return feelings.held(npc, hero).meetings >= FAMILIAR_FROM[self.familiarity]


@condition("milestone")
class Reached(OnFeeling, frozen=True):
    """This has happened between an NPC and the hero. A betrayal counts only until it is forgiven."""

    milestone: Milestone
    npc: CharacterKey | None = Field(None, title="NPC", description=WHOSE)

    def holds_of(self, npc: Creature, hero: Creature) -> bool:
        feeling = feelings.held(npc, hero)
        reached = any(each["kind"] == self.milestone for each in feeling.milestones)
        return feeling.betrayed if self.milestone == "betrayal" else reached


@condition("rated")
class Rated(OnFeeling, frozen=True):
    """An NPC's rating of the hero is within these bounds. It starts at 0, and tells from 3 either way."""

    quality: Quality
    at_least: int = Field(-MOST_RATED, ge=-MOST_RATED, le=MOST_RATED)
    at_most: int = Field(MOST_RATED, ge=-MOST_RATED, le=MOST_RATED)
    npc: CharacterKey | None = Field(None, title="NPC", description=WHOSE)

    def holds_of(self, npc: Creature, hero: Creature) -> bool:
        return bool(self.at_least <= getattr(feelings.held(npc, hero), self.quality) <= self.at_most)


@condition("marked")
class Marked(OnFeeling, frozen=True):
    """The hero has been caught lying to an NPC, has threatened them, or has bribed them."""

    mark: Mark
    npc: CharacterKey | None = Field(None, title="NPC", description=WHOSE)

    def holds_of(self, npc: Creature, hero: Creature) -> bool:
        return self.mark in feelings.held(npc, hero).marks


@condition("romance")
class InLove(OnFeeling, frozen=True):
    """A romance has got at least this far. It never holds at a table that plays without."""

    stage: romance.Stage
    npc: CharacterKey | None = Field(None, title="NPC", description=WHOSE)

    def holds_of(self, npc: Creature, hero: Creature) -> bool:
        return romance.rank(bearing.romance_of(npc, hero)) >= romance.rank(self.stage)


@condition("in_private")
class InPrivate(OnFeeling, frozen=True):
    """An NPC is with the hero, and sees no onlooker but the party."""

    npc: CharacterKey | None = Field(None, title="NPC", description="By default, the NPC being dealt with.")

    def holds_of(self, npc: Creature, hero: Creature) -> bool:
        return feelings.face_to_face(npc.viewer, npc.id, hero.id) and bearing.in_private(npc, hero)

    def cues(self) -> Iterable[str]:
        return [ANYTHING]


@condition("rank_at_least")
class RankAtLeast(Condition, frozen=True):
    """The actor is of this tier, or a higher."""

    tier: Character.Tier

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        actor, npc = occasion.who(viewer), creatures.lookup(viewer, occasion.npc)
        taken_for = feelings.whom(npc, actor) if npc and actor else actor
        return taken_for is not None and manners.RANKS.index(taken_for.row.tier) >= manners.RANKS.index(self.tier)


class ToFeeling(Consequence, frozen=True):
    """Each kind declares `npc` and `cause` itself, after the field that a bare value fills."""

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        for npc, hero in _pairs(turn, self.__dict__["npc"], occasion):
            self.befall(turn, npc, hero, self.__dict__.get("cause") or occasion.cause or "the story")

    def befall(self, turn: Turn, npc: Creature, hero: Creature, cause: str) -> None:
        raise NotImplementedError


@consequence("shift_regard")
class ShiftRegard(ToFeeling, frozen=True):
    """An NPC thinks better or worse of the hero. It counts as a deed, so the daily cap does not apply."""

    by: int = Field(ge=-HIGHEST, le=HIGHEST)
    npc: CharacterKey | None = Field(None, title="NPC", description=WHOSE)
    cause: Phrase = Field("", description=WHY)

    def befall(self, turn: Turn, npc: Creature, hero: Creature, cause: str) -> None:
        feelings.shift(turn, npc, hero, self.by, cause)


@consequence("break_trust")
class BreakTrust(ToFeeling, frozen=True):
    """An NPC learns that the hero has betrayed them. Regard falls to 10, and stays below 40 until they forgive."""

    npc: CharacterKey | None = Field(None, title="NPC", description=WHOSE)
    cause: Phrase = Field("", description=WHY)

    def befall(self, turn: Turn, npc: Creature, hero: Creature, cause: str) -> None:
        history.betray(turn, npc, hero, cause)


@consequence("forgive")
class Forgive(ToFeeling, frozen=True):
    """The hero has redeemed a betrayal, so that regard can rise again."""

    npc: CharacterKey | None = Field(None, title="NPC", description=WHOSE)
    cause: Phrase = Field("", description=WHY)

    def befall(self, turn: Turn, npc: Creature, hero: Creature, cause: str) -> None:
        history.redeem(turn, npc, hero, cause)


@consequence("rate")
class Rate(ToFeeling, frozen=True):
    """An NPC learns something of the hero's nature."""

    quality: Quality
    by: int = Field(1, ge=-2 * MOST_RATED, le=2 * MOST_RATED)
    npc: CharacterKey | None = Field(None, title="NPC", description=WHOSE)
    cause: Phrase = Field("", description=WHY)

    def befall(self, turn: Turn, npc: Creature, hero: Creature, cause: str) -> None:
        history.rate(turn, npc, hero, self.quality, self.by, cause)


@consequence("mark")
class GiveMark(ToFeeling, frozen=True):
    """An NPC catches the hero lying, is threatened by them, or takes their bribe."""

    mark: Mark
    npc: CharacterKey | None = Field(None, title="NPC", description=WHOSE)
    cause: Phrase = Field("", description=WHY)

    def befall(self, turn: Turn, npc: Creature, hero: Creature, cause: str) -> None:
        history.mark(turn, npc, hero, self.mark, cause)


@consequence("court")
class Woo(ToFeeling, frozen=True):
    """The actor courts an NPC who is with them. It is passed over wherever romance is not allowed."""

    npc: CharacterKey | None = Field(None, title="NPC", description=WHOSE)

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if occasion.actor:
            super().happen(turn, occasion)

    def befall(self, turn: Turn, npc: Creature, hero: Creature, cause: str) -> None:
        suitor = stage.occupant(turn, hero.id)
        if suitor and (body := suitor.scene.get(npc.id)) and body.can_act:
            courting.court(turn, body, suitor)
