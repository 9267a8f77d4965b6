"""What spectators are shown: what happens in the open, where the party is together."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns import perception
from campaigns.happenings import Event
from campaigns.perception import Eye
from campaigns.turn import IN_THE_OPEN, Turn
from social.events import Spoke
from world import stage

# The types of entry that a bystander could see or hear. A new type is kept from spectators until it is named here.
OPEN = {"arrival", "departure", "scene", "move", "follow", "door", "light", "speech", "gesture", "narration", "story"}
OPEN |= {"roll", "turn", "damage", "healing", "condition", "effect", "power", "zone", "hazard", "trap", "transition"}
OPEN |= {"outcome", "event", "item", "trade", "rest", "challenge", "level", "quest"}


def in_the_open(turn: Turn, event: Event, eyes: Sequence[Eye], place: str) -> Eye | None:
    """The eye that the heroes there share, if every one of them perceived it in full and none is off alone."""
    if event.entry_type not in OPEN or (isinstance(event, Spoke) and (event.volume == "whisper" or event.discreet)):
        return None
    players = [seat for seat in turn.seats if not seat.is_away]
    placed = (stage.occupant(turn, each) for seat in players for each in seat.characters)
    in_full = {eye.character: eye for eye in eyes if eye.how == "full"}
    heroes = [each for each in placed if each and each.row.playable and (each.aware or each.id in in_full)]
    there = [each for each in heroes if each.scene.id == place or each.id in in_full or not place]
    seen = [in_full[each.id] for each in there if each.id in in_full]
    # Heroes come into a room one by one, and each is told of it alone.
    if not seen or (len(seen) < len(there) and event.entry_type != "scene"):
        return None
    if len({turn.seat_of(each.id) for each in there}) < min(2, len({turn.seat_of(each.id) for each in heroes})):
        return None
    return replace(perception.shared(seen), character=None)


IN_THE_OPEN.append(in_the_open)
