"""The controls for what is downloaded: its format, its sheets, and how the texts are read."""

from typing import Any

import streamlit as st

from emphasis_core.poster.design import Design
from emphasis_core.poster.sizes import find_size, size_label
from emphasis_core.poster.stocks import EXAMPLE, LABELS, find_stock
from emphasis_core.reading.document import PURPOSES
from emphasis_core.ui.bulk.widgets import menu
from emphasis_core.ui.frame import scorer_menu, show_note

_FORMATS = {"png": "ZIP of PNGs", "jpg": "ZIP of JPEGs", "svg": "ZIP of SVGs", "pdf": "One PDF, a page each"}
_PAPERS = ("a4", "letter", "a3")
_TYPED_SHEET = f"Choose one, or type a paper size, or your labels' measurements, as in: {EXAMPLE}"


def choose_output(design: Design | None) -> dict[str, Any]:
    """A Request's design, format, stock and sizes. A refusal is raised only after every control is drawn."""
    papers = {name: f"{size_label(name)}, to cut up" for name in _PAPERS}
    labels = {name: f"Avery {name}: {find_stock(name, Design()).description}" for name in LABELS}
    sheet = menu(
        "Sheets and labels", None, {None: "None: one piece to a page", **papers, **labels}, or_typed=_TYPED_SHEET
    )
    if sheet is None:
        format = menu("Download as", "pdf" if design and find_size(design.size).paper_mm else "png", _FORMATS)
        all_sizes = st.checkbox("In all ten common sizes", key="bulk_all_sizes", persist_state="session")
        return {"design": design, "format": format, "stock": None, "all_sizes": all_sizes}
    counted = "For a sheet that is partly used. Labels are counted row by row."
    first = st.number_input("Start at label", 1, 999, key="bulk_first_label", help=counted, persist_state="session")
    stock = design and find_stock(sheet, design, first=first)
    if stock:
        show_note(f"One PDF, with {stock.description}. {stock.advice}")
    return {
        "design": design and stock and stock.design_for(design),
        "format": "pdf",
        "stock": stock,
        "all_sizes": False,
    }


def choose_reading() -> dict[str, Any]:
    with st.expander("Reading and emphasis"):
        purpose = menu("Purpose", None, {None: "Automatic"} | {name: name for name in PURPOSES})
        top = menu("Words to emphasise (m)", None, {None: "Automatic"} | {top: str(top) for top in range(1, 7)})
        marks = st.checkbox("Read stars and tildes as marks", True, key="bulk_marks", persist_state="session")
        scorer = scorer_menu(key="bulk_scorer")
    return {"scorer": scorer, "top": top, "purpose": purpose, "marks": marks}
