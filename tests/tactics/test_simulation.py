"""A few of the benchmark's fights, and proof that each of its checks can fail."""

import copy

import pytest

from benchmarks.simulation import judging, playing
from combat.models import Encounter

pytestmark = pytest.mark.django_db

# Two short fights.
WON, LOST = 8, 2


def first(record, kind):
    return next(data for each, data in record.events if each == kind and not data.get("opportunity"))


def never_end(record):
    record.events.remove(("FightEnded", first(record, "FightEnded")))


def jump_the_queue(record):
    record.events.insert(0, ("AttackRolled", first(record, "AttackRolled")))


def attack_again_and_again(record):
    record.events += [("TurnBegan", first(record, "TurnBegan") | {"round": 99})]
    record.events += [("AttackRolled", first(record, "AttackRolled"))] * 9


def spend_an_action_too_many(record):
    next(row for _, row in record.writes if "actions_left" in row)["actions_left"] = -1


def hit_a_friend(record):
    attack = first(record, "AttackRolled")
    record.sides[attack["target"]["id"]] = record.sides[attack["attacker"]["id"]]


def pick_a_quarrel(record):
    record.encounter.relations.append(["party", "red", "hostile"])


def pay_twice(record):
    record.xp_gained = {hero: 2 * xp for hero, xp in record.xp_gained.items()}


SPOILERS = {
    never_end: judging.it_ends,
    jump_the_queue: judging.turns_are_kept,
    attack_again_and_again: judging.nothing_is_overspent,
    spend_an_action_too_many: judging.nothing_is_overspent,
    hit_a_friend: judging.only_foes_are_struck,
    pick_a_quarrel: judging.no_quarrel_is_picked,
    pay_twice: judging.xp_is_paid_once,
}


def test_a_won_fight_passes_every_check_and_each_check_catches_its_fault():
    game = playing.Game(WON)
    game.play()
    record = judging.Record.of(game)

    assert (record.outcome, judging.faults(record)) == ("victory", [])
    assert set(SPOILERS.values()) == set(judging.CHECKS)
    for spoil, check in SPOILERS.items():
        spoilt = copy.copy(record)
        for part in ("encounter", "sides", "events", "writes"):
            setattr(spoilt, part, copy.deepcopy(getattr(record, part)))
        spoil(spoilt)
        assert list(check(spoilt)), spoil.__name__


def test_a_seed_is_played_the_same_way_twice():
    once, again = (playing.simulate(LOST) | {"seconds": 0} for _ in range(2))

    assert once == again
    assert once["faults"] == []


def test_an_engine_that_charges_nothing_for_an_attack_is_caught(monkeypatch):
    monkeypatch.setattr("combat.economy.spend", lambda *_: True)

    assert any(fault.startswith("nothing_is_overspent") for fault in playing.simulate(LOST)["faults"])


def test_a_friends_zone_is_no_accident_only_for_one_who_was_forced_into_it():
    one, other, foe = ({"id": each, "name": each} for each in ("one", "other", "foe"))
    burnt = ("Harmed", {"by": "one", "target": other, "tags": ["power:wall-of-fire"]})

    def faults(whose_turn):
        events = [("TurnBegan", {"who": whose_turn}), ("Moved", {"mover": other}), burnt]
        sides = {"one": "party", "other": "party", "foe": "red"}
        return list(judging.only_foes_are_struck(judging.Record(Encounter(), sides, {}, {}, events, [], 0)))

    assert [len(faults(each)) for each in (foe, other, one)] == [0, 1, 1]
