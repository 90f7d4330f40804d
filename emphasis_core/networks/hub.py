"""A hub name or a folder in, a pre-trained encoder and its aligner out. A model's own code is never run."""

import os
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# Otherwise transformers fetches and runs GPU kernels from the hub, and crashes if it is offline.
os.environ["USE_HUB_KERNELS"] = "0"
# Otherwise it asks a web service to convert a pytorch_model.bin, and downloads the weights a second time.
os.environ["DISABLE_SAFETENSORS_CONVERSION"] = "1"

import torch
import transformers
from tokenizers import Tokenizer

from emphasis_core.errors import EmphasisError
from emphasis_core.networks.repos import Repo
from emphasis_core.networks.subwords import Framing, Span, Splitter, splitter

MAX_POSITIONS = 512
# transformers changes process-wide state while it builds a model, so builds take turns.
_BUILDING = threading.RLock()


@dataclass(frozen=True)
class Pretrained:
    model: Any
    split: Splitter
    framing: Framing
    # None for the few families, such as XLM, whose tokenizer exists only in Python.
    tokenizer: Tokenizer | None
    cls_id: int | None = None
    sep_id: int | None = None


def load_pretrained(name: str, *, attention_maps: bool = False, revision: str | None = None) -> Pretrained:
    # A copy on disk is read as a folder. By name, each load would ask the hub for news, for minutes if it is offline.
    copy = None if os.path.isdir(name) else Repo(name, revision).folder()  # noqa: PTH112
    place = str(copy or name)
    source: dict[str, Any] = {"revision": revision or "main", "trust_remote_code": False}
    options: dict[str, Any] = {"attn_implementation": "eager"} if attention_maps else {}
    with _quiet_build():
        try:
            config = transformers.AutoConfig.from_pretrained(place, **source)
            tokenizer = transformers.AutoTokenizer.from_pretrained(place, **source)
            model = transformers.AutoModel.from_pretrained(
                place, config=config, dtype=torch.float32, **source, **options
            )
        except Exception as error:  # The hub client, the file formats and the tokenizers share no base class.
            reason = (str(error).strip() or type(error).__name__).splitlines()[0]
            raise EmphasisError(
                f"Cannot load the model {name!r}: {reason} "
                "Check the name and the connection to the Hugging Face hub, or give a folder that holds the model."
            ) from error
    if config.is_encoder_decoder or "input_ids" not in model.main_input_name:
        raise EmphasisError(f"{name!r} is not a text encoder. Choose one such as google-bert/bert-base-cased.")
    backend = getattr(tokenizer, "backend_tokenizer", None)
    split = splitter(backend) if backend else _word_by_word(tokenizer)
    framing = _framing(tokenizer, config)
    return Pretrained(model.eval(), split, framing, backend, tokenizer.cls_token_id, tokenizer.sep_token_id)


def layer_stack(encoder: Any) -> torch.nn.ModuleList:
    depth = encoder.config.num_hidden_layers
    for part in encoder.modules():
        if isinstance(part, torch.nn.ModuleList) and len(part) == depth:
            return part
    raise EmphasisError(
        "This encoder's layers share their weights, so they cannot be frozen, cut or adapted one by one. "
        "Set frozen_layers, encoder_layers and adapter_rank to 0."
    )


def keep_layers(encoder: Any, count: int) -> None:
    """Drop all but the lowest layers."""
    if count < encoder.config.num_hidden_layers:
        del layer_stack(encoder)[count:]
        encoder.config.num_hidden_layers = count
        if kinds := getattr(encoder.config, "layer_types", None):
            encoder.config.layer_types = kinds[:count]


def cached_revision(name: str) -> str | None:
    """The commit of the hub model that was loaded, or None for a local folder."""
    copy = None if Path(name).is_dir() else Repo(name).folder()
    return copy.name if copy else None


def empty_encoder(config: dict[str, Any]) -> Any:
    """An encoder of a stored shape, for saved weights to be loaded into."""
    with _quiet_build():
        return transformers.AutoModel.from_config(transformers.AutoConfig.for_model(**config), trust_remote_code=False)


@contextmanager
def _quiet_build() -> Iterator[None]:
    """Hide the report that a checkpoint's pre-training head goes unused."""
    with _BUILDING:
        level = transformers.logging.get_verbosity()
        transformers.logging.set_verbosity_error()
        try:
            yield
        finally:
            transformers.logging.set_verbosity(level)


def _framing(tokenizer: Any, config: Any) -> Framing:
    bare = tokenizer("a", add_special_tokens=False)["input_ids"]
    framed = tokenizer("a")["input_ids"]
    start = next(index for index in range(len(framed)) if framed[index : index + len(bare)] == bare)
    positions = getattr(config, "max_position_embeddings", -1)
    # RoBERTa's positions start at 2, and XLNet reports -1 for no limit.
    limit = min(positions - 2, MAX_POSITIONS) if positions > 0 else MAX_POSITIONS
    before, after = tuple(framed[:start]), tuple(framed[start + len(bare) :])
    return Framing(before, after, tokenizer.unk_token_id or 0, tokenizer.pad_token_id or 0, limit)


def _word_by_word(tokenizer: Any) -> Splitter:
    def split(text: str) -> tuple[list[int], list[Span]]:
        found = [
            (piece, word.span())
            for word in re.finditer(r"\S+", text)
            for piece in tokenizer.convert_tokens_to_ids(tokenizer.tokenize(word[0], split_special_tokens=True))
        ]
        return [piece for piece, _ in found], [span for _, span in found]

    return split
