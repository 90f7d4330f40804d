"""People's heatmaps beside those of up to three scorers."""

import html
from collections.abc import Sequence
from functools import partial

import streamlit as st

from emphasis_core.api import make_poster
from emphasis_core.corpus.examples import Example, parse_corpus, require_labels
from emphasis_core.emphasis.heatmap import HeatRow, scale_html
from emphasis_core.emphasis.selection import select
from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import Design
from emphasis_core.semeval.comparison import ORDERS, Run, as_typed, browse, scores_csv
from emphasis_core.semeval.metric import overall
from emphasis_core.semeval.papers import IDS_CREDIT, IDS_EXAMPLE
from emphasis_core.ui.frame import SCORER_HELP, friendly_errors, scorer_labels, show_note
from emphasis_core.ui.heatmap_figure import figure_bytes, heatmap_figure
from emphasis_core.ui.research.markup import heat_rows, labels_table, number, text_card
from emphasis_core.ui.research.shared import heading, run_scorer, task_texts

PAGE = 5
MOST_TEXTS, MOST_TOKENS, MOST_MEGABYTES = 5000, 200, 5
CORPORA = {"dev": "The task's dev set", "train": "The task's training set", "own": "My own labelled file"}
DESIGN = Design(style="slab", size="720x720", palette="cream", background="plain")


def show_compare() -> None:
    heading("Compare", "See where a scorer departs from the words that people chose.")
    left, right = st.columns([1, 2])
    corpus = left.selectbox(
        "Texts", CORPORA, format_func=CORPORA.__getitem__, key="compare_corpus", persist_state="session"
    )
    with right:
        names = _scorers()
    examples = None
    with friendly_errors():
        examples = _own_texts() if corpus == "own" else task_texts(corpus)
    if not examples:
        show_note(f"Until then, here is the example printed in {IDS_CREDIT}.")
        examples = [IDS_EXAMPLE]
    runs = []
    with st.container(key="scoring"):
        for name in names:
            with friendly_errors():
                runs.append(run_scorer(name, examples))
    found = _filtered(examples, runs) if len(examples) > 1 else [0]
    if not found:
        show_note("No text matches. Shorten the search, or choose All.")
        return
    _results(examples, runs, found)


def _scorers() -> list[str]:
    labels = scorer_labels()
    chosen = st.session_state.get("compare_scorers", ["fast"])
    if "compare_scorers" not in st.session_state or not set(chosen) <= set(labels):
        st.session_state["compare_scorers"] = [name for name in chosen if name in labels]
    return st.multiselect(
        "Scorers, up to three",
        list(labels),
        format_func=labels.__getitem__,
        max_selections=3,
        key="compare_scorers",
        persist_state="session",
        help=SCORER_HELP,
    )


def _own_texts() -> list[Example] | None:
    def keep() -> None:
        # An uploader forgets its file when the visitor leaves the page.
        file = st.session_state["compare_upload"]
        st.session_state["compare_file"] = file and (file.name, file.getvalue())

    label = "One token a line: an id, the token and each person's label, such as B|I|O, separated by tabs"
    upload = st.file_uploader(label, key="compare_upload", on_change=keep, max_upload_size=MOST_MEGABYTES)
    if not st.session_state.get("compare_file"):
        return None
    name, data = st.session_state["compare_file"]
    examples = parse_corpus(data, name=name)
    require_labels(examples, name)
    if len(examples) > MOST_TEXTS or max(len(example.tokens) for example in examples) > MOST_TOKENS:
        raise EmphasisError(
            f"This page shows up to {MOST_TEXTS:,} texts of up to {MOST_TOKENS} tokens, and {name} has more. "
            "Check that blank lines part its texts, split it, or use `emphasis evaluate`."
        )
    if upload is None:
        show_note(f"Showing {name}, uploaded earlier.")
    return examples


def _filtered(examples: Sequence[Example], runs: Sequence[Run]) -> list[int]:
    first, second, third = st.columns(3)
    search = first.text_input(
        "Search", placeholder="Words, or a text's id", key="compare_search", persist_state="session"
    )
    sources = ["All", *sorted({example.source for example in examples}, reverse=True)]
    source = second.segmented_control("Source", sources, default="All", required=True, width="stretch")
    order = third.selectbox("Order", ORDERS, key="compare_order", persist_state="session")
    return browse(examples, runs, search=search, source=None if source == "All" else source, order=order)


def _results(examples: Sequence[Example], runs: Sequence[Run], found: list[int]) -> None:
    # Any change to what is listed starts again from its first page.
    listing = hash((*found, examples[0]))
    if st.session_state.get("compare_listing") != listing:
        st.session_state.update(compare_listing=listing, compare_start=0)
    start = st.session_state["compare_start"]
    shown = found[start : start + PAGE]
    with st.container(horizontal=True, vertical_alignment="center"):
        scores = "".join(f" · {run.name} scores {number(overall(run.matches[found]))}" for run in runs)
        show_note(f"{len(found):,} text{'s' * (len(found) != 1)}{scores}")
        st.html(scale_html(*heat_rows(examples[0], runs, 0)), width="content")
        table = partial(scores_csv, examples, runs, found)
        st.download_button("Download scores", table, "scores.csv", "text/csv", on_click="ignore")
    for index in shown:
        with st.container(key=f"card_{index}"):
            st.html(text_card(examples[index], runs, index))
            more = st.expander(
                "Labels, posters and figure", expanded=len(found) == 1, key=f"more_{listing}_{index}", on_change="rerun"
            )
            if more.open:
                with more:
                    _details(examples[index], heat_rows(examples[index], runs, index), index)
    if len(found) > PAGE:
        with st.container(horizontal=True, horizontal_alignment="center", vertical_alignment="center"):
            st.button("Previous", disabled=start == 0, on_click=_turn, args=(start - PAGE,))
            st.html(f'<div class="note">{start + 1:,}–{start + len(shown):,} of {len(found):,}</div>', width="content")
            st.button("Next", disabled=start + PAGE >= len(found), on_click=_turn, args=(start + PAGE,))


def _turn(start: int) -> None:
    st.session_state["compare_start"] = start


def _details(example: Example, rows: list[HeatRow], index: int) -> None:
    labels, posters = st.columns([2, 3], gap="large")
    with labels:
        st.html(labels_table(example))
        show_note("One column for each person. B begins an emphasised phrase, I is inside one, and O is outside.")
    with posters:
        with st.container(horizontal=True, vertical_alignment="bottom", horizontal_alignment="distribute"):
            top = st.segmented_control("Words emphasised", [1, 2, 3, 4], default=2, required=True, key=f"top_{index}")
            st.download_button(
                "Download figure",
                lambda: figure_bytes(heatmap_figure(*rows)),
                "heatmaps.png",
                "image/png",
                key=f"figure_{index}",
                on_click="ignore",
            )
        for start in range(0, len(rows), 2):
            for column, row in zip(st.columns(2), rows[start : start + 2], strict=False):
                with column, friendly_errors():
                    st.html(f'<div class="label">{html.escape(row.label)}</div>')
                    st.image(_poster(example.tokens, tuple(row.scores), top), width="stretch")


@st.cache_data(max_entries=32, show_spinner=False)
def _poster(tokens: tuple[str, ...], scores: tuple[float, ...], top: int) -> bytes:
    return make_poster(select(*as_typed(tokens, scores), top=top), DESIGN).to_bytes()
