"""The blocks that hold rows, under their headings, and in several columns where that saves much height."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby

from emphasis_core.poster.layout.kit.color_codes import GREEN, RED
from emphasis_core.poster.layout.kit.core import Frame, Laid, Node, lay_all
from emphasis_core.poster.layout.kit.entries import Shared, captioned, entries
from emphasis_core.poster.layout.kit.lists import items
from emphasis_core.poster.layout.kit.ornaments import bar
from emphasis_core.poster.layout.kit.records import has_room, record
from emphasis_core.poster.layout.kit.settings import Setting, is_running
from emphasis_core.poster.layout.kit.stacks import padded, side_by_side, stack, stacked
from emphasis_core.poster.layout.kit.tables import table
from emphasis_core.poster.layout.kit.text import paragraph
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.reading.blocks import Block, Entries, Entry, Listing, Section, Table, pruned, rows_of, runs_of

LISTED = (Section, Listing, Entries, Table)
Flow = Callable[[Stage, Sequence[Passage]], Node]
"""Sets the passages of any other blocks."""
_NARROWEST_COLUMN = 6.9
"""In ems of the text. Each of three or more needs half as much again."""
_SAVING = 0.68
"""The share of one column's height below which several are better."""
_CUT_IN_SECTION = 2.5
"""How many rows of imbalance are better than a cut inside a section."""
_WORTH_OF_TIERS = 1.22
"""How much taller than even columns sections may be, if they are then whole and start level."""
_MOST_ON_CARD, _LONGEST_WHOLE_TABLE = 4, 14
_MOST_TOLD = 12
"""How many words of running text a card may have."""
_REMARK = Setting(3.6, accent="all")


def sections(stage: Stage, blocks: Sequence[Block], flow: Flow) -> Node:
    inner = [each for block in blocks for each in (block.blocks if isinstance(block, Section) else [block])]
    shared = Shared(
        stage.copy, [entry for each in inner if isinstance(each, Entries) for entry in each.entries], _scale(stage)
    )

    cards = _carded(stage, blocks)

    def column(own: Sequence[Block], air: float) -> Node:
        nodes = list(_nodes(stage, own, shared, flow, cards))
        return lambda frame, width: stacked(lay_all(nodes, frame, width), _between(frame, carded=bool(cards)), air)

    single, count = column(blocks, 0.8), sum(len(rows_of(block)) for block in blocks)
    wide = bool(cards) and not stage.wide
    tables = [each for each in inner if isinstance(each, Table) and len(each.rows) > count / 2]
    wide |= any(len(each.rows[0]) > 2 or len(each.rows) <= _LONGEST_WHOLE_TABLE for each in tables)
    if wide or count < (5 if stage.wide else 9):
        return single
    if len(blocks) == 1 and isinstance(blocks[0], Section) and (heading := stage.copy.of(blocks[0].heading)):
        # The one heading stands above all columns.
        return stack(_heading(stage, heading, shared.scale), sections(stage, blocks[0].blocks, flow), gap=2.6)
    options = [
        [column(own, 0.3) for own in _cut(stage, blocks, number)]
        for number in (2, 3, 4)[: 1 + (count > 11) + (count > 40)]
    ]

    whole = [column([block], 0.3) for block in blocks] if all(isinstance(each, Section) for each in blocks) else []

    def lay(frame: Frame, width: float) -> Laid | None:
        gap = min(max(frame.space(6), 1.6 * frame.type_size(4.2)), 0.065 * width)
        fitting = [
            each
            for each in options
            if (width + gap) / len(each) - gap
            >= _NARROWEST_COLUMN * min(frame.type_size(4.2), 4.2 * stage.unit) * (1 + 0.5 * (len(each) > 2))
            and shared.suits(frame, (width + gap) / len(each) - gap)
        ]
        # A long list needs no trial in one column.
        best = single(frame, width) if count < 24 or not fitting else None
        for columns in fitting if best else fitting[-1:]:
            if best and best.height < 0.45 * stage.safe.height:
                break
            each = (width + gap) / len(columns) - gap
            laid = [own for node in columns if (own := node(frame.aligning("start"), each))]
            if len(laid) < len(columns) or any(own.width > each + 1e-3 for own in laid):
                continue
            several = _abreast(frame, laid, each, gap)
            tiers = _in_tiers(frame, whole, len(columns), each, gap) if whole else None
            several = tiers if tiers and tiers.height < _WORTH_OF_TIERS * several.height else several
            if not best or (several.height < _SAVING * best.height and several.detail >= 0.85 * best.detail):
                best = padded(several, 0, 0, 0.4 * _between(frame, carded=False))
        return best or single(frame, width)

    return lay


def _abreast(frame: Frame, columns: Sequence[Laid], width: float, gap: float) -> Laid:
    """Columns grow by one share, so that their rows keep one pitch."""
    laid = side_by_side(frame, [replace(each, grow=None) for each in columns], [width] * len(columns), gap, 0)

    def grow(height: float) -> Laid:
        grown = [each.grown(each.height * height / laid.height) for each in columns]
        return side_by_side(frame, [replace(each, grow=None) for each in grown], [width] * len(columns), gap, 0)

    return replace(laid, grow=grow)


def _in_tiers(frame: Frame, nodes: Sequence[Node], count: int, width: float, gap: float) -> Laid | None:
    """Whole sections, `count` abreast, if they fill more than one tier."""
    if len(nodes) % count or len(nodes) == count:
        return None
    laid = lay_all(nodes, frame.aligning("start"), width)
    if len(laid) < len(nodes) or any(each.width > width + 1e-3 for each in laid):
        return None
    tiers = [_abreast(frame, laid[start : start + count], width, gap) for start in range(0, len(laid), count)]
    return stacked(tiers, _between(frame, carded=False), 0.3)


def _scale(stage: Stage) -> float:
    """Rows and items are the content of a table or a list, and a few of them are set large."""
    count = stage.copy.count("label", "item")
    if stage.purpose in ("table", "list") or stage.copy.columns:
        return 1.3 if count <= 5 else 1.15 if count <= 8 else 1.05
    return 1.14 if stage.purpose == "advert" and count <= 5 else 1.0


def _between(frame: Frame, *, carded: bool) -> float:
    """Text gives way later than space does, so the gap above a heading follows the text."""
    return frame.gap(2.6) if carded and has_room(frame) else max(frame.space(5), 1.15 * frame.type_size(4.2))


def _carded(stage: Stage, blocks: Sequence[Block]) -> dict[int, int]:
    """The number of each section by its first row, if they are a few brief records and no price list."""
    own = [block for block in blocks if isinstance(block, Section)]
    rows = [row for block in own for row in rows_of(block)]
    priced = any(isinstance(row, Entry) and row.value and row.value.amounts for row in rows)
    tabled = any(isinstance(each, Table) for block in own for each in block.blocks)
    brief = all(block.heading and block.blocks and len(rows_of(block)) <= _MOST_ON_CARD for block in own)
    # Cards are for records of one kind, and not for the subheadings of a story.
    told = sum(len(run.span) for run in runs_of(own) if run.role in ("body", "note", "action"))
    brief = brief and (stage.purpose == "table" or told <= _MOST_TOLD * len(own))
    if len(own) < 2 or priced or tabled or not brief or stage.low_ink or stage.manner.items == "cards":
        return {}
    denied = [bool((heading := stage.copy.of(block.heading)) and heading.negated) for block in own]
    # Beside what is forbidden, what is allowed must not be the red one.
    numbers = [RED if each else GREEN for each in denied] if sorted(denied) == [False, True] else range(len(own))
    return {id(rows_of(block)[0]): number for number, block in zip(numbers, own, strict=True)}


def _nodes(stage: Stage, blocks: Sequence[Block], shared: Shared, flow: Flow, cards: dict[int, int]) -> Iterator[Node]:
    copy = stage.copy
    for listed, group in groupby(blocks, lambda block: isinstance(block, LISTED)):
        own = list(group)
        if not listed:
            yield flow(stage, [passage for run in runs_of(own) if (passage := copy.of(run))])
        for block in own:
            match block:
                case Section():
                    heading = copy.of(block.heading)
                    below = stack(*_nodes(stage, block.blocks, shared, flow, {}), gap=2.6, air=0.3)
                    if heading and (number := cards.get(id(rows_of(block)[0]))) is not None:
                        yield record(heading, below, number)
                    else:
                        yield stack(_heading(stage, heading, shared.scale) if heading else None, below, gap=2.2)
                case Listing():
                    yield items([passage for run in block.items if (passage := copy.of(run))], shared.scale)
                case Entries() if (
                    len(shared.entries) <= 2
                    and not (copy.columns or is_running(stage))
                    and stage.purpose in ("table", "notice")
                ):
                    yield captioned(shared, block.entries)
                case Entries():
                    yield entries(shared, block.entries)
                case Table():
                    yield table(stage, block, shared.scale)


def _heading(stage: Stage, heading: Passage, scale: float) -> Node:
    """The several sections of a menu each stand under a rule."""
    lined = stage.copy.count("heading") > 1 and stage.manner.rows == "leaders" and stage.copy.count("label")
    words, remark = _parted_at_bracket(heading)
    below = paragraph(remark, setting=_REMARK) if remark else None
    return stack(paragraph(words, scale=scale * 1.08), below, bar(1000, 0.25) if lined else None, gap=1)


def _parted_at_bracket(heading: Passage) -> tuple[Passage, Passage | None]:
    """A heading, and a long remark in brackets that ends it."""
    tokens = heading.tokens
    cut = next((n for n, token in enumerate(tokens) if n and token.text.startswith("(")), len(tokens))
    if len(tokens) - cut < 2 or not tokens[-1].text.endswith(")") or any(token.chosen for token in tokens):
        return heading, None
    return replace(heading, tokens=tokens[:cut]), replace(heading, tokens=tokens[cut:], bullet=None)


def weighed_rows(blocks: Sequence[Block]) -> list[tuple[object, float, bool]]:
    """Each row with about how many lines it takes, and whether it opens a block."""
    found: list[tuple[object, float, bool]] = []
    for block in blocks:
        for number, row in enumerate(rows_of(block)):
            words = sum(len(run.span) for run in runs_of(row))
            heading = 1.6 * (isinstance(block, Section) and not number)
            found.append(
                (row, heading + 1 + 0.7 * len(getattr(row, "description", ())) + max(0, words - 7) / 7, not number)
            )
    return found


def _cut(stage: Stage, blocks: Sequence[Block], count: int) -> list[tuple[Block, ...]]:
    """Columns of about one height, cut between sections where that is nearly as even."""
    rows = weighed_rows(blocks)
    above = list(accumulate((weight for _, weight, _ in rows), initial=0.0))
    cuts = [0]
    for number in range(1, count):
        even = above[-1] * number / count + 0.25
        places = range(cuts[-1] + 1, len(rows) - (count - 1 - number))
        cuts.append(min(places, key=lambda n: abs(above[n] - even) + _CUT_IN_SECTION * (not rows[n][2])))
    columns = (
        {id(row) for row, _, _ in rows[start:end]} for start, end in zip(cuts, [*cuts[1:], len(rows)], strict=True)
    )
    return [pruned(blocks, lambda row, own=own: id(row) in own) for own in columns]  # type: ignore[misc]
