import pytest
from django.contrib.auth.models import User

from campaigns.models import Campaign
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from characters import building, creatures
from characters.models import Character
from packs import bundled, install
from rules.builds import Build
from tests.cast import Player
from world.models import Placement, Room

LOW_WATER = bundled.load("low-water")
HEROES = [each.key for each in LOW_WATER.characters if each.reserve]


@pytest.fixture
def player(db):
    owner = User.objects.create(username="ana")
    return Player(install.start_campaign(owner, "Test", LOW_WATER, dm=False, rehearsal=True, dice="auto"))


def test_only_a_listed_adventure_loads():
    assert [each["slug"] for each in bundled.adventures() if each["premise"]] == ["starter", "low-water"]
    with pytest.raises(Refusal) as caught:
        bundled.load("../adventures/starter")
    assert caught.value.status == 404


def test_the_heroes_wait_offstage_and_each_can_fight_near_and_far(player):
    assert not Placement.objects.filter(character__playable=True).exists()
    assert len(HEROES) == 6
    for key in HEROES:
        player.send("take_hero", character=key)
    for character in player.seat.characters:
        first, *others = creatures.find(Viewer.at(player.seat), character).sheet.attacks
        assert first.reach
        assert any(each.range for each in others)
        assert not any(each.unwieldy for each in (first, *others))


def test_the_casters_are_legal_heroes_who_can_cast_from_the_start(player):
    for key, spell in [("casimir", "bless"), ("tansy", "mage-armor")]:
        player.send("take_hero", character=key)
        hero = player.seat.characters[-1]
        player.send("cast", actor=hero, spell=spell)

        assert player.view("sheet", hero)["slots"] == {"1": {"max": 2, "left": 1}}
        assert not building.problems(Build.model_validate(Character.objects.get(id=hero).build))


def test_a_new_hero_can_get_the_hook_without_moving(player):
    player.send("take_hero", character="wren")

    player.say("What is the matter?", to=player.sees["a floury woman with a ring of keys"]["id"])

    assert any("north door" in text for text in player.texts[-3:])
    assert "Marl Tolliver" in player.sees


def test_the_first_fight_starts_with_every_foe_in_sight(player):
    player.send("take_hero", character="wren")
    Campaign.objects.update(loaded_dice=[20, 1, 1])

    player.send("open", exit="north")
    player.send("go", exit="north")

    assert player.sees.keys() == {"Wren", "Giant Rat", "Rat"}


def test_every_cell_of_every_room_can_be_walked_to(player):
    for room in Room.objects.all():
        grid = room.grid
        assert len(grid.reachable(grid.edge("up"), 1000)) == room.width * room.height - len(room.walls), room.key
