"""Turning what a hero says, or means to say, into commands and into a cue for whoever answers."""

from campaigns.fields import MAX_NAME
from llm.asking import Misfit
from llm.referee.deeds import translates
from llm.referee.plans import Plan
from llm.referee.sheet import Thing
from llm.voice import promises
from llm.voice.cues import cue
from rules import challenges
from social.reactions import NEARBY_FEET
from social.talk import company, foes
from social.verbs.menu import VERBS
from world.scene import Occupant

_VOLUMES = ("whisper", "talk", "shout")


def _listener(plan: Plan) -> Thing:
    """The one addressed, who may be named through their topic or request. The hero walks into earshot."""
    theirs = plan.maybe("topic", "request")
    person = (theirs and plan.hero.sheet.by_id("person", theirs.of)) or plan.one("person")
    if not plan.spoken:
        plan.walk_up(person, plan.hero.sheet.view("room")["carries"][_volume(plan)])
    return person


def _body(plan: Plan, person: Thing) -> Occupant | None:
    """None for someone who is still to be found."""
    return None if person == plan.found else plan.hero.occupant(person)


def _volume(plan: Plan) -> str:
    return plan.step.how if plan.step.how in _VOLUMES else "talk"


def _skill(plan: Plan) -> str:
    return plan.step.how if plan.step.how in challenges.SKILLS else "persuasion"


def reply(plan: Plan, person: Thing) -> None:
    """Have an NPC answer, with those of the facts picked that they may tell."""
    npc = _body(plan, person)
    if npc and npc.row.playable:
        return
    facts = [plan.hero.sheet.get(each, "fact") for each in plan.step.tell]
    theirs = [each.id for each in facts if npc and each.of == npc.id]
    plan.proposals.append(cue(npc.id if npc else person.id, plan.hero.id, facts=theirs))


@translates("answer")
def answer(plan: Plan) -> None:
    reply(plan, plan.one("person"))


@translates("say", "converse")
def say(plan: Plan) -> None:
    if topic := plan.maybe("topic"):
        person = _listener(plan)
        return plan.send("converse", f"ask {person.label} about “{topic.label}”", target=person.id, topic=topic.id)
    if plan.spoken:
        return answer(plan)
    to = _listener(plan) if plan.maybe("person") not in (None, plan.hero.me) else None
    wording = f"speak to {to.label}" if to else "speak"
    plan.send("say", wording, text=plan.span(), to=to and to.id, volume=_volume(plan))
    body = plan.hero.body
    near = [each for each in company.talkers_around(body) if body.feet_to(each) <= NEARBY_FEET]
    hearer = to or (plan.hero.person(min(near, key=body.feet_to)) if near else None)
    return reply(plan, hearer) if hearer else None


@translates("request")
def request(plan: Plan) -> None:
    """What nobody wrote down is opened on the spot, under the player's own words for it."""
    person, skill = _listener(plan), _skill(plan)
    if plan.maybe("topic"):
        return say(plan)
    if written := plan.maybe("request"):
        wording = f"ask {person.label}: {written.label}"
        return plan.send("request", wording, target=person.id, request=written.id, skill=skill)
    if not plan.step.severity:
        raise Misfit("A request that is not listed needs a severity: information, favor or submission.")
    objective = " ".join(plan.span().split())[: 2 * MAX_NAME]
    terms = {"objective": objective, "severity": plan.step.severity, "skill": skill, "text": plan.span()}
    wanted = plan.maybe("item")
    if wanted and wanted.of == person.id:
        terms |= {"item": wanted.id, "severity": "submission" if plan.step.severity == "submission" else "favor"}
    return plan.send("new_request", f"ask something of {person.label}", target=person.id, **terms)


@translates("recruit")
def recruit(plan: Plan) -> None:
    person, skill = _listener(plan), _skill(plan)
    npc, wording = _body(plan, person), f"ask {person.label} to join you"
    if npc and foes.at_odds(plan.hero.body, npc):
        plan.send("request", wording, target=person.id, request="join-fight", skill=skill)
    else:
        plan.send("ask_along", wording, target=person.id, skill=skill)


@translates("demand_surrender", "offer_truce")
def parley(plan: Plan) -> None:
    foe = plan.maybe("person") or next(iter(plan.hero.sheet.foes()), None)
    if foe is None or not plan.hero.sheet.fighting:
        plan.step = plan.step.model_copy(update={"severity": "submission"})
        return request(plan)
    demand = "truce" if plan.step.do == "offer_truce" else "surrender"
    wording = f"offer a truce to {foe.label}" if demand == "truce" else f"call on {foe.label} to surrender"
    return plan.send("influence", wording, target=foe.id, demand=demand)


@translates("socialise")
def socialise(plan: Plan) -> None:
    """A verb that is not in the table, or that lacks its sum or its third person, is plain speech."""
    verb, person = VERBS.get(plan.step.how), plan.one("person")
    third = next((each for each in plan.named() if each.kind == "person" and each != person), None)
    given = {"gp": plan.step.gp or None, "about": third and third.id}
    if verb is None or (verb.takes and not given[verb.takes]):
        return say(plan)
    if verb.touch:
        plan.walk_up(person)
    else:
        _listener(plan)
    fields = {verb.takes: given[verb.takes]} if verb.takes else {}
    plan.send("socialise", f"{verb.label.lower()} ({person.label})", target=person.id, verb=plan.step.how, **fields)
    # One with an intent is only speech, and has no outcome of its own for them to answer.
    return reply(plan, person) if verb.intent else None


@translates("promise")
def promise(plan: Plan) -> None:
    person = plan.one("person")
    made = promises.made(plan.hero.id, (_body(plan, person) or person).id, plan.span(), plan.step.gp or 0)
    say(plan)
    plan.proposals.append(made)
    plan.wording = f"a promise to {person.label}"


@translates("keep_promise")
def keep_promise(plan: Plan) -> None:
    plan.proposals.append(promises.settled(plan.one("promise").id, kept=True))
    answer(plan)
