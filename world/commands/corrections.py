"""What a table with no DM may put right. Heroes' health is known to all; a pack is known only to its own player."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from campaigns import jobs, motions, refusals
from campaigns.declarations import Choices, Command, command
from campaigns.events import Noted
from campaigns.fields import Mention, Name, Ref
from campaigns.masks import Remembered
from campaigns.models import Job, Seat
from campaigns.motions import Matter, Proposing
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures, stacks
from characters.compendium import items as published
from characters.creatures import Creature
from characters.models import Character, Item
from rules import health
from rules.conditions import Condition
from rules.wording import the
from world import harm, stage
from world.commands.dm import MAX_AMOUNT, SetCondition
from world.events import ItemMoved
from world.scene import Occupant

Few = Annotated[int, Field(ge=1, le=20)]


class Correction(Matter, frozen=True):
    """Hit points are kept as a difference, so that a blow which lands while the table decides still counts."""

    kind = "correction"
    # In its own turn, which everyone thus knows of and can undo.
    reports = True
    hero: str
    change: Literal["hp", "gain", "lose", "on", "off"]
    amount: int = 0
    # A slug to gain or a condition, or the ids of the items to lose.
    what: tuple[str, ...] = ()

    def carry(self, turn: Turn, proposer: Seat) -> None:
        turn.schedule("correction", {"correction": self.model_dump(mode="json")}, lane="corrections")

    def run(self, turn: Turn) -> None:
        hero = stage.occupant(turn, self.hero)
        held = [item for item in hero.items if item.id in self.what] if hero else []
        if hero is None or hero.dead or (self.change == "lose" and not held):
            turn.announce(Noted(text=f"It is too late to {self.words}."))
            return
        turn.announce(Noted(text=f"Done, as the table agreed: {self.words}."))
        if self.change == "hp":
            _shift_hp(turn, hero, self.amount)
        elif self.change == "gain":
            _gain(turn, hero, self.what[0], self.amount)
        elif self.change == "lose":
            _lose(turn, hero, held)
        else:
            fields = {"target": hero.id, "condition": self.what[0], "on": self.change == "on"}
            SetCondition.model_validate(fields).run(turn)


def _shift_hp(turn: Turn, hero: Occupant, amount: int) -> None:
    before = hero.health
    if amount > 0:
        hero.set_health(turn, health.heal(before, amount, hero.sheet.hp_max))
        healed = harm.Healed(target=hero.who, amount=hero.row.hp - before.hp, temporary=False, hp=hero.row.hp)
        hero.show(turn, healed)
    elif hero.up:
        # Not damage: nothing resists it, and it breaks no concentration.
        hero.set_health(turn, replace(before, hp=max(1, before.hp + amount)))
        hero.scene.refresh(turn, "room")


def _gain(turn: Turn, hero: Occupant, slug: str, count: int) -> None:
    good = published.item(slug)
    for _ in range(count):
        item = Item(slug=good.slug, name=good.name)
        creatures.hand_over(turn, item, hero)
    hero.scene.emit(
        turn, ItemMoved(by=hero.who, item=item.id, called=the(_some(good.name, count)), verb="receive"), [hero]
    )
    hero.save(turn)


def _lose(turn: Turn, hero: Occupant, items: list[Item]) -> None:
    hero.scene.emit(turn, ItemMoved(by=hero.who, item=items[0].id, called=stacks.called(items), verb="lose"), [hero])
    for item in items:
        creatures.hand_over(turn, item, None)
        turn.delete(item)
    hero.save(turn)


def _some(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ×{count}"


@command("make_correction", sender="server")
class MakeCorrection(Command):
    correction: Correction

    def run(self, turn: Turn) -> None:
        turn.push(self.correction)


@jobs.job("correction", attempts=10)
def correct(job: Job) -> None:
    jobs.submit(job, {"type": "make_correction", **job.data})


def _heroes(viewer: Viewer) -> list[Creature]:
    seated = [character for seat in viewer.seats for character in seat.characters]
    rows = viewer.fetch(Character.objects.filter(id__in=seated, playable=True))
    return [hero for hero in creatures.wrap(viewer, rows) if not hero.dead]


class ToAHero(Proposing):
    hero: Mention

    def living_hero(self, turn: Turn) -> Creature:
        found = next((each for each in turn.once(_heroes) if each.id == self.hero), None)
        if found is None:
            raise refusals.not_found("living hero")
        return found

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        if not motions.may_propose(viewer):
            return None
        heroes = sorted(viewer.once(_heroes), key=lambda each: each.id != viewer.character_id)
        return {"hero": {Remembered(each.id): each.row.name for each in heroes}} if heroes else None


@command("correct_hp", label="Correct hit points", lasting=True)
class CorrectHp(ToAHero):
    """With no DM: say how many hit points a hero should have. It is done unless someone objects."""

    hp: int = Field(ge=1, le=MAX_AMOUNT, title="Hit points")

    def matter(self, turn: Turn, seat: Seat) -> Correction:
        hero = self.living_hero(turn)
        name, now, most = hero.row.name, hero.row.hp, hero.sheet.hp_max
        if self.hp > most:
            raise Refusal("too_many", f"{name} has at most {most} HP.")
        if self.hp == now:
            raise Refusal("no_change", f"{name} has {now} HP already.")
        words = f"correct {name}’s HP from {now} to {self.hp}"
        return Correction(words=words, hero=hero.id, change="hp", amount=self.hp - now)


@command("correct_condition", label="Correct a condition", lasting=True)
class CorrectCondition(ToAHero):
    """With no DM: give a hero a condition, or take one away. It is done unless someone objects."""

    condition: Condition
    on: bool = Field(False, title="They should have it")

    def matter(self, turn: Turn, seat: Seat) -> Correction:
        hero = self.living_hero(turn)
        name, has = hero.row.name, self.condition in hero.conditions
        if self.condition == "unconscious" and not hero.up:
            raise Refusal("no_change", f"{name} is down. Correct their hit points to bring them round.")
        if self.condition == "exhaustion":
            possible = self.on or hero.row.exhaustion > 0
            words = f"{'raise' if self.on else 'lower'} {name}’s exhaustion by a level"
        else:
            possible = has != self.on
            words = f"make {name} {self.condition}" if self.on else f"have {name} no longer {self.condition}"
        if not possible:
            raise Refusal("no_change", f"{name} {'has that already' if self.on else 'does not have that'}.")
        return Correction(words=words, hero=hero.id, change="on" if self.on else "off", what=(self.condition,))


@command("correct_missing_item", label="Add a missing item", lasting=True)
class CorrectMissingItem(ToAHero):
    """With no DM: give a hero a published item that they ought to have. It is done unless someone objects."""

    item: Name = Field(description="Its name or slug in the compendium, such as `torch`.")
    count: Few = 1

    def matter(self, turn: Turn, seat: Seat) -> Correction:
        # The campaign's own items may be its secrets, so they are not even looked for.
        hero, good = self.living_hero(turn), published.item(self.item)
        words = f"add {_some(good.name, self.count)} to {hero.row.name}’s pack"
        return Correction(words=words, hero=hero.id, change="gain", amount=self.count, what=(good.slug,))


@command("correct_extra_item", label="Remove an item", lasting=True)
class CorrectExtraItem(Proposing):
    """With no DM: do away with something that your own hero ought not to have. It is done unless someone objects."""

    item: Ref
    count: Few = 1

    def matter(self, turn: Turn, seat: Seat) -> Correction:
        hero = stage.actor(turn)
        if not hero.row.playable or hero.dead:
            raise refusals.not_found("living hero")
        items = stacks.pick(turn, hero.items, self.item, self.count, "item among yours")
        words = f"remove {stacks.label(items)} from {hero.row.name}’s pack"
        return Correction(words=words, hero=hero.id, change="lose", what=tuple(item.id for item in items))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        hero = stage.occupant(viewer, viewer.character_id) if motions.may_propose(viewer) else None
        able = hero and hero.row.playable and not hero.dead and hero.items
        return {"item": stacks.choices(hero.items)} if hero and able else None
