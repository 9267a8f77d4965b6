import json
from random import Random

import pytest
from django.contrib.auth.models import User
from django.urls import reverse

from campaigns import engine, jobs, seating, tokens
from campaigns.models import Campaign, Job, Seat
from characters.models import Character, Item
from llm import calls
from llm.asking import Misfit
from llm.author import manuscripts, writing
from llm.author.adventure import pieces
from llm.author.adventure.assembly import Assembly
from llm.author.adventure.shapes import Brief, Draft, Outline
from llm.models import ModelCall
from llm.models.authoring import Manuscript
from packs import reading
from social.models.requests import Topic
from tests.cast import Player, Table, pack
from tests.llm.manuscript import OUTLINE, PEOPLE, PIECES, ROOMS, STEPS, fights, person, quests, room, script
from tests.model_server import Answer
from world.models import Exit, Feature, Quest, Room, Threat

pytestmark = pytest.mark.django_db

ORDER = {"premise": "The lighthouse signals inland.", "level": 1, "heroes": 2, "length": "short"}


@pytest.fixture
def ana(client):
    return sign_in(client, User.objects.create(username="ana"))


def sign_in(client, user):
    client.force_login(user)
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {tokens.issue(user)}"
    return user


def step():
    jobs.run(Job.objects.get(kind="write_piece", status="open").id)


def go(hero, key):
    hero.send("go", exit=Exit.objects.get(to__key=key, hidden=False, room__placements__character=hero.id).id)


def test_an_adventure_is_repaired_shows_no_secret_while_it_is_written_and_plays_to_its_ending(client, ana, model, work):
    adrift = OUTLINE | {"rooms": [*ROOMS, room("island", "nowhere")]}
    script(
        model,
        Outline=[adrift, OUTLINE],
        Fights=[fights(("bandit", 9)), fights(("tarrasque", 1)), *PIECES["Fights"]],
        Quests=[quests(("talk", "nan"), ("learn", "paid")), quests(*STEPS)],
    )
    assert "An adventure written for you" in client.get("/").text
    assert client.post(reverse("writing"), ORDER | {"role": "play"}).status_code == 302
    assert client.post(reverse("writing"), ORDER | {"role": "run"}).status_code == 409
    shown = []
    while Manuscript.objects.get().status == "writing":
        assert not ana.seats.exists()
        shown.append(client.get(reverse("writing")).text)
        step()

    assert any("The Inland Light" in page for page in shown)
    assert not any(word in page for page in shown for word in ("PLANTED", "Vex", "bandit"))
    assert "Choose your hero" in client.get(reverse("writing")).text
    assert "is not an earlier room" in str(model.asked("Outline")[1])
    assert "is deadly, at 250 XP" in str(model.asked("Fights")[2])
    assert "not a target for 'learn'" in model.asked("Quests")[1]
    assert max(map(len, model.bodies)) <= calls.budget()
    campaign = Campaign.objects.get()
    assert (campaign.name, campaign.gm, Manuscript.objects.get().draft) == ("The Inland Light", "ai", {})
    assert ModelCall.objects.filter(campaign=campaign).count() == 12
    assert campaign.tokens_used > 0

    Campaign.objects.update(dice="auto", gm="human")
    hero = Player(seating.seat_at(ana, campaign.id), Character.objects.get(key="hero_fighter").id)
    assert len(hero.view("heroes")["heroes"]) == 4
    hero.send("take_hero", character=hero.id)
    nan = Character.objects.get(key="nan")
    assert list(Item.objects.filter(holder=nan).values_list("slug", flat=True)) == ["rope"]
    hero.say("Evening.", to=nan.id)
    hero.send("converse", target=nan.id, topic=Topic.objects.get(npc=nan).id)
    go(hero, "stair")
    for item in Item.objects.exclude(key=""):
        hero.send("take", item=item.id)
    Campaign.objects.update(loaded_dice=[20, 1, 1])
    go(hero, "lamp")
    for foe in Character.objects.filter(placement__room__key="lamp", playable=False):
        engine.execute_as_server(
            campaign.id, {"type": "damage", "target": foe.id, "parts": [{"amount": 99, "type": "fire"}]}
        )
    lens = Feature.objects.get(key="lens").id
    for face in (1, 20):
        Campaign.objects.update(loaded_dice=[face, face])
        (offer,) = next(each for each in hero.view("room")["features"] if each["id"] == lens)["interactions"]
        hero.send("interact", interaction=offer["id"])

    assert (Quest.objects.get().status, Quest.objects.get().epilogue) == ("done", "It shines to sea.")
    assert Threat.objects.get().status == "stopped"
    assert "PLANTED" not in json.dumps(hero.feed)


def test_an_adventure_that_cannot_be_mended_is_refused_with_nothing_stored(client, ana, model, work):
    tries = 2 * (writing.MOST_REPAIRS + 1)
    script(model, Places=[{"rooms": []}] * tries)
    begun = client.post("/api/v1/manuscripts/", ORDER, content_type="application/json")
    assert (begun.status_code, begun.json()["status"]) == (202, "writing")
    work("write_piece")

    ended = client.get(f"/api/v1/manuscripts/{begun.json()['id']}/").json()
    assert (ended["status"], ended["reason"], ended["campaign"]) == ("refused", writing.UNSOUND, None)
    assert len(model.asked("Places")) == tries
    assert not any(kind.objects.exists() for kind in (Campaign, Seat, Room, Job, ModelCall))
    assert Manuscript.objects.get().draft == {}
    assert ORDER["premise"] in client.get(reverse("writing")).text
    sign_in(client, User.objects.create(username="eve"))
    assert client.get(f"/api/v1/manuscripts/{ended['id']}/").status_code == 404


def test_writing_is_refused_without_a_large_model_and_ends_when_stopped_or_capped(client, ana, model, settings, work):
    def order(**changes):
        return client.post("/api/v1/manuscripts/", ORDER | changes, content_type="application/json").json()

    assert order(level=21)["code"] == "invalid"
    assert client.delete(f"/api/v1/manuscripts/{order()['id']}/").json()["status"] == "refused"
    assert not Campaign.objects.exists()

    script(model)
    capped = order(settings={"token_cap": 1})["id"]
    work("write_piece")
    assert (Manuscript.objects.get(id=capped).reason, len(model.bodies)) == (writing.CAPPED, 1)

    model.by_shape.clear()
    model.default = Answer(status=401)
    keyless = order()["id"]
    work("write_piece")
    assert Manuscript.objects.get(id=keyless).reason == "The model did not accept this site's key."

    Manuscript.objects.bulk_create(Manuscript(user=ana, status="refused") for _ in range(manuscripts.MOST_A_DAY))
    assert order()["code"] == "too_many"
    settings.LLM_BUDGET = 11_000
    assert order()["code"] == "small_model"
    assert "An adventure written for you" not in client.get("/").text
    settings.LLM_PROVIDER = ""
    assert order()["code"] == "no_model"


def test_any_outline_of_rooms_is_laid_out_whole_or_is_sent_back():
    brief, laid = Brief(premise="Any.", length="long"), 0
    for seed in range(40):
        random, keys = Random(seed), [f"r{number}" for number in range(14)]
        entries, ways = ["open", "door", "locked", "hidden"], ["level", "level", "up", "down"]
        rooms = [room("r0")] + [
            room(key, random.choice(keys[:at]), random.choice(entries), random.choice(ways), random.choice(["", *keys]))
            for at, key in enumerate(keys[1:], 1)
        ]
        outline = Outline.model_validate(OUTLINE | {"rooms": rooms, "people": [PEOPLE[0] | {"room": "r0"}]})
        made = reading.read(Assembly(pieces.joined(Draft(), brief, pieces.PIECES[0], outline), brief).pack(), "pack")
        reached, held = {"r0"}, set()
        for each in made.rooms * len(keys):
            if each.key in reached:
                held |= {item.key for item in each.items}
                reached |= {way.to for way in each.exits if way.lock_key in (None, *held)}
        laid += reached == set(keys)
    assert laid == 40

    star = [room("r0"), *(room(f"r{number}", "r0") for number in range(1, 10))]
    with pytest.raises(Misfit, match="Too many rooms"):
        pieces.joined(Draft(), brief, pieces.PIECES[0], outline.model_validate(outline.model_dump() | {"rooms": star}))


def test_an_ending_brings_offers_from_what_all_know_and_the_chosen_sequel_brings_a_foe_back(client, model, work):
    errand = {"key": "errand", "name": "Errand", "secret": "PLANTED", "ending": "The beer is saved."}
    errand["stages"] = [{"key": "go", "text": "Go north.", "until": [{"in_room": "snug"}]}]
    promises = [
        {"key": "loud", "by": "wren", "to": "reeve", "words": "I will find your seal."},
        {"key": "quiet", "by": "ilsa", "to": "reeve", "words": "PLANTED promise."},
    ]
    story = pack(reeve={"secret": "PLANTED"}) | {"quests": [errand], "promises": promises}
    table = Table(story, gm="ai", dm=False)

    def rule(kind, **fields):
        engine.execute_as_server(table.campaign.id, {"type": kind, **fields})

    table.wren.say("I will find your seal.", volume="shout")
    sides = [
        {"character": "wren", "side": "party", "initiative": 20},
        {"character": "reeve", "side": "law", "initiative": 1},
    ]
    rule("start_encounter", participants=sides, relations=[["party", "law", "hostile"]])
    rule("end_encounter")
    rule("edit_character", id="reeve", room="cellar")
    table.wren.send("go", exit="north")
    model.shaped("Sequels", {"sequels": [{"title": "The Seal", "premise": "A seal has washed up."}]})
    work("think_ahead", "offer_sequels")

    (asked,), page = model.asked("Sequels"), reverse("adventures", args=[table.campaign.id])
    for each in ("I will find your seal", "The beer is saved", "<survivors>\\na stooped man"):
        assert each in asked
    assert not any(each in asked for each in ("PLANTED", "Aldous"))
    assert "ideas for what comes next" in table.brom.last["text"]
    sign_in(client, table.wren.seat.user)
    assert client.get(page).status_code == 403
    assert client.post(f"/api/v1/campaigns/{table.campaign.id}/sequel/", {}, "application/json").status_code == 403
    client.force_login(table.campaign.owner)
    assert "A seal has washed up." in client.get(page).text
    assert "Cellar" not in client.get(page).text

    back = OUTLINE | {"people": [PEOPLE[0], PEOPLE[1] | {"key": "survivor-1"}]}
    clues = json.loads(json.dumps(PIECES["Clues"]).replace('"vex"', '"survivor-1"'))
    script(model, Outline=[back], Clues=clues, Fights=[fights(("giant-rat", 2), leader="survivor-1")])
    client.post(page, {"do": "write", "premise": "", "offer": "A seal has washed up.", "length": "short"})
    work("write_piece")

    assert "The Inland Light is added" in client.get(page).text
    assert (table.row("reeve").placement.room.key, table.row("reeve").name) == ("lamp", "Reeve Aldous")
    assert Exit.objects.get(to__key="quay").room.key == "taproom"
    assert Quest.objects.get(key="quest-1").status == "active"
    assert "PLANTED" not in str(model.asked("Outline")) + json.dumps(table.brom.feed)


def test_a_person_is_told_which_facts_are_guarded_and_keeps_their_rank_and_a_quest_needs_no_failure():
    brief, draft, asked = Brief(**ORDER), Draft(), {}
    answers = PIECES | {"Person": [person("Nan", teaches="turned") | {"rank": "lord"}, person("Vex", "bandit")]}
    answers["Quests"] = [{"quests": [quests(*STEPS)["quests"][0] | {"failure": ""}]}]
    for said in (each for listed in answers.values() for each in listed):
        piece = pieces.due(draft)
        asked[piece.name] = {each.tag: each.lines for each in pieces.sections(draft, brief, piece)}
        draft = pieces.joined(draft, brief, piece, piece.shape.model_validate(said))

    assert asked["people"]["facts"][0] == "turned: Guarded, from vex. The lens was turned."
    assert asked["people"]["voices"] == ["nan: Curt."]
    assert [each["tier"] for each in Assembly(draft, brief).pack()["characters"]] == ["lord", "merchant"]


def test_the_dm_adds_a_file_and_has_an_npc_written_from_a_brief(client, model, settings, work, tmp_path):
    table = Table(pack(taproom={"secret": "PLANTED"}))
    page = reverse("adventures", args=[table.campaign.id])
    client.force_login(table.campaign.owner)
    assert f"{page}#npc" in client.get(reverse("desk:index", args=[table.campaign.id])).text
    model.shaped("Person", person("Gil", "tarrasque"), person("Gil", "guard", teaches="anything"))
    client.post(page, {"do": "npc", "brief": "A tax collector.", "room": "taproom"})
    work("write_npc")

    gil = Character.objects.get(name="Gil")
    assert (gil.monster, gil.secret, gil.persona) == ("guard", "PLANTED person.", "Curt.")
    assert "PLANTED" not in str(model.asked("Person")) + json.dumps(table.wren.feed)
    table.wren.send("converse", target=gil.id, topic=Topic.objects.get(npc=gil).id)
    assert any("It points inland." in text for text in table.wren.texts)
    assert table.wren.refused("write_npc", brief="A friend.") == "forbidden"

    settings.LLM_PROVIDER = ""
    assert table.dm.refused("write_npc", brief="A friend.") == "no_model"
    for text, status in (
        ("format: 1\nrooms:\n- {key: yard}", 400),
        ("format: 1\nrooms:\n- {key: yard, name: Yard}", 302),
    ):
        (file := tmp_path / "yard.yaml").write_text(text)
        with file.open() as upload:
            answer = client.post(page, {"do": "add", "pack": upload, "room": "snug"})
        assert (answer.status_code, "line 3" in answer.text) == (status, status == 400)
    assert Exit.objects.get(to__key="yard").room.key == "snug"
