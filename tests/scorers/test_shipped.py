"""Every shipped model against its recipe, and those of adapters on their real encoders."""

import numpy as np
import pytest

from emphasis_core.networks.manifest import read_file, read_manifest
from emphasis_core.reading.words import split_words
from emphasis_core.scorers import load_scorer, score_words
from emphasis_core.scorers.catalog import SHIPPED, built_in_scores
from emphasis_core.scorers.downloads import downloads_of
from emphasis_core.training.recipes import ENSEMBLES, RECIPES, Schedule

TRAINED = {
    "fast": RECIPES["fast"],
    "multilingual": RECIPES["multilingual"],
    **{f"best/{name}": member for name, member in ENSEMBLES["best"].members.items()},
}


@pytest.mark.parametrize("name", TRAINED)
def test_a_shipped_model_is_whole_and_was_made_by_its_recipe(name):
    manifest = read_manifest(SHIPPED / name)
    assert Schedule(**manifest.training["schedule"]) == TRAINED[name].schedule
    assert manifest.settings["architecture"]["encoder"] == TRAINED[name].architecture.encoder
    assert len(manifest.training["base_revision"]) == 40
    assert all(len(read_file(SHIPPED / name, manifest, file)) < 50 * 10**6 for file in manifest.files)


@pytest.mark.parametrize("name", ["fast", "best", "multilingual"])
def test_the_menus_score_is_the_tables(name):
    assert read_manifest(SHIPPED / name).dev_score == pytest.approx(built_in_scores()[name], abs=0.002)


def test_best_downloads_an_encoder_for_each_kind_of_member():
    wanted = {member.architecture.encoder for member in ENSEMBLES["best"].members.values()}
    assert {base.name for base in downloads_of("best")} == wanted


@pytest.mark.hub
@pytest.mark.large
@pytest.mark.parametrize("retype", [str, str.upper, str.lower])
def test_best_prefers_content_words_in_any_case(retype):
    (scores,) = score_words(load_scorer("best"), [split_words(retype("Fresh coffee and free books every Sunday"))])
    assert set(np.argsort(scores)[:2]) == {2, 5}


@pytest.mark.hub
@pytest.mark.large
def test_best_scores_the_end_of_a_very_long_text():
    words = split_words("1 2 3 4 5 6 7 8 9 " * 54 + "and a chocolate festival")
    (scores,) = score_words(load_scorer("best"), [words])
    assert len(scores) == len(words)
    assert min(scores[-2:]) > max(scores[-4:-2])


@pytest.mark.hub
@pytest.mark.large
@pytest.mark.parametrize(
    ("text", "subject", "minor"),
    [
        ("Concierto de guitarra en la plaza", {"Concierto", "guitarra"}, {"en", "la"}),
        ("Flohmarkt am Samstag in der Schule", {"Flohmarkt"}, {"am", "in", "der"}),
        ("Ярмарка на площади в субботу", {"Ярмарка"}, {"на", "в"}),
    ],
)
def test_multilingual_puts_the_subject_first_and_minor_words_last(text, subject, minor):
    words = split_words(text)
    (scores,) = score_words(load_scorer("multilingual"), [words])
    ranked = [words[index].text for index in np.argsort(scores)]
    assert (set(ranked[-len(subject) :]), set(ranked[: len(minor)])) == (subject, minor)
