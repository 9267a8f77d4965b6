"""What the tests of backups share."""

import hashlib
import io
import json
from zipfile import ZipFile

from django.core.management import call_command

from wayside.backups import archive, tables


def manage(*arguments):
    call_command(*map(str, arguments), stdout=(printed := io.StringIO()))
    return printed.getvalue()


def everything():
    """Every row of every table, as text."""
    rows = (f"(SELECT array_agg(t::text ORDER BY t::text) FROM {tables.named(name)} t)" for name in tables.present())
    return dict(zip(tables.present(), tables.run(f"SELECT {', '.join(rows)}")[0], strict=True))


def altered(path, target, members=None, *, sealed=True, **fields):
    """A sound zip with other members or fields of the manifest. One that is `sealed` has digests to match."""
    with ZipFile(path) as source:
        content = {name: source.read(name) for name in source.namelist()}
    manifest = json.loads(content.pop(archive.MANIFEST))
    content = {name: each for name, each in (content | (members or {})).items() if each is not None}
    if sealed:
        manifest["sha256"] = {name: hashlib.sha256(each).hexdigest() for name, each in content.items()}
    with ZipFile(target, "w") as copy:
        for name, each in (content | {archive.MANIFEST: json.dumps(manifest | fields)}).items():
            copy.writestr(name, each)
    return target
