"""Who can be talked to, how an NPC answers, and what has passed between them and a hero."""

from campaigns.models import Perception
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules import conditions, regard
from rules.hearing import Volume
from rules.regard import Band
from social import hearts, parts, speech
from social.events import Spoke
from social.models.requests import Dealing, OfAnNpc
from social.talk import wording
from world.scene import Occupant, Scene
from world.script import Occasion

# The least Intelligence that can hold a conversation.
LEAST_WITS = 4
# How many of the latest lines a speaker avoids repeating.
REMEMBERED = 20


def npcs_around(hero: Occupant) -> list[Occupant]:
    """Those whom a hero sees, and who are awake."""
    others = (each for each in hero.scene.occupants if not each.row.playable and each != hero)
    return [each for each in others if each.aware and hero.sees(each)]


def can_talk(npc: Occupant) -> bool:
    return speech.has_voice(npc) and npc.sheet.abilities["int"] >= LEAST_WITS


def talkers_around(hero: Occupant, addressed: str = "") -> list[Occupant]:
    """One of a nameless crowd counts only when addressed."""
    return [each for each in npcs_around(hero) if (each.id == addressed or not each.row.unnamed) and can_talk(each)]


def partner(hero: Occupant, ref: str, *, to_speak: bool = False) -> Occupant:
    """The NPC that a command names."""
    npc = speech.addressee(hero, ref)
    assert npc
    if npc.row.playable:
        raise Refusal("not_an_npc", "A hero's mind is their player's. Just talk to them.")
    if not npc.aware or not conditions.can_hear(npc.conditions) or (to_speak and not can_talk(npc)):
        raise Refusal("no_answer", "They are in no state to answer you.")
    return npc


def address(
    turn: Turn, hero: Occupant, npc: Occupant, words: str, volume: Volume = "talk", *, discreet: bool = False
) -> list[Occupant]:
    """Say something that the command itself will answer. Returns those who heard it."""
    heard = speech.say(turn, hero, words, volume, to=npc, discreet=discreet, answered=True)
    if npc not in heard:
        raise Refusal("out_of_earshot", "They cannot hear you.")
    return heard


def confer(turn: Turn, speaker: Occupant, to: Occupant, words: str) -> list[Occupant]:
    """Say something for one pair of ears."""
    return speech.say(turn, speaker, words, to=to, discreet=True, answered=True)


def reply(turn: Turn, npc: Occupant, hero: Occupant, kind: str) -> None:
    speech.say(turn, npc, phrase(kind, npc), to=hero, answered=True)


def occasion(hero: Occupant, npc: Occupant, cause: str = "") -> Occasion:
    return Occasion(npc=npc.id, cause=cause).about(hero)


def regard_for(npc: Occupant, hero: Occupant) -> int:
    return hearts.regard(npc, hero)


def attitude(npc: Occupant, hero: Occupant) -> Band:
    return regard.band(regard_for(npc, hero))


def phrase(kind: str, speaker: Occupant, it: str = "") -> str:
    """The first of its kind that the speaker has not said lately."""
    said = Perception.objects.filter(character=speaker.id, kind=Spoke.__name__).order_by("-ordinal")
    lately = speaker.viewer.fetch(Perception.objects.filter(id__in=said.values("id")[:REMEMBERED]))
    return wording.fresh(kind, speaker.id, [each.text for each in lately], it)


def in_manner(kind: str, npc: Occupant, hero: Occupant, it: str = "") -> str:
    """A phrase that suits the mood that they show, or else their regard, or if that is neutral their standing."""
    manner = hearts.manner(npc, hero)
    before_their_regard = manner.standing if manner.band == "neutral" else None
    kinds = (f"{kind}-{each}" for each in (manner.mood, before_their_regard, manner.band))
    return phrase(next((each for each in kinds if each in wording.PHRASES), kind), npc, it)


def _written_for[R: OfAnNpc](viewer: Viewer, model: type[R], scene: Scene) -> list[R]:
    npcs = [each.id for each in scene.occupants if not each.row.playable]
    return viewer.fetch(model._default_manager.filter(npc__in=npcs))


def rows_of[R: OfAnNpc](model: type[R], npc: Occupant) -> list[R]:
    """A view reads a whole room's in one query. A command may have changed them, and reads afresh."""
    viewer = npc.viewer
    if isinstance(viewer, Turn):
        return viewer.fetch(model._default_manager.filter(npc=npc.id))
    return [each for each in viewer.once(_written_for, model, npc.scene) if each.npc_id == npc.id]


def face_of(viewer: Viewer, row: OfAnNpc) -> str:
    """The guise that it belongs to, if any."""
    return parts.face_of(viewer, row.spec.get("guise")) or getattr(row, "face", "")


def shown_to[R: OfAnNpc](hero: Occupant, model: type[R], npc: Occupant) -> list[R]:
    """Those of whom a hero takes the NPC for."""
    return [each for each in rows_of(model, npc) if parts.shows(npc, face_of(npc.viewer, each), hero)]


def dealings(viewer: Viewer, kind: Dealing.Kind, **which: str) -> list[Dealing]:
    return viewer.fetch(Dealing.objects.filter(kind=kind, **which))


def note(turn: Turn, kind: Dealing.Kind, npc_id: str, hero_id: str, subject: str) -> bool:
    """Returns whether it is the first time."""
    if dealings(turn, kind, npc=npc_id, hero=hero_id, subject=subject):
        return False
    turn.save(Dealing(kind=kind, npc_id=npc_id, hero_id=hero_id, subject=subject))
    return True
