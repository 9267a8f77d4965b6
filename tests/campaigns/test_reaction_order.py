"""Reactions run in the order in which their modules are first imported, so a new import can change a game."""

from importlib import import_module

from tests.campaigns import reaction_order


def test_reactions_run_in_the_recorded_order(settings):
    # The record is of what a worker loads. A reaction that only the routes load would not run there.
    import_module(settings.ROOT_URLCONF)

    advice = "If that order is meant, run: ./run dev python -m tests.campaigns.reaction_order"
    assert reaction_order.today() == reaction_order.FILE.read_text().splitlines(), advice
