"""The jobs that write an adventure, one piece each, and what becomes of it when it is whole or cannot be mended."""

from typing import Any

from django.db import transaction

from campaigns import engine, jobs, journal, seating
from campaigns.models import Campaign, Job, Seat
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from characters.models import Character
from llm import calls, prompting
from llm.asking import ask, model_job
from llm.author import hindsight, manuscripts
from llm.author.adventure import party, pieces
from llm.author.adventure.assembly import Assembly
from llm.author.adventure.shapes import Brief, Draft
from llm.models import ModelCall, Outcome, Role
from llm.models.authoring import Manuscript
from llm.prompting import Section
from packs import install, reading
from rules import adventures
from rules.progression import XP_FOR_LEVEL
from world.models import Room

# Each piece may be corrected once. Beyond that, this many pieces in all are asked for afresh.
MOST_REPAIRS = 2
UNSOUND = "What the model wrote did not hold together, even after repairs."
CAPPED = "It reached the token cap before it was finished."
UNJOINED = "It could not be joined to the campaign as that now stands."


def failure(job: Job) -> str:
    """Why a job gave up. What was wrong with an answer is left out, since that may be a secret."""
    last = ModelCall.objects.filter(job=job).order_by("id").last()
    if not calls.usable(job.campaign):
        return CAPPED if calls.configured() else "This site no longer has a model."
    broken = last and last.outcome not in (Outcome.INVALID, Outcome.ANSWERED)
    return f"The model {Outcome(last.outcome).label}." if last and broken else UNSOUND


@transaction.atomic
def _repair_or_refuse(job: Job) -> None:
    for manuscript in manuscripts.locked(manuscripts.held_by(job)):
        if manuscript.repairs >= MOST_REPAIRS or not calls.usable(job.campaign):
            manuscripts.refuse(manuscript, failure(job))
            return
        problems = ModelCall.objects.filter(job=job).order_by("id").values_list("problem", flat=True)
        manuscript.repairs += 1
        manuscripts.go_on(manuscript, problem=" ".join(dict.fromkeys(problems)).strip())


@model_job("write_piece", fallback=_repair_or_refuse)
def write_piece(job: Job) -> None:
    manuscript = manuscripts.held_by(job).first()
    if manuscript is None:
        return
    brief, draft = Brief.model_validate(manuscript.brief), Draft.model_validate(manuscript.draft)
    piece = pieces.due(draft)
    assert piece
    faults = Section("faults", list(filter(None, [job.data["problem"]])), worth=9)
    sections = [prompting.limits(job.campaign), *pieces.sections(draft, brief, piece), faults]
    prompt = prompting.compose(f"author/adventure/{piece.name}.txt", sections, piece.shape)
    longer = ask(job, Role.AUTHOR, prompt, piece.shape, lambda said: pieces.joined(draft, brief, piece, said))
    with transaction.atomic():
        for held in manuscripts.locked(manuscripts.held_by(job)):
            held.draft, held.title = longer.model_dump(mode="json"), longer.plan.title
            if pieces.due(longer):
                manuscripts.go_on(held)
            else:
                _deliver(held, brief, longer)


def _deliver(manuscript: Manuscript, brief: Brief, draft: Draft) -> None:
    pack = Assembly(draft, brief).pack()
    try:
        (_add if manuscript.sequel else _open)(manuscript, brief, pack)
    except Refusal as refusal:
        if refusal.code == "busy":
            raise jobs.Retry(refusal.detail) from None
        if not manuscript.sequel:
            raise
        manuscripts.refuse(manuscript, UNJOINED)
    else:
        manuscript.status, manuscript.draft = Manuscript.Status.DONE, {}
        manuscript.save()


def _open(manuscript: Manuscript, brief: Brief, data: dict[str, Any]) -> None:
    campaign_id, taken = manuscript.campaign_id or "", {each["name"].casefold() for each in data["characters"]}
    data["characters"] += party.heroes(brief.level, brief.heroes, taken, manuscript.id)
    pack = reading.read(data, "The adventure")
    Campaign.objects.filter(id=campaign_id).update(name=manuscript.title, premise=pack.premise)
    seat = Seat.objects.create(campaign_id=campaign_id, user=manuscript.user, is_dm=manuscript.dm)
    install.fill(campaign_id, pack)
    with journal.unjournalled():
        Character.objects.filter(campaign=campaign_id, playable=True).update(xp=XP_FOR_LEVEL[brief.level])
    seating.invite(seat)


def _add(manuscript: Manuscript, brief: Brief, pack: dict[str, Any]) -> None:
    """Play went on meanwhile, so a foe comes back only if they are still at large."""
    campaign = Campaign.objects.get(id=manuscript.campaign_id or "")
    at_large = {foe.id for foe in hindsight.foes(Viewer(campaign, None))}
    parts = {each["key"] for each in pack["characters"]}
    body = {
        "type": "add_adventure",
        "pack": pack,
        "room": brief.room if Room.objects.filter(id=brief.room).exists() else None,
        "minutes": adventures.JOURNEY_MINUTES,
        "recast": {key: foe.id for key, foe in brief.foes.items() if key in parts and foe.id in at_large},
    }
    engine.execute_as_server(campaign.id, body)
    manuscripts.tell_the_table(campaign.id, f"A new adventure begins: {pack['title']}. {pack['premise']}")
