"""The Hide and Search actions, and what gives away someone who hides."""

from dataclasses import replace

from campaigns.declarations import Choices, Command, command
from campaigns.events import roll_data
from campaigns.gates import DEED
from campaigns.happenings import Event, Line, reacts
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat import economy, rolling, situations
from combat.casting.events import PowerUsed
from combat.checks import OwnCheck
from combat.economy import Takes
from combat.events import AttackRolled, TurnEnding
from combat.fight import fight_in, fight_of
from rules import d20, sight
from rules.cover import Cover
from rules.d20 import Test
from rules.dice import Roll
from rules.powers import Spell, walk
from rules.tags import SIZES
from social.events import Spoke
from world import stage
from world.commands.searching import FoundNothing, Searched
from world.scene import Occupant
from world.senses import noticing, stealth
from world.senses.noticing import Spotted
from world.senses.reactions import SightChanged
from world.senses.stealth import Emerged


class HideRolled(Event, frozen=True):
    """For the DM alone."""

    entry_type = "roll"
    who: Who
    roll: Roll

    def tell(self, eye: Eye) -> Line:
        text = f"{eye.does(self.who, 'roll')} to hide: {self.roll.arithmetic}, against DC {sight.HIDE_DC}."
        return Line(text, roll_data(self.roll, eye.label(self.who), you=False, hidden=True))


class TriedToHide(Event, frozen=True):
    stale = ("room",)
    who: Who
    hid: bool

    def tell(self, eye: Eye) -> Line:
        text = eye.does(self.who, "hide") if self.hid else f"{eye.does(self.who, 'fail')} to hide"
        return Line(f"{text}.", {"id": self.who.id, "hidden": self.hid})


def _on_its_side(who: Occupant, other: Occupant) -> bool:
    return situations.friends(who, other) if fight_of(who) else who.row.playable == other.row.playable


def _watchers(who: Occupant) -> list[Occupant]:
    """Its foes in a fight. Outside one, heroes hide from everyone else, and everyone else from heroes."""
    fight = fight_of(who)
    return fight.foes(who) if fight else [each for each in who.scene.occupants if not _on_its_side(who, each)]


def _in_plain_view(who: Occupant, watcher: Occupant) -> bool:
    if not watcher.would_see(who) or who.cover_from(watcher.at) >= Cover.THREE_QUARTERS:
        return False
    between = set(who.scene.grid.line(watcher.at, who.at)) if who.has_rule("naturally-stealthy") else set()
    screens = (each for each in who.scene.occupants if each.at in between and each.up)
    return not any(SIZES.index(each.sheet.size) > SIZES.index(who.sheet.size) for each in screens)


def _takes(who: Occupant) -> Takes:
    quick = d20.rule_value(situations.traits(who, None, ()), "quick-hide")
    return "bonus" if quick and not economy.obstacle(who, "bonus") else "action"


def _obstacle(who: Occupant) -> Refusal | None:
    """A watcher whom they do not see cannot be the reason, or the refusal would give that one away."""
    if any(each.bearer == who.id for each in who.scene.lighting.sources):
        return Refusal("in_plain_sight", "The light on you would give you away.")
    if any(who.sees(each) and _in_plain_view(who, each) for each in _watchers(who)):
        return Refusal("in_plain_sight", "You are in plain sight. Get into the dark, behind a wall or into good cover.")
    return economy.obstacle(who, _takes(who))


class Hiding(OwnCheck, frozen=True):
    def test(self, who: Occupant) -> Test:
        test = super().test(who)
        return replace(test, disadvantage=test.disadvantage or "BRIGHT" in who.scene.room.atmospherics)

    def settle(self, turn: Turn, who: Occupant, roll: Roll) -> None:
        scene = who.scene
        scene.emit(turn, HideRolled(who=who.who, roll=roll), [])
        hid, friends = roll.total >= sight.HIDE_DC, [each for each in scene.witnesses(who) if _on_its_side(who, each)]
        scene.emit(turn, TriedToHide(who=who.who, hid=hid), [who, *friends])
        if hid:
            watching = [each for each in _watchers(who) if _in_plain_view(who, each)]
            allies = [each for each in scene.occupants if _on_its_side(who, each)]
            stealth.conceal(turn, who, roll.total, known_to=[*allies, *watching])
        else:
            stealth.emerge(turn, who)


@command("hide", costs=DEED)
class Hide(Command):
    """Try to hide, out of every foe's sight or behind three-quarters cover. In a fight this takes your action."""

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        if refusal := _obstacle(who):
            raise refusal
        economy.spend(turn, who, _takes(who))
        turn.push(Hiding(room=who.scene.id, character=who.id, of="stealth"))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return None if _obstacle(stage.actor(viewer)) else {}


class Looking(OwnCheck, frozen=True):
    def test(self, who: Occupant) -> Test:
        return noticing.search_test(who)

    def settle(self, turn: Turn, who: Occupant, roll: Roll) -> None:
        who.show(turn, Searched(by=who.who, roll=roll))
        if not noticing.flush_out(turn, who, roll.total):
            who.scene.emit(turn, FoundNothing(by=who.who), [who])


def look_for(turn: Turn, who: Occupant) -> None:
    economy.spend(turn, who, "action")
    turn.push(Looking(room=who.scene.id, character=who.id, of="perception"))


@command("look_for", label="Search", costs=DEED)
class LookFor(Command):
    """Use your action to look and listen for anyone who is hiding."""

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        if not fight_of(who):
            raise Refusal("no_fight", "You are not in a fight, and have time to search the room.")
        look_for(turn, who)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        who = stage.actor(viewer)
        return {} if fight_of(who) and not economy.obstacle(who, "action") else None


class Emerge(Step, frozen=True):
    character: str

    def run(self, turn: Turn) -> None:
        if who := stage.occupant(turn, self.character):
            stealth.emerge(turn, who)


def _lurking(who: Occupant, _: Occupant | None = None) -> list[str]:
    return ["lurking"] if who.placement.stealth is not None and who.has_rule("stealth-attack") else []


situations.SENSED.append(_lurking)


class EmergeAfterAll(Emerge, frozen=True):
    def run(self, turn: Turn) -> None:
        if (who := stage.occupant(turn, self.character)) and not who.under("stays-hidden"):
            stealth.emerge(turn, who)


@reacts(AttackRolled)
def give_away_an_attacker(turn: Turn, event: AttackRolled) -> None:
    """One who may yet choose to stay hidden is given the chance. The house never takes it."""
    who = stage.occupant(turn, event.attacker.id)
    if who is None:
        return
    may_stay = event.outcome != "miss" and _lurking(who) and economy.has_the_turn(who)
    if may_stay and not who.under("stays-hidden") and rolling.controller(who) != "gm":
        turn.push_last(EmergeAfterAll(character=who.id), who.scene.id)
    else:
        stealth.emerge(turn, who)


@reacts(TurnEnding)
def give_away_the_uncovered(turn: Turn, notice: TurnEnding) -> None:
    who = stage.occupant(turn, notice.character)
    if who and who.under("stays-hidden") and any(_in_plain_view(who, each) for each in _watchers(who)):
        stealth.emerge(turn, who)


@reacts(Spoke)
def give_away_a_speaker(turn: Turn, event: Spoke) -> None:
    if event.volume != "whisper":
        Emerge(character=event.speaker.id).run(turn)


@reacts(PowerUsed)
def give_away_a_caster(turn: Turn, event: PowerUsed) -> None:
    """Casting aloud does it, and so does a breath or a gaze. A spell's attack is still made from hiding."""
    user = stage.occupant(turn, event.user.id)
    if user is None or user.placement.stealth is None:
        return
    power = next((each.power for each in user.sheet.powers if each.power.slug == event.power), None)
    kinds = {each.kind for activity in (power.activities if power else ()) for each in walk(activity.do, later=False)}
    if isinstance(power, Spell):
        loud = "V" in power.components and not d20.rule_value(situations.traits(user, None, ["spell"]), "subtle")
    else:
        loud = "save" in kinds
    if loud and not kinds.isdisjoint({"attack", "weapon_attack"}):
        turn.push_last(Emerge(character=user.id), user.scene.id)
    elif loud:
        stealth.emerge(turn, user)


@reacts(Spotted, Emerged, SightChanged)
def add_to_the_order(turn: Turn, event: Spotted | Emerged | SightChanged) -> None:
    """Whoever comes into sight shows in the order of battle at once."""
    who = stage.occupant(turn, event.cast[0].id)
    if who and (fight := fight_in(who.scene)):
        fight.note_who_sees_whom(turn)
