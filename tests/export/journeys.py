"""What the tests of exports share."""

import json

from django.contrib.auth.models import User

from campaigns import seating
from characters.models import Character
from packs.export import returning, writing
from tests.cast import Player, Table


def exported(table):
    return json.loads(writing.text(writing.document(table.campaign.id)))


def as_pack(document):
    return {name: value for name, value in document.items() if name != "state"}


class Returned(Table):
    """The campaign that an export becomes, with nobody at it but a DM."""

    def __init__(self, document, **settings):
        source = returning.read(json.dumps(document).encode(), "export.json")
        owner = User.objects.get_or_create(username="zed")[0]
        seat = returning.start_campaign(owner, source.title, source, rehearsal=True, **settings)
        self.campaign, self.dm = seat.campaign, Player(seat)

    def join(self, name, key):
        user, code = User.objects.get_or_create(username=name)[0], seating.invite(self.dm.seat).code
        return Player(seating.accept(user, code, key), Character.objects.get(campaign=self.campaign, key=key).id)


def paused_fight():
    """Wren has swung at a rat, and the game waits for the face of her d20."""
    table = Table(dice="physical", levelling="milestone")
    table.wren.say("The reeve lies.", volume="whisper", to=table.ilsa.id)
    table.wren.send("attack", target=table.fight(heroes=("wren", "ilsa")))
    table.ilsa.send("dodge", queue=True)
    return table
