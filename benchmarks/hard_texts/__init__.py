"""Hard texts with a known truth, from templates that a model wrote without sight of the app's code."""

import random
from collections.abc import Iterator

from . import guards, prices, signs, tables
from .template import HardText, Writer

__all__ = ["HardText", "hard_texts"]

FAMILIES = (prices, guards, tables, signs)
FOREIGN_SHARE = 1 / 6
MAX_LENGTH = 600
ATTEMPTS = 200


def hard_texts(count: int, *, seed: int = 0) -> Iterator[HardText]:
    """Yield texts of the families "prices", "guards", "tables" and "signs" in turn. A seed fixes the sequence."""
    rng = random.Random(seed)
    for index in range(count):
        family = FAMILIES[index % len(FAMILIES)]
        language = rng.choice(list(family.FOREIGN)) if rng.random() < FOREIGN_SHARE else "en"
        template = rng.choice(family.FOREIGN.get(language, family.ENGLISH))
        for _ in range(ATTEMPTS):
            hard = family.write(template, Writer(rng, language))
            if hard is not None and len(hard.text) < MAX_LENGTH:
                yield hard
                break
        else:
            raise ValueError(f"This template gives no short text with an unambiguous truth: {template!r}")
