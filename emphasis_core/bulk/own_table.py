"""A table in a poster's own text as the rows of a merge, so that a list of events gives a poster for each."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import regex

from emphasis_core.bulk.fields import NUMBER, escaped, field_names, field_of
from emphasis_core.bulk.grid import Grid
from emphasis_core.bulk.tables.assembly import counted
from emphasis_core.bulk.tables.record import Record
from emphasis_core.errors import EmphasisError
from emphasis_core.reading.blocks import Block, Entries, Head, Row, Run, Section, Stub, Table, runs_of
from emphasis_core.reading.document import Document
from emphasis_core.reading.reader import read
from emphasis_core.reading.structure import corrected
from emphasis_core.saved.draft import Draft

_NAME, _SECTION = "Title", "Section"
_BY_PHRASE = {"date": "Date", "time": "Time", "offer": "Price"}
_FEWEST_ROWS = 2


def has_table(draft: Draft) -> bool:
    try:
        own_table(draft)
    except EmphasisError:
        return False
    return True


def with_running_number(draft: Draft) -> tuple[str, str] | None:
    """A ticket's or a voucher's text with {#} in place of its number, and that number. None if it has none."""
    document = corrected(read(draft.text, marks=draft.marks), roles=draft.roles, splits=draft.splits)
    words = [
        document.words[block.run.span[-1]] for block in document.blocks if isinstance(block, Stub) and block.serial
    ]
    found = [
        match for word in words if (match := regex.search(r"(?r)[0-9]+", draft.text, pos=word.start, endpos=word.end))
    ]
    if len({match[0] for match in found}) != 1:
        return None
    text = draft.text
    for match in reversed(found):
        text = text[: match.start()] + field_of(NUMBER) + text[match.end() :]
    return text, found[0][0]


def own_table(draft: Draft) -> tuple[Grid, str]:
    """The rows, and the text for each. A text with fields is kept but for its table. Any other gives way to the row."""
    document = corrected(read(draft.text, marks=draft.marks), roles=draft.roles, splits=draft.splits)
    tables = [(table, heading) for table, heading in _tables(document.blocks, None) if not _has_fields(document, table)]
    widths = Counter(len(row) for table, _ in tables for row in table.rows)
    if max(widths.values(), default=0) < _FEWEST_ROWS:
        raise EmphasisError("The text holds no table of two or more rows. Give a table's file, or a count of pieces.")
    tables = [pair for pair in tables if len(pair[0].rows[0]) == max(widths, key=widths.__getitem__)]
    rows, header = [row for table, _ in tables for row in table.rows], tables[0][0].header
    kinds = [_kind(document, column) for column in zip(*rows, strict=True)]
    cells = [[_text(document, cell) for cell in row] for row in rows]
    title = max(range(len(kinds)), key=lambda at: (not kinds[at] and all(row[at] for row in cells), -at))
    kinds[title] = _NAME
    columns = _distinct([(header and _text(document, header[at])) or kind for at, kind in enumerate(kinds)])
    headings = [heading for _, heading in tables]
    if len(set(headings)) > 1:
        columns, kinds = _distinct([*columns, _SECTION]), [*kinds, _SECTION]
        sections = (_text(document, heading) for table, heading in tables for _ in table.rows)
        cells = [[*row, section] for row, section in zip(cells, sections, strict=True)]
    records = [Record(number, row) for number, row in enumerate(cells, 1)]
    grid = Grid(
        columns,
        records,
        f"{counted(len(records))} from the text's own table, with {', '.join(map(field_of, columns))}.",
    )
    gone = [*runs_of([table for table, _ in tables]), *filter(None, headings)]
    if field_names(draft.text):
        return grid, _without_lines(document, gone)
    gone += (run for block in document.blocks if isinstance(block, Head) for run in block.title)
    lines = _lines_for(columns, kinds, headed=header is not None, marks=draft.marks)
    return grid, "\n".join([*lines, escaped(_without_lines(document, gone))]).strip()


def _tables(blocks: Iterable[Block], heading: Run | None) -> Iterator[tuple[Table, Run | None]]:
    """Each with the heading of its section. Entries such as a menu's count as a table."""
    for block in blocks:
        if isinstance(block, Section):
            yield from _tables(block.blocks, block.heading)
        elif isinstance(block, Table) and block.rows:
            yield block, heading
        elif isinstance(block, Entries):
            rows = ((_joined([each.name, each.codes]), _joined(each.description), each.value) for each in block.entries)
            yield Table(None, tuple(rows)), heading


def _joined(runs: Iterable[Run | None]) -> Run | None:
    spans = [run.span for run in runs if run]
    return Run("body", range(spans[0].start, spans[-1].stop)) if spans else None


def _has_fields(document: Document, table: Table) -> bool:
    return any(field_names(_text(document, run)) for run in runs_of(table))


def _text(document: Document, cell: Run | None) -> str:
    shown = [n for n in document.shown(cell.span) if n not in document.bullets] if cell else []
    text = " ".join("".join(document.spellings[n] + document.spaces[n] for n in shown).split())
    return text.rstrip(text[-1]).strip() if shown and shown[-1] in document.separators else text


def _kind(document: Document, column: Row) -> str:
    """What most of its cells open with, if that is a date, a time or a price."""
    firsts = [shown[0] for cell in column if cell and (shown := document.shown(cell.span))]
    counts = Counter(_BY_PHRASE.get(document.kinds.get(index, ""), "") for index in firsts)
    return max(counts, key=counts.__getitem__, default="")


def _distinct(names: Sequence[str]) -> tuple[str, ...]:
    return tuple(
        name if name and name not in names[:at] else f"{name or 'Column'} {at + 1}" for at, name in enumerate(names)
    )


def _lines_for(columns: Sequence[str], kinds: Sequence[str], *, headed: bool, marks: bool) -> list[str]:
    """The title, then when, then the rest. A cell of no known kind needs its header to say what it is."""

    def fields(*wanted: str) -> list[str]:
        return [field_of(column) for kind in wanted for column, own in zip(columns, kinds, strict=True) if own == kind]

    others = [
        f"{escaped(column)}: " * headed + field_of(column)
        for column, kind in zip(columns, kinds, strict=True)
        if not kind
    ]
    lines = [
        *fields(_SECTION),
        "# " * marks + fields(_NAME)[0],
        ", ".join(fields("Date", "Time")),
        *others,
        *fields("Price"),
    ]
    return [*filter(None, lines)]


def _without_lines(document: Document, runs: Iterable[Run]) -> str:
    """The typed text without the lines that hold these runs, or that hold only marks, as a table's rule does."""
    gone = {index for run in runs for index in run.span}
    kept, start = [], 0
    for line in document.text.splitlines(keepends=True):
        own = [n for n, word in enumerate(document.words) if start <= word.start < start + len(line)]
        if not own or (gone.isdisjoint(own) and any(document.spellings[n] for n in own)):
            kept.append(line)
        start += len(line)
    return "".join(kept).strip()
