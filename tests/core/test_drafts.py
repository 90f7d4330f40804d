"""Decisions follow their words through edits, and never reach another text."""

import json
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from emphasis_core.reading.words import split_words
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.record import checked
from tests.poster.checks import FIXTURES

FLYERS = [json.loads(line)["text"] for line in (FIXTURES / "briefs.jsonl").read_text(encoding="utf-8").splitlines()]
FAIR = "Summer fair\nSaturday 4 July\nFree coffee in the hall\nTerms and conditions apply"
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def fair():
    draft = Draft(text=FAIR, purpose="event").with_choice(6, True).with_choice(0, False)
    return draft.with_role(range(10, 14), "note").with_size(range(2, 5), 1.5)


def named(draft, field):
    """The words that have a decision, in reading order."""
    words = split_words(draft.text)
    return " ".join(words[index].text for index in sorted(getattr(draft, field)))


def typed(draft, *texts):
    for text in texts:
        draft = draft.edited(text)
    return draft


def decided(text, seed):
    """A draft with a few choices, and a role and a size for one line each."""
    chance, words = random.Random(seed), split_words(text)
    lines = {}
    for index, word in enumerate(words):
        lines.setdefault(text.count("\n", 0, word.start), []).append(index)
    choices = {index: chance.random() < 0.5 for index in chance.sample(range(len(words)), min(3, len(words)))}
    draft = Draft(text=text, choices=choices, purpose="notice")
    return draft.with_role(chance.choice([*lines.values()]), "note").with_size(chance.choice([*lines.values()]), 1.5)


drafts = st.builds(decided, st.sampled_from(FLYERS), st.integers(0, 1000))


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("I say: never say never again", {4: True}),
        ("never say NEVER!", {2: True}),
        ("never say", {}),
        ("say never again", {1: True}),
        ("never say nevre again", {2: True}),
        ("never say goodbye again", {}),
    ],
)
def test_a_choice_follows_its_word_through_an_edit(text, choices):
    assert Draft(text="never say never again", choices={2: True}).edited(text).choices == choices


@pytest.mark.parametrize(
    ("before", "after"),
    [("Helo", "Hello"), ("teh end", "the end"), ("5pm start", "12pm start"), ("Cafe open", "Café open")],
)
def test_a_retyped_word_keeps_its_decisions(before, after):
    draft = Draft(text=before, choices={0: True}, roles={0: "kicker"}, sizes={0: 2.0})
    assert draft.edited(after) == replace(draft, text=after)


@pytest.mark.parametrize(
    ("old", "new", "note"),
    [
        ("and conditions", "and some strict conditions", "Terms and some strict conditions apply"),
        ("apply", "apply here", "Terms and conditions apply here"),
        ("Terms", "Our terms", "Our terms and conditions apply"),
        ("conditions apply", "rules hold", "Terms and rules hold"),
        ("apply", "apply\nBring a friend", "Terms and conditions apply"),
        ("hall", "hall next door", "Terms and conditions apply"),
        ("conditions apply", "conditions\napply", "Terms and conditions apply"),
        ("Terms and conditions apply", "Cakes and tea from noon", ""),
    ],
)
def test_a_role_reaches_words_typed_inside_its_part_and_no_others(old, new, note):
    assert named(fair().edited(FAIR.replace(old, new)), "roles") == note


@pytest.mark.parametrize(("old", "new"), [("£60", "£25"), ("60 €", "25 €"), ("4.50", "4.05"), ("60%", "65%")])
def test_a_decision_about_an_amount_never_passes_to_another(old, new):
    text = "Weekend sale\nAll lamps only {}\nThis Saturday".format
    draft = Draft(text=text(old), choices={0: True, 5: True}, roles={5: "old-price"}, sizes={5: 2.0})
    slowly = [text(old[:end]) for end in range(len(old), -1, -1)] + [text(new[:end]) for end in range(len(new) + 1)]
    for texts in ([text(new)], [text(new).replace("lamps", "rugs")], slowly):
        assert typed(draft, *texts) == Draft(text=texts[-1], choices={0: True})
    assert typed(draft, text(new), text(old)) == draft


def test_a_new_amount_does_not_continue_an_old_price():
    draft = Draft(text="Lamps were 60", roles={1: "old-price", 2: "old-price"})
    assert named(draft.edited("Lamps were 60 25"), "roles") == "were 60"
    assert "25" not in named(draft.edited("Lamps were 25"), "roles")


def test_words_typed_in_place_of_others_do_not_continue_the_part_before_them():
    draft, text = Draft(text="Free coffee", roles={0: "note"}), "Free parking for customers only"
    assert typed(draft, *(text[: end + 1] for end in range(len(text)))) == Draft(text=text)
    assert named(typed(draft, *(text[: end + 1] for end in range(3, len(text)))), "roles") == "Free"


def test_joins_and_left_out_parts_follow_their_words():
    draft = Draft(text=FAIR).with_split(2, False).with_kept(range(10, 14), False)
    moved = draft.edited("Oak School\n" + FAIR.replace("and", "and some"))
    assert (named(moved, "splits"), named(moved, "kept")) == ("Saturday", "Terms and some conditions apply")


def test_a_role_stays_within_its_part_of_a_line():
    draft = Draft(text="Fair in the hall", roles={1: "where", 2: "where", 3: "where"})
    assert named(draft.edited("Big fair in the old barn"), "roles") == "in the old barn"
    assert named(draft.edited("Fair today in the hall"), "roles") == "in the hall"


def test_a_line_that_is_cut_and_later_pasted_elsewhere_keeps_its_decisions():
    first, *middle, last = FAIR.split("\n")
    draft = typed(fair(), "\n".join([first, *middle]), "\n".join([first, last, *middle]))
    assert (named(draft, "roles"), named(draft, "choices")) == (last, "Summer coffee")


def test_a_new_text_that_starts_with_an_old_word_gets_nothing():
    for start in ("The", "Terms", "Free", "Summer"):
        text = f"{start} piano lessons for beginners of any age"
        assert typed(fair(), start, text[:14], text) == Draft(text=text)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("PULL", "Today's session is full\nPlease find another date"),
        ("Sale", "Two old bicycles and a tent for sale"),
        ("Lost property — Front Office", "All visitors must sign in at the front office"),
        ("Fête de la musique", "Marché de la gare ce samedi"),
    ],
)
def test_a_few_words_in_common_do_not_make_a_text_an_edit(before, after):
    assert decided(before, 0).edited(after) == Draft(text=after)


@pytest.mark.parametrize("after", ["Big sale", "Sale on every lamp in the shop", "Corner shop\nSale\nAll this week"])
def test_one_word_keeps_its_choice_as_the_text_grows(after):
    assert named(Draft(text="Sale", choices={0: True}).edited(after), "choices").lower() == "sale"


def test_a_text_that_was_backspaced_away_leaves_nothing_to_one_that_begins_alike():
    emptied = typed(fair(), *(FAIR[:end] for end in reversed(range(len(FAIR)))))
    text = "Summer timetable for the ferry"
    assert typed(emptied, *(text[: end + 1] for end in range(len(text)))) == Draft(text=text)


def test_a_withdrawn_decision_does_not_come_back():
    draft = typed(fair(), "", FAIR).with_choice(6, None)
    assert named(typed(draft, "", FAIR), "choices") == "Summer"
    assert typed(fair().edited("").automatic(), FAIR) == Draft(text=FAIR)


def test_typing_on_keeps_the_purpose():
    text = "Lost cat\nAnswers to Pickle, last seen by the station on Monday"
    assert typed(Draft(text="Lost cat", purpose="lost"), text).purpose == "lost"


@seeded
@given(drafts, st.data())
def test_decisions_survive_a_typo(draft, data):
    words = [word for word in split_words(draft.text) if word.text.isascii() and word.text[:4].isalpha()]
    if words := [word for word in words if len(word.text) > 3]:
        at = data.draw(st.sampled_from(words)).start + 2
        text = draft.text[:at] + data.draw(st.sampled_from(["", "q", "q" + draft.text[at]])) + draft.text[at + 1 :]
        assert draft.edited(text) == replace(draft, text=text)
        assert typed(draft, text, draft.text) == draft


@seeded
@given(drafts, st.randoms(use_true_random=False))
def test_decisions_move_with_their_lines(draft, chance):
    lines = draft.text.split("\n")
    chance.shuffle(lines)
    moved = draft.edited("\n".join(lines))
    for field in ("choices", "roles", "sizes"):
        assert sorted(named(moved, field).split()) == sorted(named(draft, field).split())
    assert moved.edited(draft.text) == draft


@seeded
@given(drafts, st.sampled_from(["", " ", "x", "Something else entirely", "long " * 2000]))
def test_decisions_return_when_the_text_does(draft, between):
    assert typed(draft, between, draft.text) == draft


@seeded
@given(drafts, st.integers(1, 12), st.booleans(), st.booleans())
def test_decisions_return_however_the_text_is_deleted_and_retyped(draft, step, backspaced, retyped):
    beginnings = [draft.text[:end] for end in range(0, len(draft.text), step)]
    emptied = typed(draft, *reversed(beginnings)) if backspaced else draft.edited("")
    assert typed(emptied, *(beginnings if retyped else ()), draft.text) == draft


def test_no_decision_reaches_another_flyer():
    for number, text in enumerate(FLYERS):
        draft = decided(text, number)
        for other in FLYERS[number + 1 :]:
            assert draft.edited(other) == Draft(text=other), text
        assert typed(draft, "", FLYERS[number - 1]) == Draft(text=FLYERS[number - 1])


@seeded
@given(drafts, st.lists(st.tuples(st.integers(0, 200), st.integers(0, 40), st.text(max_size=12)), max_size=25))
def test_any_edits_leave_a_valid_draft_of_bounded_size(draft, edits):
    for at, length, new in edits:
        draft = checked(draft.edited(draft.text[:at] + new + draft.text[at + length :]))
    assert len(draft.lost) <= 16


def test_decisions_follow_their_words_through_a_long_text_that_repeats_itself():
    text = "Rota\n" + "x\t-\tx\t-\n" * 700
    draft = Draft(text=text, choices={5: True, 2000: False}).edited(text[:2005] + "y\t" + text[2005:])
    assert draft.choices == {5: True, 2001: False}
