"""Opening a zip from a stranger."""

import io
import zipfile

from packs.imports.kinds import Upload

MAX_UNPACKED = 40 * 2**20
MAX_MEMBERS = 5_000
DAMAGED = "The file is damaged or cut short. Save it again."


def is_zip(upload: Upload) -> bool:
    return upload.content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def opened(upload: Upload) -> zipfile.ZipFile:
    """The sizes that it declares can be trusted, since `zipfile` unpacks no more than those."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(upload.content))
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise upload.broken(DAMAGED) from None
    members = archive.infolist()
    if len(members) > MAX_MEMBERS or sum(each.file_size for each in members) > MAX_UNPACKED:
        raise upload.broken(
            f"It unpacks to more than {MAX_UNPACKED // 2**20} MB or {MAX_MEMBERS:,} files. Split it up."
        )
    if any(each.flag_bits & 1 for each in members):
        raise upload.broken("It is locked with a password. Save it without one.")
    if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in members):
        raise upload.broken("It is packed in an unusual way. Save it as an ordinary zip.")
    return archive
