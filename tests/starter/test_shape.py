"""What must be so of the starter adventure as it is written."""

import pytest

from campaigns.authoring.walking import clauses
from characters import building
from packs import bundled
from rules.grid import opposite
from rules.progression import XP_FOR_LEVEL
from tests.starter.party import MAIN, STARTER

NPCS = [each for each in STARTER.characters if not each.is_hero]
HEROES = [each for each in STARTER.characters if each.is_hero]


def named(part, *names):
    return [clause for _, clause in clauses(part) if clause.clause in names]


def routes(fact):
    """Each thing or person that teaches it, and whether that needs neither a roll nor anybody alive."""
    found = {}
    for feature in STARTER.features:
        ways = [(feature.examined, True), *((each.success, not each.skill) for each in feature.interactions)]
        for script, sure in ways:
            if any(each.fact == fact for clause in script for each in named(clause, "learn")):
                found[feature.key] = sure or found.get(feature.key, False)
    for npc in NPCS:
        taught = {key for topic in npc.topics for key in topic.teaches} | {each.fact for each in named(npc, "learn")}
        if fact in taught:
            found[npc.key] = False
    return found


NEEDED = {each.fact for each in named(MAIN, "knows") if not each.character}


@pytest.mark.parametrize("fact", sorted(NEEDED | {"cracked", "headcount", "skim", "word"}))
def test_an_essential_clue_has_two_routes_and_one_needs_no_roll_and_no_witness(fact):
    found = routes(fact)

    assert len(found) >= 2
    assert any(found.values())


def test_every_flag_that_is_read_is_set_and_every_one_that_is_set_is_read():
    assert {each.name for each in named(STARTER, "flag")} == {each.name for each in named(STARTER, "set_flag")}


def test_everybody_has_an_inner_life_and_a_day():
    scheduled = {each.character for each in STARTER.schedules if len(each.stops) > 1}

    assert len(NPCS) >= 10
    for npc in NPCS:
        assert all([npc.secret, npc.persona, npc.greeting, npc.wants, npc.fears, npc.key in scheduled]), npc.key
        assert any(topic.when for topic in npc.topics), npc.key


def test_the_heroes_are_legal_and_each_has_a_reason_to_be_there():
    assert len(HEROES) == 6
    for hero in HEROES:
        (keepsake,) = (each.key for each in hero.items if each.key)
        assert hero.backstory
        assert hero.goal
        assert keepsake in {each.item for each in named(STARTER, "carries")}
        assert not building.problems(hero.build), hero.key


def test_the_main_quest_alone_brings_a_level_at_the_end_of_each_of_two_evenings():
    first, second = (each.xp for stage in MAIN.stages if not stage.ends for each in named(stage, "xp"))

    assert (first, first + second) == (XP_FOR_LEVEL[2], XP_FOR_LEVEL[3])


def test_every_cell_of_every_room_can_be_walked_to():
    assert len(STARTER.rooms) >= 16
    for room in STARTER.rooms:
        grid, (width, height) = room.grid, room.sides
        assert len(grid.reachable(grid.edge("up"), 1000)) == width * height - len(grid.walls), room.key


def test_every_room_has_something_to_try():
    assert {each.room for each in STARTER.features} == {each.key for each in STARTER.rooms}


@pytest.mark.parametrize("slug", bundled.SLUGS)
def test_a_rooms_features_are_in_sight_from_where_the_story_first_leads_into_it(slug):
    pack = bundled.load(slug)
    for room in pack.rooms:
        ways_in = [
            way.arrive or room.grid.edge(opposite(way.direction))
            for other in pack.rooms
            for way in other.exits
            if way.to == room.key
        ]
        if room is pack.rooms[0]:
            ways_in.append(room.entrance or room.grid.edge("up"))
        for feature in (each for each in pack.features if each.room == room.key):
            assert ways_in, room.key
            assert all(room.grid.clear_line(way, feature.at) for way in ways_in), feature.key
