"""What a line's typed form settles, whatever the model guesses."""

import textwrap
from random import Random

import pytest

from emphasis_core.reading.blocks import Entries, Listing, Section, Status, runs_of
from emphasis_core.reading.reader import read, read_with
from emphasis_core.reading.runs import text_of
from tests.reading.helpers import ByLine, any_readings, parts, spelled, with_roles

SEEDS = pytest.mark.parametrize("seed", range(8))
WEEKDAYS = ["Monday", "Tues", "Thursday", "Sat", "Sunday"]
DATES = ["March 1, 2031", "15 April", "May 2nd", "30th June 2031"]
THINGS = ["Deposit due", "Forms close", "Leaders meet at the hall", "First day of camp", "Kit check"]
RULE = "If you bring a guest to the workshop, write both names in the book before you start on any open Sunday morning."


def runs(document):
    return [(run.role, text_of(document, run.span)) for run in runs_of(document.blocks)]


def entries(document):
    return [entry for block in document.blocks if isinstance(block, Entries) for entry in block.entries]


@SEEDS
def test_days_and_the_lines_under_them_are_paired_without_blank_lines(seed):
    chance = Random(seed)
    days = [f"{chance.choice(WEEKDAYS)}{chance.choice([' - ', ' – ', ', ', ' '])}{date}" for date in DATES]
    expected = list(zip(days, chance.sample(THINGS, 4), strict=True))
    document = read_with(ByLine(needed=range(9)), "\n".join(["Dates", *(line for pair in expected for line in pair)]))
    assert [(text_of(document, e.name.span), text_of(document, e.value.span)) for e in entries(document)] == expected


def test_names_above_their_days_are_not_paired_with_the_day_before():
    lines = [line for pair in zip(THINGS, DATES, strict=False) for line in pair]
    document = read_with(ByLine(needed=range(9)), "\n".join(["Dates", *lines]))
    assert not any(text_of(document, entry.name.span) in DATES for entry in entries(document))


def test_a_range_of_weekdays_does_not_lose_its_end_to_a_date():
    document = read("Open\nMon - Fri - 5 June")
    assert [spelled(document, each.span) for each in document.phrases] == ["Mon - Fri", "5 June"]


@pytest.mark.parametrize("width", range(52, 80, 3))
@pytest.mark.parametrize("bullet", "-*•")
def test_a_wrapped_item_is_one_item(width, bullet):
    wrapped = "\n".join(textwrap.wrap(RULE, width, initial_indent=f"{bullet} ", subsequent_indent="  "))
    document = read(f"Workshop rules\n\n{bullet} Wear goggles.\n{bullet} Sweep up.\n{wrapped}")
    assert runs(document)[-1] == ("item", f"• {RULE}")


@pytest.mark.parametrize("end", ["the old hall,\n7.30pm.", "the old hall at 12\nnoon.", "the old hall\n!"])
def test_the_last_word_of_a_wrapped_sentence_flows(end):
    document = read(f"Supper\n\nWe sit down together with all of our neighbours in {end}")
    assert document.printed.count("\n") == 2


def test_a_bracket_without_a_fact_is_in_one_part():
    for document in any_readings("Guest wifi\nScan the code (phone: use the camera, tablet: use an app) to join"):
        assert any("(phone: use the camera, tablet: use an app)" in part for part in parts(document))


@pytest.mark.parametrize("role", ["credit", "where", "when"])
def test_a_sentence_runs_on_through_a_bracket(role):
    text = "Help\nThe Trust (EST) is looking for someone to lead its work with young people in the town."
    roles = ["title", role, role, *["body"] * (len(text.split()) - 3)]
    assert runs(with_roles(text, *roles))[1:] == [("body", text[5:])]


@pytest.mark.parametrize("role", ["when", "where", "note", "action"])
def test_a_bulleted_item_keeps_the_rest_of_its_sentence(role):
    text = "Fair\n• Cakes\n• Games\n• A castle, as well as stories"
    document = with_roles(text, "title", *["item"] * 7, *[role] * 4)
    (listing,) = (block for block in document.blocks if isinstance(block, Listing))
    assert text_of(document, listing.items[-1].span) == "• A castle, as well as stories"


def test_the_second_line_of_an_entry_describes_it():
    text = "Sunday\n\n9am Communion\nWith hymns\n\n6pm Evensong\nVery quiet\n\nEnd"
    roles = ["title", "label", "value", "value", "value", "label", "value", "body", "body", "note"]
    document = with_roles(text, *roles, purpose="table")
    described = [[text_of(document, run.span) for run in entry.description] for entry in entries(document)]
    assert described == [["With hymns"], ["Very quiet"]]


@pytest.mark.parametrize(
    ("opening", "sections"),
    [("", 0), ("We have met like this for years. All are welcome, and so are their friends.\n", 1)],
)
def test_one_heading_over_all_the_text_hides_no_day(opening, sections):
    document = read(f"# Potluck\n{opening}## About\n\nWe share lunch. Join us on March 19 at noon for good food.")
    assert sum(isinstance(block, Section) and bool(block.blocks) for block in document.blocks) == sections
    assert (document.dateline is None) == bool(sections)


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


@pytest.mark.parametrize("tag", ["cite", "time", "address"])
def test_a_tag_is_a_placeholder_unless_it_is_closed(tag):
    assert read(f"Talk on <{tag}>bees</{tag}>").printed == "Talk on bees"
    assert read(f"Talk on <{tag}>").printed == f"Talk on <{tag}>"


def test_the_attributes_of_a_link_are_no_part_of_its_address():
    document = read('Talk\nWith [the club](https://example.org/){:target="blank"} and friends')
    assert {address for _, address in document.links} == {"https://example.org/"} and "{" not in document.printed
