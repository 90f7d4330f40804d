"""A Document with other parts: as the user corrected them, or as they were saved."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from numbers import Real

from emphasis_core.errors import EmphasisError, unknown_name
from emphasis_core.reading.document import PART_SIZES, PURPOSES, ROLES, Document, Part, Role
from emphasis_core.reading.sentences import Gap
from emphasis_core.reading.subjects import with_pictures
from emphasis_core.reading.tree import with_blocks

# A text whose title was given another role takes the first part of these roles instead.
_STAND_INS: tuple[Role, ...] = ("subtitle", "heading", "kicker", "body")


def with_parts(document: Document, starts: Iterable[tuple[int, Role]]) -> Document:
    """`starts` has the index of each part's first word, from 0 upward, with its role."""
    return with_blocks(divided(document, starts))


def divided(document: Document, starts: Iterable[tuple[int, Role]]) -> Document:
    """As `with_parts`, but with the blocks still to be built. A new part is like the one that its first word was in."""
    words, starts = document.words, list(starts)
    ends = [start for start, _ in starts[1:]] + [len(words)]
    former = {index: part for part in document.parts for index in part.span}
    parts = []
    for (first, role), stop in zip(starts, ends, strict=True):
        start, end = words[first].start, words[stop - 1].end
        part = Part(role, start, end, document.text[start:end], range(first, stop))
        like = former.get(first, part)
        parts.append(replace(like, role=role, start=start, end=end, text=part.text, span=part.span))
    return replace(document, parts=tuple(parts))


def corrected(
    document: Document,
    *,
    roles: Mapping[int, str] | None = None,
    purpose: str | None = None,
    sizes: Mapping[int, float] | None = None,
    splits: Mapping[int, bool] | None = None,
    kept: Mapping[int, bool] | None = None,
) -> Document:
    """All but `purpose` are keyed by a word's index. A size, and whether it is kept, apply to the word's whole part.

    In `splits`, True starts a part at the word, and False joins the word to the part before it.
    """
    roles, sizes, splits, kept = roles or {}, sizes or {}, splits or {}, kept or {}
    check_indices(document, (*roles, *sizes, *splits, *kept))
    if purpose is not None and purpose not in PURPOSES:
        raise unknown_name("purpose", purpose, PURPOSES)
    result = replace(document, purpose=purpose) if purpose else document
    if roles or splits:
        result = _with_roles(result, {index: _role(name) for index, name in roles.items()}, splits)
    if (result.purpose, result.roles) != (document.purpose, document.roles):
        result = with_pictures(result)
    parts = list(result.parts)
    for index, size in sizes.items():
        if not isinstance(size, Real) or not PART_SIZES[0] <= size <= PART_SIZES[1]:
            raise EmphasisError(f"A part cannot have the size {size!r}. Give a number from 0.5 to 2.")
        parts = [replace(part, size=float(size)) if index in part.span else part for part in parts]
    for index, wanted in kept.items():
        parts = [replace(part, wanted=bool(wanted)) if index in part.span else part for part in parts]
    result = replace(result, parts=tuple(parts))
    return document if result == document else with_blocks(result)


def _with_roles(document: Document, roles: Mapping[int, Role], splits: Mapping[int, bool]) -> Document:
    before, found = document.roles, [roles.get(n, role) for n, role in enumerate(document.roles)]
    firsts = {part.span.start for part in document.parts}
    # Two neighbours on a line to which the user gives one role become one part.
    firsts -= {
        n
        for n in firsts
        if n and {n - 1, n} & roles.keys() and before[n - 1] != before[n] and document.gaps[n - 1] is Gap.SPACE
    }
    firsts = firsts.union(n for n, split in splits.items() if split)
    starts: list[tuple[int, Role]] = []
    for n, role in enumerate(found):
        if n and splits.get(n) is False:
            # The joined part takes the earlier one's role, unless the user named only the later one's.
            starts[-1] = (starts[-1][0], role if n in roles and n - 1 not in roles else starts[-1][1])
        elif not n or n in firsts or role != found[n - 1]:
            starts.append((n, role))
    touched = {*roles, *splits, *(n - 1 for n in splits)}
    parts = [
        replace(part, fixed=True, twin=False) if not touched.isdisjoint(part.span) else part
        for part in divided(document, starts).parts
    ]
    return replace(document, parts=tuple(_with_one_title(parts, roles)))


def _with_one_title(parts: list[Part], roles: Mapping[int, Role]) -> list[Part]:
    """A title that the user names elsewhere replaces the guessed one, and one that the user takes away is replaced."""
    titles = [n for n, part in enumerate(parts) if part.role == "title"]
    chosen = {n for n in titles if not roles.keys().isdisjoint(parts[n].span)}
    for n in titles if chosen else ():
        if chosen.isdisjoint(range(n - 1, n + 2)):
            parts[n] = replace(parts[n], role="kicker" if n < min(chosen) else "subtitle")
    free = [n for n, part in enumerate(parts) if part.role in _STAND_INS and not part.fixed]
    if not titles and free:
        n = min(free, key=lambda n: _STAND_INS.index(parts[n].role))
        parts[n] = replace(parts[n], role="title")
    return parts


def check_indices(document: Document, indices: Iterable[int]) -> None:
    count = len(document.words)
    for index in indices:
        if index not in range(count):
            raise EmphasisError(f"There is no word number {index!r}. Use an index from 0 to {count - 1}.")


def _role(name: str) -> Role:
    if name not in ROLES:
        raise unknown_name("role", name, ROLES)
    return name
