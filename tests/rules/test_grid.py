from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.grid import DIRECTIONS, Grid, feet, opposite

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
cells = st.tuples(st.integers(0, 5), st.integers(0, 5))
OPEN = Grid(10, 8)
DIVIDED = Grid(5, 3, frozenset({(2, 0), (2, 1), (2, 2)}))


def is_step(grid, a, b):
    return feet(a, b) == 5 and grid.holds(b) and not {(a[0], b[1]), (b[0], a[1])} <= grid.walls


def test_diagonals_count_five_feet():
    assert feet((0, 0), (3, 2)) == 15


def test_opposite_exits_face_each_other():
    square = Grid(5, 5)
    for direction in DIRECTIONS:
        x, y = square.edge(direction)
        assert square.edge(opposite(direction)) == (4 - x, 4 - y)
    assert [opposite("northeast"), opposite("up"), opposite("down")] == ["southwest", "down", "up"]


def test_a_default_exit_is_never_in_a_wall():
    assert OPEN.edge("north") == (5, 0)
    assert DIVIDED.edge("north") == (1, 0)


def test_a_walk_across_an_open_floor_does_not_zigzag():
    assert OPEN.path((0, 3), [(4, 3)], []) == [(1, 3), (2, 3), (3, 3), (4, 3)]


def test_a_walk_ends_at_the_nearest_free_goal():
    assert OPEN.path((0, 0), [(9, 7), (2, 0), (0, 1)], [(0, 1)]) == [(1, 0), (2, 0)]
    assert OPEN.path((0, 0), [(0, 0)], [(0, 0)]) == []


@pytest.mark.parametrize("goal", [(4, 0), (2, 0), (-1, 0), (99, 99)])
def test_there_is_no_walk_through_or_into_a_wall(goal):
    assert DIVIDED.path((0, 0), [goal], []) is None


def test_nothing_passes_between_walls_that_touch_at_a_corner():
    grid = Grid(2, 2, frozenset({(0, 1), (1, 0)}))
    assert grid.path((0, 0), [(1, 1)], []) is None
    assert not grid.clear_line((0, 0), (1, 1))
    assert Grid(2, 2, frozenset({(0, 1)})).clear_line((0, 0), (1, 1))


def test_newcomers_fill_their_own_side_of_a_wall_first():
    taken = [(1, 0), (1, 1), (1, 2), (0, 0), (0, 1)]
    assert DIVIDED.nearest_free((1, 0), taken) == (0, 2)
    assert DIVIDED.nearest_free((1, 0), [*taken, (0, 2)]) == (3, 0)
    assert Grid(1, 1).nearest_free((0, 0), [(0, 0)]) is None


def test_reachable_cells_are_counted_on_foot():
    corridor = Grid(6, 1)
    assert corridor.reachable((0, 0), 10) == [(0, 0), (1, 0), (2, 0)]
    assert corridor.reachable((0, 0), 30, [(2, 0)]) == [(0, 0), (1, 0)]
    assert corridor.reachable((0, 0), 0) == [(0, 0)]


def test_within_lists_the_floor_nearest_first():
    assert DIVIDED.within((1, 0), 5) == [(1, 0), (0, 0), (1, 1), (0, 1)]


@seeded
@given(st.frozensets(cells, max_size=16), st.sets(cells, max_size=4), cells, cells)
def test_a_path_is_legal_and_as_short_as_a_flood_fill(walls, blocked, start, goal):
    grid = Grid(6, 6, walls - {start})
    floor = {(x, y) for x in range(6) for y in range(6)} - blocked
    reached, steps = {start}, 0
    while goal not in reached and (more := {b for b in floor - reached if any(is_step(grid, a, b) for a in reached)}):
        reached, steps = reached | more, steps + 1

    path = grid.path(start, [goal], blocked)

    if goal not in reached:
        assert path is None
    else:
        assert (len(path), [start, *path][-1]) == (steps, goal)
        assert all(is_step(grid, a, b) and b not in blocked for a, b in pairwise([start, *path]))


@seeded
@given(st.frozensets(cells, min_size=3, max_size=12), cells, cells)
def test_a_clear_line_is_clear_both_ways_and_can_be_walked(walls, a, b):
    grid = Grid(6, 6, walls - {a, b})

    assert grid.clear_line(a, b) == grid.clear_line(b, a)
    assert not grid.clear_line(a, b) or grid.path(a, [b], []) is not None
