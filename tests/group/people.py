"""Ways in which a table's people change."""

from django.contrib.auth.models import User

from campaigns import seating
from campaigns.group import members
from campaigns.refusals import Refusal
from tests.cast import Player


def change(asker, whose=None, **changes):
    members.change(asker.seat, (whose or asker).seat_id, members.SeatChanges(**changes))


def refusal(act, *args, **kwargs):
    try:
        act(*args, **kwargs)
    except Refusal as refused:
        return refused.code
    return None


def spectator(table, name="sam"):
    code = seating.invite(table.dm.seat, for_spectators=True).code
    return Player(seating.accept(User.objects.create_user(name), code))


def all_consent(table):
    for player in table.players:
        change(player, allows_hero_fights=True)
