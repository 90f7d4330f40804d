"""A recipe in, an untrained network out, with the parts that it leaves alone frozen."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch

from emphasis_core.corpus.examples import Example
from emphasis_core.errors import EmphasisError
from emphasis_core.networks.hub import layer_stack, load_pretrained
from emphasis_core.networks.network import Network
from emphasis_core.networks.tagging import tag
from emphasis_core.networks.word_vectors import EncoderVectors, read_vectors
from emphasis_core.training.recipes import Recipe, Schedule


def build_network(recipe: Recipe, examples: Sequence[Example]) -> Network:
    shape = recipe.architecture
    if shape.pos_tags:
        tag(["ready"])  # A missing tagger should stop the run before the training, not after it.
    counts = Counter(token.lower() for example in examples for token in example.tokens)
    vocabulary = sorted(word for word, count in counts.items() if count > 1) if shape.language_model else []
    torch.manual_seed(recipe.schedule.seed)
    if shape.vectors:
        return Network(
            replace(shape, encoder="", vectors=Path(shape.vectors).name), read_vectors(shape.vectors), vocabulary
        )
    pretrained = load_pretrained(shape.encoder)
    if pretrained.tokenizer is None:
        raise EmphasisError(f"{shape.encoder!r} has no tokenizer that can be saved with a model. Choose another.")
    words = EncoderVectors(pretrained, shape)
    _freeze(words.encoder, recipe.schedule)
    if recipe.schedule.encoder_dropout:
        _set_dropout(words.encoder, recipe.schedule.encoder_dropout)
    return Network(shape, words, vocabulary)


def _set_dropout(encoder: Any, rate: float) -> None:
    for part in encoder.modules():
        if isinstance(part, torch.nn.Dropout):
            part.p = rate
        if isinstance(getattr(part, "attention_dropout", None), float):
            part.attention_dropout = rate


def _freeze(encoder: Any, schedule: Schedule) -> None:
    if schedule.frozen_embeddings:
        encoder.get_input_embeddings().requires_grad_(False)
    if not schedule.frozen_layers:
        return
    stack = layer_stack(encoder)
    depth = len(stack)
    if schedule.frozen_layers > depth:
        raise EmphasisError(f"The encoder has only {depth} layers. Set frozen_layers to {depth} or fewer.")
    # The embeddings are frozen too, so that no gradient has to pass through the frozen layers.
    inside = {id(value) for value in stack.parameters()}
    for value in encoder.parameters():
        if id(value) not in inside:
            value.requires_grad_(False)
    stack[: schedule.frozen_layers].requires_grad_(False)
