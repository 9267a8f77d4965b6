"""Small pieces of the look that any page may use."""

from datetime import datetime, timedelta
from functools import cache

from django import template
from django.utils import timezone
from django.utils.timesince import timesince
from lucide.templatetags.lucide import lucide

from rules.wording import signed

register = template.Library()
register.filter(signed)

ARTICLES = {"a", "an", "the"}
INNER_QUOTES = str.maketrans("“”", "\N{LEFT SINGLE QUOTATION MARK}\N{RIGHT SINGLE QUOTATION MARK}")


@register.simple_tag
@cache
def icon(name: str) -> str:
    """A Lucide icon. It is decoration, so the words beside it or an aria-label must carry the meaning."""
    return lucide(name, size=None, **{"class": "icon", "aria_hidden": "true"})


@register.filter
def initials(name: str) -> str:
    """Two characters that tell tokens apart: "Goblin 2" is G2, "a stooped man" is SM and "Wren" is Wr."""
    words = ["".join(filter(str.isalnum, word)) for word in name.split() if word.lower() not in ARTICLES]
    words = [word for word in words if word] or [name.strip() or "?"]
    if len(words) == 1:
        return words[0][:2].capitalize()
    second = words[-1][:2] if words[-1].isdigit() else words[1][0]
    return (words[0][0] + second).upper()


@register.filter
def quoted(words: str) -> str:
    return f"“{words.translate(INNER_QUOTES)}”"


@register.filter
def ago(moment: datetime) -> str:
    return "just now" if timezone.now() - moment < timedelta(minutes=1) else f"{timesince(moment)} ago"
