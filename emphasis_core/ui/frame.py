"""What every page starts with, and the one way that pages show a message."""

import html
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import streamlit as st

from emphasis_core.errors import EmphasisError
from emphasis_core.scorers import list_scorers
from emphasis_core.ui.process import prepare_process
from emphasis_core.ui.site import SITE

PAGES = {
    "Studio": "app.py",
    "Bulk": "pages/bulk.py",
    "Compare": "pages/compare.py",
    "Attention": "pages/attention.py",
    "Benchmark": "pages/benchmark.py",
}
STATIC = Path(__file__).parent / "static"
SCORER_HELP = "The model that scores the words: its score on the task's dev set, what it downloads, and where it runs."


@cache
def static(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def start_page(title: str) -> None:
    """Each page calls this first, since any page can be the first that a browser asks for."""
    start_quickly(title)()


def start_quickly(title: str) -> Callable[[], None]:
    """Only what a page cannot start without. The function that is returned adds the rest."""
    prepare_process()
    st.set_page_config(layout="wide")
    st.html(f"<style>{static('page.css')}</style>")
    masthead = st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="masthead")
    masthead.html('<div class="brand"><mark>Emphasis</mark> Studio</div>', width="stretch")

    def finish() -> None:
        name = "Emphasis Studio" if title == "Studio" else f"{title} · Emphasis Studio"
        st.set_page_config(page_title=name, page_icon=str(SITE / "assets" / "icon.png"))
        for label, path in PAGES.items():
            place = masthead.container(key="here", width="content") if label == title else masthead
            place.page_link(path, label=label)

    return finish


def show_error(message: object) -> None:
    """Messages quote users' text, so they never pass through Markdown."""
    st.html(f'<div class="message error" role="alert">{html.escape(str(message))}</div>')


def show_notice(message: object) -> None:
    st.html(f'<div class="message notice" role="status">{html.escape(str(message))}</div>')


def show_note(message: object) -> None:
    st.html(f'<div class="note">{html.escape(str(message))}</div>')


@contextmanager
def friendly_errors() -> Iterator[None]:
    """Show an EmphasisError in place of the rest of the block, and carry on after it."""
    try:
        yield
    except EmphasisError as error:
        show_error(error)


@st.cache_data(ttl=5, show_spinner=False)
def scorer_labels() -> dict[str, str]:
    return {info.name: info.label for info in list_scorers()}


def scorer_menu(label: str = "Scorer", *, key: str, default: str = "fast") -> str:
    """Only listed scorers can be chosen: a page takes no free path or hub name."""
    scorers = scorer_labels()
    if st.session_state.get(key) not in scorers:
        st.session_state[key] = default
    # The browser knows an option by its label, which a finished download changes. New labels get a new widget.
    names, widget = list(scorers), f"{key}_{hash(tuple(scorers.values()))}"
    st.selectbox(
        label,
        names,
        names.index(st.session_state[key]),
        format_func=scorers.__getitem__,
        key=widget,
        on_change=lambda: st.session_state.update({key: st.session_state[widget]}),
        help=SCORER_HELP,
    )
    return st.session_state[key]
