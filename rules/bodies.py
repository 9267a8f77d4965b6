"""A sheet's size, what it can carry, its senses, and its speeds other than walking."""

from dataclasses import replace

from rules import conditions, d20
from rules.sheet import Sheet
from rules.tags import SIZES, Size
from rules.traits import Moves, Senses, Special, matching
from rules.workings import Ledger, brought_to, part, passing, total

POUNDS_PER_STRENGTH: dict[Size, float] = dict(zip(SIZES, (7.5, 15, 15, 30, 60, 120), strict=True))
WITHOUT_METAL = frozenset(
    f"with:{each}" for each in ("blowgun", "club", "greatclub", "longbow", "quarterstaff", "shortbow", "sling", "whip")
)
# The biomes in which there is stone underfoot.
STONY = ("town", "interior", "dungeon", "cave", "mountain")
GROUNDED = frozenset(f"has:{each}" for each in (*conditions.IMMOBILE, "prone", "incapacitated"))


def embodied(sheet: Sheet, ledger: Ledger) -> Sheet:
    steps = total(ledger.settle("size", (part("", SIZES.index(sheet.size)),), least=0))
    size = SIZES[min(steps, len(SIZES) - 1)]
    pounds = ledger.settle("carrying", (part("", int(sheet.abilities["str"] * POUNDS_PER_STRENGTH[size])),))
    rules = [bound for bound in sheet.traits if isinstance(bound.trait, Special) and bound.trait.holds(sheet.tags)]
    jump = max(sheet.abilities["str"], sheet.abilities["dex"] if d20.rule_value(rules, "agile") else 0)
    senses = dict(sheet.senses)
    for sense in (bound.trait for bound in matching(sheet.traits, Senses, sheet.tags)):
        senses[sense.by] = max(sense.feet, senses.get(sense.by, 0))
    sheet = _with_speeds(replace(sheet, size=size, senses=senses, carrying=total(pounds), long_jump=jump), ledger)
    flies = "fly" in sheet.speeds or bool(d20.rule_value(rules, "aloft"))
    wielded = next((attack for attack in sheet.attacks if "weapon" in attack.tags), None)
    states = {"flying": flies, "metal-weapon": wielded and WITHOUT_METAL.isdisjoint(wielded.tags)}
    return replace(sheet, flies=flies, tags=sheet.tags | {tag for tag, holds in states.items() if holds})


def _with_speeds(sheet: Sheet, ledger: Ledger) -> Sheet:
    """What slows or hastens a creature for a time does so to all of its speeds."""
    for_now = Ledger([bound for bound in ledger.traits if passing(bound)], ledger.tags, {})

    def moved(feet: int) -> int:
        return total(for_now.settle("speed", (part("", feet),), least=0))

    speeds = {gait: moved(feet) for gait, feet in sheet.speeds.items()}
    for bound in sorted(matching(ledger.traits, Moves, ledger.tags), key=lambda each: each.trait.only):
        gait, feet = bound.trait.by, sheet.speed if bound.trait.feet is None else moved(bound.trait.feet)
        speeds = {gait: feet} if bound.trait.only else speeds | {gait: max(feet, speeds.get(gait, 0))}
        if bound.trait.only:
            workings = {**sheet.workings, "speed": brought_to(sheet.workings["speed"], feet, bound.label)}
            sheet = replace(sheet, speed=feet, workings=workings)
    grounded = not GROUNDED.isdisjoint(sheet.tags)
    return replace(
        sheet, speeds={g: feet for g, feet in sorted(speeds.items()) if feet and not (grounded and g == "fly")}
    )
