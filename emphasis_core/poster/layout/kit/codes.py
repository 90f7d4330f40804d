"""The QR code, at a size that scans."""

import math

from emphasis_core.poster.art.qr import LEAST_MODULE, QUIET_ZONE, draw_qr, qr_matrix
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark
from emphasis_core.poster.layout.kit.tracing import traced

_LEAST_MODULE_MM = 0.4
"""The smallest square that an office printer and a phone's camera can be relied on for."""


def qr_code(frame: Frame, width: float) -> Laid | None:
    stage = frame.stage
    if not stage.qr:
        return None
    matrix = qr_matrix(stage.qr)
    modules = len(matrix) + 2 * QUIET_ZONE
    # Whole pixels for each module keep the edges sharp enough to scan.
    usual = int(19 * stage.unit * min(1.0, max(frame.zoom, 0.6) ** 0.5) / modules)
    printable = math.ceil(_LEAST_MODULE_MM * stage.millimetre)
    module = max(LEAST_MODULE, min(max(usual, printable), int((width - 1) / modules)))
    side = module * modules + 1
    notice = ""
    if module < printable:
        notice = (
            f"The QR code's squares are {module / stage.millimetre:.2f} mm wide, and need {_LEAST_MODULE_MM} mm to "
            "scan reliably. Use a shorter link or a larger size."
        )

    def place(box: Box) -> list[Mark]:
        slot = frame.slot(box, side)
        left, top = math.ceil(slot.left), math.ceil(slot.top)

        def code(link: str | None) -> list[Mark]:
            return [
                Art(slot, lambda: draw_qr(qr_matrix(link or "", len(matrix)), left, top, module), 0.35, notice=notice)
            ]

        if stage.pins and stage.pins.qr_varies:
            return traced(stage.pins, code(stage.qr), lambda filling: code(filling.qr))
        return code(stage.qr)

    return Laid(side, side if side <= width else math.inf, place)
