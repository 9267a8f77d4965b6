"""Portraits go by the id that a viewer takes someone for, so a guise never shows its wearer's."""

from collections.abc import Iterable

from django.db.models import Q

from campaigns.viewers import Viewer
from characters.creatures import Creature
from characters.models import Character
from world import knowledge, stage
from world.knowledge import Kind
from world.lore import files
from world.models import Picture


def taken_for(viewer: Viewer, someone: Creature) -> str:
    return someone.id if viewer.omniscient else someone.id_to(viewer.character_id)


def sitter(picture: Picture) -> str:
    """The id of whom it shows, if anyone."""
    return picture.guise.face if picture.guise else picture.character_id or ""


def of(viewer: Viewer, ids: Iterable[str]) -> dict[str, str]:
    """The newest file of each, among those whom the viewer is already known to see or to have met."""
    wanted = {str(each) for each in ids if each}
    if not (wanted and files.has_any(viewer)):
        return {}
    pictures = files.pictures().select_related("guise").filter(Q(character__in=wanted) | Q(guise__face__in=wanted))
    return {sitter(each): each.file for each in viewer.fetch(pictures)}


def known(viewer: Viewer, ids: Iterable[str]) -> dict[str, str]:
    """The same for any ids, leaving out the faces that the viewer has not seen. Heroes are no secret from the table."""
    found = of(viewer, ids)
    if viewer.omniscient or not found:
        return found
    seen = {taken_for(viewer, each) for each in stage.in_sight(viewer)}
    seen.update(each.id for each in viewer.fetch(Character.objects.filter(id__in=found, playable=True)))
    knowledge.preload(viewer, found.keys() - seen)
    looker = viewer.character_id or ""
    return {
        each: file for each, file in found.items() if each in seen or knowledge.knows(viewer, looker, Kind.MET, each)
    }
