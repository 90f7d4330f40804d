from dataclasses import replace

from emphasis_core.poster.layout.kit import (
    Node,
    bar,
    beside,
    column,
    flow,
    logo,
    picture,
    quotation_mark,
    rest,
    spring,
    stack,
    title,
    unquoted,
)
from emphasis_core.poster.layout.look import SLOGAN
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = replace(SLOGAN, ratios=(1.3, 1.45), leading=(0.44, 0.36), mixing=0.25, scale=1.1, two_tone=False)


def arrange(stage: Stage) -> Node:
    copy = stage.copy
    words = stack(quotation_mark, title(LOOK, None, unquoted(copy.title)), flow(stage, copy.subtitle), gap=4)
    top, art = stack(logo, flow(stage, copy.lead), words), picture("none", 22, most=32)
    dashed = not copy.rest or not copy.rest[0].tokens[0].text[0].isalnum()
    credit = stack(None if dashed else bar(9, 0.5), rest(stage), gap=3) if copy.rest or stage.qr else None
    if stage.wide or stage.photo or copy.detail_length > 150:
        return column(stage, top, picture("disc"), credit)
    return stack(top, beside(credit or spring(0), art, share=0.62, anchor=0.75), gap=6, air=0.4)


STYLE = Style(
    description="A large quotation mark, book type and a small attribution",
    arrange=arrange,
    suits={"quote": 0.9},
    tones={"playful": -0.15, "bold": -0.1},
    pairings=("garamond", "fraunces", "playfair"),
    palettes=("midnight", "cream", "forest", "blush", "plum", "teal", "mint", "sky"),
    backgrounds=("mesh", "landscape", "grain"),
    align="start",
    calm=True,
)
