"""The kinds of row that hold what an author wrote: features, quests, shops and the like."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from campaigns.authoring.parts import Part, Path
from campaigns.fields import Key
from campaigns.models import AuthoredRow

# Finds the spec of another authored thing, by its noun and key.
type Lookup = Callable[[str, str], Any]


class Spec(Part, frozen=True):
    """All that an author says of one thing. Its docstring and its fields' descriptions are the desk's help."""

    key: Key

    def faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        """What is wrong with it, beyond its fields' shapes and references that lead nowhere."""
        yield from ()


@dataclass(frozen=True)
class Kind:
    noun: str
    # Its list in a pack, its route and its section of the desk.
    plural: str
    model: type[AuthoredRow]
    spec: type[Spec]
    icon: str

    def fill(self, row: AuthoredRow, spec: Spec, id_of: Callable[[str, str], str]) -> None:
        """Store a spec, and copy each of its fields that the row has a column for. A key fills a foreign key."""
        row.spec = spec.model_dump(mode="json", by_alias=True, exclude_defaults=True)
        for column in self.model._meta.concrete_fields:
            if column.name in self.spec.model_fields:
                value = getattr(spec, column.name)
                if column.related_model and value is not None:
                    value = id_of(str(column.related_model._meta.verbose_name), value)
                setattr(row, column.attname, value)


KINDS: dict[str, Kind] = {}


def authored[S: type[Spec]](model: type[AuthoredRow], *, icon: str) -> Callable[[S], S]:
    """Declare a kind. It becomes a list in packs, a section of the desk and a REST route, named as its model is."""

    def declare(spec: S) -> S:
        noun, plural = str(model._meta.verbose_name), str(model._meta.verbose_name_plural)
        KINDS[noun] = Kind(noun, plural, model, spec, icon)
        return spec

    return declare


def by_plural() -> Mapping[str, Kind]:
    return {kind.plural: kind for kind in KINDS.values()}
