"""Markdown and simple HTML: which characters are marks, and what they say about the others."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import regex

from emphasis_core.reading.inline_markup import Inline, Markup, bare_address, scheme_length

_MAY_HOLD_MARKS = regex.compile(r"[*_~`<>\[\\#]|&#?\w+;|--|==|- - -")
_LINE = regex.compile(r"([^\n\r\v\f\x85\u2028\u2029]*)(?:\r\n|.|$)", regex.DOTALL)
_RULE = regex.compile(r"[ \t]*(?:={3,}|-{2,}|~{3,}|—{2,}|[─━═]{3,})[ \t]*")
# These look like marks and are none: an address, a handle, a line to write on, "> 50%", ">> SALE <<", "~~~ SALE".
# Among quoted lines, "> 50%" is one more of them.
_LITERAL = regex.compile(
    r"(?:https?://|www\.|(?<!\w)[@#](?=\w)|\b[\w-]{1,63}[.@][\w.-]{2,63}/)[^\s<>\]`]*(?<![*~.,!?:;)])"
    r"|(?<!_)(?!___[^\W_][^_\n]*___(?!_))(?<!(?<!_)___[^\W_][^_\n]{0,200})_{3,}|^>+(?=.*<$)"
    r"|(?<!^>(?! ?[\d\p{Sc}]).*\n(?:>.*\n){0,9})^>(?= ?[\d\p{Sc}])(?!(?:.*\n>){1,9}(?! ?[\d\p{Sc}]))"
    r"|(?<=^[ >]*)~{3,}(?=.*[^\s~])",
    regex.MULTILINE,
)
_MAIL_QUERY = regex.compile(r"(?<=\]\(mailto:[^\s()?]{1,99})\?[^()\n]*(?=\))")
"""The subject of a mail link, in which people type spaces. It is not printed."""
_TIGHT_HEADING = regex.compile(r"^(#{1,5})#(?=\p{L})")
"""Several hashes make a heading without a space too. One makes a hashtag."""
_DEFINITION = regex.compile(r" {0,3}\[([^\[\]]+)\]:\s*<?([^\s<>]+)>?(?:\s+(?:\"[^\"]*\"|'[^']*'))?\s*")
_KINDS_OF_TEXT = ("", "text", "txt", "plaintext", "csv", "html")


def find_markup(text: str, exact: Sequence[range]) -> Markup:
    """The characters in `exact`, such as a password's, are no marks."""
    found = Markup()
    if not (_MAY_HOLD_MARKS.search(text) or _RULE.search(text)):
        return found
    lines = [range(*match.span(1)) for match in _LINE.finditer(text)]
    letters = list(regex.sub(r"[\0\p{Zs}]", " ", text))
    for span in (*exact, *(range(*match.span()) for match in _LITERAL.finditer(text))):
        letters[span.start : span.stop] = regex.sub(r"[*_~`&\\\[<>]", "x", text[span.start : span.stop])
    for query in _MAIL_QUERY.finditer(text):
        letters[query.start() : query.end()] = "?".ljust(len(query[0]), "x")
    rows = ["".join(letters[line.start : line.stop]) for line in lines]
    rows = ["***" if _RULE.fullmatch(row) else _TIGHT_HEADING.sub(r"\1 ", row) for row in rows]
    fences = _markdown_fences(rows)
    defined = {n: match for n, line in enumerate(lines) if (match := _definition(text, line))}
    references = {" ".join(match[1].upper().split()): {"href": match[2], "title": ""} for match in defined.values()}
    addresses, printed = {match[2] for match in defined.values()}, set[int]()
    level = 0
    source = "\n".join("" if n in defined or n in fences else row for n, row in enumerate(rows))
    for token in _parser().parse(source, {"references": references}):
        numbers = range(*token.map) if token.map else range(0)
        if token.type == "hr":
            found.rules.append(lines[numbers.start].start)
        elif token.type == "fence":
            # A chat's code may open on the line of its first fence, and close on that of its last.
            fenced = numbers[token.info.strip() in _KINDS_OF_TEXT :]
            printed.update(at for number in fenced for at in lines[number] if letters[at] != token.markup[0])
        elif token.type == "inline" and token.content:
            offsets = list(_offsets(token.content, [(lines[n].start, rows[n]) for n in numbers]))
            printed.update(offsets)
            Inline(found, text, token.content, offsets, addresses).read(token.children or [])
            if level:
                found.headings[range(offsets[0], offsets[-1])] = level
        level = int(token.tag[1]) if token.type == "heading_open" else 0
    # A link's address that has a line of its own is printed there, unless the link's words have said it.
    said = {bare_address(text[span.start : span.stop]) for span in found.links}
    for match in defined.values():
        if bare_address(match[2]) not in said:
            printed.update(range(match.start(2) + scheme_length(match[2]), match.end(2)))
    found.changes |= {at: "" for line in lines for at in line if at not in printed and not text[at].isspace()}
    found.keep_apart(text)
    return found


def _markdown_fences(rows: Sequence[str]) -> set[int]:
    """The lines around a block of Markdown, as a chatbot gives one to be copied. The marks within it count."""
    tokens = _parser().parse("\n".join(rows)) if any(each in row for row in rows for each in ("```m", "``` m")) else []
    blocks = (each.map for each in tokens if each.type == "fence" and each.info.strip() in ("markdown", "md"))
    return {n for first, end in blocks for n in (first, end - 1) if rows[n].lstrip().startswith("```")}


def _definition(text: str, line: range) -> regex.Match[str] | None:
    """A line such as "[1]: https://example.org". One with any other words, such as "[Sam]: hello", is text."""
    match = _DEFINITION.fullmatch(text, line.start, line.stop)
    return match if match and regex.match(r"(?i)https?://|www\.|mailto:|tel:", match[2]) else None


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt

    # People indent, number and underline lines without meaning Markdown's code, lists or headings.
    unused = ["code", "list", "lheading", "html_block", "reference", "newline", "image", "text_join"]
    return MarkdownIt("commonmark", {"strikethrough_single_tilde": True}).enable("strikethrough").disable(unused)


def _offsets(content: str, rows: Sequence[tuple[int, str]]) -> Iterator[int]:
    """The place in the text of each character of a paragraph, whose lines the parser gives without their prefixes."""
    left = list(rows)
    for piece in content.split("\n"):
        words = piece.lstrip()
        start, row = left.pop(0)
        while words not in row and left:
            start, row = left.pop(0)
        first = start + row.rfind(words) - (len(piece) - len(words))
        yield from (max(at, start) for at in range(first, first + len(piece) + 1))
