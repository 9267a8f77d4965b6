"""What an NPC may tell a hero now. Free speech opens no door that the buttons keep shut."""

from campaigns.authoring import walking
from campaigns.viewers import Viewer
from social import hearts, tales
from social.models.requests import Request, Topic
from social.promises import ledger
from social.talk import challenges, company, confidences, topics
from world.models import Knower
from world.scene import Occupant
from world.story import facts


def open_topics(npc: Occupant, hero: Occupant) -> list[Topic]:
    """Those that the hero could ask about, and to which they would get the real answer."""
    offered = topics.written_for(hero, npc)
    return [each for each in offered if topics.held_back(npc, hero, topics.spec_of(each)) is None]


def confidences_of(npc: Occupant) -> list[Knower]:
    return list(filter(facts.is_confided, tales.known(npc)))


def _taught(written: list[Topic]) -> set[str]:
    return {key for topic in written for key in topics.spec_of(topic).teaches}


def _to_be_won(npc: Occupant) -> set[str]:
    """The facts that a request of theirs would give, and has not yet."""
    waiting = (challenges.spec_of(each) for each in company.rows_of(Request, npc) if not each.granted)
    named = (each for spec in waiting for clause in spec.grants for each in walking.references(clause))
    return {key for _, noun, key in named if noun == "fact"}


def cleared(npc: Occupant, hero: Occupant | None) -> list[Knower]:
    """Oldest first. With no hero, it is what they would say to the room."""
    if not (known := tales.known(npc)):
        return []
    shut = _taught(company.rows_of(Topic, npc)) | _to_be_won(npc)
    opened = _taught(open_topics(npc, hero)) if hero else set()
    afraid = hero is not None and company.attitude(npc, hero) == "hostile" and not hearts.refuses_to_speak(npc, hero)
    willing = not hero or afraid or company.regard_for(npc, hero) >= topics.CHATTY_FROM

    def free(each: Knower) -> bool:
        secret = facts.is_confided(each)
        shameful = bool(each.fact.deed or each.fact.spec.get("damaging"))
        if each.fact.key in opened:
            return True
        if facts.about(each) in ledger.faces(npc) and (npc.guise or (shameful and not secret)):
            return False
        trusts = not secret or (hero is not None and hero.row.playable and confidences.may_tell(npc, hero, each))
        return willing and trusts and each.fact.key not in shut

    return list(filter(free, known))


def tellable(viewer: Viewer, npc: Occupant, hero: Occupant | None) -> dict[str, str]:
    """Each fact that an NPC knows and may tell this hero now, by id, in the NPC's own version."""
    return {each.fact_id: facts.as_known(each) for each in cleared(npc, hero)}
