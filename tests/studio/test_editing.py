"""Typing, editing on the poster, and undoing, in Chromium."""

import pytest
from playwright.sync_api import expect

from emphasis_core import Design, analyze, make_poster
from emphasis_core.poster.export import scene_of
from emphasis_core.poster.sheet import gallery
from emphasis_core.saved.design_file import unpack
from emphasis_core.ui.studio.sameness import EXAMPLE
from tests.poster.checks import opened
from tests.studio.visitor import FLYER, LOGO, Line, photo

pytestmark = pytest.mark.browser


def focused(visitor):
    return visitor.page.evaluate("document.activeElement.ariaLabel || document.activeElement.textContent")


def test_type_see_and_download_with_nothing_leaving_the_machine(arrive, url):
    visitor, requests = arrive(), []
    visitor.page.on("request", lambda request: requests.append(request.url))
    assert visitor.open().preview == make_poster(EXAMPLE).to_bytes()
    text = "Ke$ha and A$AP <b>tonight</b> :smile:"
    visitor.type(text)
    assert list(visitor.roles) == text.split()
    assert visitor.download() == visitor.preview == make_poster(text).to_bytes()
    assert opened(visitor.download("Download heatmap")).width == 1600
    assert all(address.startswith((url, "blob:", "data:")) for address in requests)

    visitor.box.fill("A last-second change")
    assert visitor.download() == make_poster("A last-second change").to_bytes()


def test_the_box_grows_and_loses_no_letter_while_the_poster_follows(arrive):
    visitor = arrive().open(text="A")
    visitor.box.press("End")
    visitor.box.press_sequentially(" slow one", delay=400)
    visitor.settle()
    assert (visitor.box.input_value(), list(visitor.roles)) == ("A slow one", ["A", "slow", "one"])
    height = visitor.box.bounding_box()["height"]
    visitor.type(FLYER + "\n" + FLYER)
    assert visitor.box.bounding_box()["height"] > 2.5 * height
    assert visitor.box.evaluate("box => box.scrollHeight <= box.clientHeight")


def test_an_edit_is_previewed_ahead_of_the_page_and_without_that_shortcut_too(arrive):
    visitor = arrive()
    line = Line(visitor.page)
    visitor.open(text="Open")
    line.hold()
    visitor.box.fill("Open today")
    expect(visitor.word("today")).to_be_visible()
    line.release()
    visitor.settle().page.route("**/emphasis/preview/**", lambda route: route.abort())
    visitor.type("Open today until six")
    assert visitor.download() == visitor.preview == make_poster("Open today until six").to_bytes()
    visitor.keys("Control+z", "Control+z")
    assert visitor.preview == make_poster("Open").to_bytes()


def test_bad_text_gets_one_message_that_goes_with_it(arrive):
    visitor = arrive().open()
    for text, message in ((" ", "blank"), ("word " * 1201, "6,005 characters")):
        visitor.type(text)
        expect(visitor.message(message)).to_have_count(1)
        expect(visitor.box).to_have_value(text)
        expect(visitor.button("Download PNG")).to_be_disabled()
    visitor.type("Скидка на все книги")
    expect(visitor.errors).to_have_count(0)
    expect(visitor.message("is a guess")).to_be_visible()
    visitor.type("x" * 100_001)
    expect(visitor.errors).to_contain_text(["100,001 characters"])
    expect(visitor.box).to_have_value("Скидка на все книги")


def test_a_word_on_the_poster_takes_emphasis_a_role_and_a_size_and_gives_them_back(arrive):
    visitor = arrive().open(text=FLYER, style="hero")
    first, height = visitor.preview, visitor.word("raffle").bounding_box()["height"]
    visitor.word("raffle").click()
    visitor.control("Emphasised").check()
    visitor.settle()
    assert "raffle" in visitor.emphasised
    emphasised = visitor.word("raffle").bounding_box()["height"]
    visitor.press("Larger")
    visitor.press("Larger")
    assert height < emphasised < visitor.word("raffle").bounding_box()["height"]
    visitor.choose("Role", "Small print")
    assert visitor.roles["games"] == "Small print"
    part = {"roles": dict.fromkeys(range(12, 17), "note"), "sizes": dict.fromkeys(range(12, 17), 1.5)}
    assert visitor.chosen == {"style": "hero", "choices": {16: True}, **part}
    assert visitor.download() == visitor.preview != first

    visitor.word("raffle").click()
    visitor.press("Back to automatic")
    assert (visitor.chosen, visitor.preview) == ({"style": "hero"}, first)
    visitor.choose("Give it to", "This word alone")
    visitor.choose("Role", "Price")
    assert visitor.roles["raffle"] == "Price" != visitor.roles["games"]
    visitor.choose("Give it to", "Its whole part")
    assert visitor.roles["games"] == "Price"
    visitor.choose("Give it to", "This word alone")
    assert visitor.chosen["roles"] == {16: "price"}


def test_the_picture_is_swapped_from_suggestions_or_a_search_or_removed(arrive):
    visitor = arrive().open(text=FLYER, style="hero", picture="balloon")
    seen, choices = {visitor.preview}, visitor.page.locator(".of-picture button")
    visitor.press("Change the picture")
    assert choices.locator("img").evaluate_all("all => all.length > 3 && all.every(each => each.naturalWidth)")
    other = choices.and_(visitor.page.locator("[aria-pressed=false]")).first
    name = other.inner_text().replace(" ", "-")
    other.click()
    assert visitor.settle().chosen["picture"] == name
    seen.add(visitor.preview)
    visitor.enter("Search for a picture", "qqqq")
    expect(visitor.page.get_by_text("There is no picture of “qqqq”")).to_be_visible()
    visitor.enter("Search for a picture", "bicycle")
    choices.first.click()
    assert visitor.settle().chosen["picture"] == "bicycle"
    seen.add(visitor.preview)
    visitor.press("No picture")
    expect(visitor.button("Change the picture")).to_have_count(0)
    assert len(seen | {visitor.preview}) == 4


def test_a_photo_is_dragged_or_moved_by_keys(arrive):
    visitor = arrive().open(text="Launch party", style="arch")
    visitor.upload("Your photo", photo())
    spot, before = visitor.button("The photo. Arrow keys"), visitor.preview
    box, mouse = spot.bounding_box(), visitor.page.mouse
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def across():
        visitor.settle()
        return visitor.stored()["records"][0]["work"]["design"]["focus"][0]

    def drag(distance):
        mouse.move(x, y)
        mouse.down()
        mouse.move(x + distance, y, steps=3)
        mouse.up()
        return across()

    right, left = drag(-150), drag(100)
    assert left < right
    expect(visitor.page.get_by_role("dialog")).to_have_count(0)
    spot.focus()
    visitor.keys("ArrowRight")
    assert left < across()
    assert visitor.download("JPEG") == visitor.preview != before
    spot.focus()
    visitor.keys("Enter")
    visitor.page.get_by_role("dialog").get_by_role("button", name="Remove the photo").click()
    assert opened(visitor.settle().preview).format == "PNG"


def test_each_of_several_photos_has_its_own_focus_and_a_logo_offers_its_colours(arrive):
    visitor = arrive().open(text="Launch party")

    def files(*contents):
        return [{"name": "file", "mimeType": "a/b", "buffer": each} for each in contents]

    photos = [photo(color, (900, 300)) for color in ("navy", "red", "green")]
    visitor.control("Your photo").set_input_files(files(*photos[:2]))
    visitor.control("Add another photo").set_input_files(files(*photos, *photos[:2]))
    expect(visitor.errors).to_contain_text(["at most 6 photos, not 7"])
    visitor.upload("Add another photo", photos[2])
    visitor.button("Photo 3. Arrow keys").focus()
    visitor.keys("ArrowRight")
    visitor.press("Put photo 3 first")
    visitor.control("Your logo").set_input_files(files(*[LOGO] * 8))
    before = visitor.settle().preview
    expect(visitor.control("Add another logo")).to_be_hidden()
    visitor.press("Use the logo's colours")
    design = unpack(visitor.download("Save design")).design
    assert (design.palette, len(design.logos), [each is None for each in design.focuses]) == ("logo", 8, [0, 1, 1])
    assert opened(design.photos[0]).getpixel((0, 0))[1] > 100 and visitor.preview != before


def test_the_first_screen_has_what_a_poster_needs_and_arched_words_can_be_clicked(arrive):
    visitor = arrive().open(text=FLYER, style="garland")
    needed = [visitor.control(label) for label in ("Your text", "Size", "Your photo", "Your logo")]
    for each in (*needed, visitor.page.locator(".words"), visitor.page.locator(".of-style img").first):
        expect(each).to_be_in_viewport(ratio=0.99)
    scene, sheet = scene_of(make_poster(FLYER, Design(style="garland"))), visitor.page.locator(".sheet").bounding_box()
    arched = {word.shaped.text.lower(): word.box.center for word in scene.words if word.arc}
    assert len(arched) > 1
    for text, (x, y) in arched.items():
        scale = sheet["width"] / scene.size.width
        visitor.page.mouse.click(sheet["x"] + scale * x, sheet["y"] + scale * y)
        expect(visitor.page.locator(".menu strong")).to_have_text(text, ignore_case=True)


def test_purpose_pairing_marks_and_the_logos_size_reach_the_poster(arrive):
    text = "*Bake sale* this Friday"
    visitor = arrive().open(text=text)
    visitor.upload("Your logo", LOGO)
    seen = [visitor.preview]
    visitor.control("Logo size").press("End")
    seen.append(visitor.settle().preview)
    assert visitor.chosen == {"logo_size": 2} and seen[0] != seen[1]
    visitor.press("Remove the logo")
    visitor.unfold("Fonts and colours")
    visitor.choose("Font pairing", "garamond: Book type")
    visitor.choose("Purpose", "warning")
    visitor.control("Read Markdown, such as *stars* and a leading #, as marks").uncheck()
    expected = make_poster(analyze(text, purpose="warning", marks=False), Design(pairing="garamond"))
    assert visitor.settle().preview == expected.to_bytes()


def test_the_heatmap_and_the_poster_are_one_tab_stop_each_with_arrow_keys(arrive):
    visitor = arrive().open(text="never say never\nFriday 3 May", top=0, title="0-2", when="3-5", style="slab")
    assert visitor.page.locator(".words .part").evaluate_all("all => all.map(each => each.ariaLabel)") == [
        "Title",
        "When",
    ]
    visitor.control("Your logo").focus()
    visitor.keys("Tab", "ArrowRight", "ArrowRight", "Space", "ArrowRight", "Enter")
    assert (visitor.emphasised, visitor.chosen["choices"]) == (["say", "never"], {1: True, 2: True})
    visitor.keys("Tab")
    assert focused(visitor) == "Download heatmap"
    visitor.choose("Words to emphasise (m)", "1")
    assert len(visitor.emphasised) == 1

    visitor.button("Redo").focus()
    visitor.keys("Tab", "End", "Enter")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("May")
    visitor.keys("Space", "Tab", "ArrowDown", "Escape")
    assert "May" in visitor.emphasised and visitor.roles["Friday"] == "Where"
    assert focused(visitor).startswith("Change “May”")
    visitor.keys("Tab")
    assert focused(visitor) in ("Change the picture", "Picture")


def test_the_gallery_has_the_twelve_best_after_the_preview_and_each_is_what_it_shows(arrive):
    visitor = arrive().open(text="Quiz night")
    visitor.page.evaluate("""() => {
      window.order = []
      const name = (target) => (target.closest(".sheet") ? "preview" : "gallery")
      document.addEventListener("load", ({ target }) => order.at(-1) === name(target) || order.push(name(target)), true)
    }""")
    visitor.type(FLYER)
    assert visitor.page.evaluate("order") == ["preview", "gallery"]
    looks, names = visitor.page.locator(".of-style button"), list(gallery(analyze(FLYER), Design()))
    assert looks.all_inner_texts() == names and len(names) == 12
    looks.nth(3).click()
    assert visitor.settle().preview == make_poster(FLYER, Design(style=names[3])).to_bytes()
    expect(looks.nth(3)).to_have_attribute("aria-pressed", "true")
    assert looks.all_inner_texts() == names


def test_undo_and_redo_cover_every_change_and_one_action_makes_all_automatic(arrive):
    visitor = arrive().open(text=FLYER)
    expect(visitor.button("Undo")).to_be_disabled()
    steps = [
        lambda: visitor.press("Shuffle"),
        lambda: visitor.type(FLYER + " each"),
        lambda: visitor.press("raffle, word"),
        lambda: visitor.choose("Palette", "noir"),
        lambda: visitor.choose("Purpose", "offer"),
        lambda: visitor.choose("Size", "square 1080×1080"),
        lambda: visitor.upload("Your logo", LOGO),
        lambda: visitor.press("All automatic"),
    ]
    states = [(visitor.box.input_value(), visitor.preview)]
    for step in steps:
        step()
        states.append((visitor.box.input_value(), visitor.preview))
    assert len(set(states)) == len(states)
    assert visitor.chosen == {"size": "square"}
    expect(visitor.button("Remove the logo")).to_be_visible()
    visitor.box.focus()
    for number, state in enumerate(reversed(states[:-1])):
        visitor.press("Undo") if number > 4 else visitor.keys("Control+z")
        assert (visitor.box.input_value(), visitor.preview) == state
    visitor.press("Redo")
    visitor.keys("Control+Shift+z", "Control+y")
    assert (visitor.box.input_value(), visitor.preview) == states[3]
    visitor.press("Shuffle")
    expect(visitor.button("Redo")).to_be_disabled()


def test_choices_follow_their_words_and_never_pass_to_another_text(arrive):
    visitor = arrive().open(text=FLYER, on=16, note="12-16")
    lines = FLYER.replace("raffle", "rafflle").split("\n")
    for text in ("\n".join(lines), "\n".join([lines[4], *lines[:4], lines[5]])):
        visitor.type(text)
        assert "rafflle" in visitor.emphasised and visitor.roles["games"] == "Small print"
    poster = visitor.preview
    visitor.type("")
    visitor.keys("Control+z")
    assert (visitor.box.input_value(), visitor.preview) == (text, poster)
    unrelated = "Piano lessons for every age from a patient teacher who has played since 1990 in many halls near here"
    visitor.type(unrelated)
    assert (visitor.chosen, visitor.preview) == ({}, make_poster(unrelated, Design(keep="auto")).to_bytes())


def test_a_text_without_a_title_says_so_and_offers_one(arrive):
    visitor = arrive().open(text="Bring a torch", title="0-2")
    visitor.press("Title: change the role")
    visitor.choose("Role", "Small print")
    expect(visitor.message("no title")).to_be_in_viewport()
    visitor.press("Make the first part the title")
    assert visitor.roles["torch"] == "Title"
    expect(visitor.message("no title")).to_have_count(0)
