"""Copying a hero to another campaign. They arrive as a draft, so that its DM has the same say as over any new hero."""

from itertools import count
from typing import Any

from django.db import transaction
from django.utils.text import slugify

from campaigns import engine, refusals
from campaigns.models import Seat
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from characters import creatures, secrecy
from characters.compendium.library import Library, Own
from characters.compendium.writing import REFERENCES, written
from characters.creatures import Creature
from characters.drafts import keeping
from characters.drafts.making import REQUIRED, Making, may_waive
from characters.drafts.plans import Belonging, Brought, Entry, Plan
from characters.homebrew import library_of
from characters.models import Character
from packs.homebrew import entries
from rules.builds import Build


def on_offer(seat: Seat) -> list[Character]:
    """The heroes that an account plays elsewhere, and all those of the other campaigns that it runs."""
    others = list(seat.user.seats.exclude(id=seat.id))
    heroes = Character.objects.filter(playable=True, build__isnull=False).select_related("campaign")
    run = heroes.filter(campaign__in=[each.campaign_id for each in others if each.is_dm])
    played = heroes.filter(id__in=[own for each in others for own in each.characters if own not in each.borrowed])
    return list((run | played).order_by("campaign__name", "campaign", "ordinal"))


@transaction.atomic
def copy(seat: Seat, elsewhere: Seat, character: str, name: str = "") -> Making:
    """Between two seats of one account. Whoever may waive rules gets the hero at once, and anyone else a draft."""
    source = Viewer.at(elsewhere)
    hero = creatures.lookup(source, character, by_key=True)
    if hero is None or not (hero.row.playable and hero.row.build and (source.is_dm or source.controls(hero.id))):
        raise refusals.not_found("hero")
    if source.borrows(hero.id):
        raise refusals.forbidden("That hero is only lent to you.")
    if elsewhere.id == seat.id:
        raise refusals.malformed("That hero is in this campaign already.")
    draft = keeping.start(seat)
    plan = _plan(hero, name or hero.row.name, library_of(Viewer.at(seat)))
    draft.plan = plan.stored()
    draft.save()
    making = keeping.find(seat, draft.id)
    if faults := [each for each in making.problems if each.rule in REQUIRED]:
        code = "name_taken" if faults[0].rule == "name-taken" else "illegal_choice"
        raise Refusal(code, faults[0].detail)
    if not may_waive(seat):
        return keeping.ask(seat, draft.id)
    keeping.waive(seat, draft.id, {each.rule for each in making.problems})
    engine.execute(seat, {"type": "create_hero", "draft": draft.id, "play": not seat.is_dm})
    return keeping.find(seat, draft.id)


def _plan(hero: Creature, name: str, there: Library) -> Plan:
    row, here = hero.row, library_of(hero.viewer)
    needed = secrecy.with_all_they_name(here, {*(item.slug for item in hero.items), *secrecy.chosen(row.build)})
    slugs = _slugs(needed, there)
    items = [Belonging.model_validate(each, from_attributes=True) for each in hero.items]
    brought = Brought(
        items=[each.model_copy(update={"slug": slugs.get(each.slug, each.slug)}) for each in items],
        purse_cp=row.purse_cp,
        xp=row.xp,
        homebrew=[_entry(own, needed, slugs) for own in needed.own],
    )
    build = Build.model_validate(row.build)
    choices = {asked: _picks(picks, slugs) for asked, picks in build.choices.items()}
    story = {field: getattr(row, field) for field in ("description", "backstory", "goal", "overrides")}
    build = build.but(spells=_picks(build.spells, slugs), choices=choices)
    return Plan(name=name, build=build, brought=brought, **story)


def _picks(picks: tuple[str, ...], slugs: dict[str, str]) -> tuple[str, ...]:
    return tuple(slugs.get(slugify(each), each) for each in picks)


def _slugs(needed: Library, there: Library) -> dict[str, str]:
    """What each entry is called there. One that it has already is shared, and one that clashes gets a number."""
    theirs = {own.slug: own for own in there.own}
    slugs = {own.slug: own.slug for own in needed.own}
    # An entry that names one whose slug has changed is no longer the same as theirs.
    while clash := next((own for own in needed.own if _clashes(own, theirs, needed, slugs)), None):
        numbered = (f"{clash.slug[: entries.LONGEST_SLUG - 5]}-{number}" for number in count(2))
        slugs[clash.slug] = next(each for each in numbered if each not in {*theirs, *slugs, *slugs.values()})
    return slugs


def _clashes(own: Own, theirs: dict[str, Own], needed: Library, slugs: dict[str, str]) -> bool:
    other = theirs.get(slugs[own.slug])
    if other is None:
        return False
    return other.kind != own.kind or written(Library((other,)).find(own.kind, other.slug)) != _data(own, needed, slugs)


def _entry(own: Own, needed: Library, slugs: dict[str, str]) -> Entry:
    slug = slugs[own.slug]
    return Entry(kind=own.kind, slug=slug, data=entries.checked(own.kind, slug, _data(own, needed, slugs)))


def _data(own: Own, needed: Library, slugs: dict[str, str]) -> Any:
    return _renamed(written(needed.find(own.kind, own.slug)), slugs)


def _renamed(data: Any, slugs: dict[str, str], field: str = "") -> Any:
    if isinstance(data, dict):
        return {name: _renamed(value, slugs, name) for name, value in data.items()}
    if isinstance(data, list):
        return [_renamed(each, slugs) for each in data]
    return slugs.get(slugify(data), data) if field in REFERENCES and isinstance(data, str) else data
