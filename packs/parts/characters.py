from collections.abc import Collection, Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints, model_validator
from pydantic.json_schema import SkipJsonSchema

from campaigns.authoring.parts import MAX_LISTED, Cell, CharacterKey, Dc, Part
from campaigns.fields import MAX_LINE, Key, Name, Phrase, Prose
from campaigns.models import GameRow
from characters import building, creatures
from characters.building.checks import NOT_ASKED
from characters.building.forms import UNKNOWN
from characters.compendium import source
from characters.compendium.library import Library
from characters.models import Character
from packs.parts import items
from packs.parts.items import PackItem
from packs.problems import Path, Problem
from packs.references import found, reference
from rules import regard
from rules.abilities import SKILLS
from rules.builds import Build
from rules.romance import NEEDS, Stage
from rules.sheet import Overrides, Slug
from rules.trade import COPPER_PER_GOLD
from social.models import Relationship
from social.talk.specs import A_HEROS_MIND, MotiveSpec, RequestSpec, TopicSpec
from world.models import Following

EVERY_HERO = "*"
Regard = Annotated[int, Field(ge=regard.LOWEST, le=regard.HIGHEST)]
# Within a character, it goes without saying whose a thing is.
Implied = SkipJsonSchema[str]
# A character's lists of authored things: the noun of each, and what the list says of its members.
MIND = {
    "requests": ("request", {}),
    "topics": ("topic", {}),
    "wants": ("motive", {"kind": "want"}),
    "fears": ("motive", {"kind": "fear"}),
}


def _by_character(given: Any) -> Any:
    return given if isinstance(given, dict) else {EVERY_HERO: given}


class PackRequest(RequestSpec, frozen=True):
    npc: Implied = ""


class PackTopic(TopicSpec, frozen=True):
    npc: Implied = ""


class PackMotive(MotiveSpec, frozen=True):
    npc: Implied = ""
    kind: SkipJsonSchema[Literal["want", "fear"]] = "want"


class PackCharacter(Part, frozen=True):
    key: Key
    name: Name
    monster: Slug | None = None
    build: Build | None = None
    overrides: Overrides = Overrides()
    playable: bool = False
    reserve: bool = False
    room: Key | None = None
    at: Cell | None = None
    # The Stealth total with which they start hidden.
    hidden: Dc | None = None
    follows: CharacterKey | None = None
    seen_as: Phrase = ""
    description: Prose = ""
    greeting: Annotated[Prose, StringConstraints(max_length=MAX_LINE)] = ""
    persona: Annotated[Prose, StringConstraints(max_length=MAX_LINE)] = ""
    secret: Prose = ""
    backstory: Prose = ""
    goal: Prose = ""
    tier: Character.Tier = Character.Tier.COMMONER
    equipped: list[PackItem] = Field([], max_length=MAX_LISTED)
    items: list[PackItem] = Field([], max_length=MAX_LISTED)
    gp: float = Field(0, ge=0, le=1_000_000_000)
    regard: Annotated[dict[str, Regard], Field(max_length=MAX_LISTED), BeforeValidator(_by_character)] = {}
    adult: bool | None = None
    romance: Annotated[dict[str, Stage], Field(max_length=MAX_LISTED)] = {}
    requests: list[PackRequest] = Field([], max_length=MAX_LISTED)
    topics: list[PackTopic] = Field([], max_length=MAX_LISTED)
    wants: list[PackMotive] = Field([], max_length=MAX_LISTED)
    fears: list[PackMotive] = Field([], max_length=MAX_LISTED)

    @model_validator(mode="after")
    def has_one_source(self) -> Self:
        if (self.monster is None) == (self.build is None):
            raise ValueError("Give either a monster or a build")
        return self

    @property
    def is_hero(self) -> bool:
        return self.playable or self.reserve


def problems(
    path: Path, who: PackCharacter, rooms: Collection[str], cast: Collection[str], library: Library
) -> Iterator[Problem]:
    if who.reserve and (who.room or who.at):
        yield Problem((*path, "reserve"), "A reserve hero starts in no room, so leave out “room” and “at”.")
    elif who.room:
        yield from reference((*path, "room"), "room", who.room, rooms)
    elif who.at and not rooms:
        yield Problem((*path, "at"), "The pack has no room to stand in.")
    if who.reserve and not who.playable and "playable" in who.model_fields_set:
        yield Problem((*path, "reserve"), "Only a playable character can be in reserve.")
    if who.follows == who.key:
        yield Problem((*path, "follows"), "Nobody follows themself.")
    if who.monster:
        yield from found((*path, "monster"), library.monster, who.monster)
    if who.build:
        yield from _build((*path, "build"), who.build, library)
    yield from items.problems((*path, "equipped"), who.equipped, library)
    yield from items.problems((*path, "items"), who.items, library)
    for field, (_, implied) in MIND.items():
        for index, each in enumerate(getattr(who, field)):
            for name in sorted(each.model_fields_set & {"npc", *implied}):
                yield Problem((*path, field, index, name), "That goes without saying here, so leave it out.")
    yield from (
        Problem((*path, each), A_HEROS_MIND) for each in ("regard", *MIND) if who.is_hero and getattr(who, each)
    )
    for key in who.romance:
        if who.is_hero or key == who.key or not who.adult:
            yield Problem((*path, "romance", key), "Only an NPC marked “adult” has a romance, and with somebody else.")
        else:
            yield from reference((*path, "romance", key), "character", key, cast)
    for key in who.regard:
        if key == who.key:
            yield Problem((*path, "regard", key), "Regard is for somebody else.")
        elif key != EVERY_HERO:
            yield from reference((*path, "regard", key), "character", key, cast)


def _build(path: Path, build: Build, library: Library) -> Iterator[Problem]:
    """A pack's hero need not be legal, only understood."""
    for index, spell in enumerate(build.spells):
        yield from found((*path, "spells", index), library.spell, spell)
    for index, skill in enumerate(build.skills):
        yield from found((*path, "skills", index), lambda slug: source.known("skill", slug, SKILLS), skill)
    faults = building.problems(build.but(spells=(), skills=()), library)
    # What is asked depends on the class and the species, so a slip in one of those is reported alone.
    unknown = [each for each in faults if each.rule == UNKNOWN]
    for each in unknown or [each for each in faults if each.rule == NOT_ASKED]:
        where = ("choices", each.where) if each.where in build.choices else each.where.split(".")
        yield Problem((*path, *where), each.detail)


def row(who: PackCharacter, library: Library) -> Character:
    row = Character(
        **who.model_dump(include={"key", "name", "seen_as", "description", "greeting", "secret", "tier", "adult"}),
        **who.model_dump(include={"persona", "backstory", "goal"}),
        playable=who.is_hero,
        monster=library.monster(who.monster).slug if who.monster else "",
        build=who.build.stored() if who.build else None,
        overrides=who.overrides.model_dump(mode="json", exclude_defaults=True),
        purse_cp=round(who.gp * COPPER_PER_GOLD),
    )
    row.hp = creatures.derive_sheet(row, library).hp_max
    return row


def belongings(
    who: PackCharacter, cast: dict[str, Character], heroes: list[str], library: Library
) -> Iterator[GameRow]:
    own = cast[who.key].id
    yield from (row for item in who.equipped for row in items.rows(item, library, holder_id=own, equipped=True))
    yield from (row for item in who.items for row in items.rows(item, library, holder_id=own))
    if who.follows:
        yield Following(follower_id=own, leader_id=cast[who.follows].id)
    courted = {key: NEEDS[stage] for key, stage in who.romance.items()}
    for toward, level in (courted | _regards(who, heroes)).items():
        yield Relationship(npc_id=own, toward_id=cast[toward].id, regard=level, romance=who.romance.get(toward, ""))


def _regards(npc: PackCharacter, heroes: list[str]) -> dict[str, int]:
    named = dict(npc.regard)
    return dict.fromkeys(heroes, named.pop(EVERY_HERO)) | named if EVERY_HERO in named else named
