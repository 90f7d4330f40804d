"""Compare's list of labelled texts: its filters, its cards and its pages."""

import math
from collections.abc import Sequence

import streamlit as st

from emphasis_core.corpus.examples import Example
from emphasis_core.emphasis.heatmap import scale_html
from emphasis_core.semeval.comparison import ORDERS, Run, browse
from emphasis_core.semeval.metric import overall
from emphasis_core.semeval.typed import as_typed
from emphasis_core.ui.frame import friendly_errors, show_note, show_notice
from emphasis_core.ui.research import details
from emphasis_core.ui.research.markup import heat_rows, number, poster_row, text_panels
from emphasis_core.ui.research.view import View

PAGE = 5
# `open` lists the opened cards by their texts' places in the file. A text that is found alone starts open.
DEFAULTS = {"search": "", "source": "All", "order": "file", "page": "1", "open": ""}
_NEW_LIST = ("page", "open")


def show(view: View, examples: Sequence[Example], runs: Sequence[Run]) -> None:
    found = _filtered(view, examples, runs)
    if not found:
        show_note("No text matches. Shorten the search, or choose All.")
        return
    pages = math.ceil(len(found) / PAGE)
    page = int(view.choice("page", [str(each) for each in range(1, pages + 1)]))
    first, shown = (page - 1) * PAGE + 1, found[(page - 1) * PAGE : page * PAGE]
    with st.container(horizontal=True, vertical_alignment="center", key="summary"):
        span = f"{first:,}–{first + len(shown) - 1:,} of " * (pages > 1)
        scores = "".join(f" · {run.name} scores {number(overall(run.matches[found]))}" for run in runs)
        show_note(f"{span}{len(found):,} text{'s' * (len(found) != 1)}{scores}")
        st.html(scale_html(*heat_rows(examples[0], runs, 0)), width="content")
        details.scores_button(view, examples, runs, found)
    opened = view["open"].split(",") if view["open"] or len(found) > 1 else [str(found[0] + 1)]
    for index in shown:
        _card(view, examples[index], runs, index, opened)
    if pages > 1:
        _pager(view, page, pages)


def _filtered(view: View, examples: Sequence[Example], runs: Sequence[Run]) -> list[int]:
    sources = ["All", *sorted({example.source for example in examples}, reverse=True)]
    source, order = view.choice("source", sources), view.choice("order", ORDERS)
    with st.container(horizontal=True, key="compare_filters"):
        bound = view.bound("search", view["search"], resets=_NEW_LIST)
        st.text_input("Search", view["search"], placeholder="Words, or a text's id", **bound)
        if len(sources) > 2:
            view.segments("Source", "source", {each: each for each in sources}, resets=_NEW_LIST)
        view.menu("Order", "order", ORDERS, order, resets=_NEW_LIST)
    if order != "file" and not runs:
        show_notice("These texts are in file order, since sorting them by agreement needs a scorer's finished scores.")
    elif order != "file" and len(runs) <= view["scorers"].count(","):
        show_notice(f"This order counts only {' and '.join(run.name for run in runs)}, until the others have scores.")
    return browse(examples, runs, search=view["search"], source=None if source == "All" else source, order=order)


def _card(view: View, example: Example, runs: Sequence[Run], index: int, opened: Sequence[str]) -> None:
    place = str(index + 1)
    key = view.key(f"more_{index}", place in opened)

    def toggled() -> None:
        others = [each for each in opened if each.isdigit() and each != place]
        view.update(open=",".join(others + [place] * st.session_state[key]) or "none")

    with st.container(key=f"card_{index}"):
        show_note(example.id + f" · {example.source}" * (example.source != "Other"))
        st.html(text_panels(example, runs, index))
        with st.expander("Labels, posters and figure", place in opened, key=key, on_change=toggled):
            if place in opened:
                _more(view, example, runs, index)


def _more(view: View, example: Example, runs: Sequence[Run], index: int) -> None:
    rows = heat_rows(example, runs, index)
    labels, posters = st.columns([2, 3], gap="large")
    with labels:
        details.labels(example)
    with posters, friendly_errors():
        with st.container(horizontal=True, vertical_alignment="bottom", horizontal_alignment="distribute"):
            details.top_menu(view, f"top_{index}")
            details.figure_button(view, rows, f"figure_{index}")
        made = details.posters(view, {row.label: as_typed(example.tokens, row.scores) for row in rows})
        if made.images:
            st.html(poster_row([row.label for row in rows], made.images))
        for notice in made.notices:
            show_notice(notice)


def _pager(view: View, page: int, pages: int) -> None:
    key = view.key("page", page)

    def turn(to: int | None = None) -> None:
        view.update(page=str(to or st.session_state[key]), open="")
        view.turns += 1

    with st.container(horizontal=True, horizontal_alignment="center", vertical_alignment="center", key="pager"):
        st.button("Previous", disabled=page == 1, on_click=turn, args=(page - 1,))
        st.number_input("Page", 1, pages, page, key=key, on_change=turn, label_visibility="collapsed", width=72)
        st.html(f'<div class="note">of {pages:,}</div>', width="content")
        st.button("Next", disabled=page == pages, on_click=turn, args=(page + 1,))
