import pytest

from tests.stored import OPENINGS


@pytest.fixture(autouse=True)
def openings():
    """Nothing here patches the game, so the first two evenings are played once and then copied."""
    OPENINGS.allowed = True
