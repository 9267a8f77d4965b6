"""What is on offer to a table that needs a way on: a companion, someone else to play, and the next adventure."""

from typing import Any

from campaigns.viewers import Viewer
from campaigns.views import ANY, view
from combat.sides import newcomers as volunteers
from world import newcomers
from world.story import endings
from world.story.quests import spec_of


@view("offers", follows=ANY)
def offers(viewer: Viewer) -> dict[str, Any]:
    """A companion for a lone hero, the companions that a player with no hero could take, and the story's ending."""
    return {
        "volunteer": volunteers.on_offer(viewer),
        "companions": [
            {key: each[key] for key in ("id", "name", "summary")} for each in newcomers.understudies(viewer)
        ],
        "ending": _ending(viewer),
    }


def _ending(viewer: Viewer) -> dict[str, Any] | None:
    quest = endings.reached(viewer)
    if quest is None:
        return None
    dismissed = viewer.seat is not None and quest.id in viewer.seat.hints_done
    return {"id": quest.id, "name": spec_of(quest).name, "status": quest.status, "dismissed": dismissed}
