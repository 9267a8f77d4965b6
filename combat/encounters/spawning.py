"""New creatures: what they are called, where they stand and what they carry."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, permutations

from campaigns.turn import Turn
from characters import creatures
from characters.compendium.library import Library
from characters.homebrew import library_having
from characters.models import Character, Item
from combat.manifest import Participant
from rules import difficulty
from rules.errors import RuleError
from rules.goods import Good
from rules.grid import Cell, feet
from rules.statblocks import StatBlock
from rules.trade import COPPER_PER_GOLD
from world import presence
from world.scene import Occupant, Scene

# What tells one creature from another of its kind.
MARKS = ("Scarred", "Lean", "Grey", "Ragged", "Hulking", "Twitchy", "Pale", "Muddy", "Grizzled", "Sooty", "Gaunt")


def spawn(turn: Turn, scene: Scene, participant: Participant, among: Sequence[Participant]) -> Occupant:
    library = library_having(turn, participant.monster or "")
    block = library.monster(participant.monster or "")
    row = Character(name=_name(scene, block.name, participant, among), unnamed=True, monster=block.slug)
    sheet = creatures.derive_sheet(row, library)
    row.key, row.hp = row.id, sheet.hp_max
    weapons = [] if participant.summoner else _weapons(library, block)
    if participant.gp is not None:
        row.purse_cp = participant.gp * COPPER_PER_GOLD
    elif weapons:
        row.purse_cp = difficulty.pocket_money(sheet.xp_value)
    body = presence.put(turn, turn.save(row), scene, participant.at or _across_the_room(scene))
    for good in [*weapons, *map(library.item, participant.items)]:
        item = Item(slug=good.slug, name=good.name)
        creatures.hand_over(turn, item, body)
        item.equipped = good in weapons
    return body


def _weapons(library: Library, block: StatBlock) -> list[Good]:
    """Those of its attacks that are made with a thing that anyone could pick up."""
    found = {}
    for attack in (each for each in block.attacks if each.weapon):
        with suppress(RuleError):
            found[attack.id] = library.item(attack.id)
    return list(found.values())


def _name(scene: Scene, kind: str, participant: Participant, among: Sequence[Participant]) -> str:
    """Those in the open are named as if the hidden were not there, so that no mark tells of one more."""
    kin = [each for each in among if each.monster == participant.monster and (participant.lurks or not each.lurks)]
    plain = [kind] if sum(each.count for each in kin) == 1 else []
    used = {each.row.name for each in scene.occupants}
    marked = (f"{mark} {kind}" for mark in _marks(MARKS[::-1] if participant.lurks else MARKS))
    return next(each for each in chain(plain, marked) if each not in used)


def _marks(marks: Sequence[str]) -> Iterator[str]:
    for length in (1, 2, 3):
        yield from map(" ".join, permutations(marks, length))


def _across_the_room(scene: Scene) -> Cell:
    """A few strides from the first hero, towards the middle of the room."""
    middle = scene.grid.edge("up")
    hero = next((each for each in scene.occupants if each.row.playable), None)
    if hero is None:
        return middle
    near = [cell for cell in scene.grid.within(hero.at, 20) if scene.grid.clear_line(hero.at, cell)]
    return max(near, key=lambda cell: (feet(hero.at, cell), -feet(middle, cell)), default=middle)
