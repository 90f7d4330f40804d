"""The three levels under a title: the facts, the running text and the footer."""

from dataclasses import replace

import pytest

from emphasis_core import Design, analyze
from emphasis_core.poster.color import contrast
from emphasis_core.poster.compose import compose
from emphasis_core.poster.layout.copy import make_copy
from emphasis_core.poster.layout.key_sentences import key_sentence
from emphasis_core.poster.painters.raster import paint
from emphasis_core.poster.scene.items import Text
from emphasis_core.reading.blocks import runs_of
from tests.poster.checks import check_layout, labelled, worst_contrast

STORY = (
    "{title}Quiz night\n{body}Everyone is welcome. Tables seat six, and there are prizes for the best three teams. "
    "Bring your own glasses, since the hall has few. The money goes toward the new roof, which should be up by winter. "
    "Children may come with an adult, and the kitchen sells soup in the interval.\n{action}Call 07700 900123"
)


def words_of(emphasis, **design):
    scene = compose(emphasis, Design(**design), resolution=0.05).scene
    check_layout(emphasis, scene)
    return {word.shaped.text.lower(): word for word in scene.words}


@pytest.mark.parametrize("style", ["modules", "fair", "bulletin", "deco"])
def test_a_date_within_a_sentence_is_large_and_keeps_its_place(style):
    tagged = "{title}Quiz night\n{body}Please join us {when}on Sunday 28 July at 7pm {body}for prizes and supper."
    words = words_of(labelled(tagged, "event"), style=style)
    assert words["july"].size > 1.15 * words["please"].size
    assert words["please"].y < words["july"].y < words["prizes"].y


def test_a_denied_date_is_not_enlarged():
    tagged = "{title}Quiz night\n{body}We will not meet {when}on Sunday 28 July {body}because the hall is in use."
    words = words_of(labelled(tagged, "event"), style="modules")
    assert words["july"].size <= 1.15 * words["not"].size


@pytest.mark.parametrize(("second", "leads"), [("They go in a box", True), ("They may contain nuts", False)])
def test_the_first_sentence_leads_a_text_without_facts_unless_another_hedges_it(second, leads):
    tagged = f"{{title}}Cakes\n{{body}}Everything is baked here each morning. {second}, so ask us at the counter first."
    words = words_of(labelled(tagged, "advert"), style="bake")
    assert (words["baked"].color != words["counter"].color) == leads


def test_the_facts_in_running_text_outshine_the_small_talk_before_them():
    tagged = (
        "{title}Ten years\n{body}We can hardly believe that it has been so long. To celebrate we are taking "
        "{price}20% off {body}all wool, and there will be cake for everyone who calls in."
    )
    words = words_of(labelled(tagged, "offer"), style="crafts")
    assert words["believe"].color == words["cake"].color != words["20%"].color


def test_a_time_neither_passes_nor_outshines_its_day():
    tagged = (
        "{title}Fun run\n{body}This year's race is {when}on Sunday 28 July {body}and follows the river.\n"
        "{when}Meet 9.30am {where}at the bridge"
    )
    words = words_of(labelled(tagged, "event"), style="modules")
    assert words["july"].size > words["9.30am"].size and words["july"].y < words["9.30am"].y


def test_a_long_text_is_in_one_size():
    words = words_of(labelled(STORY, "event"), style="modules")
    assert words["quiz"].size > words["everyone"].size == words["tables"].size == words["children"].size


def test_short_facts_stand_side_by_side_under_a_larger_date():
    words = words_of(
        labelled("{title}Fair\n{when}Saturday 12 July, noon\n{where}The Green\n{price}£2", "event"), style="fair"
    )
    assert words["saturday"].size > words["green"].size
    assert words["green"].box.right < words["£2"].box.left
    assert words["£2"].box.top < words["green"].y


@pytest.mark.parametrize("style", ["fair", "bake", "bulletin", "signboard"])
@pytest.mark.parametrize("size", ["400x500", "560x400"])
def test_bands_and_panels_keep_their_words_readable(style, size):
    assert worst_contrast(compose(labelled(STORY, "event"), Design(style=style, size=size)).scene) >= 4.5


@pytest.mark.parametrize("limit", ["Flats 1-6 only.", "The annexe is not affected."])
def test_what_limits_a_notice_is_no_small_print(limit):
    words = words_of(labelled(f"{{title}}Water off\n{{body}}A valve needs mending.\n{{note}}{limit}", "notice"))
    assert words[limit.split()[0].lower()].size >= words["valve"].size


def test_a_cancellation_leads_the_long_title_that_it_ends():
    words = words_of(labelled("{title}This week's meeting of the reading group is cancelled", "notice"))
    assert words["cancelled"].size > 1.15 * words["meeting"].size


def test_a_price_in_brackets_stays_small_beside_the_one_that_it_explains():
    words = words_of(labelled("{title}Boiler check\n{price}£50 plus tax (so £60 in all)", "offer"), style="sale")
    assert words["£50"].size > 1.3 * words["£60"].size


def test_a_quotation_keeps_its_author_out_of_the_footer():
    tagged = '{title}Book day\n{body}"Read and you will know." – {credit}A. Poet\n{action}Give £1 at the office'
    assert [each.role for each in make_copy(labelled(tagged, "event")).close] == ["action"]


def test_a_closed_day_stands_out_from_the_hours():
    rows = "{label}Monday {value}9am - 5pm\n{label}Tuesday {value}Closed\n{label}Friday {value}8am - 4pm"
    words = words_of(labelled(f"{{title}}Hours\n{rows}", "table"), style="christmas")
    assert words["closed"].color != words["9am"].color


def test_a_waived_charge_in_brackets_is_not_enlarged_with_the_price():
    words = words_of(labelled("{title}New latte\n{price}£3.80 (oat milk no extra charge)", "offer"), style="cafe")
    assert max(analyze("New latte\nJust **£3.80** (oat milk no extra charge)").selected) == 3
    assert words["no"].size == words["milk"].size < words["£3.80"].size


def test_no_fact_comes_between_a_title_and_the_line_that_ends_its_sentence():
    tagged = "{title}Quiz night\n{body}starts again after the summer. Teams of six.\n{when}Friday 5 September"
    words = words_of(labelled(tagged + "\n{body}Bring a pen, since we have few.", "event"), style="quiz")
    assert words["quiz"].y < words["starts"].y < words["friday"].y


def test_a_black_dot_stays_black_among_light_words():
    tagged = "{title}Bins\n{item}⚫ General waste\n{item}🟢 Garden waste"
    dot = words_of(labelled(tagged, "list"), style="slab", colors=("#102030", "#ffffff", "#ffd000"))["⚫"]
    assert all(glyph.color and max(glyph.color) < 80 for glyph in dot.shaped.glyphs)


def test_a_hedged_date_deep_in_a_long_text_is_only_bold_in_its_sentence():
    tagged = STORY.replace("Bring", "We start {when}on Sunday 28 July at 7pm, {body}and it may rain, so bring")
    words = words_of(labelled(tagged, "event"), style="modules")
    assert words["july"].size == words["start"].size and words["july"].color != words["start"].color


def test_facts_that_open_a_long_text_stay_facts_though_no_stop_follows_them():
    tagged = STORY.replace("{body}Everyone", "{when}Every other Tuesday {where}in the hall {body}Everyone")
    words = words_of(labelled(tagged, "event"), style="modules")
    assert words["other"].size == words["tuesday"].size > 1.1 * words["tables"].size


def test_a_remark_amid_running_text_is_as_large_as_the_rest():
    words = words_of(labelled(STORY.replace("Bring", "{note}Bring").replace("The m", "{body}The m"), "event"))
    assert words["glasses,"].size == words["tables"].size


@pytest.mark.parametrize(("call", "large"), [("If you can help, write to", True), ("Do not write to", False)])
def test_the_contact_that_ends_a_call_is_large_unless_it_is_denied(call, large):
    tagged = STORY.replace("Call 07700 900123", f"Ask the committee in the interval. {call} jo@example.org")
    words = words_of(labelled(tagged, "event"), style="bulletin")
    assert (words["jo@example.org"].size > 1.2 * words["write"].size) == large


def test_an_indented_item_is_set_further_in():
    text = "Locking up\n- Switch off the machines\n    - lathe\n    - kiln\n- Shut the windows"
    words = words_of(analyze(text), style="checklist")
    assert words["switch"].box.left == pytest.approx(words["shut"].box.left, abs=1)
    assert words["lathe"].box.left > words["switch"].box.left + words["switch"].size
    items = [run for run in runs_of(analyze(text).document.blocks) if run.role == "item"]
    assert [run.nested for run in items] == [False, True, True, False]


def test_a_sentence_keeps_the_colon_that_announces_a_list():
    tagged = "{title}Food bank\n{body}This week we are short of these:\n{item}- rice\n{item}- tea"
    assert "these:" in words_of(labelled(tagged, "advert"))


def test_a_price_that_a_sentence_runs_through_stays_in_it():
    tagged = "{title}Bar\n{label}Oysters\n{body}We serve them at {value}$1 each {body}until the kitchen closes."
    words = words_of(labelled(tagged, "offer"), style="menu")
    order = sorted(words, key=lambda word: (round(words[word].y), words[word].box.left))
    assert order.index("serve") < order.index("$1") < order.index("until")


def test_a_verdict_is_as_bold_as_the_days_that_it_closes():
    tagged = (
        "{title}Our hours\n{body}We are open {when}until 24 May, {body}closed {when}25-28 May, {body}then as usual."
    )
    words = words_of(labelled(tagged, "notice"), style="bulletin")
    assert words["closed"].color == words["25-28"].color != words["usual."].color
    assert words["closed"].y == words["25-28"].y


@pytest.mark.parametrize(
    ("fact", "drawn"),
    [("Friday 8pm.", "8pm"), ("Friday 8 p.m.", "p.m."), ("Friday 12.3.", "12.3."), ("12 Sept.", "sept.")],
)
def test_only_a_stop_that_parts_a_brief_fact_from_the_next_is_not_drawn(fact, drawn):
    assert drawn in words_of(labelled(f"{{title}}Quiz\n{{when}}{fact} {{body}}Bring a pen.", "event"), style="modules")


def test_two_prices_of_one_thing_stay_on_one_line_with_their_slash():
    words = words_of(analyze("Macbeth\n19 March at 7pm\nTickets £6 / £4 from the school office"), style="modules")
    assert words["£6"].y == words["/"].y == words["£4"].y


def test_a_duty_under_a_list_of_rules_is_one_of_them():
    tagged = "{title}Pool rules\n{item}No running\n{item}No diving\n{note}Under 8s must be with an adult"
    assert len(make_copy(labelled(tagged, "list")).items) == 3


def test_a_later_price_in_a_section_does_not_outshine_the_one_in_its_heading():
    tagged = "{title}Wednesdays\n{heading}Pizza and wine for $30\n{body}Red or white.\n{price}Further bottles $12"
    words = words_of(labelled(tagged, "offer"), style="wine")
    assert words["$12"].size <= 1.05 * words["$30"].size


def test_a_sentence_of_several_parts_flows_with_its_commas():
    told = "\n{credit}Led by Owen, {body}we sing for an hour {note}(or two). {body}Bring"
    words = words_of(labelled(STORY.replace("Bring", told), "event"), style="modules")
    assert words["led"].size == words["sing"].size == words["(or"].size
    assert words["owen,"].y == words["sing"].y


@pytest.mark.parametrize("style", ["modules", "cutout", "quiz"])
def test_the_sentence_with_the_facts_of_a_long_text_lies_on_a_panel_that_can_be_seen(style):
    emphasis = labelled(STORY.replace("Bring", "We start {when}on Sunday 28 July. {body}Bring"), "event")
    scene = compose(emphasis, Design(style=style)).scene
    bare = paint(replace(scene, items=tuple(item for item in scene.items if not isinstance(item, Text))))
    grounds = {word.shaped.text.lower(): bare.getpixel(word.box.center) for word in scene.words}
    assert contrast(grounds["start"], grounds["tables"]) > 1.05


def test_the_usual_price_does_not_outshine_the_deal():
    tagged = "{title}Rolls\n{price}2 for $5\n{when}today only\n{price}normally $4.25 each"
    words = words_of(labelled(tagged, "offer"), style="stripes")
    assert words["$4.25"].size < 0.7 * words["$5"].size


def test_a_typed_line_in_lower_case_keeps_its_own_setting_amid_much_text():
    tagged = STORY.replace("Bring", "we were down to seven players\n{when}every tues 10-11am\n{body}Bring")
    words = words_of(labelled(tagged, "event"), style="modules")
    assert words["tues"].size > 1.2 * words["seven"].size


def test_the_only_of_not_only_is_never_large_without_its_not():
    emphasis = analyze("**Choral Evensong** often speaks not only to active Anglicans but to many others.\nSunday, 5pm")
    chosen = {emphasis.words[index].text for index in emphasis.selected}
    assert ("only" in chosen) == ("not" in chosen)


def test_a_blank_line_among_a_menu_s_rows_parts_them():
    rows = [f"{{label}}{name} {{value}}£3" for name in ("Toast", "Eggs", "Beans", "Tea", "Coffee", "Juice")]
    words = words_of(labelled("{title}Menu\n" + "\n".join([*rows[:3], "", *rows[3:]]), "table"), style="menu")
    assert words["tea"].y - words["beans"].y > 1.2 * (words["beans"].y - words["eggs"].y)


@pytest.mark.parametrize("style", ["modules", "fair", "bulletin", "slab"])
@pytest.mark.parametrize("mark", ["", "**"])
def test_a_long_address_is_small_print_wherever_it_stands(style, mark):
    address = "https://example.org/events/2031/10/16/apple-day"
    words = words_of(
        analyze(f"# Apple day\nRead {mark}[the rules]({address}){mark} before you come along."), style=style
    )
    pieces = [word for text, word in words.items() if word.link and text in address and len(text) > 5]
    assert pieces and all(0.0219 * 1080 <= piece.size < 0.8 * words["before"].size for piece in pieces)


@pytest.mark.parametrize(("told", "large"), [("for", True), ("if you book, for", False), ("and never for", False)])
def test_an_offer_s_price_is_large_in_its_sentence_and_no_extra_passes_it(told, large):
    tagged = f"{{title}}Wine night\n{{body}}Have a pizza and a bottle of red {told} {{price}}$30 {{body}}at our bar."
    words = words_of(labelled(tagged + "\n{price}Further bottles $12", "offer"), style="wine")
    assert (words["$30"].size > 1.5 * words["pizza"].size) == large
    assert words["$30"].y < words["$12"].y and words["$30"].size >= words["$12"].size


def test_the_day_that_closes_the_title_s_line_is_large_though_the_text_names_others():
    told = "{body}We open {when}on 2 March {body}at noon. Bring books by 1 March. " + STORY.split("{body}")[1]
    scene = compose(labelled("{title}Book fair, {when}Friday 2 March\n" + told, "event"), Design(style="modules")).scene
    sizes = {word.shaped.text.lower(): word.size for word in scene.words}
    assert sizes["friday"] > 1.4 * sizes["tables"]


def test_a_stray_space_before_a_comma_is_closed_up():
    words = words_of(labelled("{title}Fair\n{body}Come early , and stay", "event"), style="modules")
    assert words[","].box.left - words["early"].box.right < 0.6 * (words["stay"].box.left - words["and"].box.right)


def test_the_second_half_of_a_headline_is_larger_than_a_subtitle_under_it():
    one, two = (
        words_of(
            labelled(f"{{title}}Spring fair{between}{{subtitle}}help wanted\n{{body}}Ask Sam.", "event"),
            style="modules",
        )
        for between in (" - ", "\n")
    )
    assert one["wanted"].size > 1.2 * two["wanted"].size


def test_a_hyphenated_word_of_a_title_is_in_one_colour():
    emphasis = labelled("{title}Obergassenbegehungsfeier am Sonntag", "event")
    pieces = [word for word in compose(emphasis, Design(style="cutout")).scene.words if word.index == 0]
    assert len(pieces) > 1 and len({piece.color for piece in pieces}) == 1


@pytest.mark.parametrize("width", range(500, 1100, 100))
def test_a_figure_stays_with_its_clock_word_in_a_long_range_of_times(width):
    tagged = "{title}Jam\n{body}Stop by our large hall 2:00 p.m. - 4:00 pm to learn a tune or just to listen."
    words = words_of(labelled(tagged, "message"), style="slab", size=f"{width}x1200")
    assert words["2:00"].y == words["p.m."].y and words["4:00"].y == words["pm"].y


def test_the_one_heading_of_a_list_stands_above_all_its_columns():
    items = "".join(f"\n{{item}}Event{letter}" for letter in "abcdefghijklmn")
    words = words_of(labelled("{title}Catering\n{heading}We serve" + items, "list"), style="bulletin")
    listed = [word for text, word in words.items() if text.startswith("event")]
    assert len({round(word.x / 100) for word in listed}) > 1
    assert min(word.box.top for word in listed) > words["serve"].box.bottom


@pytest.mark.parametrize("exception", ["except", "apart from"])
def test_no_line_of_a_title_outshines_its_exception(exception):
    words = words_of(
        labelled(f"{{title}}Open every day {exception} Tuesday\n{{when}}8am to 6pm", "notice"), style="woodtype"
    )
    assert words[exception.split()[0]].size >= 0.8 * words["open"].size


def test_the_lists_of_a_centred_page_start_from_one_line():
    tagged = "{title}Teas\n{item}Loose leaf from the hills\n{item}Iced\n{heading}Extras\n{item}Syrup\n{item}Milk"
    words = words_of(labelled(tagged, "table"), style="tiles")
    assert words["loose"].box.left == pytest.approx(words["syrup"].box.left, abs=2)


def test_a_footer_holds_only_the_last_of_several_long_calls():
    calls = [
        "Please bring any spare plant pots, seed trays or garden canes to the side gate an hour before we open."
    ] * 3
    copy = make_copy(labelled(STORY.split("{action}")[0] + "".join(f"\n\n{{action}}{each}" for each in calls), "event"))
    assert [passage.run.span.stop for passage in copy.close] == [len(copy.document.words)]


@pytest.mark.parametrize(("close", "banded"), [("{action}Ask at the office", True), ("{credit}The committee", False)])
def test_only_a_call_gets_a_band_under_a_long_text(close, banded):
    words = words_of(labelled(STORY.split("{action}")[0] + close, "event"), style="bulletin")
    assert (words[close.split()[-1]].color != words["glasses,"].color) == banded


@pytest.mark.parametrize(
    ("tagged", "purpose"),
    [
        (
            "{title}Jazz night\n{body}We play. We sing. We dance. We eat. Park for free {when}after 6pm {body}nearby.",
            "event",
        ),
        (
            "{title}20% off for members\n{body}We thank you all. Guests get {price}15% off {body}at other times.",
            "offer",
        ),
    ],
)
def test_a_side_remark_s_hour_or_price_does_not_lead_the_text(tagged, purpose):
    assert key_sentence(make_copy(labelled(tagged, purpose))) is None


def test_a_day_above_the_title_is_larger_than_the_text():
    words = words_of(labelled("{when}April 26th\n" + STORY, "event"), style="modules")
    assert words["april"].size > 1.4 * words["tables"].size


def test_a_day_in_running_text_does_not_outshine_a_marked_word_of_its_part():
    words = words_of(
        labelled("{title}Concert\n{body}We sing **Carmina** again. Join us on 19 October in the abbey.", "event")
    )
    assert words["carmina"].size > words["october"].size
    words = words_of(labelled(STORY.replace("Everyone is", "Everyone in town is").replace("soup", "**soup**"), "event"))
    assert words["soup"].size > words["everyone"].size


@pytest.mark.parametrize("width", range(500, 1100, 60))
def test_a_month_stays_with_its_day_in_a_long_range_of_dates(width):
    tagged = "{title}Camp\n{body}Our school will run from Monday, August 12 through Friday, July 16 in the old hall."
    words = words_of(labelled(tagged, "message"), style="slab", size=f"{width}x1200")
    assert words["august"].y == words["12"].y and words["july"].y == words["16"].y


@pytest.mark.parametrize("style", ["modules", "meeting", "bulletin"])
def test_blank_lines_part_the_records_of_a_series_of_facts(style):
    stops = [("Monday 3", "Leeds"), ("Tuesday 4", "York"), ("Friday 7", "Hull")]
    tagged = "{title}Meetings\n" + "\n\n".join(f"{{when}}{day} May\n{{where}}{town}" for day, town in stops)
    words = words_of(labelled(tagged, "notice"), style=style)
    within, between = words["leeds"].y - words["monday"].y, words["tuesday"].y - words["leeds"].y
    assert between > 1.3 * within


@pytest.mark.parametrize("style", ["slab", "woodtype"])
@pytest.mark.parametrize("size", ["square", "portrait", "story"])
@pytest.mark.parametrize(
    "banned", ["jugar a la pelota en esta zona", "fumar en el patio", "el paso a toda persona ajena"]
)
def test_no_line_of_a_title_outgrows_the_one_with_its_guard(banned, size, style):
    words = words_of(labelled(f"{{title}}Prohibido {banned}", "prohibition"), style=style, size=size)
    assert words["prohibido"].size >= 0.8 * max(word.size for word in words.values())


@pytest.mark.parametrize("role", ["note", "credit"])
def test_small_print_between_other_lines_is_set_as_they_are(role):
    words = words_of(
        labelled(f"{{title}}Crafts\n{{{role}}}Bring aprons\n{{body}}Paint is provided", "event"), style="fair"
    )
    assert words["aprons"].size == words["paint"].size
    assert words["aprons"].shaped.glyphs[0].font is words["paint"].shaped.glyphs[0].font


def test_sentences_of_one_paragraph_flow_whatever_their_roles():
    told = STORY.replace("\n{action}", "\n{note}No dogs. {body}Cats may. {body}Ask.\n{action}")
    words = words_of(labelled(told, "event"), style="modules")
    assert words["dogs."].y == words["cats"].y


def test_the_bare_price_of_an_advert_stands_out_from_a_long_text():
    words = words_of(labelled(STORY.replace("\n{body}", "\n{price}$5,400\n{body}"), "advert"), style="modules")
    assert words["$5,400"].size > 1.5 * words["glasses,"].size


def test_a_saving_is_as_large_as_its_condition():
    tagged = "{title}Sale\n{price}£5 off when you spend £25\n{price}£15 off when you spend £50"
    words = words_of(labelled(tagged, "offer"), style="blowout")
    assert words["£5"].size == words["£25"].size == words["£15"].size


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_opposite_lists_the_forbidden_one_is_on_red(order):
    lists = ["{heading}We take\n{item}paper\n{item}tins", "{heading}We can't take\n{item}glass\n{item}food"][::order]
    scene = compose(labelled("\n".join(["{title}Recycling", *lists]), "list"), Design(style="bulletin")).scene
    image = paint(scene)
    for word in (word for word in scene.words if word.shaped.text in ("paper", "glass")):
        red, green, *_ = image.getpixel((word.box.right + 30, word.box.center[1]))
        assert (red > green) == (word.shaped.text == "glass")


@pytest.mark.parametrize("size", ["portrait", "story", "a4"])
def test_a_price_list_without_a_title_gets_its_scene(size):
    emphasis = analyze("Margherita £8\nPepperoni pizza £9\nHawaiian £9\nVeggie £8")
    made = compose(emphasis, Design(size=size), resolution=0.05)
    check_layout(emphasis, made.scene)
    assert "title" not in emphasis.roles and made.design.style == "pizza"


@pytest.mark.parametrize("first", ["price", "body", "when", "note", "action"])
@pytest.mark.parametrize("second", ["note", "body", "credit"])
@pytest.mark.parametrize("end", ["", "."])
def test_no_word_between_two_lists_is_lost(first, second, end):
    between = f"{{item}}Cakes\n{{item}}Tea\n{{{first}}}Sale £4{end} {{{second}}}(Was more)\n{{item}}Jam\n{{item}}Buns"
    assert "more)" in words_of(labelled(STORY.replace("{action}", f"{between}\n{{action}}"), "offer"), style="modules")
