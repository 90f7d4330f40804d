"""Write the results table of docs/benchmark.md, and the stored results that the pages show.

    python benchmarks/results.py RUNS [--scorers NAME ...] [--search MODEL ...] [--search-train MODEL ...]

It measures the trained models in RUNS, each in a folder named as in the table's commands, and each ensemble whose
members are all there. It also measures the built-in scorers named, and searches the heads of the hub models named.
Predictions are kept in RUNS/measured for later calls. Every other row keeps its stored figures.
"""

import argparse
import json
import re
from collections.abc import Collection, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from results_cache import Measurements, Replay

from emphasis_core.corpus.splits import load_split
from emphasis_core.io.files import write_atomic
from emphasis_core.networks.manifest import MANIFEST, read_manifest
from emphasis_core.networks.spelling import fingerprint
from emphasis_core.scorers.catalog import BUILT_IN, DEFAULT_HEAD, SEARCHES, SHIPPED, TABLE
from emphasis_core.scorers.ensemble import Ensemble
from emphasis_core.scorers.heads import Head
from emphasis_core.semeval import papers
from emphasis_core.semeval.evaluation import evaluate
from emphasis_core.semeval.results import stored_map, stored_searches, stored_table
from emphasis_core.training.recipes import RECIPES

DOCS = Path(__file__).parents[1] / "docs" / "benchmark.md"
Scores = list[list[float]]
Row = dict[str, Any]
NO_WEIGHTS = "The weights were not at hand"
NOT_TRAINED = "Not trained"
ENSEMBLES = {
    "seven smaller models": (
        *("bilstm-chars", "bilstm-chars-pos", "bilstm-chars-pos-lm"),
        *("bert-bilstm", "bert-gru", "gpt2", "xlm-roberta"),
    ),
    "BERT-large, RoBERTa-large, ALBERT": ("bert-large", "roberta-large", "albert"),
}
NOTES = {
    "random": "Another draw",
    "word-count": "Adds one to each count; the paper does not say how it treats unseen words",
    "tfidf": "The paper does not say how it breaks ties",
}
SETTING_NOTES = {
    "frozen_encoder": "encoder frozen",
    "layers": "layers mixed, not concatenated",
    "pooling": "sub-words averaged",
    "natural_text": "natural spelling",
    "decay": "higher, decaying rate",
    "ranking_weight": "ranking loss",
}


class Table:
    def __init__(self, runs: Path, scorers: Collection[str]) -> None:
        self.runs, self.scorers = runs, scorers
        self.stored = {row["system"]: row for row in stored_table() if row["ours"]}
        self.measured = Measurements(runs / "measured")
        self.texts = [example.tokens for example in self.measured.dev]
        self.train = {fingerprint(example.tokens) for example in load_split("train")}

    def row(
        self, group: str, system: str, paper: float | None, scores: Scores | None, note: str, command: str, **more: str
    ) -> Row:
        if not scores and system in self.stored:
            return self.stored[system]
        ours = evaluate(self.measured.dev, scores, seen=self.train).as_json() if scores else None
        row = {"group": group, "system": system, "paper": paper, "ours": ours, "differs": note, "command": command}
        return row | {"scorer": "", "model": ""} | more

    def shipped(self) -> Iterator[Row]:
        for name in (name for name, entry in BUILT_IN.items() if entry.shipped and (SHIPPED / name).is_dir()):
            scores, command = self._built_in(name), f"emphasis evaluate dev --scorer {name}"
            yield self.row("Shipped", name, None, scores, "In neither paper", command, scorer=name)

    def zero_shot(self) -> Iterator[Row]:
        for system, paper, name in papers.IDS_BASELINES:
            scores, command = self._built_in(name), f"emphasis evaluate dev --scorer {name}"
            yield self.row("IDS", system, paper, scores, NOTES[name], command, scorer=name)
        for system, paper, head in papers.IDS_MODELS:
            scores, note = self._best_head(head) if self.measured.has_search(head, "dev") else (None, NO_WEIGHTS)
            command, scorer = f"emphasis heads dev --model {head.model}", "attention" if head == DEFAULT_HEAD else ""
            yield self.row("IDS", system, paper, scores, note, command, scorer=scorer, model=head.model)
        name = "attention-ensemble"
        heads = [head for head in BUILT_IN[name].heads if self.measured.has_search(head, "dev")]
        members = [Replay(each.name, self.measured.search_dev(each)["predictions"][each.name], False) for each in heads]
        scores = Ensemble(name, tuple(members), same_scale=True).score(self.texts) if len(heads) == 5 else None
        note, command = "The paper's five models and heads", f"emphasis evaluate dev --scorer {name}"
        yield self.row("IDS", "Ensemble of five heads", papers.IDS_ENSEMBLE, scores, note, command, scorer=name)
        scores, _, command = self._trained("bilstm", "", "bilstm")
        yield self.row(
            "IDS", "Supervised baseline", papers.IDS_SUPERVISED, scores, "The BiLSTM baseline below", command
        )

    def trained(self) -> Iterator[Row]:
        members = {}
        for system, paper, recipe, encoder in papers.IITK_MODELS:
            name = f"{recipe}-large" if encoder else recipe
            scores, note, command = self._trained(recipe, encoder, name)
            yield self.row("IITK", system, paper, scores, note, command)
            members[name] = scores
        for system, paper in papers.IITK_ENSEMBLES:
            yield self.row(
                "IITK", f"Ensemble: {system}", paper, None, NO_WEIGHTS, "emphasis ensemble RUN... -o ensemble"
            )
        for system, names in ENSEMBLES.items():
            present = tuple(Replay(name, each, True) for name in names if (each := members[name]))
            scores = Ensemble(system, present).score(self.texts) if len(present) == len(names) else None
            note = f"The mean of {len(names)} of the rows above" if scores else NOT_TRAINED
            command = f"emphasis ensemble {' '.join(names)} -o ensemble"
            yield self.row("IITK", f"Ensemble: {system}", None, scores, note, command)

    def searches(self) -> dict[str, Any]:
        order = [head.model for _, _, head in papers.IDS_MODELS]
        models = dict(stored_searches())
        for _, _, head in papers.IDS_MODELS:
            if self.measured.has_search(head, "dev"):
                ranked = self.measured.search_dev(head)["ranked"]
                models[head.model] = {"download_mb": self.measured.download_mb(head.model), "scores": _grid(ranked)}
        return {
            "models": dict(sorted(models.items(), key=lambda each: order.index(each[0]))),
            "map": self.measured.example_map() if self.measured.has_search(DEFAULT_HEAD, "dev") else stored_map(),
        }

    def _built_in(self, name: str) -> Scores | None:
        return self.measured.predictions(name) if name in self.scorers else None

    def _best_head(self, paper: Head) -> tuple[Scores, str]:
        search = self.measured.search_dev(paper)
        scores = {_head(paper.model, each): each["score"] for each in search["ranked"]}
        best = next(iter(scores))
        note = f"{_place(best)}, " + (
            "as in the paper" if best == paper else f"where the paper's {_place(paper)} gives {scores[paper]:.4f}"
        )
        if self.measured.has_search(paper, "train"):
            chosen = _head(paper.model, self.measured.search_train(paper)["ranked"][0])
            note += f". Chosen on train: {'the same' if chosen == best else f'{_place(chosen)}, {scores[chosen]:.4f}'}"
        return search["predictions"][best.name], note

    def _trained(self, recipe: str, encoder: str, name: str) -> tuple[Scores | None, str, str]:
        """What differed is read from the model's manifest, as the settings that are not the recipe's."""
        folder, command = self.runs / name, f"emphasis train {recipe} -o {name}" + f" --model {encoder}" * bool(encoder)
        if not (folder / MANIFEST).exists():
            return None, NO_WEIGHTS if recipe == "xlnet" else NOT_TRAINED, command
        manifest, shape = read_manifest(folder), RECIPES[recipe].architecture
        used = manifest.settings["architecture"] | manifest.training["schedule"]
        default = json.loads(json.dumps(asdict(shape) | asdict(RECIPES[recipe].schedule)))
        default["encoder"] = encoder or default["encoder"]
        changed = {key: value for key, value in used.items() if value != default[key]}
        notes = [f"{used['epochs']} of {default['epochs']} epochs"] if "epochs" in changed else []
        notes += ["frozen MiniLM for ELMo"] if shape.frozen_encoder else []
        notes += [f"{used['frozen_layers']} layers frozen"] if "frozen_layers" in changed else []
        notes += [f"{used['rnn_layers']} x {used['rnn_size']} RNN"] if "rnn_size" in changed else []
        notes += [note for key, note in SETTING_NOTES.items() if key in changed]
        notes += (
            [f"encoder {used['encoder'].rpartition('/')[2]}"] if recipe in ("gpt2", "xlm-roberta", "albert") else []
        )
        settings = " ".join(f"{key}={_setting(value)}" for key, value in changed.items())
        return self.measured.predictions(str(folder)), "; ".join(notes), command + f" --set {settings}" * bool(changed)


def _grid(ranked: list[dict[str, Any]]) -> dict[str, list[list[float]]]:
    methods: dict[str, list[list[float]]] = {}
    for each in sorted(ranked, key=lambda each: (each["layer"], each["head"])):
        layers = methods.setdefault(each["method"], [])
        if each["head"] == 1:
            layers.append([])
        layers[-1].append(round(each["score"], 4))
    return methods


def _setting(value: Any) -> str:
    return ",".join(map(str, value)) if isinstance(value, list) else json.dumps(value).strip('"')


def _head(model: str, ranked: dict[str, Any]) -> Head:
    return Head(model, ranked["layer"], ranked["head"], ranked["method"])


def _place(head: Head) -> str:
    return f"L{head.layer} H{head.head} {head.method}"


def markdown(rows: list[Row]) -> str:
    lines = [
        "| Paper | System | Theirs | Ours | 95% interval | Unseen | r | What differed | Command |",
        "|---" * 9 + "|",
    ]
    for row in rows:
        ours, figures = row["ours"], ["not run", "", "", ""]
        if ours:
            interval = "{:.3f}–{:.3f}".format(*ours["interval"])
            figures = [f"**{ours['score']:.4f}**", interval, f"{ours['unseen_score']:.3f}", f"{ours['pearson']:.3f}"]
        theirs = "" if row["paper"] is None else f"{row['paper']:.{4 if row['group'] == 'IDS' else 3}f}"
        cells = [row["group"], row["system"], theirs, *figures, row["differs"], f"`{row['command']}`"]
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def main() -> None:
    heads = {head.model: head for _, _, head in papers.IDS_MODELS}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("runs", type=Path, metavar="RUNS")
    whole = [name for name, entry in BUILT_IN.items() if not entry.heads]
    parser.add_argument("--scorers", nargs="+", default=[], choices=whole, metavar="NAME")
    for flag in ("--search", "--search-train"):
        parser.add_argument(flag, nargs="+", default=[], choices=heads, metavar="MODEL")
    options = parser.parse_args()
    table = Table(options.runs, options.scorers)
    for model in options.search:
        table.measured.search_dev(heads[model])
    for model in options.search_train:
        table.measured.search_train(heads[model])
    rows = [*table.shipped(), *table.zero_shot(), *table.trained()]
    write_atomic(TABLE, ("[\n" + ",\n".join(map(json.dumps, rows)) + "\n]\n").encode())
    write_atomic(SEARCHES, (json.dumps(table.searches(), separators=(",", ":")) + "\n").encode())
    place = re.compile(r"(?<=<!-- results -->\n).*(?=<!-- /results -->)", re.DOTALL)
    write_atomic(DOCS, place.sub(lambda _: markdown(rows) + "\n", DOCS.read_text("utf-8")).encode())


if __name__ == "__main__":
    main()
