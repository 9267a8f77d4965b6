"""What is written for an NPC belongs either to them or to one of their guises, and shows only with its owner."""

from collections.abc import Iterator
from typing import Annotated

from campaigns.authoring.kinds import Lookup
from campaigns.authoring.parts import Path, Refers
from campaigns.fields import Key
from campaigns.viewers import Viewer
from characters.creatures import Creature
from world import knowledge
from world.models import Guise

GuiseKey = Annotated[Key, Refers("guise")]
WHOSE = "It belongs to this guise of theirs. With none, it is kept from whoever a guise takes in."


def _faces(viewer: Viewer) -> dict[str, str]:
    return {each.key: each.face for each in viewer.fetch(Guise.objects.all())}


def face_of(viewer: Viewer, guise_key: str | None) -> str:
    return viewer.once(_faces).get(guise_key, "") if guise_key else ""


def shows(npc: Creature, face: str, to: Creature) -> bool:
    """Whether what belongs to a face of theirs, or with none to the NPC, is there for someone to find."""
    if npc.fools(to.id):
        return face == npc.id_to(to.id)
    return not face or knowledge.knows_whose(npc, face, to.id)


def faults(lookup: Lookup, guise_key: str | None, npc_key: str) -> Iterator[tuple[Path, str]]:
    if guise_key and (guise := lookup("guise", guise_key)) and guise.character != npc_key:
        yield ("guise",), "That is somebody else's guise."
