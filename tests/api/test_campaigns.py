from urllib.parse import urlsplit

import pytest
from django.conf import settings

from campaigns import seating
from campaigns.declarations import Command, public_commands
from campaigns.models import Campaign, Invite
from campaigns.views import VIEWS
from tests.cast import TAPROOM, pack

CAMPAIGNS = "/api/v1/campaigns/"


@pytest.fixture
def dm(account):
    caller = account("dm")
    caller.campaign = caller.post(CAMPAIGNS, {"name": "Tuesdays", "pack": TAPROOM, "rehearsal": True}).body["id"]
    return caller


@pytest.fixture
def wren(dm, account):
    caller = account("ana", dm.campaign)
    assert accept(caller, dm.post("invites/").body["code"], character="wren").body == {"campaign": dm.campaign}
    return caller


def accept(caller, code, **body):
    return caller.post(f"/api/v1/invites/{code}/accept/", body)


def test_whoever_starts_a_campaign_is_its_owner_and_dm(account):
    ana = account("ana")
    made = ana.post(CAMPAIGNS, {"name": "Tuesdays", "adventure": "low-water", "settings": {"dice": "physical"}})

    assert made.status == 201
    assert made.body["settings"] == {
        "dice": "physical",
        "gm": "human",
        "levelling": "xp",
        "romance": False,
        "hero_deaths": True,
        "pace": "live",
        "turn_seconds": 0,
        "decision_seconds": 45,
        "tone": "",
        "prose": "usual",
        "house_rules": "",
        "token_cap": None,
    }
    assert (made.body["seat"]["is_owner"], made.body["seat"]["is_dm"], made.body["rehearsal"]) == (True, True, False)
    assert ana.get(f"{CAMPAIGNS}{made.body['id']}/").body == made.body


def test_without_a_dm_the_model_runs_the_game(account):
    made = account("ana").post(CAMPAIGNS, {"name": "Alone", "adventure": "low-water", "dm": False}).body

    assert (made["seat"]["is_dm"], made["settings"]["gm"]) == (False, "ai")


def test_a_wrong_campaign_is_refused_with_the_place_and_stores_nothing(account):
    ana = account("ana")
    for body, problem, place in [
        ({}, (400, "invalid"), "either a pack or an adventure"),
        ({"pack": TAPROOM, "adventure": "low-water"}, (400, "invalid"), "either a pack or an adventure"),
        ({"adventure": "../starter\x00"}, (404, "not_found"), "adventure"),
        ({"adventure": "low-water", "name": " "}, (400, "invalid"), "name"),
        ({"adventure": "low-water", "settings": {"dice": "bones"}}, (400, "invalid"), "settings.dice"),
        ({"pack": "format: 1"}, (400, "bad_pack"), "not a pack"),
        ({"pack": pack(reeve={"room": "attic"})}, (400, "bad_pack"), "characters[3].room"),
        ({"pack": pack(reeve={"gp": float("nan")})}, (400, "invalid"), "pack.characters.3.gp"),
        ({"pack": pack(reeve={"secret": "x" * 11 * 2**20})}, (413, "too_large"), "10 MB"),
    ]:
        answer = ana.post(CAMPAIGNS, {"name": "Tuesdays"} | body)
        assert answer.problem == problem
        assert place in answer.body["detail"]

    assert not Campaign.objects.exists()


def test_a_pack_of_nearly_ten_megabytes_is_accepted(account):
    prose = "x" * 9_900
    rooms = [
        {"key": f"r{number}", "name": f"R{number}", "description": prose, "secret": prose} for number in range(500)
    ]

    assert account("ana").post(CAMPAIGNS, {"name": "Long", "pack": {"format": 1, "rooms": rooms}}).status == 201


def test_the_list_holds_only_ones_own_campaigns_in_pages(account):
    ana = account("ana")
    seating.open_campaign(account("ben").user, "Not hers")
    for name in "ABC":
        seating.open_campaign(ana.user, name)

    first = ana.get(f"{CAMPAIGNS}?limit=2").body
    second = ana.get(f"{CAMPAIGNS}?{urlsplit(first['next']).query}").body

    assert [row["name"] for row in first["results"] + second["results"]] == ["A", "B", "C"]
    assert second["next"] is None


def test_an_invite_links_to_the_site_and_is_not_a_players_to_make(dm, wren):
    invite = dm.post("invites/")

    assert (invite.status, invite.body["url"]) == (201, f"{settings.SITE_URL}/join/{invite.body['code']}/")
    assert wren.post("invites/").problem == (403, "forbidden")


def test_asking_for_a_taken_hero_takes_no_seat(dm, wren, account):
    ben, code = account("ben", dm.campaign), dm.post("invites/").body["code"]

    assert accept(ben, code, character="wren").problem == (409, "hero_taken")
    assert accept(ben, code, character="reeve").problem == (404, "not_found")
    assert ben.get("").status == 404
    assert ben.post(f"/api/v1/invites/{code}/accept/").status == ben.get("").status == 200


def test_a_withdrawn_invite_says_so(dm, account):
    code = dm.post("invites/").body["code"]
    Invite.objects.update(revoked=True)

    assert accept(account("ben"), code).problem == (409, "invite_revoked")


def test_every_view_is_served(wren):
    assert {name: wren.get(f"views/{name}/").status for name in VIEWS} == dict.fromkeys(VIEWS, 200)


def test_only_the_dm_looks_as_anyone_or_at_any_room(dm, wren):
    reeve = dm.get("views/sheet/?as=reeve").body

    assert reeve["name"] == "Reeve Aldous"
    assert dm.get("views/room/?room=snug").body["name"] == "Snug"
    assert wren.get("views/room/?room=snug").body["name"] == "Taproom"
    assert wren.get(f"views/sheet/?as={reeve['id']}").status in (403, 404)
    for query in ("as=nobody", "as=%00", "room=nowhere", "room=%00"):
        assert dm.get(f"views/room/?{query}").problem == (404, "not_found")


def test_a_nul_in_any_text_field_of_any_command_is_refused(dm, wren):
    plausible = {"actor": "wren", "text": "Hello", "target": "reeve", "exit": "north", "amount": 1}
    for declared in public_commands():
        fields = declared.model.model_json_schema()["properties"]
        body = {"type": declared.name} | {name: value for name, value in plausible.items() if name in fields}
        # Those that every command has are tried on one.
        for name in fields if declared.name == "say" else fields.keys() - Command.model_fields:
            assert dm.command(body | {name: "a\x00"}, "key").status in (400, 404, 409), (declared.name, name)
