"""The tools that are not one command. Each is a model of its arguments, whose docstring is what a client shows."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any, ClassVar

from django.conf import settings
from pydantic import BaseModel, Field

from campaigns import awaiting, declarations, engine, feeds, rates, refusals, seating, views
from campaigns.api import long_poll, paging, play, table, untrusted
from campaigns.desk.finding import FINDERS
from campaigns.fields import Name, Phrase
from campaigns.models import Seat
from campaigns.socket.threads import in_thread
from campaigns.tokens import Access
from campaigns.viewers import Viewer
from characters.reference import catalogue
from characters.reference.articles import Headword, Kind
from characters.secrecy import readable
from packs import bundled, install
from wayside.mcp import schemas

type Answer = dict[str, Any]

MOST_FOUND = 20
TOOLS: dict[str, type["Tool"]] = {}

# The routes fill `FINDERS`, and a process may be asked for a tool before it is asked for any page.
import_module(settings.ROOT_URLCONF)


class Tool(BaseModel, extra="forbid"):
    writes: ClassVar[bool] = False
    for_dm: ClassVar[bool] = False
    takes_a_seat: ClassVar[bool] = False

    async def answer(self, access: Access) -> Answer:
        return await in_thread(self.run, access)

    def run(self, access: Access) -> Answer:
        raise NotImplementedError


class Seated(Tool):
    campaign: str = Field("", description="Its id, if the token reaches several.")

    def seat(self, access: Access) -> Seat:
        reached = [self.campaign] if self.campaign else list(access.seats().values_list("campaign_id", flat=True)[:2])
        if len(reached) != 1:
            raise refusals.malformed("campaign: Name one of those that list_campaigns gives.")
        seat = access.seat_at(reached[0], writes=self.writes)
        if self.for_dm and not seat.is_dm:
            raise refusals.forbidden("Only the DM can do that.")
        return seat


def tool[T: type[Tool]](name: str) -> Callable[[T], T]:
    def declare(model: T) -> T:
        TOOLS[name] = model
        return model

    return declare


@tool("list_campaigns")
class ListCampaigns(Tool):
    """List the campaigns that this token reaches, with your seat and characters in each."""

    def run(self, access: Access) -> Answer:
        seats = access.seats()
        waits = awaiting.on(seats)
        return {"campaigns": [table.summary(seat, waits) for seat in seats]}


@tool("start_campaign")
class StartCampaign(Tool):
    """Start a campaign from a bundled adventure."""

    writes = takes_a_seat = True
    name: Name
    adventure: str = "starter"
    dm: bool = Field(True, description="Whether you take the DM's seat, and see every secret.")

    def run(self, access: Access) -> Answer:
        access.check(None, writes=True)
        rates.HEAVY_WORK.spend(access.user.pk)
        return table.summary(install.start_campaign(access.user, self.name, bundled.load(self.adventure), dm=self.dm))


@tool("accept_invite")
class AcceptInvite(Tool, table.Acceptance):
    """Take a seat at someone's campaign."""

    writes = takes_a_seat = True
    code: str = Field(description="The last part of the invite's link.")

    def run(self, access: Access) -> Answer:
        access.check(None, writes=True)
        return table.summary(seating.accept(access.user, self.code, self.character))


@tool("read_view")
class ReadView(Seated, play.ViewQuery):
    """See what your character perceives now. `room`, `sheet`, `encounter` and `decisions` are the usual views."""

    view: str = Field(json_schema_extra={"enum": [*sorted(views.VIEWS)]})

    def run(self, access: Access) -> Answer:
        return views.read(Viewer.at(self.seat(access), self.as_character or None, self.room or None), self.view)


@tool("read_feed")
class ReadFeed(Seated, play.FeedQuery):
    """Read what has happened, oldest first, 200 entries at a time. Go on from the final entry's `seq`."""

    async def answer(self, access: Access) -> Answer:
        found = await super().answer(access)
        if found["entries"] or not self.wait:
            return found
        wait = long_poll.Wait(access, await in_thread(self.seat, access), self.after, self.wait)
        with suppress(TimeoutError):
            await asyncio.wait_for(long_poll.news(wait), self.wait)
        return await super().answer(access)

    def run(self, access: Access) -> Answer:
        return feeds.page(self.seat(access), self.after)


@tool("look_up")
class LookUp(Seated):
    """Search the rules' spells, monsters, items, conditions and the rest. The best match comes in full."""

    q: Phrase = Field(description="A name, or words that must all be in an entry.")
    kind: Kind | None = None

    def run(self, access: Access) -> Answer:
        found = catalogue.search(self.q, self.kind, {}, readable(Viewer.at(self.seat(access))))
        return {
            "best": found[0].model_dump(mode="json", exclude={"data"}) if found else None,
            "others": [
                each.model_dump(mode="json", include=set(Headword.model_fields)) for each in found[1:MOST_FOUND]
            ],
        }


@tool("list_rows")
class ListRows(Seated, paging.PageQuery):
    """List or find the campaign's characters, rooms, quests and so on, with their secrets.

    To change them, use send_command with a type such as `create_room`, `edit_room` or `delete_room`.
    """

    for_dm = True
    kind: str = Field(json_schema_extra={"enum": [*sorted(FINDERS)]})
    filters: dict[str, Any] = Field({}, description='Such as {"q": "some words"}, {"key": "mill"} or {"room": "mill"}.')
    limit: int = Field(MOST_FOUND, ge=1, le=paging.PAGE)

    def run(self, access: Access) -> Answer:
        seat = self.seat(access)
        if (finder := FINDERS.get(self.kind)) is None:
            raise refusals.not_found("kind of row")
        rows, cursor = paging.of_rows(
            finder.rows(seat.campaign_id, untrusted.validate(finder.query, self.filters)), self
        )
        return {"results": [finder.editor.read(row) for row in rows], "next": cursor}


@tool("list_commands")
class ListCommands(Seated):
    """List every command that your seat may send with send_command. The `actions` view has those that are legal now."""

    def run(self, access: Access) -> Answer:
        is_dm = self.seat(access).is_dm
        own = [each for each in declarations.public_commands() if is_dm or each.sender != "dm"]
        return {"commands": {each.name: " ".join((each.model.__doc__ or each.label).split()) for each in own}}


@tool("describe_command")
class DescribeCommand(Tool):
    """Get the JSON schema of a command's fields."""

    type: str
    part: str = Field("", description="A definition that was left out of it.")

    def run(self, access: Access) -> Answer:
        return schemas.of(declarations.declaration_of({"type": self.type}, from_seat=True).model, self.part)


class Sending(Seated):
    writes = True
    idempotency_key: str | None = Field(None, description="A repeat with the same key applies once.")


@tool("send_command")
class SendCommand(Sending):
    """Send any command, and get your new entries of the feed."""

    type: str
    fields: dict[str, Any] = Field({}, description="As describe_command gives them.")

    def run(self, access: Access) -> Answer:
        if "type" in self.fields:
            raise refusals.malformed("type: Unknown field.")
        result = engine.execute(self.seat(access), {"type": self.type, **self.fields}, self.idempotency_key)
        return {"turn": result.turn, "entries": result.entries}
