from dataclasses import replace

from emphasis_core.poster.layout.look import Look, Voice
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.layout.tokens import Copy
from emphasis_core.poster.scene.items import Item, Text
from emphasis_core.poster.styles import Style
from emphasis_core.poster.type.fonts import bundled
from emphasis_core.poster.type.shaping import shape
from emphasis_core.poster.type.typefaces import Typeface

LOOK = Look(
    plain=Voice("EBGaramond-400", tracking=-0.005),
    key=Voice("EBGaramond-800i", tracking=-0.015),
    detail=Voice("EBGaramond-400", tracking=0.02),
    detail_strong=Voice("EBGaramond-800i", tracking=0.02),
    align="start",
    ratios=(1.55, 1.8, 2.1),
    leading=(0.42, 0.28),
    mixing=0.7,
    detail_scale=1.15,
)


def compose(stage: Stage) -> list[Item]:
    stage.copy = _unquoted(stage.copy)
    box, mirrored = stage.reserve(stage.safe), stage.copy.right_to_left
    mark = shape("”" if mirrored else "“", Typeface(bundled("PlayfairDisplay-900i"), 900, ""))
    size = min(stage.unit * (15 if stage.word_count < 30 else 10), 0.2 * box.short) / mark.ink.height
    width, height, space = mark.ink.width * size, mark.ink.height * size, 0.065 * box.short
    if box.width > 1.25 * box.height:
        # There is room for the mark to hang beside the text.
        text = (
            box._replace(right=box.right - width - space) if mirrored else box._replace(left=box.left + width + space)
        )
        column = stage.column(text, LOOK, gap=6)
        top = min(column.top, box.bottom - height)
    else:
        column = stage.column(box._replace(top=box.top + height + space), LOOK, anchor=0.42)
        top = column.top - space - height
    left = box.right - width if mirrored else box.left
    return [
        Text(None, mark, left - mark.ink.left * size, top - mark.ink.top * size, size, stage.palette.accent),
        *column.words,
    ]


def _unquoted(copy: Copy) -> Copy:
    """Without the pair of marks around the headline, for which the large one stands."""
    tokens = list(copy.headline)
    inner = " ".join(token.text for token in tokens)
    first, last = tokens[0].text, tokens[-1].text
    if first[0] != "“" or last[-1] != "”" or "“" in inner[1:] or min(len(first), len(last)) < 2 or len(inner) < 3:
        return copy
    tokens[0] = replace(tokens[0], text=first[1:], levels=tokens[0].levels[1:] or tokens[0].levels)
    tokens[-1] = replace(tokens[-1], text=tokens[-1].text[:-1])
    return replace(copy, headline=tokens)


STYLE = Style(
    description="A large quotation mark, book type and a small attribution",
    compose=compose,
    palettes=("midnight", "cream", "forest", "blush", "plum", "teal", "mint", "sky"),
    backgrounds=("mesh", "landscape", "grain"),
    centered=False,
)
