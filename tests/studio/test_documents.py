"""In Chromium: each poster is a document, its text stays out of the address, and one file backs them all up."""

import json
import random
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from emphasis_core.saved.design_file import unpack
from tests.browser import serve
from tests.studio.visitor import FIXTURES, FLYER, LOGO, photo

pytestmark = pytest.mark.browser
QUIZ = "Pub quiz\nThursday at 8pm\nThe Red Lion"
CAT = "Lost cat\nAnswers to Pickle\nCall 07700 900123"
STORE = """({ records, files }) => new Promise((resolve) => {
  indexedDB.open("emphasis-studio").onsuccess = ({ target: { result: database } }) => {
    const transaction = database.transaction(["records", "files"], "readwrite")
    for (const record of records) transaction.objectStore("records").put(record)
    for (const [digest, content] of Object.entries(files)) transaction.objectStore("files").put(content, digest)
    transaction.oncomplete = resolve
  }
})"""


def texts(visitor):
    return sorted(each["work"]["draft"]["text"] for each in visitor.stored()["records"] if each["id"] != "brand")


def test_pasting_over_a_poster_starts_another_and_undo_stays_in_it(arrive):
    visitor = arrive().open(text=QUIZ, picture="beer-mug", qr="https://example.org/quiz", size="square")
    visitor.press("Shuffle")
    quiz = visitor.preview
    visitor.reload().type(CAT)
    assert (visitor.chosen, texts(visitor)) == ({"size": "square"}, [CAT, QUIZ])
    expect(visitor.message("“Pub quiz” stays in My posters")).to_be_in_viewport()
    visitor.press("Back to it")
    assert visitor.preview == quiz

    visitor.press("New poster")
    visitor.type(FLYER)
    visitor.keys("Control+z", "Control+z")
    expect(visitor.box).to_have_value("")
    visitor.choose("Palette", "noir")
    assert texts(visitor) == [CAT, FLYER, QUIZ]


def test_decisions_reach_neither_another_amount_nor_a_text_that_is_typed_over_theirs(arrive):
    sale = "Weekend sale\nAll lamps only £60\nThis Saturday"
    visitor = arrive().open(text=sale, **{"old-price": 5})
    visitor.type(sale.replace("lamps only £60", "rugs only £25"))
    assert visitor.roles["£25"] != "Old price" and visitor.chosen == {}
    visitor.open(text="Free coffee", note=0).box.select_text()
    for burst in ("Free", " parking", " for customers only"):
        visitor.page.keyboard.type(burst)
        visitor.settle()
    assert (visitor.work.draft.text, visitor.chosen) == ("Free parking for customers only", {})


def test_downloaded_posters_outlast_random_steps_in_two_tabs(arrive):
    chance, first, downloaded = random.Random(3), arrive().open(), set()
    tabs, waiting = [first, first.new_tab().open()], [f"{word} {word}s\nAll {word}ing" for word in ("Sail", "Paint")]
    waiting += [QUIZ, CAT, FLYER]

    def paste_and_download(tab):
        tab.type(text := waiting.pop())
        tab.download()
        downloaded.add(text)

    def reopen(tab):
        count = len(tab.posters())
        tab.page.locator(".shelf .open").nth(chance.randrange(count)).click()

    def backspace(tab):
        tab.box.press("Control+End")
        tab.keys(*["Control+Backspace"] * 20)

    steps = [paste_and_download, reopen, backspace, lambda tab: tab.keys("Control+z", "Control+z")] * 4
    steps += [lambda tab: tab.press("New poster"), lambda tab: tab.reload()]
    chance.shuffle(steps)
    for step in (paste_and_download, *steps):
        step(tab := chance.choice(tabs))
        assert downloaded <= set(texts(tab.settle()))


def test_no_text_reaches_an_address_or_the_server_log_and_a_link_opens_elsewhere(arrive, url):
    visitor, addresses = arrive(), []
    visitor.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visitor.page.on("request", lambda request: addresses.append(request.url))
    visitor.page.on("framenavigated", lambda frame: addresses.append(frame.url))
    visitor.open().upload("Your photo", photo())
    visitor.box.fill("Guest WiFi\nPassword hunter2")
    link = visitor.copy_link()
    assert visitor.page.evaluate("navigator.clipboard.readText()") == link and link.startswith(f"{url}/#")
    visitor.download()
    named = f"poster={visitor.stored()['records'][0]['id']}"
    assert urlsplit(visitor.page.url).query == named
    visitor.go_to("Bulk")
    assert urlsplit(visitor.page.url).query == named
    assert not any("hunter" in address.lower() or "link=" in address for address in addresses)

    other = arrive().open(f"?{named}")
    expect(other.message("not stored in this browser")).to_be_visible()
    other.open().page.goto(link)
    expect(other.box).to_have_value("Guest WiFi\nPassword hunter2")
    expect(other.message("photo is not in the link")).to_be_in_viewport()
    assert other.settle().page.url == f"{url}/"
    expect(other.reload().box).to_have_value("Guest WiFi\nPassword hunter2")


def test_what_the_release_stored_opens_whole_and_one_file_backs_it_up(arrive):
    visitor = arrive()
    visitor.open().page.evaluate(STORE, json.loads((FIXTURES / "browser-v1.json").read_text(encoding="utf-8")))
    visitor = visitor.new_tab().open()
    assert (visitor.emphasised, visitor.roles["bar"]) == (["Harvest", "picnic", "4.50"], "Small print")
    saved = unpack(visitor.download("Save design"))
    assert (saved.design.palette, saved.design.size, saved.design.keep) == ("plum", "a5", "all")
    assert saved.design.photo and saved.design.logo and saved.draft.resolved.look["style"] == "arch"
    poster = visitor.preview
    visitor.type(CAT)
    visitor.posters()
    expect(visitor.page.get_by_text("This browser may delete them")).to_be_visible()
    with visitor.page.expect_download() as started:
        visitor.press("Back up")

    other = arrive()
    other.page.add_init_script("StorageManager.prototype.persist = async () => !(window.asked = true)")
    other.open().type(QUIZ)
    assert other.page.evaluate("window.asked")
    other.posters()
    whole = started.value.path().read_bytes()
    for data, report in ((whole[:-900], "damaged"), (whole, "2 posters and your brand"), (whole, "already had 2")):
        other.control("Restore from a backup").set_input_files({"name": "b", "mimeType": "a/b", "buffer": data})
        expect(other.page.locator(".shelf")).to_contain_text(report)
    other.press("Open “Harvest picnic”")
    assert (other.preview, len(texts(other))) == (poster, 3)
    other.reload().unfold("My brand")
    expect(other.page.get_by_text("Saved in this browser: colours, logo.")).to_be_visible()


def test_typing_goes_on_while_the_server_is_stopped(arrive):
    with serve(env={"STREAMLIT_SERVER_BASE_URL_PATH": "team/posters"}, path="/team/posters") as url:
        visitor = arrive(at=url).open(text="Open")
        visitor.upload("Your logo", LOGO)
        visitor.page.evaluate("""new MutationObserver((all) => {
          window.interrupted ||= all.some(({ addedNodes }) => [...addedNodes].some((each) =>
            each.textContent.includes("Connection error")))
        }).observe(document.body, { childList: true, subtree: true })""")
        visitor.box.press("End")
    typed = "Open"
    while not visitor.page.evaluate("window.interrupted") and len(typed) < 900:
        visitor.page.keyboard.type(" day", delay=25)
        typed += " day"
    visitor.page.keyboard.type(" and night", delay=100)
    assert (visitor.page.evaluate("window.interrupted"), visitor.box.input_value()) == (True, f"{typed} and night")
