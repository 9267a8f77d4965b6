from collections import Counter
from collections.abc import Collection
from typing import Annotated, Any

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import OuterRef, QuerySet, Subquery
from pydantic import Field

from campaigns.authoring.parts import Dc
from campaigns.desk.editors import Editor, Fields, Values, blaming, copy, fault
from campaigns.fields import Key, Name, Phrase, Prose, Ref
from campaigns.models import Perception
from campaigns.turn import Turn
from characters import creatures, levelling
from characters.creatures import Creature
from characters.homebrew import library_of
from characters.models import Character, Item
from characters.sheets import hero_sheet
from rules.builds import Build
from rules.conditions import Condition
from rules.grid import Cell
from rules.health import Life
from rules.sheet import Overrides, Slug
from rules.trade import COPPER_PER_GOLD
from world import harm, presence, stage
from world.editing import checks
from world.events import Altered, Erasing
from world.harm import FATAL_EXHAUSTION
from world.models import Following, Knowledge
from world.scene import Occupant
from world.senses import stealth
from world.ways import following

DEFAULT_MONSTER = "commoner"
MAX_HP = 100_000
MAX_COUNT = 10**9
MAX_ITEMS = 200
PLAIN = {
    "name",
    "seen_as",
    "description",
    "greeting",
    "persona",
    "backstory",
    "goal",
    "secret",
    "tier",
    "adult",
    "playable",
    "temp_hp",
    "xp",
    "purse_cp",
}

Points = Annotated[int, Field(ge=0, le=MAX_HP)]
Count = Annotated[int, Field(ge=0, le=MAX_COUNT)]
Slugs = Annotated[list[Slug], Field(default_factory=list, max_length=MAX_ITEMS)]


class CharacterFields(Fields):
    name: Name = Field(default_factory=str)
    seen_as: Phrase = ""
    description: Prose = ""
    greeting: Prose = ""
    persona: Prose = ""
    backstory: Prose = ""
    goal: Prose = ""
    secret: Prose = ""
    tier: Character.Tier = Character.Tier.COMMONER
    adult: bool | None = Field(None, description="Only those known to be adults take any part in romance.")
    playable: bool = False
    monster: Slug | None = Field(None, description="A stat block, in place of any build.")
    build: Build | None = Field(None, description="In place of any stat block.")
    overrides: Overrides = Field(default_factory=Overrides, description="Replaces all earlier overrides.")
    hp: Points = Field(default_factory=int, description="Cut to the maximum. Any above 0 revives the dead.")
    temp_hp: Points = 0
    conditions: list[Condition] = Field(default_factory=list, description="Its own, without those of any effect.")
    exhaustion: int = Field(0, ge=0, le=FATAL_EXHAUSTION)
    xp: Count = 0
    purse_cp: Count = 0
    equipped: Slugs
    items: Slugs
    room: Ref | None = Field(None, description="A room's key or id. With none, the character is offstage.")
    at: checks.Spot | None = Field(None, description="If it is taken, the nearest free cell.")
    hidden: Dc | None = Field(None, description="The Stealth total that it takes to find them, while they hide.")
    follows: Ref | None = Field(None, description="Whom they keep beside, whenever the two are in one room.")


class NewCharacter(CharacterFields):
    name: Name
    key: Key | None = Field(None, description="Made from the name by default. It never changes.")
    gp: float = Field(0, ge=0, le=MAX_COUNT // COPPER_PER_GOLD, description="In place of `purse_cp`.")


class CharacterRow(CharacterFields):
    id: str
    key: str
    hp_max: int
    life: Life


class Characters(Editor[Character, CharacterFields]):
    noun = "character"
    model = Character
    fields = CharacterFields
    new_fields = NewCharacter
    shape = CharacterRow
    removing = frozenset({"equipped", "items"})

    def rows(self) -> QuerySet[Character]:
        slugs = Item.objects.filter(holder=OuterRef("id")).exclude(slug="").order_by("ordinal").values("slug")
        return Character.objects.select_related("placement__room").annotate(
            equipped=ArraySubquery(slugs.filter(equipped=True)),
            items=ArraySubquery(slugs.filter(equipped=False)),
            follows=Subquery(Following.objects.filter(follower=OuterRef("id")).values("leader__key")[:1]),
        )

    def read(self, row: Any) -> Values:
        placement = getattr(row, "placement", None)
        return {
            **{name: getattr(row, name) for name in ("id", "key", *sorted(PLAIN), "hp", "life", "equipped", "items")},
            "follows": row.follows,
            "conditions": row.conditions,
            "exhaustion": row.exhaustion,
            "hp_max": creatures.stored_sheet(row).hp_max,
            "monster": row.monster or None,
            "build": row.build,
            "overrides": Overrides.model_validate(row.overrides).model_dump(mode="json", exclude_defaults=True),
            "room": placement and placement.room.key,
            "at": placement and list(placement.at),
            "hidden": placement and placement.stealth,
        }

    def blank(self, turn: Turn, new: NewCharacter) -> Character:
        key = self.free_key(turn, new.key, new.name)
        row = Character(key=key, monster=DEFAULT_MONSTER, purse_cp=round(new.gp * COPPER_PER_GOLD))
        row.hp = creatures.derive_sheet(row).hp_max
        return row

    def write(self, turn: Turn, row: Character, values: CharacterFields, given: Collection[str]) -> None:
        creature, was_hero = Creature(turn, row), row.playable
        was_due = levelling.due(turn, creature)
        unhurt, was_dead = row.hp == creature.sheet.hp_max, creature.dead
        if "name" in given and values.name != row.name:
            row.unnamed = False
            self.check_name(row, values.name, Character.objects.filter(unnamed=False))
        copy(values, row, PLAIN.intersection(given))
        if row.playable and row.unnamed:
            raise fault("name", "unnamed", "A hero needs a name of their own.")
        if was_hero and not row.playable and turn.seat_of(row.id):
            raise fault("playable", "hero_taken", "Somebody plays this hero. To end that, first take them offstage.")
        _set_statistics(turn, row, values, given)
        _set_gear(turn, creature, values, given)
        most = creature.sheet.hp_max
        _set_hp(creature, min(most, values.hp if "hp" in given else most if unhurt else row.hp))
        turn.save(row)
        _place(turn, row, values, given)
        if body := stage.occupant(turn, row.id):
            if was_dead and not body.dead:
                _stand_near(turn, body, body.at)
            if "hidden" in given and values.hidden != body.placement.stealth:
                stealth.set_total(turn, body, values.hidden)
            if (row.playable and not was_hero) or "at" in given:
                presence.take_in(turn, body)
        _set_conditions(turn, row, values, given)
        if "follows" in given:
            with blaming("follows"):
                following.appoint(turn, row.id, creatures.find(turn, values.follows) if values.follows else None)
        if turn.seat_of(row.id):
            levelling.tell_if_risen(turn, creature, was_due)
        turn.notify(Altered(character=row.id))

    def delete(self, turn: Turn, row: Character) -> None:
        body = stage.occupant(turn, row.id)
        if body:
            checks.not_waiting(turn, body.scene.room)
        turn.notify(Erasing(character=row.id))
        if body:
            presence.leave(turn, body)
        turn.delete(row)
        Knowledge.objects.filter(subject=row.id).delete()
        Perception.objects.filter(character=row.id).delete()
        turn.notify(Altered(character=row.id))


def _set_statistics(turn: Turn, row: Character, values: CharacterFields, given: Collection[str]) -> None:
    if values.monster and values.build:
        raise fault("monster", "invalid", "Give a stat block or a build, not both.", 400)
    if values.monster:
        with blaming("monster"):
            row.monster, row.build = library_of(turn).monster(values.monster).slug, None
    elif values.build:
        with blaming("build"):
            hero_sheet(values.build, library=library_of(turn))
        row.monster, row.build = "", values.build.stored()
    elif ("build" if row.build else "monster") in given:
        raise fault("monster", "invalid", "A character needs a stat block or a build.", 400)
    if "overrides" in given:
        row.overrides = values.overrides.model_dump(mode="json", exclude_defaults=True)


def _set_gear(turn: Turn, holder: Creature, values: CharacterFields, given: Collection[str]) -> None:
    """Items that are still listed stay the same items, even if they change lists. Plot items are in neither."""
    lists = {name: name == "equipped" for name in ("equipped", "items") if name in given}
    spare = [item for item in holder.items if item.slug and item.equipped in lists.values()]
    wanted: Counter[tuple[str, bool]] = Counter()
    for name, equipped in lists.items():
        with blaming(name):
            wanted.update((library_of(turn).item(slug).slug, equipped) for slug in getattr(values, name))
    for slug, equipped in wanted.elements():
        alike = sorted((item for item in spare if item.slug == slug), key=lambda item: item.equipped != equipped)
        item = alike[0] if alike else Item(slug=slug, name=library_of(turn).item(slug).name)
        spare = [each for each in spare if each is not item]
        creatures.hand_over(turn, item, holder)
        item.equipped = equipped
    for item in spare:
        creatures.hand_over(turn, item, None)
        turn.delete(item)


def _set_conditions(turn: Turn, row: Character, values: CharacterFields, given: Collection[str]) -> None:
    """On stage each comes and goes as it would in play, in front of whoever is there."""
    if "exhaustion" in values.conditions:
        raise fault("conditions", "invalid", "Give exhaustion as a level, in its own field.", 400)
    wanted = set(values.conditions if "conditions" in given else row.conditions)
    level = values.exhaustion if "exhaustion" in given else row.exhaustion
    changes = [(each, each in wanted) for each in sorted(wanted.symmetric_difference(row.conditions))]
    changes += [("exhaustion", level > row.exhaustion)] * abs(level - row.exhaustion)
    if body := stage.occupant(turn, row.id):
        for condition, on in changes:
            harm.set_condition(turn, body, condition, on=on)
    elif changes:
        row.conditions, row.exhaustion = sorted(wanted), level
        if level == FATAL_EXHAUSTION:
            row.hp, row.life = 0, "dead"
        turn.save(row)


def _set_hp(who: Creature, hp: int) -> None:
    """At 0 a hero or a companion is dying, unless already stable or dead, and anyone else is dead."""
    row = who.row
    if who.health.knocked_out and hp == row.hp:
        return
    life = "up" if hp else "dead" if harm.dies_at_zero(who) else "dying" if row.life == "up" else row.life
    if life != row.life:
        row.death_successes = row.death_failures = 0
    row.hp, row.life = hp, life


def _place(turn: Turn, row: Character, values: CharacterFields, given: Collection[str]) -> None:
    body = stage.occupant(turn, row.id)
    scene = here = body.scene if body else None
    if "room" in given:
        with blaming("room"):
            scene = None if values.room is None else stage.any_room(turn, values.room)
    if values.at:
        if scene is None:
            raise fault("at", "invalid", "A cell needs a room.", 400)
        checks.on_the_floor(scene.room, values.at, "at")
    if body and (scene is not here or values.at not in (None, body.at)):
        checks.not_waiting(turn, body.scene.room)
    if scene and scene is not here:
        entrance = scene.room.entrance
        with blaming("room"):
            cell = values.at or ((entrance[0], entrance[1]) if entrance else None)
            presence.enter(turn, row, scene, cell, hidden=values.hidden)
    elif body and scene is None:
        presence.leave(turn, body)
    elif body and values.at:
        _stand_near(turn, body, values.at)


def _stand_near(turn: Turn, body: Occupant, cell: Cell) -> None:
    body.stand_on(turn, body.scene.grid.nearest_free(cell, body.scene.taken(but=body)) or body.at)
