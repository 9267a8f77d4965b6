"""What each faction thinks of each character, why, and what that does to first meetings and prices."""

from collections.abc import Iterator
from fractions import Fraction
from math import prod

from campaigns.happenings import Notice
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters.creatures import Creature
from characters.models import Character
from rules import regard, reputation
from social import hearts
from social.goods import shops
from social.models import Faction, Reputation, ReputationChange
from social.town import factions
from social.town.events import ReputationMoved, StandingShown
from social.town.factions import Body, FactionSpec
from world import knowledge, stage
from world.knowledge import Kind
from world.story import cues, rows

State = Reputation.State
CUE = "reputation"


class Reconsidered(Notice, frozen=True):
    """A faction has changed its mind about someone."""

    character: str


def _stored(viewer: Viewer) -> dict[tuple[str, str], Reputation]:
    return {(each.faction_id, each.character_id): each for each in viewer.fetch(Reputation.objects.all())}


def held(body: Body, who: Creature) -> Reputation:
    """The stored one, or the unsaved one that they start with."""
    start = body.spec.start if who.row.playable else regard.START
    fresh = Reputation(faction_id=body.row.id, character_id=who.id, score=start, shown_score=start)
    return who.viewer.once(_stored).get((body.row.id, who.id), fresh)


def store(turn: Turn, row: Reputation) -> None:
    turn.once(_stored)[row.faction_id, row.character_id] = turn.save(row)
    if not cues.awaited(turn, factions.WATCHFUL):
        cues.reindex(turn)


def is_hostile(score: int) -> bool:
    return regard.band(score) == "hostile"


def fine(body: Body, score: int, state: str) -> int | None:
    """In copper, if there is anything to make amends for and the faction takes coin."""
    owing = state == State.EXILED or (is_hostile(score) and score < body.spec.start)
    return reputation.fine(score, body.spec.fine) if owing and body.spec.fine else None


def _state_after(body: Body, row: Reputation, change: int) -> str:
    if row.state == State.EXILED:
        return State.REDEEMED if change > 0 and row.score >= reputation.REDEEMED_AT else row.state
    return State.EXILED if change < 0 and body.spec.rooms and row.score < reputation.EXILE_BELOW else row.state


def move(
    turn: Turn,
    body: Body,
    who: Creature,
    change: int,
    cause: str,
    *,
    state: str | None = None,
    fact: str = "",
    spilled: bool = False,
) -> ReputationChange:
    """Change one faction's mind, and no other's. Exile and its end follow from the score unless a `state` is given."""
    row = held(body, who)
    before, was = row.score, row.state
    row.score += regard.shift(before, change, 0, capped=False)
    row.state = _state_after(body, row, change) if state is None else state
    row.warned_at = row.warned_at if row.state == was else None
    store(turn, row)
    why = {"cause": cause, "fact": fact, "spilled": spilled, "at": turn.clock.seconds}
    record = turn.save(ReputationChange(reputation=row, change=row.score - before, **why))
    turn.refresh([], "standing")
    if (row.score, row.state) != (before, was):
        moved = ReputationMoved(
            faction=body.row.id,
            name=body.spec.name,
            who=who.who,
            before=before,
            after=row.score,
            state=row.state,
            cause=cause,
        )
        turn.emit(moved, [])
        turn.notify(Reconsidered(character=who.id))
        cues.stir(turn, CUE)
    return record


def spill(turn: Turn, body: Body, change: int) -> Iterator[tuple[Body, int, str]]:
    """What one faction's change of mind does to each of its allies and rivals, with the cause."""
    for other in factions.every(turn):
        ally = body.allied_to(other)
        if (ally or body.rival_of(other)) and (share := reputation.spill(change, ally=ally)):
            view = "good" if change > 0 else "bad"
            yield other, share, f"the {view} opinion of {body.spec.name}, {'its ally' if ally else 'its rival'}"


def redeem(turn: Turn, body: Body, who: Creature, cause: str) -> None:
    move(turn, body, who, max(0, reputation.REDEEMED_AT - held(body, who).score), cause, state=State.REDEEMED)


def known_to(who: Creature) -> list[Body]:
    """Those that they were told of, belong to, or have met a member of."""
    viewer, every = who.viewer, factions.every(who.viewer)
    ids = knowledge.subjects(viewer, who.id, Kind.MET) if every else []
    met = {who.row.key, *(each.key for each in viewer.fetch(Character.objects.filter(id__in=ids)))}
    return [each for each in every if held(each, who).revealed or (not each.spec.hidden and each.people & met)]


def show(turn: Turn, body: Body, who: Creature, *, reveal: bool = False) -> None:
    """Someone finds out how they stand. A hidden faction shows nothing until it is revealed."""
    row = held(body, who)
    news = reveal and not row.revealed
    if not news and (
        (row.shown_score, row.shown_state) == (row.score, row.state) or (body.spec.hidden and not row.revealed)
    ):
        return
    band, decreed = regard.band(row.score), bool(row.state) and row.state != row.shown_state
    told = news or decreed or band != regard.band(row.shown_score)
    row.shown_score, row.shown_state, row.revealed = row.score, row.state, True
    store(turn, row)
    turn.refresh([who.id], "standing", "people")
    if told and (present := stage.occupant(turn, who.id)):
        event = StandingShown(
            faction=body.row.id, name=body.spec.name, who=who.who, band=band, state=row.state, decreed=decreed
        )
        present.scene.emit(turn, event, [present])


def _colour(npc: Creature, toward: Creature) -> list[tuple[str, int]]:
    scores = ((body.spec.name, held(body, toward).score) for body in factions.of(npc))
    return [(f"their reputation with {name}", reputation.first_impression(score)) for name, score in scores]


def _as_taken(keeper: Creature, customer: Creature) -> list[Reputation]:
    bodies = [] if keeper.fools(customer.id) else factions.of(keeper)
    return [held(body, hearts.whom(keeper, customer)) for body in bodies]


def _price_factor(keeper: Creature, customer: Creature) -> Fraction:
    return Fraction(prod(reputation.PRICE_FACTORS[regard.band(each.score)] for each in _as_taken(keeper, customer)))


def _ban(keeper: Creature, customer: Creature) -> Refusal | None:
    exiled = any(each.state == State.EXILED for each in _as_taken(keeper, customer))
    return Refusal("exiled", "They may not trade with an exile.") if exiled else None


def _waiting_for(viewer: Viewer) -> Iterator[str]:
    if specs := [rows.written(FactionSpec, each) for each in viewer.fetch(Faction.objects.all())]:
        yield factions.ANY
        if any(is_hostile(each.start) for each in specs) or viewer.fetch(Reputation.objects.all()):
            yield factions.WATCHFUL


hearts.FIRST_IMPRESSIONS.append(_colour)
shops.PRICE_FACTORS.append(_price_factor)
shops.BANS.append(_ban)
cues.WAITING.append(_waiting_for)
