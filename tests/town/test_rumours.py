import random

import pytest

from campaigns.authoring.kinds import KINDS
from campaigns.declarations import COMMANDS
from campaigns.models import Campaign, Perception
from campaigns.viewers import Viewer
from characters import creatures
from social.models import RegardChange
from social.town import deeds, views
from tests.town.millford import DAYS, HOURS, Millford, keeps, npc, offered
from world.models import Fact, Knower

pytestmark = pytest.mark.django_db


def test_a_theft_with_one_witness_reaches_the_shop_and_raises_prices_for_the_thief_alone():
    town = Millford()
    theft = town.rob_the_pedlar()
    assert town.knowers(theft) == {"baker"}
    assert town.regard("baker") == 35
    for each in town.wren, town.ilsa:
        each.send("go", exit="east")
    assert town.price(town.wren) == town.price(town.ilsa) == 200

    town.wait(23 * HOURS)
    assert town.knowers(theft) == {"baker", "carter"}
    assert town.price(town.wren) == 200

    town.load(20)
    town.wait(2 * DAYS)

    assert (town.price(town.wren), town.price(town.ilsa)) == (250, 200)
    assert [town.regard(each) for each in ("baker", "carter", "grocer", "hermit", "pedlar")] == [35, 35, 35, 50, 50]
    assert not town.memories("hermit")
    assert "Carter tells you: Wren stole from Pedlar." in town.memories("grocer")
    assert Campaign.objects.get(id=town.campaign.id).loaded_dice == [20]
    (why,) = RegardChange.objects.filter(relationship__npc=town.id("grocer"), relationship__toward=town.wren.id)
    assert (why.change, why.cause, why.at) == (-15, "stealing from Pedlar, as Carter told it", (33 * HOURS + 30) * 60)
    (rumour,) = town.dm.view("rumours")["rumours"]
    assert [(each["name"], each["how"], each["from"], each["when"], each["depth"]) for each in rumour["steps"]] == [
        ("Baker", "witnessed", None, "Day 1, 08:00", 0),
        ("Carter", "told", "Baker", "Day 1, 20:30", 1),
        ("Grocer", "told", "Carter", "Day 2, 09:30", 2),
    ]
    fact = Fact.objects.get(key=theft)
    notes = KINDS["fact"].written(fact).notes(Viewer.at(town.dm.seat), fact)
    assert notes["How it travelled"] == ["Baker → Carter → Grocer"]
    assert town.wren.view("rumours") == {"rumours": [], "older": 0}
    assert not any("stole" in text for text in town.wren.texts + town.ilsa.texts)


def test_an_unwitnessed_theft_is_known_to_nobody():
    town = Millford()
    theft = town.rob_the_pedlar(20)

    town.wait(3 * DAYS)

    assert town.knowers(theft) == set()
    assert not RegardChange.objects.filter(relationship__toward=town.wren.id)


def test_one_long_wait_and_many_short_ones_spread_the_same_news_and_a_rewind_takes_it_back():
    crowd = [npc(f"guest{n}", "inn") for n in range(6)]
    paths = []
    for steps in ([30 * HOURS], [5 * HOURS + 7] * 5 + [4 * HOURS + 25]):
        town = Millford(crowd)
        town.rob_the_pedlar()
        before = town.rows()
        first = town.dm.send("pass_time", minutes=steps[0]).turn
        for minutes in steps[1:]:
            town.wait(minutes)
        paths.append(
            [(each["name"], each["from"], each["when"]) for each in town.dm.view("rumours")["rumours"][0]["steps"]]
        )

    assert paths[0] == paths[1]
    assert len(paths[0]) > 5
    town.dm.send("rewind", turn=first)
    assert town.rows() == before


def test_secrets_and_tales_against_oneself_are_kept_and_lies_travel_like_the_truth():
    facts = [
        {"key": "debt", "text": "The inn is in debt.", "known_by": ["baker"], "confidential": True},
        {"key": "alum", "text": "The baker uses alum.", "known_by": ["baker"], "subject": "baker"},
        {
            "key": "lie",
            "text": "Ilsa robs graves.",
            "known_by": ["baker"],
            "subject": "ilsa",
            "truth": False,
            "weight": -20,
        },
    ]
    town = Millford(facts=facts)

    town.wait(2 * DAYS)

    assert town.knowers("debt") == town.knowers("alum") == {"baker"}
    assert town.knowers("lie") == {"baker", "carter", "grocer"}
    assert town.regard("grocer", "ilsa") == 30


def test_a_player_can_start_a_false_rumour_which_moves_each_believer_once():
    town = Millford(people={"pedlar": {"regard": {"ilsa": 30}}})
    claim = {"target": town.id("baker"), "about": town.brom.id, "claim": "theft", "victim": town.ilsa.id}
    assert town.brom.id in offered(town.ilsa, "spread_rumour", "about")

    town.ilsa.send("spread_rumour", **claim)
    town.ilsa.send("spread_rumour", **claim)

    (lie,) = town.deeds("theft")
    assert town.knowers(lie) == {"ilsa", "wren", "brom", "baker"}
    assert town.regard("baker", "brom") == 35
    assert [(each["text"], each["how"]) for each in town.ilsa.view("journal")["facts"]] == [
        ("Brom stole from Ilsa.", "invented")
    ]
    town.ilsa.send("spread_rumour", **claim | {"target": town.id("pedlar")})
    assert "Pedlar does not believe a word of it." in town.ilsa.texts
    town.wait(2 * DAYS)
    assert town.regard("grocer", "brom") == 35
    assert town.dm.view("rumours")["rumours"][0]["truth"] is False

    before = town.rows()
    assert town.ilsa.refused("spread_rumour", **claim | {"about": town.id("hermit")}) == "not_found"
    assert town.ilsa.refused("spread_rumour", **claim | {"target": town.id("grocer")}) == "not_found"
    assert town.ilsa.refused("spread_rumour", **claim | {"target": town.wren.id}) == "not_an_npc"
    assert town.ilsa.refused("spread_rumour", **claim | {"claim": "praise"}) == "invalid"
    assert town.rows() == before


def test_a_witness_has_a_deed_by_the_names_that_they_know():
    town = Millford(people={"reeve": {"room": "market", "at": [2, 2], "gp": 5}, "pedlar": {"at": [9, 6]}})
    town.load(1)

    town.wren.send("steal", target=town.reeve, item="coin")

    assert [each["text"] for each in town.ilsa.view("journal")["facts"]] == ["Wren stole from a stooped man."]
    assert "Aldous" not in str([town.ilsa.actions, town.ilsa.feed, town.memories("ilsa")])
    assert town.dm.view("rumours")["rumours"][0]["text"] == "Wren stole from Reeve Aldous."


def test_a_deed_can_be_pinned_on_another_for_one_knower_who_then_tells_it_so(monkeypatch):
    town = Millford()
    theft = town.rob_the_pedlar()

    def realise(self, turn):
        deeds.reattribute(turn, *(creatures.find(turn, each) for each in ("baker", "wren", "brom")))

    with monkeypatch.context() as patch:
        patch.setattr(COMMANDS["pass_time"].model, "run", realise)
        town.wait(1)
    town.wait(DAYS)

    assert [town.regard(each, "brom") for each in ("baker", "carter")] == [35, 35]
    assert town.regard("carter") == 50
    assert {each.words for each in Knower.objects.filter(fact__key=theft)} == {"Brom stole from Pedlar."}


def test_generosity_and_a_scripted_deed_are_talked_of_and_a_gift_counts_once_a_day():
    ring = {"key": "ring", "label": "Ring it", "success": [{"deed": {"did": "rang the flood bell", "weight": 12}}]}
    town = Millford(
        features=[{"key": "bell", "name": "the bell", "room": "market", "at": [0, 0], "interactions": [ring]}]
    )

    for _ in range(3):
        town.wren.send("give", target=town.id("pedlar"), gp=50)
    town.dm.send("interact", actor="ilsa", interaction="bell.ring")
    town.wait(DAYS)

    assert len(town.deeds("gift")) == 1
    assert [town.regard(each) for each in ("pedlar", "baker", "carter")] == [60, 55, 55]
    assert [town.regard(each, "ilsa") for each in ("baker", "carter", "hermit")] == [62, 62, 50]
    assert "Baker tells you: Ilsa rang the flood bell." in town.memories("carter")


def test_a_murder_is_told_as_one_and_a_fair_fight_troubles_only_the_losers_friends():
    town = Millford([npc("thug", "market", [1, 5])])
    town.load(20, 8, 8, *[10] * 6)
    town.wren.send("attack", target=town.id("pedlar"))
    fighters = [
        {"character": "brom", "side": "party", "initiative": 20},
        {"character": "thug", "side": "foes", "initiative": 1},
    ]
    town.dm.send("start_encounter", participants=fighters, relations=[["party", "foes", "hostile"]])
    town.load(20, 8, 8)
    town.brom.send("attack", target=town.id("thug"))

    town.wait(DAYS)

    (assault,), (murder,), (slaying,) = map(town.deeds, ("assault", "killing", "slaying"))
    assert all("carter" in town.knowers(each) for each in (assault, murder, slaying))
    assert (town.regard("carter"), town.regard("carter", "brom")) == (0, 50)


def test_bringing_someone_back_from_the_brink_is_a_rescue():
    town = Millford(people={"pedlar": {"monster": "priest"}})
    town.dm.send("damage", target="wren", parts=[{"amount": 12, "type": "fire"}])

    town.dm.send("cast", actor="pedlar", spell="healing-word", targets=[town.wren.id])

    (rescue,) = town.deeds("rescue")
    assert "baker" in town.knowers(rescue)
    assert town.regard("baker", "pedlar") == 70


@pytest.mark.parametrize("seed", range(3))
def test_nobody_knows_a_fact_without_a_chain_of_perceptions_to_its_source(seed):
    chance, rooms = random.Random(seed), ["market", "inn", "store", "road"]
    keys = [f"folk{n}" for n in range(10)]
    likes = {key: {each: chance.randrange(101) for each in chance.sample(keys, 3) if each != key} for key in keys}
    folk = [npc(key, chance.choice(rooms), regard=likes[key], gp=9) for key in keys]
    hours = [keeps(key, *((hour, chance.choice(rooms)) for hour in chance.sample(range(24), 3))) for key in keys]
    facts = [{"key": f"tale{n}", "text": f"Tale {n}.", "known_by": [keys[n]], "confidential": not n} for n in range(3)]
    town = Millford(folk, schedules=hours, facts=facts)
    for _ in range(6):
        town.load(chance.randint(1, 20))
        town.wren.send("steal", target=town.id("pedlar"), item="coin")
        claim = {"about": town.brom.id, "claim": chance.choice(["praise", "assault"])}
        town.ilsa.send("spread_rumour", target=town.id("baker"), **claim)
        town.wait(chance.randint(1, 10 * HOURS))

    known = {(each.fact_id, each.character_id): each for each in Knower.objects.select_related("fact", "character")}
    memories = list(Perception.objects.all())

    def remembers(knower, kind, words=""):
        own = (
            each for each in memories if (each.character, each.at, each.kind) == (knower.character_id, knower.at, kind)
        )
        return any(words in each.text for each in own)

    assert sum(each.how == "told" for each in known.values()) > 30
    assert town.knowers("tale0") == {"folk0"}
    for knower in known.values():
        for _ in known:
            assert knower.how == "always" or remembers(knower, "FactLearnt", knower.fact.spec["text"])
            if knower.how != "told":
                break
            teller = known[knower.fact_id, knower.source]
            assert teller.at <= knower.at
            knower = teller
        sources = {
            "always": knower.character.key in knower.fact.spec.get("known_by", ()),
            "witnessed": remembers(knower, "TheftTried"),
            "invented": remembers(knower, "Spoke", knower.fact.spec["text"]),
        }
        assert sources[knower.how]


def test_an_assault_weighs_the_same_with_one_who_saw_it_and_one_who_was_told():
    town = Millford(people={"pedlar": {"monster": "knight"}})
    town.load(2, *[10] * 3)
    town.wren.send("attack", target=town.id("pedlar"))
    town.dm.send("end_encounter")

    town.wait(DAYS)

    assert [town.regard(each) for each in ("pedlar", "baker", "carter", "hermit")] == [10, 30, 30, 50]


def test_one_who_pays_a_blackmailer_keeps_quiet_and_one_who_will_not_spreads_it():
    shame = {"text": "The loaves are light.", "subject": "baker", "damaging": True, "known_by": ["wren", "ilsa"]}
    town = Millford(facts=[{"key": "loaves", **shame}], people={"pedlar": {"room": "mill"}, "brom": {"room": "mill"}})
    for hero in (town.wren, town.ilsa):
        town.load(20, 1)
        hero.send("blackmail", target=town.id("baker"), fact=hero.view("journal")["facts"][0]["id"])

    town.wait(2 * DAYS)

    (paid,), (refused,) = town.deeds("blackmail"), town.deeds("menaces")
    assert ("carter" in town.knowers(paid), "carter" in town.knowers(refused)) == (False, True)
    assert [town.regard(npc, hero) for npc in ("baker", "carter") for hero in ("wren", "ilsa")] == [20, 35, 50, 40]


def test_the_dms_table_loads_only_the_latest_rumours_and_their_first_steps(monkeypatch):
    town = Millford()
    theft = town.rob_the_pedlar()
    town.wait(3 * DAYS)
    monkeypatch.setattr(views, "MOST_STEPS", 2)

    (rumour,) = town.dm.view("rumours")["rumours"]

    assert [each["name"] for each in rumour["steps"]] == ["Baker", "Carter"]
    assert rumour["known_to"] == len(town.knowers(theft)) > 2
    monkeypatch.setattr(views, "LATEST_RUMOURS", 0)
    assert town.dm.view("rumours") == {"rumours": [], "older": 1}
