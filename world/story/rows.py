"""Finding authored rows, and reading what was written on them."""

import json
from functools import lru_cache
from typing import Annotated, cast

from campaigns import refusals
from campaigns.authoring.kinds import Spec
from campaigns.authoring.parts import Refers
from campaigns.fields import Key
from campaigns.ids import could_name_a_row
from campaigns.models import AuthoredRow, Clock
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from characters.models import Character
from world import stage
from world.scene import Occupant

FactKey = Annotated[Key, Refers("fact")]
FeatureKey = Annotated[Key, Refers("feature")]
QuestKey = Annotated[Key, Refers("quest")]
ThreatKey = Annotated[Key, Refers("threat")]
TrapKey = Annotated[Key, Refers("trap")]


@lru_cache(maxsize=2048)
def _parsed(kind: type[Spec], written: str) -> Spec:
    return kind.model_validate(json.loads(written))


def written[S: Spec](kind: type[S], row: AuthoredRow) -> S:
    return cast(S, _parsed(kind, json.dumps(row.spec)))


def by_key[R: AuthoredRow](viewer: Viewer, model: type[R], key: str) -> R | None:
    return viewer.keyed(model, key)


def named[R: AuthoredRow](viewer: Viewer, model: type[R], ref: str) -> R:
    """One that the DM names, by id or key."""
    found = [row for row in viewer.fetch(model._default_manager.all()) if ref in (row.id, row.key)]
    if not found:
        raise refusals.not_found(str(model._meta.verbose_name))
    return max(found, key=lambda row: row.id == ref)


def character(viewer: Viewer, key: str | None) -> Creature | None:
    if not key:
        return None
    row = viewer.loaded(Character, key) or (viewer.keyed(Character, key) if could_name_a_row(key) else None)
    return Creature(viewer, row) if row else creatures.lookup(viewer, key)


def on_stage(viewer: Viewer, key: str | None) -> Occupant | None:
    found = character(viewer, key)
    return stage.occupant(viewer, found.id) if found else None


def time_of(seconds: int) -> str:
    return str(Clock(seconds=seconds))
