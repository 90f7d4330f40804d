"""Each poster is a document. These drive the server's end of the line, with a dictionary as the browser's store."""

import json
import random
import secrets

import pytest

from emphasis_core import Design
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.record import from_record
from emphasis_core.ui.studio import state
from emphasis_core.ui.studio.keeper import Keeper
from emphasis_core.ui.studio.rendering import Shown
from tests.studio.visitor import FIXTURES, LOGO

TEXTS = [json.loads(line)["text"] for line in (FIXTURES / "briefs.jsonl").read_text(encoding="utf-8").splitlines()]
QUIZ = "Pub quiz\nThursday at 8pm\nThe Red Lion, Mill Street\nTeams of up to six"
CAT = "Lost cat\nAnswers to Pickle\nCall 07700 900123"


class Titled(Shown):
    @property
    def title(self):
        return self.draft.text.strip().partition("\n")[0]


@pytest.fixture(autouse=True)
def nothing_is_drawn(monkeypatch):
    monkeypatch.setattr(state, "render", lambda draft, _: Titled(draft))


class Tab:
    """Stores records as keeper.js does: a record that another tab has changed is saved as a copy."""

    def __init__(self, store=None):
        self.store, self.known, self.keeper = {} if store is None else store, {}, Keeper()
        self.studio, self.stored = self.keeper.studio, None

    def do(self, action, /, **details):
        keeper, number = self.keeper, self.studio.done + 1
        actions = [{"do": action, "details": details, "n": number, "seen": number}]
        batch = {"session": keeper.session, "serial": number, "delivered": [], "stored": self.stored}
        keeper.receive(batch | {"actions": actions})
        assert [message.text for _, message in self.studio.news if message.kind == "error"] == []
        self.save()
        return self

    def save(self):
        answer = json.loads(json.dumps(self.keeper.to_store()))
        for record in (*answer["left"], answer["record"]):
            id, before = self.known.get(record["id"], (record["id"], None))
            if record["keep"] if before is None else any(before[n] != record[n] for n in ("work", "downloads")):
                id = id if self.store.get(id) is before else secrets.token_hex(4)
                self.store[id] = record
                self.known[record["id"]] = id, record
        self.stored = self.studio.done

    def paste(self, text):
        return self.do("text", text=text, over="pasted")

    def type(self, text, step=1, *, over=False):
        start = "" if over else self.text
        for number, end in enumerate([*range(step, len(text), step), len(text)]):
            self.do("text", text=start + text[:end], over="typed" if over and not number else None)
        return self

    def backspace(self, count, step=1):
        text = self.text
        for cut in [*range(step, count, step), count]:
            self.do("text", text=text[: max(0, len(text) - cut)])
        return self

    def download(self):
        self.studio.settle()
        self.studio.posters.mark_downloaded()
        self.save()
        return self

    def open(self, id):
        key = secrets.token_hex(4)
        self.known[key] = id, self.store[id]
        return self.do("open", files={}, record=self.store[id] | {"id": key})

    @property
    def text(self):
        return self.studio.draft.text

    @property
    def texts(self):
        return sorted(record["work"]["draft"]["text"] for record in self.store.values())


def quiz():
    return Tab().paste(QUIZ).do("picture", name="beer-mug").do("set", name="qr", value="https://example.org/quiz")


@pytest.mark.parametrize(
    "replace",
    [
        lambda tab: tab.paste(CAT),
        lambda tab: tab.type(CAT, over=True),
        lambda tab: tab.backspace(len(QUIZ)).type(CAT),
        lambda tab: tab.backspace(len(QUIZ), 7).paste(CAT),
        lambda tab: tab.do("text", text="", over="typed").do("set", name="size", value="a4").paste(CAT),
        lambda tab: tab.do("new").paste(CAT),
    ],
)
def test_an_unrelated_text_is_a_new_poster_that_keeps_only_the_size_and_the_brand(replace):
    tab = quiz().do("set", name="size", value="a4").do("set", name="palette", value="plum")
    tab.do("upload", name="logo", files={"0": LOGO})
    design = tab.studio.design
    replace(tab)
    assert (tab.studio.draft, tab.studio.design) == (Draft(text=CAT), Design(size="a4", keep="auto", logo=design.logo))
    assert {CAT, QUIZ} == set(tab.texts)
    old = next(record for record in tab.store.values() if record["title"] == "Pub quiz")
    assert from_record(old["work"], {"logo": design.logo}).design == design


def test_the_visitor_can_go_back_or_take_the_old_design_along():
    tab = quiz()
    design = tab.studio.design
    (_, back), (_, take) = tab.paste(CAT).type(" today").studio.lasting["poster"].offers
    assert tab.do(take["do"], key=take["key"]).studio.design == design
    assert tab.do(back["do"], key=back["key"]).text == QUIZ
    assert tab.do("undo").studio.design.qr is None


def test_edits_stay_one_poster_and_what_was_chosen_for_the_example_stays():
    tab = Tab().do("picture", name="star").type(QUIZ, over=True).download()
    tab.paste(QUIZ.replace("8pm", "9pm")).backspace(3).type("ten")
    assert (tab.texts, tab.studio.design.picture) == ([tab.text], "star")


def test_a_downloaded_poster_stays_when_it_is_made_into_another():
    tab = quiz().download()
    tab.do("text", text=QUIZ.replace("quiz", "karaoke"))
    assert (tab.texts, tab.studio.design.picture) == ([tab.text, QUIZ], "beer-mug")


def test_a_role_does_not_reach_a_text_that_is_typed_over_its_own():
    for step in (1, 4, 6, 12):
        tab = Tab().paste("Free coffee").do("role", text="Free coffee", start=0, stop=1, role="note")
        tab.type("Free parking for customers only", step, over=True)
        assert (tab.studio.draft.roles, tab.texts) == ({}, ["Free coffee", tab.text])


def test_undo_never_leaves_its_poster_or_stores_it_empty():
    tab = quiz().do("new").paste(CAT).do("undo").do("undo")
    assert (tab.text, tab.texts) == ("", [CAT, QUIZ])
    assert tab.do("shuffle").texts == [CAT, QUIZ]


def test_a_reopened_poster_has_its_own_steps():
    tab = quiz()
    (id,) = tab.store
    tab.do("new").paste(CAT).do("shuffle").open(id).do("undo")
    assert (tab.text, tab.studio.design.qr, tab.studio.design.picture) == (QUIZ, None, "beer-mug")


def is_stored(text, tab):
    """With nearly all its words, since a downloaded poster may still be mended."""
    words = text.lower().split()
    return any(sum(word[:-1] in other.lower() for word in words) >= 0.7 * len(words) for other in tab.texts)


@pytest.mark.parametrize("seed", range(40))
def test_every_downloaded_poster_is_still_stored_whatever_follows(seed):
    chance, store, downloaded = random.Random(seed), {}, set()
    tabs = [Tab(store), Tab(store)]

    def download(tab):
        if tab.text.strip():
            downloaded.add(tab.download().text)

    steps = [
        lambda tab: tab.paste(chance.choice(TEXTS)),
        lambda tab: tab.type(chance.choice(TEXTS), chance.randint(3, 30), over=True),
        lambda tab: tab.type("\n" + chance.choice(TEXTS)[:40], 15),
        lambda tab: tab.backspace(chance.randint(1, 200), chance.randint(5, 40)),
        lambda tab: tab.do("text", text=tab.text.partition("\n")[2]),
        *[lambda tab: tab.do("undo")] * 3,
        lambda tab: tab.do("redo"),
        lambda tab: tab.do("shuffle"),
        lambda tab: tab.do("new"),
        lambda tab: store and tab.open(chance.choice([*store])),
        *[download] * 2,
    ]
    for _ in range(50):
        tab = chance.choice(tabs)
        before = dict(store)
        own = tab.known.get(tab.studio.posters.open.key, (None,))[0]
        chance.choice(steps)(tab)
        assert all(store[id] is record for id, record in before.items() if id != own)
        assert all(text.strip() for text in tab.texts)
        assert [text for text in downloaded if not is_stored(text, tab)] == []
