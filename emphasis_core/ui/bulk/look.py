"""The controls that settle the design for every row. A row's own cells still come first."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import streamlit as st

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import AUTO, Design
from emphasis_core.poster.export import check_files
from emphasis_core.poster.sizes import SIZES, size_label, size_name
from emphasis_core.poster.styles import styles
from emphasis_core.saved.design_file import unpack
from emphasis_core.ui.bulk.widgets import kept_upload
from emphasis_core.ui.frame import show_error, show_note
from emphasis_core.ui.studio.state import Studio

_AUTOMATIC, _STUDIO, _SAVED = "Automatic for each row", "As in the studio", "A saved design"
_INKS = {AUTO: "Automatic", "full": "Full colour", "low": "Low ink", "mono": "Black only"}
_PER_SHEET = {1: "One poster", 2: "2 handouts", 4: "4 handouts"}
_EDGES = {
    (False, False): "Plain",
    (True, False): "Bleed",
    (False, True): "Crop marks",
    (True, True): "Bleed and crop marks",
}


def choose_design(studio: Studio) -> Design | None:
    """None if something is missing or refused, which is said beside its control. Every control is drawn regardless."""
    base = _base(studio)
    design = base or Design()
    if getattr(studio, "brand", None) and st.checkbox("Use my brand", key="bulk_brand", persist_state="session"):
        design = studio.brand.applied_to(design)
    left, right = st.columns(2)
    with left:
        style = _menu("Style", design.style, {AUTO: "Automatic"} | {name: name for name in styles()})
    with right:
        size = _menu("Size", design.size, {name: size_label(name) for name in SIZES}, free=True)
    refusal = st.empty()
    with st.expander("Print: ink, crop marks and handouts"):
        ink = _menu("Ink", design.ink, _INKS)
        bleed, crop_marks = _menu("Edges", (design.bleed, design.crop_marks), _EDGES)
        per_sheet = _menu("On each sheet", design.per_sheet, _PER_SHEET)
    try:
        design = replace(
            design, style=style, size=size_name(size), ink=ink, bleed=bleed, crop_marks=crop_marks, per_sheet=per_sheet
        )
    except EmphasisError as error:
        with refusal:
            show_error(error)
        return None
    return design if base else None


def _base(studio: Studio) -> Design | None:
    look = st.radio("Design", (_AUTOMATIC, _STUDIO, _SAVED), key="bulk_look", persist_state="session", horizontal=True)
    with st.container():
        if look == _SAVED:
            return _saved()
    return studio.design if look == _STUDIO else Design()


def _saved() -> Design | None:
    upload = kept_upload("Saved design", "bulk_design")
    if not upload:
        show_note("Choose a design file that the studio saved.")
        return None

    def read() -> Design:
        design = unpack(upload.data).design
        check_files(design)
        return design

    try:
        return upload.read(read)
    except EmphasisError as error:
        show_error(error)
        return None


def _menu(label: str, present: Any, names: Mapping[Any, str], *, free: bool = False) -> Any:
    """A menu that leaves the design's own value as it is until something is chosen. A `free` one takes typed values."""
    values = {name: value for value, name in names.items()}
    choice = st.selectbox(
        label,
        list(values),
        index=None,
        placeholder=names.get(present, present),
        accept_new_options=free,
        help="Choose one, or type a size such as 100x150mm, 11x17in or 1600x900." if free else None,
        key=f"bulk_{label}",
        persist_state="session",
    )
    return present if choice is None else values.get(choice, choice)
