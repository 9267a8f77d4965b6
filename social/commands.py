from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref, Words
from campaigns.gates import SPEECH
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules.hearing import Volume
from rules.regard import Intent
from social import speech
from world import stage


@command("say", costs=SPEECH)
class Say(Command):
    """Speak in character. Who hears it depends on where they stand and how loud the room is."""

    text: Words
    volume: Volume = "talk"
    to: Ref | None = None
    discreet: bool = False
    intent: Intent | None = None

    def run(self, turn: Turn) -> None:
        speaker = stage.actor(turn)
        to = speech.addressee(speaker, self.to)
        speech.say(turn, speaker, self.text, self.volume, to=to, discreet=self.discreet, intent=self.intent)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        speaker = stage.actor(viewer)
        others = [each for each in speech.addressable(speaker) if each != speaker and not each.dead]
        known = [each for each in others if speaker.sees(each) or (speaker.row.playable and each.row.playable)]
        return {"to": speaker.scene.labels(known)}
