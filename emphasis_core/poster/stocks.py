"""Where the pieces lie on a sheet: a label stock by its name or its measurements, or plain paper that is cut up."""

import re
from dataclasses import dataclass, replace

from emphasis_core.errors import EmphasisError
from emphasis_core.io.terminal import plain
from emphasis_core.poster.design import Design
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.sizes import MM_PER_INCH, find_size, size_name

Pair = tuple[float, float]
_SLACK = 0.3
"""By how many millimetres pieces may pass the sheet's edge, since sizes are published rounded."""
UNPRINTED_MM = 5.0
"""The edge of the paper that an office printer leaves white."""
_UNITS = {"mm": 1, "cm": 10, "in": MM_PER_INCH}
_NUMBER = r"\d{1,5}(?:\.\d{1,9})?"
_PAIR = rf"({_NUMBER})x({_NUMBER})"
_MEASURED = re.compile(rf"(.+?) (\d{{1,3}})x(\d{{1,3}}) {_PAIR}(mm|cm|in)((?: (?:margin|gap) {_PAIR}(?:mm|cm|in)?)*)")
_EXTRA = re.compile(rf"(margin|gap) {_PAIR}(mm|cm|in)?")
EXAMPLE = "a4 3x7 63.5x38.1mm gap 2.5x0 margin 7.25x15.15"

LABELS = {
    "L7160": "a4 3x7 63.5x38.1mm gap 2.54x0",
    "L7163": "a4 2x7 99.1x38.1mm gap 2.5x0",
    "L7165": "a4 2x4 99.1x67.7mm gap 2.5x0",
    "5160": "letter 3x10 2.625x1in gap 0.125x0",
    "5163": "letter 2x5 4x2in gap 0.1875x0",
    "5164": "letter 2x3 4x3.33333in gap 0.1875x0",
}
"""Avery's stocks. On each of them the labels lie in the middle of the sheet."""


@dataclass(frozen=True, kw_only=True)
class Stock:
    """Lengths are in millimetres, across and then down."""

    paper: str
    """The name of the sheet's size."""
    piece: str
    """The name of a piece's size, as it is read."""
    counts: tuple[int, int]
    margin: Pair
    """From the sheet's top left corner to that of the first piece."""
    gap: Pair
    die_cut: bool
    """Whether the pieces are labels, which need no cutting."""
    turned: bool = False
    """Whether the pieces lie on their side."""
    first: int = 1
    """The first place on the first sheet that is printed on, counted row by row."""

    @property
    def places(self) -> list[Box]:
        """Row by row."""
        width, height = _millimetres(self.piece)[:: -1 if self.turned else 1]
        first = Box(0, 0, width, height).moved(*self.margin)
        across, down = width + self.gap[0], height + self.gap[1]
        return [first.moved(x * across, y * down) for y in range(self.counts[1]) for x in range(self.counts[0])]

    @property
    def description(self) -> str:
        width, height = _millimetres(self.piece)
        kind = "label" if self.die_cut else "piece"
        count = len(self.places)
        return f"{count} {kind}{'s' * (count > 1)} of {width:.4g} x {height:.4g} mm on each {self.paper} sheet"

    @property
    def advice(self) -> str:
        clipped = not self.die_cut and min(self.margin) < UNPRINTED_MM - 1
        edge = f" The pieces reach the paper's edge, where most printers leave about {UNPRINTED_MM:.0f} mm white."
        return "Print at actual size (100%)." + edge * clipped

    def design_for(self, design: Design) -> Design:
        """The design of one piece. A label's ground runs over its edge, since no printer feeds exactly."""
        return replace(design, size=self.piece, per_sheet=1, crop_marks=False, bleed=design.bleed or self.die_cut)


def find_stock(name: str, design: Design, *, first: int = 1) -> Stock:
    """A label stock sets the pieces' size. Plain paper takes as many pieces of the design's size as fit."""
    text = re.sub(r" ?[x×] ?(?=\d)", "x", " ".join(re.sub(r"[,;:=]", " ", str(name).lower()).split()))
    text = re.sub(r"(?<=\d) (?=(?:mm|cm|in)\b)", "", text)
    if known := LABELS.get(text.removeprefix("avery").strip(" -").upper()):
        text = known
    measured = _MEASURED.fullmatch(text)
    stock = _measured(measured) if measured else _cut_from(_paper(str(name)), design)
    if isinstance(first, bool) or not isinstance(first, int) or not 1 <= first <= len(stock.places):
        raise EmphasisError(f"This sheet has no label {first!r}. Start at one from 1 to {len(stock.places)}.")
    return replace(stock, first=first)


def _paper(name: str) -> str:
    try:
        if find_size(name).paper_mm:
            return size_name(name)
    except EmphasisError:
        pass
    raise EmphasisError(
        f"There is no sheet called {plain(name[:80])!r}. Give a paper size such as a4 or letter, one of Avery's "
        f"{', '.join(LABELS)}, or the paper, the columns and rows, and the labels' size, as in {EXAMPLE!r}."
    )


def _millimetres(name: str) -> Pair:
    if (sides := find_size(name).paper_mm) is None:
        raise EmphasisError(
            f"The size {name} is in pixels, so it cannot be laid on paper. Give the size of one piece in mm or inches, "
            "such as a6 or 85x55mm."
        )
    return sides


def _measured(match: re.Match[str]) -> Stock:
    paper, counts, unit = _paper(match[1]), (int(match[2]), int(match[3])), match[6]
    piece = size_name(f"{match[4]}x{match[5]}{unit}")
    given = {
        kind: (float(across) * _UNITS[own or unit], float(down) * _UNITS[own or unit])
        for kind, across, down, own in _EXTRA.findall(match[7])
    }
    gap = given.get("gap", (0.0, 0.0))
    spare = _spare(_millimetres(paper), _millimetres(piece), counts, gap)
    margin = given.get("margin", (max(0, spare[0] / 2), max(0, spare[1] / 2)))
    if 0 in counts or min(spare[0] - margin[0], spare[1] - margin[1]) < -_SLACK:
        raise EmphasisError(
            f"{counts[0]} columns and {counts[1]} rows of {piece} labels, with their gaps and margins, do not fit "
            f"{paper} paper. Give each pair across and then down, as in {EXAMPLE!r}."
        )
    return Stock(paper=paper, piece=piece, counts=counts, margin=margin, gap=gap, die_cut=True)


def _cut_from(paper: str, design: Design) -> Stock:
    """Pieces touch, so that one cut parts two of them, unless each has a bleed."""
    sheet, sides = _millimetres(paper), _millimetres(design.size)
    gap = 2 * find_size(design.size).bleed_mm * design.bleed

    def laid(turned: bool) -> Stock:
        piece = (sides[1], sides[0]) if turned else sides
        columns, rows = (int((room + _SLACK) // (side + gap)) for room, side in zip(sheet, piece, strict=True))
        across, down = _spare(sheet, piece, (columns, rows), (gap, gap))
        return Stock(
            paper=paper,
            piece=design.size,
            counts=(columns, rows),
            margin=(across / 2, down / 2),
            gap=(gap, gap),
            die_cut=False,
            turned=turned,
        )

    stock = max(laid(False), laid(True), key=lambda each: len(each.places))
    if not stock.places:
        size = design.size + " with its bleed" * design.bleed
        raise EmphasisError(f"A piece of {size} does not fit {paper} paper. Choose a smaller size or a larger sheet.")
    return stock


def _spare(sheet: Pair, piece: Pair, counts: tuple[int, int], gap: Pair) -> Pair:
    across, down = (sheet[at] - counts[at] * (piece[at] + gap[at]) + gap[at] for at in (0, 1))
    return across, down
