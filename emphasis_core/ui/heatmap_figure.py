"""A heatmap as a matplotlib figure, for download."""

import io
from typing import TYPE_CHECKING, Any

from emphasis_core.emphasis.heatmap import INK, RAMP, HeatRow, heat_color, scale_label

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def heatmap_figure(*rows: HeatRow) -> "Figure":
    """The rows one under another, wrapped, over one colour scale."""
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.cm import ScalarMappable
    from matplotlib.colors import LinearSegmentedColormap
    from matplotlib.figure import Figure
    from matplotlib.patches import Rectangle

    from emphasis_core.ui.plot_fonts import plot_font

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
