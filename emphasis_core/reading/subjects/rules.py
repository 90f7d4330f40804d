"""The pictures that a text rules out, and those that stand in when it names no subject."""

import tomllib
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

from emphasis_core.reading.document import Document
from emphasis_core.reading.subjects.cues import FOLDER
from emphasis_core.reading.subjects.mentions import Mention


@cache
def _rules() -> dict[str, Any]:
    return tomllib.loads((FOLDER / "rules.toml").read_text(encoding="utf-8"))


@cache
def _group(names: str) -> frozenset[str]:
    """The pictures of some groups."""
    return frozenset(picture for name in names.split() for picture in _rules()["groups"][name].split())


def contexts_of(document: Document, mentions: Sequence[Mention]) -> set[str]:
    """The names under which rules.toml may list what applies to the text."""
    found = {each.cue.target[1:] for each in mentions if each.cue.target[0] == "!" and _sets_context(each)}
    if any(negation.kind == "cancellation" for negation in document.negations):
        found.add("cancelled")
    if any(negation.kind == "verdict" for negation in document.negations):
        found.add("closed")
    return found | {document.purpose, document.tone}


def _sets_context(mention: Mention) -> bool:
    return not mention.cue.weak or mention.part.role in ("title", "kicker", "subtitle")


def permits(contexts: set[str]) -> Callable[[str], bool]:
    """A test of whether a picture may be shown in all of these contexts."""
    barred = [_group(groups) for context, groups in _rules()["never"].items() if context in contexts]
    allowed = [_group(groups) for context, groups in _rules()["only"].items() if context in contexts]
    return lambda name: all(name in group for group in allowed) and not any(name in group for group in barred)


def stand_ins(contexts: set[str]) -> Iterator[str]:
    """Pictures of the occasion, best first. An empty name means that no later one is safe."""
    for needed, name in _rules()["stand-ins"].items():
        if contexts.issuperset(needed.split()):
            yield name
