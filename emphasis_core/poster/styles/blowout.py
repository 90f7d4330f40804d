from emphasis_core.poster.layout.copy import in_order
from emphasis_core.poster.layout.kit import Node, bands, beside, big_price, close, head, picture, rest, stack
from emphasis_core.poster.layout.kit.core import styled
from emphasis_core.poster.layout.kit.details import commanding, is_wordy
from emphasis_core.poster.layout.kit.lettering import shadowed
from emphasis_core.poster.layout.kit.story import story
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(
    ratios=(1.3, 1.6), slant=-0.045, leading=(0.32, 0.14), scale=1.15, largest=40, raise_currency=True, two_tone=False
)


def arrange(stage: Stage) -> Node:
    copy = stage.copy
    top, art = commanding(head(stage, LOOK)), picture("none", 26, most=40)
    others = [each for each in in_order(copy.middle, copy.facts) if each not in copy.close]
    if not copy.price:
        return bands(
            (stack(shadowed(top), art), "paper"),
            (story(stage, others), "pop"),
            (styled(close(stage), zoom=1.12), "deep"),
            edge="zigzag",
        )
    price = stack(art, shadowed(big_price(copy.price, 44 if copy.detail_length < 160 else 30)))
    if stage.wide:
        return bands((beside(top, price, share=0.5), "paper"), (rest(stage, others), "pop"), edge="zigzag")
    return bands((top, "pop"), (price, "paper"), (styled(rest(stage, others), zoom=1.15), "deep"), edge="zigzag")


STYLE = Style(
    description="A loud sale: a slanted title and a huge, shadowed price between saw-toothed bands",
    arrange=arrange,
    suits={"offer": 1.1},
    tones={"bold": 0.2, "warm": -0.2, "elegant": -0.7, "solemn": -2},
    favors=lambda stage: (
        0.1 * bool(stage.copy.price)
        - 0.3 * is_wordy(stage)
        - 0.3 * (not any(each.has("offer") for each in (*stage.copy.title, *stage.copy.price, *stage.copy.facts)))
    ),
    pairings=("anton", "bowlby", "capitals"),
    palettes=("tomato", "cobalt", "teal", "berry", "grape", "grass"),
    backgrounds=("sunburst",),
    pictured=False,
)
