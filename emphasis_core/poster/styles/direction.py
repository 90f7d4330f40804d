from dataclasses import replace

from emphasis_core.poster.layout.kit import (
    Node,
    arrow,
    beside,
    close,
    column,
    decorated,
    head,
    inset,
    logo,
    masthead,
    picture,
    rest,
    stack,
    styled,
    surrounds,
)
from emphasis_core.poster.layout.kit.directions import arrows_of, signposts, without_arrow
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import ONLY, Style

LOOK = Look(ratios=(1.25, 1.4), mixing=0.4, two_tone=False, largest=26)


def arrange(stage: Stage) -> Node:
    copy, arrows = stage.copy, arrows_of(stage.copy)
    art = picture("line", 18, most=28)
    if len(arrows) == 1 and (others := without_arrow(copy.everything, arrows[0])):
        plain = stage.with_passages(others)
        text = stack(
            masthead(plain, head(plain, LOOK), art) if stage.photo else head(plain, LOOK), rest(plain), gap=3.6
        )
        large = styled(arrow(arrows[0], 36, most=56), align="center")
        pointer = large if stage.photo else beside(art, large, share=0.3)
        page = beside(text, pointer) if stage.wide else stack(text, pointer, gap=8, air=0.5)
    elif len(arrows) > 1 and len(copy.everything) < 16:
        pointed = any(passage.has("arrow") for passage in (*copy.lead, *copy.title, *copy.subtitle))
        rows = [each for each in (copy.everything if pointed else copy.rest) if each not in copy.close]
        top = logo if pointed else head(stage, replace(LOOK, scale=0.85, stretch=0.3))
        page = stack(masthead(stage, top, art), signposts(rows), close(stage), gap=7, air=0.5)
    else:
        page = column(stage, head(stage, LOOK), art, rest(stage))
    return decorated(inset(page, 3), surrounds.thin_border)


STYLE = Style(
    description="Large arrows, each with its destination",
    arrange=arrange,
    suits={"notice": 0.3, "list": 0.1, "table": 0.1, "message": 0.1, "event": 0, "greeting": 0},
    favors=lambda stage: (2.5 if stage.copy.detail_length < 240 else 0.4) if arrows_of(stage.copy) else -1,
    pairings=("inter", "montserrat"),
    palettes=("grass", "cobalt", "midnight", "teal"),
    palette_preference=ONLY,
    align="start",
    manner=Manner(rows="rules"),
    calm=True,
)
