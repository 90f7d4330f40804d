import unicodedata

import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as some

from emphasis_core import EmphasisError, analyze
from emphasis_core.emphasis.selection import select
from emphasis_core.reading.reader import read
from tests.reading.helpers import any_readings, parts, spelled


def printed(document):
    return spelled(document, range(len(document.words)))


@pytest.mark.parametrize(
    ("text", "plain", "marked"),
    [
        ("*Bake sale* this Friday", "Bake sale this Friday", "Bake sale"),
        ("Come to the **big** fair", "Come to the big fair", "big"),
        ("Come to the ***big***, loud fair", "Come to the big, loud fair", "big,"),
        ("We are (*nearly*) ready for *you*!", "We are (nearly) ready for you!", "(nearly) you!"),
    ],
)
def test_stars_emphasise_and_are_not_printed(text, plain, marked):
    emphasis = analyze(text)
    assert printed(emphasis.document) == plain
    assert spelled(emphasis.document, emphasis.document.marked) == marked
    assert emphasis.document.marked <= set(emphasis.selected)


def test_the_marked_words_are_the_only_large_ones_of_their_part():
    assert analyze("Life is short, so eat *the* cake first").selected == (5,)


@pytest.mark.parametrize("text", ["Boots ~£80~ *£45*", "Boots ~~£80~~ **£45**", "Boots ~1 299 €~ *999 €*"])
def test_tildes_strike_the_old_price(text):
    for document in any_readings(text):
        assert {document.roles[index] for index in document.struck} == {"old-price"}
        assert "old-price" not in {document.roles[index] for index in document.marked}
        assert not {"~", "*"} & set(printed(document))


def test_two_prices_alone_are_an_old_one_and_the_title():
    assert parts("~£80~ *£45*") == ["old-price: £80", "title: £45"]


@pytest.mark.parametrize(
    "text",
    [
        "5 * 3",
        "2*3*4 is 24",
        "Sale\n*Terms apply",
        "Free delivery*\n*Terms apply",
        "~5 miles",
        "~5 miles or ~8 km",
        "9am~5pm and 6pm~8pm",
        "~Welcome~",
        "* SALE *",
        "#1 in town #local",
        "example.org/~ann/~bob",
        "A 5* hotel with a 4* spa",
    ],
)
def test_other_stars_tildes_and_hashes_stay_as_typed(text):
    document = read(text)
    assert printed(document).split() == text.split() and not document.marked and not document.struck


def test_hashes_make_a_title_and_headings():
    for document in any_readings("Our cafe\n# Menu today\n## Drinks\nTea £2\n## Hot food\nSoup £4"):
        assert {"title: Menu today", "heading: Drinks", "heading: Hot food"} <= set(parts(document))


@pytest.mark.parametrize("bullet", ["•\t", "\uf0b7\t", "\uf0a7 ", "o\t", "·\t", "- ", "* ", "+ "])
def test_bullets_make_items(bullet):
    document = read(f"Bring to camp\n{bullet}Sleeping bag\n{bullet}Torch")
    assert parts(document) == ["title: Bring to camp", "item: • Sleeping bag", "item: • Torch"]
    assert document.purpose == "list" and document.bullets == {3, 6}


def test_bullets_in_one_line_make_an_item_each():
    for document in any_readings("Kit\n• Boots • Warm gloves • Hat"):
        assert document.bullets == {1, 3, 6}


def test_a_star_without_its_space_is_a_bullet_inside_a_list_and_a_footnote_after_it():
    document = read("Bring\n* goggles\n*named towel\n* cap\n*Lockers take £1")
    assert printed(document) == "Bring • goggles named towel • cap *Lockers take £1"


def test_with_marks_off_all_is_printed_as_typed():
    text = "# Sale\n*Boots* ~£80~ £45\n- red\n- blue"
    document = analyze(text, marks=False).document
    assert printed(document).split() == text.split() and not document.marked and not document.struck


_PIECES = [
    "*",
    "**",
    "***",
    "~",
    "~~",
    "#",
    "# ",
    "## ",
    "- ",
    "•",
    "\uf0b7",
    "\t",
    " ",
    " ",
    "\n",
    "\r\n",
    "\u200b",
    "->",
]
_PIECES += [
    "sale",
    "£5",
    "1 299",
    "not",
    "Password: ",
    "夏の",
    "لا",
    "🎉",
    "(",
    ")",
    ":",
    "…",
    "\u0301",
    "\ufe0f",
    "9" * 40,
]


@settings(max_examples=400, derandomize=True, database=None, deadline=None)
@given(some.lists(some.sampled_from(_PIECES) | some.characters(), max_size=24).map("".join), some.booleans())
def test_any_marks_give_a_reading_with_every_letter_or_a_refusal(text, marks):
    try:
        document = read(text, marks=marks)
    except EmphasisError as error:
        assert "blank" in str(error) or "UTF-8" in str(error)
        return
    assert [index for part in document.parts for index in part.span] == list(range(len(document.words)))
    assert all(text[part.start : part.end] == part.text for part in document.parts)
    for word, spelling in zip(document.words, document.spellings, strict=True):
        assert spelling == "•" or list(filter(str.isalnum, spelling)) == list(filter(str.isalnum, word.text))
    roles = select(document, [len(word.text) for word in document.words]).roles
    assert "title" in roles or (document.grids and set(roles) <= {"label", "value"})


@pytest.mark.parametrize("link", ["[Book now][1]", "[Book now][]", "[Book now]"])
def test_a_link_whose_address_has_its_own_line_prints_no_marks(link):
    document = read(f"Gala\n{link} to be sure\n\n[1]: https://example.org/a_b\n[book now]: https://example.org/a_b")
    assert printed(document).startswith("Gala Book now to be sure https://example.org/a_b")
    assert "[" not in document.printed
    assert dict(document.links)[document.spellings.index("Book")] == "https://example.org/a_b"


def test_an_address_that_the_link_s_words_say_is_printed_once():
    assert printed(read("Gala\nAsk [jo@example.org][1]\n\n[1]:mailto:jo@example.org")) == "Gala Ask jo@example.org"


@pytest.mark.parametrize("text", ["Gala\n[Sam]: hello\n[Sam] again", "Gala\nSeats [A][12]", "Gala\n[1]: bring cash"])
def test_brackets_that_name_no_address_stay(text):
    assert read(text).printed == text


def test_the_word_after_a_link_does_not_join_its_address():
    assert "jo@example.org M:" in read("Gala\n[jo@example.org](mailto:jo@example.org)**M:** 07700 900123").printed


@pytest.mark.parametrize("between", [" ", "\n"])
def test_a_paragraph_in_italics_is_an_aside(between):
    aside = f"We want the hall to be a safe place for everybody,{between}and ask all who come to follow its rules."
    aside += " They hang by the door."
    document = read(f"Dance\n\n*{aside}*")
    assert "*" not in document.printed
    assert not document.marked


@pytest.mark.parametrize(
    ("heading", "expected"),
    [
        ("Annual Show - Saturday 20 August", ["title: Annual Show -", "when: Saturday 20 August"]),
        ("Annual Show | 20 August, 2pm", ["title: Annual Show |", "when: 20 August, 2pm"]),
        ("Born on 4 July", ["title: Born on 4 July"]),
        ("Quiz - Friday", ["title: Quiz - Friday"]),
    ],
)
def test_a_day_that_a_dash_parts_from_a_heading_is_no_part_of_the_title(heading, expected):
    for document in any_readings(f"# {heading}\nAll welcome"):
        assert parts(document)[: len(expected)] == expected


def test_the_marks_in_a_chatbot_s_block_of_markdown_count():
    document = read("Here you are:\n```markdown\n# Grand opening\nCoffee ~~$9~~ **$5**\n```\nEnjoy")
    assert printed(document) == "Here you are: Grand opening Coffee $9 $5 Enjoy"
    assert spelled(document, document.struck) == "$9"


def test_stars_mark_a_wrapped_sentence_and_no_two_lines_of_their_own():
    assert "*" not in read("Picnic\nDo come. *If you can, bring\nyour own chairs*, and a hat.").printed
    assert read("Picnic\n*Terms apply\nMembers only* today").printed.count("*") == 2


def test_dashes_without_their_spaces_are_bullets_on_several_lines_and_not_on_one():
    assert parts("Bring\n-warm gloves\n-old boots")[1:] == ["item: warm gloves", "item: old boots"]
    assert "-mgmt" in read("Lift broken\nUse the stairs\n-mgmt").printed
    assert read("Offers\n-20% coats\n-30% hats").printed.count("-") == 2


@pytest.mark.parametrize("price", ["£12 a head", "12 teams"])
def test_the_sign_of_a_quoted_line_is_no_part_of_its_figure(price):
    for text in (f"> Quiz\n> {price}", f"Quiz\n> {price}\n> All welcome", f"> Quiz\n> 7pm\n> {price}\n> 8 rounds"):
        assert ">" not in read(text).printed
    assert read("Discounts\n> 50% off coats\n> 20% off hats").printed.count(">") == 2


def test_a_paragraph_flows_again_though_its_first_line_was_not_wrapped():
    first = "Garage washing is on Tuesday and on Wednesday from seven. All vehicles must be out of both of the levels"
    rest = "during these hours. Anything left will be towed at the\ncost of its owner. We have found some relief. Free"
    assert "\n" not in read(f"{first}\n{rest}\nparking is available in the church lot.").printed


def test_a_link_s_words_and_its_address_are_one_part():
    for document in any_readings("# Dance\nRead [the rules of the hall](https://example.org/rules) first"):
        assert any("the rules of the hall https://example.org/rules" in part for part in parts(document))


@pytest.mark.parametrize("space", ["\u00a0", "\u3000"])
def test_any_space_may_follow_a_mark(space):
    assert printed(read(f"#{space}Gala\n>{space}All welcome")) == "Gala All welcome"


@pytest.mark.parametrize("query", ["?subject=A%20job", "?subject=Give me a job!"])
def test_the_subject_of_a_mail_link_is_not_printed(query):
    assert printed(read(f"Write to [Jo](mailto:jo@example.org{query}) now")) == "Write to Jo jo@example.org now"
    assert printed(read(f"Write to [jo@example.org](mailto:jo@example.org{query})")) == "Write to jo@example.org"


def test_several_hashes_make_a_heading_without_a_space_and_one_makes_none():
    assert parts("###Safety\nWear goggles\n####Tools\nAsk first")[::2] == ["title: Safety", "heading: Tools"]
    assert "#Safety" in read("#Safety\nWear goggles").printed


_TAGS = ["a", "p", "u", "li", "td", "div", "sub", "sup", "span", "font", "code", "small", "blockquote", "s", "h2"]


@pytest.mark.parametrize("mark", [*(f"<{tag}>{{}}</{tag}>" for tag in _TAGS), "[{}](#note)", "<!-- -->{}", "<li>{}"])
@settings(max_examples=5, derandomize=True, database=None, deadline=None)
@given(some.integers(1, 99), some.integers(1, 99))
def test_the_loss_of_a_mark_makes_no_new_figure(mark, first, second):
    text = read(f"Sale\nOnly £{first}{mark.format(second)} each").printed
    figures = regex.findall(r"[0-9]+|[\p{No}]+", text)
    assert [unicodedata.normalize("NFKC", each) for each in figures] == [str(first), str(second)]


@pytest.mark.parametrize("mark", ["~{}~", "~~{}~~", "<s>{}</s>", "<DEL>{}</DEL>", "~~**{}**~~", "<s><b>{}</b></s>"])
@pytest.mark.parametrize("new", ["£8", "**£8**", "<b>£8</b>", "/£8", "→£8"])
def test_a_price_that_touches_a_struck_one_is_not_struck(mark, new):
    document = read(f"Mugs\n{mark.format('£10')}{new} each")
    assert spelled(document, document.struck) == "£10"
    assert "£8" in document.printed


@pytest.mark.parametrize(
    ("typed", "expected"), [("111", "123"), ("1111", "1234"), ("11", "11"), ("1114", "1114"), ("121", "121")]
)
def test_lines_that_all_open_with_one_count_up_as_in_markdown(typed, expected):
    text = "Results\n" + "\n".join(f"{number}. Some words" for number in typed)
    assert "".join(regex.findall(r"\d", read(text).printed)) == expected
    assert "".join(regex.findall(r"\d", read(text, marks=False).printed)) == typed
