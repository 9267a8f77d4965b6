"""The web of relationships: who feels what for whom, and who belongs where."""

import math
from collections.abc import Collection, Iterator
from typing import NamedTuple

from django.db.models import F, Q, QuerySet
from django.db.models.functions import Abs
from django.http import HttpRequest, HttpResponse

from campaigns.desk.admin import link
from campaigns.desk.site import Place, desk
from characters.models import Character
from packs.desk.diagrams import drawing
from packs.desk.diagrams.drawing import MOST_NODES, Edge, Node, Point, own
from rules import layouts
from rules.regard import START, band
from social.models import Faction, Relationship

MOST_FEELINGS = 150
DOWN, RADIUS, DOT = 34, 190, 10
LOOKS = {"trusted": "warm strong", "friendly": "warm", "neutral": "", "cold": "cold", "hostile": "cold strong"}
LEGEND = {"warm": "Friendly, or allies", "": "Neutral", "cold": "Cold, or rivals", "member": "Belongs to"}
ROLES = {"leader": "Leads", "guards": "Guards", "members": "Belongs to"}
ABOUT = "Who feels what for whom, and the factions that they belong to. A thick line is trust or hatred."


class Tie(NamedTuple):
    start: str
    end: str
    look: str
    # With a place for the name of its end.
    words: str
    directed: bool = True


@desk.page("web/", "web")
def page(request: HttpRequest) -> HttpResponse:
    people, factions = own(request, Character.objects.filter(guise_of="")), own(request, Faction.objects.all())
    plain = Q(regard=START, romance="", betrayed=False)
    feelings = own(request, Relationship.objects.exclude(plain)).order_by(Abs(F("regard") - START).desc(), "ordinal")
    words = drawing.asked(request, "around")
    chosen = drawing.named(people, words) or drawing.named(factions, words, "spec__name")
    bodies = {each.id: each for each in factions}
    held = list(_memberships(bodies.values(), people))

    def beside(ids: Collection[str]) -> Iterator[str]:
        wanted, felt = set(ids), _felt(feelings.filter(Q(npc__in=ids) | Q(toward__in=ids)))
        near = [each for each in held if each.start in wanted] + felt + [each for each in held if each.end in wanted]
        return (end for each in near for end in each[:2])

    strongest = [*bodies][: MOST_NODES // 4] + [end for each in _felt(feelings) for end in each[:2]]
    ids = layouts.neighbourhood([chosen.id] if chosen else strongest, beside, MOST_NODES + 1)
    ids, cut = ids[:MOST_NODES], len(ids) > MOST_NODES
    rows = people.in_bulk(ids) | bodies
    nodes = {each: Node(each, str(rows[each]), link(rows[each]), _look(rows[each])) for each in ids if each in rows}
    ties = [*held, *_felt(feelings.filter(npc__in=ids, toward__in=ids))]
    ties = [each for each in ties if each.start in nodes and each.end in nodes]
    if chosen:
        nodes[chosen.id].look += " centre"
    ordered = _arrange(nodes, ties)
    edges = [_edge(each, nodes) for each in ties]
    names = [*drawing.suggested(people.filter(unnamed=False)), *drawing.suggested(factions, "spec__name")]
    context = {"legend": LEGEND, "cut": cut, "centre": chosen, "suggested": names}
    empty = (
        "Nobody has feelings to speak of yet. Add a relationship or a faction, or let the heroes make an impression."
    )
    return drawing.page(request, ordered, edges, what="someone, or a faction", empty=empty, **context)


def _look(row: Character | Faction) -> str:
    return "faction" if isinstance(row, Faction) else "hero" if row.playable else ""


def _felt(feelings: QuerySet[Relationship]) -> list[Tie]:
    ties = []
    columns = feelings.values_list("npc", "toward", "regard", "romance", "betrayed")
    for npc, toward, regard, romance, betrayed in columns[:MOST_FEELINGS]:
        more = ", ".join(filter(None, [str(regard), romance, "betrayed" * betrayed]))
        ties.append(Tie(npc, toward, LOOKS[band(regard)], f"Towards {{}}: {band(regard)} ({more})."))
    return ties


def _memberships(factions: Collection[Faction], people: QuerySet[Character]) -> Iterator[Tie]:
    roles = {
        (key, faction.id): words
        for faction in factions
        for role, words in reversed(ROLES.items())
        for key in ([faction.spec.get(role)] if role == "leader" else faction.spec.get(role, ()))
    }
    ids = dict(people.filter(key__in={key for key, _ in roles if key}).values_list("key", "id"))
    for (key, faction_id), words in roles.items():
        if key in ids:
            yield Tie(ids[key], faction_id, "member", f"{words} {{}}.", directed=False)
    by_key = {each.key: each.id for each in factions}
    for faction in factions:
        for name, look, words in (("allies", "warm", "An ally of {}."), ("rivals", "cold", "A rival of {}.")):
            others = (by_key[key] for key in faction.spec.get(name, ()) if key in by_key)
            yield from (Tie(faction.id, other, look, words, directed=False) for other in others)


def _arrange(nodes: dict[str, Node], ties: list[Tie]) -> list[Node]:
    """Each faction stands with its members, and the heroes together."""
    homes = {each.start: each.end for each in reversed(ties) if each.look == "member"}

    def rank(node: Node) -> tuple[str, bool, bool, str]:
        is_faction = "faction" in node.look
        home = node.name if is_faction else nodes[homes[node.id]].name if node.id in homes else ""
        return home, not is_faction, "hero" not in node.look, node.name

    ordered = sorted(nodes.values(), key=rank)
    for node_id, (across, row) in layouts.ring([each.id for each in ordered]).items():
        node = nodes[node_id]
        node.x, node.y, node.side = round(across * RADIUS), row * DOWN, 1 if across > 0 else -1
    for tie in ties:
        nodes[tie.start].told.append(tie.words.format(nodes[tie.end].name))
    return ordered


def _edge(tie: Tie, nodes: dict[str, Node]) -> Edge:
    """It bows inwards, and a little to its own right, so that two who feel for each other have a line each."""
    a, b = nodes[tie.start], nodes[tie.end]
    length = math.dist((a.x, a.y), (b.x, b.y))
    inwards = -a.side * min(length * 0.9, RADIUS) if a.side == b.side else 0
    aside = 14 * tie.directed / length
    bend = (a.x + b.x) / 2 + inwards - (b.y - a.y) * aside, (a.y + b.y) / 2 + (b.x - a.x) * aside
    title = f"{a.name}. {tie.words.format(b.name)}"
    return Edge((a.id, b.id), drawing.path("M", _rim(a, bend), "Q", bend, _rim(b, bend)), tie.look, title, tie.directed)


def _rim(node: Node, towards: Point) -> Point:
    share = DOT / max(math.dist((node.x, node.y), towards), DOT)
    return node.x + (towards[0] - node.x) * share, node.y + (towards[1] - node.y) * share


desk.places.append(Place("People", "The web", "network", "desk:web", ABOUT))
