"""The studio's offers of a larger scorer. Its encoders are downloaded only at a button that states their size."""

import streamlit as st

from emphasis_core.analysis import DEFAULT_SCORER, GUESS, MULTILINGUAL
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.errors import EmphasisError
from emphasis_core.ui.encoders import download_encoders, download_size, missing_encoders
from emphasis_core.ui.frame import show_error, show_notice
from emphasis_core.ui.studio.state import Studio


def is_ready(scorer: str) -> bool:
    return scorer == DEFAULT_SCORER or not missing_encoders(scorer)


def offer_download(studio: Studio) -> None:
    scorer = studio.draft.scorer
    if studio.downloading == scorer:
        return
    size = download_size(missing_encoders(scorer))
    show_notice(f"The scorer “{scorer}” needs a download of {size} from Hugging Face, once.")
    with st.container(horizontal=True):
        st.button(f"Download {size}", type="primary", on_click=_choose, args=(studio, scorer))
        st.button(f"Back to “{DEFAULT_SCORER}”", on_click=_choose, args=(studio, DEFAULT_SCORER))


def offer_multilingual(studio: Studio, emphasis: Emphasis) -> None:
    if GUESS in emphasis.notices and studio.draft.scorer != MULTILINGUAL:
        cost = f" ({download_size(missing)} download)" if (missing := missing_encoders(MULTILINGUAL)) else ""
        st.button(f"Use the multilingual model{cost}", on_click=_choose, args=(studio, MULTILINGUAL))


def download_if_asked(studio: Studio) -> None:
    """Call this last, since it holds the page until the download ends."""
    if studio.downloading != studio.draft.scorer:
        return
    try:
        download_encoders(studio.downloading)
    except EmphasisError as error:
        studio.downloading = ""
        show_error(error)
        offer_download(studio)
    else:
        studio.downloading = ""
        st.rerun()


def _choose(studio: Studio, scorer: str) -> None:
    studio.redraft(scorer=scorer)
    studio.downloading = "" if is_ready(scorer) else scorer
