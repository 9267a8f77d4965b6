"""A dungeon's rooms, and what lies and lurks in them."""

from collections.abc import Iterator
from typing import Any

from characters.compendium.library import SRD
from packs.dungeons import tables
from packs.dungeons.site import Site
from packs.dungeons.tables import Snare, Thing
from rules import dungeons
from rules.dungeons import CACHE, CAMP, ENTRY, VAULT, Link

Data = dict[str, Any]

KEY, PRIZE, BOX = "vault-key", "prize", "box"
SECRET, WAY = "secret", "way"
UNFINDABLE = 40
SHUT_CHANCE = 0.4
BIG_PARTY = 4


def rooms(site: Site) -> list[Data]:
    exits, items = _exits(site), _items(site)
    return [
        {
            "key": key,
            "name": site.name(key),
            "description": place.text,
            "biome": place.biome or site.theme.biome,
            "map": site.plans[key],
            "acoustics": "open" if key == CAMP else "echoing" if key == VAULT else "ordinary",
            # Nothing that the story needs is left in the dark.
            "atmospherics": ["DIM" if key in (*site.lairs, site.refuge, site.layout.locked.room) else "DARKNESS"]
            * place.dark,
            "exits": [way for room, way in exits if room == key],
            "items": items.get(key, []),
        }
        for key, place in site.places.items()
    ]


def _way(link: Link, **fields: object) -> tuple[str, Data]:
    return link.room, {"direction": link.direction, "to": link.to, **fields}


def _exits(site: Site) -> list[tuple[str, Data]]:
    layout, theme, hard = site.layout, site.theme, site.dc("hard")
    shut = [site.chance.random() < SHUT_CHANCE and link.to != CAMP for link in layout.open_ways]
    home = Link(VAULT, CAMP, theme.home.direction)
    return [
        *(_way(link, state="closed" if each else "open") for link, each in zip(layout.open_ways, shut, strict=True)),
        _way(layout.locked, name=theme.door, state="locked", lock_key=KEY, pick_dc=hard, force_dc=min(hard + 2, 20)),
        _way(layout.hidden[0], name=theme.hidden, state="closed", hidden=True, dc=hard),
        *(_way(link, name="a crawlway", state="closed", hidden=True, dc=site.dc("easy")) for link in layout.hidden[1:]),
        _way(home, name=theme.home.name, state="locked", hidden=True, dc=UNFINDABLE),
    ]


def _items(site: Site) -> dict[str, list[Data]]:
    key, goal, heap = site.theme.key, site.job.goal, site.spot(VAULT)
    prizes = dungeons.by_level(tables.common().prizes, site.level)
    vault: list[Data] = [{"gp": site.gold(dungeons.HOARD), "at": heap}]
    for slug in site.chance.sample(prizes, 1 + (site.size >= BIG_PARTY)):
        vault.append({"slug": slug, "at": site.spot(VAULT, heap)})
    if site.job.kind == "fetch" and goal:
        vault.append({"key": PRIZE, "name": goal.name, "description": goal.text, "at": site.spot(VAULT)})
    lair = site.lairs[0]
    return {VAULT: vault, lair: [{"key": KEY, "name": key.name, "description": key.text, "at": site.spot(lair)}]}


def potion(site: Site) -> str:
    return dungeons.by_level(dungeons.POTIONS, site.level)


def show_the_way(site: Site) -> Data:
    link = site.layout.hidden[0]
    return {"reveal_exit": {"room": link.room, "direction": link.direction}}


def feature(site: Site, key: str, room: str, thing: Thing, won: list[Data], **fields: object) -> Data:
    """With one thing to try on it."""
    attempt: Data = {"key": "try", "label": thing.label, "success": [*[{"tell": thing.won}] * bool(thing.won), *won]}
    if thing.skill:
        hurt = [{"damage": {"amount": dungeons.harm(site.level, trap=False), "type": thing.hurts}}] * bool(thing.hurts)
        attempt |= {"skill": thing.skill, "dc": site.dc("moderate"), "failure": [{"tell": thing.lost}, *hurt]}
    written = {"key": key, "name": thing.name, "room": room, "at": site.spot(room), "description": thing.text}
    return written | {"interactions": [attempt | fields]}


def features(site: Site) -> Iterator[Data]:
    gifts: dict[str, list[Data]] = {
        "coin": [{"give_gp": site.gold(dungeons.FIND)}],
        "potion": [{"give_item": potion(site)}],
        "vigour": [{"heal": {"amount": dungeons.vigour(site.level), "temporary": True}}],
        "way": [{"learn": WAY}, show_the_way(site)],
        "secret": [{"learn": SECRET}],
    }
    for room, place in site.places.items():
        if place.thing and place.thing.gives:
            yield feature(site, f"thing-{room}", room, place.thing, gifts[place.thing.gives])
    box = Thing(name=site.theme.cache.box, text="It is not locked. Its owner had other ideas.", label="Open it")
    yield feature(site, BOX, CACHE, box, [{"give_gp": site.gold(dungeons.HOARD)}, {"give_item": _keepsake(site)}])


def _keepsake(site: Site) -> str:
    """A better weapon of a kind that one of the heroes uses, where the level allows one."""
    bonus = dungeons.by_level(dungeons.WEAPON_BONUS, site.level)
    arms = [slug for each in site.order.weapons if SRD.has("item", slug := f"{each}-{bonus}")]
    return site.chance.choice(arms or dungeons.by_level(tables.common().prizes, site.level))


def traps(site: Site) -> Iterator[Data]:
    """One on the cache's box, and one or two across the middle of a room, where walks cross."""
    yield _trap(site, "trap-box", CACHE, site.theme.box_trap) | {"feature": BOX}
    quiet = [each for each in site.layout.halls if each not in (*site.lairs, site.refuge)]
    snares = site.chance.sample(site.theme.traps, len(site.theme.traps))
    for room, snare in zip(sorted(quiet, key=lambda each: each == ENTRY), snares, strict=False):
        middle = site.grid(room).edge("up")
        yield _trap(site, f"trap-{room}", room, snare) | {"cells": [site.spot(room, middle) for _ in range(3)]}


def _trap(site: Site, key: str, room: str, snare: Snare) -> Data:
    harm, dc = {"amount": dungeons.harm(site.level, trap=True), "type": snare.hurts}, site.dc("moderate")
    save = {
        "ability": snare.save,
        "dc": dc,
        "failure": [{"damage": harm}],
        "success": [{"damage": harm | {"half": True}}],
    }
    written = {"key": key, "name": snare.name, "room": room, "text": snare.text}
    return written | {"dc": dc, "disarm_dc": dc, "then": [{"save": save}]}
