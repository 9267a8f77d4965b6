from django.contrib.auth.models import User

from packs import bundled, install
from tests.cast import Player
from tests.talk.court import entry, facing


def test_the_slate_opens_a_topic_that_gives_the_innkeeper_away(db):
    seat = install.start_campaign(User.objects.create_user("ana"), "Mill", bundled.load("starter"), dm=False)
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
