"""What a poster may never change, checked on the drawn result of generated texts.

Each text is read by the shipped model and by one that guesses at random. Each guarantee must also break when its rule
is switched off, or its test would prove nothing.
"""

import random
from contextlib import ExitStack
from dataclasses import replace
from itertools import islice, pairwise
from unittest.mock import patch

import pytest
import regex

from benchmarks.hard_texts import hard_texts
from benchmarks.hard_texts.faults import faults, is_struck
from benchmarks.hard_texts.template import Writer
from emphasis_core import Design
from emphasis_core.emphasis.selection import select
from emphasis_core.poster.compose import compose
from emphasis_core.poster.styles import styles
from emphasis_core.reading.blocks import Fact, Offer
from emphasis_core.reading.model import shipped_model
from emphasis_core.reading.reader import read_with
from emphasis_core.reading.structure import corrected, with_parts
from emphasis_core.reading.subjects import with_pictures
from tests.reading.helpers import RandomModel

COUNT = 50


class Drawn:
    def __init__(self, text, number, *, guess=True, correct=lambda document: document):
        """Every other text gets the random model, if it may `guess`. All get random scores and a style of their own."""
        chance = random.Random(number)
        self.document = read_with(shipped_model(), text)
        if guess and number % 2:
            self.document = read_with(RandomModel(number, self.document.language), text)
        self.document = correct(with_pictures(self.document))
        self.emphasis = select(self.document, [chance.random() for _ in self.document.words])
        design = Design(style=chance.choice(["auto", *styles()]), size=chance.choice(["portrait", "square", "slide"]))
        self.result = compose(self.emphasis, design, resolution=0.05)
        self.text, self.scene = text, self.result.scene

    def of(self, piece):
        start = self.text.index(piece)
        typed = {
            n for n, word in enumerate(self.document.words) if word.start < start + len(piece) and start < word.end
        }
        return [word for word in self.scene.words if word.index in typed]

    def size(self, piece):
        return max(word.size for word in self.of(piece))


def written(*templates):
    """Numbered texts, each with the pieces that its template has between square brackets."""
    chance = random.Random(0)
    for number in range(COUNT):
        marked = Writer(chance, "en").fill(chance.choice(templates))
        text, pieces = regex.sub(r"[\[\]]", "", marked), regex.findall(r"\[(.*?)\]", marked)
        if all(text.count(piece) == 1 for piece in pieces):
            yield number, text, pieces


def hard(family):
    def breaches():
        texts = (each for each in hard_texts(4 * COUNT, seed=7) if each.family == family)
        for number, each in enumerate(texts):
            drawn = Drawn(each.text, number)
            yield from ((fault, each.text) for fault in faults(each, drawn.document.words, drawn.scene))

    return breaches


def savings_that_outrank():
    for number, text, (price, *others) in written(
        "{item}\nNow [{$50-90}]{, |\n}was [{$100-140}]{, |\n}save [{$10-45}]",
        "{item}\n{Only|Just|Now} [{$50-90}]{, |\n}you save [{$10-45}]",
    ):
        drawn = Drawn(text, number, guess=False)
        yield from [text] * (drawn.size(price) <= max(map(drawn.size, others)))


def prices_that_leave_their_names():
    for number, text, pieces in written(
        "{event}\n[Adults {$10-19}]{, | / | · }[Children {$3-7}]",
        "{event}\n[{$20-29} Regular]{, | · }[{$40-49} VIP], [{$5-9} Students]",
    ):
        drawn = Drawn(text, number)
        for piece in pieces:
            one_part = len({drawn.document.part_spans[word.index] for word in drawn.of(piece)}) == 1
            yield from [(piece, text)] * (not (one_part and _read_on(drawn, piece)))


def _read_on(drawn, piece):
    """Whether its words follow one another, to the right or downward, with no other word between two of its lines."""
    words = drawn.of(piece)
    others = [word for word in drawn.scene.words if word not in words]
    for one, following in pairwise(words):
        a, b = one.box, following.box
        if following.y < one.y - one.size / 2 and not (one.slant or one.arc):
            return False
        column = (word.box for word in others if word.box.left < a.right and b.left < word.box.right)
        if any(a.bottom < box.top and box.bottom < b.top for box in column):
            return False
    return True


def torn_sentences():
    for number, text, pieces in written(
        "{event}\n[Tickets are {$3-9} from the office, or {$10-15} for two siblings.] Bring a coat.\n{when}",
        "{item} for sale\n[It has a warranty until {date} and lives at {place} for now.] Good as new.\nRing {name}",
        "{event}\nAll welcome. [We meet on {date} at {place} unless the hall is full.]\nAsk {name} about parking",
    ):
        drawn = Drawn(text, number, guess=False, correct=_with_each_fact_a_part if number % 2 else lambda each: each)
        yield from (text for piece in pieces if not _read_on(drawn, piece))


def _with_each_fact_a_part(document):
    kinds = {"date": "when", "offer": "price", "name": "where"}
    roles = [kinds.get(document.kinds.get(n), "body") for n in range(len(document.words))]
    roles[: document.sentences[0].stop] = ["title"] * document.sentences[0].stop
    firsts = {each.start for each in document.sentences}
    return with_parts(document, [(n, role) for n, role in enumerate(roles) if n in firsts or role != roles[n - 1]])


def small_statuses():
    status = "{This event has been |Sorry, now |}[{cancelled|postponed|sold out|called off}]"
    for number, text, pieces in written(
        "[{event}]\n[{date}]\n{place}\n" + status + "{|.}", "[{event}]\n[{date}]\n" + status + "\nAsk {name} for more"
    ):
        drawn = Drawn(text, number, guess=False)
        title, date, change = map(drawn.size, pieces)
        yield from [text] * (change < date or change < 0.8 * title)


def invented_statements():
    for number, text, _ in written(
        "{Good friends|Old dogs|Small shops} {bring|make|keep} the {brightest|longest} days {feel|seem} like a "
        "{holiday|song} for {every|the whole} {street|family}",
    ):
        drawn = Drawn(text, number, guess=False, correct=lambda each: _all_title(each, "message"))
        large = sorted({word.index for word in drawn.scene.words if word.emphasized})
        yield from [text] * (large != list(range(large[0], large[-1] + 1)))


def _all_title(document, purpose):
    return corrected(document, roles=dict.fromkeys(range(len(document.words)), "title"), purpose=purpose)


def pictures_of_the_absent():
    things = "[{peanuts|eggs|cheese|beer|wine|coffee|pizza|chocolate|balloons|dogs}]"
    for number, text, (thing,) in written(
        "This {kitchen|stall|party} is free from " + things, "{event}, this year without " + things
    ):
        drawn, shown = Drawn(text, number, guess=False), Drawn(f"Fresh {thing} today", 0).document.picture
        crossed = drawn.document.purpose == "prohibition"
        yield from [text] * (shown is not None and drawn.result.design.picture == shown and not crossed)


def overruled_users():
    for number, text, (amount, remark) in written(
        "{item}\nYours for [{$50-90}] [this week] or {$10-45} a month", "{event}\nEntry is [{$5-9}] [tonight] for all"
    ):

        def correct(document, amount=amount, remark=remark):
            def words(piece):
                return [n for n, word in enumerate(document.words) if word.text in piece.split()]

            roles = dict.fromkeys(words(amount), "old-price") | dict.fromkeys(words(remark), "note")
            return corrected(document, roles=roles)

        drawn = Drawn(text, number, correct=correct)
        struck = [word.shaped.text for word in drawn.scene.words if is_struck(word, drawn.scene)]
        yield from [text] * (struck != [amount] or drawn.size(remark) >= drawn.size(amount))


def _all_moving(document, blocks):
    return {n for n, block in enumerate(blocks) if isinstance(block, Fact | Offer)}


GUARANTEES = {
    "no current price is struck": (hard("prices"), {"reading.amounts._is_former": lambda *_: True}),
    "no guard is lost": (
        hard("guards"),
        {"reading.evidence.find_negations": lambda _: [], "reading.evidence.find_qualifiers": lambda _: []},
    ),
    "no cell is out of place": (hard("tables"), {"reading.marks._take_grids": lambda *_, marks: []}),
    "no sign is dropped": (hard("signs"), {"reading.detailing._LONE_SIGN": regex.compile(r"\W+")}),
    "a price outranks a saving": (
        savings_that_outrank,
        {"reading.detailing._ranked": lambda _, amounts: [replace(each, leads=True) for each in amounts]},
    ),
    "a price stays with its name": (prices_that_leave_their_names, {"reading.constraints.named_prices": lambda _: []}),
    "only a whole sentence moves": (
        torn_sentences,
        {"reading.moving._moving": _all_moving, "reading.runs._role_together": lambda *_: None},
    ),
    "a status is as large as what it overrules": (small_statuses, {"reading.tree.with_status": lambda _, each: each}),
    "the large words are one piece of the text": (
        invented_statements,
        {"emphasis.automatic._Choice.in_one_piece": lambda _, chosen: chosen},
    ),
    "no picture shows what is absent": (pictures_of_the_absent, {"reading.evidence.find_negations": lambda _: []}),
    "the user's corrections hold": (overruled_users, {"reading.runs.may_join": lambda *_: True}),
}


@pytest.mark.parametrize("name", GUARANTEES)
def test_a_guarantee_holds(name):
    assert list(GUARANTEES[name][0]()) == []


@pytest.mark.parametrize("name", GUARANTEES)
def test_a_guarantee_breaks_without_its_rule(name):
    breaches, switches = GUARANTEES[name]
    with ExitStack() as stack:
        for target, stand_in in switches.items():
            stack.enter_context(patch(f"emphasis_core.{target}", stand_in))
        assert list(islice(breaches(), 1))
