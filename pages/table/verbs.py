"""The few social verbs that fit someone, as buttons in their menu."""

from pages.table import offers
from pages.table.offers import Offer
from pages.table.sight import Sight
from social.verbs import menu


def with_someone(sight: Sight, ref: str) -> list[Offer]:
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
