"""Moving things along by a fixed rule, which is all there is with no model and what is left when it fails."""

from collections import Counter

from campaigns.declarations import command
from campaigns.happenings import Event, Line
from campaigns.models import TurnRecord
from campaigns.perception import Eye, Who
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from llm.director import directions, plot
from llm.director.directions import Direction, check_calm, hero_in, heroes_in, out_of_bounds
from llm.models.directing import Played
from llm.voice import clearance
from social.models.requests import Topic
from social.talk import company, topics
from world import knowledge, stage
from world.knowledge import Kind
from world.models import Quest
from world.scene import Occupant, Scene
from world.story import quests
from world.ways import locks

# How many of the latest turns show who is at the table, and who has had least of it.
LATELY = 40


class Beckoned(Event, frozen=True):
    entry_type = "story"
    importance = 4
    npc: Who
    topic: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.npc, 'look')} ready to talk. Worth asking: {self.topic}", {"id": eye.id(self.npc)})


class TookStock(Event, frozen=True):
    entry_type = "story"
    who: Who
    tasks: tuple[str, ...]
    ways: tuple[str, ...]

    def tell(self, eye: Eye) -> Line:
        parts = [f"Still to do: {' '.join(self.tasks)}"] * bool(self.tasks)
        parts += [f"Not yet explored: {', '.join(self.ways)}."] * bool(self.ways)
        found = " ".join(parts) or "Nothing here is waiting for you. Try somewhere else, or let time pass."
        return Line(f"{eye.does(self.who, 'take')} stock. {found}")


def quietest(scene: Scene) -> Occupant | None:
    """The hero there whose player has had the fewest turns of late. One who has had none is taken to be away."""
    viewer = scene.viewer
    latest = TurnRecord.objects.filter(campaign=viewer.campaign, seat__isnull=False, undone=False).order_by("-id")
    taken = Counter(latest.values_list("seat_id", flat=True)[:LATELY])

    def turns(hero: Occupant) -> int:
        seat = viewer.seat_of(hero.id)
        return (taken[seat.id] if seat else 0) or LATELY + 1

    return min(heroes_in(scene), key=turns, default=None)


def _unasked(hero: Occupant) -> dict[str, tuple[Occupant, Topic]]:
    """Topics that nobody has had an answer to, and that would teach or change something."""
    found = ((npc, topic) for npc in company.talkers_around(hero) for topic in clearance.open_topics(npc, hero))
    return {
        topic.id: (npc, topic)
        for npc, topic in found
        if not topic.answered
        and ((spec := topics.spec_of(topic)).teaches or spec.then)
        and not directions.was_played(hero.viewer, Played.Kind.HINT, topic.id)
    }


@command("direct_hint", sender="server")
class Beckon(Direction):
    hero: str
    topic: str

    def vet(self, viewer: Viewer) -> str:
        if not (found := _unasked(stage.anyone(viewer, self.hero)).get(self.topic)):
            raise out_of_bounds("That has been asked already.")
        return f"{found[0].row.name} looks ready to talk about “{topics.spec_of(found[1]).label}”."

    def play(self, turn: Turn) -> None:
        hero = stage.anyone(turn, self.hero)
        npc, topic = _unasked(hero)[self.topic]
        directions.note(turn, Played.Kind.HINT, topic.id)
        able = (each for each in heroes_in(hero.scene) if each.sees(npc) and topic in topics.written_for(each, npc))
        hero.scene.emit(turn, Beckoned(npc=npc.who, topic=topics.spec_of(topic).label), able)


@command("direct_reminder", sender="server")
class Remind(Direction):
    """It tells each hero only what they know already."""

    room: str

    def vet(self, viewer: Viewer) -> str:
        check_calm(stage.any_room(viewer, self.room))
        return "The heroes take stock of what is left to do."

    def play(self, turn: Turn) -> None:
        active = turn.fetch(Quest.objects.filter(status=Quest.Status.ACTIVE))
        for hero in heroes_in(stage.any_room(turn, self.room)):
            stages = (quests.current(each) for each in active if quests.is_known_to(each, hero.id))
            doors = (e for e in locks.known_doors(hero) if not knowledge.knows(turn, hero.id, Kind.EXPLORED, e.beyond))
            tasks, ways = tuple(each.text for each in stages if each), tuple(each.called for each in doors)
            hero.scene.emit(turn, TookStock(who=hero.who, tasks=tasks, ways=ways), [hero])


def by_rule(scene: Scene, hero_id: str, *, asked: bool) -> Direction | None:
    """What is in plain sight comes before what is hidden. Only players who asked are reminded of what they know."""
    hero = hero_in(scene, hero_id)
    clues = plot.clues_for(hero, stalled=True)

    def planted(clue: plot.Clue) -> Direction:
        return plot.PlantClue(room=scene.id, hero=hero.id, clue=clue.id, stalled=True)

    options = [
        *(planted(each) for each in clues if each.teaches),
        *(Beckon(hero=hero.id, topic=each) for each in _unasked(hero)),
        *(planted(each) for each in clues if not each.teaches),
        *(plot.Hasten(room=scene.id, threat=each.id, taken=each.taken) for each in plot.looming(scene)),
        *[Remind(room=scene.id)] * asked,
    ]
    return next((each for each in options if each.is_allowed(scene.viewer)), None)
