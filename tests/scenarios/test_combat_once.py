"""Whatever crashes, restarts, reconnects or comes at the same moment, each thing in a fight happens once."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.contrib.auth.models import User
from django.db import connection

from campaigns import feeds, seating
from campaigns.models import TurnRecord
from campaigns.turn import Turn
from combat import muster
from combat.encounters import ending
from llm.narrator import stock
from tests.cast import Player, fighter, pack
from tests.combat.field import WAR, Field, foe, hero, idle
from world import harm


class Crash(BaseException):
    """As when a process dies: no handler can make anything of it."""


def dying_after(function):
    def dying(*args, **more):
        function(*args, **more)
        raise Crash

    return dying


def test_scenario_18_a_crash_at_each_boundary_repeats_nothing(db, monkeypatch):
    table = Field(dice="physical")
    keys = iter("abcdefgh")

    def survives(boundaries, player, type, **fields):
        """Die just after each boundary in turn, then get through, then send it again for want of an answer."""
        key, before, heard = next(keys), table.rows(), table.dm.feed
        for owner, name in (*boundaries, (Turn, "commit")):
            with monkeypatch.context() as patch:
                patch.setattr(owner, name, dying_after(getattr(owner, name)))
                with pytest.raises(Crash):
                    player.send(type, key, **fields)
            assert (table.rows(), table.dm.feed) == (before, heard)
        result, after = player.send(type, key, **fields), table.rows()
        assert (player.send(type, key, **fields), table.rows()) == (result, after)

    manifest = [hero("wren"), idle(), idle("bandit", at=[5, 5])]
    survives([(muster, "begin")], table.dm, "start_encounter", participants=manifest, relations=WAR)
    rat, bandit = table.monsters
    survives([(Turn, "emit")], table.dm, "recruit", target=bandit, for_good=True)
    survives([(Turn, "schedule")], table.wren, "attack", target=rat)
    survives([(Turn, "emit")], table.wren, "answer", decision=table.wren.decision["id"], faces=[15])
    last = [(harm, "hurt"), (ending, "summary"), (ending, "reward"), (stock, "wordings")]
    survives(last, table.wren, "answer", decision=table.wren.decision["id"], faces=[8])

    rows = table.rows()
    assert [len(rows[name]) for name in ("Encounter", "Combatant", "Companion")] == [1, 3, 1]
    assert (table.fought.outcome, table.xp, table.row(bandit).xp) == ("victory", [12, 0, 0], 12)
    assert table.turns == [(1, table.wren.id)]
    assert sum(each["type"] == "outcome" for each in table.wren.feed) == 1


def test_scenario_22_a_reconnect_replays_output_and_reruns_nothing(db, frames):
    table = Field()
    table.start(hero("wren"), hero("ilsa", 1), foe())
    heard = table.wren.feed[-1]["seq"]
    table.load(19, 1)
    live = frames(lambda: table.wren.send("end_turn", "once"))[table.wren.seat_id]
    stored, turns = table.rows(), TurnRecord.objects.count()

    replayed = feeds.read(table.wren.seat, after=heard)
    resent = frames(lambda: table.wren.send("end_turn", "once"))

    assert replayed == [entry for frame in live for entry in frame["entries"]]
    assert any(entry["data"].get("outcome") == "hit" for entry in replayed)
    assert (resent, table.rows(), TurnRecord.objects.count()) == ({}, stored, turns)


def test_four_players_roll_initiative_at_the_same_moment(transactional_db):
    table = Field(pack([fighter("odo", [3, 4])]), dice="physical")
    seat = seating.accept(User.objects.create_user("oli"), seating.invite(table.dm.seat).code, "odo")
    players = [*table.players, Player(seat, table.row("odo").id)]
    (rat,) = table.start(*(hero(each.id, None) for each in players), idle(initiative=0))
    together = Barrier(len(players))

    def roll(player, face):
        try:
            decision = player.decision["id"]
            together.wait(30)
            player.send("answer", decision=decision, faces=[face])
        finally:
            connection.close()

    with ThreadPoolExecutor(len(players)) as pool:
        list(pool.map(roll, players, [4, 12, 12, 19]))

    assert [each.initiative for each in table.combatants] == [5, 13, 13, 20, 0]
    orders = {tuple(each["id"] for each in who.view("encounter")["combatants"]) for who in (*players, table.dm)}
    assert orders == {(*(players[n].id for n in (3, 1, 2, 0)), rat)}
    assert table.turns == [(1, players[3].id)]
