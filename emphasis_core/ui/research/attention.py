"""One head's attention between the words of a typed text, and how every head of its model scores."""

from typing import Any

import streamlit as st

from emphasis_core.emphasis.heatmap import HeatRow, heatmap_html, scale_html
from emphasis_core.networks.repos import size_label
from emphasis_core.networks.spelling import as_printed
from emphasis_core.scorers.catalog import DEFAULT_HEAD, built_in_scores
from emphasis_core.scorers.heads import METHODS, Head
from emphasis_core.semeval.papers import IDS_EXAMPLE, IDS_MODELS
from emphasis_core.semeval.results import stored_heads, stored_searches
from emphasis_core.semeval.word_maps import is_stored, map_tokens, word_map
from emphasis_core.ui.fetching import require_scorer
from emphasis_core.ui.frame import friendly_errors, show_note
from emphasis_core.ui.research.markup import attention_table
from emphasis_core.ui.research.shared import heading, section
from emphasis_core.ui.research.view import View, open_view

NAMES = {head.model: name for name, _, head in IDS_MODELS}
DEFAULTS = {"text": " ".join(IDS_EXAMPLE.tokens), "model": DEFAULT_HEAD.model, "layer": "", "head": "", "method": ""}
READINGS = {
    "Words2Target": "A word's score is the mean attention that it gets: the outlined row.",
    "CLS2Target": "A word's score is the attention that it gets from [CLS]: the outlined row.",
    "SEP2Target": "A word's score is the attention that it gets from [SEP]: the outlined row.",
}


def show_attention() -> None:
    heading("Attention", "Some attention heads pick out the important words with no training at all.")
    view = open_view("attention", DEFAULTS)
    text = view["text"]
    st.text_input("Text", text, **view.bound("text", text))
    head = _choose_head(view)
    view.show_in_address()
    left, right = st.columns(2, gap="large")
    with left, friendly_errors():
        section("Word by word", READINGS[head.method])
        _map(text, head)
    with right:
        scores = stored_heads(head.model)
        rank = list(scores).index(head) + 1
        section("Every head, by layer", f"This one scores {scores[head]:.4f} on dev: number {rank} of {len(scores)}.")
        st.vega_lite_chart(spec=_layer_plot(scores, head), width="stretch")
        show_note(
            "Each dot is a head and method that beats random scores. As in the IDS paper, the heads are ranked on dev "
            "itself, which flatters the best of them."
        )


def _choose_head(view: View) -> Head:
    searches = stored_searches()
    model = view.choice("model", searches)
    best, grids = next(iter(stored_heads(model))), searches[model]["scores"]
    grid = grids[best.method]
    menus = {
        "layer": ([str(layer) for layer in range(1, len(grid) + 1)], best.layer),
        "head": ([str(head) for head in range(1, len(grid[0]) + 1)], best.head),
        "method": ([method for method in METHODS if method in grids], best.method),
    }
    chosen = {name: view.choice(name, options, str(default)) for name, (options, default) in menus.items()}
    with st.container(horizontal=True, key="head_choice"):
        # Each model starts at its best head.
        view.menu("Model", "model", {name: _model_label(name) for name in searches}, model, resets=menus)
        for name, (options, _) in menus.items():
            view.menu(name.capitalize(), name, {each: each for each in options}, chosen[name])
    return Head(model, int(chosen["layer"]), int(chosen["head"]), chosen["method"])


def _model_label(model: str) -> str:
    return f"{NAMES[model]} · {size_label(stored_searches()[model]['download_mb'])}"


def _map(text: str, head: Head) -> None:
    map_tokens(text)
    if not (is_stored(text, head) or require_scorer(Head(head.model, 1, 1).name, called=NAMES[head.model])):
        return
    with st.spinner("Loading the model"):
        found = word_map(text, head)
    st.html(attention_table(found))
    row = HeatRow([as_printed(token) for token, _ in found.scores], [score for _, score in found.scores], "", False)
    st.html(heatmap_html(row))
    st.html(scale_html(row))


def _layer_plot(scores: dict[Head, float], chosen: Head) -> dict[str, Any]:
    """The IDS paper's Figure 3, as a Vega-Lite specification."""
    baselines = built_in_scores()
    dots = [
        {"Layer": head.layer, "Head": head.head, "Method": head.method, "Score": score, "chosen": head == chosen}
        for head, score in scores.items()
        if score > baselines["random"] or head == chosen
    ]
    layers = list(range(1, max(head.layer for head in scores) + 1))
    x = {
        "field": "Layer",
        "type": "ordinal",
        "scale": {"domain": layers},
        "axis": {"labelAngle": 0, "labelOverlap": True},
    }
    y = {
        "field": "Score",
        "type": "quantitative",
        "scale": {"zero": False, "nice": False, "padding": 14},
        "title": "Dev score",
    }
    color = {
        "field": "Method",
        "scale": {"domain": METHODS, "range": ["#c2361c", "#1d5fa8", "#d99a00"]},
        "legend": {"orient": "top", "title": None},
    }
    beside = {"field": "Method", "scale": {"domain": METHODS, "paddingOuter": 1}}
    tooltip = [{"field": name} for name in ("Layer", "Head", "Method", "Score")]
    line = {"data": {"values": [{"Score": baselines["tfidf"]}]}, "encoding": {"y": y}}
    label = {"type": "text", "text": f"TF-IDF {baselines['tfidf']:.3f}", "x": 2, "dy": -8, "align": "left"}
    return {
        "height": 400,
        "layer": [
            {
                "data": {"values": dots},
                "mark": {"type": "circle", "size": 40, "opacity": 0.7},
                "encoding": {"x": x, "xOffset": beside, "y": y, "color": color, "tooltip": tooltip},
            },
            {
                "data": {"values": [dot for dot in dots if dot["chosen"]]},
                "mark": {"type": "point", "size": 260, "color": "#1c1917", "strokeWidth": 2},
                "encoding": {"x": x, "xOffset": beside, "y": y, "tooltip": tooltip},
            },
            line | {"mark": {"type": "rule", "strokeDash": [2, 3], "color": "#1c1917"}},
            line | {"mark": label},
        ],
    }
