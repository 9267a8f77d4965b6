"""Making a campaign out of a pack."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction

from campaigns import batch, engine, journal, seating
from campaigns.models import GameRow, Seat
from characters.homebrew import shelved
from characters.models import Character
from packs import layout
from packs.homebrew import in_packs
from packs.parts import authored, characters, rooms
from packs.schema import Pack
from world.models import Placement


@transaction.atomic
def start_campaign(
    user: User, name: str, pack: Pack, *, dm: bool = True, rehearsal: bool = False, **settings: Any
) -> Seat:
    """Make all of a campaign or none of it, from a pack that `reading.read` gave. Returns its owner's seat."""
    seat = seating.open_campaign(user, name, dm=dm, rehearsal=rehearsal, premise=pack.premise, **settings)
    fill(seat.campaign_id, pack)
    return seating.seat_at(user, seat.campaign_id)


def fill(campaign_id: str, pack: Pack) -> None:
    """Put a pack into a campaign that is still empty, inside the caller's transaction."""
    rows = list(rows_of(pack, {}))
    for row in rows:
        row.campaign_id = campaign_id
    with journal.unjournalled():
        batch.write(rows)
    engine.execute_as_server(campaign_id, {"type": "begin"})


def rows_of(pack: Pack, living: Mapping[str, Character]) -> Iterator[GameRow]:
    """`living` holds, by key, those of its characters who have a row already."""
    brewed = in_packs.rows(pack)
    library = shelved(brewed)
    yield from brewed
    places = {each.key: rooms.row(each) for each in pack.rooms}
    cast = {each.key: living.get(each.key) or characters.row(each, library) for each in pack.characters}
    yield from places.values()
    yield from cast.values()
    cells, heroes = layout.starting_cells(pack), [each.key for each in pack.characters if each.is_hero]
    for room in pack.rooms:
        yield from rooms.furnish(room, places, library)
    for each in pack.characters:
        if key := pack.room_of(each):
            x, y = cells[each.key]
            yield Placement(character_id=cast[each.key].id, room_id=places[key].id, x=x, y=y, stealth=each.hidden)
        yield from characters.belongings(each, cast, heroes, library)
    yield from authored.rows(pack, {"room": places, "character": cast})
