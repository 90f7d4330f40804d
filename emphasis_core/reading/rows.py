"""Lines that are typed alike, and so are read alike: a menu's dishes under their sections, and prices with names."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise

import regex

from emphasis_core.reading.alternation import alike_paragraphs, alternating_lines
from emphasis_core.reading.amounts import cue_before
from emphasis_core.reading.dishes import CLOSING, DECIMAL, DESCRIPTION, LABEL, stacked_dishes
from emphasis_core.reading.document import Purpose, Role
from emphasis_core.reading.evidence import Evidence
from emphasis_core.reading.programmes import Decided, day_rows, programme_rows
from emphasis_core.reading.sentences import LIST_MARKER, SEPARATOR, Gap, has_stop

_BARE_PRICE, _DASHES = regex.compile(r"\d{1,3}(?:[.,]\d\d)?"), regex.compile(r"[-–—]+")
_PRICE_IN_SERIES, _FIGURE = regex.compile(r"\d{1,3}(?:\.\d\d)?,"), regex.compile(r"\d\d?(?:[.,]\d\d?)?")
_LONGEST_NAME, _LONGEST_TAIL, _LONGEST_HEADING, _LONGEST_PRICE, _LONGEST_ITEM = 24, 2, 7, 6, 3
"""In words."""
_FEWEST_ROWS = 3
_WITH_OWN_PRICE: tuple[Role, ...] = ("label", "item", "price", "heading")


def typed_rows(evidence: Evidence, purpose: Purpose) -> Iterator[Decided]:
    """The text's first line may be the title whatever it holds, unless it is like all the lines right under it."""
    marks = evidence.plain.marks
    typed = {
        n for span in (*(grid.span for grid in marks.grids), *marks.headings) for n in evidence.plain.plain_span(span)
    }
    lines = [line for line in evidence.lines[1:] if line.start not in typed]
    free = {line.start for line in lines}
    rows = dict(programme_rows(evidence, lines))
    if purpose != "table":
        rows |= {line: [(line, [role])] for line, role in _records(evidence) if line in lines and line not in rows}
    own_price = LABEL if purpose == "table" else _WITH_OWN_PRICE
    rows |= {line: [(line, own_price)] for line in _price_first(evidence, lines) if line not in rows}
    if purpose == "certificate":
        rows |= {line: [(line, ["name"])] for line in _announced_names(evidence)[:1]}
    if purpose == "table":
        turns = *alternating_lines(evidence, lines), *_headings(evidence, lines)
        rows |= {line: [(line, [role])] for line, role in turns if line.start not in typed}
        rows |= {line: [(line, roles)] for line, roles in stacked_dishes(evidence) if line.start in free}
        rows |= {line: [(line, [role])] for line, role in alike_paragraphs(evidence) if line.start not in typed}
        starts = {amount.span.start: amount.span for amount in evidence.amounts}
        priced = {line: row for line in lines if line not in rows and (row := _priced(evidence, line, starts))}
        priced |= dict(_with_size(evidence, priced))
        first, *below = evidence.paragraphs[0]
        if below and first.start not in typed and all(line in priced for line in below):
            priced |= {first: row} if (row := _priced(evidence, first, starts)) else {}
        rows |= dict(_barely_priced(evidence, lines)) | priced if len(priced) >= _FEWEST_ROWS else {}
        rows = dict(day_rows(evidence, lines)) | rows
        rows = dict(_parted_alike(evidence, [line for line in lines if line not in rows])) | rows
        rows |= {line: row for line in lines if line not in rows and (row := _dashed(evidence, line))}
        named = {*priced, *(line for line in lines if _BARE_PRICE.fullmatch(evidence.words[line[-1]].text))}
        yield from ((line, DESCRIPTION) for line in _under_dishes(evidence, named) if line in lines)
        # Under a menu, a series such as the key to its allergens is no row.
        series = (
            line for line in lines if len(priced) >= _FEWEST_ROWS and line not in rows and _is_series(evidence, line)
        )
        yield from ((line, (*DESCRIPTION, "subtitle")) for line in series)
        sections = _sections(evidence, rows, set(lines))
        rows |= {line: [piece] for line, piece in sections}
    for pieces in rows.values():
        yield from pieces


def _records(evidence: Evidence) -> Iterator[tuple[range, Role]]:
    """Three or more paragraphs that each open with a name and end in a sentence. Those of one shape are set alike."""

    def is_record(lines: Sequence[range]) -> bool:
        first, words = lines[0], evidence.words
        named = len(first) <= _LONGEST_HEADING and (words[first[-1]].text[-1].isalnum() or ")" in words[first[-1]].text)
        plain = not any(evidence.kind_at(n) in ("date", "time", "offer", "phone", "link") for n in first)
        listed = any(LIST_MARKER.fullmatch(words[line.start].text) for line in lines)
        return named and plain and not listed and len(lines) > 1 and has_stop(words[lines[-1][-1]].text)

    records = list(filter(is_record, evidence.paragraphs[1:]))
    shapes = Counter(map(len, records))
    for first, *others in records if len(records) >= _FEWEST_ROWS else ():
        yield first, "heading"
        yield from ((line, "body") for line in others if len(others) > 1 and shapes[len(others) + 1] >= _FEWEST_ROWS)


def _price_first(evidence: Evidence, lines: Sequence[range]) -> list[range]:
    """Several lines that each open with their one price and then name a thing, as "$3 House Wine" does."""
    prices, lists = {each.span.start: each.span for each in evidence.amounts if each.kind == "price"}, evidence.lexicon

    def names_thing(line: range) -> bool:
        if [n for n in line if n in prices] != [line.start] or len(line) > _LONGEST_HEADING:
            return False
        name = [n for n in range(prices[line.start].stop, line.stop) if evidence.forms[n]]
        qualifies = not name or evidence.forms[name[0]] in lists.leaning | lists.units | lists.rates
        return (
            not qualifies and evidence.words[name[0]].text[0].isalpha() and not any(evidence.gaps[n] for n in name[:-1])
        )

    found = list(filter(names_thing, lines))
    return found if len(found) >= _FEWEST_ROWS else []


def _announced_names(evidence: Evidence) -> list[range]:
    """The lines of capitalised words that follow one such as "Awarded to"."""

    def is_name(line: range) -> bool:
        words = [evidence.words[n].text for n in line]
        return all(word[0].isupper() or len(word) < 4 for word in words) and words[0][0].isupper()

    led = (line for above, line in pairwise(evidence.lines) if evidence.forms[above[-1]] in evidence.lexicon.leaning)
    return [line for line in led if is_name(line) and not any(n in evidence.fact_at for n in line)]


def _under_dishes(evidence: Evidence, rows: Collection[range]) -> Iterator[range]:
    """Where blank lines part the dishes, the line under each describes it."""
    pairs = [group for group in evidence.paragraphs if len(group) == 2 and group[0] in rows and group[1] not in rows]
    yield from (second for _, second in pairs if len(pairs) >= _FEWEST_ROWS)


def _parted_alike(evidence: Evidence, lines: Sequence[range]) -> Iterator[tuple[range, list[Decided]]]:
    """Lines under each other that one dash parts into a short name and what it is for."""

    def cut(line: range) -> int | None:
        dashes = [n for n in line[1:-1] if _DASHES.fullmatch(evidence.words[n].text) and n not in evidence.fact_at]
        named = len(dashes) == 1 and dashes[0] - line.start <= _LONGEST_ITEM
        return dashes[0] + 1 if named and not LIST_MARKER.fullmatch(evidence.words[line.start].text) else None

    for paragraph in evidence.paragraphs:
        for parted, group in groupby(paragraph, lambda line: line in lines and cut(line) is not None):
            alike = list(group)
            for line in alike if parted and len(alike) >= _FEWEST_ROWS else ():
                at = cut(line) or line.stop
                yield line, [(range(line.start, at), ["label"]), (range(at, line.stop), ["value"])]


def _dashed(evidence: Evidence, line: range) -> list[Decided]:
    """A name and a colon, with only a dash for its value."""
    words = evidence.words
    empty = len(line) > 1 and words[line[-2]].text.endswith(":") and _DASHES.fullmatch(words[line[-1]].text)
    return [(line[:-1], ["label"]), (line[-1:], ["value"])] if empty else []


def _headings(evidence: Evidence, lines: Sequence[range]) -> Iterator[tuple[range, Role]]:
    """Three or more short lines that end in one word, each over a line with figures: "Autumn Term", "Spring Term"."""

    def figured(line: range) -> bool:
        return any(map(str.isdigit, "".join(evidence.forms[line.start : line.stop])))

    short = [line for line, below in pairwise(lines) if 1 < len(line) < 4 and not figured(line) and figured(below)]
    endings = Counter(evidence.forms[line[-1]] for line in short)
    yield from ((line, "heading") for line in short if endings[evidence.forms[line[-1]]] >= _FEWEST_ROWS)


def _is_series(evidence: Evidence, line: range) -> bool:
    commas = sum(evidence.words[n].text.endswith(",") for n in line)
    return commas > 1 and not any(n in evidence.fact_at for n in line)


def _priced(evidence: Evidence, line: range, amounts: dict[int, range]) -> list[Decided]:
    """A name, its prices and any description after them, or nothing if the line is not of that shape."""
    words, lists = evidence.words, evidence.lexicon
    spans = [amounts[n] for n in line if n in amounts]
    spans = spans or _bare_prices(evidence, line)
    if not spans or any(after.start - before.stop > _LONGEST_TAIL + 1 for before, after in pairwise(spans)):
        return []
    # In "Crumble 5, custard 50p", the dish's own price has no currency.
    earlier = (n for n in range(line.start + 1, spans[0].start - 1) if words[n + 1].text.isalpha())
    spans[:0] = [range(n, n + 1) for n in earlier if _PRICE_IN_SERIES.fullmatch(words[n].text)]
    cue = cue_before(evidence, spans[0], lists.formerly | lists.usually | lists.now | lists.bounds)
    start, end = (cue or spans[0]).start, spans[-1].stop
    name = range(line.start, start)
    # "Add cheese +£1" belongs to the dish above it.
    if any(words[n].text.startswith("+") for n in (start - 1, start)) and line.start - 1 in evidence.fact_at:
        return [(line, DESCRIPTION)]
    named = any(map(str.isalpha, "".join(evidence.forms[name.start : name.stop])))
    if not named or len(name) > _LONGEST_NAME or evidence.forms[start - 1] in lists.leaning | lists.copulas:
        return []
    if len(line) > _LONGEST_PRICE and has_stop(words[line[-1]].text) and evidence.gaps[start - 1] is Gap.SPACE:
        return []
    if line.stop - end <= _LONGEST_TAIL:
        return [(name, ["label"]), (range(start, line.stop), ["value"])]
    end += bool(SEPARATOR.fullmatch(words[end].text))
    described = evidence.gaps[end - 1] is Gap.PAUSE or words[end].text[0] == "("
    return [(name, ["label"]), (range(start, end), ["value"]), (range(end, line.stop), DESCRIPTION)] * described


def _with_size(evidence: Evidence, rows: dict[range, list[Decided]]) -> Iterator[tuple[range, list[Decided]]]:
    """Where names end alike before "£5 bottle £19", that word is the first price's, as "bottle" is the second's."""

    def size(row: Sequence[Decided]) -> str | None:
        name, value = row[0][0], row[-1][0]
        kinds = [evidence.kind_at(n) for n in value if evidence.forms[n]]
        named = kinds[0] == kinds[-1] == "offer" and None in kinds
        return evidence.forms[name[-1]] if len(row) == 2 and name[1:] and named else None

    sizes = Counter(map(size, rows.values()))
    for line, row in rows.items():
        if (own := size(row)) and sizes[own] > 1:
            at = row[0][0][-1]
            yield line, [(range(line.start, at), LABEL), (range(at, line.stop), ["value"])]


def _barely_priced(evidence: Evidence, lines: Sequence[range]) -> Iterator[tuple[range, list[Decided]]]:
    """In a menu, short lines under each other that each end in a bare figure, as "chips 3" and "slaw 2.5" do."""

    def is_priced(line: range) -> bool:
        *name, figure = (evidence.words[n].text for n in line)
        plain = not any(n in evidence.fact_at for n in line) and not any(map(str.isdigit, "".join(name)))
        named = 0 < len(name) <= _LONGEST_PRICE and evidence.forms[line[-2]] not in {"", *evidence.lexicon.leaning}
        return line in lines and named and plain and _FIGURE.fullmatch(figure) is not None

    for paragraph in evidence.paragraphs:
        for priced, group in groupby(paragraph, is_priced):
            alike = list(group)
            # "Week 1" and "Week 2" are names.
            if priced and len(alike) == len({tuple(evidence.forms[line.start : line[-1]]) for line in alike}) > 1:
                for line in alike:
                    yield line, [(line[:-1], ["label"]), (line[-1:], ["value"])]


def _bare_prices(evidence: Evidence, line: range) -> list[range]:
    """Those that close a line without a currency: "3.00 / 3.50". The "1,10" before "4.50" is a dish's codes."""
    last, found = evidence.words[line[-1]].text, list[range]()
    for index in reversed(line):
        word = evidence.words[index].text
        if DECIMAL.fullmatch(word) and word[-3] == last[-3] and index not in evidence.fact_at:
            found.insert(0, range(index, index + 1))
        elif word != "/" or not found:
            break
    return found


def _sections(
    evidence: Evidence, rows: dict[range, list[Decided]], free: set[range]
) -> Iterator[tuple[range, Decided]]:
    """Where blank lines part several groups, each opens with its heading, and a line under a dish describes it."""

    def is_headed(group: Sequence[range]) -> bool:
        first, priced = group[0], [line in rows for line in group]
        short = len(first) <= _LONGEST_HEADING and not has_stop(evidence.words[first[-1]].text)
        listed = len(group) > 2 and not any(priced[1:]) and all(len(line) <= _LONGEST_HEADING for line in group[1:])
        plain = listed and not any(
            evidence.kind_at(n) in ("date", "time", "phone", "link") for line in group for n in line
        )
        return first in free and short and (plain or (priced[:2] == [False, True]))

    headed = [group for group in evidence.paragraphs[1:] if is_headed(group)]
    for group in headed if len(headed) > 1 else ():
        yield group[0], (group[0], ["heading"])
        priced = [line for line in group[1:] if line in rows]
        for line in (line for line in group[1:] if line in free and line not in rows):
            text = " ".join(evidence.words[n].text for n in line)
            if not priced and not any(map(str.isdigit, text)):
                may_close = group is evidence.paragraphs[-1] and (len(line) > _LONGEST_ITEM or has_stop(text))
                yield line, (line, ["item", *CLOSING] if may_close else ["item"])
            elif priced and not (text.isupper() or text.endswith(":") or any(map(str.isdigit, text))):
                yield line, (line, DESCRIPTION if line.start < priced[-1].start else CLOSING)


def named_prices(evidence: Evidence) -> Iterator[range]:
    """The pieces of a sentence that is only a series of prices, each with its name: "56€ Adults | 44€ Children"."""
    starts = {amount.span.start for amount in evidence.amounts if amount.kind == "price"}
    for sentence in evidence.sentences[1:]:
        ends = [n + 1 for n in sentence[:-1] if evidence.gaps[n] is Gap.PAUSE and evidence.words[n].text[-1] != ":"]
        pieces = [range(*piece) for piece in pairwise([sentence.start, *ends, sentence.stop])]
        brackets = any("(" in evidence.words[n].text for n in sentence)
        named = (sum(n in starts for n in each) == 1 and len(each) <= _LONGEST_PRICE for each in pieces)
        lettered = (any(map(str.isalpha, "".join(evidence.forms[each.start : each.stop]))) for each in pieces)
        # "Tickets £6 / £4 at the door" may have two prices of one thing.
        slashes = (end for end in ends if evidence.words[end - 1].text == "/")
        paired = any(evidence.kind_at(end - 2) == "offer" and end in starts for end in slashes)
        if len(pieces) > 1 and not (brackets or paired) and all(named) and all(lettered):
            yield from pieces
