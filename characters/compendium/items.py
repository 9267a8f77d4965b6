"""The SRD's items: the package's entries, with our mechanics from `data/items/` laid over them.

An entry there has any of a `Good`'s fields, with its power's `traits`, `activities` and `leaves` beside them, and:

- `charges`, with `recovery` or with the dice that it `regains` each day, where the package's are not right;
- `ruling`, the name of a use that is put to the DM. Magic with no mechanics gets one without asking;
- `bases`, the plain weapons or armour that it may be made as, and `each`, the other ways in which it varies. Every
  combination is a form with a slug of its own, which `called` may spell. `EACH` in a value stands for the way;
- `omit`, for what is in the package only for Foundry's sake.

A file's `_all` holds for all of its entries. Its other keys that start with `_` are YAML anchors.
"""

import json
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from characters.compendium.published_items import Written, published
from characters.compendium.source import entry, known, read_yaml, slugs
from rules.damage import DAMAGE_TYPES
from rules.goods import Good
from rules.trade import COPPER_PER_GOLD

SCROLL = "spell-scroll"
UNCHOSEN = "Which of its forms it is. Each has a slug of its own."
GOLD_BY_RARITY = {"common": 100, "uncommon": 400, "rare": 4_000, "very-rare": 40_000, "legendary": 200_000}
# By a spell's level: its scroll's rarity, price in gold and save DC.
SCROLLS = (
    *(("common", 30, 13), ("common", 50, 13), ("uncommon", 200, 13), ("uncommon", 300, 15), ("rare", 2_000, 15)),
    *(("rare", 3_000, 17), ("very-rare", 20_000, 17), ("very-rare", 25_000, 18), ("very-rare", 30_000, 18)),
    ("legendary", 100_000, 19),
)
# fmt: off
MELEE = (
    "longsword", "battleaxe", "club", "dagger", "flail", "glaive", "greataxe", "greatclub", "greatsword", "halberd",
    "handaxe", "javelin", "lance", "light-hammer", "mace", "maul", "morningstar", "pike", "quarterstaff", "rapier",
    "scimitar", "shortsword", "sickle", "spear", "trident", "war-pick", "warhammer", "whip",
)
RANGED = (
    "blowgun", "dart", "hand-crossbow", "heavy-crossbow", "light-crossbow", "longbow", "musket", "pistol", "shortbow",
    "sling",
)
ARMOUR = (
    "plate-armor", "padded-armor", "leather-armor", "studded-leather-armor", "hide-armor", "chain-shirt", "scale-mail",
    "breastplate", "half-plate-armor", "ring-mail", "chain-mail", "splint-armor",
)
# fmt: on
GROUPS = {
    "melee": MELEE,
    "weapons": MELEE + RANGED,
    "armour": ARMOUR,
    "resistances": tuple(each for each in DAMAGE_TYPES if each not in ("bludgeoning", "piercing", "slashing")),
}


class Form(NamedTuple):
    """Which of the package's entries an item is made from, and with which of its `bases` and `each`."""

    template: str
    base: str = ""
    each: str = ""


def item_slugs() -> list[str]:
    return list(_forms())


def item(slug: str) -> Good:
    return _item(known("item", slug, _forms()))


@cache
def families() -> dict[str, list[str]]:
    """Each item as the SRD lists it, with the slugs of the forms that it comes in."""
    found: dict[str, list[str]] = {}
    for slug, form in _forms().items():
        found.setdefault(form.template, []).extend([slug] if slug != form.template else [])
    return found


@cache
def _ours() -> dict[str, Written]:
    entries: dict[str, Written] = {}
    for path in sorted((Path(__file__).parent / "data" / "items").glob("*.yaml")):
        written = read_yaml(path)
        entries |= {slug: written.get("_all", {}) | each for slug, each in written.items() if not slug.startswith("_")}
    return entries


@cache
def _forms() -> dict[str, Form]:
    kept = [slug for slug in slugs("item") if not _ours().get(slug, {}).get("omit")]
    forms = {slug: Form(slug) for slug in kept}
    for slug in kept:
        forms |= _variants(slug, _ours().get(slug, {}))
    return forms | {f"{SCROLL}-{spell}": Form(SCROLL, each=spell) for spell in slugs("spell")}


def _variants(slug: str, ours: Written) -> Iterator[tuple[str, Form]]:
    bases, ways = (_choices(ours.get(name)) for name in ("bases", "each"))
    if "bases" in ours and "each" not in ours:
        # Its own slug is its first shape, so that a plain "Flame Tongue" can be swung.
        yield slug, Form(slug, bases[0])
    for base, each in product(bases, ways):
        if base or each:
            spelling = ours["called"][0] if "called" in ours else f"{slug}-{{base}}{{each}}"
            yield spelling.format(base=base, each=each), Form(slug, base, each)


def _choices(written: Any) -> list[str]:
    return [str(each) for each in (GROUPS[written] if isinstance(written, str) else written or [""])]


@cache
def _item(slug: str) -> Good:
    form = _forms()[slug]
    good, ours = published(entry("item", form.template)), _ours().get(form.template, {})
    if form.template == SCROLL and form.each:
        ours = ours | _scroll(form.each)
    elif form.each:
        own = {str(way): more for way, more in ours["each"].items()} if isinstance(ours["each"], dict) else {}
        ours = json.loads(json.dumps(ours | own.get(form.each, {})).replace("EACH", form.each))
    elif "each" in ours:
        ours = {name: ours[name] for name in ("name", "text", "base") if name in ours} | {"leaves": UNCHOSEN}
    if base := form.base or ours.get("base"):
        good = _shaped(good, published(entry("item", base)), ours, afresh=bool(form.base))
    good |= {name: value for name, value in ours.items() if name not in ("weapon", "armour")}
    if slug != form.template and form.template != SCROLL:
        good |= {"name": _name(good, form), "cost_cp": _price(good, form)}
    return Good.model_validate({name: good[name] for name in Good.model_fields if name in good} | _whole(good, slug))


def _shaped(good: Written, base: Written, ours: Written, *, afresh: bool) -> Written:
    """The package's own numbers for a weapon of one shape are kept: a Sun Blade is more than a longsword."""
    part = "weapon" if "weapon" in base else "armour"
    numbers = base[part] if afresh else good.get(part, base[part])
    shape = {"kind": base["kind"], "base": base["slug"], "weight": base["weight"]}
    return good | shape | {part: numbers | ours.get(part, {})}


def _name(good: Written, form: Form) -> str:
    base, each = entry("item", form.base)["name"] if form.base else "", form.each.title()
    return str(good["called"][1].format(base=base, each=each) if "called" in good else f"{good['name']} ({base}{each})")


def _price(good: Written, form: Form) -> int:
    magic = GOLD_BY_RARITY[good["rarity"]] // (2 if good.get("consumable") else 1)
    return round((magic + (entry("item", form.base)["cost_gp"] if form.base else 0)) * COPPER_PER_GOLD)


def _scroll(slug: str) -> Written:
    spell = entry("spell", slug)
    rarity, gold, dc = SCROLLS[spell["level"]]
    return {
        "name": f"Spell Scroll ({spell['name']})",
        "rarity": rarity,
        "cost_cp": gold * COPPER_PER_GOLD,
        "casts": [{"spell": slug, "charges": 0, "dc": dc, "hit": dc - 8}],
        "leaves": "Whether the reader can read it, and the check for a spell above their level.",
    }


def _whole(good: Written, slug: str) -> Written:
    """The slug, and the power that the loose fields make."""
    power: Written = {name: good[name] for name in ("traits", "activities", "leaves") if name in good}
    charges, activities = good.get("charges"), list(power.get("activities", ()))
    spoken_for = power or good.keys() & {"casts", "weapon", "armour"}
    if "ruling" in good or (not spoken_for and (good["rarity"] or good.get("consumable"))):
        spends = {"spends": {"amount": good.get("ruling_costs", 1)}} if charges else {}
        takes = "bonus" if good["kind"] == "potion" else "action"
        activities.append({"id": "ruling", "name": good.get("ruling", ""), "takes": takes, "do": ["ruling"]} | spends)
    if charges:
        power["uses"] = {"max": charges, "recovery": good.get("recovery", "never")}
    if charges and "regains" in good:
        regain = {"restore": {"resource": "this", "amount": good["regains"]}}
        activities.append({"id": "dawn", "name": "Regain charges", "trigger": "long-rest", "do": [regain]})
    return {"slug": slug, "power": power | {"activities": activities} if power or activities else None}
