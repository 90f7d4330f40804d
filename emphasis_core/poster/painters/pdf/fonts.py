"""Words as PDF text: runs of codes in the font subsets that draw them."""

import re
from typing import NamedTuple

from emphasis_core.poster.painters.pdf.objects import File
from emphasis_core.poster.painters.pdf.subsets import Sign, Subset, embed_subset
from emphasis_core.poster.scene.items import Text
from emphasis_core.poster.type.fonts import Font
from emphasis_core.poster.type.shaping import Cluster

_MOST_GLYPHS = 60_000
# What only steers breaking or direction would spoil a search.
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


class Run(NamedTuple):
    subset: Subset
    codes: list[int]
    visible: bool


class Fonts:
    def __init__(self, file: File) -> None:
        self._file = file
        self._subsets: list[Subset] = []
        self._open: dict[Font, Subset] = {}

    def runs(self, text: Text, *, spaced: bool) -> tuple[float, float, list[Run]]:
        """Where a word's text starts, and its codes from left to right, with a space after it if `spaced`.

        A slanted word gets a level baseline and leaning glyphs, since readers cut a word wherever its baseline moves.
        """
        shaped, start = text.shaped, 0.0
        middle = shaped.advance / 2
        signs = [(cluster.font, sign) for cluster in shaped.clusters for sign in _signs(text, cluster, middle)]
        if spaced and signs:
            backward = shaped.right_to_left
            font, neighbour = signs[0 if backward else -1]
            space = Sign(" ", 150, boxed=neighbour.boxed)
            signs.insert(0 if backward else len(signs), (font, space))
            start = -space.width / 1000 * backward
        runs: list[Run] = []
        for font, sign in signs:
            subset = self._subset(font)
            if not runs or runs[-1].subset is not subset or runs[-1].visible == sign.boxed:
                runs.append(Run(subset, [], not sign.boxed))
            runs[-1].codes.append(subset.code(sign))
        return text.x + start * text.size, text.y + text.slant * middle * text.size, runs

    def embed(self) -> None:
        for subset in self._subsets:
            embed_subset(self._file, subset)

    def _subset(self, font: Font) -> Subset:
        if font not in self._open or len(self._open[font].codes) >= _MOST_GLYPHS:
            self._open[font] = Subset(font, f"F{len(self._subsets)}", self._file.dictionary(held=True))
            self._subsets.append(self._open[font])
        return self._open[font]


def _signs(text: Text, cluster: Cluster, middle: float) -> list[Sign]:
    glyphs = text.shaped.glyphs[cluster.start : cluster.end]
    drop, width = text.slant * (cluster.x - middle), max(0, round(cluster.advance * 1000))
    parts = tuple((g.id, round(g.x - cluster.x, 4), round(g.y + drop, 4), g.scale) for g in glyphs)
    spelling = _UNSEEN.sub("", cluster.text) or cluster.text
    if any(glyph.color is not None for glyph in glyphs):
        sign = Sign(spelling, width, boxed=True)
    else:
        sign = Sign(spelling, width, parts, text.slant)
    if not cluster.right_to_left or len(spelling) == 1:
        return [sign]
    # Readers disagree on the order of the letters within a right-to-left ligature, so each gets a share of its own.
    share = width // len(spelling)
    first = sign._replace(text=spelling[-1], width=width - share * (len(spelling) - 1))
    return [first, *(Sign(character, share, boxed=sign.boxed) for character in spelling[-2::-1])]
