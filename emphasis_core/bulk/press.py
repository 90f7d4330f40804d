"""A form, a design and each row's values in, the pieces out."""

import heapq
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import median
from typing import Any
from urllib.parse import quote

from emphasis_core.bulk.fields import field_names, find_fields, with_values
from emphasis_core.bulk.form import Form
from emphasis_core.bulk.jobs import Job, Look
from emphasis_core.bulk.rows import row_design
from emphasis_core.errors import EmphasisError
from emphasis_core.poster.art.qr import MAX_QR_BYTES, qr_matrix
from emphasis_core.poster.compose import compose
from emphasis_core.poster.design import AUTO, Design
from emphasis_core.poster.export import Poster, one_copy, poster_of
from emphasis_core.poster.pinning import Pinned
from emphasis_core.poster.type.shaping import shape
from emphasis_core.poster.type.typefaces import typeface_for

_DISPLAY_ROLES = ("title", "name", "price", "old-price")
_USUAL_IN_DISPLAY, _USUAL_IN_TEXT, _ALWAYS_USUAL = 1.5, 4, 16
"""A value decides the layout up to so many times its column's median length, and always up to so many characters.

Running text may take a line more to make room for a long value, where a title would be made smaller on every piece.
"""
_MEASURED, _MOST_LAYOUTS = 24, 48


class Press:
    """It can be sent to a painting process, which then lays the model out for itself."""

    def __init__(self, form: Form, names: Sequence[str], design: Design, rows: Sequence[Sequence[str]]) -> None:
        """Each of the `rows` has a value for each of the fields' `names`."""
        self._names, self._link = tuple(names), design.qr if find_fields(design.qr or "") else None
        columns = {name: [*dict.fromkeys(row[at] for row in rows if row[at])] for at, name in enumerate(names)}
        large = field_names(*(slot.pattern for slot in form.slots if form.emphasis.roles[slot.index] in _DISPLAY_ROLES))
        self._usual = {
            name: _widest(_of_usual_length(values, display=name in large)) for name, values in columns.items()
        }
        self._longest = {name: _widest(values) for name, values in columns.items()}
        if self._link:
            links = (self._qr(dict(zip(names, row, strict=True))) or "" for row in rows)
            longest = heapq.nlargest(_MEASURED, (link for link in links if len(link.encode()) <= MAX_QR_BYTES), key=len)
            design = replace(design, qr=max(filter(None, longest), key=lambda link: len(qr_matrix(link)), default=None))
        self._layouts: dict[tuple[object, ...], Pinned] = {}
        self._keep = design.keep
        if design.keep == AUTO:
            self._keep = compose(form.filled(self._usual), one_copy(design), resolution=0.1).design.keep
        self._form, self._design = form.keeping(self._keep), replace(design, keep="all")
        self.printed_fields = set(field_names(*(slot.pattern for slot in self._form.slots)))
        self._fields = [slot.index for slot in self._form.slots]
        self._first()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_layouts": {}}

    def fingerprint(self) -> object:
        emphasis = self._form.emphasis
        reading = [emphasis.text, emphasis.parts, emphasis.purpose, emphasis.selected, self._form.slots]
        return [reading, self._names, self._usual, self._longest, self._design.qr, Look.of(self._first().model.design)]

    def __call__(self, job: Job) -> Poster:
        row = job.row
        if row.error:
            raise EmphasisError(row.error)
        values = dict(zip(self._names, row.values, strict=True))
        emphasis, qr = self._form.filled(values), self._qr(values) if self._link else self._design.qr
        design = row_design(row, self._design) if row.size else self._design
        design = design if qr else replace(design, qr=None)
        empty = frozenset(name for name in self.printed_fields if self._usual[name] and not values[name])
        fits = not qr or len(qr_matrix(qr)) <= len(qr_matrix(design.qr or ""))
        layouts = (self._pinned(design, each) for each in dict.fromkeys([frozenset[str](), empty]))
        found = next(filter(None, (each.compose(emphasis, qr) for each in layouts if fits)), None)
        composition = found or self._pinned(design).afresh(emphasis, qr)
        used = replace(composition.design, qr=qr, keep=self._keep)
        emphasis = replace(emphasis, notices=(row.notice, *emphasis.notices)) if row.notice else emphasis
        return poster_of(emphasis, replace(composition, design=used, left_out=self._form.left_out), design)

    def _qr(self, values: Mapping[str, str]) -> str | None:
        """Within a web address a cell is percent-encoded, unless it opens the address."""
        link, names = self._link or "", field_names(self._link)
        if names and not any(values[name] for name in names):
            return None
        opening = next((field for field in find_fields(link) if field.start == 0 and field.name), None)
        start, rest = (values[opening.name], link[opening.end :]) if opening else ("", link)
        if (start + rest).lower().startswith(("http://", "https://", "mailto:", "www.")):
            values = {name: quote(values[name], safe="@") for name in names}
        return start + with_values(rest, values)

    def _first(self) -> Pinned:
        return self._pinned(self._design)

    def _pinned(self, design: Design, empty: frozenset[str] = frozenset()) -> Pinned:
        """The layout without the lines of the `empty` fields. All take the look of the first."""
        key = design.size, design.per_sheet, design.qr, empty
        if key not in self._layouts:
            whole = self._pinned(design) if empty else None
            look: dict[str, Any] = (
                {} if whole or design == self._design else Look.of(self._first().model.design)._asdict()
            )
            blanks = dict.fromkeys(empty, "")
            self._layouts[key] = Pinned(
                self._form.filled(self._usual | blanks),
                whole.model.design if whole else one_copy(replace(design, **look)),
                fields=self._fields,
                longest=self._form.filled(self._longest | blanks),
                qr_varies=bool(self._link and design.qr),
                like=whole,
            )
        self._layouts[key] = pinned = self._layouts.pop(key)
        if len(self._layouts) > _MOST_LAYOUTS:
            del self._layouts[next(iter(self._layouts))]
        return pinned


def _of_usual_length(values: Sequence[str], *, display: bool) -> list[str]:
    most = (_USUAL_IN_DISPLAY if display else _USUAL_IN_TEXT) * median(map(len, values)) if values else 0
    return [value for value in values if len(value) <= max(most, _ALWAYS_USUAL)]


def _widest(values: Sequence[str]) -> str:
    """A value that no font can draw fails its own row, and so must not be the model."""

    def width(value: str) -> float:
        try:
            return shape(value, typeface_for("Inter-500", value)).advance
        except EmphasisError:
            return -1

    widest = max(heapq.nlargest(_MEASURED, values, key=len), key=width, default="")
    return widest if not widest or width(widest) >= 0 else "x" * len(widest)
