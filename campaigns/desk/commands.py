"""`create_…`, `edit_…` and `delete_…`, declared for each editor."""

from typing import Any, ClassVar, Literal, cast

from pydantic import BaseModel, Field, create_model

from campaigns import waivers
from campaigns.declarations import command
from campaigns.desk import onlookers
from campaigns.desk.editors import Editor, Values, keeping
from campaigns.fields import Ref
from campaigns.happenings import Event, Line
from campaigns.perception import Eye
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from rules.wording import listed

# A value longer than this is not repeated in the feed.
QUOTED = 40
LABELS = {
    "at": "cell",
    "hp_max": "maximum HP",
    "purse_cp": "copper",
    "seen_as": "first impression",
    "temp_hp": "temporary HP",
}
EDITORS: dict[str, Editor[Any, Any]] = {}
CAPITALS = {word: word.upper() for word in ("ac", "cp", "dc", "gp", "hp", "npc", "xp")}


class Edited(Event, frozen=True):
    """For the DM alone. Players see what it changed, if they can, and never that an edit was made."""

    entry_type = "edit"
    verb: Literal["create", "edit", "delete"]
    kind: str
    id: str
    title: str
    # Each changed field, with its value before and after.
    changes: dict[str, tuple[Any, Any]] = {}

    def tell(self, eye: Eye) -> Line:
        told = listed([_change(name, *values) for name, values in self.changes.items()])
        text = f"You {self.verb} {self.title}{': ' if told else ''}{told}."
        return Line(text, {"verb": self.verb, "kind": self.kind, "id": self.id, "fields": list(self.changes)})


def label_of(name: str) -> str:
    return LABELS.get(name) or " ".join(CAPITALS.get(word, word) for word in name.split("_"))


def _short(value: Any) -> bool:
    return type(value) in (int, str) and 0 < len(str(value)) <= QUOTED


def _change(name: str, before: Any, after: Any) -> str:
    return f"{label_of(name)} from {before} to {after}" if _short(before) and _short(after) else label_of(name)


class Editing(waivers.Tool):
    editor: ClassVar[Editor[Any, Any]]

    def _tell(self, turn: Turn, verb: Any, row: Any, changes: Values) -> None:
        editor = self.editor
        turn.announce(Edited(verb=verb, kind=editor.noun, id=row.id, title=editor.title(row), changes=changes), [])

    @property
    def _given(self) -> set[str]:
        return self.model_fields_set.intersection(self.editor.fields.model_fields)


class Create(Editing):
    def run(self, turn: Turn) -> None:
        with onlookers.watching(turn):
            row = turn.save(self.editor.blank(turn, self))
            self.editor.write(turn, row, self, self._given)
        self._tell(turn, "create", self.editor.find(turn.campaign.id, row.id), {})


class Guarded(BaseModel):
    was: Values = Field(
        default_factory=dict,
        description="Fields as you last read them. If one that you are changing has changed since, nothing is saved.",
    )


class Edit(Guarded, Editing):
    id: Ref

    def run(self, turn: Turn) -> None:
        editor = self.editor
        found = editor.find(turn.campaign.id, self.id)
        before = editor.read(found)
        self._check_unchanged(before)
        with onlookers.watching(turn), keeping(turn, [found.id], needed=bool(editor.removing & self._given)):
            (row,) = turn.fetch(editor.model.objects.filter(id=found.id))
            editor.write(turn, turn.save(row), self, self._given)
        if changes := differences(before, editor.read(editor.find(turn.campaign.id, row.id))):
            self._tell(turn, "edit", found, changes)

    def _check_unchanged(self, now: Values) -> None:
        given = {self.editor.fields.model_fields[name].alias or name for name in self._given}
        stale = [name for name in now if name in given and self.was.get(name, now[name]) != now[name]]
        if stale:
            problems = [{"where": name, "detail": _has_changed(now[name])} for name in stale]
            detail = f"Nothing was saved, because the {listed([label_of(name) for name in stale])} changed meanwhile."
            raise Refusal("conflict", detail, problems=problems, now={name: now[name] for name in stale})


def differences(before: Values, after: Values) -> dict[str, tuple[Any, Any]]:
    return {name: (before.get(name), now) for name, now in after.items() if now != before.get(name)}


def _has_changed(value: Any) -> str:
    return f"This has changed to {value} meanwhile." if _short(value) else "This has changed meanwhile."


class Delete(Editing):
    id: Ref

    def run(self, turn: Turn) -> None:
        found = self.editor.find(turn.campaign.id, self.id)
        self._tell(turn, "delete", found, {})
        with onlookers.watching(turn), keeping(turn, [found.id]):
            (row,) = turn.fetch(self.editor.model.objects.filter(id=found.id))
            self.editor.delete(turn, row)


def declare(editor: Editor[Any, Any]) -> None:
    EDITORS[editor.noun] = editor
    kinds: dict[str, tuple[str, tuple[Any, ...]]] = {
        "create": (f"Make a new {editor.noun}.", (editor.new_fields, Create)),
        "edit": (f"Change the fields that are given, of one {editor.noun}.", (editor.fields, Edit)),
        "delete": (f"Delete one {editor.noun}.", (Delete,)),
    }
    for verb, (summary, bases) in kinds.items():
        model = cast(type[Editing], create_model(f"{verb}_{editor.noun}", __base__=bases, __doc__=summary))
        model.editor = editor
        command(f"{verb}_{editor.noun}", sender="dm", listed=False)(model)
