"""An editor for each authored kind. It checks a spec against the running campaign, as a pack is checked."""

import json
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from pydantic import Field, ValidationError, create_model

from campaigns import refusals
from campaigns.authoring.kinds import KINDS, Kind, Lookup, Spec
from campaigns.authoring.parts import Path, nouns_of
from campaigns.authoring.walking import cells, references
from campaigns.desk.commands import declare
from campaigns.desk.editors import Editor, Fields, Values
from campaigns.desk.spec_forms import THIS
from campaigns.fields import Key
from campaigns.models import AuthoredRow
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from packs.desk.names import LONGEST_LABEL, Names
from packs.desk.referrers import mentioning
from packs.problems import MAX_PROBLEMS
from world.editing import checks


class Authored(Editor[AuthoredRow, Fields]):
    def __init__(self, kind: Kind) -> None:
        self.kind, self.model, self.noun = kind, kind.model, kind.noun
        name = kind.noun.title().replace(" ", "")
        self.fields = create_model(f"{name}Fields", __base__=Fields, **_fields(kind, new=False))
        key = Field(None, description="Made from the name by default. It never changes.")
        self.new_fields = create_model(f"New{name}", __base__=Fields, key=(Key | None, key), **_fields(kind, new=True))
        in_play = Field(description="What play has made of it. It cannot be set here.")
        self.shape = create_model(f"{name}Row", __base__=self.fields, id=str, key=str, in_play=(Values, in_play))

    @property
    def plural(self) -> str:
        return self.kind.plural

    def read(self, row: AuthoredRow) -> Values:
        state = {column.name: getattr(row, column.attname) for column in self.kind.state_columns}
        written = self.kind.written(row).model_dump(mode="json", by_alias=True)
        return {"id": row.id, **written, "in_play": json.loads(json.dumps(state, cls=DjangoJSONEncoder))}

    def title(self, row: AuthoredRow) -> str:
        return self.kind.title(row)

    def blank(self, turn: Turn, new: Any) -> AuthoredRow:
        owners = (getattr(new, name) for name, noun in nouns_of(self.kind.spec).items() if noun)
        name = next(
            (each for each in (getattr(new, self.kind.called_by), *owners) if each and isinstance(each, str)), ""
        )
        return self.model(key=self.free_key(turn, new.key, " ".join(name[:LONGEST_LABEL].split()[:6])))

    def write(self, turn: Turn, row: AuthoredRow, values: Fields, given: Collection[str]) -> None:
        before = self.kind.written(row) if row.spec else None
        spec = self._merged(row, values.model_dump(mode="json", by_alias=True, include=set(given)))
        names = Names(turn.campaign.id)
        _refuse(self._loose_ends(names, spec, before))
        self.kind.fill(row, spec, lambda noun, key: self._id_of(names, row, noun, key))
        self._check_name(row, spec, before)
        _check_cells(names, spec, before)
        lookup = self._lookup(names, spec)
        _refuse((path, "invalid", detail) for path, detail in spec.all_faults(lookup))
        if before:
            _refuse(self._harm_to_others(names, spec, lookup))
        _refuse(spec.objections(turn, row, before))
        spec.saved(turn, turn.save(row), before)

    def delete(self, turn: Turn, row: AuthoredRow) -> None:
        self.kind.written(row).deleting(turn, row)
        turn.delete(row)

    def _merged(self, row: AuthoredRow, given: Values) -> Spec:
        try:
            spec = self.kind.spec.model_validate(row.spec | given | {"key": row.key})
        except ValidationError as error:
            raise refusals.invalid_fields(error) from None
        selves = [path for path, noun, key in references(spec) if (noun, key) == (self.noun, THIS)]
        if not selves:
            return spec
        written: Any = spec.model_dump(mode="json", by_alias=True)
        for *steps, last in selves:
            holder = written
            for step in steps:
                holder = holder[step]
            holder[last] = row.key
        return self.kind.spec.model_validate(written)

    def _id_of(self, names: Names, row: AuthoredRow, noun: str, key: str) -> str:
        return row.id if (noun, key) == (self.noun, row.key) else str(names.rows(noun).get(key=key).id)

    def _check_name(self, row: AuthoredRow, spec: Spec, before: Spec | None) -> None:
        name = getattr(spec, "name", "")
        others = self.rows().filter(campaign=row.campaign_id, spec__name__iexact=name).exclude(id=row.id)
        if "room" in type(spec).model_fields:
            others = others.filter(spec__room=row.spec.get("room"))
        changed = any(getattr(spec, each, None) != getattr(before, each, None) for each in ("name", "room"))
        if name and changed and others.exists():
            _refuse(iter([(("name",), "name_taken", f"There is a {self.noun} called {name} already.")]))

    def _loose_ends(self, names: Names, spec: Spec, before: Spec | None) -> Iterator[tuple[Path, str, str]]:
        """What play has used up since it was written, such as a potion that it names, does not hold up an edit."""
        known = {(self.noun, spec.key), *((noun, key) for _, noun, key in (references(before) if before else ()))}
        named = list(references(spec))
        missing = names.missing({(noun, key) for _, noun, key in named} - known)
        return (
            (path, "unknown_key", names.complaint(noun, key)) for path, noun, key in named if (noun, key) in missing
        )

    def _lookup(self, names: Names, spec: Spec) -> Lookup:
        @cache
        def lookup(noun: str, key: str) -> Spec | None:
            if (noun, key) == (self.noun, spec.key):
                return spec
            row = names.rows(noun).filter(key=key).first()
            return KINDS[noun].written(row) if row else None

        return lookup

    def _harm_to_others(self, names: Names, spec: Spec, lookup: Lookup) -> Iterator[tuple[Path, str, str]]:
        """Others may count on a part of it, such as one stage of a quest."""
        for kind, row in mentioning(names, spec.key):
            other = kind.written(row)
            if any((noun, key) == (self.noun, spec.key) for _, noun, key in references(other)):
                for _, detail in () if (kind, row.key) == (self.kind, spec.key) else other.all_faults(lookup):
                    yield (), "in_use", f"The {kind.noun} {kind.title(row)} counts on this. {detail}"


def _fields(kind: Kind, *, new: bool) -> dict[str, Any]:
    """The spec's fields. Null puts one back to its default."""
    fields: dict[str, Any] = {}
    for name, field in kind.spec.model_fields.items():
        annotation = field.rebuild_annotation()
        about: Values = {"alias": field.alias, "description": field.description}
        if not field.is_required():
            fields[name] = annotation | None, Field(None, **about)
        elif name != "key":
            fields[name] = annotation, Field(**about) if new else Field(default_factory=str, **about)
    return fields


def _check_cells(names: Names, spec: Spec, before: Spec | None) -> None:
    old = {(room, cell) for _, room, cell in cells(before)} if before else set()
    placed = [each for each in cells(spec) if each[1:] not in old]
    rooms = {room.key: room for room in names.rows("room").filter(key__in={key for _, key, _ in placed})}
    for path, key, cell in placed:
        checks.on_the_floor(rooms[key], cell, _dotted(path))


def _dotted(path: Path) -> str:
    return ".".join(map(str, path))


def _refuse(faults: Iterator[tuple[Path, str, str]]) -> None:
    if found := list(faults)[:MAX_PROBLEMS]:
        problems = [{"where": _dotted(path), "detail": detail} for path, _, detail in found]
        _, code, detail = found[0]
        raise Refusal(code, detail, 400 if code in ("invalid", "unknown_key") else 409, problems=problems)


EDITORS = [Authored(kind) for kind in KINDS.values()]

for each in EDITORS:
    declare(each)
