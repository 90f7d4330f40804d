import errno
import inspect
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields

import pytest

import emphasis_core
from emphasis_core import Design, Emphasis, EmphasisError, analyze, make_poster
from emphasis_core.emphasis.heatmap import HeatRow, heatmap_html
from emphasis_core.ui.heatmap_figure import figure_bytes, heatmap_figure
from tests.poster.checks import TEXTS, opened


def test_the_public_names_are_pinned():
    names = [
        "Design",
        "Emphasis",
        "EmphasisError",
        "Pieces",
        "Poster",
        "Scorer",
        "Word",
        "analyze",
        "colors_of_logo",
        "load_scorer",
        "make_many",
        "make_poster",
    ]
    assert emphasis_core.__all__ == names
    assert all(getattr(emphasis_core, name).__name__ == name for name in names)
    assert list(inspect.signature(analyze).parameters) == [
        *("text", "scorer", "top", "choices", "roles"),
        *("purpose", "sizes", "splits", "kept", "marks"),
    ]
    assert list(inspect.signature(make_poster).parameters) == ["text", "design", "scorer", "top"]
    emphasis = analyze("Bake sale")
    assert isinstance(emphasis, Emphasis)
    assert {"text", "words", "scores", "selected", "roles", "parts", "purpose", "notices"} <= set(dir(emphasis))
    assert {field.name for field in fields(Design)} == {
        *("style", "size", "palette", "background", "seed", "strength", "colors"),
        *("bleed", "qr", "photo", "photo_credit", "logo", "font"),
        *("picture", "pairing", "logo_size", "focus", "ink", "crop_marks", "per_sheet", "keep", "pages"),
    }


def test_a_poster_needs_no_torch_streamlit_or_network(tmp_path):
    program = (
        "import sys\n"
        "sys.addaudithook(lambda event, _: event in ('socket.connect', 'socket.getaddrinfo') and sys.exit(event))\n"
        "from emphasis_core.cli import main\n"
        "assert main(['poster', 'Fresh bread', '-o', 'a.png']) == 0\n"
        "assert not {'torch', 'transformers', 'streamlit', 'matplotlib'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True)
    assert (tmp_path / "a.png").stat().st_size > 1000


def test_any_object_with_a_name_and_a_score_method_is_a_scorer():
    class Longest:
        name = "longest"

        def score(self, texts):
            return [[float(len(token)) for token in tokens] for tokens in texts]

    assert make_poster("An extraordinary day", scorer=Longest(), top=1).emphasis.selected == (1,)


def test_an_analysed_text_takes_no_scorer():
    with pytest.raises(EmphasisError, match="already analysed"):
        make_poster(analyze("Hello"), top=1)


def test_text_that_is_not_english_gets_a_poster_and_a_notice():
    poster = make_poster("Скидка на все книги")
    assert poster.emphasis.selected and "guess" in poster.notices[0]


def test_threads_get_the_posters_that_one_thread_gets():
    def make(text):
        return make_poster(text, Design(size="300x400")).to_bytes()

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(make, TEXTS)) == list(map(make, TEXTS))


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "a.png").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(EmphasisError, match="disk is full"):
        make_poster("Hello").save(tmp_path / "a.png")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a.png": b"old"}


def test_heatmap_html_is_escaped():
    assert "<img" not in heatmap_html(HeatRow(["<img", "src=x>"], [0.2, 0.9]))


@pytest.mark.filterwarnings("error")
def test_the_heatmap_figure_has_each_word_shaded_with_its_value():
    words = ["Save", "$$", r"$\frac$", "שלום", "🎉", "x" * 300]
    figure = heatmap_figure(HeatRow(words, [1, 0, 0.5, 0.2, 0.3, 0.4]))
    axes = figure.axes[0]
    assert [text.get_text() for text in axes.texts][:4] == ["Save", "1.00", "$$", "0.00"]
    assert sum(axes.patches[0].get_facecolor()) < sum(axes.patches[1].get_facecolor())
    assert figure.axes[1].get_xlabel() == "Chance of emphasis"
    assert opened(figure_bytes(figure)).width == 1600


def test_a_ranking_is_rescaled():
    assert HeatRow(["a", "b", "c"], [2, 4, 3], probability=False).values == [0, 1, 0.5]
