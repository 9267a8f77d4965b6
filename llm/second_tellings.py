"""A table with no DM asks for a passage to be told again."""

from pydantic import Field

from campaigns import feeds
from campaigns.declarations import command
from campaigns.fields import RARE, Phrase
from campaigns.models import Seat
from campaigns.motions import Matter, Proposing
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from llm.narrator import retelling


class Retelling(Matter, frozen=True):
    kind = "retelling"
    # In the proposer's feed.
    seq: int
    note: str

    def carry(self, turn: Turn, proposer: Seat) -> None:
        sender = turn.seat
        turn.sit_at(proposer)
        try:
            retelling.RetellPassage(seq=self.seq, note=self.note).run(turn)
        finally:
            turn.sit_at(sender)


@command("propose_retelling", label="Retell the last passage", lasting=True)
class ProposeRetelling(Proposing):
    """With no DM: have the same events told in other words, unless someone objects. No die is rolled again."""

    note: Phrase = Field("", title="What should be different? (optional)")
    seq: int | None = Field(
        None, ge=1, le=feeds.MAX_SEQ, description="A passage in your feed, if not the last.", json_schema_extra=RARE
    )

    def matter(self, turn: Turn, seat: Seat) -> Retelling:
        passages = seat.entries.filter(type="narration", data__has_key="passage")
        seq = self.seq or passages.order_by("-seq").values_list("seq", flat=True).first()
        if seq is None:
            raise Refusal("not_a_passage", "Nothing has been narrated to you yet.")
        retelling.passage(seat, seq)
        words = f"retell {'a' if self.seq else 'the last'} passage" + f" (“{self.note}”)" * bool(self.note)
        return Retelling(words=words, seq=seq, note=self.note)
