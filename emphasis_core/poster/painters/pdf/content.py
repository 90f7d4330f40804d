"""What one page draws: its art as artifacts, and its words as text in reading order."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

import pydyf

from emphasis_core.poster.color import Color
from emphasis_core.poster.geometry import Box, bounds, rectangle
from emphasis_core.poster.painters.pdf.fonts import Fonts
from emphasis_core.poster.painters.pdf.objects import File
from emphasis_core.poster.scene.items import Fill, Gradient, Group, Item, Picture, Scene, Shape, Text, has_words
from emphasis_core.poster.scene.outlines import glyph_path
from emphasis_core.poster.scene.paths import IDENTITY, Matrix, Path, combined, mapped, path_bounds

_OPERATORS = {"M": "%.3f %.3f m ", "L": "%.3f %.3f l ", "C": "%.3f %.3f %.3f %.3f %.3f %.3f c ", "Z": "h "}
_SHARED_PARTS, _SHARED_SEGMENTS = 4, 40


class Written(NamedTuple):
    """A piece of marked text. Its place in `Content.written` is its id on the page."""

    text: Text
    box: Box
    """In points, with y pointing up."""
    placing: Matrix
    """It tells the copies on a sheet apart."""


class Content:
    def __init__(self, file: File, fonts: Fonts, *, grey: bool) -> None:
        self._file, self._fonts, self._grey = file, fonts, grey
        self._unspaced: set[int] = set()
        self._pictures: dict[int, bytes] = {}
        self._used: dict[str, dict[str, bytes]] = {}
        self.operators = ["1 J 1 j"]
        self.written: list[Written] = []

    def page(self, scene: Scene, matrix: Matrix) -> None:
        """`matrix` leads from the scene's pixels to the page's points."""
        self._unspaced = {index for run in scene.spoken for index in run.unspaced}
        with self._state(matrix):
            self._items((Fill((rectangle(scene.full.grown(2)),), scene.paper), *scene.items), matrix)

    @property
    def resources(self) -> pydyf.Dictionary:
        used = {kind: pydyf.Dictionary(named) for kind, named in self._used.items()}
        return pydyf.Dictionary({"ColorSpace": pydyf.Dictionary({"DefaultRGB": self._file.srgb}), **used})

    def _items(self, items: Sequence[Item], matrix: Matrix) -> None:
        """Words are written last, in reading order. One that is covered or bent is drawn in its turn, as outlines."""
        placed = list(_ungrouped(items, IDENTITY))
        bent = {place for place, (item, _) in enumerate(placed) if isinstance(item, Text) and item.arc}
        covered, words = _covered(placed) | bent, []
        for place, (item, inner) in enumerate(placed):
            with self._state(inner):
                if isinstance(item, Group) and has_words(item):
                    with self._state(item.matrix, item.clip):
                        self._items(item.items, combined(combined(item.matrix, inner), matrix))
                else:
                    self._artifact(item, covered=place in covered)
            if isinstance(item, Text) and item.index is not None:
                words.append((item.index, place, item, inner))
        words.sort()
        for number, (index, place, word, inner) in enumerate(words):
            ends = number + 1 == len(words) or words[number + 1][0] != index
            spaced = ends and index not in self._unspaced
            with self._state(inner):
                if self._word(word, combined(inner, matrix), visible=place not in covered, spaced=spaced):
                    self.written.append(Written(word, mapped(word.box, combined(inner, matrix)), matrix))

    def _artifact(self, item: Item, *, covered: bool) -> None:
        """Draw what a screen reader skips."""
        start = len(self.operators)
        self._art(item, covered=covered)
        if len(self.operators) > start:
            self.operators[start:] = ["/Artifact BMC", *self.operators[start:], "EMC"]

    def _art(self, item: Item, *, covered: bool = False) -> None:
        if isinstance(item, Text):
            self._outlines(item, whole=item.index is None or covered)
        elif isinstance(item, Group):
            with self._state(item.matrix, item.clip):
                self._drawing(item.items)
        elif isinstance(item, Picture):
            self._picture(item)
        else:
            self._shape(item if isinstance(item, Shape) else Shape(item.path, item.color))

    def _drawing(self, items: tuple[Item, ...]) -> None:
        """One of several parts is stored once, however often its page or the file shows it."""
        if not self._file.knows(items) and (_is_slight(items) or any(isinstance(item, Picture) for item in items)):
            for item in items:
                self._art(item)
            return

        def written() -> tuple[bytes, pydyf.Dictionary]:
            form = Content(self._file, self._fonts, grey=self._grey)
            for item in items:
                form._art(item)
            return "\n".join(form.operators).encode(), form.resources

        self.operators.append(f"{self._use('XObject', self._file.form(items, written))} Do")

    def _shape(self, shape: Shape) -> None:
        if not shape.path:
            return
        look, operator = "", ""
        if shape.gradient:
            self._shaded(shape, shape.gradient)
        elif shape.fill is not None:
            look, operator = f"{self._color(shape.fill)} ", "f"
        if shape.stroke is not None and shape.weight > 0:
            look, operator = (
                f"{look}{self._color(shape.stroke).upper()} {shape.weight:.4f} w ",
                "B" if operator else "S",
            )
        if not operator:
            return
        path, rule = _path(shape.path), "*" * (shape.even_odd and operator != "S")
        if shape.opacity == 1:
            self.operators.append(look + path + operator + rule)
        else:
            # Filled and stroked at once, the stroke would hide the fill under it.
            painting = f"{path}f{rule} {path}S" if operator == "B" else path + operator + rule
            self.operators.append(
                f"q {self._use('ExtGState', self._file.opacity(shape.opacity))} gs {look}{painting} Q"
            )

    def _shaded(self, shape: Shape, gradient: Gradient) -> None:
        state = ""
        if shape.opacity < 1 or not gradient.opaque:
            mask = None if gradient.opaque else (gradient, shape.box)
            state = f"{self._use('ExtGState', self._file.opacity(shape.opacity, mask))} gs "
        shading = self._use("Shading", self._file.shading(gradient, grey=self._grey))
        self.operators.append(f"q {_path(shape.path)}W{'*' * shape.even_odd} n {state}{shading} sh Q")

    def _color(self, color: Color) -> str:
        """The operator that sets it for filling. In capitals it sets it for stroking."""
        # A little high, since some readers round down.
        levels = [f"{min(1, (channel + 0.02) / 255):.5f}" if channel else "0" for channel in color]
        return f"{levels[1]} g" if self._grey else f"{' '.join(levels)} rg"

    def _use(self, kind: str, reference: bytes) -> str:
        """The name by which this content knows one of the file's objects."""
        name = f"R{reference.split()[0].decode()}"
        self._used.setdefault(kind, {})[name] = reference
        return f"/{name}"

    def _picture(self, picture: Picture) -> None:
        if id(picture.image) not in self._pictures:
            self._pictures[id(picture.image)] = self._file.picture(picture.image, grey=self._grey)
        box = picture.box
        with self._state((box.width, 0, 0, -box.height, box.left, box.bottom)):
            self.operators.append(f"{self._use('XObject', self._pictures[id(picture.image)])} Do")

    def _outlines(self, text: Text, *, whole: bool) -> None:
        """All of a word's glyphs as paths, or only the coloured ones, which a font in a PDF cannot draw."""
        for cluster in text.shaped.clusters:
            glyphs = text.shaped.glyphs[cluster.start : cluster.end]
            if whole or any(glyph.color is not None for glyph in glyphs):
                for glyph in glyphs:
                    with self._state(text.matrix(glyph)):
                        self._shape(Shape(glyph_path(glyph.font, glyph.id), glyph.color or text.color))

    def _word(self, text: Text, matrix: Matrix, *, visible: bool, spaced: bool) -> bool:
        """Write a word as text, and say whether it had any."""
        x, y, runs = self._fonts.runs(text, spaced=spaced)
        if not runs:
            return False
        # The font's size is stated in points, which is what readers report.
        points = abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]) ** 0.5
        self.operators.append(
            f"/Span <</MCID {len(self.written)}>> BDC BT {self._color(text.color)} "
            f"{_numbers((1 / points, 0, 0, -1 / points, x, y))} Tm"
        )
        for subset, codes, drawn in runs:
            self._used.setdefault("Font", {})[subset.name] = subset.dictionary.reference
            self.operators.append(
                f"/{subset.name} {text.size * points:.4f} Tf {0 if visible and drawn else 3} Tr "
                f"<{''.join(f'{code:04x}' for code in codes)}> Tj"
            )
        self.operators.append("ET EMC")
        return True

    @contextmanager
    def _state(self, matrix: Matrix, clip: Path | None = None) -> Iterator[None]:
        if matrix == IDENTITY and clip is None:
            yield
            return
        self.operators.append("q" if clip is None else f"q {_path(clip) or '0 0 0 0 re '}W n")
        if matrix != IDENTITY:
            self.operators.append(f"{_numbers(matrix)} cm")
        yield
        self.operators.append("Q")


def _is_slight(items: Sequence[Item]) -> bool:
    """Whether a drawing is so little that storing it apart would save nothing."""
    paths = (item.path for item in items if isinstance(item, Shape | Fill))
    return len(items) < _SHARED_PARTS and sum(map(len, paths)) < _SHARED_SEGMENTS


def _ungrouped(items: Sequence[Item], matrix: Matrix) -> Iterator[tuple[Item, Matrix]]:
    """The items with their transforms. A group that moves or turns words is opened, to keep their order."""
    for item in items:
        if isinstance(item, Group) and item.clip is None and has_words(item):
            yield from _ungrouped(item.items, combined(item.matrix, matrix))
        else:
            yield item, matrix


def _covered(placed: Sequence[tuple[Item, Matrix]]) -> set[int]:
    """The places of the words that a later item may lie on, such as a price with a line through it."""
    words: list[tuple[int, Box]] = []
    covered = set()
    for place, (item, matrix) in enumerate(placed):
        if isinstance(item, Text) and item.index is not None:
            words.append((place, mapped(item.box, matrix)))
        elif words:
            boxes = [mapped(box, matrix) for box in _boxes(item)]
            covered |= {word for box in boxes for word, ink in words if box.touches(ink)}
    return covered


def _boxes(item: Item) -> list[Box]:
    if isinstance(item, Fill):
        return [bounds(polygon) for polygon in item.polygons if polygon]
    if isinstance(item, Shape):
        return [item.box] if item.path else []
    if isinstance(item, Group):
        if item.clip:
            return [path_bounds(item.clip)]
        return [mapped(box, item.matrix) for part in item.items for box in _boxes(part)]
    return [item.box]


@lru_cache(maxsize=256)
def _path(path: Path) -> str:
    return "".join([_OPERATORS[name] % values for name, values in path])


def _numbers(values: Sequence[float]) -> str:
    return " ".join(f"{value:.7f}".rstrip("0").rstrip(".") for value in values)
