"""`emphasis train`, `ensemble` and `export`. Each writes a model's folder."""

import argparse
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from emphasis_core.cli.options import SCORER_HELP, add_device
from emphasis_core.errors import EmphasisError, unknown_name

if TYPE_CHECKING:
    from emphasis_core.corpus.examples import Example
    from emphasis_core.training.recipes import ReaderRecipe


def register(commands: Any) -> None:
    train = commands.add_parser(
        "train", help="train a scorer or the reader; repeat the command to resume an interrupted run"
    )
    train.add_argument("recipe", metavar="RECIPE", help="a name from `emphasis list recipes`")
    source = train.add_mutually_exclusive_group()
    source.add_argument("--model", metavar="ID", help="another encoder from the Hugging Face hub, or its folder")
    source.add_argument("--vectors", metavar="FILE", help="word vectors in GloVe's format, instead of an encoder")
    train.add_argument(
        "--data",
        metavar="FILE",
        default="train",
        help="labelled texts (default: the task's train, or for the reader assets/flyers)",
    )
    train.add_argument("--epochs", metavar="N", help="passes over the texts (default: the recipe's)")
    train.add_argument("--seed", metavar="N", help="the seed of the run (default: 0)")
    train.add_argument(
        "--set", metavar="NAME=VALUE", nargs="+", action="extend", default=[], help="change the recipe's settings"
    )
    train.add_argument("--export", action="store_true", help="finish as `emphasis export` does, in the same folder")
    train.set_defaults(run=_train)

    ensemble = commands.add_parser("ensemble", help="average several scorers into one")
    ensemble.add_argument("scorers", metavar="SCORER", nargs="+", help=SCORER_HELP)
    ensemble.set_defaults(run=_ensemble)

    export = commands.add_parser("export", help="make a small copy of a trained model that runs without torch")
    export.add_argument("source", metavar="FOLDER", type=Path, help="a folder that `emphasis train` wrote")
    export.set_defaults(run=_export)

    for parser in (train, ensemble, export):
        parser.add_argument("-o", "--output", metavar="FOLDER", type=Path, required=True, help="the new model's folder")
    for parser in (train, ensemble):
        add_device(parser)


def _train(options: argparse.Namespace) -> None:
    from emphasis_core.corpus.splits import load_labelled
    from emphasis_core.training.recipes import ALL_RECIPES, EnsembleRecipe, ReaderRecipe
    from emphasis_core.training.settings import adjust

    if options.recipe not in ALL_RECIPES:
        raise unknown_name("recipe", options.recipe, ALL_RECIPES)
    flags = {"encoder": options.model, "vectors": options.vectors, "epochs": options.epochs, "seed": options.seed}
    changes = [*options.set, *(f"{name}={value}" for name, value in flags.items() if value is not None)]
    recipe = ALL_RECIPES[options.recipe]
    if isinstance(recipe, ReaderRecipe):
        _train_reader(recipe, changes, options)
        return
    if not isinstance(recipe, EnsembleRecipe):
        recipe = adjust(recipe, changes)
    elif options.export:
        raise EmphasisError("An ensemble cannot be exported. Leave out --export.")
    else:
        recipe = replace(recipe, members={name: adjust(member, changes) for name, member in recipe.members.items()})
    examples = load_labelled(options.data)
    dev = load_labelled("dev") if options.data == "train" else _dev_at_hand()

    from emphasis_core.training.pipelines import train_and_export, train_ensemble
    from emphasis_core.training.run import train

    if isinstance(recipe, EnsembleRecipe):
        score = train_ensemble(recipe, examples, options.output, dev=dev, device=options.device)
    elif options.export:
        score = train_and_export(recipe, examples, options.output, dev=dev, device=options.device)
    else:
        score = train(recipe, examples, options.output, dev=dev, device=options.device).dev_score
    _report(options.output, score)


def _train_reader(recipe: "ReaderRecipe", changes: list[str], options: argparse.Namespace) -> None:
    from emphasis_core.training.reader.flyers import load_flyers, training_texts
    from emphasis_core.training.settings import adjust_reader

    if options.device not in (None, "cpu"):
        raise EmphasisError("The reader trains on the CPU. Leave out --device.")
    recipe = adjust_reader(recipe, changes)
    flyers = load_flyers(training_texts() if options.data == "train" else Path(options.data))

    from emphasis_core.training.reader.run import train_reader

    accuracy = train_reader(recipe, flyers, options.output)
    print(f"Saved {options.output}" + (f" ({accuracy} held out)" if accuracy else ""))


def _ensemble(options: argparse.Namespace) -> None:
    from emphasis_core.training.ensembles import save_ensemble

    _report(options.output, save_ensemble(options.scorers, options.output, dev=_dev_at_hand(), device=options.device))


def _export(options: argparse.Namespace) -> None:
    from emphasis_core.training.export import export

    _report(options.output, export(options.source, options.output, dev=_dev_at_hand()))


def _dev_at_hand() -> "list[Example]":
    """The dev score only labels the menus, which is no reason for a download."""
    from emphasis_core.corpus.splits import is_at_hand, load_labelled

    return load_labelled("dev") if is_at_hand("dev") else []


def _report(folder: Path, score: float | None) -> None:
    print(f"Saved {folder}" + ("" if score is None else f" (dev score {score:.4f})"))
