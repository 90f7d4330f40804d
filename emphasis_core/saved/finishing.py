"""From a draft and a design to what is composed, and back, so that a finished poster stays as it is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from emphasis_core.analysis import from_scores
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.poster.design import AUTO, Design
from emphasis_core.reading.document import Document
from emphasis_core.reading.reader import read
from emphasis_core.reading.structure import corrected, with_parts
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.resolved import LOOK, Reading, Resolved, SavedPart, basis_of


def restore(draft: Draft, design: Design, score: Callable[[Document], Sequence[float]]) -> tuple[Emphasis, Design]:
    """The Emphasis and the Design to compose. What was resolved stands in for "auto" for as long as it holds."""
    resolved, basis = draft.resolved or Resolved(), basis_of(draft, design)
    document = read(draft.text, marks=draft.marks)
    if resolved.reading and resolved.holds("reading", basis):
        document = _as_read(document, resolved.reading, resolved.basis, draft)
    document = corrected(document, roles=draft.roles, purpose=draft.purpose, sizes=draft.sizes)
    scores = score(document)
    emphasis = from_scores(document, scores, top=draft.top, choices=draft.choices)
    if resolved.emphasized is not None and resolved.holds("emphasized", basis):
        differing = set(resolved.emphasized).symmetric_difference(emphasis.selected)
        # A word that was returned to automatic has no earlier automatic state to keep.
        differing -= {*resolved.basis["choices"], *draft.choices}
        if differing:
            kept = {index: index in resolved.emphasized for index in differing}
            emphasis = from_scores(document, scores, top=draft.top, choices={**kept, **draft.choices})
    look: dict[str, Any] = {
        name: value
        for name, value in resolved.look.items()
        if basis[name] == AUTO == resolved.basis[name] and resolved.holds(name, basis)
    }
    return emphasis, replace(design, **look) if look else design


def settled(draft: Draft, design: Design, emphasis: Emphasis, composed: Design) -> Draft:
    """The draft with what was resolved for its poster. `design` is the user's, and `composed` is the poster's."""
    resolved = Resolved(
        reading=_reading(emphasis.document),
        emphasized=emphasis.selected,
        look={name: getattr(composed, name) for name in LOOK if getattr(composed, name) != AUTO},
        basis=basis_of(draft, design),
    )
    return replace(draft, resolved=resolved)


def _reading(document: Document) -> Reading:
    return Reading(
        parts=tuple(SavedPart(part.span.start, part.role, part.picture) for part in document.parts),
        purpose=document.purpose,
        tone=document.tone,
        language=document.language,
        picture=document.picture,
        motifs=document.motifs,
    )


def _as_read(document: Document, reading: Reading, basis: Mapping[str, Any], draft: Draft) -> Document:
    """A saved reading includes the user's corrections, so where one is withdrawn the reader decides again."""
    if set(basis["roles"]) <= set(draft.roles):
        if [(part.span.start, part.role) for part in document.parts] != [(p.start, p.role) for p in reading.parts]:
            document = with_parts(document, [(part.start, part.role) for part in reading.parts])
        pairs = zip(document.parts, reading.parts, strict=True)
        document = replace(document, parts=tuple(replace(part, picture=saved.picture) for part, saved in pairs))
    return replace(
        document,
        purpose=document.purpose if basis["purpose"] else reading.purpose,
        tone=reading.tone,
        language=reading.language,
        picture=reading.picture,
        motifs=reading.motifs,
    )
