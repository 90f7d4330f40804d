"""A larger network that learns the untidy texts first. The reader then also learns from its scores and its states."""

import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import regex
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.functional import normalize

from emphasis_core.errors import EmphasisError
from emphasis_core.networks.hub import load_pretrained
from emphasis_core.reading.encoding import LINE_END, OPENING, UNKNOWN, Encoder
from emphasis_core.training.precision import autocast, frozen_in_half, half_type
from emphasis_core.training.reader.flyers import Flyer
from emphasis_core.training.reader.lessons import Example, Lessons, Variant, batched, padded
from emphasis_core.training.reader.loop import INPUTS, fit
from emphasis_core.training.reader.network import STATE_SIZE, ReaderNetwork
from emphasis_core.training.recipes import ReaderRecipe

LANGUAGES = ("en", "fr", "de", "es", "it", "pt", "nl")
_LAYERS, _FROZEN_LAYERS = 10, 3
_SHIFT = 200
"""Added to RoBERTa's ids, which leaves BERT's ids for the special pieces free."""
_LONGEST_WORD = 8
_SWAPPED_TEXTS, _SWAPPED_WORDS, _NEIGHBOURS = 0.6, 0.25, 12
_SWAPPABLE = regex.compile(r"(?<![\w@./'’])\p{Lu}?[a-z]{4,}(?![\w@'’]|\.\w)")
_FIRST_RARE_PIECE = 2300
"""BERT's vocabulary is in order of frequency, and the small words before this one are never swapped."""
_CPU = torch.device("cpu")


class _TeacherEncoder(Encoder):
    def pieces(self, word: str) -> list[int]:
        ids = [piece + _SHIFT for piece in self.tokenizer.encode(f" {word}", add_special_tokens=False).ids]
        return ids if len(ids) <= _LONGEST_WORD else ids[: _LONGEST_WORD - 2] + ids[-2:]


def untrained_teacher(name: str) -> tuple[ReaderNetwork, Encoder]:
    pretrained = load_pretrained(name)
    model, tokenizer = pretrained.model, pretrained.tokenizer
    if tokenizer is None or model.config.model_type != "roberta":
        raise EmphasisError(f"{name!r} cannot teach the reader. Give a RoBERTa, or --set teacher_epochs=0.")
    table, pieces = model.embeddings, model.embeddings.word_embeddings.weight.data
    special = pieces[model.config.pad_token_id].repeat(_SHIFT, 1)
    line_end = tokenizer.encode("\n", add_special_tokens=False).ids[0]
    special[[UNKNOWN, OPENING, LINE_END]] = pieces[[tokenizer.token_to_id("<mask>"), pretrained.cls_id, line_end]]
    table.word_embeddings = nn.Embedding.from_pretrained(torch.cat([special, pieces]))
    # RoBERTa counts its places from two.
    table.position_embeddings = nn.Embedding.from_pretrained(table.position_embeddings.weight.data[2:].clone())
    model.encoder.layer = model.encoder.layer[:_LAYERS]
    model.config.num_hidden_layers = len(model.encoder.layer)
    network = ReaderNetwork(model, len(LANGUAGES))
    network.mix.data = torch.linspace(-2, 1, len(network.mix))
    for frozen in (table, network.layout, *model.encoder.layer[:_FROZEN_LAYERS]):
        frozen.requires_grad_(False)
    return network, _TeacherEncoder(tokenizer)


def trained_teacher(
    flyers: Sequence[Flyer], recipe: ReaderRecipe, checkpoint: Path, run: str
) -> tuple[ReaderNetwork, Encoder]:
    network, encoder = untrained_teacher(recipe.teacher)
    known = [flyer for flyer in flyers if (flyer.language or "en") in LANGUAGES]
    lessons = Lessons(known, torch.zeros(len(known), network.encoder.config.hidden_size), encoder, LANGUAGES)
    gentler = replace(recipe, learning_rate=8e-5, head_learning_rate=1.5e-3, batch_pieces=700, hidden_pieces=0.02)
    own = replace(gentler, epochs=recipe.teacher_epochs, tidy_share=0.04, reworded=0.15, unreadable=0)
    with frozen_in_half(network.encoder, half_type(_CPU, on_cpu=True)):
        fit(network, lessons, own, checkpoint, run)
    return network, encoder


class Swapper:
    """Swaps words for others of like meaning. That makes new sentences, on which a teacher has more to tell."""

    def __init__(self, tokenizer: Tokenizer, vectors: Tensor) -> None:
        pieces = sorted(tokenizer.get_vocab().items())
        ids = {piece: n for piece, n in pieces if n >= _FIRST_RARE_PIECE and _SWAPPABLE.fullmatch(piece)}
        words, rows = list(ids), normalize(vectors[list(ids.values())], dim=-1)
        count = min(_NEIGHBOURS + 1, len(words))
        nearest = [row for some in rows.split(2000) for row in (some @ rows.T).topk(count).indices.tolist()]
        self._near = {word: [words[n] for n in row] for word, row in zip(words, nearest, strict=True)}

    def swapped(self, variant: Variant, chance: random.Random) -> Variant:
        def swap(match: regex.Match[str]) -> str:
            near = self._near.get(match[0].lower())
            if not near or chance.random() >= _SWAPPED_WORDS:
                return match[0]
            return chance.choice(near).capitalize() if match[0][0].isupper() else chance.choice(near)

        if (variant.flyer.language or "en") != "en" or chance.random() >= _SWAPPED_TEXTS:
            return variant
        parts = tuple(part._replace(text=_SWAPPABLE.sub(swap, part.text)) for part in variant.flyer.parts)
        return variant._replace(flyer=replace(variant.flyer, parts=parts), vector=variant.vector * 0)


@torch.no_grad()
def with_teaching(
    lessons: Lessons, teacher: ReaderNetwork, encoder: Encoder, swapper: Swapper, recipe: ReaderRecipe
) -> Lessons:
    """The lessons with `recipe.editions` variants of each rated text, as the teacher reads them."""
    taught = [n for n, flyer in enumerate(lessons.flyers) if flyer.rated and (flyer.language or "en") in LANGUAGES]
    chance, half = random.Random(recipe.seed), half_type(_CPU, on_cpu=True)
    own, editions, basis = replace(lessons, encoder=encoder), [], None
    for _ in range(recipe.editions if taught else 0):
        variants = [
            swapper.swapped(each, chance) for each in lessons.variants(taught, replace(recipe, unreadable=0), chance)
        ]
        inputs, edition = list(map(own.example, variants)), list(map(lessons.example, variants))
        with frozen_in_half(teacher.eval().requires_grad_(False).encoder, half), autocast(_CPU, half):
            for numbers in batched(inputs, recipe.batch_pieces, chance):
                batch = padded([inputs[number] for number in numbers])
                outputs, states = teacher.with_states(*(batch[name] for name in INPUTS))
                told = {"taught_roles": outputs.roles, "taught_keep": outputs.keep, "taught_states": states}
                for row, number in enumerate(numbers):
                    count = len(edition[number]["roles"])
                    edition[number] |= {name: tensor[row, :count].clone() for name, tensor in told.items()}
        basis = basis or _basis(edition)
        for example in edition:
            example["taught_states"] = ((example["taught_states"] - basis[0]) @ basis[1]).bfloat16()
        editions.append(dict(zip(taught, edition, strict=True)))
    return replace(lessons, editions=editions)


def _basis(edition: Sequence[Example]) -> tuple[Tensor, Tensor]:
    """The mean of the teacher's states, and a map to their main directions that gives a mean variance of one."""
    states = torch.cat([example["taught_states"] for example in edition])
    mean, spread = states.mean(0), states.std(0) + 1e-6
    variances, directions = torch.linalg.eigh(((states - mean) / spread).T.cov())
    basis = directions[:, -STATE_SIZE:] / spread[:, None] / variances[-STATE_SIZE:].mean().sqrt()
    return mean, nn.functional.pad(basis, (0, STATE_SIZE - basis.shape[1]))
