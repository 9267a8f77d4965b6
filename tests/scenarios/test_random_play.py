import os

import pytest

from campaigns import views
from campaigns.models import TurnRecord
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from tests.scenarios.improviser import Improviser

pytestmark = pytest.mark.django_db
SEEDS = range(int(os.environ.get("WAYSIDE_TEST_SEEDS", 1)))


def without_deadlines(rows):
    """A restored decision gets a fresh deadline, and nothing else may differ."""
    return rows | {"Decision": [row | {"deadline": None} for row in rows["Decision"]]}


def stranded(dm):
    """Whether a fight waits on nobody who could move it on."""
    encounter = dm.view("encounter")
    if encounter["status"] != "active" or dm.view("decisions")["decisions"]:
        return False
    return "end_turn" not in [each["type"] for each in dm.view("actions", encounter["active"])["actions"]]


@pytest.mark.parametrize("seed", SEEDS)
def test_no_fight_is_stranded_and_a_rewind_restores_every_game_row_exactly(seed):
    game, before, changed = Improviser(seed), {}, 0
    table = game.table
    for _ in range(4):
        for _ in range(20):
            rows = table.rows()
            if turn := game.act():
                before[turn] = rows
                assert not stranded(table.dm)
        undoable = TurnRecord.objects.filter(key__in=before, undone=False, lasting=False)
        turn = game.random.choice([each.key for each in undoable][-12:])
        changed += table.rows() != before[turn]

        table.dm.send("rewind", turn=turn)

        assert without_deadlines(table.rows()) == without_deadlines(before[turn])
    assert changed >= 3


def all_views(player):
    viewer, read = Viewer.at(player.seat), {}
    for name in views.VIEWS:
        try:
            read[name] = views.read(viewer, name)
        except Refusal as refusal:
            read[name] = refusal.code
    return read


@pytest.mark.parametrize("seed", SEEDS)
def test_a_view_never_changes_without_its_seat_being_told(seed, frames):
    game = Improviser(seed)
    watched = [game.table.dm, game.table.wren, game.table.brom]
    known = {player: all_views(player) for player in watched}
    for _ in range(30):
        sent = frames(game.act)
        for player in watched:
            stale = {name for frame in sent.get(player.seat_id, []) for name in frame["stale"]}
            now = all_views(player)
            silent = {name: (known[player][name], now[name]) for name in now.keys() - stale}
            assert [name for name, (old, new) in silent.items() if old != new] == [], game.table.dm.texts[-6:]
            known[player] = now
