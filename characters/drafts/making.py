"""A draft together with all that follows from it."""

import json
from dataclasses import replace
from functools import cached_property

from campaigns.models import Seat
from campaigns.viewers import Viewer
from characters import building, creatures, levelling, secrecy
from characters.advancement import UNFINISHED
from characters.building import Problem, Question
from characters.building.forms import UNKNOWN
from characters.compendium.classes import class_slugs
from characters.compendium.library import Library, Own
from characters.drafts.plans import Belonging, Plan
from characters.models import Character, Draft
from characters.sheets import hero_sheet
from rules.resting import MOST_ATTUNED
from rules.sheet import Overrides, Sheet
from rules.trade import COPPER_PER_GOLD

# These are not rules of the game, so no DM waives them: without them there would be no hero.
REQUIRED = {"no-class", "no-name", "name-taken", UNKNOWN}


def may_waive(seat: Seat) -> bool:
    """The DM, or at a table without one, the owner."""
    return seat.is_dm or (seat.is_owner and not seat.campaign.seats.filter(is_dm=True).exists())


class Making:
    """It reads the draft once, so a changed draft needs a new one."""

    def __init__(self, viewer: Viewer, draft: Draft) -> None:
        self.viewer, self.draft = viewer, draft
        self.plan = Plan.model_validate(draft.plan)
        build = self.plan.build
        self.build = build.but(rolled=self.rolled) if build and not self.plan.brought else build

    @property
    def rolled(self) -> tuple[int, ...]:
        return tuple(sum(sorted(faces)[1:]) for faces in self.draft.rolls)

    @cached_property
    def library(self) -> Library:
        readable, brought = secrecy.readable(self.viewer), self.plan.brought
        more = [Own(each.kind, each.slug, json.dumps(each.data)) for each in brought.homebrew] if brought else []
        return Library((*readable.own, *(own for own in more if own.slug not in readable.own_slugs(own.kind))))

    @cached_property
    def party_level(self) -> int:
        return levelling.party_level(self.viewer)

    @cached_property
    def finished(self) -> bool:
        return Character.objects.filter(id=self.draft.id).exists()

    @cached_property
    def hero_names(self) -> set[str]:
        """Only heroes' names are taken: to refuse anyone else's would give them away."""
        return {hero.row.name.casefold() for hero in creatures.heroes(self.viewer) if hero.id != self.draft.id}

    @cached_property
    def questions(self) -> list[Question]:
        if self.build:
            return building.questions(self.build, self.library)
        return [replace(building.questions(building.fresh(class_slugs()[0]))[0], chosen=())]

    @cached_property
    def gear(self) -> tuple[list[str], list[str], int]:
        """What is equipped, what is carried, and gold pieces."""
        listed = [each for each in self.belongings if each.slug]
        equipped, carried = ([each.slug for each in listed if each.equipped == worn] for worn in (True, False))
        return equipped, carried, self.purse_cp // COPPER_PER_GOLD

    @cached_property
    def _starting_gear(self) -> tuple[list[str], list[str], int]:
        return building.starting_gear(self.build) if self.build and not self.plan.brought else ([], [], 0)

    @property
    def purse_cp(self) -> int:
        brought = self.plan.brought.purse_cp if self.plan.brought else 0
        return brought + (self._starting_gear[2] + self.plan.gp) * COPPER_PER_GOLD

    @cached_property
    def belongings(self) -> list[Belonging]:
        plan, (equipped, carried, _) = self.plan, self._starting_gear
        stated = set(self.library.slugs("item")) if plan.equipped or plan.items else set()
        equipped = [*equipped, *filter(stated.__contains__, plan.equipped)]
        found = list(plan.brought.items) if plan.brought else []
        for place, slug in enumerate([*equipped, *carried, *filter(stated.__contains__, plan.items)]):
            good, worn = self.library.item(slug), place < len(equipped)
            attuned = worn and bool(good.attunement) and sum(each.attuned for each in found) < MOST_ATTUNED
            found.append(Belonging(slug=good.slug, name=good.name, equipped=worn, attuned=attuned))
        return found

    @cached_property
    def sheet(self) -> Sheet | None:
        if self.build is None or any(problem.rule == UNKNOWN for problem in self.problems):
            return None
        return hero_sheet(self.build, self.gear[0], self.plan.overrides, self.library)

    @cached_property
    def problems(self) -> list[Problem]:
        """Waived or not."""
        plan, build = self.plan, self.build
        found = building.problems(build, self.library) if build else []
        if build is None:
            found.append(Problem("class", "no-class", "Choose a class.", "class"))
        elif build.level > self.party_level:
            detail = f"A new hero starts at the party's level, {self.party_level}, and this one is level {build.level}."
            found.append(Problem("level", "party-level", detail, "class"))
        if plan.brought:
            brewed = ", ".join(each.data["name"] for each in plan.brought.homebrew)
            detail = f"This hero is a copy from another campaign, with their gear and {plan.brought.xp:,} XP."
            found.append(Problem("build", "copied", detail + f" They bring homebrew: {brewed}." * bool(brewed)))
        if plan.as_written:
            found.append(Problem("build", "as-written", "This hero is entered as written, unchecked by the builder."))
        if plan.overrides != Overrides():
            found.append(Problem("overrides", "overrides", "Some of this hero's numbers are set by hand."))
        if not plan.name:
            found.append(Problem("name", "no-name", "Give them a name."))
        elif plan.name.casefold() in self.hero_names:
            found.append(Problem("name", "name-taken", f"Another hero is called {plan.name}."))
        return found

    @property
    def obstacles(self) -> list[Problem]:
        return [problem for problem in self.problems if not self.is_waived(problem)]

    @property
    def breaches(self) -> list[Problem]:
        """The obstacles that need a waiver or a change of mind, as against those that need an answer."""
        return [problem for problem in self.obstacles if problem.rule not in (*REQUIRED, UNFINISHED)]

    def is_waived(self, problem: Problem) -> bool:
        return problem.rule in self.draft.waived and problem.rule not in REQUIRED
