"""Fills a site's database for `big_campaign`. One played line and one NPC are copied as often as is asked."""

import json
from copy import copy

from django.contrib.auth.models import User
from django.db import connection
from django.test import Client

from benchmarks.shared import HEROES, PACK
from campaigns import engine, journal, seating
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
    vars(twin).update({"id": new_id(), "ordinal": next_ordinal()} if hasattr(row, "ordinal") else {"id": None})
    vars(twin).update(changes)
    return twin


def _store(rows):
    type(rows[0]).objects.bulk_create(rows, batch_size=2000)


def _populate(campaign, npcs):
    first = Character.objects.get(campaign=campaign, key="n0")
    place = Placement.objects.get(character=first)
    streets = list(Room.objects.filter(campaign=campaign, key__startswith="r"))
    people = {n: _like(first, key=f"n{n}", name=f"Villager {n}") for n in range(1, npcs)}
    _store(list(people.values()))
    cells = {n: dict(zip("yx", divmod(n // ROOMS, SIDE), strict=True)) for n in people}
    _store([_like(place, character_id=who.id, room_id=streets[n % ROOMS].id, **cells[n]) for n, who in people.items()])
    for model, column in ((Item, "holder_id"), (Relationship, "npc_id"), (Knower, "character_id")):
        row = model.objects.get(**{column: first.id})
        _store([_like(row, **{column: who.id}) for who in people.values()])
    topic = Topic.objects.get(npc=first)
    specs = {who.id: topic.spec | {"key": f"t{n}", "npc": who.key} for n, who in people.items()}
    _store([_like(topic, npc_id=npc_id, key=spec["key"], spec=spec) for npc_id, spec in specs.items()])


def _repeat(turn, entries):
    """Each copy has its turn, its event, the speaker's memory, and an entry for both seats."""
    record, keys = TurnRecord.objects.get(key=turn), [new_id() for _ in range(entries)]
    _store([_like(record, key=key) for key in keys])
    for row in (EventRecord.objects.filter(turn=turn)[0], Perception.objects.filter(turn=turn)[0]):
        _store([_like(row, turn=key) for key in keys])
    for seat in Seat.objects.filter(campaign=record.campaign_id):
        entry = Entry.objects.get(seat=seat, turn=turn, type="speech")
        _store([_like(entry, turn=key, seq=seq) for seq, key in enumerate(keys[seat.last_seq :], seat.last_seq + 1)])
        Seat.objects.filter(id=seat.id).update(last_seq=entries, read_seq=entries)


def _cookie(seat):
    client = Client()
    client.force_login(seat.user)
    return "; ".join(f"{name}={each.value}" for name, each in client.cookies.items())
