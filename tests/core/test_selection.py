import pytest

from emphasis_core import EmphasisError, analyze
from emphasis_core.emphasis.selection import select
from emphasis_core.reading.words import is_punctuation, split_words


def large(emphasis):
    return " ".join(emphasis.words[index].text for index in emphasis.selected)


def favouring(text, word, **options):
    """The selection of a model that cares for one word only."""
    return select(text, [1.0 if each.text.strip(".,!?:") == word else 0.0 for each in split_words(text)], **options)


@pytest.mark.parametrize("top", [0, 1, 2, 4, 99])
def test_top_takes_exactly_the_highest_words_and_no_punctuation(top):
    emphasis = analyze("Never say never - to fish & chips !", top=top)
    words = [index for index, word in enumerate(emphasis.words) if not is_punctuation(word.text)]
    assert emphasis.selected == tuple(sorted(sorted(words, key=lambda index: -emphasis.scores[index])[:top]))


def test_the_automatic_number_follows_the_scores():
    text = "one, two, three, four, five, six"
    assert select(text, [0.9, 0.1, 0.1, 0.1, 0.1, 0.1]).selected == (0,)
    assert select(text, [0.9, 0.1, 0.85, 0.1, 0.8, 0.1]).selected == (0, 2, 4)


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
        ("Welcome to the farm. Please do not feed the horses", "do not feed"),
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


def test_a_negation_of_something_else_stays_small():
    assert large(favouring("Lovely fresh peaches are here. No cards.", "peaches")) == "peaches"


@pytest.mark.parametrize(
    ("text", "word", "whole"),
    [
        ("Take 50% off every single coat", "50%", "50% off"),
        ("Take $10 off every single coat", "off", "$10 off"),
        ("An evening with Ada Lovelace and friends", "Ada", "Ada Lovelace"),
        ("Visit New York in the spring", "York", "New York"),
        ("We move on 14 March to bigger rooms", "14", "14 March"),
        ("Doors shut at 7:30 pm sharp every night", "pm", "7:30 pm"),
        ("This entrance is for staff only", "staff", "staff only"),
        ("Lifts are off in Towers A, B and C this week", "B", "A, B and C"),
    ],
)
def test_prices_names_and_dates_stay_whole(text, word, whole):
    assert whole in large(favouring(text, word))


def test_scores_stay_as_the_model_gave_them():
    scores = [0.1, 0.0, 0.0, 0.3, 0.0, 0.9]
    assert select("Please do not feed the ducks", scores).scores == tuple(scores)


def test_top_stays_exact_and_warns_of_a_dropped_negation():
    emphasis = favouring("Please do not feed the ducks", "ducks", top=1)
    assert large(emphasis) == "ducks"
    assert "“not”" in emphasis.notices[0]
    assert favouring("Please do not feed the ducks", "ducks").notices == ()


def parts(text, **options):
    emphasis = analyze(text, **options)
    found = {}
    for word, role in zip(emphasis.words, emphasis.roles, strict=True):
        found[role] = f"{found.get(role, '')} {word.text}".strip()
    return found


@pytest.mark.parametrize(
    "expected",
    [
        {"headline": "Fresh coffee and free books every Sunday"},
        {"headline": "Welcome to the farm. Please do not feed the horses"},
        {"headline": "Work hard. Stay humble. Be kind."},
        {"headline": "Quiz night,", "details": "Friday 3 May, 8 pm at The Mill."},
        {"headline": "Order your cake", "details": "at cakes.example.org"},
        {"headline": "Flash sale! 30% off boots.", "details": "Today only, 10am–4pm.", "small-print": "Terms apply."},
        {"headline": "Begin anywhere.", "attribution": "— A. Teacher"},
        {"headline": "Menu", "details": "\nFlat white £3.20\nCarrot cake £3.80"},
        {"headline": "Free WiFi", "details": "\nNetwork: Guest\nPassword: beans27"},
        {"details": "Saturday 5 May.", "headline": "Big book swap"},
    ],
)
def test_parts_are_told_apart(expected):
    assert parts(" ".join(expected.values())) == {role: " ".join(text.split()) for role, text in expected.items()}


def test_parallel_clauses_get_one_accent_each():
    assert large(select("Dream big, work hard, stay kind", [0.9, 0.8, 0.1, 0.2, 0.1, 0.3])) == "Dream hard, kind"


def test_the_split_can_be_corrected():
    assert parts("Bread fair today", roles={2: "small-print"}) == {"headline": "Bread fair", "small-print": "today"}


def test_a_chosen_word_brings_its_part_into_the_headline():
    text = "Quiz night\nFriday 3 May\nThe Mill"
    assert parts(text, choices={2: True}) == {"headline": "Quiz night Friday 3 May", "details": "The Mill"}


@pytest.mark.parametrize("options", [{"top": -1}, {"top": 1.5}, {"choices": {9: True}}, {"roles": {0: "title"}}])
def test_bad_options_are_refused(options):
    with pytest.raises(EmphasisError):
        analyze("Two words", **options)
