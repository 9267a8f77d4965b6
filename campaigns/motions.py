"""How a table with no DM mends its game: one player proposes, and it is done unless another objects in time."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any, ClassVar

from django.utils import timezone

from campaigns import jobs, pace, refusals
from campaigns.declarations import Choices, Command, command
from campaigns.events import Resumed, Rewound
from campaigns.fields import Ref
from campaigns.happenings import Event, Line, reacts
from campaigns.models import Job, Motion, Seat
from campaigns.perception import Eye
from campaigns.refusals import Refusal
from campaigns.steps import Step, revive
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from campaigns.views import view

LEAST_SECONDS = 15


class Matter(Step, frozen=True):
    """What a motion would do. It is carried in a lasting command, so it leaves any change of game rows to a job."""

    kind: ClassVar[str]
    # Follows "proposes to", and is fit for the whole table to read.
    words: str
    # Whether it tells the table itself, once it is done.
    reports: ClassVar[bool] = False

    def needs(self, viewer: Viewer) -> set[str]:
        """The seats whose silence is not consent."""
        return set()

    def carry(self, turn: Turn, proposer: Seat) -> None:
        raise NotImplementedError


class MotionMoved(Event, frozen=True):
    entry_type = "motion"
    stale = ("motion",)
    text: str
    motion: str
    status: str

    def tell(self, eye: Eye) -> Line:
        return Line(self.text, {"motion": self.motion, "status": self.status})


def _voters(viewer: Viewer) -> set[str]:
    """Every player who is not away is asked, whatever the matter, since who had a say would tell who was there."""
    return {seat.id for seat in viewer.seats if seat.characters and not seat.is_away}


def may_propose(viewer: Viewer) -> bool:
    return not viewer.has_dm and viewer.seat is not None and viewer.seat.id in _voters(viewer)


def _open(viewer: Viewer) -> Motion | None:
    return Motion.objects.filter(campaign=viewer.campaign).select_related("proposer__user").first()


def _matter(motion: Motion) -> Matter:
    matter = revive(motion.matter)
    assert isinstance(matter, Matter)
    return matter


class Proposing(Command):
    def matter(self, turn: Turn, seat: Seat) -> Matter:
        """What is proposed. A refusal may rest only on what this seat knows."""
        raise NotImplementedError

    def previews(self, turn: Turn, matter: Any) -> Mapping[str, dict[str, Any]]:
        return {}

    def run(self, turn: Turn) -> None:
        assert turn.seat
        if turn.has_dm:
            raise Refusal("has_dm", "This table has a DM. Ask them.")
        if not may_propose(turn):
            raise refusals.forbidden("Only someone who plays a hero can propose that.")
        if _open(turn):
            raise Refusal("motion_open", "The table is deciding something else. Answer that first.")
        matter = self.matter(turn, turn.seat)
        motion = Motion.objects.create(
            campaign=turn.campaign,
            proposer=turn.seat,
            matter=matter.stored(),
            previews=self.previews(turn, matter),
            agreed=[turn.seat.id],
            deadline=timezone.now() + timedelta(seconds=pace.patience(turn.campaign, LEAST_SECONDS)),
        )
        if _voters(turn) <= set(motion.agreed):
            _carry(turn, motion)
        else:
            _tell(turn, motion, "open", "{who} proposes to {what}.")
            turn.schedule("motion", {"motion": motion.id}, due_at=motion.deadline)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {} if may_propose(viewer) else None


def _tell(turn: Turn, motion: Motion, status: str, wording: str) -> None:
    text = wording.format(who=motion.proposer.user.get_username(), what=_matter(motion).words)
    turn.announce(MotionMoved(text=text, motion=motion.id, status=status))


def _drop(turn: Turn, motion: Motion, status: str = "refused", why: str = "The table did not agree") -> None:
    _tell(turn, motion, status, f"{why} to {{what}}.")
    motion.delete()


def _carry(turn: Turn, motion: Motion) -> None:
    Motion.objects.filter(id=motion.id).delete()
    turn.refresh(None, "motion")
    matter = _matter(motion)
    try:
        matter.carry(turn, motion.proposer)
    except Refusal:
        # With nobody to wait for, the proposer is told why.
        if len(_voters(turn)) == 1 and turn.seat:
            raise
        _tell(turn, motion, "dropped", "It is too late to {what}.")
    else:
        if not matter.reports:
            _tell(turn, motion, "carried", "Done, as {who} proposed: {what}.")


def _find(turn: Turn, motion_id: str) -> Motion:
    motion = _open(turn)
    if motion is None or motion.id != motion_id:
        raise refusals.not_found("open proposal")
    return motion


def _agree(turn: Turn, motion: Motion, voter: Seat) -> None:
    """Only the voter's own card changes, since a count would give away who objects."""
    motion.agreed = sorted({*motion.agreed, voter.id})
    motion.save(update_fields=["agreed"])
    turn.outbox.refresh(voter, ["motion"])
    if _voters(turn) <= set(motion.agreed):
        _carry(turn, motion)


@command("vote", lasting=True, listed=False)
class Vote(Command):
    """Agree to what a player has proposed, or object, which ends it. Nobody is told who objected."""

    motion: Ref
    agree: bool

    def run(self, turn: Turn) -> None:
        assert turn.seat
        motion = _find(turn, self.motion)
        if not may_propose(turn):
            raise refusals.forbidden("Only the players of a table with no DM have a say.")
        if self.agree:
            _agree(turn, motion, turn.seat)
        elif turn.seat.id == motion.proposer_id:
            _drop(turn, motion, "withdrawn", "{who} no longer wants")
        else:
            _drop(turn, motion)


@command("close_motion", sender="server", lasting=True)
class CloseMotion(Command):
    motion: Ref

    def run(self, turn: Turn) -> None:
        motion = _find(turn, self.motion)
        if turn.has_dm:
            _drop(turn, motion, "dropped", "It is now for the DM")
        elif _matter(motion).needs(turn) <= set(motion.agreed):
            _carry(turn, motion)
        else:
            _drop(turn, motion)


@command("recount", sender="server", lasting=True)
class Recount(Command):
    """After a change of seats, everyone who is left may have agreed."""

    def run(self, turn: Turn) -> None:
        if not turn.has_dm and (motion := _open(turn)) and _voters(turn) <= set(motion.agreed):
            _carry(turn, motion)


@reacts(Resumed)
def give_back_the_time(turn: Turn, resumed: Resumed) -> None:
    motion, held = _open(turn), turn.campaign.jobs.filter(status=Job.Status.HELD)
    if motion and held.filter(data__motion=motion.id).exists():
        motion.deadline += timezone.now() - resumed.since
        motion.save(update_fields=["deadline"])


@jobs.job("motion", attempts=10)
def run_out(job: Job) -> None:
    jobs.submit(job, {"type": "close_motion", **job.data})


@reacts(Rewound)
def overtaken(turn: Turn, _: Rewound) -> None:
    if motion := _open(turn):
        _drop(turn, motion, "dropped", "The story was rewound, so it is too late")


@view("motion")
def open_motion(viewer: Viewer) -> dict[str, Any]:
    """What a table with no DM is deciding, if anything, and what the viewer would lose by it."""
    motion, seat = None if viewer.has_dm else _open(viewer), viewer.seat
    if motion is None or seat is None:
        return {"motion": None}
    matter = _matter(motion)
    shown = {
        "id": motion.id,
        "kind": matter.kind,
        "text": f"{motion.proposer.user.get_username()} proposes to {matter.words}.",
        "deadline": motion.deadline.isoformat(),
        "yours": seat.id == motion.proposer_id,
        "agreed": seat.id in motion.agreed,
        "may_vote": may_propose(viewer),
    }
    return {"motion": shown | {"lines": [], "more": 0, "needs_you": False} | motion.previews.get(seat.id, {})}
