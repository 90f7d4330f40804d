"""`emphasis predict`, `evaluate` and `heads`."""

import argparse
import json
from typing import TYPE_CHECKING, Any

from emphasis_core.cli.options import SCORER_HELP, add_device
from emphasis_core.errors import EmphasisError

if TYPE_CHECKING:
    from emphasis_core.corpus.examples import Example

FILE_HELP = "a file in the task's format, or train, dev or test"


def register(commands: Any) -> None:
    predict = commands.add_parser("predict", help="write a SemEval submission")
    predict.add_argument("file", metavar="FILE", help=FILE_HELP)
    predict.add_argument("--scorer", default="fast", help=SCORER_HELP)
    predict.add_argument("-o", "--output", metavar="FILE", required=True, help="where to write the predictions")
    predict.set_defaults(run=_predict)

    evaluate = commands.add_parser("evaluate", help="measure a scorer or saved predictions against people's labels")
    evaluate.add_argument("file", metavar="FILE", help=FILE_HELP)
    system = evaluate.add_mutually_exclusive_group()
    system.add_argument("--scorer", help=f"{SCORER_HELP} (default: fast)")
    system.add_argument("--predictions", metavar="FILE", help="a submission for the same texts")
    evaluate.add_argument("--against", metavar="FILE", help="another submission, for the paired difference from it")
    evaluate.add_argument(
        "--retyped",
        action="store_true",
        help="also score the texts in capitals, in lower case, without a final full stop, and as the app splits them",
    )
    evaluate.set_defaults(run=_evaluate)

    heads = commands.add_parser("heads", help="rank every attention head of a model as a scorer")
    heads.add_argument("file", metavar="FILE", help=FILE_HELP)
    heads.add_argument("--model", metavar="ID", required=True, help="a model on the Hugging Face hub, or its folder")
    heads.set_defaults(run=_heads)

    for parser in (evaluate, heads):
        parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    for parser in (predict, evaluate, heads):
        add_device(parser)


def _progress(total: int) -> Any:
    from tqdm import tqdm

    return tqdm(total=total, unit="text", leave=False, disable=None)


def _scores(name: str, examples: "list[Example]", device: str | None) -> list[list[float]]:
    from emphasis_core.scorers import load_scorer
    from emphasis_core.semeval.evaluation import predict

    scorer = load_scorer(name, device=device)
    with _progress(len(examples)) as bar:
        return predict(scorer, examples, advance=bar.update)


def _predict(options: argparse.Namespace) -> None:
    from emphasis_core.corpus.examples import format_predictions
    from emphasis_core.corpus.splits import load_texts
    from emphasis_core.io.files import check_outputs, write_atomic

    check_outputs([options.output], [options.file])
    examples = load_texts(options.file)
    write_atomic(options.output, format_predictions(examples, _scores(options.scorer, examples, options.device)))


def _evaluate(options: argparse.Namespace) -> None:
    from emphasis_core.corpus.examples import read_predictions
    from emphasis_core.corpus.splits import load_labelled
    from emphasis_core.scorers.loading import load_scorer, seen_texts
    from emphasis_core.semeval.evaluation import evaluate, paired_difference
    from emphasis_core.semeval.retyping import retyped_scores

    if options.retyped and options.predictions is not None:
        raise EmphasisError("Saved predictions cannot be retyped. Give --scorer, or leave out --retyped.")
    examples = load_labelled(options.file)
    rival = None if options.against is None else read_predictions(options.against, examples)
    if options.predictions is None:
        name = "fast" if options.scorer is None else options.scorer
        scores, seen = _scores(name, examples, options.device), seen_texts(name)
    else:
        scores, seen = read_predictions(options.predictions, examples), frozenset()
    report = evaluate(examples, scores, seen=seen).as_json()
    if rival:
        report["difference"], report["difference_interval"] = paired_difference(examples, scores, rival)
    if options.retyped:
        report["retyped"] = retyped_scores(load_scorer(name, device=options.device), examples)
    print(json.dumps(report) if options.json else _table(report))


def _table(report: dict[str, Any]) -> str:
    rows = [(f"Match {m}", value, "") for m, value in report["match"].items()]
    rows.append(("Score", report["score"], "95% interval {:.4f} to {:.4f}".format(*report["interval"])))
    if report["unseen_texts"] < report["texts"]:
        note = f"on the {report['unseen_texts']} of {report['texts']} texts that it was not trained on"
        rows.append(("Unseen", report["unseen_score"], note))
    rows.append(("Pearson r", report["pearson"], ""))
    if "difference" in report:
        note = "paired 95% interval {:.4f} to {:.4f}".format(*report["difference_interval"])
        rows.append(("Difference", report["difference"], note))
    rows += [("Retyped", score, way.replace("_", " ")) for way, score in report.get("retyped", {}).items()]
    lines = [f"{name:<11}{'n/a' if value is None else f'{value:.4f}':>7}  {note}" for name, value, note in rows]
    return "\n".join(line.rstrip() for line in lines)


def _heads(options: argparse.Namespace) -> None:
    from emphasis_core.corpus.splits import load_labelled

    examples = load_labelled(options.file)

    from emphasis_core.scorers.attention import AttentionModel
    from emphasis_core.semeval.head_search import rank_heads, score_all_heads

    model = AttentionModel(options.model, device=options.device)
    with _progress(len(examples)) as bar:
        ranked = rank_heads(model, score_all_heads(model, examples, advance=bar.update))
    if options.json:
        print(json.dumps([vars(each) for each in ranked]))
        return
    print("Layer  Head  Method         Score")
    for each in ranked:
        print(f"{each.layer:>5} {each.head:>5}  {each.method:<13} {each.score:.4f}")
