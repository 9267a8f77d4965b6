"""What a creature's items are."""

from campaigns.viewers import Viewer
from characters.compendium.library import SRD
from characters.creatures import Creature
from characters.homebrew import library_of
from characters.models import Item
from rules.errors import RuleError
from rules.goods import Good


def carried(who: Creature) -> list[tuple[Item, Good]]:
    return [(item, who.viewer.once(_good, item.slug)) for item in who.items]


def _good(viewer: Viewer, slug: str) -> Good:
    """The campaign's own entries cost a query, so the SRD's come first. An item whose entry is gone is plain gear."""
    try:
        return SRD.item(slug)
    except RuleError:
        library = library_of(viewer)
        return library.item(slug) if slug in library.slugs("item") else Good(slug=slug, name=slug)
