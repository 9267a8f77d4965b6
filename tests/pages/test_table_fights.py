"""What the table offers in a fight and in a conversation is what the rules accept."""

import json

from pages.table import hints, room
from pages.table.sight import Sight
from tests.cast import Table, pack
from tests.pages.test_table import get
from tests.pages.test_table_goods import buttons, press


def panel(table, name):
    return get(table, table.wren, "table/updates/", stale="all").json()["panels"][name]


def test_a_readied_action_is_shown_and_cancelled_and_a_foe_is_knocked_out(db):
    table = Table()
    rat = table.fight(controller="dm")
    table.wren.send("ready", when="casts")
    assert "Attack with Longsword, when a foe" in panel(table, "actions")
    press(table, "actions", "Cancel")
    assert table.wren.view("turn")["readied"] is None
    assert table.wren.refused("unready") == "no_change"
    assert table.wren.view("encounter")["left"]["action"] is False

    table.wren.send("end_turn")
    table.dm.send("end_turn", actor=rat)
    table.load(19, 8)
    press(table, "about", "Knock out: Longsword")
    assert table.wren.sees["Giant Rat"]["life"] == "stable"
    assert "+25 XP" in get(table, table.wren).text


def test_a_dying_hero_is_asked_for_a_roll_and_promised_no_movement(db):
    table = Table(dice="click")
    table.fight(heroes=("ilsa", "wren"), controller="dm")
    table.hurt("wren", 12)
    table.ilsa.send("end_turn")
    assert "Rolls itself in" in panel(table, "decisions")
    assert ("Your turn" in panel(table, "actions"), "ft left" in panel(table, "actions")) == (True, False)


def test_a_lost_fight_offers_a_way_on(db):
    table = Table()
    table.fight(controller="dm")
    table.wren.send("surrender")
    assert 'data-opens="form-try_again"' in panel(table, "actions")
    press(table, "actions", "Go on from here")
    assert 'id="defeat"' not in panel(table, "actions")


def test_only_the_dm_is_told_how_hard_a_fight_would_be(db):
    table = Table()
    fighters = [{"character": "wren", "side": "party"}, {"monster": "ogre", "side": "foes"}]
    manifest = json.dumps({"participants": fighters, "relations": [["party", "foes", "hostile"]]})

    def estimate(player, text):
        return get(table, player, "table/estimate/", manifest=text)

    assert estimate(table.dm, manifest).json()["text"].startswith("Deadly: 450 XP")
    assert estimate(table.wren, manifest).status_code == 404
    for unfinished in ("", "[1]", manifest.replace("ogre", "nothing")):
        assert estimate(table.dm, unfinished).json()["text"].startswith("Choose who fights")


def test_topics_and_requests_are_in_a_persons_menu_and_an_attempt_is_a_card(db):
    table = Table(pack(reeve={"tier": "noble", "requests": [{"key": "key", "objective": "Lend the key"}]}))
    [reeve] = table.wren.view("conversation")["people"]
    assert reeve["topics"][0]["label"] in buttons(table, "about")
    assert "Request: Lend the key" in panel(table, "about")

    table.load(19)
    table.wren.send("request", target=reeve["id"], request="key", skill="persuasion")
    [meter] = table.wren.view("challenges")["challenges"]
    shown = f"Social HP <b>{meter['social_hp']}</b>/{meter['social_hp_max']}"
    assert shown in panel(table, "about")
    assert shown in get(table, table.wren, "table/earlier/", first=9999).json()["entries"]


def test_a_tap_attacks_on_your_turn_and_what_is_switched_off_is_mentioned_until_you_have_read_it(db):
    table = Table(pack(wren={"build": {"class": "fighter", "species": "halfling"}}))
    rat, wren = table.fight(("wren", "ilsa")), table.wren

    def taps(player):
        return [each["tap"] for each in room.contents(Sight.of(player.seat, "", ""))["occupants"] if each["tap"]]

    def hint():
        return hints.contents(Sight.of(wren.seat, "", ""))["hint"]

    assert (taps(table.ilsa), hint()) == ([], None)
    (tap,) = map(json.loads, taps(wren))
    assert tap == {"type": "attack", "target": rat, "with": "longsword", "approach": True}
    table.load(2)
    wren.send(tap.pop("type"), **tap)

    assert "Luck" in [each["name"] for each in hint()["switches"]]
    wren.send("dismiss_hint", hint=hint()["id"])
    assert (taps(wren), hint()) == ([], None)
