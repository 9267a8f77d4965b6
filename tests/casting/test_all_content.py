"""Every spell, monster action, usable item and feature goes through the interpreter, for its outcome and its cost."""

import pytest

from characters import compendium
from characters.compendium import items, spells
from rules.formulas import CLASSES
from tests.casting.arena import Arena


@pytest.fixture
def arena(db):
    return Arena()


def test_every_spell(arena):
    cast, faults, slugs = set(), {}, spells.spell_slugs()
    for first in range(0, len(slugs), 20):
        batch = slugs[first : first + 20]
        with arena.subject(build={"class": "wizard", "level": 20, "spells": batch}) as wizard:
            tried, found = arena.try_all(wizard, lambda way, batch=batch: way.spell and way.power.slug in batch)
        cast |= {slug for slug, _ in tried}
        faults |= found

    assert faults == {}
    assert set(slugs) - cast == set()


def test_every_monsters_attacks_and_actions(arena):
    faults, count, cast, legends = {}, 0, set(), set()
    for slug in compendium.monster_slugs():
        with arena.subject(build=None, monster=slug, playable=False) as monster:
            tried, found = arena.try_all(
                monster, lambda way, cast=cast: not way.spell or (way.option == "1" and way.power.slug not in cast)
            )
            found |= {each.id: arena.faults_of_attack(monster, each) for each in monster.sheet.attacks[:-1]}
            found |= (taken := arena.faults_of_legends(monster))
        legends |= {(slug, power) for power, _ in taken}
        count += len(tried)
        cast |= {power for power, _ in tried}
        faults |= {(slug, key): each for key, each in found.items() if each}

    assert faults == {}, faults
    assert count + len(legends) > 350
    assert len(legends) > 75


def test_every_usable_item(arena):
    faults, count = {}, 0
    for slug in (forms[0] if forms else slug for slug, forms in items.families().items()):
        good = compendium.item(slug)
        if good.casts or (good.power and good.power.activities):
            with arena.subject(item=slug) as holder:
                tried, found = arena.try_all(holder, lambda way: way.known.item)
            count += bool(tried)
            faults |= {(slug, key): each for key, each in found.items()}

    assert faults == {}
    assert count > 150


@pytest.mark.parametrize("hero_class", CLASSES)
def test_every_feature_of_a_class(arena, hero_class):
    with arena.subject(build={"class": hero_class, "level": 20, "species": "dragonborn"}) as hero:
        tried, faults = arena.try_all(hero, lambda way: not way.spell)

    assert faults == {}
    assert len(tried) > 2


@pytest.mark.parametrize(
    "hero_class", [each for each in CLASSES if each not in ("barbarian", "fighter", "monk", "rogue")]
)
def test_each_casting_class_can_cast_every_spell_that_it_is_offered(arena, hero_class):
    with arena.subject(build={"class": hero_class, "level": 5}) as hero:
        offered = {
            each["slug"] for each in arena.table.dm.view("powers", arena.id)["powers"] if each["kind"] == "spell"
        }
        tried, faults = arena.try_all(hero, lambda way: way.spell)

    assert faults == {}
    assert {slug for slug, _ in tried} == offered != set()
