"""The download buttons, and the files that they ask for."""

import streamlit as st

from emphasis_core.emphasis.heatmap import HeatRow
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.io.file_names import slug
from emphasis_core.poster.archive import SUFFIX
from emphasis_core.poster.export import MEDIA_TYPES, all_sizes, lay_out
from emphasis_core.poster.sizes import find_size
from emphasis_core.saved.design_file import pack
from emphasis_core.ui.components import deliver
from emphasis_core.ui.heatmap_figure import figure_bytes, heatmap_figure
from emphasis_core.ui.studio.state import Studio, control

_OTHERS = {
    "pdf": "PDF, for print",
    "jpg": "JPEG",
    "svg": "SVG",
    "zip": "All sizes (ZIP)",
    "design": "Save design, to reopen later",
}


def buttons(studio: Studio, *, ready: bool) -> str | None:
    """Which file was asked for in this run, if any."""
    wanted = "png" if st.button("Download PNG", type="primary", disabled=not ready, width="stretch") else None
    with st.popover("More formats", disabled=not ready):
        for kind, label in _OTHERS.items():
            wanted = kind if st.button(label, width="stretch") else wanted
        if find_size(studio.design.size).bleed_mm or studio.design.bleed:
            control(
                studio,
                st.checkbox,
                "Add a printer's bleed",
                "bleed",
                studio.design.bleed,
                lambda on: studio.restyle(bleed=on),
            )
    return wanted


def send(kind: str, studio: Studio, emphasis: Emphasis, row: HeatRow) -> None:
    name = slug(emphasis.text)
    if kind == "heatmap":
        deliver(figure_bytes(heatmap_figure(row)), f"{name}-heatmap.png", MEDIA_TYPES["png"])
    elif kind == "design":
        deliver(pack(studio.design, studio.draft), name + SUFFIX, "application/octet-stream")
    elif kind == "zip":
        deliver(all_sizes(emphasis, studio.design), f"{name}.zip", "application/zip")
    else:
        deliver(lay_out(emphasis, studio.design).to_bytes(kind), f"{name}.{kind}", MEDIA_TYPES[kind])
