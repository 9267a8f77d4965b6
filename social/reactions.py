"""How NPCs take being spoken to."""

from campaigns.happenings import reacts
from campaigns.steps import Step
from campaigns.turn import Turn
from rules import regard
from rules.hearing import Volume
from social import feelings, names, speech
from social.events import Listened, Spoke
from world import knowledge, stage
from world.knowledge import Kind
from world.scene import Occupant

# An NPC with something to tell answers a remark made to nobody, if the speaker is this close.
NEARBY_FEET = 10


@reacts(Spoke)
def take_it_to_heart(turn: Turn, spoke: Spoke) -> None:
    speaker = stage.occupant(turn, spoke.speaker.id)
    if not speaker or not speaker.row.playable:
        return
    npcs = [each for each in speaker.scene.occupants if each.id in spoke.understood and not each.row.playable]
    if spoke.to is None:
        near = [each for each in npcs if speaker.feet_to(each) <= NEARBY_FEET and speaker.sees(each)]
        if eager := next((each for each in near if _owes_a_greeting(turn, each, speaker)), None):
            turn.push(Greet(npc=eager.id, hero=speaker.id, volume=spoke.volume))
    elif npc := next((each for each in npcs if each.id == spoke.to.id), None):
        _answer(turn, npc, speaker, spoke)


def _owes_a_greeting(turn: Turn, npc: Occupant, hero: Occupant) -> bool:
    return bool(npc.row.greeting) and not knowledge.knows(turn, hero.id, Kind.NAME, npc.id)


def _answer(turn: Turn, npc: Occupant, hero: Occupant, spoke: Spoke) -> None:
    if spoke.intent and not spoke.answered:
        effect = regard.INTENTS[spoke.intent]
        feelings.shift(turn, npc, hero, effect.change, effect.topic, by_talk=True)
    if _owes_a_greeting(turn, npc, hero):
        turn.push(Greet(npc=npc.id, hero=hero.id, volume=spoke.volume))
    elif npc.row.greeting and npc.can_act and not turn.has_dm and not spoke.answered:
        event = Listened(npc=npc.who, attitude=regard.band(feelings.between(turn, npc.id, hero.id).regard))
        npc.scene.emit(turn, event, npc.scene.witnesses(npc))


class Greet(Step, frozen=True):
    """An NPC's authored first answer, from which everyone who hears it learns their name."""

    npc: str
    hero: str
    volume: Volume

    def run(self, turn: Turn) -> None:
        npc, hero = stage.occupant(turn, self.npc), stage.occupant(turn, self.hero)
        if not npc or not hero or not speech.has_voice(npc):
            return
        listeners = speech.say(turn, npc, npc.row.greeting, self.volume, to=hero)
        names.teach(turn, npc, [each for each in listeners if each == hero or each.sees(npc)])
