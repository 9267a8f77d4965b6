"""What the tables make, with no database."""

import json
import os
from itertools import product

from characters.compendium.library import SRD
from packs import reading
from packs.dungeons import fights, tables, writing
from packs.dungeons.site import Order, Site
from rules import difficulty, dungeons
from rules.dice import SeededDice
from rules.layouts import neighbourhood
from rules.progression import XP_FOR_LEVEL

# Every level and every size of party. `WAYSIDE_TEST_SEEDS=8` tries every pair of them.
ROUNDS = int(os.environ.get("WAYSIDE_TEST_SEEDS", 3))
PARTIES = [(level, (level + 3 * turn) % 8 + 1) for turn in range(ROUNDS) for level in range(1, 21)]


def made(seed, level=3, size=4, **more):
    return writing.pack(Site(Order(level, size, "Green", ("longsword",), **more), SeededDice(seed)))


def reached(pack, passes):
    found = {"camp"}
    for _ in pack.rooms:
        found |= {
            end for r in pack.rooms for e in r.exits if passes(e) and {r.key, e.to} & found for end in (r.key, e.to)
        }
    return found


def check_the_map(pack):
    rooms = {room.key: room for room in pack.rooms}
    plain = reached(pack, lambda way: not way.hidden and way.state != "locked")
    ordinary = [way for room in pack.rooms for way in room.exits if not way.hidden and way.state != "locked"]
    (key_room,) = (room for room in pack.rooms if any(each.key == "vault-key" for each in room.items))
    assert 6 <= len(rooms) <= 10
    assert plain == rooms.keys() - {"vault", "cache"}
    assert len(ordinary) >= len(plain), "there is a loop"
    assert key_room.key in plain
    assert "DARKNESS" not in key_room.atmospherics
    assert "vault" in reached(pack, lambda way: not way.hidden and way.lock_key in (None, "vault-key"))
    assert "cache" in reached(pack, lambda way: way.dc <= 20 and way.state != "locked")
    assert [way.to for way in rooms["vault"].exits] == ["camp"], "there is a way home"
    for room in pack.rooms:
        floor = {(x, y) for y, row in enumerate(room.map) for x, mark in enumerate(row) if mark != "#"}
        assert walked(floor) == floor


def walked(floor):
    def beside(cells):
        return floor & {each for x, y in cells for each in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))}

    return set(neighbourhood([min(floor)], beside, len(floor)))


def check_the_fights(pack, level, size):
    assert len(pack.encounters) >= 2
    earned = pack.quests[0].reward.xp
    assert {each.room for each in pack.encounters}.isdisjoint({"camp", *(each.room for each in pack.characters[:3])})
    for fight in pack.encounters:
        xp = sum(fights.worth(member.monster) * member.count for _, member in fight.members())
        assert difficulty.band(xp, [level] * size) not in ("trivial", "deadly")
        earned += xp / size
    assert level == 20 or 1 <= earned / (XP_FOR_LEVEL[level + 1] - XP_FOR_LEVEL[level]) < 1.5


def check_the_goal(pack):
    """What the quest waits for is in the vault, and no failed roll puts it out of reach."""
    (quest,), (vault,) = pack.quests, [room for room in pack.rooms if room.key == "vault"]
    (goal,) = quest.stages[1].until
    match goal.clause:
        case "carries":
            assert goal.item in [each.key for each in vault.items]
        case "used":
            (attempt,) = next(each for each in pack.features if each.key == goal.feature).interactions
            assert attempt.skill is None or attempt.repeat == "always"
        case "won":
            assert next(each for each in pack.encounters if each.key == goal.encounter).room == "vault"
            assert "call_off_encounter" not in pack.model_dump_json()
        case _:
            assert [each.clause for each in goal.of] == ["granted", "dead"]
    assert quest.main
    assert quest.stages[-1].ends == "done"


def test_every_dungeon_is_a_sound_pack_that_can_be_walked_and_finished():
    quests, maps = set(), set()
    for seed, (level, size) in enumerate(PARTIES):
        data = made(seed, level, size)
        pack = reading.read(data, f"seed {seed}")
        check_the_map(pack)
        check_the_fights(pack, level, size)
        check_the_goal(pack)
        assert "$" not in json.dumps(data)
        assert pack.traps
        assert len(pack.features) >= 5
        assert bool(pack.volunteers) == (size == 1)
        quests.add(pack.quests[0].name)
        maps.add(str([room.map for room in pack.rooms]))
    assert len(quests) >= 15
    assert len(maps) == len(PARTIES)


def test_the_same_dice_make_the_same_dungeon():
    assert made(7) == made(7) != made(8)


def test_no_job_comes_again_until_all_have_been_done_and_no_room_shares_a_name():
    taken, quests = set(), []
    for seed in range(sum(len(theme.jobs) for theme in tables.themes())):
        data = made(seed, taken=frozenset(taken))
        names = {each["name"] for kind in ("rooms", "characters", "quests") for each in data[kind]}
        assert taken.isdisjoint(names)
        assert "$" not in reading.read(data, "pack").model_dump_json()
        taken |= names
        quests.append(data["quests"][0]["name"])
    assert len(set(quests)) == len(quests)


def test_every_prize_is_something_that_works_with_no_dm():
    prizes = [*(slug for each in tables.common().prizes.values() for slug in each), *dungeons.POTIONS.values()]
    assert [slug for slug in prizes if SRD.item(slug).automation == "ruling"] == []


def test_there_are_foes_for_every_party():
    bands = [{slug: fights.worth(slug) for slug in each.members} for each in tables.common().bands.values()]
    for level, size in product(range(1, 21), range(1, 9)):
        for budget in (dungeons.ON_THE_WAY, dungeons.LAST):
            assert any(next(dungeons.line_ups(band, level, size, budget), None) for band in bands)
