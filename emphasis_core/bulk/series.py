"""Which rows are alike, so that a table of door signs or cake labels is read with one purpose and set in one look.

A word or two says little of what a text is for: alone, "Kitchen" may be read as a message and "Reception" as a notice.
The rows around it say more.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from emphasis_core.bulk.rows import read_row
from emphasis_core.bulk.table import Row
from emphasis_core.reading.document import SIGNS, Document
from emphasis_core.reading.structure import corrected
from emphasis_core.reading.subjects import may_mourn

_SAMPLE, _FEWEST = 16, 4
_SAME_ROLES = 0.7
"""The share of the sample that must have the same roles."""
_RELATED = 0.25
"""The mean cosine of the rows' sentence vectors. Unrelated short texts come to about 0.2."""


@dataclass(frozen=True)
class Series:
    roles: tuple[str, ...]
    purpose: str

    def joined_by(self, document: Document) -> Document:
        """The document with the series' purpose, if it is like its rows."""
        alike = _may_join(document) and _roles(document) == self.roles
        if not alike:
            return document
        tone = "plain" if document.tone == "solemn" else document.tone
        return corrected(replace(document, tone=tone), purpose=self.purpose)


def find_series(rows: Sequence[Row], *, marks: bool) -> Series | None:
    """From the first rows, if most have the same roles, and they are on one subject or mostly of one purpose."""
    documents = []
    for row in rows[:_SAMPLE]:
        with suppress(Exception):  # A row's failure is reported when its turn comes.
            documents += [] if row.purpose else [read_row(row, marks=marks)]
    if not documents:
        return None
    [(roles, count)] = Counter(map(_roles, documents)).most_common(1)
    alike = [document for document in documents if _roles(document) == roles and _may_join(document)]
    if count < _SAME_ROLES * len(documents) or len(alike) < _FEWEST:
        return None
    [(purpose, votes)] = Counter(document.purpose for document in alike).most_common(1)
    vectors = np.array([document.embedding for document in alike])
    cosines = (vectors @ vectors.T)[np.triu_indices(len(alike), 1)]
    return Series(roles, purpose) if 2 * votes > len(alike) or cosines.mean() >= _RELATED else None


def kind_of(document: Document) -> str:
    """Its purpose, and whatever else calls for another look: a memorial must not take a party's confetti."""
    traits = {
        "solemn": document.tone == "solemn",
        "arrows": any(phrase.kind == "arrow" for phrase in document.phrases),
        "list": sum(part.role in ("item", "row") for part in document.parts) > 2,
    }
    return " ".join([document.purpose, *(trait for trait, held in traits.items() if held)])


def _roles(document: Document) -> tuple[str, ...]:
    return tuple(sorted({part.role for part in document.parts}))


def _may_join(document: Document) -> bool:
    """No row becomes or stops being a sign. The tone of a few words is unsure, so that alone keeps no row out."""
    return document.purpose not in SIGNS and not (document.tone == "solemn" and may_mourn(document))
