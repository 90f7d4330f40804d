"""A Document with other parts: as the user corrected them, or as they were saved."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from numbers import Real

import regex

from emphasis_core.errors import EmphasisError, unknown_name
from emphasis_core.reading.document import LEVELS, PART_SIZES, PURPOSES, ROLES, Document, Part, Role, level_of
from emphasis_core.reading.sentences import LIST_MARKER, Gap
from emphasis_core.reading.subjects import with_pictures
from emphasis_core.reading.words import Word

_ROLE_OF_LEVEL: dict[str, Role] = {
    "headline": "title",
    "details": "body",
    "attribution": "credit",
    "small-print": "note",
}
_DASH = regex.compile(r"[-–—~]")
_ONE_EMOJI = regex.compile(r"(?=\p{Extended_Pictographic})\X")
_LONE_SIGN = regex.compile(r"([-–—~|·•/.…_=,:｜／・])\1*")
_CLOSING_SIGN = regex.compile(r"(?<=[\w\p{Sc}\p{Pe}\p{Pf}%.!?'\"*+])[,:،、，：|]$|(?<=\p{L})—$")
_LEADER = regex.compile(rf"{_CLOSING_SIGN.pattern}|(?<=[\w)])(?:\.{{2,}}|…+|_{{2,}})$|(?<=\p{{L}})[-–]+$")
# A text whose title was given another role takes the first part of these roles instead.
_STAND_INS: tuple[Role, ...] = ("subtitle", "heading", "kicker", "body")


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
    return replace(document, parts=parts, bullets=_bullets(document, parts), separators=_separators(document, parts))


def _bullets(document: Document, parts: Sequence[Part]) -> frozenset[int]:
    in_phrases = {index for phrase in document.phrases for index in phrase.span}
    # The dash before a credit and the star before a footnote are no bullets.
    firsts = (part.span.start for part in parts if len(part.span) > 1 and part.role not in ("credit", "note"))
    marked = {n for n in firsts if LIST_MARKER.fullmatch(document.spellings[n])}
    items = [part.span.start for part in parts if len(part.span) > 1 and part.role == "item"]
    if len(items) > 2 and [document.spellings[n] for n in items] == [str(n + 1) for n in range(len(items))]:
        marked.update(items)
    return frozenset(marked.union(n for n in items if _ONE_EMOJI.fullmatch(document.spellings[n])) - in_phrases)


def _separators(document: Document, parts: Sequence[Part]) -> frozenset[int]:
    kinds = {index: phrase.kind for phrase in document.phrases for index in phrase.span}
    kept = {index for phrase in document.phrases for index in phrase.span[:-1]}
    kept |= {index for index, kind in kinds.items() if kind in ("code", "arrow")}
    found = set()
    for part in parts[:-1]:
        last = part.span[-1]
        # A dash that ends a line after a time or a date leaves a range open: "7pm -".
        if (
            document.gaps[last] is Gap.LINE
            and kinds.get(last - 1) in ("time", "date")
            and _DASH.fullmatch(document.spellings[last])
            and document.gaps[last - 1] is not Gap.LINE
        ):
            continue
        while last > part.span.start and last not in kinds and _LONE_SIGN.fullmatch(document.spellings[last]):
            found.add(last)
            last -= 1
        closing = _LEADER if part.role == "label" and last not in kinds else _CLOSING_SIGN
        # A value may be a code that no rule knows, and at a line's end its last sign parts nothing.
        if (
            last not in kept
            and not (part.role == "value" and document.gaps[last] is Gap.LINE)
            and closing.search(document.spellings[last])
        ):
            found.add(last)
    return frozenset(found)


def corrected(
    document: Document,
    *,
    roles: Mapping[int, str] | None = None,
    purpose: str | None = None,
    sizes: Mapping[int, float] | None = None,
    retitle: bool = True,
) -> Document:
    """`roles` and `sizes` are keyed by a word's index. A size applies to the whole part that its word is in.

    If the roles leave no title, `retitle` makes one of a part that they do not touch, where there is one that suits.
    """
    roles, sizes, before = roles or {}, sizes or {}, (document.purpose, document.roles)
    check_indices(document, (*roles, *sizes))
    if purpose is not None:
        if purpose not in PURPOSES:
            raise unknown_name("purpose", purpose, PURPOSES)
        document = replace(document, purpose=purpose)
    if roles:
        found = list(document.roles)
        for index, name in roles.items():
            found[index] = _role(name, found[index])
        if retitle and "title" not in found:
            free = [part for part in document.parts if part.role in _STAND_INS and roles.keys().isdisjoint(part.span)]
            for index in min(free, key=lambda part: _STAND_INS.index(part.role)).span if free else ():
                found[index] = "title"
        firsts = {part.span.start for part in document.parts}
        starts = ((n, role) for n, role in enumerate(found) if n in firsts or role != found[n - 1])
        document = with_parts(document, starts)
    if (document.purpose, document.roles) != before:
        document = with_pictures(document)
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
