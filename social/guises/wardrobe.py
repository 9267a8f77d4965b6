"""Someone's guises. Each is a mask on the wearer's row, and an offstage character that deeds attach to."""

from typing import Any

from campaigns import masks
from campaigns.happenings import reacts
from campaigns.perception import Mask
from campaigns.turn import Turn
from characters import creatures
from characters.creatures import Creature
from characters.models import Character
from social import hearts
from social.guises.events import LOOKS
from world import stage
from world.events import Erasing
from world.story import cues

CUE = "guise"
STAND_IN = "commoner"


def of(wearer: Creature) -> list[Mask]:
    return [Mask(**each) for each in wearer.row.guises]


def one(wearer: Creature, face: str) -> Mask | None:
    return next((each for each in of(wearer) if each.id == face), None)


def _store(turn: Turn, wearer: Creature, guises: list[Mask]) -> None:
    wearer.row.guises = [each.model_dump(mode="json") for each in guises]
    turn.save(wearer.row)
    turn.once(masks.wearers)[wearer.id] = Creature(turn, wearer.row)
    cues.stir(turn, CUE)


def change(turn: Turn, wearer: Creature, face: str, **changes: Any) -> None:
    _store(turn, wearer, [each.model_copy(update=changes) if each.id == face else each for each in of(wearer)])


def make(turn: Turn, wearer: Creature, seen_as: str, name: str = "", description: str = "") -> Mask:
    face = Character(name=name or seen_as, seen_as=seen_as, description=description, monster=STAND_IN, hp=1)
    face.key, face.guise_of = f"guise-{face.id}", wearer.id
    face.secret = f"A guise of {wearer.row.name}. Feelings and deeds attach to it, and it stays offstage."
    turn.save(face)
    mask = Mask(id=face.id, name=face.name, seen_as=seen_as, description=description, of_a_hero=wearer.row.playable)
    _store(turn, wearer, [*of(wearer), mask])
    return mask


def discard(turn: Turn, wearer: Creature, face: str) -> None:
    _store(turn, wearer, [each for each in of(wearer) if each.id != face])
    show_anew(turn, wearer)


def show_anew(turn: Turn, wearer: Creature) -> None:
    body = stage.occupant(turn, wearer.id)
    turn.refresh([each.id for each in body.scene.witnesses(body)] if body else [], *LOOKS)


@reacts(Erasing)
def lose_the_face(turn: Turn, erasing: Erasing) -> None:
    face = turn.loaded(Character, erasing.character)
    if face and face.guise_of and (wearer := creatures.lookup(turn, face.guise_of)):
        discard(turn, wearer, face.id)


def _taken_for(onlooker: Creature, other: Creature) -> Creature | None:
    return creatures.lookup(other.viewer, other.id_to(onlooker.id)) if other.fools(onlooker.id) else None


hearts.GUISES.append(_taken_for)
