"""The Compare page: up to three scorers on a typed text, or beside people's labels on a set of texts."""

from collections.abc import Sequence
from itertools import chain
from urllib.parse import unquote

import streamlit as st

from emphasis_core.analysis import score_document
from emphasis_core.corpus.examples import Example
from emphasis_core.corpus.splits import load_labelled
from emphasis_core.emphasis.heatmap import scale_html
from emphasis_core.reading.reader import read
from emphasis_core.scorers import is_probability, load_scorer
from emphasis_core.scorers.loading import seen_texts
from emphasis_core.semeval.comparison import compare
from emphasis_core.semeval.papers import IDS_CREDIT, IDS_EXAMPLE
from emphasis_core.semeval.typed import typed_example
from emphasis_core.ui.fetching import require_scorer
from emphasis_core.ui.frame import SCORER_HELP, friendly_errors, scorer_labels, show_note, show_notice
from emphasis_core.ui.research import browsing, details, own_file
from emphasis_core.ui.research.markup import heat_rows, text_panels
from emphasis_core.ui.research.shared import LABELLED, heading, offer_data, scored, stop_scoring, task_texts
from emphasis_core.ui.research.view import View, open_view

MOST_SCORERS = 3
TEXTS = {"typed": "Typed", "dev": "Dev set", "train": "Train set", "own": "My file"}
DEFAULTS = {"texts": "typed", "text": " ".join(IDS_EXAMPLE.tokens), "scorers": "fast", "top": "2"}


def show_compare() -> None:
    heading("Compare", "See which words each scorer would emphasise, and where it departs from people.")
    view = open_view("compare", DEFAULTS | browsing.DEFAULTS)
    texts, names = view.choice("texts", TEXTS), _listed_scorers(view)
    view.choice("top", details.TOPS)
    _menus(view)
    if texts == "typed":
        with st.container(horizontal=True, vertical_alignment="bottom", key="compare_typing"):
            st.text_area("Text", view["text"], height="content", **view.bound("text", view["text"]))
            # Leaving the box is what sends the text, and a phone has no Ctrl+Enter.
            st.button("Compare")
    # These keep their places, so that the controls below are not drawn anew when a download or a bar comes and goes.
    with st.container(key="waiting_downloads"):
        ready = [name for name in names if _is_ready(name)]
    with st.container(key="compared"), friendly_errors():
        if texts == "typed":
            _typed(view, ready)
        elif texts == "own":
            _labelled(view, own_file.show(on_replace=lambda: view.update(**browsing.DEFAULTS)), ready)
        else:
            _labelled(view, task_texts(texts), ready)
    view.show_in_address()


def _listed_scorers(view: View) -> list[str]:
    """Only listed scorers can be chosen: a link takes no free path or hub name."""
    asked = list(dict.fromkeys(filter(None, view["scorers"].split(","))))
    names = [name for name in asked if name in _labels()][:MOST_SCORERS]
    if left_out := [name[:40] for name in asked if name not in names]:
        show_notice(f"This page shows up to three of the listed scorers, so it leaves out {', '.join(left_out[:5])}.")
    view.update(scorers=",".join(names))
    for name in set(_labels()).difference(names):
        stop_scoring(f"compare_{unquote(name)}")
    return [unquote(name) for name in names]


def _labels() -> dict[str, str]:
    """The menu's labels by each name as the address spells it, where commas part the names."""
    return {name.replace("%", "%25").replace(",", "%2C"): label for name, label in scorer_labels().items()}


def _menus(view: View) -> None:
    with st.container(horizontal=True, key="compare_menus"):
        view.segments("Texts", "texts", TEXTS, resets=browsing.DEFAULTS)
        labels, chosen = _labels(), list(filter(None, view["scorers"].split(",")))
        st.multiselect(
            "Scorers, up to three",
            labels,
            chosen,
            format_func=labels.__getitem__,
            max_selections=MOST_SCORERS,
            select_all=False,
            wrap=True,
            help=SCORER_HELP,
            # The browser knows options by their labels, and a finished download changes one.
            **view.bound("scorers", chosen, key=f"scorers_{hash(tuple(labels.values()))}"),
        )


def _is_ready(name: str) -> bool:
    with friendly_errors():
        return require_scorer(name)
    return False


def _typed(view: View, names: Sequence[str]) -> None:
    document = read(view["text"])
    at_hand = [split for split in LABELLED if split.on_disk()]
    sets = {f"the {split.name} set": load_labelled(split.name) for split in at_hand}
    sets["your file"] = own_file.kept_texts()
    words = [spelling or word.text for word, spelling in zip(document.words, document.spellings, strict=True)]
    example, source = typed_example(words, chain(*sets.values(), [IDS_EXAMPLE]))
    runs = []
    for name in names:
        with friendly_errors(), st.spinner("Loading a scorer"):
            scores, probability = score_document(document, name), is_probability(load_scorer(name))
            runs.append(compare(name, [example], [scores], probability=probability, seen=seen_texts(name)))
    if rows := heat_rows(example, runs, 0):
        with st.container(key="card_typed"):
            posters = details.posters(view, {row.label: (document, row.scores) for row in rows})
            st.html(text_panels(example, runs, 0, posters.images))
            for notice in posters.notices:
                show_notice(notice)
            with st.container(horizontal=True, vertical_alignment="bottom"):
                details.top_menu(view, "top")
                details.figure_button(view, rows, "figure")
                details.scores_button(view, [example], runs, [0])
                st.html(scale_html(*rows), width="content")
            if source:
                homes = (name for name, texts in sets.items() if any(each is source for each in texts))
                place = next((f"{source.id} in {name}" for name in homes), IDS_CREDIT)
                show_note(f"People's labels are those of {place}.")
                with st.expander("Each person's labels"):
                    details.labels(example)
    elif not view["scorers"]:
        show_note("Choose a scorer.")
    if len(at_hand) < len(LABELLED):
        with st.expander("Look for this text among those that people labelled"):
            offer_data()
    elif source is None:
        show_note("This text is not in the task's data, so it has no gold heatmap.")


def _labelled(view: View, examples: Sequence[Example] | None, names: Sequence[str]) -> None:
    if not examples:
        return
    runs = []
    with st.container(key="waiting_scores"):
        for name in names:
            with friendly_errors():
                if run := scored(name, examples, slot=f"compare_{name}"):
                    runs.append(run)
    browsing.show(view, examples, runs)
