"""The room graph, laid out by the directions of the exits."""

from collections import defaultdict
from collections.abc import Collection

from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse

from campaigns.desk.admin import link
from campaigns.desk.site import Place, desk
from packs.desk.diagrams import drawing
from packs.desk.diagrams.drawing import MOST_NODES, Edge, Node, own
from rules import layouts
from rules.grid import Direction
from world.doors import Door
from world.editing.exits import UNMADE
from world.models import Exit, Placement, Room

DOWN = 76
LEGEND = {"": "Open", "closed": "Closed", "locked": "Locked", "hidden": "Hidden"}
ABOUT = "How the rooms join, hidden ways included, and where the heroes are."


@desk.page("room-graph/", "room_graph")
def page(request: HttpRequest) -> HttpResponse:
    rooms, exits = own(request, Room.objects.all()), own(request, Exit.objects.all())
    heroes = own(request, Placement.objects.filter(character__playable=True))
    chosen = drawing.named(rooms, drawing.asked(request, "around"))
    seeds = [chosen.id] if chosen else [*heroes.values_list("room", flat=True)[:1]]

    def beside(ids: Collection[str]) -> list[str]:
        ends = exits.filter(Q(room__in=ids) | Q(to__in=ids)).exclude(to=None).values_list("room", "to")
        return [room for pair in ends[: MOST_NODES * 10] for room in pair]

    ids = layouts.neighbourhood(seeds or rooms.values_list("id", flat=True)[:1], beside, MOST_NODES)
    ids += [] if chosen else rooms.exclude(id__in=ids).values_list("id", flat=True)[: MOST_NODES - len(ids)]
    found, party = rooms.in_bulk(ids), dict(heroes.order_by().values_list("room").annotate(count=Count("*")))
    nodes = {each: Node(each, found[each].name, link(found[each])) for each in ids}
    for room in party.keys() & nodes.keys():
        nodes[room].look, nodes[room].note = "hero", "1 hero" if party[room] == 1 else f"{party[room]} heroes"
    if chosen:
        nodes[chosen.id].look += " centre"
    touching = list(exits.filter(Q(room__in=ids) | Q(to__in=ids)).select_related("room", "to"))
    _arrange(nodes, touching)
    edges = [_edge(way, nodes) for way in touching if way.room_id in nodes or way.to_id in nodes]
    context = {"legend": LEGEND, "total": rooms.count(), "centre": chosen, "suggested": drawing.suggested(rooms)}
    return drawing.page(request, list(nodes.values()), edges, what="a room", **context)


def _arrange(nodes: dict[str, Node], exits: list[Exit]) -> None:
    ways: dict[str, dict[str, Direction]] = defaultdict(dict)
    for way in exits:
        state = f"{way.state}, hidden" if way.hidden else way.state
        for here, beyond in ((way.room_id, way.to), (way.to_id, way.room)):
            if here in nodes:
                door = Door.of(way, here)
                nodes[here].told.append(f"{door.direction.capitalize()} to {beyond or UNMADE} ({state}).")
                if door.beyond in nodes:
                    ways[here][door.beyond] = door.direction
    for room, (x, y) in layouts.by_compass(list(nodes), ways).items():
        nodes[room].x, nodes[room].y = x * drawing.ACROSS, y * DOWN


def _edge(way: Exit, nodes: dict[str, Node]) -> Edge:
    """One that leads out of the picture is a stub. One that passes other rooms bows round them."""
    near = nodes.get(way.room_id) or nodes[way.to_id or ""]
    door = Door.of(way, near.id)
    dx, dy = layouts.STEPS[door.direction]
    far = nodes.get(door.beyond)
    x, y = (far.x, far.y) if far else (near.x + dx * (drawing.BOX[0] + 12), near.y + dy * (drawing.BOX[1] + 12))
    long_across, long_down = abs(x - near.x) > drawing.ACROSS, abs(y - near.y) > DOWN
    bend = (near.x + x) / 2 + drawing.ACROSS * long_down, (near.y + y) / 2 + DOWN * (long_across and not long_down)
    look = "hidden" if way.hidden else way.state
    title = f"{door.direction.capitalize()} from {near.name}: {look}"
    return Edge((near.id, door.beyond), drawing.path("M", (near.x, near.y), "Q", bend, (x, y)), look, title)


desk.places.append(Place("Places", "Room graph", "waypoints", "desk:room_graph", ABOUT))
