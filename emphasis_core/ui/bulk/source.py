"""The uploaded table, and how it was read."""

import streamlit as st

from emphasis_core.bulk.table import COLUMNS, Table, parse_table
from emphasis_core.errors import EmphasisError
from emphasis_core.io.decoding import ENCODINGS
from emphasis_core.ui.bulk.widgets import Upload, kept_upload, show_grid
from emphasis_core.ui.frame import show_error, show_note, show_notice

MAX_PAGE_ROWS = 1000
_ROWS_SHOWN = 8
_SAMPLE = (
    "text,details,style,size,picture,name\n"
    'Half price on every houseplant,"Until Friday, in store only",,,,plants\n'
    'Jazz in the courtyard,"Saturday 21 June, 8 pm",ticket,a4,,jazz\n'
    "Please keep this door closed,,slab,a4-landscape,none,door\n"
)


def show_source() -> Table | None:
    upload = kept_upload("CSV, TSV, XLSX or plain text", "bulk_file")
    if not upload:
        show_note(
            f"A table needs a column called text, and may have {', '.join(COLUMNS[1:])}. "
            "A row's own cells come before the settings. "
            f"A plain file has one text a line. Up to {MAX_PAGE_ROWS:,} rows."
        )
        st.download_button("Download a sample table", _SAMPLE, "posters.csv", "text/csv", on_click="ignore")
        return None
    # Each file has a menu of its own, so that one file's encoding is never taken for the next.
    key = f"bulk_encoding_{upload.id}"
    encoding = st.session_state.get(key)
    try:
        table = _read(upload, encoding)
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
    _preview(table)
    return table


def _read(upload: Upload, encoding: str | None) -> Table:
    return upload.read(
        lambda: parse_table(upload.data, upload.name, limit=MAX_PAGE_ROWS, encoding=encoding), options=encoding
    )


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
    show_grid(["row", *used], ([row.number, *(getattr(row, column) for column in used)] for row in rows))
    if len(table.rows) > len(rows):
        show_note(f"And {len(table.rows) - len(rows):,} more.")
