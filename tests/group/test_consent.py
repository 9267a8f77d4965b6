import pytest

from campaigns import engine
from campaigns.group import consent, members
from tests.cast import Table, pack
from tests.group.people import all_consent, change

SCORES = {"str": 10, "dex": 10, "con": 10, "int": 16, "wis": 10, "cha": 10}
SPELLS = ["fire-bolt", "burning-hands", "hold-person", "web", "enlarge-reduce"]
WIZARD = {"build": {"class": "wizard", "level": 3, "abilities": SCORES, "spells": SPELLS}, "equipped": []}


def sides(table):
    return {each["id"]: each["side"] for each in table.dm.view("encounter")["combatants"]}


def test_no_harm_reaches_a_hero_until_every_player_agrees(db):
    table = Table(pack(wren=WIZARD, ilsa={"gp": 5}, reeve={"at": [9, 6]}))
    change(table.wren, allows_hero_fights=True)
    change(table.ilsa, allows_hero_fights=True)
    change(table.dm, table.brom, is_away=True)
    before, ilsa = table.rows(), table.ilsa.id
    tries = [
        *((kind, {"target": ilsa}) for kind in ("attack", "grapple", "shove")),
        *(("cast", {"spell": spell, "targets": [ilsa]}) for spell in SPELLS[:-1]),
        ("steal", {"target": ilsa, "item": "coin"}),
    ]

    assert [table.wren.refused(kind, **fields) for kind, fields in tries] == ["needs_consent"] * len(tries)
    assert table.rows() == before
    table.wren.send("cast", spell="enlarge-reduce", targets=[ilsa])

    change(table.brom, allows_hero_fights=True)
    assert table.dm.last["text"] == "Every player agrees, so heroes may now fight and rob each other."
    table.load(20)
    table.wren.send("steal", target=ilsa, item="coin")
    assert table.wren.sheet["purse_cp"] > 0
    change(table.ilsa, is_away=True)
    assert table.wren.refused("attack", target=ilsa) == "needs_consent"


def test_an_area_that_is_meant_for_a_foe_catches_a_friend(db):
    table = Table(pack(wren=WIZARD))
    table.fight(("wren", "ilsa"), at=[3, 1])
    table.load(1, 1, 1, 1, 1)
    table.wren.send("cast", spell="burning-hands", at=[3, 1])

    assert table.ilsa.sheet["hp"] == 9


def test_withdrawing_consent_ends_a_quarrel_and_names_nobody(taproom):
    all_consent(taproom)
    taproom.load(15, 1)
    taproom.wren.send("attack", target=taproom.ilsa.id)
    assert taproom.ilsa.sheet["hp"] < 12
    assert sides(taproom) == {taproom.wren.id: "quarrel 1", taproom.ilsa.id: "party", taproom.brom.id: "party"}
    seen = len(taproom.dm.feed)

    change(taproom.brom, allows_hero_fights=False)

    assert taproom.dm.view("encounter")["outcome"] == "truce"
    assert "ben" not in " ".join(taproom.dm.texts[seen:]).split()
    assert taproom.wren.refused("attack", target=taproom.ilsa.id) == "needs_consent"


def test_a_hero_who_turns_on_another_in_a_fight_is_still_the_monsters_foe(taproom):
    all_consent(taproom)
    rat = taproom.fight(("wren", "ilsa"))
    taproom.load(2)
    taproom.wren.send("attack", target=taproom.ilsa.id)
    relations = taproom.rows()["Encounter"][0]["relations"]
    assert ["quarrel 1", "foes", "hostile"] in relations

    change(taproom.ilsa, allows_hero_fights=False)
    assert sides(taproom) == {taproom.wren.id: "party", taproom.ilsa.id: "party", rat: "foes"}
    assert taproom.dm.view("encounter")["status"] == "active"


def test_a_companion_is_no_way_round_and_no_fair_game(db):
    table = Table(pack(reeve={"at": [2, 2]}))
    table.dm.send("recruit", target="reeve", for_good=True, hero="wren", played_by="player")
    assert table.wren.refused("attack", actor=table.reeve, target=table.ilsa.id) == "needs_consent"
    assert table.ilsa.refused("attack", target=table.reeve) == "needs_consent"
    table.fight(("ilsa", "wren"))
    assert table.ilsa.refused("attack", target=table.reeve) == "needs_consent"


def test_free_text_is_no_way_round(taproom):
    body = {"type": "stunt", "words": "I trip her", "skill": "athletics", "dc": 10}
    proposal = {"body": body | {"target": taproom.ilsa.id, "effect": "trip"}, "seat": taproom.wren.seat_id}
    engine.execute_as_server(taproom.campaign.id, {"type": "propose", "proposals": [proposal]})

    assert taproom.wren.last["data"]["code"] == "needs_consent"
    assert taproom.ilsa.sheet["conditions"] == []


def test_a_quarrel_can_be_fought_out_and_earns_nothing(taproom):
    all_consent(taproom)
    taproom.load(15, 1)
    taproom.wren.send("attack", target=taproom.ilsa.id)
    taproom.wren.send("surrender")

    assert taproom.dm.view("encounter")["status"] == "ended"
    assert [each.sheet["xp"] for each in taproom.players] == [0, 0, 0]


@pytest.mark.parametrize("removed", ["brom", "ilsa"])
def test_removing_a_player_tells_nothing_of_whether_they_had_agreed(taproom, removed):
    for player in (taproom.wren, taproom.ilsa):
        change(player, allows_hero_fights=True)

    members.remove(taproom.dm.seat, getattr(taproom, removed).seat_id)

    assert any(text.endswith(consent.ASKED_AGAIN) for text in taproom.wren.texts)
    assert (taproom.wren.view("group")["hero_fights"], taproom.wren.seat.allows_hero_fights) == (False, False)
