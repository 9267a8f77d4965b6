"""What a faction's people do on seeing someone: show how they stand, call the guard, put them out or attack."""

from campaigns.events import PassingTime
from campaigns.happenings import reacts
from campaigns.steps import Step
from campaigns.turn import Turn
from rules import reputation as rule
from social import feelings, hearts, speech
from social.goods import shops
from social.town import deeds, factions, guards, opinion, reputation, schedules, talks
from social.town.events import PutOut, SetUpon
from social.town.factions import Body
from social.town.reputation import State
from world import presence, script, stage
from world.events import Arrived, Moved
from world.models import Fact, Room
from world.scene import Occupant
from world.story import cues, facts

# What a guard answers with force, and not with a warning.
CRIMES = ("assault", "killing")
ON_SIGHT = "attack on sight"


def _first_time(turn: Turn, npc: Occupant, hero: Occupant, what: str) -> bool:
    return feelings.is_fresh(turn, feelings.held(npc, hero), what, rule.ALARM_SECONDS)


class RaiseTheAlarm(Step, frozen=True):
    """The first witness whose faction has guards calls one, and says what they saw."""

    outrage: deeds.Outraged

    def run(self, turn: Turn) -> None:
        doer = stage.occupant(turn, self.outrage.doer)
        seen_by = (stage.occupant(turn, each) for each in self.outrage.witnesses)
        callers = ((each, body) for each in seen_by if each and guards.can_call(each) for body in factions.of(each))
        caller, body = next((pair for pair in callers if pair[1].spec.guards), (None, None))
        for fact in turn.fetch(Fact.objects.filter(id=self.outrage.fact)):
            if doer and caller and body and (guard := guards.call(turn, body, caller)):
                self._report(turn, fact, caller, guard)
                self._confront(turn, fact, body, guard, doer)

    def _report(self, turn: Turn, fact: Fact, caller: Occupant, guard: Occupant) -> None:
        known = {each.character_id: each for each in facts.knowers(turn, fact)}
        if guard.id not in known:
            if guard.id not in schedules.busy(turn):
                talks.draw_near(turn, guard, caller)
            facts.learn(turn, speech.say(turn, caller, facts.as_known(known[caller.id])), fact, source=caller)

    def _confront(self, turn: Turn, fact: Fact, body: Body, guard: Occupant, doer: Occupant) -> None:
        knows = any(each.character_id == guard.id for each in facts.knowers(turn, fact))
        if not knows or guard.scene is not doer.scene or not guard.sees(doer) or not doer.up or not doer.row.playable:
            return
        if opinion.kind_of(fact) in CRIMES:
            turn.notify(SetUpon(attackers=(guard.id,), target=doer.id))
        else:
            guards.warn(turn, body, guard, doer, facts.text_of(fact))


@reacts(deeds.Outraged)
def cry_out(turn: Turn, outrage: deeds.Outraged) -> None:
    if any(each.spec.guards for each in factions.every(turn)) and (doer := stage.occupant(turn, outrage.doer)):
        turn.push_last(RaiseTheAlarm(outrage=outrage), doer.scene.id)


class Look(Step, frozen=True):
    """The members of every faction in a hero's room take a look at them."""

    hero: str

    def run(self, turn: Turn) -> None:
        for body in factions.every(turn):
            hero = stage.occupant(turn, self.hero)
            if hero is None or not hero.up:
                return
            members = [each for each in hero.scene.occupants if body.has(each) and not each.row.playable]
            members = [each for each in members if each.can_act and each.sees(hero)]
            if any(hero.sees(each) and not each.fools(hero.id) and not hero.fools(each.id) for each in members):
                reputation.show(turn, body, hero)
                turn.refresh([hero.id] * any(shops.keeps_shop(each, hero) for each in members), "trade")
            _act(turn, body, hero, list(filter(schedules.is_own_master, members)))


def _act(turn: Turn, body: Body, hero: Occupant, members: list[Occupant]) -> None:
    views = {each: reputation.held(body, hearts.whom(each, hero)) for each in members}
    if enemies := [each for each, view in views.items() if reputation.is_hostile(view.score)]:
        hearts.preload(turn, (each.id for each in enemies), [hero.id])
        roused = [each for each in enemies if _first_time(turn, each, hero, ON_SIGHT)]
        attackers = _enforcers(turn, body, roused)
        if attackers := [each for each in attackers if each in roused or _first_time(turn, each, hero, ON_SIGHT)]:
            turn.notify(SetUpon(attackers=tuple(each.id for each in attackers), target=hero.id))
    elif hero.scene.room.key in body.spec.rooms:
        _turn_out(turn, body, hero, [each for each, view in views.items() if view.state == State.EXILED])


def _enforcers(turn: Turn, body: Body, members: list[Occupant]) -> list[Occupant]:
    """Those among them who fight for the faction, or else the guard whom they call."""
    if armed := [each for each in members if not body.spec.guards or each.row.key in body.spec.guards]:
        return armed
    caller = next(filter(guards.can_call, members), None)
    return list(filter(None, [caller and guards.call(turn, body, caller)]))


def _turn_out(turn: Turn, body: Body, hero: Occupant, members: list[Occupant]) -> None:
    """An exile is told to go, and put out if they are seen again after their grace."""
    if not members or hero.id in schedules.busy(turn):
        return
    row, now = reputation.held(body, hearts.whom(members[0], hero)), turn.clock.seconds
    if row.warned_at is None or now - row.warned_at > rule.WARNING_SECONDS:
        if speaker := next(filter(guards.can_call, members), None):
            row.warned_at = now
            reputation.store(turn, row)
            way_back = "Pay what you owe, or be" if body.spec.fine else "Be"
            speech.say(turn, speaker, f"You are exiled. {way_back} gone in ten minutes.", "shout")
        return
    rooms = turn.fetch(Room.objects.filter(key=body.spec.outside)) if now - row.warned_at >= rule.GRACE_SECONDS else []
    outside = stage.scene(turn, rooms[0].id) if rooms else None
    if outside and guards.has_space(outside) and (escort := _enforcers(turn, body, members)):
        hero.scene.emit(turn, PutOut(guard=escort[0].who, exile=hero.who), hero.scene.witnesses(hero, escort[0]))
        presence.enter(turn, hero.row, outside)


def _look_at(turn: Turn, heroes: list[Occupant]) -> None:
    for each in heroes:
        if each.row.playable:
            turn.push_last(Look(hero=each.id), each.scene.id)


@reacts(Arrived, Moved)
def keep_watch(turn: Turn, event: Arrived | Moved) -> None:
    if cues.awaited(turn, factions.WATCHFUL) and (mover := stage.occupant(turn, event.mover.id)):
        _look_at(turn, [mover] if mover.row.playable else mover.scene.occupants)


@reacts(reputation.Reconsidered)
def look_again(turn: Turn, notice: reputation.Reconsidered) -> None:
    if turn.seat_of(notice.character) and (hero := stage.occupant(turn, notice.character)):
        _look_at(turn, [hero])


@reacts(PassingTime)
def lose_patience(turn: Turn, passing: PassingTime) -> None:
    if cues.awaited(turn, factions.WATCHFUL) and not passing.played:
        _look_at(turn, script.heroes(turn))
