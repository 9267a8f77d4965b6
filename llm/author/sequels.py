"""What comes next: a few premises, at an ending or when asked, and the writing of the one that is picked."""

from django.db import transaction
from pydantic import BaseModel

from campaigns import engine, refusals
from campaigns.happenings import reacts
from campaigns.models import Campaign, Job, Seat
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import levelling
from llm import calls, prompting, rations
from llm.asking import Misfit, ask, model_job
from llm.author import hindsight, manuscripts, writing
from llm.author.adventure.shapes import LONGEST_PREMISE, Brief
from llm.author.manuscripts import BUSY, Status
from llm.author.wording import Text, Title, tidy
from llm.models import Role
from llm.models.authoring import Manuscript
from llm.prompting import Section
from rules import adventures
from rules.adventures import Length
from world import stage
from world.story import endings
from world.story.questing import QuestMoved

MOST_OFFERS = 3
READY = "The author has ideas for what comes next. {} can choose one on the campaign's Adventures page."


class Sequel(BaseModel):
    title: Title
    premise: Text


class Sequels(BaseModel):
    sequels: list[Sequel]


def check_chooser(seat: Seat) -> None:
    if not (seat.is_dm or (seat.is_owner and not seat.campaign.seats.filter(is_dm=True).exists())):
        raise refusals.forbidden("That is for the DM, or for the campaign's owner when it has no DM.")


def latest(campaign_id: str) -> Manuscript | None:
    return Manuscript.objects.filter(campaign=campaign_id, sequel=True).order_by("created_at").last()


def _free(seat: Seat) -> Campaign:
    """Lock the campaign, if it may have a sequel begun now."""
    check_chooser(seat)
    manuscripts.check_offered()
    rations.check(seat)
    campaign = engine.lock(seat.campaign_id)
    if not calls.usable(campaign):
        raise Refusal("no_model", "This campaign has reached its token cap.")
    if (last := latest(campaign.id)) and last.status in BUSY:
        raise Refusal("already_writing", "The author is at work on this campaign already. Wait for it, or stop it.")
    return campaign


def _ponder(campaign: Campaign) -> Manuscript:
    manuscript = Manuscript(user_id=campaign.owner_id, campaign=campaign, sequel=True, status=Status.PONDERING)
    manuscripts.go_on(manuscript, "offer_sequels")
    return manuscript


@transaction.atomic
def ask_for_offers(seat: Seat) -> Manuscript:
    return _ponder(_free(seat))


@transaction.atomic
def write(seat: Seat, premise: str, length: Length) -> Manuscript:
    """The premise is one of the offers, or the chooser's own."""
    viewer = Viewer(_free(seat), None)
    scene, size = stage.focus(viewer), min(max(len(hindsight.party(viewer)), 1), adventures.MOST_HEROES)
    brief = Brief(
        premise=premise,
        length=length,
        level=levelling.party_level(viewer),
        heroes=size,
        story=hindsight.story(viewer),
        foes={f"survivor-{number}": foe for number, foe in enumerate(hindsight.foes(viewer), 1)},
        room=scene.id if scene else "",
    )
    manuscript = Manuscript(user=seat.user, campaign=viewer.campaign, sequel=True, brief=brief.model_dump())
    manuscripts.go_on(manuscript)
    return manuscript


@reacts(QuestMoved)
def at_an_ending(turn: Turn, moved: QuestMoved) -> None:
    if turn.model_plays and manuscripts.offered() and endings.is_the_end(turn, moved):
        turn.schedule("think_ahead", {})


@model_job("think_ahead")
@transaction.atomic
def think_ahead(job: Job) -> None:
    campaign, last = engine.lock(job.campaign_id), latest(job.campaign_id)
    if last is None or last.status not in BUSY:
        _ponder(campaign)


@transaction.atomic
def _give_up(job: Job) -> None:
    for manuscript in manuscripts.locked(manuscripts.held_by(job)):
        manuscripts.refuse(manuscript, writing.failure(job))


def _some(said: Sequels) -> list[dict[str, str]]:
    if not said.sequels:
        raise Misfit(f"Give {MOST_OFFERS} sequels.")
    return [
        {"title": each.title, "premise": tidy(each.premise, LONGEST_PREMISE)} for each in said.sequels[:MOST_OFFERS]
    ]


@model_job("offer_sequels", fallback=_give_up)
def offer_sequels(job: Job) -> None:
    viewer = Viewer(job.campaign, None)
    sections = [
        prompting.limits(job.campaign),
        Section("story", hindsight.story(viewer) or ["Nothing has happened yet."]),
        Section("survivors", [foe.called for foe in hindsight.foes(viewer)], worth=7),
    ]
    offers = ask(job, Role.AUTHOR, prompting.compose("author/sequels.txt", sections, Sequels), Sequels, _some)
    if manuscripts.held_by(job).update(status=Status.OFFERED, offers=offers):
        manuscripts.tell_the_table(job.campaign_id, READY.format("The DM" if viewer.has_dm else "The table's owner"))
