"""What holds whatever the model guesses."""

from dataclasses import fields
from itertools import pairwise

import numpy as np
import pytest
from emphasis_core.reading.guarantees import purpose_of

from emphasis_core.reading.document import PURPOSES, SIGNS
from emphasis_core.reading.lexicon import FOLDER, Lexicon, lexicon_of
from emphasis_core.reading.reader import read
from emphasis_core.reading.structure import with_parts
from tests.reading.helpers import any_readings, spelled, with_roles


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


@pytest.mark.parametrize(
    ("text", "governed", "cue"),
    [("Please do not feed ducks", "feed", "not"), ("Smoking is prohibited", "Smoking", "prohibited")],
)
def test_a_title_never_loses_the_negation_that_governs_it(text, governed, cue):
    for document in any_readings(text):
        title = next(part.text for part in document.parts if part.role == "title")
        assert governed not in title or cue in title


def test_the_only_price_is_never_struck():
    assert all("old-price" not in document.roles for document in any_readings("Lamps were £60 today"))


def test_words_without_a_figure_are_never_an_old_price():
    struck = [
        part for each in any_readings("Tea 75p, iced buns 50p") for part in each.parts if part.role == "old-price"
    ]
    assert struck and all("5" in part.text for part in struck)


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


def test_a_saying_never_stops_in_the_middle_of_a_clause():
    readings = any_readings("if you can count the cloves there are too few")
    sayings = [each for each in readings if each.purpose in ("quote", "message")]
    assert {each.roles[-1] for each in sayings} == {"title"}


def test_a_title_never_ends_with_the_first_words_of_another_sentence():
    readings = any_readings("no fee in january. 24/7 gym access for all")
    titles = {
        spelled(each, part.span)
        for each in readings
        if each.purpose not in ("quote", "message")
        for part in each.parts
        if part.role == "title"
    }
    assert titles and not any(". " in title and not title.endswith("all") for title in titles)


def test_both_of_two_amounts_are_never_struck():
    document = with_roles("Shoes\nfrom N8,500 formerly N12,000", "title", *["old-price"] * 4)
    assert (document.roles[2] == "old-price", document.roles[4]) == (False, "old-price")


def test_two_old_prices_leave_the_lower_amount_standing():
    text = "Granulés\n349 €\nau lieu de 429 €"
    for document in [with_roles(text, "title", *["old-price"] * 7), *any_readings(text)]:
        assert {document.roles[1], document.roles[6]} != {"old-price"}


def test_an_old_price_strikes_only_its_highest_amount():
    document = with_roles("Beds\n£249 (RRP £699), doubles from £159", "title", "price", *["old-price"] * 5)
    assert (document.roles[3], document.roles[6] == "old-price") == ("old-price", False)


def test_a_title_ends_at_its_colon_rather_than_inside_what_that_announces():
    text = "Try these before you ask: read the question again, then draw"
    document = with_roles(text, *["title"] * 8, *["body"] * 3, purpose="list")
    assert [part.text for part in document.parts if part.role == "title"] == ["Try these before you ask:"]


def test_two_choices_around_a_slash_are_no_row():
    document = with_roles("Milk\noat / soy", "title", "label", "label", "value")
    assert len(document.parts) == 2


def test_a_street_keeps_its_short_ending():
    assert {each.roles[2] == each.roles[3] for each in any_readings("seen on Wattle St 6 Jan")} == {True}


def test_a_title_within_a_sentence_takes_the_whole_of_a_name():
    document = with_roles("Come to the Annual General Meeting today", *["body"] * 4, "title", "title", "when")
    assert len(set(document.roles[3:6])) == 1


def test_the_first_of_several_sections_is_no_title():
    text = "Cafe\nSOUPS\nLeek 4\nRICE\nJollof 5\nEXTRAS\nDodo 1"
    roles = ["kicker", "title", "label", "value", *["heading", "label", "value"] * 2]
    assert with_roles(text, *roles, purpose="table").roles[:2] == ("title", "heading")
    assert with_roles(text.replace("SOUPS", "Lunch"), *roles, purpose="table").roles[:2] == ("kicker", "title")


def test_only_a_reduction_is_struck():
    roles = ("title", "price", "old-price", "price", "price")
    assert "old-price" not in with_roles("Bar\nPints £3.50\nCocktails £6", *roles).roles
    assert "old-price" in with_roles("Buns\nwere £2\nnow 99p", *roles).roles


@pytest.mark.parametrize(
    ("text", "language", "word"),
    [
        ("Parcels are now at the florist", "en", "are"),
        ("Come to the summer fair", "en", "the"),
        ("Les colis sont chez la fleuriste", "fr", "sont"),
        ("La piscina está en obras", "es", "está"),
    ],
)
def test_a_title_does_not_stop_at_a_word_that_needs_the_next(text, language, word):
    for document in any_readings(text, language):
        assert not any(part.role == "title" and part.text.split()[-1] == word for part in document.parts)


@pytest.mark.parametrize(
    ("text", "language", "name"),
    [("Se busca ayudante, hablar con la Sra. Chayo", "es", "Sra. Chayo"), ("Ask Mrs. Obi for keys", "en", "Mrs. Obi")],
)
def test_a_name_stays_with_its_honorific(text, language, name):
    for document in any_readings(text, language):
        assert any(name in part.text for part in document.parts)


def test_a_numbered_line_is_one_item():
    for document in any_readings("Washing\n1. Load the drum\n2. Add 1 cap of soap"):
        for first, second in pairwise(document.parts):
            assert (first.role, second.role) != ("item", "item") or second.text[:2] in ("1.", "2.")


def test_a_short_quotation_is_one_part():
    for document in any_readings('Found: a photo that says "Stan & Ivy, Whitby 1951". Ask at the till'):
        assert any('"Stan & Ivy, Whitby 1951"' in part.text for part in document.parts)


@pytest.mark.parametrize(
    ("text", "roles", "needed"),
    [
        ("No shouting at the ref", "body body body title title", "No shouting at the ref"),
        ("Welcome. Do not feed horses", "title body body body body", "Do not feed"),
    ],
)
def test_a_prohibition_has_its_order_in_its_title(text, roles, needed):
    document = with_roles(text, *roles.split(), purpose="prohibition")
    assert needed in next(part.text for part in document.parts if part.role == "title")


@pytest.mark.parametrize("sign", SIGNS)
@pytest.mark.parametrize(("score", "sure"), [(1.0, False), (3.0, True)])
def test_a_wild_guess_makes_no_sign(sign, score, sure):
    scores = np.array([{sign: score, "notice": 0.5}.get(purpose, 0) for purpose in PURPOSES], np.float32)
    assert purpose_of(scores) == (sign if sure else "notice")


def test_a_series_between_commas_does_not_change_from_items_to_running_text():
    document = with_roles("Help\nphotos, calls, making letters bigger", "title", "item", "item", "body", "body", "body")
    assert len(set(document.roles[1:])) == 1


def test_each_number_of_a_list_on_one_line_opens_an_item():
    text = "Coffee: 1. grind 2. pour 3. drink"
    document = with_roles(text, "title", "item", "item", "item", "item", "note", "body", purpose="list")
    assert [(part.role, part.text) for part in document.parts[1:]] == [
        ("item", step) for step in ("1. grind", "2. pour", "3. drink")
    ]


@pytest.mark.parametrize(
    ("text", "roles", "purpose", "whole"),
    [
        ("Tips\nFever for 2 days? Rest", "title item item item action action", "list", "for 2 days?"),
        ("Bravo\nThanks Jo and all", "title body body credit credit", "greeting", "Thanks Jo and all"),
        ("Quiz\n6 May @ Mill Hall", "title when when when where where", "event", "@ Mill Hall"),
        (
            "No hawking, preaching or begging",
            "title title body body body",
            "prohibition",
            "hawking, preaching or begging",
        ),
    ],
)
def test_a_phrase_is_not_pulled_apart(text, roles, purpose, whole):
    assert any(whole in part.text for part in with_roles(text, *roles.split(), purpose=purpose).parts)


def test_a_price_does_not_take_the_start_of_the_next_line():
    roles = "title price price price price action action"
    document = with_roles("Give\n$5 buys rope\n$90 buys oars", *roles.split(), purpose="advert")
    assert document.parts[1].text == "$5 buys rope" and document.parts[2].text == "$90 buys oars"


@pytest.mark.parametrize(
    ("text", "roles", "purpose", "title"),
    [
        ("We are closed. Reopening Monday", "body body body title when", "notice", "We are closed."),
        ("I transfer old tapes", "body body title title", "advert", "I transfer old tapes"),
        ("Clinic\nScreens • Cases • Ports", "kicker title title item item item", "advert", "Clinic"),
    ],
)
def test_a_title_that_would_mislead_gives_way(text, roles, purpose, title):
    document = with_roles(text, *roles.split(), purpose=purpose)
    assert [part.text for part in document.parts if part.role == "title"] == [title]


def test_words_in_brackets_open_no_row():
    document = with_roles("Swim\n4pm Frogs (5+) Ben", "title", "label", "value", "label", "value", purpose="table")
    assert [part.text for part in document.parts if part.role == "label"] == ["4pm"]


def test_a_warning_does_not_headline_a_false_claim():
    roles = "kicker body body body title title title"
    document = with_roles("Beware: men are saying they test water", *roles.split(), purpose="warning")
    assert document.roles[0] == "title" and "title" not in document.roles[1:]


def test_a_slash_between_cells_opens_no_part():
    for document in any_readings("Ferry\nPier / Island\n07:15 / 07:50"):
        assert not any(part.text.startswith("/") for part in document.parts)
