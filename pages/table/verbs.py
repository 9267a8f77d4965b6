"""The few social verbs that fit someone, as buttons in their menu."""

from pages.table import offers
from pages.table.offers import Offer
from pages.table.sight import Sight
from social.verbs import menu

# Commands that are seldom wanted, and so are folded away with the verbs.
ALIKE = {"size_up", "scrutinise", "spread_rumour"}


def menu_of(sight: Sight, ref: str, every: list[Offer]) -> dict[str, list[Offer]]:
    """Moves the social ones of someone's offers into the fold that holds the verbs."""
    alike = [each for each in every if each.action["type"] in ALIKE]
    return {"offers": [each for each in every if each not in alike], "verbs": [*_fitting(sight, ref), *alike]}


def _fitting(sight: Sight, ref: str) -> list[Offer]:
    if not (action := sight.actions.get("socialise")):
        return []
    fitting = next((names for who, names in sight.viewer.once(menu.on_offer).items() if who.id == ref), [])
    found = []
    for name in fitting:
        verb = menu.VERBS[name]
        check = f" ({verb.check.replace('-', ' ').title()})" if verb.check else ""
        if verb.takes or name == "lie":
            found.append(offers.opening(action, f"{verb.label}{check}…", target=ref, verb=name))
        else:
            found.append(offers.sending(action, f"{verb.label}{check}", target=ref, verb=name))
    return found
