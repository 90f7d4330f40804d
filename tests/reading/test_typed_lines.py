"""What a line's typed form settles, whatever the model guesses."""

import textwrap
from random import Random

import pytest

from emphasis_core import analyze
from emphasis_core.emphasis.selection import select
from emphasis_core.reading.blocks import Entries, Listing, Section, Status, runs_of
from emphasis_core.reading.reader import read, read_with
from emphasis_core.reading.runs import text_of
from tests.reading.helpers import ByLine, OfTables, any_readings, parts, spelled, with_roles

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


NAMES = ["Haircut", "Beard trim", "Shave", "Kids", "Hot towel"]


def pairs(document):
    return [(text_of(document, each.name.span), text_of(document, each.value.span)) for each in entries(document)]


@SEEDS
@pytest.mark.parametrize("title", [[], ["Prices"]])
def test_names_and_prices_that_take_turns_are_paired_with_or_without_a_title(seed, title):
    chance = Random(seed)
    rows = [[name, f"£{chance.randint(3, 40)}"] for name in chance.sample(NAMES, 4)]
    rows[-1][1] += chance.choice(["", " under 12s"])
    document = read_with(OfTables(seed), "\n".join([*title, *(cell for row in rows for cell in row)]))
    assert pairs(document) == list(map(tuple, rows))


@SEEDS
def test_days_and_hours_without_a_title_are_paired(seed):
    chance = Random(seed)
    rows = [(day, chance.choice(["9am–5pm", "10-4", "Closed"])) for day in WEEKDAYS]
    assert pairs(read_with(OfTables(seed), "\n".join(cell for row in rows for cell in row))) == rows


@SEEDS
def test_the_first_of_several_records_is_no_title_and_a_status_stays_with_its_own(seed):
    text = "Pottery\nSat 10am\n£25\n\nPainting\nSun 2pm\n£20\n\nSewing\nMon 6pm SOLD OUT\n£15"
    document = read_with(OfTables(seed), text)
    assert pairs(document) == [("Pottery", "£25"), ("Painting", "£20"), ("Sewing", "£15")]
    assert "SOLD OUT" in text_of(document, entries(document)[-1].description[0].span)


def test_no_row_spans_a_blank_line_between_two_records():
    roles = ["title", "label", "label", "value", "label", "label", "value"]
    assert pairs(with_roles("Dance\nWed 2pm\n\nZumba\nFri 6pm CANCELLED", *roles)) == [("Fri 6pm", "CANCELLED")]


@pytest.mark.parametrize(
    "series",
    [
        ["£10 adults", "£6 kids", "£28 family"],
        ["gates 6pm", "bonfire 7pm", "fireworks 7.30pm"],
        ["kayak €15", "canoe €18", "pedalo €12"],
        ["6pm gates", "7pm hot food", "8pm fireworks"],
    ],
)
def test_a_fact_of_a_series_without_commas_stays_with_its_name(series):
    for document in any_readings("Fun day\n\n" + " ".join(series)):
        assert [part.partition(": ")[2] for part in parts(document)[-3:]] == series


@pytest.mark.parametrize(
    ("header", "cell", "shifted"),
    [("Small\tLarge", "£20", True), ("Mon\tTue", "Yoga", True), ("Dog\tPrice", "£20", False), ("A\tB", "Yoga", False)],
)
def test_a_header_without_its_corner_stands_over_its_own_columns(header, cell, shifted):
    (grid,) = read(f"Grooming\n{header}\nBath\t{cell}\t{cell}\nTrim\t{cell}\t{cell}").grids
    assert (grid.rows[0][0] is None) == shifted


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


@SEEDS
@pytest.mark.parametrize(
    ("language", "rows"),
    [
        ("en", [("Mon-Fri", "12-9"), ("Sat & Sun", "12-10"), ("Tuesday", "no service")]),
        ("en", [("Sat 6 Sept", "v Ashford 10am"), ("Sat 13 Sept", "v Deal 11am"), ("Sat 20 Sept", "no game")]),
        ("fr", [("Lundi", "fermé"), ("Mardi", "9h-18h"), ("Samedi", "9h-12h")]),
        ("de", [("So, 1.6.", "10 Uhr Abendmahl"), ("So, 8.6.", "10 Uhr Taufe"), ("So, 15.6.", "kein Gottesdienst")]),
    ],
)
def test_the_rows_of_a_table_are_all_cut_after_their_days(seed, language, rows):
    rows = Random(seed).sample(rows, len(rows))
    assert pairs(read_with(OfTables(seed, language), "\n".join(["Times", *map(" ".join, rows)]))) == rows


@SEEDS
def test_a_dish_in_a_copied_menu_may_lack_its_description(seed):
    dishes = [["Soup", "with bread", "£5"], ["Chips", "£3"], ["Sea Bass", "new potatoes", "£17"], ["Tea", "£2"]]
    dishes = Random(seed).sample(dishes, len(dishes))
    document = read_with(OfTables(seed), "\n".join(["Menu", *(line for dish in dishes for line in dish)]))
    assert pairs(document) == [(dish[0], dish[-1]) for dish in dishes]


def test_a_size_that_ends_several_names_stays_with_its_price():
    document = read_with(OfTables(0), "Wine\nMerlot glass £5 bottle £19\nRioja glass £6 bottle £23\nOld port £4")
    assert pairs(document)[::2] == [("Merlot", "glass £5 bottle £19"), ("Old port", "£4")]


@pytest.mark.parametrize(("first", "second"), [("Bar", "Kitchen"), ("Monday", "Tuesday")])
def test_a_line_that_stands_as_a_heading_does_is_one(first, second):
    text = f"Times\n{first}\nLunch £4\nTea £2\n{second}\nSupper £6"
    document = read_with(ByLine({1: "heading", 4: "label"}, range(6), "table"), text)
    assert f"heading: {second}" in parts(document)


def test_the_first_name_of_a_series_is_no_title():
    document = with_roles("Tea £1, coffee £2", "title", "value", "label", "value")
    assert [name for name, _ in pairs(document)] == ["Tea", "coffee"]


def test_sizes_with_slashes_stand_over_their_prices():
    document = read_with(
        ByLine({1: "heading"}, range(5), "table"), "Coffee\nSmall / Large\nLatte £3 / £4\nTea £2 / £3\nMocha £4 / £5"
    )
    assert [cell and text_of(document, cell.span) for cell in document.blocks[-1].header] == [None, "Small /", "Large"]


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


def test_the_lead_in_of_a_series_of_items_is_their_heading():
    document = read("Food bank\nWe need: pasta, rice, tinned fish\nWe can't take: alcohol, fresh meat")
    assert {"heading: We need:", "heading: We can't take:"} <= set(parts(document))


def test_the_first_of_two_opposite_headings_is_no_title():
    document = read_with(ByLine({3: "heading"}, range(6), "list"), "Do:\n- walk\n- shower\nDon't:\n- run\n- dive")
    assert [type(block) for block in document.blocks] == [Section, Section]


@pytest.mark.parametrize("saying", ["Don't forget", "Do not miss", "Don't worry"])
def test_no_half_of_a_saying_is_large(saying):
    document = read_with(ByLine(needed=[0], purpose="message"), f"{saying} about your old phone")
    last = len(saying.split()) - 1
    assert set(range(last + 1)) <= set(select(document, [float(n == last) for n in range(last + 5)]).selected)


def test_a_series_with_words_at_both_ends_is_not_cut():
    for document in any_readings("Fun day\n\nTickets £10 adults £6 kids £28 family"):
        assert parts(document)[-1].endswith("£10 adults £6 kids £28 family")


@pytest.mark.parametrize("verb", ["is", "was", "are"])
def test_no_title_ends_in_the_verb_before_its_day(verb):
    document = with_roles(f"The fair {verb} on Sunday", "title", "title", "title", "when", "when")
    assert parts(document) == ["title: The fair", f"when: {verb} on Sunday"]


@pytest.mark.parametrize(("title", "purpose", "drawn"), [("Hill Honey.", "advert", False), ("Be kind.", "quote", True)])
def test_the_stop_after_a_name_only_parts_it_from_the_details(title, purpose, drawn):
    document = with_roles(f"{title} Made here", "title", "title", "body", "body", purpose=purpose)
    assert (1 not in document.separators) == drawn


@pytest.mark.parametrize(("after", "stop"), [("Delmont Auto", 5), ("after six", 7)])
def test_the_claim_of_a_closing_only_ends_before_a_name(after, stop):
    assert read(f"Free fitting this week only {after}").guards[0].claim.stop == stop


def test_a_remark_after_a_series_on_one_line_describes_no_dish():
    roles = ["title", *["label", "value"] * 3, "note", "note"]
    document = with_roles("Menu: tacos $3, wraps $9, tea $2 cash preferred", *roles)
    assert [entry.description for entry in entries(document)] == [(), (), ()]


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
