import pytest

from social.talk.wording import PHRASES
from tests.story.tales import known
from tests.talk.court import LEND, bystander, court, facing, fact_id, purse, regard

pytestmark = pytest.mark.django_db
TOLL, BRIDGE = "The toll was sold twice.", "The bridge is rotten."
SECRET = {"key": "toll", "text": TOLL, "subject": "reeve", "known_by": ["reeve"], "confidential": True}
ABOUT_THE_TOLL = {"key": "toll", "label": "The toll", "answer": "I sold it twice.", "teaches": ["toll"]}


def hear(game, topic, by=None, npc=None, **fields):
    """The NPC's last words."""
    by, npc = by or game.wren, npc or game.reeve
    ref = next((each["id"] for each in facing(by, npc)["topics"] if each["label"] == topic), topic)
    entries = by.send("converse", target=npc, topic=ref, **fields).entries
    return [each["data"]["words"] for each in entries if each["type"] == "speech" and not each["data"]["you"]][-1]


def topics(player, npc):
    return {each["label"]: each["asked"] for each in facing(player, npc)["topics"][:-2]}


def test_a_topic_is_answered_aloud_teaches_and_opens_the_next():
    bridge = {
        "key": "bridge",
        "label": "The bridge",
        "answer": "Rotten.",
        "teaches": ["bridge"],
        "then": [{"give_gp": 1}],
    }
    repairs = {"key": "repairs", "label": "Repairs", "answer": "None.", "when": [{"knows": "bridge"}]}
    facts = [{"key": "bridge", "text": BRIDGE, "known_by": ["reeve"]}]
    game = court(cast={"brom": {"at": [11, 7]}}, story={"facts": facts}, topics=[bridge, repairs])
    later = facing(game.dm, game.reeve)["topics"][1]["id"]
    assert game.wren.refused("converse", target=game.reeve, topic=later) == "not_found"
    assert game.brom.refused("converse", target=game.reeve, topic="news") == "out_of_earshot"
    game.load(7)

    assert all("Rotten." in hear(game, "The bridge") for _ in range(2))
    assert [known(each) for each in game.players] == [{BRIDGE: "a stooped man"}, {BRIDGE: "a stooped man"}, {}]
    assert topics(game.wren, game.reeve) == {"The bridge": True, "Repairs": False}
    assert topics(game.brom, game.reeve) == {"The bridge": False}
    assert (purse(game.wren), game.wren.seat.campaign.loaded_dice) == (1, [7])


def test_the_answer_follows_regard():
    topic = {"key": "mill", "label": "The mill", "answer": "It stopped.", "trusted": "Sit down, and I'll tell you."}
    game = court(regard={"wren": 90, "ilsa": 30, "brom": 5}, topics=[topic])

    assert hear(game, "The mill") == "Sit down, and I'll tell you."
    guarded, *again = (hear(game, "The mill", game.ilsa) for _ in range(4))
    assert guarded in {each.format(it="It stopped.") for each in PHRASES["dress-cold"]}
    assert set(again) == {each.format(it="It stopped.") for each in PHRASES["again"]}
    assert hear(game, "The mill", game.brom) in PHRASES["rebuff-hostile"]
    game.brom.say("Oaf.", to=game.reeve, intent="insult")
    assert hear(game, "The mill", game.brom) in PHRASES["rebuff-angry"]


def test_an_npc_tells_only_what_it_knows_and_may_tell():
    facts = [
        SECRET,
        {"key": "bridge", "text": BRIDGE, "known_by": ["reeve"]},
        {"key": "own", "text": "The reeve snores.", "subject": "reeve", "known_by": ["reeve"]},
        {"key": "far", "text": "The king is dead.", "known_by": ["brom"]},
    ]
    king = {"key": "king", "label": "The king", "answer": "Dead.", "teaches": ["far"]}
    game = court(story={"facts": facts}, topics=[ABOUT_THE_TOLL, king])

    assert hear(game, "The toll") in PHRASES["rebuff-lofty"]
    assert hear(game, "The king") in PHRASES["ignorant"]
    assert BRIDGE in hear(game, "news")
    assert hear(game, "news") in PHRASES["no-news-lofty"]
    assert list(known(game.wren)) == [BRIDGE]

    game.brom.send("retell", what=fact_id(game.brom, "The king is dead."), to=game.reeve)
    assert "Dead." in hear(game, "The king")


def test_anyone_gives_a_name_and_an_opinion_and_gossip_reveals_a_fear():
    fears = [{"key": "audit", "text": "the audit", "argument": "Auditors.", "known_by": ["cook"]}]
    game = court(extra=[bystander("cook", regard={"reeve": 25})], fears=fears)
    cook = game.row("cook").id

    assert "Reeve Aldous" in hear(game, "who")
    assert facing(game.ilsa, game.reeve)["label"] == "Reeve Aldous"
    said = hear(game, "opinion", npc=cook, about=game.reeve)
    assert said.startswith(tuple(each.format(it="Reeve Aldous") for each in PHRASES["opinion-cold"]))
    assert "the audit" in said
    assert [each["label"] for each in facing(game.wren, game.reeve)["requests"][0]["leverage"]] == ["Auditors."]
    assert game.wren.refused("converse", target=cook, topic="opinion") == "invalid"
    assert game.wren.refused("converse", target=cook, topic="opinion", about="nobody") == "not_found"


def confided(**more):
    secret = SECRET | {"confided_when": [{"carries": "rope"}]}
    game = court(story={"facts": [secret]}, topics=[ABOUT_THE_TOLL], **more)
    assert hear(game, "The toll", game.ilsa) in PHRASES["rebuff-lofty"]
    assert "I sold it twice." in hear(game, "The toll")
    assert [list(known(each)) for each in game.players] == [[TOLL], [], []]
    return game


def test_a_confidence_passed_on_before_the_confider_is_a_betrayal():
    game = confided()
    toll = fact_id(game.wren, TOLL)
    game.wren.send("retell", what=toll, to=game.ilsa.id, volume="whisper")
    game.wren.send("retell", what=toll, to=game.reeve, volume="whisper")
    assert regard(game) == 50

    game.wren.send("retell", what=toll)

    assert (regard(game), regard(game, "ilsa")) == (10, 50)
    assert game.wren.last["data"]["words"] in PHRASES["betrayed"]


def test_a_confidence_passed_on_behind_their_back_is_a_betrayal_once_it_comes_round():
    game = confided(extra=[bystander("cook", at=(0, 1))])
    game.wren.send("retell", what=fact_id(game.wren, TOLL), to=game.row("cook").id, volume="whisper")
    assert regard(game) == 50

    game.dm.send("pass_time", minutes=3 * 24 * 60)

    assert (regard(game), regard(game, "ilsa")) == (10, 50)


def test_a_fact_fetches_less_each_time_and_nothing_from_one_who_knows_it():
    facts = [{"key": "bridge", "text": BRIDGE, "worth": 8, "known_by": ["wren"]}]
    game = court(story={"facts": facts}, gp=20, extra=[bystander("cook", gp=20), bystander("boy", at=(4, 4))])
    bridge, purses = fact_id(game.wren, BRIDGE), []
    assert game.ilsa.refused("sell_fact", target=game.reeve, fact=bridge) == "not_found"

    for buyer in "boy", "reeve", "reeve", "cook":
        game.wren.send("sell_fact", target=game.row(buyer).id, fact=bridge)
        purses.append(purse(game.wren))

    assert (purses, game.row("cook").purse_cp) == ([0, 8, 8, 12], 1600)
    assert [each["name"] for each in game.dm.view("journal")["facts"][0]["knowers"]] == ["Wren", "Reeve Aldous", "Cook"]


def test_blackmail_works_once_is_remembered_and_has_a_price():
    secret = SECRET | {"damaging": True, "worth": 12, "known_by": ["reeve", "wren", "ilsa"]}
    other = secret | {"key": "tax", "text": "He pays no tax."}
    lie = secret | {"key": "lie", "text": "He eats cats.", "truth": False, "known_by": ["brom"]}
    grudge = {"key": "grudge", "label": "Our understanding", "answer": "Go.", "when": [{"blackmailed": "reeve"}]}
    requests = [LEND, LEND | {"key": "resign", "never": True}]
    game = court(story={"facts": [secret, other, lie]}, gp=50, requests=requests, topics=[grudge])
    threat = {"target": game.reeve, "fact": fact_id(game.wren, TOLL)}
    assert game.brom.refused("blackmail", **threat) == "not_found"
    assert game.wren.refused("blackmail", **threat, request="resign") == "hard_limit"
    assert topics(game.wren, game.reeve) == {}

    game.wren.send("blackmail", **threat, request="lend")
    assert (purse(game.wren), regard(game), list(topics(game.wren, game.reeve))) == (7, 20, ["Our understanding"])
    assert "You give in to blackmail by Wren, and will remember it." in game.memories("reeve")
    assert not [text for text in game.brom.texts if TOLL in text or "blackmail" in text]

    game.ilsa.send("blackmail", **threat)
    assert (purse(game.ilsa), regard(game, "ilsa")) == (0, 35)
    game.ilsa.send("blackmail", target=game.reeve, fact=fact_id(game.ilsa, "He pays no tax."))
    game.brom.send("blackmail", target=game.reeve, fact=fact_id(game.brom, "He eats cats."))
    assert (purse(game.ilsa), purse(game.brom), regard(game, "brom")) == (12, 0, 35)
