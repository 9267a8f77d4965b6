"""Who gets in, at every route of the URLconf.

A route within a campaign is taken to be the DM's alone, and any other to need an account. So a new one is covered
without being listed, and one that lets more people in fails here until it is named below.
"""

import re

import pytest
from django.contrib.auth.models import User
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver
from rest_framework.views import APIView

from campaigns import seating, tokens
from campaigns.models import Campaign, Seat
from pages.models import Site
from tests.group.people import change, spectator

DM = {"dm"}
MANAGERS = DM | {"owner"}
WITH_A_HERO = MANAGERS | {"player"}
SEATED = WITH_A_HERO | {"spectator", "old dm"}
ACCOUNTS = SEATED | {"outsider"}
ANYONE = ACCOUNTS | {"nobody"}

# The first that matches "METHOD route" decides. `A` is the API's root, `C` a campaign, and `*` a parameter.
WHO = {
    r"\w+ A/C/take-dm-seat/": {"owner"},
    r"DELETE A/C/|\w+ C/delete/": {"owner"},
    r"\w+ A/C/seats/\*/": SEATED,
    r"POST A/C/strike-limit/": MANAGERS,
    r"PATCH A/C/(settings/)?": MANAGERS,
    r"\w+ A/C/(invites/(\*/)?|usage/)": MANAGERS,
    r"GET A/C/(|settings/|seats/|feed/|views/\*/|journal/|story/|files/\*/|compendium/.*)": SEATED,
    r"POST A/C/(commands|feed/read|level-preview|hero-copies)/": SEATED,
    r"\w+ A/C/drafts/.*": SEATED,
    r"\w+ A/C/.*": DM,
    r"\w+ (A/schema/|A/docs/)": ANYONE,
    r"\w+ C/(invites|settings)/": MANAGERS,
    r"\w+ C/(sheet|level-up)/": WITH_A_HERO,
    r"\w+ C/(|group/|heroes/|builder/(written/|drafts/|copy/)?|compendium/.*)": SEATED,
    r"\w+ C/table/(updates|earlier|search|read|handout)/": SEATED,
    r"\w+ C/(story.md|files/\*/)": SEATED,
    r"\w+ C/.*": DM,
    r"\w+ site/.*": {"outsider"},
    r"POST ": ACCOUNTS,
    r"\w+ (|owner/\*/|join/\*/|accounts/(signup|login|logout|inactive|reset/\*|email/confirm|email/stop)/)": ANYONE,
    r"\w+ (manifest.webmanifest|service-worker.js|table.css|offline/)": ANYONE,
    r".*": ACCOUNTS,
}
# What a token for one campaign may do outside it, and what a read-only token may not read.
OPEN_TO_ANY_TOKEN = r"GET A/(campaigns/|adventures/|compendium/.*|schema/|docs/)"
GIVES_A_SEAT = "GET A/C/invites/"


def routes(resolver=None):
    for pattern in (resolver or get_resolver()).url_patterns:
        endings = routes(pattern) if isinstance(pattern, URLResolver) else [("", pattern.callback)]
        yield from ((f"{pattern.pattern}{ending}", view) for ending, view in endings)


def short(route):
    return re.sub(r"<.*?>", "*", route.replace("api/v1/", "A/").replace("campaigns/<str:campaign_id>/", "C/"))


def allowed(request):
    return next(who for pattern, who in WHO.items() if re.fullmatch(pattern, request))


class Walk:
    """The campaign's owner plays Wren, its DM plays Brom, and the outsider owns the site."""

    def __init__(self, table):
        owner, dm, outsider = table.wren.seat.user, table.dm.seat.user, User.objects.create_user("olga")
        self.people = {"owner": owner, "dm": dm, "player": table.ilsa.seat.user, "outsider": outsider}
        self.people |= {"spectator": spectator(table).seat.user, "old dm": table.brom.seat.user}
        change(table.dm, table.brom, is_dm=True)
        change(table.brom, table.dm, is_dm=True)
        self.campaign = table.campaign.id
        Campaign.objects.update(owner=owner)
        Site.objects.filter(pk=Site.load().pk).update(owner=outsider, open_signup=True)
        Seat.objects.filter(id=table.brom.seat_id).update(characters=[])
        Seat.objects.filter(is_dm=True).update(characters=[table.brom.id])
        self.known = {"campaign_id": self.campaign, "view": "room", "kind": "spell", "slug": "light"}
        self.known["code"] = table.campaign.invites.get(for_spectators=False).code

    def program(self, name, **limits):
        return Client(headers={"Authorization": f"Bearer {tokens.issue(self.people[name], **limits)}"})

    def browser(self, name):
        client = Client()
        client.force_login(self.people[name])
        return client

    def ask(self, client, method, route):
        """Whatever the request did is undone."""
        path = re.sub(r"<(?:\w+:)?(\w+)>", lambda name: self.known.get(name[1], "1"), route)
        cookies = client.cookies.copy()
        with transaction.atomic():
            answer = client.generic(method, f"/{path}")
            transaction.set_rollback(True)
        client.cookies = type(client.cookies)(cookies)
        assert answer.status_code < 500
        return answer


@pytest.fixture
def walk(taproom):
    return Walk(taproom)


def test_the_api_lets_in_those_whom_it_should_and_no_others(walk):
    elsewhere = seating.open_campaign(walk.people["dm"], "Elsewhere").campaign_id
    callers = {name: walk.program(name) for name in walk.people} | {
        "nobody": walk.browser("dm"),
        "read-only": walk.program("dm", read_only=True),
        "elsewhere": walk.program("dm", campaign_id=elsewhere),
    }

    def gets_in(client, method, route):
        answer = walk.ask(client, method, route)
        hidden = answer.status_code == 404 and answer.json()["detail"] == "There is no such campaign."
        return answer.status_code not in (401, 403) and not hidden

    found, expected = {}, {}
    for route, view in routes():
        if issubclass(kind := getattr(view, "cls", object), APIView) and short(route) != "A/schema/":
            for method in set(kind().allowed_methods) - {"HEAD", "OPTIONS"}:
                request = f"{method} {short(route)}"
                found[request] = {name for name, client in callers.items() if gets_in(client, method, route)}
                expected[request] = set(allowed(request))
                if method == "GET" and "dm" in expected[request] and request != GIVES_A_SEAT:
                    expected[request].add("read-only")
                if re.fullmatch(OPEN_TO_ANY_TOKEN, request):
                    expected[request].add("elsewhere")

    assert len(found) > 100
    wrong = {request: who for request, who in found.items() if who != expected[request]}
    assert not wrong, str(wrong)


def test_the_pages_and_the_desk_let_in_those_whom_they_should_and_no_token(walk):
    visitors = {name: walk.browser(name) for name in walk.people} | {"nobody": walk.program("dm", read_only=True)}
    wrong, walked = {}, 0
    for route, view in routes():
        if hasattr(view, "cls") or route.startswith("^"):
            continue
        # A made-up id is not found by anyone, which shows nothing, except that an outsider must be told just that.
        made_up = (
            set(re.findall(r"(\w+)>", route)) - walk.known.keys() or route.startswith("owner/") or "handout" in route
        )
        # The desk's many pages have one guard for every method.
        for method in ("GET",) if "/desk/" in route and "/rooms/" not in route else ("GET", "POST"):
            request = f"{method} {short(route)}"
            for name, client in visitors.items():
                answer = walk.ask(client, method, route)
                status, walked = answer.status_code, walked + 1
                shut = status in (403, 404) or "/accounts/login/?next=" in answer.get("Location", "")
                if status == 405 or (made_up and status == 404 and name in allowed(request)):
                    continue
                if shut == (name in allowed(request)) or (name == "outsider" and " C/" in request and status != 404):
                    wrong.setdefault(request, {})[name] = status

    assert walked > 500
    assert not wrong, str(wrong)
