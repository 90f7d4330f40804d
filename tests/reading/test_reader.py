"""The shipped reader, on texts of each kind that rules alone misread."""

import json
import shutil

import pytest

from emphasis_core import EmphasisError, analyze
from emphasis_core.reading.model import GRAPH, SHIPPED, ReaderModel
from emphasis_core.reading.reader import read
from tests.reading.helpers import parts


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Lamps were £60, now £35", ["title: Lamps", "old-price: were £60,", "price: now £35"]),
        ("Sofa now only 1 299 €", ["title: Sofa", "price: now only 1 299 €"]),
        ("Cafe open for lunch\nMon - Fri", ["title: Cafe open for lunch", "when: Mon - Fri"]),
        (
            "Oak School\nParents' Evening\nTuesday 21 October",
            ["kicker: Oak School", "title: Parents' Evening", "when: Tuesday 21 October"],
        ),
        ("New: Sunday brunch\n9am-2pm", ["kicker: New:", "title: Sunday brunch", "when: 9am-2pm"]),
        (
            "Concert\nThe Velvet Foxes\nNight Ferry\nBrass Monkeys",
            ["title: Concert", "item: The Velvet Foxes", "item: Night Ferry", "item: Brass Monkeys"],
        ),
        (
            "Menu\n\nCOFFEE\nLatte £3\nMocha £4\n\nCAKES\nBrownie £3\nScone £3",
            [
                *("title: Menu", "heading: COFFEE", "label: Latte", "value: £3", "label: Mocha", "value: £4"),
                *("heading: CAKES", "label: Brownie", "value: £3", "label: Scone", "value: £3"),
            ],
        ),
        (
            "Opening hours\nMon-Fri 8am-5pm\nSat 9am-4pm\nSun closed",
            [
                *("title: Opening hours", "label: Mon-Fri", "value: 8am-5pm", "label: Sat", "value: 9am-4pm"),
                *("label: Sun", "value: closed"),
            ],
        ),
        (
            "Drinks\nTea £2 | Coffee £3",
            ["title: Drinks", "price: Tea £2 |", "price: Coffee £3"],
        ),
        ("Kit list\n• Boots • Gloves • Hat", ["title: Kit list", "item: • Boots", "item: • Gloves", "item: • Hat"]),
        ("Begin anywhere. — A. Teacher", ["title: Begin anywhere.", "credit: — A. Teacher"]),
        ("Work hard. Stay humble. Be kind.", ["title: Work hard. Stay humble. Be kind."]),
        ("Saturday 5 May. Big book swap", ["when: Saturday 5 May.", "title: Big book swap"]),
    ],
)
def test_parts(text, expected):
    assert parts(text) == expected


@pytest.mark.parametrize("text", ["Night train tickets from London - Paris", "Bus service Oxford - Cambridge"])
def test_the_end_of_a_route_is_no_credit(text):
    document = read(text)
    assert "credit" not in document.roles and document.purpose != "quote"


@pytest.mark.parametrize(
    ("text", "purpose"),
    [
        ("Fine art exhibition\nFriday 3 May, 7 pm", "event"),
        ("Memory lane disco party", "event"),
        ("Lamps were £60, now £35", "offer"),
        ("Opening hours\nMon-Fri 8am-5pm\nSat 9am-4pm\nSun closed", "table"),
        ("The fridge is emptied on Friday\nThanks", "notice"),
        ("LOST DOG\n£100 REWARD\nCall 07700 900123", "lost"),
        ("Please do not feed the ducks", "prohibition"),
    ],
)
def test_purposes(text, purpose):
    assert read(text).purpose == purpose


def test_a_party_is_not_solemn_and_a_memorial_is():
    assert read("Memory lane disco party").tone != "solemn"
    assert read("In loving memory of Edith Crane\n1938 - 2026").tone == "solemn"


@pytest.mark.parametrize(
    ("text", "language", "title"),
    [
        ("معرض الزهور\nالسبت 12 مايو\nالحديقة العامة", "ar", "معرض الزهور"),
        ("ممنوع الوقوف أمام الباب", "ar", "ممنوع الوقوف أمام الباب"),
        ("पुस्तक मेला\n12 मई, सुबह 10 बजे\nनगर भवन", "hi", "पुस्तक मेला"),
        ("कृपया यहाँ कूड़ा न डालें", "hi", "कृपया यहाँ कूड़ा न डालें"),
        ("秋の音楽会\n10月12日 14時\n市民ホール", "ja", "秋の音楽会"),
        ("ここでタバコを吸わないでください", "ja", "ここでタバコを吸わないでください"),
        ("ตลาดนัดชุมชน\n12 พฤษภาคม 9:00", "th", "ตลาดนัดชุมชน"),
        ("বইমেলা\n১২ মে, সকাল ১০টা", "bn", "বইমেলা"),
        ("Großer Flohmarkt\nSamstag, 3. Mai\nim Schulhof", "de", "Großer Flohmarkt"),
        ("Grote uitverkoop vandaag", "nl", "Grote uitverkoop"),
    ],
)
def test_other_languages(text, language, title):
    document = read(text)
    assert document.language == language
    assert next(part.text for part in document.parts if part.role == "title").startswith(title)
    assert "\n" not in next(part.text for part in document.parts if part.role == "title")


@pytest.mark.parametrize("ending", ["\r\n", "\r", " \n", "\u2028"])
def test_line_endings_change_nothing(ending):
    text = "Oak School\nSummer Fair\n\nSaturday 5 July\nEntry £1"
    assert parts(text.replace("\n", ending) + ending) == parts(text)


def test_the_longest_texts_are_read():
    for text in ("a " * 500, "x\n" * 500, "語" * 1000, "1,2;" * 250, "9" * 1000):
        assert read(text).parts[-1].end == len(text.rstrip())


def test_a_text_is_read_and_scored_once(monkeypatch):
    text = "A text that is only analysed here\nFriday"
    analyze(text)
    monkeypatch.delattr(ReaderModel, "guess")
    monkeypatch.delattr("emphasis_core.analysis.score_words")
    assert analyze(text, top=1, purpose="quote", roles={7: "note"}).parts[-1].role == "note"


def test_the_model_is_small_and_a_damaged_one_is_refused(tmp_path):
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) <= 35e6
    folder = shutil.copytree(SHIPPED, tmp_path / "reader")
    (folder / GRAPH).write_bytes(b"cut")
    with pytest.raises(EmphasisError, match="damaged"):
        ReaderModel(folder)


def test_the_command_prints_the_reading(command):
    text = "*Quiz night*\nFriday 3 May, 8 pm"
    status, output, _ = command("read", text, "--json")
    reading = json.loads(output)
    assert status == 0 and list(reading) == ["text", "purpose", "tone", "language", "picture", "parts", "blocks"]
    assert (reading["text"], reading["purpose"], reading["language"]) == (text, "event", "en")
    assert reading["parts"] == [
        {"role": "title", "start": 0, "end": 12, "text": "*Quiz night*", "keep": "needed"},
        {"role": "when", "start": 13, "end": 31, "text": "Friday 3 May, 8 pm", "keep": "needed"},
    ]
    head, fact = reading["blocks"]
    assert (head["type"], head["title"][0]["text"]) == ("head", "Quiz night")
    assert [(each["text"], each["day"], each["month"]) for each in fact["run"]["dates"]] == [("Friday 3 May,", 3, 5)]
    assert command("read", text)[1].splitlines()[1:] == ["title      *Quiz night*", "when       Friday 3 May, 8 pm"]


def test_the_command_prints_no_control_code_and_refuses_a_blank_text(command):
    assert "\x1b" not in command("read", "Sale \x1b[31m today")[1]
    assert command("read", " ")[0] == 2
