from campaigns import refusals
from campaigns.gates import Gate, gate
from campaigns.viewers import Viewer
from characters import creatures


@gate
class OwnCharactersOnly(Gate):
    def admit(self, viewer: Viewer) -> None:
        found = creatures.lookup(viewer, viewer.character_id or "", by_key=viewer.is_dm)
        if found is None:
            raise refusals.not_found("character")
        if not viewer.is_dm:
            raise refusals.forbidden("That character is not yours to play.")
        viewer.character_id = found.id
