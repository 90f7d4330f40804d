"""The shape of a network, as plain data. It is stored in saved models, so defaults never change."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class Architecture:
    """Word vectors, then optional recurrent and attention layers, then dense layers down to one number."""

    # Word vectors come from a hub encoder, or from a GloVe-format file if `vectors` names one.
    encoder: str = ""
    vectors: str = ""
    frozen_encoder: bool = False
    # Above 0, only the encoder's lowest layers are kept.
    encoder_layers: int = 0
    # Above 0, the encoder is frozen and low-rank adapters are trained, on all but its lowest `unadapted_layers`.
    adapter_rank: int = 0
    unadapted_layers: int = 0
    layers: Literal["concat", "mix", "last"] = "concat"
    pooling: Literal["first", "mean"] = "first"
    natural_text: bool = False
    # Give the encoder a text in capitals in sentence case.
    quiet_capitals: bool = False
    word_features: bool = False
    character_size: int = 0
    language_model: bool = False
    rnn: Literal["none", "lstm", "gru"] = "none"
    rnn_size: int = 512
    rnn_layers: int = 2
    attention: bool = False
    pos_tags: bool = False
    # Left empty, the IITK paper's widths: 900 and 40 over a large encoder, else 300 and 20.
    dense: tuple[int, ...] = ()
    dropout: float = 0.3
