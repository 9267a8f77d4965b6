"""Fitting a pack into a running campaign: a key or a name that is taken gets a number, and every reference follows."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import count
from typing import Any

from campaigns.authoring.kinds import KINDS
from campaigns.authoring.parts import Part, nouns_of
from campaigns.authoring.walking import clauses
from campaigns.fields import MAX_NAME
from packs.desk.names import Names
from packs.parts.characters import PackCharacter
from packs.parts.exits import PackExit
from packs.parts.items import PackItem
from packs.parts.rooms import PackRoom
from packs.schema import Pack
from social.talk.specs import qualified
from world.story.flow import ClearFlag, IsSet, SetFlag

# For each noun, what its keys or its names become.
type Changes = Mapping[str, Mapping[str, str]]

# The references that a pack checks for itself, and that so are not marked as such.
UNMARKED: dict[type[Part], dict[str, str]] = {
    PackExit: {"to": "room"},
    PackCharacter: {"room": "room", "regard": "character", "romance": "character"},
    **{each: {"name": "flag"} for each in (IsSet, SetFlag, ClearFlag)},
}


def fitted(pack: Pack, campaign_id: str, recast: Mapping[str, str]) -> Pack:
    """`recast` gives, for some of its characters, the key of the campaign's own character who takes that part."""
    there, parts = Names(campaign_id), defaultdict(list)
    for part in _parts(pack):
        if noun := _noun(part):
            parts[noun].append(part)
    keys, names = {"flag": _flags(pack, there)}, {}
    for noun, listed in parts.items():
        rows = there.rows(noun)
        keys[noun] = _numbered((each.key for each in listed if each.key), rows.values_list("key", flat=True), "-")
        if noun != "item" and hasattr(listed[0], "name") and (noun not in KINDS or not hasattr(listed[0], "room")):
            taken = rows.values_list("spec__name" if noun in KINDS else "name", flat=True)
            names[noun] = _numbered((each.name for each in listed if each.name), filter(None, taken), " ")
    cast = keys["character"] = keys.get("character", {}) | dict(recast)
    for who in pack.characters:
        for part in _parts(who):
            if (noun := _noun(part)) in KINDS:
                own = qualified(cast.get(who.key, who.key), keys[noun].get(part.key, part.key))
                keys[noun][qualified(who.key, part.key)] = own
    changed: Pack = _changed(pack, keys, names)
    return changed


def _parts(value: Any) -> Iterator[Any]:
    if isinstance(value, Part):
        yield value
        value = list(value.__dict__.values())
    for each in value if isinstance(value, list | tuple) else ():
        yield from _parts(each)


def _noun(part: Part) -> str:
    own = {"room": PackRoom, "character": PackCharacter, "item": PackItem}
    kinds = own | {noun: kind.spec for noun, kind in KINDS.items()}
    return next((noun for noun, kind in kinds.items() if isinstance(part, kind)), "")


def _flags(pack: Pack, there: Names) -> dict[str, str]:
    """A flag that the pack only looks at may well be the campaign's, so that one keeps its name."""
    written = (kind.written(row) for noun, kind in KINDS.items() for row in there.rows(noun))
    taken = [each.name for spec in written for _, each in clauses(spec) if isinstance(each, IsSet | SetFlag)]
    return _numbered((each.name for each in _parts(pack) if isinstance(each, SetFlag)), taken, "-")


def _numbered(wanted: Iterable[str], taken: Iterable[str], joiner: str) -> dict[str, str]:
    own, clashing = dict.fromkeys(wanted), {each.casefold() for each in taken}
    used, changes = clashing | {each.casefold() for each in own}, {}
    for each in own:
        if each.casefold() in clashing:
            changes[each] = _free(each, joiner, used)
            used.add(changes[each].casefold())
    return changes


def _free(word: str, joiner: str, used: Collection[str]) -> str:
    numbered = (f"{word[: MAX_NAME - 6]}{joiner}{number}" for number in count(2))
    return next(each for each in numbered if each.casefold() not in used)


def _changed(value: Any, keys: Changes, names: Changes) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(_changed(each, keys, names) for each in value)
    if not isinstance(value, Part):
        return value
    own = _noun(value)
    nouns = nouns_of(type(value)) | UNMARKED.get(type(value), {}) | ({"key": own} if own else {})
    update = {}
    for field, held in value.__dict__.items():
        words = names.get(own) if own and field == "name" else keys.get(nouns.get(field) or "")
        if (now := _swapped(held, words) if words else _changed(held, keys, names)) != held:
            update[field] = now
    return value.model_copy(update=update)


def _swapped(held: Any, words: Mapping[str, str]) -> Any:
    if isinstance(held, dict):
        return {words.get(key, key): value for key, value in held.items()}
    if isinstance(held, list | tuple):
        return type(held)(_swapped(each, words) for each in held)
    return words.get(held, held) if isinstance(held, str) else held
