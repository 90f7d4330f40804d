"""The Bulk page: upload a table, see how it was read, and download its posters."""

import html
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import streamlit as st

from emphasis_core.bulk.bundle import write_bundle
from emphasis_core.bulk.jobs import Outcome
from emphasis_core.bulk.manifest import MANIFEST
from emphasis_core.bulk.table import COLUMNS, Table, parse_table
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import write_error
from emphasis_core.poster.archive import SUFFIX
from emphasis_core.poster.design import Design
from emphasis_core.poster.export import Poster, check_files
from emphasis_core.poster.painters.bitmaps import to_jpeg
from emphasis_core.poster.sheet import thumbnail
from emphasis_core.poster.sizes import SIZES
from emphasis_core.poster.styles import styles
from emphasis_core.saved.design_file import unpack
from emphasis_core.scorers import load_scorer
from emphasis_core.ui.encoders import download_encoders
from emphasis_core.ui.frame import STUDIO, friendly_errors, scorer_menu, show_error, show_note, show_notice
from emphasis_core.ui.studio.rendering import data_address

MAX_PAGE_ROWS = 1000
_ROWS_SHOWN, _THUMBNAILS = 8, 24
_OUTPUTS = {"png": "ZIP of PNGs", "jpg": "ZIP of JPEGs", "svg": "ZIP of SVGs", "pdf": "One PDF, a page each"}
_LOOKS = ("Automatic for each row", "As in the studio", "A saved design")
_SAMPLE = (
    "text,details,style,size,name\n"
    'Half price on every houseplant,"Until Friday, in store only",,,plants\n'
    'Jazz in the courtyard,"Saturday 21 June, 8 pm",ticket,a4,jazz\n'
    "Please keep this door closed,,slab,a4,door\n"
)


@dataclass
class Result:
    """One visitor's finished run. Its folder goes when it does."""

    request: tuple[object, ...]
    folder: tempfile.TemporaryDirectory[str]
    path: Path
    manifest: bytes = b""
    outcomes: list[Outcome] = field(default_factory=list)
    pictures: list[tuple[str, str]] = field(default_factory=list)


def show_bulk() -> None:
    st.subheader("A poster for every row", anchor=False)
    left, right = st.columns([3, 2], gap="large")
    with left:
        table = _table()
    with right, friendly_errors():
        design = _design()
        first, second = st.columns(2)
        format = first.selectbox(
            "Download as", list(_OUTPUTS), format_func=_OUTPUTS.__getitem__, key="bulk_format", persist_state="session"
        )
        top = second.selectbox(
            "Words to emphasise (m)", ["Automatic", *range(1, 7)], key="bulk_top", persist_state="session"
        )
        scorer = scorer_menu(key="bulk_scorer")
        request = (table, design, scorer, top, format)
        count = f"{len(table.rows):,} poster{'s' * (len(table.rows) > 1)}" if table else "the posters"
        if st.button(f"Make {count}", type="primary", width="stretch", disabled=table is None) and table:
            st.session_state.pop("bulk_result", None)
            st.session_state["bulk_result"] = _run(
                request, table, design, scorer, top if isinstance(top, int) else None, format
            )
        result = st.session_state.get("bulk_result")
        if result and result.request != request:
            show_note("The posters below were made before this change.")
    if result := st.session_state.get("bulk_result"):
        _show_result(result)


def _kept_upload(label: str, key: str, types: list[str]) -> tuple[str, bytes] | None:
    """An upload that outlives a change of page."""

    def changed() -> None:
        file = st.session_state[f"{key}_upload"]
        st.session_state[key] = file and (file.name, file.getvalue())

    shown = st.file_uploader(label, type=types, key=f"{key}_upload", on_change=changed)
    kept = st.session_state.get(key)
    if kept and not shown:
        show_note(f"Using {kept[0]}.")
    return kept


def _table() -> Table | None:
    upload = _kept_upload("CSV, TSV, XLSX or plain text", "bulk_file", ["csv", "tsv", "xlsx", "txt", "tab"])
    if not upload:
        show_note(
            f"A table needs a column called text, and may have {', '.join(COLUMNS[1:])}. "
            f"A plain file has one text a line. Up to {MAX_PAGE_ROWS:,} rows."
        )
        st.download_button("Download a sample table", _SAMPLE, "posters.csv", "text/csv", on_click="ignore")
        return None
    try:
        if st.session_state.get("bulk_table", (None,))[0] is not upload:
            st.session_state["bulk_table"] = upload, parse_table(upload[1], upload[0], limit=MAX_PAGE_ROWS)
    except EmphasisError as error:
        show_error(error)
        return None
    table: Table = st.session_state["bulk_table"][1]
    show_note(f"Read as: {table.account}")
    used = [column for column in COLUMNS if any(getattr(row, column) for row in table.rows)]
    _grid(
        ["row", *used], ([row.number, *(getattr(row, column) for column in used)] for row in table.rows[:_ROWS_SHOWN])
    )
    if len(table.rows) > _ROWS_SHOWN:
        show_note(f"And {len(table.rows) - _ROWS_SHOWN:,} more.")
    return table


def _design() -> Design:
    look = st.radio("Design", _LOOKS, key="bulk_look", persist_state="session", horizontal=True)
    design = Design()
    if look == _LOOKS[1] and STUDIO in st.session_state:
        design = st.session_state[STUDIO].design
    elif look == _LOOKS[2]:
        upload = _kept_upload("Saved design", "bulk_design", [SUFFIX])
        if not upload:
            raise EmphasisError("Choose a design file. The studio saves one under More formats.")
        design = unpack(upload[1]).design
        check_files(design)
    changes = {}
    for column, name, options in zip(st.columns(2), ("style", "size"), (list(styles()), list(SIZES)), strict=True):
        hint = f"Unchanged ({getattr(design, name)})"
        choice = column.selectbox(
            name.title(), options, index=None, placeholder=hint, key=f"bulk_{name}", persist_state="session"
        )
        changes[name] = choice or getattr(design, name)
    return replace(design, style=changes["style"], size=changes["size"])


def _run(
    request: tuple[object, ...], table: Table, design: Design, scorer: str, top: int | None, format: str
) -> Result:
    try:
        folder = tempfile.TemporaryDirectory(prefix="emphasis-bulk-")
    except OSError as error:
        raise write_error("the temporary folder", error) from error
    result = Result(request, folder, Path(folder.name, "posters.pdf" if format == "pdf" else "posters.zip"))
    download_encoders(scorer)
    bar = st.progress(0.0, "Loading the scorer…")

    def report(outcome: Outcome, poster: Poster | None) -> None:
        result.outcomes.append(outcome)
        bar.progress(len(result.outcomes) / len(table.rows), f"{len(result.outcomes):,} of {len(table.rows):,}")
        if poster and len(result.pictures) < _THUMBNAILS:
            picture = thumbnail(poster.emphasis, poster.design, 320)[0]
            result.pictures.append((outcome.file, data_address(to_jpeg(picture, quality=85))))

    try:
        result.manifest = write_bundle(
            result.path, table.rows, design, load_scorer(scorer), top=top, format=format, report=report
        )
    finally:
        bar.empty()
    return result


def _show_result(result: Result) -> None:
    failed = [outcome for outcome in result.outcomes if outcome.error]
    made = len(result.outcomes) - len(failed)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader(f"{made:,} made" + (f", {len(failed):,} failed" if failed else ""), anchor=False, width="stretch")
        st.download_button("Download manifest", result.manifest, MANIFEST, "text/csv", on_click="ignore")
        if made:
            label = f"Download {result.path.suffix[1:].upper()}"
            st.download_button(label, result.path.read_bytes, result.path.name, type="primary", on_click="ignore")
    if failed:
        _grid(["row", "text", "error"], ([each.row, each.text, each.error] for each in failed[:50]))
    if noticed := sum(bool(outcome.notice) for outcome in result.outcomes):
        show_notice(
            f"Posters with a notice, such as small type or a guessed emphasis: {noticed:,}. The manifest lists them."
        )
    figures = (
        f'<figure><img src="{source}" alt=""><figcaption>{html.escape(name)}</figcaption></figure>'
        for name, source in result.pictures
    )
    st.html(f'<div class="thumbnails">{"".join(figures)}</div>')
    if made > len(result.pictures):
        show_note(f"The first {len(result.pictures)} are shown.")


def _grid(titles: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    def line(cells: Iterable[object], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag} dir=auto>{html.escape(str(cell)[:400])}</{tag}>" for cell in cells) + "</tr>"

    st.html(f'<table class="rows">{line(titles, "th")}{"".join(line(row, "td") for row in rows)}</table>')
