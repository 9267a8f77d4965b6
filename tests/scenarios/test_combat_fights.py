"""Whole fights, through real commands, judged by what the database holds afterwards."""

import json

import pytest

from combat.models import Combatant
from tests.cast import pack
from tests.combat.field import WAR, Field, foe, hero, idle


@pytest.fixture
def field(db):
    return Field()


def attacks(table):
    return [(e["data"]["attacker"], e["data"]["target"]) for e in table.dm.feed if "attacker" in e["data"]]


def test_scenario_01_a_plain_fight(db):
    table = Field(dice="click")
    wren, ilsa = table.wren, table.ilsa
    table.load(8, 9, 18, 3)
    first, second = table.start(hero("wren", None), hero("ilsa", None), foe(initiative=None, count=2))
    assert next(each for each in wren.feed if each["text"].startswith("A fight begins"))["type"] == "scene"
    assert (table.fought.round, table.fought.active) == (0, "")

    table.load(18, 3, 9, 8)
    ilsa.answer()
    wren.answer()
    assert [each["id"] for each in wren.view("encounter")["combatants"]] == [wren.id, first, second, ilsa.id]

    table.load(1, 1, 1, 1)
    batch = wren.send("end_turn")
    assert [e["data"]["id"] for e in batch.entries if e["type"] == "turn"] == [first, second, ilsa.id]
    table.load(15, 8)
    ilsa.send("attack", target=first, approach=True)
    ilsa.send("end_turn")
    table.load(15, 8)
    wren.send("attack", target=second, approach=True)

    assert (table.fought.status, table.fought.outcome, table.xp) == ("ended", "victory", [25, 25, 0])
    assert table.fought.summary == (
        "The fight is won after 2 rounds. Slain: the Scarred Giant Rat and the Lean Giant Rat."
    )
    assert "signs of a recent fight" in str(wren.view("room"))
    ilsa.send("go", exit="north")
    assert ilsa.view("room")["name"] == "Snug"


def test_scenario_02_a_missing_roll_is_asked_for_exactly(db):
    table = Field(dice="physical")
    (rat,) = table.start(hero("wren"), hero("ilsa", 19), foe())
    table.wren.send("attack", target=rat)
    asked, before = table.wren.decision, table.rows()

    assert asked["dice"] == [20]
    for wrong in [], [21], [5, 5]:
        assert table.wren.refused("answer", decision=asked["id"], faces=wrong) == "bad_faces"
    table.ilsa.refused("end_turn")
    assert (table.rows(), table.wren.decision) == (before, asked)

    table.wren.answer(faces=[15])
    assert table.wren.decision["dice"] == [8]
    table.wren.answer(faces=[1])
    table.wren.send("end_turn")
    assert (table.row(rat).hp, table.turns) == (3, [(1, table.wren.id), (1, table.ilsa.id)])


def test_scenario_03_a_named_npc_turns_hostile_and_is_beaten(field):
    people = len(field.rows()["Character"])
    field.start(hero("wren"), {"character": "reeve", "side": "foes", "initiative": 1, "at": [1, 2]})
    field.load(19, 8)

    field.wren.send("attack", target=field.reeve)

    reeve = field.row("reeve")
    assert (reeve.id, reeve.name, reeve.life) == (field.reeve, "Reeve Aldous", "dead")
    assert (len(field.rows()["Character"]), field.fought.outcome, field.xp) == (people, "victory", [25, 0, 0])
    assert field.fought.summary.endswith("Slain: a stooped man.")


@pytest.mark.parametrize(("knowers", "called"), [(2, "a stooped man"), (3, "Reeve Aldous")])
def test_the_fallen_are_named_once_every_hero_there_knows_the_name(field, knowers, called):
    for player in field.players[:knowers]:
        field.dm.send("place", target="reeve", at=[[0, 0], [3, 0], [0, 5]][field.players.index(player)])
        field.dm.send("introduce", actor="reeve", volume="whisper", to=player.id)
    field.start(hero("wren"), {"character": "reeve", "side": "foes", "initiative": 1, "at": [1, 2]})
    field.load(19, 8)

    field.wren.send("attack", target=field.reeve)

    assert field.fought.summary.endswith(f"Slain: {called}.")


def test_scenario_04_an_allied_monster_is_no_foe(field):
    friend = foe("wolf", 10, side="pack", at=[0, 2])
    wolf, rat = field.start(
        hero("wren"), friend, foe(), relations=[*WAR, ["pack", "party", "ally"], ["pack", "foes", "hostile"]]
    )
    field.load(19, 6, 6)

    field.hurt(rat, 6)
    field.wren.send("end_turn")

    assert attacks(field) == [(wolf, rat)]
    assert (field.row(wolf).life, field.fought.outcome, field.xp) == ("up", "victory", [25, 0, 0])


def test_scenario_05_a_neutral_witness_is_neither_targeted_nor_in_the_way(field):
    (rat,) = field.start(hero("wren"), {"character": "reeve", "side": "town", "initiative": 15}, foe(at=[5, 3]))
    field.load(2, 15, 8)

    field.wren.send("end_turn")
    field.wren.send("attack", target=rat)

    assert attacks(field) == [(rat, field.wren.id), (field.wren.id, rat)]
    assert (field.row("reeve").hp, field.fought.outcome, field.xp) == (9, "victory", [25, 0, 0])


def test_scenario_06_party_cult_and_demon_fight_three_ways(field):
    feuds = [["party", "cult", "hostile"], ["party", "demon", "hostile"], ["cult", "demon", "hostile"]]
    three = hero("wren"), foe("cultist", 10, side="cult", at=[10, 6]), idle("dretch", side="demon", at=[11, 6])
    cultist, demon = field.start(*three, relations=feuds)
    field.load(2)

    field.wren.send("end_turn")
    field.hurt(cultist, 8)
    field.load(19, 6)
    field.dm.send("attack", actor=demon, target=cultist)
    assert attacks(field) == [(cultist, demon), (demon, cultist)]
    assert (field.row(cultist).life, field.fought.status) == ("dead", "active")

    field.hurt(demon, 100)
    assert (field.fought.outcome, field.xp) == ("victory", [25 + 50, 0, 0])


def test_scenario_07_creatures_of_one_name_on_opposite_sides(field):
    ours, one, other = field.start(hero("wren"), idle(side="party", at=[0, 2]), idle(), idle(at=[2, 2]))
    seen = {each["id"]: each for each in field.wren.view("encounter")["combatants"]}
    assert [(seen[each]["label"], seen[each]["stance"]) for each in (ours, one, other)] == [
        ("Scarred Giant Rat", "ally"),
        ("Lean Giant Rat", "hostile"),
        ("Grey Giant Rat", "hostile"),
    ]
    field.load(15, 8)

    field.wren.send("attack", target=other)
    assert [field.row(each).hp for each in (ours, one, other)] == [7, 7, 0]

    field.hurt(one, 7)
    assert (field.fought.outcome, field.xp) == ("victory", [50, 0, 0])
    assert not any(rat in text for rat in (ours, one, other) for text in field.wren.texts + field.dm.texts)


def test_scenario_14_the_whole_party_falls(db):
    table = Field(dice="click")
    first, _ = table.start(hero("wren"), hero("ilsa", 2), foe(count=2))
    table.hurt(first, 7)
    table.hurt("ilsa", 12)
    table.hurt("wren", 11)
    table.load(19, 1)

    table.wren.send("end_turn")

    assert (table.fought.outcome, table.xp) == ("defeat", [0, 0, 0])
    assert table.rows()["Decision"] == table.rows()["Resolution"] == []


def test_scenario_15_damage_and_effects_never_shift_armour_class(field):
    field.start(hero("wren"), foe())
    stored, seen = field.rows()["Item"], []
    field.load(19, 1)

    for deed in (
        lambda: field.wren.send("end_turn"),
        lambda: field.dm.send("heal", target="wren", amount=5, temporary=True),
        lambda: field.dm.send("set_condition", target="wren", condition="poisoned", on=True),
        lambda: field.wren.send("dodge"),
        lambda: field.hurt("wren", 3),
    ):
        deed()
        seen += [field.wren.sheet["ac"], field.dm.view("sheet", "wren")["ac"]]

    wren = field.row("wren")
    assert (set(seen), wren.hp, wren.overrides, field.rows()["Item"]) == ({18}, 8, {}, stored)


def test_scenario_16_each_player_is_you_in_their_own_feed(field):
    (rat,) = field.start(hero("wren"), hero("ilsa", 19), idle())
    field.load(2, 2)

    for player in field.wren, field.ilsa:
        player.send("attack", target=rat)
        player.send("end_turn")

    def attackers(texts):
        return [text.partition(" the Giant Rat")[0] for text in texts if "(Longsword)" in text]

    assert attackers(field.wren.texts) == attackers(field.memories("wren")) == ["You attack", "Ilsa attacks"]
    assert attackers(field.ilsa.texts) == attackers(field.memories("ilsa")) == ["Wren attacks", "You attack"]
    assert attackers(field.brom.texts) == ["Wren attacks", "Ilsa attacks"]


def test_scenario_17_label_id_and_reference_stay_consistent(field):
    def roll():
        listed = {each["id"]: each["label"] for each in field.wren.view("encounter")["combatants"]}
        assert listed.items() <= {(each["id"], label) for label, each in field.wren.sees.items()}
        stored = {each.character_id: each.character.monster for each in field.combatants}
        return {each: (listed[each], stored[each]) for each in field.monsters}

    first, second = field.start(hero("wren"), idle(count=2))
    began = roll()
    field.hurt(first, 7)
    field.dm.send("reinforce", participants=[idle()])
    field.play_out_the_round()
    during = roll()
    for each in field.monsters[1:]:
        field.hurt(each, 7)

    assert began == {first: ("Scarred Giant Rat", "giant-rat"), second: ("Lean Giant Rat", "giant-rat")}
    assert began.items() < during.items()
    assert (roll(), len(set(during.values())), field.fought.outcome) == (during, 3, "victory")


def test_the_last_foe_surrenders_and_is_paid_for_once(field):
    (bandit,) = field.start(hero("wren"), idle("bandit"))

    field.dm.send("set_standing", target=bandit, standing="surrendered")
    assert (field.fought.outcome, field.xp) == ("victory", [25, 0, 0])
    assert field.fought.summary.endswith("Surrendered: the Bandit.")

    field.start(hero("wren"), {"character": bandit, "side": "foes", "initiative": 1})
    field.hurt(bandit, 50)
    assert (field.fought.outcome, field.xp) == ("victory", [25, 0, 0])


def test_a_hero_who_drops_is_offered_only_a_death_save_and_can_be_healed(db):
    table = Field(pack(ilsa={"items": ["potion-of-healing"]}), dice="click")
    table.start(hero("ilsa"), hero("wren", 19), idle(at=[11, 7]))
    table.hurt("wren", 12)
    table.ilsa.send("end_turn")

    assert "death save" in table.wren.decision["prompt"]
    assert {"attack", "move", "cast", "end_turn", "dodge", "try_again"}.isdisjoint(table.wren.actions)
    table.load(12)
    table.wren.answer()
    table.play_out_the_round()
    table.ilsa.send("use", power="potion-of-healing", targets=[table.wren.id])

    assert (table.row("wren").life, table.fought.status) == ("up", "active")


def test_heroes_flee_by_an_exit_one_after_the_other(field):
    field.start(hero("wren"), hero("ilsa", 19), idle(at=[11, 7]))

    for player, outcome in (field.wren, ""), (field.ilsa, "escape"):
        player.send("move", to=[3, 0])
        player.send("go", exit="north")
        assert (player.view("room")["name"], field.fought.outcome) == ("Snug", outcome)

    assert Combatant.objects.filter(encounter=field.fought, standing="fled").count() == 2


def test_a_rewound_turn_restores_durations_and_dying_on_ones_turn_passes_it_once(db):
    scores = {"str": 16, "dex": 12, "con": 14, "int": 10, "wis": 10, "cha": 10}
    build = {"class": "barbarian", "level": 1, "species": "human", "abilities": scores}
    table = Field(pack(wren={"build": build, "equipped": []}))
    first, second = table.start(hero("wren"), idle(initiative=10), idle())
    table.wren.send("use", power="rage")
    table.play_out_the_round()
    before = table.rows()
    assert table.row("wren").effects

    ended = table.wren.send("end_turn")
    assert not table.row("wren").effects
    table.dm.send("rewind", turn=ended.turn)
    assert table.rows() == before

    table.wren.send("end_turn")
    table.hurt(first, 7)
    assert (table.turns[-2:], table.fought.active) == ([(2, first), (2, second)], second)


def test_hidden_monsters_leave_no_trace_in_feeds_views_or_frames(db, frames):
    def watched(*lurkers):
        """All that reaches Wren's player, with every id put as whose it is."""
        table, views = Field(), []
        steps = [lambda: table.start(hero("wren"), idle("goblin-warrior", 10), *lurkers)]
        steps += [lambda: table.dm.send("reinforce", participants=list(lurkers))] if lurkers else []
        steps += [lambda: table.wren.send("end_turn"), table.play_out_the_round]
        sent = []
        for step in steps:
            table.load(19, 19, 1, 1, 1, 1)
            sent += frames(step).get(table.wren.seat_id, [])
            if table.fought.active == table.wren.id:
                views = [table.wren.view(name) for name in ("encounter", "room", "people", "decisions", "actions")]
        entries = [(e["seq"], e["type"] == "narration" or e["text"]) for frame in sent for e in frame["entries"]]
        labels = [[each["label"] for each in views[0]["combatants"]], sorted(table.wren.sees)]
        assert not any(each in json.dumps([views, sent]) for each in table.monsters[1:])
        return table, (entries, labels), [frame["stale"] for frame in sent]

    _, alone, plain = watched()
    lurker = idle("goblin-warrior", None, sneaking=True, count=2, at=[10, 6])
    table, ambushed, stale = watched(lurker)

    assert ambushed == alone
    assert sum("Stealth: 19" in text for text in table.dm.texts) == 4
    assert sum("initiative" in text for text in table.dm.texts) == 4
    # The one frame more is the turn passing from the goblin in sight to nobody that Wren can see.
    assert len(stale) == len(plain) + 1
