"""Saved designs and share links. The fixtures of each version stay as they are for good."""

import base64
import io
import json
import zipfile
import zlib
from contextlib import suppress
from dataclasses import fields, replace
from urllib.parse import parse_qsl, urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from emphasis_core import Design, EmphasisError, make_poster
from emphasis_core.poster.design import FILES, SETTINGS
from emphasis_core.poster.export import scene_of
from emphasis_core.poster.type.pairings import PAIRINGS
from emphasis_core.reading.words import split_words
from emphasis_core.saved.design_file import pack, read_saved, unpack
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.finishing import restore, settled
from emphasis_core.saved.migrations.words import released_words
from emphasis_core.saved.record import from_record, to_record
from emphasis_core.saved.resolved import LOOK
from emphasis_core.saved.share_link import from_link, to_link
from tests.poster.checks import FIXTURES, opened
from tests.poster.checks import saved as image_file

DRAFT = Draft(
    text="Never say never\nCafé & bar",
    top=2,
    choices={0: False, 2: True},
    roles={3: "body", 4: "body", 5: "note"},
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
    splits={3: False, 9: True},
    kept={9: False},
)
FULL_DESIGN = Design(
    size="a5", seed=3, strength=1.3, bleed=True, qr="https://example.org/?a=1&b=2", logo_size=1.5, focus=(0.25, 0.75),
    crop_marks=True, per_sheet=2,
)  # fmt: skip
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def even(document):
    return [0.5] * len(document.words)


def from_query(query, default_text=""):
    return from_link(urlencode(query, errors="replace"), default_text=default_text)


def old_link(name):
    return dict(parse_qsl((FIXTURES / name).read_text().strip()))


def coarse(draft):
    """Version 1's "details" become whichever role of the details the reader finds."""
    roles = {index: role if role in ("title", "credit", "note") else "body" for index, role in draft.roles.items()}
    return replace(draft, roles=roles)


def finished(design=FULL_DESIGN):
    emphasis, _ = restore(FULL_DRAFT, design, even)
    look = replace(design, style="slab", palette="plum", background="confetti", picture="star", ink="low")
    return settled(FULL_DRAFT, design, emphasis, look)


def test_a_version_1_design_opens_whole():
    saved = read_saved(FIXTURES / "design-v1.emphasis")
    assert coarse(saved.draft) == DRAFT
    assert replace(saved.design, photo=None, logo=None, font=None) == replace(DESIGN, photo_credit="A drawn gradient")
    assert (opened(saved.design.photo).size, opened(saved.design.logo).mode) == ((64, 64), "RGBA")
    emphasis, design = restore(saved.draft, saved.design, even)
    assert emphasis.document.roles[3:] == tuple(saved.draft.roles.values())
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
    link = from_query(old_link("link-v1.txt"))
    assert (coarse(link.draft), link.design, link.problems) == (DRAFT, DESIGN, ())
    assert from_link(to_link(link.draft, DESIGN), default_text="") == link


@pytest.mark.parametrize("name", ["design-v2.emphasis", "link-v2.txt"])
def test_version_2_opens_as_it_was_resolved(name):
    if name.startswith("link"):
        saved = from_query(old_link(name))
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
        (design_file(version=4), "newer"),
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
    path.write_bytes(design_file(version=1, design={"style": "auto", "size": "a4"}, draft=None))
    assert read_saved(path).design == Design.load(path) == Design(size="a4")
    assert from_query({"v": "1", "text": "Hi", "size": "a4"}, default_text="").design == Design(size="a4")


def test_version_1_decisions_stay_with_their_words_after_a_row_typed_without_spaces():
    text = "Soup....4.50 served hot"
    draft = {
        "text": text,
        "scorer": "fast",
        "top": None,
        "choices": {"0": True, "2": False},
        "roles": {"1": "small-print"},
    }
    link = from_query({"text": text, "on": "0", "off": "2", "small-print": "1"}, default_text="")
    for saved in (link, unpack(design_file(version=1, design={}, draft=draft))):
        assert (saved.draft.choices, saved.draft.roles) == ({0: True, 1: True, 3: False}, {2: "note"})


def test_loading_only_the_design_migrates_it_too():
    assert Design.load(FIXTURES / "design-v1.emphasis") == read_saved(FIXTURES / "design-v1.emphasis").design


@pytest.mark.parametrize(
    ("query", "marks"),
    [
        ({"text": "*Hi*"}, False),
        ({"style": "slab"}, False),
        ({"v": "2"}, True),
    ],
)
def test_a_link_without_a_version_is_version_1(query, marks):
    link = from_query(query, default_text="Example")
    assert (link.draft.marks, link.design.picture) == (marks, "none" if "style" in query else "auto")


@pytest.mark.parametrize("query", [{}, {"utm_source": "x"}, {"poster": "abc"}])
def test_other_addresses_are_no_links(query):
    assert from_query(query) is None


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("今日は夏祭りです。ぜひ来てください", "今日は 夏祭りです。 ぜひ 来てください"),
        ("欢迎参加我们的夏季音乐会", "欢迎 参加 我们 的 夏季 音乐会"),
        ("ยินดีต้อนรับสู่งานวัดของเรา", "ยิน ดี ต้อน รับ สู่งาน วัด ของ เรา"),
        ("Soup....4.50 wait—what a|b", "Soup.... 4.50 wait— what a|b"),
    ],
)
def test_stored_indices_count_the_words_of_the_release(text, words):
    assert [word.text for word in released_words(text, 2)] == words.split()
    last = released_words(text, 2)[-1]
    chosen = from_query({"v": 2, "text": text, "on": len(words.split()) - 1}).draft.choices
    assert "".join(split_words(text)[index].text for index in chosen) == last.text


def test_version_2_keeps_a_guessed_title_beside_a_chosen_one():
    query = old_link("link-v2.txt") | {"headline": "0", "details": "2,4"}
    roles = from_query(query).draft.roles
    assert [roles.get(index) for index in range(6)] == ["title", None, "body", "title", "when", None]


def test_every_field_is_saved(tmp_path):
    assert {field.name for field in fields(Design)} == set(SETTINGS)
    design = replace(
        FULL_DESIGN, style="slab", palette="plum", background="confetti", colors=DESIGN.colors, picture="star",
        pairing=list(PAIRINGS)[-1], ink="mono", keep="short", pages="auto", photo_credit="Drawn",
    )  # fmt: skip
    assert all(getattr(design, name) != getattr(Design, name) for name in SETTINGS if name not in FILES)
    draft = replace(FULL_DRAFT, scorer="best", marks=False)
    back, link = unpack(pack(design, draft)), from_link(to_link(draft, design), default_text="")
    assert (back.draft, back.design) == (draft, design)
    assert (link.draft, link.design) == (draft, replace(design, focus=None, photo_credit=""))
    design.save(tmp_path / "a.emphasis")
    assert Design.load(tmp_path / "a.emphasis") == design


def test_several_photos_and_logos_keep_their_order_and_focus():
    images = [image_file(Image.new("RGB", (70 + number, 70), "navy"), "PNG") for number in range(9)]
    design = unpack(pack(Design(photo=images[:6], logo=images[:8], focus=[None, (0.1, 0.9)]))).design
    assert [opened(photo).width for photo in design.photos] == [*range(70, 76)]
    assert [opened(logo).width for logo in design.logos] == [*range(70, 78)]
    assert design.focuses == (None, (0.1, 0.9), None, None, None, None)
    assert Design(photo=images[:1], focus=[(0, 1), None]) == Design(photo=images[0], focus=(0, 1))
    for name, count in (("photo", 7), ("logo", 9), ("font", 2)):
        with pytest.raises(EmphasisError, match=f"at most {count - 1} {name}"):
            Design(**{name: images[:count]})


def test_loading_only_the_design_gives_what_the_user_chose(tmp_path):
    (tmp_path / "a.emphasis").write_bytes(pack(FULL_DESIGN, finished()))
    assert Design.load(tmp_path / "a.emphasis") == FULL_DESIGN


def test_a_link_says_which_files_it_lacks_and_holds_no_look_that_was_chosen_for_a_photo():
    files = read_saved(FIXTURES / "design-v1.emphasis").design
    design = replace(FULL_DESIGN, photo=files.photo, logo=files.logo)
    link = from_link(to_link(finished(design), design), default_text="")
    assert (link.draft.resolved.look, link.draft.resolved.reading) == ({}, finished().resolved.reading)
    assert ["photo and logo are not in the link" in problem for problem in link.problems] == [True]
    old = {name: value for name, value in old_link("link-v2.txt").items() if name.removeprefix("r.") not in LOOK}
    assert ["photo is not in the link" in problem for problem in from_query(old).problems] == [True]


@pytest.mark.parametrize("text", ["", " \n", "🎉" * 6000, "word " * 20000], ids=["empty", "blank", "widest", "long"])
def test_any_text_is_kept_whole(text):
    draft = Draft(text=text)
    assert from_record(to_record(Design(), draft)).draft == draft
    assert from_link(to_link(draft, Design()), default_text="Example").draft == draft


def test_a_link_is_compressed_and_one_that_was_cut_says_so():
    link = to_link(Draft(text="Password: hunter2\n" * 300), Design())
    assert len(link) < 400 and "hunter2" not in link
    with pytest.raises(EmphasisError, match="cut short"):
        from_link(link[:-9], default_text="")


def test_a_version_2_link_without_its_text_says_so():
    link = from_query({"v": 2, "too_long": 20000, "size": "a4"}, default_text="Example")
    assert (link.draft.text, link.design.size) == ("", "a4")
    assert ["too long" in problem for problem in link.problems] == [True]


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
    link, whole = from_query(old_link("link-v2.txt") | damage), from_query(old_link("link-v2.txt"))
    assert (link.draft, link.design, link.draft.resolved, len(link.problems)) == (whole.draft, FULL_DESIGN, None, 1)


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
    if opened and opened.draft:
        to_link(opened.draft, opened.design)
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
    query = old_link("link-v2.txt")
    names = st.sampled_from([*query, *SETTINGS, "too_long", "marks", "r.subject", "r.motifs", "r.items", "old-price"])
    query |= data.draw(st.dictionaries(names, ODD_TEXTS, min_size=1, max_size=4))
    query.pop(data.draw(names), None)
    use(from_query(query, default_text="Example"))


@settings(seeded, max_examples=400)
@given(st.data())
def test_a_design_with_any_value_opens_or_is_refused(data):
    with zipfile.ZipFile(FIXTURES / data.draw(st.sampled_from(["design-v1.emphasis", "design-v2.emphasis"]))) as old:
        index = json.loads(old.read("design.json"))
    if data.draw(st.booleans()):
        index = json.loads(json.dumps(to_record(FULL_DESIGN, finished())))
    container, key = data.draw(st.sampled_from([*places(index)]))
    if data.draw(st.integers(0, 9)):
        container[key] = data.draw(ODD_VALUES)
    else:
        del container[key]
    link = f"link={base64.urlsafe_b64encode(zlib.compress(json.dumps(index).encode())).decode()}"
    for opening in (lambda: unpack(design_file(**index)), lambda: from_link(link, default_text="")):
        try:
            opened = opening()
        except EmphasisError:
            continue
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


def test_version_2_keeps_two_parts_that_were_given_one_role():
    reading = "r.parts=0:title,2:when,3:where&r.purpose=event&r.tone=plain&r.languages=en"
    opened = from_link(f"v=2&text=Book+sale+Friday+Town+Hall&note=2-4&{reading}", default_text="")
    parts = restore(opened.draft, opened.design, lambda document: [0.5] * 5)[0].parts
    assert [(part.text, part.role) for part in parts[1:]] == [("Friday", "note"), ("Town Hall", "note")]
