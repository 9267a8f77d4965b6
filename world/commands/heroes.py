from django.utils.text import slugify
from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Command, command
from campaigns.events import Noted
from campaigns.fields import MAX_NAME, Ref
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.views import VIEWS
from characters import catching_up, creatures, homebrew
from characters.creatures import Creature
from characters.drafts import keeping
from characters.drafts.making import Making
from characters.drafts.plans import Entry
from characters.models import Character, Homebrew, Item
from rules.progression import XP_FOR_LEVEL
from world import newcomers, presence, stage
from world.companions import seats
from world.companions.membership import TermsChanged
from world.events import SatDown
from world.story.cues import Begun


@command("take_hero", listed=False)
class TakeHero(Command):
    """Take a ready-made hero that nobody plays, or if you have no living hero, a companion.

    A latecomer rises to the party's level, and arrives beside the others.
    """

    character: Ref

    def run(self, turn: Turn) -> None:
        assert turn.seat
        hero = creatures.lookup(turn, self.character, by_key=True)
        if hero and hero.id in (each["id"] for each in newcomers.understudies(turn)):
            newcomers.promote(turn, hero)
            _seat(turn, hero, late=False)
            turn.notify(TermsChanged(character=hero.id))
            return
        if hero is None or not hero.row.playable:
            raise refusals.not_found("hero")
        if turn.controls(hero.id):
            return
        if turn.seat_of(hero.id) or hero.dead:
            raise Refusal("hero_taken", f"{hero.row.name} has been taken. Choose another hero.")
        if late := newcomers.is_late(turn, hero):
            newcomers.catch_up(turn, hero)
        _seat(turn, hero, late=late)


@command("create_hero", listed=False)
class CreateHero(Command):
    """Make a hero of a finished draft of yours, and play them. They arrive beside the others."""

    draft: Ref
    play: bool = Field(True, description="Otherwise they wait offstage, for anyone to take.")

    def run(self, turn: Turn) -> None:
        assert turn.seat
        making = Making(turn, keeping.find(turn.seat, self.draft).draft)
        if making.draft.seat_id != turn.seat.id:
            raise refusals.forbidden("That draft is not yours to finish.")
        if making.finished:
            return
        if found := making.obstacles:
            problems = [{"where": each.where, "rule": each.rule, "detail": each.detail} for each in found]
            raise Refusal("illegal_choice", " ".join(each.detail for each in found), problems=problems)
        hero = _made(turn, making)
        if excused := " ".join(each.detail for each in making.problems):
            turn.announce(Noted(text=f"{hero.row.name}, a {hero.sheet.summary.lower()}, has rules waived. {excused}"))
        if not (making.plan.brought or making.plan.as_written):
            catching_up.outfit(turn, hero, newcomers.party(turn))
        if self.play:
            _seat(turn, hero, late=True)
        else:
            turn.refresh(None, "party")


def _made(turn: Turn, making: Making) -> Creature:
    plan, build = making.plan, making.build
    assert build
    if plan.brought:
        _shelve(turn, plan.brought.homebrew)
    row = Character(
        id=making.draft.id,
        # Always suffixed, or a key would tell that someone unseen has the same name.
        key=f"{slugify(plan.name)[: MAX_NAME // 2] or 'hero'}-{making.draft.id[:6]}",
        playable=True,
        build=build.stored(),
        overrides=plan.overrides.model_dump(mode="json", exclude_defaults=True),
        switches={"*": "ask"},
        xp=plan.xp or (plan.brought.xp if plan.brought else XP_FOR_LEVEL[build.level]),
        purse_cp=making.purse_cp,
        hp=1,
        **plan.model_dump(include={"name", "description", "backstory", "goal"}),
    )
    hero = Creature(turn, turn.save(row))
    for each in making.belongings:
        item = Item(**each.model_dump(exclude={"equipped", "attuned"}))
        creatures.hand_over(turn, item, hero)
        item.equipped, item.attuned = each.equipped, each.attuned
        turn.save(item)
    row.hp = hero.sheet.hp_max
    hero.save(turn)
    return hero


def _shelve(turn: Turn, entries: list[Entry]) -> None:
    """The homebrew that a copied hero brings. Where the campaign has an entry already, its own is used."""
    kinds = {own.slug: own.kind for own in homebrew.library_of(turn).own}
    for each in entries:
        if each.slug not in kinds:
            turn.save(Homebrew(name=each.data["name"], **dict(each)))
        elif kinds[each.slug] != each.kind:
            raise Refusal("homebrew_clash", "This campaign's homebrew has changed. Copy the hero again.")
    homebrew.reread(turn)


def _seat(turn: Turn, hero: Creature, *, late: bool) -> None:
    assert turn.seat
    others = newcomers.party(turn)
    # The first is the main one, and that is no place for the dead.
    held = [*filter(None, (creatures.lookup(turn, each) for each in turn.seat.characters if each != hero.id)), hero]
    turn.seat.characters = [each.id for each in sorted(held, key=lambda each: each.dead) if each.row.playable]
    turn.seat.save(update_fields=["characters"])
    seats.reseat(turn)
    turn.announce(Noted(text=f"{turn.seat.user.get_username()} plays {hero.row.name}."))
    turn.outbox.refresh(turn.seat, VIEWS)
    turn.refresh(None, "party", "decisions")
    newcomers.arrive(turn, hero, others if late else [])
    newcomers.take_over(turn, hero)
    if all(each.dead for each in held[:-1] if each.row.playable):
        turn.notify(SatDown(character=hero.id))


@command("begin", sender="server")
class Begin(Command):
    """Let the heroes of a new campaign take in where they stand."""

    def run(self, turn: Turn) -> None:
        turn.notify(Begun())
        for hero in creatures.heroes(turn):
            if placed := stage.occupant(turn, hero.id):
                presence.take_in(turn, placed)
