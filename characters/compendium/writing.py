"""An entry as a person would write it: no defaults, the language's short forms, and `this` for its own slug."""

import re
from collections.abc import Iterator
from typing import Any

from characters.compendium.library import Content
from rules.goods import OWN_NAMES, Good
from rules.statblocks import StatBlock

type Written = dict[str, Any]

ONE_OR_MANY = {"when", "any", "unless", "ability", "conditions", "types", "ends_on", "at", "by", "damage"}
NUMBERS = {"amount", "value", "dc", "seconds", "size", "count", "max", "feet", "bonus"}
# These hold a bare slug that may be the entry's own. Elsewhere only a tag can.
OWN_FIELDS = {"resource", "using"}
# What the text of an attack's rider repeats of the attack.
RIDDEN = re.compile(r"^.*?Hit:.*?damage\.\s+", re.DOTALL)
# The fields that name another entry, and its kind.
REFERENCES = {"spell": "spell", "monster": "monster", "base": "item"}


def written(content: Content) -> Written:
    data = content.model_dump(mode="json", exclude_defaults=True, exclude={"slug"})
    if isinstance(content, Good) and "power" in data:
        implied = {"slug", "name", "text", *(["settled"] if content.casts or content.weapon or content.armour else [])}
        data["power"] = {name: value for name, value in data["power"].items() if name not in implied}
    for attack in data.get("attacks", ()):
        attack["damage"] = [f"{part['amount']} {part['type']}" for part in attack["damage"]]
    own = {} if isinstance(content, StatBlock) else {name.replace("this", content.slug): name for name in OWN_NAMES}
    return {name: _short(name, value, own) for name, value in data.items()}


def copied(content: Content) -> Written:
    """A start for an entry of one's own. An attack's text is left out, as it repeats numbers that may change."""
    data = written(content)
    for attack in data.get("attacks", ()):
        attack.pop("text", None)
    for power in data.get("powers", ()):
        power["text"] = (
            RIDDEN.sub("", power.get("text", "")) if power["slug"].endswith("-hit") else power.get("text", "")
        )
    return data


def references(data: Any, path: tuple[str | int, ...] = ()) -> Iterator[tuple[tuple[str | int, ...], str, str]]:
    """Each entry that some data names: where, its kind and its slug."""
    parts = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for name, value in parts:
        if isinstance(value, str) and name in REFERENCES:
            yield (*path, name), REFERENCES[name], value
        yield from references(value, (*path, name))


def _short(name: str, value: Any, own: dict[str, str]) -> Any:
    if isinstance(value, list):
        items = [_short(name, each, own) for each in value]
        return items[0] if len(items) == 1 and name in ONE_OR_MANY else items
    if isinstance(value, dict):
        fields = {key: _short(key, each, own) for key, each in value.items() if key != "kind"}
        return fields if "kind" not in value else {value["kind"]: fields} if fields else value["kind"]
    if not isinstance(value, str):
        return value
    if name in NUMBERS and value.isascii() and value.isdigit():
        return int(value)
    return own.get(value, value) if ":" in value or name in OWN_FIELDS else value
