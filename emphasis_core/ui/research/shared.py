"""What the research pages share: their heading, the task's data, and predictions that are made once."""

import html
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import streamlit as st

from emphasis_core.corpus.examples import Example
from emphasis_core.corpus.splits import Split, load_labelled
from emphasis_core.scorers import is_probability, load_scorer
from emphasis_core.scorers.cache import ModelCache
from emphasis_core.scorers.loading import identify, seen_texts
from emphasis_core.semeval.comparison import Run, compare
from emphasis_core.semeval.evaluation import predict
from emphasis_core.ui import tasks
from emphasis_core.ui.fetching import require
from emphasis_core.ui.frame import show_error, show_notice

LABELLED = (Split("dev"), Split("train"))
# A few texts are scored within this, and so need no bar.
_PATIENCE_SECONDS = 1.0
_STYLE = (Path(__file__).parent / "research.css").read_text(encoding="utf-8")
_RUNS: ModelCache[Run] = ModelCache(16)


def heading(title: str, purpose: str) -> None:
    st.html(f"<style>{_STYLE}</style>")
    st.html(f'<div class="heading"><h1>{html.escape(title)}</h1><p>{html.escape(purpose)}</p></div>')


def section(title: str, purpose: str) -> None:
    st.html(f'<div class="heading"><h2>{html.escape(title)}</h2><p>{html.escape(purpose)}</p></div>')


def task_texts(split: str) -> list[Example] | None:
    """A split of the task's data, or None and the offer to download it."""
    if Split(split).on_disk() or offer_data():
        return load_labelled(split)
    return None


def offer_data() -> bool:
    advice = "It states no licence, so it is not shipped. EMPHASIS_DATA_DIR can name a folder with a copy."
    return require("the_data", LABELLED, "The task's labelled data", advice=advice)


def scored(name: str, examples: Sequence[Example], *, slot: str, again: bool = False) -> Run | None:
    """A scorer's predictions, which all visitors share, or None and a progress bar while they are made.

    The work is a task, so it goes on through a search or a change of page. Other work in the same `slot` replaces it.
    `again` starts anew any work that was cancelled or that failed.
    """
    key, task_name = (name, identify(name), tuple(examples)), f"scoring_{slot}"
    if run := _RUNS.peek(key):
        return run
    task = tasks.current(task_name)
    stopped = task is not None and (task.progress.cancelled() or bool(task.error))
    if task is None or st.session_state.get(task_name) != key or (again and stopped):
        st.session_state[task_name] = key
        label = "Scoring with " + re.sub(r"[!-/:-@[-`{-~]", r"\\\g<0>", name) + "…"
        work = partial(_measure, name, examples)
        task = tasks.start(
            task_name, lambda progress: _RUNS.get(key, lambda: work(progress)), total=len(examples), label=label
        )
        task.wait(_PATIENCE_SECONDS)
    if tasks.show_progress(task_name):
        return None
    if task.result is None:
        if task.error:
            show_error(task.error)
        else:
            show_notice(f"Scoring with {name} was cancelled.")
        st.button("Score again", key=f"again_{slot}", on_click=tasks.discard, args=(task_name,))
    return task.result


def stop_scoring(slot: str) -> None:
    tasks.discard(f"scoring_{slot}")


def _measure(name: str, examples: Sequence[Example], progress: tasks.Progress) -> Run:
    def advance(count: int) -> None:
        for _ in range(count):
            progress.advance()

    scorer = load_scorer(name)
    scores = predict(scorer, examples, advance=advance)
    return compare(name, examples, scores, probability=is_probability(scorer), seen=seen_texts(name))
