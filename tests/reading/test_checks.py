from datetime import date, timedelta
from random import Random

import pytest
from babel.dates import format_date

from emphasis_core import Design, analyze, make_poster
from emphasis_core.reading.checks import click_notices, fact_notices, links
from emphasis_core.reading.hiding import without
from emphasis_core.reading.reader import read, read_with
from tests.reading.helpers import RandomModel

TODAY = date(2026, 3, 1)


def notices(text, language="en"):
    return fact_notices(read_with(RandomModel(0, language), text), today=TODAY)


def test_a_wrong_weekday_names_the_right_one():
    assert notices("Fair\nSaturday 5 July") == (
        "“Saturday 5 July”: that date is a Sunday in 2026 and a Monday in 2027. Check the weekday and the date.",
    )
    assert "a Sunday (Sonntag) in 2026." in notices("Das Fest ist am Samstag, 5. Juli 2026", "de")[0]


@pytest.mark.parametrize(
    ("language", "pattern"),
    [("en", "EEEE d MMMM"), ("en", "EEE, MMM d, y"), ("de", "full"), ("fr", "full"), ("es", "full"), ("ja", "full")],
)
def test_only_a_weekday_that_cannot_fit_gets_a_notice(language, pattern):
    chance = Random(0)
    for _ in range(15):
        day = date(2026, 1, 1) + timedelta(chance.randrange(730))
        right = format_date(day, pattern, language) + ("です" if language == "ja" else "")
        width = "EEE" if pattern.startswith("EEE,") else "EEEE"
        wrong = right.replace(*(format_date(each, width, language) for each in (day, day + timedelta(3))))
        assert notices(right, language) == ()
        (notice,) = notices(wrong, language)
        assert format_date(day, "EEEE", "en") in notice


@pytest.mark.parametrize("text", ["31 June", "February 30th", "29 Feb 2027", "29 February", "31/04/2026", "14/13/2026"])
def test_a_date_that_does_not_exist_gets_a_notice(text):
    (notice,) = notices(f"Sale ends {text}")
    assert f"“{text}”" in notice


@pytest.mark.parametrize(
    "blank", ["[Your name]", "[Insert date]", "[Time, e.g. 7pm]", "{{first_name}}", "XXX-XXXX", "Lorem ipsum", "[Ort]"]
)
def test_a_placeholder_gets_a_notice(blank):
    (notice,) = notices(f"Bake sale\nAsk {blank} for more")
    assert notice.startswith(f"“{blank}” looks like a placeholder")


@pytest.mark.parametrize(
    "text",
    [
        "Fair 2025\nSaturday 5 July",
        "Due Wed 3/4",
        "Due Fri 3/4",
        "29 February 2028",
        "Soup [V] [GF] £4",
        "[08/04, 19:42] Sam: hello",
        "[New date] Quiz",
        "See [our website](https://example.org)",
        "Insert card here",
        "Write your name here",
    ],
)
def test_a_sound_text_gets_none(text):
    assert notices(text) == ()


def test_a_long_run_of_notices_is_cut_short():
    found = notices("\n".join(f"31 June {year}" for year in range(2030, 2040)))
    assert len(found) == 6 and found[-1].startswith("5 more")


def test_click_here_matters_only_where_it_is_printed():
    document = read("Quiz night\nClick here to book")
    assert click_notices(document)[0].startswith("“Click here” does not work on paper")
    assert click_notices(without(document, range(2, 6))) == ()
    assert click_notices(read("Click and collect\nTap here to pay")) == ()


def test_links_are_whole_web_addresses():
    text = "See example.org/a_b, [the map](https://example.com/m?x=1) or (www.example.net). Ask jo.me@example.org, @jo"
    assert links(read(text)) == ("https://example.org/a_b", "https://example.com/m?x=1", "https://www.example.net")
    assert links(read("Open daily.Come in")) == ()


def test_a_poster_has_the_notices_of_what_it_prints():
    def found(size, **options):
        emphasis = analyze("Quiz night\n\n31 June\n\nClick here to book", **options)
        return [notice.split("”")[0] for notice in make_poster(emphasis, Design(size=size)).notices]

    assert found("a5") == ["“31 June", "“Click here"]
    assert found("square") == ["“31 June"]
    assert found("a5", kept={2: False, 4: False}) == []


def test_the_command_warns_of_a_placeholder(command, tmp_path):
    status, _, errors = command("poster", "Bake sale\nCall [Your name]", "-o", tmp_path / "sale.svg")
    assert status == 0 and "“[Your name]” looks like a placeholder" in errors
