"""A campaign's NPCs as a sheet that imports back the same. With none, it is the template."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator

from campaigns.authoring.kinds import KINDS
from campaigns.viewers import Viewer
from characters.models import Character, Item
from packs.imports.npcs.columns import JOINED, TITLES
from packs.imports.sheets import delimited, workbooks
from rules import regard
from rules.trade import COPPER_PER_GOLD
from social.models import Relationship
from world.models import Placement

HEADER = [each for each in TITLES if each != "surname"]
_WIDE = {"name", "seen as", "greeting", "wants", "fears", "items", *JOINED}


def as_csv(viewer: Viewer) -> bytes:
    return delimited.written(_rows(viewer))


def as_xlsx(viewer: Viewer) -> bytes:
    widths = [32 if each in _WIDE else 6 if len(each) < 4 else 14 for each in HEADER]
    return workbooks.written("NPCs", widths, _rows(viewer))


def _rows(viewer: Viewer) -> Iterator[list[str | float]]:
    """For the DM alone."""
    yield [*HEADER]
    lists = _lists(viewer)
    placed = Placement.objects.filter(campaign=viewer.campaign)
    rooms = dict(placed.values_list("character", "room__key"))
    for npc in viewer.fetch(Character.objects.filter(playable=False, unnamed=False, guise_of="")):
        cells = {
            **{each: getattr(npc, each) for each in ("key", "name", "monster", "greeting", "tier", *JOINED)},
            **{field: "\n".join(lines) for field, lines in (lists[npc.id] | lists[f"key {npc.key}"]).items()},
            **npc.overrides.get("abilities", {}),
            "seen as": npc.seen_as,
            "room": rooms.get(npc.id),
            "hp": npc.overrides.get("hp_max"),
            "ac": npc.overrides.get("ac"),
            "gold": npc.purse_cp / COPPER_PER_GOLD
            if npc.purse_cp % COPPER_PER_GOLD
            else npc.purse_cp // COPPER_PER_GOLD,
            "adult": {True: "yes", False: "no", None: ""}[npc.adult],
            "build": npc.build and json.dumps(npc.build, sort_keys=True),
        }
        yield ["" if (value := cells.get(each)) is None else value for each in HEADER]


def _lists(viewer: Viewer) -> dict[str, dict[str, list[str]]]:
    """The lines of each column that holds several, by a character's id or by "key" and their key."""
    lists: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    held = viewer.fetch(Item.objects.filter(holder__playable=False))
    things = Counter((each.holder_id or "", each.equipped, each.slug or f"“{each.name}”") for each in held)
    for (holder, equipped, what), count in things.items():
        lists[holder]["equipped" if equipped else "items"].append(f"{count} x {what}" if count > 1 else what)
    for motive in viewer.fetch(KINDS["motive"].model._default_manager.all()):
        lists[f"key {motive.spec['npc']}"][f"{motive.spec.get('kind', 'want')}s"].append(motive.spec["text"])
    for spec in (each.spec for each in viewer.fetch(KINDS["faction"].model._default_manager.all())):
        for key in {spec.get("leader"), *spec.get("members", ()), *spec.get("guards", ())}:
            lists[f"key {key}"]["faction"].append(spec["name"])
    heroes = {each.id: each.key for each in viewer.fetch(Character.objects.filter(playable=True))}
    felt: dict[str, dict[str, int]] = defaultdict(lambda: dict.fromkeys(heroes.values(), regard.START))
    for feeling in viewer.fetch(Relationship.objects.filter(toward__in=heroes).exclude(regard=regard.START)):
        felt[feeling.npc_id][heroes[feeling.toward_id]] = feeling.regard
    for npc, levels in felt.items():
        apart = [f"{key}: {level}" for key, level in levels.items() if level != regard.START]
        lists[npc]["regard"] = [str(max(levels.values()))] if len(set(levels.values())) == 1 else apart
    return lists
