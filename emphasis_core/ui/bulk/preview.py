"""Make many's preview of any one row. The longest comes first, since that is where a design fails."""

import html

import streamlit as st

from emphasis_core.bulk.jobs import Job
from emphasis_core.bulk.merge import Merge
from emphasis_core.bulk.table import Row
from emphasis_core.poster.export import notices_for, scenes_of
from emphasis_core.ui.bulk.job import Merging, Request, merge_of, small_jpeg
from emphasis_core.ui.frame import friendly_errors, show_notice
from emphasis_core.ui.studio.rendering import data_address

_MERGE, _SIDE, _LABEL_LENGTH = "many_merge", 900, 60


def show_preview(request: Request, source: Merging) -> None:
    """Raises what would fail every row."""
    known: tuple[Request, Merge] | None = st.session_state.get(_MERGE)
    if known is None or known[0] != request:
        known = st.session_state[_MERGE] = request, merge_of(request, source)
    merge = known[1]
    rows = {_label(row): row for row in merge.longest_first()}
    row = rows[st.selectbox("Preview, longest first", list(rows), key=f"many_row_{hash(tuple(rows))}")]
    for notice in merge.notices:
        show_notice(notice)
    with friendly_errors():
        poster = merge.lay_out(Job(row, ""))
        images = (
            f'<img src="{data_address(small_jpeg(scene, _SIDE))}" alt="{html.escape(scene.title)}">'
            for scene in scenes_of(poster)
        )
        st.html(f'<div class="piece">{"".join(images)}</div>')
        for notice in notices_for(poster, request.format):
            show_notice(notice)


def _label(row: Row) -> str:
    return f"Row {row.number}: {(', '.join(filter(None, row.values)) or row.error)[:_LABEL_LENGTH]}".rstrip(": ")
