import pytest

from rules import areas
from rules.grid import Grid

FLOOR = Grid(21, 21)
USER = (10, 10)


@pytest.mark.parametrize(
    ("shape", "size", "count"),
    [("sphere", 10, 25), ("emanation", 5, 9), ("cube", 20, 16), ("cone", 15, 7), ("line", 30, 6), ("wall", 25, 5)],
)
def test_the_cells_of_each_shape(shape, size, count):
    assert len(areas.cells(FLOOR, shape, size, USER, (15, 10))) == count


def test_a_cube_from_the_user_starts_beside_them():
    assert areas.cells(FLOOR, "cube", 15, USER, (15, 10), own=True) == {
        (x, y) for x in (11, 12, 13) for y in (9, 10, 11)
    }


def test_a_wall_shelters_what_is_behind_it():
    room = Grid(9, 3, frozenset((4, y) for y in range(3)))

    assert max(x for x, _ in areas.cells(room, "sphere", 20, (0, 1), (2, 1))) == 3


@pytest.mark.parametrize(
    ("feet", "taken", "end"), [(10, set(), (13, 10)), (10, {(13, 10)}, (12, 10)), (99, set(), (20, 10))]
)
def test_a_shove_stops_at_whatever_is_in_the_way(feet, taken, end):
    assert areas.shoved(FLOOR, USER, (11, 10), feet, taken) == end
