"""One training run, from a recipe and labelled texts to a finished model folder."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import asdict
from itertools import accumulate, pairwise
from pathlib import Path

import filelock

from emphasis_core.corpus.examples import Example
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import PARTIAL_FILES, write_error
from emphasis_core.networks.bases import describe_base
from emphasis_core.networks.devices import pick_device, using
from emphasis_core.networks.hub import cached_revision
from emphasis_core.networks.manifest import SEEN, Manifest, claim_folder, write_files, write_manifest
from emphasis_core.networks.network import Network
from emphasis_core.networks.spelling import fingerprint
from emphasis_core.networks.storage import pack_network
from emphasis_core.networks.word_vectors import EncoderVectors
from emphasis_core.scorers.trained import TrainedScorer
from emphasis_core.semeval.metric import match_table, overall
from emphasis_core.training.building import build_network
from emphasis_core.training.checkpoint import CHECKPOINT
from emphasis_core.training.examples import hold_out, part
from emphasis_core.training.loop import fit
from emphasis_core.training.recipes import Recipe
from emphasis_core.training.teaching import taught_examples


def train(
    recipe: Recipe,
    examples: Sequence[Example],
    folder: Path,
    *,
    dev: Sequence[Example] = (),
    device: str | None = None,
) -> Manifest:
    """Train, or resume an interrupted run in `folder`. `dev` is scored once, at the end, for the menus."""
    place, shape = pick_device(device), recipe.architecture
    learned, held = hold_out(examples, recipe.schedule.holdout, recipe.schedule.fold)
    if not learned or (recipe.schedule.holdout and not any(len(example.tokens) > 1 for example in held)):
        raise EmphasisError(f"{len(examples)} texts are too few to hold some out. Add texts, or use --set holdout=0.")
    data = data_checksum(examples)
    with _own(folder), using(place):
        taught = taught_examples(recipe.schedule, device) if recipe.schedule.teacher else []
        network = build_network(recipe, learned).to(place)
        base = describe_base(shape.encoder) if shape.adapter_rank and not shape.vectors else None
        lessons = [*learned * recipe.schedule.label_repeats, *taught]
        windows = [window for example in lessons for window in _windows(network, example)]
        with network.words.remembering() if isinstance(network.words, EncoderVectors) else nullcontext():
            run = f"{recipe} {data} {len(taught)}"
            history = fit(network, recipe.schedule, windows, held, checkpoint=folder / CHECKPOINT, run=run)
        scores = TrainedScorer(folder.name, network).score([example.tokens for example in dev])
        settings, files = pack_network(network, base)
        files[SEEN] = " ".join(sorted({fingerprint(example.tokens) for example in learned})).encode()
        manifest = Manifest(
            kind="adapters" if base else "torch",
            description=recipe.description,
            settings=settings,
            training={
                "schedule": asdict(recipe.schedule),
                "base_revision": None if shape.vectors else cached_revision(shape.encoder),
                "texts": len(learned),
                "taught_texts": len(taught),
                "data_sha256": data,
                "device": place.type,
                "history": history,
            },
            dev_score=overall(match_table([example.gold for example in dev], scores)) if dev else None,
            files=write_files(folder, files),
        )
        write_manifest(folder, manifest)
        (folder / CHECKPOINT).unlink()
    return manifest


def data_checksum(examples: Sequence[Example]) -> str:
    return hashlib.sha256(repr([(each.tokens, each.gold) for each in examples]).encode()).hexdigest()


@contextmanager
def _own(folder: Path) -> Iterator[None]:
    """Keep other runs out of the folder, and clear away what a killed one left half written."""
    claim_folder(folder)
    lock = filelock.FileLock(folder / ".lock")
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout as error:
        raise EmphasisError(f"Another run is training into {folder}. Wait for it, or choose another folder.") from error
    except OSError as error:
        raise write_error(folder, error) from error
    try:
        for partial in folder.glob(PARTIAL_FILES):
            partial.unlink()
        yield
    finally:
        lock.release()
        (folder / ".lock").unlink(missing_ok=True)


def _windows(network: Network, example: Example) -> list[Example]:
    edges = accumulate(map(len, network.words.windows(example.tokens)), initial=0)
    return [part(example, start, end) for start, end in pairwise(edges)]
