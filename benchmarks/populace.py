"""Fills a site's database for `big_campaign`. One played line and one NPC are copied as often as is asked."""

import json
from copy import copy

from django.contrib.auth.models import User
from django.db import connection
from django.test import Client

from benchmarks.shared import HEROES, PACK
from campaigns import batch, engine, journal, seating
from campaigns.ids import new_id, next_ordinal
from campaigns.models import Entry, EventRecord, Perception, Seat, TurnRecord
from characters.models import Character, Item
from packs import install, reading
from social.models import Relationship
from social.models.requests import Topic
from world.models import Knower, Placement, Room

ROOMS, SIDE = 50, 12
VILLAGER = {
    "key": "n0",
    "name": "Villager 0",
    "monster": "commoner",
    "room": "r0",
    "description": "Weathered, watchful, and in no hurry to be anywhere else. " * 3,
    "secret": "Owes the miller more than they can pay.",
    "items": ["dagger"],
    "regard": {HEROES[0]: 70},
    "topics": [{"key": "t0", "label": "The harvest", "answer": "Thin, this year."}],
}


def fill(npcs, entries):
    """Print the campaign's id, and a cookie for the DM and for a player. Each of their feeds has `entries`."""
    rooms = [
        {"key": f"r{n}", "name": f"Street {n}", "size": [SIDE, SIDE]}
        | {"exits": [{"direction": "west", "to": f"r{n - 1}" if n else "hall"}]}
        for n in range(ROOMS)
    ]
    facts = [{"key": "flood", "text": "The dam is cracked.", "known_by": ["n0"]}]
    pack = PACK | {"rooms": PACK["rooms"] + rooms, "characters": [*PACK["characters"], VILLAGER], "facts": facts}
    dm = install.start_campaign(User.objects.create_user("dm"), "Benchmark", reading.read(pack, "pack"))
    player = seating.accept(User.objects.create_user("player"), seating.invite(dm).code, HEROES[0])
    said = engine.execute(player, {"type": "say", "text": "Has anyone seen the miller today?"}).turn
    with journal.unjournalled():
        _populate(dm.campaign, npcs)
        _repeat(said, entries)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
    print(json.dumps({"campaign": dm.campaign_id, "dm": _cookie(dm), "player": _cookie(player)}))


def _like(row, **changes):
    twin = copy(row)
    vars(twin).update(changes, id=new_id(), ordinal=next_ordinal())
    return twin


def _populate(campaign, npcs):
    first = Character.objects.get(campaign=campaign, key="n0")
    place = Placement.objects.get(character=first)
    streets = list(Room.objects.filter(campaign=campaign, key__startswith="r"))
    people = {n: _like(first, key=f"n{n}", name=f"Villager {n}") for n in range(1, npcs)}
    batch.write(people.values())
    cells = {n: dict(zip("yx", divmod(n // ROOMS, SIDE), strict=True)) for n in people}
    batch.write(
        [_like(place, character_id=who.id, room_id=streets[n % ROOMS].id, **cells[n]) for n, who in people.items()]
    )
    for model, column in ((Item, "holder_id"), (Relationship, "npc_id"), (Knower, "character_id")):
        row = model.objects.get(**{column: first.id})
        batch.write([_like(row, **{column: who.id}) for who in people.values()])
    topic = Topic.objects.get(npc=first)
    specs = {who.id: topic.spec | {"key": f"t{n}", "npc": who.key} for n, who in people.items()}
    batch.write([_like(topic, npc_id=npc_id, key=spec["key"], spec=spec) for npc_id, spec in specs.items()])


def _repeat(turn, entries):
    """Each copy has its turn, its event, the speaker's memory, and an entry for both seats."""
    record, key = TurnRecord.objects.get(key=turn), "left(md5(n::text), 16)"
    _copy(record, 1, entries, key=key)
    _copy(EventRecord.objects.filter(turn=turn)[0], 1, entries, turn=key)
    _copy(Perception.objects.filter(turn=turn)[0], 1, entries, turn=key, id=key, ordinal="ordinal + n")
    for seat in Seat.objects.filter(campaign=record.campaign_id):
        _copy(Entry.objects.get(seat=seat, turn=turn, type="speech"), seat.last_seq + 1, entries, turn=key, seq="n")
        Seat.objects.filter(id=seat.id).update(last_seq=entries, read_seq=entries)


def _copy(row, first, last, **changes):
    """Once for each `n` from first to last. `changes` are SQL."""
    names = [each.column for each in row._meta.concrete_fields if each.column != "id" or "id" in changes]
    values, table = ", ".join(changes.get(name, name) for name in names), row._meta.db_table
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({', '.join(names)})"
            f" SELECT {values} FROM {table}, generate_series(%s::int, %s::int) n WHERE id = %s",
            [first, last, row.id],
        )


def _cookie(seat):
    client = Client()
    client.force_login(seat.user)
    return "; ".join(f"{name}={each.value}" for name, each in client.cookies.items())
