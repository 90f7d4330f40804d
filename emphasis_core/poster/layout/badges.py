"""The logo and the QR code, which take a strip at the edge of the text's box."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from PIL import Image, ImageStat

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.color import BLACK, WHITE, Color, contrast, is_dark
from emphasis_core.poster.geometry import Box, rectangle, rounded
from emphasis_core.poster.scene.items import Fill, Item, Picture

MAX_QR_BYTES = 300
_QUIET_ZONE = 4
_LEAST_MODULE = 3


@lru_cache(maxsize=16)
def qr_matrix(content: str) -> tuple[bytes, ...]:
    import segno

    if len(content.encode(errors="replace")) > MAX_QR_BYTES:
        raise EmphasisError(
            f"The QR code's content is over {MAX_QR_BYTES} bytes, too dense to scan. Use a shorter link."
        )
    code = segno.make(content, error="m", micro=False, encoding=None if content.isascii() else "utf-8", eci=True)
    return tuple(map(bytes, code.matrix))


@dataclass(frozen=True)
class Badges:
    logo: Image.Image | None = None
    qr: str | None = None
    centered: bool = False

    def place(self, box: Box, unit: float, paper: Color) -> tuple[Box, list[Item]]:
        """The rest of the box, and what to draw."""
        if not (self.logo or self.qr):
            return box, []
        beside = box.width > 1.5 * box.height
        modules = len(qr_matrix(self.qr)) + 2 * _QUIET_ZONE if self.qr else 0
        # Whole pixels for each module keep the edges sharp enough to scan.
        module = max(_LEAST_MODULE, round(min(18 * unit, 0.42 * box.short) / modules)) if modules else 0
        side = module * modules
        if side > (0.72 if beside and self.logo else 0.95) * box.short or side > 0.5 * max(box.width, box.height):
            raise EmphasisError(
                "The poster is too small for a QR code that scans. Use a larger size or a shorter link."
            )
        if beside:
            depth = side or min(20 * unit, 0.2 * box.width)
            strip, rest = box._replace(left=box.right - depth), box._replace(right=box.right - depth - 4 * unit)
            slot = strip._replace(bottom=strip.top + min(depth, 0.92 * (box.height - side)))
        else:
            depth = side or min(11 * unit, 0.16 * box.height)
            strip = box._replace(top=box.bottom - depth)
            rest = box._replace(bottom=strip.top - min(4 * unit, 0.05 * box.height))
            slot = strip._replace(top=strip.bottom - min(depth, 12 * unit))
            slot = slot._replace(right=slot.left + min(36 * unit, 0.92 * (box.width - side)))
        items: list[Item] = []
        alone = self.centered and not beside and not (self.logo and self.qr)
        if self.qr:
            left = box.center[0] - side / 2 if alone else strip.right - side
            items += _qr_items(qr_matrix(self.qr), int(left), int(strip.bottom - side), module)
        if self.logo:
            slot = slot.moved(box.center[0] - slot.center[0], 0) if alone else slot
            items += _logo_items(self.logo, slot, paper, anchor=0.5 if alone or beside else 0)
        return rest, items


def _qr_items(matrix: tuple[bytes, ...], left: int, top: int, module: int) -> list[Item]:
    side = (len(matrix) + 2 * _QUIET_ZONE) * module
    bars = []
    for row, cells in enumerate(matrix, _QUIET_ZONE):
        column = _QUIET_ZONE
        for dark, run in groupby(cells):
            end = column + len(list(run))
            if dark:
                bars.append(
                    rectangle(Box(column * module, row * module, end * module, (row + 1) * module).moved(left, top))
                )
            column = end
    return [Fill((rounded(Box(left, top, left + side, top + side), module),), WHITE), Fill(tuple(bars), BLACK)]


def _logo_items(logo: Image.Image, slot: Box, paper: Color, *, anchor: float) -> list[Item]:
    plate = None
    if logo.mode == "RGBA":
        sample = logo.resize((48, 48), Image.Resampling.NEAREST)
        means = ImageStat.Stat(sample, sample.getchannel("A").point(lambda a: 255 * (a > 127))).mean
        average = (round(means[0]), round(means[1]), round(means[2]))
        # A logo that would vanish into the paper gets a plate.
        if contrast(average, paper) < 1.8:
            plate = WHITE if is_dark(average) or is_dark(paper) else (28, 28, 28)
    border = 0.14 * slot.short if plate else 0
    scale = min((slot.width - 2 * border) / logo.width, (slot.height - 2 * border) / logo.height)
    left = slot.left + border + (slot.width - 2 * border - logo.width * scale) * anchor
    box = Box(left, 0, left + logo.width * scale, logo.height * scale)
    box = box.moved(0, slot.center[1] - box.center[1])
    return [*([Fill((rounded(box.grown(border), border),), plate)] if plate else []), Picture(logo, box)]
