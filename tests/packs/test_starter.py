import pytest
from django.contrib.auth.models import User

from campaigns.models import Campaign
from campaigns.refusals import Refusal
from characters.creatures import derive_sheet
from characters.models import Character, Item
from packs import bundled, install
from tests.cast import Player
from world.models import Placement, Room

STARTER = bundled.load("starter")
HEROES = [each.key for each in STARTER.characters if each.reserve]


@pytest.fixture
def player(db):
    owner = User.objects.create(username="ana")
    return Player(install.start_campaign(owner, "Test", STARTER, dm=False, rehearsal=True, dice="auto"))


def test_only_a_listed_adventure_loads():
    assert [(each["slug"], bool(each["premise"])) for each in bundled.adventures()] == [("starter", True)]
    with pytest.raises(Refusal) as caught:
        bundled.load("../adventures/starter")
    assert caught.value.status == 404


def test_the_heroes_wait_offstage_and_each_can_fight_near_and_far(player):
    assert not Placement.objects.filter(character__playable=True).exists()
    assert len(HEROES) == 6
    for key in HEROES:
        player.send("take_hero", character=key)
    for character in player.seat.characters:
        first, *others = derived_attacks(character)
        assert first.reach
        assert any(each.range for each in others)
        assert not any(each.unwieldy for each in (first, *others))


def derived_attacks(character_id):
    equipped = Item.objects.filter(holder=character_id, equipped=True).values_list("slug", flat=True)
    return derive_sheet(Character.objects.get(id=character_id), list(equipped)).attacks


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
