"""What play has changed since an import was fitted. The journal tells, so the cost follows the play, not the file."""

from collections.abc import Callable, Mapping
from typing import Any

from django.db.models import Q

from campaigns.models import GameRow, Image, TurnRecord

# What an import relies on in a row, given its columns, or anything false if that row is no concern of its.
type Concern = Callable[[dict[str, Any]], object]
type Concerns = Mapping[type[GameRow], Concern]


class Moment:
    """Taken before the campaign is read."""

    def __init__(self, campaign_id: str) -> None:
        self._turns = TurnRecord.objects.filter(campaign=campaign_id)
        self._images = Image.objects.filter(campaign=campaign_id)
        newest = self._turns.order_by("-id").values_list("id", flat=True)
        self._last = newest.first() or 0
        self._standing = newest.filter(undone=False, lasting=False).first() or 0

    def still_holds(self, concerns: Concerns) -> bool:
        """Ask with the campaign locked. A rewind leaves no images, so it counts as a change to everything."""
        later = dict(
            self._turns.filter(Q(id__gt=self._last) | Q(id=self._standing, undone=True)).values_list("key", "undone")
        )
        if not later or any(later.values()):
            return not later
        minded = {model._meta.db_table: concern for model, concern in concerns.items()}
        images = self._images.filter(turn__in=later, table__in=minded).values_list("table", "before", "after")
        return all(_seen(minded[table], before) == _seen(minded[table], after) for table, before, after in images)


def _seen(concern: Concern, row: dict[str, Any] | None) -> object:
    return (row and concern(row)) or None
