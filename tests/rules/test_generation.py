from random import Random

import pytest

from characters.compendium.library import SRD
from rules import generation, ways
from rules.generation import Setting
from rules.grid import DIRECTIONS, Grid, opposite
from rules.places import COUNTRIES
from rules.terrain import BIOMES, FLOOR


@pytest.mark.parametrize("biome", BIOMES)
def test_every_biome_makes_rooms_with_new_names_and_clear_doorways(biome):
    taken, texts = set(), []
    for seed in range(80):
        direction = DIRECTIONS[seed % 8]
        made = generation.sketch(Setting(biome, False, direction, "Hush.", seed % 2), taken, Random(seed))
        grid, exits = (
            Grid(len(made.plan[0]), len(made.plan)),
            [opposite(direction), *(e.direction for e in made.onward)],
        )

        assert made.name.lower() not in taken
        assert len(set(exits)) == len(exits) <= (3 if seed % 2 else 1)
        assert {made.plan[y][x] for x, y in map(grid.edge, exits)} == {FLOOR}
        taken.add(made.name.lower())
        texts.append(made.description)
    assert len(set(texts)) >= 60
    assert all(SRD.item(place.item) for place in COUNTRIES[biome].places)


def test_stairs_lead_into_other_country_and_the_same_chance_makes_the_same_room():
    below = Setting("forest", False, "down", "", 2)

    made = generation.sketch(below, (), Random(1))

    assert (made.biome, made.dark) == ("cave", True)
    assert made == generation.sketch(below, (), Random(1)) != generation.sketch(below, (), Random(2))


def test_a_duration_is_told_exactly():
    assert [ways.duration(each) for each in (1, 120, 1501)] == ["1 minute", "2 hours", "1 day 1 hour 1 minute"]
