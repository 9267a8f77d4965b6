"""Prose after the results: from the model, by a job, or else from stock phrases, in the same command."""

from django.db import transaction

from campaigns import jobs
from campaigns.declarations import Command, command
from campaigns.events import Closing
from campaigns.happenings import reacts
from campaigns.ids import new_id
from campaigns.models import Job
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat.tactics.seam import AwaitIntents
from llm import calls, prompting
from llm.asking import model_job
from llm.drafts import Drafts
from llm.narrator import audiences, briefs, chapters, occasions, prose, stock
from llm.narrator.audiences import Exchange
from llm.narrator.orders import Order, Passage, Source
from world.events import Entered

JOB = "narrate"
LANE = "narrator"


class Untold(Step, frozen=True):
    """The first half of an exchange. It lies under the pause that broke it off, to be told with the second."""

    place: str
    order: Order
    # Whether it stops at an attempt whose roll may be still to come.
    unsettled: bool = False

    def run(self, turn: Turn) -> None:
        turn.once(_resumed).append(self)


def _resumed(viewer: Viewer) -> list[Untold]:
    return []


@reacts(Closing)
def narrate(turn: Turn, _: Closing) -> None:
    untold = turn.once(_resumed)[::-1]
    for exchange in audiences.exchanges(turn):
        order = _order(turn, exchange)
        if not order.brief:
            _tell_at_once(turn, exchange, order)
            continue
        for earlier in [each for each in untold[::-1] if each.place == exchange.place and each.order.joins(order)]:
            untold.remove(earlier)
            order = earlier.order.then(order)
        unsettled = occasions.opens_a_check(exchange.beats[-1].event)
        untold.append(Untold(place=exchange.place, order=order, unsettled=unsettled))
    for each in untold:
        _commission(turn, each)
    chapters.look_for_an_end(turn)


def _order(turn: Turn, exchange: Exchange) -> Order:
    opening, (wordings, own) = _is_the_opening(turn, exchange), stock.wordings(turn, exchange)
    for_the_model = calls.usable(turn.campaign) and not occasions.is_only_talk(turn, exchange.beats)
    for_the_model = for_the_model and (not prompting.is_small() or occasions.suits_a_small_model(exchange.beats))
    return Order(
        seats=[seat.id for seat in exchange.seats],
        wordings=[[turn.campaign.premise], *wordings] if opening else wordings,
        own=own,
        brief=briefs.of(turn, exchange, opening=opening) if for_the_model else None,
        witnesses=_witnesses(exchange),
    )


def _witnesses(exchange: Exchange) -> list[str]:
    """With no seat, it is told as the first perceiver had it."""
    readers = [each for seat in exchange.seats for each in seat.characters]
    readers = readers or [eye.character for eye in exchange.beats[0].eyes[:1] if eye.character]
    in_full = [{eye.character for eye in beat.eyes if eye.how == "full"} for beat in exchange.beats]
    return [each for each in readers if all(each in perceivers for perceivers in in_full)]


def _is_the_opening(turn: Turn, exchange: Exchange) -> bool:
    """A player's first scene, so that whoever sits down later is not left without the premise."""
    arrived = any(isinstance(beat.event, Entered) and beat.event.first_visit for beat in exchange.beats)
    if not (arrived and turn.campaign.premise and len(exchange.seats) == 1 and exchange.seats[0] == turn.seat):
        return False
    return not turn.seat.entries.filter(type=Entered.entry_type).exists()


def _tell_at_once(turn: Turn, exchange: Exchange, order: Order) -> None:
    if text := order.stock():
        ndl = audiences.script(turn, exchange).spelt() if turn.has_dm else ""
        turn.announce(Passage(id=new_id(), order=order, text=text, source="template", ndl=ndl), order.seats)


def _commission(turn: Turn, untold: Untold) -> None:
    """It is kept back while its room waits for the foes' tactics, or for the roll that settles an attempt."""
    pause = next((each for each in turn.resolutions if each.place == untold.place), None)
    if pause and (untold.unsettled or pause.stack[-1]["step"] == AwaitIntents.__name__):
        pause.stack.insert(-1, untold.stored())
        turn.save(pause)
    else:
        turn.schedule(JOB, untold.order.model_dump(mode="json"), lane=LANE)


@command("tell_passage", sender="server", lasting=True)
class TellPassage(Command):
    """Add a job's prose to the turn that it tells of, with which a rewind takes it back."""

    about: str
    order: Order
    text: str
    source: Source

    def run(self, turn: Turn) -> None:
        if self.text and self.order.brief:
            ndl = self.order.brief.script.spelt()
            told = Passage(id=new_id(), order=self.order, text=self.text, source=self.source, ndl=ndl)
            turn.announce(told, self.order.seats, about=self.about)


def _tell(job: Job, text: str, source: Source) -> None:
    jobs.submit(job, {"type": "tell_passage", "about": job.turn, "order": job.data, "text": text, "source": source})


def _without_a_call(job: Job) -> None:
    if (answer := calls.paid_answer(job)) and prose.is_prose(answer):
        _tell(job, answer.strip(), "model")
    else:
        _tell(job, Order.model_validate(job.data).stock(), "template")


@model_job(JOB, fallback=_without_a_call)
def write(job: Job) -> None:
    order = Order.model_validate(job.data)
    assert order.brief
    if job.attempts == 1 and _handed_on(job, order):
        return
    prompt = briefs.prompt(job.campaign, order.brief, order.seats)
    _tell(job, prose.write(job, prompt, order.seats, Drafts(job, order.seats)), "model")


@transaction.atomic
def _handed_on(job: Job, order: Order) -> bool:
    """When the same readers' next passage is waiting already, it takes this one's events, so that none pile up.

    The later job tells both, because a rewind of either turn cancels that one.
    """
    waiting = jobs.lane_of(job).filter(kind=JOB, ordinal__gt=job.ordinal)
    for following in waiting.select_for_update():
        later = Order.model_validate(following.data)
        if order.joins(later):
            if jobs.lane_of(job).filter(id=job.id, attempts=job.attempts).update(status=Job.Status.DONE):
                following.data = order.then(later).model_dump(mode="json")
                following.save(update_fields=["data"])
            return True
        if not set(order.seats).isdisjoint(later.seats):
            break
    return False
