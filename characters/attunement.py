"""Who can attune to what."""

from campaigns.refusals import Refusal
from characters.creatures import Creature
from rules.formulas import CLASSES
from rules.goods import Good
from rules.statblocks import slug_of
from rules.wording import listed


def check(who: Creature, good: Good) -> None:
    if good.attuned_by and _is(who).isdisjoint(good.attuned_by):
        wanted = listed([each.replace("-", " ") for each in good.attuned_by]).replace(" and ", " or ")
        raise Refusal("cannot_attune", f"Attuning to the {good.name} takes a {wanted}.")


def _is(who: Creature) -> set[str]:
    sheet, build = who.sheet, who.row.build or {}
    species = slug_of(build.get("written", {}).get("species") or build.get("species", ""))
    return {
        *(each for each in CLASSES if sheet.variables.get(each)),
        *species.split("-"),
        *["spellcaster"] * bool(sheet.casting),
        *(item.slug for item in who.items if item.attuned),
    }
