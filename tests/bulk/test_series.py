from dataclasses import replace

import pytest

from emphasis_core import Design, load_scorer
from emphasis_core.bulk.jobs import Job, lay_out_job
from emphasis_core.bulk.planning import Planner
from emphasis_core.bulk.rows import read_row
from emphasis_core.bulk.series import find_series
from emphasis_core.bulk.table import Row

ROOMS = ["Room 1", "Kitchen", "Meeting room", "Reception", "Toilets", "Library", "Art studio"]
AWARDS = ["Star of the week", "Best attendance", "Reader of the month", "Top scorer", "Player of the season"]
STALL = ["Apples|£1.20 per kg", "Sourdough loaf|£3.50", "Local honey|Now £5, was £7", "Cheddar|20% off", "Basil|90p"]
MIXED = ["Half price on plants|Until Friday", "Jazz night|21 June, 8 pm, Mill Hall", "Happy birthday!", "Dream big"]
SMALL = Design(size="200x250")


def rows_of(texts):
    return [Row(number, *text.split("|")) for number, text in enumerate(texts)]


def posters(rows):
    jobs = Planner(rows, SMALL, load_scorer(), top=None).plan([Job(row, "") for row in rows])
    return [lay_out_job(job, SMALL) for job in jobs]


@pytest.mark.parametrize("texts", [ROOMS, AWARDS, STALL], ids=["rooms", "awards", "stall"])
def test_similar_rows_look_like_one_set(texts):
    designs = [poster.design for poster in posters(rows_of(texts))]
    assert len({(each.style, each.palette, each.background, each.pairing) for each in designs}) == 1


def test_a_memorial_among_awards_stays_solemn():
    *awards, memorial = posters(rows_of([*AWARDS, "In loving memory"]))
    assert memorial.emphasis.document.tone == "solemn" and memorial.design.palette != awards[0].design.palette


def test_a_safety_sign_and_a_named_purpose_stay_what_they_are():
    rows = [*rows_of([*ROOMS, "No smoking"]), Row(9, "Welcome", purpose="greeting")]
    assert [poster.emphasis.purpose for poster in posters(rows)[-2:]] == ["prohibition", "greeting"]


@pytest.mark.parametrize(
    ("purpose", "first", "second"),
    [
        ("event", "Kids' disco party!|Friday 5pm", "In loving memory|Funeral service, Friday 11am, St Mary's Church"),
        ("notice", "Reception", "Toilets →"),
    ],
)
def test_a_row_that_needs_another_look_starts_its_own_set(purpose, first, second):
    rows = [replace(row, purpose=purpose) for row in rows_of([first, second])]
    leader, follower = (poster.design for poster in posters(rows))
    assert follower == posters(rows[1:])[0].design and follower.style != leader.style


def test_unlike_rows_keep_their_own_purposes():
    rows = rows_of(MIXED)
    assert find_series(rows, marks=True) is None
    assert [poster.emphasis.purpose for poster in posters(rows)] == [read_row(row).purpose for row in rows]
