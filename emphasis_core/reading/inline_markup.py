"""The marks within one paragraph of Markdown or HTML: stress, strikes, code, links and tags."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import regex

from emphasis_core.reading.words import is_punctuation

_LINK_END = regex.compile(
    r"\]\(\s*<?((?:[^\s()<>]|\([^\s()]*\))*)>?(?:\s+(?:\"[^\"]*\"|'[^']*'))?\s*\)(?:\{:[^{}]*\})?"
)
_REFERENCE_END = regex.compile(r"\](?:\[[^\[\]]*\])?")
_ADDRESS = regex.compile(r"(?i)(?:https?://|mailto:|tel:)?[\w+@-]+(?:\.[\w@-]+)*(?<=\.\w\w+|\d{5})(?:[/?#:]\S*)?")
_TAG = regex.compile(r"<(/?)([a-z]+[1-6]?)\b[^>]*>", regex.IGNORECASE)
# Chatbots write "**Date: **" and "**Date:**Friday", which Markdown does not take for bold.
_LOOSE_BOLD = regex.compile(r"(?<![\w*])\*\*(?:(?=[^\s*])[^*\n]+| [^*\n]+(?<=\S))\*\*(?!\*)")
_NEW_LINE = regex.compile(r"(?<![\p{Ll},] *)\n|\n(?! *\p{Ll})")
_SPACED_LETTER = regex.compile(r"[^\W_\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Hangul}]")
_SPACE_OF_TAG = {
    "br": "\n",
    "/li": "\n",
    "/tr": "\n",
    "/div": "\n",
    "/td": "\t",
    "/th": "\t",
    "hr": "\n\n",
    "/p": "\n\n",
}
_SHIFTED = {
    "sup": str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"),
    "sub": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
}
_STYLE_OF_TAG = dict.fromkeys(("b", "strong", "i", "em", "mark"), "strong") | dict.fromkeys(("s", "del", "strike"), "s")
_HEADING_TAGS = {f"h{level}": level for level in range(1, 7)}
_OTHER_TAGS = "a p u li ul ol tr td th div img sub sup span font code small table thead tbody center blockquote"
_TAGS = {*_SPACE_OF_TAG, *_STYLE_OF_TAG, *_HEADING_TAGS, *_OTHER_TAGS.split()}
_BLOCK_TAGS = dict.fromkeys(("p", "li", "tr", "div", "dt", "blockquote", "center", *_HEADING_TAGS), "\n")
_BLOCK_TAGS |= dict.fromkeys(("td", "th", "dd"), "\t")
_ANY, _WORDS, _FIGURES = (regex.compile(each) for each in (r"\S\S", r"[\w%\p{Sc}]{2}", r"\d[\d\p{Sc}]"))
"""The two characters that may not touch once the mark between them is gone."""
_PAIRED_TAGS = {"abbr", "address", "article", "cite", "dd", "dl", "dt", "figure", "ins", "section", "time"}
"""Without its closing tag, one of these is a placeholder."""
_LONGEST_STRESSED = {"_": 30, "*": 100}
"""Longer italics are an aside, and no emphasis. Chat apps make bold of single stars."""


@dataclass
class Markup:
    """All places are character offsets."""

    changes: dict[int, str] = field(default_factory=dict)
    """What is printed in place of a character."""
    marked: list[range] = field(default_factory=list)
    struck: list[range] = field(default_factory=list)
    code: list[range] = field(default_factory=list)
    links: dict[range, str] = field(default_factory=dict)
    headings: dict[range, int] = field(default_factory=dict)
    items: list[int] = field(default_factory=list)
    """Where HTML opens an item of a list."""
    rules: list[int] = field(default_factory=list)
    partings: dict[int, tuple[regex.Pattern[str], str]] = field(default_factory=dict)
    """The last character of a mark, with the neighbours that it parts and the space that does so."""

    def keep_apart(self, text: str) -> None:
        """Put a space where the loss of a mark would make one word or one figure of two."""
        if not self.partings:
            return
        printed = [(at, shown) for at, sign in enumerate(text) if (shown := self.changes.get(at, sign))]
        for (start, before), (end, after) in pairwise(printed):
            partings = ((at, *self.partings[at]) for at in range(start + 1, end) if at in self.partings)
            spaces = [(space == " ", at, space) for at, pair, space in partings if pair.match(before[-1] + after[0])]
            if spaces:
                _, at, self.changes[at] = min(spaces)


@dataclass
class Inline:
    """Walks along one paragraph beside its tokens, which have no offsets of their own."""

    found: Markup
    text: str
    content: str
    offsets: Sequence[int]
    defined: Collection[str]
    """The addresses that have lines of their own."""
    at: int = 0
    opened: dict[str, list[int]] = field(default_factory=dict)
    address: str = ""
    """That of the latest link."""

    def read(self, tokens: Sequence[Any]) -> None:
        linking = False
        for token in tokens:
            start = self.at
            if token.markup == "autolink":
                linking = token.nesting > 0
                self._drop(start, start + 1)
                self.at = self.content.index(">", start) if linking else start + 1
            elif not linking:
                self.at = self._step(token, start)
        for match in _LOOSE_BOLD.finditer(self.content):
            if self.offsets[match.start()] not in self.found.changes:
                self._pair(match.start(), match.end() - 2, 2, self.found.marked)

    def _step(self, token: Any, start: int) -> int:
        """Note what a token does, and return where it ends."""
        kind, _, side = token.type.partition("_")
        if token.type == "text":
            return start + len(token.content)
        if token.type in ("text_special", "hardbreak"):
            end = start + (len(token.markup) or 1)
            # A backslash before a letter is text.
            if token.type == "hardbreak" or token.content != token.markup:
                self._drop(start, end, token.content)
            return end
        if kind == "html":
            self._tag(token.content, start)
            return start + len(token.content)
        if kind == "code":
            size = len(token.markup)
            closing = regex.compile(rf"(?<!`){token.markup}(?!`)").search(self.content, start + size)
            end = closing.start() if closing else start + size
            self._pair(start, end, size, self.found.code)
            return end + size
        if side == "open":
            self.address = token.attrs.get("href", self.address)
            self.opened.setdefault(kind, []).append(start)
            return start + (len(token.markup) or 1)
        first = self.opened[kind].pop()
        if kind == "link":
            return self._link(first, start)
        if self._is_meant(first, start, token.markup):
            aside = start - first > _LONGEST_STRESSED.get(token.markup, start)
            spans = self.found.struck if kind == "s" else [] if aside else self.found.marked
            self._pair(first, start, len(token.markup), spans)
            for end in (first, start) if kind == "s" else ():
                self._part(end + len(token.markup), _WORDS)
        return start + len(token.markup)

    def _is_meant(self, first: int, last: int, mark: str) -> bool:
        """Signs inside words are no marks, as in "2*3*4", and nor are the tildes of "~Welcome~"."""
        size = len(mark)
        inner = self.content[first + size : last]
        before, after = self.content[first - 1 : first], self.content[last + size : last + size + 1]
        touching = [_SPACED_LETTER.match(each) is not None for each in (before, after)]
        if size > 1:
            return not (all(touching) or is_punctuation(inner))
        ornament = mark == "~" and not any(map(str.isdigit, inner))
        # Only a whole paragraph, or a wrapped sentence, is marked across lines.
        parted = _NEW_LINE.search(inner) and not (first == 0 and last == len(self.content) - 1)
        return not (any(touching) or ornament or parted or is_punctuation(inner))

    def _link(self, first: int, last: int) -> int:
        """A link's words are printed, and then its address, unless they are the same or it leads nowhere on paper."""
        match = _LINK_END.match(self.content, last)
        if match is None:
            return self._reference(first, last)
        address = "".join(self.text[self.offsets[at]] for at in range(*match.span(1)))
        address = address.partition("?")[0] if address.startswith("mailto:") else address
        words, pictured = self.content[first + 1 : last], self.content[first - 1 : first] == "!"
        pictured = pictured and not self.content[first - 2 : first - 1].isalnum()
        known = _ADDRESS.fullmatch(address) and not pictured
        self._drop(first - pictured, first + 1)
        self._drop(last, match.end())
        self._part(first + 1, _FIGURES)
        self._part(match.end(), _FIGURES)
        if known:
            self.found.links[self._span(first + 1, last)] = address
        if known and bare_address(words) != bare_address(match[1][: len(address)]):
            self.found.changes[self.offsets[last]] = " "
            for at in range(match.start(1) + scheme_length(address), match.start(1) + len(address)):
                del self.found.changes[self.offsets[at]]
        # A word that touches the address would become part of it.
        if known and _SPACED_LETTER.match(self.content[match.end() :].lstrip("*_")):
            self.found.changes[self.offsets[match.end() - 1]] = " "
        return match.end()

    def _reference(self, first: int, last: int) -> int:
        """A link whose address is on a line of its own."""
        match = _REFERENCE_END.match(self.content, last)
        if match is None or self.address not in self.defined:
            return self.content.find(")", last) + 1
        self._drop(first, first + 1)
        self._drop(last, match.end())
        self._part(first + 1, _FIGURES)
        self._part(match.end(), _FIGURES)
        self.found.links[self._span(first + 1, last)] = self.address
        return match.end()

    def _tag(self, tag: str, start: int) -> None:
        """Anything else between angle brackets is text, such as "<your name>"."""
        match, end = _TAG.fullmatch(tag), start + len(tag)
        closes, name = (match[1], match[2].lower()) if match else ("", "")
        if not (tag.startswith("<!--") or name in _TAGS or (name in _PAIRED_TAGS and f"</{name}>" in self.text)):
            return
        space = "\n" if closes and name in _HEADING_TAGS else _SPACE_OF_TAG.get(closes + name, "")
        self._drop(start, end)
        self.found.changes[self.offsets[end - 1]] = space.removesuffix("\n" * (self.content[end : end + 1] == "\n"))
        if name in _BLOCK_TAGS:
            self._part(end, _ANY, _BLOCK_TAGS[name])
        elif _STYLE_OF_TAG.get(name) != "strong":
            self._part(end, _WORDS if name in _STYLE_OF_TAG else _FIGURES)
        if address := regex.search(r"href=[\"'](?:mailto:|tel:)?([^\"'\s]+)", tag) if name == "a" else None:
            words = self.content[end:].partition("<")[0]
            if _ADDRESS.fullmatch(address[1]) and bare_address(address[1]) != bare_address(words):
                for at in range(*address.span(1)):
                    del self.found.changes[self.offsets[start + at]]
                self.found.changes[self.offsets[end - 1]] = " "
        if name == "hr" or (name == "li" and not closes):
            (self.found.rules if name == "hr" else self.found.items).append(self.offsets[end])
        if not closes:
            self.opened.setdefault(f"<{name}", []).append(end)
        elif self.opened.get(f"<{name}"):
            span = self._span(self.opened[f"<{name}"].pop(), start)
            if name in _HEADING_TAGS:
                self.found.headings[span] = _HEADING_TAGS[name]
            elif name in _STYLE_OF_TAG:
                (self.found.struck if _STYLE_OF_TAG[name] == "s" else self.found.marked).append(span)
            elif name in _SHIFTED:
                plain = (at for at in span if at not in self.found.changes)
                self.found.changes |= {at: self.text[at].translate(_SHIFTED[name]) for at in plain}

    def _part(self, end: int, neighbours: regex.Pattern[str], space: str = " ") -> None:
        self.found.partings[self.offsets[end - 1]] = neighbours, space

    def _pair(self, first: int, last: int, size: int, spans: list[range]) -> None:
        self._drop(first, first + size)
        self._drop(last, last + size)
        spans.append(self._span(first + size, last))

    def _drop(self, start: int, end: int, replacement: str = "") -> None:
        for at in range(start, end):
            self.found.changes[self.offsets[at]] = replacement * (at == start)

    def _span(self, start: int, end: int) -> range:
        return range(self.offsets[start], self.offsets[end])


def scheme_length(address: str) -> int:
    """The length of a "mailto:" or a "tel:", which says nothing on paper."""
    return len(address) - len(address.removeprefix("mailto:").removeprefix("tel:"))


def bare_address(address: str) -> str:
    return regex.sub(r"^(?:https?://|mailto:|tel:)?(?:www\.)?|[/\s]+", "", address.lower())
