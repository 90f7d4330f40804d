"""An Emphasis in, its parts as the typesetter needs them out: spelling, direction, and the cost of each break."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import regex

from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.poster.type.characters import curl_quotes
from emphasis_core.poster.type.direction import bidi_levels
from emphasis_core.reading.document import Document, Role
from emphasis_core.reading.lexicon import bare, lexicon_of
from emphasis_core.reading.phrases import Phrase
from emphasis_core.reading.sentences import Gap
from emphasis_core.reading.words import is_punctuation

NEVER = 30.0
"""The cost of a break that must not happen."""
_SHORT_BRACKETS = 24
VERBATIM = ("link", "code")
RUNNING = ("subtitle", "body")
_NO_BREAK = regex.compile(r"[\u00a0\u202f\u2007\u2060]")
_FIGURE = regex.compile(r"[\d\p{Sc}%]")
_CURRENCY = regex.compile(r"\p{Sc}")
_OPENING = regex.compile(r"[\p{Ps}\p{Pi}¿¡]+")
_CLOSING = regex.compile(r"[\p{Pe}\p{Pf}.,;:!?…]+")
_LAST_SIGN = regex.compile(r"(.)\1*$")
PLAIN_BULLETS = frozenset("•-–—*+·・∙◦▪▫■●○>»‣⁃►▶▸➤➢◆♦→")
_EMOJI = regex.compile(r"\p{Emoji_Presentation}\ufe0f?|\p{Emoji}\ufe0f")
_STARS = regex.compile(r"[★☆⭐\ufe0f]+")


@dataclass(frozen=True)
class Token:
    index: int
    text: str
    stressed: bool
    """Whether it is set large and heavy."""
    chosen: bool
    """Whether it is emphasised. A price's figure is `stressed` without that."""
    phrase: str | None
    levels: tuple[int, ...]
    function_word: bool
    struck: bool
    link: str | None
    # The rest is about what follows the word.
    gap: Gap
    gap_level: int
    spaced: bool
    break_cost: float

    @property
    def is_rate(self) -> bool:
        """Whether it is the amount of a phrase such as "£18 per hour"."""
        return self.phrase == "range" and _CURRENCY.search(self.text) is not None


@dataclass(frozen=True)
class Passage:
    """A part of the text, without its bullet and the separator that closes it."""

    role: Role
    tokens: tuple[Token, ...]
    bullet: Token | None = None
    size: float = 1.0
    picture: str | None = None
    runs_on: bool = False
    """Whether it carries on the sentence of the part before it."""
    completes: bool = False
    """Whether that part ends in a word such as "to", and so says little without this one."""
    negated: bool = False
    compares: bool = False
    """Whether it names a saving, or opens with words such as "instead of"."""

    @property
    def length(self) -> int:
        return sum(len(token.text) + 1 for token in self.tokens)

    @property
    def is_rating(self) -> bool:
        return all(_STARS.fullmatch(token.text) for token in self.tokens)

    @property
    def is_time(self) -> bool:
        return all(token.phrase == "time" for token in self.tokens)

    @property
    def is_shouted(self) -> bool:
        return " ".join(token.text for token in self.tokens).isupper()

    @property
    def is_name(self) -> bool:
        return self.length < 28 and all(token.text.istitle() or token.function_word for token in self.tokens)

    @property
    def is_pictured(self) -> bool:
        """Whether an emoji opens it."""
        return bool(_EMOJI.match((self.bullet or self.tokens[0]).text))

    @property
    def is_numbered(self) -> bool:
        return bool(self.bullet and any(map(str.isalnum, self.bullet.text)))

    @property
    def has_own_bullet(self) -> bool:
        """Whether its bullet says something, as a tick, a cross or an emoji does."""
        return bool(self.bullet and self.bullet.text not in PLAIN_BULLETS)

    @property
    def with_bullet(self) -> tuple[Token, ...]:
        """Its words, after any bullet that says something."""
        return (self.bullet, *self.tokens) if self.bullet and self.has_own_bullet else self.tokens

    def has(self, *phrases: str) -> bool:
        return any(token.phrase in phrases for token in self.tokens)


def passages(emphasis: Emphasis, *, right_to_left: bool) -> Iterator[Passage]:
    document = emphasis.document
    tokens = list(_tokens(emphasis, right_to_left))
    cues = {negation.cue.start for negation in document.negations}
    savings = lexicon_of(document.language).savings
    for part in document.parts:
        words = [tokens[index] for index in part.span if tokens[index].text]
        if not words:
            continue
        if part.role == "credit":
            words[0] = replace(words[0], text=regex.sub(r"^(?:--|[-–~])", "—", words[0].text))
        if part.role in ("price", "old-price"):
            words = _with_amounts(words)
        if part.role == "old-price":
            words = _struck(words)
        bullet = words.pop(0) if len(words) > 1 and words[0].index in document.bullets else None
        whole = Passage(
            part.role,
            tuple(words),
            bullet,
            part.size,
            part.picture,
            not bullet and _runs_on(document, words[0].index),
            words[0].index - 1 in document.leaning,
            not cues.isdisjoint(part.span),
            words[0].index in cues or any(bare(word.text) in savings for word in words),
        )
        yield from _without_rating(whole)


def joined(parts: Sequence[Passage]) -> tuple[Token, ...]:
    """The words of some passages, with a line break after each passage."""
    tokens: list[Token] = []
    for part in parts:
        tokens += [*part.with_bullet[:-1], replace(part.tokens[-1], gap=Gap.LINE, break_cost=0)]
    return tuple(tokens)


def _without_rating(passage: Passage) -> list[Passage]:
    """A row of stars that opens or closes a part becomes a passage of its own."""
    stars = [bool(_STARS.fullmatch(token.text)) for token in passage.tokens]
    if all(stars) or stars[0] == stars[-1]:
        return [passage]
    cut = stars.index(not stars[0]) if stars[0] else len(stars) - stars[::-1].index(False)
    halves = [replace(passage, tokens=passage.tokens[:cut]), replace(passage, tokens=passage.tokens[cut:], bullet=None)]
    if halves[not stars[0]].length < 4:
        return [passage]
    return [replace(half, role="body") if half.is_rating else half for half in halves]


def _with_amounts(words: list[Token]) -> list[Token]:
    """In a price, the amount of a rate such as "KSh 900 per person" counts as any other."""
    rate = [word for word in words if word.phrase == "range"]
    link = next((n for n, word in enumerate(rate) if n and (word.text == "/" or word.text.islower())), 0)
    amount = rate[:link] if any(_FIGURE.search(word.text) for word in rate[:link]) else []
    return [replace(word, phrase="offer") if word in amount else word for word in words]


def _struck(words: list[Token]) -> list[Token]:
    if any(word.struck for word in words):
        return words
    figures = [word for word in words if word.phrase == "offer"]
    figures = figures or [word for word in words if _FIGURE.search(word.text) and word.phrase != "date"] or words
    return [replace(word, struck=word in figures) for word in words]


def _runs_on(document: Document, index: int) -> bool:
    if index == 0:
        return False
    gap, before = document.gaps[index - 1], document.words[index - 1].text
    if before.endswith(":") or index - 1 in document.leaning:
        return True
    lower = document.spellings[index][:1].islower() and document.text != document.text.lower()
    return gap is Gap.SPACE or (lower and gap is not Gap.STOP)


def _tokens(emphasis: Emphasis, right_to_left: bool) -> Iterator[Token]:
    document = emphasis.document
    text, words = curl_quotes(document.text), document.words
    levels = list(bidi_levels(text, right_to_left=right_to_left))
    for number in (phrase.span for phrase in document.phrases if phrase.kind == "phone"):
        # The groups of a telephone number run from left to right in every script.
        start, end = words[number.start].start, words[number[-1]].end
        levels[start:end] = [max(level + level % 2 for level in levels[start:end])] * (end - start)
    phrases = {index: phrase for phrase in document.phrases for index in phrase.span}
    selected = _with_signs(emphasis, phrases)
    # Running text on one line is set as one paragraph, and so keeps its commas.
    running = (one.span[-1] for one, other in pairwise(document.parts) if {one.role, other.role} <= set(RUNNING))
    separators = document.separators - {
        n for n in running if words[n].text[-1] == "," and document.gaps[n] is not Gap.LINE
    }
    for index, word in enumerate(words):
        last = index + 1 == len(words)
        between = "" if last else text[word.end : words[index + 1].start]
        phrase = phrases.get(index)
        kind = phrase.kind if phrase else None
        spelling = document.spellings[index]
        skipped = max(0, word.text.find(spelling))
        if kind not in VERBATIM:
            spelling = text[word.start : word.end] if spelling == word.text else curl_quotes(spelling)
        if document.purpose in ("warning", "prohibition") and not _EMOJI.sub("", spelling):
            # In the sign's own ink, since a yellow emoji would vanish on it.
            spelling = _EMOJI.sub(lambda emoji: emoji[0][0] + "\ufe0e", spelling)
        if index in separators and not (index in emphasis.selected and is_punctuation(spelling)):
            spelling = _LAST_SIGN.sub("", spelling)
        gap_level = levels[min(word.end, len(text) - 1)]
        # A word stays in one piece, so its punctuation takes the direction of the spaces around it.
        floor = max(gap_level if between == " " else 0, levels[word.start - 1] if word.start else 0)
        own = tuple(max(level, floor) for level in levels[word.start + skipped : word.end])
        yield Token(
            index=index,
            text=spelling,
            stressed=index in selected,
            chosen=index in selected,
            phrase=kind,
            levels=own[:1] if len(set(own)) == 1 else own,
            function_word=index in document.function_words or is_punctuation(word.text),
            struck=index in document.struck,
            link=_address(spelling) if kind == "link" else None,
            gap=document.gaps[index],
            gap_level=gap_level if between else min(gap_level, own[-1]),
            spaced=bool(between.strip("\u200b")),
            break_cost=0 if last else NEVER if _tied(between) else _break_cost(document, selected, index, phrases),
        )


def _tied(between: str) -> bool:
    return bool(between) and not _NO_BREAK.sub("", between)


def _address(word: str) -> str | None:
    """What a click on a link opens. A handle or a hashtag opens nothing."""
    link = regex.sub(r"^[(\[<“\"']+|^(?!https?:)\p{L}+:(?=\S)|[.,;:!?)\]>”\"']+$", "", word, flags=regex.IGNORECASE)
    if regex.match(r"(?i)https?://", link):
        return link
    if not regex.match(r"[\w.+@-]+\.\w\w", link) or link[0] == "@":
        return None
    return f"mailto:{link}" if "@" in link.partition("/")[0] else f"https://{link}"


def _with_signs(emphasis: Emphasis, phrases: Mapping[int, Phrase]) -> set[int]:
    """The selected words, and the signs that belong with them: the € of "3 €", the & of "Fish & chips"."""
    selected = set(emphasis.selected)
    for part in emphasis.parts:
        signs = [index for index in part.span if is_punctuation(emphasis.words[index].text)]
        whole = len(signs) < len(part.span) and selected.union(signs).issuperset(part.span)
        for index in signs:
            word = emphasis.words[index].text
            in_phrase = index in phrases and not selected.isdisjoint(phrases[index].span)
            closing = index - 1 in selected and index - 1 in part.span and regex.fullmatch(r"[!?»]+", word)
            between = word in ("&", "+") and selected >= {index - 1, index + 1}
            if (whole or in_phrase or closing or between) and index not in emphasis.document.bullets:
                selected.add(index)
        for index in part.span:
            neighbour = index - 1 if index > part.span.start else index + 1
            if part.role == "title" and _EMOJI.match(emphasis.words[index].text) and neighbour in selected:
                selected.add(index)
    return selected


def _in_short_brackets(document: Document, index: int) -> bool:
    end = document.words[index].end
    opening, closing = document.text.rfind("(", 0, end), document.text.find(")", end)
    return document.text.rfind(")", 0, end) < opening and end <= closing < opening + _SHORT_BRACKETS


def _break_cost(document: Document, selected: set[int], index: int, phrases: Mapping[int, Phrase]) -> float:
    word, following = document.words[index].text, document.words[index + 1].text
    gap, phrase = document.gaps[index], phrases.get(index)
    if gap is Gap.LINE:
        return 0
    if phrase and index + 1 in phrase.span:
        if is_punctuation(word) or is_punctuation(following):
            return NEVER
        # "Saturday / 14 March" may part, and so may the words of a name.
        weekday = phrase.kind == "date" and index == phrase.span.start and len(phrase.span) > 2 and word.isalpha()
        wordy = len(phrase.span) > 2 and not _FIGURE.search(word + following)
        long = len(phrase.span) > 4 and phrase.kind not in ("phone", "offer")
        loose = phrase.kind in ("name", "address") or word.endswith(",") or weekday or wordy or long
        if bare(word) in lexicon_of(document.language).rates:
            return 2.0
        if phrase.kind == "address" and _FIGURE.search(word + following):
            return NEVER if len(phrase.span) == 2 else 2.0
        part = next(part for part in document.parts if index in part.span)
        # A title that is all one name is meant to be stacked, but a name among other words should stay together.
        return (
            (1.2 if phrase.kind == "name" and len(phrase.span) < min(4, len(part.span)) else 0.45) if loose else NEVER
        )
    if index + 1 in phrases and phrases[index + 1].kind == "arrow":
        # An arrow between two things opens the line of the second.
        leads = document.gaps[index + 1] is Gap.SPACE and document.roles[index + 2] == document.roles[index]
        return -0.25 if leads else 3.0
    if phrase and phrase.kind == "arrow":
        return 3.0
    if index in document.bullets or _OPENING.fullmatch(word):
        return NEVER
    if _CLOSING.fullmatch(following):
        return NEVER
    if _EMOJI.match(following) or (_EMOJI.match(word) and (index == 0 or document.gaps[index - 1] is Gap.LINE)):
        return 4.0
    if is_punctuation(following) and following not in "&+":
        return 1.5
    if _in_short_brackets(document, index):
        return 1.2
    if gap is not Gap.SPACE:
        return -0.25
    if phrase and phrase.kind == "offer" and bare(following) in lexicon_of(document.language).units:
        return 2.5
    # "No farmers no food" breaks between its clauses.
    if len(document.negations) > 1 and any(each.cue[-1] == index for each in document.negations):
        return 2.0
    stressed, next_stressed = index in selected, index + 1 in selected
    if index in document.leaning or word in "&+":
        # Small words may lead in to a large one on the next line.
        return 0.15 if next_stressed and not stressed else 0.5 if stressed and next_stressed else 0.8
    if word.isdigit() or (following.isdigit() and word.istitle()):
        return 0.7
    if stressed == next_stressed and index + 1 in document.function_words and index + 1 not in document.leaning:
        return 0.1 if bare(following) in lexicon_of(document.language).copulas else 0.45
    # The short last word of a clause should not open a line.
    if stressed == next_stressed and len(following) <= 6 and following[-1] in ",;:":
        return 0.9
    return 0.0 if stressed != next_stressed or index + 1 in document.leaning else 0.15
