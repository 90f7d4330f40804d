"""Texts as people paste them, one or more of each kind that a poster could get wrong. All are model-written."""

import pytest

from benchmarks.hard_texts import HardText
from benchmarks.hard_texts.faults import faults, is_struck
from emphasis_core import Design, analyze
from emphasis_core.poster.compose import compose
from emphasis_core.poster.painters.raster import paint
from emphasis_core.poster.scene.items import Fill, Group, Text
from emphasis_core.reading.blocks import Entries, Form, Listing, Section, Table, rows_of, runs_of
from emphasis_core.reading.runs import text_of
from tests.poster.checks import check_layout


class Made:
    def __init__(self, text, *, analysis=None, **design):
        self.emphasis = analyze(text, **analysis or {})
        self.document, self.result = self.emphasis.document, compose(self.emphasis, Design(**design), resolution=0.1)
        self.scene = self.result.scene
        check_layout(self.emphasis, self.scene)

    def __getitem__(self, text):
        return next(word for word in self.scene.words if word.shaped.text.lower().strip(".,:()") == text.lower())

    def said(self, wanted=lambda word: True):
        return " ".join(word.shaped.text for word in self.scene.words if wanted(word))

    @property
    def struck(self):
        return self.said(lambda word: is_struck(word, self.scene))

    @property
    def title(self):
        return self.said(lambda word: self.document.roles[word.index] == "title").lower()

    def rows(self, block):
        return [[text_of(self.document, run.span).strip(" ./|:") for run in runs_of(row)] for row in rows_of(block)]

    @property
    def sections(self):
        blocks = (block for block in self.document.blocks if isinstance(block, Section))
        return {text_of(self.document, block.heading.span): self.rows(block) for block in blocks}

    def only(self, kind):
        [block] = [block for block in self.document.blocks if isinstance(block, kind)]
        return block


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("Allergy notice\nWe cannot guarantee that our cakes are nut free", "nut free"),
        ("We cannot guarantee that any dish is gluten free", "gluten free"),
    ],
)
def test_a_disclaimer_is_a_plain_notice(text, claim):
    made = Made(text)
    assert not list(faults(HardText("", text, guards=(("cannot guarantee", claim),)), made.emphasis.words, made.scene))
    assert made.document.purpose != "offer"


def test_a_title_is_no_half_of_an_order():
    made = Made(
        "We are a NUT FREE school\nPlease do not send in peanut butter, Nutella, cereal bars or anything containing "
        "nuts. We have children with severe allergies.\nThank you"
    )
    assert made.title == "we are a nut free school" or made.title.endswith("containing nuts.")


def test_the_large_words_make_no_statement_of_their_own():
    text = "Love all, trust a few, do wrong to none."
    assert Made(text).said(lambda word: word.emphasized).lower() in text.lower()


def test_a_denied_date_is_plain():
    made = Made(
        "NOTICE TO ALL RESIDENTS - Castle Court\nThe water will be turned off on Tuesday 19th January between 9am and "
        "1pm (NOT Monday 18th as previously advised) so that the main stopcock can be replaced."
    )
    fonts = {word: made[word].shaped.glyphs[0].font for word in ("19th", "18th", "stopcock")}
    assert fonts["19th"] is not fonts["18th"] is fonts["stopcock"]


def test_a_postponement_leads_and_the_old_date_is_overruled():
    made = Made("Coffee Morning\n2 May\nMill Park\nThis event has been postponed until 12 July")
    assert made.struck.lower() == "2 may"
    assert min(made["postponed"].size, made["july"].size) > made["may"].size


@pytest.mark.parametrize(
    ("text", "equal"),
    [
        ("Fun Run\nStandard £15, Concessions £10", ("£15", "£10")),
        ("Film Night\nAdvance: £8, Door: £10", ("£8", "£10")),
        ("Bike service\n£14.99 - £80.99", ("£14.99", "£80.99")),
        ("Choir Concert\n56€ Adults | 44€ Children | 58€ Family", ("56€", "44€")),
        ("Choir Concert\n$18 Regular, $45 VIP", ("$18", "$45")),
    ],
)
def test_prices_side_by_side_are_of_equal_rank(text, equal):
    made = Made(text)
    assert not made.struck and made[equal[0]].size == pytest.approx(made[equal[1]].size, rel=0.05)


def test_a_rise_never_strikes_the_new_price():
    assert Made("Class fees\nOld price £5\nNew price £6").struck in ("£5", "")


def test_a_price_outranks_its_saving():
    made = Made("Bike service\nSave £15, was £60, now £45")
    assert made.struck.strip(",") == "£60" and made["£45"].size > max(made["£15"].size, made["£60"].size)


def test_a_bracket_is_no_part_of_an_amount():
    made = Made("An Evening with an Astronaut\nThursday 11 March\nTickets £18 (£14 concessions, £5 under 16s)")
    assert not {"(", ")"} & set(made.said(lambda word: word.emphasized))


@pytest.mark.parametrize(
    ("text", "piece"),
    [
        (
            "Charity car wash this sunday 10am-2pm at the fire station on Mill Lane, £5 a car, £8 for vans, all for "
            "the air ambulance",
            "£5 a car, £8 for vans",
        ),
        (
            "Hi parents, following last Tuesday's meeting we've decided the school disco will be on Friday 14 Feb, "
            "infants 5-6pm and juniors 6.15-7.30pm, in the main hall. Tickets £3 from the office, or £5 for two "
            "siblings. Thanks!",
            "Tickets £3 from the office, or £5 for two siblings.",
        ),
        (
            "Yamaha SR500 1979, 23k miles, MOT til Oct. Was £4,250 now £3,795 ono. £500 deposit secures. Ask Dave in "
            "shop or ring 07700 900456",
            "MOT til Oct.",
        ),
        (
            "We're hiring! Part time barista, 16-20 hrs a week incl Saturdays. £12.60/hr plus tips. Experience "
            "preferred but not essential, we'll train you.",
            "a week incl Saturdays.",
        ),
    ],
)
def test_a_fact_keeps_its_place_in_its_sentence(text, piece):
    made, start = Made(text), text.index(piece)
    own = [word for word in made.scene.words if start <= made.emphasis.words[word.index].start < start + len(piece)]
    top, bottom = own[0].y, own[-1].y
    assert [round(word.y) for word in own] == sorted(round(word.y) for word in own)
    assert not [word for word in made.scene.words if top + 1 < word.y < bottom - 1 and word not in own]


def test_a_certificate_keeps_its_order_and_its_line_to_sign_on():
    made = Made(
        "Star of the Week\nThis certificate is awarded to\nAmelia Okafor\nYear 2 Robins\nfor always being kind and "
        "helping others in the playground\nSigned ____________   Date 15 January 2027"
    )
    assert made["awarded"].y < made["amelia"].y < made["robins"].y < made["signed"].y
    assert made.only(Form)


@pytest.mark.parametrize(
    ("above", "rows"),
    [
        ("Tickets", ["\tDay\tWeek", "Adult\t£5\t£20", "Child\t£3\t£12", "Senior\t-\t£15"]),
        ("## ☕ Coffee Menu\n", ["| Drink | Small | Large |", "| Espresso | £2.20 | |", "| Mocha | | £3.90 |"]),
        (
            "School Lunches - Week 1",
            [
                "Day\tMain\tVegetarian\tPudding",
                "Monday\tSausage and mash\tQuorn sausage and mash\tApple crumble",
                "Wednesday\tRoast beef\tCheese and leek bake\tJelly",
            ],
        ),
        (
            "Staff rota w/c 11 Jan",
            [
                "\tMon\tTue\tWed\tThu\tFri\tSat\tSun",
                "Agnieszka\t9-5\tOFF\t7-3\t\t9-5\t10-4\t9-3",
                "Josh\t\t\t11-3\t11-3\t11-5\t8-4\tHOL",
            ],
        ),
    ],
)
@pytest.mark.parametrize("size", ["portrait", "slide"])
def test_every_cell_stands_under_its_header_across_the_page(above, rows, size):
    text = "\n".join([above, *rows])
    cells = [row.split("\t") if "\t" in row else row.split("|")[1:-1] for row in rows]
    made = Made(text, size=size)
    table = tuple(tuple(map(str.strip, row)) for row in cells)
    assert not list(faults(HardText("", text, table=table), made.emphasis.words, made.scene))
    words = [word.box for word in made.scene.words if made.document.roles[word.index] in ("label", "value")]
    assert max(box.right for box in words) - min(box.left for box in words) > 0.68 * made.scene.size.width


@pytest.mark.parametrize(
    "typed",
    [
        "Item,Small,Large\nLatte,2.80,3.60\nTea,,2.60",
        "Item;Small;Large\r\nLatte;2.80;3.60\r\nTea;;2.60",
        "Item     Small   Large\nLatte    2.80    3.60\nTea              2.60",
    ],
)
def test_commas_and_wide_spaces_make_a_table_as_tabs_do(typed):
    made = Made("Prices\n" + typed)
    assert made.rows(made.only(Table)) == [["Latte", "2.80", "3.60"], ["Tea", "2.60"]]
    assert made["2.60"].box.center[0] == pytest.approx(made["large"].box.center[0], abs=made["large"].box.width / 2)


@pytest.mark.parametrize(
    "typed",
    ["Soup (V,GF,N) 4\nPie (V,GF,M) 5\nTart (V,E,N) 3", "Come early.  Stay late.  Eat.\nBring cash.  No cards.  Ta."],
)
def test_other_commas_and_spaces_make_no_table(typed):
    assert not analyze("Lunch\n" + typed).document.grids


def test_a_price_list_without_a_title_is_all_rows():
    made = Made("Tea £2\nCoffee £3\nCake £4")
    assert made.rows(made.only(Entries)) == [["Tea", "£2"], ["Coffee", "£3"], ["Cake", "£4"]]
    assert not made.emphasis.notices


def test_rows_without_a_header_are_a_table_too():
    made = Made("Pizza\nMargherita\t£7\t£9\t£12\nPepperoni\t£8\t£10\t£14")
    assert made.rows(made.only(Table)) == [["Margherita", "£7", "£9", "£12"], ["Pepperoni", "£8", "£10", "£14"]]


def test_listed_events_are_set_alike():
    made = Made(
        "WHAT'S ON\nWed 3 Feb | Film: Past Lives (12A) | 7.30pm | £6\nThu 11 Feb | Open Mic Night | 7pm | Free\n"
        "Fri 19 Feb | Northern Soul Night | 8pm | SOLD OUT\nBox office 01632 960 019"
    )
    assert made.rows(made.only(Table))[1] == ["Thu 11 Feb", "Open Mic Night", "7pm", "Free"]


def test_term_dates_have_one_title_and_three_sections():
    made = Made(
        "Term Dates 2026/27\nAutumn Term\nThursday 3 September – Friday 18 December\nHalf term: 26 – 30 October\n"
        "Spring Term\nTuesday 5 January – Thursday 25 March\nHalf term: 15 – 19 February\nSummer Term\n"
        "Monday 12 April – Wednesday 21 July\nHalf term: 31 May – 4 June"
    )
    assert made.title.startswith("term dates") and list(made.sections) == ["Autumn Term", "Spring Term", "Summer Term"]


def test_lines_that_take_turns_are_paired_rightly_or_not_at_all():
    made = Made("Bin collection\nRecycling\nTuesday\nGarden waste\nFriday")
    pairs = [row for block in made.document.blocks if isinstance(block, Entries) for row in made.rows(block)]
    assert pairs in ([], [["Recycling", "Tuesday"], ["Garden waste", "Friday"]])


def test_allergen_codes_stay_with_their_dish():
    made = Made("Lunch\nSoup 1,7,9 4.50\nFish pie 1,4,7 9.50\nSalad 10 6.00\nAllergens: 1 gluten, 4 fish, 7 milk")
    assert made.rows(made.only(Entries))[2][:3] == ["Salad", "10", "6.00"]


@pytest.mark.parametrize(
    ("text", "sections"),
    [
        (
            "Riverside Bistro\n\nStarters\nSoup of the day £5.50\nwith crusty bread\nCalamari £7\nwith lemon aioli\n\n"
            "Desserts\nCheesecake £6\nBerry compote\nIce cream £4\nThree scoops",
            {
                "Starters": [["Soup of the day", "with crusty bread", "£5.50"], ["Calamari", "with lemon aioli", "£7"]],
                "Desserts": [["Cheesecake", "Berry compote", "£6"], ["Ice cream", "Three scoops", "£4"]],
            },
        ),
        (
            "Wedding Breakfast\n\nStarter\nSmoked salmon\nLeek soup\n\nMain\nRoast beef\nMushroom wellington",
            {
                "Starter": [["Smoked salmon"], ["Leek soup"]],
                "Main": [["Roast beef"], ["Mushroom wellington"]],
            },
        ),
        (
            "The Crown\nBar menu\n\nWine 175ml / 250ml / bottle\nMerlot £6 / £8 / £22\nRioja £6.50 / £8.50 / £24\n\n"
            "Snacks\nCrisps £1.20\nPeanuts £1.50",
            {
                "Wine": [["Merlot", "£6", "£8", "£22"], ["Rioja", "£6.50", "£8.50", "£24"]],
                "Snacks": [["Crisps", "£1.20"], ["Peanuts", "£1.50"]],
            },
        ),
        (
            "Sunny Side Diner\n\nBreakfast (until 11am)\nPancakes ..... $8\nFrench toast ..... $9\n\n"
            "Sides - all $4\nFries\nColeslaw\n\nKids\nMac and cheese ..... $6",
            {
                "Breakfast (until 11am)": [["Pancakes", "$8"], ["French toast", "$9"]],
                "Sides - all $4": [["Fries"], ["Coleslaw"]],
                "Kids": [["Mac and cheese", "$6"]],
            },
        ),
    ],
)
def test_a_menu_has_its_dishes_under_their_own_sections(text, sections):
    assert Made(text).sections == sections


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        (
            "# Spring Fair\n\n---\n\n> _Fun for all!_\n\n[Book here](https://example.org/fair) with code `SPRING5`",
            "Spring Fair Fun for all! Book here https://example.org/fair with code SPRING5",
        ),
        ("***Big Sale***\n- [x] Coats\n- [ ] Boots\n__Friday only__", "Big Sale Coats Boots Friday only"),
        ("Fish &amp; Chips Night<br>Friday&nbsp;7pm<br/><b>£9</b>", "Fish & Chips Night Friday 7pm £9"),
        ("```Closed today\nsee you soon```", "Closed today see you soon"),
        ("Notice\n```text\nBack at two\n```", "Notice Back at two"),
        ("~~~ Big sale ~~~\nFriday", "Big sale Friday"),
    ],
)
def test_no_mark_is_printed_and_no_word_is_lost(text, printed):
    assert Made(text).said(lambda word: word.shaped.text.strip("~")).lower().replace("\u00a0", " ") == printed.lower()


def test_a_link_can_be_clicked_and_a_task_has_its_box():
    assert Made("Fair\n[Book here](https://example.org/fair)")["book"].link == "https://example.org/fair"
    made = Made("Packing\n- [x] Coats\n- [ ] Boots")
    assert made.rows(made.only(Listing)) == [["☑ Coats"], ["☐ Boots"]]


def test_a_wrapped_paragraph_flows_again():
    made = Made(
        "Community Garden Open Day\nJoin us for an after-\nnoon of ﬂowers, cof-\nfee and ﬁne food. Chil-\n"
        "dren under 12 must be ac-\ncompanied by an adult.\nSunday 8 June, 2–5 pm"
    )
    assert "an afternoon of flowers, coffee and fine food. Children under 12 must be accompanied" in made.said()
    mail = Made(
        "Hi all,\n\nJust a reminder that the car park will be closed on\nMonday 12 May for resurfacing. Please do not "
        "leave\nyour car overnight on Sunday, as it will be towed at\nyour own expense.\n\nThanks,\nSam"
    )
    assert not mail.title.endswith(" on")


def test_a_voucher_has_lines_to_write_on():
    made = Made("GIFT VOUCHER\n£25\nto spend at The Copper Kettle\nTo: ______________\nFrom: ______________")
    for label in (word for word in made.scene.words if word.shaped.text.lower() in ("to:", "from:")):
        lines = (item.box for item in made.scene.items if isinstance(item, Fill))
        assert any(box.left > label.box.right and abs(box.top - label.y) < label.size for box in lines)
    assert made.said().lower().count(":") == 2


def test_each_stamp_of_a_loyalty_card_is_drawn():
    made = Made("Loyalty card\nBuy 8 coffees, get the 9th FREE\n○ ○ ○ ○ ○ ○ ○ ○ ☕\nOne stamp per hot drink")
    assert "○ " * 8 + "☕" in made.said()


def test_special_guests_introduce_the_acts():
    made = Made("Tannery Live presents\nTHE VELVET FOXES\n+ special guests\nSalt Harbour\nMina Ray\nSat 20 March")
    assert "+ special guests" in made.said().lower()
    assert not any(
        "guests" in row[0] for each in made.document.blocks if isinstance(each, Listing) for row in made.rows(each)
    )


def test_a_code_and_a_unit_keep_their_case():
    said = Made("Use code x_y_z for 10% off each m²", style="slab").said()
    assert "x_y_z" in said and "m²" in said


@pytest.mark.parametrize(
    ("text", "words"), [("Dim parcio\nNo parking", ("parcio", "parking")), ("Piso mojado / Wet floor", ("piso", "wet"))]
)
def test_two_languages_are_of_equal_rank(text, words):
    made = Made(text)
    assert made[words[0]].size == pytest.approx(made[words[1]].size, rel=0.05)


@pytest.mark.parametrize(
    "text",
    [
        "No entry fee. Everyone welcome",
        "This kitchen is free from peanuts",
        "Allergy notice\nWe cannot guarantee that our food is free from nuts",
        "We're out of chocolate",
        "Chocolate Orange\nScented wax melts. Do not eat\n£4.25",
    ],
)
def test_no_picture_shows_what_is_absent_or_not_to_be_eaten(text):
    made = Made(text)
    assert made.result.design.picture not in ("no-entry", "raised-hand", "peanuts", "chocolate-bar", "tangerine")
    assert made.document.purpose != "prohibition" or made.document.picture is None


@pytest.mark.parametrize(
    ("text", "channel"),
    [("Fire exit", 1), ("Assembly point", 1), ("First aid", 1), ("Fire extinguisher", 0), ("Wear eye protection", 2)],
)
def test_a_sign_has_the_colour_of_its_class(text, channel):
    made = Made(text)
    box = made.scene.picture_box
    edge, corner = map(
        paint(made.scene).getpixel, ((box.left + 0.08 * box.width, y) for y in (box.center[1], box.top + 30))
    )
    assert max(range(3), key=edge.__getitem__) == channel
    # Only an order is round.
    assert (corner == edge) == (channel != 2)


def test_a_lost_cat_gets_no_picture_that_could_contradict_it():
    assert Made("Lost cat\nGinger tabby, answers to Milo\nCall 07700 900123").result.design.picture == "paw-prints"


def test_a_long_word_breaks_between_its_syllables():
    pieces = Made("Kindergeburtstagsfeier", style="waves").said().lower().split()
    assert len(pieces) > 1 and {piece[-4:] for piece in pieces[:-1]} <= {"der-", "rts-", "ags-"}


def test_a_long_address_still_gets_its_tabs():
    made = Made("Room to rent\n£450 a month\nEmail a.rather.long.address@example.org", style="tabs", size="a4")
    assert sum(isinstance(item, Group) and isinstance(item.items[0], Text) for item in made.scene.items) > 3


def test_a_certificate_has_its_name_whole_and_large():
    made = Made(
        "Certificate of Completion\nAwarded to\nAlexandra Maria Example-Featherstonehaugh de la Cruz\n"
        "for completing CA•SP Self-defence\n14 June 2027"
    )
    assert made.document.purpose == "certificate"
    assert made["alexandra"].size == made["cruz"].size > 1.3 * made["completing"].size


def test_a_part_that_the_user_enlarges_grows():
    text = "Cafe menu\nTea £2\nCoffee £3"
    assert Made(text, analysis={"sizes": {2: 2}})["tea"].size > 1.4 * Made(text)["tea"].size
