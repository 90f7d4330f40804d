"""Make many's preview of any one row. The longest comes first, since that is where a design fails."""

import html
from contextlib import suppress

import streamlit as st

from emphasis_core.bulk.jobs import Job
from emphasis_core.bulk.merge import Merge
from emphasis_core.bulk.table import Row
from emphasis_core.errors import EmphasisError
from emphasis_core.poster.export import notices_for, scenes_of
from emphasis_core.poster.imposition import Imposer
from emphasis_core.poster.scene.items import Scene
from emphasis_core.poster.stocks import Stock
from emphasis_core.ui.bulk.job import Merging, Request, merge_of, small_jpeg
from emphasis_core.ui.frame import friendly_errors, show_notice
from emphasis_core.ui.studio.rendering import data_address

_MERGE, _SIDE, _LABEL_LENGTH = "many_merge", 900, 60


def show_preview(request: Request, source: Merging) -> None:
    """Raises what would fail every row."""
    known: tuple[Request, Merge, str] | None = st.session_state.get(_MERGE)
    if known is None or known[0] != request:
        merge = merge_of(request, source)
        sheet = _first_sheet(merge, request.stock) if request.stock else ""
        known = st.session_state[_MERGE] = request, merge, sheet
    _, merge, sheet = known
    rows = {_label(row): row for row in merge.longest_first()}
    row = rows[st.selectbox("Preview, longest first", list(rows), key=f"many_row_{hash(tuple(rows))}")]
    for notice in merge.notices:
        show_notice(notice)
    with friendly_errors():
        poster = merge.lay_out(Job(row, ""))
        images = "".join(_image(scene, scene.title) for scene in scenes_of(poster))
        st.html(f'<div class="piece">{images}{sheet}</div>')
        for notice in notices_for(poster, request.format):
            show_notice(notice)


def _first_sheet(merge: Merge, stock: Stock) -> str:
    imposer, sheets = Imposer(stock), list[Scene]()
    for row in merge.rows[: len(stock.places)]:
        with suppress(EmphasisError):
            sheets += imposer.add(scenes_of(merge.lay_out(Job(row, "")))[:1])
    return "".join(_image(scene, "The first sheet", "sheet") for scene in (sheets or imposer.rest())[:1])


def _image(scene: Scene, description: str, kind: str = "one") -> str:
    return f'<img class="{kind}" src="{data_address(small_jpeg(scene, _SIDE))}" alt="{html.escape(description)}">'


def _label(row: Row) -> str:
    return f"Row {row.number}: {(', '.join(filter(None, row.values)) or row.error)[:_LABEL_LENGTH]}".rstrip(": ")
