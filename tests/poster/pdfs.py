"""PDFs as other programs read them: Poppler, PDFium and pdfminer."""

import io
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pypdfium2
import pytest
from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import resolve1
from pdfminer.utils import decode_text

from emphasis_core.poster.geometry import Box, union


def poppler(program: str, pdf: bytes, *options: str) -> str:
    """What one of Poppler's programs prints. It must find nothing wrong with the file."""
    if not shutil.which(program):
        pytest.skip("Install Poppler's programs (poppler-utils).")
    output = ["-"] if program == "pdftotext" else []
    result = subprocess.run([program, *options, "-", *output], input=pdf, capture_output=True, check=True)
    assert not result.stderr
    return re.sub("[\u202a-\u202e]", "", result.stdout.decode())


def poppler_words(pdf: bytes) -> list[tuple[str, Box]]:
    """Each word with its box, in points from the top left corner."""
    words = ElementTree.fromstring(poppler("pdftotext", pdf, "-bbox")).iterfind(".//{*}word")
    return [(word.text, Box(*(float(word.get(edge)) for edge in ("xMin", "yMin", "xMax", "yMax")))) for word in words]


def pdfium_text(pdf: bytes) -> str:
    return pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()


def pdfium_matches(pdf: bytes, word: str) -> list[Box]:
    """The box of each place where a search finds the word, in points from the top left corner."""
    page = pypdfium2.PdfDocument(pdf)[0]
    text, height, found = page.get_textpage(), page.get_height(), []
    searcher = text.search(word)
    while match := searcher.get_next():
        rectangles = map(text.get_rect, range(text.count_rects(*match)))
        found.append(union(Box(left, height - top, right, height - bottom) for left, bottom, right, top in rectangles))
    return found


def catalog(pdf: bytes) -> dict:
    return PDFDocument(PDFParser(io.BytesIO(pdf))).catalog


def first_page(pdf: bytes) -> dict:
    return resolve1(resolve1(catalog(pdf)["Pages"])["Kids"][0])


def tags(pdf: bytes) -> list[tuple[str, str | None]]:
    """The structure tree in order: each tag's kind, and any text that a screen reader speaks in place of its own."""

    def below(tag: dict):
        for child in map(resolve1, tag["K"]):
            if isinstance(child, dict) and "S" in child:
                yield child["S"].name, decode_text(child["ActualText"]) if "ActualText" in child else None
                yield from below(child)

    return list(below(resolve1(catalog(pdf)["StructTreeRoot"])))
