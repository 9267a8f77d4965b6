"""Who knows a fact, and from whom."""

from collections import defaultdict
from collections.abc import Collection
from itertools import islice

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from campaigns.desk.admin import DeskAdmin, Notes, link
from campaigns.desk.site import Place, desk
from characters.models import Character
from packs.desk.diagrams import drawing
from packs.desk.diagrams.drawing import ACROSS, BOX, MOST_NODES, Edge, Node, own
from rules import layouts
from world.models import Fact, Knower
from world.story.rows import time_of

DOWN = 54
# How many tellers are shown before the character in the centre.
MOST_BEFORE = 5
LEGEND = {"": "Passed on", "member": "In confidence", "twisted": "In other words"}
ABOUT = "How a fact has travelled: who had it first, and whom they told."
HOW = {"always": "from the start", "found": "found it out", "witnessed": "saw it", "invented": "made it up"}


@desk.page("who-knows/", "who_knows")
def page(request: HttpRequest) -> HttpResponse:
    facts, people = own(request, Fact.objects.order_by("-ordinal")), own(request, Character.objects.all())
    words = drawing.asked(request, "fact")
    fact = drawing.named(facts, words, "spec__text") if words else facts.first()
    context = {"legend": LEGEND, "what": "someone", "facts": drawing.suggested(facts, "spec__text"), "fact": fact}
    if fact is None:
        empty = "No fact matches that." if words else "There are no facts yet. Write one under Facts."
        return drawing.page(request, [], [], empty=empty, of_a_fact=True, **context)
    knowers = Knower.objects.filter(fact=fact)
    sources = dict(knowers.values_list("character", "source"))
    chosen = drawing.named(people.filter(id__in=knowers.values("character")), drawing.asked(request, "around"))
    parents = _shown(fact.id, sources, chosen and chosen.id)
    known = {each.character_id: each for each in knowers.filter(character__in=parents).select_related("character")}
    tellers = dict(people.filter(id__in=[each.source for each in known.values()]).values_list("id", "name"))
    root = Node(fact.id, fact.spec["text"], link(fact), "fact")
    nodes = {fact.id: root} | {each: _node(known[each], tellers, chosen) for each in parents}
    children = defaultdict(list)
    for child, parent in parents.items():
        children[parent].append(child)
    for each, (column, row) in layouts.tree(fact.id, children).items():
        nodes[each].x, nodes[each].y = column * (ACROSS + 15), round(row * DOWN)
    edges = [_edge(nodes[parent], nodes[child], known[child]) for child, parent in parents.items()]
    root.told = [] if known else ["Nobody knows it yet."]
    context |= {
        "total": len(sources) + 1,
        "centre": chosen,
        "suggested": sorted(each.name for each in nodes.values() if each is not root),
    }
    return drawing.page(request, list(nodes.values()), edges, of_a_fact=True, **context)


def _shown(root: str, sources: dict[str, str], centre: str | None) -> dict[str, str]:
    """Those who fit, each with whom they hang from: the centre's tellers, then all who had it through the centre."""
    heard_from = defaultdict(list)
    for character, source in sources.items():
        heard_from[source if source in sources else root].append(character)
    line = [centre or root]
    while centre and len(line) <= MOST_BEFORE and sources[line[0]] in sources.keys() - line:
        line.insert(0, sources[line[0]])

    def beside(ids: Collection[str]) -> list[str]:
        return [each for teller in ids for each in islice(heard_from[teller], MOST_NODES)]

    ids = [*line[:-1], *layouts.neighbourhood(line[-1:], beside, MOST_NODES - len(line) + (centre is None))]
    parents: dict[str, str] = {}
    for each in ids:
        if each != root and each not in parents:
            parents[each] = sources[each] if sources[each] in parents else root
    return parents


def _node(knower: Knower, tellers: dict[str, str], centre: Character | None) -> Node:
    who = knower.character
    how = HOW.get(knower.how, "was told")
    told = f"Told by {tellers[knower.source]}" if knower.source in tellers else how.capitalize()
    when = "" if knower.how == Knower.How.ALWAYS else f", {time_of(knower.at)}"
    sentences = [f"{told}{', in confidence' * knower.in_confidence}{when}."]
    sentences += [f"They have it as “{knower.words}”"] if knower.words else []
    look = f"{'hero' * who.playable} {'centre' * (who == centre)}"
    return Node(who.id, who.name, link(who), look, when[2:] if knower.source in tellers else how, told=sentences)


def _edge(teller: Node, hearer: Node, knower: Knower) -> Edge:
    start, end = (teller.x + BOX[0], teller.y), (hearer.x - BOX[0] - 2, hearer.y)
    middle = start[0] + 16
    look = "twisted" if knower.words else "member" if knower.in_confidence else ""
    curve = drawing.path("M", start, "C", (middle, start[1]), (middle, end[1]), (end[0] - 10, end[1]), "L", end)
    return Edge((teller.id, hearer.id), curve, look, f"{hearer.name}. {hearer.told[0]}", directed=True)


def _from_a_fact(section: DeskAdmin, row: Fact) -> Notes:
    if section.noun != "fact":
        return {}
    return {
        "See also": [
            ("Who knows it, as a picture", f"{reverse('desk:who_knows', args=[row.campaign_id])}?fact={row.id}")
        ]
    }


desk.annotators.append(_from_a_fact)
desk.places.append(Place("Story", "Who knows", "git-fork", "desk:who_knows", ABOUT))
