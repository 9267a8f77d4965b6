"""What the `room` view shows of features, and of the traps that are known."""

from typing import Any

from campaigns.viewers import Viewer
from rules.wording import sentence
from world.models import Feature, Trap
from world.scene import Occupant, Scene
from world.story import features, traps
from world.views.keys import room_key


@room_key("features")
def features_here(viewer: Viewer, scene: Scene, looker: Occupant | None) -> list[dict[str, Any]]:
    seen = features.seen_by(looker) if looker else features.features_in(scene)
    return [_feature(viewer, each, looker) for each in seen]


@room_key("traps")
def traps_here(viewer: Viewer, scene: Scene, looker: Occupant | None) -> list[dict[str, Any]]:
    return [_trap(viewer, each, scene) for each in (traps.known_to(looker) if looker else traps.traps_in(scene))]


def _feature(viewer: Viewer, feature: Feature, looker: Occupant | None) -> dict[str, Any]:
    spec = features.spec_of(feature)
    examined = looker is None or features.has_tried(feature, "", looker.id)
    shown: dict[str, Any] = {
        "id": feature.id,
        "name": sentence(spec.name),
        "at": list(spec.at),
        "description": spec.description if examined else None,
        "interactions": [{"id": ref, "label": each.label} for ref, each in features.offers(feature, looker).items()],
    }
    if viewer.omniscient:
        shown |= {"key": feature.key, "hidden": features.is_concealed(feature), "secret": spec.secret}
    return shown


def _trap(viewer: Viewer, trap: Trap, scene: Scene) -> dict[str, Any]:
    spec, cells = traps.spec_of(trap), [list(each) for each in traps.cells_of(trap, scene)]
    shown = {"id": trap.id, "name": sentence(spec.name), "cells": cells, "state": traps.state_of(viewer, trap)}
    return shown | ({"key": trap.key, "dc": spec.dc, "secret": spec.secret} if viewer.omniscient else {})
