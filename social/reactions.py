"""How NPCs take being spoken to."""

from campaigns.happenings import reacts
from campaigns.steps import Step
from campaigns.turn import Turn
from rules import conditions, regard
from rules.hearing import Volume
from social import feelings, speech
from social.events import NameLearnt, Spoke
from world import knowledge, stage
from world.knowledge import Kind


@reacts(Spoke)
def take_it_to_heart(turn: Turn, spoke: Spoke) -> None:
    npc = stage.occupant(turn, spoke.to.id) if spoke.to and spoke.understood else None
    speaker = stage.occupant(turn, spoke.speaker.id)
    if not npc or not speaker or npc.row.playable or not speaker.row.playable:
        return
    if spoke.intent:
        effect = regard.INTENTS[spoke.intent]
        feelings.shift(turn, npc, speaker, effect.change, effect.topic, by_talk=True)
    if npc.row.greeting and not knowledge.knows(turn, speaker.id, Kind.NAME, npc.id):
        turn.push(Greet(npc=npc.id, hero=speaker.id, volume=spoke.volume))


class Greet(Step, frozen=True):
    """An NPC's authored first answer, from which everyone who hears it learns their name."""

    npc: str
    hero: str
    volume: Volume

    def run(self, turn: Turn) -> None:
        npc, hero = stage.occupant(turn, self.npc), stage.occupant(turn, self.hero)
        if not npc or not hero or not conditions.can_speak(npc.conditions):
            return
        listeners = speech.say(turn, npc, npc.row.greeting, self.volume, to=hero)
        learners = [each for each in listeners if each == hero or each.sees(npc)]
        learners = [each for each in learners if knowledge.learn(turn, each.id, Kind.NAME, npc.id)]
        if npc.row.seen_as and learners:
            npc.scene.emit(turn, NameLearnt(who=npc.who), learners)
