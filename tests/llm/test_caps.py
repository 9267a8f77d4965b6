"""What a campaign spends, who may see it, and what happens at its cap."""

import pytest
from django.contrib.auth.models import User
from django.test import Client

from campaigns import tokens
from campaigns.models import Campaign, Seat
from campaigns.preferences import MODEL_GONE
from llm import calls
from llm.models.site import USUAL_CAP
from tests.llm.telling import prose, wound
from tests.model_server import INPUT_TOKENS, PROSE, Answer

A_CALL = INPUT_TOKENS + len(PROSE.split())


def client_of(player):
    user = Seat.objects.get(id=player.seat_id).user
    client = Client(headers={"Authorization": f"Bearer {tokens.issue(user)}"})
    client.force_login(user)
    return client


def change(table, player, **settings):
    return client_of(player).patch(f"/api/v1/campaigns/{table.campaign.id}/settings/", settings, "application/json")


def test_at_the_cap_the_table_is_told_once_and_plays_on_until_it_is_raised(taproom, model, work):
    change(taproom, taproom.dm, token_cap=A_CALL + 1)
    turns = []
    for _ in range(3):
        turns.append(wound(taproom))
        work()

    assert [prose(taproom.wren, turn)[0][0] for turn in turns] == ["model", "model", "template"]
    assert len(model.requests) == 2
    assert sum(MODEL_GONE in text for text in taproom.wren.texts) == 1
    assert taproom.ilsa.view("status") == {"thinking": False, "notice": MODEL_GONE}

    change(taproom, taproom.dm, token_cap=None)
    assert taproom.wren.texts[-1].endswith("The token cap is the site's. The model is back.")
    turn = wound(taproom, amount=1)
    work()
    assert prose(taproom.wren, turn) == [("model", PROSE)]


def test_asking_whether_a_model_is_usable_costs_no_query(taproom, model, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert calls.usable(taproom.campaign)


def test_what_was_spent_outlasts_a_rewind_and_a_broken_stream_counts_too(taproom, model, work):
    model.script(Answer("Unfinished words", truncate=True), Answer(cached=100))
    turn = wound(taproom)
    work()
    taproom.dm.send("rewind", turn=turn)

    usage = client_of(taproom.dm).get(f"/api/v1/campaigns/{taproom.campaign.id}/usage/").json()

    (narrator,) = usage["roles"]
    assert (narrator["calls"], narrator["failures"], narrator["cached_tokens"]) == (2, 1, 100)
    assert usage["tokens_used"] == narrator["input_tokens"] + narrator["output_tokens"] > A_CALL + INPUT_TOKENS
    assert usage["token_cap"] == USUAL_CAP


@pytest.mark.parametrize(
    ("who", "settings", "code"),
    [
        ("wren", {"token_cap": 5}, "forbidden"),
        ("dm", {"token_cap": USUAL_CAP + 1}, "cap_too_high"),
        ("dm", {"token_cap": -1}, "invalid"),
        ("dm", {"tokens_used": 0}, "invalid"),
        ("dm", {"house_rules": "x" * 1001}, "invalid"),
    ],
)
def test_a_wrong_change_is_refused_whole(taproom, who, settings, code):
    assert change(taproom, getattr(taproom, who), tone="grim", **settings).json()["code"] == code
    assert Campaign.objects.values_list("tone", "token_cap").get() == ("", None)


def test_the_dm_reads_every_call_and_an_owner_who_plays_only_the_totals(taproom, model, work):
    model.script(Answer(status=429), Answer("<b>Embers</b> drift."))
    wound(taproom)
    work()
    Campaign.objects.update(owner=User.objects.get(seats=taproom.wren.seat_id))
    home, dm, owner = f"/campaigns/{taproom.campaign.id}/", client_of(taproom.dm), client_of(taproom.wren)

    everything, failed = (dm.get(f"{home}desk/calls/{query}").text for query in ("", "?outcome=failed&role=narrator"))
    settings = owner.get(f"{home}settings/").text

    assert "&lt;b&gt;Embers" in everything
    assert "Is too busy" in failed
    assert "Embers" not in failed + settings
    assert "Nothing matches" in dm.get(f"{home}desk/calls/?q=%00dragon&p=x").text
    assert f"has used {INPUT_TOKENS + 2} of its {USUAL_CAP:,} tokens" in settings
    assert owner.get(f"{home}desk/calls/").status_code == 403
    assert client_of(taproom.ilsa).get(f"/api/v1{home}usage/").status_code == 403
