"""An NPC from the DM's brief."""

from collections.abc import Sequence

from pydantic import BaseModel, Field

from campaigns import proposals
from campaigns.declarations import Command, command
from campaigns.events import Noted
from campaigns.fields import Ref, Words
from campaigns.models import Job
from campaigns.proposals import Proposal
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import levelling
from llm import calls, prompting
from llm.asking import ask, model_job
from llm.author import people, surroundings
from llm.author.people import Person
from llm.author.wording import fresh_name, key_for
from llm.models import Role
from llm.prompting import Section
from rules import adventures
from world import stage


@command("write_npc", sender="dm", listed=False)
class WriteNpc(Command):
    """Have the model write an NPC, with a secret, a want, a fear, topics and requests. They arrive in a later turn."""

    brief: Words = Field(description="Such as “a tax collector who is afraid of geese”.")
    room: Ref | None = Field(None, description="Where they appear. With none, they wait offstage for you to look over.")

    def run(self, turn: Turn) -> None:
        if not calls.usable(turn.campaign):
            raise Refusal("no_model", "This campaign has no model to write with.")
        room = stage.any_room(turn, self.room).id if self.room else None
        seats = [seat.id for seat in turn.seats if seat.is_dm]
        turn.schedule("write_npc", {"brief": self.brief, "room": room, "seats": seats}, lane="author:people")
        turn.announce(Noted(text=f"The author is writing an NPC: {self.brief}"), [])


@model_job("write_npc")
def write_npc(job: Job) -> None:
    viewer, room = Viewer(job.campaign, None), job.data["room"]
    level, scene = levelling.party_level(viewer), stage.scene(viewer, room) if room else None
    sections = [
        *people.menus(level, adventures.MOST_HEROES),
        prompting.table(job.campaign),
        *([surroundings.place(scene)] if scene else []),
        Section("wanted", [job.data["brief"]], worth=9, keep=1),
    ]
    prompt = prompting.compose("author/npc.txt", sections, Person)
    person = ask(
        job, Role.AUTHOR, prompt, Person, lambda said: people.check(_factless(said), (), level, adventures.MOST_HEROES)
    )
    name = fresh_name(person.name, surroundings.names_of_people(viewer))
    key = key_for(name, job.id[:6])
    made = people.body(person, level) | {"name": name, "key": key, "room": scene.id if scene else None}
    bodies = [{"type": "create_character", **made}]
    bodies += [{"type": f"create_{noun}", **each} for noun, all_ in people.mind(person, key).items() for each in all_]
    proposals.submit(job, [Proposal(body=body) for body in bodies])


def _factless(person: Person) -> Person:
    """The campaign's facts are secrets that the author has not seen, so none can be taught."""
    lists: dict[str, Sequence[BaseModel]] = {"topics": person.topics, "requests": person.requests}
    return person.model_copy(
        update={name: [each.model_copy(update={"teaches": ""}) for each in listed] for name, listed in lists.items()}
    )
