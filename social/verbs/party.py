"""The party's morale, cohesion, tensions and leader, and what moves them."""

from collections.abc import Iterable

from campaigns.declarations import Choices, Command, command
from campaigns.events import Noted
from campaigns.fields import Ref
from campaigns.gates import SPEECH
from campaigns.happenings import Notice, reacts
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters.creatures import Creature
from rules import party
from rules.dice import Modifier
from social.models import Party, PartyChange, Tension
from social.talk import requests
from world import stage
from world.companions import roster
from world.events import Rested
from world.harm import Harmed
from world.scene import Occupant

VIEW = "morale"


class Disheartened(Notice, frozen=True):
    """Something has happened after which a companion might think of leaving."""


def _load(viewer: Viewer) -> Party:
    return viewer.first(Party.objects.all()) or Party()


def of(viewer: Viewer) -> Party:
    return viewer.once(_load)


def _load_tensions(viewer: Viewer) -> dict[tuple[str, str], Tension]:
    return {(each.companion_id, each.hero_id): each for each in viewer.fetch(Tension.objects.all())}


def tensions(viewer: Viewer) -> list[Tension]:
    return [each for each in viewer.once(_load_tensions).values() if each.level]


def tension(viewer: Viewer, companion_id: str, hero_id: str) -> Tension:
    fresh = Tension(companion_id=companion_id, hero_id=hero_id)
    return viewer.once(_load_tensions).setdefault((companion_id, hero_id), fresh)


def in_words(row: Party) -> dict[str, str]:
    return {
        "morale": party.in_words(row.morale, party.MORALE_WORDS),
        "cohesion": party.in_words(row.cohesion, party.COHESION_WORDS),
    }


def _record(turn: Turn, what: str, change: int, cause: str) -> None:
    turn.save(PartyChange(what=what, change=change, cause=cause, at=turn.clock.seconds))
    turn.refresh([], VIEW)


def swing(turn: Turn, kind: str, cause: str, *, times: int = 1, ceiling: int = party.HIGHEST) -> None:
    row = of(turn)
    before = in_words(row)
    for what, by in party.SWINGS[kind]._asdict().items():
        if change := party.moved(getattr(row, what), by * times, ceiling):
            setattr(row, what, getattr(row, what) + change)
            turn.save(row)
            _record(turn, what, change, cause)
    if in_words(row) != before:
        turn.refresh(None, VIEW)


def strain(turn: Turn, row: Tension, by: int, cause: str) -> None:
    if change := party.moved(row.level, by):
        row.level += change
        turn.save(row)
        _record(turn, "tension", change, cause)
        turn.refresh([row.hero_id, *row.known_to], VIEW)


def lead(turn: Turn, hero: Creature | None, cause: str) -> None:
    row = of(turn)
    row.leader_id = hero.id if hero else None
    turn.save(row)
    _record(turn, "leader", 0, cause)
    turn.refresh(None, VIEW)


def is_member(who: Creature) -> bool:
    return who.row.playable or roster.is_companion(who.viewer, who.id)


def fought(turn: Turn, outcome: str, where: str) -> None:
    swing(turn, outcome, f"{outcome} in {where}")
    turn.notify(Disheartened())


def rallied(turn: Turn, hero: Occupant, target: Occupant) -> None:
    """Whoever rallies a party that has no leader has become it."""
    if hero.row.playable and is_member(target):
        swing(turn, "rally", f"a rally by {hero.row.name}")
        if of(turn).leader_id is None:
            lead(turn, hero, f"{hero.row.name} rallied the party")


@reacts(Harmed)
def see_one_fall(turn: Turn, harmed: Harmed) -> None:
    died = harmed.life == "dead" and harmed.was != "dead"
    who = stage.occupant(turn, harmed.target.id) if died or (harmed.was == "up" and harmed.life != "up") else None
    if not who or not is_member(who):
        return
    leads = of(turn).leader_id == who.id
    if any(each != who and each.sees(who) and is_member(each) for each in who.scene.occupants):
        kind = "death" if died else "fall"
        swing(turn, kind, f"the {kind} of {who.row.name}", times=1 + leads)
        turn.notify(Disheartened())
    if died and leads:
        lead(turn, None, f"the death of {who.row.name}")


@reacts(Rested)
def sleep_on_it(turn: Turn, rested: Rested) -> None:
    who = stage.occupant(turn, rested.character) if rested.long else None
    if not who or not who.row.playable or (row := of(turn)).rested_on == turn.clock.day:
        return
    row.rested_on = turn.clock.day
    turn.save(row)
    swing(turn, "rest", "a night's rest", ceiling=party.RESTED)
    for each in tensions(turn):
        if companion := who.scene.get(each.companion_id):
            strain(turn, each, party.SLEPT_ON, f"{companion.row.name} slept on it")


def _appeal(hero: Occupant) -> Iterable[Modifier]:
    row = of(hero.viewer)
    return party.appeal(row.morale, row.cohesion)


requests.APPEALS.append(_appeal)


def _fellows(hero: Occupant) -> list[Occupant]:
    return [each for each in hero.scene.living_heroes if hero.sees(each)]


@command("name_leader", label="Name as leader", costs=SPEECH)
class NameLeader(Command):
    """Say which hero leads the party. They rally it with advantage, and it takes their fall twice as hard."""

    target: Ref

    def run(self, turn: Turn) -> None:
        hero = stage.actor(turn)
        if not hero.row.playable:
            raise Refusal("bad_target", "The heroes choose their own leader.")
        leader = hero.scene.named(self.target, _fellows(hero))
        if of(turn).leader_id == leader.id:
            raise Refusal("no_change", f"{leader.row.name} leads the party already.")
        lead(turn, leader, f"{hero.row.name} named {leader.row.name}")
        turn.announce(Noted(text=f"{hero.row.name} names {leader.row.name} to lead the party."))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        hero = stage.actor(viewer)
        fellows = _fellows(hero) if hero.row.playable else []
        if len(fellows) < 2:
            return None
        return {"target": {each.id: each.row.name for each in fellows if each.id != of(viewer).leader_id}}
