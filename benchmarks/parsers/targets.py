"""Each parser: how a case is made for it, and how far an accepted one is taken."""

import csv
import io
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from django.db import connection, transaction

from benchmarks.parsers import samples, spoiling
from campaigns import engine, views
from campaigns.socket import envelopes
from campaigns.viewers import Viewer
from characters.models import Character
from packs import install, reading
from packs.export import returning, writing
from packs.imports import storing
from packs.imports.kinds import Upload
from rules import formulas, notation
from rules.dice import SeededDice
from rules.errors import RuleError
from tests.cast import TAPROOM, Table
from tests.export.journeys import exported, paused_fight
from world.lore import encoding


@dataclass(frozen=True)
class Target:
    cases: int
    make: Callable[[Random], bytes]
    parse: Callable[[bytes], object]


def targets():
    table = Table()
    owner = table.dm.seat.user
    adventure = install.start_campaign(owner, "Sample", reading.read(samples.PACKS[1], "sample"))
    empty_table = install.start_campaign(owner, "Imports", reading.read(TAPROOM, "sample"))
    exports = [exported(paused_fight()), exported(adventure)]
    workbooks = [samples.workbook_parts(rows) for rows in samples.SHEETS]
    frames = [{"command": each, "key": "k"} for each in samples.COMMANDS]
    start, bring = partial(_rolled_back, _start, owner), partial(partial, _rolled_back, _bring, empty_table)
    return {
        "dice": Target(5000, partial(_short_text, samples.DICE), _roll),
        "formulas": Target(5000, partial(_short_text, samples.FORMULAS), _work_out),
        "pack-yaml": Target(150, partial(_tree, samples.PACKS, write=spoiling.as_yaml), start),
        "pack-json": Target(150, partial(_tree, samples.PACKS), start),
        "export": Target(200, partial(_export, exports), start),
        "npcs-csv": Target(200, _csv, bring("npcs")),
        "npcs-xlsx": Target(100, lambda random: spoiling.as_archive(random, random.choice(workbooks)), bring("npcs")),
        "dungeon": Target(200, partial(_tree, [samples.DUNGEON]), bring("dungeon")),
        "monsters": Target(400, partial(_tree, samples.MONSTERS), bring("monsters")),
        "lore": Target(150, _lore, bring("lore")),
        "pictures": Target(300, _picture, _store_picture),
        "frames": Target(800, partial(_tree, frames), partial(_rolled_back, _send, table)),
    }


def _short_text(good, random):
    text = spoiling.as_text(random, random.choice(good))[: random.choice((200, 200, 200, 10**6))]
    content = spoiling.encoded(text + random.choice(["", "", *good]))
    return spoiling.as_bytes(random, content) if random.random() < 0.2 else content


def _tree(good, random, write=spoiling.as_json):
    content = write(random, random.choice(good))
    return spoiling.as_bytes(random, content) if random.random() < 0.15 else content


def _export(good, random):
    """Mostly its rows, since a change to any other section only breaks a seal."""
    document, way = random.choice(good), random.random()
    if way < 0.05:
        return spoiling.as_gzip(random, json.dumps(document).encode())
    if way < 0.15:
        return _tree([document], random)
    around = json.dumps(document | {"state": "the state"}).encode()
    return around.replace(b'"the state"', spoiling.as_json(random, document["state"]))


def _csv(random):
    rows, out = [list(map(str, row)) for row in random.choice(samples.SHEETS)], io.StringIO()
    if (way := random.random()) < 0.75:
        row = random.choice(rows + rows[1:] * 3)
        row[at] = spoiling.as_text(random, row[at := random.randrange(len(row))])
    csv.writer(out, delimiter=random.choice(",,;\t|")).writerows(rows)
    if way > 0.87:
        return spoiling.as_bytes(random, out.getvalue().encode())
    return spoiling.encoded(out.getvalue() if way < 0.75 else spoiling.as_text(random, out.getvalue()))


def _lore(random):
    if (way := random.random()) < 0.25:
        return spoiling.as_archive(random, samples.VAULT)
    if way < 0.35:
        return b"---\n" + spoiling.as_yaml(random, {"title": "Kings", "public": True}) + b"---\nWords.\n"
    if way < 0.5:
        return spoiling.as_bytes(random, samples.LORE.encode())
    return spoiling.encoded(spoiling.as_text(random, samples.LORE))


def _picture(random):
    if random.random() < 0.02:
        return samples.picture("PNG", "1", random.choice([(7000, 7000), (8000, 8000), (1, 60_000), (60_000, 1)]))
    return spoiling.as_bytes(random, samples.picture(*random.choice(samples.PICTURES)))


def _text(content):
    try:
        return content.decode("utf-8", "surrogatepass")
    except UnicodeError:
        return content.decode("latin-1")


def _roll(content):
    """A door has already refused lone surrogates, which the frames try."""
    rolled = notation.parse(content.decode(errors="replace")).roll(SeededDice(1))
    assert len(rolled.dice) <= notation.MAX_DICE


def _work_out(content):
    """Its `ValueError` is how a formula tells the schema what is wrong."""
    try:
        formulas.amount(_text(content), dict.fromkeys((*formulas.OWN, *formulas.OF_A_USE), 20)).roll(SeededDice(1))
    except ValueError as error:
        if "formula" not in str(error) and "Dice" not in str(error):
            raise
        raise RuleError("invalid", str(error)) from None


def _rolled_back(parse, *args):
    with transaction.atomic():
        answer = parse(*args)
        connection.check_constraints()
        transaction.set_rollback(True)
    return answer


def _start(owner, content):
    """What is accepted must also open, and go out again."""
    seat = returning.start_campaign(owner, "Fuzzed", returning.read(content, "file"))
    hero = Character.objects.filter(campaign=seat.campaign_id, playable=True).order_by("key").first()
    viewer = Viewer.at(seat, hero and hero.id)
    _can_be_sent([views.read(viewer, name) for name in views.VIEWS])
    writing.text(writing.document(seat.campaign_id))


def _bring(seat, kind, content):
    haul = storing.bring(seat, kind, Upload(content, "file.md", "snug" if kind == "dungeon" else None))
    _can_be_sent([haul.problems, [vars(each) for each in haul.created]])
    assert haul.created or haul.problems
    return bool(haul.problems)


def _store_picture(content):
    encoding.accept(encoding.encode(content).content)


def _send(table, content):
    """As the socket does. What is not UTF-8 can only come in a binary frame."""
    text = content.decode() if content.decode(errors="ignore").encode() == content else content
    json.dumps(envelopes.key_of(text))
    envelope = envelopes.read(text)
    _can_be_sent(engine.execute(table.dm.seat, envelope.command, envelope.key).entries)


def _can_be_sent(answer):
    json.dumps(answer, ensure_ascii=False, allow_nan=False).encode()
