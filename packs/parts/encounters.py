"""What a prepared encounter asks of the rest of its pack."""

from collections.abc import Iterator, Mapping

from combat.encounters.prepared import HERO_LISTED, EncounterSpec
from combat.manifest import MAX_COMBATANTS
from packs.parts.characters import PackCharacter
from packs.problems import Path, Problem, quoted


def problems(
    path: Path, fight: EncounterSpec, cast: dict[str, PackCharacter], starts: Mapping[str, str | None]
) -> Iterator[Problem]:
    """`starts` gives the room that each character starts in. One who comes with a wave may start anywhere."""
    most = MAX_COMBATANTS - sum(each.is_hero for each in cast.values())
    if sum(each.count for each in fight.participants) > most:
        yield Problem((*path, "participants"), f"With the heroes, a fight has space for at most {max(most, 0)} others.")
    for place, member in fight.members():
        key, where = member.character or "", (*path, *place, "character")
        if key in cast and cast[key].is_hero:
            yield Problem(where, HERO_LISTED)
        elif key in cast and place[0] == "participants" and starts[key] != fight.room:
            yield Problem(where, f"{quoted(key)} is not in the room {quoted(fight.room)}.")
