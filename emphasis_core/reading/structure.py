"""A Document with other parts: as the user corrected them, or as they were saved."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from numbers import Real

from emphasis_core.errors import EmphasisError, unknown_name
from emphasis_core.reading.document import LEVELS, PART_SIZES, PURPOSES, ROLES, Document, Part, Role, level_of
from emphasis_core.reading.sentences import LIST_MARKER, SEPARATOR, Gap
from emphasis_core.reading.words import Word

_ROLE_OF_LEVEL: dict[str, Role] = {
    "headline": "title",
    "details": "body",
    "attribution": "credit",
    "small-print": "note",
}


def with_parts(document: Document, starts: Iterable[tuple[int, Role]]) -> Document:
    """`starts` has the index of each part's first word, from 0 upward, with its role."""
    words, starts = document.words, list(starts)
    ends = [start for start, _ in starts[1:]] + [len(words)]
    known = {part.span: part for part in document.parts}
    parts = tuple(
        replace(known[span], role=role) if span in known else _part(document.text, words, span, role)
        for (start, role), end in zip(starts, ends, strict=True)
        for span in [range(start, end)]
    )
    longer = [part.span for part in parts if len(part.span) > 1]
    bullets = {span.start for span in longer if LIST_MARKER.fullmatch(words[span.start].text)}
    closers = (part.span[-1] for part in parts[:-1])
    separators = {
        index
        for index in closers
        if (SEPARATOR.fullmatch(words[index].text) and document.gaps[index - 1] is not Gap.LINE)
        or words[index].text[-1] in ",:،、"
    }
    return replace(document, parts=parts, bullets=frozenset(bullets), separators=frozenset(separators))


def corrected(
    document: Document,
    *,
    roles: Mapping[int, str] | None = None,
    purpose: str | None = None,
    sizes: Mapping[int, float] | None = None,
) -> Document:
    """`roles` and `sizes` are keyed by a word's index. A size applies to the whole part that its word is in."""
    roles, sizes = roles or {}, sizes or {}
    check_indices(document, (*roles, *sizes))
    if purpose is not None:
        if purpose not in PURPOSES:
            raise unknown_name("purpose", purpose, PURPOSES)
        document = replace(document, purpose=purpose)
    if roles:
        found = list(document.roles)
        for index, name in roles.items():
            found[index] = _role(name, found[index])
        firsts = {part.span.start for part in document.parts}
        starts = ((n, role) for n, role in enumerate(found) if n in firsts or role != found[n - 1])
        document = with_parts(document, starts)
    parts = list(document.parts)
    for index, size in sizes.items():
        if not isinstance(size, Real) or not PART_SIZES[0] <= size <= PART_SIZES[1]:
            raise EmphasisError(f"A part cannot have the size {size!r}. Give a number from 0.5 to 2.")
        parts = [replace(part, size=float(size)) if index in part.span else part for part in parts]
    return replace(document, parts=tuple(parts)) if sizes else document


def check_indices(document: Document, indices: Iterable[int]) -> None:
    count = len(document.words)
    for index in indices:
        if index not in range(count):
            raise EmphasisError(f"There is no word number {index!r}. Use an index from 0 to {count - 1}.")


def _role(name: str, present: Role) -> Role:
    if name in ROLES:
        return name
    if name not in LEVELS:
        raise unknown_name("role", name, (*ROLES, *LEVELS))
    # "details" says nothing against a finer role that is one of the details.
    return present if level_of(present) == name else _ROLE_OF_LEVEL[name]


def _part(text: str, words: Sequence[Word], span: range, role: Role) -> Part:
    start, end = words[span.start].start, words[span[-1]].end
    return Part(role, start, end, text[start:end], span)
