"""Whether the tables of a `state` can be stored and played. They may come from anyone."""

from collections.abc import Iterator

from pydantic import ValidationError

from campaigns.authoring.wording import causes
from campaigns.models import AuthoredRow
from characters import creatures
from characters.compendium.library import Library
from characters.homebrew import shelved
from characters.models import Character, Homebrew
from packs.export import shapes
from packs.export.tables import Row, Tables, columns, models, name_of
from packs.homebrew import entries
from packs.problems import Path, Problem, quoted, worded
from packs.references import found, repeats
from rules.errors import RuleError
from world.models.placements import OnACell

TABLES: Path = ("state", "tables")
NEWER = "If a newer Wayside made this export, upgrade Wayside."


def reworded(path: Path, error: ValidationError) -> Iterator[Problem]:
    for each in causes(error):
        detail = f"There is no such field. {NEWER}" if each["type"] == "extra_forbidden" else worded(each)
        yield Problem((*path, *each["loc"]), detail)


def misshapen(tables: Tables) -> Iterator[Problem]:
    """Each row by itself. A column that is missing is given its default."""
    for table, rows in tables.items():
        if table not in models():
            yield Problem((*TABLES, table), f"There is no such table. {NEWER}")
            continue
        try:
            shapes.rows(table).validate_python(rows)
        except ValidationError as error:
            yield from reworded((*TABLES, table), error)
            continue
        for index, row in enumerate(rows):
            row |= {name: column.get_default() for name, column in columns(table).items() if name not in row}
            yield from _unparsed(table, index, row)


def _unparsed(table: str, index: int, row: Row) -> Iterator[Problem]:
    for name, shape in shapes.narrower(table).items():
        try:
            parsed = shape.validate_python(row[name])
        except ValidationError as error:
            yield from reworded((*TABLES, table, index, name), error)
        else:
            if f"{table}.{name}" in shapes.WRITTEN_OUT:
                row[name] = shape.dump_python(parsed, mode="json")


def loose_ends(tables: Tables) -> Iterator[Problem]:
    """For rows that are in shape."""
    if len(tables.get("clock", ())) != 1:
        yield Problem((*TABLES, "clock"), "A campaign has one clock.")
    homes: dict[str, tuple[str, int]] = {}
    for table, index, row in _every(tables):
        if homes.setdefault(row["id"], (table, index)) != (table, index):
            yield Problem((*TABLES, table, index, "id"), f"A row of {quoted(homes[row['id']][0])} has the same id.")
    for table, rows in tables.items():
        for name, column in columns(table).items():
            if column.is_relation:
                wanted = name_of(column.related_model)  # type: ignore[arg-type]
                for index, row in enumerate(rows):
                    if row[name] is not None and homes.get(row[name], ("",))[0] != wanted:
                        yield Problem((*TABLES, table, index, name), f"This names no row of {quoted(wanted)} here.")


def misfits(tables: Tables) -> Iterator[Problem]:
    """For rows whose references all lead somewhere."""
    rooms = {row["id"]: row for row in tables.get("room", ())}
    asked = {row["resolution"] for row in tables.get("decision", ()) if row["answer"] is None}
    for table, index, row in _every(tables):
        path, model = (*TABLES, table, index), models()[table]
        if issubclass(model, AuthoredRow) and row["spec"]["key"] != row["key"]:
            yield Problem((*path, "key"), "This differs from the key in its spec.")
        if table == "resolution" and row["id"] not in asked:
            yield Problem(path, "It waits for no open decision, so it would never go on.")
        for name, room_id, (x, y) in _cells(table, row):
            if not (0 <= x < rooms[room_id]["width"] and 0 <= y < rooms[room_id]["height"]):
                yield Problem((*path, *name), f"That cell is outside {quoted(rooms[room_id]['key'])}.")


def _every(tables: Tables) -> Iterator[tuple[str, int, Row]]:
    return ((table, index, row) for table, rows in tables.items() for index, row in enumerate(rows))


def _cells(table: str, row: Row) -> Iterator[tuple[Path, str, list[int]]]:
    if issubclass(models()[table], OnACell):
        yield (), row["room"], [row["x"], row["y"]]
    elif table == "room" and row["entrance"]:
        yield ("entrance",), row["id"], row["entrance"]
    elif table == "exit":
        yield ("at",), row["room"], row["at"]
        if row["to"]:
            yield ("arrive",), row["to"], row["arrive"] or [-1, -1]


def unknown_content(tables: Tables) -> Iterator[Problem]:
    """Homebrew is sound, and every creature and item is something that the rules know."""
    brewed = tables.get("homebrew", [])
    if faults := [*repeats((*TABLES, "homebrew"), "slug", (row["slug"] for row in brewed)), *_faulty(brewed)]:
        yield from faults
        return
    library = shelved(Homebrew(kind=row["kind"], slug=row["slug"], data=row["data"]) for row in brewed)
    for index, row in enumerate(brewed):
        for each in entries.loose_ends(library.find(row["kind"], row["slug"]), library):
            yield Problem((*TABLES, "homebrew", index, "data", *each.path), each.detail)
    for index, row in enumerate(tables.get("item", ())):
        if row["slug"]:
            yield from found((*TABLES, "item", index, "slug"), library.item, row["slug"])
    for index, row in enumerate(tables.get("character", ())):
        yield from _sheetless((*TABLES, "character", index), row, library)


def _faulty(brewed: list[Row]) -> Iterator[Problem]:
    for index, row in enumerate(brewed):
        try:
            entries.checked(row["kind"], row["slug"], row["data"])
        except entries.Faulty as faulty:
            yield from (Problem((*TABLES, "homebrew", index, "data", *e.path), e.detail) for e in faulty.problems)
        if row["data"].get("slug") != row["slug"]:
            yield Problem((*TABLES, "homebrew", index, "slug"), "This differs from the slug in its data.")


def _sheetless(path: Path, row: Row, library: Library) -> Iterator[Problem]:
    if bool(row["monster"]) == bool(row["build"]):
        yield Problem(path, "A character has either a monster or a build.")
        return
    try:
        creatures.derive_sheet(Character(**{name: row[name] for name in ("monster", "build", "overrides")}), library)
    except RuleError as error:
        yield Problem(path, error.detail)
