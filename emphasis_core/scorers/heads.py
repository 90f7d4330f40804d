"""The name of one attention head's scorer: `attention:MODEL:LAYER:HEAD[:METHOD]`."""

import re
from dataclasses import dataclass

from emphasis_core.errors import EmphasisError, unknown_name

METHODS = ("Words2Target", "CLS2Target", "SEP2Target")
PREFIX = "attention:"


@dataclass(frozen=True)
class Head:
    """Layers and heads count from 1, as in the IDS paper."""

    model: str
    layer: int
    head: int
    method: str = METHODS[0]

    @property
    def name(self) -> str:
        return f"{PREFIX}{self.model}:{self.layer}:{self.head}:{self.method}"


def parse_head(name: str) -> Head:
    parts = re.fullmatch(rf"{PREFIX}(.+):(\d{{1,6}}):(\d{{1,6}})(?::(\w+))?", name)
    if not parts:
        raise EmphasisError(
            f"{name!r} does not name a head. Write attention:MODEL:LAYER:HEAD[:METHOD], "
            "such as attention:google-bert/bert-base-cased:10:10."
        )
    method = {each.lower(): each for each in METHODS}.get((parts[4] or METHODS[0]).lower())
    if method is None:
        raise unknown_name("method", parts[4], METHODS)
    return Head(parts[1], int(parts[2]), int(parts[3]), method)
