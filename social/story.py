"""Where the story needs a voice: an NPC's scripted line, and a script that waits for a word or a shout."""

from collections.abc import Iterable

from pydantic import Field

from campaigns.authoring.parts import CharacterKey, RoomKey
from campaigns.fields import Words
from campaigns.happenings import reacts
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules.errors import RuleError
from rules.hearing import Volume
from social import speech
from social.events import Spoke
from world import stage
from world.models import Fact
from world.scene import Occupant
from world.script import Condition, Consequence, Occasion, condition, consequence
from world.story import cues, facts, rows
from world.story.rows import FactKey

# A cue, and the cause of what it sets off.
SHOUT = "shouting"


@consequence("say")
class Say(Consequence, frozen=True):
    """Have someone speak aloud where they stand. The rules of hearing decide who gets it."""

    text: Words
    by: CharacterKey | None = Field(None, description="By default the NPC who is being spoken to.")
    volume: Volume = "talk"
    teaches: FactKey | None = Field(None, description="Whoever hears every word learns this from them.")

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        speaker = rows.on_stage(turn, self.by) if self.by else stage.occupant(turn, occasion.npc)
        if speaker is None or not speech.has_voice(speaker):
            return
        actor = speaker.scene.get(occasion.actor)
        try:
            heard = speech.say(turn, speaker, self.text, self.volume, to=actor if actor != speaker else None)
        except RuleError:
            # The actor is out of earshot, so it is said to the room.
            heard = speech.say(turn, speaker, self.text, self.volume)
        if self.teaches and (fact := rows.by_key(turn, Fact, self.teaches)):
            facts.vouch(turn, speaker, fact)
            facts.learn(turn, heard, fact, source=speaker)


@reacts(Spoke)
def a_word_with_someone(turn: Turn, spoke: Spoke) -> None:
    if spoke.to is None or spoke.to.id not in spoke.understood:
        return
    hero, npc = stage.occupant(turn, spoke.speaker.id), stage.occupant(turn, spoke.to.id)
    if hero and not hero.row.playable and spoke.words == hero.row.greeting:
        # A greeting may answer a remark that was made to nobody.
        hero, npc = npc, hero
    if hero and npc and hero.row.playable:
        had_a_word(turn, hero, npc)


def had_a_word(turn: Turn, hero: Occupant, npc: Occupant) -> None:
    if cues.awaited(turn, f"talk:{npc.row.key}"):
        turn.notify(cues.Stirred(occasion=Occasion(npc=npc.id).about(hero)))


@condition("shouting")
class Shouting(Condition, frozen=True):
    """The actor has just shouted."""

    room: RoomKey | None = Field(None, description="By default anywhere.")

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        scene = occasion.where(viewer) if occasion.cause == SHOUT else None
        return scene is not None and self.room in (None, scene.room.key)

    def cues(self) -> Iterable[str]:
        return [SHOUT]


@reacts(Spoke)
def a_raised_voice(turn: Turn, spoke: Spoke) -> None:
    hero = stage.occupant(turn, spoke.speaker.id) if spoke.volume == "shout" and cues.awaited(turn, SHOUT) else None
    if hero and hero.row.playable:
        turn.notify(cues.Stirred(occasion=Occasion(cause=SHOUT).about(hero)))
