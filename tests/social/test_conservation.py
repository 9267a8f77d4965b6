"""Items and coin move, and are never copied or lost."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection, transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns import engine
from campaigns.declarations import COMMANDS
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from rules.dice import SeededDice
from tests.social.market import item, market, totals

VERBS = ("take", "drop", "give", "steal", "buy", "sell")
PICK = st.integers(0, 1000)
MOVES = st.lists(
    st.tuples(PICK, st.sampled_from(VERBS), PICK, PICK, st.sampled_from([1, 1, 2])), min_size=8, max_size=12
)


def attempt(seat, body, dice=None):
    try:
        engine.execute(seat, body, dice=dice)
    except Refusal as refusal:
        return refusal.code
    return "done"


def command(player, verb, first, second, count):
    """A command made of what is on offer, which need not go together."""
    fields = COMMANDS[verb].model.offer(Viewer.at(player.seat)) or {}
    body = {"type": verb} if verb == "steal" else {"type": verb, "count": count}
    for name, pick in (("item", first), ("target", second)):
        if choices := fields.get(name):
            body[name] = list(choices)[pick % len(choices)]
    return body | ({"cp": second} if verb in ("give", "drop") and first % 2 else {})


def test_no_sequence_of_dealings_changes_the_total_of_items_or_coin(db):
    floor = [{"gp": 3, "at": [2, 2]}, {"slug": "torch", "count": 3, "at": [0, 0]}]
    table = market(taproom={"items": floor}, **{key: {"gp": 30} for key in ("wren", "ilsa", "brom")})
    start, done = totals(table), Counter()

    @settings(max_examples=10, derandomize=True, deadline=None, database=None)
    @given(MOVES)
    def play(moves):
        with transaction.atomic():
            for who, verb, first, second, count in moves:
                player = table.players[who % 3]
                outcome = attempt(player.seat, command(player, verb, first, second, count), SeededDice(second))
                done[verb] += outcome == "done"
                assert totals(table) == start
            transaction.set_rollback(True)

    play()
    assert all(done[verb] for verb in VERBS), done


def test_of_commands_that_race_for_one_thing_exactly_one_wins(transactional_db):
    floor = [{"slug": "torch", "at": [2, 2]}]
    table = market(taproom={"items": floor}, **{key: {"gp": 30} for key in ("wren", "ilsa", "brom")})
    start, seats = totals(table), [player.seat for player in table.players]
    torch, box, rope = table.wren.view("room")["items"][0]["id"], item(table, "pedlar", "Music box"), "rope"
    races = [
        [(seat, {"type": "take", "item": torch}) for seat in seats],
        [(seat, {"type": "buy", "item": box, "target": table.pedlar}) for seat in seats],
        [
            (seats[0], {"type": "sell", "item": rope, "target": table.pedlar}),
            (seats[0], {"type": "give", "item": rope, "target": table.ilsa.id}),
            (seats[0], {"type": "drop", "item": rope}),
        ],
    ]
    line = Barrier(3)

    def run(entrant):
        try:
            line.wait(30)
            return attempt(*entrant)
        finally:
            connection.close()

    def race(entrants):
        with ThreadPoolExecutor(3) as pool:
            return sorted(pool.map(run, entrants))

    assert [race(each) for each in races] == [["done", "not_found", "not_found"]] * 3
    table.load(20, 20, 20)
    assert race([(seat, {"type": "steal", "target": table.pedlar, "item": "coin"}) for seat in seats]) == ["done"] * 3
    assert (totals(table), table.row("pedlar").purse_cp) == (start, 0)
