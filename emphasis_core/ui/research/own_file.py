"""Compare's uploader for a visitor's own labelled texts."""

from collections.abc import Callable

import streamlit as st

from emphasis_core.corpus.examples import Example, parse_corpus, require_boundaries, require_labels
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import RESOURCES
from emphasis_core.semeval.evaluation import require_rankable
from emphasis_core.ui.frame import show_note

MOST_TEXTS, MOST_TOKENS, MOST_MEGABYTES = 5000, 200, 5
SAMPLE = RESOURCES / "labelled-sample.txt"
_FILE = "compare_file"


def show(*, on_replace: Callable[[], object]) -> list[Example]:
    """The uploader, and the texts of the file that was uploaded last."""

    def keep() -> None:
        if st.session_state.get(_FILE):
            on_replace()
        # An uploader forgets its file when the visitor leaves the page.
        file = st.session_state["compare_upload"]
        st.session_state[_FILE] = file and (file.name, file.getvalue())

    label = "One token a line: an id, the token and each person's label, such as B|I|O, separated by tabs"
    upload = st.file_uploader(label, key="compare_upload", on_change=keep, max_upload_size=MOST_MEGABYTES)
    kept = st.session_state.get(_FILE)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.download_button("Download a sample file", SAMPLE.read_bytes(), SAMPLE.name, "text/plain", on_click="ignore")
        if not kept:
            show_note("The sample is model-written and model-labelled. A link or a reload does not keep your file.")
        elif upload is None:
            show_note(f"Showing {kept[0]}, uploaded earlier.")
    return _checked(*kept) if kept else []


def kept_texts() -> list[Example]:
    """The texts of the uploaded file, or none if there is no good one."""
    try:
        return _checked(*kept) if (kept := st.session_state.get(_FILE)) else []
    except EmphasisError:
        return []


def _checked(name: str, data: bytes) -> list[Example]:
    examples = parse_corpus(data, name=name)
    require_labels(examples, name)
    require_boundaries(data, name)
    require_rankable(examples)
    if len(examples) > MOST_TEXTS or max(len(example.tokens) for example in examples) > MOST_TOKENS:
        raise EmphasisError(
            f"This page shows up to {MOST_TEXTS:,} texts of up to {MOST_TOKENS} tokens, and {name} has more. "
            "Check that blank lines part its texts, split it, or use `emphasis evaluate`."
        )
    return examples
