"""What the narrator is told. Everything in a brief is already known to each seat that will read the passage."""

import json
from collections.abc import Sequence
from pathlib import Path

from django.template import Context, Engine
from pydantic import BaseModel

from campaigns.models import Entry
from campaigns.turn import Turn
from llm.audiences import Exchange
from llm.calls import Prompt
from llm.ndl.scripts import Script
from llm.ndl.syntax import LONGEST_TEXT, plain
from world import stage

# For a request's whole JSON body, of which the fields around the prompt take less than ENVELOPE.
BUDGET = 16_000
ENVELOPE = 600
SHORTEST_NAME = 20
EARLIER_PASSAGES = 3

_TEMPLATES = Engine(dirs=[str(Path(__file__).parent / "prompts")], autoescape=False)


class Brief(BaseModel, frozen=True):
    """An exchange as its audience perceived it, fixed when it happened."""

    room: str
    description: str
    script: Script
    second_person: bool


def of(turn: Turn, exchange: Exchange, script: Script) -> Brief:
    scene = stage.scene(turn, exchange.place)
    sighted = {each.id for each in scene.occupants if each.row.playable and each.sees_cell(each.at)} if scene else set()
    all_see = all(sighted.intersection(seat.characters) for seat in exchange.seats)
    return Brief(
        room=scene.room.name if scene else "",
        description=scene.room.description if scene and all_see else "",
        script=script,
        second_person=exchange.reader is not None,
    )


def earlier_passages(seat_ids: Sequence[str]) -> list[str]:
    """The latest narration that every one of these seats has read, oldest first."""
    told = Entry.objects.filter(type="narration").order_by("-seq").values_list("text", flat=True)
    feeds = [list(told.filter(seat_id=seat_id)[:EARLIER_PASSAGES]) for seat_id in seat_ids]
    return [text for text in reversed(feeds[0]) if all(text in feed for feed in feeds)] if feeds else []


def prompt(brief: Brief, earlier: Sequence[str]) -> Prompt:
    """Over the budget, the longest texts are cut first, so that every event is still there."""
    system, script, longest = _render("narrator.txt"), brief.script, LONGEST_TEXT
    while True:
        user = _render(
            "exchange.txt",
            room=plain(brief.room, longest),
            description=plain(brief.description, longest),
            earlier=[plain(text, longest) for text in earlier],
            events=script.spelt(longest),
            second_person=brief.second_person,
        )
        if len(json.dumps([system, user])) <= BUDGET - ENVELOPE or not longest:
            return Prompt(system, user)
        longest = longest * 3 // 4
        if longest < SHORTEST_NAME:
            # A handle says as much as the stump of a name would.
            script = Script(cast=[], statements=script.statements)


def _render(name: str, **context: object) -> str:
    return _TEMPLATES.get_template(name).render(Context(context, autoescape=False)).strip()
