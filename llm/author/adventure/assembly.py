"""From the pieces so far to a pack. Every cell, exit and number is chosen here."""

from collections.abc import Iterator
from random import Random
from typing import Any

from llm.author import floors, people
from llm.author.adventure import mapping, plots
from llm.author.adventure.shapes import Brief, Draft, Feature, Fight, Place, PlannedRoom
from packs.schema import FORMAT
from rules import adventures, introductions, terrain
from rules.grid import Cell, Grid

type Data = dict[str, Any]

STATES = {"door": "closed", "locked": "locked"}
FOES = "foes"
FAILED = "Nothing comes of it this time."


class Assembly:
    def __init__(self, draft: Draft, brief: Brief) -> None:
        self.draft, self.brief, self.outline = draft, brief, draft.plan
        self.ways = mapping.ways(self.outline)
        self.places = {each.key: each for each in draft.places.rooms} if draft.places else {}
        self.plans = {each.key: self._plan(each.key) for each in self.outline.rooms}
        self.spots = {key: self._spots(key) for key in self.plans}

    def pack(self) -> Data:
        draft = self.draft
        minds = [people.mind(person, key) for key, person in draft.people.items()]
        return {
            "format": FORMAT,
            "title": self.outline.title,
            "premise": self.outline.premise,
            "rooms": list(map(self._room, self.outline.rooms)),
            "characters": list(self._characters()),
            "facts": list(self._facts()),
            "features": list(map(self._feature, draft.found.features)),
            **{f"{noun}s": [each for mind in minds for each in mind[noun]] for noun in ("topic", "motive", "request")},
            "encounters": list(map(self._encounter, draft.battles)),
            "quests": plots.quests(draft, self.brief),
            "threats": plots.threats(draft),
        }

    def _plan(self, key: str) -> list[str]:
        place, exits = self.places.get(key), list(mapping.sides(self.ways, key))
        size, floor = (place.size, place.floor) if place else ("large", "clear")
        return floors.plan(size, floor, exits, f"{self.outline.title}:{key}")

    def _spots(self, key: str) -> Iterator[Cell]:
        """Bare floor that is no doorway, with the cells that are clear of the doorways first."""
        plan, exits = self.plans[key], mapping.sides(self.ways, key)
        grid = Grid(len(plan[0]), len(plan))
        kept = {grid.edge("up"), *map(grid.edge, exits)}
        bare = [(x, y) for x, y in terrain.marked(plan, terrain.FLOOR) if (x, y) not in kept]
        Random(key).shuffle(bare)
        return iter(sorted(bare, key=lambda cell: any(max(abs(cell[0] - x), abs(cell[1] - y)) < 2 for x, y in kept)))

    def _spot(self, room: str) -> Cell | None:
        return next(self.spots[room], None)

    def _room(self, room: PlannedRoom) -> Data:
        ways = [way for way in self.ways if way.room == room.key]
        things = [each for each in self.draft.found.things if each.room == room.key]
        items = [each.model_dump(exclude={"room"}) for each in things] + list(self._keys_in(room.key))
        return {
            "key": room.key,
            "name": room.name,
            "map": self.plans[room.key],
            "exits": list(map(_exit, ways)),
            "items": [each | {"at": self._spot(room.key)} for each in items],
            **(_looks(self.places[room.key]) if self.places else {}),
        }

    def _keys_in(self, key: str) -> Iterator[Data]:
        """A lock's key lies in the last room before it that is in plain reach, so no key is behind its own door."""
        evident, last = mapping.evident(self.outline), self.outline.rooms[0].key
        for room in self.outline.rooms[1:]:
            if room.entry == "locked" and last == key:
                yield {"key": _key_to(room.key), "name": "Heavy key", "description": "It fits a door not far away."}
            last = room.key if room.key in evident else last

    def _characters(self) -> Iterator[Data]:
        for planned in self.outline.people:
            person = self.draft.people.get(planned.key)
            body = people.body(person, self.brief.level) if person else {"monster": introductions.HARMLESS}
            yield body | planned.model_dump(include={"key", "name", "room"}) | {"at": self._spot(planned.room)}

    def _facts(self) -> Iterator[Data]:
        """Whoever is written as telling a fact knows it, and one that is told for the asking is not confidential."""
        written = self.draft.people
        for fact in self.draft.found.facts:
            tellers = [key for key, person in written.items() if fact.key in person.teaches]
            keepers = [key for key, person in written.items() if fact.key in person.confides]
            known_by = list(dict.fromkeys([*fact.known_by, *tellers, *keepers]))
            yield fact.model_dump() | {"known_by": known_by, "confidential": fact.confidential and not tellers}

    def _feature(self, feature: Feature) -> Data:
        made = feature.model_dump(include={"key", "name", "room", "description"}) | {"at": self._spot(feature.room)}
        learnt = [{"learn": feature.teaches}] if feature.teaches else []
        if not feature.action:
            return made | {"examined": learnt}
        use: Data = {"key": "use", "label": feature.action, "success": [{"tell": feature.outcome}, *learnt]}
        if feature.skill != "none":
            # The story may hang on it, so a failure costs time and never closes the way.
            use |= {"skill": feature.skill, "dc": adventures.dc(feature.hardness, self.brief.level)}
            use |= {"repeat": "always", "when": [{"not": {"used": feature.key}}]}
            use |= {"minutes": adventures.RETRY_MINUTES, "failure": [{"tell": FAILED}]}
        return made | {"interactions": [use]}

    def _encounter(self, fight: Fight) -> Data:
        bands = [each.model_dump() | {"side": FOES, "at": self._spot(fight.room)} for each in fight.monsters]
        return fight.model_dump(include={"key", "room", "opening"}) | {
            "participants": [*([{"character": fight.leader, "side": FOES}] if fight.leader else []), *bands],
            "relations": [["party", FOES, "hostile"]],
            "on_truce": [{"set_flag": plots.truce(fight.key)}],
        }


def _looks(place: Place) -> Data:
    said = place.model_dump(include={"description", "secret", "biome", "acoustics"})
    return said | {"atmospherics": ["DIM"] if place.light == "dim" else []}


def _key_to(room: str) -> str:
    return f"key_to_{room}"


def _exit(way: mapping.Way) -> Data:
    return {
        "direction": way.direction,
        "to": way.to,
        "state": STATES.get(way.entry, "open"),
        **({"hidden": True, "dc": adventures.HIDDEN_WAY_DC} if way.entry == "hidden" else {}),
        **({"lock_key": _key_to(way.to)} if way.entry == "locked" else {}),
    }
