"""An attack's line, in the wording of 2014 or of 2024."""

import re
from dataclasses import dataclass

from packs.imports.monsters import outcomes, wording
from packs.imports.monsters.printed import Written
from packs.imports.monsters.wording import AMOUNT, DAMAGE, TYPE, USER, Reader

FEET = r" ?(?:ft\b\.?|feet)"
OPENING = re.compile(r"(?i)(?:melee|ranged|melee or ranged) (?:weapon |spell )?attack(?: roll)?[:.] ?([+-]) ?(\d\d?)\b")
ANYONE = re.compile(r"(?i)(?:one|a single) (?:target|creature)|")
WITHERS = re.compile(
    r"(?i)(?:if the target is a creature, its|the target's) hit point maximum (?:decreases|is reduced) "
    r"by an amount equal to the damage taken"
)
# Nothing that could make the damage before it conditional.
CLOSED = r"(?=$|[.\n—]|,? (?:plus|and|or) )"


@dataclass
class Attack:
    hit: int
    reach: int
    range: tuple[int, int] | None
    damage: list[Written]
    # What else a hit does.
    rider: list[Written]
    unread: list[str]
    # Its damage also comes off the target's HP maximum.
    withers: bool

    @property
    def activity(self) -> Written:
        """For one that has uses, deals no damage or is not made with an action."""
        dealt = [each | {"withers": self.withers} for each in self.damage]
        roll = {"kind": "attack", "melee": bool(self.reach), "bonus": self.hit, "hit": [*dealt, *self.rider]}
        return {"range": self.range[0] if self.range else self.reach, "target": {"who": "others"}, "do": [roll]}


def read(text: str) -> Attack | None:
    if not (opening := OPENING.search(text)):
        return None
    reader, unread = Reader(text[opening.end() :]), [text[: opening.start()].strip()]
    reader.take(" to hit")
    if aside := reader.take(r" \(([^()]*)\)"):
        unread.append(aside[1])
    reach = reader.take(rf",? reach (\d{{1,4}}){FEET}")
    far = reader.take(rf",?(?: or| and)? ranged? (\d{{1,4}})(?:{FEET})?(?: ?/ ?(\d{{1,4}}))?(?:{FEET})?")
    if not reach and not far:
        return None
    whom = reader.take(r"(?s)(.{0,200}?)\bHit: ?") or reader.take(r"(, [^.]*)?\.?\s*")
    if whom and not ANYONE.fullmatch(said := (whom[1] or "").strip(" ,.\n")):
        unread.append(said)
    damage, rider = _damage(reader, unread)
    reader.take(r",? and |\.")
    said = wording.sentences(reader.rest)
    withers = bool(said and WITHERS.fullmatch(said[0]))
    reading = outcomes.read(said[withers:])
    return Attack(
        hit=int(opening[1] + opening[2]),
        reach=max(5, int(reach[1])) if reach else 0,
        range=(int(far[1]), int(far[2] or far[1])) if far else None,
        damage=damage,
        rider=[*rider, *reading.do],
        unread=[each for each in (*unread, *reading.unread) if each],
        withers=withers,
    )


def _damage(reader: Reader, unread: list[str]) -> tuple[list[Written], list[Written]]:
    """What every hit deals, and what only some do."""
    if not (first := reader.take(rf"(?:the target takes )?({DAMAGE})")):
        return [], []
    always, sometimes = wording.damages(first[1]), []
    while True:
        if found := reader.take(rf",? (?:plus|and) ({DAMAGE}){CLOSED}| ?plus ({DAMAGE}){CLOSED}"):
            always += wording.damages(found[0])
        elif found := reader.take(rf",? plus ({AMOUNT} {TYPE}) or {TYPE} damage(?: \([^()]*\))?{CLOSED}"):
            always += wording.damages(found[1])
            unread.append(found[0])
        elif found := reader.take(rf",? plus ({DAMAGE}) if the attack roll had advantage{CLOSED}"):
            sometimes.append(wording.damages(found[1])[0] | {"when": "advantage"})
        elif found := reader.take(
            rf"(?:,? |—)or ({DAMAGE}) if {USER} (?:is bloodied|has half of its hit points or fewer){CLOSED}—?"
        ):
            sometimes.append(wording.damages(found[1])[0] | {"when": "bloodied", "instead": True})
        elif found := reader.take(rf"(?:(?: in melee|,)? or|,|—or) {DAMAGE} (?:if|in|with|while|when|at) [^,.—]*—?"):
            unread.append(found[0])
        else:
            return always, sometimes
