import zipfile

import pypdfium2
import pytest

from emphasis_core import Design, EmphasisError, load_scorer
from emphasis_core.bulk.bundle import write_bundle
from emphasis_core.bulk.planning import Planner
from emphasis_core.bulk.table import Row
from tests.bulk.files import CASES

STALLS = [Row(number, f"Stall number {number}") for number in range(12)]
SMALL = Design(size="200x250")


@pytest.fixture
def outcomes():
    return []


@pytest.fixture
def write(tmp_path, outcomes):
    def run(rows, format, design=SMALL, *, report=lambda: None, **options):
        outcomes.clear()
        batch = Planner(rows, design, load_scorer(), top=None)
        options |= {"format": format, "report": lambda outcome, _: (outcomes.append(outcome), report())}
        return write_bundle(tmp_path / format, rows, batch, **options)

    return run


def test_a_bundle_is_a_zip_or_a_pdf_with_a_page_each(write, tmp_path, outcomes):
    rows = [Row(1, "One", size="A2 paper"), Row(2, ""), Row(3, "Three", size="square")]
    write(rows, "pdf")
    assert [round(page.get_width()) for page in pypdfium2.PdfDocument(tmp_path / "pdf")] == [1191, 810]
    assert [(each.file, each.notice) for each in outcomes] == [("page 1", ""), ("", ""), ("page 2", "")]
    listing = write(rows, "svg")
    with zipfile.ZipFile(tmp_path / "svg") as archive:
        assert archive.namelist() == ["one.svg", "three.svg", "manifest.csv"]
        assert archive.read("manifest.csv") == listing and b"blank" in listing


@pytest.mark.parametrize("format", ["png", "pdf"])
def test_the_size_limit_is_found_before_painting(write, tmp_path, outcomes, format):
    write(STALLS, format)
    size = (tmp_path / format).stat().st_size
    write(STALLS, format, limit=size * 13 // 10)
    with pytest.raises(EmphasisError, match="would come to about"):
        write(STALLS * 5, format, limit=size * 13 // 10)
    assert not outcomes and (tmp_path / format).stat().st_size == size


def test_a_photo_that_pages_share_is_stored_once(write, tmp_path):
    design = Design(size="400x500", photo=(CASES / "photo.tiff").read_bytes())
    pictures = []
    for count in (1, 6):
        write([Row(1, "Open day")] * count, "pdf", design)
        pictures.append((tmp_path / "pdf").read_bytes().count(b"/Subtype /Image"))
    assert pictures[0] == pictures[1] > 0
    for format in ("pdf", "jpg"):
        with pytest.raises(EmphasisError, match="more than one download holds"):
            write(STALLS[:2], format, design, limit=100)


@pytest.mark.parametrize("format", ["png", "pdf"])
def test_a_cancelled_bundle_stops_and_leaves_no_file(write, tmp_path, outcomes, format):
    def cancel_at_two():
        if len(outcomes) == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write(STALLS, format, report=cancel_at_two)
    assert len(outcomes) == 2 and not list(tmp_path.iterdir())


def test_a_table_of_bad_rows_gets_its_manifest_or_its_cause(write):
    rows = [Row(number, "Hi", size="huge") for number in range(8)]
    assert write(rows, "png", limit=10**6).count(b"huge") == 8
    with pytest.raises(EmphasisError, match=r"No row could be set.*huge"):
        write(rows, "pdf", limit=10**6)
