"""Icons and wording that the table's templates look up by name."""

from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from pages.templatetags.look import icon
from rules.wording import signed

register = template.Library()

# A command that is not listed shows its label alone.
COMMAND_ICONS = {
    "attack": "swords",
    "attack_at": "crosshair",
    "betray": "venetian-mask",
    "blackmail": "mail-warning",
    "call_check": "dices",
    "cast": "sparkles",
    "change_side": "arrow-left-right",
    "charm": "heart",
    "close": "door-closed",
    "correct_condition": "activity",
    "correct_extra_item": "package-minus",
    "correct_hp": "heart-pulse",
    "correct_missing_item": "package-plus",
    "dash": "fast-forward",
    "disarm": "wrench",
    "disengage": "undo-2",
    "disguise": "venetian-mask",
    "dodge": "shield",
    "douse": "flame-kindling",
    "drop": "arrow-down-to-line",
    "drop_prone": "arrow-down",
    "end_encounter": "flag",
    "end_turn": "check",
    "escape": "unlink",
    "examine": "eye",
    "first_aid": "heart-pulse",
    "flee": "log-out",
    "follow": "users",
    "force_door": "hammer",
    "give": "gift",
    "go": "log-out",
    "grapple": "hand",
    "help": "hand-helping",
    "hide": "eye-off",
    "influence": "megaphone",
    "interact": "pointer",
    "introduce": "handshake",
    "light": "flame",
    "lock": "lock",
    "look_for": "scan-eye",
    "move": "footprints",
    "move_along": "fast-forward",
    "new_dungeon": "signpost",
    "new_scene": "map-plus",
    "open": "door-open",
    "pick_lock": "key-round",
    "prepare": "book-marked",
    "propose_retelling": "refresh-cw",
    "propose_undo": "undo-2",
    "ready": "timer",
    "recap": "book-open",
    "recruit": "user-plus",
    "reinforce": "users",
    "release": "unlink",
    "name_leader": "crown",
    "rest": "moon",
    "wait_until": "hourglass",
    "socialise": "drama",
    "scrutinise": "scan-face",
    "search": "search",
    "sell": "coins",
    "sell_fact": "coins",
    "set_standing": "flag",
    "shove": "chevrons-right",
    "show": "pointer",
    "size_up": "scan-face",
    "spend_hit_dice": "heart-plus",
    "spread_rumour": "messages-square",
    "stand": "person-standing",
    "start_encounter": "swords",
    "start_prepared": "scroll",
    "stay": "map-pin",
    "steal": "hand-coins",
    "study": "book-open",
    "surrender": "flag",
    "take": "hand",
    "take_companion": "user-plus",
    "unhide": "eye",
    "use": "zap",
    "utilize": "wrench",
    "wait": "hourglass",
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
def coins(copper: int, none: str = "Empty") -> str:
    purse = {"gp": copper // 100, "sp": copper // 10 % 10, "cp": copper % 10}
    return ", ".join(f"{amount:,} {coin}" for coin, amount in purse.items() if amount) or none


@register.filter
def lookup(labels: dict[str, str], key: str) -> str:
    return labels[key]


@register.filter
def pips(stock: dict[str, int]) -> list[bool]:
    return [place < stock["left"] for place in range(stock["max"])]


@register.filter
def summed(parts: list[dict[str, Any]] | None, title: str = "") -> str:
    """A number's arithmetic, as one line."""
    if not parts:
        return ""
    terms = (
        (signed(p["value"]) if place else signed(p["value"]).lstrip("+"), p["label"]) for place, p in enumerate(parts)
    )
    return format_html("<span>{}{}</span>", f"{title}: " if title else "", format_html_join(" ", "<b>{}</b> {}", terms))


@register.simple_tag
def working(parts: list[dict[str, Any]] | None, title: str = "") -> str:
    return format_html('<span class="working">{}</span>', summed(parts, title)) if parts else ""


@register.simple_tag(takes_context=True)
def entry_url(context: template.Context, kind: str, slug: str) -> str:
    """The compendium's `feature` pages lead on to a power of any other kind."""
    page = kind if kind in ("spell", "item", "condition") else "feature"
    return reverse("campaign_compendium_entry", args=[context["seat"].campaign_id, page, slug])


@register.simple_tag(takes_context=True)
def linked(context: template.Context, entry: dict[str, Any]) -> str:
    """An entry's text, with the power that it names as a link to the compendium."""
    data, text = entry["data"], str(entry["data"].get("brief") or entry["text"])
    if entry["type"] not in ("power", "effect") or not data.get("power") or data["name"] not in text:
        return text
    before, name, after = text.partition(data["name"])
    address = entry_url(context, data.get("kind", ""), data["power"])
    return format_html('{}<a href="{}" target="_blank">{}</a>{}', before, address, name, after)
