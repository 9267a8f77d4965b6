import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from campaigns.viewers import Viewer
from rules import verbs
from social.hearts import emotions
from social.models import Relationship
from social.verbs import menu
from social.verbs.menu import VERBS
from tests.social.inn import Inn, npc, words
from world import stage

pytestmark = pytest.mark.django_db
DAY = 24 * 60
# What each does to a stranger's regard, when it goes well.
REGARD = {
    **{"apologise": 2, "bow": 2, "kneel": 3, "mourn": 4, "embrace": 2, "greet": 1, "shake_hands": 2, "toast": 2},
    **{"thank": 2, "compliment": 3, "gossip": 1, "salute": 1, "wave": 1, "nod": 1, "confess": -2, "interrogate": -2},
    **{"insult": -10, "threaten": -15, "snub": -4, "spit": -12, "rally": 0, "make_peace": 3, "console": 5},
    **{"reassure": 3, "appease": 2, "flirt": 4, "mediate": 2, "bribe": 10, "plead": 5, "vouch": 0, "promise": 5},
    **{"encourage": 2, "scold": -2, "feign_innocence": 0, "flatter": 5, "lie": 3, "slander": 0, "boast": 3},
    **{"demoralise": 0, "taunt": -5, "intimidate": -10, "stare_down": -3, "serenade": 5, "joke": 3, "sing": 3},
    **{"tell_a_tale": 3, "dance": 4, "mock": -8, "read_mood": 0, "watch_for_lies": 0, "soothe": 5},
}
# And when its check fails.
FAILED = {
    **{"rally": 0, "make_peace": 0, "console": -1, "reassure": 0, "appease": -2, "flirt": -2, "mediate": -3},
    **{"bribe": -10, "plead": -2, "vouch": 0, "promise": 0, "encourage": 0, "scold": -5, "feign_innocence": -5},
    **{"flatter": -3, "lie": -10, "slander": -10, "boast": -3, "demoralise": 0, "taunt": -2, "intimidate": -15},
    **{"stare_down": -5, "serenade": -2, "joke": -1, "sing": -1, "tell_a_tale": -1, "dance": -2, "mock": -8},
    **{"read_mood": 0, "watch_for_lies": 0, "soothe": -2},
}


def use(table, verb, key="oda", *faces, by=None, **fields):
    if faces:
        table.load(*faces)
    return (by or table.wren).send("socialise", verb=verb, target=table.row(key).id, **fields)


def facts(result):
    return [each for each in result.entries if each["type"] != "narration"]


def refused(table, verb, key="oda", **fields):
    return table.wren.refused("socialise", verb=verb, target=table.row(key).id, **fields)


def feels(table, key="oda"):
    return {each.kind for each in emotions.of(table.pair(key)[0])}


def feeling(table, key="oda", toward="wren"):
    return Relationship.objects.get(npc=table.row(key).id, toward=table.row(toward).id)


def roll(result):
    return next(each["data"] for each in result.entries if each["type"] == "roll")


def offered(table):
    return {each.row.key: names for each, names in menu.on_offer(stage.actor(Viewer.at(table.wren.seat))).items()}


def test_every_verb_has_its_effect():
    cast = [npc("oda", [1, 2], adult=True), npc("hob", [3, 3]), npc("dog", [0, 1], monster="mastiff")]
    upset = {kind: [{"feel": {"emotion": kind, "character": "oda"}}] for kind in ("grieving", "anxious", "angry")}
    upset["suspicious"] = [{"feel": {"emotion": "suspicious", "character": "oda"}}]
    table = Inn(cast, scripts=upset, settings={"romance": True}, wren={"adult": True, "gp": 10})
    assert len(VERBS) >= 43
    assert REGARD.keys() == VERBS.keys()
    for name, verb in VERBS.items():
        key, effects = "dog" if verb.beasts else "oda", verb.success
        fields = {"gp": {"gp": 2}, "about": {"about": table.row("hob").id}}.get(verb.takes, {})
        with connection.cursor() as cursor:
            cursor.execute("SAVEPOINT verb")
            calmed = next((each for each in effects.calm if each in upset and not verb.beasts), None)
            if calmed:
                table.ring(calmed)
                assert calmed in feels(table), name

            told = [each["text"] for each in facts(use(table, name, key, *[20, 20] * bool(verb.check), **fields))]

            assert table.regard(key) - 50 == REGARD[name], name
            assert "{" not in str(told), name
            assert verb.intent or feels(table, key) == {effects.feel} - {None}, name
            assert not effects.mark or feeling(table).marks == [effects.mark], name
            assert all(getattr(feeling(table), each) == by for each, by in effects.rate.items()), name
            about = {"vouch": 55, "slander": 42, "mediate": 55}
            assert verb.takes != "about" or table.regard("oda", "hob") == about[name]
            assert not verb.crowd or (table.regard("hob"), table.regard("dog")) == (53, 50)
            assert verb.check != "insight" or told[-1].startswith("You can tell that Oda")
            cursor.execute("ROLLBACK TO SAVEPOINT verb")


def test_every_check_that_fails_has_its_cost_and_none_of_the_gain():
    cast = [npc("oda", [1, 2], adult=True), npc("hob", [3, 3]), npc("dog", [0, 1], monster="mastiff")]
    table = Inn(cast, settings={"romance": True}, wren={"adult": True, "gp": 10})
    assert FAILED.keys() == {name for name, verb in VERBS.items() if verb.check}
    for name, change in FAILED.items():
        verb = VERBS[name]
        key, effects = "dog" if verb.beasts else "oda", verb.failure
        fields = {"gp": {"gp": 2}, "about": {"about": table.row("hob").id}}.get(verb.takes, {})
        with transaction.atomic():
            entries = facts(use(table, name, key, 1, 1, **fields))

            assert (table.regard(key) - 50, feels(table, key)) == (change, {effects.feel} - {None}), name
            assert not effects.mark or feeling(table).marks == [effects.mark], name
            assert all(getattr(feeling(table), each) == by for each, by in effects.rate.items()), name
            assert (table.regard("oda", "hob"), table.row("wren").purse_cp) == (50, 1000), name
            assert entries[-1]["type"] != "roll", f"{name} fails without a sign of it"
            assert "{" not in str([each["text"] for each in entries]), name
            transaction.set_rollback(True)


def test_a_caught_lie_is_remembered_and_a_believed_one_teaches_nothing():
    toll = {"key": "toll", "text": "The toll was sold twice.", "known_by": ["wren", "hob"]}
    table = Inn([npc("oda", [1, 2]), npc("hob", [3, 3])], lists={"facts": [toll]})

    use(table, "lie", "oda", 20, by=table.ilsa)
    assert (feeling(table, toward="ilsa").marks, feeling(table, toward="ilsa").honesty) == ([], 0)

    use(table, "lie", "oda", 9)
    assert (feeling(table).marks, table.regard("oda"), feels(table)) == (["caught lying"], 40, {"suspicious"})
    assert refused(table, "lie") == "tried_already"
    table.dm.send("pass_time", minutes=DAY)
    assert roll(use(table, "flatter", "oda", 12))["total"] == 10
    assert roll(use(table, "promise", "oda", 20, 3, gp=2))["total"] == 3

    (fact,) = next(each for each in table.wren.actions["socialise"]["fields"] if each["name"] == "fact")["choices"]
    denial = use(table, "lie", "hob", fact=fact["value"])
    assert "roll" not in [each["type"] for each in denial.entries]
    assert feeling(table, "hob").marks == ["caught lying"]


def test_coin_moves_only_when_a_bribe_is_taken_and_a_promise_falls_due():
    table = Inn([npc("oda", [1, 2]), npc("hob", [0, 1])], wren={"gp": 10})
    purse = table.row("wren").purse_cp

    assert refused(table, "bribe", gp=10_000) == "cannot_afford"
    use(table, "bribe", "hob", 2, gp=2)
    assert (table.row("wren").purse_cp, table.regard("hob"), feeling(table, "hob").marks) == (purse, 40, [])
    use(table, "bribe", "oda", 13, gp=2)
    assert (table.row("wren").purse_cp, table.row("oda").purse_cp) == (purse - 200, 200)
    use(table, "bow")
    assert table.regard("oda") == 60

    use(table, "promise", "oda", 20, gp=2)
    use(table, "promise", "hob", 20, gp=2)
    table.wren.send("give", target=table.row("oda").id, gp=2)
    table.dm.send("pass_time", minutes=DAY)
    assert (feeling(table).marks, feeling(table, "hob").marks) == (["corruptible"], ["caught lying"])


def test_insight_finds_a_hidden_mood_and_a_lie_and_nobody_sees_it_done():
    lists = {
        "facts": [{"key": "ford", "text": "The ford is safe.", "truth": False, "known_by": ["oda"]}],
        "moods": [{"key": "debt", "character": "oda", "emotion": "anxious", "cause": "rent", "concealed": True}],
    }
    scripts = {"tell": [{"say": {"text": "Go by the ford.", "by": "oda", "teaches": "ford"}}]}
    table = Inn([npc("oda", [1, 2])], lists=lists, scripts=scripts)
    table.ring("tell")

    assert "reassure" not in offered(table)["oda"]
    assert facts(use(table, "read_mood", "oda", 15))[-1]["text"] == "You can tell that Oda is anxious."
    assert "reassure" in offered(table)["oda"]
    assert "lied to you: “The ford is safe.”" in facts(use(table, "watch_for_lies", "oda", 15))[-1]["text"]
    assert "can tell" not in str([table.ilsa.texts, table.memories("oda")])


def test_the_offer_is_a_few_for_each_person_at_a_cost_that_does_not_grow_with_the_crowd():
    counts = []
    for crowd in (2, 8):
        table = Inn([npc(f"n{n}", [n, 6], adult=True) for n in range(crowd)], wren={"adult": True})
        with CaptureQueriesContext(connection) as captured:
            offer = offered(table)
        counts.append(len(captured))
    assert counts[0] == counts[1]
    assert {"greet", "bribe", "lie", "intimidate", "read_mood"} <= set(offer["n0"])
    assert (len(offer["n0"]), offer["ilsa"]) == (verbs.MOST_OFFERED, ["encourage"])

    before = table.rows()
    assert refused(table, "flirt", "n0") == "romance_off"
    assert refused(table, "embrace", "n7") == "out_of_reach"
    assert refused(table, "lie", "ilsa") == "not_an_npc"
    assert refused(table, "joke", "n7", volume="whisper") == "out_of_earshot"
    assert refused(table, "bribe", "n0") == refused(table, "bow", "n0", gp=1) == refused(table, "yodel", "n0")
    assert table.rows() == before

    first = words(use(table, "greet", "n0").entries)[0]
    assert "greet" not in offered(table)["n0"]
    table.dm.send("pass_time", minutes=60)
    assert words(use(table, "greet", "n0").entries)[0] != first


def test_a_rally_takes_a_typed_die_spreads_makes_a_leader_and_fades():
    table = Inn(settings={"dice": "physical"})

    use(table, "rally", "ilsa")
    table.wren.answer(faces=[12])

    assert feels(table, "ilsa") == feels(table, "brom") == {"rallied"}
    assert table.brom.view("morale")["leader"]["name"] == "Wren"
    assert refused(table, "rally", "brom") == "tried_already"
    table.dm.send("pass_time", minutes=5)
    assert (feels(table, "ilsa"), feels(table, "brom")) == ({"rallied"}, set())
    table.ilsa.send("name_leader", target=table.brom.id)
    assert table.wren.view("morale")["leader"]["name"] == "Brom"


def test_a_companion_objects_to_what_they_see_and_in_the_end_leaves():
    pell = {"key": "pell", "character": "pell", "hero": "wren", "minds": ["theft", "threats"]}
    cast = [npc("pell", [0, 0]), npc("oda", [1, 2], gp=5)]
    table = Inn(cast, lists={"companions": [pell]}, brom={"room": "snug", "at": [0, 0]})

    use(table, "lie", "oda", 20)
    assert table.wren.view("morale")["tensions"] == []
    table.load(1)
    objection = table.wren.send("steal", target=table.row("oda").id, item="coin")
    assert [each["data"]["speaker"] for each in objection.entries if each["type"] == "speech"] == ["Oda", "Pell"]
    assert table.ilsa.view("morale")["tensions"] == [{"companion": "Pell", "hero": "Wren", "feeling": "uneasy"}]
    assert table.brom.view("morale") == {
        "morale": "steady",
        "cohesion": "getting along",
        "leader": None,
        "tensions": [],
    }
    assert "make_peace" in offered(table)["pell"]

    use(table, "threaten", "reeve")
    assert table.wren.view("morale")["tensions"][0]["feeling"] == "close to leaving"
    use(table, "intimidate", "oda", 20)

    assert "Pell leaves the party." in table.wren.texts
    assert table.wren.view("party")["companions"] == []
    truth = table.dm.view("morale")
    assert truth["scores"] == {"morale": 45, "cohesion": 25}
    assert truth["changes"][-1]["cause"] == "Pell objects to theft by Wren"


def test_morale_follows_fights_falls_and_sleep():
    table = Inn()

    def morale():
        return table.dm.view("morale")["scores"]["morale"]

    table.fight()
    table.dm.send("end_encounter", outcome="victory")
    assert morale() == 58
    table.fight()
    table.dm.send("end_encounter", outcome="escape")
    assert morale() == 50
    table.dm.send("rest", kind="long", actor="wren")
    assert morale() == 55
    table.ilsa.send("name_leader", target=table.brom.id)
    table.dm.send("damage", target="brom", parts=[{"amount": 12, "type": "slashing"}])
    assert (morale(), table.dm.view("morale")["changes"][0]["cause"]) == (45, "the fall of Brom")
