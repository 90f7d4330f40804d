"""Scenes as the pages of a vector PDF, each at its true size."""

import io
from collections.abc import Iterable

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas

from emphasis_core.poster.color import Color
from emphasis_core.poster.geometry import rectangle
from emphasis_core.poster.painters.bitmaps import embedded
from emphasis_core.poster.painters.outlines import glyph_path
from emphasis_core.poster.scene.items import Fill, Picture, Scene, Text
from emphasis_core.poster.scene.paths import Segment

_POINTS_PER_INCH = 72


def to_pdf(scenes: Iterable[Scene]) -> bytes:
    buffer = io.BytesIO()
    canvas = Canvas(buffer, invariant=True, pageCompression=1)
    canvas.setCreator("Emphasis Studio")
    canvas.setAuthor("")
    canvas.setSubject("")
    for number, scene in enumerate(scenes):
        canvas.setTitle("Posters" if number else scene.title)
        _page(canvas, scene)
    canvas.save()
    return buffer.getvalue()


def _page(canvas: Canvas, scene: Scene) -> None:
    width, height = (inches * _POINTS_PER_INCH for inches in scene.inches)
    bleed = scene.bleed_inches * _POINTS_PER_INCH
    canvas.setPageSize((width, height))
    canvas.setBleedBox((0, 0, width, height))
    canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))
    full = scene.full
    canvas.transform(width / full.width, 0, 0, -height / full.height, 0, height)
    canvas.translate(scene.bleed, scene.bleed)
    for item in (Fill((rectangle(full),), scene.paper), *scene.items):
        if isinstance(item, Text):
            for glyph in item.shaped.glyphs:
                canvas.saveState()
                canvas.transform(*item.matrix(glyph))
                _fill(canvas, glyph.color or item.color, list(glyph_path(glyph.font, glyph.id)))
                canvas.restoreState()
        elif isinstance(item, Fill):
            # Rectangles share a path, so that no seam shows between a QR code's rows.
            groups = [item.polygons] if all(len(p) == 4 for p in item.polygons) else [(p,) for p in item.polygons]
            for polygons in groups:
                points = [("L" if n else "M", point) for polygon in polygons for n, point in enumerate(polygon)]
                _fill(canvas, item.color, list(points))
        elif isinstance(item, Picture):
            _picture(canvas, item)
    canvas.showPage()


def _fill(canvas: Canvas, color: Color, segments: list[Segment]) -> None:
    if not segments:
        return
    path = canvas.beginPath()
    steps = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
    for name, values in segments:
        steps[name](*values)
    canvas.setFillColorRGB(*(channel / 255 for channel in color))
    canvas.drawPath(path, stroke=0, fill=1, fillMode=FILL_NON_ZERO)


def _picture(canvas: Canvas, picture: Picture) -> None:
    box = picture.box
    canvas.saveState()
    canvas.transform(1, 0, 0, -1, box.left, box.bottom)
    canvas.drawImage(ImageReader(io.BytesIO(embedded(picture.image)[1])), 0, 0, box.width, box.height, mask="auto")
    canvas.restoreState()
