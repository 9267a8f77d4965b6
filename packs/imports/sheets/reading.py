"""A sheet is known by its content, whatever its name ends in."""

from packs.imports import archives
from packs.imports.kinds import Upload
from packs.imports.sheets import delimited, workbooks
from packs.imports.sheets.tables import Judge, Table

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def read(upload: Upload, judge: Judge) -> Table | None:
    """None if nothing in it looks like the header."""
    if upload.content.startswith(_OLD_OFFICE):
        raise upload.broken("This is an old .xls file, or one with a password. Save it as XLSX or CSV, with none.")
    return workbooks.read(upload, judge) if archives.is_zip(upload) else delimited.read(upload, judge)
