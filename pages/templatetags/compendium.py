"""Setting plain text as a book would."""

import re
from itertools import groupby
from typing import Any

from django import template

register = template.Library()

# A run-in heading, such as "Using a Higher-Level Spell Slot." or "Failure:".
LEAD = re.compile(
    r"((?:[A-Z]|\d/)[\w’'/-]*(?: (?:[A-Z\d(][\w’'/()-]*|a|an|and|of|or|on|the|to|by|with)){0,5}[.:]) (\S.*)", re.DOTALL
)
SHORT = 40
FEWEST_CELLS = 3


@register.filter
def paragraphs(text: str) -> list[dict[str, Any]]:
    """A run of fragments, which is all that plain text keeps of a list or a table, is set as one line of `cells`."""
    blocks: list[dict[str, Any]] = []
    for short, group in groupby(filter(str.strip, text.split("\n\n")), _is_fragment):
        run = list(group)
        if short and len(run) >= FEWEST_CELLS:
            blocks.append({"cells": re.sub(r"\n(\d+)(?=\n|$)", r": \1", "\n".join(run)).split("\n")})
        else:
            blocks += [
                {"lead": led[1], "text": led[2]} if (led := LEAD.fullmatch(each)) else {"text": each} for each in run
            ]
    return blocks


@register.filter
def left_to_the_table(leaves: str) -> str:
    return leaves if "the table" in leaves else f"Left to the table: {leaves}"


def _is_fragment(paragraph: str) -> bool:
    return len(paragraph) <= SHORT and not paragraph.endswith((".", ":"))
