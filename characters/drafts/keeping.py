"""Finding a seat's drafts, and every way in which one changes."""

from collections.abc import Callable, Collection, Sequence
from functools import wraps
from random import SystemRandom
from typing import Concatenate, Literal

from django.db import transaction
from django.db.models import QuerySet

from campaigns import engine, refusals
from campaigns.ids import could_name_a_row
from campaigns.models import Seat
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from characters import building
from characters.building import scores
from characters.compendium.classes import class_slugs
from characters.drafts import names, plans
from characters.drafts.making import REQUIRED, Making, may_waive
from characters.drafts.plans import DraftChanges, Plan
from characters.models import Character, Draft
from rules.abilities import ABILITIES
from rules.dice import SystemDice
from rules.errors import RuleError

MOST_OPEN = 10

Part = Literal[building.Step, "story"]


def unfinished(campaign_id: str) -> QuerySet[Draft]:
    made = Character.objects.filter(campaign=campaign_id).values("id")
    return Draft.objects.filter(seat__campaign=campaign_id).exclude(id__in=made).select_related("seat__user")


def open_to(seat: Seat) -> QuerySet[Draft]:
    """A seat's own open drafts, and for whoever may waive, everyone's."""
    drafts = unfinished(seat.campaign_id).filter(discarded=False)
    return drafts if may_waive(seat) else drafts.filter(seat=seat)


def find(seat: Seat, draft_id: str, *, lock: bool = False) -> Making:
    drafts = Draft.objects.filter(seat__campaign=seat.campaign_id, discarded=False)
    drafts = drafts.select_for_update(of=["self"]) if lock else drafts
    draft = drafts.filter(id=draft_id).first() if could_name_a_row(draft_id) else None
    if draft is None or not (draft.seat_id == seat.id or may_waive(seat)):
        raise refusals.not_found("draft")
    return Making(Viewer.at(seat), draft)


@transaction.atomic
def start(seat: Seat) -> Draft:
    engine.lock(seat.campaign_id)
    own = unfinished(seat.campaign_id).filter(seat=seat)
    if own.filter(discarded=False).count() >= MOST_OPEN:
        raise Refusal("too_many", f"You have {MOST_OPEN} heroes in the making. Finish or discard one first.")
    spare = own.filter(discarded=True).first()
    draft = Draft(seat=seat, rolls=spare.rolls if spare else [])
    if spare:
        spare.delete()
    draft.save()
    return draft


def _changing[**P](
    change: Callable[Concatenate[Making, P], None],
) -> Callable[Concatenate[Seat, str, P], Making]:
    """Run a change to one's own open draft under its lock, and give the draft as it then stands."""

    @wraps(change)
    def run(seat: Seat, draft_id: str, /, *args: P.args, **kwargs: P.kwargs) -> Making:
        with transaction.atomic():
            making = find(seat, draft_id, lock=True)
            if making.draft.seat_id != seat.id:
                raise refusals.forbidden("That draft is not yours to change.")
            if making.finished:
                raise Refusal("draft_finished", f"{making.plan.name} is made already.")
            try:
                change(making, *args, **kwargs)
            except RuleError as error:
                raise Refusal(error.code, error.detail, 400) from None
            making.draft.save()
        return Making(making.viewer, making.draft)

    return run


def _keep(making: Making, plan: Plan) -> None:
    making.draft.plan = plan.stored()


def _tell(making: Making, text: str) -> None:
    engine.execute_as_server(making.viewer.campaign.id, {"type": "note", "text": text})


@_changing
def change(making: Making, changes: DraftChanges) -> None:
    _keep(making, plans.changed(making.plan, changes, making.party_level, making.library))


@_changing
def choose_for_me(making: Making, parts: Sequence[Part] = ()) -> None:
    """Finish these parts, or with none named, the whole hero. Legal choices that were made stay."""
    random, plan, waived = SystemRandom(), making.plan, making.draft.waived
    build = making.build or building.fresh(random.choice(class_slugs()), making.party_level)
    if build.method == "rolled" and (not parts or "abilities" in parts):
        _roll(making)
        build = build.but(rolled=making.rolled)
    for step in [part for part in parts if part != "story"] if parts else [None]:
        build = building.choose_for_me(build, step, random, making.library, waived)
    name = plan.name
    if (not parts or "story" in parts) and (not name or name.casefold() in making.hero_names):
        name = names.invent(random, making.hero_names)
    _keep(making, plan.model_copy(update={"build": build, "name": name}))


@_changing
def roll(making: Making) -> None:
    """Roll the six scores, unless they are rolled, and use them."""
    if making.build is None:
        raise RuleError("no_class", "Choose a class first.")
    _roll(making)
    build = making.build.but(method="rolled", rolled=making.rolled)
    abilities = scores.shared_out(build.but(abilities={}), making.rolled)
    if making.build.method != "rolled" or sorted(build.abilities.values()) != sorted(making.rolled):
        _keep(making, making.plan.model_copy(update={"build": build.but(abilities=abilities)}))


def _roll(making: Making) -> None:
    """A player has one set of rolls, in whichever draft, until a hero is made."""
    draft = making.draft
    if draft.rolls:
        return
    engine.lock(making.viewer.campaign.id)
    earlier = unfinished(making.viewer.campaign.id).filter(seat=draft.seat_id).exclude(rolls=[]).first()
    draft.rolls = earlier.rolls if earlier else [[SystemDice().face(6) for _ in range(4)] for _ in ABILITIES]
    if earlier is None:
        rolled = ", ".join(map(str, making.rolled))
        _tell(making, f"{draft.seat.user.get_username()} rolls the scores of a new hero: {rolled}.")


@_changing
def ask(making: Making) -> None:
    if not any(problem.rule not in REQUIRED for problem in making.obstacles):
        raise Refusal("no_change", "This hero breaks no rule.")
    if not making.draft.asking:
        making.draft.asking = True
        player = making.draft.seat.user.get_username()
        _tell(making, f"{player} asks for a rule to be waived for a new hero. See “Heroes in the making” in the menu.")


@_changing
def discard(making: Making) -> None:
    making.draft.discarded, making.draft.plan = True, {}


@transaction.atomic
def waive(seat: Seat, draft_id: str, rules: Collection[str]) -> Making:
    """Say which rules a draft may break, in place of any said before. Even none answers the player's asking."""
    making = find(seat, draft_id, lock=True)
    if not may_waive(seat):
        raise refusals.forbidden("Only the DM can waive a rule, or the owner at a table with no DM.")
    draft = making.draft
    waivable = {problem.rule for problem in making.problems}.union(draft.waived, ["party-level"]) - REQUIRED
    if strange := sorted(set(rules) - waivable):
        listed = ", ".join(sorted(waivable))
        raise Refusal("unknown_slug", f"There is no rule “{strange[0]}” to waive here. These can be: {listed}.", 400)
    news = draft.asking or set(rules) != set(draft.waived)
    draft.waived, draft.asking = sorted(set(rules)), False
    draft.save()
    if news and draft.seat_id != seat.id:
        what = {0: "no rule", 1: "a rule"}.get(len(draft.waived), f"{len(draft.waived)} rules")
        _tell(making, f"{seat.user.get_username()} waives {what} for {draft.seat.user.get_username()}'s new hero.")
    return Making(making.viewer, draft)
