"""The model's hand on the story: a clue that is here to find, a quest's stage, and a threat's next step."""

from collections.abc import Iterator
from dataclasses import dataclass

from campaigns.authoring import walking
from campaigns.authoring.kinds import KINDS
from campaigns.declarations import command
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from llm.director import directions
from llm.director.directions import Direction, check_calm, hero_in, heroes_in, out_of_bounds
from llm.models.directing import Played
from social import tales
from world import hidden, script, stage
from world.hidden import Hidden
from world.models import Fact, Quest, Room, Threat, Trap
from world.scene import Occupant, Scene
from world.script import Occasion
from world.senses import noticing
from world.story import facts, features, questing, quests, rows, threats
from world.story.quest_clauses import AdvanceQuest, StartQuest


class Alerted(Event, frozen=True):
    """What the others see of a clue, so that they know whom to ask."""

    who: Who

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.who, 'seem')} to have noticed something.", {"id": eye.id(self.who)})


@dataclass(frozen=True)
class Clue:
    id: str
    # To follow "You notice".
    name: str
    # What a closer look teaches with no roll, by the facts' keys.
    teaches: tuple[str, ...] = ()
    # Set for what it would take a roll to find.
    concealed: Hidden | None = None


def clues_for(hero: Occupant, *, stalled: bool) -> list[Clue]:
    """The best first. What takes a roll to find is given away only when play has stalled."""
    plain = list(_in_plain_sight(hero))
    telling, others = [each for each in plain if each.teaches], [each for each in plain if not each.teaches]
    return [*telling, *others, *(_concealed(hero.scene) if stalled else ())]


def _in_plain_sight(hero: Occupant) -> Iterator[Clue]:
    known = {each.fact.key for each in tales.known(hero)}
    for feature in features.seen_by(hero):
        spec = features.spec_of(feature)
        taught = tuple(each.fact for each in spec.examined if isinstance(each, facts.Learn) and each.fact not in known)
        untouched = not feature.attempts and not directions.was_played(hero.viewer, Played.Kind.HINT, feature.id)
        if untouched and (taught or features.offers(feature, hero)):
            yield Clue(feature.id, f"that {spec.name} would bear a closer look", taught)


def _concealed(scene: Scene) -> Iterator[Clue]:
    """A trap is no clue, and nor is mere treasure."""
    viewer = scene.viewer
    traps = {each.id for each in viewer.fetch(Trap.objects.filter(room=scene.id))}
    treasure = {each.item_id for each in scene.loose_items() if not each.item.key}
    for thing in hidden.things_in(scene):
        if thing.id not in traps | treasure and not any(thing.known_to(viewer, each.id) for each in heroes_in(scene)):
            yield Clue(thing.id, thing.name, concealed=thing)


@command("direct_clue", sender="server")
class PlantClue(Direction):
    room: str
    hero: str
    clue: str
    stalled: bool = False

    def _found(self, viewer: Viewer) -> tuple[Occupant, Clue]:
        hero = hero_in(stage.any_room(viewer, self.room), self.hero)
        if clue := next((each for each in clues_for(hero, stalled=self.stalled) if each.id == self.clue), None):
            return hero, clue
        raise out_of_bounds(f"That is no clue that {hero.row.name} could come upon here without a roll.")

    def vet(self, viewer: Viewer) -> str:
        hero, clue = self._found(viewer)
        check_calm(hero.scene)
        return f"{hero.row.name} notices {clue.name}."

    def play(self, turn: Turn) -> None:
        hero, clue = self._found(turn)
        if others := [each for each in heroes_in(hero.scene) if each != hero and each.sees(hero)]:
            hero.scene.emit(turn, Alerted(who=hero.who), others)
        if clue.concealed:
            noticing.reveal(turn, hero, clue.concealed)
            return
        directions.note(turn, Played.Kind.HINT, clue.id)
        hero.scene.emit(turn, noticing.Noticed(finder=hero.who, thing=clue.id, name=clue.name), [hero])
        for fact in filter(None, (rows.by_key(turn, Fact, key) for key in clue.teaches)):
            facts.learn(turn, [hero], fact)


def _scripted(viewer: Viewer, clause: type[StartQuest | AdvanceQuest], word: str) -> set[str]:
    """The keys of the quests that something written moves in this way, perhaps at the price of a roll."""
    written = (
        kind.written(row)
        for kind in KINDS.values()
        for row in viewer.fetch(kind.model._default_manager.filter(spec__icontains=word))
    )
    return {each.quest for spec in written for _, each in walking.clauses(spec) if isinstance(each, clause)}


def is_left_to_judgement(quest: Quest, hero: Occupant) -> bool:
    """Whether its next step is one that its author left to whoever runs the game."""
    viewer, spec = hero.viewer, quests.spec_of(quest)
    if stage_now := quests.current(quest):
        unjudged = not stage_now.until and not stage_now.branches and quests.is_known_to(quest, hero.id)
        return unjudged and quest.key not in viewer.once(_scripted, AdvanceQuest, "advance_quest")
    if quest.status != Quest.Status.WAITING or spec.automatic:
        return False
    ready = script.hold(viewer, spec.requires, Occasion().about(hero))
    return ready and quest.key not in viewer.once(_scripted, StartQuest, "start_quest")


@command("direct_quest", sender="server")
class MoveQuestOn(Direction):
    hero: str
    quest: str
    # The stages that it had reached, so that one judgement never completes two.
    reached: int

    def vet(self, viewer: Viewer) -> str:
        quest = rows.named(viewer, Quest, self.quest)
        if len(quest.reached) != self.reached or not is_left_to_judgement(quest, stage.anyone(viewer, self.hero)):
            raise out_of_bounds(f"The quest “{quest}” moves on by its own conditions.")
        now = quests.current(quest)
        return f"In the quest “{quest}”, this is done: {now.text}" if now else f"The quest “{quest}” begins."

    def play(self, turn: Turn) -> None:
        quest, occasion = rows.named(turn, Quest, self.quest), Occasion().about(stage.anyone(turn, self.hero))
        (questing.advance if quests.current(quest) else questing.begin)(turn, quest, occasion)


def can_hasten(threat: Threat, scene: Scene) -> bool:
    """Only a step that those here would perceive comes early, and the last comes by the clock alone."""
    steps, viewer = threats.spec_of(threat).steps, scene.viewer
    if threat.status != Threat.Status.ACTIVE or threat.taken >= len(steps) - 1:
        return False
    step = steps[threat.taken]
    shows = any(not sign.rooms or scene.room.key in sign.rooms for sign in step.signs)
    where = next((each.id for each in viewer.fetch(Room.objects.filter(key=step.room))), "") if step.room else ""
    return (shows or (where == scene.id and bool(step.then))) and script.hold(viewer, step.when, Occasion(room=where))


def looming(scene: Scene) -> list[Threat]:
    """The soonest first."""
    return sorted(scene.viewer.fetch(Threat.objects.filter(status=Threat.Status.ACTIVE)), key=threats.due)


@command("direct_threat", sender="server")
class Hasten(Direction):
    room: str
    threat: str
    taken: int

    def vet(self, viewer: Viewer) -> str:
        threat = rows.named(viewer, Threat, self.threat)
        if threat.taken != self.taken or not can_hasten(threat, stage.any_room(viewer, self.room)):
            raise out_of_bounds(f"The next step of “{threat}” must wait for its hour.")
        return f"The threat “{threat}” takes its next step now."

    def play(self, turn: Turn) -> None:
        """The later steps keep their hours, so that asking for something to happen never costs the heroes time."""
        threat = rows.named(turn, Threat, self.threat)
        was_due = threats.due(threat)
        threats.take_step(turn, threat, turn.clock.seconds)
        threat.since = max(was_due, threat.since)
        turn.save(threat)
