"""The controls that stay folded away until wanted. A closed panel runs nothing."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.poster.archive import SUFFIX
from emphasis_core.poster.color import to_hex
from emphasis_core.poster.design import STRENGTHS
from emphasis_core.poster.export import check_files
from emphasis_core.poster.palettes import PALETTES
from emphasis_core.poster.photos.decode import clean_logo
from emphasis_core.poster.type.fonts import own_font
from emphasis_core.reading.document import LEVELS
from emphasis_core.reading.sentences import Gap, split_at
from emphasis_core.saved.design_file import unpack
from emphasis_core.ui.frame import show_note
from emphasis_core.ui.studio import photo
from emphasis_core.ui.studio.rendering import Preview
from emphasis_core.ui.studio.state import Studio, control, upload

_MOST_PARTS = 24


def show(studio: Studio, emphasis: Emphasis | None, shown: Preview | None) -> None:
    panels: dict[str, Callable[[], None]] = {
        "Photo and background": partial(photo.show, studio, emphasis),
        "Headline and details": partial(_roles, studio, emphasis),
        "Strength, colours and font": partial(_type, studio, shown),
        "Logo and QR code": partial(_badges, studio),
        "Share or reopen": partial(_sharing, studio),
    }
    with st.container(gap="xsmall"):
        for number, (label, draw) in enumerate(panels.items()):
            panel = st.expander(label, key=f"panel_{number}", on_change="rerun")
            if panel.open:
                with panel:
                    draw()


def _roles(studio: Studio, emphasis: Emphasis | None) -> None:
    if not emphasis:
        return
    show_note("Say what each part is. To split a part, start a new line in the text.")
    reading = emphasis.document
    parts = [part.span for part in reading.parts]
    clauses = [clause for part in parts for clause in split_at(reading.gaps, Gap.PAUSE, part)]

    def assign(span: range, role: str) -> None:
        studio.redraft(roles={**studio.draft.roles, **dict.fromkeys(span, role)})

    for span in clauses if len(clauses) <= _MOST_PARTS else parts:
        words, menu = st.columns([2, 1], vertical_alignment="center")
        with words:
            st.text(" ".join(emphasis.words[index].text for index in span))
        with menu:
            control(
                studio,
                st.selectbox,
                f"Role of the part from word {span.start + 1}",
                f"role_{span.start}",
                emphasis.roles[span.start],
                partial(assign, span),
                options=LEVELS,
                format_func=lambda role: role.replace("-", " "),
                label_visibility="collapsed",
            )


def _type(studio: Studio, shown: Preview | None) -> None:
    design = studio.design
    low, high = STRENGTHS
    control(
        studio,
        st.slider,
        "Emphasis strength",
        "strength",
        design.strength,
        lambda value: studio.restyle(strength=round(value, 2)),
        min_value=low,
        max_value=high,
        step=0.1,
        format="%.1f",
    )
    palette = shown.palette if shown else PALETTES["cream"]
    colors = design.colors or tuple(map(to_hex, (palette.paper, palette.ink, palette.accent)))

    def recolor(place: int, color: str) -> None:
        studio.restyle(colors=(*colors[:place], color, *colors[place + 1 :]))

    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        for place, label in enumerate(("Background", "Text", "Accent")):
            control(studio, st.color_picker, label, f"color_{place}", colors[place], partial(recolor, place))
        if design.colors:
            st.button("Back to the palette", on_click=lambda: studio.restyle(colors=None))

    def use_font(data: bytes) -> None:
        own_font(data, 400)
        studio.restyle(font=data)

    upload(studio, "Your own font for the headline", "font", use_font, type=["ttf", "otf", "ttc"], max_upload_size=30)
    if design.font:
        st.button("Remove the font", on_click=lambda: studio.restyle(font=None))


def _badges(studio: Studio) -> None:
    upload(
        studio, "Logo", "logo", lambda data: studio.restyle(logo=clean_logo(data)), type=photo.TYPES, max_upload_size=50
    )
    if studio.design.logo:
        st.button("Remove the logo", on_click=lambda: studio.restyle(logo=None))
    control(
        studio,
        st.text_input,
        "Link for a QR code",
        "qr",
        studio.design.qr or "",
        lambda link: studio.restyle(qr=link.strip() or None),
        placeholder="https://",
    )


def _sharing(studio: Studio) -> None:
    def reopen(data: bytes) -> None:
        saved = unpack(data)
        check_files(saved.design)
        studio.open(saved.draft or studio.draft, saved.design)

    show_note(
        "This page's address holds the text and the settings: copy it to share them. "
        "To keep a photo, a logo or a font too, choose More formats, then Save design."
    )
    upload(studio, "Open a saved design", "saved", reopen, type=[SUFFIX])
