"""Results as escaped HTML. The classes are those of research.css."""

import base64
import math
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from emphasis_core.corpus.examples import Example
from emphasis_core.emphasis.heatmap import HeatRow, heat_color, heatmap_html
from emphasis_core.networks.spelling import as_printed
from emphasis_core.semeval.comparison import Run, top_words
from emphasis_core.semeval.metric import RANKS
from emphasis_core.semeval.word_maps import SPECIAL, WordMap


def heat_rows(example: Example, runs: Sequence[Run], index: int) -> list[HeatRow]:
    """People's row, if the text is labelled, then each scorer's."""
    words = [as_printed(token) for token in example.tokens]
    people = [HeatRow(words, example.gold, "People (gold)")] if example.gold else []
    return people + [HeatRow(words, run.scores[index], run.name, run.probability) for run in runs]


def text_panels(example: Example, runs: Sequence[Run], index: int, posters: Sequence[bytes] = ()) -> str:
    """The heatmaps side by side, each over its poster if `posters` has one for each of `heat_rows`."""
    badges = [""] * bool(example.gold) + [_badges(run, index) for run in runs]
    matches = [""] * bool(example.gold) + [_matches(run, index) if example.gold else "" for run in runs]
    panels = []
    for place, row in enumerate(heat_rows(example, runs, index)):
        ranked = top_words(row.words, row.scores, ties=bool(example.gold) and place == 0)
        top = " ".join(f"<span><i>{rank}</i>{escape(word)}</span>" for word, rank in ranked)
        panels.append(
            f"<section><h3>{escape(row.label)}{badges[place]}</h3>{heatmap_html(row)}"
            f'<div><p class="top"><em>Top words</em>{top}</p>{matches[place]}</div>'
            f"{_image(row.label, posters[place]) if posters else ''}</section>"
        )
    return f'<div class="panels{" with-posters" * bool(posters)}">{"".join(panels)}</div>'


def poster_row(labels: Sequence[str], posters: Sequence[bytes]) -> str:
    cells = (
        f"<figure><figcaption>{escape(label)}</figcaption>{_image(label, poster)}</figure>"
        for label, poster in zip(labels, posters, strict=True)
    )
    return f'<div class="poster-row">{"".join(cells)}</div>'


def _image(label: str, png: bytes) -> str:
    return f'<img alt="Poster: {escape(label)}" src="data:image/png;base64,{base64.b64encode(png).decode()}">'


def _badges(run: Run, index: int) -> str:
    seen = ' <span class="badge">seen in training</span>' * run.seen[index]
    return seen + ' <span class="badge plain">rank, rescaled</span>' * (not run.probability)


def _matches(run: Run, index: int) -> str:
    return figures((f"Match {m}", number(value, 2)) for m, value in zip(RANKS, run.matches[index], strict=True))


def number(value: float | None, places: int = 3) -> str:
    return "–" if value is None or math.isnan(value) else f"{value:.{places}f}"


def figures(pairs: Iterable[tuple[str, str]], *, large: bool = False) -> str:
    cells = "".join(f"<div><dt>{escape(name)}</dt><dd>{escape(value)}</dd></div>" for name, value in pairs)
    return f'<dl class="figures{" large" * large}">{cells}</dl>'


def labels_table(example: Example) -> str:
    """The IDS paper's Table 1: a row for each word, and a column for each person."""
    people = "".join(f"<th>A{person}</th>" for person in range(1, len(example.labels[0]) + 1))
    rows = [
        f"<tr><th>{escape(as_printed(token))}</th>"
        + "".join(f'<td class="{"off" if label == "O" else "on"}">{label}</td>' for label in labels)
        + f"<td>{share:.2f}</td></tr>"
        for token, labels, share in zip(example.tokens, example.labels, example.gold, strict=True)
    ]
    head = f"<tr><th>Word</th>{people}<th>Share</th></tr>"
    return f'<div class="scroll"><table class="votes">{head}{"".join(rows)}</table></div>'


def attention_table(found: WordMap) -> str:
    """The IDS paper's Figures 1 and 2. Special tokens draw most attention, so they are left out of the shading."""
    names = [escape(as_printed(label)) for label in found.labels]
    peak = max(
        value for row in found.rows for label, value in zip(found.labels, row, strict=True) if label not in SPECIAL
    )

    def cell(label: str, value: float) -> str:
        look = 'class="special"' if label in SPECIAL else f'style="background:{heat_color(value / (peak or 1))}"'
        return f"<td {look}>{value:.2f}</td>"

    head = "".join(f"<th><span>{name}</span></th>" for name in names)
    body = "".join(
        f'<tr class="{"read" * (place == found.read)}"><th>{name}</th>{"".join(map(cell, found.labels, row))}</tr>'
        for place, (name, row) in enumerate(zip([*names, "Mean"], found.rows, strict=True))
    )
    return f'<div class="scroll"><table class="map"><tr><th>from ↓ to →</th>{head}</tr>{body}</table></div>'


def interval_chart(rows: Sequence[dict[str, Any]], *, step: float) -> str:
    """A line for each system, with the paper's score and ours with its interval. A line opens to show its command."""
    values = [row["paper"] for row in rows if row["paper"]]
    values += [end for row in rows if row["ours"] for end in row["ours"]["interval"]]
    first, last = math.floor(min(values) / step), math.ceil(max(values) / step)

    def at(value: float) -> float:
        return round(100 * (value / step - first) / (last - first), 2)

    ticks = "".join(
        f'<span style="left:{at(tick * step)}%">{tick * step:.2f}</span>' for tick in range(first, last + 1)
    )
    lines = [f'<div class="line axis"><b></b><div class="track">{ticks}</div><b>Paper</b><b>Ours</b></div>']
    for row in rows:
        ours = row["ours"]
        marks = f'<i class="theirs" style="left:{at(row["paper"])}%"></i>' if row["paper"] else ""
        about = escape(row["differs"])
        if ours:
            low, high = ours["interval"]
            marks += f'<i class="range" style="left:{at(low)}%;right:{100 - at(high):.2f}%"></i>'
            marks += f'<i class="ours" style="left:{at(ours["score"])}%"></i>'
            about = f"95% interval {low:.3f} to {high:.3f}. {about}."
        lines.append(
            f'<details class="{"" if ours else "absent"}"><summary class="line"><span>{escape(row["system"])}</span>'
            f'<div class="track">{marks}</div><span>{number(row["paper"])}</span>'
            f"<b>{number(ours['score']) if ours else 'not run'}</b></summary>"
            f"<p>{about} <code>{escape(row['command'])}</code></p></details>"
        )
    return f'<div class="chart" style="--steps:{last - first}">{"".join(lines)}</div>'
