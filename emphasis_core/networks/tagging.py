"""Penn part-of-speech tags for corpus tokens, from the Brill tagger that TextBlob bundles."""

import threading
import warnings
from collections.abc import Sequence
from functools import cache
from typing import Any

from emphasis_core.errors import EmphasisError
from emphasis_core.networks.spelling import plain

# Saved models index this tuple, so it may only grow at the end.
PENN_TAGS = (
    *("CC", "CD", "DT", "EX", "FW", "IN", "JJ", "JJR", "JJS", "LS", "MD", "NN", "NNS", "NNP", "NNPS", "PDT", "POS"),
    *("PRP", "PRP$", "RB", "RBR", "RBS", "RP", "SYM", "TO", "UH", "VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "WDT"),
    *("WP", "WP$", "WRB", ".", ",", ":", "$", "#", "``", "''", "-LRB-", "-RRB-"),
)
_LOADING = threading.Lock()


def tag_row(tag: str) -> int:
    """A tag's place in the one-hot vector; 0 is for any other tag."""
    return PENN_TAGS.index(tag) + 1 if tag in PENN_TAGS else 0


def tag(tokens: Sequence[str]) -> list[str]:
    with _LOADING:
        english = _tagger()
    words = [plain(token) or "?" for token in tokens]
    # The lexicon knows few words in capitals, and would call all of a shouted text proper nouns.
    words = [word.lower() if word.isupper() and len(word) > 1 else word for word in words]
    lexicon = english.lexicon
    tagged = english.parser.find_tags(words, morphology=lexicon.morphology, context=lexicon.context)
    return [token if token in PENN_TAGS[-9:] else found for token, (_, found) in zip(tokens, tagged, strict=True)]


@cache
def _tagger() -> Any:
    try:
        from textblob import en
    except ImportError as error:
        raise EmphasisError(
            "This model needs a part-of-speech tagger. Install the `pos` extra, or run: pip install textblob"
        ) from error
    # The tables load on first use, which is not safe between threads, and leave their files open.
    with warnings.catch_warnings(action="ignore", category=ResourceWarning):
        for table in (en.lexicon, en.lexicon.morphology, en.lexicon.context):
            len(table)
    return en
