"""Corrections, permissions, exceptions and old prices, whatever the model guesses."""

import pytest

from emphasis_core.emphasis.selection import select
from emphasis_core.reading.blocks import Section, Status, runs_of
from emphasis_core.reading.reader import read, read_with
from tests.reading.helpers import ByLine, any_readings, parts, spelled


@pytest.mark.parametrize("usual", ["regularly", "usually", "normally", "reg."])
@pytest.mark.parametrize("space", ["", " "])
def test_a_usual_price_does_not_outshine_a_saving(usual, space):
    document = read(f"Car check\nGet $5 off an inspection{space}({usual} $16) when you bring this coupon.")
    leading = [each for run in runs_of(document.blocks) for each in run.amounts if each.leads]
    assert [spelled(document, each.span) for each in leading] == ["$5 off"]
    assert "when you bring" in spelled(document, document.needs[leading[0].span.start])


@pytest.mark.parametrize("day", ["Monday", "Mondays", "25 December", "holidays"])
@pytest.mark.parametrize("word", ["except", "excluding", "apart from"])
def test_no_title_is_cut_off_from_its_exception(day, word):
    for document in any_readings(f"Open daily {word} {day}\nThe Corner Shop"):
        assert len(set(document.roles[:3]) & {"title"}) == 0 or set(document.roles[:4]) == {"title"}
        assert spelled(document, document.needs[0]) == f"{word} {day}"


@pytest.mark.parametrize(
    ("told", "roles", "overrules"),
    [
        ("I recently moved to the area.", {}, False),
        ("We have moved to the library.\nAt the hall", {2: "where"}, True),
        ("This was recently cancelled.", {}, True),
    ],
)
def test_a_move_overrules_an_advert_only_if_that_gives_a_place(told, roles, overrules):
    document = read_with(ByLine(roles, needed=range(3), purpose="advert"), f"Guitar lessons\n{told}")
    assert any(isinstance(block, Status) for block in document.blocks) == overrules


@pytest.mark.parametrize("town", ["Teresa", "Cruz", "Ynez", "Lucia"])
def test_a_saint_in_a_name_calls_for_no_christmas(town):
    document = read(f"Santa {town} Open Day\nFriday 3 May")
    assert document.scene != "christmas" and document.picture != "santa-claus"
    assert read("Meet Santa Claus\nFriday 3 December").scene == "christmas"


@pytest.mark.parametrize(
    ("later", "overrules"),
    [
        ("UPDATE: now 3pm", True),
        ("sorry make that 8pm", True),
        ("It will now be on 23 March.", True),
        ("I meant Thursday", True),
        ("Book now for 23 March", False),
        ("On sale now until 23 March", False),
        ("It is now on 16 March", False),
    ],
)
def test_a_later_day_or_time_that_corrects_the_first_is_a_change_of_plan(later, overrules):
    document = read_with(ByLine({1: "when"}, range(3), "event"), f"Bake sale\nFriday 16 March, 1pm.\n{later}")
    assert any(isinstance(block, Status) for block in document.blocks) == overrules


@pytest.mark.parametrize(("subject", "struck"), [("", True), ("The quiz is ", True), ("Raffle ", False)])
def test_a_day_is_struck_only_where_its_own_event_is_postponed(subject, struck):
    text = f"Quiz Night\nFriday 12 March\n\n{subject}postponed until 19 March"
    document = read_with(ByLine({1: "when"}, range(4), "event"), text)
    assert any(run.struck for run in runs_of(document.blocks)) == struck


@pytest.mark.parametrize("word", ["till", "til", "until"])
def test_until_sold_out_calls_nothing_off(word):
    assert read(f"Fresh doughnuts\nFrom 8am {word} sold out").negations == ()


@pytest.mark.parametrize(
    ("text", "leading"),
    [
        ("Delivery £4.99 now FREE", []),
        ("Entry was £5, now free", []),
        ("Candle\n£12.00 Original price was: £12.00.£8.00Current price is: £8.00.", [8, 8]),
    ],
)
def test_a_price_that_no_longer_holds_is_not_large(text, leading):
    assert [each.value for run in runs_of(read(text).blocks) for each in run.amounts if each.leads] == leading


@pytest.mark.parametrize("guard", ["for years 7-9 only", "if it snows", "except for staff"])
def test_a_bracket_does_not_part_a_claim_from_its_guard(guard):
    document = read(f"School is closed tomorrow (a Tuesday) {guard}")
    assert len(document.words) - 1 in document.needs[0]


def test_a_former_price_in_brackets_is_not_replaced_by_the_next_row():
    document = read("New prices\nAdult £5.20 (was £4.80)\nJunior £3.10 (was £2.90)")
    assert {each.kind for each in document.amounts} == {"price"}


def test_a_church_is_shown_only_where_a_word_names_one():
    assert read("Prayer times\nFajr 5:30\nZuhr 1:15\nAsr 4:30\nIsha 8:00").scene != "worship"
    assert read("Sunday service\n10am, with a sermon").scene == "worship"


@pytest.mark.parametrize(
    ("text", "forbids"),
    [
        ("Dogs allowed", False),
        ("Photography is permitted", False),
        ("Free parking on Sundays", False),
        ("Dogs are no longer banned", False),
        ("Please do not turn off your phone", False),
        ("Dogs are not allowed", True),
        ("Guide dogs only allowed", True),
        ("No dogs. Bikes allowed", True),
        ("Smoking is banned", True),
    ],
)
def test_a_permission_or_a_lifted_ban_is_no_prohibition(text, forbids):
    assert (read_with(ByLine(needed=[0], purpose="prohibition"), text).purpose == "prohibition") == forbids


@pytest.mark.parametrize(
    ("line", "ends"),
    [
        ("SOLD", True),
        ("POSITION FILLED", True),
        ("UPDATE: found safe and well", True),
        ("It has been sold, thanks", True),
        ("Now reopened", True),
        ("Sold as seen", False),
        ("Filled rolls", False),
        ("Found near the park", False),
        ("Batteries sold separately", False),
    ],
)
def test_a_line_that_ends_an_advert_overrules_its_title(line, ends):
    document = read_with(ByLine({1: "note"}, range(2), "advert"), f"Bike for sale\n{line}")
    assert any(isinstance(block, Status) for block in document.blocks) == ends


@pytest.mark.parametrize(
    "text",
    [
        "Although the car park is closed the shop is open",
        "Despite the closed road we are open",
        "It is impossible to say that our food is nut free",
        "It would be wrong to assume that our food is nut free",
    ],
)
def test_no_title_is_the_half_of_a_sentence_that_the_other_half_takes_back(text):
    for document in any_readings(text):
        title = spelled(document, (n for n, role in enumerate(document.roles) if role == "title"))
        assert not {"closed", "free"} & set(title.split()) or {"open", "impossible", "wrong"} & set(title.split())


@pytest.mark.parametrize("denial", ["Don't", "Do not", "Not allowed", "Banned"])
def test_a_bare_denial_amid_items_heads_those_after_it(denial):
    roles = dict.fromkeys(range(1, 7), "item")
    document = read_with(ByLine(roles, range(7), "list"), f"Pool rules\nDo\nWalk\nShower\n{denial}\n- Run\n- Dive")
    assert {"heading: Do", f"heading: {denial}"} <= set(parts(document))


def test_the_first_of_two_opposite_headings_is_no_title():
    document = read_with(ByLine({3: "heading"}, range(6), "list"), "Do:\n- walk\n- shower\nDon't:\n- run\n- dive")
    assert [type(block) for block in document.blocks] == [Section, Section]


@pytest.mark.parametrize("saying", ["Don't forget", "Do not miss", "Don't worry"])
def test_no_half_of_a_saying_is_large(saying):
    document = read_with(ByLine(needed=[0], purpose="message"), f"{saying} about your old phone")
    last = len(saying.split()) - 1
    assert set(range(last + 1)) <= set(select(document, [float(n == last) for n in range(last + 5)]).selected)


@pytest.mark.parametrize(("after", "stop"), [("Delmont Auto", 5), ("after six", 7)])
def test_the_claim_of_a_closing_only_ends_before_a_name(after, stop):
    assert read(f"Free fitting this week only {after}").guards[0].claim.stop == stop
