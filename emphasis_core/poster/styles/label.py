from emphasis_core.poster.layout.kit import Node, head, picture, rest, stack, styled
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(ratios=(1.16, 1.28), mixing=0.2, scale=0.8, stretch=0.2, largest=13, two_tone=False)
_SMALL_MM = 70
"""On paper with a shorter side than this, the details need a larger share of it to be read."""


def arrange(stage: Stage) -> Node:
    small = stage.page.short < _SMALL_MM * stage.millimetre
    details = styled(rest(stage), zoom=1.6 if small else 1)
    return stack(head(stage, LOOK), picture("none", 26, most=44), details, gap=4)


STYLE = Style(
    description="A name over plain lines, as on an address label",
    arrange=arrange,
    suits={"notice": 0.1},
    pairings=("inter", "montserrat"),
    palettes=("signal", "mint", "sky"),
    align="start",
    manner=Manner(rows="rules"),
    pictured=False,
)
