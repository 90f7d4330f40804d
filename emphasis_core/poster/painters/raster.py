"""A Scene painted by Pillow, with glyph masks from HarfBuzz."""

import math

import uharfbuzz as hb
from PIL import Image, ImageDraw

from emphasis_core.poster.color import Color
from emphasis_core.poster.geometry import Box, Polygon, bounds, union
from emphasis_core.poster.scene.items import Fill, Picture, Scene, Text


def paint(scene: Scene, scale: float = 1.0) -> Image.Image:
    full = scene.full
    canvas = Image.new("RGB", (max(1, round(full.width * scale)), max(1, round(full.height * scale))), scene.paper)
    painter = _Painter(canvas, scene.paper, scale, scene.bleed * scale)
    for item in scene.items:
        if isinstance(item, Text):
            painter.text(item)
        elif isinstance(item, Fill):
            painter.fill(item)
        else:
            painter.picture(item)
    return canvas


class _Painter:
    def __init__(self, canvas: Image.Image, paper: Color, scale: float, offset: float) -> None:
        self.canvas, self.paper, self.scale, self.offset = canvas, paper, scale, offset
        self.rasterizer = hb.RasterDraw()

    def _mapped(self, box: Box) -> Box:
        return Box(*(edge * self.scale + self.offset for edge in box))

    def text(self, text: Text) -> None:
        for glyphs in text.layers():
            for glyph in glyphs:
                xx, yx, xy, yy, x, y = (value * self.scale for value in text.matrix(glyph))
                self.rasterizer.transform = (xx, yx, xy, yy, x + self.offset, y + self.offset)
                self.rasterizer.draw_glyph(glyph.font.hb, glyph.id)
            rendered = self.rasterizer.render()
            left, top, width, height, stride = rendered.extents
            if width and height:
                mask = Image.frombuffer("L", (width, height), rendered.buffer, "raw", "L", stride, 1)
                self.canvas.paste(glyphs[0].color or text.color, (left, top), mask)

    def fill(self, fill: Fill) -> None:
        curved = []
        for polygon in fill.polygons:
            box = self._mapped(bounds(polygon)) if _is_upright_rectangle(polygon) else None
            if box and box.short >= 1:
                # Snapped to whole pixels, so that rules of one weight all look alike.
                thin = box.short < 8
                left, top = round(box.left), round(box.top)
                right = left + round(box.width) if thin else round(box.right)
                bottom = top + round(box.height) if thin else round(box.bottom)
                self.canvas.paste(fill.color, (left, top, right, bottom))
            elif box:
                self._hairline(box, fill)
            else:
                curved.append(polygon)
        if curved:
            self._smooth(curved, fill)

    def _hairline(self, box: Box, fill: Fill) -> None:
        mask = Image.new("L", (max(1, round(box.width)), max(1, round(box.height))), round(255 * box.short))
        self.canvas.paste(fill.color, (round(box.left), round(box.top)), mask)

    def _smooth(self, polygons: list[Polygon], fill: Fill) -> None:
        """Pillow's polygons have hard edges, so draw them larger and reduce."""
        box = self._mapped(union(map(bounds, polygons))).within(Box(0, 0, *self.canvas.size))
        left, top = math.floor(box.left), math.floor(box.top)
        width, height = math.ceil(box.right) - left, math.ceil(box.bottom) - top
        if width <= 0 or height <= 0:
            return
        faint = max(abs(a - b) for a, b in zip(fill.color, self.paper, strict=True)) < 32
        factor = 4 if width * height < 40_000 and not faint else 2 if faint or width * height > 2_500_000 else 3
        mask = Image.new("L", (width * factor, height * factor))
        draw = ImageDraw.Draw(mask)
        scale, x0, y0 = self.scale * factor, (self.offset - left) * factor, (self.offset - top) * factor
        for polygon in polygons:
            draw.polygon([(x * scale + x0, y * scale + y0) for x, y in polygon], fill=255)
        self.canvas.paste(fill.color, (left, top), mask.reduce(factor))

    def picture(self, picture: Picture) -> None:
        left, top, right, bottom = map(round, self._mapped(picture.box))
        image = picture.image.resize((max(1, right - left), max(1, bottom - top)), Image.Resampling.BILINEAR)
        self.canvas.paste(image, (left, top), image if image.mode == "RGBA" else None)


def _is_upright_rectangle(polygon: Polygon) -> bool:
    if len(polygon) != 4:
        return False
    a, b, c, d = polygon
    return a[1] == b[1] and b[0] == c[0] and c[1] == d[1] and d[0] == a[0]
