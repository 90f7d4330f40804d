"""A finished poster, with every glyph, colour and position resolved. Painters only draw it, back to front."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote

from PIL import Image

from emphasis_core.poster.color import Color
from emphasis_core.poster.geometry import Box, Point, Polygon, bounds, rectangle, union
from emphasis_core.poster.scene.paths import IDENTITY, Matrix, Path, Segment, mapped, path_bounds, through
from emphasis_core.poster.sizes import MM_PER_INCH, Size
from emphasis_core.poster.type.shaping import Glyph, Shaped


@dataclass(frozen=True)
class Fill:
    """The union of some polygons, in one colour."""

    polygons: tuple[Polygon, ...]
    color: Color

    @property
    def path(self) -> Path:
        """All the polygons wound one way, so that they add up, and no seam shows between a QR code's rows."""
        segments: list[Segment] = []
        for polygon in filter(None, self.polygons):
            area = sum(a[0] * b[1] - b[0] * a[1] for a, b in zip(polygon, (*polygon[1:], polygon[0]), strict=True))
            segments += through(polygon if area >= 0 else polygon[::-1])
        return tuple(segments)

    @cached_property
    def box(self) -> Box:
        return bounds([point for polygon in self.polygons for point in polygon] or [(0, 0)])


class Stop(NamedTuple):
    offset: float
    color: Color
    opacity: float = 1.0


@dataclass(frozen=True)
class Gradient:
    """Colours that change from `start` to `end`, and stay as they are beyond. The stops run from 0 to 1."""

    start: Point
    end: Point
    stops: tuple[Stop, ...]
    radial: bool = False
    """Whether they change in circles around `start`, and not along a line."""

    @property
    def length(self) -> float:
        return max(math.dist(self.start, self.end), 1e-6)

    @property
    def opaque(self) -> bool:
        return all(stop.opacity == 1 for stop in self.stops)


@dataclass(frozen=True)
class Shape:
    """A path, filled, stroked or both. Strokes have round joins and ends."""

    path: Path
    fill: Color | None = None
    stroke: Color | None = None
    weight: float = 0
    even_odd: bool = False
    """Whether the fill follows the even-odd rule, and not the non-zero one."""
    opacity: float = 1.0
    """Of the fill and of the stroke, each on its own."""
    gradient: Gradient | None = None
    """Painted in place of `fill`, which then stands for it wherever one colour is needed."""

    @cached_property
    def box(self) -> Box:
        return path_bounds(self.path).grown(self.weight / 2) if self.path else Box(0, 0, 0, 0)


@dataclass(frozen=True)
class Picture:
    """An RGB or RGBA image stretched over a box."""

    image: Image.Image
    box: Box


@dataclass(frozen=True)
class Text:
    """A word whose baseline starts at (x, y)."""

    index: int | None
    """Its place in the text's words, or None for an ornament."""
    shaped: Shaped
    x: float
    y: float
    size: float
    color: Color
    emphasized: bool = False
    slant: float = 0
    """How far the baseline drops for each pixel to the right. Upright strokes stay upright."""
    link: str | None = None
    """The address that a click on it opens."""
    arc: Point | None = None
    """The centre of a circle below the baseline, along which the baseline is bent."""

    @property
    def outline(self) -> Polygon:
        """The corners of its ink."""
        size = self.size
        corners = [(self.x + x * size, self.y + (y + self.slant * x) * size) for x, y in rectangle(self.shaped.ink)]
        if self.arc is None:
            return tuple(corners)
        (left, top), (right, _), (_, bottom), _ = corners
        xs = [left + (right - left) * n / 4 for n in range(5)]
        return (*(self._bent(x, top)[0] for x in xs), *(self._bent(x, bottom)[0] for x in reversed(xs)))

    def _bent(self, x: float, y: float) -> tuple[Point, float]:
        """Where the arc takes a point, and by how many radians it turns it."""
        center_x, center_y = self.arc or (x, math.inf)
        angle, radius = (x - center_x) / (center_y - self.y), center_y - y
        return (center_x + radius * math.sin(angle), center_y - radius * math.cos(angle)), angle

    @property
    def box(self) -> Box:
        return bounds(self.outline)

    @property
    def address(self) -> str | None:
        """The link as a file holds it: in ASCII, and only if it leads to the web, to mail or to a telephone."""
        if self.link and self.link.lower().startswith(("http://", "https://", "mailto:", "tel:")):
            return quote(self.link, safe="%/:?#[]@!$&'()*+,;=", errors="replace")
        return None

    def matrix(self, glyph: Glyph) -> tuple[float, float, float, float, float, float]:
        """From a glyph's font units to pixels, as (xx, yx, xy, yy, dx, dy)."""
        scale = glyph.scale * self.size
        x, y = self.x + glyph.x * self.size, self.y + (glyph.y + self.slant * glyph.x) * self.size
        if self.arc is None:
            return scale, self.slant * scale, 0, -scale, x, y
        # A letter turns about its own middle, which is about a third of an em from its start.
        lead = 0.32 * self.size
        (x, y), angle = self._bent(x + lead, y)
        cos, sin = math.cos(angle), math.sin(angle)
        return scale * cos, scale * sin, scale * sin, -scale * cos, x - lead * cos, y - lead * sin


@dataclass(frozen=True)
class Group:
    """Items drawn through a transform. `Scene.words` does not look inside it."""

    items: "tuple[Item, ...]"
    matrix: Matrix = IDENTITY
    clip: Path | None = None
    """In the coordinates around the group, before its matrix applies."""
    lasting: bool = False
    """Whether the very same group is likely to open the next page too, so that its pixels are worth keeping."""

    @cached_property
    def box(self) -> Box:
        if self.clip:
            return path_bounds(self.clip)
        return mapped(union(item.box for item in self.items), self.matrix) if self.items else Box(0, 0, 0, 0)

    @cached_property
    def has_words(self) -> bool:
        return any(map(has_words, self.items))


Item = Fill | Shape | Picture | Text | Group


class PhotoPlace(NamedTuple):
    number: int
    """Which of the design's photos it is, from 0."""
    box: Box
    window: Box
    """The part of the photo that shows in the box, in shares of its width and height."""


def has_words(item: Item) -> bool:
    """Whether it is or holds a word of the text."""
    return item.has_words if isinstance(item, Group) else isinstance(item, Text) and item.index is not None


@dataclass(frozen=True)
class SpokenRun:
    """A run of words that a screen reader speaks as one paragraph or heading."""

    span: range
    heading: int
    """1 for the title, 2 for a heading under it, and 0 for anything else."""
    spellings: tuple[str, ...]
    unspaced: frozenset[int]
    """The words that the next one follows with no space, as in Japanese."""


@dataclass(frozen=True, eq=False)
class Backdrop:
    """The items that many scenes have as the very same objects, on a page of this extent."""

    items: tuple[Item, ...]
    full: Box


@dataclass(frozen=True)
class Scene:
    """The origin is the top left corner of the trimmed page; any bleed lies outside it."""

    size: Size
    bleed: int
    paper: Color
    items: tuple[Item, ...]
    title: str
    language: str = "und"
    picture_box: Box | None = None
    """Where the picture or the photo shows, if there is one."""
    photos: tuple[PhotoPlace, ...] = ()
    spoken: tuple[SpokenRun, ...] = ()
    slug: int = 0
    """The border outside the bleed, which holds crop marks."""
    backdrop: Backdrop | None = None
    """It only spares a painter some work."""
    grey: bool = False
    """Whether it is for black ink alone, so that a file names its greys as such."""

    @property
    def full(self) -> Box:
        return Box(0, 0, self.size.width, self.size.height).grown(self.bleed + self.slug)

    @property
    def bleed_inches(self) -> float:
        return self.size.bleed_mm / MM_PER_INCH if self.bleed else 0

    @property
    def slug_inches(self) -> float:
        return self.slug / self.size.dpi

    @property
    def inches(self) -> tuple[float, float]:
        """The true size with the bleed and the slug, which whole pixels only come near."""
        size = self.size
        width, height = (
            (mm / MM_PER_INCH for mm in size.paper_mm)
            if size.paper_mm
            else (size.width / size.dpi, size.height / size.dpi)
        )
        edges = 2 * (self.bleed_inches + self.slug_inches)
        return width + edges, height + edges

    @property
    def words(self) -> list[Text]:
        """In reading order. A hyphenated word comes in several pieces with one index."""
        words = (item for item in self.items if isinstance(item, Text) and item.index is not None)
        return sorted(words, key=lambda word: word.index or 0)
