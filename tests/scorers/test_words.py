import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tokenizers import Tokenizer

from emphasis_core.errors import EmphasisError
from emphasis_core.networks.spelling import corpus_tokens, spell
from emphasis_core.networks.subwords import Aligner, Framing, splitter
from emphasis_core.reading.words import split_words
from emphasis_core.scorers import is_probability, load_scorer, score_words


class Given:
    name = "given"

    def __init__(self, rate):
        self.rate = rate

    def score(self, texts):
        return [[self.rate(token) for token in tokens] for tokens in texts]


@pytest.mark.parametrize(
    ("word", "tokens"),
    [
        ("don't", "do n't"),
        ("CAN’T", "CA N'T"),
        ("cannot", "can not"),
        ("“Hello,", "`` Hello ,"),
        ('end."', "end . ''"),
        ("Dad's", "Dad 's"),
        ("o'clock", "o'clock"),
        ("50%", "50 %"),
        ("$1,200.50", "$ 1,200.50"),
        ("(7:30pm)", "-LRB- 7:30pm -RRB-"),
        ("self-care…", "self-care ..."),
        ("wait—", "wait --"),
        ("a.m.", "a.m."),
        ("#sale", "#sale"),
        ("https://example.org/a?b=1.", "https://example.org/a?b=1 ."),
        ("𝐁𝐨𝐥𝐝", "Bold"),
    ],
)
def test_typed_words_are_split_as_the_corpus_is(word, tokens):
    assert corpus_tokens(word) == tokens.split()


def test_spelling_and_splitting_give_back_the_corpus_tokens(dev):
    typed = [split_words(spell(text.tokens, natural=True)[0]) for text in dev]
    again = [tuple(token for word in words for token in corpus_tokens(word.text)) for words in typed]
    assert sum(tokens == text.tokens for tokens, text in zip(again, dev, strict=True)) >= 0.99 * len(dev)


def test_a_word_takes_its_best_token_but_not_its_punctuation():
    scorer = Given({"Do": 0.2, "n't": 0.7, "go": 0.4, "!": 0.9, "-LRB-": 1.0}.__getitem__)
    assert score_words(scorer, [split_words("Don't (go! !")]) == [[0.7, 0.4, 0.9]]


def test_a_users_own_scorer_is_taken_for_a_ranking():
    assert not is_probability(Given(len))


@pytest.mark.parametrize("value", [float("nan"), None, "high"])
def test_a_scorer_that_breaks_the_contract_is_named(value):
    with pytest.raises(EmphasisError, match="'given' must return one finite number"):
        score_words(Given(lambda token: value), [split_words("Free coffee")])


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.text(max_size=60))
def test_any_text_gets_a_probability_for_each_word(text):
    (scores,) = score_words(load_scorer("fast"), [split_words(text)])
    assert len(scores) == len(split_words(text))
    assert all(0 <= score <= 1 for score in scores)


@pytest.fixture
def tokenizer(tiny_encoder):
    return Tokenizer.from_file(f"{tiny_encoder('bert')}/tokenizer.json")


def test_the_aligner_gives_each_token_its_sub_words(tokenizer):
    aligner = Aligner(splitter(tokenizer), Framing((2,), (3,), unknown=1, padding=0, limit=64))
    pieces = aligner.encode(["Coffee", "\u200b", "[SEP]", "ab"])
    spelled = [[tokenizer.id_to_token(piece) for piece in pieces.ids[start:end]] for start, end in pieces.spans]
    assert spelled == [["coffee"], ["[UNK]"], ["[", "s", "##e", "##p", "]"], ["a", "##b"]]


def test_windows_hold_every_token_once_and_fit(tokenizer):
    aligner = Aligner(splitter(tokenizer), Framing((2,), (3,), unknown=1, padding=0, limit=12))
    tokens = ["coffee", "abc", "x" * 50, "books"] * 5
    windows = aligner.windows(tokens)
    assert [token for window in windows for token in window] == tokens
    assert max(len(aligner.encode(window).ids) for window in windows) <= 12
