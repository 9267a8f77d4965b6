"""The part of a sheet that is one hero's own: what they carry, can use, can ask of whom, and may do now."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from campaigns.models import Campaign
from campaigns.proposals import Proposal
from llm.prompting import Section
from llm.referee import shapes
from llm.referee.sheet import Sheet, Thing, line, listed
from llm.voice import clearance, promises
from rules.trade import COPPER_PER_GOLD
from social.talk import challenges
from world import stage
from world.scene import Occupant

# The topics that anyone has are for buttons. In free speech the voice answers them.
_COMMON_TOPICS = ("who", "news")


class Hero:
    def __init__(self, campaign: Campaign, character: str) -> None:
        self.sheet = Sheet.of_character(campaign, character)
        self.body = stage.actor(self.sheet.viewer)
        self.id = self.body.id
        seat = self.sheet.viewer.seat
        self.seat = seat.id if seat else ""

    @property
    def me(self) -> Thing | None:
        return self.sheet.by_id("person", self.id)

    def person(self, body: Occupant) -> Thing | None:
        return self.sheet.by_id("person", body.who.to(self.id).id)

    def occupant(self, person: Thing) -> Occupant:
        """Who it really is, whatever they wear."""
        return next(each for each in self.body.scene.occupants if person.id in (each.id, each.who.to(self.id).id))

    def owns(self, thing: Thing) -> bool:
        return thing.kind == "item" and thing.of == self.id

    def item_behind(self, thing: Thing) -> Thing | None:
        """Their item of that name: the thing itself, or the one that a power comes from."""
        return next(
            (each for each in self.sheet.things.values() if self.owns(each) and each.label == thing.label), None
        )

    def confirmation(self, deed: str, stake: str = "start a fight") -> Proposal:
        """The proposals after it wait for the player's yes."""
        body = {"type": "confirm_reading", "actor": self.id, "prompt": f"This would {stake}: {deed}."}
        return Proposal(body=body, seat=self.seat)

    @cached_property
    def powers(self) -> dict[str, dict[str, Any]]:
        return {each["slug"]: each for each in self.sheet.view("powers")["powers"] if each["options"]}

    def own(self) -> Section:
        sheet, name = self.sheet.view("sheet"), self.sheet.name
        me = name("person", self.id, sheet["name"])
        powers = {"cast": list[str](), "use": list[str]()}
        for each in self.powers.values():
            powers[each["command"]].append(name("power", each["slug"], each["name"]))
        stacks = {each["stack"]: each for each in reversed(sheet["items"])}
        used = {each["name"] for each in self.powers.values()}
        items = [
            name("item", each["id"], each["name"], of=self.id, stem=f"my {each['name']}" * (each["name"] in used))
            for each in reversed(stacks.values())
        ]
        lines = [
            line(
                me, sheet["summary"], f"{sheet['purse_cp'] // COPPER_PER_GOLD} gp", "in a fight" * self.sheet.fighting
            ),
            listed("carries", items) or "carries nothing",
            listed("spells", powers["cast"]) or "knows no spells",
            listed("can use", powers["use"]),
        ]
        return Section("hero", list(filter(None, lines)), worth=9, keep=4)

    def menu(self) -> Section:
        legal = [each["type"] for each in self.sheet.view("actions")["actions"] if each["type"] in shapes.PLAIN]
        rooms = (each for each in self.sheet.view("map")["rooms"] if each["travel"] and not each["here"])
        places = [self.sheet.name("room", each["id"], each["name"]) for each in rooms][-8:]
        return Section("possible now", list(filter(None, [", ".join(legal), listed("travel to", places)])), worth=6)

    def goods(self) -> Section:
        trade, lines = self.sheet.view("trade"), []
        held = [(each["keeper"], "sells", each["stock"]) for each in trade["shops"]]
        held += [(each["id"], "has", each["items"]) for each in (*trade["bodies"], *trade["marks"])]
        for holder, verb, rows in held:
            if rows and (person := self.sheet.by_id("person", holder)):
                handles = [self.sheet.name("item", each["id"], each["name"], of=holder) for each in rows]
                lines.append(f"{person.handle} {listed(verb, handles)}")
        return Section("goods", lines, worth=5)

    def dealings(self) -> Section:
        return Section("what can be asked", list(self._dealings()), worth=7, keep=2)

    def _dealings(self) -> Iterator[str]:
        name = self.sheet.name
        for each in self.sheet.view("conversation")["people"]:
            npc, who = each["id"], name("person", each["id"], each["label"])
            topics = (topic for topic in each["topics"] if topic["id"] not in _COMMON_TOPICS)
            if handles := [name("topic", topic["id"], topic["label"], of=npc) for topic in topics]:
                yield f"{who} {listed('topics', handles)}"
            for request in each["requests"]:
                if request["id"] not in challenges.STANDING:
                    handle = name("request", request["id"], request["objective"], of=npc)
                    terms = (request["challenge"] or {}).get("terms")
                    yield f"{who} request {line(handle, request['objective'], terms and f'terms: {terms["text"]}')}"

    def knowledge(self, npcs: list[Occupant]) -> Section:
        """What these would tell the hero if asked, and what is owed between them. Only the referee reads it."""
        lines, viewer = [], self.sheet.viewer
        for npc in npcs:
            if person := self.person(npc):
                for fact, text in clearance.tellable(viewer, npc, self.body).items():
                    lines.append(f"{person.handle} knows {line(self.sheet.name('fact', fact, text, of=npc.id), text)}")
                for promise, text in promises.open_between(viewer, npc).items():
                    lines.append(line(self.sheet.name("promise", promise, text, of=npc.id, stem="promise"), text))
        return Section("what they know", lines, worth=4, keep=2)
