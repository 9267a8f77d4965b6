"""Saying yes: something that was granted but has no row is worded by the author, and then becomes one."""

from collections.abc import Sequence

from pydantic import BaseModel

from campaigns import proposals
from campaigns.declarations import Command, command
from campaigns.models import Job
from campaigns.proposals import Proposal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import levelling
from llm import prompting
from llm.asking import ask, model_job, referee_lane
from llm.author import surroundings
from llm.author.introducing import NEW, Granted, Kind, Wording
from llm.author.wording import LONGEST_NAME, Passage, Remark, Short, Title, tidy
from llm.models import Role
from llm.models.authoring import Introduction
from llm.narrator.briefs import earlier_passages
from llm.prompting import Section
from rules import introductions
from rules.grid import Direction
from world import stage

__all__ = ["NEW", "Kind", "commission"]

RECENT_PROSE = 2
NOTHING_MORE = "Nothing more of the kind turns up here today."


def commission(kind: Kind, words: str, room: str, hero: str = "", then: Sequence[Proposal] = ()) -> Proposal:
    """Have something made near a hero. `then` follows, with its id in place of each value that is `NEW`.

    With no `room`, it is wherever the hero has got to by then.
    """
    words = tidy(words, LONGEST_NAME)
    granted = Granted(kind=kind, words=words, room=room, hero=hero, then=tuple(then))
    says = " ".join([f"Add the {kind} “{words}”.", *(each.says for each in then if each.says)])
    return Proposal(body={"type": "commission", "granted": granted.model_dump(mode="json")}, says=says)


@command("commission", sender="server")
class Commission(Command):
    """It waits in the referee's lane, so that whatever is read next in that room can name the new thing."""

    granted: Granted

    def run(self, turn: Turn) -> None:
        where = self.granted.room
        scene = stage.any_room(turn, where) if where else stage.anyone(turn, self.granted.hero).scene
        room, day = scene.id, turn.clock.day
        today = [each.room for each in turn.fetch(Introduction.objects.filter(day=day))]
        if today.count(room) >= introductions.MOST_IN_A_ROOM or len(today) >= introductions.MOST_IN_A_CAMPAIGN:
            self.granted.balk(turn, "nothing_more", NOTHING_MORE)
            return
        turn.save(Introduction(room=room, day=day))
        seats = [seat.id for seat in [turn.seat_of(self.granted.hero)] if seat]
        data = self.granted.model_dump(mode="json") | {"room": room, "seats": seats}
        turn.schedule("introduce", data, lane=referee_lane(room))


class NewPerson(BaseModel):
    seen_as: Title
    name: Title
    description: Passage
    greeting: Passage
    wares: list[Short]


class NewItem(BaseModel):
    name: Title
    description: Remark
    slug: Short


class NewFeature(BaseModel):
    name: Title
    description: Passage


class NewExit(BaseModel):
    name: Title
    direction: Direction
    description: Remark


SHAPES: dict[Kind, type[BaseModel]] = {"person": NewPerson, "item": NewItem, "feature": NewFeature, "exit": NewExit}


def _finish(job: Job, wording: Wording) -> None:
    body = {"type": "furnish", "granted": job.data, "wording": wording.model_dump(mode="json")}
    proposals.submit(job, [Proposal(body=body)])


def _plainly(job: Job) -> None:
    words = job.data["words"] or "something"
    _finish(job, Wording(name=words, seen_as=words))


@model_job("introduce", fallback=_plainly)
def word_it(job: Job) -> None:
    granted, viewer = Granted.model_validate(job.data), Viewer(job.campaign, None)
    scene, shape = stage.scene(viewer, granted.room), SHAPES[granted.kind]
    if scene is None:
        return
    if granted.kind == "item" and prompting.is_small():
        # A mug is not worth the minute that a small model takes over the list of goods.
        _plainly(job)
        return
    # Everyone there may read what is written, so it draws only on what they have all been told.
    told = earlier_passages([seat.id for seat in viewer.seats if any(map(scene.get, seat.characters))])
    sections = [
        *_goods(granted.kind, levelling.party_level(viewer)),
        prompting.table(job.campaign),
        surroundings.place(scene),
        Section("told", told[-RECENT_PROSE:], worth=2, oldest_first=True),
        Section("wanted", [granted.words], worth=9, keep=1),
    ]
    prompt = prompting.compose(f"author/{granted.kind}.txt", sections, shape)
    _finish(job, ask(job, Role.AUTHOR, prompt, shape, lambda said: Wording(**said.model_dump())))


def _goods(kind: Kind, level: int) -> list[Section]:
    dearest = {"item": introductions.dearest_find(level), "person": introductions.dearest_ware(level)}
    return [surroundings.menu("goods", list(surroundings.mundane(dearest[kind])))] if kind in dearest else []
