from dataclasses import replace

from pydantic import Field

from campaigns import clock, refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Name, Phrase, Ref
from campaigns.gates import ACTION, Cost
from campaigns.perception import Mask
from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures, rolls
from rules import disguise
from rules.d20 import Test
from rules.time import MINUTE
from social.events import RolledUnseen
from social.guises import knowing, wardrobe, wearing
from social.guises.events import NothingAmiss, Scrutinised, Unmasked
from world import belongings, effects, knowledge, stage
from world.knowledge import Kind
from world.scene import Occupant

DRESSING = Cost(character=True, turn=True, minutes=disguise.MINUTES)
MOST_GUISES = 20


def _deception(wearer: Occupant, *, by_magic: bool) -> Test:
    test = rolls.check(wearer, "deception")
    kit = any(item.slug == disguise.KIT for item in wearer.items)
    trained = kit and f"tool:{disguise.KIT}" in wearer.sheet.training
    return replace(test, advantage=test.advantage or trained, disadvantage=test.disadvantage or not (kit or by_magic))


@command("disguise", costs=DRESSING)
class Disguise(Command):
    """Pass for someone else. It takes ten minutes, or none under Disguise Self, and whoever watches knows it is you."""

    seen_as: Name | None = Field(None, title="Looks like", description="A new guise, such as “a hooded pedlar”.")
    name: Name | None = Field(None, description="The name that it gives, if asked.")
    description: Phrase = Field("", description="What anyone who looks can tell.")
    guise: Ref | None = Field(None, title="Or one worn before")

    def run(self, turn: Turn) -> None:
        wearer = stage.actor(turn)
        mask, by_magic = self._mask(turn, wearer), wearer.under(disguise.BY_MAGIC)
        test = _deception(wearer, by_magic=by_magic)
        roll = test.roll(turn.dice)
        effects.lapse(turn, wearer, "check", test.counted)
        turn.emit(RolledUnseen(by=wearer.who, roll=roll), [])
        wearing.put_on(turn, wearer, mask, roll.total, by_magic=by_magic)
        if not by_magic:
            clock.spend(turn, [wearer.id], disguise.MINUTES * MINUTE)

    def _mask(self, turn: Turn, wearer: Occupant) -> Mask:
        own = wardrobe.of(wearer)
        if bool(self.guise) == bool(self.seen_as) or (self.guise and (self.name or self.description)):
            raise refusals.malformed("Describe a new guise, or choose one worn before.")
        if self.seen_as is None:
            if mask := wardrobe.one(wearer, self.guise or ""):
                return mask
            raise refusals.not_found("guise of yours")
        if same := [each for each in own if each.seen_as.casefold() == self.seen_as.casefold()]:
            return same[0]
        if len(own) >= MOST_GUISES:
            raise Refusal("too_many", f"Nobody keeps up more than {MOST_GUISES} guises. Wear one of them again.")
        return wardrobe.make(turn, wearer, self.seen_as, self.name or "", self.description)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {"guise": {each.id: each.name for each in wardrobe.of(stage.actor(viewer))}}


@command("drop_guise", label="Take off disguise", costs=ACTION)
class DropGuise(Command):
    """Be yourself again. Whoever watches knows who it was."""

    def run(self, turn: Turn) -> None:
        wearer = stage.actor(turn)
        if wearer.guise is None:
            raise Refusal("no_guise", "You are not in disguise.")
        wearing.take_off(turn, wearer)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {} if stage.actor(viewer).guise else None


def _strangers(looker: Occupant) -> list[Occupant]:
    """Whoever could be in disguise, for all that the looker can tell."""
    others = looker.others_in_sight()
    return [e for e in others if not e.row.unnamed and not (e.row.playable and looker.row.playable)]


@command("scrutinise", label="Look for a disguise", costs=ACTION)
class Scrutinise(Command):
    """Look hard at someone, to tell by Insight whether they are someone else. You get one try a day at each."""

    target: Ref

    def run(self, turn: Turn) -> None:
        looker = stage.actor(turn)
        other = belongings.other_party(looker, self.target)
        if not knowledge.learn(turn, looker.id, Kind.SEARCHED, f"{other.id_to(looker.id)}:{turn.clock.day}"):
            raise Refusal("searched_already", "You have had a good look at them today. Someone else might see more.")
        test = rolls.check(looker, "insight", other=other)
        roll = test.roll(turn.dice)
        effects.lapse(turn, looker, "check", test.counted)
        looker.scene.emit(turn, Scrutinised(by=looker.who, other=other.who, roll=roll), [looker])
        mask = other.guise if other.fools(looker.id) else None
        # What familiarity adds stays off the card, where it would give the wearer away.
        if mask and disguise.sees_through(
            roll.total + disguise.KNOWING[wearing.familiarity(looker, other)], mask.total
        ):
            knowing.reveal(turn, other, mask.id, [looker])
        else:
            looker.scene.emit(turn, NothingAmiss(other=other.who), [looker])

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        looker = stage.actor(viewer)
        others = _strangers(looker)
        return {"target": looker.scene.labels(others)} if others else None


class PullAway(Step, frozen=True):
    by: str
    wearer: str

    def run(self, turn: Turn) -> None:
        if (pair := belongings.within_reach(turn, self.by, self.wearer)) and belongings.helpless(pair[1]):
            by, wearer = pair
            event = Unmasked(by=by.who, wearer=wearer.who, found=wearer.guise is not None)
            by.scene.emit(turn, event, by.scene.witnesses(wearer))
            if mask := wearer.guise:
                knowing.reveal(turn, wearer, mask.id, wearing.watchers(wearer))
                wearing.take_off(turn, wearer, seen=False)


@command("unmask", costs=ACTION)
class Unmask(Command):
    """Walk up to someone helpless and pull away any disguise, for all to see."""

    target: Ref

    def run(self, turn: Turn) -> None:
        by = stage.actor(turn)
        other = belongings.other_party(by, self.target)
        if not belongings.helpless(other):
            raise Refusal("not_helpless", "They would not stand for it.")
        belongings.approach(turn, by, other)
        turn.push(PullAway(by=by.id, wearer=other.id))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        by = stage.actor(viewer)
        others = list(filter(belongings.helpless, _strangers(by)))
        return {"target": by.scene.labels(others)} if others else None


@command("see_through", label="See through a disguise", sender="dm")
class SeeThrough(Command):
    """Let someone recognise who is in a guise, with no roll."""

    target: Ref = Field(description="The wearer.")
    observer: Ref | None = Field(None, description="By default, everyone who sees them.")

    def run(self, turn: Turn) -> None:
        wearer = creatures.find(turn, self.target)
        if (mask := wearer.guise) is None:
            raise Refusal("no_guise", f"{wearer.row.name} is not in disguise.")
        observers = [creatures.find(turn, self.observer)] if self.observer else wearing.watchers(wearer)
        if not any(wearer.fools(each.id) for each in observers):
            raise Refusal("no_change", "Nobody there is taken in by it.")
        knowing.reveal(turn, wearer, mask.id, observers)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        here = stage.in_sight(viewer) if viewer.omniscient else []
        wearers = {each.id: each.row.name for each in here if each.guise}
        return {"target": wearers, "observer": {each.id: each.row.name for each in here}} if wearers else None
