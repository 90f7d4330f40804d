"""A user's font file in, the bytes of a whole TTF, OTF or collection out."""

import io
from functools import lru_cache

from emphasis_core.errors import EmphasisError

MAX_FONT_BYTES = 30_000_000
MAX_WOFF2_BYTES = 10_000_000
"""Once unpacked. Its outlines are rebuilt one by one, which takes seconds for each megabyte."""
FORMATS = "TTF or OTF file, or a WOFF or WOFF2"
_WOFF2_HEADER = 48


def damaged_font() -> EmphasisError:
    return EmphasisError(f"The font file is damaged, or is not a font with outlines. Use a {FORMATS}.")


@lru_cache(maxsize=2)
def plain_font(data: bytes) -> bytes:
    from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

    _check_size(len(data), MAX_FONT_BYTES)
    try:
        if data.startswith(b"wOF2"):
            _check_size(_declared_size(data), MAX_WOFF2_BYTES)
        reader = SFNTReader(io.BytesIO(data), fontNumber=0)
        tables = reader.tables
        if not reader.flavor:
            # HarfBuzz would draw a cut font's lost glyphs as nothing.
            if any(table.offset + table.length > len(data) or not tag.isascii() for tag, table in tables.items()):
                raise damaged_font()
            return data
        # fontTools stops unpacking a table at the length that it declares.
        _check_size(sum(table.origLength for table in tables.values()), MAX_FONT_BYTES)
        buffer = io.BytesIO()
        writer = SFNTWriter(buffer, len(tables), reader.sfntVersion)
        for tag in tables:
            writer[tag.encode("ascii").decode()] = reader[tag]
        writer.close()
    except (EmphasisError, MemoryError, ImportError):
        raise
    except Exception as error:  # fontTools meets damage with errors of every kind.
        raise damaged_font() from error
    _check_size(len(buffer.getvalue()), MAX_FONT_BYTES)
    return buffer.getvalue()


def _declared_size(woff2: bytes) -> int:
    """From its directory alone, since opening a WOFF2 unpacks all of it."""
    from fontTools.ttLib.woff2 import WOFF2DirectoryEntry

    stream, size = io.BytesIO(woff2[_WOFF2_HEADER:]), 0
    if int.from_bytes(woff2[8:12]) != len(woff2):
        raise damaged_font()
    for _ in range(int.from_bytes(woff2[12:14])):
        entry = WOFF2DirectoryEntry()
        entry.fromFile(stream)
        size += max(entry.length, entry.origLength)
    return size


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise EmphasisError(
            f"The font is larger than {limit // 10**6} MB, or unpacks to that. "
            f"Use a TTF or OTF file of up to {MAX_FONT_BYTES // 10**6} MB."
        )
