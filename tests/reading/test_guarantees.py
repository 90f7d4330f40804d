"""What holds whatever the model guesses."""

from dataclasses import fields

import numpy as np
import pytest

from emphasis_core.reading.document import PURPOSES, SIGNS
from emphasis_core.reading.lexicon import FOLDER, Lexicon, lexicon_of
from emphasis_core.reading.purposes import likeliest
from emphasis_core.reading.reader import read
from emphasis_core.reading.structure import with_parts
from tests.reading.helpers import any_readings, spelled


@pytest.mark.parametrize(
    ("text", "whole", "language"),
    [
        ("Closed Monday – Friday 9am – 5pm", ["Monday – Friday", "9am – 5pm"], "en"),
        ("Road closed 3 May - 9 May", ["3 May - 9 May"], "en"),
        ("Shut Mon 3rd Feb — Fri 7th Feb for painting", ["Mon 3rd Feb — Fri 7th Feb"], "en"),
        ("Open May 3 - 9, noon - 4 pm", ["May 3 - 9,", "noon - 4 pm"], "en"),
        ("Boats run April - October", ["April - October"], "en"),
        ("Kids club\nEvery Saturday for children aged 5 - 12", ["5 - 12"], "en"),
        ("Camp for Years 3 – 6 and grades K - 5", ["3 – 6", "K - 5"], "en"),
        ("Lunch\nSoup £5 / person, Monday to Friday", ["£5 / person,", "Monday to Friday"], "en"),
        ("Rooms $40 - $60 / night", ["$40 - $60 / night"], "en"),
        ("Apples 2 € / kg today", ["2 € / kg"], "en"),
        ("Save 20 - 50 % off coats", ["20 - 50 % off"], "en"),
        ("Open 9 a.m. - 5 p.m. Easter - October", ["9 a.m. - 5 p.m.", "Easter - October"], "en"),
        ("Swims for 6 months - 3 years", ["6 months - 3 years"], "en"),
        ("Club for Year 1 - Year 6 in Room 2 - Room 4", ["Year 1 - Year 6", "Room 2 - Room 4"], "en"),
        ("Geschlossen 3.5. - 9.5.2026", ["3.5. - 9.5.2026"], "de"),
        ("Cheese 2,50 € / 100 g", ["2,50 € / 100 g"], "en"),
        ("Beds 3 499,- kr, 1'299.– CHF or R 12 499", ["3 499,- kr,", "1'299.– CHF", "R 12 499"], "en"),
        ("Sofa now only 1 299 €", ["1 299 €"], "en"),
        ("Sofa now only 1\u00a0299\u00a0€", ["1 299 €"], "en"),
        ("Sofa now only 1\u202f299 €", ["1 299 €"], "en"),
        ("Maison à vendre 1 250 000,00 € seulement", ["1 250 000,00 €"], "fr"),
        ("Bike for CHF 1 450 today", ["CHF 1 450"], "en"),
        ("Cafe open for lunch\nMon - Fri", ["Mon - Fri"], "en"),
        ("Night train tickets from London - Paris", ["London - Paris"], "en"),
        ("Call +44 7700 900 123 now", ["+44 7700 900 123"], "en"),
        ("Geöffnet Mo - Fr 9 - 17 Uhr", ["Mo - Fr", "9 - 17 Uhr"], "de"),
        ("Fermé lundi – vendredi 9h – 17h30", ["lundi – vendredi", "9h – 17h30"], "fr"),
        ("Cerrado lunes - viernes", ["lunes - viernes"], "es"),
        ("Please do not feed the ducks", ["do not"], "en"),
    ],
)
def test_a_fact_is_never_split_and_keeps_its_signs(text, whole, language):
    for document in any_readings(text, language):
        for fact in whole:
            size = len(fact.split())
            spans = (range(start, start + size) for start in range(len(document.words) - size + 1))
            span = next(span for span in spans if spelled(document, span) == fact)
            assert any(set(span) <= set(part.span) for part in document.parts), fact
            assert document.separators.isdisjoint(span[:-1])


@pytest.mark.parametrize("code", ["abc123:", "Tea-4-2,", "*star*", "~99~", "go->", "sun|"])
@pytest.mark.parametrize("lead", ["Password:", "Passwort:", "Contraseña:", "Mot de passe :"])
def test_a_code_is_kept_sign_for_sign(lead, code):
    language = {"Passwort:": "de", "Contraseña:": "es", "Mot de passe :": "fr"}.get(lead, "en")
    for document in any_readings(f"Guest WiFi\n{lead} {code}\n*Terms apply", language)[:8]:
        index = len(document.words) - 3
        assert document.spellings[index] == code and index not in document.separators
        assert any(phrase.kind == "code" and index in phrase.span for phrase in document.phrases)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Door PIN 4821:", "code"),
        ("Use code Tea4Two,", "code"),
        ("WiFi: guestNet", "code"),
        ("Day pass: £5", "offer"),
        ("Tea 50c", "offer"),
        ("Tea 75p", "offer"),
    ],
)
def test_codes_are_told_from_prices(text, kind):
    document = any_readings(text)[0]
    assert [phrase.kind for phrase in document.phrases if phrase.span[-1] == len(document.words) - 1] == [kind]


def test_only_a_sign_between_two_parts_is_a_separator():
    for document in any_readings("Quiz - Friday | The Mill, Oak Lane: bring pens / paper -"):
        lasts = {part.span[-1] for part in document.parts[:-1]}
        assert document.separators <= lasts


def test_a_value_keeps_the_sign_that_ends_its_line():
    document = with_parts(read("Key: Xy7-k:\nBack door"), [(0, "label"), (1, "value"), (2, "title")])
    assert document.separators == {0}


def test_every_reading_has_one_title_and_every_word_once():
    for document in any_readings("Fair\n---\n• Cakes\n• Games\n→\nSat 2 - 4 pm"):
        assert [part.role for part in document.parts].count("title") == 1
        assert [index for part in document.parts for index in part.span] == list(range(len(document.words)))


def test_details_hold_no_title():
    for document in any_readings("Bread\nFresh every day", details_from=6):
        assert document.roles[0] == "title" and document.parts[1].start == 6


@pytest.mark.parametrize(
    "text",
    [
        "One stop shop",
        "Mai Tai night",
        "Bus stop moved",
        "End of term disco",
        "Flat No. 4 for sale",
        "Pas de deux class",
    ],
)
def test_a_word_that_only_looks_like_a_negation_is_none(text):
    assert any_readings(text)[0].negations == ()


def test_word_lists_apply_only_to_the_texts_own_language():
    assert read("Mai Tai night").negations == ()
    assert [
        spelled(document, each.cue)
        for document in [read("Non lasciare mai la porta aperta")]
        for each in document.negations
    ] == ["Non", "mai"]


def test_every_language_file_holds_only_known_lists_in_lower_case():
    for path in FOLDER.glob("*.toml"):
        lexicon = lexicon_of(path.stem)
        lists = [getattr(lexicon, each.name) for each in fields(Lexicon) if each.name != "streets"]
        assert all(entry == entry.lower() for each in lists if isinstance(each, frozenset) for entry in each), path
        assert lexicon.negations or lexicon.negation_pattern


@pytest.mark.parametrize("text", ["Fair\nFriday 3 May | 6 pm • Old Hall", "Drivers\n01632 960118 / example.org/drive"])
def test_a_lone_bar_ends_a_fact_or_an_item(text):
    for document in any_readings(text):
        listed = [part for part in document.parts if part.role in ("item", "value", "when", "where", "action")]
        assert not {document.spellings[n] for part in listed for n in part.span[1:-1]} & set("|•/")


def test_a_street_keeps_its_short_ending():
    assert {each.roles[2] == each.roles[3] for each in any_readings("seen on Wattle St 6 Jan")} == {True}


@pytest.mark.parametrize(
    ("text", "language", "name"),
    [("Se busca ayudante, hablar con la Sra. Chayo", "es", "Sra. Chayo"), ("Ask Mrs. Obi for keys", "en", "Mrs. Obi")],
)
def test_a_name_stays_with_its_honorific(text, language, name):
    for document in any_readings(text, language):
        assert any(name in part.text for part in document.parts)


@pytest.mark.parametrize("sign", SIGNS)
@pytest.mark.parametrize(("score", "sure"), [(1.0, False), (3.0, True)])
def test_a_wild_guess_makes_no_sign(sign, score, sure):
    scores = np.array([{sign: score, "notice": 0.5}.get(purpose, 0) for purpose in PURPOSES], np.float32)
    assert likeliest(scores) == (sign if sure else "notice")


def test_a_slash_between_cells_opens_no_part():
    for document in any_readings("Ferry\nPier / Island\n07:15 / 07:50"):
        assert not any(part.text.startswith("/") for part in document.parts)
