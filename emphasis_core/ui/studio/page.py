"""The studio's page. The preview is made and sent before anything else."""

import streamlit as st

from emphasis_core.ui.components import mount
from emphasis_core.ui.fetching import require_scorer
from emphasis_core.ui.frame import friendly_errors, scorer_labels, start_quickly
from emphasis_core.ui.studio.choices import found_view, gallery_view, pictures_view
from emphasis_core.ui.studio.keeper import visitor
from emphasis_core.ui.studio.view import page_view, poster_view


def show_studio() -> None:
    finish_frame = start_quickly("Studio")
    with st.container(key="desk"):
        writing, showing = st.container(key="writing"), st.container(key="showing", gap="xsmall")
    hidden = st.container(key="hidden")
    with visitor() as keeper:
        studio, asked = keeper.studio, keeper.batch
        shown = studio.shown() if studio.restored else None
        with showing:
            wanted = shown and asked.get("shown") != [keeper.session, studio.renders]
            mount("stage", poster_view(studio, keeper.session) if wanted else None)
        with writing:
            mount("editor")
        with hidden:
            keeper.answer("studio", page_view(studio, scorer_labels()) if shown else None)
        design, found, done = studio.design, studio.found, studio.done
    finish_frame()
    if shown and shown.needs_download:
        with showing, friendly_errors():
            if require_scorer(shown.draft.scorer):
                st.rerun()
    with hidden:
        mount("found", found_view(found, design))
        if not (shown and shown.emphasis and shown.preview):
            return
        # The browser asks for these: the pictures while their menu is open, and the gallery after the preview.
        if (query := asked.get("pictures")) is not None:
            mount("pictures", pictures_view(shown.emphasis, shown.preview, query))
        if asked.get("gallery") == done:
            mount("gallery", gallery_view(shown.emphasis, design, shown.preview))
