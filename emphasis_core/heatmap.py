"""Words and scores in, a heatmap out: as escaped HTML, as terminal text, or as a matplotlib figure."""

import html
import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import regex

if TYPE_CHECKING:
    from matplotlib.figure import Figure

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


def heatmap_figure(*rows: HeatRow) -> "Figure":
    """The rows one under another, wrapped, over one colour scale."""
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.cm import ScalarMappable
    from matplotlib.colors import LinearSegmentedColormap
    from matplotlib.figure import Figure
    from matplotlib.patches import Rectangle

    from emphasis_core.plot_fonts import plot_font

    width, margin, cell = 8.0, 0.3, 0.56  # inches, which are also the axes' units
    figure = Figure(figsize=(width, 1), dpi=200)
    renderer = FigureCanvasAgg(figure).get_renderer()
    axes = figure.add_axes((0, 0, 1, 1))
    axes.set_axis_off()
    style: dict[str, Any] = {"color": INK, "parse_math": False, "va": "center"}
    y = margin
    for row in rows:
        if row.label:
            axes.text(margin, y + 0.1, row.label, fontproperties=plot_font(row.label, 10), **style)
            y += 0.28
        x = margin
        for word, value in zip(row.words, row.values, strict=True):
            label = axes.text(0, 0, word, ha="center", fontproperties=plot_font(word, 14), **style)
            natural = label.get_window_extent(renderer).width / figure.dpi
            fitted = min(natural, width - 2 * margin - 0.2)
            label.set_fontsize(14 * fitted / natural if natural else 14)
            span = max(fitted + 0.16, 0.42)
            if x + span > width - margin:
                x, y = margin, y + cell + 0.05
            left = width - x - span if row.right_to_left else x
            axes.add_patch(Rectangle((left, y), span, cell, facecolor=heat_color(value), linewidth=0))
            label.set_position((left + span / 2, y + 0.21))
            axes.text(left + span / 2, y + 0.45, f"{value:.2f}", ha="center", fontsize=7.5, **style)
            x += span + 0.04
        y += cell + 0.2
    height = y + 0.7
    figure.set_size_inches(width, height)
    axes.set(xlim=(0, width), ylim=(height, 0))
    colors = LinearSegmentedColormap.from_list("emphasis", [tuple(c / 255 for c in stop) for stop in RAMP])
    strip = figure.add_axes((margin / width, 0.55 / height, 0.35, 0.11 / height))
    bar = figure.colorbar(ScalarMappable(cmap=colors), cax=strip, orientation="horizontal")
    bar.set_label(scale_label(*rows), fontsize=8)
    strip.tick_params(labelsize=7)
    return figure


def figure_bytes(figure: "Figure", format: str = "png") -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format=format)
    return buffer.getvalue()
