from typing import Any

from campaigns.viewers import Viewer
from campaigns.views import view
from characters.models import Character
from rules import party as rules
from social.models import PartyChange
from social.verbs import party
from world.companions import roster
from world.story import rows

CHANGES_SHOWN = 50


@view(party.VIEW, follows="party")
def morale(viewer: Viewer) -> dict[str, Any]:
    """The party's spirits in words, and the tensions that the viewer knows of. The DM has numbers and causes."""
    row, own = party.of(viewer), viewer.character_id
    held = [each for each in party.tensions(viewer) if roster.is_companion(viewer, each.companion_id)]
    known = [each for each in held if viewer.omniscient or own in (each.companion_id, *each.known_to)]
    ids = {row.leader_id, *(ref for each in known for ref in (each.companion_id, each.hero_id))} - {None}
    names = {each.id: each.name for each in viewer.fetch(Character.objects.filter(id__in=ids))} if ids else {}
    shown: dict[str, Any] = {
        **party.in_words(row),
        "leader": {"id": row.leader_id, "name": names[row.leader_id]} if row.leader_id else None,
        "tensions": [
            {
                "companion": names[each.companion_id],
                "hero": names[each.hero_id],
                "feeling": rules.in_words(each.level, rules.TENSION_WORDS),
                **({"level": each.level} if viewer.omniscient else {}),
            }
            for each in known
        ],
    }
    if viewer.omniscient:
        latest = PartyChange.objects.order_by("-ordinal").filter(campaign=viewer.campaign).values("id")[:CHANGES_SHOWN]
        shown["scores"] = {"morale": row.morale, "cohesion": row.cohesion}
        shown["changes"] = [
            {"what": each.what, "change": each.change, "cause": each.cause, "at": rows.time_of(each.at)}
            for each in viewer.fetch(PartyChange.objects.filter(id__in=latest).order_by("-ordinal"))
        ]
    return shown
