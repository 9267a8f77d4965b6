"""The table of verbs, which of them can be used on someone, and the few that fit the moment."""

import tomllib
from collections.abc import Iterator
from pathlib import Path

from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules import regard, verbs
from rules.time import HOUR
from rules.verbs import Verb
from social import feelings, hearts, speech
from social.hearts import bearing, emotions
from social.models import Overture
from social.talk import company, foes
from social.verbs import party
from world import walking
from world.companions import roster
from world.scene import Occupant

_WRITTEN = tomllib.loads(Path(__file__).with_name("table.toml").read_text("utf-8"))
VERBS = {name: Verb.model_validate(row) for name, row in _WRITTEN.items()}


def _has_wits(who: Occupant) -> bool:
    return who.row.playable or who.sheet.abilities["int"] >= company.LEAST_WITS


def obstacle(verb: Verb, actor: Occupant, target: Occupant) -> Refusal | None:
    """All of it is plain to the actor."""
    if target.row.playable and not verb.heroes:
        return Refusal("not_an_npc", "A hero's mind is their player's. Just talk to them.")
    if not target.aware or _has_wits(target) == verb.beasts:
        return Refusal("no_answer", "That would be lost on them.")
    if verb.romantic and not actor.viewer.campaign.romance:
        return Refusal("romance_off", "This table plays without romance. It can be turned on in the settings.")
    if verb.romantic and not hearts.may_love(target, actor):
        return Refusal("no_romance", "Romance is with an NPC, and only when both are known to be adults.")
    if verb.says and not speech.has_voice(actor):
        return Refusal("silenced", "That takes a voice.")
    if not verb.in_a_fight and walking.fight_is_on(actor.scene):
        return Refusal("fight_in_progress", "This is no time for that.")
    if verb.rousing and foes.at_odds(actor, target):
        return Refusal("bad_target", "They are not on your side.")
    if verb.touch and actor.feet_to(target) > verbs.TOUCH_FEET:
        return Refusal("out_of_reach", "Come next to them first.")
    return None


def _key(name: str, actor: Occupant, target: Occupant) -> tuple[str, str]:
    """A guise has not been tried just because its wearer has."""
    if VERBS[name].once_for_all:
        return name, actor.id
    return (f"{name}:{target.id_to(actor.id)}" if target.fools(actor.id) else name), target.id


def use_up(turn: Turn, name: str, actor: Occupant, target: Occupant) -> Overture:
    """There is one try, whatever comes of it."""
    verb, target_id = _key(name, actor, target)
    whose = {"actor_id": actor.id, "target_id": target_id, "verb": verb}
    row = turn.first(Overture.objects.filter(**whose)) or Overture(**whose)
    if row.again_at > turn.clock.seconds:
        raise Refusal("tried_already", "You have tried that already. Give it time.")
    row.times, row.again_at = row.times + 1, turn.clock.seconds + VERBS[name].hours * HOUR
    turn.refresh([actor.id], "actions")
    return turn.save(row)


def _moment(actor: Occupant, target: Occupant, *, in_company: bool) -> Iterator[str]:
    """The tags that a verb's `fits` is matched against. Each is something that the actor can tell."""
    at_odds = foes.at_odds(actor, target)
    yield from ["fight"] * walking.fight_is_on(actor.scene) + ["foe"] * at_odds
    if not _has_wits(target):
        yield "beast"
        return
    if at_odds:
        return
    yield from ["ally"] * (target.row.playable or roster.is_companion(actor.viewer, target.id))
    yield from hearts.seems(target, actor)
    if target.row.playable:
        return
    yield regard.band(hearts.regard(target, actor))
    yield bearing.standing(target, actor)
    yield "acquainted" if feelings.held(target, actor).dealings else "new"
    yield from ["company"] * in_company
    if roster.is_companion(actor.viewer, target.id) and party.tension(actor.viewer, target.id, actor.id).level:
        yield "aggrieved"


def on_offer(actor: Occupant) -> dict[Occupant, list[str]]:
    """For each person whom a hero sees. A command may have changed it, and reads afresh."""
    viewer = actor.viewer
    return viewer.current(_fitting, actor)


def _fitting(viewer: Viewer, actor: Occupant) -> dict[Occupant, list[str]]:
    people = [each for each in actor.scene.occupants if each != actor and each.aware and actor.sees(each)]
    if not people or not actor.row.playable:
        return {}
    npcs = [each for each in people if not each.row.playable]
    hearts.preload_pairs(viewer, ((each.id, hearts.whom(each, actor).id) for each in npcs))
    emotions.preload(viewer, (each.id for each in people))
    spent = viewer.fetch(Overture.objects.filter(actor=actor.id, again_at__gt=viewer.clock.seconds))
    tried, offered = {(each.verb, each.target_id) for each in spent}, {}
    for each in people:
        moment = set(_moment(actor, each, in_company=len(npcs) > 1))
        untried = {name: verb for name, verb in VERBS.items() if _key(name, actor, each) not in tried}
        usable = {
            name: verb for name, verb in untried.items() if verb.suits(moment) and not obstacle(verb, actor, each)
        }
        offered[each] = verbs.a_few(usable)
    return {each: names for each, names in offered.items() if names}
