"""Who is looking, and the rows loaded on their behalf."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cached_property
from operator import attrgetter
from typing import Any, Self, cast

from django.db.models import QuerySet

from campaigns.gates import GATES
from campaigns.models import Campaign, Clock, GameRow, Resolution, Seat

# Whether a campaign has a model to call. `llm` answers, with no query.
HAS_MODEL: list[Callable[[Campaign], bool]] = []


class Viewer:
    """A seat looking at its campaign through one character. It lives for one request and loads each row once.

    The server's own commands have no seat, and the DM's authority.
    """

    def __init__(self, campaign: Campaign, seat: Seat | None) -> None:
        self.campaign = campaign
        self._rows: dict[str, GameRow] = {}
        self._loaded: dict[Hashable, Any] = {}
        self._keyed: dict[tuple[type[GameRow], str], Any] = {}
        self.sit_at(seat)
        # This stays as it is while a command looks from other seats.
        self.sent_by_dm = self.is_dm

    def sit_at(self, seat: Seat | None) -> None:
        """Look from this seat. What is loaded stays, since it is the same for everyone."""
        self.seat = seat
        self.is_dm = seat is None or seat.is_dm
        self.character_id = seat.characters[0] if seat and seat.characters else None
        # The DM sees everything, unless looking as someone.
        self.omniscient = self.is_dm
        # The room that an omniscient viewer chose to look at.
        self.place: str | None = None
        self.views: dict[str, dict[str, Any]] = {}

    @contextmanager
    def sitting_at(self, seat: Seat | None) -> Iterator[None]:
        """Look from another seat for a while, and then just as before."""
        before = self.seat, self.is_dm, self.character_id, self.omniscient, self.place
        self.sit_at(seat)
        try:
            yield
        finally:
            self.seat, self.is_dm, self.character_id, self.omniscient, self.place = before
            self.views = {}

    def inhabit(self, character_id: str) -> None:
        """Be a creature that acts of its own accord, with its own eyes and nobody's authority."""
        self.character_id, self.omniscient, self.is_dm = character_id, False, False

    @classmethod
    def at(cls, seat: Seat, as_character: str | None = None, place: str | None = None) -> Self:
        viewer = cls(seat.campaign, seat)
        viewer.place = place if seat.is_dm else None
        viewer.become(as_character)
        return viewer

    def become(self, character: str | None) -> None:
        if character is None:
            return
        self.character_id, self.omniscient = character, False
        if not self.controls(character):
            for gate in GATES:
                gate.admit(self)

    def controls(self, character_id: str) -> bool:
        return self.seat is not None and character_id in self.seat.characters

    def borrows(self, character_id: str | None) -> bool:
        """Whether a hero is only lent to this seat, which then plays them without being given their past."""
        return self.seat is not None and not self.is_dm and character_id in self.seat.borrowed

    def waives(self, code: str, character_id: str | None) -> bool:
        """Whether the DM has set aside, for the deed under way, the rule that would refuse someone with this code."""
        return False

    def once[T, *Args](self, load: Callable[["Viewer", *Args], T], *args: *Args) -> T:
        """Call `load` with these arguments the first time, and give the same result ever after.

        The result must not depend on who is looking, unless an argument names them.
        """
        key = (load, args)
        if key not in self._loaded:
            self._loaded[key] = load(self, *args)
        return cast(T, self._loaded[key])

    def current[T, *Args](self, load: Callable[["Viewer", *Args], T], *args: *Args) -> T:
        """Like `once`, for what a command may add to: only a viewer that cannot write keeps the result."""
        return self.once(load, *args)

    def forget(self) -> None:
        """Drop everything loaded, after rows changed behind this viewer's back."""
        self._rows.clear()
        self._loaded.clear()
        self._keyed.clear()
        self.views.clear()

    def adopt[R: GameRow](self, row: R) -> R:
        """The one instance that stands for this row, so that a change made anywhere is seen everywhere."""
        return cast(R, self._rows.setdefault(row.id, row))

    def fetch[R: GameRow](self, rows: QuerySet[R]) -> list[R]:
        """Run a query within this campaign. Rows come oldest first, unless it says otherwise."""
        rows = rows.filter(campaign_id=self.campaign.id)
        if rows.query.order_by or not rows.query.default_ordering or not rows.query.standard_ordering:
            return list(map(self.adopt, rows))
        # Django takes longer to write an ORDER BY over a join than Python takes to sort.
        return [self.adopt(row) for row in sorted(rows.order_by(), key=attrgetter("ordinal"))]

    def first[R: GameRow](self, rows: QuerySet[R]) -> R | None:
        return next(iter(self.fetch(rows)), None)

    def keyed[R: GameRow](self, model: type[R], key: str) -> R | None:
        """The row with this key. A story's conditions ask after the same few again and again."""
        row = self._keyed.get((model, key))
        if row is None or row.key != key:
            row = self._keyed[model, key] = self.first(model._default_manager.filter(key=key))
        return cast("R | None", row)

    def loaded[R: GameRow](self, model: type[R], row_id: str) -> R | None:
        row = self._rows.get(row_id)
        return row if isinstance(row, model) else None

    @cached_property
    def seats(self) -> list[Seat]:
        return list(self.campaign.seats.order_by("joined_at"))

    @property
    def has_dm(self) -> bool:
        return any(seat.is_dm for seat in self.seats)

    @property
    def model_plays(self) -> bool:
        """Whether a model referees and gives NPCs their voices, by itself or for the DM to approve."""
        return self.campaign.gm != Campaign.GameMaster.HUMAN and any(has(self.campaign) for has in HAS_MODEL)

    @property
    def can_rule(self) -> bool:
        return self.has_dm or self.model_plays

    def seat_of(self, character_id: str) -> Seat | None:
        return next((seat for seat in self.seats if character_id in seat.characters), None)

    def is_away(self, character_id: str) -> bool:
        """Whether their player is absent, so that nobody is to wait for them."""
        return any(seat.is_away and character_id in seat.characters for seat in self.seats)

    @property
    def clock(self) -> Clock:
        return self.once(_clock)

    @property
    def resolutions(self) -> list[Resolution]:
        """Those that wait for a decision."""
        return self.once(_resolutions)

    def is_held(self, place: str) -> bool:
        """Whether play there waits for a decision."""
        return any(each.place == place for each in self.resolutions)


def _clock(viewer: Viewer) -> Clock:
    return viewer.fetch(Clock.objects.all())[0]


def _resolutions(viewer: Viewer) -> list[Resolution]:
    return viewer.fetch(Resolution.objects.all())
