from dataclasses import replace

from emphasis_core.poster.layout.kit import Node, column, head, picture, rest, trims
from emphasis_core.poster.layout.look import SLOGAN
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = replace(
    SLOGAN,
    ratios=(1.6, 2.0, 2.5),
    leading=(0.55, 0.22),
    mixing=1.5,
    padding=trims.RIBBON_PADDING,
    slant=-0.075,
    scale=0.85,
)


def arrange(stage: Stage) -> Node:
    return column(stage, head(stage, LOOK, trims.RIBBON), picture("none", 26, most=40), rest(stage))


STYLE = Style(
    description="Key words reversed out of tilted, notched bands",
    arrange=arrange,
    suits={"message": 0.6, "greeting": 0.55, "event": 0.45, "offer": 0.5},
    tones={"playful": 0.25, "bold": 0.15, "elegant": -0.5, "solemn": -1, "plain": -0.1},
    pairings=("capitals",),
    palettes=("midnight", "cobalt", "blush", "teal", "plum", "cream", "sky"),
    backgrounds=("confetti", "sunburst", "shapes"),
)
