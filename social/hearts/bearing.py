"""How an NPC bears themself towards someone at this moment, and what that does to a check."""

from dataclasses import dataclass

from campaigns.turn import Turn
from characters.creatures import Creature
from rules import manners, regard
from rules.emotions import NATURES, Kind, strongest_first
from rules.manners import Modifiers, Outlook, Standing
from rules.regard import Band, Familiarity
from social import feelings
from social.events import Behaved
from social.hearts import emotions
from world import stage
from world.scene import Occupant


@dataclass(frozen=True)
class Manner:
    band: Band
    # The band's, unless an emotion that shows has the better of it.
    manner: str
    mood: Kind | None
    standing: Standing
    formal: bool
    familiarity: Familiarity
    romance: str


def is_person(who: Creature) -> bool:
    if who.row.unnamed:
        return False
    return who.sheet.creature_type != "beast" and who.sheet.abilities["int"] >= manners.LEAST_WITS


def may_love(one: Creature, other: Creature) -> bool:
    return one.viewer.campaign.romance and all(each.row.adult and is_person(each) for each in (one, other))


def romance_of(npc: Creature, toward: Creature) -> str:
    """The stage, which lies dormant while the table has romance off or either is not known to be an adult."""
    stage_reached = feelings.held(npc, toward).romance
    return stage_reached if stage_reached and may_love(npc, toward) else ""


def in_private(npc: Creature, toward: Creature) -> bool:
    """Whether the NPC sees nobody awake but the party. They cannot mind a witness whom they do not know of."""
    body = stage.occupant(npc.viewer, npc.id)
    others = (each for each in body.scene.occupants if each not in (npc, toward)) if body else ()
    onlookers = (each for each in others if not each.row.playable and each.aware and body and body.sees(each))
    return all(each.sheet.creature_type == "beast" for each in onlookers)


def _emotions(npc: Creature, toward: Creature, *, bearing: bool) -> dict[Kind, bool]:
    """Each, or each `bearing` on the other, with whether they can tell it. A friend is candid in private."""
    about = (None, feelings.whom(npc, toward).id)
    rows = [each for each in emotions.of(npc) if not bearing or each.toward_id in about]
    shown = {each.kind for each in rows if not each.concealed or toward.id in each.read_by}
    hiding = any(each.kind not in shown for each in rows)
    candid = hiding and regard.likes(feelings.regard_of(npc, toward)) and in_private(npc, toward)
    return {kind: candid or kind in shown for kind in strongest_first(each.kind for each in rows)}


def seems(npc: Creature, to: Creature) -> list[Kind]:
    """The emotions that someone who is looking at an NPC can tell, the strongest first."""
    return [kind for kind, shows in _emotions(npc, to, bearing=False).items() if shows and npc.aware]


def standing(npc: Creature, toward: Creature) -> Standing:
    return manners.standing(feelings.whom(toward, npc).row.tier, feelings.whom(npc, toward).row.tier)


def outlook(npc: Creature, toward: Creature) -> Outlook:
    feeling = feelings.held(npc, toward)
    return Outlook(
        regard=feelings.regard_of(npc, toward),
        standing=standing(npc, toward),
        honesty=feeling.honesty,
        generosity=feeling.generosity,
        aggression=feeling.aggression,
        marks=feeling.marks,
        romance=romance_of(npc, toward),
        emotions=_emotions(npc, toward, bearing=True),
    )


def manner(npc: Creature, toward: Creature) -> Manner:
    held = outlook(npc, toward)
    mood = next((kind for kind, shows in held.emotions.items() if shows), None)
    return Manner(
        band=regard.band(held.regard),
        manner=NATURES[mood].manner if mood else regard.manner(held.regard),
        mood=mood,
        standing=held.standing,
        formal=not in_private(npc, toward),
        familiarity=regard.familiarity(feelings.held(npc, toward).meetings),
        romance=held.romance,
    )


def social_modifiers(npc: Creature, toward: Creature, skill: str, *, bribe: bool = False) -> Modifiers:
    return manners.modifiers(outlook(npc, toward), skill, bribe=bribe)


def refuses_to_speak(npc: Creature, toward: Creature) -> bool:
    """The hostile have nothing to say, unless they are too scared to keep silent."""
    hostile = regard.band(feelings.regard_of(npc, toward)) == "hostile"
    return hostile and not any(NATURES[kind].fear for kind in _emotions(npc, toward, bearing=True))


def behave(turn: Turn, npc: Occupant, toward: Occupant, verb: str, rest: str) -> None:
    npc.show(turn, Behaved(npc=npc.who, toward=toward.who, verb=verb, rest=rest))


def presume(turn: Turn, npc: Occupant, toward: Occupant, what: str) -> bool:
    """Someone is informal with an NPC. Says whether that gave offence, in which case it should earn nothing."""
    stands = standing(npc, toward)
    if not manners.takes_offence(stands, feelings.regard_of(npc, toward), formal=not in_private(npc, toward)):
        return False
    behave(turn, npc, toward, "stiffen", "at such familiarity from {them}")
    feelings.shift(turn, npc, toward, manners.PRESUMPTION, f"{what}, from someone of lower rank")
    return True
