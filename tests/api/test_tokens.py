from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from campaigns import seating, tokens
from campaigns.models import Token
from tests.api.callers import Caller, ooc

CAMPAIGNS = "/api/v1/campaigns/"


def limited(caller, **limits):
    return Caller(caller.port, tokens.issue(caller.user, **limits), caller.campaign)


def manage_token(*args):
    output = StringIO()
    call_command("token", *args, stdout=output)
    return output.getvalue().splitlines()


def test_a_read_only_token_follows_the_game_and_changes_nothing(table):
    reader = limited(table.dm, read_only=True)

    with reader.socket() as socket:
        assert socket.command(ooc("Over the socket"), "k")["error"]["code"] == "read_only"
        assert reader.command(ooc("Over REST")).problem == (403, "read_only")
        table.player.command(ooc("Hello"))
        assert socket.read_to(1) == [1]
    assert [entry["data"]["words"] for entry in reader.get("feed/").body["entries"]] == ["Hello"]


def test_a_campaigns_token_sees_no_other_campaign_and_gets_no_other_seat(table):
    other = seating.open_campaign(table.dm.user, "Elsewhere")
    code = seating.invite(seating.open_campaign(table.outsider.user, "A third")).code
    bot = limited(table.dm, campaign_id=table.id)

    assert bot.command(ooc("Here")).status == 200
    assert [each["id"] for each in bot.get(CAMPAIGNS).body["results"]] == [table.id]
    assert bot.get(f"{CAMPAIGNS}{other.campaign_id}/").body == table.dm.get(f"{CAMPAIGNS}nothing/").body
    assert bot.post(CAMPAIGNS, {"name": "New", "adventure": "starter"}).problem == (403, "token_limited")
    assert bot.post(f"/api/v1/invites/{code}/accept/").problem == (403, "token_limited")
    bot.campaign = other.campaign_id
    with bot.socket() as socket, pytest.raises(Exception, match="4404"):
        socket.next()


def test_the_command_line_makes_limits_lists_and_revokes(db, django_user_model):
    campaign = seating.open_campaign(django_user_model.objects.create_user("ana"), "Tuesdays").campaign_id
    (secret,) = manage_token("Ana", "--campaign", campaign, "--read-only", "--label", "Overlay")

    assert secret not in str(Token.objects.values().get())
    token_id, *listed = manage_token("ana", "--list")[0].split("\t")
    assert listed == [campaign, "reads", "never used", "Overlay"]
    access = tokens.access_for(secret)
    assert (access.campaign_id, access.read_only) == (campaign, True)
    for mistake in (["ben", "--campaign", campaign], ["ben", "--list"], ["ana", "--revoke", "nothing"]):
        with pytest.raises(CommandError):
            manage_token(*mistake)
    assert django_user_model.objects.count() == 1
    manage_token("ana", "--revoke", token_id)
    assert tokens.access_for(secret) is None


def test_the_last_use_is_noted_at_most_once_a_minute(db, django_user_model, django_assert_num_queries):
    secret = tokens.issue(django_user_model.objects.create_user("ana"))
    Token.objects.update(used_at=(then := timezone.now() - timedelta(hours=1)))

    tokens.access_for(secret)
    assert Token.objects.get().used_at > then
    with django_assert_num_queries(1):
        tokens.access_for(secret)
