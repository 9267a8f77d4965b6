"""The stat blocks from which the author may choose, each with its XP."""

from collections import defaultdict
from functools import cache

from characters import creatures
from characters.compendium.library import SRD
from characters.models import Character
from llm import prompting
from llm.prompting import Section
from rules import adventures, introductions


@cache
def _walkers() -> dict[str, tuple[int, bool]]:
    """Those that can get about on land, with their XP and whether they can talk."""
    blocks = (block for block in map(SRD.monster, SRD.slugs("monster")) if block.attacks)
    return {
        block.slug: (creatures.derive_sheet(Character(monster=block.slug)).xp_value, block.abilities["int"] >= 8)
        for block in blocks
        if max(block.speeds.get("walk", 0), block.speeds.get("fly", 0)) >= 15
    }


def xp_of(slug: str) -> int:
    return creatures.derive_sheet(Character(monster=slug)).xp_value


def for_fights(level: int, heroes: int) -> dict[str, int]:
    """Each could be one of a fight's foes: it is not deadly alone, nor trivial in a full band."""
    least, most = adventures.foes_xp(level, heroes)
    return {slug: xp for slug, (xp, _) in _walkers().items() if least <= xp * adventures.MOST_FOES and xp <= most}


def for_people(level: int, heroes: int) -> dict[str, int]:
    _, most = adventures.foes_xp(level, heroes)
    talkers = {slug: xp for slug, (xp, talks) in _walkers().items() if talks and xp <= most}
    if prompting.is_small():
        talkers = {slug: xp for slug, xp in talkers.items() if SRD.monster(slug).type == "humanoid"}
    return talkers | {introductions.HARMLESS: xp_of(introductions.HARMLESS)}


def section(tag: str, blocks: dict[str, int]) -> Section:
    by_xp = defaultdict(list)
    for slug, xp in blocks.items():
        by_xp[xp].append(slug)
    return Section(tag, [f"{xp} XP: {' '.join(by_xp[xp])}" for xp in sorted(by_xp)], worth=6, keep=1)
