"""The registry of views. Every outward read is a function of a viewer that returns plain, allow-listed values."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from campaigns import masks, refusals
from campaigns.viewers import Viewer

type View = Callable[[Viewer], dict[str, Any]]

VIEWS: dict[str, View] = {}
ANY = "*"
# The views of what a character has learnt and lived through. Whoever only borrows a hero reads them as nobody.
OF_THE_PAST = {"journal", "people", "standing", "promises", "handouts"}
_FOLLOWERS: defaultdict[str, set[str]] = defaultdict(set)


def view(name: str, *, follows: str = "") -> Callable[[View], View]:
    """Declare a view. One that `follows` another, or `ANY`, goes stale whenever that does."""

    def declare(function: View) -> View:
        VIEWS[name] = function
        _FOLLOWERS[follows].add(name)
        return function

    return declare


def with_followers(name: str) -> set[str]:
    return {name, *_FOLLOWERS[name], *_FOLLOWERS[ANY]}


def _as_nobody(viewer: Viewer) -> Viewer:
    nobody = Viewer(viewer.campaign, viewer.seat)
    nobody.character_id = None
    return nobody


def read(viewer: Viewer, name: str) -> dict[str, Any]:
    if name not in VIEWS:
        raise refusals.not_found("view")
    if name not in viewer.views:
        kept = name in OF_THE_PAST and viewer.borrows(viewer.character_id)
        seen = VIEWS[name](_as_nobody(viewer) if kept else viewer)
        viewer.views[name] = seen if viewer.omniscient else masks.outward(viewer, viewer.character_id, seen)
    return viewer.views[name]
