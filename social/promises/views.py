from typing import Any

from django.db.models import Q

from campaigns.viewers import Viewer
from campaigns.views import view
from characters import creatures
from characters.creatures import Recalled
from characters.models import Character
from social.models.promises import Promise
from social.promises import ledger
from world import knowledge
from world.story import rows


@view(ledger.VIEW, follows="people")
def promises(viewer: Viewer) -> dict[str, Any]:
    """Those that the viewer's character has made or been made, the open ones first. The DM has everyone's."""
    every, own = Promise.objects.select_related("by", "to"), []
    if not viewer.omniscient:
        reader = creatures.lookup(viewer, viewer.character_id or "")
        own = ledger.faces(reader) if reader and (reader.row.playable or viewer.is_dm) else []
        every = every.filter(Q(by__in=own) | Q(to__in=own))
    found = viewer.fetch(every)
    knowledge.preload(viewer, (ref for each in found for ref in (each.by_id, each.to_id)))

    def party(row: Character) -> dict[str, Any]:
        who = Recalled(viewer, viewer.adopt(row))
        return {
            "id": who.id,
            "label": row.name if row.id in own else knowledge.label(viewer, who.who),
            "you": row.id in own,
        }

    return {
        "promises": [
            {
                "id": each.id,
                "by": party(each.by),
                "to": party(each.to),
                "words": ledger.spec_of(each).words,
                "status": each.status,
                "owed_cp": ledger.owed_cp(each),
                "terms": ledger.terms(each),
                "when": rows.time_of(each.made_at),
            }
            for each in sorted(found, key=lambda each: (each.status != Promise.Status.OPEN, -each.ordinal))
        ]
    }
