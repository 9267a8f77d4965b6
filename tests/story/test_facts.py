from django.test import Client

from campaigns import tokens
from tests.story.tales import choices, feature, known, lever, press, table

TOLL = "The toll was sold twice."
FACTS = [{"key": "toll", "text": TOLL, "subject": "reeve", "truth": False, "known_by": ["reeve"]}]
CONFIDE = lever({"say": {"by": "reeve", "text": "I sold it twice.", "volume": "whisper", "teaches": "toll"}})


def search(player, words, **more):
    client = Client(headers={"Authorization": f"Bearer {tokens.issue(player.seat.user)}"})
    answer = client.get(f"/api/v1/campaigns/{player.seat.campaign_id}/journal/", {"q": words, **more})
    return [each["text"] for each in answer.json()["results"]] if answer.status_code == 200 else answer.status_code


def test_a_fact_passes_from_mouth_to_ear_and_its_path_is_kept(db):
    game = table(
        {"reeve": {"at": [0, 1]}, "ilsa": {"at": [3, 1]}, "brom": {"at": [11, 6]}}, facts=FACTS, features=[CONFIDE]
    )
    assert game.wren.refused("retell", what=game.dm.view("journal")["facts"][0]["id"]) == "not_found"

    press(game.wren)
    assert [known(each) for each in game.players] == [{TOLL: "a stooped man"}, {}, {}]
    game.wren.send("retell", what=choices(game.wren, "retell")[TOLL])

    assert [known(each) for each in game.players] == [{TOLL: "a stooped man"}, {TOLL: "Wren"}, {}]
    assert game.ilsa.view("journal")["facts"][0].keys() == {"id", "text", "how", "from", "when"}
    (fact,) = game.dm.view("journal")["facts"]
    path = [(each["name"], each["from"]) for each in fact["knowers"]]
    assert (fact["truth"], path) == (False, [("Reeve Aldous", None), ("Wren", "Reeve Aldous"), ("Ilsa", "Wren")])


def test_only_your_own_memories_can_be_retold(db):
    game = table({"reeve": {"at": [0, 1]}}, features=[feature(description="You could hide in it.")])
    game.load(1, 20)
    game.dm.say("You owe me.", actor="reeve", to=game.wren.id, volume="whisper")
    game.wren.send("examine", feature=choices(game.wren, "examine")["The cask"])

    heard = "A stooped man whispers to me: “You owe me.”"
    found = next(each["seq"] for each in game.wren.feed if "You could hide in it." in each["text"])
    game.wren.send("retell", line=found)
    assert game.ilsa.last["data"]["words"] == "I examined the cask. You could hide in it."

    whispered = [next(each["seq"] for each in p.feed if each["type"] == "speech") for p in (game.wren, game.ilsa)]
    assert game.wren.send("retell", line=whispered[0]).entries[0]["data"]["words"] == heard
    assert game.ilsa.refused("retell", line=whispered[1]) == "not_found"
    assert game.wren.refused("retell") == "invalid"


def test_talk_between_heroes_makes_no_view_stale(taproom, frames):
    taproom.wren.say("Good evening.")

    sent = frames(lambda: taproom.wren.say("Whose round is it?", to=taproom.ilsa.id))

    assert sent[taproom.ilsa.seat_id][0]["entries"][0]["data"]["words"] == "Whose round is it?"
    assert {name for each in sent.values() for frame in each for name in frame["stale"]} == set()


def test_search_finds_stems_in_your_own_journal_and_memories_alone(db):
    game = table(facts=FACTS)
    game.dm.send("reveal_fact", fact="toll", target="wren")
    game.wren.say("Tolls are robbery.", volume="whisper", to=game.ilsa.id)

    assert search(game.wren, "tolls") == [TOLL, "You whisper to Ilsa: “Tolls are robbery.”"]
    assert search(game.ilsa, "toll") == ["Wren whispers to you: “Tolls are robbery.”"]
    assert search(game.brom, "toll") == search(game.wren, "'&|!(\x00") == search(game.wren, "") == []
    assert search(game.brom, "toll", **{"as": game.wren.id}) in (403, 404)
    assert game.dm.refused("reveal_fact", fact="toll", target="wren") == "no_change"
    assert game.wren.refused("reveal_fact", fact="toll") == "forbidden"
