"""From a draft and a design to what is composed, and back, so that a finished poster stays as it is."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from emphasis_core.analysis import from_scores
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.poster.design import AUTO, Design
from emphasis_core.reading.document import Document
from emphasis_core.reading.reader import Reading, read
from emphasis_core.reading.structure import corrected
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.resolved import LOOK, Resolved, Subjects, basis_of


def restore(draft: Draft, design: Design, score: Callable[[Document], Sequence[float]]) -> tuple[Emphasis, Design]:
    """The Emphasis and the Design to compose. What was resolved stands in for "auto" for as long as it holds."""
    resolved, basis = draft.resolved or Resolved(), basis_of(draft, design)
    corrections = {name: getattr(draft, name) for name in ("roles", "purpose", "sizes", "splits", "kept")}
    document = corrected(_uncorrected(draft, design), **corrections)
    if resolved.subjects and resolved.holds("subjects", basis):
        subjects = resolved.subjects
        document = replace(document, picture=subjects.picture, motifs=subjects.motifs, scene=subjects.scene)
    if resolved.subjects and resolved.holds("items", basis):
        parts = (replace(part, picture=resolved.subjects.items.get(part.span.start)) for part in document.parts)
        document = replace(document, parts=tuple(parts))
    scores = score(document)
    emphasis = from_scores(document, scores, top=draft.top, choices=draft.choices)
    if resolved.emphasized is not None and resolved.holds("emphasized", basis):
        differing = set(resolved.emphasized).symmetric_difference(emphasis.selected)
        # A word that was returned to automatic has no earlier automatic state to keep.
        differing -= {*resolved.basis["choices"], *draft.choices}
        if differing:
            kept = {index: index in resolved.emphasized for index in differing}
            emphasis = from_scores(document, scores, top=draft.top, choices={**kept, **draft.choices})
    return emphasis, held_look(draft, design)


def held_look(draft: Draft, design: Design) -> Design:
    """The design with the look that the draft's poster was made with in place of each "auto"."""
    resolved, basis = draft.resolved or Resolved(), basis_of(draft, design)
    look: dict[str, Any] = {
        name: value
        for name, value in resolved.look.items()
        if basis[name] == AUTO == resolved.basis[name] and resolved.holds(name, basis)
    }
    return replace(design, **look) if look else design


def settled(draft: Draft, design: Design, emphasis: Emphasis, composed: Design) -> Draft:
    """The draft with what was resolved for its poster. `design` is the user's, and `composed` is the poster's."""
    document = emphasis.document
    items = {part.span.start: part.picture for part in document.parts if part.picture}
    resolved = Resolved(
        reading=Reading.of(_uncorrected(draft, design)),
        subjects=Subjects(picture=document.picture, motifs=document.motifs, scene=document.scene, items=items),
        emphasized=emphasis.selected,
        look={name: getattr(composed, name) for name in LOOK if getattr(composed, name) != AUTO},
        basis=basis_of(draft, design),
    )
    return replace(draft, resolved=resolved)


def _uncorrected(draft: Draft, design: Design) -> Document:
    document, resolved = read(draft.text, marks=draft.marks), draft.resolved
    saved = resolved.reading if resolved and resolved.holds("reading", basis_of(draft, design)) else None
    # Where the reader still agrees, its remembered Document spares a run of the model.
    return document if saved in (None, Reading.of(document)) else read(draft.text, marks=draft.marks, saved=saved)
