"""Bringing a newcomer up to the party: in level, and in gear."""

from random import Random
from statistics import median_low

from campaigns.turn import Turn
from characters import building, creatures, gear, secrecy
from characters.advancement import Advance
from characters.compendium.library import SRD
from characters.creatures import Creature
from characters.models import Item
from rules import outfitting
from rules.abilities import Ability
from rules.builds import Build
from rules.progression import XP_FOR_LEVEL
from rules.sheet import Overrides
from rules.trade import COPPER_PER_GOLD

# The class that someone with only a stat block takes up, by their best ability. Ties go to the first.
CALLINGS: dict[Ability, str] = {"str": "fighter", "dex": "rogue", "wis": "cleric", "int": "wizard", "cha": "bard"}


def raise_to(turn: Turn, who: Creature, level: int) -> bool:
    """Whatever each level asks is chosen for them. Says whether they rose."""
    row, before = who.row, who.sheet
    if not row.build or before.level >= level:
        return False
    advance = Advance(Build.model_validate(row.build), "", secrecy.readable(turn))
    for _ in range(level - before.level - 1):
        advance.build = building.level_up(advance.build, "", advance.library)
    advance.complete(Random(who.id))
    overrides = advance.carried_on(Overrides.model_validate(row.overrides))
    row.build, row.overrides = advance.build.stored(), overrides.model_dump(mode="json", exclude_defaults=True)
    row.xp = max(row.xp, XP_FOR_LEVEL[level])
    row.hp = max(1, row.hp + who.sheet.hp_max - before.hp_max) if who.up else row.hp
    who.save(turn)
    return True


def take_up_a_class(turn: Turn, who: Creature) -> None:
    """A person with only a stat block becomes a first-level hero, as hurt as they were."""
    row, before = who.row, who.sheet
    calling = CALLINGS[max(CALLINGS, key=before.abilities.__getitem__)]
    build = building.choose_for_me(building.fresh(calling).but(species="human"), None, Random(who.id))
    row.monster, row.build, row.overrides, row.spent = "", build.stored(), {}, {}
    equipped, carried, _ = building.starting_gear(build)
    for item in who.items:
        item.equipped = False
        turn.save(item)
    for place, slug in enumerate([*equipped, *carried]):
        _give(turn, who, slug, worn=place < len(equipped))
    row.hp = max(1, row.hp * who.sheet.hp_max // before.hp_max) if who.up else row.hp
    who.save(turn)


def outfit(turn: Turn, who: Creature, party: list[Creature]) -> None:
    """Gear for their level, measured against these others'."""
    if not party or not who.row.build:
        return
    usual_gp = median_low(each.row.purse_cp for each in party) // COPPER_PER_GOLD
    kit = outfitting.kit(who.sheet.level, usual_gp, median_low(map(_magic, party)))
    who.row.purse_cp = max(who.row.purse_cp, kit.gp * COPPER_PER_GOLD)
    if kit.bonus and not _magic(who):
        _arm(turn, who, kit.bonus)
        for slug in kit.worn:
            _give(turn, who, slug, worn=True)
    for slug in kit.potions:
        _give(turn, who, slug)
    who.save(turn)


def _magic(who: Creature) -> int:
    return sum(bool(good.rarity) and not good.consumable for _, good in gear.carried(who))


def _arm(turn: Turn, who: Creature, bonus: int) -> None:
    arms = (item for item, good in gear.carried(who) if good.weapon and SRD.has("item", f"{item.slug}-{bonus}"))
    weapon = max(arms, key=lambda item: item.equipped, default=None)
    if Build.model_validate(who.row.build).class_ in outfitting.WAND_USERS:
        _give(turn, who, f"{outfitting.WAND}-{bonus}", worn=True)
    elif weapon:
        good = SRD.item(f"{weapon.slug}-{bonus}")
        weapon.slug, weapon.name = good.slug, good.name
        turn.save(weapon)


def _give(turn: Turn, who: Creature, slug: str, *, worn: bool = False) -> None:
    good = SRD.item(slug)
    item = Item(slug=good.slug, name=good.name)
    creatures.hand_over(turn, item, who)
    item.equipped, item.attuned = worn, worn and good.attunement
    turn.save(item)
