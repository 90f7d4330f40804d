"""A saved poster stays as it was when the reader, the scorer and the ranking change their minds."""

import json
from dataclasses import replace

import pytest

from emphasis_core import Design
from emphasis_core.poster.art.backgrounds import BACKGROUNDS
from emphasis_core.poster.art.pictures import pictures
from emphasis_core.poster.design import AUTO, INKS
from emphasis_core.poster.export import lay_out
from emphasis_core.poster.palettes import PALETTES
from emphasis_core.poster.styles import styles
from emphasis_core.poster.type.pairings import PAIRINGS
from emphasis_core.reading import reader, structure
from emphasis_core.reading.reader import read
from emphasis_core.saved.design_file import pack, unpack
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.finishing import restore, settled
from emphasis_core.saved.record import from_record, to_record
from emphasis_core.saved.resolved import LOOK, Resolved, basis_of
from emphasis_core.saved.share_link import from_link, to_link
from tests.reading.helpers import RandomModel

FLYER = "Grand summer garden party\nSaturday 4 July, 2 pm\nFree coffee in the hall\nCall 07700 900123"
DRAFTS = {
    "flyer": Draft(text=FLYER, choices={1: True}, sizes={0: 1.2}),
    "corrected": Draft(text=FLYER, purpose="advert").with_role(range(4), "body").with_role(range(9, 11), "title"),
    "divided": Draft(text=FLYER, splits={2: True, 9: False}).with_kept(range(14, 17), False),
    "items": Draft(text="Bring to camp\n- Tent\n- Torch\n- Boots"),
    "german": Draft(text="Bitte die Tür nicht öffnen"),
    "marks": Draft(text="# Lamps\n~£60~ *£35*"),
    "names": Draft(text="Concert\nThe Velvet Foxes | Night Ferry\nOld Town Hall"),
    "arrows": Draft(text="Our plan\n→ Listen first\n→ Never guess"),
    "scripts": Draft(text="No smoking in the garden please\nНе курить"),
}
STORES = {
    "file": lambda draft, design: unpack(pack(design, draft)),
    "record": lambda draft, design: from_record(json.loads(json.dumps(to_record(design, draft)))),
    "link": lambda draft, design: from_link(to_link(draft, design), default_text=""),
}
DESIGN = Design(size="320x400")


def rising(document):
    return [(index + 1) / len(document.words) for index in range(len(document.words))]


def falling(document):
    return rising(document)[::-1]


def other_pictures(document):
    parts = tuple(replace(part, picture="star") for part in document.parts)
    return replace(document, parts=parts, picture="star", motifs=("balloon",), scene="cafe")


def guessed(document):
    """Every field but the embedding, which only the choice of pictures reads."""
    return vars(document) | {"embedding": None}


def other_ranking(design, first):
    """Each "auto" as something that the poster `first` does not have."""
    names = {"style": styles(), "palette": PALETTES, "background": BACKGROUNDS, "picture": pictures(), "ink": INKS}
    names["pairing"] = PAIRINGS
    left = [name for name in LOOK if getattr(design, name) == AUTO != getattr(first, name)]
    return replace(design, **{name: next(n for n in names[name] if n != getattr(first, name)) for name in left})


def finish(draft, design=DESIGN):
    poster = lay_out(*restore(draft, design, rising))
    return settled(draft, design, poster.emphasis, poster.design), poster


@pytest.fixture
def upgrade(monkeypatch):
    """Puts in a reader's model and a choice of pictures that disagree with the shipped ones about everything."""

    def upgrade():
        monkeypatch.setattr(reader, "shipped_model", lambda: RandomModel(0, "fi"))
        for module in (reader, structure):
            monkeypatch.setattr(module, "with_pictures", other_pictures)
        reader._read.cache_clear()

    yield upgrade
    reader._read.cache_clear()


@pytest.mark.parametrize("store", STORES)
@pytest.mark.parametrize("name", DRAFTS)
def test_better_models_and_ranking_do_not_rearrange_a_saved_poster(name, store, upgrade):
    draft, first = finish(DRAFTS[name])
    opened = STORES[store](draft, DESIGN)
    assert (opened.draft, opened.design) == (draft, DESIGN)
    upgrade()

    def remade(draft):
        emphasis, design = restore(draft, opened.design, falling)
        return lay_out(emphasis, other_ranking(design, first.design))

    again, afresh = remade(opened.draft), remade(replace(opened.draft, resolved=None))
    assert guessed(again.emphasis.document) == guessed(first.emphasis.document)
    assert again.emphasis.selected == first.emphasis.selected
    assert (again.design, again.to_bytes()) == (first.design, first.to_bytes())
    assert afresh.emphasis.parts != first.emphasis.parts
    assert afresh.design.style != first.design.style


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("change", [{}, {"size": "a6", "per_sheet": 2}, {"colors": ("#000", "#fff", "#fc0")}])
def test_a_shuffled_poster_opens_as_it_was_saved(change, seed):
    design = replace(DESIGN, seed=seed, **change)
    draft, first = finish(DRAFTS["items" if seed % 2 else "flyer"], design)
    opened = STORES["link"](draft, design)
    assert lay_out(*restore(opened.draft, opened.design, falling)).to_bytes("svg") == first.to_bytes("svg")


@pytest.mark.parametrize(
    ("change", "lapsing"),
    [
        ({"strength": 1.4, "qr": "https://example.org", "bleed": True, "logo_size": 2}, set()),
        ({"colors": ("#000", "#fff", "#fc0")}, {"palette", "ink"}),
        ({"palette": "plum"}, {"palette"}),
        ({"size": "square"}, {"picture", "background", "ink"}),
        ({"picture": "balloon"}, {"picture"}),
        ({"picture": "none"}, {"picture"}),
        ({"seed": 1}, set(LOOK) - {"ink"}),
        ({"style": "slab"}, set(LOOK)),
    ],
)
def test_a_change_of_design_frees_only_what_depends_on_it(change, lapsing, upgrade):
    draft, first = finish(Draft(text=FLYER))
    upgrade()
    changed = replace(DESIGN, **change)
    emphasis, design = restore(draft, changed, falling)
    assert (emphasis.parts, emphasis.selected) == (first.emphasis.parts, first.emphasis.selected)
    for name in LOOK:
        assert getattr(design, name) == getattr(changed if name in lapsing else first.design, name)


def test_turning_one_word_on_changes_nothing_else(upgrade):
    draft, first = finish(Draft(text=FLYER))
    upgrade()
    emphasis, design = restore(draft.with_choice(10, True), DESIGN, falling)
    assert (set(emphasis.selected), design) == ({*first.emphasis.selected, 10}, first.design)


def test_correcting_one_part_keeps_the_others(upgrade):
    draft, first = finish(Draft(text=FLYER))
    upgrade()
    *others, last = first.emphasis.parts
    emphasis, _ = restore(draft.with_role(last.span, "credit"), DESIGN, falling)
    expected = [*others, replace(last, role="credit")]
    assert [(part.span, part.role) for part in emphasis.parts] == [(part.span, part.role) for part in expected]


def test_a_withdrawn_correction_gives_the_saved_reading_back(upgrade):
    plain = restore(Draft(text=FLYER), DESIGN, rising)[0]
    opened = unpack(pack(DESIGN, finish(DRAFTS["corrected"])[0])).draft
    upgrade()
    emphasis, _ = restore(replace(opened, roles={}, purpose=None), DESIGN, rising)
    assert (emphasis.document.roles, emphasis.purpose) == (plain.document.roles, plain.purpose)


def test_the_order_of_corrections_makes_no_difference():
    first = finish(Draft(text=FLYER).with_role(range(4), "note"))[0]
    both = first.with_role(range(9, 11), "title")
    one, other = (restore(each, DESIGN, rising)[0] for each in (both, replace(both, resolved=None)))
    assert (one.document.roles, one.selected) == (other.document.roles, other.selected)


@pytest.mark.parametrize("store", STORES)
def test_what_was_left_out_and_what_was_a_twin_stay_so(store):
    text, design = "Hi all,\nQuiz night\nNoson gwis\nThanks, Sam", replace(DESIGN, keep=AUTO)
    parts, keeps = ((0, "body"), (2, "title"), (4, "title"), (6, "note")), ("clutter", "needed", "needed", "clutter")
    reading = reader.Reading(parts=parts, purpose="event", tone="plain", languages=("en",), keeps=keeps, twins=(4,))
    draft = Draft(text=text)
    draft, first = finish(replace(draft, resolved=Resolved(reading=reading, basis=basis_of(draft, design))), design)
    opened = STORES[store](draft, design)
    again = lay_out(*restore(opened.draft, opened.design, falling))
    assert (again.text, [part.twin for part in again.emphasis.parts]) == ("Quiz night\nNoson gwis", [0, 0, 1, 0])
    assert again.to_bytes("svg") == first.to_bytes("svg")


def test_splits_joins_and_left_out_parts_reach_the_poster():
    poster = finish(DRAFTS["divided"])[1]
    assert [part.span.start for part in poster.emphasis.parts][:3] == [0, 2, 4]
    assert 9 not in [part.span.start for part in poster.emphasis.parts] and "07700" not in poster.text


def test_correcting_a_role_keeps_the_look():
    draft, first = finish(Draft(text="Danger\nDeep water"))
    again = finish(draft.with_role([1, 2], "note").with_role([0], "kicker"))[1]
    assert (again.design, again.emphasis.document.picture) == (first.design, first.emphasis.document.picture)


@pytest.mark.parametrize("store", STORES)
def test_a_withdrawn_decision_returns_to_automatic(store):
    plain = Draft(text=FLYER)
    decided, _ = finish(replace(plain, purpose="lost").with_role(range(4), "note").with_choice(10, True))
    opened = STORES[store](decided, DESIGN).draft
    assert 10 not in restore(opened.with_choice(10, None), DESIGN, rising)[0].selected
    withdrawn = replace(opened, purpose=None, roles={}, choices={})
    assert restore(withdrawn, DESIGN, rising) == restore(plain, DESIGN, rising)


@pytest.mark.parametrize("store", STORES)
def test_nothing_resolved_reaches_another_text(store):
    edited = finish(Draft(text=FLYER))[0].edited("Quiet please")
    assert restore(edited, DESIGN, rising) == restore(Draft(text="Quiet please"), DESIGN, rising)
    assert STORES[store](edited, DESIGN).draft.resolved is None


def test_another_scorer_or_count_chooses_the_words_afresh():
    draft, _ = finish(Draft(text=FLYER, top=1))
    last = len(read(FLYER).words) - 1
    assert restore(draft, DESIGN, falling)[0].selected == (last,)
    assert restore(replace(draft, scorer="best"), DESIGN, falling)[0].selected == (0,)
    assert restore(replace(draft, top=2), DESIGN, falling)[0].selected == (0, 1)
