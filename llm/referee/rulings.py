"""The referee's job on a ruling: free text to read, or a spell or feature that the rules cannot run."""

from campaigns import proposals, resolutions
from campaigns.events import DecisionOpened
from campaigns.happenings import reacts
from campaigns.models import Job
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat.casting.outcomes import RuleOnPower
from llm import asking
from llm.models import Role
from llm.referee import verdicts
from llm.referee.reading import Reader
from llm.referee.shapes import Verdict
from world import stage
from world.commands.rulings import READ, Ruling

JOB = "referee"


@reacts(DecisionOpened)
def take_up(turn: Turn, opened: DecisionOpened) -> None:
    ruling = resolutions.waiting_step(turn, opened.decision) if opened.kind == "ruling" and turn.model_plays else None
    if isinstance(ruling, Ruling) and not ruling.question and (asker := stage.occupant(turn, ruling.character)):
        seats = [seat.id for seat in turn.seats if ruling.character in seat.characters]
        turn.schedule(JOB, {"decision": opened.decision, "seats": seats}, lane=asking.referee_lane(asker.scene.id))


@asking.model_job(JOB, fallback=proposals.give_up)
def rule(job: Job) -> None:
    decision, seats, viewer = job.data["decision"], job.data["seats"], Viewer(job.campaign, None)
    ruling = resolutions.waiting_step(viewer, decision)
    if not isinstance(ruling, Ruling):
        return
    if not stage.occupant(viewer, ruling.character):
        made, choice = [], "lapse"
    elif isinstance(ruling, RuleOnPower):
        judge = verdicts.Judge(job.campaign, ruling)
        made = asking.ask(job, Role.REFEREE, judge.prompt, Verdict, judge.proposals, seats)
        choice = READ if made else "deny"
    else:
        reader = Reader(job.campaign, ruling.character, ruling.words)
        made = asking.ask(job, Role.REFEREE, reader.prompt, reader.shape, reader.understand, seats).proposals
        choice = READ
    proposals.submit(job, made, decision=decision, choice=choice, asker=ruling.character)
