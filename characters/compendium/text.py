"""The package's descriptions as plain paragraphs. They are written for Foundry, which fills in numbers as it draws."""

import html
import re
from collections.abc import Mapping, Sequence

from characters.compendium.inlines import Context, inline
from characters.compendium.source import Entry

# Asides that only make sense on a sheet of Foundry's.
ASIDES = (
    r"Foundry Note.*",
    r"(Roll Table )?@Embed\[[^\]]*\](\{[^}]*\})?",
    r"Source: @UUID\[[^\]]*\]",
    r" \(currently,? \[\[[^\]]*\]\]\)|, currently \[\[[^\]]*\]\]",
    r"(?<=\n)[A-Z][\w ]+: ?\[\[(lookup @(scale|abilities)|ceil|@item)[^\n]*",
    r"\[\[(?!/|lookup)[^\]]*\]\]\{[^}]*\}",
    r"(?<=\n)[^\n]*(\bFoundry\b|The (Reduce|Redirect) activity|@item\.uses)[^\n]*",
    r" \([\w ]+ activity\)",
    r"\A\[\[/attack extended\]\]\. \[\[/damage extended\]\]\.?\Z",
)
# Templates that the package left unfilled, and stray characters.
SLIPS = {
    "makes {count} [[/item]] attacks and uses [[/item]].": "makes three Rend attacks.",
    " It can hold its breath for {duration} outside water.": "",
    ".>": ".",
}
INLINE = re.compile(r"\[\[(.*?)\]\](?:\{([^}]*)\})?")
REFERENCE = re.compile(r"&(?:amp;)?[Rr]eference\[([^\]}]*)[\]}]+(?:\{([^}]*)\})?")
LINK = re.compile(r"@UUID\[[^\]]*\](?:\{([^}]*)\})?")
# Rules' names that a reference runs together.
RUN_TOGETHER = re.compile(r"(?i)^(bright|dim|difficult|heavily|lightly|short|long|half|critical|opportunity)(?=\w)")
TIDYING = (
    (r"[^\S\n]+", " "),
    (r" ([.,;)])(?!\d)", r"\1"),
    (r"(?<=[a-z])\.(?=[A-Z][a-z])", ". "),
    (r"(?<!\.)\.\.(?!\.)", "."),
    (r"\b(damage|check|saving throw) \1\b", r"\1"),
    (r"-ft\b\.?", "-foot"),
    (r"\bfeet\. (?=[a-z])", "feet "),
    (r"(regains \d+ \([^)]*\))\.", r"\1 Hit Points."),
    (r"-long, 5-foot-wide Cone", " Cone"),
)


def plain(
    markup: str, entry: Entry | None = None, activities: Sequence[Entry] = (), values: Mapping[str, str] | None = None
) -> str:
    """`entry` is the spell, item or monster that the text belongs to, and `activities` its own or its action's.

    `values` are said in place of what would be derived. A key is "attack" ("+4"), "reach" ("reach 5 ft."), "damage"
    ("7 (1d8 + 3) Slashing") or a lookup's path ("save.dc.value"), and holds for one activity if ":" and its id follow.
    """
    context = Context(entry or {}, activities or (entry or {}).get("activities", ()), values or {})
    text = re.sub(r"</(p|li|div)>|<br ?/?>", "\n", markup or "")
    text = html.unescape(re.sub(r"</?[a-z][^>]*>", "", text))
    for slip, meant in SLIPS.items():
        text = text.replace(slip, meant)
    for aside in ASIDES:
        text = re.sub(aside, "", text, flags=re.DOTALL)
    text = LINK.sub(lambda found: found[1] or context.entry.get("name", ""), text)
    # A label may hold an inline of its own.
    while INLINE.search(text):
        text = INLINE.sub(lambda found: inline(found[1], found[2] or "", context), text)
    text = REFERENCE.sub(lambda found: found[2] or _rule_name(found[1]), text)
    for untidy, tidy in TIDYING:
        text = re.sub(untidy, tidy, text)
    return "\n\n".join(line.strip() for line in text.splitlines() if line.strip())


def _rule_name(reference: str) -> str:
    name = " ".join(word for word in reference.split() if "=" not in word)
    return RUN_TOGETHER.sub(r"\1 ", name).title()
