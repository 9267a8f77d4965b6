"""Pictures made on the spot, and a seat's two ways to fetch one."""

from io import BytesIO

from django.test import Client
from PIL import Image

from campaigns import tokens
from world.lore import files


def drawn(colour="red", size=(32, 32), kind="PNG", mode="RGB", **options):
    written = BytesIO()
    Image.new(mode, size, colour).save(written, kind, **options)
    return written.getvalue()


def hang(table, key, colour, **fields):
    """Make a picture, and give its file's name."""
    file = files.store(table.campaign.id, drawn(colour)).name
    table.dm.send("create_picture", key=key, name=fields.pop("name", key), file=file, **fields)
    return file


class Caller(Client):
    """A seat with both a login and a token. Paths are its campaign's."""

    def __init__(self, player):
        seat = player.seat
        super().__init__(headers={"Authorization": f"Bearer {tokens.issue(seat.user)}"})
        self.force_login(seat.user)
        self.site, self.api = f"/campaigns/{seat.campaign_id}/", f"/api/v1/campaigns/{seat.campaign_id}/"

    def gets(self, file):
        """Whether the page and the API serve a file. A refusal is exactly that for a file that does not exist."""
        served = set()
        for root in (self.site, self.api):
            answer, missing = (self.get(f"{root}files/{name}/") for name in (file, "0" * 32))
            served.add(answer.status_code == 200)
            refusal = (missing.status_code, missing.content, dict(missing.headers))
            assert answer.status_code == 200 or (answer.status_code, answer.content, dict(answer.headers)) == refusal
        (either,) = served
        return either
