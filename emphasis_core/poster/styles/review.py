from emphasis_core.poster.layout.kit import Node, beside, card, flow, head, picture, rest, stack
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(ratios=(1.25, 1.4), leading=(0.46, 0.36), mixing=0.2, two_tone=False, largest=22)


def arrange(stage: Stage) -> Node:
    copy = stage.copy
    said = [each for each in copy.rest if each.is_rating]
    bubble = card(stack(head(stage, LOOK), flow(stage, said), gap=4), "light", "bubble", padding=6.5)
    others, art = rest(stage, [each for each in copy.rest if each not in said]), picture("none", 22, most=34)
    if stage.wide:
        return beside(stack(bubble, others, gap=3), art, share=0.72)
    return stack(bubble, beside(others, art, share=0.6, anchor=0.2), gap=3.5)


STYLE = Style(
    description="Someone's words in a speech bubble, with any stars that they gave",
    arrange=arrange,
    suits={"quote": 0.75},
    tones={"playful": 0.2, "plain": 0.1, "solemn": -0.5, "elegant": -0.2},
    favors=lambda stage: float(any(passage.is_rating for passage in stage.copy.everything)),
    pairings=("bricolage", "fraunces", "fredoka"),
    palettes=("lilac", "teal", "peach", "sky", "cobalt", "mint", "candy", "midnight"),
    backgrounds=("shapes", "plain"),
    align="start",
)
