import pytest
from django.contrib.auth.models import User

from campaigns import engine
from campaigns.models import Campaign, Image
from characters.models import Character
from packs import install
from packs.reading import read
from rules.grid import feet
from social.models import Request
from social.talk import challenges
from tests.cast import Player
from tests.packs.samples import changed
from world.models import Exit, Placement, Room

pytestmark = pytest.mark.django_db


def start(data, **settings):
    owner = User.objects.get_or_create(username="dee")[0]
    return Player(install.start_campaign(owner, "Test", read(data, "toll"), **settings))


def test_a_pack_becomes_a_game_that_can_be_played():
    wren = start(changed(), dm=False, dice="auto")
    wren.send("take_hero", character="wren")

    sheet, room = wren.sheet, wren.view("room")
    assert (sheet["level"], sheet["hp"], sheet["hp_max"], sheet["ac"], sheet["purse_cp"]) == (3, 24, 24, 14, 1500)
    assert [item["slug"] for item in sheet["items"]] == ["leather-armor", "shortsword", "rope"]
    assert [(each["direction"], each["state"]) for each in room["exits"]] == [("north", "closed")]
    assert [(each["label"], each["attitude"]) for each in wren.view("people")["people"]] == [
        ("a woman with inky cuffs", "cold")
    ]

    wren.send("open", exit="north")
    wren.send("go", exit="north")

    assert [item["name"] for item in wren.view("room")["items"]] == ["Rope", "Desk bell"]
    assert sorted(each["side"] for each in wren.view("encounter")["combatants"]) == ["party", "rats", "rats"]


def test_what_players_do_not_see_is_kept_too():
    start(changed())

    keeper = Character.objects.get(key="keeper")
    assert (keeper.hp, keeper.tier, keeper.secret) == (20, "noble", "She keeps two ledgers.")
    assert Room.objects.get(key="hall").secret == "The strongbox is under the bench."
    assert Exit.objects.values_list("at", "arrive", "dc").get(hidden=True) == ([9, 7], [3, 3], 17)
    requests = map(challenges.spec_of, Request.objects.filter(npc=keeper))
    assert [(each.key, each.objective, each.severity, each.dc, each.never) for each in requests] == [
        ("waive", "Waive the toll", "favor", 18, False),
        ("resign", "Give up her post", "submission", None, True),
    ]
    assert not Image.objects.filter(table=Character._meta.db_table).exists()


def test_the_format_alone_is_an_empty_campaign():
    assert start({"format": 1}).view("party")["party"] == []


def test_characters_with_no_cell_stand_together_on_their_own_side_of_a_wall():
    room = {"key": "yard", "name": "Yard", "size": [40, 40], "walls": [[21, y] for y in range(40)]}
    crowd = [{"key": f"c{n}", "name": f"C{n}", "monster": "commoner"} for n in range(9)]
    start({"format": 1, "rooms": [room], "characters": crowd})

    cells = {each.at for each in Placement.objects.all()}
    assert len(cells) == 9
    assert max(x for x, _ in cells) < 21
    assert max(feet(a, b) for a in cells for b in cells) <= 30


def test_a_failure_halfway_stores_nothing(monkeypatch):
    monkeypatch.setattr(engine, "execute_as_server", lambda *_: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        start(changed())

    assert (Campaign.objects.count(), Room.objects.count(), Character.objects.count()) == (0, 0, 0)


def test_the_campaign_keeps_the_premise():
    assert start(changed("premise", "The toll has doubled.")).seat.campaign.premise == "The toll has doubled."
