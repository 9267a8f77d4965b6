"""A scene as the referee is told it, from one viewer's views, with a short handle for each thing that it may name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from django.utils.text import slugify

from campaigns import views
from campaigns.models import Campaign, Perception
from campaigns.viewers import Viewer
from llm.asking import Misfit
from llm.ndl.syntax import plain
from llm.prompting import Section, is_small
from rules.grid import Cell
from rules.wording import numbered

LONGEST_HANDLE = 24
RECENT = 8

Kind = Literal[
    "person", "exit", "room", "item", "feature", "try", "trap", "attack", "power", "topic", "request", "motive", "fact",
    "quest", "threat", "encounter", "promise",
]  # fmt: skip
type Row = dict[str, Any]


@dataclass(frozen=True)
class Thing:
    kind: Kind
    id: str
    # What the viewer calls it.
    label: str
    handle: str
    at: Cell | None = None
    # The id of whoever has it, or of the feature that it is done to.
    of: str = ""


class Sheet:
    """Building a section gives its things their handles, so build them all before looking one up."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.things: dict[str, Thing] = {}
        self._by_id: dict[tuple[Kind, str], Thing] = {}

    @classmethod
    def of_room(cls, campaign: Campaign, room: str) -> Self:
        """All that is there, secrets included."""
        viewer = Viewer(campaign, None)
        viewer.place = room
        return cls(viewer)

    @classmethod
    def of_character(cls, campaign: Campaign, character: str) -> Self:
        """Only what they perceive, so that no reading of their words can tell them more."""
        viewer = Viewer(campaign, None)
        viewer.sit_at(viewer.seat_of(character))
        viewer.become(character)
        return cls(viewer)

    def view(self, name: str) -> Row:
        return views.read(self.viewer, name)

    def name(
        self, kind: Kind, id: str, label: str, *, at: Sequence[int] | None = None, of: str = "", stem: str = ""
    ) -> str:
        """The handle of a thing, made from its label the first time."""
        if (kind, id) not in self._by_id:
            stem = shortened(stem or label) or kind
            handle = next(each for each in numbered(stem, "_") if each not in self.things)
            thing = Thing(kind, id, label, handle, (at[0], at[1]) if at else None, of)
            self.things[handle] = self._by_id[kind, id] = thing
        return self._by_id[kind, id].handle

    def extend(self, other: "Sheet") -> None:
        """Call things what another sheet of the same prompt calls them."""
        self.things |= other.things
        self._by_id |= other._by_id

    def by_id(self, kind: Kind, id: str) -> Thing | None:
        return self._by_id.get((kind, id))

    def get(self, handle: str, *kinds: Kind) -> Thing:
        thing = self.things.get(handle)
        if thing is None or (kinds and thing.kind not in kinds):
            raise Misfit(f"No {' or '.join(kinds) or 'thing'} is listed with the id '{plain(handle, 40)}'.")
        return thing

    def place(self) -> Section:
        room = self.view("room")
        lines = [f"{room['name']}. {_brief(room['description'], 3)}", *(each["text"] for each in room["traces"][-2:])]
        if room.get("secret"):
            lines.append(f"Secret: {room['secret']}")
        return Section("place", lines, worth=7, keep=1, stable=True)

    def exits(self) -> Section:
        lines = []
        for way in self.view("room")["exits"]:
            label = way["name"] or f"the way {way['direction']}"
            handle = self.name("exit", way["id"], label, at=way["at"], stem=way["direction"])
            to = way["to"] and f"to {way['to']}"
            lines.append(line(handle, way["name"], way["state"], to, way.get("hidden") and "hidden"))
        return Section("exits", lines, worth=8, keep=4)

    def people(self) -> Section:
        stances = {each["id"]: each for each in self._fighters()}
        lines = []
        for each in sorted(self.view("room")["occupants"], key=lambda each: each["kind"] != "hero"):
            fighter = stances.get(each["id"], {})
            lines.append(
                line(
                    self.name("person", each["id"], each["label"], at=each["at"]),
                    each["label"],
                    each["kind"] == "hero" and "a hero",
                    fighter.get("stance") == "hostile" and "a foe",
                    fighter.get("standing") == "surrendered" and "surrendered",
                    each["life"] != "up" and each["life"],
                    each["hidden"] and "hiding",
                    *each["conditions"],
                    not is_small() and each["kind"] != "hero" and _brief(each["description"]),
                )
            )
        return Section("people", lines, worth=9, keep=12)

    def _fighters(self) -> list[Row]:
        fight = self.view("encounter")
        return fight["combatants"] if fight["status"] == "active" else []

    def foes(self) -> list[Thing]:
        hostile = (each for each in self._fighters() if each["stance"] == "hostile" and each["life"] == "up")
        return [person for each in hostile if (person := self.by_id("person", each["id"]))]

    def dead(self) -> list[Thing]:
        bodies = (each for each in self.view("room")["occupants"] if each["life"] == "dead")
        return [person for each in bodies if (person := self.by_id("person", each["id"]))]

    @property
    def fighting(self) -> bool:
        return bool(self._fighters())

    def furniture(self) -> Section:
        return Section("things here", list(self._furniture()), worth=7, keep=6)

    def _furniture(self) -> Iterator[str]:
        room = self.view("room")
        for each in room["features"]:
            handle = self.name("feature", each["id"], each["name"], at=each["at"])
            tries = [self.name("try", one["id"], one["label"], of=each["id"]) for one in each["interactions"]]
            secret = each.get("secret") and f"secret: {each['secret']}"
            yield line(handle, each["name"], each.get("hidden") and "hidden", secret, listed("try", tries))
        for each in (*room["items"], *room["coins"]):
            handle = self.name("item", each["id"], each["name"], at=each["at"])
            yield line(handle, each["name"], "lying loose", each.get("hidden") and "hidden")
        for each in room["traps"]:
            yield line(self.name("trap", each["id"], each["name"]), each["name"], f"a trap, {each['state']}")

    def recent(self, character: str) -> Section:
        """The last things that someone perceived."""
        latest = Perception.objects.filter(campaign=self.viewer.campaign, character=character).order_by("-ordinal")
        texts = latest.values_list("text", flat=True)[: RECENT // 2 if is_small() else RECENT]
        return Section("just now", [_brief(text, 2) for text in reversed(texts)], worth=3, oldest_first=True)


def shortened(label: str) -> str:
    words = [word for word in slugify(label).split("-") if word not in ("", "a", "an", "the")]
    while len(words) > 1 and len("_".join(words)) > LONGEST_HANDLE:
        words.pop()
    return "_".join(words)[:LONGEST_HANDLE]


def as_id(word: str) -> str:
    return "_".join(word.lower().split())


def _brief(text: str, size: int = 1) -> str:
    return plain(text, size * (70 if is_small() else 200))


def listed(word: str, handles: list[str]) -> str:
    return f"{word}: {', '.join(handles)}" if handles else ""


def line(handle: str, *notes: object) -> str:
    return f"{handle}: {'; '.join(str(note) for note in notes if note)}"
