"""Small pictures of posters: one by one for a gallery, or many on a contact sheet."""

from collections.abc import Callable, Sequence

from PIL import Image, ImageDraw, ImageFont

from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.poster.compose import alternatives, compose
from emphasis_core.poster.design import Design
from emphasis_core.poster.painters.bitmaps import to_jpeg
from emphasis_core.poster.painters.raster import paint
from emphasis_core.poster.sizes import find_size
from emphasis_core.poster.type.fonts import bundled_path

_GUTTER, _CAPTION = 14, 20
_GALLERY_SIDE = 240


def _scale(design: Design, long_side: int) -> float:
    size = find_size(design.size)
    return min(1.0, long_side / max(size.width, size.height))


def thumbnail(emphasis: Emphasis, design: Design, long_side: int) -> tuple[Image.Image, Design]:
    scale = _scale(design, long_side)
    result = compose(emphasis, design, resolution=scale)
    return paint(result.scene, scale), result.design


def gallery(
    emphasis: Emphasis, design: Design, count: int = 12, *, advance: Callable[[], object] = lambda: None
) -> dict[str, bytes]:
    """The text in the styles that suit it best, best first, as small JPEGs. `advance` is called after each."""
    scale, pictures = _scale(design, _GALLERY_SIDE), {}
    for each in alternatives(emphasis, design, count, resolution=scale):
        pictures[each.design.style] = to_jpeg(paint(each.scene, scale), quality=85)
        advance()
    return pictures


def contact_sheet(cells: Sequence[tuple[Image.Image, str]], columns: int) -> Image.Image:
    """Pictures in rows, each over its caption, if it has one."""
    rows = [cells[start : start + columns] for start in range(0, len(cells), columns)]
    caption = _CAPTION if any(label for _, label in cells) else 0
    heights = [max(image.height for image, _ in row) + caption + _GUTTER for row in rows]
    width = max(sum(image.width + _GUTTER for image, _ in row) for row in rows)
    sheet = Image.new("RGB", (width + _GUTTER, sum(heights) + _GUTTER), "#dcdad5")
    draw, font = ImageDraw.Draw(sheet), ImageFont.truetype(bundled_path("Inter-500"), 12)
    y = _GUTTER
    for row, height in zip(rows, heights, strict=True):
        x = _GUTTER
        for image, label in row:
            sheet.paste(image, (x, y))
            draw.text((x, y + image.height + 4), label, fill="#444", font=font)
            x += image.width + _GUTTER
        y += height
    return sheet
