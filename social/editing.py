"""The DM's edits to how an NPC feels."""

from collections.abc import Collection
from typing import Annotated, Any, Literal, get_args

from django.db.models import CharField, OuterRef, QuerySet, Subquery, Value
from django.db.models.functions import Concat
from pydantic import Field

from campaigns.desk.commands import declare
from campaigns.desk.editors import Editor, Fields, Values, blaming, fault
from campaigns.fields import Phrase, Ref
from campaigns.turn import Turn
from characters import creatures
from characters.models import Character
from rules.regard import BETRAYED, BETRAYED_CAP, HIGHEST, LOWEST, MOST_RATED, START, Band, Mark, Quality, band
from rules.romance import Stage, sustained
from social import feelings
from social.hearts import bearing, history
from social.models import Relationship
from world.story import cues

DEFAULT_CAUSE = "the DM's decision"
QUALITIES = get_args(Quality)
LEARNT = ("betrayed", *QUALITIES, "marks", "romance")

Rating = Annotated[int, Field(ge=-MOST_RATED, le=MOST_RATED)]


class RelationshipFields(Fields):
    regard: int = Field(START, ge=LOWEST, le=HIGHEST)
    betrayed: bool = Field(False, description="Setting it drops the regard to 10, and caps it at 39 while it stays.")
    honesty: Rating = 0
    generosity: Rating = 0
    aggression: Rating = 0
    marks: list[Mark] = Field([], max_length=len(get_args(Mark)))
    romance: Stage | Literal[""] = Field("", description="Only at a table that has opted in, and between adults.")
    cause: Phrase = Field("", description="Why the feeling changes. It is stored with the change.")


class NewRelationship(RelationshipFields):
    npc: Ref
    toward: Ref


class RelationshipRow(Fields):
    id: str
    key: str = Field(description="The two characters' keys, such as `reeve:wren`.")
    npc: str
    toward: str
    regard: int
    attitude: Band
    betrayed: bool
    honesty: int
    generosity: int
    aggression: int
    marks: list[Mark]
    romance: str


class Relationships(Editor[Relationship, RelationshipFields]):
    noun = "relationship"
    model = Relationship
    fields = RelationshipFields
    new_fields = NewRelationship
    shape = RelationshipRow

    def rows(self) -> QuerySet[Relationship]:
        """Unlike joins, subqueries cost nothing when rows are only counted or sorted."""
        npc, toward = (
            Character.objects.filter(id=OuterRef(each)).order_by().values("key") for each in ("npc", "toward")
        )
        key = Concat(Subquery(npc), Value(":"), Subquery(toward), output_field=CharField())
        return Relationship.objects.select_related("npc", "toward").annotate(key=key)

    def read(self, row: Any) -> Values:
        pair = {"id": row.id, "key": row.key, "npc": row.npc.key, "toward": row.toward.key}
        return (
            pair | {"regard": row.regard, "attitude": band(row.regard)} | {name: getattr(row, name) for name in LEARNT}
        )

    def title(self, row: Relationship) -> str:
        return f"{row.npc.name}'s feelings for {row.toward.name}"

    def blank(self, turn: Turn, new: NewRelationship) -> Relationship:
        with blaming("npc"):
            npc = creatures.find(turn, new.npc)
        with blaming("toward"):
            toward = creatures.find(turn, new.toward)
        if npc.row.playable:
            raise fault("npc", "not_an_npc", "A hero's feelings are their player's business.")
        if npc == toward:
            raise fault("toward", "self_target", "Choose two different characters.")
        row = feelings.between(turn, npc.id, toward.id)
        # Merely seeing someone leaves a row, but no feeling to speak of.
        if row.regard != START or row.dealings or not (row.stranger or row.meetings):
            raise fault("toward", "exists", f"{npc.row.name} has feelings for {toward.row.name} already. Edit those.")
        row.stranger = False
        return row

    def write(self, turn: Turn, row: Relationship, values: RelationshipFields, given: Collection[str]) -> None:
        cause, seen = values.cause or DEFAULT_CAUSE, feelings.face_to_face(turn, row.npc_id, row.toward_id)
        wanted = values.regard if "regard" in given else row.regard
        if "betrayed" in given and values.betrayed != row.betrayed:
            row.betrayed = values.betrayed
            feelings.reach(turn, row, "betrayal" if row.betrayed else "redemption", cause, known=seen)
            history.note(turn, row, "betrayed" if row.betrayed else "forgiven", cause)
            wanted = min(wanted, BETRAYED) if row.betrayed and wanted == row.regard else wanted
        if row.betrayed and wanted > BETRAYED_CAP:
            raise fault("regard", "betrayed", f"It stays at {BETRAYED_CAP} or less until the betrayal is forgiven.")
        romance = values.romance if "romance" in given and values.romance != row.romance else None
        if wanted != row.regard:
            row.stranger = False
            feelings.record(turn, row, wanted - row.regard, cause, seen=seen)
        for quality in (each for each in QUALITIES if each in given):
            history.adjust(turn, row, quality, getattr(values, quality) - getattr(row, quality), cause)
        if "marks" in given:
            for mark in sorted(set(values.marks) ^ set(row.marks)):
                history.note(turn, row, mark if mark in values.marks else f"no longer {mark}", cause)
            row.marks = sorted(set(values.marks))
        if romance is not None:
            self._set_romance(turn, row, romance, cause, seen=seen)
        cues.stir(turn, feelings.CUE)

    def _set_romance(self, turn: Turn, row: Relationship, stage: str, cause: str, *, seen: bool) -> None:
        if stage and not bearing.may_love(creatures.find(turn, row.npc_id), creatures.find(turn, row.toward_id)):
            raise fault("romance", "no_romance", "The table must have opted in, and both must be marked as adults.")
        if sustained(stage, row.regard) != stage:
            raise fault("romance", "no_romance", "The regard is too low for that.")
        row.romance = stage
        history.note(turn, row, stage or "parted", cause)
        if stage:
            feelings.reach(turn, row, "romance", cause, known=seen)


RELATIONSHIPS = Relationships()

declare(RELATIONSHIPS)
