"""A fight as one creature perceives it, and what it would risk by walking."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from typing import cast

from combat import economy, holds, mercy, swings
from combat.casting import targets, zones
from combat.fight import Fight, fight_of, stance
from rules import conditions, cover, tactics, worth
from rules.cover import Cover
from rules.grid import CELL_FEET, Cell, feet
from rules.tactics import Broken, Morale, Policy, Role
from world import stage, walking
from world.scene import Occupant


def policy_of(fight: Fight, who: Occupant) -> Policy:
    """What was declared, and for the rest what follows from its numbers. Nobody deserts a master or the party."""
    own = fight.entry(who)
    assert own
    loyal = bool(own.summoner or own.home_side or (fight.heroes and own.side == fight.party_side))
    return Policy(
        role=cast(Role, own.role) or tactics.role_of(who.sheet),
        morale=cast(Morale, own.morale) or ("fearless" if loyal else tactics.morale_of(who.sheet)),
        broken=cast(Broken, own.broken) or "flee",
    )


def hazards(who: Occupant, *, but_from: Collection[Occupant] = ()) -> set[Cell]:
    """The cells on which a zone would hurt or hinder it, if it sees the zone or its own side made it."""
    cells: set[Cell] = set()
    fight = fight_of(who)
    for field in zones.fields(who.scene):
        user = stage.occupant(who.viewer, field.use.user)
        spared = (user and not targets.counts(field.zone.who, user, who)) or (field.zone.ground and who.sheet.flies)
        harmful = worth.Scales(field.use.variables, turn=1).harm((field.zone.model_copy(update={"to_self": False}),))
        own, theirs = (fight.entry(who), fight.entry(user)) if fight and user else (None, None)
        known = who.at in field.cells or (own and theirs and own.side == theirs.side)
        if harmful and not spared and user not in but_from and (known or any(map(who.sees_cell, field.cells))):
            cells.update(field.cells)
    return cells


def _shunned(walker: Occupant) -> Iterable[Cell]:
    """A person picks their own way."""
    fight = fight_of(walker) if walker.scene.room.zones else None
    return hazards(walker) if fight and fight.controller(walker) == "gm" else ()


walking.AVOIDED.append(_shunned)


@contextmanager
def standing_on(who: Occupant, cell: Cell | None) -> Iterator[None]:
    """To ask the rules what would hold from somewhere else. Nothing is saved."""
    placement, was = who.placement, who.at
    placement.x, placement.y = cell or was
    try:
        yield
    finally:
        placement.x, placement.y = was


class Outlook:
    """Good for one deed: make another once anything has happened."""

    def __init__(self, fight: Fight, who: Occupant) -> None:
        self.fight, self.who, self.grid = fight, who, who.scene.grid
        self.feet_left = economy.feet_left(who) if who.sheet.pace else 0
        self.turn_worth = worth.of_a_turn(who.sheet.proficiency)
        self._paths: dict[Cell, list[Cell] | None] = {who.at: []}

    @cached_property
    def policy(self) -> Policy:
        """One who may shoot at nobody goes to close quarters."""
        policy = policy_of(self.fight, self.who)
        disarmed = policy.role == "archer" and self.wanted_alive and self.wanted_alive == self.hostile
        return replace(policy, role="brute") if disarmed else policy

    @cached_property
    def blow(self) -> float:
        return max(map(worth.of_attack, self.who.sheet.attacks))

    @cached_property
    def hostile(self) -> list[Occupant]:
        """Whoever has charmed it is no foe of its own."""
        return [each for each in self.fight.foes(self.who) if not holds.spares(self.who, each)]

    @cached_property
    def foes(self) -> list[Occupant]:
        """Those that it sees, the nearest first."""
        return sorted(filter(self.who.sees, self.hostile), key=self.who.feet_to)

    @cached_property
    def heard(self) -> list[Occupant]:
        """The foes whom it can place without seeing them."""
        who, hears = self.who, conditions.can_hear(self.who.conditions)
        unseen = (each for each in self.hostile if each not in self.foes and not each.under("absent"))
        noisy = (each for each in unseen if not each.hidden_from(who) and (hears or who.feet_to(each) <= CELL_FEET))
        return sorted({*noisy, *filter(who.feels, self.hostile)} - {*self.foes}, key=self._nearness)

    def _nearness(self, other: Occupant) -> tuple[int, int]:
        return self.who.feet_to(other), other.row.ordinal

    @cached_property
    def friends(self) -> list[Occupant]:
        """Itself and the allies that it sees, in whatever state."""
        return list(filter(self.who.sees, self._allies))

    @cached_property
    def _allies(self) -> list[Occupant]:
        fight, own = self.fight, self.fight.entry(self.who)
        assert own
        sides = {
            side for side in {each.side for each in fight.combatants} if stance(fight.row, own.side, side) == "ally"
        }
        return [body for each in fight.combatants if each.side in sides and (body := fight.body(each))]

    @cached_property
    def wanted_alive(self) -> list[Occupant]:
        """The foes on whom a companion uses nothing that cannot knock out. A hero keeps to their orders."""
        return [] if self.who.row.playable else [each for each in self.hostile if mercy.takes_alive(self.who, each)]

    @cached_property
    def spared(self) -> list[Occupant]:
        """All the living whom it can place and has no quarrel with. Its own side keep it told of where they are."""
        who = self.who
        living = (each for each in who.scene.occupants if not each.dead and each not in self.hostile)
        return [each for each in living if not each.hidden_from(who) or each in self._allies]

    @cached_property
    def hazards(self) -> set[Cell]:
        return hazards(self.who)

    @cached_property
    def _friendly_fire(self) -> set[Cell]:
        """It may brave a foe's zone, but never walks into anyone else's."""
        cells = hazards(self.who, but_from=self.hostile) if self.hazards else set()
        return set() if self.who.at in cells else cells

    @cached_property
    def taken(self) -> set[Cell]:
        return self.who.sees_taken()

    @cached_property
    def spots(self) -> list[Cell]:
        """Where it might stop this turn, the nearest first. `path` has the last word."""
        who = self.who
        if not self.feet_left:
            return [who.at]
        cells = who.ground.reachable(who.at, self.feet_left, {each.at for each in self.foes if each.can_act})
        return [cell for cell in cells if cell == who.at or (cell not in self.taken and cell not in self.hazards)]

    def path(self, cell: Cell) -> list[Cell] | None:
        """The way that it would take to a cell, if it has the movement."""
        if cell not in self._paths:
            path = walking.route(self.who, [cell]) if feet(self.who.at, cell) <= self.feet_left else None
            self._paths[cell] = path if path and self.affords(path) else None
        return self._paths[cell]

    def affords(self, path: list[Cell]) -> bool:
        if len(path) * CELL_FEET > self.feet_left or not all(holds.dares(self.who, cell) for cell in path):
            return False
        return self._friendly_fire.isdisjoint(path) and self.fight.feet_for(path, self.who) <= self.feet_left

    def way_to(self, goals: Iterable[Cell]) -> list[Cell] | None:
        """The whole walk to the nearest of some cells, a safe one if there is any."""
        cells = set(goals)
        path = walking.route(self.who, (cells - self.hazards) or cells)
        if path and self.affords(path):
            self._paths[path[-1]] = path
        return path

    def part_of(self, path: list[Cell]) -> Cell | None:
        """How far along a walk it can get and safely stop."""
        taken = self.taken | self.hazards
        path = path[: self.feet_left // CELL_FEET]
        while path and (path[-1] in taken or not self.affords(path)):
            path = path[:-1]
        return path[-1] if path else None

    @cached_property
    def _reaches(self) -> dict[Occupant, int]:
        """Of each foe that it sees who could strike at it in passing."""
        own = self.fight.entry(self.who)
        if not own or "disengage" in own.manoeuvres or self.who.has_rule("provokes-nothing"):
            return {}
        ready = (each for each in self.foes if not economy.obstacle(each, "reaction"))
        arms = {each: next((attack.reach for attack in each.sheet.attacks if attack.reach), 0) for each in ready}
        return {each: reach + swings.bulk(each, self.who) for each, reach in arms.items()}

    def provokes(self, path: list[Cell]) -> int:
        """How many foes a walk gives an opening."""
        steps = list(zip([self.who.at, *path], path, strict=False))
        reaches = self._reaches.items() if path else ()
        return sum(any(feet(f.at, a) <= reach < feet(f.at, b) for a, b in steps) for f, reach in reaches)

    def risk(self, path: list[Cell]) -> float:
        """What a walk may cost it, in hit points."""
        return (self.provokes(path) + (not self.hazards.isdisjoint(path))) * self.turn_worth * 0.8

    @cached_property
    def _bodies(self) -> set[Cell]:
        who = self.who
        return {each.at for each in who.scene.occupants if each != who and each.up and who.sees(each)}

    def cover(self, foe: Occupant, cell: Cell) -> Cover:
        """What it can see would shelter a foe from a shot made there."""
        return cover.between(self.grid, cell, foe.at, self._bodies)

    def crowded(self, cell: Cell) -> bool:
        return any(feet(each.at, cell) <= CELL_FEET and each.can_act for each in self.foes)

    @cached_property
    def _allies_at(self) -> list[Cell]:
        return [each.at for each in self.friends if each != self.who and each.up]

    def priority(self, foe: Occupant) -> float:
        """How much it matters to hurt this one. Hit points and armour are not to be seen, but blood is."""
        ganged = any(feet(cell, foe.at) <= CELL_FEET for cell in self._allies_at)
        wakes = not foe.can_act and any("damaged" in each.effect.ends_on for each in foe.effects)
        weight = (1.3 if foe.bloodied else 1) * (1.1 if ganged else 1) * (0.3 if wakes else 1)
        return weight * (0.5 if foe.under("sanctuary") else 1) * (1 - min(0.1, self.who.feet_to(foe) / 1000))
