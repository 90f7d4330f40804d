"""Saved designs and share links. The fixtures of each version stay as they are for good."""

import io
import json
import zipfile
from contextlib import suppress
from dataclasses import fields, replace
from urllib.parse import parse_qsl, urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from emphasis_core import Design, EmphasisError, make_poster
from emphasis_core.poster.export import scene_of
from emphasis_core.poster.type.pairings import PAIRINGS
from emphasis_core.saved.design_file import pack, read_saved, unpack
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.finishing import restore, settled
from emphasis_core.saved.record import from_record, to_record
from emphasis_core.saved.share_link import SETTINGS, from_query, to_query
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
    colors=("#101010", "#ffffff", "#ffcc00"), bleed=True, qr="https://example.org/?a=1&b=2",
    picture="none", pairing="usual", ink="full",
)  # fmt: skip
FULL_DRAFT = Draft(
    text="Oak School\n*Spring* fair\nSaturday 4 May\nCafé & bar",
    top=2,
    choices={0: False, 7: True},
    roles={0: "kicker", 1: "kicker", 4: "when", 5: "when", 6: "when"},
    purpose="event",
    sizes={4: 1.5, 5: 1.5, 6: 1.5},
)
FULL_DESIGN = Design(
    size="a5", seed=3, strength=1.3, bleed=True, qr="https://example.org/?a=1&b=2", logo_size=1.5, focus=(0.25, 0.75),
    crop_marks=True, per_sheet=2,
)  # fmt: skip
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def even(document):
    return [0.5] * len(document.words)


def finished(design=FULL_DESIGN):
    emphasis, _ = restore(FULL_DRAFT, design, even)
    look = replace(design, style="slab", palette="plum", background="confetti", picture="star", ink="low")
    return settled(FULL_DRAFT, design, emphasis, look)


def test_a_version_1_design_opens_whole():
    saved = read_saved(FIXTURES / "design-v1.emphasis")
    assert saved.draft == DRAFT
    assert replace(saved.design, photo=None, logo=None, font=None) == replace(DESIGN, photo_credit="A drawn gradient")
    assert (opened(saved.design.photo).size, opened(saved.design.logo).mode) == ((64, 64), "RGBA")
    emphasis, design = restore(saved.draft, saved.design, even)
    assert emphasis.roles[3:] == ("details", "details", "small-print")
    assert (0 in emphasis.selected, 2 in emphasis.selected) == (False, True)
    assert make_poster(emphasis, design).to_image().size == (1818, 2550)


@pytest.mark.parametrize("version", ["1", "2"])
def test_only_version_2_reads_marks_and_gives_a_named_style_a_picture(version):
    link = from_query({"v": version, "text": "Fresh *coffee* here", "style": "slab"}, default_text="")
    poster = make_poster(*restore(link.draft, link.design, even))
    word, picture = ("*coffee*", False) if version == "1" else ("coffee", True)
    assert (poster.emphasis.document.spellings[1], scene_of(poster).picture_box is not None) == (word, picture)


def test_a_design_survives_saving_again():
    saved = read_saved(FIXTURES / "design-v1.emphasis")
    assert unpack(pack(saved.design, saved.draft)) == saved


def test_a_version_1_link_opens_whole():
    query = dict(parse_qsl((FIXTURES / "link-v1.txt").read_text().strip()))
    link = from_query(query, default_text="")
    assert (link.draft, link.design, link.problems) == (DRAFT, DESIGN, ())
    assert from_query(to_query(DRAFT, DESIGN), default_text="") == link


@pytest.mark.parametrize("name", ["design-v2.emphasis", "link-v2.txt"])
def test_version_2_opens_as_it_was_resolved(name):
    if name.startswith("link"):
        saved = from_query(dict(parse_qsl((FIXTURES / name).read_text().strip())), default_text="")
        assert saved.problems == ()
    else:
        saved, first = read_saved(FIXTURES / name), read_saved(FIXTURES / "design-v1.emphasis").design
        assert (opened(saved.design.logo).mode, saved.design.font) == ("RGBA", first.font)
    assert replace(saved.design, logo=None, font=None) == FULL_DESIGN
    assert saved.draft == Draft(
        text="Oak School\n*Harvest* picnic\nSaturday 4 July, 2 pm\n- Apples\n- Bread\n- Ice cream\nCafé & bar",
        choices={0: False, 10: True},
        roles=dict.fromkeys([16, 17, 18], "note"),
        purpose="list",
        sizes={4: 1.25},
    )
    poster = make_poster(*restore(saved.draft, saved.design, even))
    document = poster.emphasis.document
    assert [(part.span.start, part.role, part.picture) for part in document.parts] == [
        (0, "kicker", None),
        (2, "title", None),
        (4, "when", None),
        (9, "item", "red-apple"),
        (11, "item", "bread"),
        (13, "item", "soft-ice-cream"),
        (16, "note", None),
    ]
    assert (document.purpose, document.tone, document.language) == ("list", "warm", "en")
    assert (document.picture, document.motifs) == ("picnic-basket", ("red-apple", "soft-ice-cream", "bread"))
    assert poster.emphasis.selected == (2, 10)
    assert poster.design == replace(
        saved.design, style="menu", palette="teal", background="plain", picture="picnic-basket", pairing="fraunces",
        ink="full",
    )  # fmt: skip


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


def test_version_1_with_an_automatic_style_stays_automatic(tmp_path):
    path = tmp_path / "a.emphasis"
    path.write_bytes(design_file(version=1, design={"style": "auto", "size": "a4"}))
    assert read_saved(path).design == Design.load(path) == Design(size="a4")
    assert from_query({"v": "1", "text": "Hi", "size": "a4"}, default_text="").design == Design(size="a4")


def test_version_1_decisions_stay_with_their_words_after_a_row_typed_without_spaces():
    text = "Soup....4.50 served hot"
    draft = {"text": text, "scorer": "fast", "top": None, "choices": {"0": True, "2": False}, "roles": {"1": "details"}}
    link = from_query({"text": text, "on": "0", "off": "2", "details": "1"}, default_text="")
    for saved in (link, unpack(design_file(version=1, design={}, draft=draft))):
        assert (saved.draft.choices, saved.draft.roles) == ({0: True, 1: True, 3: False}, {2: "details"})


def test_loading_only_the_design_migrates_it_too():
    assert Design.load(FIXTURES / "design-v1.emphasis") == read_saved(FIXTURES / "design-v1.emphasis").design


@pytest.mark.parametrize(
    ("query", "marks"),
    [
        ({"text": "*Hi*"}, False),
        ({"style": "slab"}, False),
        ({}, True),
        ({"utm_source": "x"}, True),
        ({"v": "2"}, True),
    ],
)
def test_a_link_without_a_version_is_version_1(query, marks):
    link = from_query(query, default_text="Example")
    assert (link.draft.marks, link.design.picture) == (marks, "none" if "style" in query else "auto")


def test_every_field_is_saved(tmp_path):
    files = {"photo", "photo_credit", "logo", "font"}
    assert {field.name for field in fields(Design)} == {*SETTINGS, *files}
    design = replace(
        FULL_DESIGN, style="slab", palette="plum", background="confetti", colors=DESIGN.colors, picture="star",
        pairing=list(PAIRINGS)[-1], ink="mono", keep="short", pages="auto",
    )  # fmt: skip
    assert all(getattr(design, name) != getattr(Design, name) for name in SETTINGS)
    draft = replace(FULL_DRAFT, scorer="best", marks=False)
    for back in (unpack(pack(design, draft)), from_query(to_query(draft, design), default_text="")):
        assert (back.draft, back.design) == (draft, design)
    design.save(tmp_path / "a.emphasis")
    assert Design.load(tmp_path / "a.emphasis") == design


def test_loading_only_the_design_gives_what_the_user_chose(tmp_path):
    (tmp_path / "a.emphasis").write_bytes(pack(FULL_DESIGN, finished()))
    assert Design.load(tmp_path / "a.emphasis") == FULL_DESIGN


def test_a_link_holds_no_look_that_was_chosen_for_a_photo():
    design = replace(FULL_DESIGN, photo=read_saved(FIXTURES / "design-v1.emphasis").design.photo)
    resolved = from_query(to_query(finished(design), design), default_text="").draft.resolved
    assert (resolved.look, resolved.reading) == ({}, finished().resolved.reading)


@pytest.mark.parametrize("text", ["", " \n", "🎉" * 1000, "word " * 3000], ids=["empty", "blank", "widest", "long"])
def test_any_text_is_kept_whole(text):
    draft = Draft(text=text)
    assert from_record(to_record(Design(), draft)).draft == draft
    query = dict(parse_qsl(urlencode(to_query(draft, Design())), keep_blank_values=True))
    assert from_query(query, default_text="Example").draft == draft


def test_a_text_too_long_for_a_link_is_left_out_with_a_notice():
    query = to_query(Draft(text="word " * 4000, choices={3: True}), Design(size="a4"))
    link = from_query(query, default_text="Example")
    assert (link.draft.text, link.design.size, link.text_left_out) == ("", "a4", True)
    assert ["too long" in problem for problem in link.problems] == [True]
    assert len(urlencode(query)) < 100


@pytest.mark.parametrize(
    "damage",
    [
        {"r.parts": "1:title"},
        {"r.words": "99"},
        {"r.style": "gone"},
        {"r.tone": ""},
        {"r.motifs": "auto"},
        {"r.languages": "en,"},
    ],
)
def test_a_link_with_a_damaged_record_keeps_the_users_choices(damage):
    link = from_query(to_query(finished(), FULL_DESIGN) | damage, default_text="")
    assert (link.draft, link.design, link.draft.resolved, len(link.problems)) == (FULL_DRAFT, FULL_DESIGN, None, 1)


ODD_TEXTS = st.text(max_size=8) | st.sampled_from(
    ["nan", "inf", "-1", "1e999", "9" * 5000, "0-999999999999", "3-1", "0:title,0:when", "2:3", "auto", "\ud800", "٣"]
)
ODD_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.just(10**400) | ODD_TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(ODD_TEXTS, inner, max_size=2),
    max_leaves=3,
)


def use(opened):
    """Whatever opens can be restored, and saved again in both formats."""
    if opened.draft:
        to_query(opened.draft, opened.design)
        assert unpack(pack(opened.design, opened.draft)).draft == opened.draft
        with suppress(EmphasisError):
            restore(opened.draft, opened.design, even)


def places(value):
    """Each container in a JSON value, with each of its keys."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@seeded
@given(st.data())
def test_any_link_opens(data):
    query = to_query(finished(), FULL_DESIGN)
    names = st.sampled_from([*query, *SETTINGS, "too_long", "marks", "r.subject", "r.motifs", "r.items", "old-price"])
    query |= data.draw(st.dictionaries(names, ODD_TEXTS, min_size=1, max_size=4))
    query.pop(data.draw(names), None)
    use(from_query(query, default_text="Example"))


@settings(seeded, max_examples=400)
@given(st.data())
def test_a_design_with_any_value_opens_or_is_refused(data):
    index = json.loads(json.dumps(to_record(FULL_DESIGN, finished())))
    container, key = data.draw(st.sampled_from([*places(index)]))
    if data.draw(st.integers(0, 9)):
        container[key] = data.draw(ODD_VALUES)
    else:
        del container[key]
    try:
        opened = unpack(design_file(**index))
    except EmphasisError:
        return
    use(opened)


@seeded
@given(st.data())
def test_a_design_with_any_bytes_changed_opens_or_is_refused(data):
    file = bytearray(pack(FULL_DESIGN, finished()))
    for at in data.draw(st.lists(st.integers(-90, 60), min_size=1, max_size=3)):
        file[at] = data.draw(st.integers(0, 255))
    try:
        opened = unpack(bytes(file))
    except EmphasisError:
        return
    assert (opened.draft, opened.design) == (FULL_DRAFT, FULL_DESIGN)
