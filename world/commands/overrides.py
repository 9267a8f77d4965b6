"""A deed that the rules refused: the DM allows it, or a player asks them to."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, JsonValue, model_validator

from campaigns import approvals, decisions, declarations, ids, proposals, refusals, resolutions, views, waivers
from campaigns.declarations import Command, command
from campaigns.events import Overridden
from campaigns.fields import Key, Ref
from campaigns.proposals import Proposal
from campaigns.refusals import Refusal
from campaigns.steps import Answer, Question, revive
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from world import stage
from world.commands import rulings
from world.commands.rulings import RULING_SECONDS, Ruling

KIND = "appeal"


def _a_deed(body: dict[str, JsonValue]) -> dict[str, JsonValue]:
    declared = declarations.declaration_of(body, from_seat=True)
    if not declared.cost.character or declared.lasting or declared.sender != "anyone":
        raise ValueError("This is for something that a character does")
    declarations.parse(declared, body)
    return body


def _is_a_tool(body: dict[str, JsonValue]) -> bool:
    return issubclass(declarations.declaration_of(body, from_seat=True).model, waivers.Tool)


Deed = Annotated[dict[str, JsonValue], AfterValidator(_a_deed)]
DeedOrTool = Annotated[dict[str, JsonValue], AfterValidator(lambda body: body if _is_a_tool(body) else _a_deed(body))]


def _doer(turn: Turn, body: dict[str, Any]) -> str:
    turn.become(body.get("actor"))
    if turn.character_id is None:
        stage.actor(turn)
    return turn.character_id or ""


def _in_words(viewer: Viewer, body: dict[str, Any]) -> str:
    """Such as "Attack: Giant Rat, longsword", with everyone named as the doer knows them."""
    room = views.read(viewer, "room")
    names = {row["id"]: row[label] for name, label in approvals.AT_HAND.items() for row in room.get(name, ())}
    for shop in views.read(viewer, "trade")["shops"] if body["type"] == "buy" else ():
        names |= {ware["id"]: ware["name"] for ware in shop["stock"]}
    names |= {item.id: item.name for item in stage.actor(viewer).items}

    def word(name: str, value: Any) -> str:
        if isinstance(value, list):
            return ", ".join(word(name, each) for each in value) if name == "targets" else f"{name} {value}"
        if isinstance(value, str):
            return f"“{value}”" if name == "text" else str(names.get(value, "" if ids.looks_like_one(value) else value))
        return f"{name} {value}" if type(value) is int else ""

    parts = [word(name, value) for name, value in body.items() if name not in ("type", "actor")]
    return ": ".join(filter(None, [declarations.COMMANDS[body["type"]].label, ", ".join(filter(None, parts))]))


def _override(turn: Turn, deed: Proposal, character: str, words: str, rules: Sequence[str]) -> None:
    asker = [seat.id for seat in turn.seats if deed.seat in seat.characters]
    waived = ", ".join(each.replace("_", " ") for each in rules)
    turn.announce(Overridden(text=f"The DM allows it. {words} (waived: {waived}).", rules=tuple(rules)), asker)
    turn.waivable.clear()
    turn.stack.append(waivers.Waiver(character=character, rules=tuple(rules)))
    proposals.perform(turn, deed)


class Appealed(Ruling, frozen=True):
    deed: Proposal
    objection: str
    # None, where the rule that refused it cannot give way.
    rules: tuple[str, ...]

    def questions(self, turn: Turn) -> Sequence[Question]:
        name = stage.anyone(turn, self.character).row.name
        prompt = f"{name} asks you to allow this. {self.words}. The rules said: “{self.objection}”"
        options = ({"allow": "Allow it"} if self.rules else {}) | {"deny": "No"}
        watchers = [self.character]
        return [Question(KIND, prompt, options, "lapse", "", (), watchers, "the DM", RULING_SECONDS)]

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        if answers[0].choice == "allow":
            _override(turn, self.deed, self.character, self.words, self.rules)
        elif answers[0].choice == "deny":
            # As with a question, the reason is for the asker alone.
            Ruling(character=self.character, words=self.words, question=True).answered(turn, answers)
        else:
            super().answered(turn, answers)


@command("appeal", label="Ask the DM", listed=False)
class Appeal(Command):
    """Try a deed, and if the rules refuse it, ask the DM to allow it."""

    command: Deed

    def run(self, turn: Turn) -> None:
        assert turn.seat
        if not turn.has_dm:
            raise Refusal("needs_ruling", "This table has no DM to ask.")
        doer = _doer(turn, self.command)
        deed = Proposal(body={**self.command, "actor": doer}, seat=doer if turn.controls(doer) else turn.seat.id)
        if (refusal := proposals.attempt(turn, deed)) is None:
            return
        if not waivers.is_by_the_rules(refusal):
            raise refusal
        asker = stage.actor(turn)
        rulings.check_patience(turn, asker.id)
        rules = (refusal.code,) if refusal.waivable else ()
        words = _in_words(turn, self.command)
        turn.push(
            Appealed(character=asker.id, words=words, question=False, deed=deed, objection=refusal.detail, rules=rules)
        )


@command("allow", label="Allow it", sender="dm", listed=False)
class Allow(waivers.Overruling):
    """Have a deed done with some rules waived: one of your own, or the one that a player's appeal is for."""

    command: DeedOrTool | None = None
    decision: Ref | None = Field(None, description="An appeal, whose own rule is waived without being listed.")
    rules: list[Key] = Field([], max_length=20, description="The codes of the refusals to waive.")

    @model_validator(mode="after")
    def names_one_deed(self) -> Self:
        if (self.command is None) == (self.decision is None):
            raise ValueError("Give either a command or a decision")
        if self.command and not self.rules:
            raise ValueError("Name the rules to waive")
        return self

    def run(self, turn: Turn) -> None:
        if self.command and _is_a_tool(self.command):
            tool = Proposal(body=self.command, seat=turn.seat.id if turn.seat else "")
            label = declarations.declaration_of(self.command, from_seat=True).label
            _override(turn, tool, waivers.NOBODY, label, self.rules)
            return
        if self.command:
            doer = _doer(turn, self.command)
            stage.actor(turn)
            deed = Proposal(body={**self.command, "actor": doer}, seat=turn.seat.id if turn.seat else "")
            _override(turn, deed, doer, _in_words(turn, self.command), self.rules)
            return
        decision = decisions.find(turn, self.decision or "")
        resolution = next(each for each in turn.resolutions if each.id == decision.resolution_id)
        appeal = revive(resolution.stack[-1])
        if not isinstance(appeal, Appealed):
            raise refusals.not_found("open appeal")
        rules = tuple(dict.fromkeys([*appeal.rules, *self.rules]))
        resolution.stack[-1] = appeal.model_copy(update={"rules": rules}).stored()
        resolutions.settle(turn, decision, Answer(character="", choice="allow"))
