"""The tree of blocks that a text is read into. A poster sets these, and looks for no meaning of its own."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, Literal

from emphasis_core.reading.dates import Date, find_dates

Role = Literal[
    "title",
    "kicker",
    "subtitle",
    "body",
    "heading",
    "item",
    "label",
    "value",
    "when",
    "where",
    "price",
    "old-price",
    "action",
    "credit",
    "note",
    "name",
]
AmountKind = Literal["price", "former", "saving", "threshold"]
ROWS: tuple[Role, ...] = ("label", "value")
PRICES: tuple[Role, ...] = ("price", "old-price")
FACTS: tuple[Role, ...] = ("when", "where", *PRICES)
TIMED = ("date", "time", "range")
"""The kinds of phrase that say when."""


@dataclass(frozen=True)
class Amount:
    span: range
    kind: AmountKind
    """A threshold is the amount of a condition: "when you spend £50"."""
    value: float | None
    """None for a deal in words, such as "half price"."""
    currency: str
    leads: bool = False
    """Whether it may be set large. Those that lead are of equal rank."""


@dataclass(frozen=True)
class Dated:
    """A date, or a range of dates, as it was typed."""

    span: range
    text: str
    language: str

    @property
    def dates(self) -> tuple[Date, ...]:
        """Parsed when asked for, since a language's calendar takes long to load."""
        return tuple(each.date for each in find_dates(self.text, self.language))


@dataclass(frozen=True)
class Run:
    """Words that are set together, in one role. Its span may hold words that are not printed."""

    role: Role
    span: range
    size: float = 1.0
    fixed: bool = False
    """Whether the user gave it its role or its limits."""
    twin: bool = False
    runs_on: bool = False
    """Whether it carries on the sentence of the run before it."""
    completes: bool = False
    """Whether that run ends in a word such as "to", and so says little without this one."""
    amounts: tuple[Amount, ...] = ()
    dates: tuple[Dated, ...] = ()
    strong: frozenset[int] = frozenset()
    """The words of the facts that stand within its sentences."""
    struck: frozenset[int] = frozenset()
    ruled: bool = False
    """Whether a rule was typed above it."""
    nested: bool = False
    """Whether it is an item that was indented under another."""
    field: range = range(0)
    """The words that name it, such as "When:", if it is one of several lines that are typed so."""


@dataclass(frozen=True)
class Head:
    title: tuple[Run, ...]
    """With the same in any second language."""
    subtitle: Run | None = None
    opens: int = 0
    """The first word that stands above the title. Any before it are too many for that, and follow the head."""


@dataclass(frozen=True)
class Status:
    """A change of plan that overrules the title, and is set as large."""

    run: Run
    stress: range
    """The words that say what changed, such as "postponed until 12 July"."""


@dataclass(frozen=True)
class Paragraph:
    run: Run
    closes: bool = False
    """Whether it is one of the call, the credit and the small print at the end."""


@dataclass(frozen=True)
class Fact:
    """When or where."""

    run: Run
    moves: bool = False
    """Whether it reads the same wherever it stands."""
    day: range | None = None
    """The words of the text's one date, if they open the run."""


@dataclass(frozen=True)
class Offer:
    """Prices that were typed together, with any former ones."""

    runs: tuple[Run, ...]
    moves: bool = False
    alone: bool = False
    """Whether it is the text's one price, and may stand apart from the other facts."""
    minor: bool = False
    """Whether it would pass for the text's main price if it were large, as an extra or a further deal would."""


@dataclass(frozen=True)
class Listing:
    items: tuple[Run, ...]


@dataclass(frozen=True)
class Entry:
    name: Run
    codes: Run | None = None
    """Such as "(V, GF)" or the numbers of allergens."""
    description: tuple[Run, ...] = ()
    value: Run | None = None


@dataclass(frozen=True)
class Entries:
    entries: tuple[Entry, ...]


Row = tuple[Run | None, ...]


@dataclass(frozen=True)
class Table:
    header: Row | None
    rows: tuple[Row, ...]
    """All of one length. None is an empty cell."""


@dataclass(frozen=True)
class Form:
    """One line of a form: its words, and the lines to write on between them."""

    runs: tuple[Run, ...]


@dataclass(frozen=True)
class Signs:
    """A row of repeated signs, such as the stamps of a loyalty card."""

    run: Run


@dataclass(frozen=True)
class Stub:
    """A line of a ticket or a voucher that only numbers it, or says whom it admits."""

    run: Run
    serial: bool


@dataclass(frozen=True)
class Section:
    heading: Run | None
    """None where it carries on from another page or column."""
    blocks: "tuple[Block, ...]"


Block = Head | Status | Paragraph | Fact | Offer | Listing | Entries | Table | Form | Signs | Stub | Section


def runs_of(node: Any) -> Iterator[Run]:
    """All runs of a block, or of any part or sequence of blocks."""
    if isinstance(node, Run):
        yield node
    elif isinstance(node, tuple | list):
        for each in node:
            yield from runs_of(each)
    elif is_dataclass(node):
        for field in fields(node):
            yield from runs_of(getattr(node, field.name))


def rows_of(block: Block) -> list[Any]:
    """The pieces between which a block may be cut. A heading and a header are none: they stay with what follows."""
    match block:
        case Section():
            return [row for each in block.blocks for row in rows_of(each)] or [block]
        case Listing():
            return list(block.items)
        case Entries():
            return list(block.entries)
        case Table():
            return list(block.rows)
    return [block]


def pruned(blocks: Iterable[Block], wanted: Callable[[Any], bool]) -> tuple[Block, ...]:
    """The blocks with only the wanted rows. A table keeps its header, and a section its heading with its first row."""
    kept: list[Block] = []
    for block in blocks:
        rows = [row for row in rows_of(block) if wanted(row)]
        match block:
            case _ if not rows:
                continue
            case Section() if block.blocks:
                opens = rows[0] is rows_of(block)[0]
                kept.append(Section(block.heading if opens else None, pruned(block.blocks, wanted)))
            case Listing():
                kept.append(Listing(tuple(rows)))
            case Entries():
                kept.append(Entries(tuple(rows)))
            case Table():
                kept.append(replace(block, rows=tuple(rows)))
            case _:
                kept.append(block)
    return tuple(kept)


def mapped(node: Any, change: Callable[[Run], Run]) -> Any:
    """A block, or any part or sequence of blocks, with each run changed."""
    if isinstance(node, Run):
        return change(node)
    if isinstance(node, tuple):
        return tuple(mapped(each, change) for each in node)
    if is_dataclass(node) and not isinstance(node, type):
        return replace(node, **{field.name: mapped(getattr(node, field.name), change) for field in fields(node)})
    return node
