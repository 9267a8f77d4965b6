"""What a Multiattack is made of, read from its text. Of several choices, the routine has the first."""

import re
from collections.abc import Mapping

COUNTS = {"one": 1, "two": 2, "2": 2, "three": 3, "four": 4, "six": 6}


def routine_of(text: str, ids: Mapping[str, str]) -> list[str]:
    """`ids` are those of the monster's attacks and actions, by name."""
    names = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
    usual = re.split(r"\. It can|,? or (?:it makes|uses)", text)[0]
    made = rf"({'|'.join(COUNTS)}) (?:(?:other )?attacks?, using )?({names})"
    used = rf"(?:uses|can use) (?:either )?({names})( twice)?"
    routine = []
    for count, attack, power, twice in re.findall(f"{made}|{used}", usual):
        routine += [ids[attack]] * COUNTS[count] if attack else [ids[power]] * (2 if twice else 1)
    return routine
