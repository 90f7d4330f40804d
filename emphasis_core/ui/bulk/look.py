"""The controls that settle the design for every row. A row's own cells still come first."""

from dataclasses import replace

import streamlit as st

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.art.pictures import pictures
from emphasis_core.poster.design import AUTO, INKS, NO_PICTURE, PER_SHEET, Design
from emphasis_core.poster.export import check_files
from emphasis_core.poster.sizes import SIZES, size_label, size_name
from emphasis_core.poster.styles import styles
from emphasis_core.saved.design_file import unpack
from emphasis_core.ui.bulk.widgets import kept_upload, menu
from emphasis_core.ui.frame import show_note
from emphasis_core.ui.studio.state import Studio

_AUTOMATIC, _STUDIO, _SAVED = "Automatic for each row", "As in the studio", "A saved design"
_EXTRAS = {"colors": "colours", "photo": "photo", "logo": "logo", "font": "font", "qr": "QR code"}
_PICTURES = {AUTO: "Automatic", NO_PICTURE: "No picture"}
_TYPED_SIZE = "Choose one, or type a size such as 100x150mm, 11x17in or 1600x900."
_EDGES = {
    (False, False): "Plain",
    (True, False): "Bleed",
    (False, True): "Crop marks",
    (True, True): "Bleed and crop marks",
}


def choose_design(studio: Studio) -> Design | None:
    """None while the design is awaited. A refusal is raised only after every control is drawn."""
    refusal = None
    try:
        with st.container():
            base = _base(studio)
    except EmphasisError as error:
        base, refusal = None, error
    design = base or Design()
    if studio.brand and st.checkbox("Use my brand", key="bulk_brand", persist_state="session"):
        design = studio.brand.applied_to(design)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        style = menu("Style", design.style, {AUTO: "Automatic"} | {name: name for name in styles()})
        picture = menu("Picture", design.picture, _PICTURES | {name: name for name in sorted(pictures())})
    size = menu("Size", design.size, {name: size_label(name) for name in SIZES}, or_typed=_TYPED_SIZE)
    with st.expander("Print: ink, crop marks and handouts"):
        ink = menu("Ink", design.ink, {AUTO: "Automatic", **INKS})
        bleed, crop_marks = menu("Edges", (design.bleed, design.crop_marks), _EDGES)
        per_sheet = menu("On each sheet", design.per_sheet, PER_SHEET)
    if refusal:
        raise refusal
    design = replace(design, style=style, picture=picture, size=size_name(size))
    return base and replace(design, ink=ink, bleed=bleed, crop_marks=crop_marks, per_sheet=per_sheet)


def _base(studio: Studio) -> Design | None:
    look = st.radio("Design", (_AUTOMATIC, _STUDIO, _SAVED), key="bulk_look", persist_state="session", horizontal=True)
    if look == _AUTOMATIC:
        return Design()
    design = _saved() if look == _SAVED else studio.design if studio.restored else None
    if design and (extras := [label for name, label in _EXTRAS.items() if getattr(design, name)]):
        show_note(f"Every poster gets its {', '.join(extras[:-1])}{' and ' * (len(extras) > 1)}{extras[-1]}.")
    return design


def _saved() -> Design | None:
    def read(data: bytes) -> Design:
        design = unpack(data).design
        check_files(design)
        return design

    if upload := kept_upload("Saved design", "bulk_design"):
        return upload.read(lambda: read(upload.data))
    show_note("Choose a design file that the studio saved.")
    return None
