import pytest

from emphasis_core.reading.dates import Date, find_dates, parse_date, weekday_name

MON, TUE, WED, THU, FRI, SAT, SUN = range(7)


@pytest.mark.parametrize(
    ("text", "language", "date"),
    [
        ("Sat 5 July, 2 - 5 pm", "en", Date(SAT, 5, 7)),
        ("on Friday the 21st of March 2031", "en", Date(FRI, 21, 3, 2031)),
        ("THURS. SEPT. 4TH, 2031", "en", Date(THU, 4, 9, 2031)),
        ("Saturday\n5 July", "en", Date(SAT, 5, 7)),
        ("Sat 6 May 10-12", "en", Date(SAT, 6, 5)),
        ("11/18 (Mon)", "en", Date(MON, 18, 11)),
        ("June 5, Saturday", "en", Date(SAT, 5, 6)),
        ("from 3 June, Monday to Friday", "en", Date(None, 3, 6)),
        ("Mon-Fri 3 June onward", "en", Date(None, 3, 6)),
        ("Friday 13th", "en", Date(FRI, 13)),
        ("every Sunday 7pm", "en", Date(SUN)),
        ("Opens March 2031", "en", Date(None, None, 3, 2031)),
        ("2031-02-30", "en", Date(None, 30, 2, 2031)),
        ("3/4/2031", "en", Date(year=2031)),
        ("3/4/2031", "fr", Date(None, 3, 4, 2031)),
        ("Samstag, den 12. Juli", "de", Date(SAT, 12, 7)),
        ("Sa., 12.07. ab 10 Uhr", "de", Date(SAT, 12, 7)),
        ("dimanche 1er août", "fr", Date(SUN, 1, 8)),
        ("miércoles 9 de abril de 2031", "es", Date(WED, 9, 4, 2031)),
        ("sexta, 2 de maio", "pt", Date(FRI, 2, 5)),
        ("вторник, 8 июля", "ru", Date(TUE, 8, 7)),
        ("2031年3月8日(土)", "ja", Date(SAT, 8, 3, 2031)),
        ("3월 8일 토요일", "ko", Date(SAT, 8, 3)),
        ("5 July", "und", Date(None, 5, 7)),
    ],
)
def test_a_date_is_read_as_people_type_it(text, language, date):
    assert parse_date(text, language) == date


@pytest.mark.parametrize(
    "text",
    ["1/2 price", "Open 24/7", "Only 2 may enter", "Sun cream £5", "In June 50% off", "Sat 10.30", "Sizes 15/30/45"],
)
def test_other_figures_are_no_date(text):
    assert find_dates(text, "en") == ()


@pytest.mark.parametrize(
    ("text", "dates"),
    [
        ("Sat 18 and Sun 19 November", [Date(SAT, 18, 11), Date(SUN, 19, 11)]),
        ("Fri-Sun, June 12-14, 2031", [Date(FRI, 12, 6, 2031), Date(SUN, 14, 6, 2031)]),
        ("Wed 31 - Fri 2 February", [Date(WED, 31), Date(FRI, 2, 2)]),
        ("3 June, Tuesday 4 June", [Date(None, 3, 6), Date(TUE, 4, 6)]),
        ("Saturday, May 3 - 7pm", [Date(SAT, 3, 5)]),
    ],
)
def test_each_end_of_a_range_is_a_date(text, dates):
    assert [found.date for found in find_dates(text, "en")] == dates


def test_a_date_has_its_place_in_the_text_and_all_its_readings():
    text = "Due Tue 3/4, at noon"
    (found,) = find_dates(text, "en")
    assert text[found.start : found.end] == "Tue 3/4"
    assert found.readings == (Date(TUE, 4, 3), Date(TUE, 3, 4))
    assert weekday_name(TUE, "de") == "Dienstag"
