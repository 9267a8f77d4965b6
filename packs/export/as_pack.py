"""The readable part of an export: the world as it stands, written as a pack from which a new game could start."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property

from pydantic import BaseModel

from campaigns.authoring.kinds import KINDS
from campaigns.authoring.parts import MAX_LISTED
from campaigns.authoring.walking import references
from campaigns.fields import MAX_NAME
from characters.compendium.library import KINDS as ENTRY_KINDS
from characters.homebrew import shelved
from characters.models import Homebrew
from characters.stacks import MAX_COUNT
from combat.encounters.prepared import EncounterSpec
from packs.export.tables import Row, Tables, name_of
from packs.parts.characters import PackCharacter
from packs.parts.exits import PackExit
from packs.parts.rooms import PackRoom
from rules import terrain
from rules.grid import MAX_SIDE
from rules.trade import COPPER_PER_GOLD
from rules.wording import numbered
from social.talk.specs import Mindful


def sections(tables: Tables) -> Row:
    world = _World(defaultdict(list, tables))
    cast = [world.character(row) for row in world.cast.values()]
    found = {
        "rooms": _named_apart([*map(world.room, world.rooms.values()), *world.wings()]),
        "characters": _named_apart(cast),
        **{kind.plural: [_led(row["spec"]) for row in tables.get(name_of(kind.model), ())] for kind in KINDS.values()},
        "homebrew": _said({f"{kind}s": list(world.brewed(kind)) for kind in ENTRY_KINDS}),
    }
    return _said(found)


def _said(fields: Row) -> Row:
    return {name: value for name, value in fields.items() if value}


def _led(fields: Row) -> Row:
    return {name: fields[name] for name in ("key", "name") if name in fields} | fields


def _alike(part: type[BaseModel], row: Row) -> Row:
    """The columns that a pack has a field of the same name for, short of those at its default."""
    shared = {name: field.default for name, field in part.model_fields.items() if name in row}
    return {name: row[name] for name, default in shared.items() if row[name] not in (default, None, "", {})}


def _free(word: str, joiner: str, taken: set[str]) -> str:
    return next(each for each in numbered(word, joiner, cut_to=MAX_NAME - 7) if each.casefold() not in taken)


def _named_apart(parts: list[Row]) -> list[Row]:
    """A pack lets no two share a name."""
    taken: set[str] = set()
    for part in parts:
        part["name"] = _free(part["name"], " ", taken)
        taken.add(part["name"].casefold())
    return parts


def _gold(cp: int) -> float:
    return cp / COPPER_PER_GOLD if cp % COPPER_PER_GOLD else cp // COPPER_PER_GOLD


def _stacked(items: list[Row]) -> list[Row | str]:
    """Those that are alike become one with a count, and a plain one its slug."""
    stacks: list[Row | str] = []
    for fields, many in Counter(tuple(each.items()) for each in items).items():
        item: Row = {name: list(value) if name == "at" else value for name, value in fields}
        for left in range(many, 0, -MAX_COUNT):
            stack: Row = item | ({"count": min(left, MAX_COUNT)} if left > 1 else {})
            stacks.append(stack["slug"] if stack.keys() == {"slug"} else stack)
    return stacks


class _World:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.rooms = self._by("room", "id")
        self.items = self._by("item", "id")
        self.places = self._by("placement", "character")
        self.leaders = self._by("following", "follower")
        self.library = shelved(Homebrew(kind=e["kind"], slug=e["slug"], data=e["data"]) for e in tables["homebrew"])
        self.specs = [
            kind.spec.model_validate(e["spec"]) for kind in KINDS.values() for e in tables[name_of(kind.model)]
        ]
        self.offstage = _free("offstage", "-", {row["key"].casefold() for row in self.rooms.values()})
        # The cells that are given out, and whether anyone has been put offstage.
        self.taken: set[tuple[str, int, int]] = set()
        self.waiting = False
        self._grouped: dict[str, Mapping[str, list[Row]]] = {}

    def _by(self, table: str, column: str) -> dict[str, Row]:
        return {row[column]: row for row in self.tables[table]}

    def _of(self, table: str, column: str, owner: Row) -> list[Row]:
        if table not in self._grouped:
            groups = self._grouped[table] = defaultdict(list)
            for row in self.tables[table]:
                groups[row[column]].append(row)
        return self._grouped[table][owner["id"]]

    @cached_property
    def named(self) -> dict[str, set[str]]:
        """The keys that authored things and locks rely on, by noun."""
        named = defaultdict(set, item={way["lock_key"] for way in self.tables["exit"]} - {""})
        for spec in self.specs:
            for _, noun, key in references(spec):
                named[noun].add(key)
        return named

    @cached_property
    def cast(self) -> dict[str, Row]:
        """Guises, and the monsters that fights make, are made again in play."""
        passing = {row["id"] for row in self.tables["character"] if row["guise_of"] or row["unnamed"]}
        needed = {
            row["id"] for row in self.tables["character"] if row["playable"] or row["key"] in self.named["character"]
        }
        kept = {id: row for id, row in self._by("character", "id").items() if id in needed or id not in passing}
        return {id: row | {"playable": False} if row["key"] in self.parts else row for id, row in kept.items()}

    @cached_property
    def parts(self) -> set[str]:
        """Those who are written as NPCs. One who has since become a hero is an NPC again in a new game."""
        fights = [each for each in self.specs if isinstance(each, EncounterSpec)]
        fighters = {member.character for fight in fights for _, member in fight.members() if member.character}
        return fighters | {each.npc for each in self.specs if isinstance(each, Mindful)}

    @cached_property
    def posts(self) -> dict[str, str]:
        """The room in which a prepared fight expects someone, by key."""
        fights = [each for each in self.specs if isinstance(each, EncounterSpec)]
        return {member.character: fight.room for fight in fights for member in fight.participants if member.character}

    def brewed(self, kind: str) -> Iterator[Row]:
        for row in self.tables["homebrew"]:
            if row["kind"] == kind:
                entry = {name: value for name, value in row["data"].items() if name != "slug"}
                yield _led(entry | _said({"key": row["slug"], "shared": row["shared"]}))

    def item(self, row: Row) -> Row:
        own_name = not row["slug"] or row["name"] != self.library.item(row["slug"]).name
        fields = {name: row[name] for name in ("slug", "key", *["name"] * own_name, "description")}
        return _said(fields) | ({} if row["worth_cp"] is None else {"gp": _gold(row["worth_cp"])})

    def room(self, row: Row) -> Row:
        room = _alike(PackRoom, row | {"walls": None})
        if row["walls"] or any(row["terrain"].values()):
            room["map"] = terrain.draw(row["width"], row["height"], row["walls"], row["terrain"])
        else:
            room["size"] = [row["width"], row["height"]]
        exits = [self.way(each) for each in self._of("exit", "room", row)]
        lying = [
            self.item(self.items[each["item"]])
            | {"at": (each["x"], each["y"])}
            | ({"hidden": True, "dc": each["dc"]} if each["hidden"] else {})
            for each in self._of("loose_item", "room", row)
        ]
        coins = [{"gp": _gold(e["cp"]), "at": [e["x"], e["y"]]} for e in self._of("loose_coin", "room", row) if e["cp"]]
        return room | _said({"exits": exits, "items": [*_stacked(lying), *coins]})

    def way(self, row: Row) -> Row:
        beyond = {"to": self.rooms[row["to"]]["key"]} if row["to"] else {"arrive": None}
        return _alike(PackExit, row | beyond)

    def character(self, row: Row) -> Row:
        held = self._of("item", "holder", row)
        leader = self.cast.get(self.leaders.get(row["id"], {}).get("leader", ""), {})
        more = {
            "follows": leader.get("key"),
            "equipped": _stacked([self.item(each) for each in held if each["equipped"]]),
            "items": _stacked([self.item(each) for each in held if not each["equipped"]]),
            "gp": _gold(row["purse_cp"]),
        }
        return _alike(PackCharacter, row) | self.place(row) | _said(more | self.feelings(row))

    def place(self, row: Row) -> Row:
        here = self.places.get(row["id"])
        room = self.rooms[here["room"]]["key"] if here else None
        if (post := self.posts.get(row["key"], room)) != room:
            return {"room": post}
        if here is None:
            self.waiting |= not row["playable"]
            return {"reserve": True} if row["playable"] else {"room": self.offstage}
        cell = (here["room"], here["x"], here["y"])
        at = None if cell in self.taken else [here["x"], here["y"]]
        self.taken.add(cell)
        return _said({"room": room, "at": at, "hidden": here["stealth"] and min(here["stealth"], 40)})

    def feelings(self, row: Row) -> Row:
        """The first that a pack has space for."""
        every = [] if row["playable"] else self._of("relationship", "npc", row)
        felt = [each for each in every if each["toward"] in self.cast and each["toward"] != row["id"]][:MAX_LISTED]
        by_key = {self.cast[each["toward"]]["key"]: each for each in felt}
        return {
            "regard": {key: each["regard"] for key, each in by_key.items()},
            "romance": {key: each["romance"] for key, each in by_key.items() if each["romance"] and row["adult"]},
        }

    def wings(self) -> list[Row]:
        """A room with no way in, for those who are nowhere, and for lost things that the story names."""
        lying = {each["item"] for each in self.tables["loose_item"]}
        there = {row["key"] for row in self.items.values() if row["holder"] in self.cast or row["id"] in lying}
        last_seen = {
            row["key"]: self.item(row) for row in self.items.values() if row["key"] and row["key"] not in there
        }
        lost = self.named["item"] - there - set(self.library.slugs("item"))
        items = [last_seen.get(key, {"key": key, "name": key}) for key in sorted(lost)]
        room = {"key": self.offstage, "name": "Offstage", "size": [MAX_SIDE // 2] * 2} | _said({"items": items})
        return [room] if items or self.waiting else []
