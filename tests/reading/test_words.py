import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from emphasis_core import EmphasisError
from emphasis_core.emphasis.selection import select
from emphasis_core.reading.reader import read
from emphasis_core.reading.words import check_text, split_words
from tests.poster.checks import BRIEFS, TEXTS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Don't pay $12,\r\n50% off!", ["Don't", "pay", "$12,", "50%", "off!"]),
        ("wait—what a\u00a0b \u200b", ["wait—", "what", "a", "b"]),
        ("Soup....4.50 Tea:£1 Pie…€3", ["Soup....", "4.50", "Tea:", "£1", "Pie…", "€3"]),
        ("Monday_____closed Bun ......2", ["Monday", "_____", "closed", "Bun", "......", "2"]),
        ("1...2...3 Tel:0123 www.a.org/b....1", ["1...2...3", "Tel:0123", "www.a.org/b....1"]),
        ("夏の大セール！全品", ["夏の", "大セール！", "全品"]),
    ],
)
def test_words_are_those_that_a_person_sees(text, words):
    assert [word.text for word in split_words(text)] == words


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(
    some.text(max_size=80)
    | some.lists(some.sampled_from([*" ".join(TEXTS).split(), "\n", "-", "*", '"']), max_size=30).map(" ".join)
)
def test_any_text_is_split_losslessly_and_can_be_selected_from(text):
    words = split_words(text)
    assert all(text[word.start : word.end] == word.text != "" for word in words)
    if words:
        emphasis = select(read(text), [len(word.text) for word in words])
        assert len(emphasis.roles) == len(words) and "title" in emphasis.roles


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "blank"),
        (" \n\u200b\ufeff", "blank"),
        ("a" * 6001, "6,001 characters"),
        ("\udcff", "UTF-8"),
        (None, "string"),
    ],
)
def test_bad_text_is_refused(text, message):
    with pytest.raises(EmphasisError, match=message):
        check_text(text)


def test_other_languages_are_told_from_english():
    foreign = {"spanish", "german", "russian", "arabic", "hindi", "japanese", "hebrew", "greek"}
    for text in ("Grote uitverkoop vandaag", "Wielka wyprzedaz butow", "Karibu sokoni kwetu leo"):
        assert read(text).language != "en", text
    # The bakery's sign is in five languages at once.
    for brief in (brief for brief in BRIEFS if "BAKERY" not in brief["text"]):
        assert (read(brief["text"]).language == "en") == (brief["kind"] not in foreign), brief["text"]
    assert [text for text in TEXTS if read(text).language != "en"] == []
