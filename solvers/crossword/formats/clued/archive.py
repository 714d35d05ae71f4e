"""Take a `.jpz` out of its zip."""

import struct
import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from solvers.errors import PuzzleError, TooLargeError
from solvers.limits import MAX_PUZZLE_BYTES, MEGABYTE

MAGIC = b"PK\x03\x04"
_OFFICE_PARTS = {"[Content_Types].xml", "mimetype"}
_ENCRYPTED = 1
_DAMAGE = (BadZipFile, zlib.error, struct.error, EOFError, NotImplementedError, OverflowError)


def unpack(data: bytes) -> bytes:
    try:
        with ZipFile(BytesIO(data)) as archive:
            # Without a count, `read` unpacks all that there is, whatever size the zip states.
            files = [archive.open(one).read(one.file_size + 1) for one in _members(archive)]
    except PuzzleError:
        raise
    except (*_DAMAGE, ValueError):
        raise PuzzleError("This is not a whole zip file: it is damaged or cut short.") from None
    puzzles = [file for file in files if b"rectangular-puzzle" in file.replace(b"\0", b"")]
    if not puzzles:
        raise PuzzleError(
            "This puzzle is not plain text but a zip with no .jpz crossword in it. Unpack it; or, "
            "if it is a Word or Excel file, save it as text or CSV, in UTF-8."
        )
    if len(puzzles) > 1:
        raise PuzzleError(f"This zip holds {len(puzzles):,} crosswords. Unpack it and choose one.")
    return puzzles[0]


def _members(archive: ZipFile) -> list[ZipInfo]:
    if _OFFICE_PARTS.intersection(archive.namelist()):
        return []
    members = archive.infolist()
    if sum(member.file_size for member in members) > MAX_PUZZLE_BYTES:
        raise TooLargeError(
            f"Unpacked, this puzzle is larger than the limit of {MAX_PUZZLE_BYTES // MEGABYTE} MB."
        )
    if any(member.flag_bits & _ENCRYPTED for member in members):
        raise PuzzleError("This zip needs a password. Unpack it first.")
    # `zipfile` cannot stop the other methods at the limit.
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise PuzzleError("This zip is packed by a method other than Deflate. Unpack it first.")
    return members
