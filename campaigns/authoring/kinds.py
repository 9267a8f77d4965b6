"""The kinds of row that hold what an author wrote: features, quests, shops and the like."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from django.db.models import Field
from django.utils.text import Truncator

from campaigns.authoring.parts import Part, Path, nouns_of
from campaigns.authoring.walking import clauses
from campaigns.fields import Key
from campaigns.models import AuthoredRow
from campaigns.turn import Turn
from campaigns.viewers import Viewer

LONGEST_TITLE = 100

# Finds the spec of another authored thing, by its noun and key.
type Lookup = Callable[[str, str], Any]
Group = Literal["People", "Places", "Story", "Things"]


class Spec(Part, frozen=True):
    """All that an author says of one thing. Its docstring and its fields' descriptions are the desk's help."""

    key: Key

    def faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        """What is wrong with it, beyond its fields' shapes and references that lead nowhere."""
        yield from ()

    def all_faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        """Its own, and those of each condition and consequence in it."""
        yield from self.faults(lookup)
        for path, clause in clauses(self):
            yield from (((*path, *within), detail) for within, detail in clause.faults(lookup))

    def objections(self, turn: Turn, row: Any, before: Any) -> Iterator[tuple[Path, str, str]]:
        """Why the game as it stands cannot take this from the DM: each a field, a refusal's code and the cause.

        `before` is the spec that it would replace, or None for a new row. A pack has no game yet, and is not asked.
        """
        yield from ()

    def saved(self, turn: Turn, row: Any, before: Any) -> None:
        """Bring the row's state in play into line with what the DM has just made or changed."""

    def deleting(self, turn: Turn, row: Any) -> None:
        """Clear away whatever would not go with the row by itself."""

    def notes(self, viewer: Viewer, row: Any) -> dict[str, list[str]] | None:
        """Lines for the DM under each heading, shown with its form. With None, its columns are listed."""
        return None


@dataclass(frozen=True)
class Kind:
    noun: str
    # Its list in a pack, its route and its section of the desk.
    plural: str
    model: type[AuthoredRow]
    spec: type[Spec]
    icon: str
    group: Group

    @cached_property
    def called_by(self) -> str:
        """The field that tells one from another: its name, or else the first text that it must have."""
        fields, nouns = self.spec.model_fields, nouns_of(self.spec)
        texts = [name for name, each in fields.items() if each.annotation is str and name != "key" and not nouns[name]]
        needed = [name for name in texts if fields[name].is_required()]
        owners = [name for name, noun in nouns.items() if noun and fields[name].annotation is str]
        return "name" if "name" in fields else next(iter((*needed, *owners)), "key")

    @cached_property
    def state_columns(self) -> list["Field[Any, Any]"]:
        """Those that hold what play has made of a row."""
        written = {*self.spec.model_fields, *(column.name for column in AuthoredRow._meta.fields)}
        return [column for column in self.model._meta.concrete_fields if column.name not in written]

    def written(self, row: AuthoredRow) -> Spec:
        return self.spec.model_validate(row.spec)

    def title(self, row: AuthoredRow) -> str:
        return Truncator(row.spec.get(self.called_by) or row.key).chars(LONGEST_TITLE)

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


def authored[S: type[Spec]](model: type[AuthoredRow], *, icon: str, group: Group | None = None) -> Callable[[S], S]:
    """Declare a kind. It becomes a list in packs, a section of the desk and a REST route, named as its model is."""

    def declare(spec: S) -> S:
        noun, plural = str(model._meta.verbose_name), str(model._meta.verbose_name_plural)
        if taken := {"type", "actor", "id", "was", "in_play"}.intersection(nouns_of(spec)):
            raise ValueError(f"A {noun} cannot have a field {min(taken)!r}, which its commands use.")
        KINDS[noun] = Kind(noun, plural, model, spec, icon, group or _group(spec))
        return spec

    return declare


def _group(spec: type[Spec]) -> Group:
    """A thing is filed with whatever it cannot be without."""
    needed = {noun for name, noun in nouns_of(spec).items() if spec.model_fields[name].is_required()}
    return "Places" if "room" in needed else "People" if "character" in needed else "Story"
