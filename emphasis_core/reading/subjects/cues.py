"""The words that call for each picture, from one file for each language. docs/pictures.md describes the files."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import regex

from emphasis_core.io.files import RESOURCES

FOLDER = RESOURCES / "subjects"
# Where a script has no spaces, or joins particles to its words, a cue may start and end at any character.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Hangul}"
_TERM = regex.compile(rf"(?V1)[{_UNSPACED}\p{{So}}\u2190-\u21ff]|[[\p{{L}}\p{{N}}\p{{M}}]--[{_UNSPACED}]]+")
_IGNORED = regex.compile(r"[\u0300-\u036f\u064b-\u0655\u0591-\u05c7\u093c\ufe0f'’]")
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"))
_SHORTEST_STEM = 3


class Cue(NamedTuple):
    target: str
    """A picture's name, "no NAME" for that thing as a prohibition names it, "!CONTEXT" for a veto, or "-" for nothing."""
    weak: bool
    """Whether the words often mean something else."""


class Match(NamedTuple):
    terms: range
    cues: tuple[Cue, ...]


@dataclass(frozen=True)
class Cues:
    entries: Mapping[str, list[Cue]]
    """By their terms, each followed by a space."""
    openings: frozenset[str]
    """The first terms of the longer entries."""

    def matches(self, terms: Sequence[str]) -> Iterator[Match]:
        """The longest entry that starts at each term, if any. They may overlap."""
        forms = [_forms(term) for term in terms]
        for start in range(len(terms)):
            found, open_ = None, [""]
            for end in range(start, len(terms)):
                tried = [f"{opening}{form} " for opening in open_ for form in forms[end]]
                if entry := next((each for each in tried if each in self.entries), None):
                    found = Match(range(start, end + 1), tuple(self.entries[entry]))
                if not (open_ := [each for each in tried if each in self.openings]):
                    break
            if found:
                yield found


def folded(text: str) -> str:
    """The text without case, accents and apostrophes."""
    return unicodedata.normalize("NFC", _IGNORED.sub("", unicodedata.normalize("NFKD", text).casefold()))


def terms_of(text: str) -> list[str]:
    return _TERM.findall(folded(text))


def _forms(term: str) -> list[str]:
    """The ways in which a cue may spell the term, the most exact first."""
    singulars = [term.removesuffix(end) + stem for end, stem in _PLURALS if term.endswith(end) and len(term) > 3]
    lengths = range(len(term), _SHORTEST_STEM - 1, -1)
    return [term, *singulars, *(form for n in lengths for form in (f"{term[:n]}*", f"*{term[-n:]}"))]


def cue_languages() -> list[str]:
    return sorted(path.stem for path in (FOLDER / "cues").glob("*.txt"))


@cache
def cues_of(language: str) -> Cues:
    """The cues of a language, which are none if it has no file. The file "emoji" serves every language."""
    path = FOLDER / "cues" / f"{language}.txt"
    content = path.read_text(encoding="utf-8") if language.isalpha() and path.is_file() else ""
    content = content if content.isascii() else regex.sub(rf"([{_UNSPACED}])", r" \1 ", folded(content))
    entries, openings = defaultdict(list), set()
    for line in content.splitlines():
        target, _, listing = line.partition(": ")
        for entry in listing.split(",") if listing and not line.startswith("#") else ():
            terms = entry.replace("~", "").split()
            entries[" ".join(terms) + " "].append(Cue(target, "~" in entry))
            openings.update(" ".join(terms[:end]) + " " for end in range(1, len(terms)))
    return Cues(dict(entries), frozenset(openings))


def pictures_for(query: str) -> list[str]:
    """The pictures that typed words or emoji may mean, best first. The last word may be unfinished."""
    terms, scores = terms_of(query), Counter[str]()
    for language in cue_languages():
        # Short words of one language are other words of another, so English comes first.
        trust = 3 if language in ("en", "emoji") else 1
        for match in cues_of(language).matches(terms):
            for cue in match.cues:
                scores[cue.target] = max(scores[cue.target], trust * 10 * len(match.terms) - 5 * cue.weak)
    opening = " ".join(terms)
    for entry, cues in cues_of("en").entries.items() if len(opening) > 1 else ():
        if f" {opening}" in f" {entry}":
            for cue in cues:
                scores[cue.target] += 3 if f" {opening} " in f" {entry}" else 1
    names = (target.removeprefix("no ") for target, _ in scores.most_common() if target[0] not in "!-")
    return list(dict.fromkeys(names))
