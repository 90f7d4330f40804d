"""Which blocks may leave their typed place. Only a whole sentence or line does."""

from collections.abc import Sequence
from dataclasses import replace

import regex

from emphasis_core.reading.blocks import (
    ROWS,
    Block,
    Entries,
    Fact,
    Head,
    Offer,
    Paragraph,
    Run,
    Section,
    Status,
    runs_of,
)
from emphasis_core.reading.document import Document
from emphasis_core.reading.lexicon import bare, lexicon_of
from emphasis_core.reading.runs import sentence_of, text_of
from emphasis_core.reading.sentences import Gap

_CLOSING = ("action", "credit", "note")
# In other texts a date or a price is part of an argument, and stays where it was typed.
_FLYERS = ("event", "offer", "advert", "lost")
_LONGEST_SIGN_OFF, _LONGEST_LEAD, _LONGEST_ASIDE = 60, 110, 44
_LONGEST_CLOSE = 190
_MOST_PLAIN_WORDS = 7
_DAY = regex.compile(
    r"(?:\p{L}{2,10}\.? )?(?:\d{1,2}(?:st|nd|rd|th|er|\.)? \p{L}{3,9}|\p{L}{3,9}\.? \d{1,2}\p{L}{0,2})[,.]?"
)


def with_places(document: Document) -> tuple[Block, ...]:
    """The blocks, with those that move and those that close the poster marked as such."""
    blocks = list(document.blocks)
    moving = _moving(document, blocks)
    closing = _closing(document, blocks, moving)
    offers = [n for n, block in enumerate(blocks) if isinstance(block, Offer)]
    dates = sum(len(run.dates) for run in runs_of(blocks) if run.role in ("when", "subtitle"))
    priced = (run for run in runs_of(blocks) if any(each.kind == "price" for each in run.amounts))
    first_price = next(priced, None)
    for n, block in enumerate(blocks):
        if isinstance(block, Section):
            blocks[n] = replace(block, blocks=tuple(_ranked(each, first_price) for each in block.blocks))
        elif isinstance(block, Fact):
            blocks[n] = replace(block, moves=n in moving, day=_day(document, block.run) if dates == 1 else None)
        elif isinstance(block, Offer):
            minor = _is_minor(block, first_price, [blocks[each] for each in offers])
            minor = minor or (n != offers[0] and _is_usual(document, block))
            alone = offers == [n] and n in moving and not block.runs[0].field
            alone = alone and _stands_alone(document, block, blocks[n - 1] if n else None)
            # An extra does not pass the sentence that gives the main price.
            extra = minor and n == offers[0]
            blocks[n] = replace(block, moves=n in moving and not extra, alone=alone and not minor, minor=minor)
        elif isinstance(block, Paragraph):
            blocks[n] = replace(block, closes=n in closing)
        elif isinstance(block, Head):
            blocks[n] = replace(block, opens=_opening(document, block, blocks[:n]))
    return tuple(blocks)


def _opening(document: Document, head: Head, before: Sequence[Block]) -> int:
    """A title whose sentence is whole goes ahead of a table or of much text, with the kickers right above it."""
    runs, earlier = list(runs_of(head)), list(runs_of(before))
    start, stop = sentence_of(document, runs[0].span.start).start, sentence_of(document, runs[-1].span[-1]).stop
    while earlier and (earlier[-1].span.stop > start or earlier[-1].role == "kicker"):
        start = min(start, earlier.pop().span.start)
    # A section or a block of rows is drawn whole, so it cannot lie on both sides.
    for own in ([run.span.start for run in runs_of(block)] for block in before):
        start = min(own) if own and min(own) < start <= max(own) else start
    earlier = [run for run in earlier if run.span.start < start]
    much = len(text_of(document, range(start))) > _LONGEST_LEAD or any(run.role in ROWS for run in earlier)
    return start if much and not document.shown(range(runs[-1].span.stop, stop)) else 0


def _moving(document: Document, blocks: Sequence[Block]) -> set[int]:
    facts = [n for n, block in enumerate(blocks) if isinstance(block, Fact | Offer)]
    head = next((n for n, block in enumerate(blocks) if isinstance(block, Head)), -1)
    # The facts after the last of the other content are already where they would go.
    last = max((n for n, block in enumerate(blocks) if n not in facts and not _is_closing(block)), default=-1)
    first_close = next((n for n in range(last + 1, len(blocks)) if _is_closing(blocks[n])), len(blocks))
    trailing = {n for n in facts if max(last, head) < n < first_close}
    words = {index for n in facts for run in runs_of(blocks[n]) for index in run.span}

    def is_whole(n: int) -> bool:
        runs = list(runs_of(blocks[n]))
        span = range(sentence_of(document, runs[0].span.start).start, sentence_of(document, runs[-1].span[-1]).stop)
        introduced = runs[0].runs_on and n - 1 not in facts
        # A long sentence in the middle of a paragraph is part of its argument.
        amid = span.start > 0 and Gap.LINE not in (document.gaps[span.start - 1], document.gaps[span[-1]])
        argued = amid and n - 1 != head and len(text_of(document, span)) > _LONGEST_ASIDE
        return words.issuperset(document.shown(span)) and not (introduced or argued)

    # With nothing between them and the title, even the facts of its sentence keep their order.
    moving = trailing if last <= head else set()
    moving |= set(filter(is_whole, facts if document.purpose in _FLYERS else trailing))
    # A fact that is a long sentence would not be set large, and reads best where it was typed.
    moving -= {n for n in moving if last > head and _is_wordy(document, blocks[n])}
    # Nor does the last line of a list leave the others.
    moving -= {
        n for n in moving if n - 1 > head and n - 1 not in moving and _is_listed(document, blocks[n - 1 : n + 1])
    }
    # Dates or prices with other things between them each belong to their neighbour, as in a programme.
    for role in ("when", "where", "price"):
        same = [n for n in facts if any(run.role.endswith(role) for run in runs_of(blocks[n]))]
        if same and not set(facts).issuperset(range(same[0], same[-1])):
            moving -= {n for n in facts if same[0] <= n <= same[-1] + 1}
        # A series of places or dates is not torn apart.
        moving -= set(same) if role != "price" and not moving.issuperset(same) else set()
    # A place, or an event's price or time, does not go ahead of the sentence that names the day.
    whens, wheres = ({n for n in facts if next(runs_of(blocks[n])).role == role} for role in ("when", "where"))
    said = [part.span for part in document.parts if part.role == "when" and document.shown(part.span)]
    days = {index for span in said for index in span if document.kinds.get(index) == "date"}
    whens = {n for n in whens if not days or any(not days.isdisjoint(run.span) for run in runs_of(blocks[n]))}
    if said and last > head and moving.isdisjoint(whens):
        moving -= set(facts) if document.purpose == "event" else wheres
    # Nor does a date pass a row that has another, such as "Rain date: 5 Nov".
    dated = [n for n, block in enumerate(blocks) if isinstance(block, Entries) and any(r.dates for r in runs_of(block))]
    moving -= {n for n in facts if dated and n < dated[-1]}
    # Nor does a day or a price pass one that a sentence gave first, or a price leave others behind.
    staying_runs = [run for n, block in enumerate(blocks) if n > head and n not in moving for run in runs_of(block)]
    day = min((index for run in staying_runs for index in run.span if index in days), default=len(document.words))
    moving -= {n for n in whens if days and next(runs_of(blocks[n])).span.start > day}
    if document.purpose == "event" and any(each.kind == "price" for run in staying_runs for each in run.amounts):
        amid = (n for n in facts if n not in trailing and n - 1 not in (head, *facts))
        moving -= {n for n in amid if isinstance(blocks[n], Offer)}
    # Nothing comes between a title and the rest of its sentence.
    if 0 <= head < len(blocks) - 1 and head + 1 not in moving and _carries_on(document, blocks[head], blocks[head + 1]):
        return set()
    # Facts that were typed with their names stay together.
    named = {n for n in facts if any(run.field for run in runs_of(blocks[n]))}
    moving -= set() if named <= moving else named
    # The facts of one sentence go together or not at all.
    staying = {sentence_of(document, run.span.start) for n in facts if n not in moving for run in runs_of(blocks[n])}
    return {
        n for n in moving if staying.isdisjoint(sentence_of(document, run.span.start) for run in runs_of(blocks[n]))
    }


def _is_listed(document: Document, pair: Sequence[Block]) -> bool:
    """Whether a block opens with the bullet that the last line of the one before it has."""
    earlier, first = (run.span.start for run in runs_of(pair[0])), next(runs_of(pair[1])).span.start
    lines = [n for n in earlier if document.gaps[n - 1] is Gap.LINE]
    return first in document.bullets and bool(lines) and document.spellings[max(lines)] == document.spellings[first]


def _is_wordy(document: Document, block: Block) -> bool:
    if not isinstance(block, Fact) or block.run.field:
        return False
    words = [document.spellings[n] for n in block.run.span if n not in document.kinds]
    return sum(word.islower() for word in words) > _MOST_PLAIN_WORDS


def _carries_on(document: Document, block: Block, following: Block) -> bool:
    last, first = max(run.span[-1] for run in runs_of(block)), next(runs_of(following))
    return document.gaps[last] is not Gap.PAUSE and first.span.start in sentence_of(document, last)


def _is_closing(block: Block) -> bool:
    return isinstance(block, Paragraph) and block.run.role in _CLOSING


def _closing(document: Document, blocks: Sequence[Block], moving: set[int]) -> set[int]:
    """The call, the credit and the small print at the end, with any short lines between them."""
    head = max((n for n, block in enumerate(blocks) if isinstance(block, Head)), default=-1)
    rest = [n for n in range(head + 1, len(blocks)) if n not in moving and not isinstance(blocks[n], Status)]
    start = len(rest)
    for place in reversed(range(len(rest))):
        block = blocks[rest[place]]
        if not isinstance(block, Paragraph):
            break
        if _is_closing(block) and not (block.run.runs_on and place and not _is_closing(blocks[rest[place - 1]])):
            start = place
        elif len(text_of(document, block.run.span)) > _LONGEST_SIGN_OFF or start - place > 2:
            break
    closing = rest[start:]
    # A footer is brief. What stands before its last call is more of the running text.
    while closing[1:] and _is_long(document, [blocks[n] for n in closing]):
        closing.pop(0)
    # A credit or a remark that was typed before the facts stays before them.
    while closing and closing[0] < max(moving, default=-1) and next(runs_of(blocks[closing[0]])).role != "action":
        closing.pop(0)
    # The author of a quotation stays with it.
    if len(closing) > 1 and _is_author(document, blocks[closing[0]]):
        closing.pop(0)
    return set(closing)


def _is_long(document: Document, close: Sequence[Block]) -> bool:
    """Whether it is too long, and could start later with a sentence of its own."""
    runs = list(runs_of(close))
    own = any(run.role == "action" for run in runs) and not runs[1].runs_on
    return own and sum(len(text_of(document, run.span)) for run in runs) > _LONGEST_CLOSE


def _is_author(document: Document, block: Block) -> bool:
    run = next(runs_of(block))
    before = "".join(document.spellings[max(0, run.span.start - 2) : run.span.start]).rstrip("-–—")
    return run.role == "credit" and before.endswith(('"', "”", "»", "“"))


def _ranked(block: Block, first_price: Run | None) -> Block:
    """A block of a section."""
    return replace(block, minor=_is_minor(block, first_price, ())) if isinstance(block, Offer) else block


def _is_minor(offer: Offer, first_price: Run | None, offers: Sequence[Block]) -> bool:
    """It comes after a price that stays small, or after the text's one reduction."""
    if any(run.fixed for run in offer.runs):
        return False
    if first_price and first_price.span.start < offer.runs[0].span.start and first_price.role not in ("title", "price"):
        return True
    reduced = [each for each in offers if any(run.struck for run in runs_of(each))]
    return len(reduced) == 1 and reduced[0] is offers[0] is not offer


def _is_usual(document: Document, offer: Offer) -> bool:
    """As in "normally $4 each", which is there to be compared with the deal before it."""
    first = offer.runs[0]
    usual = bare(document.spellings[first.span.start]) in lexicon_of(document.language).usually
    return usual and len(offer.runs) == 1 and not first.fixed


def _stands_alone(document: Document, offer: Offer, before: Block | None) -> bool:
    """A price in a sentence stays in it, and a bare one stays under the line that it is the price of."""
    first, last, lists = offer.runs[0], offer.runs[-1], lexicon_of(document.language)
    if sum(run.role == "price" and any(each.leads for each in run.amounts) for run in offer.runs) > 1:
        return False
    after = document.shown(range(last.span.stop, sentence_of(document, last.span[-1]).stop))
    flows = bool(after) and (document.gaps[last.span[-1]] is Gap.SPACE or document.spellings[after[0]][0].islower())
    in_amounts = {index for run in offer.runs for amount in run.amounts for index in amount.span}
    forms = (bare(document.spellings[n]) for run in offer.runs for n in run.span if n not in in_amounts)
    named = any(form and form not in lists.units | lists.rates for form in forms)
    described = isinstance(before, Paragraph) and before.run.role == "body" and document.purpose == "event"
    return not (flows or (first.runs_on and not isinstance(before, Head)) or (described and not named))


def _day(document: Document, run: Run) -> range | None:
    span = next((each.span for each in run.dates if each.span.start == run.span.start), None)
    plain = span and run.role == "when" and not run.struck and _DAY.fullmatch(text_of(document, span))
    return span if plain else None
