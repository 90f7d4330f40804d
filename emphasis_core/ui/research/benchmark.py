"""Our figures against both papers', and any listed scorer evaluated on request."""

import streamlit as st

from emphasis_core.scorers.loading import identify, seen_texts
from emphasis_core.semeval.evaluation import evaluate
from emphasis_core.semeval.metric import RANKS
from emphasis_core.semeval.results import stored_table
from emphasis_core.ui.fetching import is_ready, require_scorer
from emphasis_core.ui.frame import friendly_errors, scorer_menu, show_note
from emphasis_core.ui.research.markup import figures, interval_chart, number
from emphasis_core.ui.research.shared import heading, scored, section, task_texts

KEY = (
    '<div class="key"><span><i class="theirs"></i>the paper</span><span><i class="ours"></i>ours, with its 95% interval'
    "</span><span>Open a line for what differed, and its command. XLNet and XLM are not run: their weights could"
    " not be had.</span></div>"
)


def show_benchmark() -> None:
    heading("Benchmark", "The two papers' scores beside ours, on the dev set of SemEval-2020 Task 10.")
    with st.container(key="card_evaluate"), friendly_errors():
        _evaluate()
    rows = stored_table()
    st.html(KEY)
    trained, zero_shot = st.columns(2, gap="large")
    with trained:
        section("Trained", "IITK (Singhal, Dhull, Agarwal and Modi, 2020), and the shipped models.")
        st.html(interval_chart([row for row in rows if row["group"] != "IDS"], step=0.04))
    with zero_shot:
        section("Zero-shot", "IDS (Shin, Kim and Lee, 2020). Heads are chosen on dev, as in the paper.")
        st.html(interval_chart([row for row in rows if row["group"] == "IDS"], step=0.2))


def _evaluate() -> None:
    examples = task_texts("dev")
    if not examples:
        return
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = scorer_menu(key="benchmark_scorer")
        clicked = st.button("Evaluate on dev", type="primary", disabled=not is_ready(name))
    # For each scorer that the visitor asked for, its evaluation, or None until that is made.
    asked, key = st.session_state.setdefault("benchmark_results", {}), identify(name)
    if clicked:
        asked.setdefault(key, None)
    if not require_scorer(name) or key not in asked:
        return
    if asked[key] is None and (run := scored(name, examples, slot="benchmark", again=clicked)):
        asked[key] = evaluate(examples, run.scores, seen=seen_texts(name))
    if (result := asked[key]) is None:
        return
    cells = [("Score", number(result.score)), ("95% interval", "{:.3f}–{:.3f}".format(*result.interval))]
    cells += [(f"Match {m}", number(value)) for m, value in zip(RANKS, result.match, strict=True)]
    st.html(figures([*cells, ("Pearson r", number(result.pearson))], large=True))
    if result.unseen_texts < result.texts:
        show_note(
            f"On the {result.unseen_texts} of {result.texts} texts that it was not trained on, "
            f"it scores {number(result.unseen_score)}."
        )
