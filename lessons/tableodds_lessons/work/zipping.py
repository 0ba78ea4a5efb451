"""Pack several files into one download, and unpack a zip that anybody may have made."""

import io
import zipfile
from collections.abc import Iterable

from tableodds import InputError
from tableodds.files.text import MEGABYTE, ZIP_MARK
from tableodds_lessons.work.file_format import WORK_FILE


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files:
            archive.writestr(path, content)
    return packed.getvalue()


def opened_zip(name: str, content: bytes) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(io.BytesIO(content))
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise InputError(f"{name} is a zip that is damaged. Download it again.") from None


def unpacked(
    archive: zipfile.ZipFile, entry: zipfile.ZipInfo, name: str, megabytes_of_a_zip: int = 0
) -> bytes:
    """Return a hand-in or an inner zip, cut off just over its limit."""
    # Other methods unpack all at once, whatever size the zip claims.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError(f"{name} is packed in an unusual way. Unpack the zip first.")
    try:
        with archive.open(entry) as stream:
            start = stream.read(len(ZIP_MARK))
            most = megabytes_of_a_zip if start == ZIP_MARK else WORK_FILE.most_megabytes
            return start + stream.read(most * MEGABYTE)
    except Exception:  # zipfile and zlib raise errors of many kinds
        raise InputError(f"{name} is damaged, or has a password. Unpack the zip first.") from None
