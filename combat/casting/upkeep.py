"""What turns, time and rests do to effects and resources."""

from campaigns.events import PassingTime
from campaigns.happenings import reacts
from campaigns.steps import Step
from campaigns.turn import Turn
from characters import resources
from combat import economy, situations
from combat.casting import legendary, triggers, zones
from combat.casting.saves import save_against
from combat.casting.triggers import Occasion
from combat.casting.use import now
from combat.events import InitiativeGiven, InitiativeRolled, TurnEnding, TurnStarting
from combat.fight import fight_of
from rules.activities import Moment
from rules.formulas import Amount
from rules.powers import Active
from world import effects, stage
from world.events import Rested
from world.rolled import Tested
from world.scene import Occupant, Scene


def _expire(turn: Turn, scene: Scene, character: str, edge: str, moment: str) -> None:
    """End the effects that were to last until this edge of this character's turn."""
    for bearer in scene.occupants:
        for effect in bearer.effects:
            until = effect.effect.until
            theirs = until == f"user-{edge}" and effect.source == character
            own = until == f"bearer-{edge}" and bearer.id == character
            due = ((theirs or own) and effect.began != moment) or until == f"turn-{edge}"
            counts = character == (effect.source if scene.get(effect.source) else bearer.id) and edge == "start"
            if due or (counts and not until and effect.expires is not None and effect.expires <= now(scene)):
                effects.end(turn, bearer, effect.__eq__)


def _renew(turn: Turn, who: Occupant | None) -> None:
    for resource_id, spent in who.row.spent.items() if who else ():
        if who and resource_id in who.sheet.resources and who.sheet.resources[resource_id].recovery == "turn":
            resources.spend(turn, who, resource_id, -spent)


@reacts(TurnStarting)
def start_of_turn(turn: Turn, notice: TurnStarting) -> None:
    scene = stage.scene(turn, notice.room)
    assert scene
    _expire(turn, scene, notice.character, "start", notice.moment)
    zones.clear(turn, scene, lambda f: f.use.user == notice.character and (f.expires or float("inf")) <= now(scene))
    who = scene.get(notice.character)
    if who is None or who.dead:
        return
    _renew(turn, who)
    for resource_id, resource in who.sheet.resources.items():
        if resource.recovery == "recharge" and (spent := who.row.spent.get(resource_id)):
            roll = Amount(((1, 6),)).roll(turn.dice, f"to recharge {resource.name}")
            passed = roll.total >= resource.recharge
            turn.emit(Tested(who=who.who, roll=roll, dc=resource.recharge, passed=passed), [])
            resources.spend(turn, who, resource_id, -spent * passed)
    zones.drift(turn, who)
    zones.visit(turn, who, "turn-start")
    triggers.offer(turn, Occasion(moment="turn-start", owner=who.id, note="Your turn begins."))


class AfterTheTurn(Step, frozen=True):
    notice: TurnEnding

    def run(self, turn: Turn) -> None:
        if scene := stage.scene(turn, self.notice.room):
            _expire(turn, scene, self.notice.character, "end", self.notice.moment)
            who = scene.get(self.notice.character)
            if who and who.under("upkeep") and not economy.done_this_turn(who, economy.SUSTAIN):
                due = {each.effect for each in situations.with_rule(who, "upkeep")}
                effects.end(turn, who, lambda each: each.id in due and each.began != self.notice.moment)
            legendary.after_the_turn(turn, scene, self.notice.character)


@reacts(TurnEnding)
def end_of_turn(turn: Turn, notice: TurnEnding) -> None:
    who = stage.occupant(turn, notice.character)
    if who and not who.dead and who.scene.id == notice.room:
        zones.visit(turn, who, "turn-end")
        triggers.offer(turn, Occasion(moment="turn-end", owner=who.id, note="Your turn ends."))
        for effect in who.effects:
            if ability := effect.effect.save_ends:
                tags = (*effect.tags, *effect.effect.conditions)
                save_against(turn, who, effect, tags, ability=ability, success=["end"])
    turn.push(AfterTheTurn(notice=notice))


class FirstTurn(Step, frozen=True):
    """Outside a fight nobody has turns, so what a power does on its victims' first one happens at once."""

    user: str
    power: str

    def run(self, turn: Turn) -> None:
        user = stage.occupant(turn, self.user)
        if user is None or fight_of(user):
            return
        caught = {each for field in zones.fields(user.scene) if field.use.power == self.power for each in field.inside}
        for who in (each for each in user.scene.occupants if each != user and not fight_of(each)):
            if who.id in caught:
                zones.visit(turn, who, "turn-start")
            if any((each.power, each.source) == (self.power, user.id) for each in who.effects):
                triggers.offer(turn, Occasion(moment="turn-end", owner=who.id))


@reacts(PassingTime)
def run_out(turn: Turn, passing: PassingTime) -> None:
    """Those in a fight count its rounds instead."""
    then = turn.clock.seconds + passing.seconds
    for bearer in effects.bearers(turn):
        if not fight_of(stage.occupant(turn, bearer.id)):
            effects.end(turn, bearer, lambda each: each.expires is not None and each.expires <= then)
    for scene in zones.with_zones(turn):
        zones.clear(turn, scene, lambda field: field.expires is not None and field.expires <= then)


@reacts(Rested)
def after_a_rest(turn: Turn, rested: Rested) -> None:
    who = stage.occupant(turn, rested.character)
    if who and rested.long:
        effects.end(turn, who, lambda each: each.expires is None and not _outlasts_a_rest(each))
    moment: Moment = "long-rest" if rested.long else "short-rest"
    triggers.offer(turn, Occasion(moment=moment, owner=rested.character, note="You finish your rest."))


def _outlasts_a_rest(effect: Active) -> bool:
    return "spell" in effect.tags or effect.effect.until_ended


@reacts(InitiativeRolled)
def on_initiative(turn: Turn, rolled: InitiativeRolled) -> None:
    _renew(turn, stage.occupant(turn, rolled.who.id))
    triggers.offer(turn, Occasion(moment="initiative", owner=rolled.who.id, note="You have rolled initiative."))


@reacts(InitiativeGiven)
def on_being_placed(turn: Turn, given: InitiativeGiven) -> None:
    _renew(turn, stage.occupant(turn, given.character))
    triggers.offer(turn, Occasion(moment="initiative", owner=given.character, note="A fight begins."))
