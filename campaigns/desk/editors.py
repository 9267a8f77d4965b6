"""How one kind of row is edited. An editor yields three commands; the desk's forms and REST both send those."""

from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.text import slugify
from pydantic import BaseModel

from campaigns import refusals
from campaigns.fields import MAX_NAME
from campaigns.ids import new_id
from campaigns.models import GameRow
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from rules.errors import RuleError

type Values = dict[str, Any]

# Each stands round an edit of the rows with these ids, and refuses it if it took away something that is still needed.
KEEPERS: list[Callable[[Turn, Collection[str]], AbstractContextManager[None]]] = []


class Fields(BaseModel, extra="forbid"):
    """What may be set. A default only makes a field optional: one that is left out stays as it is."""


class Editor[R: GameRow, F: Fields]:
    noun: str
    model: type[R]
    fields: type[F]
    # `fields`, with those that only a new row takes.
    new_fields: type[F]
    # The shape of `read`, for the schema.
    shape: type[BaseModel]
    # The fields whose change can take away what something else names: a key, or a cell.
    removing: frozenset[str] = frozenset()

    @property
    def plural(self) -> str:
        return f"{self.noun}s"

    def rows(self) -> QuerySet[R]:
        """Rows that have a `key`, and all else that `read` needs."""
        return self.model._default_manager.all()

    def read(self, row: R) -> Values:
        """One of `rows` under the names that `fields` uses. It holds secrets, and so is for the DM alone."""
        raise NotImplementedError

    def title(self, row: R) -> str:
        """What one of `rows` is called within a sentence."""
        return str(row)

    def blank(self, turn: Turn, new: Any) -> R:
        """An unsaved row, ready for `write`."""
        raise NotImplementedError

    def write(self, turn: Turn, row: R, values: F, given: Collection[str]) -> None:
        """Store the `given` ones of these values, and mend whatever they would leave inconsistent."""
        raise NotImplementedError

    def delete(self, turn: Turn, row: R) -> None:
        turn.delete(row)

    def find(self, campaign_id: str, ref: str) -> R:
        """One of `rows`, fresh from the database. An id comes before a key."""
        named = self.rows().filter(Q(id=ref) | Q(key=ref), campaign=campaign_id) if ref.isprintable() else []
        found = max(named, key=lambda row: row.id == ref, default=None)
        if found is None:
            raise refusals.not_found(self.noun)
        return found

    def free_key(self, turn: Turn, wanted: str | None, name: str) -> str:
        """The key asked for, or one made from the name."""
        key = wanted or slugify(name)[: MAX_NAME // 2] or self.noun
        if not self.rows().filter(campaign=turn.campaign, key=key).exists():
            return key
        if wanted:
            raise fault("key", "key_taken", f"Another {self.noun} has the key “{key}”.")
        return f"{key}-{new_id()[:6]}"

    def check_name(self, row: R, name: str, among: QuerySet[R]) -> None:
        if among.filter(campaign=row.campaign_id, name__iexact=name).exclude(id=row.id).exists():
            raise fault("name", "name_taken", f"There is a {self.noun} called {name} already.")


def fault(field: str, code: str, detail: str, status: int = 409) -> Refusal:
    """A refusal that a form shows beside one field."""
    return Refusal(code, detail, status, problems=[{"where": field, "detail": detail}])


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Pin whatever is refused here on a field."""
    try:
        yield
    except RuleError as error:
        raise fault(field, error.code, error.detail, 400) from None
    except Refusal as refusal:
        raise fault(field, refusal.code, refusal.detail, refusal.status) from None


@contextmanager
def keeping(turn: Turn, row_ids: Collection[str], *, needed: bool = True) -> Iterator[None]:
    with ExitStack() as stack:
        for keeper in KEEPERS if needed else ():
            stack.enter_context(keeper(turn, row_ids))
        yield


def copy(values: Fields, row: GameRow, names: Collection[str]) -> None:
    """Set the columns that a row stores just as they are given."""
    for name in names:
        setattr(row, name, getattr(values, name))
