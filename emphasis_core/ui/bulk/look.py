"""The controls that settle the design for every row. A row's own cells still come first."""

from dataclasses import replace
from typing import Any

import streamlit as st

from emphasis_core.bulk.rows import look_for_others, look_for_rows
from emphasis_core.errors import EmphasisError
from emphasis_core.poster.art.pictures import pictures
from emphasis_core.poster.design import AUTO, INKS, KEEP, NO_PICTURE, PAGES, PER_SHEET, Design, changed
from emphasis_core.poster.export import check_files
from emphasis_core.poster.palettes import PALETTES
from emphasis_core.poster.sizes import SIZES, size_label
from emphasis_core.poster.styles import styles
from emphasis_core.saved.design_file import unpack
from emphasis_core.saved.finishing import held_look
from emphasis_core.ui.bulk.widgets import kept_upload, menu
from emphasis_core.ui.frame import show_note
from emphasis_core.ui.studio.state import Studio

_AUTOMATIC, _STUDIO, _SAVED = "Automatic", "As in the studio", "A saved design"
_EXTRAS = {"colors": "colours", "photo": "photo", "logo": "logo", "font": "font", "qr": "QR code"}
_PICTURES = {AUTO: "Automatic", NO_PICTURE: "No picture"}
_TYPED_SIZE = "Choose one, or type a size such as 100x150mm, 11x17in or 1600x900."
_EDGES = {
    (False, False): "Plain",
    (True, False): "Bleed",
    (False, True): "Crop marks",
    (True, True): "Bleed and crop marks",
}


def _look_key(*, many: bool) -> str:
    return "bulk_look_of_many" if many else "bulk_look"


def take_the_studios_look() -> None:
    """For Make many. What was chosen here for an earlier poster no longer counts."""
    st.session_state[_look_key(many=True)] = _STUDIO
    for label in ("Style", "Palette", "Picture", "Size", "Words to print", "Pages", "Sheets and labels", "Purpose"):
        st.session_state[f"bulk_{label}"] = None
    st.session_state["bulk_qr"] = ""


def choose_design(studio: Studio, *, many: bool, from_list: bool) -> Design | None:
    """None while the design is awaited. A refusal is raised only after every control is drawn.

    With `from_list`, the rows are those of the studio's own poster.
    """
    refusal = None
    try:
        with st.container():
            base = _base(studio, many=many, from_list=from_list)
    except EmphasisError as error:
        base, refusal = None, error
    design, chosen = base or Design(), dict[str, Any]()
    if studio.brand and st.checkbox("Use my brand", key="bulk_brand", persist_state="session"):
        design = studio.brand.applied_to(design)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen["style"] = menu("Style", design.style, {AUTO: "Automatic"} | {name: name for name in styles()})
        chosen["palette"] = menu("Palette", design.palette, {AUTO: "Automatic"} | {name: name for name in PALETTES})
        chosen["picture"] = menu("Picture", design.picture, _PICTURES | {name: name for name in sorted(pictures())})
    chosen["size"] = menu("Size", design.size, {name: size_label(name) for name in SIZES}, or_typed=_TYPED_SIZE)
    with st.expander("Words, pages and QR code" if many else "Words and pages"):
        chosen["keep"] = menu("Words to print", design.keep, {**KEEP, AUTO: "The most that makes a good poster"})
        chosen["pages"] = menu("Pages", design.pages, {**PAGES, AUTO: "As many as it takes"})
        if many:
            hint = design.qr or "https://example.org/ticket/{#}"
            link = st.text_input("Link for a QR code", key="bulk_qr", placeholder=hint, persist_state="session")
            chosen["qr"] = link.strip() or design.qr
    with st.expander("Print: ink, crop marks and handouts"):
        chosen["ink"] = menu("Ink", design.ink, {AUTO: "Automatic", **INKS})
        chosen["bleed"], chosen["crop_marks"] = menu("Edges", (design.bleed, design.crop_marks), _EDGES)
        chosen["per_sheet"] = menu("On each sheet", design.per_sheet, PER_SHEET)
    if refusal:
        raise refusal
    design = changed(design, {name: value for name, value in chosen.items() if value != getattr(design, name)})
    return base and design


def _base(studio: Studio, *, many: bool, from_list: bool) -> Design | None:
    looks = _AUTOMATIC, _STUDIO, _SAVED
    look = st.radio("Design", looks, key=_look_key(many=many), persist_state="session", horizontal=True)
    if look == _AUTOMATIC:
        return Design()
    design = (
        _saved() if look == _SAVED else look_for_rows(studio.design) if from_list else _on_screen(studio, many=many)
    )
    if design and (extras := [label for name, label in _EXTRAS.items() if getattr(design, name)]):
        show_note(f"Every poster gets its {', '.join(extras[:-1])}{' and ' * (len(extras) > 1)}{extras[-1]}.")
    return design


def _on_screen(studio: Studio, *, many: bool) -> Design:
    """Other texts are printed whole, since nobody sees here what each would lose."""
    preview = studio.shown().preview
    shown = preview.design if preview else studio.design
    return shown if many else replace(look_for_others(shown, studio.design), keep="all")


def _saved() -> Design | None:
    def read(data: bytes) -> Design:
        saved = unpack(data)
        check_files(saved.design)
        return look_for_others(held_look(saved.draft, saved.design), saved.design) if saved.draft else saved.design

    if upload := kept_upload("Saved design", "bulk_design"):
        return upload.read(lambda: read(upload.data))
    show_note("Choose a design file that the studio saved.")
    return None
