"""Answering `ask`, from what the asker's character knows and the rules that anyone may read."""

from campaigns import proposals, resolutions, views
from campaigns.declarations import Command, command
from campaigns.events import DecisionOpened, Narrated
from campaigns.fields import MAX_PROSE, Prose
from campaigns.happenings import Line, reacts
from campaigns.models import Campaign, Job
from campaigns.perception import Eye
from campaigns.proposals import Proposal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from llm import prompting
from llm.asking import model_job
from llm.calls import Prompt
from llm.drafts import Drafts
from llm.narrator import knowing, lookups, memories, prose
from llm.prompting import Section
from world import stage
from world.commands import rulings
from world.commands.rulings import Ruling
from world.scene import Occupant
from world.story import journal

JOB = "answer_question"
MOST_RECALLED = 10
MOST_RECENT = 10
MOST_CHAPTERS = 3


class Explained(Narrated, frozen=True):
    """No character perceives it, so the model's words never become a memory."""

    question: str

    def tell(self, eye: Eye) -> Line:
        return Line(self.text, {"source": self.source, "question": self.question})


@reacts(DecisionOpened)
def take_a_question(turn: Turn, opened: DecisionOpened) -> None:
    if opened.kind != "ruling" or not turn.model_plays:
        return
    step = resolutions.waiting_step(turn, opened.decision)
    if isinstance(step, Ruling) and step.question and (seat := turn.seat_of(step.character)):
        turn.schedule(JOB, {"decision": opened.decision, "seats": [seat.id]}, lane=f"{JOB}:{seat.id}")


@command("explain", sender="server")
class Explain(Command):
    seats: list[str]
    question: str
    text: Prose

    def run(self, turn: Turn) -> None:
        if self.text:
            turn.announce(Explained(text=self.text, source="model", question=self.question), self.seats)


@model_job(JOB, fallback=proposals.give_up)
def answer(job: Job) -> None:
    table, seats = Viewer(job.campaign, None), job.data["seats"]
    asked = resolutions.waiting_step(table, job.data["decision"])
    if not isinstance(asked, Ruling):
        return
    borrowed = any(asked.character in seat.borrowed for seat in table.seats)
    viewer = memories.through_the_eyes_of(job.campaign, asked.character, borrowed=borrowed)
    asker = stage.occupant(viewer, asked.character)
    if asker is None or not table.model_plays:
        proposals.give_up(job)
        return
    # What the DM has yet to approve is not for the player to watch.
    vetted = job.campaign.gm == Campaign.GameMaster.ASSISTED and table.has_dm
    drafts = Drafts(job, [] if vetted else seats)
    text = prose.write(job, _prompt(viewer, asker, asked.words), seats, drafts)[:MAX_PROSE]
    body = {"type": "explain", "seats": seats, "question": asked.words, "text": text}
    says = f"To {asker.row.name}'s “{asked.words}”, answer: {text}"
    proposals.submit(
        job, [Proposal(body=body, says=says)], decision=job.data["decision"], choice=rulings.READ, asker=asker.id
    )
    drafts.withdraw()


def _prompt(viewer: Viewer, asker: Occupant, question: str) -> Prompt:
    sheet, notes = views.read(viewer, "sheet"), views.read(viewer, "journal")
    here = [*knowing.fight(views.read(viewer, "encounter")), *knowing.surroundings(views.read(viewer, "room"))]
    sections = [
        prompting.table(viewer.campaign),
        Section("hero", [*knowing.person(sheet), *knowing.numbers(sheet)], worth=5, keep=2),
        Section("journal", [*knowing.tasks(notes), *knowing.facts(notes)], worth=3),
        Section("promises", knowing.promises(views.read(viewer, "promises")), worth=4),
        Section("people", knowing.people(views.read(viewer, "people")), worth=3),
        Section("here", here, worth=6, keep=3),
        *(_remembered(viewer, asker.id, question) if asker.row.playable and not viewer.borrows(asker.id) else ()),
        Section("rules", lookups.named_in(viewer, question), worth=6),
        Section("question", [question], worth=9, keep=1),
    ]
    return prompting.compose("question.txt", sections)


def _remembered(viewer: Viewer, hero: str, question: str) -> list[Section]:
    noted = [each["text"] for each in journal.written_down(viewer, memories.any_word_of(question))][-MOST_RECALLED:]
    recent = list(memories.of(hero).values_list("text", flat=True)[:MOST_RECENT])
    return [
        Section("story", memories.chapters([hero], MOST_CHAPTERS), worth=2, oldest_first=True),
        Section("recalled", [*memories.about(hero, question, MOST_RECALLED), *noted], worth=7),
        Section("lately", recent[::-1], worth=4, oldest_first=True),
    ]
