"""A stat block refers to its own attacks and powers by key, and a DM does so by name."""

from typing import Any

from campaigns.desk.editors import Values
from rules.statblocks import slug_of


def _named(block: Values, *lists: str) -> list[tuple[str, str]]:
    parts = [each for name in lists for each in block.get(name, ()) if each.get("name")]
    return [(each.get("id") or each.get("slug") or slug_of(each["name"]), each["name"]) for each in parts]


def _key(word: str, named: list[tuple[str, str]]) -> str:
    by_its_name = (key for key, name in named if slug_of(name) == slug_of(word))
    return word if word in dict(named) else next(by_its_name, slug_of(word) if slug_of(word) in dict(named) else word)


def by_name(block: Values) -> Values:
    named = _named(block, "attacks", "powers")
    names = {key: name for key, name in reversed(named) if _key(name, named) == key}
    return block | {"multiattack": [names.get(each, each) for each in block.get("multiattack", ())]}


def by_key(block: Values) -> Values:
    attacks, named = _named(block, "attacks"), _named(block, "attacks", "powers")

    def keyed(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: keyed(each) for name, each in value.items()}
        if isinstance(value, list):
            return [keyed(each) for each in value]
        is_tag = isinstance(value, str) and value.startswith("with:")
        return f"with:{_key(value.removeprefix('with:').strip(), attacks)}" if is_tag else value

    multiattack = [_key(each, named) for each in block.get("multiattack", ())]
    return block | {"multiattack": multiattack, "powers": keyed(block.get("powers", []))}
