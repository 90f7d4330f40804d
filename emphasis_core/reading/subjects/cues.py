"""The words that call for each picture, from one file for each language. docs/pictures.md describes the files."""

import tomllib
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

import regex

from emphasis_core.io.files import RESOURCES

FOLDER = RESOURCES / "subjects"
CueKind = Literal["subject", "forbidden", "context", "scene"]
NOTHING = "-"
"""The target of words that show nothing, though a part of them would."""

# Where a script has no spaces, or joins particles to its words, a cue may start and end at any character.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Hangul}"
_TERM = regex.compile(rf"(?V1)[{_UNSPACED}\p{{So}}]|[[\p{{L}}\p{{N}}\p{{M}}]--[{_UNSPACED}]]+")
_IGNORED = regex.compile(r"[\u0300-\u036f\u064b-\u0655\u0591-\u05c7\u093c\ufe0f'’]")
_PLURALS = {"s": "", "ies": "y", "oes": "o", "ses": "s", "xes": "x", "ches": "ch", "shes": "sh"}
_SHORTEST_STEM, _LONGEST_STEM = 3, 16


class Cue(NamedTuple):
    target: str
    """The name of a picture or of a context."""
    weak: bool
    """Whether the words often mean something else."""


class Match(NamedTuple):
    terms: range
    cues: Sequence[Cue]


@dataclass(frozen=True)
class Cues:
    entries: Mapping[str, list[Cue]]
    """By their terms, each followed by a space."""
    openings: set[str]
    """The first terms of the longer entries."""

    def matches(self, terms: Sequence[str]) -> Iterator[Match]:
        """The longest entry that starts at each term, if any. They may overlap."""
        for start in range(len(terms) if self.entries else 0):
            found, opened = None, [""]
            for end in range(start, len(terms)):
                tried = [opening + form for opening in opened for form in _forms(terms[end])]
                if entry := next(filter(self.entries.__contains__, tried), None):
                    found = Match(range(start, end + 1), self.entries[entry])
                if not (opened := list(filter(self.openings.__contains__, tried))):
                    break
            if found:
                yield found


def _folded(text: str) -> str:
    """The text without case, accents and apostrophes."""
    plain = _IGNORED.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", plain).replace("ı", "i")


@lru_cache(maxsize=4096)
def terms_of(text: str) -> tuple[str, ...]:
    """The pieces that cues are matched by."""
    return tuple(_TERM.findall(_folded(text)))


@lru_cache(maxsize=4096)
def _forms(term: str) -> tuple[str, ...]:
    """The ways in which a cue may spell the term, the most exact first."""
    singulars = [term.removesuffix(end) + stem for end, stem in _PLURALS.items() if term.endswith(end) and term[3:]]
    lengths = range(min(len(term), _LONGEST_STEM), _SHORTEST_STEM - 1, -1)
    stems = [form for length in lengths for form in (f"*{term[-length:]}", f"{term[:length]}*")]
    return tuple(f"{form} " for form in (term, *singulars, *stems))


def cue_files() -> list[str]:
    """The languages that have cues, with "emoji" and "loanwords"."""
    return sorted(path.stem for path in (FOLDER / "cues").glob("*.txt"))


@lru_cache(maxsize=128)
def _lines(file: str) -> list[str]:
    content = (FOLDER / "cues" / f"{file}.txt").read_text(encoding="utf-8") if file in cue_files() else ""
    return _entries(content)


@cache
def scene_files() -> dict[str, dict[str, Any]]:
    paths = sorted((FOLDER / "scenes").glob("*.toml"))
    return {path.stem: tomllib.loads(path.read_text(encoding="utf-8")) for path in paths}


def _scene_lines(language: str) -> list[str]:
    listings = [(name, file["cues"].get(language)) for name, file in scene_files().items()]
    listings += [(NOTHING, file.get("never")) for file in scene_files().values() if language == "en"]
    return _entries(
        "\n".join(f"{name}: {' '.join(listing.split()).strip(',')}" for name, listing in listings if listing)
    )


def _entries(content: str) -> list[str]:
    content = content if content.isascii() else regex.sub(rf"([{_UNSPACED}])", r" \1 ", _folded(content))
    return [line for line in content.splitlines() if line and not line.startswith("#")]


@lru_cache(maxsize=512)
def cues_of(file: str, kind: CueKind) -> Cues:
    """One kind of a file's cues. A language without a file has none."""
    entries, openings = defaultdict(list), set()
    for line in _scene_lines(file) if kind == "scene" else _lines(file):
        target, _, listing = line.partition(": ")
        if kind not in (
            "scene",
            "forbidden" if target.startswith("no ") else "context" if target[0] == "!" else "subject",
        ):
            continue
        cues = [Cue(target.removeprefix("no ").removeprefix("!"), weak) for weak in (False, True)]
        for entry in listing.split(","):
            opening, (*firsts, last) = "", entry.replace("~", "").split()
            for term in firsts:
                opening += f"{term} "
                openings.add(opening)
            entries[f"{opening}{last} "].append(cues["~" in entry])
    return Cues(dict(entries), openings)


def pictures_for(query: str) -> list[str]:
    """The pictures that typed words or emoji may mean, best first. The last word may be unfinished."""
    terms, scores = terms_of(query), Counter[str]()
    for file in cue_files():
        # A word of one language may be another word of the next, so English comes first.
        trust = 30 if file in ("en", "emoji") else 10
        for match in cues_of(file, "subject").matches(terms):
            for cue in match.cues:
                scores[cue.target] = max(scores[cue.target], trust * len(match.terms) - 5 * cue.weak)
    typed = " ".join(terms)
    for entry, cues in cues_of("en", "subject").entries.items() if len(typed) > 1 else ():
        if f" {typed}" in f" {entry}":
            for cue in cues:
                scores[cue.target] += 3 if f" {typed} " in f" {entry}" else 1
    return [name for name, _ in scores.most_common() if name != NOTHING]
