"""What a Multiattack is made of, read from its text."""

import re
from collections.abc import Mapping

from rules.routines import OR

COUNTS = {"one": 1, "two": 2, "2": 2, "three": 3, "four": 4, "six": 6}


def routines_of(text: str, ids: Mapping[str, str]) -> list[list[str]]:
    """`ids` are those of the monster's attacks, actions and spells, by name. The usual routine comes first."""
    name = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
    choice = rf"(?:{name})(?:(?:,? or |, )(?:{name}))*"

    def place(words: str) -> str:
        return OR.join(ids[each] for each in re.findall(name, words))

    def read(words: str) -> list[str]:
        made = rf"({'|'.join(COUNTS)}) (?:(?:other )?attacks?, using )?({choice})"
        used = rf"(?:uses|can use) (?:either )?({choice})( twice)?"
        return [
            each
            for count, attacks, powers, twice in re.findall(f"{made}|{used}", words)
            for each in [place(attacks or powers)] * (COUNTS[count] if attacks else 2 if twice else 1)
        ]

    text = re.sub(r" and (?=[^,.]* in any combination)(?!three)", " or ", text)
    usual, _, swap = re.sub(r"Spellcasting(?: to cast |'s )(?=[A-Z])", "", text).partition(". It can")
    routines = [found for each in re.split(r",? or (?=it makes|uses)", usual) if (found := read(each))]
    if not routines or not (swapped := re.match(r" (?:replace|swap) (\w+)(.*?) (?:with|for) (.*)", swap)):
        return routines
    first, (how_many, which, instead) = routines[0], swapped.groups()
    if how_many == "two":
        return [first, [*first[2:], place(instead)]]
    places = range(len(first)) if how_many == "any" else [first.index(place(which)) if place(which) else 0]
    return [first, [f"{each}{OR}{place(instead)}" if at in places else each for at, each in enumerate(first)]]
