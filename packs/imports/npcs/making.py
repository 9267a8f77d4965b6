"""Making the rows of NPCs whose cells have been read."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.utils.text import Truncator
from pydantic import ValidationError

from campaigns.authoring.kinds import KINDS, Spec
from campaigns.authoring.wording import causes, quoted, worded
from campaigns.desk.editors import blaming
from campaigns.models import AuthoredRow, GameRow, Resolution
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.homebrew import library_of
from characters.models import Character, Homebrew
from combat.fight import fight_in
from combat.models import Encounter
from packs.desk.names import Names
from packs.imports.kinds import Haul
from packs.imports.meanwhile import Concern
from packs.imports.naming import Index, Keys, Unfit, key_for
from packs.parts import characters
from packs.parts.characters import PackCharacter
from packs.schema import MAX_IN_A_ROOM, MAX_ITEMS
from rules.abilities import ABILITIES
from rules.errors import RuleError
from rules.grid import CELL_FEET, Cell
from social.models import Relationship
from social.talk.specs import MotiveSpec
from social.town.factions import MOST_MEMBERS, FactionSpec
from world import presence, stage
from world.editing.characters import DEFAULT_MONSTER
from world.models import Exit, Placement, Room
from world.story import cues

# What a hero says to touch a want or a fear, for which a sheet gives only the words.
ARGUMENTS = {"want": "I know you want {}. I can help.", "fear": "I know you fear {}."}
_AS_GIVEN = ("seen as", "description", "persona", "greeting", "secret", "tier", "adult", "build", "equipped", "items")


class Casting:
    def __init__(self, viewer: Viewer, room: str | None) -> None:
        self.viewer, self.haul, self.library = viewer, Haul(), library_of(viewer)
        there = Names(viewer.campaign.id)
        self.heroes = [each.row for each in creatures.heroes(viewer)]
        self.rooms = Index("room", there.rows("room").values_list("key", "name", "id"))
        with blaming("room"):
            self._room = stage.any_room(viewer, room).id if room else None
        nouns = ("character", "motive", "faction")
        self._keys = {noun: Keys(there.rows(noun).values_list("key", flat=True)) for noun in nouns}
        named = there.rows("character").filter(unnamed=False).values_list("name", flat=True)
        self._names = dict.fromkeys(map(str.casefold, named), "in this campaign")
        factions = viewer.fetch(KINDS["faction"].model._default_manager.all())
        self._factions = Index("faction", ((each.key, each.spec["name"], each) for each in factions))
        self._joining: dict[AuthoredRow, list[str]] = defaultdict(list)
        self._free: dict[str, list[Cell]] = {}
        self._ids: dict[str, str] = {}
        self._items = 0

    def add(self, fields: dict[str, Any], where: str) -> None:
        """All that can be refused comes before anything is taken or made."""
        who = _character(fields)
        if other := self._names.get(who.name.casefold()):
            raise Unfit(f"There is somebody called {quoted(who.name)} {other} already.")
        carried = sum(each.count for each in (*who.equipped, *who.items))
        if self._items + carried > MAX_ITEMS:
            raise Unfit(f"One sheet makes at most {MAX_ITEMS:,} items.")
        room = fields.get("room", self._room)
        cells = self._cells_in(room) if room else []
        for name in fields.get("faction", ()):
            self._check_space(name)
        try:
            row = characters.row(who, self.library)
        except RuleError as error:
            raise Unfit(error.detail) from None

        row.key, row.purse_cp = self._keys["character"].take(who.key), fields.get("gold", 0)
        self._names[who.name.casefold()], self._ids[row.key] = f"on {where}", row.id
        self._items += carried
        joined = [self._join(name, row.key) for name in fields.get("faction", ())]
        self.haul.add(row, row.key, row.name, self._about(who, room, joined))
        self.haul.rows += characters.belongings(who, {who.key: row}, [], self.library)
        self.haul.rows += self._motives(row.key, fields)
        for hero, level in fields.get("regard", {}).items():
            self.haul.rows.append(Relationship(npc_id=row.id, toward_id=hero, regard=level))
        if room:
            x, y = cells.pop()
            self.haul.rows.append(Placement(character_id=row.id, room_id=room, x=x, y=y))

    def finished(self) -> Haul:
        for faction, keys in self._joining.items():
            faction.spec = faction.spec | {"members": [*faction.spec.get("members", ()), *keys]}
            self.haul.rows.append(faction)
        self.haul.afterwards.append(self._settle)
        self.haul.concerns = self._concerns()
        return self.haul

    def _concerns(self) -> dict[type[GameRow], Concern]:
        """Narrow enough that a table can walk, talk and fight elsewhere while a long sheet is read."""
        rooms, made = self._free, self.haul.created
        keys, names = {each.key.casefold() for each in made}, {each.name.casefold() for each in made}
        cells = {(each.room_id, *each.at) for each in self.haul.rows if isinstance(each, Placement)}

        def clashes(row: dict[str, Any]) -> bool:
            return row["key"].casefold() in keys or row["name"].casefold() in names

        return {
            Character: lambda row: (clashes(row) or row["playable"]) and (row["key"], row["name"]),
            Homebrew: lambda row: row,
            KINDS["faction"].model: lambda row: row,
            KINDS["motive"].model: lambda row: row["key"],
            Room: lambda row: row["id"] in rooms and (row["width"], row["height"], row["walls"]),
            Exit: lambda row: (row["room_id"] in rooms or row["to_id"] in rooms) and (row["at"], row["arrive"]),
            Placement: lambda row: (row["room_id"], row["x"], row["y"]) in cells,
            Encounter: lambda row: row["room_id"] in rooms and row["status"] == Encounter.Status.ACTIVE,
            Resolution: lambda row: row["place"] in rooms,
        }

    def _settle(self, turn: Turn) -> None:
        watched = Placement.objects.filter(room__in=self._free, character__playable=True)
        for room in dict.fromkeys(each.room_id for each in turn.fetch(watched)):
            presence.meet(turn, stage.any_room(turn, room))
        cues.after_an_edit(turn)

    def _cells_in(self, room: str) -> list[Cell]:
        """The free cells, those nearest to the middle last. Doorways are kept clear."""
        scene = stage.scene(self.viewer, room)
        if scene is None:
            raise Unfit("Its room has just been deleted.")
        name = scene.room.name
        if room not in self._free:
            if fight_in(scene) or self.viewer.is_held(room):
                raise Unfit(f"Play in {name} is in a fight or waits for a decision, so nobody can be put there now.")
            grid, taken = scene.grid, {*scene.taken(), *(door.at for door in scene.doors)}
            floor = grid.within(grid.edge("up"), CELL_FEET * max(grid.width, grid.height))
            space = max(0, MAX_IN_A_ROOM - len(scene.occupants))
            self._free[room] = [each for each in floor if each not in taken][:space][::-1]
        if not self._free[room]:
            raise Unfit(f"There is no space left in {name}.")
        return self._free[room]

    def _check_space(self, name: str) -> None:
        faction = self._factions.get(name)
        if faction and len(faction.spec.get("members", ())) + len(self._joining.get(faction, ())) >= MOST_MEMBERS:
            raise Unfit(f"{quoted(name)} has {MOST_MEMBERS:,} members, which is the most that a faction can.")

    def _join(self, name: str, key: str) -> str:
        """A faction that the campaign lacks is founded."""
        faction = self._factions.get(name)
        if faction is None:
            spec = FactionSpec(key=self._keys["faction"].take(key_for(name, "faction")), name=name)
            faction = self._authored("faction", spec)
            self._factions.add(spec.key, name, faction)
        if self._joining[faction][-1:] != [key]:
            self._joining[faction].append(key)
        return f"{faction.spec['name']}{' (a new faction)' if faction._state.adding else ''}"

    def _motives(self, npc: str, fields: dict[str, Any]) -> Iterator[AuthoredRow]:
        for kind, argument in ARGUMENTS.items():
            for text in fields.get(f"{kind}s", ()):
                said = argument.format(Truncator(text.rstrip(".")).chars(160))
                key = self._keys["motive"].take(f"{npc[:80]}-{kind}")
                spec = {"key": key, "npc": npc, "kind": kind, "text": text, "argument": said}
                yield self._authored("motive", MotiveSpec.model_validate(spec))

    def _authored(self, noun: str, spec: Spec) -> AuthoredRow:
        row = KINDS[noun].model()
        KINDS[noun].fill(row, spec, lambda _, key: self._ids[key])
        return row

    def _about(self, who: PackCharacter, room: str | None, factions: list[str]) -> str:
        place = self.viewer.loaded(Room, room or "")
        parts = [self.library.monster(who.monster).name if who.monster else "A build of their own"]
        parts += [f"in {place.name}" if place else "offstage", *(f"of {each}" for each in factions)]
        return ", ".join(parts)


def _character(fields: dict[str, Any]) -> PackCharacter:
    name = " ".join(filter(None, [fields["name"], fields.get("surname")]))
    abilities = {each: fields[each] for each in ABILITIES if each in fields}
    given = {each.replace(" ", "_"): fields[each] for each in _AS_GIVEN if each in fields} | {
        "key": fields.get("key") or key_for(name, "npc"),
        "name": name,
        "monster": fields.get("monster") or (None if "build" in fields else DEFAULT_MONSTER),
        "overrides": {"hp_max": fields.get("hp"), "ac": fields.get("ac"), "abilities": abilities},
    }
    try:
        return PackCharacter.model_validate(given)
    except ValidationError as error:
        told = [": ".join([*map(str, each["loc"][:1]), worded(each)]) for each in causes(error)]
        raise Unfit(" ".join(told)) from None
