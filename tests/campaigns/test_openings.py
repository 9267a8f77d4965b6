"""Most tests start from a copy of a campaign, so the copy must be exact."""

from django.apps import apps
from django.db import transaction

from tests.cast import TAPROOM, seat_the_cast
from tests.stored import Openings


def test_a_copied_opening_has_every_row_of_the_one_that_was_made(db):
    openings, made, seen = Openings(), [], []
    openings.allowed = True

    def make(*recipe):
        made.append(seat_the_cast(*recipe))
        return made[-1]

    for _ in range(2):
        with transaction.atomic():
            ids = openings.open(make, TAPROOM, True, {})
            seen.append([ids, *(list(model._base_manager.order_by("pk").values()) for model in apps.get_models())])
            transaction.set_rollback(True)

    assert len(made) == 1
    assert seen[1] == seen[0]
