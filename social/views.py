from typing import Any

from campaigns.viewers import Viewer
from campaigns.views import view
from characters import creatures
from characters.models import Character
from rules import regard
from social.models import Relationship
from world import knowledge, stage
from world.knowledge import Kind


@view("people")
def people(viewer: Viewer) -> dict[str, Any]:
    """The NPCs that the viewer's character has met, with the attitude that each last showed them."""
    character = viewer.character_id or ""
    seen = {each.id for each in stage.in_sight(viewer)}
    met = {*knowledge.subjects(viewer, character, Kind.MET), *seen}
    rows = Character.objects.filter(id__in=met - {character}, playable=False, unnamed=False)
    npcs = creatures.wrap(viewer, viewer.fetch(rows))
    knowledge.preload(viewer, (npc.id for npc in npcs if npc.row.seen_as))
    felt = {each.npc_id: each for each in viewer.fetch(Relationship.objects.filter(toward=character))}
    return {"people": [_person(viewer, npc, felt.get(npc.id) or Relationship(), npc.id in seen) for npc in npcs]}


def _person(viewer: Viewer, npc: creatures.Creature, feeling: Relationship, in_sight: bool) -> dict[str, Any]:
    shown = feeling.regard if in_sight or viewer.is_dm or feeling.last_shown is None else feeling.last_shown
    person: dict[str, Any] = {"id": npc.id, "label": knowledge.label(viewer, npc.who), "attitude": regard.band(shown)}
    return {**person, "regard": feeling.regard} if viewer.is_dm else person
