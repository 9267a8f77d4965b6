"""A monster in the terms that all three formats share: its numbers, and the prose of each thing that has a name."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

type Written = dict[str, Any]
Section = Literal["trait", "action", "bonus", "reaction", "legendary"]

USUAL_LEGENDARY_USES = 3
BRACKETS = re.compile(r" ?\(([^()]*)\)")


@dataclass(frozen=True)
class Feature:
    section: Section
    name: str
    text: str
    uses: Written | None = None
    # In legendary actions.
    cost: int = 1
    # What else followed its name in brackets, such as the form that it needs.
    limit: str = ""

    @property
    def title(self) -> str:
        return f"{self.name} ({self.limit})" if self.limit else self.name


@dataclass
class Printed:
    # Fields of a stat block.
    header: Written
    features: list[Feature] = field(default_factory=list)
    legendary_uses: int = USUAL_LEGENDARY_USES
    # What the header says that no field can hold, by heading.
    remarks: dict[str, str] = field(default_factory=dict)


def recharging(least: int) -> Written:
    return {"max": 1, "recovery": "recharge", "recharge": least}


def feature(section: Section, name: str, text: str, uses: Written | None, cost: int, limit: str) -> Feature:
    """What its name says in brackets comes before the fields that were beside it."""
    limits = [limit] if limit else []
    for said in (each.strip() for inner in BRACKETS.findall(name) for each in re.split("[;,]", inner)):
        if found := re.fullmatch(r"(?i)recharges? (\d)(?: ?[-–—] ?6)?", said):
            uses = recharging(int(found[1]))
        elif found := re.fullmatch(r"(?i)(\d\d?) ?/ ?(day|turn)(?: each)?", said):
            uses = {"max": int(found[1]), "recovery": "long" if found[2].lower() == "day" else "turn"}
        elif re.fullmatch(r"(?i)recharges? after a (?:short|long|short or long) rest", said):
            uses = {"max": 1, "recovery": "short" if "short" in said.lower() else "long"}
        elif found := re.fullmatch(r"(?i)(?:costs )?(\d) actions?", said):
            cost = int(found[1])
        elif said and said not in limits:
            limits.append(said)
    return Feature(section, BRACKETS.sub("", name).strip(" .") or name, text, uses, cost, ", ".join(limits))
