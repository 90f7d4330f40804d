"""What a finished run shows: its downloads, the rows that need a look, and the first posters."""

import html

import streamlit as st

from emphasis_core.bulk.manifest import MANIFEST
from emphasis_core.ui.bulk.job import Result
from emphasis_core.ui.bulk.widgets import show_grid
from emphasis_core.ui.frame import show_note
from emphasis_core.ui.studio.rendering import data_address

_ROWS_LISTED = 50


def show_download(result: Result, *, current: bool) -> None:
    """A result is `current` if it was made from the table and the settings as they are now."""
    failed = sum(bool(outcome.error) for outcome in result.outcomes)
    noticed = sum(bool(outcome.notice) for outcome in result.outcomes)
    made = len(result.outcomes) - failed
    tally = f"{made:,} made" + f", {failed:,} failed" * bool(failed) + f", {noticed:,} with a notice" * bool(noticed)
    link = f'<a href="#posters">{"" if current else "Before your last change: "}{tally}</a>'
    st.html(f'<div class="tally" role="status">{link}</div>', width="stretch")
    if made:
        st.download_button(
            f"Download {result.path.suffix[1:].upper()}",
            result.read,
            result.path.name,
            type="primary" if current else "secondary",
            on_click="ignore",
        )


def show_result(result: Result) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader("The posters", anchor="posters", width="stretch")
        st.download_button("Download manifest", result.manifest, MANIFEST, "text/csv", on_click="ignore")
    for remark in ("error", "notice"):
        rows = [(each.row, each.text, getattr(each, remark)) for each in result.outcomes if getattr(each, remark)]
        if rows:
            show_grid(["row", "text", remark], rows[:_ROWS_LISTED])
        if len(rows) > _ROWS_LISTED:
            show_note(f"The manifest lists {len(rows) - _ROWS_LISTED:,} more.")
    figures = (
        f'<figure><img src="{data_address(jpeg)}" alt=""><figcaption>{html.escape(name)}</figcaption></figure>'
        for name, jpeg in result.thumbnails
    )
    st.html(f'<div class="thumbnails">{"".join(figures)}</div>')
    if sum(not outcome.error for outcome in result.outcomes) > len(result.thumbnails):
        show_note(f"The first {len(result.thumbnails)} are shown.")
