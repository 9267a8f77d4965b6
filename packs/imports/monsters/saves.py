"""An action that calls for a save: whom it is aimed at, and what comes of it."""

import re
from dataclasses import dataclass

from packs.imports.monsters import outcomes, wording
from packs.imports.monsters.outcomes import KIND, SAVE, Reading
from packs.imports.monsters.printed import Written
from packs.imports.monsters.wording import ABILITY, SIZE

FEET = r"(\d{1,4})[- ](?:foot|feet)"
LINES = (
    rf"{FEET}[- ]long, {FEET}[- ]wide line",
    rf"{FEET} line that is {FEET} wide",
    rf"line (?:of \w+ )?that is {FEET} long and {FEET} wide",
)
# With any of these, who is affected or when is more than a target can say.
HEDGED = re.compile(
    rf"\b(?:if|when|whenever|while|provided|unless|turn|enters?|space|moves?|teleports?|attacks?|damage|hit points"
    rf"|willing|or more|up to|two|three|each of which|except|other than|that (?:is|isn't|has|are)|non-\w+"
    rf"|{wording.CONDITION}|{KIND}s)\b"
)
PERCEIVING = re.compile(
    r"if the (?:target|creature) can (?:see|hear) [^,]*,|that can (?:see|hear) (?:it\b|its \w+|the [\w -]+$)"
)


@dataclass
class Use:
    activity: Written
    unread: list[str]


def read(text: str) -> Use | None:
    said = wording.sentences(text)
    for at, sentence in enumerate(said[:3]):
        reading = Reading()
        if found := re.fullmatch(rf"(?i)({ABILITY}) saving throw: DC (\d\d?),? (.*)", sentence):
            reading.ask(found[2], found[1])
            whom = found[3]
        elif found := re.fullmatch(rf"(?i)(.{{1,300}}?) {SAVE}(.*)", sentence):
            reading.ask(found[2], found[3])
            whom = found[1]
            if not outcomes.saved(reading, found[4]):
                return None
        else:
            continue
        aim, reading = _aim(". ".join([*said[:at], whom]).lower()), outcomes.read(said[at + 1 :], reading)
        if aim is None or not reading.do or reading.do[0]["kind"] != "save":
            return None
        activity = aim | {"do": reading.do, "once_a_round": reading.once_a_round}
        return Use(activity, [*PERCEIVING.findall(whom.lower()), *reading.unread])
    return None


def _aim(words: str) -> Written | None:
    words = PERCEIVING.sub("", words)
    spared = rf"non-({KIND})|that isn't an? ({KIND})"
    target: Written = {"unless": [one or other for one, other in re.findall(spared, words)]}
    target["unless"] += ["undead", "construct"] if "living creature" in words else []
    words = re.sub(spared, "", words).replace("that is within", "within")
    if only := re.search(rf"\b(?:one|each|every) ({KIND}(?: (?:or|and) {KIND})?)", words):
        target["any"] = re.findall(KIND, only[1])
    elif size := re.search(rf"({SIZE}) or smaller", words):
        target["any"] = wording.up_to(size[1])
    placed = _area(words)
    if placed is None or HEDGED.search(re.sub("|".join(LINES), "", words)):
        return None
    reach, area = placed
    chosen = area and re.search(r"each enemy|\bchoice\b", words)
    who = "foes" if chosen else "creatures" if area.get("area") == "sphere" else "others"
    return {"range": reach, "target": target | area | {"who": who}}


def _area(words: str) -> tuple[int, Written] | None:
    """The range, and the area if it is not aimed at one creature."""
    within = [int(each) for each in re.findall(rf"within {FEET}", words)]
    radius = re.search(rf"{FEET}[- ](?:radius|emanation)", words)
    if line := next(filter(None, (re.search(each, words) for each in LINES)), None):
        return None if within else (0, {"area": "line", "size": int(line[1]), "width": int(line[2])})
    if cone := re.search(rf"{FEET} cone", words):
        return None if within else (0, {"area": "cone", "size": int(cone[1])})
    sizes = [*within, *([int(radius[1])] if radius else [])]
    if not re.search(r"\b(?:each|every|all)\b", words):
        alone = (
            len(within) == 1
            and not radius
            and re.search(r"\b(?:one|a) (?:\w+ ){0,3}" f"(?:creature|target|{KIND})", words)
        )
        return (within[0], {}) if alone else None
    if re.search(r"\bpoint\b", words):
        return (sizes[0], {"area": "sphere", "size": sizes[1]}) if len(sizes) == 2 and within else None
    return (0, {"area": "emanation", "size": sizes[0]}) if len(sizes) == 1 else None
