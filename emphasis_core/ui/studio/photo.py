"""The panel for the background: generated art, the user's photo, or one found on Openverse."""

import streamlit as st

from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.errors import EmphasisError
from emphasis_core.poster.art.backgrounds import BACKGROUNDS
from emphasis_core.poster.design import AUTO
from emphasis_core.poster.photos import openverse
from emphasis_core.poster.photos.decode import clean_photo
from emphasis_core.ui.components import picture_buttons
from emphasis_core.ui.frame import friendly_errors, show_error, show_note
from emphasis_core.ui.studio.rendering import data_address
from emphasis_core.ui.studio.settings import automatic
from emphasis_core.ui.studio.state import Studio, control, upload

TYPES = ["jpg", "jpeg", "png", "webp", "heic", "heif"]
_FOUND = "studio_found"


def show(studio: Studio, emphasis: Emphasis | None) -> None:
    design = studio.design
    if design.photo:
        st.button("Remove the photo", on_click=lambda: studio.restyle(photo=None, photo_credit=""))
    else:
        control(
            studio,
            st.selectbox,
            "Background art",
            "background",
            design.background,
            lambda name: studio.restyle(background=name),
            options=[AUTO, *BACKGROUNDS],
            format_func=automatic,
        )
    upload(
        studio,
        "Your photo",
        "photo",
        lambda data: studio.restyle(photo=clean_photo(data), photo_credit=""),
        type=TYPES,
        max_upload_size=50,
    )
    _finder(studio, openverse.query_for(emphasis) if emphasis else "")


def _finder(studio: Studio, suggestion: str) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        query = st.text_input("Or search for public-domain photos of", suggestion, max_chars=200)
        asked = st.button("Find a photo")
    show_note("This sends the words above, and nothing else of your text, to Openverse (openverse.org).")
    if asked:
        st.session_state[_FOUND] = []
        with friendly_errors(), st.spinner("Searching Openverse…"):
            st.session_state[_FOUND] = openverse.search(query)
    found: list[openverse.Found] = st.session_state.get(_FOUND, [])

    def choose(index: int) -> None:
        try:
            studio.restyle(photo=openverse.download(found[index]), photo_credit=found[index].credit)
        except EmphasisError as error:
            studio.refused["found"] = None, str(error)

    if found:
        picture_buttons("found", [(each.credit, data_address(each.thumbnail)) for each in found], choose, wide=True)
    if refusal := studio.refused.pop("found", None):
        show_error(refusal[1])
