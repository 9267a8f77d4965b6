"""Speech on a small model: what one line comes to, for the one NPC who is addressed or nearest."""

from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel

from llm import prompting
from llm.calls import Prompt
from llm.ndl.syntax import plain
from llm.prompting import Section
from llm.referee import gists
from llm.referee.hero import Hero
from llm.referee.shapes import Hearing, Said
from llm.referee.sheet import Thing, as_id
from world.scene import Occupant

LONGEST_SUBJECT = 80
_ASKING = ("question", "chat", "ask_favor")
_MEANS: dict[str, dict[str, Any]] = {
    "chat": {"do": "answer"},
    "question": {"do": "answer"},
    "ask_favor": {"do": "request", "severity": "favor"},
    "demand_obedience": {"do": "request", "severity": "submission"},
    "demand_surrender": {"do": "demand_surrender"},
    "recruit": {"do": "recruit"},
    "promise": {"do": "promise"},
    **{verb: {"do": "socialise", "how": verb} for verb in ("insult", "threaten", "thank", "apologise")},
}

if TYPE_CHECKING:
    Word = str
else:
    Word = Literal[(*_MEANS,)]


class Drift(BaseModel, extra="forbid"):
    about: str
    kind: Word


def _subjects(hero: Hero, npc: Occupant) -> dict[str, Thing]:
    ids = (npc.id, npc.who.to(hero.id).id)
    return {handle: each for handle, each in hero.sheet.things.items() if each.of in ids and each.kind != "promise"}


def prompt(hero: Hero, npc: Occupant, words: str) -> Prompt:
    gists.name_everyone(hero.sheet)
    hero.dealings()
    hero.knowledge([npc])
    lines = [f"{handle}: {plain(each.label, LONGEST_SUBJECT)}" for handle, each in _subjects(hero, npc).items()]
    subjects = Section("subjects", lines, keep=len(lines))
    return prompting.compose("drift.txt", [subjects, Section("player", [words], keep=1)], Drift, closing="=>")


def hearing(hero: Hero, npc: Occupant, drift: Drift) -> Hearing:
    """A subject that is not listed, or that does not suit the kind, is left out."""
    person, about = hero.person(npc), _subjects(hero, npc).get(as_id(drift.about))
    said = Said(**_MEANS[drift.kind], who=person.handle if person else "")
    if about and about.kind == "topic" and drift.kind in _ASKING:
        said.do, said.what = "converse", about.handle
    elif about and about.kind == "request" and drift.kind in ("question", "ask_favor", "demand_obedience", "recruit"):
        said.do, said.what = "request", about.handle
    elif about and about.kind == "fact" and drift.kind == "question":
        said.tell = [about.handle]
    return Hearing(steps=[said])
