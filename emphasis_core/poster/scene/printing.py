"""What is added to a poster for the printer: copies on one sheet with cut lines, and crop marks."""

from dataclasses import replace

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.color import BLACK, WHITE, Color
from emphasis_core.poster.geometry import Box, rectangle
from emphasis_core.poster.scene.items import Fill, Group, Item, Scene
from emphasis_core.poster.scene.paths import Matrix, through
from emphasis_core.poster.sizes import MIN_MM, MIN_SIDE, MM_PER_INCH, Size

# All in millimetres.
_MARK_GAP, _MARK_LENGTH, _MARK_WEIGHT = 1.0, 5.0, 0.1
_DASH, _CUT_WEIGHT = 2.5, 0.17
_CUT_COLOR: Color = (90, 90, 90)


def cells(sheet: Size, count: int) -> list[Box]:
    """The parts of a sheet that two or four handouts fill, in reading order."""
    columns, rows = _grid(sheet, count)
    width, height = sheet.width / columns, sheet.height / rows
    return [Box(0, 0, width, height).moved(x * width, y * height) for y in range(rows) for x in range(columns)]


def handout_size(sheet: Size, count: int) -> str:
    """The size of one handout, which stands upright if the sheet does."""
    (columns, rows), (width, height) = _grid(sheet, count), sheet.paper_mm or (sheet.width, sheet.height)
    sides = sorted((width / columns, height / rows), reverse=width > height)
    if min(sides) < (MIN_MM if sheet.paper_mm else MIN_SIDE):
        raise EmphasisError(f"This size is too small to be cut into {count} handouts. Choose a larger one.")
    if not sheet.paper_mm:
        return f"{round(sides[0])}x{round(sides[1])}"
    # In the sheet's own unit, since the bleed depends on it.
    unit, mm = ("mm", 1) if sheet.bleed_mm == round(sheet.bleed_mm) else ("in", MM_PER_INCH)
    return f"{sides[0] / mm:.4f}x{sides[1] / mm:.4f}{unit}"


def placings(handout: Size, sheet: Size, count: int) -> tuple[Matrix, ...]:
    """From a handout's pixels to the sheet's, for each copy."""
    matrices: list[Matrix] = []
    for cell in cells(sheet, count):
        if (cell.width - cell.height) * (handout.width - handout.height) < 0:
            matrices.append((0, -cell.height / handout.width, cell.width / handout.height, 0, cell.left, cell.bottom))
        else:
            matrices.append((cell.width / handout.width, 0, 0, cell.height / handout.height, cell.left, cell.top))
    return tuple(matrices)


def on_one_sheet(handout: Scene, sheet: Size, count: int) -> Scene:
    """The copies touch, so that one cut parts two of them, and only the sheet's own edges bleed."""
    bleed = round(sheet.bleed_mm / MM_PER_INCH * sheet.dpi) if handout.bleed else 0
    page, boxes = Box(0, 0, sheet.width, sheet.height), cells(sheet, count)
    items: list[Item] = []
    for cell, matrix in zip(boxes, placings(handout.size, sheet, count), strict=True):
        edges = zip(cell, page, page.grown(bleed + 1), strict=True)
        reach = Box(*(outer if edge == trim else edge for edge, trim, outer in edges))
        items.append(Group(handout.items, matrix, through(rectangle(reach))))
    items += _cut_lines(page, boxes[0], sheet.dpi / MM_PER_INCH)
    return replace(handout, size=sheet, bleed=bleed, items=tuple(items), picture_box=None, photos=())


def with_crop_marks(scene: Scene, count: int = 1) -> Scene:
    """A white border outside the bleed, with a mark in line with each cut."""
    size, mm = scene.size, scene.size.dpi / MM_PER_INCH
    page = Box(0, 0, size.width, size.height)
    # Without bleed the marks keep the same distance, or an inexact cut would leave them on the poster.
    near = (size.bleed_mm + _MARK_GAP) * mm
    far, half = near + _MARK_LENGTH * mm, _MARK_WEIGHT * mm / 2
    slug = round(far + _MARK_GAP * mm) - scene.bleed
    inner, outer = page.grown(scene.bleed), page.grown(scene.bleed + 2 * slug)
    border = (
        outer._replace(bottom=inner.top),
        outer._replace(top=inner.bottom),
        outer._replace(right=inner.left),
        outer._replace(left=inner.right),
    )
    boxes = cells(size, count)
    marks = []
    for x in sorted({edge for box in boxes for edge in (box.left, box.right)}):
        marks += [Box(x - half, -far, x + half, -near), Box(x - half, page.bottom + near, x + half, page.bottom + far)]
    for y in sorted({edge for box in boxes for edge in (box.top, box.bottom)}):
        marks += [Box(-far, y - half, -near, y + half), Box(page.right + near, y - half, page.right + far, y + half)]
    added = Fill(tuple(map(rectangle, border)), WHITE), Fill(tuple(map(rectangle, marks)), BLACK)
    return replace(scene, slug=slug, items=(*scene.items, *added))


def _grid(sheet: Size, count: int) -> tuple[int, int]:
    return (2, 2) if count == 4 else (count, 1) if sheet.width > sheet.height else (1, count)


def _cut_lines(page: Box, cell: Box, mm: float) -> list[Fill]:
    """Grey dashes on a white line, which show on any art."""
    half, dash = max(0.5, _CUT_WEIGHT * mm / 2), max(_DASH * mm, page.short / 200)
    lines, dashes = [], []
    if cell.right < page.right:
        lines.append(line := Box(cell.right - half, 0, cell.right + half, page.bottom))
        starts = (2 * n * dash for n in range(int(page.bottom / dash + 1) // 2))
        dashes += [line._replace(top=start, bottom=start + dash) for start in starts]
    if cell.bottom < page.bottom:
        lines.append(line := Box(0, cell.bottom - half, page.right, cell.bottom + half))
        starts = (2 * n * dash for n in range(int(page.right / dash + 1) // 2))
        dashes += [line._replace(left=start, right=start + dash) for start in starts]
    return [Fill(tuple(map(rectangle, lines)), WHITE), Fill(tuple(map(rectangle, dashes)), _CUT_COLOR)]
