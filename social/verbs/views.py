from typing import Any

from campaigns.viewers import Viewer
from campaigns.views import ANY, view
from characters import creatures
from characters.models import Character
from rules import party as rules
from social.models import PartyChange
from social.verbs import menu, party
from world import stage
from world.companions import roster
from world.story import rows

CHANGES_SHOWN = 50


@view("verbs", follows=ANY)
def verbs(viewer: Viewer) -> dict[str, Any]:
    """For each person whom the viewer's hero sees, the few social verbs that fit the moment."""
    actor = stage.occupant(viewer, viewer.character_id)
    offered = menu.on_offer(actor) if actor else {}
    return {"people": [{"id": who.id, "verbs": list(map(_verb, names))} for who, names in offered.items()]}


def _verb(name: str) -> dict[str, Any]:
    verb = menu.VERBS[name]
    return {"verb": name, "label": verb.label, "check": verb.check, "takes": "fact" if name == "lie" else verb.takes}


@view(party.VIEW, follows="party")
def morale(viewer: Viewer) -> dict[str, Any]:
    """The party's spirits in words, and the tensions that the viewer knows of. The DM has numbers and causes."""
    row, own = party.of(viewer), viewer.character_id
    held = [each for each in party.tensions(viewer) if roster.is_companion(viewer, each.companion_id)]
    known = [each for each in held if viewer.omniscient or own in (each.companion_id, *each.known_to)]
    ids = {row.leader_id, *(ref for each in known for ref in (each.companion_id, each.hero_id))} - {None}
    cast = creatures.wrap(viewer, viewer.fetch(Character.objects.filter(id__in=ids))) if ids else []
    names = {each.id: roster.name_of(each) for each in cast}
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
