"""The activities of an action that is not a plain attack."""

import re
from collections.abc import Mapping

from characters.compendium.monster_spells import spell_named
from packs.imports.monsters import attacks, saves, wording
from packs.imports.monsters.printed import Written
from packs.imports.monsters.saves import Use
from packs.imports.monsters.stock import named
from packs.imports.monsters.wording import AMOUNT, USER
from rules.powers import RULED
from rules.statblocks import slug_of

AT_A_FOE = {"target": {"who": "foes"}}
AGAIN = re.compile(r"(?i).* can't take this action again until the start of its next turn")


def ruled() -> Written:
    return RULED.model_dump(exclude_defaults=True)


def read(text: str) -> tuple[list[Written], list[str]]:
    """Its activities, and what they leave out. An action that lists named options has one for each."""
    opening, *lines = text.split("\n\n")
    options = [re.fullmatch(r"([A-Z][\w' ]{2,40})\. (.*)", line) for line in lines]
    if "one of the following" not in opening or not options or not all(options):
        use = _use(text)
        return ([use.activity], use.unread) if use else ([ruled()], [])
    uses = {each[1]: _use(each[2]) or Use(ruled(), [each[1]]) for each in options if each}
    activities = [use.activity | {"id": slug_of(name), "name": name} for name, use in uses.items()]
    return activities, [each for use in uses.values() for each in use.unread]


def legendary(text: str, strikes: Mapping[str, str], powers: Mapping[str, str]) -> tuple[list[Written], list[str]]:
    """Most are a move, an attack or another action, which `strikes` and `powers` give by name."""
    first, *rest = wording.sentences(text) or [""]
    found = _borrowed(first, strikes, powers)
    if not found:
        return read(text)
    once = {"once_a_round": any(map(AGAIN.fullmatch, rest))}
    return [each | AT_A_FOE | once for each in found], [each for each in rest if not AGAIN.fullmatch(each)]


def _borrowed(sentence: str, strikes: Mapping[str, str], powers: Mapping[str, str]) -> list[Written]:
    if re.fullmatch(rf"(?i){USER} uses Spellcasting to cast [\w' ]+(?: \(level \d version\))?", sentence):
        cast = spell_named(sentence)
        return [{"do": [{"kind": "invoke", "power": cast["spell"], "level": cast["level"]}]}] if cast else []
    found = re.fullmatch(
        rf"(?i){USER} (?:(?:can )?moves? up to (half )?its speed( without provoking opportunity attacks)?"
        r"(?:,? and (?:it )?|$))?((?:makes|uses) .*)?",
        sentence,
    )
    if found is None:
        return []
    move = {"kind": "advance", "share": 0.5 if found[1] else 1, "safely": bool(found[2])}
    moves = [move] if " up to " in sentence else []
    if not found[3]:
        return [{"do": moves}]
    activities = []
    for words in found[3].split(" or "):
        name = re.sub(r"^(?:makes |uses )?(?:an? |one )?(?:attack with )?(?:its )?| attack$", "", words)
        if strike := named(name, strikes):
            activities.append({"id": strike, "do": [*moves, {"kind": "weapon_attack", "using": strike}]})
        elif (power := named(name, powers)) and not moves:
            activities.append({"id": power, "do": [{"kind": "invoke", "power": power}]})
        else:
            return []
    return activities


def _use(text: str) -> Use | None:
    if attack := attacks.read(text):
        return Use(attack.activity, attack.unread) if attack.damage or attack.rider else None
    first, *rest = wording.sentences(text) or [""]
    if found := re.fullmatch(rf"(?i){USER} (?:magically )?regains ({AMOUNT}) hit points", first):
        return Use({"do": [{"kind": "heal", "amount": wording.formula(found[1])}]}, rest)
    teleports = (
        rf"(?i){USER} (?:magically )?teleports(?:, along with [\w ]*,)? "
        r"up to (\d{1,3}) feet to an unoccupied space it can see"
    )
    if found := re.fullmatch(teleports, first):
        jump = {"kind": "teleport", "feet": int(found[1])}
        return Use({"range": int(found[1]), "target": {"who": "point"}, "do": [jump]}, rest)
    return saves.read(text)
