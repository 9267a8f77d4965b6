"""The phrases of which stat blocks are made, and a reader that takes them from the front of a text."""

import re

from packs.imports.monsters.printed import Written
from rules.abilities import ABILITY_NAMES
from rules.conditions import CONDITIONS
from rules.damage import DAMAGE_TYPES
from rules.tags import SIZES

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
COUNTS = {name: at for at, name in enumerate(NUMBERS, 1)}
SECONDS = {"round": 6, "minute": 60, "hour": 3600, "day": 86_400}
ABILITIES = {name.lower(): str(ability) for ability, name in ABILITY_NAMES.items()}

COUNT = f"(?:{'|'.join(COUNTS)})"
ABILITY = f"(?:{'|'.join(ABILITIES)})"
CONDITION = f"(?:{'|'.join(each for each in CONDITIONS if each != 'exhaustion')})"
TYPE = f"(?:{'|'.join(DAMAGE_TYPES)})"
SIZE = f"(?:{'|'.join(SIZES)})"
DICE = r"[1-9][0-9]?d[1-9][0-9]{0,2}(?: ?[+-] ?[0-9]{1,3})?"
AMOUNT = rf"(?:[0-9]{{1,4}} ?\({DICE}\)|{DICE}|[0-9]{{1,3}}(?: \([0-9]{{1,3}}\))?)"
DAMAGE = rf"{AMOUNT} {TYPE} damage"
# The monster, by whatever name, and whoever it acts on.
USER = r"(?:the [\w-]+(?: (?!and |or |if |until |while |when |unless |for )[\w-]+){0,2}?|it|he|she)"
VICTIM = r"(?:(?:the|a|that|each) (?:\w+ed )?(?:target|creature)|it)"


def sentences(text: str) -> list[str]:
    """With "feet" for "ft.", so that a full stop always ends one."""
    text = re.sub(r"\bft\.(?= [A-Z]|\n|$)", "feet.", text)
    text = re.sub(r"\bft\b\.?", "feet", text)
    return [each.strip(" .") for each in re.split(r"(?<=\.) |\n", text) if each.strip(" .")]


def levelled(text: str) -> str:
    """With one kind of apostrophe and of minus, and as long as it was."""
    return text.replace("’", "'").replace("−", "-").replace("–", "-")


def formula(amount: str) -> str:
    """The dice, and not the average that is printed before them."""
    found = re.search(DICE, amount, re.IGNORECASE)
    return found[0].replace(" ", "").lower() if found else amount.split()[0]


def damages(words: str) -> list[Written]:
    found = re.findall(rf"(?i)({AMOUNT}) ({TYPE})", words)
    return [{"kind": "damage", "amount": formula(amount), "type": kind.lower()} for amount, kind in found]


def up_to(size: str) -> list[str]:
    return list(SIZES[: [*map(str, SIZES)].index(size.lower()) + 1])


def left(*unread: str) -> str:
    """A power's `leaves`."""
    said = ". ".join(filter(None, (each.strip(" ,.—") for each in unread)))
    return f"This is left to the table: “{said}.”" if said else ""


class Reader:
    def __init__(self, text: str) -> None:
        self.rest = text

    def take(self, pattern: str) -> re.Match[str] | None:
        found = re.match(pattern, self.rest, re.IGNORECASE)
        self.rest = self.rest[found.end() :] if found else self.rest
        return found
