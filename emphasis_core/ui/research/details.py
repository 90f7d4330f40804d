"""What Compare shows of one text besides its heatmaps: posters, people's labels and downloads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import streamlit as st

from emphasis_core.analysis import from_scores
from emphasis_core.api import make_poster
from emphasis_core.corpus.examples import Example
from emphasis_core.emphasis.bare import without_roles
from emphasis_core.emphasis.heatmap import HeatRow
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import Design
from emphasis_core.reading.document import Document
from emphasis_core.semeval.comparison import Run, scores_csv, strict_ranks
from emphasis_core.ui.frame import show_note
from emphasis_core.ui.heatmap_figure import figure_bytes, heatmap_figure
from emphasis_core.ui.research.markup import labels_table
from emphasis_core.ui.research.view import View

TOPS = {"1": "1", "2": "2", "3": "3", "4": "4", "auto": "Auto"}
# One plain design for all, so that posters differ only in their emphasis.
DESIGN = Design(style="slab", size="640x640", palette="cream", background="plain", picture="none")


@dataclass(frozen=True)
class Posters:
    images: Sequence[bytes]
    notices: Sequence[str]


def posters(view: View, scored: Mapping[str, tuple[Document, Sequence[float]]]) -> Posters:
    """A PNG for each named set of scores. A text that cannot be set gives none, and a notice with the reason."""
    top = None if view["top"] == "auto" else int(view["top"])
    try:
        made = {name: _poster(document, tuple(scores), top) for name, (document, scores) in scored.items()}
    except EmphasisError as error:
        return Posters([], [str(error)])
    owners: dict[str, list[str]] = {}
    for name, (_, notices) in made.items():
        for notice in notices:
            owners.setdefault(notice, []).append(name)
    named = [f"{', '.join(names)}: {notice}" for notice, names in owners.items()]
    return Posters([image for image, _ in made.values()], named)


def chosen(document: Document, scores: Sequence[float], top: int | None) -> Emphasis:
    """The highest words and no others. Without `top`, as many of them as the studio would emphasise."""
    unmarked = replace(document, marked=frozenset())
    count = len(from_scores(unmarked, scores).selected) if top is None else top
    return without_roles(from_scores(unmarked, strict_ranks(scores), top=count))


@lru_cache(maxsize=32)
def _poster(document: Document, scores: tuple[float, ...], top: int | None) -> tuple[bytes, tuple[str, ...]]:
    emphasis = chosen(document, scores, top)
    return make_poster(emphasis, DESIGN).to_bytes(), emphasis.notices


def top_menu(view: View, key: str) -> None:
    view.segments("Words emphasised", "top", TOPS, key=key)


def labels(example: Example) -> None:
    st.html(labels_table(example))
    show_note("One column for each person. B begins an emphasised phrase, I is inside one, and O is outside.")


def figure_button(view: View, rows: Sequence[HeatRow], key: str) -> None:
    if st.button("Download figure", key=key):
        view.deliver("heatmaps.png", "image/png", figure_bytes(heatmap_figure(*rows)))


def scores_button(view: View, examples: Sequence[Example], runs: Sequence[Run], shown: Sequence[int]) -> None:
    if st.button("Download scores", key="scores"):
        view.deliver("scores.csv", "text/csv", scores_csv(examples, runs, shown))
