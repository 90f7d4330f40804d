from emphasis_core.poster.layout.copy import in_order
from emphasis_core.poster.layout.kit import (
    Node,
    badge,
    badged,
    beside,
    big_price,
    column,
    fits_badge,
    head,
    is_discount,
    picture,
    rest,
    stack,
)
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(ratios=(1.15, 1.3), leading=(0.34, 0.16), raise_currency=True, largest=34)


def arrange(stage: Stage) -> Node:
    copy = stage.copy
    new = [passage for passage in copy.price if passage.role == "price"]
    if not fits_badge(new, 30):
        return column(stage, head(stage, LOOK), picture(sparkles=True), stack(big_price(copy.price), _rest(stage)))
    old = big_price([passage for passage in copy.price if passage.role == "old-price"])
    burst = badge(new[0], 38 if stage.illustrated else 46, burst=is_discount(new[0]))
    art = stack(badged(picture("none", 34, most=46), burst), old, gap=2.5)
    if stage.wide:
        return beside(stack(head(stage, LOOK), _rest(stage)), art, share=0.48)
    return stack(head(stage, LOOK), art, _rest(stage), air=0.6)


def _rest(stage: Stage) -> Node:
    return rest(stage, in_order(stage.copy.middle, stage.copy.facts))


def favors(stage: Stage) -> float:
    new = [passage for passage in stage.copy.price if passage.role == "price"]
    return 0.25 * (fits_badge(new, 30) and is_discount(new[0])) + 0.15 * (not new)


STYLE = Style(
    description="A discount in a burst, or the key words huge, over rays",
    arrange=arrange,
    suits={"offer": 0.8, "message": 0.2},
    tones={"bold": 0.05, "elegant": -0.5, "solemn": -0.8},
    favors=favors,
    palette_preference=6,
    pairings=("anton", "capitals", "shrikhand"),
    palettes=("tomato", "cobalt", "noir", "teal", "plum", "grape", "berry", "midnight", "forest", "espresso"),
    backgrounds=("sunburst", "confetti", "plain"),
    manner=Manner(action="pill"),
)
