"""What an NPC may tell, and what comes of passing on what they told in confidence."""

from campaigns.happenings import reacts
from campaigns.steps import Step
from campaigns.turn import Turn
from characters import creatures
from social import hearts, speech
from social.models.requests import Dealing
from social.tales import Divulged
from social.talk import company
from world import script, stage
from world.models import Knower
from world.scene import Occupant
from world.story import cues, facts


def may_tell(npc: Occupant, hero: Occupant, known: Knower) -> bool:
    if not facts.is_confided(known):
        return True
    if conditions := facts.spec_of(known.fact).confided_when:
        return script.hold(npc.viewer, conditions, company.occasion(hero, npc))
    return company.attitude(npc, hero) == "trusted"


def betray(turn: Turn, trusted: Knower) -> None:
    """Whoever confided it finds out what became of it. It counts once."""
    cast = [creatures.lookup(turn, each) for each in (trusted.source, trusted.character_id)]
    if all(cast) and company.note(turn, Dealing.Kind.BETRAYED, trusted.source, trusted.character_id, trusted.fact_id):
        turn.push_last(Reproach(npc=trusted.source, hero=trusted.character_id), cues.OFFSTAGE)


@reacts(Divulged)
def before_their_face(turn: Turn, told: Divulged) -> None:
    in_earshot = Knower.objects.filter(fact=told.fact, character=told.teller, source__in=told.hearers)
    for trusted in turn.fetch(in_earshot.filter(in_confidence=True)):
        betray(turn, trusted)


@reacts(facts.Leaked)
def word_gets_back(turn: Turn, leak: facts.Leaked) -> None:
    """It is laid at the door of the confidant through whom it came."""
    known = {each.character_id: each for each in turn.fetch(Knower.objects.filter(fact=leak.fact))}
    for step in facts.path(known, leak.teller):
        if step.in_confidence and step.source == leak.keeper:
            betray(turn, step)


class Reproach(Step, frozen=True):
    npc: str
    hero: str

    def run(self, turn: Turn) -> None:
        npc, hero = creatures.find(turn, self.npc), creatures.find(turn, self.hero)
        hearts.betray(turn, npc, hero, "passing on a confidence", heard=True)
        speaker = stage.occupant(turn, npc.id)
        culprit = speaker.scene.get(hero.id) if speaker else None
        if speaker and culprit and speaker.sees(culprit) and company.can_talk(speaker):
            speech.say(turn, speaker, company.phrase("betrayed", speaker))
