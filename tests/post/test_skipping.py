import pytest

from campaigns import engine
from campaigns.socket import presence
from pages.table import waits
from pages.table.sight import Sight
from tests.cast import Table

pytestmark = pytest.mark.django_db


def stalled(**settings):
    """Wren has started a fight, and still has the turn."""
    table = Table(**settings)
    engine.execute_as_server(table.campaign.id, {"type": "load_dice", "faces": [1] * 12})
    table.wren.send("attack", target=table.reeve, approach=True, **{"with": "unarmed-strike"})
    return table


def cards(player):
    return [(each["name"], each["idles"]) for each in waits.clocks(Sight.of(player.seat, "", ""))["awaited"]]


def test_with_no_dm_any_player_can_take_the_default_turn_of_one_who_is_offline():
    table = stalled(dm=False)
    wren, ilsa, page = table.wren, table.ilsa, presence.Mark(table.wren.seat)
    assert (cards(ilsa), cards(wren)) == ([("Wren", False)], [])

    page.renew()
    assert (ilsa.refused("skip_turn", target=wren.id), "skip_turn" in ilsa.actions) == ("forbidden", False)
    assert "skip_turn" in table.dm.actions
    page.remove()
    ilsa.send("skip_turn", target=wren.id)

    assert "The table does not wait. Wren follows standing orders." in ilsa.texts
    assert table.brom.refused("skip_turn", target=wren.id) == "no_change"


@pytest.mark.parametrize("settings", [{"dm": True}, {"dm": False, "pace": "post"}])
def test_with_a_dm_or_by_post_it_is_for_whoever_manages_the_table(settings):
    table = stalled(**settings)
    assert (table.ilsa.refused("skip_turn", target=table.wren.id), cards(table.ilsa)) == ("forbidden", [])

    table.dm.send("skip_turn", target=table.wren.id)

    assert table.ilsa.view("encounter")["active"] in (table.ilsa.id, table.brom.id)
