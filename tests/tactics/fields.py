"""A taproom in which Wren goes first, and whatever follows her `end_turn` is played by the house."""

from tests.cast import Table, pack

STURDY = {"overrides": {"hp_max": 200}}


def monster(key, slug, at, **more):
    return {"key": key, "name": key.title(), "monster": slug, "at": at, **more}


def hero(key, class_, level, at, spells=(), equipped=()):
    build = {"class": class_, "level": level, "spells": list(spells)}
    return {"key": key, "name": key.title(), "at": at, "build": build, "equipped": list(equipped), **STURDY}


def field(foes, friends=(), heroes=("wren",), bystanders=(), policy=None, before=(), **changes):
    """The order is Wren, the friends, the foes, and then the other heroes."""
    changes = {"taproom": {"size": [24, 10]}, "reeve": {"room": "snug", "at": None}} | changes
    for key in ("wren", "ilsa", "brom"):
        changes[key] = (STURDY if key in heroes else {"room": "snug", "at": None}) | changes.get(key, {})
    table = Table(pack([*foes, *friends, *bystanders], **changes))
    for command in before:
        table.dm.send(command.pop("type"), **command)
    party = [{"character": key, "side": "party", "initiative": 1 if n else 30} for n, key in enumerate(heroes)]
    party += [{"character": each["key"], "side": "party", "controller": "gm", "initiative": 20} for each in friends]
    others = [{"character": each["key"], "side": "foes", "initiative": 10, **(policy or {})} for each in foes]
    table.dm.send("start_encounter", participants=party + others, relations=[["party", "foes", "hostile"]])
    return table


def run(table, *faces):
    """What the DM reads of the run. Every die past those given shows 1."""
    table.load(*faces, *[1] * 60)
    before = len(table.dm.feed)
    table.wren.send("end_turn")
    return [entry["text"] for entry in table.dm.feed[before:]]


def told(texts, *parts):
    return [text for text in texts if all(part in text for part in parts)]
