"""How a stranger's name is learnt."""

from collections.abc import Iterable

from pydantic import Field

from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import SPEECH
from campaigns.perception import Who
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules.hearing import Volume
from social import speech
from social.events import NameLearnt
from world import knowledge, stage
from world.knowledge import Kind
from world.scene import Occupant


def given(named: Occupant) -> str:
    """The name that someone goes by. Nobody gives away their own disguise, or a friend's, by an introduction."""
    return guise.name if (guise := named.guise) else named.row.name


def teach(turn: Turn, named: Occupant, listeners: Iterable[Occupant]) -> None:
    guise = named.guise
    subject = guise.id if guise else named.id
    learners = [each for each in listeners if each != named and knowledge.learn(turn, each.id, Kind.NAME, subject)]
    who = Who(id=guise.id, name=guise.name, seen_as=guise.seen_as) if guise else named.who
    if who.seen_as not in ("", who.name) and learners:
        named.scene.emit(turn, NameLearnt(who=who), learners)


def _can_name(speaker: Occupant, other: Occupant) -> bool:
    return not other.row.unnamed and not knowledge.is_stranger(speaker.viewer, speaker.id, other.who)


@command("introduce", costs=SPEECH)
class Introduce(Command):
    """Give your own name, or that of someone here whom you know. Those who hear it and see who is meant learn it."""

    who: Ref | None = Field(None, description="Yourself by default.")
    to: Ref | None = None
    volume: Volume = "talk"

    def run(self, turn: Turn) -> None:
        speaker = stage.actor(turn)
        seen = filter(speaker.sees, speaker.scene.occupants)
        named = speaker if self.who is None else speaker.scene.named(self.who, seen)
        if not _can_name(speaker, named):
            raise Refusal("name_unknown", "You do not know their name.")
        words = f"I am {given(named)}." if named == speaker else f"This is {given(named)}."
        to = speech.addressee(speaker, self.to)
        listeners = speech.say(turn, speaker, words, self.volume, to=to)
        teach(turn, named, [each for each in listeners if each.sees(named) or (each == to and named == speaker)])

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        """Only those who can be strangers are offered. Who has yet to learn a name is not the speaker's to know."""
        speaker = stage.actor(viewer)
        seen = [each for each in speaker.scene.occupants if speaker.sees(each) and not each.dead]
        others = speaker.scene.labels(each for each in seen if each != speaker)
        named = [each for each in seen if (each.row.seen_as or each.guise) and _can_name(speaker, each)]
        return {"who": speaker.scene.labels(named), "to": others} if named and others else None
