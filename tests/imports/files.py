"""Files to import, and a DM who imports them."""

import io
import zipfile

import openpyxl
import pytest

from campaigns.refusals import Refusal
from packs.imports import storing
from packs.imports.kinds import Upload


def bring(table, kind, content, name="file", room=None, **how):
    content = content.encode() if isinstance(content, str) else content
    return storing.bring(table.dm.seat, kind, Upload(content, name, room), **how)


def refusal(kind, content):
    with pytest.raises(Refusal) as caught:
        storing.read(kind, Upload(content.encode() if isinstance(content, str) else content, "file"))
    assert (caught.value.status, caught.value.code) == (400, "bad_file")
    return caught.value.detail


def problems(haul):
    return {each["where"]: each["detail"] for each in haul.problems}


def workbook(merged=(), **sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    for cells in merged:
        sheet.merge_cells(cells)
    book.save(out)
    return out.getvalue()


def zipped(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()
