"""The DM's commands for homebrew."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import F, QuerySet
from pydantic import Field

from campaigns.desk.commands import declare
from campaigns.desk.editors import Editor, Fields, Values, fault
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from characters import building, creatures, homebrew
from characters.compendium.library import Kind, Library
from characters.compendium.writing import written
from characters.creatures import Creature
from characters.models import Homebrew
from packs.homebrew import entries
from packs.homebrew.users import Users, users_of
from packs.problems import shown, spelt
from rules.builds import Build
from rules.goods import Good
from rules.wording import listed
from world.events import Altered


class HomebrewFields(Fields):
    data: dict[str, Any] = Field(
        default_factory=dict, description="The whole entry, in the form that the compendium gives as `data`."
    )
    shared: bool = Field(False, description="Every player can look it up.")


class NewHomebrew(HomebrewFields):
    kind: Kind
    key: str | None = Field(None, description="Its slug. Made from the name by default. It never changes.")
    like: str | None = Field(None, description="The slug of an entry to start from, which `data` is laid over.")


class HomebrewRow(HomebrewFields):
    id: str
    key: str
    kind: Kind
    name: str


class Homebrews(Editor[Homebrew, HomebrewFields]):
    noun = "homebrew"
    model = Homebrew
    fields = HomebrewFields
    new_fields = NewHomebrew
    shape = HomebrewRow

    @property
    def plural(self) -> str:
        return self.noun

    def rows(self) -> QuerySet[Homebrew]:
        return Homebrew.objects.annotate(key=F("slug"))

    def read(self, row: Homebrew) -> Values:
        data = written(homebrew.shelved([row]).find(row.kind, row.slug))
        return {"id": row.id, "key": row.slug, "kind": row.kind, "name": row.name, "shared": row.shared, "data": data}

    def blank(self, turn: Turn, new: NewHomebrew) -> Homebrew:
        library = homebrew.library_of(turn)
        if len(library.own) >= entries.MAX_ENTRIES:
            raise Refusal("too_many", f"A campaign holds at most {entries.MAX_ENTRIES:,} entries of homebrew.")
        with _refusing():
            data = entries.starting_from(new.kind, new.like, library) | new.data
            slug = entries.slug_for(new.key, data.get("name"), [each.slug for each in library.own])
        row = Homebrew(kind=new.kind, slug=slug, shared=new.shared)
        _fill(row, data)
        return row

    def write(self, turn: Turn, row: Homebrew, values: HomebrewFields, given: Collection[str]) -> None:
        if "shared" in given:
            row.shared = values.shared
        if isinstance(values, NewHomebrew):
            _check_references(turn, row)
        elif "data" in given:
            users, old_name, before = users_of(turn, row), row.name, homebrew.library_of(turn)
            unhurt = [each for each in users.creatures if each.row.hp == each.sheet.hp_max]
            _fill(row, values.data)
            _check_references(turn, row)
            _refit(turn, row, users, old_name)
            creatures.forget_sheets(turn)
            for each in users.creatures:
                _check_unbroken(turn, each, before)
                _remeasure(turn, each, unhurt=each in unhurt)

    def delete(self, turn: Turn, row: Homebrew) -> None:
        if names := users_of(turn, row).names:
            raise Refusal("in_use", f"{row.name} is in use: {listed(names)}.", used_by=names)
        turn.delete(row)


def _fill(row: Homebrew, data: Values) -> None:
    with _refusing("data"):
        row.data = entries.checked(row.kind, row.slug, data)
    row.name = row.data["name"]


def _check_references(turn: Turn, row: Homebrew) -> None:
    turn.save(row)
    library = homebrew.reread(turn)
    with _refusing("data"):
        if problems := list(entries.loose_ends(library.find(row.kind, row.slug), library)):
            raise entries.Faulty(problems)


def _refit(turn: Turn, row: Homebrew, users: Users, old_name: str) -> None:
    """A copy that was given a name of its own keeps it."""
    good = homebrew.library_of(turn).find(row.kind, row.slug)
    if isinstance(good, Good):
        for item in users.items:
            item.name = row.name if item.name == old_name else item.name
            item.equipped, item.attuned = item.equipped and good.equippable, item.attuned and good.attunement
            turn.save(item)


def _check_unbroken(turn: Turn, creature: Creature, before: Library) -> None:
    """A hero must not come to break a rule that they kept, as by a spell moving to a level beyond them."""
    if creature.row.build is None:
        return
    build = Build.model_validate(creature.row.build)
    known = building.problems(build, before)
    for problem in building.problems(build, homebrew.library_of(turn)):
        if problem not in known:
            raise fault("data", "in_use", f"That would break {creature.row.name}, who uses it. {problem.detail}")


def _remeasure(turn: Turn, creature: Creature, *, unhurt: bool) -> None:
    most = creature.sheet.hp_max
    creature.row.hp = most if unhurt else min(creature.row.hp, most)
    creature.save(turn)
    turn.notify(Altered(character=creature.id))


@contextmanager
def _refusing(*within: str) -> Iterator[None]:
    try:
        yield
    except entries.Faulty as faulty:
        problems = [
            {"where": spelt((*within, *each.path)), "detail": shown(each.detail, 400)} for each in faulty.problems
        ]
        detail = " ".join(f"{each['where']}: {each['detail']}" for each in problems[:3])
        raise Refusal("invalid", detail, 400, problems=problems) from None


HOMEBREW = Homebrews()

declare(HOMEBREW)
