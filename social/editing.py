"""The DM's edits to how an NPC feels."""

from collections.abc import Collection
from typing import Any

from django.db.models import CharField, QuerySet, Value
from django.db.models.functions import Concat
from pydantic import Field

from campaigns.desk.commands import declare
from campaigns.desk.editors import Editor, Fields, Values, blaming, fault
from campaigns.fields import Phrase, Ref
from campaigns.turn import Turn
from characters import creatures
from rules.regard import HIGHEST, LOWEST, START, Band, band
from social import feelings
from social.models import Relationship

DEFAULT_CAUSE = "the DM's decision"


class RelationshipFields(Fields):
    regard: int = Field(START, ge=LOWEST, le=HIGHEST)
    cause: Phrase = Field("", description="Why the regard changes. It is stored with the change.")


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


class Relationships(Editor[Relationship, RelationshipFields]):
    noun = "relationship"
    model = Relationship
    fields = RelationshipFields
    new_fields = NewRelationship
    shape = RelationshipRow

    def rows(self) -> QuerySet[Relationship]:
        key = Concat("npc__key", Value(":"), "toward__key", output_field=CharField())
        return Relationship.objects.select_related("npc", "toward").annotate(key=key)

    def read(self, row: Any) -> Values:
        pair = {"id": row.id, "key": row.key, "npc": row.npc.key, "toward": row.toward.key}
        return pair | {"regard": row.regard, "attitude": band(row.regard)}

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
        if "regard" in given and values.regard != row.regard:
            seen = feelings.face_to_face(turn, row.npc_id, row.toward_id)
            feelings.record(turn, row, values.regard - row.regard, values.cause or DEFAULT_CAUSE, seen=seen)


RELATIONSHIPS = Relationships()

declare(RELATIONSHIPS)
