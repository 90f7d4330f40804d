"""A scorer's figures on labelled texts as people would type them."""

from collections.abc import Callable, Sequence

from emphasis_core.corpus.examples import Example
from emphasis_core.networks.spelling import is_content, spell
from emphasis_core.reading.words import split_words
from emphasis_core.scorers.protocol import Scorer, checked_scores
from emphasis_core.scorers.words import score_words
from emphasis_core.semeval.metric import match_table, overall

Texts = Sequence[Sequence[str]]
Scores = list[list[float]]


def in_case(scorer: Scorer, texts: Texts, case: Callable[[str], str]) -> Scores:
    return checked_scores(scorer, [[case(token) if is_content(token) else token for token in text] for text in texts])


def without_full_stop(scorer: Scorer, texts: Texts) -> Scores:
    """A full stop that was left out ranks last."""
    rows = checked_scores(scorer, [text[:-1] if len(text) > 1 and text[-1] == "." else text for text in texts])
    return [row + [min(row) - 1] * (len(text) - len(row)) for text, row in zip(texts, rows, strict=True)]


def through_the_app(scorer: Scorer, texts: Texts) -> Scores:
    """From natural text, split and scored as typed text is. A token gets the score of the word that it is in.

    Punctuation that touches a word ranks last, since the app cannot emphasise it alone.
    """
    spelled = [spell(tokens, natural=True) for tokens in texts]
    split = [split_words(text) for text, _ in spelled]
    results = []
    for tokens, (_, places), words, scores in zip(texts, spelled, split, score_words(scorer, split), strict=True):
        last, row = min(scores, default=0) - 1, []
        for token, (start, end) in zip(tokens, places, strict=True):
            around = [
                (word, score)
                for word, score in zip(words, scores, strict=True)
                if word.start < end and start < word.end
            ]
            row.append(
                max((score for word, score in around if is_content(token) or not is_content(word.text)), default=last)
            )
        results.append(row)
    return results


WAYS: dict[str, Callable[[Scorer, Texts], Scores]] = {
    "capitals": lambda scorer, texts: in_case(scorer, texts, str.upper),
    "lower_case": lambda scorer, texts: in_case(scorer, texts, str.lower),
    "no_full_stop": without_full_stop,
    "through_the_app": through_the_app,
}


def retyped_scores(scorer: Scorer, examples: Sequence[Example]) -> dict[str, float]:
    texts, gold = [example.tokens for example in examples], [example.gold for example in examples]
    return {name: overall(match_table(gold, way(scorer, texts))) for name, way in WAYS.items()}
