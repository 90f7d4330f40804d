"""The studio's layout. The preview is made and sent before anything else that takes time."""

import time
from functools import partial

import streamlit as st

from emphasis_core.emphasis.heatmap import HeatRow, scale_html
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import MAX_SEED
from emphasis_core.poster.sizes import find_size
from emphasis_core.poster.styles import styles
from emphasis_core.saved.draft import Draft
from emphasis_core.ui.components import bridge, picture_buttons, word_buttons
from emphasis_core.ui.frame import friendly_errors, show_error, show_note, show_notice, start_quickly
from emphasis_core.ui.studio import downloads, extras, scorer_offers, settings
from emphasis_core.ui.studio.rendering import Preview, analyse, preview, thumbnails
from emphasis_core.ui.studio.state import Studio, control, current_studio

# After an edit the browser gets this many seconds to fetch and show the preview, before the rest of the page
# takes its attention and the gallery takes the server's.
_HEAD_START = 0.12


def show_studio() -> None:
    finish_frame = start_quickly("Studio")
    studio = current_studio()
    with st.container(key="desk"):
        writing, showing, refining = st.container(), st.container(), st.container()
    with writing:
        control(studio, st.text_area, "Your text", "text", studio.draft.text, partial(_edit, studio), height=140)
        messages = st.container()

    emphasis, row, shown, waiting = None, None, None, False
    try:
        with messages, st.spinner("Working… A scorer's first use may download its model."):
            if scorer_offers.is_ready(studio.draft.scorer):
                emphasis, row = analyse(studio.draft)
                shown = preview(emphasis, studio.design)
            else:
                waiting = True
    except EmphasisError as error:
        with messages:
            show_error(error)
    with showing:
        toolbar = st.container(horizontal=True, vertical_alignment="center")
        with st.container(key="preview"):
            if shown:
                st.image(shown.image, output_format=shown.format, alt="Preview of the poster")  # type: ignore[arg-type]
            else:
                show_note("The poster will appear here.")
        if studio.design.photo_credit:
            show_note(f"Photo: {studio.design.photo_credit}")
    if shown and st.session_state.setdefault("shown_text", studio.draft.text) != studio.draft.text:
        st.session_state["shown_text"] = studio.draft.text
        time.sleep(_HEAD_START)
    finish_frame()
    with messages, friendly_errors():
        for notice in (*studio.notices, *(shown.notices if shown else ())):
            show_notice(notice)
        studio.notices.clear()
        if waiting:
            scorer_offers.offer_download(studio)
        elif emphasis:
            scorer_offers.offer_multilingual(studio, emphasis)
    with toolbar:
        wanted = downloads.buttons(studio, ready=shown is not None)
        st.button("Shuffle", on_click=_shuffle, args=(studio,), help="Try other colours and art")
    if emphasis and row:
        with writing:
            wanted = _heatmap(studio, emphasis, row) or wanted
    with refining:
        gallery = st.container()
        settings.show(studio)
        extras.show(studio, emphasis, shown)
    with st.container(key="hidden"):
        bridge(studio.query)
        outbox = st.container()
    if wanted and emphasis and row:
        with messages, friendly_errors(), st.spinner("Making the file…"), outbox:
            downloads.send(wanted, studio, emphasis, row)
    if emphasis and shown:
        with gallery, friendly_errors():
            _gallery(studio, emphasis, shown)
    with messages:
        scorer_offers.download_if_asked(studio)


def _edit(studio: Studio, text: str) -> None:
    studio.draft = studio.draft.edited(text)


def _shuffle(studio: Studio) -> None:
    studio.restyle(seed=studio.design.seed % MAX_SEED + 1)


def _heatmap(studio: Studio, emphasis: Emphasis, row: HeatRow) -> str | None:
    def toggle(text: str, changes: dict[int, bool]) -> None:
        # The click may come with an edit that the heatmap had not yet shown.
        moved = Draft(text=text, choices=changes).edited(studio.draft.text).choices
        studio.redraft(choices={**studio.draft.choices, **moved})

    st.html('<div class="label">Emphasis <span>Click a word to turn it on or off</span></div>')
    word_buttons(emphasis, row, toggle)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(scale_html(row), width="stretch")
        if studio.draft.choices:
            st.button("Undo my choices", type="tertiary", on_click=lambda: studio.redraft(choices={}))
        return "heatmap" if st.button("Download heatmap", type="tertiary") else None


def _gallery(studio: Studio, emphasis: Emphasis, shown: Preview) -> None:
    names, size = list(styles()), find_size(studio.design.size)

    def adopt(index: int) -> None:
        studio.restyle(style=names[index])

    st.html('<div class="label">Your text in every style <span>Click one to use it</span></div>')
    pictures = list(thumbnails(emphasis, studio.design).items())
    picture_buttons("gallery", pictures, adopt, chosen=names.index(shown.design.style), wide=size.width > size.height)
