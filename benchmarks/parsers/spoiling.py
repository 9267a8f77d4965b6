"""Ways to spoil a sample: as bytes, as text, as a tree of values and as an archive. Each takes the case's `Random`."""

import copy
import gzip
import io
import json
import re
import zipfile
import zlib

import yaml

ODD_TEXT = [
    *("", " ", "\x00", "a\x00b", "\ud800", "x\udfff", "\x1b[2J", "\x7f\x85", "\u2028", "\u202e", "\ufeff", "\uffff"),
    *("ß" * 90, "İ" * 100, "ﷺ" * 60, "🐀", "e\u0301", "²", "٣", "½", "①", "1/0", "0/0", "-1", "-0", "1e999", "1_0"),
    *(
        "nan",
        "inf",
        "9" * 12,
        "9" * 30,
        "9" * 400,
        "9" * 5000,
        "0d0",
        "1d0",
        "999999d999999",
        "1d6*",
        "1//0",
        "1d(1d6)",
    ),
    *("{", "{0}", "{x.y}", "%s", "{{x}}", "<b>", "../..", "'", '"', "\\", ",", ";", "|", "\n", "=1+1", "#REF!", "[]"),
    *("null", "true", "0" * 16, "25:61", "-", "_", "__class__", "model_config"),
]
NUMBERS = [0, -1, 1, 2, 7, 21, 101, 1000, 2**15, 2**31 - 1, 2**31, -(2**31) - 1, 2**53, 2**63, 10**30, 0.5, 1e308]
# Written into the file as they stand, since no writer would produce them.
RAW = ["NaN", "-Infinity", "1e999", "9" * 5000, '{"a":1,"a":2}']
_NESTS = [("[", "1", "]"), ('{"a":', "1", "}"), ('[{"not":', '[{"flag":"a"}]', "}]")]
RAW += [start * depth + core + end * depth for depth in (25, 300, 1200, 50_000) for start, core, end in _NESTS]
ALIASES = [
    "&a [*a]",
    "*nowhere",
    "&a {<<: *a}",
    "{<<: [1, 2]}",
    "{? [1]: 2}",
    "!!python/name:math.pi",
    "!!binary =",
    '"\\ud800 \\0 \\U00110000"',
    "[&a0 [x]" + "".join(f", &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(12)) + "]",
    "[&a0 [x]" + "".join(f", &a{n + 1} [*a{n}]" for n in range(1200)) + "]",
]
# Long runs of these make a careless pattern try every start, or every split.
RUNS = [*" \t\n1a(,.*_#>[-\"'", "1,", "1 ", "1d6 + ", "a, ", "a ", "[[", "<!--", "> ", "- ", "**a", "\n ", " and "]
LENGTHS = [90, 190, 1_900, 9_000, 9_000, 100_000, 100_000, 900_000]
ENCODINGS = ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-8-sig", "utf-7", "cp1252", "cp037", "shift_jis"]
_STAND_IN = "raw-value-"


def encoded(text):
    return text.encode("utf-8", "surrogatepass")


def as_bytes(random, content):
    if random.random() < 0.2:
        return content.decode(errors="replace").encode(random.choice(ENCODINGS), "replace")
    for _ in range(random.choice((1, 1, 2, 8))):
        # Headers come first, and decide the most.
        at = random.randrange(min(len(content), random.choice((64, 10**9))) + 1)
        span = random.choice((1, 1, 2, 4, 50))
        piece = random.choice(
            [b"", random.randbytes(span), b"\x00" * span, b"\xff" * span, content[at : at + span] * 2]
        )
        content = content[:at] + piece + (content[at + span :] if random.random() < 0.9 else b"")
    return content


def as_text(random, text):
    word = random.choice([*re.finditer(random.choice((r"\d+", r"\w+|\W")), text), re.match("", text)])
    before, after = text[: word.start()], text[word.end() :]
    match random.randrange(6):
        case 0:
            return random.choice(ODD_TEXT)
        case 1 | 2:
            return before + random.choice([*ODD_TEXT, *map(str, NUMBERS)]) + after
        case 3:
            unit = text[word.start() : word.end() + random.choice((0, 3, 12, 40))] or "a"
        case _:
            unit = random.choice(RUNS)
    return before + unit * (random.choice(LENGTHS) // len(unit)) + random.choice((word[0] + after, "!"))


def as_tree(random, tree, raw=RAW):
    """A copy with a few values changed. `as_json` and `as_yaml` put in the raw ones."""
    root = [copy.deepcopy(tree)]
    for _ in range(random.choice((1, 1, 1, 2))):
        places = list(_places(root))
        # By name first, so that a rare field is tried as often as a common one.
        name = random.choice(sorted({name for name, _, _ in places}))
        parent, key = random.choice([(parent, key) for each, parent, key in places if each == name])
        value, way = parent[key], random.random()
        if way < 0.08 and parent is not root:
            del parent[key]
        elif way < 0.12 and isinstance(parent, dict):
            parent[as_text(random, key)] = parent.pop(key)
        elif way < 0.2:
            parent[key] = f"{_STAND_IN}{random.randrange(len(raw))}"
        elif way < 0.35:
            others = [each for each in places if each[0] == name] if way < 0.3 else places
            _, other, at = random.choice(others)
            parent[key] = copy.deepcopy(other[at])
        elif way < 0.5:
            parent[key] = random.choice([None, True, [], {}, [value], [None], {"a": value}, 3, "a"])
        else:
            parent[key] = _of_its_type(random, value)
    return root[0]


def _places(parent, name=""):
    for key, value in parent.items() if isinstance(parent, dict) else enumerate(parent):
        own = key if isinstance(key, str) else f"{name}[]"
        yield own, parent, key
        if isinstance(value, dict | list):
            yield from _places(value, own)


def _of_its_type(random, value):
    if isinstance(value, str):
        return as_text(random, value)
    if isinstance(value, list):
        times = min(random.choice((0, 2, 30, 3000)), 100_000 // len(repr(value)))
        return json.loads(json.dumps(value * times))
    if isinstance(value, dict):
        return value | {random.choice(ODD_TEXT): random.choice([*value.values(), 1])}
    return not value if isinstance(value, bool) else random.choice(NUMBERS if value is not None else [1, "a", *RAW[:1]])


def as_json(random, tree):
    return _with_raw(json.dumps(as_tree(random, tree)), RAW)


def as_yaml(random, tree):
    """A lone surrogate can only be written as an escape, which the faster writer cannot do."""
    raw = RAW + ALIASES * 2
    spoilt = as_tree(random, tree, raw)
    try:
        return _with_raw(yaml.dump(spoilt, Dumper=yaml.CSafeDumper, sort_keys=False), raw)
    except UnicodeError:
        return _with_raw(yaml.safe_dump(spoilt, sort_keys=False), raw)


def _with_raw(text, raw):
    return encoded(re.sub(rf'"?{_STAND_IN}(\d{{1,2}})"?', lambda found: raw[int(found[1]) % len(raw)], text))


def zipped(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, compresslevel=1)
    return out.getvalue()


def as_archive(random, members):
    name, way = random.choice(sorted(members)), random.random()
    content = members[name]
    if way < 0.25:
        return as_bytes(random, zipped(members)[::-1])[::-1] if way < 0.15 else as_bytes(random, zipped(members))
    if way < 0.35:
        renamed = as_text(random, name)[:1000].encode(errors="replace").decode()
        return zipped({renamed if each == name else each: members[each] for each in members})
    if way < 0.45:
        # An element, or a line, over and over.
        unit = random.choice([*re.finditer(rb"<[^<>]+/>|<(\w+)[^<>]*>[^<>]*</\1>|[^<>\n]+\n", content)] or [None])
        content = content.replace(unit[0], _swollen(random, unit[0], (1, 3, 30)), 1) if unit else b""
    else:
        content = as_bytes(random, content) if way < 0.55 else encoded(as_text(random, content.decode()))
    return zipped(members | {name: content})


def as_gzip(random, content):
    if random.random() < 0.7:
        return as_bytes(random, gzip.compress(content, mtime=0))
    megabyte = _swollen(random, random.choice((b" ", b"[],", b"0,", b"{},")), [1])
    pieces = [b'{"more": [', *[megabyte] * random.choice((1, 6, 30, 300)), b"0],", content[1:]]
    packer = zlib.compressobj(1, wbits=zlib.MAX_WBITS | 16)
    return b"".join([*map(packer.compress, pieces), packer.flush()])


def _swollen(random, unit, megabytes):
    return unit * (random.choice(megabytes) * 2**20 // len(unit))
