"""The sentences that follow a hit or call for a save, as outcomes.

They are read in order, each wholly or not at all. The first that is not understood ends the reading, since those after
it may hang on it.
"""

import copy
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import get_args

from packs.imports.monsters import harms, wording
from packs.imports.monsters.harms import CONDITIONS
from packs.imports.monsters.printed import Written
from packs.imports.monsters.wording import ABILITIES, ABILITY, COUNT, COUNTS, DAMAGE, SIZE, USER, VICTIM, Reader
from rules.tags import CreatureType

KIND = f"(?:{'|'.join(get_args(CreatureType))}|elf)"
SAVE = (
    rf"must (?:then )?(?:succeed on|make(?: on)?) an? DC (\d\d?) ({ABILITY}) saving throw"
    r"(?: against (?:this magic|poison))?"
)
REPEAT = (
    r"(?:can repeat|repeats) the sav(?:e|ing throw) at the end of each of its turns, "
    r"ending the (?:effect|\w+ condition)(?: on itself)?(?: early)? on a success"
)


@dataclass
class Reading:
    do: list[Written] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    # The save and the effect that later sentences speak of.
    save: Written = field(default_factory=dict)
    effect: Written = field(default_factory=dict)
    # Whether what befalls the target now is part of failing that save.
    failing: bool = False
    once_a_round: bool = False

    def ask(self, dc: str, ability: str, gate: Written | None = None) -> None:
        self.save = {"kind": "save", "ability": ABILITIES[ability.lower()], "dc": dc, "fail": [], **(gate or {})}
        self.do.append(self.save)

    def befall(self, words: str, gate: Written | None = None) -> bool:
        words, repeats = re.subn(rf"(?i),? and (?:it )?{REPEAT}$", "", words)
        found = [each | (gate or {}) for each in harms.harms(words) or ()]
        (self.save["fail"] if self.failing else self.do).extend(found)
        self.effect = next((each for each in found[::-1] if each["kind"] == "effect"), self.effect)
        return bool(found) and (not repeats or _repeats(self))


type Clause = Callable[..., bool]

CLAUSES: list[tuple[re.Pattern[str], Clause]] = []


def read(sentences: Sequence[str], reading: Reading | None = None) -> Reading:
    reading = reading or Reading()
    for at, sentence in enumerate(sentences):
        for pattern, clause in CLAUSES:
            if (found := pattern.fullmatch(sentence)) and clause(trial := copy.deepcopy(reading), *found.groups()):
                reading = trial
                break
        else:
            reading.unread = list(sentences[at:])
            break
    if idle := [each for each in reading.do if each["kind"] == "save" and not each["fail"]]:
        reading.do, reading.unread = [each for each in reading.do if each not in idle], list(sentences)
    return reading


def _clause(pattern: str) -> Callable[[Clause], Clause]:
    def declare(clause: Clause) -> Clause:
        CLAUSES.append((re.compile(pattern, re.IGNORECASE), clause))
        return clause

    return declare


@_clause(
    rf"{VICTIM} {REPEAT}"
    r"|at the end of each of its turns, the target repeats the save, ending the effect on itself on a success"
)
def _repeats(reading: Reading) -> bool:
    reading.effect["save_ends"] = reading.save.get("ability")
    return bool(reading.save and "kind" in reading.effect)


@_clause(r"after 1 minute, it succeeds automatically")
def _wears_off(reading: Reading) -> bool:
    reading.effect["seconds"] = 60
    return "save_ends" in reading.effect


@_clause(r"(?:failure:|on a fail(?:ure|ed save),) (.*)")
def _fails(reading: Reading, words: str) -> bool:
    reading.failing = bool(reading.save)
    return reading.failing and _befalls(reading, words)


@_clause(
    rf"success: half damage(?: only)?|on a success(?:ful save)?, {VICTIM} takes (?:only )?half (?:as much|the) damage"
)
def _halves(reading: Reading) -> bool:
    reading.save["half"], reading.failing = True, False
    return "kind" in reading.save


@_clause(rf"(?:failure or success: )?{USER} can't take this action again until the start of its next turn")
def _rests(reading: Reading) -> bool:
    reading.once_a_round = True
    return True


@_clause(
    r"(?:success: the target|if an? \w+'s saving throw is successful(?: or the effect ends for it)?, the \w+) "
    r"is immune to (?:the|this) [\w' -]{1,60} for (?:the next )?24 hours"
)
def _inures(reading: Reading) -> bool:
    reading.save["inures"] = wording.SECONDS["day"]
    return "kind" in reading.save


@_clause(
    rf"if the (?:saving throw fails|target fails the saving throw) by 5 or more, {VICTIM} is also ({CONDITIONS}) "
    r"(?:for the same duration|while poisoned in this way)"
)
def _fails_badly(reading: Reading, names: str) -> bool:
    named = harms.conditions_in(names)
    worse = reading.effect | {"name": named[0].capitalize(), "conditions": named}
    whole = bool(reading.save and reading.effect)
    reading.save["badly"], reading.effect = [worse], worse
    return whole


@_clause(
    r"(?:this effect ends for a creature if the creature|the target wakes up if it) takes damage or "
    r"(?:someone uses|if another creature takes) an action to (?:wake it|shake it awake)"
)
def _wakes(reading: Reading) -> bool:
    reading.effect["ends_on"] = ["damaged", "shaken"]
    return reading.effect.get("conditions") == ["unconscious"]


@_clause(
    rf"(?:until (?:this|the) (grapple|poison) ends|while (\w+?)(?: in this way)?), {VICTIM} "
    rf"(?:is|has the) ({CONDITIONS})(?: conditions?)?(, and {USER} can't [\w' ]{{1,40}} another target)?"
)
def _meanwhile(reading: Reading, hold: str | None, state: str | None, names: str, only: str | None) -> bool:
    borne = reading.effect.get("conditions", [])
    reading.effect["conditions"] = [*borne, *harms.conditions_in(names)]
    return any(each.startswith((hold or state or "").lower()) for each in borne) and (not only or "grappled" in borne)


@_clause(
    rf"while poisoned(?: in this way)?, {VICTIM} (can't regain hit points)?(?:, and it )?"
    rf"(?:takes ({DAMAGE}) at the start of each of its turns)?"
)
def _festers(reading: Reading, unhealed: str | None, damage: str | None) -> bool:
    reading.effect["traits"] = [{"kind": "rule", "name": "no-healing"}] if unhealed else []
    reading.effect["activities"] = [{"trigger": "turn-start", "do": wording.damages(damage)}] if damage else []
    return reading.effect.get("conditions") == ["poisoned"]


@_clause(rf"until this grapple ends, {USER} can't [\w' ]{{1,40}} another target")
def _holds_one(reading: Reading) -> bool:
    return reading.effect.get("most") == 1


@_clause(rf"{USER} has ({COUNT}) \w+, each of which can grapple (?:only )?one target")
def _has_limbs(reading: Reading, count: str) -> bool:
    reading.effect["most"] = COUNTS[count.lower()]
    return "grappled" in reading.effect.get("conditions", ())


@_clause(rf"as an action, {VICTIM} can make a DC (\d\d?) strength check, [\w ]{{1,40}} on a success")
def _breaks_free(reading: Reading, dc: str) -> bool:
    reading.effect["activities"] = [harms.escape("", "str", dc)]
    return reading.effect.get("conditions") == ["restrained"]


@_clause(r"(.*)")
def _befalls(reading: Reading, words: str) -> bool:
    reader = Reader(words)
    gate = _gate(reader)
    if not (asked := reader.take(rf"{VICTIM} {SAVE}")):
        return reading.befall(reader.rest, gate)
    if reading.save:
        return False
    reading.ask(asked[1], asked[2], gate)
    return saved(reading, reader.rest)


def saved(reading: Reading, words: str) -> bool:
    """The rest of the sentence that asks for a save."""
    halved = re.fullmatch(
        r"(?i), taking (.*) on a fail(?:ed save|ure),? or half as much(?: damage)? on a success(?:ful one)?", words
    )
    if not halved and not words.startswith(" or "):
        return not words
    reading.save["half"], reading.failing = bool(halved), True
    understood = reading.befall(halved[1] if halved else words.removeprefix(" or "))
    reading.failing = False
    return understood


def _gate(reader: Reader) -> Written:
    """An opening such as "If the target is a Large or smaller creature,"."""
    found = reader.take(
        rf"if (?:the target|it) is (?:an? )?(?:({SIZE}) or smaller ?)?(?:creature|({KIND}))?"
        rf"(?: other than an? ({KIND}(?: or (?:an? )?{KIND})?))?"
        rf"( and {USER} moved 20\+ feet straight toward it immediately before the hit)?, "
    )
    if found is None:
        return {}
    return {
        "any": wording.up_to(found[1]) if found[1] else [],
        "when": [*([found[2].lower()] if found[2] else []), *(["charged"] if found[4] else [])],
        "unless": re.findall(KIND, (found[3] or "").lower()),
    }
