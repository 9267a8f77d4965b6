"""Stopping the game for a while. Nothing records or tells who asked, but for the log of commands."""

from datetime import timedelta
from typing import Any

from django.utils import timezone

from campaigns import journal
from campaigns.declarations import Command, command
from campaigns.events import Noted
from campaigns.models import Decision
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from campaigns.views import VIEWS, view


def pause(turn: Turn) -> None:
    if turn.campaign.paused_at:
        raise Refusal("no_change", "The game is paused already.")
    turn.campaign.paused_at = timezone.now()
    _tell(turn, "The game is paused.")


def resume(turn: Turn) -> None:
    """Each open decision gets back the time that it had left."""
    since, now = turn.campaign.paused_at, timezone.now()
    if since is None:
        raise Refusal("no_change", "The game is not paused.")
    with journal.unjournalled():
        for decision in turn.fetch(Decision.objects.filter(answer__isnull=True)):
            decision.deadline = now + min(decision.deadline - since, timedelta(seconds=decision.seconds))
            turn.save(decision)
            turn.schedule("deadline", {"decision": decision.id}, due_at=decision.deadline)
        turn.flush()
    turn.campaign.paused_at = None
    _tell(turn, "The game goes on.")


def _tell(turn: Turn, text: str) -> None:
    turn.campaign.save(update_fields=["paused_at"])
    turn.announce(Noted(text=text))
    turn.refresh(None, *VIEWS)


@command("pause", sender="dm", lasting=True, listed=False)
class PauseGame(Command):
    """Stop the game: players' characters do nothing, and no deadline runs. Table talk and the DM go on."""

    def run(self, turn: Turn) -> None:
        pause(turn)


@command("resume", sender="dm", lasting=True, listed=False)
class ResumeGame(Command):
    """Let a paused game go on."""

    def run(self, turn: Turn) -> None:
        resume(turn)


@view("pause")
def state(viewer: Viewer) -> dict[str, Any]:
    """Whether the game is paused."""
    return {"paused": viewer.campaign.paused_at is not None}
