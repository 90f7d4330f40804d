"""The uploaded table, and how it was read."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

import streamlit as st

from emphasis_core.bulk.grid import Grid
from emphasis_core.bulk.table import COLUMNS, NoTextColumnError, Table, parse_table
from emphasis_core.errors import EmphasisError
from emphasis_core.io.decoding import ENCODINGS
from emphasis_core.ui.bulk.widgets import Upload, kept_upload, show_grid
from emphasis_core.ui.frame import show_error, show_note, show_notice

T = TypeVar("T", Table, Grid)
MAX_PAGE_ROWS = 1000
FILE, FILE_LABEL = "bulk_file", "CSV, TSV, XLSX or plain text"
_ROWS_SHOWN = 8
_SAMPLE = (
    "text,details,style,size,picture,name\n"
    'Half price on every houseplant,"Until Friday, in store only",,,,plants\n'
    'Jazz in the courtyard,"Saturday 21 June, 8 pm",ticket,a4,,jazz\n'
    "Please keep this door closed,,slab,a4-landscape,none,door\n"
)


def show_source() -> Table | None:
    """Raises a NoTextColumnError for a table that is one to merge."""
    upload = kept_upload(FILE_LABEL, FILE)
    if not upload:
        show_note(
            f"A table has a column called text, and may have {', '.join(COLUMNS[1:])}. "
            "A row's own cells come before the settings. Any other table goes to Make many. "
            f"A plain file has one text a line. Up to {MAX_PAGE_ROWS:,} rows."
        )
        st.download_button("Download a sample table", _SAMPLE, "posters.csv", "text/csv", on_click="ignore")
        return None
    table = read_upload(upload, lambda data, name, codec: parse_table(data, name, limit=MAX_PAGE_ROWS, encoding=codec))
    if table:
        _preview(table)
    return table


def read_upload(upload: Upload, parse: Callable[[bytes, str, str | None], T], *, options: Hashable = None) -> T | None:
    """Says how the file was read or why it was not, and offers other encodings where there is a doubt."""
    # Each file has a menu of its own, so that one file's encoding is never taken for the next.
    key = f"bulk_encoding_{upload.id}"
    encoding = st.session_state.get(key)
    try:
        table = upload.read(lambda: parse(upload.data, upload.name, encoding), options=(encoding, options))
    except NoTextColumnError:
        raise
    except EmphasisError as error:
        show_error(error)
        if encoding or "--encoding" in str(error):
            _encoding_menu(key, None)
        return None
    show_note(f"Read as: {table.account}")
    for notice in table.notices:
        show_notice(notice)
    if table.encoding or encoding:
        _encoding_menu(key, table.encoding)
    return table


def _encoding_menu(key: str, used: str | None) -> None:
    st.selectbox(
        "Encoding",
        list(ENCODINGS),
        index=None,
        format_func=ENCODINGS.__getitem__,
        placeholder=ENCODINGS.get(used or "", "Choose the file's encoding"),
        key=key,
        persist_state="session",
    )


def _preview(table: Table) -> None:
    rows = table.rows[:_ROWS_SHOWN]
    used = [column for column in COLUMNS if any(getattr(row, column) for row in table.rows)]
    used += [remark for remark in ("notice", "error") if any(getattr(row, remark) for row in rows)]
    show_first_rows(used, [[row.number, *(getattr(row, column) for column in used)] for row in rows], len(table.rows))


def show_first_rows(columns: Sequence[str], rows: Sequence[Sequence[object]], total: int) -> None:
    """Each row starts with its number."""
    show_grid(["row", *columns], rows)
    if total > len(rows):
        show_note(f"And {total - len(rows):,} more.")
