from django.contrib.auth.models import User

from campaigns.models import Campaign
from packs import bundled, install
from social.talk.wording import PHRASES
from tests.cast import Player
from tests.talk.court import entry, facing


def test_the_slate_opens_a_topic_that_gives_the_innkeeper_away(db):
    seat = install.start_campaign(User.objects.create_user("ana"), "Mill", bundled.load("low-water"), dm=False)
    hero = Player(seat)
    hero.send("take_hero", character="wren")
    marl = hero.sees["a floury woman with a ring of keys"]["id"]
    hero.send("move", to=[4, 1])
    hero.send("examine", feature=hero.view("room")["features"][0]["id"])

    topic = next(each for each in facing(hero, marl)["topics"] if each["label"] == "The docked pay")
    hero.send("converse", target=marl, topic=topic["id"], volume="shout")
    (request,) = facing(hero, marl)["requests"]
    plea = {"target": marl, "request": request["id"], "skill": "persuasion", "volume": "shout"}
    result = hero.send("request", **plea, leverage=request["leverage"][0]["id"])

    assert entry(result, "challenge")["state"] == "granted"
    assert "You receive the Potion of Healing." in [each["text"] for each in result.entries]


def test_the_ferryman_takes_a_grievance_to_the_inn_and_its_prices_rise(db):
    dm = Player(install.start_campaign(User.objects.create_user("dee"), "Mill", bundled.load("low-water"), dm=True))
    dm.send("edit_character", id="wren", room="slip", at=[1, 2])
    Campaign.objects.update(rehearsal=True)
    dm.send("load_dice", faces=[1])

    caught = dm.send("steal", actor="wren", target="odo", item="coin")
    dm.send("pass_time", minutes=12 * 60)
    dm.send("edit_character", id="wren", room="taproom", at=[4, 4])

    assert entry(caught, "speech")["words"] in PHRASES["robbed"]
    assert [each["prices"] for each in dm.view("trade", "wren")["shops"]] == [138]
    (quay,) = dm.view("standing")["factions"]
    assert [(each["name"], each["band"]) for each in quay["reputations"]] == [("Wren", "cold")]
