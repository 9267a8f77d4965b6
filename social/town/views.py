from collections import defaultdict
from typing import Any

from django.db.models import Exists, OuterRef, Q

from campaigns.viewers import Viewer
from campaigns.views import view
from characters import creatures
from characters.creatures import Creature
from characters.models import Character
from rules import regard
from social.models import ReputationChange
from social.town import factions, opinion, reputation
from social.town.factions import Body
from world import script
from world.models import Fact, Knower
from world.story import facts, rows

type Data = dict[str, Any]

LATEST_RUMOURS = 30
MOST_STEPS = 25


@view("standing", follows="people")
def standing(viewer: Viewer) -> Data:
    """The factions that the viewer's character knows of, and how they last seemed to stand with each."""
    if viewer.omniscient:
        return {"factions": _in_full(viewer) if factions.every(viewer) else []}
    who = creatures.lookup(viewer, viewer.character_id or "")
    # Whoever plays an NPC for a while is not given what it knows.
    known = reputation.known_to(who) if who and (who.row.playable or viewer.is_dm) else []
    return {"factions": [_as_shown(body, who) for body in known if who]}


def _outline(body: Body) -> Data:
    return {"id": body.row.id, **body.spec.model_dump(include={"name", "kind", "description"})}


def _as_shown(body: Body, who: Creature) -> Data:
    row = reputation.held(body, who)
    fine = reputation.fine(body, row.shown_score, row.shown_state)
    return _outline(body) | {"band": regard.band(row.shown_score), "state": row.shown_state or None, "fine_cp": fine}


def _in_full(viewer: Viewer) -> list[Data]:
    changes: defaultdict[str, list[Data]] = defaultdict(list)
    in_play = script.heroes(viewer)
    people: dict[Creature, None] = dict.fromkeys(in_play)
    for each in viewer.fetch(ReputationChange.objects.select_related("reputation__character")):
        changes[each.reputation_id].append({"change": each.change, "cause": each.cause, "when": rows.time_of(each.at)})
        people.setdefault(Creature(viewer, viewer.adopt(each.reputation.character)))
    found = []
    for body in factions.every(viewer):
        members, held = factions.members(viewer, body), [(each, reputation.held(body, each)) for each in people]
        reputations = [
            {"id": who.id, "name": who.row.name, "score": row.score, "band": regard.band(row.score)}
            | {"state": row.state or None, "changes": changes[row.id]}
            for who, row in held
            if who in in_play or changes[row.id]
        ]
        found.append(
            _outline(body)
            | body.spec.model_dump(include={"key", "hidden", "secret"})
            | {"leader": next((each.name for each in members if each.key == body.spec.leader), None)}
            | {"members": [{"id": each.id, "name": each.name} for each in members], "reputations": reputations}
        )
    return found


@view("rumours", follows="journal")
@view("rumours", follows="people")
def rumours(viewer: Viewer) -> Data:
    """For the DM: the latest deeds, and facts that have been passed on, each with the first steps of its way."""
    if not viewer.is_dm:
        return {"rumours": [], "older": 0}
    known: defaultdict[str, dict[str, Knower]] = defaultdict(dict)
    passed_on = Exists(Knower.objects.filter(fact=OuterRef("id")).exclude(source=""))
    abroad = Fact.objects.filter(~Q(deed={}) | passed_on, campaign=viewer.campaign)
    ids = list(abroad.order_by("-ordinal").values_list("id", flat=True))
    latest = Fact.objects.filter(id__in=ids[:LATEST_RUMOURS])
    knowers, counts = facts.first_knowers(viewer, latest, MOST_STEPS)
    for each in sorted(knowers, key=lambda each: each.at):
        known[each.fact_id][each.character_id] = each
    people = {one for each in knowers for one in (each.character_id, each.source, facts.about(each))}
    names = {each.id: each.name for each in viewer.fetch(Character.objects.filter(id__in=people))}
    told = [_rumour(each, known[each.id], names) | {"known_to": counts[each.id]} for each in viewer.fetch(latest)]
    return {"rumours": told[::-1], "older": len(ids[LATEST_RUMOURS:])}


def _rumour(fact: Fact, known: dict[str, Knower], names: dict[str, str]) -> Data:
    steps = [
        {
            "id": each.character_id,
            "name": names[each.character_id],
            "how": each.how,
            "from": names.get(each.source),
            "from_id": each.source or None,
            "when": rows.time_of(each.at),
            "depth": len(facts.path(known, each.character_id)) - 1,
            "words": facts.as_known(each),
            "blames": names.get(facts.about(each)),
        }
        for each in known.values()
    ]
    written = facts.spec_of(fact).model_dump(include={"key", "text", "truth", "weight"})
    return {"id": fact.id, **written, "kind": opinion.kind_of(fact) or None, "steps": steps}
