"""The few social verbs that fit someone, as buttons in their menu."""

from pages.table import offers
from pages.table.offers import Offer
from pages.table.sight import Sight

# Commands that are seldom wanted, and so are folded away with the verbs.
ALIKE = {"size_up", "scrutinise", "spread_rumour"}


def menu_of(sight: Sight, ref: str, every: list[Offer]) -> dict[str, list[Offer]]:
    """Moves the social ones of someone's offers into the fold that holds the verbs."""
    alike = [each for each in every if each.action["type"] in ALIKE]
    return {"offers": [each for each in every if each not in alike], "verbs": [*_fitting(sight, ref), *alike]}


def _fitting(sight: Sight, ref: str) -> list[Offer]:
    if not (action := sight.actions.get("socialise")):
        return []
    found = []
    for verb in next((each["verbs"] for each in sight.view("verbs")["people"] if each["id"] == ref), []):
        label = verb["label"] + (f" ({verb['check'].replace('-', ' ').title()})" if verb["check"] else "")
        if verb["takes"]:
            found.append(offers.opening(action, f"{label}…", target=ref, verb=verb["verb"]))
        else:
            found.append(offers.sending(action, label, target=ref, verb=verb["verb"]))
    return found
