"""The whole `sheet` view on one page, with its arithmetic written out, laid out for paper too."""

from collections.abc import Collection
from itertools import groupby
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page

from campaigns import views
from campaigns.models import Seat
from campaigns.viewers import Viewer
from characters import creatures, secrecy
from characters.building.walk import walk
from characters.compendium.hero_features import feature_slugs
from pages.access import seated
from rules.abilities import ABILITY_NAMES, SKILLS
from rules.builds import Build
from rules.dice import MINUS
from rules.workings import LABELS

type Data = dict[str, Any]

DEATH_SAVES = 3
SLOTS_AND_DICE = ("slot-", "pact-", "hit-die-")
RECOVERIES = {
    "short": "per short rest",
    "one-short": "one back on a short rest, all on a long",
    "long": "per long rest",
    "recharge": "recharges",
    "turn": "per round",
    "never": "does not return",
}
TRAINING = {"armour": "Armour", "weapon": "Weapons", "mastery": "Masteries", "tool": "Tools", "language": "Languages"}


@never_cache
@gzip_page
@seated
def page(request: HttpRequest, seat: Seat) -> HttpResponse:
    viewer = Viewer.at(seat, request.GET.get("as") or None)
    sheet = views.read(viewer, "sheet")
    sums = {number: written_out(parts) for number, parts in sheet["workings"].items()}
    trained = sheet["proficiencies"]
    context = {
        "seat": seat,
        "campaign": seat.campaign,
        "sheet": sheet,
        "sums": sums,
        "abilities": [
            sheet["abilities"][ability]
            | {"name": name, "sum": sums.get(f"score:{ability}", ""), "save_sum": sums.get(f"save:{ability}", "")}
            | {"trained": ability in trained.get("save", ())}
            for ability, name in ABILITY_NAMES.items()
        ],
        "skills": [
            {"slug": skill, "bonus": sheet["skills"][skill], "sum": sums.get(f"skill:{skill}", "")}
            | {"trained": skill in trained.get("skill", ())}
            for skill in SKILLS
        ],
        "attacks": [
            each | {"hit_sum": sums[f"attack:{each['id']}"], "damage_sum": sums[f"damage:{each['id']}"]}
            for each in sheet["attacks"]
        ],
        "casting": [
            each
            | {"name": LABELS.get(each["class"], each["class"])}
            | {f"{what}_sum": sums.get(f"spell_{what}:{each['class']}", "") for what in ("dc", "attack")}
            for each in sheet["casting"]
        ],
        "uses": [
            each | {"returns": RECOVERIES[each["recovery"]]}
            for each in sheet["resources"]
            if not each["id"].startswith(SLOTS_AND_DICE)
        ],
        "death_saves": [
            (f"Death save {name}", {"max": DEATH_SAVES, "left": DEATH_SAVES - count})
            for name, count in sheet["death_saves"].items()
        ],
        "spells": _by_level(_linked(sheet["spells"], secrecy.readable(viewer).slugs("spell")), sheet["slots"]),
        "book": _book(viewer, sheet),
        "features": _linked(sheet["features"], feature_slugs() if sheet["level"] else ()),
        "training": [(label, trained[kind]) for kind, label in TRAINING.items() if kind in trained],
        "pack": _counted(sheet["items"]),
    }
    return render(request, "builder/sheet.html", context)


def written_out(parts: list[Data]) -> str:
    """Such as "16 Chain Mail + 2 shield". A number of one part says only where it is from."""
    counted = [part for part in parts if part["value"]] or parts[:1]
    if len(counted) == 1:
        return f"from {counted[0]['label']}" if counted[0]["label"] not in ("", "score") else ""
    text = " ".join(
        f"{MINUS if part['value'] < 0 else '+'}\N{NO-BREAK SPACE}{abs(part['value'])} {part['label']}".rstrip()
        for part in counted
    )
    return text[2:] if text.startswith("+") else text[:1] + text[2:]


def _linked(powers: list[Data], listed: Collection[str]) -> list[Data]:
    """What is written for one hero, or belongs to a stat block, has no page in the compendium."""
    return [power | {"linked": power["slug"] in listed} for power in powers]


def _book(viewer: Viewer, sheet: Data) -> list[Data]:
    """The rest of a wizard's spellbook, which cannot be cast and so is not in the view."""
    build, library = creatures.find(viewer, sheet["id"]).row.build, secrecy.readable(viewer)
    slugs = {each.spell for each in walk(Build.model_validate(build), library).book} if build else set()
    spells = map(library.spell, sorted(slugs - {spell["slug"] for spell in sheet["spells"]}))
    return [{"slug": spell.slug, "name": spell.name, "linked": True} for spell in spells]


def _by_level(spells: list[Data], slots: Data) -> list[Data]:
    known = {level: list(group) for level, group in groupby(spells, lambda spell: spell["level"])}
    return [
        {"level": level, "spells": known.get(level, []), "slots": slots.get(str(level))}
        for level in sorted({*known, *map(int, slots)})
    ]


def _counted(items: list[Data]) -> list[Data]:
    alike: dict[str, list[Data]] = {}
    for item in items:
        alike.setdefault(str(item | {"id": ""}), []).append(item)
    return [same[0] | {"count": len(same)} for same in alike.values()]
