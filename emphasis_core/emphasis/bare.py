"""An Emphasis with nothing of its text's structure, for posters that must show a scorer's choice and nothing else."""

from dataclasses import replace

from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.reading.blocks import Head, Run, runs_of
from emphasis_core.reading.structure import divided


def without_roles(emphasis: Emphasis) -> Emphasis:
    """The whole text as one title, in which only the selected words are large or coloured.

    No price, date or status stands out by its role, and no word is left out. A struck price stays struck.
    """
    document, every = emphasis.document, range(len(emphasis.words))
    struck = frozenset(index for block in document.blocks for run in runs_of(block) for index in run.struck)
    (part,) = divided(document, [(0, "title")]).parts
    flat = replace(
        document,
        parts=(replace(part, keep="needed"),),
        blocks=(Head((Run("title", every, fixed=True, struck=struck),)),),
        purpose="message",
        bullets=frozenset(),
        separators=frozenset(),
        safety=None,
    )
    return replace(emphasis, document=flat, turned_off=frozenset(every).difference(emphasis.selected))
