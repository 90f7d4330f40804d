import zipfile

import pypdfium2
import pytest

from emphasis_core import Design, EmphasisError, load_scorer
from emphasis_core.bulk import bundle
from emphasis_core.bulk.table import Row
from tests.bulk.files import CASES

STALLS = [Row(number, f"Stall number {number}") for number in range(12)]
SMALL = Design(size="200x250")


@pytest.fixture
def outcomes():
    return []


@pytest.fixture
def write(tmp_path, outcomes):
    def run(rows, format, design=SMALL, **options):
        outcomes.clear()
        options |= {"top": None, "format": format, "report": lambda outcome, _: outcomes.append(outcome)}
        return bundle.write_bundle(tmp_path / format, rows, design, load_scorer(), **options)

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
def test_the_size_limit_is_found_before_painting(write, tmp_path, outcomes, monkeypatch, format):
    write(STALLS, format)
    size = (tmp_path / format).stat().st_size
    monkeypatch.setattr(bundle, "MAX_BUNDLE_BYTES", size * 13 // 10)
    write(STALLS, format)
    with pytest.raises(EmphasisError, match="would come to about"):
        write(STALLS * 5, format)
    assert not outcomes and (tmp_path / format).stat().st_size == size


def test_a_photo_that_pages_share_counts_once(write, outcomes, monkeypatch):
    monkeypatch.setattr(bundle, "MAX_BUNDLE_BYTES", 600 * 750 // 5)
    design = Design(size="400x500", photo=(CASES / "photo.tiff").read_bytes())
    write([Row(1, "Open day")] * 6, "pdf", design)
    assert len(outcomes) == 6
    monkeypatch.setattr(bundle, "MAX_BUNDLE_BYTES", 100)
    for format in ("pdf", "jpg"):
        with pytest.raises(EmphasisError, match="more than one download holds"):
            write(STALLS[:2], format, design)


@pytest.mark.parametrize("format", ["png", "pdf"])
def test_a_cancelled_bundle_stops_and_leaves_no_file(write, tmp_path, outcomes, format):
    with pytest.raises(bundle.Cancelled):
        write(STALLS, format, cancelled=lambda: len(outcomes) == 2)
    assert len(outcomes) == 2 and not list(tmp_path.iterdir())


@pytest.mark.parametrize("format", ["png", "pdf"])
def test_a_table_of_bad_rows_still_gets_its_manifest(write, format):
    assert write([Row(number, "Hi", size="huge") for number in range(8)], format).count(b"huge") == 8
