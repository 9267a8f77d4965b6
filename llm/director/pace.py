"""Noticing that play has stalled, by counting turns without progress or by being told."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from campaigns.declarations import Choices, Command, command
from campaigns.events import Closing
from campaigns.gates import Cost
from campaigns.happenings import Event, Line, Notice, reacts
from campaigns.models import Campaign, TurnRecord
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat.events import FightBegan, FightEnded, RoundBegan
from combat.fight import fight_of
from llm.director import nudges, scenes
from llm.director.directions import check_calm
from llm.director.scenes import Occasion
from rules import directing
from social.events import Spoke
from social.goods.events import Traded
from social.talk.challenges import Granted
from social.talk.motives import MotiveFound
from social.talk.requests import Attempted
from world import stage
from world.commands.rulings import Proposed
from world.commands.searching import Searched
from world.companions.membership import CompanionJoined
from world.events import Entered
from world.senses.noticing import Noticed
from world.story.consequences import Told
from world.story.exploring import Examined, Handled
from world.story.facts import FactLearnt
from world.story.gifts import Gained
from world.story.questing import QuestMoved
from world.story.threats import SignSeen


class Nudged(Event, frozen=True):
    """For whoever pressed, and the DM. The others need not know who was bored."""

    entry_type = "note"
    who: Who

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.who, 'ask')} the game master to move things along.")


@dataclass
class Tally:
    """What one command has come to."""

    tried: bool = False
    progressed: bool = False


def _tally(viewer: Viewer) -> Tally:
    return Tally()


@reacts(Spoke, Proposed, Examined, Handled, Searched, Entered)
def a_try(turn: Turn, event: Notice) -> None:
    """Steps across a room and dice are not counted, nor what the server does in answer."""
    if turn.seat and not turn.is_dm:
        turn.once(_tally).tried = True


@reacts(Attempted, Granted, MotiveFound, Noticed, QuestMoved, SignSeen, Told, Gained, Traded, CompanionJoined)
@reacts(FightBegan, RoundBegan, FightEnded)
def progress(turn: Turn, event: Notice) -> None:
    turn.once(_tally).progressed = True


@reacts(Entered)
def somewhere_new(turn: Turn, entered: Entered) -> None:
    turn.once(_tally).progressed |= entered.first_visit


@reacts(FactLearnt)
def news(turn: Turn, learnt: FactLearnt) -> None:
    turn.once(_tally).progressed |= turn.seat_of(learnt.learner.id) is not None


def _count(turn: Turn, idle: int) -> None:
    """The count rides on the clock, which every command has at hand and writes with the rest."""
    if turn.clock.idle != idle:
        turn.clock.idle = idle
        turn.save(turn.clock)


@reacts(Closing)
def keep_it_moving(turn: Turn, _: Closing) -> None:
    tally = turn.once(_tally)
    if not (tally.tried or tally.progressed) or not turn.model_plays:
        return
    idle = 0 if tally.progressed else turn.clock.idle + 1
    patience = directing.idle_turns(sum(bool(seat.characters) for seat in turn.seats))
    if turn.campaign.pace == Campaign.Pace.POST:
        # Each of those turns has cost the table hours.
        patience //= 2
    if idle >= patience and (hero := stage.occupant(turn, turn.character_id)):
        scenes.schedule(turn, Occasion(why="idle", room=hero.scene.id))
        idle = 0
    _count(turn, idle)


@command("move_along", label="Move things along", costs=Cost(character=True))
class MoveAlong(Command):
    """Ask the game master to make something happen."""

    def run(self, turn: Turn) -> None:
        scene = stage.actor(turn).scene
        check_calm(scene)
        since = timezone.now() - timedelta(seconds=directing.NUDGE_SECONDS)
        if TurnRecord.objects.filter(campaign=turn.campaign, at__gt=since, command__type="move_along").exists():
            raise Refusal("too_soon", "Things were moved along a moment ago. Give it a minute.")
        _count(turn, 0)
        own = [turn.seat.id] if turn.seat else []
        turn.announce(Nudged(who=stage.actor(turn).who), own)
        if turn.model_plays:
            scenes.schedule(turn, Occasion(why="asked", room=scene.id, seats=own))
        elif not turn.has_dm or turn.campaign.gm == Campaign.GameMaster.AI:
            hero = nudges.quietest(scene)
            if hero and (found := nudges.by_rule(scene, hero.id, asked=True)):
                found.play(turn)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        hero = stage.actor(viewer)
        return {} if hero.row.playable and not viewer.is_dm and not fight_of(hero) else None
