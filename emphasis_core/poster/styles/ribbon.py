from emphasis_core.poster.geometry import Box, Polygon
from emphasis_core.poster.layout.look import Look, Voice
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Fill, Item
from emphasis_core.poster.styles import Style

LOOK = Look(
    plain=Voice("Montserrat-600", caps=True, tracking=0.04),
    key=Voice("Montserrat-900", caps=True),
    detail=Voice("Montserrat-600"),
    detail_strong=Voice("Montserrat-900"),
    ratios=(1.6, 2.0, 2.5),
    leading=(0.55, 0.22),
    mixing=1.5,
    padding=(0.48, 0.24, 0.33),
    slant=-0.075,
    detail_scale=0.92,
)
_SHADOW = 0.09


def compose(stage: Stage) -> list[Item]:
    palette = stage.palette
    box = stage.reserve(stage.safe)
    column = stage.column(box, LOOK, gap=8, key_color=palette.text_on(palette.accent), key_backed=True)
    side, above, below = LOOK.padding
    items: list[Item] = []
    for run, size in column.headline.runs:
        band = Box(run.left - side * size, run.top - above * size, run.right + side * size, run.bottom + below * size)
        band = band._replace(bottom=band.bottom - _SHADOW * size)
        for drop, color in ((_SHADOW * size, palette.second), (0, palette.accent)):
            items.append(Fill((_band(band.moved(0, drop), 0.26 * size, box.center[0]),), color))
    return items + column.words


def _band(box: Box, notch: float, pivot: float) -> Polygon:
    left, top, right, bottom = box
    middle = box.center[1]
    points = (left, top), (right, top), (right - notch, middle), (right, bottom), (left, bottom), (left + notch, middle)
    return tuple((x, y + LOOK.slant * (x - pivot)) for x, y in points)


STYLE = Style(
    description="Key words reversed out of tilted, notched bands",
    compose=compose,
    palettes=("midnight", "cobalt", "blush", "teal", "plum", "cream", "sky"),
    backgrounds=("confetti", "sunburst", "shapes", "landscape"),
)
