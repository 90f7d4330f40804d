"""Words and scores in, a heatmap out: as escaped HTML or as terminal text."""

import html
from collections.abc import Sequence
from dataclasses import dataclass

import regex

# Light enough at the hot end for dark text to keep 4.5:1.
RAMP = ((255, 252, 245), (255, 226, 168), (255, 173, 102), (244, 104, 72))
INK = "#1c1917"
_RIGHT_TO_LEFT = regex.compile(r"^[^\p{L}]*[\p{Arabic}\p{Hebrew}]")


@dataclass(frozen=True)
class HeatRow:
    """One text's scores. Scores that are only a ranking are rescaled to 0..1, and labelled so."""

    words: Sequence[str]
    scores: Sequence[float]
    label: str = ""
    probability: bool = True

    @property
    def values(self) -> list[float]:
        low, high = min(self.scores), max(self.scores)
        if self.probability:
            return [min(1.0, max(0.0, score)) for score in self.scores]
        return [(score - low) / (high - low) if high > low else 0.5 for score in self.scores]

    @property
    def right_to_left(self) -> bool:
        return _RIGHT_TO_LEFT.match(" ".join(self.words)) is not None


def scale_label(*rows: HeatRow) -> str:
    kinds = {row.probability for row in rows}
    if kinds == {True}:
        return "Chance of emphasis"
    return "Rank, rescaled within the text" if kinds == {False} else "Chance of emphasis, or rescaled rank"


def heat_rgb(value: float) -> tuple[int, ...]:
    position = value * (len(RAMP) - 1)
    step = min(int(position), len(RAMP) - 2)
    return tuple(round(a + (b - a) * (position - step)) for a, b in zip(RAMP[step], RAMP[step + 1], strict=True))


def heat_color(value: float) -> str:
    return "#{:02x}{:02x}{:02x}".format(*heat_rgb(value))


def heatmap_html(row: HeatRow, *, marked: Sequence[int] = ()) -> str:
    """The words, each shaded and with its value. `marked` words are bold."""
    cells = "".join(
        f'<span style="background:{heat_color(value)};color:{INK};padding:4px 7px 2px;border-radius:6px;'
        f'text-align:center;overflow-wrap:anywhere;font-weight:{700 if index in marked else 400}">{html.escape(word)}'
        f'<small style="display:block;font-size:.68em;font-weight:400">{value:.2f}</small></span>'
        for index, (word, value) in enumerate(zip(row.words, row.values, strict=True))
    )
    direction = "rtl" if row.right_to_left else "ltr"
    return f'<div dir="{direction}" style="display:flex;flex-wrap:wrap;gap:4px">{cells}</div>'


def scale_html(*rows: HeatRow) -> str:
    stops = ",".join(heat_color(step / (len(RAMP) - 1)) for step in range(len(RAMP)))
    return (
        f'<div style="display:flex;align-items:center;gap:8px;font-size:.78rem">{scale_label(*rows)}: 0'
        f'<span style="width:110px;height:9px;border-radius:5px;background:linear-gradient(90deg,{stops});'
        'outline:1px solid #0002"></span>1</div>'
    )


def heatmap_terminal(row: HeatRow, *, marked: Sequence[int], color: bool) -> str:
    """The shaded sentence (where there is colour), then a line per word: mark, value, bar, word."""
    cells = list(enumerate(zip(row.words, row.values, strict=True)))
    lines = [
        f"{'*' if index in marked else ' '} {value:.2f} {'#' * round(value * 20):<20} {word}"
        for index, (word, value) in cells
    ]
    if color:
        shaded = (
            "\x1b[{}38;2;28;25;23;48;2;{};{};{}m {} \x1b[0m".format("1;" * (index in marked), *heat_rgb(value), word)
            for index, (word, value) in cells
        )
        lines[:0] = ["".join(shaded), ""]
    return "\n".join([*lines, f"* emphasised. {scale_label(row)}, 0 to 1."])
