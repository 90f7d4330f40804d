"""Each kind of part, set as what it is."""

import io

import numpy as np
import pytest
from fontTools.ttLib import TTFont

from emphasis_core import Design, make_poster
from emphasis_core.poster.compose import compose
from emphasis_core.poster.geometry import bounds
from emphasis_core.poster.layout.copy import make_copy
from emphasis_core.poster.painters.raster import paint
from emphasis_core.poster.palettes import PALETTES
from emphasis_core.poster.scene.items import Group, Shape, Text
from emphasis_core.poster.type.fonts import bundled_path
from tests.poster.checks import FLYERS, STYLES, check_layout, flyer, labelled, sample_photo, struck_by, worst_contrast


def words_of(emphasis, **design):
    scene = compose(emphasis, Design(**design), resolution=0.1).scene
    check_layout(emphasis, scene)
    return {word.shaped.text.lower(): word for word in scene.words}


@pytest.mark.parametrize("style", STYLES)
def test_a_kicker_stands_over_its_title_and_facts_are_larger_than_body_text(style):
    tagged = "{kicker}Oakfield\n{title}Quiz\n{when}Tuesday\n{body}" + "Bring a team of up to six people and a pen. " * 3
    words = words_of(labelled(tagged, "event"), style=style)
    assert words["oakfield"].box.bottom < words["quiz"].box.top
    assert words["quiz"].size > words["tuesday"].size > words["team"].size
    assert words["quiz"].size > words["oakfield"].size


@pytest.mark.parametrize("style", STYLES)
def test_headings_match_and_stand_over_their_rows(style):
    words = words_of(flyer("table"), style=style)
    assert words["coffee"].size == words["cakes"].size
    order = [words[name].y for name in ("coffee", "latte", "flat", "cakes", "brownie", "walnuts", "scone")]
    assert order == sorted(set(order))
    assert words["£3.40"].y == pytest.approx(words["flat"].y)
    assert words["£3.40"].box.right == pytest.approx(words["£2.80"].box.right)


def test_a_long_table_takes_two_columns():
    rows = "".join(f"{{label}}{name} {{value}}£{n + 2}\n" for n, name in enumerate(["Tea", "Cola", "Bun", "Pie"] * 5))
    scene = compose(labelled("{title}Menu\n" + rows, "table"), Design(style="menu")).scene
    assert len({round(word.box.right) for word in scene.words if "£" in word.shaped.text}) == 2


@pytest.mark.parametrize("style", STYLES)
def test_only_the_old_price_is_struck_and_the_new_one_is_larger(style):
    scene = compose(flyer("offer"), Design(style=style)).scene
    words = {word.shaped.text: word for word in scene.words}
    assert [word.shaped.text for item in scene.items for word in struck_by(item, scene.words)] == ["£420"]
    assert words["£299"].size > words["£420"].size


def test_an_offer_is_led_by_its_new_price():
    words = words_of(flyer("offer"))
    assert max(words, key=lambda text: words[text].size) == "£299"


def test_a_burst_is_for_a_discount():
    def burst(price):
        scene = compose(labelled("{title}Coats\n{price}" + price, "offer"), Design(style="sale")).scene
        return any(isinstance(item, Shape) and len(item.path) == 45 for item in scene.items)

    assert [burst(price) for price in ("30% off", "Half price", "£45", "Just R299 a month")] == [
        True,
        True,
        False,
        False,
    ]


def test_the_reward_and_the_number_are_read_from_a_distance():
    words = words_of(flyer("lost"))
    assert min(words["£100"].size, words["900123"].size) > 0.07 * 1080


@pytest.mark.parametrize("tagged", ["{title}Rooms 1-4 →\n{body}← Toilets", "{title}Rooms 1-4 ->\n<- Toilets"])
def test_each_arrow_stands_with_its_own_destination(tagged):
    words = words_of(labelled(tagged, "notice"))
    for arrow, place, other in (("→", "rooms", "toilets"), ("←", "toilets", "rooms")):
        box = words[arrow].box
        assert box.height > 0.08 * 1080
        assert box.top < words[place].box.center[1] < box.bottom
        assert not box.top < words[other].box.center[1] < box.bottom


def test_a_single_arrow_leads():
    words = words_of(labelled("{title}Toilets ->", "notice"))
    assert words["→"].box.height > 2 * words["toilets"].box.height


@pytest.mark.parametrize(
    "word", ["Kindergartensommerabschlussfest", "Kinder\u00adgarten\u00adsommer\u00adabschluss\u00adfest"]
)
def test_a_word_too_long_for_the_page_is_hyphenated(word):
    emphasis = labelled(f"{{title}}{word} heute", "event")
    scene = compose(emphasis, Design()).scene
    check_layout(emphasis, scene)
    pieces = [each for each in scene.words if each.index == 0]
    assert len(pieces) > 1
    assert all(piece.shaped.text.endswith("-") and piece.size > 0.08 * 1080 for piece in pieces[:-1])


@pytest.mark.parametrize("size", ["portrait", "link"])
def test_a_long_link_in_small_print_keeps_its_size_and_gets_no_hyphen(size):
    link = "https://example.org/" + "terms/of/sale" * 14
    emphasis = labelled("{title}Big sale today\n{note}*Terms at " + link, "offer")
    result = compose(emphasis, Design(style="ticket", size=size))
    pieces = [word for word in result.scene.words if word.index == 5]
    assert "".join(piece.shaped.text for piece in pieces) == link
    assert min(piece.size for piece in pieces) >= 0.0219 * min(result.scene.size.width, result.scene.size.height)
    assert result.notices == ()


@pytest.mark.parametrize("size", ["portrait", "story", "300x1200"])
def test_a_no_break_space_is_never_broken(size):
    words = words_of(labelled("{title}Meet Dr.\u00a0Example at Gate B", "notice"), style="slab", size=size)
    assert words["dr."].y == words["example"].y


@pytest.mark.parametrize("text", ["Giriş yasaktır", "Bitte in Maßen trinken"])
def test_capitals_never_respell_a_word(text):
    scene = compose(labelled("{title}" + text, "notice"), Design(style="slab")).scene
    assert " ".join(word.shaped.text for word in scene.words) == text


@pytest.mark.parametrize("style", STYLES)
def test_a_chosen_word_grows_within_its_own_part(style):
    tagged = "{title}Plant swap\n{body}Bring spare seedlings and pots"
    words = words_of(labelled(tagged, "event", choices={4: True}), style=style)
    chosen, plain = words["seedlings"], words["spare"]
    assert 1.15 * plain.size < chosen.size < words["swap"].size
    assert chosen.shaped.glyphs[0].font is not plain.shaped.glyphs[0].font


@pytest.mark.parametrize("style", STYLES)
def test_own_colours_are_used_as_given(style):
    scene = compose(flyer("message"), Design(style=style, colors=("#001f3f", "#fff", "#ff66aa"), size="400x500")).scene
    colors = {color for _, color in paint(scene).getcolors(400 * 500)}
    assert {(0, 31, 63), (255, 102, 170)} <= colors
    assert {word.color for word in scene.words} <= {(0, 31, 63), (255, 255, 255), (255, 102, 170)}


@pytest.mark.parametrize("style", STYLES)
def test_a_photo_is_shown_as_it_is(style):
    design = Design(style=style, photo=sample_photo(), colors=("#F4EBDD", "#1F4034", "#B5532A"), size="400x500")
    scene = compose(flyer("offer"), design).scene
    box = scene.picture_box.within(scene.full)
    if style in ("cover", "duotone", "photo"):
        # Their words or their price tag stand on the photo, which must show in the largest gap between them.
        gaps = (
            box._replace(top=top, bottom=min([box.bottom, *(w.box.top - 1 for w in scene.words if w.box.bottom > top)]))
            for top in (box.top, *(word.box.bottom + 1 for word in scene.words))
        )
        box = max(gaps, key=lambda gap: gap.height)
    assert box.short > 0.22 * 400
    assert np.asarray(paint(scene).crop(box.grown(-0.2 * box.short)).convert("L")).std() > 30
    assert not any(word.box.touches(box) for word in scene.words)


@pytest.mark.parametrize("style", STYLES)
def test_a_forbidden_thing_is_crossed_out_in_every_style(style):
    scene = compose(flyer("prohibition"), Design(style=style)).scene
    strokes = [item for item in scene.items if isinstance(item, Shape) and item.stroke == (196, 22, 28)]
    assert any(
        len(item.path) == 2 and bounds([point for _, point in item.path]).touches(scene.picture_box) for item in strokes
    )


def test_tabs_only_repeat_the_title_and_the_number():
    result = compose(flyer("advert"), Design(size="a4", picture="none"))
    strips = [item.items for item in result.scene.items if isinstance(item, Group) and isinstance(item.items[0], Text)]
    assert result.design.style == "tabs"
    assert len(strips) > 5
    assert {" ".join(word.shaped.text for word in strip) for strip in strips} == {"Maths tutor 07700 900117"}


@pytest.mark.parametrize("style", STYLES)
def test_low_ink_covers_at_most_a_quarter_of_white_paper(style):
    texts = [flyer("event"), flyer("prohibition"), flyer("offer"), labelled("{title}BIG\nMOWER", "message")]
    for number, emphasis in enumerate(texts):
        photo = sample_photo() if number == 2 else None
        palette = list(PALETTES)[(STYLES.index(style) + 7 * number) % len(PALETTES)]
        scene = compose(emphasis, Design(style=style, ink="low", size="420x594", palette=palette, photo=photo)).scene
        check_layout(emphasis, scene)
        assert scene.paper == (255, 255, 255)
        assert (np.asarray(paint(scene)).min(axis=2) < 250).mean() <= 0.25
        assert worst_contrast(scene) >= 4.5


@pytest.mark.parametrize("style", STYLES)
def test_mono_has_no_colour(style):
    for emphasis, photo in ((flyer("warning"), None), (labelled("{title}Party 🎉 tonight", "event"), sample_photo())):
        scene = compose(emphasis, Design(style=style, ink="mono", size="300x400", photo=photo)).scene
        assert not np.ptp(np.asarray(paint(scene)), axis=2).any()
        assert {word.color for word in scene.words if word.emphasized} == {(0, 0, 0)}


def test_signs_and_notices_start_in_low_ink_on_paper_only():
    low = {purpose for purpose in FLYERS if make_poster(flyer(purpose), Design(size="a6")).design.ink == "low"}
    assert low == {"prohibition", "warning", "notice"}
    assert make_poster(flyer("warning")).design.ink == "full"


def test_a_dark_emoji_shows_on_a_dark_ground():
    words = words_of(labelled("{title}Go team 🐾 🎉", "message"), style="slab", palette="noir")
    assert {glyph.color for glyph in words["🐾"].shaped.glyphs} == {None}
    assert len({glyph.color for glyph in words["🎉"].shaped.glyphs}) > 2


def test_each_amount_of_a_price_is_as_large_as_the_others():
    words = words_of(labelled("{title}Paperbacks\n{price}50c or fill a bag for $3", "offer"))
    assert words["50c"].size == words["$3"].size > words["bag"].size


def test_a_credit_that_was_typed_before_the_facts_stays_before_them():
    words = words_of(labelled("{title}Hamlet\n{credit}by Shakespeare\n{when}Friday", "event"), style="hero")
    assert words["hamlet"].y < words["shakespeare"].y < words["friday"].y


def test_a_date_stays_in_the_sentence_of_a_notice():
    words = words_of(labelled("{title}No water\n{body}Off on {when}Monday {body}for repairs", "notice"), size="slide")
    assert words["off"].y == words["monday"].y
    assert words["off"].shaped.glyphs[0].font is not words["monday"].shaped.glyphs[0].font


def test_a_date_that_stands_alone_gets_a_tile():
    words = words_of(flyer("event"), style="hero")
    assert words["fri"].y < words["17"].y < words["oct"].y
    assert words["17"].size > 2 * words["oct"].size


def test_a_font_for_another_script_sets_every_part():
    emphasis = labelled("{title}\ue000\ue001\n{body}\ue001\ue000 \ue000", "notice")
    font = TTFont(bundled_path("Anton-400"))
    for table in font["cmap"].tables:
        table.cmap.update({0xE000: "A", 0xE001: "B"} if table.isUnicode() else {})
    font.save(buffer := io.BytesIO())
    words = compose(emphasis, Design(font=buffer.getvalue())).scene.words
    assert len(words) == 3
    assert all(glyph.font.own for word in words for glyph in word.shaped.glyphs)


@pytest.mark.parametrize("call", ["اتصل على", "התקשרו"])
@pytest.mark.parametrize("number", ["555-0100", "07700 900 123", "+44 7700 900123"])
def test_a_telephone_number_runs_left_to_right_in_every_script(call, number):
    words = compose(labelled(f"{{title}}{call}\n{{action}}{call} {number}", "advert"), Design()).scene.words
    groups = sorted((word for word in words if word.shaped.text.isascii()), key=lambda word: word.x)
    assert " ".join("".join(cluster.text for cluster in word.shaped.clusters) for word in groups) == number


def test_the_lines_of_a_title_are_evenly_spaced_whatever_their_descenders():
    words = words_of(labelled("{title}Happy\nHour\nDeal", "event"), style="hero")
    assert words["hour"].y - words["happy"].y == pytest.approx(words["deal"].y - words["hour"].y)


@pytest.mark.parametrize("style", STYLES)
def test_rows_of_several_values_stand_in_columns(style):
    rows = "{label}Departs | {value}Arrives | {value}Returns\n{label}7:15 | {value}7:50 | {value}8:10\n"
    words = words_of(
        labelled("{title}Ferry\n" + rows + "{label}10:00 | {value}10:35 | {value}11:00", "table"), style=style
    )
    assert words["7:15"].y == pytest.approx(words["7:50"].y) == words["8:10"].y
    assert words["returns"].box.right == pytest.approx(words["8:10"].box.right) == words["11:00"].box.right


def test_a_least_spend_stays_in_its_sentence():
    tagged = "{title}Spring sale\n{price}30% off\n{subtitle}Free delivery on orders over {price}£50"
    words = words_of(labelled(tagged, "offer"))
    assert words["£50"].size == words["delivery"].size < words["30%"].size / 1.5


def test_a_later_price_never_outshines_a_first_one_that_stays_small():
    words = words_of(labelled("{title}Join the gym\n{subtitle}First 3 months £19\n{old-price}usually £34", "offer"))
    assert words["£34"].size < 1.2 * words["£19"].size


@pytest.mark.parametrize(("days", "first"), [("12 and 13 March", "12"), ("between 2 and 4am", "2")])
def test_the_second_of_two_dates_is_never_bold_alone(days, first):
    words = words_of(labelled(f"{{title}}Lift closed\n{{body}}Engineers work here {days} as planned", "notice"))
    fonts = {text: word.shaped.glyphs[0].font for text, word in words.items()}
    assert fonts[first] is fonts[days.split()[-1].lower()] is not fonts["engineers"]


@pytest.mark.parametrize("style", ["sale", "tag"])
@pytest.mark.parametrize("aside", ["save £11", "instead of £50"])
def test_a_saving_or_a_comparison_is_smaller_than_the_price(style, aside):
    words = words_of(labelled(f"{{title}}Meat pack\n{{price}}£39\n{{price}}{aside}", "offer"), style=style)
    assert words["£39"].size > 1.5 * words[aside.split()[-1]].size


def test_a_title_keeps_a_room_with_its_number_and_an_arrow_with_its_goal():
    words = words_of(labelled("{title}In Room 12 we\n{item}listen\n{item}share", "list"), style="checklist")
    assert words["room"].y == words["12"].y
    words = words_of(labelled("{title}Deliveries → side door\n{body}ring the bell", "notice"), style="direction")
    assert words["deliveries"].y < words["→"].y == words["side"].y


def test_a_row_typed_without_spaces_loses_its_own_dots():
    tagged = "{title}Lunch\n{label}Soup....{value}4.50\n{label}Pie:{value}£6\n{label}Tea {value}£1"
    words = words_of(labelled(tagged, "table"), style="menu")
    assert (words["soup"].y, words["pie"].y) == pytest.approx((words["4.50"].y, words["£6"].y))


def test_the_halves_of_a_clause_are_set_as_one():
    tagged = "{title}Found scooter\n{where}Left here {body}all week.\n{note}It is {action}on the porch"
    words = words_of(labelled(tagged, "lost"), style="lost")
    assert (words["here"].y, words["is"].y) == (words["all"].y, words["on"].y)


def test_an_emoji_that_opens_an_item_is_its_bullet():
    emphasis = labelled("{title}Sleep well\n{item}☕ No coffee\n{item}📱 No phone", "list")
    assert emphasis.document.bullets == {2, 5}


def test_an_amount_stays_with_its_unit():
    words = words_of(labelled("{title}Tomato seedlings\n{price}$3 each or 4 for $10", "offer"), style="tag")
    assert words["$3"].y == words["each"].y


def test_a_rate_is_as_large_as_any_price_and_a_date_is_never_struck():
    tagged = "{title}Getaway\n{old-price}Was KSh 900 until 1 May\n{price}Now KSh 700 per person"
    emphasis = labelled(tagged, "offer")
    scene = compose(emphasis, Design(style="deal")).scene
    sizes = {word.shaped.text: word.size for word in scene.words}
    assert sizes["700"] > 1.5 * sizes["900"]
    assert {word.shaped.text for item in scene.items for word in struck_by(item, scene.words)} == {"KSh", "900"}


def test_an_extra_is_smaller_than_the_price():
    tagged = "{title}Firewood\n{label}Full cord {price}$240\n{old-price}was $300\n{price}stacking $25 extra"
    words = words_of(labelled(tagged, "offer"), style="sale")
    assert words["$240"].size > words["$25"].size


def test_bare_numbers_are_bullets_only_if_they_count_the_items():
    steps = labelled("{title}Alarm\n{item}1 Leave\n{item}2 Close doors\n{item}3 Wait", "list")
    recipe = labelled("{title}Cake\n{item}1 egg\n{item}2 apples\n{item}2 pears", "list")
    assert (steps.document.bullets, recipe.document.bullets) == ({1, 3, 6}, set())


def test_a_size_before_the_price_belongs_to_the_label():
    rows = "{label}Knife {label}small {value}4.00\n{label}Shears {value}large {value}6.00\n{label}Axe {value}9"
    words = words_of(labelled("{title}Sharpening\n" + rows, "table"), style="hours")
    assert words["knife"].y == words["small"].y == pytest.approx(words["4.00"].y)
    assert words["large"].box.left - words["shears"].box.right < words["6.00"].box.left - words["large"].box.right


def test_a_rows_new_price_is_no_smaller_than_its_first():
    tagged = "{title}Mangoes\n{label}Dozen {value}£9\n{label}Crate {value}£42 {price}now only £37"
    words = words_of(labelled(tagged, "table"), style="hours")
    assert words["£37"].size >= words["£42"].size


def test_a_price_that_only_opens_a_sentence_stays_in_it():
    tagged = "{title}Bat walk\n{when}Friday\n{price}its free but {action}text Gwen"
    words = words_of(labelled(tagged, "event"), style="hero")
    assert words["but"].size == words["text"].size and words["free"].y > words["friday"].y


def test_parallel_negations_each_open_a_line():
    scene = compose(labelled("{title}NO FARMERS NO FOOD", "message"), Design(style="slab", size="square")).scene
    assert scene.words[0].y == scene.words[1].y < scene.words[2].y


def test_an_order_keeps_its_time():
    words = words_of(labelled("{title}Gas\n{action}Stay out {when}until 3pm", "warning"), style="hazard")
    assert words["out"].y == words["until"].y


def test_long_paragraphs_are_not_centred():
    body = "Boats on both pontoons must be moved to the visitor moorings by noon, or staff will tow them. " * 3
    words = words_of(labelled("{title}Dredging\n{body}First. " + body + "\n{credit}Harbour", "notice"), style="memo")
    assert words["first."].x == pytest.approx(words["harbour"].x, abs=1)


@pytest.mark.parametrize("style", ["deal", "sale", "tag"])
def test_the_new_price_is_larger_than_what_it_is_for(style):
    words = words_of(labelled("{title}Bread\n{price}Every loaf {old-price}was £4, {price}now £3", "offer"), style=style)
    assert words["£3"].size > 1.5 * max(words["loaf"].size, words["£4"].size)


@pytest.mark.parametrize("role", ["note", "body", "credit"])
def test_words_after_a_label_on_its_line_are_its_value(role):
    tagged = "{title}Hours\n{label}Fri {value}open\n{label}Sat {value}closed\n{label}Sun {" + role + "}by arrangement"
    words = words_of(labelled(tagged, "table"), style="menu")
    assert words["arrangement"].y == pytest.approx(words["sun"].y)


@pytest.mark.parametrize("style", ["deal", "sale", "tag"])
@pytest.mark.parametrize("between", ["{subtitle}For pupils\n", "{where}Main Street\n"])
def test_a_further_deal_is_smaller_than_the_reduction(style, between):
    tagged = "{title}Glasses\n{price}£35 {old-price}was £60\n" + between + "{price}Second pair half price"
    words = words_of(labelled(tagged, "offer"), style=style)
    assert words["£35"].size > 1.4 * words["half"].size


@pytest.mark.parametrize("price", ["flat £50", "flat £50 for the whole team"])
def test_a_head_count_is_not_set_as_a_price(price):
    words = words_of(labelled("{title}Escape\n{price}Up to 6 players, {price}" + price, "offer"), style="sale")
    assert words["£50"].size > 1.5 * words["6"].size


def test_an_address_read_as_a_row_is_set_as_a_line():
    words = words_of(labelled("{title}Loppis\n{label}Storgatan {value}7", "event"), style="hero")
    assert words["7"].box.left - words["storgatan"].box.right < words["7"].size


def test_the_wishes_of_a_greeting_are_no_list():
    copy = make_copy(labelled("{title}Well done\n{item}You sang well\n{item}We are proud", "greeting"))
    assert copy.count("item") == 0 and copy.count("body") == 2


def test_a_date_that_ends_the_title_s_sentence_stays_in_it():
    tagged = "{title}Desk free {subtitle}in our studio {when}from June. {body}Big window. {price}£160"
    words = words_of(labelled(tagged, "offer"), style="deal")
    assert words["june."].y < words["£160"].y


@pytest.mark.parametrize("style", STYLES)
def test_a_sentence_that_ends_in_a_price_keeps_its_order(style):
    tagged = "{title}Swap {when}before Oct 31 {body}and we store your {price}tires for FREE {old-price}(reg. $89)"
    words = words_of(labelled(tagged, "offer"), style=style)
    assert words["store"].y <= words["tires"].y


@pytest.mark.parametrize("style", ["spotlight", "hero", "arch"])
def test_a_fallback_date_follows_the_real_one(style):
    tagged = "{title}Star party\n{when}Oct 4\n{where}The hill\n{label}Cloud date: {value}Nov 5"
    words = words_of(labelled(tagged, "event"), style=style)
    assert words["oct"].y < words["nov"].y


def test_a_lone_emoji_gets_no_band_of_its_own():
    tagged = "{kicker}⚠️ {title}Thin ice near the inlet\n{body}It looks solid but it will not hold you."
    assert compose(labelled(tagged, "warning"), Design()).design.style != "alert"


def test_two_columns_of_times_span_the_page():
    rows = "{label}07:15 {value}07:50\n{label}10:00 {value}10:35\n{label}13:30 {value}14:05"
    words = words_of(labelled("{title}Ferry\n" + rows, "table"), style="agenda")
    assert words["07:50"].box.left - words["07:15"].box.right > 300


def test_a_long_second_price_is_no_smaller_than_the_place():
    tagged = "{title}Closing\n{price}40% off all cloth and wool\n{price}Buttons: 10 pieces for £1\n{where}Market Street"
    words = words_of(labelled(tagged, "offer"), style="sale")
    assert words["pieces"].size >= words["market"].size
