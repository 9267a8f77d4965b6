"""What a creature's items are."""

from campaigns.viewers import Viewer
from characters.compendium.library import SRD
from characters.creatures import Creature
from characters.homebrew import library_with
from characters.models import Item
from rules import theft
from rules.errors import RuleError
from rules.goods import Good
from rules.theft import Heat

PLOT_ITEM = Good(slug="plot-item", name="Plot item")


def carried(who: Creature) -> list[tuple[Item, Good]]:
    return [(item, good_of(who.viewer, item)) for item in who.items]


def good_of(viewer: Viewer, item: Item) -> Good:
    return viewer.once(_good, item.slug) if item.slug else PLOT_ITEM


def worth(viewer: Viewer, item: Item) -> int:
    """In copper."""
    return good_of(viewer, item).cost_cp if item.worth_cp is None else item.worth_cp


def heat(viewer: Viewer, item: Item) -> Heat | None:
    return None if item.stolen_at is None else theft.heat(viewer.clock.seconds - item.stolen_at)


def strapped_on(viewer: Viewer, item: Item) -> bool:
    return item.equipped and good_of(viewer, item).kind == "armor"


def _good(viewer: Viewer, slug: str) -> Good:
    """The campaign's own entries cost a query, so the SRD's come first. An item whose entry is gone is plain gear."""
    try:
        return SRD.item(slug)
    except RuleError:
        library = library_with(viewer)
        return library.item(slug) if slug in library.slugs("item") else Good(slug=slug, name=slug)
