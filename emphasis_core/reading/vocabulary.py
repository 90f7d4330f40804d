"""Whether some letters are a common English word, by the vocabulary of the reader's model."""

from functools import cache
from typing import Any

from emphasis_core.io.files import RESOURCES


def is_english(letters: str) -> bool:
    return _vocabulary().token_to_id(letters) is not None


@cache
def _vocabulary() -> Any:
    from tokenizers import Tokenizer

    return Tokenizer.from_file(str(RESOURCES / "models" / "reader" / "tokenizer.json"))
