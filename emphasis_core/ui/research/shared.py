"""What the research pages share: their heading, the task's data, and predictions that are made once."""

import html
from collections.abc import Sequence
from pathlib import Path

import streamlit as st

from emphasis_core.corpus.examples import Example
from emphasis_core.corpus.splits import is_at_hand, load_labelled
from emphasis_core.scorers import is_probability, load_scorer
from emphasis_core.scorers.cache import ModelCache
from emphasis_core.scorers.loading import identify, seen_texts
from emphasis_core.semeval.comparison import Run, compare
from emphasis_core.semeval.evaluation import predict
from emphasis_core.ui.encoders import download_encoders
from emphasis_core.ui.frame import friendly_errors, show_notice

_STYLE = (Path(__file__).parent / "research.css").read_text(encoding="utf-8")
_RUNS: ModelCache[Run] = ModelCache(16)


def heading(title: str, purpose: str) -> None:
    st.html(f"<style>{_STYLE}</style>")
    st.html(f'<div class="heading"><h1>{html.escape(title)}</h1><p>{html.escape(purpose)}</p></div>')


def section(title: str, purpose: str) -> None:
    st.html(f'<div class="heading"><h2>{html.escape(title)}</h2><p>{html.escape(purpose)}</p></div>')


def task_texts(split: str) -> list[Example] | None:
    """A split of the task's data, or None and a button that downloads it."""
    if is_at_hand(split):
        return load_labelled(split)
    show_notice(
        "The task's labelled texts are not on this machine, because their organisers give no licence to ship them. "
        "Download them from the organisers' GitHub repository, or set EMPHASIS_DATA_DIR to a folder that holds a copy."
    )
    if st.button("Download the data (2 MB)", type="primary"):
        with friendly_errors(), st.spinner("Downloading"):
            for each in ("dev", "train"):
                load_labelled(each)
            st.rerun()
    return None


def run_scorer(name: str, examples: Sequence[Example]) -> Run:
    """A scorer's predictions, shared by every visitor, with a progress bar while they are made."""
    download_encoders(name)
    place = st.empty()

    def measure() -> Run:
        done = 0

        def advance(count: int) -> None:
            nonlocal done
            done += count
            place.progress(done / len(examples), f"Scored {done:,} of {len(examples):,} texts")

        place.progress(0.0, "Loading the scorer. A first use may download it.")
        scorer = load_scorer(name)
        scores = predict(scorer, examples, advance=advance)
        return compare(name, examples, scores, probability=is_probability(scorer), seen=seen_texts(name))

    try:
        return _RUNS.get((name, identify(name), tuple(examples)), measure)
    finally:
        place.empty()
