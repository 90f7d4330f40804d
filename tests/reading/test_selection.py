from dataclasses import replace

import pytest

from emphasis_core import EmphasisError, analyze
from emphasis_core.analysis import score_documents
from emphasis_core.emphasis.selection import NO_TITLE, select
from emphasis_core.reading.reader import read
from emphasis_core.reading.structure import with_parts
from emphasis_core.reading.words import is_punctuation, split_words


def large(emphasis):
    return " ".join(emphasis.words[index].text for index in emphasis.selected)


def favouring(text, word, **options):
    """The selection of a model that cares for one word only."""
    scores = [float(each.text.strip(".,!?:") == word) for each in split_words(text)]
    return select(read(text), scores, **options)


def slogan(text):
    return replace(with_parts(read(text), [(0, "title")]), purpose="message")


@pytest.mark.parametrize("top", [0, 1, 2, 4, 99])
def test_top_takes_exactly_the_highest_words_and_no_punctuation(top):
    emphasis = analyze("Never say never - to fish & chips !", top=top)
    words = [index for index, word in enumerate(emphasis.words) if not is_punctuation(word.text)]
    assert emphasis.selected == tuple(sorted(sorted(words, key=lambda index: -emphasis.scores[index])[:top]))


def test_the_automatic_number_follows_the_scores():
    text = slogan("red kites soar high above quiet green valleys")
    assert select(text, [0.1, 0.1, 0.9, 0.1, 0.1, 0.1, 0.1, 0.1]).selected == (2,)
    assert select(text, [0.1, 0.1, 0.9, 0.85, 0.1, 0.1, 0.1, 0.1]).selected == (2, 3)


@pytest.mark.parametrize(
    ("text", "needed"),
    [
        ("Please do not feed the ducks", "do not feed"),
        ("Don’t leave bags unattended", "Don’t leave"),
        ("No dogs, bikes or scooters on the lawn", "No dogs,"),
        ("Dogs, bikes and scooters are not allowed", "not allowed"),
        ("Never run beside the pool", "Never run"),
        ("Smoking on the terrace is strictly prohibited", "prohibited"),
        ("Stop bullying in our school", "Stop bullying"),
        ("End hunger in our town", "End hunger"),
        ("Keep off the new grass", "Keep off"),
        ("This lift is out of order", "out of order"),
        ("Please refrain from talking in the gallery", "refrain from talking"),
        ("We cannot accept cash payments", "cannot accept"),
        ("You don't have to shout to be heard", "don't have to shout"),
        ("PLEASE DO NOT\nBLOCK THE DOOR", "DO NOT BLOCK"),
        ("Do not, under any circumstances, open this valve", "Do not,"),
        ("Summer fair\nSaturday 5 July\nCancelled", "Cancelled"),
        ("Tonight's big concert is sold out", "sold out"),
        ("Bitte nicht die Enten füttern", "nicht"),
        ("Не кормите уток хлебом", "Не кормите"),
    ],
)
def test_the_large_words_keep_a_negation_whatever_the_model_favours(text, needed):
    assert needed in large(analyze(text))
    for word in split_words(text):
        assert needed in large(favouring(text, word.text.strip(".,!?:"))), word


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("They cleared a four bedroom house in a morning", "four", "four bedroom house"),
        ("I have to ask, my dear: will you marry me?", "marry", "marry me?"),
        ("Something delicious is on its way to you", "delicious", "Something delicious"),
    ],
)
def test_an_accent_takes_the_rest_of_its_short_phrase(text, word, expected):
    assert large(select(slogan(text), [float(each == word) for each in text.split()])) == expected


def test_a_negation_of_something_else_stays_small():
    assert large(select(slogan("Lovely fresh peaches are here. No cards."), [0, 0, 1, 0, 0, 0, 0])) == "peaches"


@pytest.mark.parametrize(
    ("text", "word", "whole"),
    [
        ("Take 50% off every single coat", "50%", "50% off"),
        ("Take $10 off every single coat", "off", "$10 off"),
        ("An evening with Ada Lovelace and friends", "Ada", "Ada Lovelace"),
        ("Visit New York in the spring", "York", "New York"),
        ("We move on 14 March to bigger rooms", "14", "14 March"),
        ("Doors shut at 7:30 pm sharp every night", "pm", "7:30 pm"),
        ("We love fish and chips by the sea", "chips", "fish and chips"),
        ("This entrance is for staff only", "staff", "staff only"),
        ("Lifts are off in Towers A, B and C this week", "B", "A, B and C"),
    ],
)
def test_prices_names_and_dates_stay_whole(text, word, whole):
    assert whole in large(select(slogan(text), [float(each == word) for each in text.split()]))


def test_scores_stay_as_the_model_gave_them():
    scores = [0.1, 0.0, 0.0, 0.3, 0.0, 0.9]
    assert select(read("Please do not feed the ducks"), scores).scores == tuple(scores)


def test_top_stays_exact_and_warns_of_a_dropped_negation():
    emphasis = favouring("Please do not feed the ducks", "ducks", top=1)
    assert large(emphasis) == "ducks"
    assert "“not”" in emphasis.notices[0]
    assert favouring("Please do not feed the ducks", "ducks").notices == ()


@pytest.mark.parametrize(
    ("text", "scores", "accents"),
    [
        ("Dream big, work hard, stay kind", [0.9, 0.8, 0.1, 0.2, 0.1, 0.3], "big, hard, kind"),
        ("Slow mornings. Strong coffee. Good company.", [0.9, 0.3, 0.2, 0.9, 0.8, 0.3], "Slow Strong Good"),
        ("Be bold, be brave", [0.9, 0.2, 0.9, 0.1], "bold, brave"),
    ],
)
def test_parallel_clauses_get_parallel_accents(text, scores, accents):
    assert large(select(slogan(text), scores)) == accents


@pytest.mark.parametrize(
    ("text", "expected"), [("Press the print button ONCE", "ONCE"), ("Press the BBQ button once", "Press")]
)
def test_a_word_in_capitals_wins_unless_it_is_an_abbreviation(text, expected):
    assert large(select(slogan(text), [1, 0, 0, 0, 0])) == expected


@pytest.mark.parametrize(("text", "purpose"), [("HUGE summer sale", "offer"), ("Staff ONLY", "notice")])
def test_capitals_never_leave_a_short_titles_subject_small(text, purpose):
    assert large(select(replace(slogan(text), purpose=purpose), [0.5] * len(text.split()))) == text


def test_one_small_word_is_not_left_among_large_ones():
    assert large(select(slogan("Save our bus route"), [1, 0, 0.9, 0.9])) == "Save"
    assert large(select(slogan("Do not fear them"), [0, 0, 1, 0])) == "Do not fear them"


@pytest.mark.parametrize("purpose", ["prohibition", "greeting"])
def test_a_short_sign_or_greeting_is_large_as_a_whole(purpose):
    document = replace(slogan("Vietato giocare a pallone nel cortile"), purpose=purpose)
    assert len(select(document, [0, 1, 0, 0, 0, 0]).selected) == 6


def test_the_shipped_models_give_parallel_accents():
    assert analyze("Slow mornings. Strong coffee. Good company.").selected in ((0, 2, 4), (1, 3, 5))


def test_each_sentence_of_a_list_has_its_best_word_and_a_line_up_has_none():
    rules = "Pool rules\n1. Shower before you swim\n2. Walk on the deck"
    assert large(select(read(rules), [0, 0, 1, 0.2, 0, 0, 0.9, 1, 0.1, 0, 0, 0.8])) == "Pool rules swim deck"
    # Where the opening words score well on the whole, every item takes its own.
    assert large(select(read(rules), [0, 0, 1, 0.9, 0, 0, 0.2, 1, 0.4, 0, 0, 0.8])) == "Pool rules Shower Walk"
    assert large(analyze(rules, purpose="advert")) == "Pool rules"
    assert large(analyze(rules.upper())) == "POOL RULES"
    assert large(analyze("Concert\nThe Velvet Foxes\nNight Ferry\nBrass Monkeys")) == "Concert"


@pytest.mark.parametrize("options", [{"choices": {6: True}}, {"top": 7}])
def test_a_chosen_word_stays_in_its_own_part(options):
    text = "Quiz night\nFriday 3 May\nThe Mill"
    emphasis = analyze(text, **options)
    assert 6 in emphasis.selected and emphasis.parts == analyze(text).parts
    assert emphasis.roles == ("title",) * 2 + ("when",) * 3 + ("where",) * 2


def test_a_text_left_without_a_title_says_so():
    assert analyze("Bread fair", roles={0: "note", 1: "note"}).notices == (NO_TITLE,)


def test_a_batch_is_scored_as_each_text_alone_and_without_marks():
    marked, plain = score_documents([read("# *Fresh* bread"), read("Fresh bread")], "fast")
    assert marked[1:] == plain == analyze("Fresh bread").scores


@pytest.mark.parametrize(
    "options",
    [
        {"top": -1},
        {"top": 1.5},
        {"choices": {9: True}},
        {"roles": {0: "banner"}},
        {"roles": {0: "headline"}},
        {"splits": {9: True}},
        {"kept": {9: True}},
        {"roles": {2: "title"}},
        {"purpose": "party"},
        {"sizes": {0: 9}},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(EmphasisError):
        analyze("Two words", **options)


def test_no_lone_word_is_skipped_after_a_negation():
    class Given:
        name = "given"

        def score(self, texts):
            return [[float(token in ("enjoyment", "reading")) for token in tokens] for tokens in texts]

    text = "I declare after all there is no enjoyment like reading"
    emphasis = analyze(text, scorer=Given(), purpose="quote", roles=dict.fromkeys(range(10), "title"))
    assert large(emphasis).endswith("no enjoyment like reading")


def test_a_run_of_capitals_is_emphasised_whole():
    text = slogan("A huge THANK YOU to all who came out with shovels and pumps")
    assert large(select(text, [0.1] * len(text.words))) == "THANK YOU"


def test_a_long_saying_gets_one_clause():
    text = slogan(
        "We had waited all winter for somebody to look at the old boiler in the cellar, and they came at once."
    )
    scores = [float(word.text in ("winter", "came", "boiler")) for word in text.words]
    assert large(select(text, scores)) == "and they came at once."


def test_a_number_is_emphasised_with_what_it_counts():
    text = slogan("We walked, and after 15 miles we had all had enough of it")
    assert large(select(text, [float(word.text == "miles") for word in text.words])) == "15 miles"


def test_verse_gets_a_whole_line():
    text = slogan("The tide comes over the sand\nAnd covers every stone\nAnd leaves the gulls to call alone")
    assert large(select(text, [float(word.text == "stone") for word in text.words])) == "And covers every stone"


def test_a_messages_headline_above_further_lines_stays_whole():
    text = "The pub now belongs to the village\nWatch this space"
    document = replace(with_parts(read(text), [(0, "title"), (7, "body")]), purpose="message")
    assert large(select(document, [float(n == 1) for n in range(10)])) == text.splitlines()[0]
