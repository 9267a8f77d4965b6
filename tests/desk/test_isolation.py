"""A second DM reaches nothing of another's campaign. The pages are found from the URLconf and the registry."""

import re

import pytest
from django.contrib.auth.models import User
from django.urls import get_resolver

from packs import install, reading
from tests.browser.walk import routes
from tests.cast import Player, Table
from tests.desk.everything import everything, rows_of, signed_in

SECRET = "Zanzibar"


@pytest.fixture
def rivals(db):
    theirs = Table(everything(SECRET))
    seat = install.start_campaign(
        User.objects.create(username="dora"), "Mine", reading.read(everything(), "pack"), dm=True
    )
    return theirs, seat


def addresses(campaign_id, rows):
    """Each of the desk's, with its section's row wherever it takes one, and that section."""
    by_plural = {section.editor.plural: section for section in rows}
    for route in routes(get_resolver().url_patterns):
        if "/desk/" in route:
            section = by_plural.get(route.partition("/desk/")[2].partition("/")[0])
            path = re.sub(r"<(\w+:)?campaign_id>", campaign_id, route)
            yield (
                "/" + re.sub(r"<int:\w+>", "1", re.sub(r"<(?!int:).*?>", rows[section].id if section else "x", path)),
                section,
            )


def test_no_address_of_their_desk_opens(rivals):
    theirs, _ = rivals
    dora, before = signed_in("dora"), theirs.rows()

    for path, _ in addresses(theirs.campaign.id, rows_of(theirs.campaign)):
        assert (dora.get(path).status_code, dora.post(path).status_code) == (404, 404), path

    assert theirs.rows() == before


def test_their_rows_are_not_reached_through_ones_own_desk(rivals):
    theirs, seat = rivals
    dora, dee, rows, before = signed_in("dora"), signed_in(), rows_of(theirs.campaign), theirs.rows()
    ids = [row.id for row in rows.values()]
    by_noun = {section.noun: row.id for section, row in rows.items()}

    for path, section in addresses(seat.campaign_id, rows):
        if section and rows[section].id in path:
            assert (dora.get(path).status_code, dora.post(path).status_code) == (404, 404), path
        elif path.endswith("/bulk/"):
            for action in ("delete", *(each.name for each in section.changes[:1])):
                assert dora.post(f"{path}?do={action}&id={rows[section].id}").status_code == 404, path
        else:
            query = {
                "q": "zanzib",
                "around": by_noun["room" if "room" in path else "character"],
                "fact": by_noun["fact"],
            }
            for page in (dora.get(path), *([] if section and path.endswith("/add/") else [dora.get(path, query)])):
                shown = page.getvalue().decode(errors="replace")
                assert SECRET not in shown, path
                assert not any(f"/{each}/" in shown for each in ids), path
    for section, row in rows.items():
        assert dora.get(section.url("add", seat.campaign_id), {"copy": row.id}).status_code == 404
        assert Player(seat).refused("delete_rows", kind=section.noun, ids=[row.id]) == "not_found"
        assert SECRET not in dora.get(section.url("list", seat.campaign_id), {"q": "zanzib"}).text
        assert row.id in dee.get(section.url("list", theirs.campaign.id)).text
    moved = {"kind": "character", "ids": ["reeve"], "fields": {"room": by_noun["room"]}}
    assert Player(seat).refused("edit_rows", **moved) == "not_found"

    assert theirs.rows() == before
    for place in ("search/?q=zanzib", "web/", "room-graph/", "who-knows/", "items/add/", "topics/add/"):
        assert SECRET in dee.get(f"/campaigns/{theirs.campaign.id}/desk/{place}").text
