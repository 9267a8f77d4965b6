"""Making a campaign out of a pack."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction

from campaigns import engine, journal, seating
from campaigns.models import GameRow, Seat
from characters import creatures
from characters.compendium.library import Library
from characters.compendium.published_items import COPPER_PER_GOLD
from characters.homebrew import shelved
from characters.models import Character, Item
from combat.models import Encounter
from packs import layout
from packs.homebrew import in_packs
from packs.schema import EVERY_HERO, Pack, PackCharacter, PackEncounter, PackItem, PackRoom
from rules.grid import opposite
from social.models import Relationship, Request
from world.models import Exit, LooseItem, Placement, Room

BATCH = 1_000


@transaction.atomic
def start_campaign(
    user: User, name: str, pack: Pack, *, dm: bool = True, rehearsal: bool = False, **settings: Any
) -> Seat:
    """Make all of a campaign or none of it, from a pack that `reading.read` gave. Returns its owner's seat."""
    seat = seating.open_campaign(user, name, dm=dm, rehearsal=rehearsal, premise=pack.premise, **settings)
    tables: dict[type[GameRow], list[GameRow]] = defaultdict(list)
    for row in _rows(pack):
        row.campaign_id = seat.campaign_id
        tables[type(row)].append(row)
    with journal.unjournalled():
        for model, rows in tables.items():
            model._default_manager.bulk_create(rows, BATCH)
    engine.execute_as_server(seat.campaign_id, {"type": "begin"})
    return seating.seat_at(user, seat.campaign_id)


def _rows(pack: Pack) -> Iterator[GameRow]:
    brewed = in_packs.rows(pack)
    library = shelved(brewed)
    yield from brewed
    rooms = {each.key: _room(each) for each in pack.rooms}
    cast = {each.key: _character(each, library) for each in pack.characters}
    yield from rooms.values()
    yield from cast.values()
    cells, heroes = layout.starting_cells(pack), [each.key for each in pack.characters if each.is_hero]
    for room in pack.rooms:
        yield from _furnish(room, rooms, library)
    for each in pack.characters:
        own = cast[each.key].id
        if key := pack.room_of(each):
            yield Placement(character_id=own, room_id=rooms[key].id, x=cells[each.key][0], y=cells[each.key][1])
        yield from (_item(item, library, holder_id=own, equipped=True) for item in each.equipped)
        yield from (_item(item, library, holder_id=own) for item in each.items)
        yield from (Request(npc_id=own, **request.model_dump()) for request in each.requests)
        for toward, regard in _regards(each, heroes).items():
            yield Relationship(npc_id=own, toward_id=cast[toward].id, regard=regard)
    for fight in pack.encounters:
        yield _encounter(fight, rooms[fight.room], cast, library)


def _room(room: PackRoom) -> Room:
    grid = room.grid
    return Room(
        **room.model_dump(include={"key", "name", "description", "secret", "acoustics"}),
        width=grid.width,
        height=grid.height,
        walls=sorted(map(list, grid.walls)),
        entrance=list(room.entrance) if room.entrance else None,
        atmospherics=list(dict.fromkeys(room.atmospherics)),
    )


def _furnish(room: PackRoom, rooms: dict[str, Room], library: Library) -> Iterator[GameRow]:
    here = rooms[room.key]
    grid = here.grid
    for way in room.exits:
        yield Exit(
            **way.model_dump(include={"direction", "state", "hidden", "dc"}),
            room_id=here.id,
            to_id=rooms[way.to].id,
            at=list(way.at or grid.edge(way.direction)),
            arrive=list(way.arrive or rooms[way.to].grid.edge(opposite(way.direction))),
        )
    middle = grid.edge("up")
    for each in room.items:
        item, (x, y) = _item(each, library), each.at or middle
        yield item
        yield LooseItem(item_id=item.id, room_id=here.id, x=x, y=y)


def _character(who: PackCharacter, library: Library) -> Character:
    row = Character(
        **who.model_dump(include={"key", "name", "seen_as", "description", "greeting", "secret", "tier"}),
        playable=who.is_hero,
        monster=library.monster(who.monster).slug if who.monster else "",
        build=who.build.stored() if who.build else None,
        overrides=who.overrides.model_dump(mode="json", exclude_defaults=True),
        purse_cp=round(who.gp * COPPER_PER_GOLD),
    )
    row.hp = creatures.derive_sheet(row, library).hp_max
    return row


def _item(item: PackItem, library: Library, **fields: Any) -> Item:
    info = library.item(item.slug)
    return Item(slug=info.slug, name=item.name or info.name, **fields)


def _regards(npc: PackCharacter, heroes: list[str]) -> dict[str, int]:
    named = dict(npc.regard)
    return dict.fromkeys(heroes, named.pop(EVERY_HERO)) | named if EVERY_HERO in named else named


def _encounter(fight: PackEncounter, room: Room, cast: dict[str, Character], library: Library) -> Encounter:
    """Characters are stored by id, so that the fight survives a change of key."""
    participants = [
        each.model_dump(mode="json", exclude_defaults=True)
        | ({"monster": library.monster(each.monster).slug} if each.monster else {})
        | ({"character": cast[each.character].id} if each.character else {})
        for each in fight.participants
    ]
    return Encounter(
        key=fight.key,
        room_id=room.id,
        status=Encounter.Status.PREPARED,
        opening=fight.opening,
        participants=participants,
        relations=[list(each) for each in fight.relations],
    )
