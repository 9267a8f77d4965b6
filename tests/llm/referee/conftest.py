import pytest

from tests.cast import Table, pack
from tests.llm.referee.helpers import REEVE, WREN


@pytest.fixture
def table(model):
    return Table(pack(reeve=REEVE, wren=WREN), dm=False, gm="ai")


@pytest.fixture
def do(model, work):
    def read(player, text, *steps, **more):
        """The player's new entries, once the referee has read their words as these steps."""
        before = len(player.feed)
        model.shaped("Reading", {"steps": list(steps), **more})
        player.send("do", text=text)
        work("referee")
        return player.feed[before:]

    return read


@pytest.fixture
def hear(model, work):
    def heard(*steps):
        model.shaped("Hearing", {"steps": list(steps)})
        work("hear")

    return heard
