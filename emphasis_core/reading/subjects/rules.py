"""What a text's contexts, such as grief or a vegan menu, mean for its pictures. rules.toml holds the rules."""

import json
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from emphasis_core.io.files import RESOURCES
from emphasis_core.reading.document import Document, Part
from emphasis_core.reading.subjects.cues import FOLDER, NOTHING
from emphasis_core.reading.subjects.mentions import Mention


@dataclass(frozen=True)
class Rules:
    """Those that apply to one text."""

    never: Sequence[frozenset[str]]
    only: Sequence[frozenset[str]]
    expected: Sequence[frozenset[str]]
    stand_in: str
    """A picture of the occasion, for a text that names no subject, or "" if none is safe."""
    contexts: frozenset[str]

    @property
    def bare(self) -> bool:
        """Whether the title names nothing but the occasion."""
        return "bare" in self.contexts

    def permit(self, picture: str) -> bool:
        return all(picture in group for group in self.only) and not any(picture in group for group in self.never)

    def doubt(self, picture: str) -> bool:
        """Whether the picture's words are likely to be a mere name here, such as a band's."""
        return any(picture not in group for group in self.expected)


def rules_for(document: Document, mentions: Sequence[Mention]) -> Rules:
    idle = {n for each in mentions if each.target == NOTHING for n in each.span}
    sure = (each for each in mentions if not each.weak or (each.in_headline and not _opens_name(document, each)))
    contexts = {each.target for each in sure if idle.isdisjoint(each.span)}
    contexts |= {document.purpose, document.tone, *(negation.kind for negation in document.negations)} - {"plain"}
    if sum(_is_name(document, part) for part in document.parts if part.role == "item") > 1:
        contexts.add("show")
    if document.language != "en":
        contexts.add("other-language")
    if sum(phrase.kind == "arrow" for phrase in document.phrases) > 1:
        contexts.add("signpost")
    if not _title_names_more(document, mentions):
        contexts.add("bare")

    def applying(table: str) -> Iterator[str]:
        return (value for needed, value in _tables()[table].items() if contexts.issuperset(needed.split()))

    never, only, expected = (list(map(_group, applying(table))) for table in ("never", "only", "expected"))
    return Rules(never, only, expected, next(applying("stand-ins"), ""), frozenset(contexts))


def is_general(picture: str) -> bool:
    """Whether it shows a whole class of things, as a plate shows any meal."""
    return picture in _group("general")


def is_furry(picture: str) -> bool:
    return picture in _group("furry")


def companions_of(picture: str) -> list[str]:
    """The pictures that may stand beside one without promising anything."""
    index = _art_index()
    _, _, companions = index["topics"][index["pictures"][picture][0]]
    return companions


@cache
def _art_index() -> dict[str, Any]:
    return json.loads((RESOURCES / "art" / "index.json").read_bytes())


def _title_names_more(document: Document, contexts: Sequence[Mention]) -> bool:
    """Whether it names a thing besides the occasion, as "Half price tyres" does and "Half price today" does not."""
    known = {n for each in contexts for n in each.span} | document.function_words
    known |= {n for phrase in document.phrases if phrase.kind in ("date", "time", "offer") for n in phrase.span}
    words = (n for part in document.parts if part.role == "title" for n in part.span if n not in known)
    return any(sum(map(str.isalpha, document.spellings[n])) > 1 for n in words)


def _is_name(document: Document, part: Part) -> bool:
    words = (document.spellings[n] for n in part.span if n not in document.function_words)
    return not any(word.islower() for word in words)


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads((FOLDER / "rules.toml").read_text(encoding="utf-8"))


@lru_cache(maxsize=256)
def _group(names: str) -> frozenset[str]:
    """The pictures of some groups or topics."""
    listed = (picture for name in names.split() for picture in _tables()["groups"].get(name, "").split())
    topics = set(names.split()) - set(_tables()["groups"])
    return frozenset(listed) | {name for name, (topic, *_) in _art_index()["pictures"].items() if topic in topics}


def _opens_name(document: Document, mention: Mention) -> bool:
    """As a word of grief does in "Memorial Hall" and "Wake Forest", outside the title."""
    after = mention.span.stop
    named = after in mention.part.span and document.kinds.get(after - 1) == document.kinds.get(after) == "name"
    return named and mention.target == "grief" and mention.part.role != "title"
