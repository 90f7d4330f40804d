"""The controls that are always in view: style, palette, size, the number of words and the scorer."""

import streamlit as st

from emphasis_core.poster.design import AUTO
from emphasis_core.poster.palettes import PALETTES
from emphasis_core.poster.sizes import SIZES, find_size
from emphasis_core.poster.styles import styles
from emphasis_core.ui.frame import SCORER_HELP, scorer_labels
from emphasis_core.ui.studio.state import Studio, control

_CUSTOM = "custom"
_MOST_WORDS = 12


def automatic(name: str) -> str:
    return "Automatic" if name == AUTO else name


def show(studio: Studio) -> None:
    design, draft = studio.design, studio.draft

    def set_size(name: str) -> None:
        size = find_size(studio.design.size)
        studio.refused.pop("pixels", None)
        studio.restyle(size=f"{size.width}x{size.height}" if name == _CUSTOM else name)

    def set_top(top: int | str) -> None:
        # The number is exact, so it replaces the words that were chosen by hand.
        studio.redraft(top=None if top == AUTO else top, choices={})

    style, palette, size = st.columns(3)
    with style:
        control(
            studio,
            st.selectbox,
            "Style",
            "style",
            design.style,
            lambda name: studio.restyle(style=name),
            options=[AUTO, *styles()],
            format_func=automatic,
        )
    with palette:
        control(
            studio,
            st.selectbox,
            "Palette",
            "palette",
            design.palette,
            lambda name: studio.restyle(palette=name, colors=None),
            options=[AUTO, *PALETTES],
            format_func=automatic,
        )
    with size:
        named = design.size in SIZES
        control(
            studio,
            st.selectbox,
            "Size",
            "size",
            design.size if named else _CUSTOM,
            set_size,
            options=[*SIZES, _CUSTOM],
            format_func=_size_label,
        )
    if not named:
        control(
            studio,
            st.text_input,
            "Width x height, in pixels",
            "pixels",
            design.size,
            lambda text: studio.restyle(size=text),
        )
    top, scorer = st.columns([1, 2.08])
    with top:
        counts = [AUTO, *sorted({*range(_MOST_WORDS + 1), draft.top or 0})]
        chosen = AUTO if draft.top is None else draft.top
        control(
            studio,
            st.selectbox,
            "Words to emphasise (m)",
            "top",
            chosen,
            set_top,
            options=counts,
            format_func=lambda count: automatic(str(count)),
        )
    with scorer:
        labels = {draft.scorer: draft.scorer} | scorer_labels()
        control(
            studio,
            st.selectbox,
            "Scorer",
            "scorer",
            draft.scorer,
            lambda name: studio.redraft(scorer=name),
            options=sorted(labels, key=lambda name: name != "fast"),
            format_func=labels.get,
            help=SCORER_HELP,
        )


def _size_label(name: str) -> str:
    if name == _CUSTOM:
        return name
    size = SIZES[name]
    return f"{name.title()} paper" if size.paper_mm else f"{name} {size.width}×{size.height}"
