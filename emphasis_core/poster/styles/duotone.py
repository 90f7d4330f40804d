from emphasis_core.poster.layout.kit import (
    Node,
    bannered,
    caption,
    column,
    head,
    overlaid,
    picture,
    rest,
    room_for_overlay,
)
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.photos.cropping import subject_of
from emphasis_core.poster.photos.tones import is_grey
from emphasis_core.poster.styles import ONLY, Style

LOOK = Look(ratios=(1.6, 2.0), scale=1.25, leading=(0.3, 0.14), largest=36)


def arrange(stage: Stage) -> Node:
    top = head(stage, LOOK)
    if not stage.photos:
        return column(stage, top, picture("line", 34), rest(stage))
    return overlaid(top, caption(stage)) if len(stage.photos) == 1 and not stage.low_ink else bannered(stage, top)


def favors(stage: Stage) -> float:
    """It gives life to a grey photo, and comes second for any other, whose own colours the user chose."""
    if not stage.photos:
        return -2.5
    return (1.5 if room_for_overlay(stage) else 0.6) + 0.6 * is_grey(subject_of(stage.photos[0]).thumbnail)


STYLE = Style(
    description="A photo printed in the palette's colours, under very large type",
    arrange=arrange,
    suits={"event": 0.35, "message": 0.35, "quote": 0.3, "offer": 0.05, "greeting": 0, "advert": 0},
    tones={"solemn": -1.5, "elegant": -0.3},
    favors=favors,
    pairings=("anton", "bricolage", "abril"),
    palettes=("tomato", "cobalt", "sunshine", "teal", "grape", "tangerine", "plum", "lime"),
    palette_preference=ONLY,
    align="start",
    manner=Manner(duotone=True),
)
