"""The DM's say over a die: one that is still to be rolled, or one of the last turn."""

from typing import Any, Self

from django.db.models import Q
from pydantic import Field, model_validator

from campaigns import decisions, feeds, proposals, refusals, resolutions
from campaigns.declarations import Command, command
from campaigns.events import Overridden
from campaigns.fields import Ref
from campaigns.models import Entry, TurnRecord
from campaigns.proposals import Proposal
from campaigns.refusals import Refusal
from campaigns.rewind import Rewind
from campaigns.steps import Answer
from campaigns.turn import Turn
from rules.dice import typed

NAME = "adjust_roll"
# Whatever waits for a press, and not for real dice, is a d20 test.
PRESSED = 20


@command(NAME, sender="dm", listed=False)
class AdjustRoll(Command):
    """Say what a die shows. For a roll that is made, its turn is undone and played again with the other dice alike."""

    face: int = Field(ge=1, le=1000)
    decision: Ref | None = Field(None, description="A roll that waits. Its first die gets the face.")
    seq: int | None = Field(None, ge=1, le=feeds.MAX_SEQ, description="A `roll` entry of yours, from the last turn.")
    die: int = Field(0, ge=0, description="Which of that entry's dice, counted from 0.")

    @model_validator(mode="after")
    def names_one_roll(self) -> Self:
        if (self.decision is None) == (self.seq is None):
            raise ValueError("Give either a decision or a seq")
        return self

    def run(self, turn: Turn) -> None:
        if self.decision is None:
            self._replay(turn)
            return
        decision = decisions.find(turn, self.decision)
        if decision.kind != "roll":
            raise Refusal("bad_faces", "That decision is not a roll.")
        typed([self.face], decision.dice[:1] or [PRESSED])
        turn.announce(Overridden(text=f"You make a waiting roll show {self.face}."), [])
        answer = Answer(character=decision.character, choice=decision.default, faces=(self.face,))
        resolutions.settle(turn, decision, answer)

    def _replay(self, turn: Turn) -> None:
        entry = Entry.objects.filter(seat=turn.seat, seq=self.seq or 0, type="roll").first()
        if entry is None or self.die >= len(entry.data.get("dice", ())):
            raise refusals.not_found("die")
        sides, was = (entry.data["dice"][self.die][name] for name in ("sides", "face"))
        typed([self.face], [sides])
        record = _the_last(turn, entry.turn)
        original = record.replays or {"seat": record.seat_id or "", "body": record.command}
        body, shown = dict(original["body"]), [(size, face) for size, face in record.dice]
        given = [body["face"]] if body["type"] == NAME else list(body.get("faces") or ())
        place = _place(entry, self.die, [*((None, face) for face in given), *shown])
        if place >= len(given):
            shown[place - len(given)] = sides, self.face
        elif body["type"] == NAME:
            body["face"] = self.face
        else:
            body["faces"] = [*given[:place], self.face, *given[place + 1 :]]
        # The rewind gives a lapsed decision a fresh deadline.
        if body["type"] == "expire":
            body["type"] = "force"
        Rewind(turn=record.key).run(turn)
        turn.announce(Overridden(text=f"You change a d{sides} from {was} to {self.face}."), [])
        # A second try has these already, with any that were rolled after them.
        if not turn.balked:
            turn.dice.show(shown)
        again = Proposal(body=body, seat=original["seat"])
        turn.replays = again.model_dump(mode="json")
        proposals.perform(turn, again)


def _the_last(turn: Turn, key: str) -> TurnRecord:
    """Nobody's later move, and no later roll, is thrown away unseen."""
    standing = TurnRecord.objects.filter(campaign=turn.campaign, undone=False, lasting=False)
    last = standing.filter(Q(key=key) | Q(seat__isnull=False) | ~Q(dice=[])).order_by("-id").first()
    if last is None or last.key != key:
        raise Refusal("too_old", "Play has gone on since that roll. Rewind to it, or make a ruling.")
    return last


def _place(entry: Entry, die: int, rolled: list[tuple[int | None, int]]) -> int:
    """Where a die of an entry stands among all those of its turn, which the DM's entries tell in the same order."""
    earlier = Entry.objects.filter(seat=entry.seat_id, turn=entry.turn, type="roll", seq__lt=entry.seq).order_by("seq")
    told: list[dict[str, Any]] = [
        each for data in earlier.values_list("data", flat=True) for each in data.get("dice", ())
    ]
    free, place = dict(enumerate(rolled)), None
    for each in [*told, *entry.data["dice"][: die + 1]]:
        alike = (n for n, (sides, face) in free.items() if face == each["face"] and sides in (None, each["sides"]))
        if (place := next(alike, None)) is not None:
            del free[place]
    if place is None:
        raise Refusal("too_old", "That die was rolled in an earlier turn. Rewind to it, or make a ruling.")
    return place
