"""No edit may take away something that an authored row or a lock names."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db.models import Q, TextField
from django.db.models.functions import Cast

from campaigns.authoring.kinds import KINDS, Kind
from campaigns.authoring.walking import cells, references
from campaigns.desk.editors import KEEPERS
from campaigns.models import AuthoredRow
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from packs.desk.names import Names
from rules.wording import abridged, listed
from social.models.requests import OfAnNpc
from world.models import Exit, Picture, Room

NAMED = 8


def mentioning(names: Names, key: str) -> Iterator[tuple[Kind, AuthoredRow]]:
    """The rows that have this key anywhere in their spec, as a reference or not."""
    for noun, kind in KINDS.items():
        rows = names.rows(noun).alias(written_out=Cast("spec", TextField()))
        yield from ((kind, row) for row in rows.filter(written_out__contains=f'"{key}"'))


def referring_to(names: Names, noun: str, key: str) -> Iterator[tuple[Kind, AuthoredRow]]:
    for kind, row in mentioning(names, key):
        if (kind.noun, row.key) != (noun, key) and (noun, key) in _named_by(kind, row):
            yield kind, row


def _named_by(kind: Kind, row: AuthoredRow) -> set[tuple[str, str]]:
    return {(noun, key) for _, noun, key in references(kind.written(row))}


def _owners(row: AuthoredRow) -> tuple[str | None, ...]:
    """What is in an NPC's mind goes with them, and a picture with what it is of."""
    if isinstance(row, Picture):
        return row.character_id, row.room_id, row.guise_id
    return (row.npc_id,) if isinstance(row, OfAnNpc) else ()


@contextmanager
def keeping_what_is_named(turn: Turn, edited: Collection[str]) -> Iterator[None]:
    """It compares before and after, and so also sees what goes along with a row: a room's items, a fight, a slug."""
    names = Names(turn.campaign.id)
    rows = [(kind, row) for noun, kind in KINDS.items() for row in names.rows(noun).exclude(id__in=edited)]
    rows = [(kind, row) for kind, row in rows if not any(owner in edited for owner in _owners(row))]
    needs = [(f"the {kind.noun} {kind.title(row)}", _named_by(kind, row)) for kind, row in rows]
    locks = (
        Exit.objects.filter(campaign=turn.campaign)
        .exclude(lock_key="")
        .exclude(Q(id__in=edited) | Q(room__in=edited) | Q(to__in=edited))
    )
    for direction, room, key in locks.values_list("direction", "room__name", "lock_key"):
        needs.append((f"the lock on the way {direction} from {room}", {("item", key)}))
    named = {each for _, keys in needs for each in keys}
    present = named - names.missing(named)
    yield
    turn.flush()
    if lost := Names(turn.campaign.id).missing(present):
        users = [title for title, keys in needs if keys & lost]
        what = listed([f"the {noun.removesuffix(' slug')} “{key}”" for noun, key in sorted(lost)[:NAMED]])
        some = listed(abridged(users, NAMED))
        detail = f"That would take away {what}, which is still named by {some}. Change or delete that first."
        raise Refusal("in_use", detail, used_by=users)


@contextmanager
def keeping_the_floor(turn: Turn, edited: Collection[str]) -> Iterator[None]:
    """People step out of a new wall, but a feature or a trap is where its author put it."""
    rooms = Room.objects.filter(campaign=turn.campaign, id__in=edited)
    was = {room.key: room.grid for room in rooms}
    yield
    turn.flush()
    now = {room.key: room.grid for room in rooms.all()}
    users = [
        f"the {kind.noun} {kind.title(row)}"
        for room in now
        for kind, row in mentioning(Names(turn.campaign.id), room)
        if any(
            key == room and was[room].holds(cell) and not now[room].holds(cell)
            for _, key, cell in cells(kind.written(row))
        )
    ]
    if users:
        raise Refusal(
            "in_use",
            f"That would take the floor from under {listed(abridged(users, NAMED))}. Move that first.",
            used_by=users,
        )


KEEPERS.extend([keeping_what_is_named, keeping_the_floor])
