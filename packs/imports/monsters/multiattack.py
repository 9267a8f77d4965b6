"""What a Multiattack is made of. The compendium's reader knows the wording of 2024, and this adds that of 2014."""

import re
from collections.abc import Mapping, Sequence

from characters.compendium.monster_routines import routines_of
from packs.imports.monsters import wording
from packs.imports.monsters.printed import Written
from packs.imports.monsters.wording import COUNT, COUNTS
from rules.routines import OR

MOST_PLACES = 8
MOST_ROUTINES = 4
NAMED = r"<[^<>]+>"
CHOICE = rf"{NAMED}(?:,? or (?:its )?{NAMED})*"
ITEM = re.compile(
    rf"({COUNT}) (?:(?:{NAMED} )?attacks?,? )?(?:either )?(?:with (?:its|his|her)|to) ({CHOICE})"
    rf"|({COUNT}) ({CHOICE}) attacks?|({COUNT}) attacks?|uses? (?:its )?({CHOICE})( twice)?"
)
ANOTHER_WAY = re.compile(rf",? or (?=(?:it )?(?:makes?|uses?|{COUNT}) )")
HEDGED = re.compile(
    r"(?i)\b(?:if(?! it can\b| available)|when|while|form|can't|different|as many|casts|version|\d+d\d+)\b"
)


def read(text: str, ids: Mapping[str, str], strikes: Sequence[Written]) -> tuple[list[list[str]], bool]:
    """The routines, with the longest first, and whether they are all that the text says. `ids` are by name."""
    if ids and _is_of_2024(text, ids):
        routines, whole = _of_2024(text, ids)
    else:
        routines, whole = _of_2014(wording.sentences(_marked(text.lower(), ids, strikes)), strikes)
    kept = [each for each in routines if 1 < len(each) <= MOST_PLACES][:MOST_ROUTINES]
    return sorted(kept, key=len, reverse=True), whole and kept == routines and not HEDGED.search(text)


def _is_of_2024(text: str, ids: Mapping[str, str]) -> bool:
    names = "|".join(map(re.escape, ids))
    return bool(re.search(rf"(?:{names}) attacks?\b|using (?:{names})", text)) and " with its " not in text


def _of_2024(text: str, ids: Mapping[str, str]) -> tuple[list[list[str]], bool]:
    text = re.sub(r"\([A-C]\) | \(level \d version\)|, or it makes [^.]* if [^.]*", "", text)
    try:
        routines = routines_of(text, ids)
    except ValueError:
        return [], False
    routines = [each for each in routines if all(all(place.split(OR)) for place in each)]
    used = {name for each in routines for place in each for name in place.split(OR)}
    rest = re.sub(
        "|".join(re.escape(name) for name in sorted(ids, key=len, reverse=True) if ids[name] in used), "", text
    )
    # A name that is still there is of something that no routine has.
    return routines, not re.search(r"(?<=[a-z,] )(?!Spellcasting to)[A-Z]", rest)


def _marked(text: str, ids: Mapping[str, str], strikes: Sequence[Written]) -> str:
    """With each name, in the singular or the plural, as `<id>`."""
    hits = {each["id"] for each in strikes}
    places = {name.lower().removesuffix("s"): each for name, each in reversed(list(ids.items()))}
    # A Tail Stinger may be called its stinger.
    places = {name.rpartition(" ")[2]: each for name, each in places.items() if each in hits} | places
    for kind, distance in (("melee", "reach"), ("ranged", "range")):
        places[kind] = OR.join(each["id"] for each in strikes if each[distance])
    names = "|".join(re.escape(name) for name in sorted(places, key=len, reverse=True) if name and places[name])
    text = re.sub(r"[<>]|\(\w+ form\)|,? if it can,?", "", text).replace("  ", " ")
    return re.sub(rf"(?<!the )\b({names})s?\b", lambda found: f"<{places[found[1]]}>", text) if names else text


def _of_2014(sentences: Sequence[str], strikes: Sequence[Written]) -> tuple[list[list[str]], bool]:
    anything = [each["id"] for each in strikes]
    routines: list[list[str]] = []
    first: list[str] = []
    whole = True
    for sentence in sentences:
        if re.search("in place of|instead of|replace", sentence) and routines:
            swapped = _swapped(routines[0], sentence)
            routines, whole = [*routines, *filter(None, [swapped])], whole and bool(swapped)
        elif sentence.startswith("if ") or (routines and not re.match(r"or |alternatively|in \w+ form", sentence)):
            whole = False
        elif "attack" not in sentence and not routines:
            first += (found := _places(sentence, anything))
            whole &= bool(found)
        else:
            total, _, parts = re.sub("--|—", ":", sentence).partition(":")
            ways = [_places(each, anything) for each in ANOTHER_WAY.split((parts or total).replace(":", " "))]
            stated = re.search(COUNT, total) if parts else None
            whole &= all(ways) and (not stated or len(ways[0]) == COUNTS[stated[0]])
            whole &= len(re.findall(rf"\b{COUNT}\b(?! of)", parts or total)) == _counts(parts or total)
            routines += [[*first, *each] for each in ways if each]
            whole &= "replace" not in sentence
    return routines, whole and bool(routines)


def _counts(words: str) -> int:
    return sum(not found[6] for found in ITEM.finditer(words))


def _places(words: str, anything: Sequence[str]) -> list[str]:
    places: list[str] = []
    for with_count, with_what, count, what, bare, used, twice in ITEM.findall(words):
        times = COUNTS.get(with_count or count or bare, 2 if twice else 1)
        places += [_place(with_what or what or used) or OR.join(anything)] * times
    if places and (once := re.search(rf"only one of which can be [\w ]*({NAMED})", words)):
        others = OR.join(each for each in anything if each != _place(once[1]))
        places[1:] = [others] * (len(places) - 1)
    return list(filter(None, places))


def _place(words: str) -> str:
    return OR.join(re.findall("<([^<>]+)>", words))


def _swapped(routine: list[str], sentence: str) -> list[str]:
    """The routine in which something else may take the place of one attack, or of any."""
    if found := re.fullmatch(rf"it can use (?:its )?({NAMED}) (?:in place|instead) of (.*)", sentence):
        new, old = found[1], found[2]
    elif found := re.fullmatch(rf"it can replace (.*) with (?:an? |its |one )?({NAMED})(?: attack)?", sentence):
        old, new = found[1], found[2]
    else:
        return []
    wanted = set(_place(old).split(OR)) - {""}
    fitting = [at for at, place in enumerate(routine) if not wanted or wanted & set(place.split(OR))]
    if not fitting or not re.match(r"(?:one|any|its <)", old):
        return []
    chosen = fitting if old.startswith("any") else fitting[-1:]
    return [f"{place}{OR}{_place(new)}" if at in chosen else place for at, place in enumerate(routine)]
