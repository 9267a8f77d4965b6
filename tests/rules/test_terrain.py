import random

import pytest

from rules import cover, terrain
from rules.cover import Cover
from rules.grid import Grid, feet
from rules.light import Level, Lighting, Source


def drawn(*plan):
    return terrain.grid_of(len(plan[0]), len(plan), terrain.marked(plan, "#"), terrain.read(plan))


def test_a_plan_is_read_and_drawn_back():
    plan = ["#.:~", "oO.."]

    assert terrain.draw(4, 2, terrain.marked(plan, "#"), terrain.read(plan)) == plan


def test_the_cheapest_way_goes_round_a_bog_unless_that_is_longer():
    bog, river = drawn(".....", ".:::.", "....."), drawn("..~..", "..~..")

    assert bog.cost(bog.path((0, 1), [(4, 1)])) == 20
    assert river.cost(river.path((0, 0), [(4, 0)])) == 25
    assert max(x for x, _ in river.reachable((0, 0), 15)) == 2


def test_swimmers_are_spared_water_and_fliers_everything():
    ground, web = terrain.read([":~o."]), [(3, 0)]

    assert terrain.slow(ground, web) == {(0, 0), (1, 0), (2, 0), (3, 0)}
    assert terrain.slow(ground, web, swims=True) == {(0, 0), (2, 0), (3, 0)}
    assert terrain.slow(ground, web, flies=True) == set()


@pytest.mark.parametrize(
    ("plan", "expected"),
    [
        (["A...T"], Cover.NONE),
        (["A..oT"], Cover.HALF),
        (["A.OoT"], Cover.THREE_QUARTERS),
        (["AO..T"], Cover.NONE),
        (["AoT"], Cover.HALF),
        (["A.cT"], Cover.HALF),
        (["AcoT"], Cover.HALF),
        (["A.~:Tc"], Cover.NONE),
        (["#####", "A...T", "#####"], Cover.NONE),
        (["A#", ".T"], Cover.NONE),
        (["A...", "....", "....", "..#T"], Cover.HALF),
    ],
)
def test_cover_between_an_attacker_and_a_target(plan, expected):
    (source,), (target,), bodies = ([tuple(cell) for cell in terrain.marked(plan, mark)] for mark in "ATc")

    assert cover.between(drawn(*plan), source, target, bodies) is expected


def test_a_torch_is_bright_then_dim_and_a_wall_casts_a_shadow():
    hall = Lighting(drawn("." * 12, ".#" + "." * 10), Level.DARK, (Source("Torch", (0, 1), 20, 20),))
    open_hall = Lighting(Grid(12, 1), Level.DARK, (Source("Torch", (0, 0), 20, 20),))

    assert [open_hall.level((x, 0)) for x in (4, 5, 8, 9)] == [Level.BRIGHT, Level.DIM, Level.DIM, Level.DARK]
    assert (hall.level((1, 1)), hall.level((2, 1))) == (Level.BRIGHT, Level.DARK)


def test_a_bullseye_lights_only_a_cone():
    beam = Source("Lantern", (5, 5), 60, 60, heading=(1, 0))

    assert [beam.level(cell) for cell in [(9, 7), (9, 8), (1, 5)]] == [Level.BRIGHT, Level.DARK, Level.DARK]


@pytest.mark.parametrize("seed", range(4))
def test_the_sweep_of_a_whole_room_agrees_with_each_line(seed):
    chance = random.Random(seed)
    cells = [(x, y) for x in range(14) for y in range(11)]
    for _ in range(25):
        origin, reach = chance.choice(cells), chance.choice([15, 40, 300])
        grid = Grid(14, 11, frozenset(chance.sample(cells, chance.randrange(40))) - {origin})
        lit = Lighting(grid, Level.DARK, (Source("Lamp", origin, 15, 15),))

        expected = {cell for cell in cells if feet(origin, cell) <= reach and grid.clear_line(origin, cell)}
        assert grid.in_view(origin, reach) == expected
        assert lit.levels(cells) == {cell: lit.level(cell) for cell in cells}
