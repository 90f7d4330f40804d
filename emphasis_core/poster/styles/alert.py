from emphasis_core.poster.layout.kit import (
    Node,
    bands,
    column,
    decorated,
    flow,
    inset,
    logo,
    picture,
    rest,
    stack,
    surrounds,
    title,
)
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import ONLY, Style

LOOK = Look(ratios=(1.16, 1.28), mixing=0.2, scale=0.92, stretch=0.6, two_tone=False)


def arrange(stage: Stage) -> Node:
    copy = stage.copy
    words = stack(logo, title(LOOK), flow(stage, copy.subtitle), gap=2.8)
    sign = picture("sign", 36, most=54) if copy.detail_length < 170 else picture("sign", 25, most=38)
    page = column(stage, words, sign, rest(stage))
    if not copy.lead:
        return decorated(inset(page, 3), surrounds.heavy_border)
    return bands((flow(stage, copy.lead), "deep"), (page, "paper"))


def favors(stage: Stage) -> float:
    """A band with only an emoji on it looks empty."""
    words = [token.text for passage in stage.copy.lead for token in passage.tokens]
    return -0.3 * (bool(words) and not any(map(str.isalnum, "".join(words))))


STYLE = Style(
    description="The signal word on a black band, over a warning triangle",
    arrange=arrange,
    suits={"warning": 0.9},
    favors=favors,
    pairings=("montserrat", "inter", "oswald"),
    palettes=("hazard", "sunshine", "white"),
    palette_preference=ONLY,
    manner=Manner(action="pill", rows="rules"),
    calm=True,
)
