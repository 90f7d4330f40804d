"""Saved designs and share links. The fixtures of each version stay as they are for good."""

import io
import json
import zipfile
from dataclasses import replace
from urllib.parse import parse_qsl

import pytest

from emphasis_core import Design, EmphasisError, analyze, make_poster
from emphasis_core.saved.design_file import pack, read_saved, unpack
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.share_link import from_query, to_query
from tests.poster.checks import FIXTURES, opened

DRAFT = Draft(
    text="Never say never\nCafé & bar",
    top=2,
    choices={0: False, 2: True},
    roles={3: "details", 4: "details", 5: "small-print"},
    marks=False,
)
DESIGN = Design(
    style="ribbon", size="a5", palette="plum", background="confetti", seed=7, strength=1.3,
    colors=("#101010", "#ffffff", "#ffcc00"), bleed=True, qr="https://example.org/?a=1&b=2", picture="none", ink="full",
)  # fmt: skip


def test_a_version_1_design_opens_whole():
    saved = read_saved(FIXTURES / "design-v1.emphasis")
    assert saved.draft == DRAFT
    assert replace(saved.design, photo=None, logo=None, font=None) == replace(DESIGN, photo_credit="A drawn gradient")
    assert (opened(saved.design.photo).size, opened(saved.design.logo).mode) == ((64, 64), "RGBA")
    emphasis = analyze(DRAFT.text, top=2, choices=DRAFT.choices, roles=DRAFT.roles)
    assert make_poster(emphasis, saved.design).to_image().size == (1818, 2550)


def test_a_design_survives_saving_again():
    saved = read_saved(FIXTURES / "design-v1.emphasis")
    assert unpack(pack(saved.design, saved.draft)) == saved


def test_a_version_1_link_opens_whole():
    query = dict(parse_qsl((FIXTURES / "link-v1.txt").read_text().strip()))
    link = from_query(query, default_text="")
    assert (link.draft, link.design, link.problems) == (DRAFT, DESIGN, ())
    assert from_query(to_query(DRAFT, DESIGN), default_text="") == link


def test_a_bad_setting_in_a_link_costs_only_itself():
    link = from_query(
        {"text": "Hi there", "style": "gone", "size": "a4", "on": "7", "top": "x", "utm": "1"}, default_text=""
    )
    assert (link.draft, link.design, len(link.problems)) == (Draft(text="Hi there", marks=False), Design(size="a4"), 3)


def design_file(**changes):
    index = json.loads(zipfile.ZipFile(io.BytesIO(pack(DESIGN, DRAFT))).read("design.json")) | changes
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("design.json", json.dumps(index))
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (design_file(version=3), "newer"),
        (design_file(format="other"), "not a saved design"),
        (design_file(design=[]), "damaged"),
        (design_file(draft={"text": "x"}), "damaged"),
        (design_file(padding=" " * 2_000_000), "damaged"),
        (design_file()[:-30], "damaged"),
    ],
    ids=range(6),
)
def test_a_bad_design_file_is_refused(data, message):
    with pytest.raises(EmphasisError, match=message):
        unpack(data)
