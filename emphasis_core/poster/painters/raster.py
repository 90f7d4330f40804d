"""A Scene as pixels. Anti-Grain Geometry fills the outlines, and Pillow composes gradients and pictures."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

import aggdraw
import numpy as np
from PIL import Image, ImageChops

from emphasis_core.poster.color import BLACK, WHITE, Color
from emphasis_core.poster.geometry import Box, Polygon, bounds, union
from emphasis_core.poster.painters.gradients import shaded
from emphasis_core.poster.painters.resampling import resampled
from emphasis_core.poster.scene.items import Fill, Gradient, Group, Item, Picture, Scene, Shape, Text
from emphasis_core.poster.scene.outlines import rewound, stroke_data, word_outlines
from emphasis_core.poster.scene.paths import (
    IDENTITY,
    Matrix,
    Path,
    combined,
    keeps_axes,
    mapped,
    path_data,
    scale_of,
)

_BAND_PIXELS = 2_200_000
_FINE_PAGE, _BROAD, _LARGE_TYPE, _BOLD_LINE = 800, 40, 56, 2.5
"""In pixels."""
_FEW_CURVES = 64
# aggdraw fattens a fill by half its pen's width, or by a quarter of a pixel without a pen, which takes half the time.
# So it gets no pen where that cannot be seen: for broad shapes, large type, and all art on a page of many pixels.
_NO_PEN = aggdraw.Pen(BLACK, 0, 0)


def pixel_size(scene: Scene, scale: float = 1.0) -> tuple[int, int]:
    return max(1, round(scene.full.width * scale)), max(1, round(scene.full.height * scale))


def bands(scene: Scene, scale: float = 1.0) -> Iterator[np.ndarray]:
    """The RGB pixels from top to bottom, some rows at a time, so that a large page needs little memory."""
    (width, height), full = pixel_size(scene, scale), scene.full
    rows, fine = max(1, _BAND_PIXELS // width), min(width, height) >= _FINE_PAGE
    for top in range(0, height, rows):
        area, matrix = (
            Box(0, top, width, min(height, top + rows)),
            (scale, 0, 0, scale, -full.left * scale, -full.top * scale),
        )
        first = scene.items[0] if scene.items and height <= rows else None
        if isinstance(first, Group) and first.lasting:
            canvas = _Canvas(area, _backdrop(_Same(first), scene.paper, area, matrix), fine=fine)
            canvas.items(scene.items[1:], matrix)
        else:
            canvas = _Canvas(area, scene.paper, fine=fine)
            canvas.items(scene.items, matrix)
        yield canvas.pixels()


class _Same:
    """Compares by identity, since comparing a drawing would take nearly as long as painting it."""

    def __init__(self, group: Group) -> None:
        self.group = group

    def __hash__(self) -> int:
        return id(self.group)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.group is self.group


@lru_cache(maxsize=3)
def _backdrop(same: _Same, paper: Color, area: Box, matrix: Matrix) -> np.ndarray:
    canvas = _Canvas(area, paper, fine=area.short >= _FINE_PAGE)
    canvas.items([same.group], matrix)
    pixels = canvas.pixels()
    pixels.flags.writeable = False
    return pixels


def painted_over(pixels: np.ndarray, top: int, scene: Scene, items: Iterable[Item]) -> np.ndarray:
    """Some whole rows of a scene at its full size, from the row `top`, with further items on them."""
    area = Box(0, top, pixels.shape[1], top + len(pixels))
    canvas = _Canvas(area, pixels, fine=min(pixel_size(scene)) >= _FINE_PAGE)
    canvas.items(items, (1, 0, 0, 1, -scene.full.left, -scene.full.top))
    return canvas.pixels()


def paint(scene: Scene, scale: float = 1.0) -> Image.Image:
    size, top = pixel_size(scene, scale), 0
    if size[0] * size[1] <= _BAND_PIXELS:
        return Image.fromarray(next(bands(scene, scale)))
    image = Image.new("RGB", size)
    for band in bands(scene, scale):
        image.paste(Image.fromarray(band), (0, top))
        top += len(band)
    return image


class _Canvas:
    """A part of the page, in whole pixels. Every matrix here leads to the pixels of the whole page.

    aggdraw keeps its own copy of the pixels. So flat things wait until something else has to be painted,
    and are then drawn together on a copy of only the part that they cover.
    """

    def __init__(self, area: Box, ground: Color | np.ndarray, *, fine: bool) -> None:
        self.area, self._ground, self._fine = area, ground, fine
        self._waiting: list[tuple[Shape | Text | Fill, Matrix, Box]] = []

    def pixels(self) -> np.ndarray:
        waiting, self._waiting = self._waiting, []
        if not isinstance(self._ground, np.ndarray):
            self._ground = _Flats(self.area, "RGB", self._ground).drawn(waiting, fine=self._fine)
        elif waiting:
            part = _whole(union(box for _, _, box in waiting)).within(self.area)
            if not self._ground.flags.writeable:
                self._ground = self._ground.copy()
            window = self._part(self._ground, part)
            window[:] = _Flats(part, "RGB", window).drawn(waiting, fine=self._fine)
        return self._ground

    def items(self, items: Iterable[Item], matrix: Matrix) -> None:
        left, top, right, bottom = self.area
        for item in items:
            if isinstance(item, Group) and item.clip is None:
                self.items(item.items, combined(item.matrix, matrix))
                continue
            # A user's font may draw beyond the box that it declares.
            box = mapped(item.box.grown(item.size) if isinstance(item, Text) else item.box, matrix)
            if box[0] > right or box[1] > bottom or box[2] < left or box[3] < top:
                continue
            if isinstance(item, Picture):
                self._picture(item, matrix)
            elif isinstance(item, Group):
                self._clipped(item, matrix, box)
            elif isinstance(item, Shape) and item.gradient:
                self._shaded(item, item.gradient, matrix, box)
            else:
                self._waiting.append((item, matrix, box))

    def _shaded(self, shape: Shape, gradient: Gradient, matrix: Matrix, box: Box) -> None:
        part = _whole(box).within(self.area)
        colors, opacity = shaded(gradient, shape.opacity, matrix, part)
        if part == self.area and opacity is None and _hides(shape, matrix, part):
            self._ground, self._waiting = np.asarray(colors), []
        else:
            mask = _mask(Shape(shape.path, WHITE, even_odd=shape.even_odd), matrix, part)
            _blend(self._window(part), colors, ImageChops.multiply(mask, opacity) if opacity else mask)
        if shape.stroke is not None:
            self._waiting.append(
                (Shape(shape.path, None, shape.stroke, shape.weight, opacity=shape.opacity), matrix, box)
            )

    def _picture(self, picture: Picture, matrix: Matrix) -> None:
        box = Box(*map(round, mapped(picture.box, matrix)))
        box = box._replace(right=max(box.right, box.left + 1), bottom=max(box.bottom, box.top + 1))
        if not box.touches(self.area):
            return
        part = box.within(self.area)
        image = resampled(picture, matrix, box, part)
        if part == self.area and image.mode != "RGBA":
            self._ground, self._waiting = np.asarray(image), []
        else:
            _blend(self._window(part), image, image if image.mode == "RGBA" else None)

    def _clipped(self, group: Group, matrix: Matrix, box: Box) -> None:
        if not (clip := group.clip):
            return
        corners = tuple((values[0], values[1]) for name, values in clip if name in "ML")
        square = keeps_axes(matrix) and len(clip) <= 5 and _is_upright_rectangle(corners)
        part = (Box(*map(round, box)) if square else _whole(box)).within(self.area)
        if part.short <= 0:
            return
        if square and part == self.area:
            self.items(group.items, combined(group.matrix, matrix))
            return
        window = self._window(part)
        layer = _Canvas(part, window if square else window.copy(), fine=self._fine)
        layer.items(group.items, combined(group.matrix, matrix))
        if square:
            window[:] = layer.pixels()
        else:
            _blend(window, Image.fromarray(layer.pixels()), _mask(Shape(clip, WHITE), matrix, part))

    def _window(self, part: Box) -> np.ndarray:
        """Some of the pixels as they are now, to be painted on."""
        pixels = self.pixels()
        self._ground = pixels if pixels.flags.writeable else pixels.copy()
        return self._part(self._ground, part)

    def _part(self, pixels: np.ndarray, part: Box) -> np.ndarray:
        left, top, right, bottom = map(int, part.moved(-self.area.left, -self.area.top))
        return pixels[top:bottom, left:right]


def _hides(shape: Shape, matrix: Matrix, part: Box) -> bool:
    """Whether it is an upright rectangle over all of a part of the page."""
    corners = tuple((values[0], values[1]) for name, values in shape.path[:5] if name in "ML")
    upright = len(shape.path) <= 5 and keeps_axes(matrix) and _is_upright_rectangle(corners)
    return upright and part.within(mapped(bounds(corners), matrix)) == part


def _whole(box: Box) -> Box:
    """Whole pixels around a box, with one to spare for soft edges."""
    return Box(math.floor(box[0]) - 1, math.floor(box[1]) - 1, math.ceil(box[2]) + 1, math.ceil(box[3]) + 1)


def _mask(shape: Shape, matrix: Matrix, part: Box) -> Image.Image:
    return Image.fromarray(_Flats(part, "L", BLACK).drawn([(shape, matrix, part)], fine=False)[..., 0])


class _Flats:
    """Draws things of one colour each on a part of the page."""

    def __init__(self, area: Box, mode: str, ground: Color | np.ndarray) -> None:
        self.coloured = mode == "RGB"
        self.area, self.size = area, (int(area.width), int(area.height))
        if isinstance(ground, np.ndarray):
            self.draw = aggdraw.Draw(mode, self.size)
            self.draw.frombytes(ground.tobytes())
        else:
            self.draw = aggdraw.Draw(mode, self.size, ground)

    def drawn(self, placed: Iterable[tuple[Shape | Text | Fill, Matrix, Box]], *, fine: bool) -> np.ndarray:
        for item, matrix, box in placed:
            if isinstance(item, Shape):
                broad = box.short > _BROAD and len(item.path) < _FEW_CURVES and item.stroke is None
                self.shape(item, matrix, fat=fine or (broad and self.coloured))
            elif isinstance(item, Text):
                self.text(item, matrix)
            else:
                self.fill(item, matrix)
        return np.frombuffer(self.draw.tobytes(), np.uint8).reshape(self.size[1], self.size[0], -1)

    def shape(self, shape: Shape, matrix: Matrix, *, fat: bool) -> None:
        zoom, scale = _zoom(matrix), scale_of(matrix)
        self._transform(matrix, zoom)
        if shape.fill is not None:
            self._outline(_area(shape.path, shape.even_odd, zoom), shape.fill, shape.opacity, fat=fat)
        if shape.stroke is not None and shape.weight > 0:
            bold = shape.weight * scale > _BOLD_LINE
            self._outline(_stroke(shape.path, shape.weight, zoom), shape.stroke, shape.opacity, fat=fat and bold)

    def text(self, text: Text, matrix: Matrix) -> None:
        fat = text.size * scale_of(matrix) >= _LARGE_TYPE
        for color, data, placing in word_outlines(text):
            placing = combined(placing, matrix)
            zoom = _zoom(placing)
            self._transform(placing, zoom)
            self._outline(_word(data, zoom), color, fat=fat)

    def fill(self, fill: Fill, matrix: Matrix) -> None:
        brush, upright = _brush(fill.color), keeps_axes(matrix)
        for polygon in fill.polygons:
            if upright and _is_upright_rectangle(polygon):
                self._transform(IDENTITY)
                self.draw.rectangle(_snapped(mapped(bounds(polygon), matrix)), _NO_PEN, brush)
            elif len(polygon) > 2:
                self._transform(matrix)
                self.draw.polygon([value for point in polygon for value in point], _NO_PEN, brush)

    def _transform(self, matrix: Matrix, zoom: float = 1) -> None:
        xx, yx, xy, yy, dx, dy = matrix
        self.draw.settransform((xx / zoom, xy / zoom, dx - self.area.left, yx / zoom, yy / zoom, dy - self.area.top))

    def _outline(self, outline: aggdraw.Symbol, color: Color, opacity: float = 1, *, fat: bool) -> None:
        self.draw.symbol((0, 0), outline, None if fat else _NO_PEN, _brush(color, opacity))


def _blend(window: np.ndarray, image: Image.Image, mask: Image.Image | None) -> None:
    if mask is not None:
        under = Image.fromarray(window)
        under.paste(image, (0, 0), mask)
        image = under
    window[:] = np.asarray(image)


def _zoom(matrix: Matrix) -> float:
    """aggdraw cuts curves into pieces four units long, so outlines are built at about the size they are drawn."""
    return 2.0 ** math.ceil(math.log2(scale_of(matrix)) + 0.5)


@lru_cache(maxsize=8192)
def _area(path: Path, even_odd: bool, zoom: float) -> aggdraw.Symbol:
    return _symbol(rewound(path, zoom), 1) if even_odd else _symbol(path, zoom)


@lru_cache(maxsize=2048)
def _stroke(path: Path, weight: float, zoom: float) -> aggdraw.Symbol:
    return aggdraw.Symbol(stroke_data(path, weight, zoom))


def _symbol(path: Path, zoom: float) -> aggdraw.Symbol:
    # aggdraw skips the command after a Z, and a fill closes by itself.
    return aggdraw.Symbol(path_data(path).replace("Z", ""), zoom)


@lru_cache(maxsize=256)
def _word(data: str, zoom: float) -> aggdraw.Symbol:
    return aggdraw.Symbol(data, zoom)


@lru_cache(maxsize=256)
def _brush(color: Color, opacity: float = 1) -> aggdraw.Brush:
    return aggdraw.Brush(color, round(255 * opacity))


def _snapped(box: Box) -> Box:
    """On whole pixels, so that rules of one weight all look alike. A hairline keeps its weight, and so is paler."""
    if box.short >= 8:
        return Box(*map(round, box))
    left, top = round(box.left), round(box.top)
    width, height = (side if side < 1 else round(side) for side in (box.width, box.height))
    return Box(left, top, left + width, top + height)


def _is_upright_rectangle(polygon: Polygon) -> bool:
    if len(polygon) != 4:
        return False
    a, b, c, d = polygon
    return a[1] == b[1] and b[0] == c[0] and c[1] == d[1] and d[0] == a[0]
