"""Icons and wording that the table's templates look up by name."""

from django import template

from pages.templatetags.look import icon

register = template.Library()

# A command that is not listed shows its label alone.
COMMAND_ICONS = {
    "attack": "swords",
    "close": "door-closed",
    "dash": "fast-forward",
    "disengage": "undo-2",
    "dodge": "shield",
    "drop": "arrow-down-to-line",
    "end_turn": "check",
    "go": "log-out",
    "move": "footprints",
    "open": "door-open",
    "search": "search",
    "take": "hand",
}
ARROWS = {
    "north": "arrow-up",
    "northeast": "arrow-up-right",
    "east": "arrow-right",
    "southeast": "arrow-down-right",
    "south": "arrow-down",
    "southwest": "arrow-down-left",
    "west": "arrow-left",
    "northwest": "arrow-up-left",
    "up": "chevrons-up",
    "down": "chevrons-down",
}
SHUT = {"closed": "door-closed", "locked": "lock"}


@register.simple_tag
def command_icon(name: str) -> str:
    return icon(COMMAND_ICONS[name]) if name in COMMAND_ICONS else ""


@register.simple_tag
def exit_icon(way: dict[str, str]) -> str:
    return icon(SHUT.get(way["state"]) or ARROWS[way["direction"]])


@register.filter
def words(slug: str) -> str:
    return slug.replace("_", " ").replace("-", " ").capitalize()


@register.filter
def coins(copper: int) -> str:
    purse = {"gp": copper // 100, "sp": copper // 10 % 10, "cp": copper % 10}
    return ", ".join(f"{amount:,} {coin}" for coin, amount in purse.items() if amount) or "Empty"


@register.filter
def lookup(labels: dict[str, str], key: str) -> str:
    return labels[key]
