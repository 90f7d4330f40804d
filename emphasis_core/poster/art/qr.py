"""A link as a QR code."""

from functools import lru_cache
from itertools import groupby

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.color import BLACK, WHITE
from emphasis_core.poster.geometry import Box, rectangle, rounded
from emphasis_core.poster.scene.items import Fill, Item

MAX_QR_BYTES = 300
QUIET_ZONE = 4
LEAST_MODULE = 3


@lru_cache(maxsize=16)
def qr_matrix(content: str, side: int = 0) -> tuple[bytes, ...]:
    """The smallest code, or the one with `side` modules a side if that is larger."""
    if side:
        smallest = qr_matrix(content)
        return smallest if len(smallest) >= side else _encoded(content, version=(side - 17) // 4)
    if any("\ud800" <= character <= "\udfff" for character in content):
        raise EmphasisError("The QR code's content holds bytes that are not valid UTF-8. Retype it.")
    if len(content.encode()) > MAX_QR_BYTES:
        raise EmphasisError(
            f"The QR code's content is over {MAX_QR_BYTES} bytes, too dense to scan. Use a shorter link."
        )
    return _encoded(content)


def _encoded(content: str, *, version: int | None = None) -> tuple[bytes, ...]:
    import segno

    encoding = None if content.isascii() else "utf-8"
    code = segno.make(content, error="m", version=version, micro=False, encoding=encoding, eci=True)
    return tuple(map(bytes, code.matrix))


def draw_qr(matrix: tuple[bytes, ...], left: int, top: int, module: int) -> list[Item]:
    side = (len(matrix) + 2 * QUIET_ZONE) * module
    bars = []
    for row, cells in enumerate(matrix, QUIET_ZONE):
        column = QUIET_ZONE
        for dark, run in groupby(cells):
            end = column + len(list(run))
            if dark:
                bars.append(
                    rectangle(Box(column * module, row * module, end * module, (row + 1) * module).moved(left, top))
                )
            column = end
    return [Fill((rounded(Box(left, top, left + side, top + side), module),), WHITE), Fill(tuple(bars), BLACK)]
