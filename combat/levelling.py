"""XP and levels. They live here because a fight earns the one and holds up the other."""

from random import SystemRandom

from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Phrase, Ref
from campaigns.happenings import Event, Line, reacts
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures, levelling, secrecy
from characters.advancement import UNFINISHED, Advance
from characters.creatures import Creature
from characters.drafts.plans import Answers
from combat.events import FightEnded
from combat.fight import fight_of
from rules.builds import MAX_LEVEL, Build, Slugs
from rules.progression import XP_FOR_LEVEL
from rules.sheet import Overrides
from world import stage
from world.editing.characters import MAX_COUNT

MAX_AWARD = 1_000_000


class XpAwarded(Event, frozen=True):
    entry_type = "xp"
    hero: Who
    amount: int
    reason: str

    def tell(self, eye: Eye) -> Line:
        why = f": {self.reason.rstrip('.')}" if self.reason else ""
        return Line(f"{eye.does(self.hero, 'gain')} {self.amount:,} XP{why}.", {"xp": self.amount})


class LevelGained(Event, frozen=True):
    entry_type = "level"
    hero: Who
    summary: str
    hp: int

    def tell(self, eye: Eye) -> Line:
        text = f"{eye.does(self.hero, 'are')} now a {self.summary.lower()}, with {self.hp} more HP."
        return Line(text, {"hero": self.hero.id})


class Reward(Command):
    target: Ref | None = Field(None, title="Hero", description="By default, every living hero that someone plays.")

    def heroes(self, turn: Turn) -> list[Creature]:
        chosen = _party(turn) if self.target is None else [creatures.find(turn, self.target)]
        if not chosen or not chosen[0].row.build:
            raise Refusal("no_character", "That takes a hero with a class.")
        return chosen

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        party = {hero.id: hero.row.name for hero in _party(viewer)}
        return {"target": party} if party else None


def _party(viewer: Viewer) -> list[Creature]:
    return [hero for hero in creatures.heroes(viewer) if hero.row.build and viewer.seat_of(hero.id) and not hero.dead]


@command("award_xp", label="Award XP", sender="dm")
class AwardXp(Reward):
    """Give one hero this much XP, or with none named, each of them."""

    amount: int = Field(ge=1, le=MAX_AWARD)
    reason: Phrase = ""

    def run(self, turn: Turn) -> None:
        for hero in self.heroes(turn):
            with levelling.watching(turn, hero):
                hero.row.xp = min(MAX_COUNT, hero.row.xp + self.amount)
                hero.save(turn)
                event = XpAwarded(hero=hero.who, amount=self.amount, reason=self.reason)
                turn.announce(event, levelling.seats_of(turn, hero))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return super().offer(viewer) if levelling.by_xp(viewer) else None


@command("grant_level", label="Grant a level", sender="dm")
class GrantLevel(Reward):
    """Let one hero gain a level whatever their XP, or with none named, each of them."""

    def run(self, turn: Turn) -> None:
        rising = [hero for hero in self.heroes(turn) if levelling.due(turn, hero) < MAX_LEVEL]
        if not rising:
            raise Refusal("highest_level", f"Level {MAX_LEVEL} is the highest.")
        for hero in rising:
            with levelling.watching(turn, hero):
                hero.row.levels_granted += 1
                hero.save(turn)


@command("level_up", listed=False)
class LevelUp(Command):
    """Take a level that is ready. Whatever it asks that `choices` leaves out is chosen for you."""

    class_: Phrase = Field("", alias="class", description="By default, the class of the last level.")
    choices: Answers = Field({}, description="By question. Earlier picks stay wherever there is room for them.")
    waive: Slugs = Field((), description="For the DM: the rules that this level may break.")

    def run(self, turn: Turn) -> None:
        hero = stage.actor(turn)
        if refusal := hindrance(turn, hero):
            raise refusal
        if self.waive and not turn.is_dm:
            raise refusals.forbidden("Only the DM can waive a rule.")
        advance = advance_of(turn, hero, self.class_)
        advance.answer_strictly(self.choices)
        self._check(advance)
        advance.complete(SystemRandom(), self.waive)
        row, before = hero.row, hero.sheet
        if levelling.earned(turn, hero) == before.level:
            row.levels_granted -= 1
            if levelling.by_xp(turn):
                row.xp = max(row.xp, XP_FOR_LEVEL[before.level + 1])
        row.build = advance.build.stored()
        overrides = advance.carried_on(Overrides.model_validate(row.overrides))
        row.overrides = overrides.model_dump(mode="json", exclude_defaults=True)
        gained = hero.sheet.hp_max - before.hp_max
        row.hp = max(1, row.hp + gained) if hero.up else row.hp
        hero.save(turn)
        audience: list[str] | None = None if row.playable else []
        turn.announce(LevelGained(hero=hero.who, summary=hero.sheet.summary, hp=gained), audience)

    def _check(self, advance: Advance) -> None:
        if broken := [each for each in advance.problems if each.rule not in (UNFINISHED, *self.waive)]:
            problems = [{"where": each.where, "rule": each.rule, "detail": each.detail} for each in broken]
            raise Refusal("illegal_choice", " ".join(each.detail for each in broken), problems=problems)


def hindrance(viewer: Viewer, hero: Creature) -> Refusal | None:
    """Why they cannot take a level now."""
    if hero.dead:
        return Refusal("dead", f"{hero.row.name} is dead.")
    if viewer.borrows(hero.id):
        return Refusal("forbidden", f"{hero.row.name}'s next level is for their own player to take.", 403)
    if hero.sheet.level == MAX_LEVEL:
        return Refusal("highest_level", f"Level {MAX_LEVEL} is the highest.")
    if not levelling.ready(viewer, hero):
        needed = levelling.next_xp(viewer, hero)
        when = f"at {needed:,} XP, and they have {hero.row.xp:,}" if needed else "when the DM grants it"
        return Refusal("no_level_ready", f"{hero.row.name}'s next level comes {when}.")
    if fight_of(stage.occupant(viewer, hero.id)):
        return Refusal("fight_in_progress", "A new level must wait until the fighting is over.")
    return None


def advance_of(viewer: Viewer, hero: Creature, class_: str) -> Advance:
    return Advance(Build.model_validate(hero.row.build), class_, secrecy.readable(viewer))


@reacts(FightEnded)
def tell_of_levels_won(turn: Turn, event: FightEnded) -> None:
    for hero_id in sorted(event.rewarded):
        hero = creatures.find(turn, hero_id)
        levelling.tell_if_risen(turn, hero, levelling.due(turn, hero, hero.row.xp - event.xp))
