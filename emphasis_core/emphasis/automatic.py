"""The automatic choice of words: the model's favourites, grown until they read well alone and keep the meaning."""

from collections.abc import Iterator, Sequence

from emphasis_core.reading.document import Document
from emphasis_core.reading.lexicon import AUXILIARIES, FUNCTION_WORDS, bare, words_of
from emphasis_core.reading.sentences import Gap, split_at
from emphasis_core.reading.words import is_punctuation

# Nudges to a phrase's rank, on a scale where the headline's best word has 1 and its worst 0.
_PHRASE_BONUS = {"offer": 0.65, "name": 0.25, "date": 0.2, "link": -0.6, "phone": -0.4, "address": -0.3}
_FUNCTION_WORD_PENALTY = 0.3
# The crowd labelled mostly quotations, and underrates the words that a flyer exists to say.
_CALLS, _CALL_BONUS = words_of("sale free hiring wanted lost missing win open closed warning danger caution"), 0.3
_ADVERBS = words_of("today tonight tomorrow now soon here again always inside")
_CLOSE_TO_BEST = 0.68
_MOST_WORDS = 7


def choose(reading: Document, scores: Sequence[float], headline: list[int]) -> set[int]:
    """`headline` lists the words that may be chosen."""
    if not headline:
        return set()
    units = _ranked_units(reading, scores, headline)
    content = [index for index in headline if bare(reading.words[index].text) not in FUNCTION_WORDS]
    # A short title stays whole: the details below it give the contrast.
    if content == headline and len(headline) <= (3 if len(reading.words) > len(headline) + 1 else 2):
        return with_negations(reading, set(headline))
    clauses = split_at(reading.gaps, Gap.PAUSE, range(headline[0], headline[-1] + 1))
    # "Dream big, work hard, stay kind" has a rhythm: one accent in each clause.
    if 3 <= len(clauses) <= 5 and all(2 <= len(clause) <= 3 and clause.start in headline for clause in clauses):
        best = (next((unit for _, unit in units if unit[0] in clause), []) for clause in clauses)
        return with_negations(reading, set().union(*best))
    budget = min(_MOST_WORDS, max(2, round(len(headline) ** 0.75 * 0.68)))
    chosen = with_negations(reading, set(units[0][1]))
    for place, (rank, unit) in enumerate(units[1:]):
        # A longer headline gets a second accent even where its best word stands alone.
        wanted = rank >= _CLOSE_TO_BEST or (place == 0 and len(headline) >= 7 and rank >= 0.45)
        if wanted and len(chosen) <= budget:
            grown = with_negations(reading, chosen.union(unit))
            if len(grown) <= budget + (place == 0 and len(grown) <= 0.67 * len(headline)):
                chosen = grown
    for rank, unit in units:
        # "Free" alone says less than "free books".
        if len(unit) == 1 and _completes(reading, unit[0], rank, chosen, content):
            grown = with_negations(reading, chosen.union(unit))
            chosen = grown if len(grown) <= max(3, 0.67 * len(headline)) else chosen
    return chosen


def _completes(reading: Document, index: int, rank: float, chosen: set[int], content: list[int]) -> bool:
    """Whether a word ends a run of content words that a chosen one is in, or is the first half of a chosen pair."""
    apart = {each for phrase in reading.phrases for each in phrase.span}
    apart.update(negation.cue.start for negation in reading.negations)

    def joined(first: int) -> bool:
        return all(n in content and n not in apart for n in (first, first + 1)) and reading.gaps[first] is Gap.SPACE

    if index - 1 in chosen and joined(index - 1) and not joined(index):
        form = bare(reading.words[index].text)
        return rank >= (0.55 if form in _ADVERBS or form.endswith("ly") else 0.2)
    return rank >= 0.45 and index + 1 in chosen and joined(index) and not (joined(index - 1) or joined(index + 1))


def _ranked_units(reading: Document, scores: Sequence[float], headline: list[int]) -> list[tuple[float, list[int]]]:
    """Each phrase and each other word of the headline with its rank, best first."""
    low, high = min(scores[index] for index in headline), max(scores[index] for index in headline)
    scaled = {index: (scores[index] - low) / (high - low) if high > low else 1.0 for index in headline}
    units = []
    for phrase in reading.phrases:
        if inside := [scaled.pop(index) for index in phrase.span if index in scaled]:
            rank = max(inside) + _PHRASE_BONUS.get(phrase.kind, 0)
            units.append((max(rank, 1.01) if phrase.kind == "offer" else rank, list(phrase.span)))
    if len(title := _title(reading)) in range(1, len(headline)):
        units = [(rank, unit) for rank, unit in units if not set(unit) <= set(title)]
        units.append((max(0.9, *(scaled.pop(index, 0) for index in title)), list(title)))
    units += [(1.0, list(order)) for order in _prohibitions(reading) if order.start in scaled]
    for index, rank in scaled.items():
        form = bare(reading.words[index].text)
        rank += _CALL_BONUS * (form in _CALLS) - _FUNCTION_WORD_PENALTY * (form in FUNCTION_WORDS or not form)
        # "Staff only" must not become STAFF.
        limited = index + 1 in scaled and bare(reading.words[index + 1].text) == "only"
        closed = limited and reading.gaps[index] is Gap.SPACE and reading.gaps[index + 1] is not Gap.SPACE
        units.append((rank, [index, index + 1] if closed else [index]))
    return sorted(units, key=lambda unit: (-unit[0], unit[1]))


def _title(reading: Document) -> range:
    """A short first line, or an opening such as "Everything must go!", which is taken as one; or nothing."""
    opening = reading.parts[0].span
    last = reading.words[opening[-1]].text
    closed = last.endswith("!") or (reading.gaps[opening[-1]] is Gap.LINE and last[-1].isalnum())
    wordy = any(bare(reading.words[index].text) in FUNCTION_WORDS - AUXILIARIES for index in opening)
    return opening if closed and not wordy and len(opening) <= 3 else range(0)


def _prohibitions(reading: Document) -> Iterator[range]:
    """Orders not to do something, which are what their poster is for."""
    for negation in reading.negations:
        start = negation.whole.start
        polite = start > 0 and bare(reading.words[start - 1].text) == "please"
        opens = start == 0 or polite or reading.gaps[start - 1] is not Gap.SPACE
        if opens and bare(reading.words[start].text) in ("do", "don't"):
            yield negation.whole


def with_negations(reading: Document, chosen: set[int]) -> set[int]:
    """Add every negation that governs a chosen word, and the rest of every phrase that this touches."""
    headline = {index for part in reading.parts if part.role == "title" for index in part.span} | chosen
    while True:
        grown = set(chosen)
        for negation in reading.negations:
            # A quiet "no booking needed" after the headline says nothing against it.
            applies = negation.cue.start in headline or any(index > negation.cue.start for index in chosen)
            if applies and chosen.intersection(negation.scope):
                grown.update(negation.whole)
        for phrase in reading.phrases:
            if grown.intersection(phrase.span):
                grown.update(phrase.span)
        grown = {index for index in grown if not is_punctuation(reading.words[index].text)}
        if grown == chosen:
            return chosen
        chosen = grown
