"""The one call in which the world acts unprompted: as a scene opens, and when play has stalled."""

from typing import Literal

from pydantic import BaseModel

from campaigns import proposals
from campaigns.happenings import reacts
from campaigns.models import Job
from campaigns.proposals import Proposal
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat.fight import fight_in
from combat.models import PreparedEncounter
from llm import prompting
from llm.asking import ask, model_job, referee_lane
from llm.director import directions, moves, nudges, strife
from llm.director.directions import heroes_in
from llm.director.moves import Move
from llm.models import Role
from llm.models.directing import Played
from llm.prompting import Section
from llm.referee.sheet import Sheet
from llm.voice.cues import cue
from social import reactions
from social.models.requests import Motive, Topic
from social.talk import company
from world import stage
from world.companions import roster
from world.events import Entered
from world.scene import Occupant, Scene

JOB = "direct"
# The moves that give players something new to act on.
HEADWAY = {"tell", "clue", "threat", "quest", "arrive", "introduce", "encounter", "attack", "monsters", "betray"}

Why = Literal["opening", "idle", "asked"]


class Occasion(BaseModel, frozen=True):
    """A job's data."""

    why: Why
    room: str
    # Who walked in. When play has stalled it is for the quietest.
    hero: str = ""
    # Those who are waiting for it. That the world might act unasked is a secret.
    seats: list[str] = []


class WorldMoves(BaseModel):
    moves: list[Move]


def schedule(turn: Turn, occasion: Occasion) -> None:
    turn.schedule(JOB, occasion.model_dump(mode="json"), lane=referee_lane(occasion.room))


def _has_business(npc: Occupant) -> bool:
    """Someone of whom nothing is written but their looks would only fill the air."""
    written = npc.row.secret or npc.row.greeting or npc.row.persona
    return bool(written or company.rows_of(Motive, npc) or company.rows_of(Topic, npc))


class OpenScene(Step, frozen=True):
    """It follows whatever the arrival set off. Each NPC, and each fight that lies in wait, opens one scene."""

    room: str

    def run(self, turn: Turn) -> None:
        scene = stage.scene(turn, self.room)
        if not scene or fight_in(scene) or not (heroes := heroes_in(scene)):
            return

        def is_new(subject: str) -> bool:
            return not directions.was_played(turn, Played.Kind.OPENING, subject)

        others = (each for each in scene.occupants if each.can_act and is_new(each.id) and not roster.in_party(each))
        fresh = [each.id for each in others if any(map(each.sees, heroes)) and _has_business(each)]
        waiting = turn.fetch(PreparedEncounter.objects.filter(room=scene.id))
        fresh += [each.id for each in waiting if is_new(each.id) and strife.is_ready(each, scene)]
        for each in fresh:
            directions.note(turn, Played.Kind.OPENING, each)
        if fresh:
            hero = scene.get(turn.character_id)
            schedule(turn, Occasion(why="opening", room=scene.id, hero=(hero if hero in heroes else heroes[0]).id))


@reacts(Entered)
def come_upon(turn: Turn, entered: Entered) -> None:
    if turn.model_plays and (hero := stage.occupant(turn, entered.mover.id)):
        turn.push_last(OpenScene(room=hero.scene.id), hero.scene.id)


def _stage(viewer: Viewer, occasion: Occasion) -> Occupant | None:
    """The hero whom it is for, unless the moment has passed."""
    scene: Scene | None = stage.scene(viewer, occasion.room)
    if not scene or fight_in(scene):
        return None
    return next((each for each in heroes_in(scene) if each.id == occasion.hero), None) or nudges.quietest(scene)


def _by_rule(hero: Occupant, occasion: Occasion) -> list[Proposal]:
    found = occasion.why != "opening" and nudges.by_rule(hero.scene, hero.id, asked=occasion.why == "asked")
    return [found.proposed(hero.viewer)] if found else []


def _greeting(hero: Occupant) -> list[Proposal]:
    owing = [each for each in company.talkers_around(hero) if each.sees(hero) and reactions.owes_a_greeting(each, hero)]
    return [cue(min(owing, key=hero.feet_to).id, hero.id, purpose="greet")] if owing else []


def _plainly(job: Job) -> None:
    occasion = Occasion.model_validate(job.data)
    if (hero := _stage(Viewer(job.campaign, None), occasion)) and (found := _by_rule(hero, occasion)):
        proposals.submit(job, found)


@model_job(JOB, fallback=_plainly)
def direct(job: Job) -> None:
    occasion = Occasion.model_validate(job.data)
    if (hero := _stage(Viewer(job.campaign, None), occasion)) is None:
        return
    if occasion.why == "opening" and prompting.is_small():
        # It would take a minute to choose the same.
        proposals.submit(job, _greeting(hero))
        return
    sheet, stalled = Sheet.of_room(job.campaign, occasion.room), occasion.why != "opening"
    sections = [prompting.table(job.campaign), sheet.place(), *moves.sections(sheet, hero.id, stalled=stalled)]
    handle = sheet.name("person", hero.id, hero.row.name)
    sections += [sheet.recent(hero.id), Section("hero in question", [handle], worth=9, keep=1)]
    prompt = prompting.compose("stalled.txt" if stalled else "opening.txt", sections, WorldMoves)

    def vet(answer: WorldMoves) -> list[Proposal]:
        found = moves.proposals(sheet, answer.moves, hero.id, stalled=stalled)
        return found if any(each.do in HEADWAY for each in answer.moves) else [*found, *_by_rule(hero, occasion)]

    if found := ask(job, Role.REFEREE, prompt, WorldMoves, vet):
        proposals.submit(job, found)
