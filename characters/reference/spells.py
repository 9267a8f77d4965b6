from characters.compendium.spells import FAR, FEET
from characters.reference.articles import Article, facts, words
from rules.powers import Spell
from rules.wording import counted

UNITS = {"day": 86_400, "hour": 3_600, "minute": 60, "round": 6, "second": 1}
TAKES = {"action": "Action", "bonus": "Bonus action", "reaction": "Reaction"}


def article(spell: Spell) -> Article:
    school, materials = spell.school.capitalize(), f" ({spell.materials})" if spell.materials else ""
    time = _span(spell.minutes * 60) if spell.minutes else TAKES[spell.takes]
    particulars = {
        "Casting time": f"{time}, or a ritual" if spell.ritual else time,
        "Range": _range(spell.range),
        "Components": ", ".join(filter(str.isalpha, spell.components)) + materials,
        "Duration": _duration(spell),
        "Classes": words(spell.classes),
    }
    return Article(
        kind="spell",
        slug=spell.slug,
        name=spell.name,
        summary=f"Level {spell.level} {spell.school}" if spell.level else f"{school} cantrip",
        automation=spell.automation,
        leaves=spell.leaves,
        facets={"level": [str(spell.level)], "class": list(spell.classes), "school": [spell.school]},
        facts=facts(particulars),
        text=spell.text,
    )


def _range(feet: int) -> str:
    if feet and feet % FEET["mi"] == 0:
        return counted(feet // FEET["mi"], "mile")
    return {0: "Self", 5: "Touch", FAR: "Beyond any map"}.get(feet, f"{feet:,} ft")


def _duration(spell: Spell) -> str:
    if spell.seconds:
        return f"Concentration, up to {_span(spell.seconds)}" if spell.concentration else _span(spell.seconds)
    return "Instantaneous" if spell.seconds == 0 else "Until it is ended"


def _span(seconds: int) -> str:
    return next(counted(seconds // length, unit) for unit, length in UNITS.items() if seconds % length == 0)
