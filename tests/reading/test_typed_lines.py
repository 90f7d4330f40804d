"""What a line's typed form settles, whatever the model guesses."""

import textwrap

import pytest

from emphasis_core import analyze
from emphasis_core.reading.blocks import Listing, Section, runs_of
from emphasis_core.reading.reader import read, read_with
from emphasis_core.reading.runs import text_of
from tests.reading.helpers import ByLine, any_readings, parts, with_roles

RULE = "If you bring a guest to the workshop, write both names in the book before you start on any open Sunday morning."


def runs(document):
    return [(run.role, text_of(document, run.span)) for run in runs_of(document.blocks)]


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


@pytest.mark.parametrize(
    ("opening", "sections"),
    [("", 0), ("We have met like this for years. All are welcome, and so are their friends.\n", 1)],
)
def test_one_heading_over_all_the_text_hides_no_day(opening, sections):
    document = read(f"# Potluck\n{opening}## About\n\nWe share lunch. Join us on March 19 at noon for good food.")
    assert sum(isinstance(block, Section) and bool(block.blocks) for block in document.blocks) == sections
    assert (document.dateline is None) == bool(sections)


@pytest.mark.parametrize("tag", ["cite", "time", "address"])
def test_a_tag_is_a_placeholder_unless_it_is_closed(tag):
    assert read(f"Talk on <{tag}>bees</{tag}>").printed == "Talk on bees"
    assert read(f"Talk on <{tag}>").printed == f"Talk on <{tag}>"


def test_the_attributes_of_a_link_are_no_part_of_its_address():
    document = read('Talk\nWith [the club](https://example.org/){:target="blank"} and friends')
    assert {address for _, address in document.links} == {"https://example.org/"} and "{" not in document.printed


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("B A K E   S A L E", "BAKE SALE"),
        ("Fair\n----- Details -----\nFriday", "Fair\nDetails\nFriday"),
        ("Sizes S M L", "Sizes S M L"),
        ("Lawns * Hedges * Fences", "Lawns • Hedges • Fences"),
        ("Sum 2 * 3 * 4", "Sum 2 * 3 * 4"),
        ("Sliders(beef or bean)", "Sliders (beef or bean)"),
        ("Bring friend(s)", "Bring friend(s)"),
        ("o Stretch\no Lift\no Rest", "• Stretch\n• Lift\n• Rest"),
    ],
)
def test_the_spacing_and_the_dividers_of_a_paste_are_mended(typed, printed):
    assert read(typed).printed == printed


@pytest.mark.parametrize("verb", ["is", "was", "are"])
def test_no_title_ends_in_the_verb_before_its_day(verb):
    document = with_roles(f"The fair {verb} on Sunday", "title", "title", "title", "when", "when")
    assert parts(document) == ["title: The fair", f"when: {verb} on Sunday"]


@pytest.mark.parametrize(("title", "purpose", "drawn"), [("Hill Honey.", "advert", False), ("Be kind.", "quote", True)])
def test_the_stop_after_a_name_only_parts_it_from_the_details(title, purpose, drawn):
    document = with_roles(f"{title} Made here", "title", "title", "body", "body", purpose=purpose)
    assert (1 not in document.separators) == drawn


def test_a_list_has_no_accents_if_one_would_take_a_whole_item():
    items = ["Listen when someone is talking", "Put your hand up", "Use kind words here"]
    for listed, accented in ((items, False), (items[1:], True)):
        emphasis = analyze("\n".join(["Class rules", *(f"{n}. {item}" for n, item in enumerate(listed, 1))]))
        assert any(emphasis.document.roles[n] == "item" for n in emphasis.selected) == accented


@pytest.mark.parametrize(("line", "keep"), [("Kind regards,", "clutter"), ("No dogs please,", "needed")])
def test_a_sign_off_goes_with_its_name(line, keep):
    text = f"Food bank\n{RULE}\n{line}\nRev. Colette Ambry"
    document = read_with(ByLine({3: "credit"}, range(3), "event"), text)
    assert [part.keep for part in document.parts[-2:]] == [keep, "clutter"]
