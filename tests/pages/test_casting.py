import html
import json
import re

import pytest

from tests.cast import Table, pack
from tests.pages.test_table import get
from tests.world.test_rests import hero


def panel(table, name, aim=""):
    aim = aim if isinstance(aim, str) else json.dumps(aim)
    return get(table, table.wren, "table/updates/", stale="all" if name != "aim" else "aim", aim=aim).json()["panels"][
        name
    ]


def commands(markup, attribute):
    return [json.loads(html.unescape(each)) for each in re.findall(rf'{attribute}="([^"]+)"', markup)]


@pytest.fixture
def wizard(db):
    return Table(pack(wren=hero("wizard", spells=["fire-bolt", "burning-hands", "mage-armor", "detect-magic"])))


def test_casting_has_no_generic_form(wizard):
    assert 'id="form-cast"' not in panel(wizard, "forms")
    assert "Burning Hands" in panel(wizard, "choices")


def test_a_creature_is_offered_what_fits_it(wizard):
    rat = wizard.fight()
    sent = commands(panel(wizard, "about"), "data-send")

    def offered(target):
        return {each["spell"] for each in sent if each.get("targets") == [target] and "spell" in each}

    assert "fire-bolt" in offered(rat) - offered(wizard.ilsa.id)
    assert "mage-armor" in offered(wizard.wren.id) - offered(rat)


def test_a_preview_warns_of_friends_and_never_shows_the_unseen(wizard):
    rat = wizard.fight(at=[3, 1])
    aim = {"type": "cast", "spell": "burning-hands", "at": [3, 1]}
    assert "Giant Rat" in panel(wizard, "aim", aim)
    wizard.dm.send("set_condition", target=rat, condition="invisible")

    card = panel(wizard, "aim", aim)

    assert '<b class="warn">Ilsa</b>' in card
    assert "Giant Rat" not in card
    assert rat not in card


def test_a_ritual_is_a_way_to_pay(wizard):
    (command,) = commands(
        panel(wizard, "aim", {"type": "cast", "spell": "detect-magic", "slot": 1, "ritual": True}), "data-command"
    )
    wizard.wren.send(command.pop("type"), **command)

    assert wizard.wren.sheet["slots"]["1"]["left"] == 4


def test_a_nonsensical_aim_draws_nothing(wizard):
    for aim in [
        "{",
        "[]",
        "[" * 2000,
        {"type": "say", "text": "x"},
        {"type": "cast"},
        {"type": "cast", "spell": "wish"},
    ]:
        assert not panel(wizard, "aim", aim).strip()
    assert "plain view" not in panel(
        wizard, "aim", {"type": "cast", "spell": "burning-hands", "at": [-9, 10**6], "slot": 9}
    )


def test_whatever_is_offered_can_be_aimed(db):
    for class_ in ("druid", "paladin", "sorcerer", "monk"):
        table = Table(pack(wren=hero(class_, 5)))
        table.fight()
        for aim in commands(panel(table, "powers"), "data-aim"):
            assert 'id="aiming"' in panel(table, "aim", aim | {"at": [3, 3]}), aim
