"""What an uncased encoder cannot see of a token: its case, its kind and its place.

Saved models depend on these columns, so a change needs a new setting in `Architecture`.
"""

from collections.abc import Sequence

import numpy as np

from emphasis_core.networks.spelling import is_content, plain

FEATURE_COUNT = 12


def word_features(tokens: Sequence[str]) -> np.ndarray:
    words = [plain(token) if is_content(token) else "" for token in tokens]
    content = [index for index, word in enumerate(words) if word] or [0]
    shouting = sum(word.isupper() for word in words) / len(content)
    titled = sum(word[:1].isupper() for word in words) / len(content)
    rows = [
        (
            word[:1].isupper(),
            word[:1].isupper() * (1 - titled),
            (word.isupper() and len(word) > 1) * (1 - shouting),
            shouting,
            titled,
            any(character.isdigit() for character in word),
            not word,
            min(len(word), 15) / 10,
            index == content[0],
            index == content[-1],
            min(index / max(content[-1], 1), 1),
            len(content) ** -0.5,
        )
        for index, word in enumerate(words)
    ]
    return np.array(rows, np.float32).reshape(len(tokens), FEATURE_COUNT)
