from dataclasses import replace

from emphasis_core.poster.layout.kit import Node, head, picture, rest, stack, styled
from emphasis_core.poster.layout.kit.stubs import readable_zoom
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(ratios=(1.16, 1.28), mixing=0.2, scale=0.8, stretch=0.2, largest=13, two_tone=False)
_ALONE = replace(LOOK, largest=26)


def arrange(stage: Stage) -> Node:
    details = styled(rest(stage), zoom=readable_zoom(stage))
    return stack(head(stage, LOOK if stage.copy.rest else _ALONE), picture("none", 26, most=44), details, gap=4)


STYLE = Style(
    description="A name over plain lines, as on an address label",
    arrange=arrange,
    suits={"notice": 0.1},
    pairings=("inter", "montserrat"),
    palettes=("signal", "white"),
    align="start",
    manner=Manner(rows="rules"),
    pictured=False,
)
