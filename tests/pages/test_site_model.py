"""The owner's page for the site's model. Every address that is tested here is a scripted server's."""

import html
import re

import pytest
from django.contrib.auth.models import User

from campaigns import feeds
from campaigns.models import Campaign
from llm import calls, setup
from llm.models import SiteModel
from pages.models import Site
from tests.model_server import KEY, Answer, ModelServer
from tests.pages.visitors import Visitor

pytestmark = pytest.mark.django_db

PAGE = "/site/model/"
SOUND = {"door": "open"}


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ModelServer() as started:
        yield started


@pytest.fixture
def owner(monkeypatch):
    monkeypatch.setattr(setup, "_saved", SiteModel())
    visitor = Visitor(User.objects.create_user("olga"))
    Site.objects.create(pk=1, owner=visitor.user)
    visitor.open(PAGE)
    return visitor


def local(server, **changes):
    return {"provider": "openai", "base_url": server.url, "key": KEY, "model": "small"} | changes


def said(page):
    return [html.unescape(each) for each in re.findall(r'<p class="notice[^>]*>(.*?)</p>', page.text)]


def test_nobody_but_the_owner_reads_or_changes_it(owner, server):
    admin = Visitor(User.objects.create_superuser("root"))
    admin.open("/")

    assert admin.open(PAGE).status_code == admin.submit(PAGE, **local(server), test="yes").status_code == 403
    assert Visitor().open(PAGE).path == "/accounts/login/"
    assert (calls.configured(), server.bodies) == (False, [])


@pytest.mark.parametrize("provider", ["anthropic", "openai"])
def test_a_model_is_in_use_as_soon_as_it_is_saved_and_its_key_is_never_shown(owner, server, provider, caplog):
    server.shaped("Checkup", SOUND)

    page = owner.submit(**local(server, provider=provider, fast_model="quick", budget=11000), test="yes")
    refused = owner.submit(**local(server, budget=1))

    assert said(page)[-1].startswith("It works")
    assert [request["model"] for request in server.requests] == ["small", "quick"]
    assert KEY in str(server.headers[0])
    assert (setup.current().provider, calls.budget(), calls.timeout()) == (provider, 11000, 30)
    assert "errorlist" in refused.text
    assert KEY not in page.text + refused.text + caplog.text + repr(setup.current())


def test_a_saved_key_is_kept_for_its_address_and_goes_to_no_other(owner, server):
    owner.submit(**local(server))
    owner.submit(**local(server, key="", model="other"), test="yes")
    with ModelServer() as elsewhere:
        page = owner.submit(**local(elsewhere, key=""), test="yes")

    assert KEY in str(server.headers[0])
    assert KEY not in str(elsewhere.headers[0])
    assert "The old key was forgotten" in said(page)[0]


@pytest.mark.parametrize(
    ("answer", "sentence"),
    [
        (Answer(status=401), "The server did not accept the key."),
        (Answer(status=404), "No model called “small” was found at {}, and such an address usually ends in /v1."),
        (Answer(raw=b"<html>"), "What answered at {} does not speak this provider's protocol."),
        (Answer("It is open."), "“small” does not keep to a JSON schema, as the referee must."),
        (None, "Nothing answered at {}."),
    ],
)
def test_a_wrong_key_name_or_address_gets_one_sentence(owner, server, answer, sentence):
    server.default = answer
    if answer is None:
        server.__exit__()

    assert said(owner.submit(**local(server), test="yes"))[1:] == [sentence.format(server.url)]


@pytest.mark.parametrize(
    "bad",
    [
        {"provider": "other"},
        {"base_url": "127.0.0.1:1"},
        {"base_url": "", "key": ""},
        {"key": "clé"},
        {"model": ""},
        {"timeout": "nan"},
        {"highest_cap": -1},
    ],
)
def test_a_bad_value_is_explained_and_changes_nothing(owner, server, bad):
    assert "errorlist" in owner.submit(**local(server, **bad)).text
    assert not SiteModel.objects.exists()


def test_the_environment_wins_and_its_key_goes_only_where_it_says(owner, server, settings):
    server.serve(settings)
    with ModelServer() as elsewhere:
        page = owner.submit(**local(elsewhere, key="typed", timeout=5, budget=11000), test="yes")

    assert "The environment decides this, with WAYSIDE_LLM_TIMEOUT." in page.text
    assert (elsewhere.bodies, server.requests[0]["model"]) == ([], "small")
    assert (setup.current().key, calls.timeout(), calls.budget()) == (KEY, 60, 11000)
    assert (SiteModel.load().provider, SiteModel.load().api_key) == ("none", "")


def test_a_preset_fills_the_form_and_saves_nothing(owner):
    assert re.search(r'name="budget" value="11000"', owner.open(f"{PAGE}?preset=small").text)
    assert not SiteModel.objects.exists()


def test_the_highest_cap_stops_and_restarts_the_tables_that_are_past_it(owner, server, taproom):
    Campaign.objects.update(tokens_used=500, token_cap=10_000)
    before = len(feeds.read(taproom.campaign.seats.first()))

    for cap in (1000, 500, 400, ""):
        owner.submit(**local(server, highest_cap=cap))

    assert [entry["text"] for entry in feeds.read(taproom.campaign.seats.first())[before:]] == [
        "This campaign has reached its token cap, so play goes on without the model.",
        "The model is back.",
    ]
