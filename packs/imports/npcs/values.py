"""What is typed in a cell that is not plain text."""

import re
from decimal import Decimal

from campaigns.authoring.wording import quoted
from packs.imports.naming import Unfit, folded
from rules import regard as regards
from rules.trade import COPPER_PER_GOLD

NOTHING = {"-", "--", "–", "—", "n/a", "na", "none", "null"}
COPPER = {"c": 1, "s": 10, "e": 50, "g": COPPER_PER_GOLD, "p": 1_000}
MAX_COPPER = 10**9
# The middle of each band.
BANDS = {band: lowest + 10 for band, lowest in regards.BANDS_FROM.items()}
_YES, _NO = {"yes", "y", "true", "1", "x"}, {"no", "n", "false", "0"}

_PLAIN = re.compile(r"\+?(\d{1,15})(?:[.,](\d{1,2}|\d{4,20}))?")
_GROUPED = re.compile(r"(\d{1,3}([,. '’])\d{3}(?:\2\d{3}){0,3})(?:(?!\2)[.,](\d{1,2}))?")
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d{1,15})?[eE][+-]0?\d")
_EITHER = re.compile(r"(\d{1,3})[.,](\d{3})")
_COINS = re.compile(r"([\d.,'’ ]{1,25}?) ?(?:([csegp])p?|(copper|silver|electrum|gold|platinum)(?: pieces?)?)\b[,.]? ?")


def number(text: str) -> Decimal:
    if either := _EITHER.fullmatch(text):
        small = f"{either[1]}.{either[2]}".rstrip("0").rstrip(".")
        raise Unfit(f"{quoted(text)} could be {int(either[1] + either[2])} or {small}. Write it with no separator.")
    if _SCIENTIFIC.fullmatch(text):
        return Decimal(text.replace(",", "."))
    if plain := _PLAIN.fullmatch(text):
        return Decimal(f"{plain[1]}.{plain[2] or 0}")
    if grouped := _GROUPED.fullmatch(text):
        return Decimal(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
    raise Unfit(f"{quoted(text)} should be a number, 0 or more.")


def whole(text: str, lowest: int, highest: int) -> int:
    """As a stat block gives it, too: "11 (2d8 + 2)"."""
    found = number(re.sub(r" ?\([^()]*\)$", "", text) or text)
    if found != int(found) or not lowest <= found <= highest:
        raise Unfit(f"{quoted(text)} should be a whole number from {lowest} to {highest:,}.")
    return int(found)


def copper(text: str) -> int:
    """Gold, or coins such as "3 gp 5 sp"."""
    lowered = text[:100].lower()
    coins = [] if _COINS.sub("", lowered) else _COINS.findall(lowered)
    parts = [number(amount.strip()) * COPPER[(short or long)[0]] for amount, short, long in coins]
    total = round(sum(parts, Decimal()) if parts else number(text) * COPPER_PER_GOLD, 6)
    if total != int(total) or total > MAX_COPPER:
        raise Unfit(
            f"{quoted(text)} should come to whole copper pieces, and {MAX_COPPER // COPPER_PER_GOLD:,} gp at most."
        )
    return int(total)


def regard(text: str) -> int:
    if text[:1].isalpha():
        return {str(band): level for band, level in BANDS.items()}[choice(text, list(BANDS))]
    return whole(text, regards.LOWEST, regards.HIGHEST)


def choice(text: str, among: list[str]) -> str:
    if folded(text) not in among:
        raise Unfit(f"{quoted(text)} should be one of: {', '.join(among)}.")
    return folded(text)


def yes(text: str) -> bool:
    if text.lower() not in _YES | _NO:
        raise Unfit(f"{quoted(text)} should be yes or no.")
    return text.lower() in _YES


def one_line(text: str) -> str:
    return " ".join(text.split())


def listed(text: str, separators: str = "\n") -> list[str]:
    """A separator within quotes or brackets separates nothing. Bullets are dropped."""
    parts = re.findall(rf'(?:"[^"\n]*"|“[^”\n]{{0,200}}”|\([^()\n]*\)|[^{separators}])+', text)
    return list(filter(None, (one_line(re.sub(r"^\s*[-•*]\s", "", each)) for each in parts)))
