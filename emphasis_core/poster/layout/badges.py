"""The logo and the QR code, which take a strip at the edge of the text's box."""

from dataclasses import dataclass

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.art.logos import draw_logo
from emphasis_core.poster.art.qr import LEAST_MODULE, QUIET_ZONE, draw_qr, qr_matrix
from emphasis_core.poster.color import Color
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.scene.items import Item


@dataclass(frozen=True)
class Badges:
    logo: bytes | None = None
    qr: str | None = None
    centered: bool = False

    def place(self, box: Box, unit: float, paper: Color) -> tuple[Box, list[Item]]:
        """The rest of the box, and what to draw."""
        if not (self.logo or self.qr):
            return box, []
        beside = box.width > 1.5 * box.height
        modules = len(qr_matrix(self.qr)) + 2 * QUIET_ZONE if self.qr else 0
        # Whole pixels for each module keep the edges sharp enough to scan.
        module = max(LEAST_MODULE, round(min(18 * unit, 0.42 * box.short) / modules)) if modules else 0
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
            items += draw_qr(qr_matrix(self.qr), int(left), int(strip.bottom - side), module)
        if self.logo:
            slot = slot.moved(box.center[0] - slot.center[0], 0) if alone else slot
            items += draw_logo(self.logo, slot, [paper], anchor=0.5 if alone or beside else 0)
        return rest, items
