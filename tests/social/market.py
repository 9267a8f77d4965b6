"""The taproom, with a pedlar to trade with and a fence in the corner."""

from collections import Counter

from characters.models import Character, Item
from tests.cast import Table, pack
from world.models import LooseItem
from world.models.coins import LooseCoin

DAY = 24 * 60
PEDLAR = {"key": "pedlar", "name": "Pedlar", "monster": "commoner", "tier": "merchant", "at": [3, 3], "gp": 50}
STOCK = [{"slug": "dagger", "count": 3}, "longsword", {"name": "Music box", "gp": 20, "description": "It limps."}]
MAGS = {"key": "mags", "name": "Mags", "monster": "commoner", "at": [0, 6], "gp": 100}


def market(extra=(), shops=({"key": "corner", "keeper": "mags", "fence": True},), dice="auto", **changes):
    data = pack([PEDLAR | {"items": STOCK}, dict(MAGS), *extra], **changes)
    table = Table(data | {"shops": list(shops)}, dice=dice)
    table.pedlar, table.mags = table.row("pedlar").id, table.row("mags").id
    return table


def held(table, key):
    return Counter(Item.objects.filter(holder=table.row(key)).values_list("name", flat=True))


def item(table, key, name):
    return Item.objects.filter(holder=table.row(key), name=name).first().id


def regard(table, npc, hero="wren"):
    return next(each["regard"] for each in table.dm.view("people", hero)["people"] if each["id"] == table.row(npc).id)


def shop(player, keeper):
    return next(each for each in player.view("trade")["shops"] if each["keeper"] == keeper)


def totals(table):
    """Every item's id, once for each place that it is in, and all the coin."""
    own = {"campaign": table.campaign}
    items = [*Item.objects.filter(**own, holder__isnull=False).values_list("id", flat=True)]
    items += LooseItem.objects.filter(**own).values_list("item_id", flat=True)
    purses = Character.objects.filter(**own).values_list("purse_cp", flat=True)
    return sorted(items), sum(purses) + sum(LooseCoin.objects.filter(**own).values_list("cp", flat=True))
