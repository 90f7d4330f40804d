"""Make many: where the rows come from, and the one text that they fill."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from emphasis_core.bulk.fields import NUMBER, field_names, field_of, names_columns, numbering
from emphasis_core.bulk.grid import Grid, blank_rows, parse_grid
from emphasis_core.bulk.own_table import has_table, own_table, with_running_number
from emphasis_core.errors import EmphasisError
from emphasis_core.reading.words import MAX_CHARACTERS
from emphasis_core.saved.draft import Draft
from emphasis_core.ui.bulk.job import Merging
from emphasis_core.ui.bulk.look import take_the_studios_look
from emphasis_core.ui.bulk.source import FILE, FILE_LABEL, MAX_PAGE_ROWS, read_upload, show_first_rows
from emphasis_core.ui.bulk.widgets import component, kept_upload
from emphasis_core.ui.frame import friendly_errors, show_note
from emphasis_core.ui.studio.state import Studio

_TEXT, _START, _ORIGIN, _OFFERED = "bulk_text", "bulk_start", "bulk_origin", "bulk_offered"
_FROM_FILE, _PASTED, _OWN, _NUMBERS = "A file", "Pasted cells", "The table in the studio's poster", "Numbers only"
_ROWS_SHOWN, _FIELDS_AT_FIRST = 4, 6


def start_from_studio(studio: Studio) -> None:
    """Take the studio's text and look. A text with no field gives the rows from its table, or has its number run on."""
    draft, state = studio.draft, st.session_state
    take_the_studios_look()
    state[_TEXT], state[_OFFERED] = draft.text, ""
    if not field_names(draft.text) and (numbered := with_running_number(draft)):
        state[_TEXT], state[_START] = numbered
    fields = field_names(state[_TEXT])
    if not fields and has_table(draft):
        state[_TEXT], state[_ORIGIN] = "", _OWN
    elif fields == [NUMBER]:
        state[_ORIGIN] = _NUMBERS
    elif state.get(_ORIGIN) != _PASTED:
        state[_ORIGIN] = _FROM_FILE


def rows_are_own() -> bool:
    return st.session_state.get(_ORIGIN) == _OWN


def start_from_file() -> None:
    st.session_state[_ORIGIN] = _FROM_FILE


def show_merging(studio: Studio) -> Merging | None:
    """None until there are both rows and a text."""
    origins = [_FROM_FILE, _PASTED, _NUMBERS, *[_OWN] * has_table(studio.draft)]
    origin = st.radio("Rows from", origins, key=_ORIGIN, persist_state="session", horizontal=True)
    grid, offer = None, ""
    with st.container(), friendly_errors():
        grid, offer = _rows(origin, studio, field_names(st.session_state.get(_TEXT)))
    columns = [*filter(None, grid.columns)] if grid else []
    if grid:
        _offer_text(offer or _first_text(columns, studio))
    text = st.text_area("Text", key=_TEXT, height="content", max_chars=MAX_CHARACTERS, persist_state="session")
    component("fields")(key="fields", data=[*map(field_of, [*columns, NUMBER])])
    show_note("Click a field to put it into the text. {#} is a running number. Click outside the text to see a change.")
    first = "1"
    if NUMBER in field_names(text, studio.design.qr, st.session_state.get("bulk_qr")):
        padding = "Leading zeros stay, so 001 gives 001, 002 and so on."
        first = st.text_input("First number", placeholder="1", key=_START, help=padding, persist_state="session")
    with st.container(), friendly_errors():
        start, pad = numbering(first or "1")
        if grid and text.strip():
            return Merging(draft=_draft(text, studio, own=origin == _OWN), grid=grid, start=start, pad=pad)
    return None


def _draft(text: str, studio: Studio, *, own: bool) -> Draft:
    """What was decided in the studio follows its words into the text, if that is the studio's or close to it."""
    lines = {*filter(str.strip, text.splitlines())}
    if own or 2 * len(lines.intersection(studio.draft.text.splitlines())) < len(lines):
        return Draft(text=text)
    return replace(studio.draft.edited(text), lost=())


def _rows(origin: str, studio: Studio, wanted: Sequence[str]) -> tuple[Grid | None, str]:
    """The rows, and a text for them if they bring one."""
    if origin == _NUMBERS:
        count = st.number_input("How many", 1, MAX_PAGE_ROWS, 50, key="bulk_count", persist_state="session")
        return blank_rows(count), ""
    if origin == _OWN:
        grid, text = own_table(studio.draft)
        _show(grid)
        return grid, text
    upload = kept_upload(FILE_LABEL, FILE) if origin == _FROM_FILE else None
    cells = ""
    if origin == _PASTED:
        hint = "Copy cells in a spreadsheet, with their header, and paste them here."
        cells = st.text_area("Cells", key="bulk_cells", placeholder=hint, height=120, persist_state="session")
    if not upload and not cells.strip():
        show_note(f"Any table of up to {MAX_PAGE_ROWS:,} rows. Each row gives one piece.")
        return None, ""
    headed = st.checkbox("The first row names the columns", True, key="bulk_headed", persist_state="session")

    def parse(data: bytes, name: str, encoding: str | None) -> Grid:
        return parse_grid(data, name, wanted=wanted, headed=headed, limit=MAX_PAGE_ROWS, encoding=encoding)

    if upload is None:
        try:
            found: Grid | None = parse(cells.encode(), "The pasted text", "utf-8")
        except UnicodeError:
            raise EmphasisError("The pasted cells hold half a character. Copy them again.") from None
    else:
        found = read_upload(upload, parse, options=(headed, *wanted))
    if found:
        _show(found)
    return found, ""


def _show(grid: Grid) -> None:
    shown = [at for at, column in enumerate(grid.columns) if column]
    rows = [[each.number, *("".join(each.cells[at : at + 1]) for at in shown)] for each in grid.records[:_ROWS_SHOWN]]
    show_first_rows([grid.columns[at] for at in shown], rows, len(grid.records))


def _first_text(columns: Sequence[str], studio: Studio) -> str:
    if names_columns(field_names(studio.draft.text), columns):
        return studio.draft.text
    return "\n".join(map(field_of, columns[:_FIELDS_AT_FIRST])) or "Admit one\nNo. {#}"


def _offer_text(text: str) -> None:
    """A text that the visitor has not touched follows the rows."""
    state = st.session_state
    if state.get(_OFFERED) != text and state.get(_TEXT, "") in ("", state.get(_OFFERED)):
        state[_TEXT] = state[_OFFERED] = text
