"""The registry of views. Every outward read is a function of a viewer that returns plain, allow-listed values."""

from collections.abc import Callable
from typing import Any

from campaigns import refusals
from campaigns.viewers import Viewer

type View = Callable[[Viewer], dict[str, Any]]

VIEWS: dict[str, View] = {}


def view(name: str) -> Callable[[View], View]:
    def declare(function: View) -> View:
        VIEWS[name] = function
        return function

    return declare


def read(viewer: Viewer, name: str) -> dict[str, Any]:
    if name not in VIEWS:
        raise refusals.not_found("view")
    return viewer.once(VIEWS[name])
