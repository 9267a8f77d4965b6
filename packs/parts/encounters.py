from collections.abc import Iterator, Mapping

from pydantic import Field

from campaigns.authoring.parts import MAX_LISTED, Part
from campaigns.fields import Key, Prose
from characters.compendium.library import Library
from characters.models import Character
from combat.manifest import MAX_COMBATANTS, PARTY, Participant, Relation
from combat.models import Encounter
from packs.parts.characters import PackCharacter
from packs.problems import Path, Problem, quoted
from packs.references import found, reference
from world.models import Room


class PackEncounter(Part, frozen=True):
    key: Key
    room: Key
    opening: Prose = ""
    on_entry: bool = True
    participants: list[Participant] = Field(min_length=1, max_length=MAX_COMBATANTS)
    relations: list[Relation] = Field([], max_length=MAX_LISTED)


def problems(
    path: Path, fight: PackEncounter, cast: dict[str, PackCharacter], starts: Mapping[str, str | None], library: Library
) -> Iterator[Problem]:
    """`starts` gives the room that each character starts in."""
    yield from _participants((*path, "participants"), fight, cast, starts, library)
    yield from _relations((*path, "relations"), fight)


def _participants(
    path: Path, fight: PackEncounter, cast: dict[str, PackCharacter], starts: Mapping[str, str | None], library: Library
) -> Iterator[Problem]:
    most = MAX_COMBATANTS - sum(each.is_hero for each in cast.values())
    if sum(each.count for each in fight.participants) > most:
        yield Problem(path, f"With the heroes, a fight has space for at most {max(most, 0)} others.")
    listed = set()
    for index, participant in enumerate(fight.participants):
        if participant.controller == "player":
            yield Problem((*path, index, "controller"), "Players control only heroes. Use “gm” or “dm”.")
        key, where = participant.character, (*path, index, "character")
        if key is None:
            yield from found((*path, index, "monster"), library.monster, participant.monster or "")
        elif key not in cast:
            yield from reference(where, "character", key, cast)
        elif cast[key].is_hero:
            yield Problem(where, f"Heroes are not listed: those who walk in are on the side {quoted(PARTY)}.")
        elif starts[key] != fight.room:
            yield Problem(where, f"{quoted(key)} is not in the room {quoted(fight.room)}.")
        elif key in listed:
            yield Problem(where, f"{quoted(key)} is listed twice.")
        listed.add(key)


def _relations(path: Path, fight: PackEncounter) -> Iterator[Problem]:
    sides = {PARTY, *(each.side for each in fight.participants)}
    pairs = [{one, other} for one, other, _ in fight.relations]
    for index, (one, other, _) in enumerate(fight.relations):
        yield from reference((*path, index, 0), "side", one, sides)
        yield from reference((*path, index, 1), "side", other, sides)
        if one == other:
            yield Problem((*path, index), "A relation is between two different sides.")
        elif pairs.index({one, other}) != index:
            yield Problem((*path, index), "These two sides have a relation already.")
    if all(stance != "hostile" for _, _, stance in fight.relations):
        example = f"[{PARTY}, {fight.participants[0].side}, hostile]"
        yield Problem(path, f"Nobody would fight, since sides are neutral unless told. Add one such as {example}.")


def row(fight: PackEncounter, room: Room, cast: dict[str, Character], library: Library) -> Encounter:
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
        on_entry=fight.on_entry,
        participants=participants,
        relations=[list(each) for each in fight.relations],
    )
